"""HTTP GET under the address rule and the limits on time, size and redirects."""

import asyncio
import base64
import re
import socket
import ssl
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from urllib.parse import unquote_to_bytes

import httpx
from socksio import SOCKSError

from spinscope.core.addresses import AddressRule, PrivateAddressError, Route, RouteError, tls_context
from spinscope.core.service import retry_after
from spinscope.core.urls import InvalidUrlError, split_url
from spinscope.crawler.settings import CrawlerSettings
from spinscope.reader.results import (
    FetchError,
    ForbiddenError,
    SlowDownError,
    TemporaryError,
    WallError,
    WrongTypeError,
)
from spinscope.reader.urls import absolute_url

PRODUCT = "spinscope"
MAX_REDIRECTS = 10

_HTML_TYPES = ("text/html", "application/xhtml+xml", "")
_NOT_DOCUMENTS = ("image/", "audio/", "video/", "application/pdf")

_GZIP = b"\x1f\x8b"

# Entered around each request, redirects included, with its URL and the number of redirects that led to it.
Gate = Callable[[str, int], AbstractAsyncContextManager[None]]


class StatusError(FetchError):
    """A status that says the document is not there for us."""


class GoneError(StatusError):
    pass


class TooManyRedirectsError(FetchError):
    pass


@dataclass(frozen=True)
class Login:
    """A feed's user:password, if it has one, and the URL that it was given with."""

    url: str
    secret: str | None = field(repr=False)

    def headers_for(self, url: str) -> dict[str, str]:
        """It is never sent to another host, nor over plain http if it was given for https."""
        given, target = split_url(self.url), split_url(url)
        if not self.secret or target.netloc != given.netloc or target.scheme not in (given.scheme, "https"):
            return {}
        pair = unquote_to_bytes(self.secret if ":" in self.secret else f"{self.secret}:")
        return {"Authorization": f"Basic {base64.b64encode(pair).decode()}"}


@dataclass(frozen=True)
class Request:
    url: str
    html_only: bool = False
    headers: dict[str, str] = field(default_factory=dict)
    redirects: int = 0
    """How many redirects have led to `url` already."""
    keep_first: int | None = None
    """Read this many bytes and ignore the rest, instead of refusing a long document."""
    login: Login | None = None


@dataclass(frozen=True)
class Response:
    url: str
    permanent_url: str
    """Where permanent redirects alone led."""
    status: int
    headers: httpx.Headers
    body: bytes
    redirects: int

    @property
    def document(self) -> tuple[bytes, str, str | None]:
        """What a parser needs: the bytes, their URL and their Content-Type."""
        return self.body, self.url, self.headers.get("content-type")


class Client:
    def __init__(self, settings: CrawlerSettings) -> None:
        self._settings = settings
        self._rule = AddressRule.parse(settings.allow_hosts)
        self._tls = tls_context()
        # asyncio's own few threads would let slow name servers hold up every host.
        self._resolvers = ThreadPoolExecutor(settings.connections, "resolver")
        contact = f"; {settings.contact}" if settings.contact else ""
        self._headers = {
            "User-Agent": f"{PRODUCT}/{version(PRODUCT)} (news monitoring crawler{contact})",
            "Accept": "*/*",
            "Accept-Encoding": "gzip",
            "Connection": "close",
        }

    def close(self) -> None:
        self._resolvers.shutdown(wait=False, cancel_futures=True)

    async def get(self, request: Request, gate: Gate | None = None) -> Response:
        """A 2xx or 304 response. Anything else raises FetchError."""
        url = permanent_url = request.url
        cookies = httpx.Cookies()  # Some sites redirect until their cookie comes back.
        for redirects in range(request.redirects, MAX_REDIRECTS + 1):
            async with gate(url, redirects) if gate else nullcontext():
                status, headers, body = await self._exchange(url, request, cookies)
            if status not in (301, 302, 303, 307, 308):
                _check_status(status, headers)
                return Response(url, permanent_url, status, headers, body, redirects)
            if not (target := absolute_url(headers.get("location"), url)):
                raise FetchError("redirected to something that is not an http or https URL")
            if status in (301, 308) and url == permanent_url:
                permanent_url = target
            url = target
        raise TooManyRedirectsError(f"more than {MAX_REDIRECTS} redirects")

    async def _exchange(
        self, url: str, request: Request, cookies: httpx.Cookies
    ) -> tuple[int, httpx.Headers, bytes]:
        timeout = self._settings.fetch_timeout
        try:
            headers = self._headers | request.headers
            headers |= request.login.headers_for(url) if request.login else {}
            outgoing = httpx.Request("GET", split_url(url).geturl(), headers=headers)
            cookies.set_cookie_header(outgoing)
            async with asyncio.timeout(timeout), AsyncExitStack() as transports:
                response = await self._send(transports, outgoing)
                if response.is_redirect:
                    response.request = outgoing
                    cookies.extract_cookies(response)
                body = await self._read(response, request) if response.is_success else b""
                return response.status_code, response.headers, body
        except TimeoutError:
            raise TemporaryError(f"timed out: no complete answer within the limit of {timeout:g} s") from None
        except (InvalidUrlError, httpx.InvalidURL, UnicodeError) as error:
            raise FetchError(f"invalid URL: {error}") from None
        except PrivateAddressError as error:
            raise ForbiddenError(str(error)) from None
        except RouteError as error:
            raise TemporaryError(str(error)) from None
        except socket.gaierror:
            raise TemporaryError(f"the name {split_url(url).hostname} was not found") from None
        except (httpx.ProxyError, SOCKSError) as error:
            raise TemporaryError(f"the proxy refused the connection: {str(error)[:200]}") from None
        except (httpx.HTTPError, OSError) as error:
            raise TemporaryError(_connection_problem(error)) from None

    async def _send(self, transports: AsyncExitStack, request: httpx.Request) -> httpx.Response:
        routes = await asyncio.get_running_loop().run_in_executor(self._resolvers, self._rule.routes, request)

        async def send(route: Route, patience: float | None) -> httpx.Response:
            route.request.extensions["timeout"] = {"connect": patience}
            transport = httpx.AsyncHTTPTransport(verify=self._tls, proxy=route.proxy)
            await transports.enter_async_context(transport)
            return await transport.handle_async_request(route.request)

        for route in routes[:-1]:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await send(route, self._settings.fetch_timeout / 5)
        try:
            return await send(routes[-1], None)
        except httpx.ConnectError as error:
            if routes[-1].proxy:
                raise TemporaryError(f"through the proxy, {_connection_problem(error)}") from None
            raise

    async def _read(self, response: httpx.Response, request: Request) -> bytes:
        kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
        if request.html_only and kind not in _HTML_TYPES:
            raise WrongTypeError(f"not HTML: the server sent {kind[:100]}")
        if kind.startswith(_NOT_DOCUMENTS):
            raise WrongTypeError(f"not a feed or a page: the server sent {kind[:100]}")
        limit = request.keep_first or self._settings.max_bytes
        length = response.headers.get("content-length", "")
        if not request.keep_first and re.fullmatch(r"[0-9]{1,20}", length) and int(length) > limit:
            raise _too_large(limit)
        body = bytearray()
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > limit:
                break
        encoding = response.headers.get("content-encoding", "").lower()
        if encoding in ("br", "zstd", "compress"):
            raise FetchError(f"the server sent {encoding} compression, which was not asked for")
        packed = encoding == "deflate" or body.startswith(_GZIP)
        data = _inflate(body, limit) if packed and len(body) <= limit else bytes(body)
        return data[:limit] if request.keep_first else unpack(data, limit)


def _check_status(status: int, headers: httpx.Headers) -> None:
    if 200 <= status < 300 or status == 304:
        return
    reason = f"HTTP {status} {httpx.codes.get_reason_phrase(status)}".strip()
    pause = retry_after(headers.get("retry-after", ""))
    if status == 429 or (status >= 500 and pause is not None):
        raise SlowDownError(reason, 10.0 if pause is None else pause)
    if status in (401, 402, 403, 451) or headers.get("cf-mitigated") == "challenge":
        raise WallError(f"{reason}: the site refuses this crawler or wants a login")
    if status >= 500 or status in (407, 408, 425):
        raise TemporaryError(reason)
    raise GoneError(reason) if status in (404, 410) else StatusError(reason)


def _connection_problem(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return f"the site's certificate is not valid: {cause.verify_message}"
        if isinstance(cause, ConnectionRefusedError):
            return "the connection was refused"
        cause = cause.__cause__ or cause.__context__
    return f"the connection failed: {str(error)[:200] or type(error).__name__}"


def unpack(data: bytes, limit: int) -> bytes:
    """A document that may be a gzip file, such as a sitemap, within the limit."""
    if len(data) <= limit and data.startswith(_GZIP):
        data = _inflate(data, limit)
    if len(data) > limit:
        raise _too_large(limit)
    return data


def _inflate(data: bytes | bytearray, limit: int) -> bytes:
    """Stops at one byte more than the limit."""
    plain = bytearray()
    for _member in range(100):
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
        try:
            plain += inflater.decompress(data, limit + 1 - len(plain))
        except zlib.error:
            raise TemporaryError("the compressed data is damaged") from None
        if len(plain) <= limit and not inflater.eof:
            raise TemporaryError("the compressed data ends early")
        if len(plain) > limit or not (data := inflater.unused_data).startswith(_GZIP):
            return bytes(plain)
    raise FetchError("the compressed data has more than 100 parts")


def _too_large(limit: int) -> FetchError:
    return FetchError(f"too large: over the limit of {limit:,} bytes")
