"""The embedded Postgres, a broker and the web service, each of one benchmark's own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import text

from spinscope.core.settings import Settings
from spinscope.queue.kafka.broker import HOST, free_port, install_kafka, prepare_broker
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.server.connection import connect
from spinscope.store.server.embedded import EmbeddedPostgres

COMMAND = [sys.executable, "-m", "spinscope.cli.main"]


@contextmanager
def database(home=None, kafka=None):
    """Gives the settings and the engine. Without a `home`, the database is new and is deleted afterwards."""
    with ExitStack() as cleanup:
        home = home or Path(cleanup.enter_context(TemporaryDirectory(prefix="spinscope-")))
        settings = ConsumerSettings(home=home, database_url=None, kafka=kafka)
        cleanup.callback(EmbeddedPostgres(settings.home, settings.cache).stop)
        engine = connect(settings)
        cleanup.callback(engine.dispose)
        yield settings, engine


def query(engine, statement, **parameters):
    with engine.begin() as connection:
        result = connection.execute(text(statement), parameters)
        return result.all() if result.returns_rows else []


def environment(settings):
    """For a command that must use this database and queue, and none of the user's own."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("SPINSCOPE_")}
    ours = {"HOME": settings.home, "CACHE": settings.cache, "KAFKA": settings.kafka, "MODEL": settings.model}
    return others | {f"SPINSCOPE_{name}": str(value or "") for name, value in ours.items()}


@contextmanager
def listening(command, port, **options):
    """Runs a server, and goes on once its port is open."""
    with subprocess.Popen(command, **options) as server:
        try:
            while server.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.1)
            else:
                raise SystemExit(f"{command[0]} ended with status {server.returncode}")
            yield
        finally:
            server.terminate()


@contextmanager
def broker():
    """Gives its address and the folder of its data."""
    for name in [name for name in os.environ if name.startswith("SPINSCOPE_KAFKA")]:
        del os.environ[name]
    with TemporaryDirectory(prefix="spinscope-") as folder:
        port = free_port()
        command = prepare_broker(install_kafka(Settings().cache), Path(folder), port)
        with listening(command, port, stderr=subprocess.DEVNULL):
            yield f"{HOST}:{port}", Path(folder, "data")


@contextmanager
def web_client(settings):
    port = free_port()
    with (
        listening([*COMMAND, "serve", "--port", str(port)], port, env=environment(settings)),
        httpx.Client(base_url=f"http://{HOST}:{port}", trust_env=False, timeout=120) as client,
    ):
        client.get("/").raise_for_status()
        yield client
