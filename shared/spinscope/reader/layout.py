"""A page as its reader sees it: a flat list of paragraphs, called blocks, and the boxes around them.

Every box covers a run of consecutive blocks, so later steps take linear time however deep the page is.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from lxml.etree import iterwalk
from lxml.html import HtmlElement

from spinscope.reader.markup import BLANK_LINE, comparable, one_line

# A block with this many characters outside links is prose, unless it is a heading.
PROSE_CHARS = 70
# A site uses the same few thousand classes on every page.
NAMES_CACHED = 4096
# A longer box is no quotation, whatever its class says.
MAX_NAMED_QUOTATION_CHARS = 3000
POP_UP_CHARS = 100

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCK_TAGS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl",
    "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "html", "li", "main", "nav",
    "ol", "p", "pre", "section", "summary", "table", "tr", "ul",
}  # fmt: skip
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
# Numbers tell one post or part from the next, but the columns of a grid are different things.
_NUMBERS = re.compile(r"((?:col|span|grid)[a-z_-]{0,10}\d+)|\d+")
# Blogs copy a post's topics and author into its classes, and layouts say what they have room for.
_NOT_A_NAME = re.compile(r"(?<![a-z])(?:tag|category|format|has|with|no|is)-.")
_FULL_STOP = re.compile(r"(?<!\.)(?<![ap]\.m)\.[\"”’)]*$")
_OTHER_STOP = re.compile(r"[?!:][\"”’)]*$")
_NAMING = frozenset({"class", "id", "role", "itemprop", "data-testid"})

_QUOTATION = re.compile(
    r"(?<![a-z])(tweet|toot|instagram-media|fb-post|embed(ded)?-(twitter|post)|(twitter|x|instagram|facebook"
    r"|tiktok|bluesky|bsky|mastodon|threads|telegram|truth-?social|reddit|social)-(embed|post)"
    r"|(block|pull)-?quote|quotation|(?<!stock-)quote|(interview|qa)-+(answer|response))(?![a-z])"
)
_POST_URL = re.compile(r"/status(es)?/\d+|/profile/[^/]+/post/|/@\w+/(posts/)?\d+|instagram\.com/p/")
_BUTTON = re.compile(r"share|click|button|btn|tweet-?this|follow|timeline")
_QUOTATION_MARKS = "\"'“‘„«»"

_NO_TEXT = (
    "script", "style", "svg", "template", "link", "meta", "iframe", "object", "video", "audio",
    "canvas", "select", "textarea", "button", "dialog", "rt", "rp", "title",
)  # fmt: skip
_HIDING = r"display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|clip\s*:\s*rect\(\s*[01](px)?[ ,]+[01]"
_HIDING_RULE = re.compile(rf"(?:^|[;\s])({_HIDING})")
_HIDING_STYLE = re.compile(rf"(?<![\w-])({_HIDING}|(left|top|text-indent)\s*:\s*-\d{{4}})", re.IGNORECASE)
# These also stand on wrappers whose content is styled back, or fades in.
_FAINT_STYLE = re.compile(
    r"(?<![\w-])(opacity|font-size|(max-)?height)\s*:\s*0(px|em|pt)?\s*(;|$|!)", re.IGNORECASE
)
_HIDING_CLASS = re.compile(
    r"((is|u|js)-)?(hidden|hide|invisible)|d-none|sr-only|(u-)?visually-?hidden|screen-?reader-(text|only)"
    r"|element-invisible|off-?screen|show-for-sr",
    re.IGNORECASE,
)
_SHOWN_WHEN_WIDE = re.compile(r"\b(sm|md|lg|xl)[:-](block|flex|grid|inline|table)")
# The rest of a story, behind "Read more", or sent ahead of the script that shows it.
_FOLDED = re.compile(
    r"(read|show|view|see)-?(more|all)|\bmore-?(text|content)"
    r"|\b(rest|remain\w+|continu\w+|collaps\w+|expand\w*)\b"
    r"|full-?(text|story|article|content)|(article|story)-?(body|text)|\bs:\d|\bpage-?\d"
)
_CONTENT = re.compile(r"paywall|premium|subscriber|(entry|post|main|page)-?content|^(content|article|story)$")
_CSS_TOKEN = re.compile(r"([^{}]*)([{}]|$)")
_SIMPLE_SELECTOR = re.compile(r"\s*[a-z]*([.#][\w-]+)\s*")


@dataclass(eq=False, slots=True)
class Box:
    """An element, and the blocks from `start` up to `end` that lie inside it."""

    element: HtmlElement
    tag: str
    parent: "Box | None"
    name: str
    """The words of its class, id and role."""
    path: int
    """A number that is equal for boxes that have the same tags and classes all the way up."""
    start: int
    end: int = 0
    depth: int = 0
    link: str | None = None
    is_bold: bool = False
    is_italic: bool = False


@dataclass(eq=False, slots=True)
class Block:
    text: str
    box: Box
    """The element that makes it a paragraph, a heading or an item."""
    inner: Box
    """The smallest element that holds all its text."""
    lead: Box
    """The element that holds its first words."""
    linked: int
    """The number of its characters that are inside links."""
    key: str
    """The text without case, spaces or punctuation."""

    @property
    def is_heading(self) -> bool:
        return self.box.tag in _HEADINGS

    @property
    def is_link(self) -> bool:
        return self.linked > 0.8 * len(self.text)

    @property
    def is_sentence(self) -> bool:
        """Whether it is worded and ended as a sentence is, and as headlines, bylines and labels are not."""
        end = self.text[-10:]
        # Headlines ask and exclaim too, but those of other stories are links.
        if not (_FULL_STOP.search(end) or (_OTHER_STOP.search(end) and not self.linked)):
            return False
        lower_case = [word[0].islower() for word in self.text.split()]
        return len(lower_case) > 2 and (lower_case[-1] or sum(lower_case) > 2)

    @property
    def prose(self) -> int:
        """The number of its characters outside links, or 0 if it is not prose."""
        plain = len(self.text) - self.linked
        return plain if plain >= PROSE_CHARS and not self.is_heading else 0

    @property
    def container(self) -> Box:
        """The box that holds it and its fellow paragraphs. With lines broken by <br>, that is its own box."""
        box = self.box
        return box if (box.end - box.start > 1 and box.tag != "p") or not box.parent else box.parent

    @property
    def style(self) -> int:
        """A number that is equal for the paragraphs of one container, and of containers like it."""
        return self.container.path

    @property
    def look(self) -> tuple[str, str] | None:
        """Its tag and class, which match those of like paragraphs even where the wrappers differ."""
        classes = self.box.element.get("class") or self.container.element.get("class")
        return (self.box.tag, classes) if classes else None


@dataclass
class Layout:
    blocks: list[Block]
    boxes: list[Box]
    """The boxes that hold a whole block, parents first."""

    @cached_property
    def quotations(self) -> list[Box]:
        """The boxes whose markup shows them to be someone else's words."""
        chars = self.totals(len(block.text) for block in self.blocks)
        return self.outermost(lambda box: _is_quotation(box, chars(box)))

    @cached_property
    def quoted(self) -> set[Block]:
        return self.inside(self.quotations)

    def totals(self, values: Iterable[float]) -> Callable[[Box], float]:
        """Takes a value for each block, and gives a function for their sum within any box."""
        sums = [0, *accumulate(values)]
        return lambda box: sums[box.end] - sums[box.start]

    def outermost(self, test: Callable[[Box], object]) -> list[Box]:
        found: list[Box] = []
        for box in self.boxes:
            if not (found and box.start < found[-1].end) and test(box):
                found.append(box)
        return found

    def first_prose(self, start: int) -> int:
        """The position of the first block of prose from `start` on, or the number of blocks."""
        return next((n for n in range(start, len(self.blocks)) if self.blocks[n].prose), len(self.blocks))

    def around(self, blocks: list[Block]) -> Box:
        """The smallest box that holds all these blocks."""
        box = min((block.box for block in blocks), key=lambda box: box.start)
        end = max(block.box.end for block in blocks)
        while box.parent and box.end < end:
            box = box.parent
        return box

    def inside(self, boxes: Iterable[Box]) -> set[Block]:
        return {block for box in boxes for block in self.blocks[box.start : box.end]}


def read_layout(tree: HtmlElement) -> Layout:
    """Also removes from the tree what a reader would not see."""
    _drop_unseen(tree)
    _mark_inline_quotations(tree)
    walk = _Walk()
    for event, element in iterwalk(tree, events=("start", "end")):
        # Most elements are icons, images and empty wrappers, which need no box.
        if not len(element) and not element.text and element is not tree:
            if event == "end":
                walk.pass_over(element)
        elif event == "start":
            walk.enter(element)
        else:
            walk.leave()
    return Layout(walk.blocks, [box for box in walk.boxes if box.end > box.start])


def is_rest_of_story(name: str) -> bool:
    """Whether a box's name says that it holds the story, or a folded part of it."""
    return bool(_FOLDED.search(name) or _CONTENT.search(name))


class _Walk:
    """Collects blocks and boxes as the elements open and close."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.boxes: list[Box] = []
        self._paths: dict[tuple[int, str, str], int] = {}
        self._open: list[Box] = []
        self._open_blocks: list[Box] = []
        self._pieces: list[str] = []
        self._linked = 0
        # The box of the current block's first words, the smallest around all its words so far, and the
        # smallest that has been open since the first.
        self._lead: Box | None = None
        self._inner: Box | None = None
        self._still_open: Box | None = None

    def enter(self, element: HtmlElement) -> None:
        tag, parent = str(element.tag), self._open[-1] if self._open else None
        is_block = parent is None or tag in _BLOCK_TAGS or _is_layout_cell(element)
        self._separate(tag, is_block=is_block)
        step = (parent.path if parent else -1, tag, _unnumbered(element.get("class", "")[:1000]))
        path = self._paths.setdefault(step, len(self._paths))
        # A box that opens in the middle of a block does not hold that block.
        box = Box(element, tag, parent, _name_of(element), path, len(self.blocks) + bool(self._lead))
        if parent:
            box.depth = parent.depth + 1
            box.link = element.get("href") if tag == "a" else parent.link
            box.is_bold = parent.is_bold or tag in ("b", "strong")
            box.is_italic = parent.is_italic or tag in ("i", "em")
        self.boxes.append(box)
        self._open.append(box)
        if is_block:
            self._open_blocks.append(box)
        self._add(element.text)

    def leave(self) -> None:
        box = self._open[-1]
        if box is self._open_blocks[-1]:
            self._end_block()
            self._open_blocks.pop()
        self._open.pop()
        box.end = len(self.blocks)
        if box is self._still_open:
            self._still_open = box.parent
        if self._open:
            self._add(box.element.tail)

    def pass_over(self, element: HtmlElement) -> None:
        self._separate(element.tag, is_block=element.tag in _BLOCK_TAGS)
        self._add(element.tail)

    def _separate(self, tag: str, *, is_block: bool) -> None:
        if is_block or tag == "br":
            self._end_block()
        elif tag in ("td", "th"):
            self._pieces.append(" ")

    def _add(self, text: str | None) -> None:
        if not text or (not self._lead and text.isspace()):
            return
        if self._open_blocks[-1].tag == "pre":
            *lines, text = re.split(BLANK_LINE, text)
            for line in lines:
                self._add(line)
                self._end_block()
        self._pieces.append(text)
        if text.strip():
            box = self._open[-1]
            self._linked += len(one_line(text)) if box.link else 0
            if not self._lead:
                self._lead = self._still_open = box
            self._inner = self._still_open

    def _end_block(self) -> None:
        if self._lead and self._inner:
            text, box = one_line("".join(self._pieces)), self._open_blocks[-1]
            if text.strip("\u200b\ufeff "):
                self.blocks.append(Block(text, box, self._inner, self._lead, self._linked, comparable(text)))
                # Inline elements that held all of it have closed already.
                inner: Box | None = self._inner
                while inner and inner is not box and inner.start <= inner.end == len(self.blocks) - 1:
                    inner.end += 1
                    inner = inner.parent
        self._pieces, self._linked = [], 0
        self._lead = self._inner = self._still_open = None


def _is_layout_cell(element: HtmlElement) -> bool:
    """A table's row reads as one line, unless its cells hold paragraphs."""
    return element.tag in ("td", "th") and (
        next(element.iterdescendants("br", "td", "th", *_BLOCK_TAGS), None) is not None
        or len(element.text_content()) > 3 * PROSE_CHARS
    )


def _name_of(element: HtmlElement) -> str:
    return _words(" ".join([value for key, value in element.items() if key in _NAMING])[:1000])


@lru_cache(maxsize=NAMES_CACHED)
def _words(names: str) -> str:
    words = _CAMEL_CASE.sub("-", names).lower().split()
    return " ".join(word for word in words if not _NOT_A_NAME.search(word)).replace("_", "-")


@lru_cache(maxsize=NAMES_CACHED)
def _unnumbered(classes: str) -> str:
    return _NUMBERS.sub(r"\1", classes)


def _is_quotation(box: Box, chars: float) -> bool:
    if box.tag == "a" and _POST_URL.search(box.link or "") and box.element.find(".//p") is not None:
        return True
    # A figure adds the speaker's name to its quotation.
    if box.tag == "figure" and box.element.find("blockquote") is not None:
        return True
    is_named = _QUOTATION.search(box.name) and not _BUTTON.search(box.name)
    return box.tag in ("blockquote", "amp-twitter") or bool(is_named and chars < MAX_NAMED_QUOTATION_CHARS)


def _mark_inline_quotations(tree: HtmlElement) -> None:
    """Gives each <q> the marks that a browser draws, unless the page has typed them."""
    for element in list(tree.iter("q")):
        if element.getparent().tag != "q" and next(element.iter("p", "div", "br"), None) is not None:
            element.tag = "blockquote"
            continue
        words = next((text.strip() for text in element.itertext() if text.strip()), "")
        previous = element.getprevious()
        before = (element.getparent().text if previous is None else previous.tail) or " "
        if words and words[0] not in _QUOTATION_MARKS and before[-1] not in _QUOTATION_MARKS:
            opening, closing = "‘’" if element.getparent().tag == "q" else "“”"
            element.text = opening + (element.text or "").lstrip()
            if len(element):
                element[-1].tail = (element[-1].tail or "").rstrip() + closing
            else:
                element.text = element.text.rstrip() + closing


def _drop_unseen(tree: HtmlElement) -> None:
    hiding = _hiding_selectors(tree)
    hidden = []
    walk = iterwalk(tree, events=("start",))
    for _, element in walk:
        is_hidden = _is_hidden(element, hiding)
        if element.tag in _NO_TEXT or (is_hidden and not _holds_the_story(element)):
            hidden.append(element)
            walk.skip_subtree()
        elif is_hidden:
            # The story stays, and the other extractors must not drop it either.
            for attribute in ("hidden", "style", "aria-hidden"):
                element.attrib.pop(attribute, None)
    for element in (*hidden, *_pop_ups(tree)):
        # Emptied, not removed: lxml joins the texts around many removed elements in quadratic time.
        element.clear(keep_tail=True)
        element.tag = "wbr"


def _pop_ups(tree: HtmlElement) -> Iterator[HtmlElement]:
    """A card of links that opens over a name would put other stories' headlines inside the sentence."""
    for span in tree.xpath("//span[a[3]][ancestor::span[1]][ancestor::p[1]]"):
        linked = sum(len(link.text_content()) for link in span.iterchildren("a"))
        if linked > POP_UP_CHARS and not _has_text(span, int(1.1 * linked)):
            yield span


def _is_hidden(element: HtmlElement, hiding: set[str]) -> bool:
    if element.tag == "noscript":
        return True
    if not element.attrib or element.tag in ("html", "body"):
        return False
    if element.get("hidden") not in (None, "until-found"):
        return True
    if (style := element.get("style")) and (_HIDING_STYLE.search(style) or _is_faint(element, style)):
        return True
    classes = element.get("class", "")
    # Screen readers skip what is aria-hidden. Inside a sentence it is usually seen, such as a large initial.
    if element.get("aria-hidden") == "true" and element.tag in ("p", "div", "section", "aside"):
        return True
    return f"#{element.get('id')}" in hiding or (
        any(f".{name}" in hiding or _HIDING_CLASS.fullmatch(name) for name in classes.split())
        and not _SHOWN_WHEN_WIDE.search(classes)
    )


def _is_faint(element: HtmlElement, style: str) -> bool:
    if not _FAINT_STYLE.search(style) or re.search("transform|transition|animation", style):
        return False
    return not any(inner.get("class") or inner.get("style") for inner in element.iterdescendants())


def _holds_the_story(element: HtmlElement) -> bool:
    """Some pages hide their whole story until a script has run, and others fold a part of it away."""
    if _FOLDED.search(name := _name_of(element)):
        return _has_text(element, PROSE_CHARS)
    is_content = _CONTENT.search(name) or next(element.iter("h1", "main", "article"), None) is not None
    return bool(is_content) and _has_text(element, 5 * PROSE_CHARS)


def _has_text(element: HtmlElement, chars: int) -> bool:
    return any(total >= chars for total in accumulate(len(text.strip()) for text in element.itertext()))


def _hiding_selectors(tree: HtmlElement) -> set[str]:
    """The classes and ids that the page's own style sheets hide, and that no other rule shows."""
    css = " ".join(tree.xpath("//style[not(@media) and not(ancestor::noscript)]/text()"))
    hidden: set[str] = set()
    shown: set[str] = set()
    opened: list[str] = []
    for text, brace in _CSS_TOKEN.findall(css):
        if brace == "{":
            opened.append(text)
            continue
        selectors = opened.pop().rpartition("*/")[2].rpartition(";")[2] if opened else ""
        if "display" not in text and "visibility" not in text and "clip" not in text:
            continue
        if not _HIDING_RULE.search(text):
            shown.update(re.findall(r"[.#][\w-]+", selectors))
        elif not opened:
            simple = map(_SIMPLE_SELECTOR.fullmatch, selectors.split(","))
            hidden.update(match[1] for match in simple if match)
    return hidden - shown
