"""What a process needs to run for months: health probes, a clean stop, and patience in an outage."""

import logging
import random
import re
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import FrameType
from typing import TypeVar

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import Field
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from spinscope.core.errors import UserError
from spinscope.core.metrics import OUTAGE_RETRIES
from spinscope.core.settings import EnvironmentSettings

T = TypeVar("T")

log = logging.getLogger(__name__)

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# These SQLSTATEs may pass: a lost connection, a deadlock, a full disk or memory, a shutdown or timeout, an
# I/O error, a lock timeout, a server that a failover left read-only, and a transaction that was ended while
# this process was frozen.
_PASSING_STATES = ("08", "40", "53", "57", "58", "55P03", "25006", "25P03")
_REFUSALS = ("authentication failed", "no password supplied", "does not exist", "no pg_hba.conf entry")
_FIRST_DELAY, _LONGEST_DELAY = 0.25, 10.0
_LONGEST_PAUSE = 86_400.0


class HealthSettings(EnvironmentSettings):
    metrics_port: int | None = Field(
        default=None, ge=1, le=65535, description="Port for /metrics, /healthz and /readyz. Unset: none."
    )
    metrics_host: str = Field(default="127.0.0.1", description="Address that the metrics port binds.")


class Health:
    """A process is live while no loop is stuck, and ready once a loop runs and no outage holds it up."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[str, float] = {}
        self._blocked: set[str] = set()

    def beat(self, loop: str, within: float = 600.0) -> None:
        """Say that `loop` is running, and will say so again within this many seconds."""
        with self._lock:
            self._deadlines[loop] = time.monotonic() + within

    def retire(self, loop: str) -> None:
        with self._lock:
            self._deadlines.pop(loop, None)

    def blocked(self, doing: str) -> None:
        with self._lock:
            self._blocked.add(doing)

    def unblocked(self, doing: str) -> None:
        with self._lock:
            self._blocked.discard(doing)
            # Loops that sat out the outage get time to beat again.
            soon = time.monotonic() + 60
            self._deadlines = {loop: max(deadline, soon) for loop, deadline in self._deadlines.items()}

    def why_not_live(self) -> list[str]:
        with self._lock:
            if self._blocked:  # A restart does not cure an outage.
                return []
            now = time.monotonic()
            return [f"{loop} is stuck" for loop, deadline in self._deadlines.items() if deadline < now]

    def why_not_ready(self) -> list[str]:
        with self._lock:
            waiting = [f"can't {doing}" for doing in sorted(self._blocked)]
            return waiting or ([] if self._deadlines else ["starting"])


HEALTH = Health()


class _Handler(BaseHTTPRequestHandler):
    timeout = 10

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if path == "/metrics":
            self._reply(200, generate_latest(), CONTENT_TYPE_LATEST)
        elif path in ("/healthz", "/readyz"):
            problems = HEALTH.why_not_live() if path == "/healthz" else HEALTH.why_not_ready()
            self._reply(503 if problems else 200, "\n".join([*(problems or ["ok"]), ""]).encode())
        else:
            self._reply(404, b"Try /metrics, /healthz or /readyz.\n")

    def _reply(self, status: int, body: bytes, content_type: str = "text/plain; charset=utf-8") -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Probes come every few seconds, and would drown the log."""


@contextmanager
def serve_health(settings: HealthSettings) -> Iterator[None]:
    """Answer /metrics, /healthz and /readyz from a thread, if a port is set."""
    if settings.metrics_port is None:
        yield
        return
    try:
        server = ThreadingHTTPServer((settings.metrics_host, settings.metrics_port), _Handler)
    except OSError as error:
        address = f"{settings.metrics_host}:{settings.metrics_port}"
        raise UserError(f"can't serve metrics on {address}: {error.strerror}") from error
    with server:
        threading.Thread(target=server.serve_forever, name="health", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


class Stopped(Exception):
    """The service was asked to stop while it waited for something else."""


@contextmanager
def stop_on_signals() -> Iterator[threading.Event]:
    """An event that SIGTERM or Ctrl-C sets. A second signal ends the process at once.

    Enter it in the main thread, and hand the event to each service.
    """
    stop = threading.Event()

    def request_stop(_number: int, _frame: FrameType | None) -> None:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        # The handler may interrupt the main thread while that holds the event's lock.
        threading.Thread(target=stop.set, daemon=True).start()

    previous = {number: signal.signal(number, request_stop) for number in _SIGNALS}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


class Unavailable(UserError):
    """Something the service needs does not answer now. The same call may work later."""


def retry_delays() -> Iterator[float]:
    """Doubling delays, jittered so that services that lost one server don't return together."""
    delay = _FIRST_DELAY
    while True:
        yield delay * random.uniform(0.5, 1.0)
        delay = min(delay * 2, _LONGEST_DELAY)


def retry_after(header: str) -> float | None:
    """The seconds to wait, up to a day. HTTP's Retry-After header holds a number of seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return min(float(header), _LONGEST_PAUSE)
    with suppress(ValueError, OverflowError):
        until = parsedate_to_datetime(header)
        seconds = until.replace(tzinfo=until.tzinfo or UTC).timestamp() - time.time()
        return min(max(seconds, 0), _LONGEST_PAUSE)
    return None


def is_outage(error: BaseException) -> bool:
    """Whether waiting may cure the error. Bad data and a wrong password are not outages."""
    import psycopg2  # Every command imports this module, and some need no database.

    if isinstance(error, Unavailable | PoolTimeout):
        return True
    # SQLAlchemy does not wrap an error that comes while it resets a connection.
    cause = error.orig if isinstance(error, DBAPIError) else error
    if not isinstance(cause, psycopg2.Error):
        return False
    if state := cause.pgcode:
        return bool(state.startswith(_PASSING_STATES))
    # libpq gives no SQLSTATE for a failed connection, only text.
    if any(refusal in str(cause) for refusal in _REFUSALS):
        return False
    return type(cause) in (psycopg2.OperationalError, psycopg2.InterfaceError, psycopg2.DatabaseError)


def describe(error: BaseException) -> str:
    """One line, without the statement and parameters that SQLAlchemy appends."""
    cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
    first_line = next(iter(str(cause).strip().splitlines()), "")
    kind = type(cause).__name__
    return first_line if isinstance(cause, UserError) or kind in first_line else f"{kind}: {first_line}"


def retry_outage(action: Callable[[], T], doing: str, stop: threading.Event) -> T:
    """Call `action` until no outage stops it, so it must be safe to repeat.

    `doing` completes "Can't ...". The process is not ready while it waits. Raises Stopped if `stop` is set
    during an outage.
    """
    delays = retry_delays()
    began: float | None = None
    try:
        while True:
            try:
                result = action()
            except Exception as error:
                if not is_outage(error):
                    raise
                began = began or time.monotonic()
                delay = next(delays)
                HEALTH.blocked(doing)
                OUTAGE_RETRIES.inc()
                log.warning("Can't %s; trying again in %.1f s. %s", doing, delay, describe(error))
                if stop.wait(delay):
                    raise Stopped(f"stopped while waiting to {doing}") from error
            else:
                if began is not None:
                    log.info("Able to %s again after %.0f s", doing, time.monotonic() - began)
                return result
    finally:
        if began is not None:
            HEALTH.unblocked(doing)
