"""From a source's URL to its entries, which a poll records and `feeds check` only shows."""

import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import Connection

from spinscope.core import metrics
from spinscope.core.article import Entry
from spinscope.core.secrets import hide_paths, hide_tokens, mask_tokens, tokens_in
from spinscope.core.text import clean_text
from spinscope.core.urls import digest, url_words
from spinscope.crawler import schedule
from spinscope.crawler.backends import AsyncDatabase
from spinscope.crawler.client import Client, GoneError, Login, Request, Response, unpack
from spinscope.crawler.politeness import HostVisit, LoneVisit
from spinscope.crawler.settings import CrawlerSettings
from spinscope.reader.dates import publication_date, stated_date
from spinscope.reader.entries import MAX_LISTED_CHARS, Listing, chars_in, distinct, newest_first
from spinscope.reader.extract import extract_article
from spinscope.reader.feeds import read_listing
from spinscope.reader.results import FetchError, SlowDownError, TemporaryError, UnreadableError
from spinscope.reader.urls import is_front_page, names_story
from spinscope.reader.workers import ParserWorkers
from spinscope.store.crawl import feeds
from spinscope.store.crawl.entries import record_entries
from spinscope.store.crawl.feeds import Bookmark, Feed, Source

log = logging.getLogger(__name__)

MAX_SITEMAP_DEPTH = 3
MAX_SITEMAPS = 50
MAX_ENTRIES_PER_POLL = 50_000
MAX_CANDIDATES = 10
# Whoever adds a site wants its news, but the sitemap that stands in for its feed may list its whole archive.
MAX_DISCOVERED_ENTRIES = 1000
# While an index takes several polls, each reads up to this many of its newest sitemaps again for the news.
SITEMAPS_READ_AGAIN = 10
# After this many errors at the address that a source led to, the source itself is asked again.
START_OVER_AFTER, START_OVER_AFTER_TEMPORARY = 2, 6

_FEED_WORDS = {"feed", "feeds", "rss", "rss2", "atom", "rdf", "sitemap", "xml", "json"}
_NEVER = datetime.min.replace(tzinfo=UTC)
_CLOCK_SKEW = timedelta(minutes=1)


@dataclass(frozen=True)
class _Sitemap:
    url: str
    updated_at: datetime | None
    place: tuple[int, ...]
    """Its number in each index that leads to it."""

    @property
    def key(self) -> str:
        return digest(self.url)[:12]


@dataclass(frozen=True)
class SourceReading:
    bookmark: Bookmark
    entries: tuple[Entry, ...] = ()
    title: str | None = None
    problem: str | None = None
    """What was left unread, although the poll as a whole worked."""


class SourceReader:
    def __init__(
        self, visit: HostVisit | LoneVisit, workers: ParserWorkers, login: Login | None = None
    ) -> None:
        self._visit = visit
        self._workers = workers
        self._login = login
        self.article: Entry | None = None
        """The source itself, if it turned out to be an article. It is set even if no feed is found."""

    async def read(self, bookmark: Bookmark, *, discover: bool) -> SourceReading:
        reading = await self._read(bookmark, discover=discover)
        if not reading.bookmark.discovered or len(reading.entries) <= MAX_DISCOVERED_ENTRIES:
            return reading
        newest = newest_first(reading.entries)
        problem = f"only the newest {MAX_DISCOVERED_ENTRIES:,} entries are taken; add its own URL for all"
        return replace(reading, entries=tuple(newest[:MAX_DISCOVERED_ENTRIES]), problem=problem)

    async def _read(self, bookmark: Bookmark, *, discover: bool) -> SourceReading:
        validators = {"If-None-Match": bookmark.etag, "If-Modified-Since": _if_past(bookmark.last_modified)}
        headers = {name: value for name, value in validators.items() if value}
        response = await self._visit.get(Request(bookmark.url, headers=headers, login=self._login))
        if response.status == 304:
            return SourceReading(_with_validators(replace(bookmark, url=response.permanent_url), response))
        listing = await self._listing(response)
        if listing.kind == "page":
            if not discover:
                raise UnreadableError("a web page came instead of the feed")
            await self._note_article(bookmark.url, response)
            return await self._discover(response.url, listing)
        if listing.kind == "index":
            # No validators are kept: an index may stay the same while its sitemaps change.
            resumed = replace(bookmark, url=response.permanent_url, etag=None, last_modified=None)
            return await self.read_index(listing, resumed)
        moved = Bookmark(response.permanent_url, discovered=bookmark.discovered)
        # A 304 would hide the rest of a document that was cut off.
        moved = moved if listing.cut_off else _with_validators(moved, response)
        return SourceReading(moved, listing.entries, listing.title, listing.problem)

    async def read_index(self, index: Listing, bookmark: Bookmark) -> SourceReading:
        """Read the sitemaps that have changed, newest first. The next poll goes on where this one stops."""
        if not (earlier := set(bookmark.sitemaps_read)):
            # The date is taken at the first poll, so that what changes before the last is read afterwards.
            dates = filter(None, (publication_date(entry.updated_at) for entry in index.entries))
            bookmark = replace(bookmark, next_read_to=max(dates, default=None))
        since, recent = _day_before(bookmark.read_to), _day_before(bookmark.next_read_to)
        waiting = deque(_changed(index, since))
        asked = {bookmark.url}
        passed: list[_Sitemap] = []
        read: dict[_Sitemap, tuple[Entry, ...]] = {}
        errors: dict[_Sitemap, FetchError] = {}
        count = chars = 0
        while waiting and len(asked) <= MAX_SITEMAPS and count < MAX_ENTRIES_PER_POLL:
            passed.append(sitemap := waiting.popleft())
            is_repeat = sitemap.key in earlier
            is_early = len(asked) <= SITEMAPS_READ_AGAIN and chars < MAX_LISTED_CHARS / 10
            may_have_news = is_early and (sitemap.updated_at or recent) >= recent
            if sitemap.url in asked or (is_repeat and not may_have_news):
                continue
            asked.add(sitemap.url)
            try:
                listing = await self._read_sitemap(sitemap)
            except FetchError as error:
                errors[sitemap] = error
                if isinstance(error, SlowDownError):
                    waiting.appendleft(sitemap)
                    break
                continue
            if (chars := chars + chars_in(listing.entries)) > MAX_LISTED_CHARS:
                errors[sitemap] = FetchError(f"a poll stops at {MAX_LISTED_CHARS:,} characters of entries")
                waiting.appendleft(sitemap)
                break
            if listing.kind == "index":
                waiting.extendleft(reversed(_changed(listing, since, sitemap.place)))
            else:
                read[sitemap] = listing.entries
                count += 0 if is_repeat else len(listing.entries)
            if listing.cut_off:
                errors[sitemap] = TemporaryError(str(listing.problem))
        # The index's own order is kept, since its ends tell the newest entries where there are no dates.
        entries = [entry for sitemap in sorted(read, key=lambda each: each.place) for entry in read[sitemap]]
        if errors and not entries and not earlier:
            raise next(iter(errors.values()))
        left = [sitemap for sitemap in waiting if sitemap.key not in earlier]
        limit = f"{MAX_SITEMAPS} sitemaps or {MAX_ENTRIES_PER_POLL:,} entries"
        problem = f"{len(left):,} sitemaps were not read: a poll stops at {limit}" if left else None
        problem = next((f"{sitemap.url}: {error}" for sitemap, error in errors.items()), problem)
        bookmark = _advanced(bookmark, passed, left, errors)
        return SourceReading(bookmark, await self._workers.run(distinct, entries), problem=problem)

    async def _read_sitemap(self, sitemap: _Sitemap) -> Listing:
        listing = await self._listing(await self._visit.get(Request(sitemap.url, login=self._login)))
        if listing.kind == "page":
            raise UnreadableError("a web page came instead of the sitemap")
        if listing.kind == "index" and len(sitemap.place) + 1 >= MAX_SITEMAP_DEPTH:
            raise FetchError(f"sitemaps are nested deeper than the limit of {MAX_SITEMAP_DEPTH}")
        return listing

    async def _listing(self, response: Response) -> Listing:
        body, url, content_type = response.document
        # A link such as #item-1 inherits the query of the URL that it is resolved against.
        return await self._workers.run(read_listing, body, hide_tokens(url), content_type)

    async def _note_article(self, url: str, response: Response) -> None:
        """An article's URL is shown to every reader, so one with a token is never taken for it."""
        if hide_tokens(url) == url and not is_front_page(response.url):
            with suppress(UnreadableError):
                page = await self._workers.run(extract_article, *response.document)
                # A parked domain or an error page has text at any address, and may have a date too.
                is_dated_story = page.published_at and not page.wall and not _FEED_WORDS & set(url_words(url))
                if is_dated_story or names_story(response.url, page.title):
                    self.article = Entry(url)

    async def _discover(self, url: str, page: Listing) -> SourceReading:
        candidates = [entry.url for entry in page.entries]
        sitemaps = (await self._visit.rules_for(url)).sitemaps(url)
        candidates += sorted(sitemaps, key=lambda sitemap: "news" not in sitemap.split("/", 3)[-1].lower())
        tried = ""
        for candidate in candidates[:MAX_CANDIDATES]:
            try:
                return await self._read(Bookmark(candidate, discovered=True), discover=False)
            except TemporaryError:
                raise  # The best candidate may work later; a worse one would be kept for good.
            except FetchError as error:
                tried = tried or f" ({candidate}: {error})"
        raise UnreadableError(f"no feed found: neither the page nor robots.txt names one that works{tried}")


def _changed(index: Listing, since: datetime, place: tuple[int, ...] = ()) -> list[_Sitemap]:
    numbers = {entry.url: number for number, entry in enumerate(index.entries)}
    changed = newest_first(entry for entry in index.entries if (entry.updated_at or since) >= since)
    return [_Sitemap(entry.url, entry.updated_at, (*place, numbers[entry.url])) for entry in changed]


def _day_before(moment: datetime | None) -> datetime:
    """Indexes often give a date without its time or zone."""
    return moment - timedelta(days=1) if moment else _NEVER


def _advanced(
    bookmark: Bookmark, passed: list[_Sitemap], left: list[_Sitemap], errors: dict[_Sitemap, FetchError]
) -> Bookmark:
    """An index's bookmark after a poll. If a sitemap was missed, the index will be gone through again."""
    if bookmark.discovered:
        # Only its newest part is wanted, so nothing is left, and only a temporary error misses anything.
        left, is_missed = [], any(isinstance(error, TemporaryError) for error in errors.values())
    else:
        is_missed = any(not (each in left or isinstance(error, GoneError)) for each, error in errors.items())
    next_read_to = bookmark.read_to if is_missed else bookmark.next_read_to
    if not left:
        return replace(bookmark, read_to=next_read_to, sitemaps_read=[], next_read_to=None)
    # A nested index is not finished while any of its sitemaps is left.
    places = {sitemap.place[:depth] for sitemap in left for depth in range(1, MAX_SITEMAP_DEPTH)}
    unfinished = {sitemap.key for sitemap in passed if sitemap.place in places}
    finished = {*bookmark.sitemaps_read, *(sitemap.key for sitemap in passed)} - unfinished
    return replace(bookmark, sitemaps_read=sorted(finished), next_read_to=next_read_to)


def _with_validators(bookmark: Bookmark, response: Response) -> Bookmark:
    """The validators that a 304 gives replace the stored ones too (RFC 9111, 4.3.4)."""
    modified = _if_past(_header(response, "last-modified") or bookmark.last_modified)
    return replace(bookmark, etag=_header(response, "etag") or bookmark.etag, last_modified=modified)


def _if_past(modified: str | None) -> str | None:
    """Asked with a date in the future, a server would answer 304 until then."""
    moment = stated_date(modified) if modified else None
    return None if moment and moment > datetime.now(UTC) + _CLOCK_SKEW else modified


def _header(response: Response, name: str) -> str | None:
    """A validator, if it can be sent back as it came."""
    value: str = response.headers.get(name, "")
    return value if value and value.isascii() and value.isprintable() and len(value) < 1000 else None


@dataclass(frozen=True)
class FeedPoller:
    feed: Feed
    visit: HostVisit
    workers: ParserWorkers
    database: AsyncDatabase

    async def poll(self) -> bool:
        """Returns whether the poll worked."""
        reader = SourceReader(self.visit, self.workers, Login(self.feed.url, self.feed.login))
        try:
            reading = await self._read(reader)
        except FetchError as error:
            if reader.article:
                await self.database.run(record_entries, self.feed.id, [reader.article])
            await self.record_failure(error)
            return False
        if reader.article:
            reading = replace(reading, entries=(*reading.entries, reader.article))
        new = await self.database.run(record_reading, self.feed, reading)
        metrics.FEED_POLLS.labels("new_links" if new else "unchanged").inc()
        if reading.problem:
            log.warning("Read only a part of %s: %s", self.feed, hide_paths(reading.problem))
        return True

    async def record_failure(self, error: FetchError) -> None:
        feed, reason = self.feed, clean_text(str(error))
        delay = max(schedule.error_delay(feed.errors + 1), feed.poll_interval or timedelta(0))
        pause = timedelta(seconds=error.seconds if isinstance(error, SlowDownError) else 0)
        await self.database.run(feeds.record_error, feed, reason, max(schedule.jittered(delay), pause))
        metrics.FEED_POLLS.labels("error").inc()
        log.warning("Could not poll %s: %s", feed, hide_paths(reason))

    async def _read(self, reader: SourceReader) -> SourceReading:
        feed = self.feed
        try:
            # A feed that once worked and now shows a page is broken. A feed that this page names is not it.
            return await reader.read(feed.bookmark, discover=not feed.ever_worked)
        except FetchError as error:
            enough = START_OVER_AFTER_TEMPORARY if isinstance(error, TemporaryError) else START_OVER_AFTER
            if feed.bookmark.url == feed.url or feed.errors < enough or isinstance(error, SlowDownError):
                raise
            is_site = feed.bookmark.discovered or is_front_page(feed.url)
            return await reader.read(Bookmark(feed.url), discover=is_site)
        finally:
            await self.visit.release()


def record_reading(connection: Connection, feed: Feed, reading: SourceReading) -> int:
    """Links and validators are written together, or a 304 could hide links that were never recorded."""
    tokens = tokens_in(feed.url, reading.bookmark.url)
    entries = [_masked(entry, tokens) for entry in reading.entries] if tokens else reading.entries
    new = record_entries(connection, feed.id, entries)
    dates = [date for entry in reading.entries if (date := entry.published_at or entry.updated_at)]
    now = datetime.now(UTC)
    interval = schedule.next_interval(feed.poll_interval, new, dates, now)
    # At the first poll every link is new, and one without a date must not make an old feed look fresh.
    is_undated = not dates or (feed.ever_worked and len(dates) < len(reading.entries))
    latest = now if new and is_undated else max(dates, default=None)
    feeds.record_poll(
        connection,
        feed,
        reading.bookmark,
        title=reading.title,
        problem=reading.problem,
        latest_entry_at=latest and min(latest, now),
        interval=interval,
        delay=schedule.jittered(interval),
    )
    return new


def _masked(entry: Entry, tokens: dict[str, str]) -> Entry:
    content = entry.content and mask_tokens(entry.content, tokens)
    return replace(entry, url=mask_tokens(entry.url, tokens), content=content)


async def check(source: Source | Path, settings: CrawlerSettings) -> SourceReading:
    """Raises FetchError with the words that `feeds list` would show."""
    client, workers = Client(settings), ParserWorkers(1)
    visit = LoneVisit(client, settings.host_delay)
    try:
        if isinstance(source, Source):
            reader = SourceReader(visit, workers, Login(source.url, source.login))
            return await reader.read(Bookmark(source.url), discover=True)
        with source.open("rb") as file:
            data = unpack(file.read(settings.max_bytes + 1), settings.max_bytes)
        listing = await workers.run(read_listing, data, None)
        if listing.kind == "page":
            raise UnreadableError("this is a web page, not a feed; give the site's URL to find its feed")
        if listing.kind == "index":
            return await SourceReader(visit, workers).read_index(listing, Bookmark(str(source)))
        return SourceReading(Bookmark(str(source)), listing.entries, listing.title, listing.problem)
    finally:
        client.close()
        await workers.close()
