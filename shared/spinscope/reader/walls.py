"""Pages in place of the story: consent walls, paywall stubs, bot checks, redirects and parked domains.

A story may well be about cookies or subscriptions, and may end with an advertisement for one. So the
patterns match only words addressed to the reader, and only in a page that has little else to say.
"""

import re
from urllib.parse import urlsplit

from spinscope.reader.body import Body
from spinscope.reader.markup import count_words, parse_html
from spinscope.reader.metadata import Metadata
from spinscope.reader.urls import absolute_url

# A page with more words than this, beside the wall's own, has a story to tell.
STUB_WORDS = 120
BRIEF_WORDS = 40
CAPTION_WORDS = 15
# A page that reloads after longer than this is keeping itself fresh.
MAX_REFRESH_SECONDS = 30

PAYWALL = "a paywall"
BOT_CHECK = "a bot check"
CONSENT = "a consent wall"
REDIRECT = "a redirect page"
PARKED = "a parked domain"

_PHRASES = {
    BOT_CHECK: (
        r"(verify|verifying|confirm|prove|show|know|sure) (that )?you('re| are) ((a )?human|not a (ro)?bot)",
        r"are you a (human|robot)|made us think you were a bot|press (&|and) hold to|\bray id\b",
        r"checking (your browser|if the site connection)|security of your connection",
        r"(complete|solve) the (captcha|security check)|unusual (traffic|activity) from your",
        r"(please|to continue,?|you need to|you must) (enable|turn on) (javascript|js|cookies)",
        r"^(enable|turn on) (javascript|cookies)|javascript is (disabled|required|not available)",
        r"you (have been blocked|don't have permission to access)|disable (your|any) ad.?blocker",
    ),
    CONSENT: (
        r"\b(we|our partners|this (web)?site)\b[^.]{0,60}\b(uses?|stores?|place)\b[^.]{0,50}"
        r"\b(cookies|(your|a) device)",
        r"we (value|care about|respect) your privacy|before you continue to",
        r"^(accept|reject) (all|cookies)\b",
        r"(choose|click|select)(ing)? (to |on )?\W?(i )?(accept|reject|agree)\b",
        r"(manage|change) your (cookie |privacy |consent )?(settings|preferences|choices|options)",
        r"(withdraw|need|ask for) your consent|your consent (to|at any)|(please|you must) accept\b",
        r"(not available|unavailable) in (your (country|region|location)|most european)",
        r"\b(wir|nous|utilizamos|usamos|utilizziamo|wij)\b[^.]{0,60}\bcookies",
    ),
    PAYWALL: (
        r"(^|please |\bor |you (must|need to) )(subscribe|(sign|log) ?(in|up)|register|become a"
        r"|create a|start)\b[^.]{0,60}"
        r"\b(to (continue|keep reading|unlock|(read|view|access) (the|this|on|more))"
        r"|for (full|unlimited) access)",
        r"subscribe (now |today )?to (continue|keep) reading|subscription is required to",
        r"to ((continue|keep) reading|read (the (full|rest)|this))\b[^.]{0,60}(subscri|sign|log|regist)",
        r"(continue|keep) reading (\w+ ){0,2}with a|already (a (subscriber|member)|have an account)\?",
        r"(this|the full|rest of the) (article|story|content|post) is [^.]{0,40}(subscribers|members)",
        r"you('ve| have) (reached|used|read) [^.]{0,40}(limit|free (articles|stories))",
        r"unlock (this|the full) (article|story)|^subscribers?.only",
    ),
    REDIRECT: (
        r"you (are (now )?being|will be) (automatically )?(redirected|taken to|forwarded)",
        r"if you are not (automatically )?redirected|^redirecting\b|redirecting you|trying to send you to",
        r"you are (now |about to )?leav(e|ing) \S+ (site|and|for)",
        r"(read|continue to) the (full|original) (story|article) (at|on)\b",
    ),
    PARKED: (
        r"\bthis (domain( name)?|web ?(site|page))( \S+\.\S+)? (is|may be|might be|has( been)?) "
        r"(now |currently )?(for sale|parked|available for (sale|purchase)|expired)",
        r"^(buy|purchase|get) this domain|diese domain (steht zum verkauf|kaufen)",
        r"ce (nom de )?domaine est à vendre|este dominio está en venta",
    ),
}
_WALLS = {kind: re.compile("|".join(phrases), re.MULTILINE) for kind, phrases in _PHRASES.items()}
_TITLES = {
    BOT_CHECK: r"just a moment|attention required.*|access denied|are you a (robot|human)|security check"
    r"|pardon our interruption|(human|bot) verification|access to this page has been denied|one more step",
    CONSENT: r"before you continue( to .*)?|we (value|care about) your privacy|your privacy( choices)?"
    r"|(cookie|privacy) (consent|settings|preferences|notice)",
    PAYWALL: r"subscribe to (read|continue)( reading)?|subscription required|(sign|log) ?in( to continue)?",
    PARKED: r"(this )?domain( name)? (is )?(for sale|parked|expired)|parked domain|buy this domain",
    REDIRECT: r"redirecting|redirect notice|opening( article)?",
}
_OUTSIDE_THE_TEXT = " or ".join(f"ancestor::{tag}" for tag in ("script", "style", "header", "nav", "footer"))
_SHOWN = f"//body//text()[not({_OUTSIDE_THE_TEXT})]"
_REST = re.compile(
    r"continue|keep reading|rest of|unlock|limit\b|(full|this|the|free) (article|stor|post|content)"
)
_OFFER = re.compile(
    r"^(?!.*(newsletter|podcast|inbox|e-?mail))(subscribe\b|jetzt abonnieren|abonnez-vous|suscríbete"
    r"|(see|view|choose|start|get)\b.{0,30}(subscription|unlimited access))",
    re.MULTILINE,
)
_ELLIPSIS = re.compile(r"(\.\.\.|…)[\])]?$")
_MID_SENTENCE = re.compile(r"(\s[a-zß-ÿ]+|,)$")
# A wall's other sentences, its prices, purposes and apologies, address the reader too.
_SMALL_PRINT = re.compile(r"\b(we|our|us|you|your|please)\b")
_REFRESH = re.compile(r"""\s*(\d{1,6})(?:\.\d*)?[;,\s]+(?:url\s*=\s*)?['"]?([^'"\s][^'"]*)""", re.IGNORECASE)
_SCRIPTED = re.compile(
    r"location(?<!\wlocation)(?:(?:\.href)?\s*=(?!=)|\.(?:replace|assign)\()"
    r"""\s*(?:(['"])([^'"]{1,4000})\1(?!\s*\+))?"""
)
_QUOTED = re.compile(r'“[^“”\n]{25,}”|"[^"\n]{25,}"')


def find_wall(body: Body, page: Metadata, url: str | None, markup: str) -> str | None:
    """What stands in the story's place, in words, or None. `url` is where the page was got, if known."""
    words = count_words(body.text)
    if words > 10 * STUB_WORDS:
        return None
    if kind := wall_in_text(body.text):
        return kind
    if _is_for_sale(page):
        return PARKED
    for title in (page.title, page.title_tag) if words < 3 * STUB_WORDS else ():
        for kind, pattern in _TITLES.items():
            if re.fullmatch(rf"({pattern})\W*", (title or "").strip().lower()):
                return kind
    if words >= STUB_WORDS:
        return None
    if _refresh_reference(page) and (not url or _redirect_targets(page, url)):
        return REDIRECT
    # Some sites mark every page as not free, whole briefs too, so the mark needs a sign of a missing rest.
    is_stub = words < CAPTION_WORDS or page.has_paid_part is False or _MID_SENTENCE.search(body.text)
    ends_at_offer = not page.has_paid_part and _OFFER.search(_plain(body.after))
    if page.for_subscribers and (is_stub or ends_at_offer or _is_cut(body, page)):
        return PAYWALL
    # "Already a subscriber?" stands in the margin of whole stories too.
    if _WALLS[PAYWALL].search(_plain(body.after)) or _withholds_rest(body.shown):
        return PAYWALL
    if words >= CAPTION_WORDS:
        return None
    # A wall that a script reveals is hidden until then.
    text = _plain("\n".join(text.strip() for text in parse_html(markup).xpath(_SHOWN)))
    if len(text.split()) < BRIEF_WORDS and any(map(_SCRIPTED.search, page.scripts)):
        return REDIRECT
    return _wall_named_in(text)


def redirect_target(page: Metadata, url: str | None) -> str | None:
    """Where a redirect page sends its reader, if that is one known place."""
    targets = _redirect_targets(page, url)
    return targets.pop() if len(targets) == 1 else None


def why_partial(body: Body, page: Metadata) -> str | None:
    """Why a story that is more than a stub is known not to be whole."""
    if page.has_older_entries:
        return "its older entries are loaded by a script"
    # A metered site sends the whole story, with a notice for its scripts to show.
    if page.has_paid_part or (page.word_count and count_words(body.text) > 0.8 * page.word_count):
        return None
    if (page.for_subscribers and _is_cut(body, page)) or _withholds_rest(f"{body.text[-300:]}\n{body.after}"):
        return "it breaks off at a paywall"
    return "it breaks off at a link to the rest" if body.links_to_rest else None


def _refresh_reference(page: Metadata) -> str | None:
    match = _REFRESH.match(page.refresh)
    return match[2] if match and int(match[1]) <= MAX_REFRESH_SECONDS else None


def _redirect_targets(page: Metadata, url: str | None) -> set[str | None]:
    """Where its meta refresh leads, or else its scripts. An address that a script computes is not known."""
    scripted = (match[2] or "" for script in page.scripts for match in _SCRIPTED.finditer(script))
    refresh = _refresh_reference(page)
    references = [refresh] if refresh else [reference.replace("\\/", "/") for reference in scripted]
    return {absolute_url(reference, page.base) for reference in references} - {url, None}


def _is_for_sale(page: Metadata) -> bool:
    """Whether the page's title offers its own domain for sale. A story may tell of another one."""
    host = (urlsplit(page.url or "").hostname or "this domain").removeprefix("www.")
    titles = _plain(f"{page.title or ''}\n{page.title_tag or ''}"[:1000])
    return bool(_WALLS[PARKED].search(titles.replace(host, "this domain")))


def _withholds_rest(text: str) -> bool:
    return any(_REST.search(line) and _WALLS[PAYWALL].search(line) for line in _plain(text).splitlines())


def _is_cut(body: Body, page: Metadata) -> bool:
    return bool(_ELLIPSIS.search(body.text[-50:])) or page.word_count > 2 * count_words(body.text)


def wall_in_text(body: str) -> str | None:
    """The wall that this text is, if it has a wall's phrases and little else."""
    kinds, story_words = [], 0
    sentences = re.split(r"(?<=[.!?])\s+|\n+", _QUOTED.sub("said", _plain(body)))
    for sentence in sentences:
        if kind := _wall_named_in(sentence):
            kinds.append(kind)
        elif not (kinds and _SMALL_PRINT.search(sentence)):
            story_words += count_words(sentence)
            if story_words >= STUB_WORDS:
                return None
    if not kinds:
        return None
    # A teaser comes before a paywall, but the other walls show next to nothing of the story.
    if PAYWALL in kinds:
        return PAYWALL
    kind = max(kinds, key=kinds.count)
    return kind if story_words < BRIEF_WORDS * len(kinds) else None


def _wall_named_in(text: str) -> str | None:
    return next((kind for kind, pattern in _WALLS.items() if pattern.search(text)), None)


def _plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", text.lower().replace("’", "'"))
