"""From bytes to text, HTML trees and XML, with nothing in them that a parser would stop at."""

import html
import html.entities
import re

import lxml.html
from lxml import etree
from lxml.etree import ElementDefaultClassLookup, ErrorTypes, ParserError
from lxml.html import HtmlElement
from w3lib.encoding import html_to_unicode

from spinscope.core.text import clean_text
from spinscope.reader.results import NoStoryError, UnreadableError

MAX_TAGS = 400_000
MAX_TITLE_CHARS = 1000
MAX_ENTITY_CHARS = 1_000_000

BLANK_LINE = r"\n[^\S\n]*\n"
# Lines may be wrapped, so only a break after a sentence ends a paragraph.
_PARAGRAPH_END = r"(?<=[.!?”\"]) ?\r?\n(?! *[a-z]|[^<>]{0,500}>)"

_CONTROL = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REFERENCE = re.compile(r"&#(?:[xX]([0-9a-fA-F]{1,20})|([0-9]{1,20}));")
_SURROGATES = re.compile("[\ud800-\udfff]+")
_TAG = re.compile(r"</\w+>|<(p|br|div|li|img)\b[^<>]*>", re.IGNORECASE)
_UNSPACED = re.compile("[\\u0e00-\\u0e7f\\u3040-\\u30ff\\u4e00-\\u9fff]")
_STRAY_BRACKET = re.compile(r"<(?![!/a-zA-Z][^<>]*>|!--)")
_NOT_LETTERS = re.compile(r"[\W_]+")
_SPACING_TAG = re.compile(r"</?(p|div|br|td|li)\b[^<>]*>", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</(a|b|i|em|strong|span|cite|sup|sub|code|p|div)>|<br ?/?>", re.IGNORECASE)
_PARAGRAPH_TAG = re.compile(r"<(p|div|br)\b", re.IGNORECASE)

_ROOTS = re.compile(
    r"<!--|<(?:\w+:)?(rss|feed|rdf|urlset|sitemapindex|opml|html|head|body)[\s>/]", re.IGNORECASE
)
_DECLARATION = re.compile(r"""<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')""")
_AMPERSAND = re.compile(r"<!\[CDATA\[|&(?:([\w.-]{1,40});|#[0-9]{1,20};|#x[0-9a-fA-F]{1,20};)?")
_PREDEFINED = ("amp", "lt", "gt", "quot", "apos")


def decode(data: bytes, content_type: str | None = None) -> str:
    """Decode as a browser does: by BOM, then header, then declaration."""
    return html_to_unicode(content_type, data)[1]


def clean_markup(markup: str) -> str:
    """Replace the characters, and references to them, that XML and Postgres forbid.

    An emoji written as two surrogate references becomes that emoji.
    """
    markup = _REFERENCE.sub(_resolve_if_forbidden, markup)
    if not _FORBIDDEN.search(markup):
        return markup
    return _CONTROL.sub(" ", clean_text(_SURROGATES.sub(_join_surrogates, markup)))


def parse_html(markup: str) -> HtmlElement:
    if markup.count("<") > MAX_TAGS:
        raise UnreadableError(f"the page has more than {MAX_TAGS:,} tags")
    # Without huge_tree, libxml2 drops whatever follows 256 unclosed tags.
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # lxml.html's own lookup calls Python for every element that is touched.
    parser.set_element_class_lookup(ElementDefaultClassLookup(element=HtmlElement))
    try:
        tree = lxml.html.document_fromstring(clean_markup(markup).encode(), parser=parser)
    except ParserError:
        raise NoStoryError("the page is empty") from None
    if any(error.type == ErrorTypes.ERR_RESOURCE_LIMIT for error in parser.error_log):
        raise UnreadableError("the page is nested too deeply to be read whole")
    return tree


def one_line(text: str) -> str:
    return " ".join(text.split())


def count_words(text: str) -> int:
    """Chinese, Japanese and Thai have no spaces, and about two characters a word."""
    return len(text.split()) + len(_UNSPACED.findall(text)) // 2


def comparable(text: str) -> str:
    """What is left to compare once case, spacing and punctuation are set aside."""
    return _NOT_LETTERS.sub("", text).casefold()


def without_tags(markup: str) -> str:
    return re.sub(r"<[^<>]*>", " ", markup)


def has_tags(text: str) -> bool:
    return bool(_TAG.search(text))


def unescape(text: str) -> str:
    """Resolves only references that end in a semicolon, so that a URL's &copy=1 stays."""
    return re.sub(r"&#?\w{1,32};", lambda match: html.unescape(match[0]), text)


def text_as_html(text: str, separator: str = BLANK_LINE) -> str:
    return "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in re.split(separator, text))


def as_html(text: str) -> str:
    """The HTML for a field that publishers fill with HTML, with escaped HTML or with plain paragraphs."""
    text = text if has_tags(text) else html.unescape(text)
    has_blank_line = re.search(BLANK_LINE, text.strip())
    if not has_tags(text):
        return text_as_html(text, BLANK_LINE if has_blank_line else "\n")
    text = _STRAY_BRACKET.sub("&lt;", text)
    if not _PARAGRAPH_TAG.search(text):
        text = re.sub(BLANK_LINE if has_blank_line else _PARAGRAPH_END, "<br>", text)
    return f"<div>{text}</div>"


def plain_line(text: str) -> str:
    """A title with its character references resolved, which publishers often escape twice."""
    return one_line(clean_markup(unescape(clean_markup(text))))


def clean_title(text: object) -> str | None:
    if not isinstance(text, str):
        return None
    text = text[: 10 * MAX_TITLE_CHARS]
    if _INLINE_TAG.search(text):
        text = re.sub(r"</?[a-zA-Z][^<>]*>", "", _SPACING_TAG.sub(" ", text))
    return plain_line(text)[:MAX_TITLE_CHARS] or None


def _resolve_if_forbidden(match: re.Match[str]) -> str:
    code = int(match[1], 16) if match[1] else int(match[2])
    if code > 0x10FFFF:
        return "\ufffd"
    if 0x80 <= code <= 0x9F:
        return html.unescape(match[0])  # HTML reads these as Windows-1252's quotes and dashes.
    forbidden = code < 0x20 or 0xD800 <= code <= 0xDFFF or code in (0xFFFE, 0xFFFF)
    return chr(code) if forbidden else match[0]


def _join_surrogates(match: re.Match[str]) -> str:
    return match[0].encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def root_name(text: str) -> str | None:
    """The first element that tells what kind of document this is, in lower case."""
    root = _find_root(text)
    return root[1].lower() if root else None


def local_name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2].rpartition(":")[2].lower()


def whole_entries(text: str, root: str, entry: str) -> tuple[str, bool]:
    """The document, and whether it is cut off. If so, it loses the entry that is unfinished."""
    last = "rss|channel" if root == "rss" else root
    if re.search(rf"</(\w+:)?({last})\s*>|<(\w+:)?{root}(\s[^<>]*)?/>", text, re.IGNORECASE):
        return text, False
    ends = [match.end() for match in re.finditer(rf"</(\w+:)?({entry})\s*>", text)]
    if not ends:
        raise UnreadableError("the document is cut off before its first entry ends")
    return text[: ends[-1]], True


def repair_xml(text: str) -> str:
    """The document from its root on, with entities resolved and stray ampersands escaped.

    The prolog goes, and with it any DTD and any warning that the site's software printed first.
    """
    root = _find_root(text)
    start = root.start() if root else 0
    declared = {match[1]: match[2] or match[3] or "" for match in _DECLARATION.finditer(text, 0, start)}
    if any(name in declared for value in declared.values() for name in re.findall(r"&([\w.-]+);", value)):
        raise UnreadableError("XML entities that expand to other entities are refused")
    pieces, position, expanded = [], start, 0
    unclosed = False
    while match := _AMPERSAND.search(text, position):
        end, piece = match.end(), match[0]
        if piece == "<![CDATA[":
            close = -1 if unclosed else text.find("]]>", end)
            unclosed = close < 0
            end = end if unclosed else close + 3
            piece = "" if unclosed else text[match.start() : end]
        elif match[1] in declared:
            piece = declared[match[1]]
            if (expanded := expanded + len(piece)) > MAX_ENTITY_CHARS:
                raise UnreadableError(
                    f"XML entities expand past the limit of {MAX_ENTITY_CHARS:,} characters"
                )
        elif piece == "&" or (match[1] and match[1] not in _PREDEFINED):
            piece = html.escape(html.entities.html5.get(piece[1:], piece))
        pieces += [text[position : match.start()], piece]
        position = end
    return clean_markup("".join(pieces) + text[position:])


def _find_root(text: str) -> re.Match[str] | None:
    position = 0
    while (match := _ROOTS.search(text, position)) and not match[1]:
        position = text.find("-->", match.end())
        if position < 0:
            return None
    return match
