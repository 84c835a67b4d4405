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
from spinscope.core.inputs.files import DamagedError, InputFile, Problem
from spinscope.core.urls import exact_url, outlet_of
from spinscope.ingest.records import ColumnLayout, Item, PassedOver, ReadOptions, Record, make_article
from spinscope.reader.dates import publication_date, stated_date
from spinscope.reader.extract import extract_article
from spinscope.reader.pagination import join_pages
from spinscope.reader.results import Extracted, NoStoryError, UnreadableError
from spinscope.reader.urls import absolute_url, is_front_page
from spinscope.reader.workers import ParserWorkers

# This many stories are kept in memory until the archive brings their next page.
MAX_UNFINISHED = 2000
_AHEAD_PER_WORKER = 4
_BLOCK = 65_536
_HTML = re.compile(r"\s*(text/html|application/xhtml\+xml|$)", re.IGNORECASE)


@dataclass(frozen=True)
class SavedPage:
    place: str
    data: bytes = field(repr=False)
    content_type: str | None
    url: str | None = None
    captured_at: datetime | None = None
    """Only a page in a web archive has a URL and a time."""


@dataclass(frozen=True)
class _Capture:
    """A story from a web archive, whose later pages may follow."""

    place: str
    url: str
    at: datetime
    story: Extracted


def extract_pages(items: Iterable[Item | SavedPage], options: ReadOptions) -> Iterator[Item]:
    """The same items in the same order, with each saved page replaced by what it holds."""
    unfinished: dict[str, _Capture] = {}
    for item in _in_workers(items, options):
        if isinstance(item, _Capture):
            yield from (_archived(capture, options) for capture in _joined(item, unfinished))
        else:
            yield item
    yield from (_archived(capture, options) for capture in unfinished.values())


def _in_workers(items: Iterable[Item | SavedPage], options: ReadOptions) -> Iterator[Item | _Capture]:
    """Reads a few pages ahead, so that every worker has one."""
    workers, most_ahead = ParserWorkers(options.workers), _AHEAD_PER_WORKER * options.workers
    ahead: deque[Item | asyncio.Task[Item | _Capture]] = deque()

    def oldest() -> Item | _Capture:
        first = ahead.popleft()
        return loop.run_until_complete(first) if isinstance(first, asyncio.Task) else first

    async def close() -> None:
        cancelled = [task for task in ahead if isinstance(task, asyncio.Task) and task.cancel()]
        await asyncio.gather(*cancelled, return_exceptions=True)
        await workers.close()

    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        try:
            for item in items:
                if isinstance(item, SavedPage):
                    ahead.append(loop.create_task(_extracted(item, workers, options)))
                else:
                    ahead.append(item)
                while ahead and (len(ahead) > most_ahead or not isinstance(ahead[0], asyncio.Task)):
                    yield oldest()
            while ahead:
                yield oldest()
        finally:
            runner.run(close())


async def _extracted(page: SavedPage, workers: ParserWorkers, options: ReadOptions) -> Item | _Capture:
    try:
        story = await workers.run(extract_article, page.data, page.url, page.content_type)
    except UserError as error:
        if not page.url:
            return Problem(page.place, str(error))
        # An archive holds many pages that were never stories.
        is_no_story = isinstance(error, NoStoryError)
        return PassedOver(str(error)) if is_no_story else Problem(page.place, f"{page.url}: {error}")
    if page.url:
        return _Capture(page.place, page.url, page.captured_at or datetime.now(UTC), story)
    if story.wall:
        return Problem(page.place, f"the page is {story.wall}, not the story")
    if story.partial and not options.as_is:
        return Problem(page.place, f"the story is not whole: {story.partial}")
    # A saved page has no URL but the one that it claims.
    claim = story.canonical
    url = claim if claim and not is_front_page(claim) else None
    outlet = options.outlet or (claim and outlet_of(claim))
    return Record(page.place, make_article(story, url, outlet, options))


def _joined(page: _Capture, unfinished: dict[str, _Capture]) -> Iterator[_Capture]:
    """The stories that are complete, or given up, now that this page has come.

    `unfinished` has the others, by the URL of the page that each waits for.
    """
    if begun := unfinished.pop(exact_url(page.url), None):
        longer = replace(begun, story=join_pages(begun.story, page.story))
        if longer.story.body == begun.story.body:  # The link led to another story.
            yield longer
        else:
            page = longer
    if page.story.wall or not page.story.next_page:
        yield page
        return
    awaited = exact_url(page.story.next_page)
    if (rival := unfinished.pop(awaited, None)) and rival.url != page.url:
        yield rival
    unfinished[awaited] = page
    if len(unfinished) > MAX_UNFINISHED:
        yield unfinished.pop(next(iter(unfinished)))


def _archived(capture: _Capture, options: ReadOptions) -> Item:
    story = capture.story
    if story.wall:
        return PassedOver(f"the page is {story.wall}")
    if story.partial:
        return Problem(capture.place, f"{capture.url}: the story is not whole: {story.partial}")
    article = make_article(story, capture.url, None, options)
    # An old capture replaces no newer text, but does bring back an article that was pruned.
    return Record(capture.place, replace(article, fetched_at=capture.at, imported_at=article.fetched_at))


def read_warc(source: InputFile, max_page_bytes: int) -> Iterator[Item | SavedPage]:
    """The pages in a web archive, as Common Crawl and wget write them."""
    yield ColumnLayout(source.name, "WARC")
    # Given the gzip itself, warcio would take damage for the archive's end, and unpack without limit.
    records = WARCIterator(SimpleNamespace(read=source.stream().read1))
    readline = records.reader.readline
    # warcio reads a header's line to any length, in quadratic time.
    records.reader.readline = lambda length=None: readline(min(length or _BLOCK, _BLOCK))
    # warcio would print a warning of its own, with the archive's bytes in it.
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
            finally:  # warcio reads into the next record, whose damage must not cost this one.
                if isinstance(found, SavedPage) and records.err_count > overruns:
                    found = Problem(found.place, "the record is longer than it says, and would be cut short")
                yield from [found] if found else ()
    except (ArchiveLoadFailed, AttributeError):  # A record without its address gives the latter.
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
    return SavedPage(place, data, content_type, url, at)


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
