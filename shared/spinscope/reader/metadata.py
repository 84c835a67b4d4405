"""What a page says about itself, in its tags and in the data that it carries for search engines and scripts.

That is its headline, its date, its address, who may read it, and often its whole body.
"""

import html
import json
import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from spinscope.reader.dates import DateEvidence, date_evidence, publication_date
from spinscope.reader.markup import as_html, comparable, one_line, plain_line
from spinscope.reader.opinion import is_opinion
from spinscope.reader.pagination import next_page, offers_older_entries
from spinscope.reader.urls import absolute_url

Node = dict[str, Any]

MAX_DEPTH = 20
MAX_ASSIGNMENTS = 20
MAX_OFFER_CHARS = 600
MAX_HEADINGS = 100
# Sections and sites have shorter names.
HEADLINE_WORDS = 5

_SECTION_NAMES = (
    "article:section", "og:article:section", "section", "articlesection", "parsely-section",
    "article.section", "article.type", "article:type", "dc.type",
)  # fmt: skip
_OFFER = (
    f"(//*[contains(@class, 'paywall')])[position() < 20]"
    f"[string-length(normalize-space()) < {MAX_OFFER_CHARS}][.//button or .//a[not(parent::p)]]"
)
_LIVE_HEADLINE = re.compile(r"\blive(:| ?(updates|blog|ticker))|[-–—:|] live$|as it happened", re.IGNORECASE)
_LIVE = re.compile(r"live-?_?(blog|updates?|post|ticker|coverage)", re.IGNORECASE)
_SEPARATOR = re.compile(r" (?:[|·•»–—-]|::) ")
_DATE_NAMES = (
    "article:published_time", "og:article:published_time", "og:published_time", "datepublished",
    "article.published", "parsely-pub-date", "pubdate", "publishdate", "publish-date", "publish_date",
    "publication_date", "dc.date.issued", "dcterms.issued", "dcterms.created", "sailthru.date",
)  # fmt: skip
# Some sites put the day of the visit in these.
_VAGUE_DATE_NAMES = ("dc.date", "dcterms.date", "date")
_DATE_PUBLISHED = re.compile(r'"datePublished"\s*:\s*"([^"]{1,100})"')

_ARTICLE_TYPE = re.compile(r"Article|Posting|Report|Review")
_WRAPPER = re.compile(r"^\s*(<!--|(//|/\*)?\s*<!\[CDATA\[\s*(\*/)?)")
_ASSIGNED = re.compile(r'=\s{0,9}(?:(\{\s*")|JSON\.parse\(("))')
_TITLE_KEYS = ("headline", "title", "headlines")
_BODY_KEY = re.compile(
    r"(article|story|post|full)?_?(body|content|text|html)_?(html|text|elements|blocks)?|paragraphs|blocks",
    re.I,
)
_TEXT_KEYS = (
    "html", "rendered", "text", "content", "value", "body", "children", "blocks", "nodes", "model", "data",
    "content_elements", "items",
)  # fmt: skip
_NOT_TEXT = re.compile(
    r"image|photo|video|media|gallery|caption|embed|promo|related|advert|\bad\b|newsletter|raw|interstitial"
)
_decoder = json.JSONDecoder(strict=False)


class Metadata:
    """A page's metadata is read at once, since the search for its body then changes the tree."""

    def __init__(self, tree: HtmlElement, url: str | None, feed_title: str | None) -> None:
        meta = _meta_tags(tree)
        self.title_tag: str | None = tree.findtext("head/title")
        article = _linked_data(tree, _strings([meta.get("og:title"), self.title_tag]))
        types = " ".join([str(article.get("@type")), *tree.xpath("//@itemtype")])

        titles = (meta.get("og:title"), article.get("headline"), self.title_tag)
        self.title = _headline(tree, (feed_title, *titles), plain_line(meta.get("og:site_name", "")))
        own_titles = " ".join(_strings([*titles, tree.xpath("string(//h1)")]))
        self.confirms_feed_title = _share_words(feed_title, own_titles)

        self.base = absolute_url(tree.xpath("string(//base/@href)"), url) or url
        self.canonical = _canonical(tree, self.base)
        self.url = url or self.canonical or absolute_url(meta.get("og:url"), None)
        self.refresh = meta.get("refresh", "")

        self.date = _best_date(_dates(tree, meta, article))
        if not self.date.moment:
            self.date = _best_date(map(meta.get, _VAGUE_DATE_NAMES))
        self.is_opinion = is_opinion(_labels(meta, article, types), self.title, [url, self.canonical])
        self.is_collection = _is_collection(article, url)
        self.is_article = not self.is_collection and (_is_article(article) or _is_in_h1(tree, self.title))
        self.is_live = "LiveBlogPosting" in types or _is_live(tree, self.title)

        self.linked_body = _linked_body(article) if _share_words(article.get("headline"), self.title) else ""
        self.scripts = [str(text) for text in tree.xpath("//script[not(contains(@type, 'ld+'))]/text()")]

        self.for_subscribers = _is_paid(article) or meta.get("article:content_tier") == "locked"
        self.has_paid_part = _has_paid_part(tree, article)
        count = re.fullmatch(r"\d{1,7}", str(article.get("wordCount")))
        self.word_count = int(count[0]) if count else 0
        self.next_page = next_page(tree, self.url, is_live=self.is_live) if self.url else None
        self.has_older_entries = self.is_live and offers_older_entries(tree)


def scripted_body(scripts: list[str], title: str | None) -> str:
    """The HTML of the body that stands beside this headline in the data from which scripts draw the page."""
    key, best = comparable(title or ""), ""
    waiting = [data for script in scripts for data in _script_data(script)] if key else []
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and _has_title(value, key):
            bodies = (_rich_text(part, 0) for name, part in value.items() if _BODY_KEY.fullmatch(name))
            if body := max(bodies, key=len, default=""):
                best = max(best, body, key=len)
                continue
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
    return best


def _meta_tags(tree: HtmlElement) -> dict[str, str]:
    meta: dict[str, str] = {}
    for element in tree.iter("meta"):
        for attribute in ("property", "name", "itemprop", "http-equiv"):
            if (name := element.get(attribute)) and (content := element.get("content")):
                meta.setdefault(name.lower(), content)
    return meta


def _labels(meta: dict[str, str], article: Node, types: str) -> list[str]:
    """Its sections, and what its type and tags say. Sites give the type NewsArticle to every page."""
    labels = _strings([*map(meta.get, _SECTION_NAMES), *_strings(article.get("articleSection"))])
    if meta.get("article:opinion") == "true" or re.search("(Opinion|Review)NewsArticle", types):
        labels.append("opinion")
    if meta.get("article:opinion") == "false" or "ReportageNewsArticle" in types:
        labels.append("news")
    return labels


def _is_collection(article: Node, url: str | None) -> bool:
    """Whether its type says that it lists stories, or it is a site's front page."""
    is_root = url is not None and urlsplit(url)[2:] in (("", "", ""), ("/", "", ""))
    return is_root or bool(re.search("(Collection|SearchResults|Profile)Page", str(article.get("@type"))))


def _is_live(tree: HtmlElement, title: str | None) -> bool:
    """Whether the headline or a class calls it a live blog, or several of its entries have a time of day."""
    classes = tree.xpath("//*[self::article or self::main or article]/@class")
    if _LIVE_HEADLINE.search(title or "") or any(map(_LIVE.search, classes)):
        return True
    times = tree.xpath("//time[ancestor::article[1][not(h1 or h2/a or h3/a)]]/text()")
    return sum(bool(re.fullmatch(r"\s*\d\d?[:.]\d\d\D{0,10}", time)) for time in times) > 1


def _is_paid(node: Node) -> bool:
    return str(node.get("isAccessibleForFree")).lower() == "false"


def _has_paid_part(tree: HtmlElement, article: Node) -> bool | None:
    """Whether the element for the subscribers' text is there, with more than an offer in it."""
    paid = filter(_is_paid, _objects(article.get("hasPart"))[:10])
    selectors = [str(part.get("cssSelector")) for part in paid]
    classes = [selector[1:] for selector in selectors if re.fullmatch(r"\.[\w-]+", selector)]
    path = "(//*[contains(concat(' ', @class, ' '), $name)])[position() < 100]"
    parts = [part for name in classes for part in tree.xpath(path, name=f" {name} ")]
    chars = sum(part.xpath("string-length(normalize-space())") for part in parts)
    if chars > MAX_OFFER_CHARS:
        return True
    return False if (classes and not chars) or (_is_paid(article) and tree.xpath(_OFFER)) else None


def _canonical(tree: HtmlElement, url: str | None) -> str | None:
    for link in tree.iter("link"):
        if "canonical" in link.get("rel", "").lower().split():
            return absolute_url(link.get("href"), url)
    return None


def _share_words(title: object, other: str | None) -> bool:
    """Whether a title, if there is one, may be about the same thing: headlines are reworded for search."""
    words = set(re.findall(r"\w{4,}", title.casefold())) if isinstance(title, str) else set()
    return not words or bool(words & set(re.findall(r"\w{4,}", (other or "").casefold())))


def _headline(tree: HtmlElement, given: tuple[object, ...], site: str) -> str | None:
    """The heading that a stated title confirms, since an <h1> may as well be the site's name.

    `given` has the feed's title first and the title tag last.
    """
    titles = [title for text in given if isinstance(text, str) and (title := plain_line(text))]
    found = tree.xpath("//h1[not(ancestor::h1)]")[:MAX_HEADINGS]
    headings = [text for h1 in found if (text := one_line(h1.text_content())) and text != site]
    # The title tag often holds the site's name too, so it confirms a heading only where it stands alone.
    trusted = titles[:-1] if given[-1] and len(titles) > 1 else titles
    confirmed = [heading for heading in headings if any(_is_most_of(heading, title) for title in trusted)]
    if confirmed:
        return max(confirmed, key=len)
    if given[0]:
        return str(given[0])
    # A single heading of some length is the headline even when the title tag is worded for search engines.
    if len(headings) == 1 and len(headings[0].split()) >= HEADLINE_WORDS:
        return headings[0]
    return _without_site(titles[0], site) if titles else next(iter(headings), None)


def _is_most_of(heading: str, title: str) -> bool:
    heading, title = (" ".join(re.findall(r"\w+", text.casefold())) for text in (heading, title))
    share = 4 if title.startswith(heading) else 2
    return heading in title and share * len(heading) > len(title)


def _without_site(title: str, site: str) -> str:
    *headline, last = _SEPARATOR.split(title)
    if headline and (last == site or (title.endswith(f" | {last}") and 2 * len(last) < len(title))):
        return title.removesuffix(last).rstrip(" |·•»–—-:")
    return title


def _is_in_h1(tree: HtmlElement, title: str | None) -> bool:
    """Whether the title stands in an <h1> as a story's does: at some length, and not as a link."""
    found = tree.xpath("//h1[not(ancestor::h1 or ancestor::a or a)]")[:MAX_HEADINGS]
    is_long = len((title or "").split()) >= HEADLINE_WORDS
    return is_long and any(one_line(h1.text_content()) == title for h1 in found)


def _best_date(texts: Iterator[object]) -> DateEvidence:
    """The first date that can be read, unless a later one gives the same day with its zone."""
    best = DateEvidence(None, has_zone=False)
    for date in map(date_evidence, texts):
        if date.moment and publication_date(date.moment):
            if not best.moment or (date.has_zone and abs(date.moment - best.moment) < timedelta(hours=36)):
                best = DateEvidence(publication_date(date.moment), date.has_zone)
            if best.has_zone:
                break
    return best


def _dates(tree: HtmlElement, meta: dict[str, str], article: Node) -> Iterator[object]:
    """The page's statements of its date, the most trusted first."""
    yield meta.get(_DATE_NAMES[0])
    yield article.get("datePublished")
    yield from (meta.get(name) for name in _DATE_NAMES[1:])
    # JSON-LD that is nested or not valid JSON, and microdata, count where they name a single date.
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    microdata = tree.xpath("//*[@itemprop='datePublished']/@content")
    if len(stated := {*_DATE_PUBLISHED.findall(scripts), *microdata}) == 1:
        yield str(stated.pop())
    marked = tree.xpath("//time[@itemprop='datePublished' or @pubdate or contains(@class, 'published')]")
    # Teasers for other stories have dates too, so an unlabelled one counts only when it is alone.
    times = marked or tree.xpath("//time[ancestor::article][not(contains(@class, 'updated') or @itemprop)]")
    if len({time.get("datetime") for time in times}) == 1:
        yield times[0].get("datetime")


def _linked_data(tree: HtmlElement, titles: list[str]) -> Node:
    """The JSON-LD object that describes this page: its article or, failing that, the page as a whole."""
    nodes: list[Node] = []
    for script in tree.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            for node in _objects(_json(_WRAPPER.sub("", script.text or "").lstrip())):
                for member in (node, *_objects(node.get("@graph"))):
                    nodes += [member, *_objects(member.get("mainEntity"))]
    articles = [node for node in nodes if _is_article(node)]
    # A page may describe the stories that it only links to, and a live blog describes itself twice.
    keys = [comparable(title) for title in titles]
    articles.sort(
        key=lambda node: (not any(_has_title(node, key) for key in keys), "liveBlogUpdate" not in node)
    )
    pages = (node for node in nodes if "Page" in str(node.get("@type")))
    return articles[0] if articles else next(pages, {})


def _is_article(node: Node) -> bool:
    return bool(_ARTICLE_TYPE.search(str(node.get("@type"))))


def _linked_body(article: Node) -> str:
    """The HTML of the body that JSON-LD gives, with a live blog's entries."""
    pieces = [_as_html(article.get("articleBody") or (_is_article(article) and article.get("text")))]
    for update in _objects(article.get("liveBlogUpdate")):
        body, heading = _as_html(update.get("articleBody")), update.get("headline", "")
        # An entry without a heading repeats the blog's, or its own first words.
        is_own = isinstance(heading, str) and heading != article.get("headline")
        if is_own and comparable(heading) not in comparable(body):
            pieces.append(f"<h2>{html.escape(plain_line(heading))}</h2>")
        pieces.append(body)
    return "".join(pieces)


def _objects(value: object) -> list[Node]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def _strings(value: object) -> list[str]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def _script_data(script: str) -> Iterator[object]:
    if script.lstrip()[:1] in ("{", "["):
        yield _json(script.lstrip())
        return
    for match in islice(_ASSIGNED.finditer(script), MAX_ASSIGNMENTS):
        data = _json(script, match.start(match.lastindex or 0))
        yield _json(data) if isinstance(data, str) else data


def _json(text: str, start: int = 0) -> object:
    try:
        return _decoder.raw_decode(text, start)[0]
    except (ValueError, RecursionError):
        return None


def _has_title(node: Node, key: str) -> bool:
    """Whether its title is this one, which may have the site's name after it."""
    for value in map(node.get, _TITLE_KEYS):
        for title in value.values() if isinstance(value, dict) else [value]:
            own = comparable(html.unescape(title[:1000])) if isinstance(title, str) else ""
            if key.startswith(own) and 2 * len(own) > len(key):
                return True
    return False


def _rich_text(value: object, depth: int, *, inline: bool = False) -> str:
    """Editors store a body as HTML, as a list of paragraphs, or as a tree of typed nodes."""
    if isinstance(value, str):
        return value if inline else as_html(value)
    if depth > MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return "".join(_rich_text(item, depth + 1, inline=inline) for item in value)
    if not isinstance(value, dict):
        return ""
    kind = str(next(filter(None, map(value.get, ("type", "_type", "nodeType", "__typename"))), "")).lower()
    if _NOT_TEXT.search(kind):
        return ""
    is_paragraph = kind in ("p", "block") or "paragraph" in kind or "head" in kind
    parts = (_rich_text(value.get(key), depth + 1, inline=inline or is_paragraph) for key in _TEXT_KEYS)
    text = next(filter(None, parts), "")
    if "quote" in kind or "tweet" in kind:
        return f"<blockquote>{text}</blockquote>"
    return f"<p>{text}</p>" if is_paragraph else text


def _as_html(value: object) -> str:
    return "".join(map(as_html, _strings(value)))
