"""Brings a database to this release's schema."""

from psycopg2.errors import DeadlockDetected
from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import OperationalError

from spinscope import migrations
from spinscope.core.errors import UserError
from spinscope.migrations import RELEASED, REVISION
from spinscope.store.server.analysts import grant_reading
from spinscope.store.server.locks import lock_schema

OLDEST_SERVER = 15


def current_revision(connection: Connection) -> str | None:
    # Unlike to_regclass, a catalogue query sees a table made while this transaction waited for the lock.
    exists = "SELECT 1 FROM pg_class WHERE relname = 'alembic_version' AND pg_table_is_visible(oid)"
    if not connection.scalar(text(exists)):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    refuse_unknown(revision)
    return revision


def refuse_unknown(revision: str | None) -> None:
    if revision in (None, REVISION, *RELEASED):
        return
    if not (revision and len(revision) == len(REVISION) and revision.isdigit()):
        raise UserError(
            f"the database belongs to another application, whose alembic_version is {revision}; "
            "give spinscope a database of its own"
        )
    if revision > REVISION:
        raise UserError(
            f"the database has schema {revision}, which is newer than this release knows "
            f"({REVISION}); upgrade spinscope"
        )
    raise UserError(f"the database has schema {revision}, of no release; open it with release 0.2 first")


def upgrade(engine: Engine) -> bool:
    """Say whether this call changed the schema. Of services that start together, one does."""
    with engine.begin() as connection:
        if current_revision(connection) == REVISION:
            return False
    try:
        return _change_schema(engine)
    except OperationalError as error:
        # It locks every table in turn, and can cross with a reader or with the analysis of a fresh restore.
        if not isinstance(error.orig, DeadlockDetected):
            raise
        return _change_schema(engine)


def _change_schema(engine: Engine) -> bool:
    with engine.begin() as connection:
        lock_schema(connection)
        if (revision := current_revision(connection)) == REVISION:
            return False
        check_server(connection)
        if revision is None:
            migrations.create(connection)
        else:
            # It links names and passages by the write path's rules, which rest on this package.
            from spinscope.store.upgrading import upgrade_from

            upgrade_from(connection, revision)
        grant_reading(connection)
    return True


def check_server(connection: Connection) -> None:
    if int(connection.scalar(text("SHOW server_version_num"))) < OLDEST_SERVER * 10_000:
        raise UserError(f"the database server must be Postgres {OLDEST_SERVER} or later")
    # In another encoding, substr would not count code points, and every offset would be wrong.
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise UserError(f"the database's encoding is {encoding}; create it with ENCODING 'UTF8'")
    # Under the C locale only ASCII has letter case. A database that an earlier release accepted still opens.
    knows_letters = "SELECT lower('É') = 'é' AND to_tsvector('simple', '“É”') = to_tsvector('simple', 'é')"
    if current_revision(connection) is None and not connection.scalar(text(knows_letters)):
        raise UserError("the database's locale knows only ASCII letters; create it with LOCALE 'C.UTF-8'")
