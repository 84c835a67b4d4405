"""The items that reading a file gives, and how a table's row becomes an article."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from spinscope.core.article import Article
from spinscope.core.errors import UserError
from spinscope.core.inputs.files import Kind, Problem, check_encoding
from spinscope.core.inputs.tables import Columns, Row, Table, match_columns, plain_header
from spinscope.core.names import LONGEST_NAME
from spinscope.core.text import check_length, clean_text
from spinscope.core.urls import exact_url, original_url, outlet_of, text_id, url_id
from spinscope.lists.fields import COLUMNS, field_date, field_value, is_missing
from spinscope.reader.dates import AmbiguousDateError, DateOrder, parse_date, publication_date
from spinscope.reader.extract import extract_text
from spinscope.reader.markup import clean_title, plain_line
from spinscope.reader.opinion import is_opinion
from spinscope.reader.results import Extracted
from spinscope.reader.urls import typed_url

_YES = re.compile(r"true|t|yes|y|x|1(\.0)?", re.IGNORECASE)
_NO = re.compile(r"false|f|no|n|0(\.0)?", re.IGNORECASE)
_EXCEL_CELL_CHARS = 32_767
_CUT_BY_API = re.compile(r"\[\+?\d+ chars\]$")
_DATE_HEADER = re.compile(r"date|time|publi|created|posted|_at$", re.IGNORECASE)


@dataclass(frozen=True)
class ReadOptions:
    max_page_bytes: int = 15_000_000
    workers: int = 1
    kind: Kind | None = None
    encoding: str | None = None
    order: DateOrder | None = None
    outlet: str | None = None
    """The outlet of articles that name none."""
    collection: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    """The column that the user names for a field. An empty name means that no column holds it."""
    as_is: bool = False
    """Takes a text exactly as written, and a story that is not whole too. No figure may count these."""

    def __post_init__(self) -> None:
        if self.collection is not None and not 0 < len(self.collection.strip()) <= LONGEST_NAME:
            raise UserError(f"a collection's name has 1 to {LONGEST_NAME} characters")
        if self.encoding:
            check_encoding(self.encoding)
        for name in self.headers:
            _field_called(name)

    @cached_property
    def named(self) -> dict[str, str]:
        """`headers`, by the fields' own names."""
        return {_field_called(name): header.strip() for name, header in self.headers.items()}

    @cached_property
    def columns(self) -> Columns:
        """A column that is named for one field is guessed for no other."""
        named = {key: (header, plain_header(header)) for key, header in self.named.items()}
        taken = {name for names in named.values() for name in names}
        guessed = {key: [name for name in known if name not in taken] for key, known in COLUMNS.items()}
        return guessed | {key: list(filter(None, names)) for key, names in named.items()}


@dataclass(frozen=True)
class ColumnLayout:
    """How the records that follow are read."""

    place: str
    format: str
    columns: Mapping[str, str] = field(default_factory=dict)
    """The column that each field is read from."""
    kept: Sequence[str] = ()
    """The other columns."""


@dataclass(frozen=True)
class Record:
    place: str
    article: Article
    note: str | None = None
    """What the user should know of it."""


@dataclass(frozen=True)
class PassedOver:
    """Something that is no article, and no fault of the file. These are only counted."""

    reason: str


Item = ColumnLayout | Record | PassedOver | Problem


def table_records(table: Table, options: ReadOptions) -> Iterator[Record | Problem]:
    """An item for each row. Raises UserError if the table lacks a column that the user named."""
    for key, header in options.named.items():
        if header and key not in table.columns:
            raise missing_column(key, table, options)
    examined: set[str] = set()
    for row in table.rows:
        if isinstance(row, Problem):
            yield row
            continue
        # A section or a coder's scale says more than is_opinion does, so it is kept as a column too.
        for key in ("section", "is_opinion"):
            header = table.columns.get(key, key)
            if (cell := row.fields.get(key, "").strip()) and plain_header(header) != "isopinion":
                row.others[header] = cell
        record = row_record(row, options, table.columns.get("published_at", "date"))
        if isinstance(record, Record) and "published_at" not in row.fields | options.named:
            record = replace(record, note=_note_on_dates(row.others, examined))
        yield record


def missing_column(key: str, table: Table, options: ReadOptions) -> UserError:
    """The error for a table without a column that the user named, or without any column of text."""
    columns = f"the columns are {', '.join(filter(None, table.header))[:300]}"
    if header := options.named.get(key):
        return UserError(f"no column is called “{header}”; {columns}")
    links = ". `spinscope fetch` reads a list of URLs" if re.search("https?://", table.opening) else ""
    return UserError(
        f"no header row with a column named text (or body, or content) was found; {columns}. "
        f"If one holds the articles, give --column text=HEADER{links}"
    )


def row_record(row: Row, options: ReadOptions, date_header: str = "date") -> Record | Problem:
    """A date that can't be read is kept as a column of the user's, under `date_header`."""
    cells = row.fields
    try:
        title = clean_title(field_value(cells, "title"))
        published_at, bad_date = field_date(cells, options.order)
        story = replace(_story(cells.get("text", ""), title), published_at=published_at)
        url = (written := field_value(cells, "url")) and typed_url(written)
        article = make_article(story, url, field_value(cells, "outlet"), options)
    except UserError as error:
        return Problem(row.place, str(error))
    others = row.others | ({date_header: cells["published_at"]} if bad_date else {})
    article = replace(
        article,
        title=story.title or title,
        is_opinion=_stated_opinion(cells, story.title or title, article.url),
        source_id=field_value(cells, "id"),
        fields={_composed(key): _composed(cell) for key, cell in others.items()},
    )
    return Record(row.place, article, bad_date and f"{bad_date}. The article is kept, without a date")


def make_article(story: Extracted, url: str | None, outlet: str | None, options: ReadOptions) -> Article:
    check_length(text := story.text)
    outlet = _composed(outlet or options.outlet or "") or None
    url = url and original_url(url)
    return Article(
        id=url_id(url) if url else text_id(text, outlet),
        text=text,
        origin="ingest",
        fetched_at=datetime.now(UTC),
        url=url and exact_url(url),
        outlet=outlet or (url and outlet_of(url)),
        title=story.title,
        published_at=publication_date(story.published_at),
        quotations=story.quotations,
        is_opinion=story.is_opinion,
        collection=options.collection and options.collection.strip(),
    )


def _stated_opinion(cells: Mapping[str, str], title: str | None, url: str | None) -> bool | None:
    """A yes or a no decides. Any other word there is a label, as a section's name is."""
    stated = cells.get("is_opinion", "").strip()
    if _YES.fullmatch(stated) or _NO.fullmatch(stated):
        return bool(_YES.fullmatch(stated))
    labels = re.split("[;\n]", f"{stated};{cells.get('section', '')}")
    return is_opinion(labels, title, [url])


def _story(body: str, title: str | None) -> Extracted:
    if is_missing(body) or not re.search(r"[^\W\d_]", body):
        raise UserError("the record has no text")
    if len(body) == _EXCEL_CELL_CHARS and not re.search(r"[.!?”\"]$", body):
        raise UserError(f"the text breaks off at {_EXCEL_CELL_CHARS:,} characters, where Excel cuts a cell")
    if _CUT_BY_API.search(body[-30:]):
        raise UserError("the text is only the article's start; `spinscope fetch` reads the page")
    # Many exports repeat the headline as the text's first line.
    first, _, rest = body.lstrip().partition("\n")
    if title and plain_line(first) == title and not (body := rest.lstrip("\r\n")):
        return Extracted(None, title)
    story = extract_text(body, title)
    if not story.body.strip():
        raise UserError("the record has markup, but no text")
    return story


def _field_called(name: str) -> str:
    for key in match_columns([name.strip()], COLUMNS):
        return key
    raise UserError(f"no field is called “{name}”; use one of {', '.join(COLUMNS)}")


def _composed(text: str) -> str:
    """macOS writes an accent as a character of its own, which would make one outlet or group two."""
    return unicodedata.normalize("NFC", clean_text(text))


def _note_on_dates(others: Mapping[str, str], examined: set[str]) -> str | None:
    """Points out a column that holds dates. Only its first value is tried, which `examined` records."""
    dated = [header for header, cell in others.items() if header not in examined and _is_date(header, cell)]
    examined.update(others)
    if not dated:
        return None
    advice = f"if it is when the articles came out, give --column 'published_at={dated[0]}'"
    return f"the column “{dated[0]}” is not read as the date; {advice}"


def _is_date(header: str, cell: str) -> bool:
    # A long number may be a Unix time or an id, so its header must tell.
    if not re.search(r"\d", cell[:100]) or (cell.isdecimal() and not _DATE_HEADER.search(header)):
        return False
    try:
        return bool(parse_date(cell))
    except ValueError as error:
        return isinstance(error, AmbiguousDateError)
