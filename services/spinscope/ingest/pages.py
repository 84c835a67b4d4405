"""Saved pages and web archives, extracted as the crawler does, several at a time."""

import asyncio
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from types import SimpleNamespace
from typing import Any

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import BufferedReader, ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed

from spinscope.core.errors import UserError
from spinscope.core.identity import exact_url, outlet_of
from spinscope.core.inputs.files import DamagedError, InputFile, Problem
from spinscope.ingest.records import ColumnLayout, Item, PassedOver, ReadOptions, Record, make_article
from spinscope.reader.dates import publication_date, stated_date
from spinscope.reader.pagination import join_pages
from spinscope.reader.results import Extracted, NoStoryError, UnreadableError
from spinscope.reader.urls import absolute_url, is_front_page
from spinscope.reader.workers import ParserWorkers

# Stories kept in memory until the archive brings their next page.
MAX_UNFINISHED = 2000
_AHEAD_PER_WORKER = 4
_BLOCK = 65_536
_HTML = re.compile(r"\s*(text/html|application/xhtml\+xml|$)", re.IGNORECASE)

_Extraction = asyncio.Task[Extracted | UserError]


@dataclass(frozen=True)
class Capture:
    """Where and when a crawler got a page."""

    url: str
    at: datetime


@dataclass(frozen=True)
class SavedPage:
    place: str
    data: bytes = field(repr=False)
    content_type: str | None
    capture: Capture | None = None


@dataclass(frozen=True)
class _Story:
    place: str
    page: Extracted
    capture: Capture


class PageReader:
    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self._unfinished: dict[str, _Story] = {}

    def read(self, items: Iterable[Item | SavedPage]) -> Iterator[Item]:
        """The same items in the same order, with each saved page replaced by what it holds."""
        for item, page in self._extracted(items):
            if not isinstance(item, SavedPage):
                yield item
                continue
            assert page
            if item.capture:
                yield from self._archived(item.place, page, item.capture)
            else:
                yield self._saved(item.place, page)
        yield from map(self._finished, self._unfinished.values())

    def _extracted(
        self, items: Iterable[Item | SavedPage]
    ) -> Iterator[tuple[Item | SavedPage, Extracted | UserError | None]]:
        """Pages are parsed in workers, under the same limit on CPU time as the crawler's."""
        workers, ahead = (
            ParserWorkers(self._options.workers),
            deque[tuple[Item | SavedPage, _Extraction | None]](),
        )
        most_ahead = _AHEAD_PER_WORKER * self._options.workers

        async def extract(page: SavedPage) -> Extracted | UserError:
            url = page.capture.url if page.capture else None
            try:
                return await workers.extract(page.data, url, page.content_type)
            except UserError as error:
                return error

        def oldest() -> tuple[Item | SavedPage, Extracted | UserError | None]:
            item, task = ahead.popleft()
            return item, loop.run_until_complete(task) if task else None

        async def close() -> None:
            for task in (tasks := [task for _, task in ahead if task]):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await workers.close()

        with asyncio.Runner() as runner:
            loop = runner.get_loop()
            try:
                for item in items:
                    task = loop.create_task(extract(item)) if isinstance(item, SavedPage) else None
                    ahead.append((item, task))
                    while ahead and (len(ahead) > most_ahead or not ahead[0][1]):
                        yield oldest()
                while ahead:
                    yield oldest()
            finally:
                runner.run(close())

    def _archived(self, place: str, page: Extracted | UserError, capture: Capture) -> Iterator[Item]:
        if isinstance(page, NoStoryError):
            yield PassedOver(str(page))
        elif isinstance(page, UserError):
            yield Problem(place, f"{capture.url}: {page}")
        else:
            yield from map(self._finished, self._joined(_Story(place, page, capture)))

    def _joined(self, story: _Story) -> Iterator[_Story]:
        """The stories that are complete, or given up, now that this page has come."""
        if begun := self._unfinished.pop(exact_url(story.capture.url), None):
            longer = replace(begun, page=join_pages(begun.page, story.page))
            if longer.page.body == begun.page.body:  # The link led to another story.
                yield longer
            else:
                story = longer
        if story.page.wall or not story.page.next_page:
            yield story
            return
        awaited = exact_url(story.page.next_page)
        if (rival := self._unfinished.pop(awaited, None)) and rival.capture.url != story.capture.url:
            yield rival
        self._unfinished[awaited] = story
        if len(self._unfinished) > MAX_UNFINISHED:
            yield self._unfinished.pop(next(iter(self._unfinished)))

    def _finished(self, story: _Story) -> Item:
        place, page, url = story.place, story.page, story.capture.url
        if page.wall:
            return PassedOver(f"the page is {page.wall}")
        if page.partial:
            return Problem(place, f"{url}: the story is not whole: {page.partial}")
        article = make_article(page, url, None, self._options)
        # An old capture replaces no newer text, but does bring back an article that was pruned.
        return Record(place, replace(article, fetched_at=story.capture.at, imported_at=article.fetched_at))

    def _saved(self, place: str, page: Extracted | UserError) -> Record | Problem:
        if isinstance(page, UserError):
            return Problem(place, str(page))
        if page.wall:
            return Problem(place, f"the page is {page.wall}, not the story")
        if page.partial and not self._options.as_is:
            return Problem(place, f"the story is not whole: {page.partial}")
        # A saved page has no URL but the one that it claims.
        claim = page.canonical
        url = claim if claim and not is_front_page(claim) else None
        outlet = self._options.outlet or (claim and outlet_of(claim))
        return Record(place, make_article(page, url, outlet, self._options))


def read_warc(source: InputFile, max_page_bytes: int) -> Iterator[Item | SavedPage]:
    """As Common Crawl and wget write them."""
    yield ColumnLayout(source.name, "WARC")
    # Given the gzip itself, warcio would take damage for the archive's end, and unpack without limit.
    records = WARCIterator(SimpleNamespace(read=source.stream().read1))
    readline = records.reader.readline
    # It reads a header's line to any length, in quadratic time.
    records.reader.readline = lambda length=None: readline(min(length or _BLOCK, _BLOCK))
    # It would print a warning of its own, with the archive's bytes in it.
    records.INC_RECORD = ""
    try:
        for number, record in enumerate(records, 1):
            is_capture = record.rec_type in ("response", "resource") and record.length is not None
            found = _page(f"{source.name}, record {number}", record, max_page_bytes) if is_capture else None
            while record.raw_stream.read(_BLOCK):
                pass
            if record.length is None or record.raw_stream.limit:
                raise DamagedError("the archive is cut short")
            overruns = records.err_count
            try:
                records.read_to_end()
            finally:  # It reads into the next record, whose damage must not cost this one.
                if isinstance(found, SavedPage) and records.err_count > overruns:
                    found = Problem(found.place, "the record is longer than it says, and would be cut short")
                yield from [found] if found else ()
    except (ArchiveLoadFailed, AttributeError):  # The second is for a record without its address.
        raise DamagedError("the archive is damaged, and the rest was not read") from None


def _page(place: str, record: Any, limit: int) -> SavedPage | PassedOver | Problem | None:
    if not (url := absolute_url(record.rec_headers.get_header("WARC-Target-URI"), None)):
        return None  # A DNS look-up, or the crawler's own log.
    http = record.http_headers
    content_type = (http or record.rec_headers).get_header("Content-Type", "")
    if http and http.get_statuscode() != "200":
        return PassedOver("a redirect or an error")
    if not _HTML.match(content_type):
        return PassedOver("not HTML")
    if is_front_page(url):
        return PassedOver("a front page")
    try:
        data = _payload(record, limit)
    except UnreadableError as error:
        return Problem(place, f"{url}: {error}")
    at = publication_date(stated_date(record.rec_headers.get_header("WARC-Date")))
    return SavedPage(place, data, content_type, Capture(url, at or datetime.now(UTC)))


def _payload(record: Any, limit: int) -> bytes:
    headers = record.http_headers or record.rec_headers
    stated = headers.get_header("Content-Length", "")
    is_short = re.fullmatch(r"[0-9]{1,15}", stated) and record.raw_stream.limit < int(stated)
    if is_short or record.rec_headers.get_header("WARC-Truncated"):
        raise UnreadableError("the crawler that made the archive cut the page short")
    too_large = UnreadableError(f"the page is over the limit of {limit:,} bytes")
    if record.raw_stream.limit > limit:
        raise too_large
    # Early CC-NEWS files name codings that have been undone, and both readers pass such bytes through.
    # They are kept apart since together they would unpack a whole chunk at once.
    stream = record.raw_stream
    if headers.get_header("Transfer-Encoding", "").lower() == "chunked":
        stream = ChunkedDataReader(stream)
    coding = headers.get_header("Content-Encoding", "").lower().removeprefix("x-")
    if is_known := coding in BufferedReader.get_supported_decompressors():
        stream = BufferedReader(stream, decomp_type=coding)
    data: bytes = stream.read(limit + 1)
    if len(data) > limit:
        raise too_large
    if coding and not is_known and not re.match(rb"\W*<[!?a-zA-Z]", data):
        raise UnreadableError(f"the page is compressed with {coding[:40]}, which is not read")
    return data
