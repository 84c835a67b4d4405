"""`users add`, `list` and `remove`."""

import sys
from getpass import getpass
from typing import Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, command, group
from spinscope.core.tabular import WRITERS
from spinscope.core.terminal import say

Name = Annotated[str, typer.Argument(metavar="NAME", help="One word, or an email address.")]


def register(app: typer.Typer) -> None:
    users = group(app, "users", "Colleagues' logins to the page.", "spinscope users add ann --role editor")
    command(users, "spinscope users add ann --role editor", "spinscope users add ben")(add)
    command(users, "spinscope users list", name="list")(list_users)
    command(users, "spinscope users remove ben")(remove)


def add(
    name: Name,
    settings: DatabaseFlags,
    role: Annotated[
        Literal["viewer", "editor"] | None,
        typer.Option(
            case_sensitive=False, help="A viewer can change nothing. Default: as before, or viewer."
        ),
    ] = None,
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read a password of your own from standard input.")
    ] = False,
) -> None:
    """Make a login, and print its password. A known name gets a new password, and is logged out."""
    from spinscope.store import users

    password = _read_password() if password_stdin else users.make_password()
    with database(settings) as engine, engine.begin() as connection:
        is_first = not users.ever_added(connection)
        user = users.add(connection, name, password, role)
    line = f"{user.name} can log in as {'an editor' if user.can_edit else 'a viewer'}"
    if password_stdin:
        say(f"{line}.")
    else:
        say(f"{line} with this password, which is shown only now:")
        print(password)
    if is_first:
        say("From now on, the page asks everyone for a login or the token.")


def list_users(
    settings: DatabaseFlags,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """Show each login's role, and when it was last used to log in."""
    from spinscope.store import users

    with database(settings) as engine, engine.connect() as connection:
        rows = users.list_users(connection)
    if rows or format != "table":
        WRITERS[format](sys.stdout, ("name", "role", "added_at", "logged_in_at"), rows)
    else:
        say("No logins yet. Make one with `spinscope users add`.")


def remove(name: Name, settings: DatabaseFlags) -> None:
    """Revoke a login at once, also where it is logged in."""
    from spinscope.store import users
    from spinscope.store.alerts.saved import every_alert

    with database(settings) as engine, engine.begin() as connection:
        users.remove(connection, name)
        was_last = not users.list_users(connection)
        sending = [alert for alert in every_alert(connection) if alert.recipients]
    say(f"Removed the login {name}.")
    # Only a person can tell which address or chat is the colleague's, so all of them are shown.
    if sending:
        say("Alerts need no login. If one of these reaches them, change it with `spinscope alerts edit`:")
    for alert in sending:
        say(f"  '{alert.name}' goes to {alert.sent_to}.")
    if was_last:
        say("No login is left, and the page stays closed. `spinscope users add` makes a new one.")


def _read_password() -> str:
    return (getpass() if sys.stdin.isatty() else sys.stdin.readline()).strip()
