"""A page as a flat list of paragraphs, each knowing the elements around it.

Every box covers a run of consecutive blocks, so later steps stay linear at any depth.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from lxml.etree import iterwalk
from lxml.html import HtmlElement

from spinscope.reader.markup import BLANK_LINE, comparable, one_line

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
# A block of this many characters outside links, that is no heading, reads as a paragraph of prose.
PROSE_CHARS = 70
# A site uses the same few thousand classes on every page.
NAMES_CACHED = 4096

_BLOCK_TAGS = HEADINGS | {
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
_NAMING = frozenset({"class", "id", "role", "itemprop", "data-testid"})


@dataclass(eq=False, slots=True)
class Box:
    """An element, and the blocks from `start` up to `end` that lie inside it."""

    element: HtmlElement
    tag: str
    parent: "Box | None"
    name: str
    """The words of its class, id and role."""
    path: int
    """Equal for boxes that have the same tags and classes all the way up."""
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
    """Characters inside links."""
    key: str
    """Its letters, for comparing."""

    @property
    def is_heading(self) -> bool:
        return self.box.tag in HEADINGS

    @property
    def is_link(self) -> bool:
        return self.linked > 0.8 * len(self.text)

    @property
    def is_sentence(self) -> bool:
        """Whether it is worded and ended as a sentence is, and as headlines, bylines and labels are not."""
        if not _FULL_STOP.search(self.text[-10:]):
            return False
        lower_case = [word[0].islower() for word in self.text.split()]
        return len(lower_case) > 2 and (lower_case[-1] or sum(lower_case) > 2)

    @property
    def prose(self) -> int:
        """Its characters outside links, if it reads as prose."""
        plain = len(self.text) - self.linked
        return plain if plain >= PROSE_CHARS and not self.is_heading else 0

    @property
    def container(self) -> Box:
        """Where lines are broken with <br>, the paragraph's own box is its container."""
        box = self.box
        return box if (box.end - box.start > 1 and box.tag != "p") or not box.parent else box.parent

    @property
    def style(self) -> int:
        """Equal for the paragraphs of one container, and of containers like it."""
        return self.container.path

    @property
    def look(self) -> tuple[str, str] | None:
        """Its tag and its own class or its container's, which hold even where the wrappers differ."""
        classes = self.box.element.get("class") or self.container.element.get("class")
        return (self.box.tag, classes) if classes else None


@dataclass
class Layout:
    blocks: list[Block] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    """Those that hold a whole block, parents first."""

    def totals(self, values: Iterable[float]) -> Callable[[Box], float]:
        """Given a value for each block, the sum within any box."""
        sums = [0, *accumulate(values)]
        return lambda box: sums[box.end] - sums[box.start]

    def outermost(self, test: Callable[[Box], object]) -> list[Box]:
        found: list[Box] = []
        for box in self.boxes:
            if not (found and box.start < found[-1].end) and test(box):
                found.append(box)
        return found

    def first_prose(self, start: int) -> int:
        """The place of the first paragraph of prose from there on."""
        return next((n for n in range(start, len(self.blocks)) if self.blocks[n].prose), len(self.blocks))

    def around(self, blocks: list[Block]) -> Box:
        """The smallest box that holds them all."""
        box, end = (
            min((block.box for block in blocks), key=lambda box: box.start),
            max(b.box.end for b in blocks),
        )
        while box.parent and box.end < end:
            box = box.parent
        return box

    def inside(self, boxes: Iterable[Box]) -> set[Block]:
        return {block for box in boxes for block in self.blocks[box.start : box.end]}


def name_of(element: HtmlElement) -> str:
    return _words(" ".join([value for key, value in element.items() if key in _NAMING])[:1000])


def read_layout(tree: HtmlElement) -> Layout:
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


@lru_cache(maxsize=NAMES_CACHED)
def _words(names: str) -> str:
    words = _CAMEL_CASE.sub("-", names).lower().split()
    return " ".join(word for word in words if not _NOT_A_NAME.search(word)).replace("_", "-")


@lru_cache(maxsize=NAMES_CACHED)
def _unnumbered(classes: str) -> str:
    return _NUMBERS.sub(r"\1", classes)


class _Walk:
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
        box = Box(element, tag, parent, name_of(element), path, len(self.blocks) + bool(self._lead))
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
                while (
                    inner
                    and inner is not box
                    and inner.end == len(self.blocks) - 1
                    and inner.start <= inner.end
                ):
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
