"""Polite requests: one at a time to each host, across all crawlers, where robots.txt (RFC 9309) allows."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Self

import httpx
from protego import Protego

from spinscope.core.text import clean_text
from spinscope.core.urls import host_of, split_url
from spinscope.crawler.backends import AsyncDatabase
from spinscope.crawler.client import (
    PRODUCT,
    Client,
    Gate,
    Request,
    Response,
    StatusError,
    TooManyRedirectsError,
)
from spinscope.reader.results import ForbiddenError, SlowDownError, TemporaryError, WallError, WrongTypeError
from spinscope.reader.urls import absolute_url
from spinscope.store.crawl import hosts

# Seconds that a job waits for a host that another job holds.
LONG_WAIT = 90.0

# RFC 9309, 2.4 and 2.5.
ROBOTS_LIFETIME = 86_400.0
MAX_ROBOTS_BYTES = 512 * 1024
# How long an expired copy serves while the file is unreachable (2.3.1.4).
STALE_ROBOTS_LIFETIME = 3600.0
# Crawl-delay is no part of the RFC. It is obeyed up to this many seconds.
MAX_CRAWL_DELAY = 60.0
# Parsed rules take some thirty times the file's size. Beyond this, they are read from the database again.
CACHED_BYTES = 1_000_000

_AGENT = re.compile(r"(?i)(user-?agent[ \t]*:[ \t]*)([a-z_-]+)[^\r\n]*")


class HostBusyError(TemporaryError):
    def __init__(self, url: str, redirects: int) -> None:
        super().__init__(f"{host_of(url)} was busy with other requests, or had asked for a pause")
        self.url = url
        self.redirects = redirects


@dataclass(frozen=True)
class RobotsRules:
    parsed: Protego
    expires: float
    size: int

    @classmethod
    def parse(cls, text: str, lifetime: float = ROBOTS_LIFETIME) -> Self:
        return cls(
            Protego.parse(_AGENT.sub(_exact_agent, text)), time.monotonic() + lifetime, len(text) + 200
        )

    def check(self, url: str) -> None:
        # The path is judged as it is sent and served: /a/../private is /private.
        target = httpx.URL(split_url(url)._replace(netloc="host").geturl())
        if not self.parsed.can_fetch(str(target), PRODUCT):
            raise ForbiddenError("the site's robots.txt forbids fetching it")

    def sitemaps(self, base: str) -> list[str]:
        return [found for sitemap in self.parsed.sitemaps if (found := absolute_url(sitemap, base))]

    @property
    def crawl_delay(self) -> float:
        delay = self.parsed.crawl_delay(PRODUCT) or 0.0
        return min(delay, MAX_CRAWL_DELAY) if delay > 0 else 0.0


def _exact_agent(line: re.Match[str]) -> str:
    """Protego would take a group for "spin" as ours, and not one for "spinscope/1.0" (2.2.1)."""
    return line[1] + (PRODUCT if line[2].lower() == PRODUCT else "other")


def _origin(url: str) -> str:
    parts = split_url(url)
    return f"{parts.scheme}://{parts.netloc}"


async def _fetch_robots(client: Client, origin: str, gate: Gate | None) -> str:
    """Raises TemporaryError while the file is unreachable, which forbids everything (2.3.1.4)."""
    try:
        response = await client.get(Request(f"{origin}/robots.txt", keep_first=MAX_ROBOTS_BYTES), gate)
    except (StatusError, WallError, WrongTypeError, TooManyRedirectsError):
        return ""  # Unavailable, which allows everything (2.3.1.3).
    except SlowDownError:
        raise
    except TemporaryError as error:
        raise TemporaryError(f"{error} (asking for robots.txt, which must be read first)") from None
    text = clean_text(response.body.decode("utf-8-sig", "replace"))
    # Half a rule would say something else than the whole.
    return text.rpartition("\n")[0] if len(response.body) == MAX_ROBOTS_BYTES else text


@dataclass
class Hosts:
    """What one crawler's jobs share when they visit hosts."""

    client: Client
    database: AsyncDatabase
    crawler: str
    delay: float
    freed: asyncio.Event
    """Set whenever a job ends its turn at a host."""
    _rules: dict[str, RobotsRules] = field(default_factory=dict)
    _cached_bytes: int = 0

    async def rules_for(self, url: str, gate: Gate) -> RobotsRules:
        origin = _origin(url)
        rules = self._rules.get(origin)
        if rules is None or rules.expires < time.monotonic():
            rules = await asyncio.to_thread(RobotsRules.parse, *await self._load_robots(origin, gate))
            if self._cached_bytes + rules.size > CACHED_BYTES:
                self._rules, self._cached_bytes = {}, 0
            self._rules[origin] = rules
            self._cached_bytes += rules.size
        return rules

    async def _load_robots(self, origin: str, gate: Gate) -> tuple[str, float]:
        """The file, and the seconds for which it holds."""
        stored = await self.database.run(hosts.read_robots, origin)
        if stored and stored[1] > 0:
            return stored
        try:
            text, seconds = await _fetch_robots(self.client, origin, gate), ROBOTS_LIFETIME
        except TemporaryError as error:
            if not stored or isinstance(error, SlowDownError):
                raise
            text, seconds = stored[0], STALE_ROBOTS_LIFETIME
        await self.database.run(hosts.save_robots, origin, text, seconds)
        return text, seconds


@dataclass
class _HostTurn:
    host: str
    delay: float
    ready_at: float = 0.0
    answered_at: float = float("-inf")
    paused: bool = False

    def seconds_to_wait(self) -> float:
        return max(0.0, max(self.ready_at, self.answered_at + self.delay) - time.monotonic())


class HostVisit:
    """One job's requests. A job holds one host at a time, so jobs never wait for each other in a ring."""

    def __init__(self, shared: Hosts, job: str, claimed_host: str) -> None:
        self._shared = shared
        self._job = job
        self._turn: _HostTurn | None = _HostTurn(claimed_host, shared.delay)
        self.trail: list[str] = []
        """The URLs that were asked for, redirects included."""

    async def get(self, request: Request, patience: float = LONG_WAIT) -> Response:
        """Raises HostBusyError if a host has not come free after `patience` seconds."""
        try:
            return await self._shared.client.get(request, partial(self._if_allowed, patience))
        except SlowDownError as error:
            assert self._turn
            self._turn.ready_at, self._turn.paused = time.monotonic() + error.seconds, True
            raise

    async def rules_for(self, url: str) -> RobotsRules:
        return await self._shared.rules_for(url, self._in_turn)

    async def release(self) -> None:
        """Let other jobs have the host, once its delay is over."""
        if turn := self._turn:
            shared, wait = self._shared, turn.seconds_to_wait()
            await shared.database.run(
                hosts.end_turn, turn.host, shared.crawler, self._job, wait, paused=turn.paused
            )
            self._turn = None
            shared.freed.set()

    @asynccontextmanager
    async def _if_allowed(self, patience: float, url: str, redirects: int) -> AsyncIterator[None]:
        self.trail.append(url)
        await self._take_turn(url, redirects, patience)
        rules = await self.rules_for(url)
        rules.check(url)
        # The turn is taken again, since robots.txt may have redirected to another host.
        turn = await self._take_turn(url, redirects, patience)
        turn.delay = max(turn.delay, rules.crawl_delay)
        async with self._in_turn(url, redirects):
            yield

    @asynccontextmanager
    async def _in_turn(self, url: str, redirects: int) -> AsyncIterator[None]:
        turn = await self._take_turn(url, redirects, LONG_WAIT)
        await asyncio.sleep(turn.seconds_to_wait())
        try:
            yield
        finally:
            turn.answered_at = time.monotonic()

    async def _take_turn(self, url: str, redirects: int, patience: float) -> _HostTurn:
        host, shared = host_of(url), self._shared
        if self._turn and self._turn.host == host:
            return self._turn
        await self.release()
        deadline = time.monotonic() + patience
        asker = (host, shared.crawler, self._job)
        while (wait := await shared.database.run(hosts.take_turn, *asker, queue=patience > 0)) is None:
            if time.monotonic() >= deadline:
                raise HostBusyError(url, redirects)
            await asyncio.sleep(0.2)
        self._turn = _HostTurn(host, shared.delay, time.monotonic() + wait)
        return self._turn


class LoneVisit:
    """Polite requests without a database, for `feeds check`. Each waits the delay, whatever its host."""

    def __init__(self, client: Client, delay: float) -> None:
        self._client = client
        self._delay = delay
        self._rules: dict[str, RobotsRules] = {}

    async def get(self, request: Request) -> Response:
        return await self._client.get(request, self._if_allowed)

    async def rules_for(self, url: str) -> RobotsRules:
        if (origin := _origin(url)) not in self._rules:
            self._rules[origin] = RobotsRules.parse(await _fetch_robots(self._client, origin, None))
        return self._rules[origin]

    @asynccontextmanager
    async def _if_allowed(self, url: str, _redirects: int) -> AsyncIterator[None]:
        rules = await self.rules_for(url)
        rules.check(url)
        await asyncio.sleep(max(self._delay, rules.crawl_delay))
        yield
