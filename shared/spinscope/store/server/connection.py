"""Connections to the user's Postgres, or to the embedded one."""

import re
from contextlib import closing
from typing import Any

import psycopg2
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from spinscope.core.errors import UserError
from spinscope.core.logs import keep_secret
from spinscope.core.service import is_outage
from spinscope.core.settings import Settings
from spinscope.store.server.embedded import EmbeddedPostgres
from spinscope.store.server.upgrade import upgrade

_CONNECTION_DEFAULTS = {
    "application_name": "spinscope",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    # Notice within a minute that the server's machine has gone.
    "keepalives_idle": "30",
    "keepalives_interval": "10",
    "keepalives_count": "3",
    "tcp_user_timeout": "60000",
}

# Days are UTC days. Compiling a query takes longer than ours run. A writer must see what was committed
# while it waited for its lock. A user's join of three views has more tables than Postgres reorders unasked.
_SESSION = """
    SET timezone = 'UTC'; SET datestyle = 'ISO'; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SET join_collapse_limit = 11; SET from_collapse_limit = 11
"""


def connect(settings: Settings) -> Engine:
    """An engine on a database with the current schema. An outage raises what `retry_outage` waits out."""
    engine = open_engine(settings)
    try:
        upgrade(engine)
    except DBAPIError as error:
        engine.dispose()
        if is_outage(error):
            raise
        raise UserError(f"can't use the database: {reason(error)}") from None
    except UserError:
        engine.dispose()
        raise
    return engine


def open_engine(settings: Settings) -> Engine:
    """An engine that has not looked at the schema."""
    if settings.database_url:
        engine = _engine(parse_url(settings.database_url.get_secret_value()))
        event.listen(
            engine, "first_connect", lambda connection, _: _refuse_shared_sessions(engine, connection)
        )
        return engine
    server = EmbeddedPostgres(settings.home, settings.cache)
    engine = _engine(parse_url(server.url()))

    @event.listens_for(engine, "do_connect")
    def start_on_demand(_dialect: Any, _record: Any, _arguments: Any, parameters: dict[str, Any]) -> Any:
        try:
            return psycopg2.connect(**parameters | server.address())
        except psycopg2.OperationalError:
            server.start()
            return psycopg2.connect(**parameters | server.address())

    return engine


def parse_url(text: str) -> URL:
    """No message repeats the URL, since a malformed one may have its password anywhere."""
    problem = "SPINSCOPE_DATABASE_URL must look like postgresql://user:password@host:5432/database"
    if re.search(r"://[^:/]*:[^@]*@[^@]*@", text):
        raise UserError(f"{problem}; write an @ in the password as %40")
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise UserError(problem) from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise UserError(problem)
    keep_secret(url.password or "")
    return url.set(drivername="postgresql+psycopg2")


def reason(error: Exception) -> str:
    """The server's own words, without the statement."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, psycopg2.Error) and cause.diag.message_primary:
        return ". ".join(filter(None, (cause.diag.message_primary, cause.diag.message_hint)))
    return str(cause).strip().partition("\n")[0]


def _engine(url: URL) -> Engine:
    defaults = {name: value for name, value in _CONNECTION_DEFAULTS.items() if name not in url.query}
    engine = create_engine(url, connect_args=defaults, pool_pre_ping=True, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up_session(connection: Any, _record: Any) -> None:
        with connection, connection.cursor() as cursor:
            cursor.execute(_SESSION)

    return engine


def _refuse_shared_sessions(engine: Engine, connection: Any) -> None:
    """A pooler that lends a session for each transaction would lose our settings and locks, silently."""
    # A pooler greets its client with a process id of its own invention.
    if _server_process(connection) == connection.info.backend_pid:
        return
    _, parameters = engine.dialect.create_connect_args(engine.url)
    with closing(psycopg2.connect(**_CONNECTION_DEFAULTS | dict(parameters))) as other:
        ours, theirs = set(), set()
        for _ in range(3):
            ours |= {_server_process(connection), _server_process(connection)}
            theirs.add(_server_process(other))
    if len(ours) > 1 or ours & theirs:
        raise UserError(
            "SPINSCOPE_DATABASE_URL names a pooler such as PgBouncer in transaction mode, which loses a "
            "session's settings and locks; name Postgres itself, or a pool with pool_mode = session"
        )


def _server_process(connection: Any) -> int:
    connection.autocommit = True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        (process,) = cursor.fetchone()
    connection.autocommit = False
    return int(process)
