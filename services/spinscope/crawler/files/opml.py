"""OPML. Most real files are not well-formed XML, so no XML parser reads them."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from spinscope.crawler.files.table import Row
from spinscope.crawler.markup import clean_markup, plain_line
from spinscope.store.feeds import FeedHealth

MAX_FOLDER_DEPTH = 50

_MARK = re.compile(r"<!--|</outline\s*>|<outline(?=[\s/>])", re.IGNORECASE)
_NAME = re.compile(r"""\s*([\w:.-]{1,100})\s*=\s*(["']?)""")
# Values hold bare quotes and markup, so a quote ends one only where an attribute or the tag's end follows.
_NEXT = r"""(?=\s*(?:[\w:.-]{1,100}\s*=\s*["']|/?>\s*\Z|\Z))"""
_VALUE_END = {'"': re.compile(f'"{_NEXT}'), "'": re.compile(f"'{_NEXT}"), "": re.compile(r"(?=\s|/?>)")}
_TAG_END = re.compile(r"""["']\s*/?>(?=\s*(?:\Z|</body|</opml))""", re.IGNORECASE)
_REFERENCE = re.compile(r"&(amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")


def read_opml(text: str) -> Iterator[tuple[Row, tuple[str, ...]]]:
    """Each outline that has a URL, and its tags."""
    folders: list[str] = []
    line, counted = 1, 0
    for start, tag in _tags(text):
        if tag is None:
            del folders[-1:]
            continue
        line, counted = line + text.count("\n", counted, start), start
        values = _attributes(tag)
        name = plain_line(values.get("title") or values.get("text") or "")
        url = values.get("xmlurl") or values.get("url") or values.get("htmlurl")
        if url or values.get("type", "").lower() in ("rss", "atom"):
            # Only whole references are resolved: to HTML, the &copy in ?a=1&copy=2 is one too.
            url = _REFERENCE.sub(lambda match: html.unescape(match[0]), url or "")
            fields = {"url": url, "title": name, "outlet": plain_line(values.get("outlet", ""))}
            categories = re.split("[,/]", plain_line(values.get("category", "")))
            yield Row(line, fields), (*folders[:MAX_FOLDER_DEPTH], *categories)
            name = ""
        if not re.match(r"/\s*>", tag[tag.rfind(">") - 1 :]):
            folders.append(name)


def write_opml(feeds: Iterable[FeedHealth]) -> str:
    """A feed stands in the folder of each of its tags."""
    root = Element("opml", version="2.0")
    SubElement(SubElement(root, "head"), "title").text = "spinscope feeds"
    body = SubElement(root, "body")
    by_tag: defaultdict[str, list[FeedHealth]] = defaultdict(list)
    for feed in feeds:
        for tag in feed.tags or [""]:
            by_tag[tag].append(feed)
    for tag, members in sorted(by_tag.items()):
        folder = SubElement(body, "outline", text=tag, title=tag) if tag else body
        for feed in members:
            # Other readers can poll only a feed, not the site where it was found.
            url = feed.poll_url
            values = {"type": "rss", "text": feed.title or url, "xmlUrl": url, "outlet": feed.outlet}
            SubElement(folder, "outline", {name: value for name, value in values.items() if value})
    indent(root)
    return clean_markup(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')


def _tags(text: str) -> Iterator[tuple[int, str | None]]:
    """Where each outline tag starts, and its attributes up to the final >, or None for an end tag."""
    mark = _MARK.search(text)
    comments = True
    while mark:
        position = mark.end()
        if mark[0] == "<!--" and comments:
            close = text.find("-->", position)
            comments, position = close >= 0, max(close, position)
        following = _MARK.search(text, position)
        # A comment inside a value is part of the value.
        while following and following[0] == "<!--" and not _ends_tag(text, position, following.start()):
            following = _MARK.search(text, following.end())
        if mark[0].startswith("</"):
            yield mark.start(), None
        elif mark[0] != "<!--":
            tag = text[position : following.start() if following else len(text)]
            end = _TAG_END.search(tag)
            yield mark.start(), tag[: end.end()] if end else tag.partition("</body")[0]
        mark = following


def _ends_tag(text: str, start: int, end: int) -> bool:
    return end == start or text[max(start - 1, end - 1000) : end].rstrip().endswith(">")


def _attributes(tag: str) -> dict[str, str]:
    values: dict[str, str] = {}
    position = 0
    while name := _NAME.match(tag, position):
        end = _VALUE_END[name[2]].search(tag, name.end())
        stop = end.start() if end else tag.find(name[2] or ">", name.end())
        if stop < 0:
            break
        # The last one wins: an earlier one may be part of the markup in a description.
        values[name[1].lower()] = tag[name.end() : stop]
        position = stop + len(name[2])
    return values
