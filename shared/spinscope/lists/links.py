"""What `fetch` is given: lists of articles' URLs, plain or as Media Cloud and GDELT export them."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from uuid import uuid4

from spinscope.core.article import Entry
from spinscope.core.errors import UserError
from spinscope.core.inputs import formats
from spinscope.core.inputs.files import (
    FileError,
    InputFile,
    Kind,
    Note,
    Problem,
    known_members,
    naming,
    open_input,
)
from spinscope.core.inputs.tables import HEADER_LINES, Columns, Row, tables_in, text_table
from spinscope.core.names import LONGEST_NAME
from spinscope.core.secrets import hide_secrets, split_login
from spinscope.core.urls import digest, original_url, outlet_of, split_url
from spinscope.lists.fields import COLUMNS, field_date, field_value
from spinscope.reader.dates import DateOrder
from spinscope.reader.urls import looks_like_url, typed_url

MAX_LINE_CHARS = 10_000

_FILE_NAME = re.compile(r"[^/]*\.(opml|xml|csv|tsv|txt|list|rss|atom|jsonl?|gz|xlsx?|parquet|docx|rtf)", re.I)
_URL = re.compile(
    r"""(?:https?|feed)://(?:(?![,;|](?:https?|feed)://|\]\()[^\s"<>“”„«»`，。、）])+""", re.IGNORECASE
)
# With GDELT's names: from its search API, and from its tables of events, mentions and documents.
_COLUMNS = {
    "url": (*COLUMNS["url"], "urls", "links", "sourceurl", "mentionidentifier", "documentidentifier"),
    "title": COLUMNS["title"],
    "outlet": (*COLUMNS["outlet"], "domain", "mentionsourcename", "sourcecommonname"),
    "published_at": (*COLUMNS["published_at"], "seendate", "dateadded", "mentiontimedate"),
}
# GDELT's raw files have no header, and are told apart by their number of columns.
_GDELT_COLUMNS = {
    58: {"published_at": 56, "url": 57},
    61: {"published_at": 59, "url": 60},
    16: {"published_at": 2, "outlet": 4, "url": 5},
    27: {"published_at": 1, "outlet": 3, "url": 4},
}
_GDELT_START = re.compile(r"\d+(-T?\d+)?\t\d{8}(\d{6})?\t")
_GDELT_TITLE = re.compile(r"<PAGE_TITLE>([^<]*)")


def is_url(argument: str) -> bool:
    """Whether a command's argument names a URL rather than a file. Raises UserError if it is neither."""
    if re.match(r"\s*\w+://", argument):
        return True
    if argument == "-" or Path(argument).exists():
        return False
    if looks_like_url(argument) and not _FILE_NAME.fullmatch(argument):
        return True
    raise UserError(f"{hide_secrets(argument)} is neither a file nor an http or https URL")


def list_id(arguments: Iterable[str]) -> str:
    """An id that stays the same while the URLs and files do, so that resuming rewrites no link."""

    def version(argument: str) -> str:
        if is_url(argument):
            return typed_url(argument)
        if argument == "-":
            return uuid4().hex
        path = Path(argument)
        return f"{path.resolve()} {path.stat().st_size} {path.stat().st_mtime_ns}"

    return digest(*map(version, arguments))


def read_arguments(
    arguments: Iterable[str], outlet: str | None, order: DateOrder | None, encoding: str | None
) -> Iterator[Entry | Problem | Note]:
    """The links of URLs and files, ready for the crawler. `outlet` is for those that name none."""
    for argument in arguments:
        items = (
            [Entry(typed_url(argument))] if is_url(argument) else read_links(Path(argument), order, encoding)
        )
        for item in items:
            yield _for_crawler(item, outlet) if isinstance(item, Entry) else item


def _for_crawler(link: Entry, outlet: str | None) -> Entry:
    name = (link.outlet or outlet or "").strip()[:LONGEST_NAME] or None
    if name is None and (original := original_url(link.url)) != link.url:
        name = outlet_of(original)
    # A list gives a day, or when the page was first seen, so the page's own date is better.
    return Entry(split_login(link.url)[0], link.title, link.published_at, date_is_update=True, outlet=name)


def read_links(
    path: Path, order: DateOrder | None = None, encoding: str | None = None
) -> Iterator[Entry | Problem | Note]:
    """Reads the file as a stream. What is wrong with the whole file comes as a problem too."""
    try:
        with open_input(path, encoding) as whole:
            for file in known_members(whole):
                with naming(file.name):
                    for row in _rows(file):
                        yield from [row] if isinstance(row, Problem) else _link(row, order)
    except FileError as error:
        yield error.problem


def _rows(file: InputFile) -> Iterator[Row | Problem]:
    kind, opening = file.kind(), file.opening()
    if kind == "warc":
        raise UserError("this is no list of URLs; `spinscope ingest` reads web archives")
    if re.match(r"<[a-zA-Z!?](?!ttp)", opening):
        raise UserError("this is a page or a feed, not a list of URLs; give its own URL instead")
    if kind is None and _GDELT_START.match(opening):
        return _gdelt_rows(file)
    # JSON Lines is not recognised as such if its first line is broken.
    return url_rows(file, kind or ("jsonl" if re.search(r'"url"\s*:', opening) else None), _COLUMNS)


def _gdelt_rows(file: InputFile) -> Iterator[Row | Problem]:
    # These files hold stray bytes in columns that are not read.
    for number, line in enumerate(replace(file, encoding="latin-1").lines(), 1):
        cells = line.encode("latin-1").decode(errors="replace").split("\t")
        place = f"{file.name}, line {number}"
        if positions := _GDELT_COLUMNS.get(len(cells)):
            fields = {name: cells[at] for name, at in positions.items()}
            title = _GDELT_TITLE.search(cells[-1])
            yield Row(place, fields | {"title": html.unescape(title[1]) if title else ""})
        elif line.strip():
            yield Problem(place, f"none of GDELT's tables with URLs has {len(cells)} columns")


def _link(row: Row, order: DateOrder | None) -> Iterator[Entry | Problem | Note]:
    try:
        url, outlet = typed_url(field_value(row.fields, "url") or ""), field_value(row.fields, "outlet")
        moment, bad_date = field_date(row.fields, order)
    except UserError as error:
        yield Problem(row.place, str(error))
        return
    # The URL's own domain names nothing, and may be a whole shared host or one edition of a site.
    if outlet and f".{split_url(url).hostname}".endswith(f".{outlet.lower()}"):
        outlet = None
    if bad_date:
        yield Note(row.place, f"{bad_date}. The page's own date is used")
    yield Entry(url, field_value(row.fields, "title"), moment, outlet=outlet)


def url_rows(file: InputFile, kind: Kind | None, columns: Columns) -> Iterator[Row | Problem]:
    """The rows of a list of URLs, which may be a table, a document or plain text."""
    if kind == "xlsx":
        for sheet, lines, links in formats.sheets(file):
            yield from _text_rows(file.name, lines, columns, sheet, links)
    elif kind in ("jsonl", "parquet"):
        for table in tables_in(file, kind, columns, "url"):
            if table.columns:
                yield from table.rows
            elif table.opening:
                yield Problem(file.name, f"no column is called url; it has {', '.join(table.header)[:300]}")
    elif kind in ("docx", "rtf"):
        text = formats.word_text(file) if kind == "docx" else formats.rtf_text(file)
        yield from _typed_rows(f"{file.name}, paragraph", text.split("\n\n"), dict)
    else:
        yield from _text_rows(file.name, file.lines(), columns)


def _text_rows(
    name: str,
    lines: Iterable[str],
    columns: Columns,
    sheet: str | None = None,
    links: formats.CellLinks = dict,
) -> Iterator[Row | Problem]:
    lines = ("" if re.match(r"\s*#(?![,;\t])", line) else line for line in lines)
    first = list(islice(lines, HEADER_LINES))
    table = text_table(name, first, columns, "url")
    # A header stands above the URLs, and holds none itself.
    if table.columns and len(table.header) > 1 and not _URL.search(" ".join(table.header)):
        return text_table(name, chain(first, lines), columns, "url", sheet, links).rows
    unit = f"{name}, sheet {sheet}, row" if sheet else f"{name}, line"
    return _typed_rows(unit, chain(first, lines), links)


def _typed_rows(unit: str, lines: Iterable[str], links: formats.CellLinks) -> Iterator[Row | Problem]:
    """URLs, with whatever people put around them: a title on top, bullets, names and remarks."""
    started = False
    for number, line in enumerate(map(str.strip, lines), 1):
        place = f"{unit} {number}"
        if len(line) > MAX_LINE_CHARS:
            yield Problem(place, f"the line is over the limit of {MAX_LINE_CHARS:,} characters")
            continue
        line = re.sub(r"^([-*•]|\d+[.)])\s+|(^|\s)#.*", "", line)
        urls = list(dict.fromkeys(map(_trimmed, _URL.findall(line))))
        urls = urls or [url for url in links().get(number, {}).values() if _URL.match(url)]
        urls = urls or [cell for cell in re.split(r'[,;\t"]', line) if looks_like_url(cell)][:1]
        for url in urls:
            if _runs_on(url, line):
                advice = "add a header row such as url,title, or write the separator as %2C or %3B"
                yield Problem(place, f"can't tell where the URL ends in {line[:200]!r}; {advice}")
            else:
                yield Row(place, {"url": url})
        if not urls and re.search(r"\w", line) and (started or re.search(r":/|//|\w\.\w\w+/", line)):
            yield Problem(place, f"no http or https URL in {line[:200]!r}; start a remark with #")
        started = started or bool(urls)


def _runs_on(url: str, line: str) -> bool:
    """Whether the URL's last words may be the row's next cell. In a query, ?tags=a,b is a list."""
    tail = re.split("[/.=]", url)[-1]
    if "?" in url and line.endswith(url):
        return re.search("[,;|][A-Z]", tail) is not None
    return re.search(r"[,;|][^\W\d]", tail) is not None


def _trimmed(url: str) -> str:
    """The URL without the sentence's punctuation, or brackets that it did not open."""
    unopened = {end: url.count(end) - url.count(start) for start, end in ("()", "[]", "{}")}
    while url[-1] in ".,;:!?|*'‘’" or unopened.get(url[-1], 0) > 0:
        unopened[url[-1]] = unopened.get(url[-1], 0) - 1
        url = url[:-1]
    return url
