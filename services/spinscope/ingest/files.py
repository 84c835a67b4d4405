"""Walks what `ingest` or `analyze` was given, and reads each file by its kind."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from w3lib.encoding import html_body_declared_encoding, read_bom

from spinscope.core.errors import UserError
from spinscope.core.inputs import formats
from spinscope.core.inputs.files import (
    FileError,
    FileProblem,
    InputFile,
    Kind,
    has_known_name,
    is_wacz,
    members,
    named_kind,
    open_input,
    reason_of,
)
from spinscope.core.inputs.tables import tables_in, text_table
from spinscope.core.text import check_length, clean_text
from spinscope.ingest.downloads import MAX_HEADLINE_CHARS, html_download, text_download, tidied
from spinscope.ingest.pages import SavedPage, extract_pages, read_warc
from spinscope.ingest.records import (
    ColumnLayout,
    Item,
    PassedOver,
    ReadOptions,
    Record,
    make_article,
    missing_column,
    table_records,
)
from spinscope.reader.opinion import is_opinion
from spinscope.reader.results import Extracted

_OTHER_FILE = PassedOver("a file of no kind that `ingest` reads")

# The signs that a document holds several articles, or only links to them.
_LINK = re.compile(r"(https?://|^www\.)\S|^[\w.-]+\.[a-z]{2,}/\S*$", re.IGNORECASE)
_LABEL = re.compile(
    r"^[ \t]*(title|headline|byline|author|source|publication(?: \w+)?|date|published|url|full text):",
    re.IGNORECASE | re.MULTILINE,
)
_COUNTER = re.compile(
    r"^[^\w\n]*(document|article|record|story) \d+( of \d+)?[^\w\n]*$", re.IGNORECASE | re.MULTILINE
)
_BYLINE = re.compile(r"\n[ \t]*\n(.{1,300}[^.!?”\"\n])\n+By [A-Z][\w.'’-]*( [A-Z][\w.'’-]*){1,3}[ \t]*\n")
_RULE = re.compile(r"\n[ \t]*\n[ \t]*[-=_*#~]{3,}[ \t]*\n|\n[ \t]*[=_]{20,}[ \t]*\n(?=[ \t]*\S)|\f")
_STORY_WORDS = 40
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def read_paths(paths: Sequence[Path], options: ReadOptions) -> Iterator[Item]:
    """The files are streamed, and each table's layout comes before its records."""
    items = (item for path in paths for item in (_folder if path.is_dir() else _path)(path, options))
    return extract_pages(items, options)


def _folder(folder: Path, options: ReadOptions) -> Iterator[Item | SavedPage]:
    """Its files in a fixed order, without hidden ones and Office's lock files."""
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        if is_wacz([*names, *(f"archive/{path.name}" for path in Path(parent).glob("archive/*"))]):
            folders[:], names[:] = ["archive"], []
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            yield from _path(path, options) if options.kind or has_known_name(path.name) else [_OTHER_FILE]
    yield from (FileProblem(error.filename, str(error.strerror)) for error in errors)


def _path(path: Path, options: ReadOptions) -> Iterator[Item | SavedPage]:
    try:
        with open_input(path, options.encoding) as whole:
            for file in members(whole):
                is_read = file.name == whole.name or options.kind or has_known_name(file.name)
                yield from _file(file, options) if is_read else [_OTHER_FILE]
    except FileError as error:
        yield error.problem


def _file(file: InputFile, options: ReadOptions) -> Iterator[Item | SavedPage]:
    """An error half way through loses neither the records before it nor the next file."""
    last, is_empty = "", True
    try:
        for item in _read(file, options):
            is_empty &= isinstance(item, ColumnLayout)
            if not isinstance(item, PassedOver):
                last = item.place.removeprefix(file.name).removeprefix(", ")
            yield item
        if is_empty:
            yield PassedOver("a file without records")
    except (UserError, OSError) as error:
        reason = reason_of(error)
        yield FileProblem(file.name, f"after {last}, {reason}" if last else reason)


def _read(file: InputFile, options: ReadOptions) -> Iterator[Item | SavedPage]:
    match kind := _kind(file, options):
        case "feed":
            raise UserError("this is a feed or a list of feeds, not an article; see `spinscope feeds add`")
        case "warc":
            return read_warc(file, options.max_page_bytes)
        case "html":
            return _html(file, options)
        case "docx" | "rtf" | "text":
            return _document(file, kind, options)
    return _tables(file, kind, options)


def _kind(file: InputFile, options: ReadOptions) -> Kind:
    """A signature in the content decides, then --format or the file's name, and then how the text opens."""
    shown, named = file.kind(), options.kind or named_kind(file.name)
    if shown not in (None, "html", "jsonl"):
        return shown
    if named in ("xlsx", "parquet", "docx", "rtf", "warc"):
        raise UserError(f"it is not {named.upper()}; leave out --format")
    if named not in (None, "text"):
        return named
    if shown:
        return shown
    lines = file.opening().splitlines(keepends=True)[:5]
    # Prose may hold one field's name between commas, but hardly between tabs.
    least = 1 if "\t" in "".join(lines[:1]) else 2
    if any(len(text_table("", lines, options.columns, key).columns) >= least for key in ("text", "url")):
        return "csv"
    if named or options.as_is:
        return "text"
    if not file.head():
        raise UserError("the file is empty")
    raise UserError("can't tell what kind of file this is; give --format jsonl, csv, text or html")


def _tables(file: InputFile, kind: Kind, options: ReadOptions) -> Iterator[Item]:
    has_text, without_text = False, []
    for table in tables_in(file, kind, options.columns, "text"):
        if table.columns:
            has_text = True
            yield ColumnLayout(file.name, table.format, table.columns, table.others)
            yield from table_records(table, options)
        elif table.opening:
            without_text.append(table)
    if without_text and not has_text:
        raise missing_column("text", max(without_text, key=lambda table: len(table.header)), options)
    yield from (PassedOver("a sheet without a column of text") for _ in without_text)


def _html(file: InputFile, options: ReadOptions) -> Iterator[Item | SavedPage]:
    head = file.head()
    encoding = file.encoding or read_bom(head)[0] or html_body_declared_encoding(head)
    markup = replace(file, encoding=encoding).text(formats.MAX_DOCUMENT_BYTES)
    if download := html_download(file.name, markup, options):
        yield from download
        return
    if len(data := markup.encode(errors="replace")) > options.max_page_bytes:
        raise UserError(f"the page is over the limit of {options.max_page_bytes:,} bytes")
    if re.search(r"</html>\s*<(!doctype|html)", markup, re.IGNORECASE):
        raise UserError("this holds several pages, one after another; give each a file of its own")
    yield ColumnLayout(file.name, "one page")
    yield SavedPage(file.name, data, "text/html; charset=utf-8")


def _document(file: InputFile, kind: Kind, options: ReadOptions) -> Iterator[Item]:
    if kind == "text":
        text = file.text(formats.MAX_DOCUMENT_BYTES)
    else:
        text = formats.word_text(file) if kind == "docx" else formats.rtf_text(file)
    if download := text_download(file.name, text, options):
        yield from download
        return
    if kind != "text":
        text = tidied(text)
    elif options.as_is:
        text = file.text(formats.MAX_DOCUMENT_BYTES, newline="")
    title, text = (None, text) if options.as_is else _one_article(text)
    article = make_article(Extracted(None, text, is_opinion=is_opinion([], title)), None, None, options)
    yield ColumnLayout(file.name, "one article")
    yield Record(file.name, replace(article, title=title))


def _one_article(content: str) -> tuple[str | None, str]:
    """The headline and the whole text. Raises UserError if it plainly holds many articles, or none."""
    check_length(content)
    text = clean_text(content).strip()
    if not re.search(r"[^\W\d_]", text):
        raise UserError("the file has no text")
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    if _is_list_of_links(lines):
        raise UserError("this lists articles' URLs, but not their text; `spinscope fetch` reads such a list")
    tabs = {line.count("\t") for line in lines}
    if len(lines) > 2 and len(tabs) == 1 and 0 not in tabs:
        raise UserError("this is a table, but no header row names a column text (or body, or content)")
    if (count := _articles_in(text)) > 1:
        raise UserError(
            f"this seems to hold {count:,} articles, in a layout that is not known; "
            "give each a file of its own, or a row in CSV or JSON Lines"
        )
    first, *rest = _BLANK_LINE.split(text, maxsplit=1)
    is_headline = rest and "\n" not in first and len(first) <= MAX_HEADLINE_CHARS
    return first.strip() if is_headline else None, text


def _is_list_of_links(lines: list[str]) -> bool:
    """A link may have a headline beside it, but an article's paragraphs outweigh its list of sources."""
    links = sum(bool(_LINK.search(line[:10_000])) for line in lines)
    prose = sum(len(words) for line in lines if len(words := line.split()) > 25 or _is_sentence(words))
    return 3 * links >= len(lines) and prose < 5 * links


def _is_sentence(words: list[str]) -> bool:
    return len(words) > 5 and words[-1].endswith(".") and not words[0].startswith("#")


def _articles_in(text: str) -> int:
    """Counts what would open an article: a counter, labelled fields, a headline over a byline, or a rule."""
    labels = sorted(Counter(label.lower() for label in _LABEL.findall(text)).values())
    parts = [part.strip() for part in _RULE.split(text) if len(part.split()) >= _STORY_WORDS]
    return max(
        len(_COUNTER.findall(text)),
        labels[-2] if len(labels) > 1 else 0,
        len(_BYLINE.findall(f"\n\n{text}")),
        len(parts) if all(map(_has_headline, parts)) else 0,
    )


def _has_headline(text: str) -> bool:
    first = _BLANK_LINE.split(text, maxsplit=1)[0]
    is_subheading = first.startswith("##")
    return len(first) <= MAX_HEADLINE_CHARS and not is_subheading and not first.endswith((".", '"', "”", ":"))
