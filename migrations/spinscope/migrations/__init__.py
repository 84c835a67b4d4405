"""The database's schema, and the upgrade to it from each released one.

schema.sql makes today's schema in an empty database. An upgrade sets the old tables aside, runs that same
file, and copies the rows over, so both ways give the same database.
"""

import re
from functools import cache
from pathlib import Path

from sqlalchemy import Connection, text

REVISION = "0011"
RELEASED = ("0005", "0010")
"""The revisions of releases 0.1 and 0.2."""


@cache
def script(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def tables() -> list[str]:
    return re.findall(r"^CREATE (?:UNLOGGED )?TABLE (\w+)", script("schema.sql"), re.MULTILINE)


def readable_relations(connection: Connection) -> list[str]:
    """Today's tables and views, less those that hold secrets."""
    names = tables() + re.findall(r"^CREATE VIEW (\w+)", script("schema.sql"), re.MULTILINE)
    query = text("""
        SELECT name FROM unnest(CAST(:names AS text[])) AS name
        WHERE obj_description(CAST(name AS regclass), 'pg_class') NOT LIKE 'Secret%'
    """)
    return list(connection.scalars(query, {"names": names}))


def run(connection: Connection, statements: str) -> None:
    connection.exec_driver_sql(statements, execution_options={"no_parameters": True})


def create(connection: Connection) -> None:
    # Some functions keep the path that they are made under, since a materialized view is refreshed with none.
    path = connection.scalar(text("SHOW search_path"))
    connection.execute(text("SELECT set_config('search_path', quote_ident(current_schema), true)"))
    run(connection, script("schema.sql"))
    connection.execute(text("SELECT set_config('search_path', :path, true)"), {"path": path})
