"""Lists of sources: the OPML files, tables and plain lists that `feeds add` reads, and OPML for export."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import FileError, InputFile, Note, Problem, known_members, naming
from spinscope.core.inputs.tables import Row, unescaped
from spinscope.core.secrets import split_login
from spinscope.lists.links import url_rows
from spinscope.reader.markup import clean_markup, decode, one_line, plain_line, root_name
from spinscope.reader.urls import typed_url
from spinscope.store.crawl.feeds import Source

MAX_LIST_BYTES = 50_000_000
# Postgres indexes the URL, and an index entry holds 2,700 bytes.
MAX_URL_BYTES = 2000
MAX_NAME_CHARS = 200
MAX_FOLDER_DEPTH = 50
MAX_ATTRIBUTES = 200

COLUMNS = {
    "url": (
        "xmlurl", "feedurl", "rssurl", "feedlink", "rsslink", "rssfeed", "rssfeedurl", "url", "urls", "feed",
        "rss", "sitemap", "link", "address", "siteurl", "website", "site", "homepage", "domain",
    ),
    "title": ("title", "feedtitle", "feedname", "name"),
    "outlet": ("outlet", "outletname", "publisher", "publication", "source"),
    "tags": ("tags", "tag", "folder", "folders", "category", "categories", "group"),
}  # fmt: skip

_MARK = re.compile(r"</outline\s*>|</body\s*>|<outline(?=[\s/>])", re.IGNORECASE)
_NAME = re.compile(r"""([\w:.-]{1,100})\s*=\s*(["']?)""")
# Values hold bare quotes and markup, so a quote ends one only where an attribute or the tag's end follows.
_NEXT = r"""(?=\s*(?:[\w:.-]{1,100}\s*=\s*["']|/?>\s*\Z|\Z))"""
_VALUE_END = {'"': re.compile(f'"{_NEXT}'), "'": re.compile(f"'{_NEXT}"), "": re.compile(r"(?=\s|/?>)")}
_REFERENCE = re.compile(r"&(amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")


@dataclass
class SourceList:
    sources: list[Source] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def make_source(url: str, title: str = "", outlet: str = "", tags: Iterable[str] = ()) -> Source:
    address, login = split_login(typed_url(url))
    if len(address.encode()) > MAX_URL_BYTES:
        raise UserError(f"the URL is over the limit of {MAX_URL_BYTES:,} bytes")
    title = "" if title.strip() == url.strip() else _name(title)
    names = tuple(dict.fromkeys(filter(None, map(_name, tags))))
    return Source(address, title or None, _name(outlet) or None, names, login)


def read_sources(file: InputFile) -> SourceList:
    """Raises FileError if the file lists nothing."""
    found = SourceList()
    unused: dict[str, str] = {}
    for member in known_members(file):
        with naming(member.name):
            for row, tags in _rows(member):
                if isinstance(row, Problem):
                    found.problems.append(row)
                    continue
                unused |= row.others
                url, title, outlet = (row.fields.get(name, "") for name in ("url", "title", "outlet"))
                try:
                    found.sources.append(make_source(url, title, outlet, tags))
                except UserError as error:
                    found.problems.append(Problem(row.place, str(error)))
    if not (found.sources or found.problems):
        raise FileError(file.name, "it lists no feed URL")
    if unused:
        advice = "`spinscope outlets import` makes such columns the outlets' attributes"
        found.notes.append(Note(file.name, f"columns not used: {', '.join(unused)[:300]}; {advice}"))
    return found


def _rows(file: InputFile) -> Iterator[tuple[Row | Problem, Iterable[str]]]:
    if file.unpacked_size() > MAX_LIST_BYTES:
        raise UserError(f"it is over the limit of {MAX_LIST_BYTES:,} bytes for a list")
    if (kind := file.kind()) not in ("xlsx", "parquet", "docx", "rtf"):
        # OPML declares its own encoding, and an upload can't be given one.
        text = decode(file.stream().read(), file.encoding and f"text/plain; charset={file.encoding}")
        text = re.sub(r"\r\n?", "\n", text)
        if (root := root_name(text)) == "opml" or re.search(r"<outline\s", text, re.IGNORECASE):
            yield from read_opml(text, file.name)
            return
        if root or kind == "warc" or "jsonfeed.org/version" in text[:1000].replace("\\/", "/"):
            raise UserError("this is a feed or a page, not a list of feeds; give its URL instead")
        file = InputFile.from_bytes(file.name, text.encode(errors="replace"))
    for row in map(unescaped, url_rows(file, kind, COLUMNS)):
        yield row, () if isinstance(row, Problem) else re.split("[,;|\n]", row.fields.get("tags", ""))


def _name(text: str) -> str:
    return one_line(clean_markup(text))[:MAX_NAME_CHARS]


def read_opml(text: str, file_name: str = "") -> Iterator[tuple[Row, tuple[str, ...]]]:
    """Each outline that has a URL, and its tags. An XML parser would refuse most real files."""
    text = _without_comments(text)
    folders: list[str] = []
    line, counted = 1, 0
    for start, tag in _tags(text):
        if tag is None:
            del folders[-1:]
            continue
        line, counted = line + text.count("\n", counted, start), start
        # However an earlier value is broken, the URL is read afresh.
        before, *after = re.split(r"(?i)\s(?=xmlurl\s*=)", tag, maxsplit=1)
        values = _attributes(before) | _attributes("".join(after))
        name = plain_line(values.get("title") or values.get("text") or "")
        url = values.get("discoveredat") or values.get("xmlurl") or values.get("url") or values.get("htmlurl")
        is_folder = not re.match(r"/\s*>", tag[tag.rfind(">") - 1 :])
        if url or (not is_folder and values.get("type", "").lower() in ("rss", "atom")):
            # Only whole references are resolved: to HTML, the &copy in ?a=1&copy=2 is one too.
            url = _REFERENCE.sub(lambda match: html.unescape(match[0]), url or "")
            fields = {"url": url, "title": name, "outlet": plain_line(values.get("outlet", ""))}
            categories = re.split("[,/]", plain_line(values.get("category", "")))
            yield Row(f"{file_name}, line {line}", fields), (*folders[:MAX_FOLDER_DEPTH], *categories)
            name = ""
        if is_folder:
            folders.append(name)


def _without_comments(text: str) -> str:
    """Lines keep their numbers. A <!-- that is not closed before the next is part of some description."""
    first, *pieces = text.split("<!--")
    kept = [first]
    for piece in pieces:
        comment, closed, rest = piece.partition("-->")
        kept.append("\n" * comment.count("\n") + rest if closed else f"<!--{piece}")
    return "".join(kept)


def _tags(text: str) -> Iterator[tuple[int, str | None]]:
    """Where each outline tag starts, and the text up to the next one, or None for an end tag."""
    for mark, following in pairwise(chain(_MARK.finditer(text), [None])):
        assert mark
        tag = text[mark.end() : following.start() if following else len(text)]
        yield mark.start(), None if mark[0].startswith("</") else tag


def _attributes(tag: str) -> dict[str, str]:
    values: dict[str, str] = {}
    position = 0
    for _ in range(MAX_ATTRIBUTES):
        if not (name := _NAME.search(tag, position)):
            break
        end = _VALUE_END[name[2]].search(tag, name.end())
        stop = end.start() if end else tag.find(name[2] or ">", name.end())
        if stop < 0:
            break
        # The last one wins: an earlier one may be part of the markup in a description.
        values[name[1].lower()] = tag[name.end() : stop]
        position = stop + len(name[2])
    return values


def write_opml(sources: Iterable[tuple[Source, str]]) -> str:
    """Each source comes with the URL at which it is polled, and stands in the folder of each of its tags."""
    root = Element("opml", version="2.0")
    SubElement(SubElement(root, "head"), "title").text = "spinscope feeds"
    body = SubElement(root, "body")
    by_tag: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
    for source, url in sources:
        # Other readers can poll only the feed. spinscope needs the site, or it would take a whole sitemap.
        site = source.url if source.url != url else None
        values = {"text": source.title or url, "xmlUrl": url, "outlet": source.outlet, "discoveredAt": site}
        for tag in source.tags or [""]:
            by_tag[tag].append({"type": "rss"} | {name: value for name, value in values.items() if value})
    for tag, outlines in sorted(by_tag.items()):
        folder = SubElement(body, "outline", text=tag, title=tag) if tag else body
        for attributes in outlines:
            SubElement(folder, "outline", attributes)
    indent(root)
    return clean_markup(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')
