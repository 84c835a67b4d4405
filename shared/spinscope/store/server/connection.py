"""Connections to the user's Postgres, or to the embedded one."""

import re
from typing import Any

import psycopg2
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from spinscope.core.errors import UserError
from spinscope.core.service.backoff import is_outage
from spinscope.core.service.logs import keep_secret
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
    """An engine on a database with the current schema. An outage raises what `backoff.outlast` waits out."""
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
        return _engine(parse_url(settings.database_url.get_secret_value()))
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
