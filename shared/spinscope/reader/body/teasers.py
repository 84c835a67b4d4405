"""Other stories on the page: teasers for them, and whole ones before or after this one."""

import re
from collections import Counter, defaultdict
from itertools import takewhile
from urllib.parse import urldefrag

from spinscope.core.identity import outlet_of
from spinscope.reader.body.layout import Block, Box, Layout
from spinscope.reader.body.quotations import quotation_boxes
from spinscope.reader.urls import absolute_url

# A teaser is a linked headline with at most this much beside it.
BLURB_CHARS = 400
HEADLINE_CHARS = 18
MAX_EXCERPTS = 50

_MORE = (
    r"(read|see|watch) (more|also|next)|also (read|see|on \w+)"
    r"|related( \w+)?|don['’]t miss|must[ -]read|up next"
    r"|recommended( \w+){0,2}|more( (stories|news|articles|headlines|coverage|like this|to read))?"
    r"|lesen sie auch|mehr zum thema|(à )?lire aussi|l[eé]e?a? también|leia (também|mais)"
    r"|leggi anche|lees ook"
)
_POINTER = re.compile(rf"\W*({_MORE}) ?(:|\||>|»| [–—-] ).{{0,250}}", re.IGNORECASE)
_HEADING = re.compile(
    rf"\W*({_MORE}|latest|popular|trending|(the )?(latest|top|other|recent|similar|popular|trending|featured"
    r"|today['’]s)( \w+)? (news|stories|articles|posts|headlines|now)"
    r"|(more|latest|also)( \w+)? (from|on|in|by|about) .{1,40}"
    r"|most (read|popular|viewed|shared)( \w+){0,2}|you (may|might) (also )?(like|enjoy|be interested).{0,20}"
    r"|editor['’]?s['’]? (picks?|choice)|in other news|in case you missed it|"
    r"(what to|further) read(ing| next)"
    r"|(next|previous) (story|article|post)|(keep|continue) reading|elsewhere on .{1,30})\W*",
    re.IGNORECASE,
)
_STORY = re.compile(r"(^|\s)(h?entry|post|story|article|news-?item)(\s|$)")


def teaser_cards(layout: Layout, url: str | None) -> list[Box]:
    """Boxes, several alike, that each hold a linked headline of the site's and little else."""
    quoted = layout.inside(quotation_boxes(layout))
    is_headline = [block not in quoted and _is_linked_headline(block, url) for block in layout.blocks]
    headlines = layout.totals(is_headline)
    chars = layout.totals(len(block.text) for block in layout.blocks)
    alike: dict[int, list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if headlines(box) and (box.end - box.start > 1 or box.tag == "li") and chars(box) < BLURB_CHARS + 100:
            # A kicker or a date may come first, but no prose.
            opening = range(box.start, min(box.start + 3, box.end))
            first = next((n for n in opening if is_headline[n] or layout.blocks[n].prose), None)
            if first is not None and is_headline[first]:
                alike[box.path].append(box)
    cards = {box for group in alike.values() if len(group) > 1 for box in group}
    return layout.outermost(cards.__contains__)


def linked_headings(blocks: list[Block], url: str | None) -> list[int]:
    return [
        place for place, block in enumerate(blocks) if block.is_heading and _is_linked_headline(block, url)
    ]


def is_all_excerpts(layout: Layout, chosen: list[Block], url: str | None) -> bool:
    """A blog's front page: little but posts, each under a heading that links to it."""
    starts = [layout.first_prose(place) for place in linked_headings(layout.blocks, url)[:MAX_EXCERPTS]]
    openings = {layout.blocks[place] for place in starts if place < len(layout.blocks)}.intersection(chosen)
    introduction = takewhile(lambda block: block not in openings, chosen)
    return len(openings) >= 3 and sum(block.prose for block in introduction) < BLURB_CHARS


def other_stories(layout: Layout, headline: Block, url: str | None) -> list[Box]:
    """Stories that begin with a heading of their own, beside the one that follows the page's headline."""
    if (first := layout.first_prose(headline.box.start)) == len(layout.blocks):
        return []
    own = layout.around([headline, layout.blocks[first]])
    inner = layout.blocks[first].box
    # The headline stands in its story's box, or just before it.
    own = _enclosing_story(own) or _enclosing_story(inner) or own
    is_story, has_headline = _is_story(own), own.start <= headline.box.start
    if not has_headline and linked_headings(layout.blocks[own.start : first], url):
        return []  # The headline is that of a list.
    prose = layout.totals(block.prose for block in layout.blocks)

    # Many articles inside this one are its own entries or items.
    alike = Counter(box.path for box in layout.boxes if box.tag == "article")

    def is_other(box: Box) -> bool:
        is_nested = box.tag == "article" and box.start > first and alike[box.path] < 3
        if (box.start < own.end and box.end > own.start and not is_nested) or not prose(box):
            return False
        opening = takewhile(
            lambda block: not block.prose, layout.blocks[box.start : min(box.end, box.start + 10)]
        )
        headings = {block.box.tag for block in opening if block.is_heading}
        if box.tag == "article" and own.tag == "article":
            return bool(headings)
        # Parts of one story are alike too, but they have subheadings.
        return box.path == own.path and has_headline and (bool(headings) if is_story else "h1" in headings)

    return layout.outermost(is_other)


def without_teasers(blocks: list[Block], url: str | None) -> list[Block]:
    """Drops "Read more: …" and linked headlines between paragraphs, and a list of them at the end."""
    blocks = blocks[: _start_of_trailing_list(blocks, url)]
    return [block for block in blocks if not _announces_list(block) and not is_pointer(block, url)]


def is_pointer(block: Block, url: str | None) -> bool:
    if block.is_sentence:
        return bool(block.linked and _POINTER.fullmatch(block.text))
    is_headline = block.is_link and not block.is_heading and _is_linked_headline(block, url)
    return is_headline or bool(_POINTER.fullmatch(block.text)) or _is_labelled_link(block)


def _start_of_trailing_list(blocks: list[Block], url: str | None) -> int:
    """Going back from the end, while no more than one blurb stands under each headline."""
    start, headlines, blurbs = len(blocks), 0, 0
    first_prose = next((n for n, block in enumerate(blocks) if block.prose), len(blocks))
    for place in range(len(blocks) - 1, first_prose, -1):
        block = blocks[place]
        if not blurbs and _announces_list(block):
            start = place
        elif _is_linked_headline(block, url):
            headlines, blurbs = headlines + 1, 0
            # A link in a paragraph of its own may point elsewhere from the middle of the story.
            start = place if headlines > 1 and block.box.tag != "p" else start
        elif block.is_heading:
            headlines = blurbs = 0
        elif (
            block.prose and block.box.tag != "li" and not (block.lead.link and block.linked >= HEADLINE_CHARS)
        ):
            blurbs += 1
            if blurbs > 1 or len(block.text) > BLURB_CHARS:
                break
    return start


def _announces_list(block: Block) -> bool:
    is_label = not block.linked or block.is_heading
    return is_label and not re.search(r"\w[.?!][”\"]?$", block.text) and bool(_HEADING.fullmatch(block.text))


def _is_linked_headline(block: Block, url: str | None) -> bool:
    link = block.lead.link
    stands_out = block.is_link or (block.box.tag == "li" and block.linked > 2 * HEADLINE_CHARS)
    return bool(link and stands_out and block.linked >= HEADLINE_CHARS and _is_own_link(link, url))


def _is_labelled_link(block: Block) -> bool:
    """A word or two, a colon and a link: "Read more: …" in any language."""
    label, _, rest = block.text.partition(":")
    is_label = len(label) < 25 and not block.lead.link and block.box.tag != "li"
    return is_label and HEADLINE_CHARS < len(rest) <= block.linked + 3


def _is_own_link(link: str, url: str | None) -> bool:
    """Whether it leads to another page of the site. A list of products or sources leads elsewhere."""
    if re.fullmatch(r"/[^/#][^#]*", link):
        return True
    url = url or "https://unknown.invalid/"
    target = absolute_url(link, url)
    is_entry = "#" in link and (target or "").partition("?")[0].startswith(urldefrag(url).url)
    return bool(target and not is_entry and outlet_of(target) == outlet_of(url))


def _enclosing_story(box: Box) -> Box | None:
    while not _is_story(box) and box.parent:
        box = box.parent
    return box if box.parent and box.tag != "body" else None


def _is_story(box: Box) -> bool:
    return box.tag == "article" or bool(_STORY.search(box.name))
