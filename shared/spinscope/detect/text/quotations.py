"""Which parts of a text are someone else's words.

Most stand in quotation marks. The rest are turns: a guest's words in a transcript, a signed post, or speech
after a quotation dash.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from spinscope.core.text import Range
from spinscope.detect.text.titles import TITLE_WORDS
from spinscope.detect.text.words import paragraphs

# These pair quotation marks.
_MARK = re.compile("[\"“”„«»'‘’]")
# Archives and wires write ''this'' or ``this''. The group is an opening pair.
_DOUBLED = re.compile(r"((?<![^\s(\[])''(?=\S)|``)|''(?!')")
_SINGLE = "'‘’"
_BEFORE_OPENING = "([{—–-:/\"“'‘"
# Words whose first letters an apostrophe replaces.
_ELISION = re.compile(r"(?:\d0s|\d\d|em|til|till|tis|twas|cause|n|bout|round)\b(?![,.%]?\d)", re.IGNORECASE)
_NEXT_WORD_IS_LOWER_CASE = re.compile(r" [a-z]")
_SENTENCE_END = re.compile(r"\w{3}[.!?](?=\s)")
_LONGEST_UNCLOSED = 600

# These find the turns of a transcript, and tell its hosts from its guests.
_WORD = r"[^\W\d_a-z][\w'’.-]{0,30}"
_NAME = rf"{_WORD}(?: (?:(?:al|bin|d[aei]|de[lr]|v[ao]n) ){{0,2}}{_WORD}){{0,5}}"
_TIME = r"[\[(]?\d\d?:\d\d(?::\d\d)?[\])]?"
# A label, as in "[20:05] SEN. IDA MARSH (L-VALE), FINANCE CHAIR (by telephone):".
_LABEL = re.compile(
    rf"^[ \t]*(?:{_TIME} )?(?:>> ?)?(?:(?P<letter>[QA])(?:[.:]|(?<=Q)(?= +[A-Z].*\?))|(?P<name>{_NAME})"
    rf"(?P<role>(?:,| [—–-]| ?[(\[])(?:[^:\n]|(?<=\d):(?=\d)){{1,120}}| {_TIME})?:)\s+(?=\S)",
    re.MULTILINE,
)
_QUESTION_LABELS = frozenset({"q", "question", "interviewer"})
_ANSWER_LABELS = frozenset({"a", "answer"})
_HOSTS = re.compile(r"\b(?:host|anchor|presenter|moderator|interviewer|narrator|announcer)\b", re.IGNORECASE)
_REPORTERS = re.compile(r"\b(?:correspondent|reporter|byline)\b", re.IGNORECASE)
# What is left of a role without these words is its employer: "VALE" of "VALE NEWS HOST".
_NO_EMPLOYER = re.compile(
    rf"{_HOSTS.pattern}|{_REPORTERS.pattern}|\b(?:and|co|guest|chief|senior|special|national|foreign|political"
    r"|news|the|of|on|camera|voice|over|via|by|phone|telephone|\d+)\b",
    re.IGNORECASE,
)
_FORMER = re.compile(r"\b(?:former|fmr|ex|retired)\b", re.IGNORECASE)
_CLIP_ENDS = re.compile(r"[(\[]END (?:OF )?(?:VIDEO|AUDIO|CLIP|TAPE)", re.IGNORECASE)
_NOBODY = re.compile(r"\b(?:answer|audience|caller|crowd|male|female|man|woman|voice)\b", re.IGNORECASE)
# These stand before a colon too, but are no speakers.
_HEADING = re.compile(
    r"(?:the |our |my |editor'?’?s )?(?:also|analysis|background|bottom line|claim|cons?|context|correction|"
    r"examples?|facts?|fact check|image|losers?|more|myth|note|photo|pros?|rating|read|read more|reality|"
    r"related|response|see also|sources?|take|translation|truth|updated?|verdict|video|watch|winners?)",
    re.IGNORECASE,
)
# A role with one of these verbs is ordinary prose: "Ida Marsh, the mayor, said:".
_A_SENTENCE = re.compile(
    r"\b(?:said|says|told|wrote|writes|added|asked|tweeted|replied|(?<!who )(?:is|was|ha[sd]))\b"
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur|me|us)\b")
_SECOND_PERSON = re.compile(r"\b[Yy]our?\b")
_IN_MARKS = re.compile(r'[“"][^”"]{0,1000}[”"]')
# If the next label is further off than this, a turn keeps only its first paragraph. The second limit holds
# where a label names a host, since that text is surely a transcript.
_LONGEST_TURN, _LONGEST_SPEECH = 3_000, 30_000

_LINE_OF_ITS_OWN = re.compile(r"""[.!?:"”] ?\r?\n(?=[^\sa-z])""")
# A line that goes on in lower case was only wrapped.
_LINE = re.compile(r".+(?:\n[a-z].*)*")
_SENTENCE_START = re.compile(r"""[.!?:]["”]? """)

# These find posts that were copied as text.
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_DATE = (
    rf"(?:(?:[A-Z][a-z]{{2,8}}\.? {_DAY}|{_DAY} \w{{3,9}}\.?),? \d{{4}}|\d{{1,4}}[/.-]\d\d?[/.-]\d{{2,4}})"
)
_HANDLE = r"@[\w.@-]{1,80}"
# As in "— Ida Marsh (@idamarsh) March 3, 2024". Without a date, it must end its line.
_SIGNATURE = re.compile(
    rf"(?:[—–―]|(?<!\w)--?|A post shared by|^(?!By )(?={_NAME} \({_HANDLE}\) {_DATE}[ \r]*$)) ?"
    rf"(?:(?P<name>[^\s—–@(][^\n—–@]{{0,60}}?) ?\({_HANDLE}\)|{_HANDLE})"
    rf"(?P<date>[ ,·]{{1,3}}(?:on )?{_DATE}(?:,? (?:at )?\d\d?:\d\d[\w :]{{0,10}})?)?"
    r"\.?(?(date)|(?=[ \t\r]*$))",
    re.MULTILINE,
)
# As a post is copied from its own page: the author, the words, and a line that starts with the time or date.
_HEADED_POST = re.compile(
    rf"^(?!By )(?P<name>{_NAME})[^\w@]{{1,9}}{_HANDLE}\)?[ \r]*\n\s{{0,4}}(?P<words>\S[^@]{{0,600}}?"
    rf"(?:(?<![\n(])@[^@]{{1,300}}?){{0,3}}?)\n(?:\d\d?:\d\d[ APM·,-]{{1,9}})?{_DATE}(?: ?·.*)?[ \r]*$",
    re.MULTILINE,
)
_LEADS_IN = re.compile(r":\s*$|\b(?:wrote|tweet(?:ed|s)?|post(?:ed|s)?|respon(?:ded|se)|replied|Twitter)\b")
_LINK = re.compile(r"\S+\.\w+/\S+")
_LIKE_A_POST = re.compile(r"[#@!]|\b[A-Z]{5,} [A-Z]{2,}\b|\.\.\.|…")
_GOES_ON = re.compile(r"(?:And|But|So|Yet|She|He)\b")
_LONGEST_POST, _FRAGMENT = 300, 40

# These find speech after a dash, and the tag that says whose it is.
_DASH = re.compile(r"^[ \t]*([—–―]|--?(?= )) ?(?=[^\W\d_a-z])(.+)", re.MULTILINE)
_SAID = (
    r"(?:sa(?:id|ys)|t(?:old|ells)|wr(?:ote|ites)|(?:add|ask|answer|explain|insist|warn|shout|recall|admit|sigh|"
    r"laugh|claim|comment|respond|complain)(?:ed|s)|(?:continu|conclud|declar|argu|stat|not|repli)e[ds])"
)
_A_VERB = r"(?!(?:call|nam|dubb|titl|renam|includ)e[ds]|plus|versus|towards|across)[a-z]{3,}(?:ed|s)"
# The start of a tag, as in ", said Quillon" or " — she added".
_TAG = re.compile(
    rf"(?:[,!?] (?:[—–―] ?)?| [—–―] ?)(?={_SAID} (?:[A-Z]|the |s?he\b|an? |one )|according to "
    rf"|(?:(?:the(?: \w+){{1,2}} )?{_NAME}(?:, [^,.]{{1,60}},)?"
    rf"|s?he|they|(?:the|an?|one)(?: [\w'’]+){{1,3}}) {_SAID}\b"
    # Beside a name at the very end, any verb is one of saying.
    rf"|(?:{_A_VERB} {_NAME}|{_NAME} {_A_VERB}(?<=d)\.)(?<=\.)\s*$)"
)
# Where speech may go on after its tag: at another dash, or at the next sentence.
_RESUMES = re.compile(r"(?<=[.,!?] )[—–―] ?(?=\w)|(?<=\w)[—–―][.,] |(?<=[a-z]{3}\. )(?=[A-Z])")


@dataclass
class _OpenQuotation:
    start: int
    possible_end: int | None = None
    """A mark such as the one in "the workers' union": the end, unless a surer one follows."""
    outer: "_OpenQuotation | None" = None
    """The quotation that this one interrupts, with marks of the same kind."""
    resumed: bool = False
    """Whether an inner quotation has closed. Then this one may just as well have lost its closing mark."""


def find_quotations(text: str) -> list[Range]:
    """The quoted ranges, marks included. An unclosed double mark quotes the rest of its paragraph."""
    text = _DOUBLED.sub(lambda marks: ' "' if marks[1] else '" ', text)
    found: list[Range] = []
    # Double and single marks pair separately, since either kind nests in the other.
    for single in (False, True):
        current: _OpenQuotation | None = None
        last_end = 0
        for start, end in paragraphs(text):
            if not text[start:end].strip():
                continue
            # A quotation over several paragraphs opens again in each, and closes only in the last.
            first = end - len(text[start:end].lstrip())
            if current and not (_MARK.match(text, first) and (text[first] in _SINGLE) == single):
                _close_unfinished(text, current, last_end, found)
                current = None
            for mark in _MARK.finditer(text, start, end):
                if (mark.group() in _SINGLE) == single:
                    current = _after_mark(text, mark.start(), current, found)
            last_end = end
        _close_unfinished(text, current, last_end, found)
    return merge_ranges(found)


def _after_mark(
    text: str, at: int, current: _OpenQuotation | None, found: list[Range]
) -> _OpenQuotation | None:
    """The quotation that is open after the mark at `at`. One that the mark ends is added to `found`."""
    mark, before, after = text[at], text[at - 1 : at] or "\n", text[at + 1 : at + 2] or "\n"
    single = mark in _SINGLE
    if single and before.isalnum() and after.isalnum():
        return current
    if _opens(mark, before, after, inside=current is not None):
        if single and (mark == "’" or (mark == "'" and _ELISION.match(text, at + 1))):
            return current
        starts_line = text[max(0, at - 8) : at].rstrip(" \t").endswith("\n")
        if current and starts_line and current.possible_end is None:
            return current
        if current and not single:
            # Nested double marks, or a quotation that was never closed: either way it runs up to here.
            found += [] if current.resumed else [(current.start, at)]
            return _OpenQuotation(at, outer=_OpenQuotation(current.start, resumed=True))
        _close_unfinished(text, current, at, found)
        return _OpenQuotation(at)
    # After a digit, the mark may mean inches.
    if current is None or (before.isdigit() and current.resumed):
        return current
    # The mark may be an apostrophe, as in "the workers' union" or "nothin' at all".
    if single and before in "sn" and _NEXT_WORD_IS_LOWER_CASE.match(text, at + 1):
        return _OpenQuotation(current.start, current.possible_end or at + 1)
    found.append((current.start, at + 1))
    return current.outer


def _opens(mark: str, before: str, after: str, *, inside: bool) -> bool:
    if mark in "„«":
        return True
    if mark in "”»" and not before.isspace():
        return False
    if after.isspace():
        return mark in "“‘" and not inside
    if before.isspace():
        return True
    if before in _BEFORE_OPENING:
        return not inside or after.isalnum()
    return not inside and after.isalpha() and mark not in "'’"


def _close_unfinished(text: str, current: _OpenQuotation | None, end: int, found: list[Range]) -> None:
    if current and current.possible_end:
        found.append((current.start, current.possible_end))
    elif current and text[current.start] not in _SINGLE and not current.resumed:
        # A text without blank lines is one paragraph, and a lost mark must not quote all of it.
        last = max(current.start, text.rfind("\n\n", current.start, end))
        if end - last > _LONGEST_UNCLOSED:
            stop = _SENTENCE_END.search(text, last, last + _LONGEST_UNCLOSED)
            end = stop.end() if stop else last + 1
        found.append((current.start, end))


def merge_ranges(ranges: list[Range]) -> list[Range]:
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


class Turn(NamedTuple):
    """Someone else's words without quotation marks."""

    start: int
    end: int
    name: Range | None = None
    """The speaker's name in a label or a signature. In a label it may be a surname or initials."""
    is_signed: bool = False
    """Whether it has a label or a signature, even a nameless one such as "A:". That decides its speaker."""


class _LabelledTurn(NamedTuple):
    speaker: str
    """The same for each form of one speaker's label."""
    label: re.Match[str]
    limit: int
    """Where the next label starts."""


def find_turns(text: str) -> list[Turn]:
    """Guests' turns in a transcript, signed posts and speech after a dash, in order. They may overlap."""
    turns = [*_guests_turns(text), *_signed_posts(text), *_dash_quotations(text)]
    return sorted(turns, key=lambda turn: turn.start)


def _guests_turns(text: str) -> list[Turn]:
    """The turns of everyone but the hosts, whose words are the outlet's own."""
    turns = _labelled_turns(text)
    if len({turn.speaker for turn in turns}) < 2:
        return []
    staff = _staff(text, turns)
    named_hosts = {turn.speaker for turn in staff if _HOSTS.search(turn.label[0])}
    ends = _turn_ends(text, turns, _LONGEST_SPEECH if named_hosts else _LONGEST_TURN)
    spoken = {
        turn: text[turn.label.end() : end].rstrip()
        for turn, end in zip(turns, ends, strict=True)
        if not _HEADING.fullmatch(turn.label["name"] or "")
    }
    interviewers = {turn.speaker for turn in spoken if turn.speaker in _QUESTION_LABELS}
    hosts = (named_hosts | interviewers) or _questioners(spoken)
    hosts |= {turn.speaker for turn in staff}
    uses = Counter(turn.speaker for turn in spoken)
    # A guest answers a host, speaks more than once, or has a label that is plainly a person's.
    guests = {reply.speaker for asked, reply in pairwise(spoken) if asked.speaker in hosts}
    guests |= {speaker for speaker, count in uses.items() if count > 1}
    guests |= {turn.speaker for turn in spoken if _is_full_name(turn.label) or turn.label[0].isupper()}
    replies = {turn: words for turn, words in spoken.items() if turn.speaker in guests - hosts}
    if not (named_hosts or _is_conversation(replies, hosts, uses)):
        return []
    return [
        Turn(turn.label.end(), turn.label.end() + len(words), _name_in(turn.label), is_signed=True)
        for turn, words in replies.items()
    ]


def _staff(text: str, turns: Sequence[_LabelledTurn]) -> list[_LabelledTurn]:
    """The turns of hosts and reporters, less those who work for another outlet than the first host."""
    employers = {
        turn: set(re.findall(r"\w+", _NO_EMPLOYER.sub("", (turn.label["role"] or "").lower())))
        for turn in turns
        if (_HOSTS.search(turn.label[0]) or _REPORTERS.search(turn.label[0]))
        and not _FORMER.search(turn.label[0])
    }
    # A clip may come before the host, but one who comes in with an answer is a guest.
    answering = {
        reply
        for turn, reply in pairwise(turns)
        if not turn.label["role"] and "?" in text[turn.label.end() : turn.limit]
    }
    first = next((turn for turn in employers if turn not in answering and _HOSTS.search(turn.label[0])), None)
    opening = employers.get(first or turns[0], set())
    return [turn for turn, words in employers.items() if not words or words & opening]


def _labelled_turns(text: str) -> list[_LabelledTurn]:
    labels = [label for label in _LABEL.finditer(text) if not _A_SENTENCE.search(label["role"] or "")]
    # A speaker is named in full once, and by surname or initials after that.
    short_forms: dict[str, str] = {}
    turns = []
    for label, limit in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=False):
        words = (label["letter"] or label["name"]).lower().replace(".", "").split()
        words = [word for word in words[:-1] if word not in TITLE_WORDS] + words[-1:]
        speaker = short_forms.get(" ".join(words), " ".join(words))
        if len(words) > 1:
            for short in (words[0], words[-1], "".join(word[0] for word in words)):
                short_forms.setdefault(short, speaker)
        turns.append(_LabelledTurn(speaker, label, limit))
    # A headline such as "Harbour Tonight: the levy" has a colon too.
    if turns and not labels[0].start() and not (labels[0]["role"] or labels[0][0].isupper()):
        is_headline = text.startswith("\n\n", text.find("\n")) and text[text.find("\n") - 1] not in ".?!"
        return turns[is_headline:]
    return turns


def _turn_ends(text: str, turns: Sequence[_LabelledTurn], longest: int) -> list[int]:
    """Where each turn ends. `runs_on` says that some turn so far had several paragraphs."""
    ends, runs_on, split = [], False, _paragraph_splitter(text)
    for turn in turns:
        start = turn.label.end()
        words = _CLIP_ENDS.split(text[start : turn.limit])[0].rstrip()
        own = [(start + one, start + other) for one, other in split(words)]
        if turn.limit - start > longest:
            own = own[:1]
        # What follows the last turn may be the outlet's closing note.
        while turn is turns[-1] and not runs_on and len(own) > 1 and not _FIRST_PERSON.search(text, *own[-1]):
            own.pop()
        runs_on |= len(own) > 1
        ends.append(own[-1][1] if own else start)
    return ends


def _paragraph_splitter(text: str) -> Callable[[str], Iterator[Range]]:
    """Some texts have a paragraph on each line, and a blank line only after the headline."""
    if len(_LINE_OF_ITS_OWN.findall(text)) < sum(1 for _ in paragraphs(text)) - 1:
        return paragraphs
    return lambda part: (line.span() for line in _LINE.finditer(part))


def _questioners(spoken: dict[_LabelledTurn, str]) -> set[str]:
    """Whoever mostly asks, or else whoever opens the talk and asks at all."""
    uses = Counter(turn.speaker for turn in spoken)
    questions = Counter(turn.speaker for turn, words in spoken.items() if words.endswith("?"))
    mostly = {speaker for speaker, count in questions.items() if count > 1 and 2 * count > uses[speaker]}
    return mostly or {speaker for speaker in list(uses)[:1] if questions[speaker]}


def _is_conversation(replies: dict[_LabelledTurn, str], hosts: set[str], uses: Counter[str]) -> bool:
    """Tells a conversation from an explainer or a list, whose replies have no names and never say "I"."""
    named = {turn.speaker for turn in replies if _is_full_name(turn.label)}
    personal = sum(_is_personal(words) for words in replies.values())
    if hosts & _QUESTION_LABELS:
        return 3 * personal >= len(replies) or any(turn.speaker not in _ANSWER_LABELS for turn in replies)
    if hosts:
        return len(replies) > 1 and bool(personal or named)
    takes_turns = any(uses[speaker] > 1 for speaker in named) or all(turn.label["role"] for turn in replies)
    in_capitals = all(turn.label[0].isupper() for turn in replies) and len(replies) > len(uses)
    return (in_capitals or (takes_turns and len(named) > 1)) and 2 * personal >= len(replies)


def _is_full_name(label: re.Match[str]) -> bool:
    return " " in (label["name"] or "") or bool(label["role"])


def _name_in(label: re.Match[str]) -> Range | None:
    return label.span("name") if label["name"] and not _NOBODY.search(label["name"]) else None


def _is_personal(words: str) -> bool:
    """Whether the words are in the first person. What they hold in quotation marks does not count."""
    return bool(_FIRST_PERSON.search(_IN_MARKS.sub("", words)))


def _signed_posts(text: str) -> Iterator[Turn]:
    """An embedded post, once it is copied as text: the words, a dash, the author and a date."""
    if "@" not in text:
        return
    for post in _HEADED_POST.finditer(text):
        yield Turn(post.start("words"), post.end(), post.span("name"), is_signed=True)
    earliest, split = 0, _paragraph_splitter(text)
    for signature in _SIGNATURE.finditer(text):
        part, end = text[earliest : signature.start()], signature.end()
        before = [(earliest + one, words) for one, other in split(part) if (words := part[one:other].strip())]
        # Without a date, the last line of an article is its writer's.
        if before and (signature["date"] or text[end : end + 200].strip()):
            name = signature.span("name") if signature["name"] else None
            yield Turn(_post_start(before, signature["name"] or ""), end, name, is_signed=True)
        earliest = end


def _post_start(before: list[tuple[int, str]], author: str) -> int:
    """Nothing marks where a post starts, so a paragraph before the last needs a sign of being part of it.

    `before` has the start and the words of each paragraph up to the signature.
    """
    *own, (start, post) = before
    if len(post) > 3 * _LONGEST_POST:
        # The post has run into the article's paragraph.
        cut = _SENTENCE_START.search(post, len(post) - _LONGEST_POST)
        return start + (cut.end() if cut else len(post) - _LONGEST_POST)
    # The loop walks back a paragraph at a time, and `sure` is the earliest that shows such a sign.
    sure, length, surname = start, len(_LINK.sub("", post)), "".join(author.split()[-1:])
    for at, words in reversed(own):
        if words.endswith(":"):
            return start
        length += len(_LINK.sub("", words))
        if not at or length > _LONGEST_POST or _LEADS_IN.search(words) or (surname and surname in words):
            break
        needs_earlier = len(_LINK.sub("", post)) < _FRAGMENT or _GOES_ON.match(post)
        is_addressed = _is_personal(words) or _SECOND_PERSON.search(words) or _LIKE_A_POST.search(words)
        if is_addressed or (needs_earlier and sure == start):
            sure = at
        start, post = at, f"{words} {post}"
    return sure


def _dash_quotations(text: str) -> Iterator[Turn]:
    """Lines of speech that open with a dash. A list's items do too, but come in a row and have no tags."""
    lines = list(_DASH.finditer(text))
    tagged = {line for line in lines if _TAG.search(line[2]) and not _IN_MARKS.search(line[2])}
    runs: list[list[re.Match[str]]] = []
    for line in lines:
        if not runs or text[runs[-1][-1].end() : line.start()].strip():
            runs.append([])
        runs[-1].append(line)
    for run in runs:
        is_list = len(run) > 1 and text[max(0, run[0].start() - 9) : run[0].start()].rstrip().endswith(":")
        for line in run:
            is_sentence, is_personal = line[2].rstrip()[-1] in ".!?…", _is_personal(line[2])
            if is_list:
                is_speech = line in tagged and is_personal
            else:
                alone = len(run) == 1 and line[1] != "-" and (is_personal or _follows_a_cue(text, line))
                is_speech = line in tagged or (is_sentence and (bool(tagged) or alone))
            if is_speech:
                yield from _around_tags(text, *line.span(2))


def _follows_a_cue(text: str, line: re.Match[str]) -> bool:
    return bool(re.search(rf"\b{_SAID}\b[^.:]*:\s*$", text[max(0, line.start() - 80) : line.start()]))


def _around_tags(text: str, start: int, end: int) -> Iterator[Turn]:
    """The words before "…, said Quillon", and those after it if a dash or an "I" shows that she goes on."""
    while tag := _TAG.search(text, start, end):
        yield Turn(start, tag.start() + 1)
        reach = min(end, tag.end() + _LONGEST_POST)
        resumed = _RESUMES.search(text, tag.end(), reach)
        if not resumed or not (resumed[0] or _FIRST_PERSON.search(text, resumed.end(), reach)):
            return
        start = resumed.end()
    yield Turn(start, end)
