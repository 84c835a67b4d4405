"""`migrate`, `db` and `download`, and the database as a command opens it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spinscope.cli.options import DatabaseFlags, ListedFlags, command, group
from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.core.terminal import say, status_line

if TYPE_CHECKING:
    from sqlalchemy import Engine


@contextmanager
def database(settings: Settings, *, migrated: bool = True) -> Iterator["Engine"]:
    """For a command that should not wait out an outage: any database error becomes one line."""
    from sqlalchemy.exc import DBAPIError

    from spinscope.store.server.connection import connect, open_engine, reason

    try:
        engine = connect(settings) if migrated else open_engine(settings)
        try:
            yield engine
        finally:
            engine.dispose()
    except DBAPIError as error:
        raise UserError(f"can't use the database: {reason(error)}") from None


def migrate(settings: DatabaseFlags) -> None:
    """Create or upgrade the schema. Every other command does so too when it starts."""
    from spinscope.migrations import REVISION
    from spinscope.store.server.analysts import grant_reading
    from spinscope.store.server.upgrade import upgrade

    with database(settings, migrated=False) as engine:
        changed = upgrade(engine)
        with engine.begin() as connection:
            grant_reading(connection)
    print(f"{'Migrated to' if changed else 'Already at'} schema {REVISION}.")


def url(settings: DatabaseFlags) -> None:
    """Start the embedded Postgres and print its URL, or print your own server's, without the password."""
    from spinscope.store.server.analysts import without_password
    from spinscope.store.server.connection import parse_url
    from spinscope.store.server.embedded import EmbeddedPostgres

    if settings.database_url:
        print(without_password(parse_url(settings.database_url.get_secret_value())))
        return
    with database(settings):
        print(EmbeddedPostgres(settings.home, settings.cache).url())


def stop(settings: DatabaseFlags) -> None:
    """Stop the embedded Postgres. The next command or running service that needs it starts it again."""
    from spinscope.store.server.embedded import EmbeddedPostgres

    stopped = EmbeddedPostgres(settings.home, settings.cache).stop()
    print("Stopped the embedded Postgres." if stopped else "The embedded Postgres is not running.")


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it, or - for standard output.")],
    settings: DatabaseFlags,
) -> None:
    """Write the whole database to one file. Services can keep running."""
    from spinscope.store.server.backup import back_up
    from spinscope.store.server.embedded import client_programs

    if str(file) == "-" and sys.stdout.isatty():
        raise UserError("a backup is binary; name a file, or redirect the output")
    # Not migrated, so that a new release can take the backup that precedes its upgrade.
    with database(settings, migrated=False) as engine:
        programs = client_programs(settings)
        if str(file) == "-":
            back_up(engine, programs, None)
            return
        with status_line(f"Backing up to {file}"):
            back_up(engine, programs, file)
    say(f"Wrote {file.stat().st_size / 1e6:,.1f} MB to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `db backup`.")], settings: DatabaseFlags
) -> None:
    """Load a backup into an empty database, embedded or on a server. It never overwrites data."""
    from spinscope.store.server import backup
    from spinscope.store.server.embedded import client_programs

    with database(settings, migrated=False) as engine:
        programs = client_programs(settings)
        with status_line(f"Restoring {file}"):
            backup.restore(engine, programs, file)
        with engine.connect() as connection:
            articles = connection.exec_driver_sql("SELECT count(*) FROM articles").scalar_one()
    print(f"Restored the database. Articles: {articles:,}.")


def analyst(
    name: Annotated[str, typer.Argument(help="The login's name.")],
    settings: DatabaseFlags,
    port: Annotated[
        int | None,
        typer.Option(min=1024, max=65535, help="The loopback port that the embedded Postgres opens (5433)."),
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Delete the login instead.")] = False,
) -> None:
    """Create a read-only login, or renew its password, and print its URL."""
    from spinscope.store.server import analysts
    from spinscope.store.server.embedded import embedded_server

    if settings.database_url and port:
        raise UserError("--port is for the embedded Postgres; your server has its own")
    with database(settings) as engine:
        if remove:
            analysts.remove_analyst(engine, embedded_server(settings), name)
            print(f"Removed {name}.")
        else:
            print(analysts.add_analyst(engine, embedded_server(settings), name, port))


def download(
    settings: Annotated[Settings, ListedFlags("home", "cache", "model")],
    all_models: Annotated[bool, typer.Option("--all-models", help="For every shipped bundle too.")] = False,
    broker: Annotated[bool, typer.Option("--broker", help="Also Kafka, for `spinscope broker`.")] = False,
) -> None:
    """Fetch Postgres and any encoder now, for an image or a machine that will be offline."""
    from spinscope.detect.bundle import bundle_names
    from spinscope.detect.engines import fetch_models
    from spinscope.queue.kafka.broker import install_kafka
    from spinscope.store.server.embedded import install_programs

    for model in dict.fromkeys([settings.model, *(bundle_names() if all_models else ())]):
        print(f"Encoder for {model}: {fetch_models(settings.model_copy(update={'model': model}))}")
    print(f"Postgres: {install_programs(settings.home, settings.cache).parent}")
    if broker:
        with status_line("Fetching Kafka"):
            kafka = install_kafka(settings.cache)
        print(f"Kafka: {kafka.jars}")


def register(app: typer.Typer) -> None:
    command(app, "spinscope migrate")(migrate)
    db = group(
        app, "db", "The database: its URL, backups and read-only logins.", 'psql "$(spinscope db url)"'
    )
    command(db, 'psql "$(spinscope db url)"')(url)
    command(db, "spinscope db stop")(stop)
    command(db, "spinscope db backup news.dump")(backup)
    command(db, "spinscope db restore news.dump --database-url postgresql://app@db.example/news")(restore)
    command(db, "spinscope db analyst grafana --port 5433")(analyst)

    command(app, "spinscope download", "spinscope download --all-models --broker")(download)
