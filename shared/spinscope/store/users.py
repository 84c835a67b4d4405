"""Colleagues' logins to the page: their roles, passwords and sessions, and the limit on guessing.

Only hashes are stored, so nobody can log in with what a backup or a query shows.
"""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, text

from spinscope.core.errors import UserError

Role = Literal["viewer", "editor"]

SESSION_LASTS = timedelta(days=30)

_SHORTEST_PASSWORD, _LONGEST_PASSWORD = 12, 200
_LOCKED_MINUTES = 15
_NAME = re.compile(r"\w[\w.@+'-]{0,99}")
_HASHER = PasswordHasher()

_ADD = text("""
    DELETE FROM page_logins WHERE password_hash IS NULL;
    DELETE FROM login_failures WHERE name_hash = :name_hash;
    INSERT INTO page_logins AS old (name, role, password_hash)
    VALUES (:name, coalesce(:role, 'viewer'), :hash)
    ON CONFLICT (name) DO UPDATE SET role = coalesce(:role, old.role), password_hash = :hash
    RETURNING name, role
""")
# The pair of a name and an address has the lowest limit, so that a stranger can't lock a colleague out.
_TOO_MANY_GUESSES = text(f"""
    DELETE FROM login_failures WHERE failed_at < now() - interval '{_LOCKED_MINUTES} minutes';
    SELECT count(*) FILTER (WHERE name_hash = :name_hash AND address = :address) >= 10
        OR count(*) FILTER (WHERE name_hash = :name_hash) >= 100
        OR count(*) FILTER (WHERE address = :address) >= 100
    FROM login_failures
""")
# The lock makes a removal or a new password wait, so that it also ends the session that is being started.
_LOGIN = text("SELECT role, password_hash FROM page_logins WHERE name = :name FOR UPDATE")
_LOG_IN = text("""
    UPDATE page_logins SET logged_in_at = now() WHERE name = :name;
    DELETE FROM page_sessions WHERE name = :name AND started_at < now() - :lasts;
    INSERT INTO page_sessions SELECT :cookie_hash, :name WHERE :cookie_hash <> ''
""")


@dataclass(frozen=True)
class User:
    name: str | None
    """None for whoever has the token, or uses a page that asks for no login."""
    role: Role
    has_session: bool = False

    @property
    def can_edit(self) -> bool:
        return self.role == "editor"


class TooManyGuessesError(UserError):
    pass


def make_password() -> str:
    """Four short groups, without the characters that look alike."""
    groups = ("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(5)) for _ in range(4))
    return "-".join(groups)


def add(connection: Connection, name: str, password: str, role: Role | None = None) -> User:
    """A known name gets the new password, and keeps its role unless one is given. A new one is a viewer."""
    if not (name := _login_name(name)):
        raise UserError("a login's name is one word or an email address, of up to 100 characters")
    if not _SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise UserError(f"a password has {_SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} characters")
    row = {"name": name, "name_hash": _sha256(name), "role": role, "hash": _HASHER.hash(password)}
    user = User(*connection.execute(_ADD, row).one())
    log_out(connection, name)
    return user


def remove(connection: Connection, name: str) -> None:
    """The login's row stays, without a password, so that removing the last login does not open the page."""
    revoke = text(
        "UPDATE page_logins SET password_hash = NULL WHERE name = :name AND password_hash IS NOT NULL"
    )
    if not connection.execute(revoke, {"name": _login_name(name)}).rowcount:
        raise UserError(f"nobody has the login {name}; see `spinscope users list`")
    log_out(connection, _login_name(name))


def list_users(connection: Connection) -> Sequence[Sequence[Any]]:
    """Each name and role, when it was added, and when it last logged in."""
    query = text("""
        SELECT name, role, date_trunc('second', added_at), date_trunc('second', logged_in_at)
        FROM page_logins WHERE password_hash IS NOT NULL ORDER BY name
    """)
    return connection.execute(query).all()


def are_writable(connection: Connection) -> bool:
    """Logging in writes, so a read-only database role can't offer it, even one that may read every table."""
    return bool(connection.scalar(text("SELECT has_table_privilege('page_logins', 'UPDATE')")))


def ever_added(connection: Connection) -> bool:
    return bool(connection.scalar(text("SELECT EXISTS (SELECT FROM page_logins)")))


def log_in(connection: Connection, name: str, password: str, address: str, cookie: str) -> User | None:
    """Check the password, and start a session for `cookie` unless that is empty.

    A wrong name or password gives None, and counts against the name and the address once it is committed.
    """
    name = _login_name(name)
    attempt = {"name": name, "name_hash": _sha256(name), "address": address}
    if connection.scalar(_TOO_MANY_GUESSES, attempt):
        raise TooManyGuessesError(
            f"there were too many wrong passwords; try again in {_LOCKED_MINUTES} minutes"
        )
    login = connection.execute(_LOGIN, attempt).first()
    if login and login.password_hash:
        with suppress(VerificationError):
            _HASHER.verify(login.password_hash, password)
            session = {"cookie_hash": cookie and _sha256(cookie), "lasts": SESSION_LASTS}
            connection.execute(_LOG_IN, attempt | session)
            return User(name, login.role)
    else:
        # An unknown name costs the same work, so that the wait does not tell which names exist.
        _HASHER.hash(password)
    connection.execute(text("INSERT INTO login_failures VALUES (:name_hash, :address)"), attempt)
    return None


def session_user(connection: Connection, cookie: str) -> User | None:
    query = text("""
        SELECT name, role FROM page_sessions JOIN page_logins USING (name)
        WHERE cookie_hash = :hash AND started_at > now() - :lasts
    """)
    row = connection.execute(query, {"hash": _sha256(cookie), "lasts": SESSION_LASTS}).first()
    return User(row.name, row.role, has_session=True) if row else None


def log_out(connection: Connection, name: str) -> None:
    """End the login's sessions in every browser, so that a copied cookie stops working too."""
    connection.execute(text("DELETE FROM page_sessions WHERE name = :name"), {"name": name})


def _login_name(typed: str) -> str:
    """The name as it is stored, or an empty string if no login could have it."""
    name = unicodedata.normalize("NFKC", typed).strip().lower()
    return name if _NAME.fullmatch(name) else ""


def _sha256(value: str) -> str:
    return hashlib.sha256(value.encode()).hexdigest()
