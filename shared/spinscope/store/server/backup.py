"""Backups in pg_dump's custom format, made with the Postgres programs that spinscope installs."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import IO

from psycopg2.extensions import make_dsn
from sqlalchemy import Connection, Engine, inspect, select, table, text

from spinscope.core.errors import UserError
from spinscope.core.files import replacing
from spinscope.store.server import upgrade
from spinscope.store.server.analysts import grant_reading

_SEEDED_TABLES = {"alembic_version", "bundle_versions", "clock", "followers", "techniques"}
# pg_restore's --clean fails on a partition's keys. Its own BEGIN would then give a warning.
_FIRST = b"""
    BEGIN; SET client_min_messages = error; DROP TABLE IF EXISTS day_counts_of_days, day_counts_of_months;
"""


def back_up(engine: Engine, programs: Path, path: Path | None) -> None:
    """One consistent snapshot, taken while services keep running. Without a path, to standard output."""
    with engine.connect() as connection:
        if upgrade.current_revision(connection) is None:
            raise UserError("this database holds nothing yet; check --home or --database-url")
    database, environment = _login(engine)
    with replacing(path, mode=0o600) if path else nullcontext() as draft:
        options = ["--format=custom", "--compress=zstd", *([f"--file={draft}"] if draft else [])]
        _run([programs / "pg_dump", *options, *database], environment, stdout=None)


def restore(engine: Engine, programs: Path, path: Path) -> None:
    """Fill a database that holds no data, all or nothing, then bring it to the current schema."""
    revision = _revision_of(programs, path)
    with engine.connect() as connection:
        upgrade.check_server(connection)
        _refuse_overwriting(connection, revision)
    options = ["--single-transaction", "--clean", "--if-exists", "--no-owner", "--no-privileges"]
    _load([programs / "pg_restore", *options, "-f", "-", path.absolute()], programs / "psql", engine)
    upgrade.upgrade(engine)
    with engine.begin() as connection:
        # A backup is restored without its rights.
        connection.execute(text("UPDATE alembic_version SET analysts_granted = false"))
        grant_reading(connection)
        # Release 0.2 kept no offsets, and Kafka's may have moved on, so its topics are read again whole.
        connection.execute(text("UPDATE queue_topics SET offsets = '{}' WHERE offsets IS NULL"))
        connection.execute(text("ANALYZE"))


def _revision_of(programs: Path, path: Path) -> str:
    if not path.is_file():
        raise UserError(f"{path}: no such file")
    with path.open("rb") as file:
        if file.read(5) != b"PGDMP":
            raise UserError(f"{path} is not a backup from `spinscope db backup` or `pg_dump -Fc`")
    listing = _run(
        [programs / "pg_restore", "--data-only", "-t", "alembic_version", "-f", "-", path.absolute()]
    )
    if not (found := re.search(r"FROM stdin;\n(\w+)\s", listing)):
        raise UserError(f"{path} is not a backup of a spinscope database")
    upgrade.refuse_unknown(found[1])
    return found[1]


def _refuse_overwriting(connection: Connection, revision: str) -> None:
    for name in sorted(set(inspect(connection).get_table_names()) - _SEEDED_TABLES):
        # The unknown outlet has a row from the start.
        if connection.scalar(
            select(1).select_from(table(name)).offset(int(name == "outlet_history")).limit(1)
        ):
            raise UserError(f"the database already has rows in {name}; restore into a new home or database")
    if upgrade.current_revision(connection) not in (None, revision):
        raise UserError(
            "the database has another schema than the backup; restore into a new home or database"
        )


def _load(unpack: list[str | Path], psql: Path, engine: Engine) -> None:
    """Through psql, to leave out a setting that pg_restore sends and servers before 17 refuse.

    The script has its own BEGIN and COMMIT, so one that breaks off changes nothing.
    """
    database, environment = _login(engine)
    load: list[str | Path] = [psql, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", *database]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(unpack, stdout=subprocess.PIPE, stderr=errors) as source:
            target = subprocess.Popen(
                load, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, env=environment
            )
            assert source.stdout and target.stdin
            with suppress(BrokenPipeError), target.stdin:
                _copy_script(source.stdout, target.stdin)
        if target.wait() or source.returncode:
            errors.seek(0)
            raise UserError(f"nothing was restored: {errors.readline().decode(errors='replace')}")


def _copy_script(source: IO[bytes], target: IO[bytes]) -> None:
    target.write(_FIRST)
    for line in source:
        if line == b"SET transaction_timeout = 0;\n":
            break
        target.write(line)
    shutil.copyfileobj(source, target)


def _login(engine: Engine) -> tuple[list[str], dict[str, str]]:
    """Arguments and environment for a client program. Arguments are public, so the password is not one."""
    _, parameters = engine.dialect.create_connect_args(engine.url)
    environment = dict(os.environ)
    if password := parameters.pop("password", None):
        environment["PGPASSWORD"] = password
    return ["--no-password", f"--dbname={make_dsn(**parameters)}"], environment


def _run(
    command: list[str | Path],
    environment: dict[str, str] | None = None,
    stdout: int | None = subprocess.PIPE,
) -> str:
    finished = subprocess.run(
        command, env=environment, stdout=stdout, stderr=subprocess.PIPE, text=True, errors="replace"
    )
    if finished.returncode:
        raise UserError(finished.stderr.strip() or f"{command[0]} was stopped")
    return finished.stdout
