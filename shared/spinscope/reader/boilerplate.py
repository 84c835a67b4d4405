"""What stands in and around a story without being part of it: the site's own words, and other stories.

Losing a real sentence is worse than keeping a line of boilerplate, so the rules on wording are narrow.
"""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import takewhile
from urllib.parse import urldefrag

from spinscope.core.urls import outlet_of
from spinscope.reader.layout import NAMES_CACHED, Block, Box, Layout
from spinscope.reader.markup import comparable
from spinscope.reader.urls import absolute_url

MAX_SMALL_PRINT_CHARS = 1000
MAX_OFFER_BLOCKS = 20
# A teaser is a linked headline with at most this much beside it.
BLURB_CHARS = 400
HEADLINE_CHARS = 18
MAX_EXCERPTS = 50
# A shorter phrase may well be said twice.
MIN_PULL_QUOTE_CHARS = 20
MAX_PULL_QUOTES = 100

_TAGS = frozenset({"figure", "nav", "aside", "footer", "form", "figcaption", "menu", "label"})
_NAMES = re.compile(
    r"(?<![a-z])(ads?|advert\w*|sponsor(ed)?|promo(tion)?s?|newsletters?|subscri(be|ption)"
    r"|sign-?up|cta|donat\w+|shar(e|ing)\w*|social|related\w*|recommend\w+|recirc\w*|trending|popular"
    r"|outbrain|taboola|teasers?|read-?(also|next)|more-?(stories|news|from|on)|also-read|see-also"
    r"|\w*captions?|credits?|gallery|slideshow|carousel|byline|authors?|bio|timestamp|meta|tags|breadcrumbs?"
    r"|sidebar|footer|nav|navigation|menu|toolbar|pagination|pager|complementary|contentinfo|toc"
    r"|cookies?|consent|modal|pop-?up|tooltip|dialog|disclaimer|copyright|nocontent|no-?print)(?![a-z])"
)
_COMMENTS = re.compile(
    r"(?<![a-z])(comments(?!-+(enabled|open|on|off|allowed|closed|disabled)\b)"
    r"|comment-?(list|body|content|text|area|form|section)|disqus)(?![a-z])"
)
# A story's sentence may open with the same words, so these count only in a line that is no sentence.
_LABEL = re.compile(
    r"\W*(advertisements?|advertising|ad|sponsored( content)?|anzeige|werbung|publicidade?|publicité"
    r"|pubblicità|continue[sd]? (reading |to read )?(below|after)\b.{0,40}|scroll (down )?(to|for) .{0,30}"
    r"|share( this)?( article| story| post| on \w+)?|(\d+ )?comments?|loading|show more|read more"
    r"|page \d+( of \d+)?.{0,30}|(.{0,100}\W)?©.{0,200}|.{0,100}\ball rights reserved\b.{0,150}"
    r"|(photo|image|picture|photograph|illustration)s? by.{0,80})\W*",
    re.IGNORECASE,
)
_NETWORK = r"on (twitter|x|facebook|instagram|bluesky|telegram|whatsapp)\b"
_NAME = r"(?-i:[@A-Z])\S*"
# "Follow Farrant on Twitter and you will see" is the story's own, so what comes next matters too.
_FOLLOW = (
    rf"follow (him|her|me|them|{_NAME}( {_NAME}){{0,3}}) "
    rf"({_NETWORK}(\W*$|[.:!]|,? (\(|(and |or |at )?{_NAME}|here|for (more|the latest|updates)))|(at )?@)"
)
# People sign up for elections and flood alerts too, so an appeal must name the site or what it sends.
_APPEAL = re.compile(
    r"\W*((click|tap) here\b|(sign up|subscribe|register)( now| here| today)? (for|to) "
    r"(our\b|(the|get|receive)\b.*\b(newsletter|your inbox|news alerts|podcast"
    r"|(breaking|latest|morning|daily) (news|briefing))\b)"
    rf"|(follow|like|join|find) us {_NETWORK}|{_FOLLOW}"
    r"|(download|get) (our [^.]{0,30}\b(app|newsletter)|the [^.]{0,30}\bnews( app|letter))\b)",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"\W*(©|copyright\W+\d{4}|(.{0,100}[.,|] ?)?all rights reserved(?! \w)"
    r"|(story|article|content) continue[sd] (below|after)\b"
    r"|(share this (article|story|post)|continue reading below|scroll down for (more|videos?))\W*$"
    r"|(photo|image|picture|photograph|illustration)s?( credits?| source)? ?:.{0,80}$"
    r"|the post (?-i:[^a-z]).{0,250} (appeared first|first appeared) on .{1,100}$)",
    re.IGNORECASE,
)
_REPORTED = re.compile(
    r"^[\"“‘'«„]|,[”\"]? [^,]{0,50}\b(said|says?|told|tells?|wrote|writes|reads|according to"
    r"|(urg|advis|promis|declar)e[sd]|(ask|warn|add)(s|ed))\b"
)
_OFFER = re.compile(r"subscri|\b(sign|log) ?in\b|(unlimited|full) access|abonn|suscr|assin", re.IGNORECASE)
_BYLINE = re.compile(
    r"^(By|BY|Von|Par|Por) [A-Z]|^(Published|Updated|Posted|Last updated)\b|\b20\d\d\b.*\d:\d\d"
    r"|\d:\d\d.*\b20\d\d\b|\d min(ute)?s? read"
)
_TRADE = (
    r"(writer|reporter|editor|columnist|correspondent|author|journalist|contributor|producer|bureau chief"
    r"|critic|analyst|professor|fellow)"
)
# A few words may stand between "is" and the trade, but no sentence may end among them.
_BEFORE_A_TRADE = r"((?!(who|that|about|\S*\w\w\.|\S*[?!]) )\S+ ){0,4}"
# A sign-off takes its paragraph with it, so it may follow only a note on the author or a question to readers.
_AUTHOR_NOTE = (
    rf"(the (writer|author) is|{_NAME}( {_NAME}){{1,3}} is {_BEFORE_A_TRADE}{_TRADE}"
    rf"|({_NAME}( {_NAME}){{1,3}}|the (writer|author)) (covers|writes|reports))\b.*[.?!)] "
)
_QUESTION = r"(want|like|enjoy|do you|did you|have|got)[^.?]*\? "
_SIGN_OFF = re.compile(
    rf"\W*({_AUTHOR_NOTE})?\W*((please |you can (also )?)?{_FOLLOW}"
    rf"|(he|she|they|the (writer|author)|(staff (writer|reporter) )?{_NAME}( {_NAME}){{1,3}}) "
    r"(can|may) be (reached|contacted)\b.{0,80}@)"
    r"|\W*(contact|e-?mail|reach|write to)\b.{0,80}@"
    rf"|\W*({_QUESTION})?(please )?((you can (also )?)?follow us ({_NETWORK}|(at )?@)|e-?mail (us|me) at"
    r"|(subscribe|sign up|register|log in)\b.{0,80}"
    r"\b(newsletters?|your inbox|here\W*$|to (continue(?! \w)|(continue|keep) reading|read))\b)"
    r"|\W*(have|got|do you have) a (news )?(tip|story)\b[^.]*\?"
    r"|(filed under|tags|tagged|posted in) ?:|already a (subscriber|member)\?",
    re.IGNORECASE,
)

_MORE = (
    r"(read|see|watch) (more|also|next)|also (read|see|on \w+)"
    r"|related( \w+)?|don['’]t miss|must[ -]read|up next"
    r"|recommended( \w+){0,2}|more( (stories|news|articles|headlines|coverage|like this|to read))?"
    r"|lesen sie auch|mehr zum thema|(à )?lire aussi|l[eé]e?a? también|leia (também|mais)"
    r"|leggi anche|lees ook"
)
_POINTER = re.compile(rf"\W*({_MORE}) ?(:|\||>|»| [–—-] ).{{0,250}}", re.IGNORECASE)
_LABELLED_HEADLINE = re.compile(
    r"(?i:\W*(related( story| article)?|(read|see|watch) (more|also|next)|also read|don['’]t miss))"
    r": [A-Z].*[?!]"
)
_LIST_HEADING = re.compile(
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
_POST_BYLINE = re.compile(r"\(@[\w.]+\)")


def marked_blocks(layout: Layout, story: set[Block]) -> set[Block]:
    """The blocks in boxes whose tag or name, such as "sidebar", says that they are not the story.

    Such a sign counts for nothing on boxes that hold most of `story`, or that hold mostly a quotation.
    """
    signs = {box: sign for box in layout.boxes if (sign := _sign_of_boilerplate(layout, box))}
    story_chars = layout.totals(len(block.text) * (block in story) for block in layout.blocks)
    story_chars_by_sign: dict[tuple[int, str], float] = defaultdict(float)
    for box, sign in signs.items():
        story_chars_by_sign[box.path, sign] += story_chars(box)
    half = sum(len(block.text) for block in story) / 2
    own_less_quoted = layout.totals(len(b.text) * (-1 if b in layout.quoted else 1) for b in layout.blocks)
    rows = layout.totals(block.box.tag in ("tr", "pre") for block in layout.blocks)

    def is_boilerplate(box: Box) -> bool:
        if box not in signs:
            return False
        # An unclosed tag may put the story in a footer, but small print is no story for want of another.
        limit = max(half, MAX_SMALL_PRINT_CHARS) if box.tag in ("footer", "aside") else half
        if story_chars_by_sign[box.path, signs[box]] > limit or (box.tag == "figure" and rows(box)):
            return False
        return own_less_quoted(box) > 0 or box.tag in ("aside", "nav")

    return layout.inside(layout.outermost(is_boilerplate))


def _sign_of_boilerplate(layout: Layout, box: Box) -> str | None:
    if box.tag in _TAGS:
        return box.tag
    first = layout.blocks[box.start]
    # A part of the story may be named after its subheading, such as "social-care".
    if not box.name or (first.is_heading and comparable(box.element.get("id", "")) == first.key):
        return None
    # A box called "paywall" holds either the paid text or the offer to buy it.
    if "paywall" in box.name and box.end - box.start < MAX_OFFER_BLOCKS:
        blocks = layout.blocks[box.start : box.end]
        is_short = sum(block.prose > 0 for block in blocks) < 3
        if is_short and any(_OFFER.search(block.text) for block in blocks):
            return "paywall"
    return _sign_in(box.name)


@lru_cache(maxsize=NAMES_CACHED)
def _sign_in(name: str) -> str | None:
    return match[0] if (match := _NAMES.search(name)) else None


def is_label(block: Block) -> bool:
    """Whether the site is speaking to its reader, with a label, a credit or an appeal."""
    text = block.text
    if not _may_be_boilerplate(text):
        return False
    is_bare_label = _LABEL.fullmatch(text) and not block.is_sentence
    return not block.key or bool(is_bare_label or _NOTICE.match(text) or _APPEAL.match(text))


def is_sign_off(block: Block) -> bool:
    """Whether it says how to follow, reach or pay the author. That counts only at the story's end."""
    return _may_be_boilerplate(block.text) and bool(_SIGN_OFF.match(block.text))


def is_byline(block: Block) -> bool:
    """Whether it says who wrote the story, or when. That counts only at the story's start."""
    is_story = block.prose or block.is_sentence or re.search(r"[a-z]{3}[.!?]$", block.text)
    return not is_story and bool(_BYLINE.search(block.text))


def _may_be_boilerplate(text: str) -> bool:
    """A long paragraph is the story's own, and so is an appeal that the story quotes or reports."""
    return len(text) <= 300 and not _REPORTED.search(text)


def pull_quotes(blocks: list[Block], quotes: list[list[Block]]) -> set[Block]:
    """The blocks of each quotation that repeats the story's own paragraphs."""
    quoted = {block for quote in quotes for block in quote}
    story = "".join(block.key for block in blocks if block not in quoted)
    found: set[Block] = set()
    # A post stays although the story quotes it too.
    short = [quote for quote in quotes if len(quote) <= 3 and not _POST_BYLINE.search(quote[-1].text)]
    for quote in short[:MAX_PULL_QUOTES]:
        words = max((block.text for block in quote), key=len)
        # It may leave words out, and add the speaker's name.
        parts = [comparable(part) for part in re.split(r"[.!?…\[\]“”\"—–]", words)]
        repeated = sum(len(part) for part in parts if len(part) >= MIN_PULL_QUOTE_CHARS and part in story)
        if repeated > 0.6 * sum(map(len, parts)):
            found.update(quote)
    return found


def comments(layout: Layout, headline: Block | None) -> list[Box]:
    """The boxes of readers' comments, which never come before the story's first paragraph."""
    first = layout.first_prose(headline.box.start if headline else 0)
    return layout.outermost(lambda box: box.start > first and _COMMENTS.search(box.name))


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
        opening = layout.blocks[box.start : min(box.end, box.start + 10)]
        headings = {b.box.tag for b in takewhile(lambda block: not block.prose, opening) if b.is_heading}
        if box.tag == "article" and own.tag == "article":
            return bool(headings)
        # Parts of one story are alike too, but they have subheadings.
        return box.path == own.path and has_headline and (bool(headings) if is_story else "h1" in headings)

    return layout.outermost(is_other)


def _enclosing_story(box: Box) -> Box | None:
    while not _is_story(box) and box.parent:
        box = box.parent
    return box if box.parent and box.tag != "body" else None


def _is_story(box: Box) -> bool:
    return box.tag == "article" or bool(_STORY.search(box.name))


def teaser_cards(layout: Layout, url: str | None) -> list[Box]:
    """The boxes, several alike, that each hold a link to another of the site's stories and little else."""
    is_headline = [block not in layout.quoted and _is_linked_headline(block, url) for block in layout.blocks]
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
    """The positions of the headings that link to another of the site's stories."""
    return [n for n, block in enumerate(blocks) if block.is_heading and _is_linked_headline(block, url)]


def is_all_excerpts(layout: Layout, chosen: list[Block], url: str | None) -> bool:
    """Whether the chosen blocks are posts under headings that link to them, as on a blog's front page."""
    starts = [layout.first_prose(place) for place in linked_headings(layout.blocks, url)[:MAX_EXCERPTS]]
    openings = {layout.blocks[place] for place in starts if place < len(layout.blocks)}.intersection(chosen)
    introduction = takewhile(lambda block: block not in openings, chosen)
    return len(openings) >= 3 and sum(block.prose for block in introduction) < BLURB_CHARS


def without_teasers(blocks: list[Block], url: str | None) -> list[Block]:
    """Drops "Read more: …" and linked headlines between paragraphs, and a list of them at the end."""
    blocks = blocks[: _start_of_trailing_list(blocks, url)]
    return [block for block in blocks if not _announces_list(block) and not is_pointer(block, url)]


def is_pointer(block: Block, url: str | None) -> bool:
    """Whether it is a line that points to another story."""
    if block.is_sentence:
        # A headline may ask or exclaim, and a feed's text may have lost its link.
        has_headline = block.linked or _LABELLED_HEADLINE.fullmatch(block.text)
        return bool(has_headline and _POINTER.fullmatch(block.text))
    # A word or two, a colon and a link are "Read more: …" in any language.
    label, _, rest = block.text.partition(":")
    has_label = len(label) < 25 and not block.lead.link and block.box.tag != "li"
    is_labelled_link = has_label and HEADLINE_CHARS < len(rest) <= block.linked + 3
    is_headline = block.is_link and not block.is_heading and _is_linked_headline(block, url)
    return is_labelled_link or is_headline or bool(_POINTER.fullmatch(block.text))


def _start_of_trailing_list(blocks: list[Block], url: str | None) -> int:
    """The list reaches back from the end for as long as each headline has at most one blurb under it."""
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
        elif (block.prose or block.is_sentence) and not _may_be_teaser(block):
            blurbs += 1
            if blurbs > 1 or len(block.text) > BLURB_CHARS:
                break
    return start


def _may_be_teaser(block: Block) -> bool:
    leads_on = block.linked and re.search(r"(?i)(read more|continue reading|full story)\W*$", block.text)
    return bool(leads_on or (block.lead.link and block.linked >= HEADLINE_CHARS))


def _announces_list(block: Block) -> bool:
    is_label = not block.linked or block.is_heading
    return (
        is_label
        and not re.search(r"\w[.?!][”\"]?$", block.text)
        and bool(_LIST_HEADING.fullmatch(block.text))
    )


def _is_linked_headline(block: Block, url: str | None) -> bool:
    link = block.lead.link
    stands_out = block.is_link or (block.box.tag == "li" and block.linked > 2 * HEADLINE_CHARS)
    return bool(link and stands_out and block.linked >= HEADLINE_CHARS and _is_own_link(link, url))


def _is_own_link(link: str, url: str | None) -> bool:
    """Whether it leads to another page of the site. A list of products or sources leads elsewhere."""
    if re.fullmatch(r"/[^/#][^#]*", link):
        return True
    url = url or "https://unknown.invalid/"
    target = absolute_url(link, url)
    is_entry = "#" in link and (target or "").partition("?")[0].startswith(urldefrag(url).url)
    return bool(target and not is_entry and outlet_of(target) == outlet_of(url))
