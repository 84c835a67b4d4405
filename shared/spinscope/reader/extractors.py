"""A page's story according to newspaper3k and to trafilatura."""

import copy
import logging
import re
import string
import warnings
from functools import lru_cache

from lxml.etree import strip_elements
from lxml.html import HtmlElement
from newspaper.cleaners import DocumentCleaner
from newspaper.configuration import Configuration
from newspaper.extractors import ContentExtractor
from newspaper.outputformatters import OutputFormatter
from newspaper.parsers import Parser
from newspaper.text import StopWords, WordStats

# It warns about SOCKS proxies, though it downloads nothing here.
with warnings.catch_warnings(action="ignore"):
    from trafilatura import extract

# It logs an error for each page without text, which we report ourselves.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

# The libraries' time grows faster than the page, so beyond these they are not asked.
MAX_ELEMENTS = 8000
MAX_DEPTH = 100

_BLOCKS = ("a", "blockquote", "dl", "div", "img", "ol", "p", "pre", "table", "ul")
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]+")


def library_texts(tree: HtmlElement) -> list[str]:
    too_deep = f"boolean(/{'/'.join('*' * MAX_DEPTH)})"
    if tree.xpath("count(//*)") > MAX_ELEMENTS or tree.xpath(too_deep):
        return []
    second = extract(copy.copy(tree), include_comments=False, favor_precision=True, fast=True)
    return [_newspaper_body(copy.copy(tree)), second or ""]


def _newspaper_body(tree: HtmlElement) -> str:
    """The steps of `Article.parse` that find the text. The others fetch images, cut text and guess dates."""
    config = _Configuration()
    strip_elements(tree, "head", "footer", "select", "button", with_tail=False)
    try:
        extractor = _Extractor(config)
        extractor.stopwords_class = _StopWords
        best = extractor.calculate_best_node(_Cleaner(config).clean(tree))
        return "" if best is None else OutputFormatter(config).get_formatted(extractor.post_cleanup(best))[0]
    except (ValueError, AttributeError, TypeError, RecursionError):
        return ""  # It trips over some odd markup, and the other extractors decide.


# The classes below keep newspaper3k's rules and save three quarters of its time, which would go to
# compiling XPath, to regular expressions called from XPath, and to rebuilding what has not changed.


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

    @classmethod
    def getText(cls, node: HtmlElement) -> str:
        return " ".join(" ".join(node.itertext()).split())


class _StopWords(StopWords):  # type: ignore[misc]
    def get_stopword_count(self, content: str) -> WordStats:
        stats = WordStats()
        words = _PUNCTUATION.sub("", content).lower().split(" ")
        stats.set_stopword_count(sum(map(self.STOP_WORDS.__contains__, words)))
        return stats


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
        for node in doc.xpath("//body//*[@id or @class or @name]"):
            names = [(name or "").lower() for name in (node.get("id"), node.get("class"), node.get("name"))]
            if _matches(clutter, *names[:2]) or (
                _matches(self.remove_nodes_re, *names) and not node.xpath(self.contains_article)
            ):
                self.parser.remove(node)
        return doc

    def div_to_para(self, doc: HtmlElement, dom_type: str) -> HtmlElement:
        """Only an element with loose text of its own needs to be rebuilt."""
        for div in list(doc.iter(dom_type)):
            if next(div.iterdescendants(*_BLOCKS), None) is None:
                div.tag = "p"
            elif any(text and not text.isspace() for text in (div.text, *(child.tail for child in div))):
                children = [node for node in self.get_replacement_nodes(doc, div) if node is not None]
                div.text = None
                div[:] = children
                for child in children:
                    child.tail = None
        return doc

    def remove_nodes_regex(self, doc: HtmlElement, pattern: str) -> HtmlElement:
        return doc  # `clean_bad_tags` has applied every pattern already.


@lru_cache(maxsize=4096)
def _matches(pattern: str, *names: str) -> bool:
    return any(map(_lowered(pattern).search, filter(None, names)))


@lru_cache
def _lowered(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.lower())
