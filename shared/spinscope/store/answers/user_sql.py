"""Runs a user's query so that it can't write, whatever it says and whoever is connected.

Three things hold it back, and none of them parses SQL:

- The server opens it as a cursor, which takes one statement that returns rows. That rules out COMMIT,
  SET, COPY and DO, and anything after a semicolon.
- The transaction is read-only, which can't be undone once a query has run, and is rolled back.
- A superuser can write files and replication slots even so. Its query runs inside a function owned by
  a role that can only read. Unlike SET ROLE, that is a change which set_config can't take back.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg2
from psycopg2 import errorcodes, extensions
from sqlalchemy import Engine

from spinscope.core.errors import UserError
from spinscope.core.tabular import Rows
from spinscope.store.server.connection import reason

_FETCH = "FETCH 500 FROM result"
_OPEN = "OPEN result NO SCROLL FOR EXECUTE current_setting('spinscope.query')"

_CONFINE = f"""
    CREATE FUNCTION pg_temp.open_result() RETURNS void LANGUAGE plpgsql SECURITY DEFINER AS $$
    DECLARE result refcursor := 'result';
    BEGIN
        {_OPEN};
        -- EXPLAIN ANALYZE does its work at the first fetch, even of no rows.
        EXECUTE 'FETCH 0 FROM result';
    END $$;
    CREATE FUNCTION pg_temp.next_rows() RETURNS SETOF record LANGUAGE plpgsql SECURITY DEFINER AS $$
    BEGIN RETURN QUERY EXECUTE '{_FETCH}'; END $$;
    ALTER FUNCTION pg_temp.open_result OWNER TO pg_read_all_data;
    ALTER FUNCTION pg_temp.next_rows OWNER TO pg_read_all_data;
"""

_TYPES = """
    SELECT format_type(type, -1), typtype = 'p' AND typname NOT IN ('record', '_record')
    FROM unnest(%s) WITH ORDINALITY AS given (type, place) JOIN pg_type ON oid = type ORDER BY place
"""

_WRITE_ATTEMPTS = (errorcodes.INVALID_CURSOR_DEFINITION, errorcodes.READ_ONLY_SQL_TRANSACTION)
# psycopg2 would turn a month into 30 days.
_INTERVAL_AS_TEXT = extensions.new_type(extensions.INTERVAL.values, "INTERVAL", lambda text, _cursor: text)


@contextmanager
def read(engine: Engine, query: str) -> Iterator[Rows]:
    """The rows stream from the server while the context is open. A repeated column name gets a number."""
    if not query.strip():
        raise UserError("the query is empty")
    pooled = engine.raw_connection()
    # The query may leave session locks behind, so its connection never goes back to the pool.
    pooled.detach()
    with closing(pooled):
        cursor: Any = pooled.cursor()
        extensions.register_type(_INTERVAL_AS_TEXT, cursor)
        try:
            yield _run(cursor, query)
        except psycopg2.Error as error:
            if error.pgcode in _WRITE_ATTEMPTS:
                refusal = "only one read-only query can be run, such as SELECT, WITH or EXPLAIN"
                raise UserError(refusal) from None
            raise UserError(reason(error)) from None


def _run(cursor: Any, query: str) -> Rows:
    cursor.execute(
        "SET LOCAL cursor_tuple_fraction = 1; SELECT set_config('spinscope.query', %s, true)", [query]
    )
    cursor.execute("SELECT rolname FROM pg_roles WHERE rolsuper AND pg_has_role(session_user, oid, 'MEMBER')")
    if superuser := cursor.fetchone():
        cursor.execute("SELECT set_config('role', %s, true)", superuser)
        cursor.execute(f"{_CONFINE} SET TRANSACTION READ ONLY; SELECT pg_temp.open_result()")
    else:
        cursor.execute("SET TRANSACTION READ ONLY")
        cursor.execute(f"DO $$ DECLARE result refcursor := 'result'; BEGIN {_OPEN}; END $$")
    cursor.execute("FETCH 0 FROM result")
    if not (described := cursor.description):
        raise UserError("the query has no columns")
    cursor.execute(_TYPES, [[column.type_code for column in described]])
    types = []
    for column, (name, is_pseudo) in zip(described, cursor.fetchall(), strict=True):
        if is_pseudo:
            raise UserError(f"the column {column.name} has the type {name}; cast it with ::text")
        types.append(name)
    definitions = ", ".join(f"c{index} {name}" for index, name in enumerate(types))
    fetch = f"SELECT * FROM pg_temp.next_rows() AS ({definitions})" if superuser else _FETCH
    # Fetched now, so that most errors come before a header has been printed.
    cursor.execute(fetch)
    return Rows(_distinct([column.name for column in described]), types, _rows(cursor, fetch))


def _rows(cursor: Any, fetch: str) -> Iterator[tuple[Any, ...]]:
    try:
        while cursor.rowcount:
            yield from cursor
            cursor.execute(fetch)
    except ValueError as error:
        raise UserError(f"a value can't be shown ({error}); cast it to text") from None


def _distinct(names: Sequence[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        candidate, number = name, 1
        while candidate in distinct or (number > 1 and candidate in names):
            number += 1
            candidate = f"{name}_{number}"
        distinct.append(candidate)
    return distinct
