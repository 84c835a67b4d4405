"""Pages that stand in place of the story: consent walls, paywall stubs, bot checks and redirect pages.

A story may well be about cookies or subscriptions, and may end with an advertisement for one. So the
patterns match only words addressed to the reader, and only in a page that has little else to say.
"""

import re

from lxml.html import HtmlElement

from spinscope.crawler.metadata import Metadata

# A page with more words than this, beside the wall's own, has a story to tell.
STUB_WORDS = 120
BRIEF_WORDS = 40

PAYWALL = "a paywall"
BOT_CHECK = "a bot check"
CONSENT = "a consent wall"
REDIRECT = "a redirect page"

_PATTERNS = {
    BOT_CHECK: r"""(verify|verifying|confirm|prove|show|know|make\ sure)\ (that\ )?you('re|\ are)\ (a\ human|human|not\ a\ (ro)?bot)
        | are\ you\ a\ (human|robot) | checking\ (your\ browser|if\ the\ site\ connection)
        | (complete|solve)\ the\ (captcha|security\ check) | unusual\ (traffic|activity)\ from\ your
        | (please|to\ continue,?|need\ to|must)\ (enable|turn\ on)\ (javascript|js|cookies) | ray\ id
        | (enable|turn\ on)\ (javascript|cookies)\ (and\ \w+\ )?to | javascript\ is\ (disabled|required|not\ available)
        | security\ of\ your\ connection | you\ (have\ been\ blocked|don't\ have\ permission\ to\ access)
        | press\ (&|and)\ hold\ to | made\ us\ think\ you\ were\ a\ bot | disable\ (your|any)\ ad.?blocker""",
    CONSENT: r"""\b(we|our\ partners|this\ (web)?site)\b[^.]{0,60}\b(uses?|stores?|place)\b[^.]{0,50}\b(cookies|your\ device)
        | we\ (value|care\ about|respect)\ your\ privacy | (accept|reject)\ all\W*(cookies|$|or\b|to\b|manage|reject)
        | (choose|clicking|click|select|selecting)\ (to\ |on\ )?\W?(i\ )?(accept|reject|agree)
        | (manage|change)\ (your\ )?(cookie|privacy|consent)\ (settings|preferences|choices|options)
        | (withdraw|need)\ your\ consent | your\ consent\ (to|at\ any) | before\ you\ continue\ to
        | (not\ available|unavailable)\ in\ (your\ (country|region|location)|most\ european)
        | (wir|nous|utilizamos|usamos|utilizziamo|wij)\b[^.]{0,60}\bcookies""",
    PAYWALL: r"""(subscribe|subscription|(sign|log)\ ?(in|up)|register|become\ a\ (member|subscriber)|free\ account)\b[^.]{0,50}
          \bto\ (continue|keep\ reading|unlock|(read|view|access)\ (the\ (full|rest)|this|on|more))
        | to\ (continue|keep)\ reading\b[^.]{0,60}(subscri|sign|log|regist)
        | to\ read\ (the\ (full|rest)|this)\b[^.]{0,60}(subscri|sign|log|regist)
        | (continue|keep)\ reading\ (\w+\ ){0,2}with\ a | already\ (a\ (subscriber|member)|have\ an\ account)\?
        | (this|the\ full|rest\ of\ the)\ (article|story|content|post)\ is\ [^.]{0,40}(subscribers|members)
        | you('ve|\ have)\ (reached|used|read)\ [^.]{0,40}(limit|free\ (articles|stories))
        | unlock\ (this|the\ full)\ (article|story) | ^subscribers?.only""",
    REDIRECT: r"""you\ (are\ being|will\ be|are\ now\ being)\ (automatically\ )?(redirected|taken\ to|forwarded)
        | if\ you\ are\ not\ (automatically\ )?redirected | ^redirecting\b | redirecting\ you
        | you\ are\ (now\ |about\ to\ )?leav(e|ing)\ \S+\ (site|and|for) | trying\ to\ send\ you\ to
        | (read|continue\ to)\ the\ (full|original)\ (story|article)\ (at|on)\b""",
}  # fmt: skip
_WALLS = {kind: re.compile(pattern, re.VERBOSE | re.MULTILINE) for kind, pattern in _PATTERNS.items()}
_TITLES = {
    BOT_CHECK: r"just a moment|attention required.*|access denied|are you a (robot|human)|security check"
    r"|pardon our interruption|(human|bot) verification|access to this page has been denied|one more step",
    CONSENT: r"before you continue( to .*)?|we (value|care about) your privacy|your privacy( choices)?"
    r"|(cookie|privacy) (consent|settings|preferences|notice)",
    PAYWALL: r"subscribe to (read|continue)( reading)?|subscription required|(sign|log) ?in( to continue)?",
    REDIRECT: r"redirecting|redirect notice|opening( article)?",
}
_SCRIPTED_REDIRECT = re.compile(r"\blocation(\.href)?\s*=[^=]|\blocation\.(replace|assign)\(")
# Words that a wall's remaining sentences use: prices, purposes, apologies.
_SMALL_PRINT = re.compile(r"\b(we|our|us|you|your|please)\b")
_QUOTED = re.compile(r'“[^”\n]{25,}”|"[^"\n]{25,}"')


def find_wall(body: str, page: Metadata, tree: HtmlElement) -> str | None:
    """What stands in the story's place, in words, or None."""
    words = len(body.split())
    if words > 10 * STUB_WORDS:
        return None
    if kind := wall_in_text(body):
        return kind
    for title in (page.title, tree.findtext("head/title")):
        for kind, pattern in _TITLES.items():
            if words < 3 * STUB_WORDS and re.fullmatch(rf"({pattern})\W*", (title or "").strip().lower()):
                return kind
    if words >= STUB_WORDS:
        return None
    if page.refreshes_elsewhere:
        return REDIRECT
    if page.for_subscribers:
        return PAYWALL
    # The extractors leave out a notice that sits beside a teaser, so the rest of the page is read too.
    shown = _plain(" ".join(tree.xpath("//body//text()[not(ancestor::script or ancestor::style)]")))
    if _WALLS[PAYWALL].search(shown):
        return PAYWALL
    if words >= BRIEF_WORDS / 2:
        return None
    if len(shown.split()) < BRIEF_WORDS and _SCRIPTED_REDIRECT.search(
        " ".join(tree.xpath("//script/text()"))
    ):
        return REDIRECT
    if words and len(shown.split()) >= STUB_WORDS:
        return None
    return next((kind for kind, pattern in _WALLS.items() if pattern.search(shown) and words < 10), None)


def wall_in_text(body: str) -> str | None:
    kinds, story_words = [], 0
    sentences = re.split(r"(?<=[.!?])\s+|\n+", _QUOTED.sub("said", _plain(body)))
    for sentence in sentences:
        if kind := next((kind for kind, pattern in _WALLS.items() if pattern.search(sentence)), None):
            kinds.append(kind)
        elif not (kinds and _SMALL_PRINT.search(sentence)):
            story_words += len(sentence.split())
    if not kinds:
        return None
    if PAYWALL in kinds and story_words < STUB_WORDS:
        return PAYWALL
    # A teaser comes before a paywall; the other walls show next to nothing of their own.
    kind = max(kinds, key=kinds.count)
    return kind if story_words < min(BRIEF_WORDS * len(kinds), STUB_WORDS) else None


def _plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", text.lower().replace("’", "'"))
