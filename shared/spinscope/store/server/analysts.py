"""Analysts: the read-only database role, and the database logins that have it."""

import re
import secrets

from psycopg2.extensions import encrypt_password
from sqlalchemy import URL, Connection, Engine, text

from spinscope import migrations
from spinscope.core.errors import UserError
from spinscope.store.server.embedded import NAME, EmbeddedPostgres
from spinscope.store.server.locks import lock_schema

ROLE = "spinscope_analyst"
_DEFAULT_PORT = 5433

# Roles belong to the server, not the database: another database may have made it, or be making it now.
# An owner who may not create roles still gets the schema.
_MAKE_ROLE = f"""
DO $$
BEGIN
    IF to_regrole('{ROLE}') IS NULL THEN
        CREATE ROLE {ROLE} NOLOGIN;
    END IF;
EXCEPTION
    WHEN duplicate_object OR unique_violation OR insufficient_privilege THEN NULL;
END $$
"""
_FIRST_TIME = f"""
    UPDATE alembic_version SET analysts_granted = true
    WHERE NOT analysts_granted AND to_regrole('{ROLE}') IS NOT NULL
"""


def grant_reading(connection: Connection) -> None:
    """Let analysts read spinscope's own relations. This happens only once, so the owner's REVOKE stands."""
    lock_schema(connection)
    connection.execute(text(_MAKE_ROLE))
    if connection.execute(text(_FIRST_TIME)).rowcount:
        names = ", ".join(migrations.readable_relations(connection))
        connection.execute(text(f"GRANT SELECT ON {names} TO {ROLE}"))


def without_password(url: URL) -> URL:
    """The URL as psql and other programs write it."""
    plain = url._replace(drivername="postgresql", password=None)
    return plain.difference_update_query(("password", "sslpassword"))


def add_analyst(engine: Engine, server: EmbeddedPostgres | None, name: str, port: int | None) -> str:
    """Create a login, or give it a new password. Returns its URL."""
    with engine.connect() as connection:
        _check_name(connection, name)
    address = without_password(engine.url)
    if server:
        server.listen_for_analysts(port or server.analyst_port or _DEFAULT_PORT)
        address = URL.create("postgresql", host="127.0.0.1", port=server.analyst_port, database=NAME)
    password = secrets.token_urlsafe(24)
    with engine.begin() as connection:
        grant_reading(connection)
        if name not in _analysts(connection):
            connection.execute(text(f'CREATE ROLE "{name}" LOGIN IN ROLE {ROLE}'))
            connection.execute(text(f'ALTER ROLE "{name}" SET default_transaction_read_only = on'))
        # Hashed here, so that no server log can hold it.
        verifier = encrypt_password(password, name, connection.connection.dbapi_connection, "scram-sha-256")
        connection.execute(text(f'ALTER ROLE "{name}" PASSWORD :verifier'), {"verifier": verifier})
    return address.set(username=name, password=password).render_as_string(hide_password=False)


def remove_analyst(engine: Engine, server: EmbeddedPostgres | None, name: str) -> None:
    with engine.begin() as connection:
        _check_name(connection, name)
        if name not in (analysts := _analysts(connection)):
            raise UserError(f"no analyst is named {name}")
        connection.execute(text(f'DROP ROLE "{name}"'))
    if server and analysts == [name]:
        server.listen_for_analysts(None)


def _check_name(connection: Connection, name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
        raise UserError("a login's name is lower-case letters, digits and underscores")
    taken = connection.scalar(text("SELECT 1 FROM pg_roles WHERE rolname = :name"), {"name": name})
    if taken and name not in _analysts(connection):
        raise UserError(f"the server already has a role named {name}, which is not an analyst's")


def _analysts(connection: Connection) -> list[str]:
    """An owner who made the role is its member too, and is no analyst."""
    members = text("""
        SELECT DISTINCT rolname FROM pg_roles r JOIN pg_auth_members ON member = r.oid
        WHERE roleid = to_regrole(:role) AND NOT (rolsuper OR rolcreaterole)
    """)
    return list(connection.scalars(members, {"role": ROLE}))
