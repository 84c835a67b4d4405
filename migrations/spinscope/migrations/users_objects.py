"""Keeps what users have built on a release's tables and views, and the rights that they have given."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from psycopg2.errors import DuplicateFunction, DuplicateObject, DuplicateTable
from sqlalchemy import Connection, Row, text
from sqlalchemy.exc import InternalError, ProgrammingError

from spinscope.core.errors import UserError
from spinscope.migrations import readable_relations, run, script

# Whoever had rights on a whole released relation has them on the new ones that hold its rows; nobody else.
_SOURCES = {
    "spans": ("stored_spans",),
    "marks": ("stored_verdicts",),
    "daily_volume": ("article_counts", "bundle_versions", "clock", "day_counts", "outlet_history"),
}
_OTHER_SOURCE = "articles"
_ON_COLUMNS = re.compile(r"GRANT \w+ \(")

# Each released column has a comment.
_CANNOT_BE_KEPT = text("""
    SELECT format('%s on %s', addition, oid::regclass) FROM pg_class c, LATERAL (
        SELECT 'row security' WHERE relrowsecurity
        UNION ALL SELECT 'a publication' FROM pg_publication_rel WHERE prrelid = c.oid
        UNION ALL SELECT 'the column ' || attname FROM pg_attribute
        WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND col_description(c.oid, attnum) IS NULL
    ) additions (addition)
    WHERE relname = ANY (:names) AND relkind = 'r'
        AND relnamespace = quote_ident(current_schema)::regnamespace
""")


@contextmanager
def kept(connection: Connection, names: list[str]) -> Iterator[None]:
    """Drop all that a release made but its tables, and what rests on that. Then put users' own back."""
    if addition := connection.scalar(_CANNOT_BE_KEPT, {"names": names}):
        raise _refusal(addition, "spinscope's tables are made anew")
    found = connection.execute(text(script("users_objects.sql")), {"names": names}).all()
    for item in reversed(found):
        if item.removal:
            _run_for(connection, item, [item.removal])
    try:
        yield
    except ProgrammingError as error:
        if not isinstance(error.orig, DuplicateTable | DuplicateFunction | DuplicateObject):
            raise
        raise UserError(
            f"the upgrade needs a name that is taken: {error.orig.diag.message_primary}. "
            "Nothing was changed. Rename your own object, then run `spinscope migrate`"
        ) from None
    for item in found:
        if not item.ours:
            _run_for(connection, item, item.definition + _rights(item, item.identity))
        elif item.rights and _exists(connection, item):
            _run_for(connection, item, _rights(item, item.identity))
    released = {item.identity: item for item in found if item.ours}
    for name in set(readable_relations(connection)) - released.keys():
        source = released[next((old for old, new in _SOURCES.items() if name in new), _OTHER_SOURCE)]
        rights = [right for right in _rights(source, name) if not _ON_COLUMNS.match(right)]
        _run_for(connection, source, rights)


def _rights(item: Row[Any], identity: str) -> list[str]:
    return [right.replace("%s", identity, 1) for right in item.rights]


def _exists(connection: Connection, item: Row[Any]) -> bool:
    find = "to_regprocedure" if item.kind == "ROUTINE" else "to_regclass"
    return bool(connection.scalar(text(f"SELECT {find}(:identity)"), {"identity": item.identity}))


def _run_for(connection: Connection, item: Row[Any], statements: Sequence[str]) -> None:
    try:
        for statement in statements:
            run(connection, statement)
    except (InternalError, ProgrammingError) as error:
        said = error.orig.diag  # type: ignore[union-attr]
        cause = "; ".join(filter(None, (said.message_primary, said.message_detail)))
        raise _refusal(item.identity, cause) from None


def _refusal(what: str, cause: str) -> UserError:
    return UserError(
        f"the upgrade has to make {what} again, and can't: {cause}. Nothing was changed. "
        "Drop or rename your own object, run `spinscope migrate`, then make it again"
    )
