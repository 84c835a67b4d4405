"""A story's body, chosen from a page's blocks.

Several extractors vote on where the story is. The text itself comes from the layout, so that what they drop
(later parts, quotations, lists) can be restored and what they let through can be removed.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from itertools import dropwhile

from lxml.etree import strip_elements
from lxml.html import HtmlElement

from spinscope.core.text import Range
from spinscope.reader import boilerplate
from spinscope.reader.interviews import answers
from spinscope.reader.layout import Block, Box, Layout, is_rest_of_story, read_layout
from spinscope.reader.markup import comparable, parse_html
from spinscope.reader.metadata import Metadata
from spinscope.reader.urls import absolute_url

# A way of setting paragraphs is the story's own if it has this share of the agreed text.
MIN_SHARE = 0.15
BLOCKS_AFTER = 4

_TEXT_TAGS = frozenset({"p", "li", "tr", "td", "dd", "dt", "pre"})
_BODY_NAME = re.compile(
    r"(?<![a-z])(article|story|entry|post|news|blog)-*(body|content|text)(?![a-z]|-+(?!wrap|contain|inner)[a-z])"
)
_SENTENCE_END = re.compile(r"[.!?:。！？\n]")
_LINK_TO_REST = re.compile(
    r"\W*(continue reading|read (the )?(full|rest|entire|whole|complete)\b( of)?( (the|this))?"
    r"( (story|article|post|column))?|weiterlesen|lire la suite|seguir leyendo)( (at|on|here)\b.{0,60})?\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Body:
    text: str = ""
    quotations: tuple[Range, ...] = ()
    links_to_rest: bool = False
    """Whether it ends in "Continue reading" or the like."""
    after: str = ""
    """The few lines that follow it."""
    shown: str = ""
    """All the page's visible text, less its header, menus and footer."""
    teasers: int = 0
    """The number of teasers for other stories on the page."""


def page_body(tree: HtmlElement, page: Metadata, declared: list[str]) -> Body:
    """`declared` are texts that the page's data or its feed gives as the story. The tree is changed."""
    # The libraries take a second to load, and only a whole page needs them.
    from spinscope.reader.extractors import library_texts

    layout = read_layout(tree)
    headline = _headline(layout, page.title)
    # Comments and other stories may well be longer than this story, so the libraries must not see them.
    foreign = boilerplate.comments(layout, headline)
    if headline and not page.is_live:
        foreign += boilerplate.other_stories(layout, headline, page.url)
    for box in foreign:
        box.element.tag = "template"
    strip_elements(tree, "template", "nav", with_tail=False)

    cards = boilerplate.teaser_cards(layout, page.url)
    excluded = layout.inside([*foreign, *cards])
    candidates = [block for block in layout.blocks if block not in excluded]
    agreed = _agreed(layout, candidates, headline, [*library_texts(tree), *declared])
    blocks = _completed(layout, agreed, excluded, headline, is_live=page.is_live)
    if not page.is_live and not page.is_article and boilerplate.is_all_excerpts(layout, blocks, page.url):
        blocks = []
    teasers = max(len(cards), len(boilerplate.linked_headings(layout.blocks, page.url)))
    return replace(_assemble(layout, blocks, page.title, page.url), teasers=teasers)


def fragment_body(markup: str, title: str | None) -> Body:
    """The body in a piece of HTML that is all story, such as a feed entry's."""
    if not markup:
        return Body()
    layout = read_layout(parse_html(f"<body>{markup}</body>"))
    cards = boilerplate.teaser_cards(layout, None)
    excluded = boilerplate.marked_blocks(layout, set(layout.blocks)) | layout.inside(cards)
    return _assemble(layout, [block for block in layout.blocks if block not in excluded], title, None)


def post_body(markup: str) -> Body:
    """Every line of a post is its author's, even one that would be a byline or an appeal on a page."""
    layout = read_layout(parse_html(f"<body>{markup}</body>"))
    return Body("\n\n".join(block.text for block in layout.blocks), _ranges(layout.blocks, layout.quoted))


def share_in(text: str, other: str) -> float:
    """The share of the text that is in sentences which the other text has too."""
    return _share(_sentences(text), _sentences(other))


def _sentences(text: str) -> set[str]:
    return set(map(comparable, _SENTENCE_END.split(text))) - {""}


def _share(own: set[str], known: set[str]) -> float:
    return sum(map(len, own & known)) / max(sum(map(len, own)), 1)


def _headline(layout: Layout, title: str | None) -> Block | None:
    key = comparable(title or "")
    found = [block for block in layout.blocks if block.is_heading and block.key == key]
    return min(found, key=lambda block: block.box.tag, default=None)


def _agreed(layout: Layout, blocks: list[Block], headline: Block | None, texts: list[str]) -> set[Block]:
    """The blocks that get two votes, from the commonest style, the page's names and the given texts."""
    candidates = _without_copies({block: _sentences(block.text) for block in blocks})
    marked = boilerplate.marked_blocks(layout, {block for block in candidates if block.prose})
    own = _commonest_style(layout, [block for block in candidates if block not in marked], headline)
    votes = Counter([*own, *_named_body(layout).intersection(candidates)])
    for known in map(_sentences, filter(None, texts)):
        votes.update(block for block, sentences in candidates.items() if _share(sentences, known) > 0.5)
    agreed = {block for block, count in votes.items() if count > 1}
    prose = [block for block in agreed if block.prose]
    if not prose:
        return own | agreed or set(votes)
    # Where each paragraph has a wrapper of its own kind, only one extractor may follow them all.
    places = {(block.box.tag, block.box.depth) for block in prose}
    alike = {block for block in votes if block.prose and (block.box.tag, block.box.depth) in places}
    if len(alike) > 3 * len(prose) and len({block.style for block in alike}) > 3:
        return agreed | alike
    return agreed


def _without_copies(sentences: dict[Block, set[str]]) -> dict[Block, set[str]]:
    """Pages repeat their story in another style, for print, for phones or for search engines."""
    first_style: dict[str, int] = {}

    def is_copy(block: Block) -> bool:
        copied = (s for s in sentences[block] if first_style.setdefault(s, block.style) != block.style)
        return sum(map(len, copied)) > 0.6 * len(block.key)

    return {block: own for block, own in sentences.items() if not (block.prose and is_copy(block))}


def _commonest_style(layout: Layout, blocks: list[Block], headline: Block | None) -> set[Block]:
    """A story's paragraphs are set alike, however it is split, and outweigh any other such set."""
    near: set[Block] = set()
    if headline:
        following = [block for block in blocks if block.prose and block.box.start > headline.box.start]
        near = layout.inside([layout.around([headline, *following[:2]])])
    prose: Counter[int] = Counter()
    for block in blocks:
        prose[block.style] += block.prose * (2 if block in near else 1)
    best = max(prose, key=prose.__getitem__, default=0)
    return {block for block in blocks if block.style == best and prose[best] and not block.is_link}


def _named_body(layout: Layout) -> set[Block]:
    """The blocks in the innermost boxes that the page calls "article-body" or the like."""
    prose = layout.totals(block.prose for block in layout.blocks)
    named: list[Box] = []
    for box in layout.boxes:
        if box.name and _BODY_NAME.search(box.name) and prose(box):
            if not named or box.start >= named[-1].end:
                named.append(box)
            elif 2 * prose(box) > prose(named[-1]):
                named[-1] = box
    largest = max(named, key=prose, default=None)
    parts = [box for box in named if largest and box.path == largest.path]
    return {block for block in layout.inside(parts) if not block.is_link}


def _completed(
    layout: Layout, agreed: set[Block], excluded: set[Block], headline: Block | None, *, is_live: bool
) -> list[Block]:
    """The agreed blocks, those that are set like them, and the text that lies between."""
    excluded = excluded | boilerplate.marked_blocks(layout, agreed)
    if not (agreed := agreed - excluded):
        return []
    blocks = [block for block in layout.blocks if block not in excluded]
    near = layout.inside([layout.around([*agreed, *filter(None, [headline])])])
    styles = _usual(agreed, lambda block: block.style)
    looks = _usual(agreed, lambda block: block.look) - {None}
    for _ in range(2):  # A part may have parts.
        styles |= _other_parts(layout, [block for block in blocks if block in near], styles, is_live=is_live)
    containers = layout.inside(layout.outermost(lambda box: box.path in styles))
    paths = {block.box.path for block in agreed if block.prose}
    depths = {block.container.depth for block in agreed if block.prose}

    def is_text(block: Block) -> bool:
        return block.box.tag in _TEXT_TAGS or block.box.path in paths

    def is_surely_story(block: Block) -> bool:
        if block in agreed:
            return bool(block.prose) or block in containers
        if block not in containers:
            return bool(block.prose) and block.look in looks and block in near
        is_item = block.box.tag == "li" and (block.container.parent or block.box).path in styles
        is_set_alike = block.style in styles and is_text(block)
        return is_set_alike or block in layout.quoted or (is_item and (block.prose > 0 or block.is_sentence))

    def fits_between(block: Block) -> bool:
        if block in agreed or block in layout.quoted or block.is_heading or block.look in looks:
            return True
        if block not in containers:
            return block.prose > 0 and block.box.tag == "p" and block.container.depth in depths
        return is_text(block) or (block.prose > 0 and block.style in styles)

    sure = [place for place, block in enumerate(blocks) if is_surely_story(block)]
    if not sure:
        return []
    story = list(filter(fits_between, blocks[sure[0] : sure[-1] + 1]))
    # A heading before the first paragraph is a standfirst, unless later parts have one like it.
    before = blocks[max(sure[0] - 1, 0) : sure[0]]
    headings = {block.box.path for block in story if block.is_heading}
    return [block for block in before if block.box.path in headings] + story


def _other_parts(
    layout: Layout, blocks: list[Block], styles: set[Hashable], *, is_live: bool
) -> set[Hashable]:
    """The styles of parts that are set another way, in the story's containers or beside them.

    One paragraph may be a standfirst or a note on the author, which have a class or a box of their own.
    """
    homes = styles | {box.parent.path for box in layout.boxes if box.path in styles and box.parent}
    counts: Counter[Hashable] = Counter()
    for block in blocks:
        box = block.container
        if block.prose and block.box.tag == "p":
            if is_live or is_rest_of_story(box.name) or (box.path in homes and not block.box.name):
                counts[block.style] += 2
            elif box.parent and box.parent.path in homes:
                counts[block.style] += 1
    return {style for style, count in counts.items() if count > 1}


def _usual(blocks: set[Block], feature: Callable[[Block], Hashable]) -> set[Hashable]:
    """The values of the feature that a good share of the blocks' text has."""
    chars: Counter[Hashable] = Counter()
    for block in blocks:
        chars[feature(block)] += len(block.text)
    least = min(MIN_SHARE * chars.total(), max(chars.values()))
    return {value for value, count in chars.items() if count >= least}


def _assemble(layout: Layout, blocks: list[Block], title: str | None, url: str | None) -> Body:
    """Drops the boilerplate among the chosen blocks, and marks the quotations in the rest."""
    quotes = _quotations(layout, set(blocks), url)
    quoted = {block for quote in quotes for block in quote}
    own = [block for block in blocks if block not in quoted and not boilerplate.is_label(block)]
    kept = quoted.union(boilerplate.without_teasers(own, url)) - boilerplate.pull_quotes(blocks, quotes)
    headline = comparable(title or "") or None
    blocks = [block for block in blocks if block in kept and block.key != headline]
    blocks = list(dropwhile(boilerplate.is_byline, blocks))
    while len(blocks) > 1 and blocks[-1] not in quoted and _is_after_the_end(blocks[-1]):
        blocks.pop()
    end = layout.blocks.index(blocks[-1]) + 1 if blocks else 0
    after = layout.blocks[end : end + BLOCKS_AFTER]
    frame = layout.inside(layout.outermost(lambda box: box.tag in ("header", "nav", "footer")))
    return Body(
        text="\n\n".join(block.text for block in blocks),
        quotations=_ranges(blocks, quoted | answers(blocks, title, url)),
        links_to_rest=any(_links_to_rest(block, url) for block in after[:1]),
        after="\n".join(block.text for block in after if block not in frame),
        shown="\n".join(block.text for block in layout.blocks if block not in frame),
    )


def _quotations(layout: Layout, chosen: set[Block], url: str | None) -> list[list[Block]]:
    """The chosen blocks of each quotation."""

    def is_pointer(block: Block) -> bool:
        return "blockquote" in (block.box.tag, block.container.tag) and boilerplate.is_pointer(block, url)

    quotes = ([b for b in layout.blocks[box.start : box.end] if b in chosen] for box in layout.quotations)
    # Old pages indent a whole story as one quotation, and others set a pointer to another story as one.
    return [q for q in quotes if 0 < len(q) < len(chosen) and not (len(q) == 1 and is_pointer(q[0]))]


def _links_to_rest(block: Block, url: str | None) -> bool:
    """The same words also stand on a button that unfolds text which is there already."""
    target = absolute_url((block.lead.link or "").partition("#")[0], url)
    return bool(target and target != url and not block.is_heading and _LINK_TO_REST.fullmatch(block.text))


def _is_after_the_end(block: Block) -> bool:
    """Whether it is no way to end a story: a heading, a bare link or a sign-off."""
    is_linked = block.is_link or (block.linked > 0.4 * len(block.text) and block.text[-1] not in '.”"')
    if block.is_heading or (is_linked and not block.is_sentence and block.box.tag not in ("li", "tr")):
        return True
    return boilerplate.is_sign_off(block) or bool(_LINK_TO_REST.fullmatch(block.text))


def _ranges(blocks: list[Block], marked: set[Block]) -> tuple[Range, ...]:
    """Marked paragraphs in a row form one range."""
    ranges: list[Range] = []
    start = 0
    for block in blocks:
        end = start + len(block.text)
        if block in marked:
            ranges.append((ranges.pop()[0] if ranges and ranges[-1][1] == start - 2 else start, end))
        start = end + 2
    return tuple(ranges)
