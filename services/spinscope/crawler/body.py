"""An article's body: newspaper3k's reading of the page, cross-checked by trafilatura's."""

import copy
import logging
import re
from collections import Counter
from functools import lru_cache

from lxml.etree import strip_elements
from lxml.html import HtmlElement
from newspaper.cleaners import DocumentCleaner
from newspaper.configuration import Configuration
from newspaper.extractors import ContentExtractor
from newspaper.outputformatters import OutputFormatter
from newspaper.parsers import Parser
from trafilatura import extract

from spinscope.crawler.markup import paragraphs

# It logs an error for each page without text, which we report ourselves.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

Shingles = Counter[tuple[str, ...]]

# newspaper3k's body stands if it lacks no more than a byline's worth of trafilatura's shingles ...
MAX_MISSING = 8
# ... and trafilatura found this share of it too.
MIN_CONFIRMED = 0.95
# When newspaper3k finds this much more, trafilatura reads the page again with its slower fallbacks.
SECOND_OPINION = 1.25
POP_UP_CHARS = 100

# Another story's headline, set between this one's paragraphs.
_POINTER = re.compile(
    r"(?i)\W?((read|see) (more|also|next)|also read|related( \w+)?|don['’]t miss) ?[:|].{0,200}"
)


def extract_body(tree: HtmlElement, title: str | None) -> str:
    """Paragraphs with a blank line between them, less the headline. The tree is consumed."""
    strip_elements(tree, "script", "style", "svg", "template", "link", "meta", with_tail=False)
    _drop_pop_ups(tree)
    body = _tidy(_newspaper_body(copy.copy(tree)), title)
    check = _tidy(extract(tree, include_comments=False, favor_precision=True, fast=True), title)
    if not body or len(body) > SECOND_OPINION * len(check):
        check = _tidy(extract(tree, include_comments=False, favor_precision=True), title)
    if not check:
        return body or _tidy(extract(tree, include_comments=False), title)
    found, expected = shingles(body), shingles(check)
    shared = (found & expected).total()
    complete = expected.total() - shared <= MAX_MISSING and check[-20:] in body
    return body if complete and shared >= MIN_CONFIRMED * found.total() else check


def shingles(text: str) -> Shingles:
    """Runs of four words, counted."""
    words = re.findall(r"\w+", text)
    return Counter(zip(words, words[1:], words[2:], words[3:], strict=False))


def _drop_pop_ups(tree: HtmlElement) -> None:
    """A card of links that opens over a name would put other stories' headlines inside the sentence."""
    for span in reversed(tree.xpath("//p//span//span[count(a) >= 3]")):
        linked = sum(len(link.text_content()) for link in span.iterchildren("a"))
        if linked > max(POP_UP_CHARS, 0.9 * len(span.text_content())):
            span.drop_tree()


def _tidy(text: str | None, title: str | None) -> str:
    kept = [line for line in paragraphs(text or "").split("\n\n") if not _POINTER.fullmatch(line)]
    return "\n\n".join(kept[1:] if title and kept and _letters(kept[0]) == _letters(title) else kept)


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text).casefold()


def _newspaper_body(tree: HtmlElement) -> str:
    """The steps of `Article.parse` that find the text. The others fetch images, cut text and guess dates."""
    config = _Configuration()
    strip_elements(tree, "head", "nav", "footer", "select", "button", with_tail=False)
    try:
        extractor = _Extractor(config)
        best = extractor.calculate_best_node(_Cleaner(config).clean(tree))
        return "" if best is None else OutputFormatter(config).get_formatted(extractor.post_cleanup(best))[0]
    except (ValueError, AttributeError, TypeError, RecursionError):
        return ""  # It trips over some odd markup, and trafilatura's reading stands.


# The classes below keep newspaper3k's rules and spare most of its time, which goes to compiling XPath,
# to regular expressions called from XPath, and to listing every sibling of every paragraph.


class _Parser(Parser):  # type: ignore[misc]
    @classmethod
    def getElementsByTag(cls, node: HtmlElement, tag: str) -> list[HtmlElement]:
        return list(node.iterdescendants(tag))

    @classmethod
    def getElementsByTags(cls, node: HtmlElement, tags: list[str]) -> list[HtmlElement]:
        return list(node.iterdescendants(*tags))

    @classmethod
    def childNodesWithText(cls, node: HtmlElement) -> list[HtmlElement]:
        children = [cls.createElement("text", node.text)] if node.text else []
        for child in node:
            children.append(child)
            if child.tail and child.tag != "text":
                children.append(cls.createElement("text", child.tail))
        return children


class _Configuration(Configuration):  # type: ignore[misc]
    def get_parser(self) -> type[_Parser]:
        return _Parser


class _Extractor(ContentExtractor):  # type: ignore[misc]
    def walk_siblings(self, node: HtmlElement) -> object:
        return node.itersiblings(preceding=True)


class _Cleaner(DocumentCleaner):  # type: ignore[misc]
    def clean_bad_tags(self, doc: HtmlElement) -> HtmlElement:
        named = (self.caption_re, self.google_re, self.entries_re, self.facebook_re, self.twitter_re)
        clutter = "|".join((*named, self.facebook_braodcasting_re))
        for node in list(doc.iterdescendants("*")):
            names = (node.get("id"), node.get("class"))
            if any(name and _matches(clutter, name) for name in names) or (
                any(name and _matches(self.remove_nodes_re, name) for name in (*names, node.get("name")))
                and not node.xpath(self.contains_article)
            ):
                self.parser.remove(node)
        return doc

    def remove_nodes_regex(self, doc: HtmlElement, pattern: str) -> HtmlElement:
        return doc  # Done in the one pass above.


@lru_cache(maxsize=4096)
def _matches(pattern: str, name: str) -> bool:
    return _lowered(pattern).search(name.lower()) is not None


@lru_cache
def _lowered(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.lower())
