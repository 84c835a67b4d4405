"""What a source's URL returned: RSS, RDF, Atom, JSON Feed, a sitemap, or a page that links to feeds."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import feedparser
from lxml import etree

from spinscope.core.article import Entry
from spinscope.core.urls import outlet_of
from spinscope.reader.dates import date_evidence, publication_date, stated_date
from spinscope.reader.entries import (
    FULL_DESCRIPTION_WORDS,
    MAX_LISTED_CHARS,
    Listing,
    chars_in,
    distinct,
    may_be_post,
)
from spinscope.reader.markup import (
    MAX_TAGS,
    MAX_TITLE_CHARS,
    clean_markup,
    clean_title,
    decode,
    local_name,
    parse_html,
    plain_line,
    repair_xml,
    root_name,
    text_as_html,
    whole_entries,
    without_tags,
)
from spinscope.reader.opinion import is_opinion
from spinscope.reader.results import UnreadableError
from spinscope.reader.urls import absolute_url

# The sitemap protocol's own limit.
MAX_ENTRIES = 50_000
MAX_ADVERTISED = 5

_FEED_TYPE = re.compile(r"application/(rss\+xml|atom\+xml|rdf\+xml|feed\+json|json)|text/xml", re.IGNORECASE)
_FEED_PATH = re.compile(r"(/(feed|rss|atom)(\.xml|/)?|\.(rss|atom))$", re.IGNORECASE)
_NOT_THE_NEWS = re.compile(r"\bcomments?\b|/wp-json/|oembed", re.IGNORECASE)

_ITEM = re.compile(r"<(?:\w+:)?(?:item|entry)[\s>]")
_ITEM_END = re.compile(r"</(?:\w+:)?(?:item|entry)\s*>")
_TEXT = ("title", "description", "summary", "content", "encoded", "body")
_LANGUAGE = "string((/*/@xml:lang | /*/*/*[local-name() = 'language'])[1])"


def read_listing(data: bytes, url: str | None, content_type: str | None = None) -> Listing:
    """Raises UnreadableError if the document is none of these."""
    text = decode(data, content_type).lstrip("\ufeff\x00 \t\r\n")
    root = root_name(text)
    if text.startswith("{"):
        listing = _json_feed(text, url)
    elif root in ("rss", "feed", "rdf"):
        text, cut_off = whole_entries(repair_xml(text), root, "item|entry")
        listing = replace(_xml_feed(text, url), cut_off=cut_off)
    elif root in ("urlset", "sitemapindex"):
        text, cut_off = whole_entries(repair_xml(text), root, "url|sitemap")
        listing = replace(_sitemap(text, url), cut_off=cut_off)
    elif not root and (plain := _text_sitemap(text)):
        listing = plain
    elif root == "opml":
        raise UnreadableError("this is an OPML list of feeds: save it, and give the file to `feeds add`")
    elif root or "html" in (content_type or ""):
        return _advertised_feeds(text, url)
    else:
        raise UnreadableError("not a feed, a sitemap or a web page" if text else "the document is empty")
    if len(listing.entries) > MAX_ENTRIES:
        raise UnreadableError(f"more than the limit of {MAX_ENTRIES:,} entries")
    if chars_in(listing.entries) > MAX_LISTED_CHARS:
        raise UnreadableError(f"the entries have more than the limit of {MAX_LISTED_CHARS:,} characters")
    return replace(listing, entries=distinct(listing.entries))


def _advertised_feeds(text: str, url: str | None) -> Listing:
    tree = parse_html(text)
    base = next((absolute_url(element.get("href"), url) for element in tree.iter("base")), None) or url
    declared = [
        link.get("href")
        for link in tree.iter("link")
        if {"alternate", "feed"} & set(link.get("rel", "").lower().split())
        and _FEED_TYPE.match(link.get("type", ""))
        and not _NOT_THE_NEWS.search(f"{link.get('href')} {link.get('title')}")
    ]
    found = [target for href in declared if (target := absolute_url(href, base))]
    for anchor in tree.iter("a"):
        href = anchor.get("href", "")
        if url and _FEED_PATH.search(href) and not _NOT_THE_NEWS.search(href):
            target = absolute_url(href, base)
            # A link in the text may well be to somebody else's feed.
            if target and outlet_of(target) == outlet_of(url):
                found.append(target)
    return Listing("page", tuple(Entry(target) for target in list(dict.fromkeys(found))[:MAX_ADVERTISED]))


@dataclass(frozen=True)
class _Item:
    """An entry's fields as its feed gives them."""

    url: str | None
    title: object
    guid: object
    published: object
    updated: object
    content: object
    summary: object
    categories: Iterable[object]


def _xml_feed(text: str, url: str | None) -> Listing:
    parsed = _parse(text)
    items = parsed.entries if parsed else []
    if (not parsed or parsed.bozo) and (starts := [match.start() for match in _ITEM.finditer(text)]):
        pieces = map(_parse, _each_alone(text, starts))
        items = [piece.entries[0] for piece in pieces if piece and piece.entries]
        parsed = _parse(text[: starts[0]])
    feed = parsed.feed if parsed else {}
    base = url or absolute_url(feed.get("link"), None)
    return _listing([_xml_item(item, base) for item in items], feed.get("title"))


def _json_feed(text: str, url: str | None) -> Listing:
    try:
        feed = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"not valid JSON: {error}") from None
    if not isinstance(feed.get("items"), list):
        raise UnreadableError("JSON, but not a JSON Feed: it has no list of items")
    base = url or absolute_url(feed.get("home_page_url"), None)
    items = [_json_item(item if isinstance(item, dict) else {}, base) for item in feed["items"]]
    return _listing(items, feed.get("title"))


def _parse(text: str) -> Any:
    try:
        # Given a string or bytes, feedparser would open them as a URL or a path.
        document = io.BytesIO(_with_own_links(text).encode())
        return feedparser.parse(document, sanitize_html=False, resolve_relative_uris=False)
    except Exception:  # One odd value can make it raise any kind of error.
        return None


def _each_alone(text: str, starts: list[int]) -> Iterator[str]:
    """One broken entry can swallow those after it, so each is read under a root element of its own."""
    root = text[: min(text.find(">") + 1, 4096)]
    name = re.split(r"[\s>]", root[1:], maxsplit=1)[0]
    for start, end in pairwise([*starts, len(text)]):
        ends = [match.end() for match in _ITEM_END.finditer(text, start, end)]
        yield f"{root}{text[start : ends[-1] if ends else end]}</{name}>"


def _xml_item(item: Any, base: str | None) -> _Item:
    fields = dict(item)  # Without feedparser's aliases, which answer for one date with the other.
    links = (link.get("href") for link in fields.get("links", ()) if link.get("rel") == "alternate")
    contents = (
        text_as_html(part["value"]) if part.get("type") == "text/plain" else part["value"]
        for part in fields.get("content", ())
    )
    return _Item(
        # An id counts as the link only where it is a whole URL.
        url=absolute_url(next(filter(None, links), None), base)
        or absolute_url(fields.get("link") or fields.get("id"), None),
        title=fields.get("title"),
        guid=fields.get("id"),
        published=fields.get("published"),
        updated=fields.get("updated"),
        content=max(contents, key=len, default=None),
        summary=fields.get("summary"),
        categories=[tag.get("label") or tag.get("term") for tag in fields.get("tags", ())],
    )


def _json_item(item: dict[str, Any], base: str | None) -> _Item:
    text, tags = item.get("content_text"), item.get("tags")
    return _Item(
        url=absolute_url(item.get("url") or item.get("external_url"), base)
        or absolute_url(item.get("id"), None),
        title=item.get("title"),
        guid=item.get("id"),
        published=item.get("date_published"),
        updated=item.get("date_modified"),
        content=item.get("content_html") or (text_as_html(text) if isinstance(text, str) else None),
        summary=None,
        categories=tags if isinstance(tags, list) else [],
    )


def _listing(items: list[_Item], title: object) -> Listing:
    uses = Counter(item.url for item in items)
    entries = tuple(_entry(item.url, item, uses[item.url] > 1) for item in items if item.url)
    return Listing("feed", entries, clean_title(title), skipped=len(items) - len(entries))


def _entry(url: str, item: _Item, is_link_shared: bool) -> Entry:
    published, updated = date_evidence(item.published), date_evidence(item.updated)
    date = published if publication_date(published.moment) else updated
    contents = [item.content] if isinstance(item.content, str) else []
    title = clean_title(item.title)
    # Where entries share a link, a description is all that there is of each.
    if isinstance(item.summary, str) and (
        is_link_shared
        or len(without_tags(item.summary).split()) >= FULL_DESCRIPTION_WORDS
        or may_be_post(url, title, item.summary)
    ):
        contents.append(item.summary)
    return Entry(
        url,
        title=title,
        published_at=publication_date(date.moment),
        updated_at=max(filter(None, (published.moment, updated.moment)), default=None),
        content=clean_markup(max(contents, key=len, default="")) or None,
        date_is_update=date is updated,
        date_has_zone=date.has_zone,
        guid=None if item.guid is None else plain_line(str(item.guid)[:MAX_TITLE_CHARS]) or None,
        is_opinion=is_opinion(label for label in item.categories if isinstance(label, str)),
    )


def _with_own_links(text: str) -> str:
    """Leaves each entry one link, since feedparser would take the last, which may be another story's.

    A document that is not well-formed stays as it is. Undeclared prefixes are too common to count as that.
    """
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    root = etree.fromstring(text.encode(), parser)
    if root is None or parser.error_log.filter_from_fatals():
        return text
    language = root.xpath(_LANGUAGE)[:2].lower()
    for entry in root.xpath("(* | */*)[local-name() = 'item' or local-name() = 'entry']"):
        children = list(entry.iterchildren(etree.Element))
        links = [child for child in children if local_name(child) == "link"]
        own = min(links, key=lambda link: _rank(link, language), default=None)
        if own is not None:
            own.tag = entry.tag.removesuffix(local_name(entry)) + "link"
        for child in children:
            # A related story, or the source of this one, has a title and a date of its own too.
            has_link = any(local_name(element) == "link" for element in child.iter(etree.Element))
            if has_link and child is not own and local_name(child) not in _TEXT:
                entry.remove(child)
    return str(etree.tostring(root, encoding="unicode"))


def _rank(link: etree._Element, language: str) -> tuple[bool, ...]:
    """RSS's own <link> ranks first, and then an alternate link that is a page and no translation."""
    text = (link.text or "").strip()
    return (
        not (text or link.get("href")),
        link.get("rel", "alternate") != "alternate",
        not text or link.prefix is not None,
        "html" not in link.get("type", "html"),
        link.get("hreflang", language)[:2].lower() != language,
    )


def _sitemap(text: str, url: str | None) -> Listing:
    """`text` has been through `repair_xml`; lxml's recovery alone would drop the & from each URL."""
    if text.count("<") > 3 * MAX_TAGS:
        raise UnreadableError(f"the sitemap has more than {3 * MAX_TAGS:,} tags")
    root = etree.fromstring(text.encode(), etree.XMLParser(recover=True, resolve_entities=False))
    if root is None:
        raise UnreadableError("the sitemap is not readable XML")
    # An unclosed element puts the later entries inside it, so they are looked for at any depth.
    found = [_sitemap_entry(element, url) for element in root.iter("{*}url", "{*}sitemap")]
    entries = tuple(entry for entry in found if entry)
    is_index = local_name(root) == "sitemapindex"
    return Listing("index" if is_index else "feed", entries, skipped=len(found) - len(entries))


def _text_sitemap(text: str) -> Listing | None:
    """A sitemap with a URL on each line, or None if most lines are something else."""
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    entries = tuple(Entry(url) for line in lines if " " not in line and (url := absolute_url(line, None)))
    skipped = len(lines) - len(entries)
    return Listing("feed", entries, skipped=skipped) if len(entries) > skipped else None


def _sitemap_entry(element: etree._Element, base: str | None) -> Entry | None:
    # Images and videos have a `loc` and a `title` too, further down.
    own = {local_name(child): child for child in reversed(element) if isinstance(child.tag, str)}
    news = {local_name(child): child.text for child in own.get("news", ()) if isinstance(child.tag, str)}
    if "loc" not in own or not (url := absolute_url(own["loc"].text, base)):
        return None
    published = date_evidence(news.get("publication_date"))
    modified = stated_date(own["lastmod"].text) if "lastmod" in own else None
    return Entry(
        url,
        title=clean_title(news.get("title")),
        published_at=publication_date(published.moment),
        updated_at=max(filter(None, (published.moment, modified)), default=None),
        date_has_zone=published.has_zone,
        is_opinion=is_opinion([news.get("genres") or ""]),
    )
