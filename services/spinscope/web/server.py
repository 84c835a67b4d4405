"""Assembles the web service, listens, and answers requests from a thread."""

import gc
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy.exc import DBAPIError
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spinscope.core import metrics
from spinscope.core.errors import UserError
from spinscope.core.service import HEALTH
from spinscope.store.alerts.saved import remember_page
from spinscope.web import (
    alerts,
    checks,
    entities,
    events_and_phrases,
    figures,
    guard,
    pastes,
    search,
    sources,
)
from spinscope.web.backend import Backend
from spinscope.web.errors import EXPLAINED, error_response
from spinscope.web.rendering import render
from spinscope.web.settings import MAKE_A_TOKEN

PAGES = (figures, search, entities, checks, pastes, events_and_phrases, alerts, sources, guard)

_LOOP = "the web server"
_HEADERS = {
    # No script at all may run, so even markup that slipped through a template would do nothing.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # An outlet must not learn from a click what the reader was searching for.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}
_ABOUT = """
A span marks rhetoric; it is not a verdict on truth. Offsets count code points, end exclusive. Days are UTC
days. A list gives `items` and `next_cursor`: pass that as `cursor` until it is null. If the server has a
token, send `Authorization: Bearer TOKEN`; a login's name and password go by Basic authentication. If a prune
may have changed an answer since its `as_of`, it has the header `Spinscope-Pruned-Since: true` and, if it is
an object, the key `pruned_since`. Without `collection`, an answer that counts several collections together
has their names under `pooled_collections` if it is an object. If it takes filters, it also has the header
`Spinscope-Pooled-Collections: true`.
"""


def create_app(backend: Backend, logins: guard.Logins) -> ASGIApp:
    app = FastAPI(
        title="spinscope",
        version=version("spinscope"),
        description=_ABOUT.strip(),
        max_body_size=64 * 1024,
        # Both of FastAPI's documentation pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    app.state.backend, app.state.logins = backend, logins
    for module in PAGES:
        app.include_router(module.routes)
    for path, endpoint in (("/api", _api_page), ("/healthz", _live), ("/readyz", _ready)):
        app.add_api_route(path, endpoint, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in EXPLAINED:
        app.add_exception_handler(kind, error_response)
    return _with_headers_and_timing(guard.Guard(app, backend, logins))


def _api_page(request: Request) -> Response:
    return render("api.html", paths=request.app.openapi()["paths"])


async def _live() -> Response:
    return PlainTextResponse("ok\n")


def _ready(request: Request) -> Response:
    with request.app.state.backend.reading():
        return PlainTextResponse("ok\n")


def _with_headers_and_timing(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def respond(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
                # The label is the route's pattern, since one for each path would grow without end.
                route = getattr(scope.get("route"), "path", "other")
                metrics.HTTP_SECONDS.labels(route, message["status"]).observe(time.perf_counter() - began)
            await send(message)

        await app(scope, receive, respond)

    return wrapped


def listen(host: str, port: int) -> socket.socket:
    """This is apart from `serving`, so that a command can fail before it starts anything slow."""
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise UserError(f"--host: {host!r} is not an address or a name that this machine knows") from None
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise UserError(f"can't listen on {host} port {port}: {reason}; change --port or --host") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms until its header is acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def serving(backend: Backend, listener: socket.socket, stop: threading.Event) -> Iterator[str]:
    """Yields the page's URL. `stop` is set if the server ends by itself."""
    logins = guard.Logins(backend)
    if not backend.settings.token:
        _refuse_to_be_open(logins, listener.getsockname()[0])
    config = uvicorn.Config(
        create_app(backend, logins),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=10,
        callback_notify=_beat,
        timeout_notify=10,
    )
    server = uvicorn.Server(config)

    def run() -> None:
        try:
            server.run([listener])
        finally:
            stop.set()

    url = _url_of(listener)
    # This fails under a read-only role or on a standby, and alerts should not link to such a page anyway.
    with suppress(DBAPIError), backend.engine.begin() as connection:
        remember_page(connection, url)
    thread = threading.Thread(target=run, name="web")
    # A full garbage collection would scan all that is loaded, adding 100 ms to one page in twenty.
    gc.freeze()
    thread.start()
    try:
        yield url
        if not thread.is_alive():
            raise RuntimeError("the web server ended unexpectedly")
    finally:
        server.should_exit = True
        thread.join()
        HEALTH.retire(_LOOP)
        gc.unfreeze()


def _refuse_to_be_open(logins: guard.Logins, address: str) -> None:
    if not logins.are_writable:
        raise UserError(f"this database role can't use the logins, so set SPINSCOPE_TOKEN; {MAKE_A_TOKEN}")
    if not (logins.are_used() or ip_address(address).is_loopback):
        raise UserError(
            f"other machines could reach {address}, so make a login with `spinscope users add`, "
            f"or set SPINSCOPE_TOKEN; {MAKE_A_TOKEN}"
        )


async def _beat() -> None:
    HEALTH.beat(_LOOP, within=120)


def _url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    if ip_address(host).is_unspecified:
        host = "localhost"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
