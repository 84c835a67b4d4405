"""What requests work with. The command line supplies it, as the web service knows no other service."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, Engine, text

from spinscope.queue import Publisher
from spinscope.queue.status import Status
from spinscope.reader.results import Extracted
from spinscope.store.users import User
from spinscope.web.settings import WebSettings

# Each fetch holds a thread and starts a parser process.
MOST_FETCHES = 4

_SNAPSHOT = text("""
    SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL statement_timeout = :ms;
    SET LOCAL work_mem = '64MB'
""")
# What is dated up to a moment may not be committed yet, and would change the answer later.
_WAIT_FOR_WRITER = text("SET LOCAL statement_timeout = :ms; SELECT wait_for_writer(:as_of)")


@dataclass(frozen=True)
class Visit:
    """What the guard has found out for one request."""

    user: User
    stopped: Sequence[str] = ()
    """A sentence for each service that should be running and is not."""


STRANGER = Visit(User(None, "viewer"))
VISIT: ContextVar[Visit] = ContextVar("visit")


def current_visit() -> Visit:
    return VISIT.get(STRANGER)


@dataclass(frozen=True)
class Backend:
    settings: WebSettings
    engine: Engine
    publisher: Publisher
    status: Callable[[], Status]
    fetch: Callable[[str], Extracted]
    """Gets an article under the crawler's address rule and limits, or raises a UserError."""
    fetch_slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(MOST_FETCHES))

    @contextmanager
    def reading(self, as_of: datetime | None = None) -> Iterator[Connection]:
        """A connection with one snapshot, so that a page's figures add up while a consumer writes."""
        limit = {"ms": round(self.settings.query_timeout * 1000)}
        with self.engine.connect() as connection:
            if as_of:
                with connection.begin():
                    connection.execute(_WAIT_FOR_WRITER, limit | {"as_of": as_of})
            connection.execute(_SNAPSHOT, limit)
            yield connection
