"""The crawler's loop: claim what is due, run it, say that it is alive, and retire old links."""

import asyncio
import logging
import threading
import time
import traceback
import uuid
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from psycopg2.errors import ProgramLimitExceeded
from sqlalchemy import Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from spinscope.core import metrics
from spinscope.core.errors import UserError
from spinscope.core.secrets import hide_paths
from spinscope.core.service import HEALTH, Stopped, describe
from spinscope.core.urls import InvalidUrlError
from spinscope.crawler.backends import AsyncDatabase, AsyncPublisher
from spinscope.crawler.client import Client
from spinscope.crawler.fetching import LinkFetcher
from spinscope.crawler.politeness import Hosts, HostVisit
from spinscope.crawler.settings import CrawlerSettings
from spinscope.crawler.sources import FeedPoller
from spinscope.queue.interface import Publisher
from spinscope.reader.results import TemporaryError
from spinscope.reader.workers import ParserWorkers
from spinscope.store.crawl import claims, links
from spinscope.store.crawl.feeds import Feed

log = logging.getLogger(__name__)

TIDY_SECONDS = 10.0
EXPIRE_SECONDS = 3600.0
HEARTBEAT_SECONDS = 2.0
# A pass claims for many hosts as cheaply as for one, so passes are spaced while many jobs run.
BUSY_PASS, IDLE_PASS = 0.05, 0.2
# Jobs get this long to finish after SIGTERM. Then they go back to the other crawlers.
GRACE_SECONDS = 8.0


@dataclass
class CrawlTotals:
    feeds: int = 0
    feeds_failed: int = 0
    articles: int = 0
    failed: int = 0
    """Links that went to `failures`, walled ones too."""

    def __str__(self) -> str:
        polls = f"feeds polled: {self.feeds:,} ({self.feeds_failed:,} failed)"
        return f"{polls}, articles queued: {self.articles:,}, links failed: {self.failed:,}"


def crawl(
    engine: Engine,
    publisher: Publisher,
    settings: CrawlerSettings,
    *,
    once: bool = False,
    stop: threading.Event | None = None,
    on_progress: Callable[[CrawlTotals], None] | None = None,
    list_id: str | None = None,
) -> CrawlTotals:
    """Crawl until `stop` is set or, with `once`, until every feed has been polled and its links fetched.

    With `list_id` it fetches only that list's links, and returns when they are done.
    It blocks, and may run in any thread.
    """
    crawler = _Crawler(engine, publisher, settings, stop or threading.Event(), on_progress, list_id)
    asyncio.run(crawler.run(once))
    return crawler.totals


class _Crawler:
    def __init__(
        self,
        engine: Engine,
        publisher: Publisher,
        settings: CrawlerSettings,
        stop: threading.Event,
        on_progress: Callable[[CrawlTotals], None] | None,
        list_id: str | None,
    ) -> None:
        self.totals = CrawlTotals()
        self._id = uuid.uuid4().hex
        self._settings = settings
        self._stop = stop
        self._on_progress = on_progress
        self._list_id = list_id
        # This is set however the crawler ends, so that no thread goes on waiting for an outage to end.
        self._closing = threading.Event()
        # The heartbeat has a thread of its own, where it never waits behind a large feed.
        self._control = AsyncDatabase(engine, self._closing, threads=1)
        self._database = AsyncDatabase(engine, self._closing, threads=3)
        self._publisher = AsyncPublisher(publisher, self._closing)
        self._client = Client(settings)
        self._workers = ParserWorkers(settings.extractors)
        self._changed = asyncio.Event()
        self._hosts = Hosts(self._client, self._database, self._id, settings.host_delay, self._changed)
        self._checked_canonicals: deque[str] = deque(maxlen=1000)
        self._running: dict[asyncio.Task[None], str] = {}
        self._round_began: datetime | None = None
        self._polled_by: datetime | None = None
        self._next_expiry = 0.0

    async def run(self, once: bool) -> None:
        watcher = asyncio.create_task(self._watch_stop())
        housekeeping = asyncio.create_task(self._keep_tidy())
        try:
            self._round_began = await self._control.run(claims.join, self._id, once=once)
            await self._loop(housekeeping)
            housekeeping.cancel()
            if not self._stop.is_set():
                await self._tidy()
        except Stopped:
            pass
        finally:
            watcher.cancel()
            housekeeping.cancel()
            await self._close()

    async def _watch_stop(self) -> None:
        while not self._stop.is_set():
            await asyncio.sleep(0.1)
        self._closing.set()

    async def _loop(self, housekeeping: asyncio.Task[None]) -> None:
        next_heartbeat, finishing = 0.0, False
        while not self._stop.is_set() and not (finishing and not self._running):
            self._changed.clear()
            if time.monotonic() >= next_heartbeat:
                running, delay = list(self._running.values()), self._settings.host_delay
                await self._control.run(claims.heartbeat, self._id, self._round_began, running, delay)
                finishing = finishing or await self._round_is_over()
                next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
                HEALTH.beat("the crawler")
            if not finishing and (room := self._settings.connections - len(self._running)):
                for job in await self._control.run(claims.claim, self._id, room, self._list_id):
                    task = asyncio.create_task(self._run_job(job))
                    task.add_done_callback(lambda _: self._changed.set())
                    self._running[task] = str(job.id)
                finishing = not self._running and await self._round_is_over()
            await asyncio.sleep(min(BUSY_PASS, len(self._running) / 1000))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), IDLE_PASS)
            for task in [task for task in self._running if task.done()]:
                del self._running[task]
                task.result()
            if housekeeping.done():
                housekeeping.result()
        if self._running:
            await asyncio.wait(self._running, timeout=GRACE_SECONDS)

    async def _round_is_over(self) -> bool:
        if self._list_id:
            return not await self._control.run(claims.list_left, self._list_id)
        if self._round_began and not self._polled_by:
            self._polled_by = await self._control.run(claims.all_polled_by, self._round_began)
        # In a long round feeds fall due again. Waiting for their links too would never end.
        return bool(self._polled_by and not await self._control.run(claims.links_left, self._polled_by))

    async def _run_job(self, job: claims.Job) -> None:
        visit = HostVisit(self._hosts, str(job.id), job.host)
        shared = (visit, self._workers, self._database)
        work = (
            FeedPoller(job, *shared)
            if isinstance(job, Feed)
            else LinkFetcher(job, *shared, self._publisher, self._checked_canonicals)
        )
        try:
            if isinstance(work, FeedPoller):
                worked = await work.poll()
                self.totals.feeds += 1
                self.totals.feeds_failed += not worked
            else:
                outcome = await work.process()
                metrics.PAGE_FETCHES.labels(outcome).inc()
                self.totals.articles += outcome == "published"
                self.totals.failed += outcome in ("failed", "walled")
        except Exception as fault:
            if _stops_every_job(fault):
                raise
            # One odd document must not stop the crawler, at this start or at every later one.
            log.error("Unexpected error in %s\n%s", job, hide_paths(traceback.format_exc()))
            await visit.release()
            await work.record_failure(TemporaryError(f"unexpected error: {describe(fault)}"))
        if self._on_progress:
            self._on_progress(self.totals)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            await self._tidy()

    async def _tidy(self) -> None:
        """Retire old links for some seconds at most, and add up the counts of links."""
        deadline = time.monotonic() + TIDY_SECONDS / 2
        before = datetime.now(UTC) - timedelta(days=self._settings.link_days)
        while self._next_expiry <= time.monotonic() < deadline:
            if await self._database.run(links.expire, before):
                await asyncio.sleep(0.1)
            else:
                self._next_expiry = time.monotonic() + EXPIRE_SECONDS
        await self._database.run(links.add_up)

    async def _close(self) -> None:
        self._closing.set()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        await self._workers.close()
        self._client.close()
        self._publisher.close()
        self._database.close()
        try:
            # If Postgres is down, the claims lapse by themselves.
            with suppress(Stopped):
                await self._control.run(claims.leave, self._id, self._settings.host_delay)
        finally:
            self._control.close()
            HEALTH.retire("the crawler")


def _stops_every_job(fault: Exception) -> bool:
    """Whether the fault is the crawler's own, such as a refused login at Kafka, and not this document's."""
    if isinstance(fault, DBAPIError):
        is_bad_data = isinstance(fault, DataError | IntegrityError)
        return not (is_bad_data or isinstance(fault.orig, ProgramLimitExceeded))
    return isinstance(fault, Stopped | UserError) and not isinstance(fault, InvalidUrlError)
