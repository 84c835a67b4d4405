"""The data that a page carries for search engines and for its own scripts."""

import html
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from lxml.html import HtmlElement

from spinscope.reader.markup import as_html, comparable, plain_line

Node = dict[str, Any]

MAX_DEPTH = 20
MAX_ASSIGNMENTS = 20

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


def linked_data(tree: HtmlElement, titles: list[str]) -> Node:
    """The JSON-LD object that describes this page: its article or, failing that, the page as a whole."""
    nodes: list[Node] = []
    for script in tree.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            for node in objects(_json(_WRAPPER.sub("", script.text or "").lstrip())):
                for member in (node, *objects(node.get("@graph"))):
                    nodes += [member, *objects(member.get("mainEntity"))]
    articles = [node for node in nodes if is_article(node)]
    # A page may describe the stories that it only links to, and a live blog describes itself twice.
    keys = [comparable(title) for title in titles]
    articles.sort(
        key=lambda node: (not any(_has_title(node, key) for key in keys), "liveBlogUpdate" not in node)
    )
    pages = (node for node in nodes if "Page" in str(node.get("@type")))
    return articles[0] if articles else next(pages, {})


def is_article(node: Node) -> bool:
    return bool(_ARTICLE_TYPE.search(str(node.get("@type"))))


def linked_body(article: Node) -> str:
    """The HTML of the body that JSON-LD gives, with a live blog's entries."""
    pieces = [_as_html(article.get("articleBody") or (is_article(article) and article.get("text")))]
    for update in objects(article.get("liveBlogUpdate")):
        body, heading = _as_html(update.get("articleBody")), update.get("headline", "")
        # An entry without a heading repeats the blog's, or its own first words.
        is_own = isinstance(heading, str) and heading != article.get("headline")
        if is_own and comparable(heading) not in comparable(body):
            pieces.append(f"<h2>{html.escape(plain_line(heading))}</h2>")
        pieces.append(body)
    return "".join(pieces)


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


def objects(value: object) -> list[Node]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def strings(value: object) -> list[str]:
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


def _as_html(text: object) -> str:
    return "".join(map(as_html, strings(text)))
