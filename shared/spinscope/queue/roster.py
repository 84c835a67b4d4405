"""Which consumers are running, with which model, and how far behind they find the queue."""

import logging
import socket
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

from spinscope.core.errors import UserError
from spinscope.core.service import Stopped, describe, retry_outage
from spinscope.store.answers.health import CONSUMER_DEAD_AFTER
from spinscope.store.server.locks import transaction

log = logging.getLogger(__name__)

_EVERY_SECONDS = 5

_REPORT = text("""
    INSERT INTO consumers (id, host, model, lag, seen_at) VALUES (:id, :host, :model, :lag, now())
    ON CONFLICT (id) DO UPDATE SET lag = excluded.lag, seen_at = excluded.seen_at;
    DELETE FROM consumers WHERE seen_at < now() - :dead_after
""")


@dataclass(frozen=True)
class Member:
    host: str
    model: str
    lag: int


def running(connection: Connection) -> list[Member]:
    query = text("SELECT host, model, lag FROM consumers WHERE seen_at > now() - :dead_after ORDER BY host")
    return [Member(*row) for row in connection.execute(query, {"dead_after": CONSUMER_DEAD_AFTER})]


@contextmanager
def enrolled(engine: Engine, model: str, lag: Callable[[], int]) -> Iterator[None]:
    """Report from a thread. This is also how an idle Kafka consumer notices that Postgres is down."""
    id, leaving = uuid.uuid4(), threading.Event()

    def report() -> None:
        row = {
            "id": id,
            "host": socket.gethostname(),
            "model": model,
            "lag": lag(),
            "dead_after": CONSUMER_DEAD_AFTER,
        }
        with transaction(engine, _EVERY_SECONDS) as connection:
            connection.execute(_REPORT, row)

    def keep_reporting() -> None:
        while not leaving.is_set():
            try:
                retry_outage(report, "report to Postgres", leaving)
            except Stopped:
                return
            except (SQLAlchemyError, UserError) as error:
                log.warning("Can't report to Postgres: %s", describe(error))
            leaving.wait(_EVERY_SECONDS)
        # If this fails, the row lapses.
        with suppress(SQLAlchemyError, UserError), transaction(engine, _EVERY_SECONDS) as connection:
            connection.execute(text("DELETE FROM consumers WHERE id = :id"), {"id": id})

    thread = threading.Thread(target=keep_reporting, name="roster", daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        thread.join()
