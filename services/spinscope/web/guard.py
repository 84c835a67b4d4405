"""Who is asking and what they may do, and the pages to log in and out.

Every request passes the guard first, so no view checks a right.
"""

import base64
import hashlib
import hmac
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import quote, urlencode, urlsplit

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from itsdangerous import TimestampSigner
from sqlalchemy.exc import SQLAlchemyError
from starlette.types import ASGIApp, Receive, Scope, Send

from spinscope.store import users
from spinscope.store.answers.health import stopped
from spinscope.store.users import TooManyGuessesError, User
from spinscope.web.backend import STRANGER, VISIT, Backend, Visit, current_visit
from spinscope.web.errors import EXPLAINED, error_response
from spinscope.web.rendering import render

routes = APIRouter(include_in_schema=False)

COOKIE = "spinscope_session"

_LOGIN, _LOGOUT = "/login", "/logout"
_SESSION_SECONDS = int(users.SESSION_LASTS.total_seconds())
# To a browser, //host and /\host are other sites.
_OWN_PATH = re.compile(r"/(?![/\\])")


class Logins:
    """Recognises a user by a session's cookie, the token, or a login's password."""

    def __init__(self, backend: Backend) -> None:
        self._engine = backend.engine
        self._token = backend.settings.token.get_secret_value() if backend.settings.token else ""
        # The token's sessions are signed and not stored, so they also work under a read-only database role.
        self._signer = TimestampSigner(self._token, salt=COOKIE, digest_method=hashlib.sha256)
        # A password's hash takes 64 MB, and each guess must see the count of those before it.
        self._one_at_a_time = CapacityLimiter(1)
        with self._engine.connect() as connection:
            self.are_writable = users.are_writable(connection)
            self._have_been_seen = self.are_writable and users.ever_added(connection)

    @property
    def has_token(self) -> bool:
        return bool(self._token)

    def are_used(self) -> bool:
        """Whether a login has ever been added. A yes is remembered, so that an outage can't open the page."""
        if self.are_writable and not self._have_been_seen:
            with suppress(SQLAlchemyError), self._engine.connect() as connection:
                if users.ever_added(connection):
                    self._have_been_seen = True
        return self._have_been_seen

    async def identify(self, request: Request) -> User | None:
        cookie = request.cookies.get(COOKIE)
        if cookie and (user := await to_thread.run_sync(self._by_cookie, cookie)):
            return user
        name, password = _credentials(request)
        if self._is_token(password):
            return User(None, "editor")
        return await self._by_password(request, name, password) if name else None

    async def start_session(self, request: Request, name: str, password: str) -> str | None:
        """The session's cookie, or None if the password is wrong. The token is a password for any name."""
        if self._is_token(password):
            return self._signer.sign("token").decode()
        cookie = secrets.token_urlsafe()
        return cookie if await self._by_password(request, name, password, cookie) else None

    async def _by_password(self, request: Request, name: str, password: str, cookie: str = "") -> User | None:
        def check() -> User | None:
            if not self.are_used():
                return None
            address = request.client.host[:100] if request.client else ""
            with self._engine.begin() as connection:
                return users.log_in(connection, name, password, address, cookie)

        return await to_thread.run_sync(check, limiter=self._one_at_a_time)

    def _by_cookie(self, cookie: str) -> User | None:
        """The session is read for every request, so that removing its login takes effect at once."""
        if self._token and self._signer.validate(cookie, _SESSION_SECONDS):
            return User(None, "editor", has_session=True)
        if not self.are_writable:
            return None
        with self._engine.connect() as connection:
            return users.session_user(connection, cookie)

    def _is_token(self, password: str) -> bool:
        return self.has_token and hmac.compare_digest(password.encode(), self._token.encode())


class Guard:
    def __init__(self, app: ASGIApp, backend: Backend, logins: Logins) -> None:
        self._app = app
        self._backend = backend
        self._logins = logins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        # A request can inherit the context of an earlier one on the same connection.
        VISIT.set(STRANGER)
        try:
            refusal = await self._admit(request)
        except EXPLAINED as error:
            refusal = error_response(request, error)
        await (refusal or self._app)(scope, receive, send)

    async def _admit(self, request: Request) -> Response | None:
        """Set the visit and return None, or ask for a login. Any other refusal is raised."""
        path = request.scope["path"]
        if path in ("/healthz", "/readyz"):
            return None
        if _is_from_another_site(request) and not _is_the_user_reading(request):
            raise HTTPException(403, "requests from other sites are refused")
        # The page that asks for a password needs its styles.
        if path == _LOGIN or path.startswith("/static/"):
            return None
        if not (user := await self._logins.identify(request)):
            has_logins = await to_thread.run_sync(self._logins.are_used)
            if has_logins or self._logins.has_token:
                return _ask_to_log_in(request, has_logins)
            if not _is_from_this_machine(request):
                reason = "any other address needs a login (`spinscope users add`) or SPINSCOPE_TOKEN"
                raise HTTPException(403, f"use localhost or 127.0.0.1; {reason}")
            user = User(None, "editor")
        VISIT.set(Visit(user, () if path.startswith("/api/") else await to_thread.run_sync(self._stopped)))
        if request.method not in ("GET", "HEAD") and not user.can_edit and path != _LOGOUT:
            raise HTTPException(403, "a viewer can read everything and change nothing; ask an editor")
        return None

    def _stopped(self) -> Sequence[str]:
        """An outage is left for the view to report, since it may have a reader's text to give back."""
        with suppress(SQLAlchemyError), self._backend.reading() as connection:
            return stopped(connection)
        return ()


@routes.get(_LOGIN)
def login_page() -> Response:
    return _login_form()


@routes.post(_LOGIN)
async def log_in(
    request: Request,
    name: Annotated[str, Form()] = "",
    password: Annotated[str, Form()] = "",
    next: str = "/",
) -> Response:
    try:
        cookie = await request.app.state.logins.start_session(request, name, password.strip())
    except TooManyGuessesError as error:
        return _login_form(429, name, str(error))
    if not cookie:
        return _login_form(401, name, "the name or the password is wrong")
    response = RedirectResponse(next if _OWN_PATH.match(next) else "/", 303)
    # Behind a proxy, only the browser's Origin header is sure to give the real scheme.
    is_https = request.headers.get("origin", request.url.scheme).startswith("https")
    response.set_cookie(COOKIE, cookie, max_age=_SESSION_SECONDS, httponly=True, secure=is_https)
    return response


@routes.post(_LOGOUT)
def log_out(request: Request) -> Response:
    if name := current_visit().user.name:
        with request.app.state.backend.engine.begin() as connection:
            users.log_out(connection, name)
    response = RedirectResponse(_LOGIN, 303)
    response.delete_cookie(COOKIE)
    return response


def _login_form(status: int = 200, name: str = "", problem: str = "") -> Response:
    return render("desk/login.html", status=status, name=name, problem=problem)


def _credentials(request: Request) -> tuple[str, str]:
    """A name and a password. A bearer token has no name."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return "", credentials.strip()
    if scheme.lower() == "basic":
        with suppress(ValueError):
            name, _, password = base64.b64decode(credentials).decode(errors="replace").partition(":")
            return name, password
    return "", ""


def _is_from_this_machine(request: Request) -> bool:
    """A site can point its own name at 127.0.0.1 (DNS rebinding), but then it sends that name as the host."""
    try:
        host = urlsplit(f"//{request.headers.get('host', '')}").hostname
        client = request.client and request.client.host
        return all(name == "localhost" or ip_address(name or "").is_loopback for name in (host, client))
    except ValueError:
        return False


def _is_from_another_site(request: Request) -> bool:
    """Another port of this machine is another site too."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Browsers send Sec-Fetch-Site only to loopback and over https, but Origin with every POST.
    origin, host = request.headers.get("origin"), request.headers.get("host", "")
    return origin is not None and origin.partition("://")[2].lower() != host.lower()


def _is_the_user_reading(request: Request) -> bool:
    """True of a followed link, and of a browser extension such as a feed reader, which no site can fake."""
    scheme = request.headers.get("origin", "").partition("://")[0]
    is_link = request.headers.get("sec-fetch-dest") == "document"
    return request.method == "GET" and (is_link or scheme.endswith("-extension"))


def _ask_to_log_in(request: Request, has_logins: bool) -> Response:
    if has_logins and "text/html" in request.headers.get("accept", ""):
        query = request.scope["query_string"].decode("latin-1")
        wanted = quote(request.scope["path"]) + (query and f"?{query}")
        goes_back = request.method == "GET" and wanted != "/"
        return RedirectResponse(_LOGIN + (f"?{urlencode({'next': wanted})}" if goes_back else ""), 303)
    reason = "send SPINSCOPE_TOKEN as a bearer token, or as the password with any user name"
    realm = "spinscope: the password is the token"
    if has_logins:
        reason, realm = f"give your name and password, or {reason}", "spinscope"
    return error_response(request, HTTPException(401, reason, {"WWW-Authenticate": f'Basic realm="{realm}"'}))
