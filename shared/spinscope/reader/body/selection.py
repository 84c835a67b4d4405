"""The story's paragraphs among a page's blocks.

The readers vote on where the story is. The text itself comes from the layout, so that what they drop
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
from spinscope.reader.body.boilerplate import boilerplate, is_byline, is_comments, is_label, is_sign_off
from spinscope.reader.body.hidden import drop_unseen, is_rest_of_story
from spinscope.reader.body.layout import Block, Box, Layout, read_layout
from spinscope.reader.body.quotations import answers, mark_inline_quotations, pull_quotes, quotation_boxes
from spinscope.reader.body.teasers import (
    is_all_excerpts,
    is_pointer,
    linked_headings,
    other_stories,
    teaser_cards,
    without_teasers,
)
from spinscope.reader.markup import comparable, parse_html
from spinscope.reader.metadata import Metadata
from spinscope.reader.urls import absolute_url

# A way of setting paragraphs is the story's own if it has this share of the agreed text.
MIN_SHARE = 0.15

_TEXT_TAGS = frozenset({"p", "li", "tr", "td", "dd", "dt", "pre"})

_BODY_NAME = re.compile(
    r"(?<![a-z])(article|story|entry|post|news|blog)-*(body|content|text)(?![a-z]|-+(?!wrap|contain"
    r"|inner)[a-z])"
)
_SENTENCE_END = re.compile(r"[.!?:。！？\n]")

BLOCKS_AFTER = 4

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
    """It ends in "Continue reading" or the like."""
    after: str = ""
    """The few lines that follow it."""
    shown: str = ""
    """All the page's visible text, less its header, menus and footer."""
    teasers: int = 0
    """How many the page has."""


def page_body(tree: HtmlElement, page: Metadata, declared: list[str]) -> Body:
    """`declared` are texts that the page or its feed gives as the story's. The tree is consumed."""
    # They take a second to load, and only a whole page needs them.
    from spinscope.reader.body.extractors import library_readings

    drop_unseen(tree)
    mark_inline_quotations(tree)
    layout = read_layout(tree)
    headline = _headline(layout, page.title)
    cards = teaser_cards(layout, page.url)
    foreign = _foreign(layout, headline, page)
    excluded = layout.inside([*foreign, *cards])
    for box in foreign:
        box.element.tag = "template"
    strip_elements(tree, "template", "nav", with_tail=False)

    candidates = _without_copies([block for block in layout.blocks if block not in excluded])
    agreed = _agreed(layout, candidates, headline, [*library_readings(tree), *declared])
    blocks = _around(layout, agreed, excluded, headline, is_live=page.is_live)
    teasers = max(len(cards), len(linked_headings(layout.blocks, page.url)))
    if not page.is_live and page.kind != "article" and is_all_excerpts(layout, blocks, page.url):
        blocks = []
    return replace(_assemble(layout, blocks, page.title, page.url), teasers=teasers)


def fragment_body(markup: str, title: str | None) -> Body:
    """Of a piece of HTML that is all story, such as a feed entry's."""
    if not markup:
        return Body()
    layout = _fragment_layout(markup)
    excluded = boilerplate(layout, set(layout.blocks)) | layout.inside(teaser_cards(layout, None))
    return _assemble(layout, [block for block in layout.blocks if block not in excluded], title, None)


def post_body(markup: str) -> Body:
    """Every line of a post is its author's, even one that a page would have as a byline or an appeal."""
    layout = _fragment_layout(markup)
    quoted = layout.inside(quotation_boxes(layout))
    return Body("\n\n".join(block.text for block in layout.blocks), _ranges(layout.blocks, quoted))


def _fragment_layout(markup: str) -> Layout:
    tree = parse_html(f"<body>{markup}</body>")
    drop_unseen(tree)
    mark_inline_quotations(tree)
    return read_layout(tree)


def _headline(layout: Layout, title: str | None) -> Block | None:
    key = comparable(title or "")
    found = [block for block in layout.blocks if block.is_heading and block.key == key]
    return min(found, key=lambda block: block.box.tag, default=None)


def _foreign(layout: Layout, headline: Block | None, page: Metadata) -> list[Box]:
    """Readers' comments and other stories, which may well be longer than this one."""
    first = layout.first_prose(headline.box.start if headline else 0)
    comments = layout.outermost(lambda box: box.start > first and is_comments(box))
    return comments + (other_stories(layout, headline, page.url) if headline and not page.is_live else [])


def _agreed(layout: Layout, candidates: list[Block], headline: Block | None, texts: list[str]) -> set[Block]:
    aside = boilerplate(layout, {block for block in candidates if block.prose})
    own = _own_reading(layout, [block for block in candidates if block not in aside], headline)
    others = [_named_body(layout), *(_blocks_in(layout, text) for text in texts if text)]
    votes = Counter(block for reading in (own, *others) for block in reading.intersection(candidates))
    agreed = {block for block, count in votes.items() if count > 1}
    # Where each paragraph has a wrapper of its own kind, only one reader may follow them all.
    places = {(block.box.tag, block.box.depth) for block in agreed if block.prose}
    alike = {block for block in votes if block.prose and (block.box.tag, block.box.depth) in places}
    if (
        len(alike) > 3 * sum(block.prose > 0 for block in agreed)
        and len({block.style for block in alike}) > 3
    ):
        return agreed | alike
    return agreed if any(block.prose for block in agreed) else own | agreed or set(votes)


def _around(
    layout: Layout, agreed: set[Block], excluded: set[Block], headline: Block | None, *, is_live: bool
) -> list[Block]:
    """The agreed blocks, those that are set like them, and the text that lies between."""
    excluded = excluded | boilerplate(layout, agreed)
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
    quoted = layout.inside(quotation_boxes(layout))

    def is_text(block: Block) -> bool:
        return block.box.tag in _TEXT_TAGS or block.box.path in paths

    def is_surely_story(block: Block) -> bool:
        if block in agreed:
            return bool(block.prose) or block in containers
        if block not in containers:
            return bool(block.prose) and block.look in looks and block in near
        is_item = block.box.tag == "li" and (block.container.parent or block.box).path in styles
        return block in quoted or (is_item and block.prose > 0) or (block.style in styles and is_text(block))

    def fits_between(block: Block) -> bool:
        if block in agreed or block in quoted or block.is_heading or block.look in looks:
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
    chars: Counter[Hashable] = Counter()
    for block in blocks:
        chars[feature(block)] += len(block.text)
    least = min(MIN_SHARE * chars.total(), max(chars.values()))
    return {value for value, count in chars.items() if count >= least}


def _own_reading(layout: Layout, blocks: list[Block], headline: Block | None) -> set[Block]:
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
    """What is in the innermost boxes that the page calls "article-body" or the like."""
    prose = layout.totals(block.prose for block in layout.blocks)
    named: list[Box] = []
    for box in layout.boxes:
        if box.name and _BODY_NAME.search(box.name) and prose(box):
            if not named or box.start >= named[-1].end:
                named.append(box)
            elif 2 * prose(box) > prose(named[-1]):
                named[-1] = box
    largest = max(named, key=prose, default=None)
    return {
        block
        for block in layout.inside(box for box in named if largest and box.path == largest.path)
        if not block.is_link
    }


def _without_copies(blocks: list[Block]) -> list[Block]:
    """Pages repeat their story, set another way, for print, for phones or for search engines."""
    first_style: dict[str, int] = {}
    kept = []
    for block in blocks:
        own = sentences(block.text) if block.prose else set()
        copied = sum(
            len(sentence) for sentence in own if first_style.setdefault(sentence, block.style) != block.style
        )
        if copied <= 0.6 * len(block.key):
            kept.append(block)
    return kept


def _blocks_in(layout: Layout, text: str) -> set[Block]:
    """Those that this text has most of."""
    known = sentences(text)
    return {block for block in layout.blocks if share_in(block.text, known) > 0.5}


def sentences(text: str) -> set[str]:
    return set(map(comparable, _SENTENCE_END.split(text))) - {""}


def share_in(text: str, known: set[str]) -> float:
    own = sentences(text)
    return sum(map(len, own & known)) / max(sum(map(len, own)), 1)


def _assemble(layout: Layout, blocks: list[Block], title: str | None, url: str | None) -> Body:
    """From the chosen paragraphs to the body's text, with its quotations marked."""
    chosen = set(blocks)
    quotes = [
        [b for b in layout.blocks[box.start : box.end] if b in chosen] for box in quotation_boxes(layout)
    ]
    # Old pages indent a whole story as one quotation.
    quotes = [quote for quote in quotes if 0 < len(quote) < len(blocks)]
    # Others set a pointer to another story as one.
    quotes = [quote for quote in quotes if not _is_set_off_pointer(quote, url)]
    quoted = {block for quote in quotes for block in quote}
    own = without_teasers([b for b in blocks if b not in quoted and not is_label(b)], url)
    kept = quoted.union(own) - pull_quotes(blocks, quotes)
    headline = comparable(title or "") or None
    blocks = [block for block in blocks if block in kept and block.key != headline]
    blocks = list(dropwhile(is_byline, blocks))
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


def _links_to_rest(block: Block, url: str | None) -> bool:
    """The same words also stand on a button that unfolds text which is there already."""
    target = absolute_url((block.lead.link or "").partition("#")[0], url)
    return bool(target and target != url and not block.is_heading and _LINK_TO_REST.fullmatch(block.text))


def _is_set_off_pointer(quote: list[Block], url: str | None) -> bool:
    return (
        len(quote) == 1
        and "blockquote" in (quote[0].box.tag, quote[0].container.tag)
        and is_pointer(quote[0], url)
    )


def _is_after_the_end(block: Block) -> bool:
    is_link = (
        block.linked > 0.4 * len(block.text)
        and block.box.tag not in ("li", "tr")
        and (block.is_link or block.text[-1] not in '.”"')
        and not block.is_sentence
    )
    return block.is_heading or is_link or is_sign_off(block) or bool(_LINK_TO_REST.fullmatch(block.text))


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
