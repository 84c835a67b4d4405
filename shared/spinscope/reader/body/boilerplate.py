"""What stands in and around a story without being part of it."""

import re
from collections import defaultdict
from functools import lru_cache

from spinscope.reader.body.layout import NAMES_CACHED, Block, Box, Layout
from spinscope.reader.body.quotations import quotation_boxes
from spinscope.reader.markup import comparable

MAX_SMALL_PRINT_CHARS = 1000
MAX_OFFER_BLOCKS = 20

_TAGS = frozenset({"figure", "nav", "aside", "footer", "form", "figcaption", "menu", "label"})
_NAMES = re.compile(
    r"(?<![a-z])(ads?|advert\w*|sponsor(ed)?|promo(tion)?s?|newsletters?|subscri(be|ption)"
    r"|sign-?up|cta|donat\w+"
    r"|shar(e|ing)\w*|social|related\w*|recommend\w+|recirc\w*|trending|popular|outbrain|taboola|teasers?"
    r"|read-?(also|next)|more-?(stories|news|from|on)|also-read|see-also"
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
# "Follow Trump on Twitter and you will see" is the story's own, so what comes next matters too.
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
    r"\W*(©|copyright\W+\d{4}|(.{0,100}[.,|] ?)?all rights reserved\b"
    r"|(story|article|content) continue[sd] (below|after)\b"
    r"|(photo|image|picture|photograph|illustration)s?( credits?| source)? ?:.{0,80}$"
    r"|the post .{1,250} (appeared first|first appeared) on .{1,100}$)",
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
# A note on the author may say who they are first. The site's own sign-off follows a question at most.
_SIGN_OFF = re.compile(
    rf"(^|[.?!)] |\byou can (also )?)\W*(please )?{_FOLLOW}"
    rf"|(\b(he|she|they|writer|author|{_NAME} {_NAME}) (can|may) be (reached|contacted)"
    r"|^\W*(contact|e-?mail|reach|write to))\b.{0,80}@"
    rf"|(^|\? )\W*(please |you can (also )?)?(follow us ({_NETWORK}|(at )?@)|e-?mail (us|me) at"
    r"|(subscribe|sign up|register|log in)\b.{0,80}"
    r"\b(newsletters?|your inbox|here\W*$|to (continue(?! \w)|(continue|keep) reading|read))\b)"
    r"|^\W*(have|got|do you have) a (news )?(tip|story)\b[^.]*\?"
    r"|^(filed under|tags|tagged|posted in) ?:|^already a (subscriber|member)\?",
    re.IGNORECASE,
)


def boilerplate(layout: Layout, story: set[Block]) -> set[Block]:
    """A name such as "sidebar" counts for nothing on boxes that have most of the story, or a quotation."""
    in_story = layout.totals(len(block.text) * (block in story) for block in layout.blocks)
    signs = {box: sign for box in layout.boxes if (sign := _sign_of_boilerplate(layout, box))}
    alike: dict[tuple[int, str], float] = defaultdict(float)
    for box, sign in signs.items():
        alike[box.path, sign] += in_story(box)
    most = sum(len(block.text) for block in story) / 2
    quoted = layout.inside(quotation_boxes(layout))
    own_chars = layout.totals(len(block.text) * (-1 if block in quoted else 1) for block in layout.blocks)
    rows = layout.totals(block.box.tag in ("tr", "pre") for block in layout.blocks)

    def is_boilerplate(box: Box) -> bool:
        if box not in signs:
            return False
        # An unclosed tag may put the story in one of these, but they are not the story for want of another.
        least = max(most, MAX_SMALL_PRINT_CHARS) if box.tag in ("footer", "aside") else most
        if alike[box.path, signs[box]] > least or (box.tag == "figure" and rows(box)):
            return False
        return own_chars(box) > 0 or box.tag in ("aside", "nav")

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
        if sum(block.prose > 0 for block in blocks) < 3 and any(
            _OFFER.search(block.text) for block in blocks
        ):
            return "paywall"
    return _sign_in(box.name)


@lru_cache(maxsize=NAMES_CACHED)
def _sign_in(name: str) -> str | None:
    return match[0] if (match := _NAMES.search(name)) else None


def is_comments(box: Box) -> bool:
    return bool(box.name and _COMMENTS.search(box.name))


def is_label(block: Block) -> bool:
    """Whether the site is speaking to its reader, with a label, a credit or an appeal."""
    text = block.text
    if not _may_be_boilerplate(text):
        return False
    is_bare_label = _LABEL.fullmatch(text) and not block.is_sentence
    return not block.key or bool(is_bare_label or _NOTICE.match(text) or _APPEAL.match(text))


def is_sign_off(block: Block) -> bool:
    """Whether it says how to follow, reach or pay the author. That counts only at the story's end."""
    return _may_be_boilerplate(block.text) and bool(_SIGN_OFF.search(block.text))


def is_byline(block: Block) -> bool:
    """Whether it says who wrote the story, or when. That counts only at the story's start."""
    is_story = block.prose or block.is_sentence or re.search(r"[a-z]{3}[.!?]$", block.text)
    return not is_story and bool(_BYLINE.search(block.text))


def _may_be_boilerplate(text: str) -> bool:
    """A story may quote an appeal, or report one."""
    return len(text) <= 300 and not _REPORTED.search(text)
