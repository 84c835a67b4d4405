"""The read-only role, and logins that have it."""

import re
import secrets

from psycopg2.extensions import encrypt_password
from sqlalchemy import Connection, text

from spinscope.core.errors import UserError

ROLE = "spinscope_analyst"

# Roles belong to the server, not the database: another database may have made it, or be making it now.
# An owner who may not create roles still gets the schema.
_GRANT = f"""
DO $$
DECLARE
    relation regclass;
BEGIN
    IF to_regrole('{ROLE}') IS NULL THEN
        BEGIN
            CREATE ROLE {ROLE} NOLOGIN;
        EXCEPTION
            WHEN duplicate_object OR unique_violation THEN NULL;
            WHEN insufficient_privilege THEN RETURN;
        END;
    END IF;
    FOR relation IN
        SELECT oid FROM pg_class
        WHERE relnamespace = quote_ident(current_schema)::regnamespace AND relkind IN ('r', 'v')
            AND pg_has_role(relowner, 'USAGE')
    LOOP
        EXECUTE 'GRANT SELECT ON ' || relation || ' TO {ROLE}';
    END LOOP;
END $$
"""


def grant_reading(connection: Connection) -> None:
    connection.execute(text(_GRANT))


def add_login(connection: Connection, name: str) -> str:
    """Create an analyst's login, or give it a new password. Returns the password."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
        raise UserError("a login's name is lower-case letters, digits and underscores")
    grant_reading(connection)
    is_analyst = connection.scalar(
        text("""
            SELECT EXISTS (SELECT FROM pg_auth_members WHERE member = r.oid AND roleid = to_regrole(:role))
                AND NOT (rolsuper OR rolcreaterole)
            FROM pg_roles r WHERE rolname = :name
        """),
        {"name": name, "role": ROLE},
    )
    if is_analyst is False:
        raise UserError(f"the server already has a role named {name}, which is not an analyst's")
    if is_analyst is None:
        connection.execute(text(f'CREATE ROLE "{name}" LOGIN IN ROLE {ROLE}'))
        connection.execute(text(f'ALTER ROLE "{name}" SET default_transaction_read_only = on'))
    password = secrets.token_urlsafe(24)
    # Hashed here, so that no server log can hold it.
    verifier = encrypt_password(password, name, connection.connection.dbapi_connection, "scram-sha-256")
    connection.execute(text(f'ALTER ROLE "{name}" PASSWORD :verifier'), {"verifier": verifier})
    return password
