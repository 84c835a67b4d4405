"""Where a text names people and organisations, from the model's word probabilities."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from spinscope.core.names import PARTICLES, SUFFIXES
from spinscope.core.text import Range
from spinscope.detect.neural.network import Floats
from spinscope.detect.one_pass import NAME_KINDS
from spinscope.detect.text.document import Words
from spinscope.detect.text.titles import SHORT_TITLES, TITLE_WORDS
from spinscope.detect.text.words import PREPOSITIONS, word_set

PERSON, ORGANIZATION = NAME_KINDS[:2]

# A short title, such as "Sen.", counts for this many words' votes that a name is a person's.
_TITLE_VOTES = 3
_SURELY_NO_NAME = 0.9
# The most words in a name, in which a hyphen is a word. Names of any other kind are dropped at the end.
_LONGEST = {PERSON: 13, ORGANIZATION: 16}
_NO_PART_OF_A_NAME = PREPOSITIONS | word_set("the and but or if when while why how that")
_LINKS = frozenset({"of", "for", "and", "the"})
_BODIES = frozenset({"Department", "Ministry"})
_OFFICE_WORDS = TITLE_WORDS - {"justice", "press"}
_VERB_LIKE = re.compile(r"...(?:s|ing|ed)$")
# What may lie between two parts of a name: nothing, or a nickname with its quotation marks.
_INSIDE_A_NAME = re.compile(r'(?:"(?:[A-Z]\w*"?)?)?')
# The author's name that opens an embedded post, before a handle, a blank line or a colon.
_POSTS_HEADING = re.compile(r"\s*(?!Dear )([A-Z][\w'.-]+(?: [A-Z][\w'.-]*){1,2}(?<![.]))(?= ?\(?@|\n\n|:)")
_DATELINE_END = re.compile(r"(?:, [A-Z][\w. ]{1,24})? ?(?:\(\w[\w ]{0,20}\) ?)?(?:[—–]|--|- )")
_BEFORE_A_PLACE = frozenset({"in", "into", "across", "throughout", "neighbouring", "neighboring", "via"})
RETINUES = frozenset({"administration", "admin", "campaign", "camp", "government", "regime", "presidency"})
"""After a name, as in "the Quillon campaign", these stand for the name's bearer."""
# "Camp" is a surname too.
_AFTER_A_NAME = RETINUES - {"camp"} | word_set("aide aides doctrine era family fans rally supporters team")
_NAMED_FOR_SOMEONE = word_set("center centre foundation fund group institute library organization university")


class NameSpan(NamedTuple):
    first: int
    after: int
    kind: str


def find_names(words: Words, probabilities: Floats) -> list[NameSpan]:
    """People and organisations, disjoint and in order. `probabilities` are `WordOutputs.names`."""
    if not len(probabilities):
        return []
    runs = [_without_dateline(words, *run) for run in _runs(words, probabilities)]
    kinds = probabilities[:, 1::2] + probabilities[:, 2::2]
    names = _joined(words, _with_kinds(words, runs, kinds))
    names = [name for name in (_trimmed(words, name) for name in names) if name.first < name.after]
    # A name that has grown to the left, as "Justice" does to its Department, replaces what it covers.
    names = [name for name, following in pairwise(names) if name.after <= following.first] + names[-1:]
    names = _with_authors(words, names, probabilities[:, 0])
    names = _with_surnames(words, _without_stray_words(words, names))
    return [name for name in names if name.after - name.first <= _LONGEST.get(name.kind, 0)]


def _runs(words: Words, probabilities: Floats) -> Iterator[Range]:
    """The runs of words that the model takes for one name."""
    inside = np.flatnonzero(probabilities[:, 0] < 0.5)
    begins = probabilities[inside, 1::2].sum(axis=1) > probabilities[inside, 2::2].sum(axis=1)
    cased, first, after = words.cased, -1, -1
    for index, is_first in zip(inside.tolist(), begins.tolist(), strict=True):
        # A name does not end on an initial, whatever the model makes of its full stop.
        last = index - 2 if cased[index - 1] == "." else index - 1
        initial = first < last <= after and len(cased[last]) == 1 and cased[last].isupper()
        goes_on = initial or (index == after and not is_first)
        if not goes_on or words.sentence[index] != words.sentence[first]:
            if first >= 0:
                yield first, after
            first = index
        after = index + 1
    if first >= 0:
        yield first, after


def _without_dateline(words: Words, first: int, after: int) -> Range:
    """Where a headline has lost its line, "…blames Odo Farrant VARLEY (AP) —" looks like one name."""
    cased, end = words.cased, after
    while end > first and cased[end - 1].isupper() and len(cased[end - 1]) > 1:
        end -= 1
    if first < end < after and words.lower[end] not in SUFFIXES:
        document = words.document
        has_line_break = "\n" in document.plain[document.ends[end - 1] : document.starts[end]]
        if has_line_break or (len("".join(cased[end:after])) > 3 and _ends_dateline(words, after)):
            return first, end
    return first, after


def _ends_dateline(words: Words, after: int) -> bool:
    return bool(_DATELINE_END.match(words.document.plain, words.document.ends[after - 1]))


def _with_kinds(words: Words, runs: Sequence[Range], kinds: Floats) -> list[NameSpan]:
    """One spelling is one kind of thing throughout a text, so all its uses vote."""
    if not runs:
        return []
    numbers: dict[str, int] = {}
    keys = (" ".join(words.lower[first:after]) for first, after in runs)
    spellings = [numbers.setdefault(key, len(numbers)) for key in keys]
    own = np.add.reduceat(np.pad(kinds, ((0, 1), (0, 0))), np.ravel(runs))[::2]
    own[:, 0] += [_TITLE_VOTES * _has_short_title(words, first) for first, _ in runs]
    votes = np.zeros((len(numbers), len(NAME_KINDS)))
    np.add.at(votes, spellings, own)
    chosen = votes.argmax(axis=1)[spellings].tolist()
    return [NameSpan(*run, NAME_KINDS[kind]) for run, kind in zip(runs, chosen, strict=True)]


def _has_short_title(words: Words, first: int) -> bool:
    return first > 1 and words.lower[first - 1] == "." and words.lower[first - 2] in SHORT_TITLES


def _joined(words: Words, names: Sequence[NameSpan]) -> list[NameSpan]:
    """Mends a person's name that the model took for two, or that holds a nickname in quotation marks."""
    joined: list[NameSpan] = []
    for name in names:
        if joined and name.kind == joined[-1].kind == PERSON and name.first - joined[-1].after < 4:
            first, after, _ = joined[-1]
            together = words.sentence[first] == words.sentence[name.first] and words[name.first] != "."
            is_short = after - first + name.after - name.first <= 5
            is_cut_off = words.cased[name.first].isupper() != words.cased[first].isupper()
            gap = "".join(words.cased[after : name.first])
            if together and is_short and not is_cut_off and _INSIDE_A_NAME.fullmatch(gap):
                joined[-1] = NameSpan(first, name.after, PERSON)
                continue
        joined.append(name)
    return joined


def _trimmed(words: Words, name: NameSpan) -> NameSpan:
    """The name with its edges mended, such as by dropping a title. It is empty if it is no name."""
    cased, (first, after, kind) = words.cased, name
    while first < after and (not cased[after - 1][0].isalnum() or cased[after - 1] in _LINKS):
        after -= 1
    while first < after and (not cased[first][0].isalnum() or _is_prefix(cased[first], kind, after - first)):
        first += 1
    if first == after or _is_no_name(words, first, after, kind):
        return NameSpan(first, first, kind)
    if kind == ORGANIZATION and after - first > 1 and _is_party(words, first - 1):
        first -= cased[first - 1].istitle()
    if kind == ORGANIZATION and words[first - 1] == "of" and first > 1 and cased[first - 2] in _BODIES:
        first -= 2
    if kind == PERSON:
        # As in "Vale Sen. Odo Farrant" and "Republican Odo Farrant".
        for index in range(first, after - 1):
            if _has_short_title(words, index + 1) or _is_party(words, index):
                first = index + 1
        suffix = after + (words[after] == ",")
        after = suffix + 1 if words[suffix] in SUFFIXES else after
    if cased[after - 1] in ("Jr", "Sr") or (words[after - 2] == "." and len(cased[after - 1]) == 1):
        after += words[after] == "."
    # "Senate Democrats" are the listed party, which `entities` finds once this name is dropped.
    listed = words.document.entities.get(after - 1)
    is_listed_group = kind != PERSON and listed and (listed.form == "people" or _is_party(words, after - 1))
    if is_listed_group or (listed and after - first == 1):
        kind = "listed"
    return NameSpan(first, after, kind)


def _is_no_name(words: Words, first: int, after: int, kind: str) -> bool:
    """True for "Harbour Board Chairman", a lone title or initial, and the party and seat in "(R-Vale)"."""
    last, spelling = words.lower[after - 1], "".join(filter(str.isalpha, "".join(words.cased[first:after])))
    if len(spelling) < 2 or spelling.lower() in SUFFIXES or spelling.islower():
        return True
    if words.lower[first] in ("unidentified", "unknown", "byline"):
        return True
    is_surname = kind == PERSON and last == "sen" and (after - first > 1 or words[after] != ".")
    if last in SHORT_TITLES and not is_surname:
        return True
    if kind != PERSON and last in _OFFICE_WORDS and "of" not in words.cased[first:after]:
        return True
    if kind == PERSON and spelling.isupper() and _ends_dateline(words, after):
        return True
    return any(
        words[dash] == "-" and words[dash - 1] in ("d", "r", "i") and words[dash - 2] in ("(", ",")
        for dash in (first - 1, first + 1)
    )


def _is_party(words: Words, index: int) -> bool:
    listed = words.document.entities.get(index)
    return bool(listed and listed.list_name == "politics" and listed.form == "adjective")


def _is_prefix(word: str, kind: str, length: int) -> bool:
    lower = word.lower()
    if kind != PERSON:
        return lower == "the" or word in _LINKS
    # "To" and "In" are family and given names too.
    is_stray = lower in _NO_PART_OF_A_NAME and (word.islower() or lower not in ("to", "in"))
    return length > 1 and (lower in TITLE_WORDS or (is_stray and lower not in PARTICLES))


def _without_stray_words(words: Words, names: Sequence[NameSpan]) -> list[NameSpan]:
    """Cuts "Quillon Administration" to the person, and likewise a headline's "Quillon Defends"."""
    lower = words.lower
    # Title case hides where a name ends, so only the names outside it are trusted.
    attested = {
        word
        for first, after, kind in names
        if kind == PERSON and not words.in_title_case(first)
        for word in lower[first:after]
    }

    def is_stray(index: int) -> bool:
        word = lower[index]
        is_common = word in words.vocabulary or bool(_VERB_LIKE.search(word))
        return is_common and word.isalpha() and word not in attested

    cut = []
    for first, after, kind in names:
        if after - first > 1:
            is_known = lower[after - 2] in attested
            if lower[after - 1] in _AFTER_A_NAME and (kind == PERSON or (is_known and after - first == 2)):
                after, kind = after - 1, PERSON
            elif kind == PERSON and lower[after - 1] in _NAMED_FOR_SOMEONE:
                kind = ORGANIZATION
        if kind == PERSON and words.in_title_case(first) and not attested.isdisjoint(lower[first:after]):
            while is_stray(first):
                first += 1
            while is_stray(after - 1):
                after -= 1
        cut.append(NameSpan(first, after, kind))
    return cut


def _with_authors(words: Words, names: list[NameSpan], no_name: Floats) -> list[NameSpan]:
    """Adds the names on posts and on a transcript's turns. The model misses them, as they stand alone."""
    document = words.document
    headings = (_POSTS_HEADING.match(document.plain, *post) for post in document.marked_quotations)
    found = [document.word_range(*each.span(1)) for each in headings if each]
    # This drops headings that are no names, such as a letter's "Dear Friends".
    found = [(first, after) for first, after in found if no_name[first:after].min() <= _SURELY_NO_NAME]
    labels = [document.word_range(*turn.name) for turn in document.turns if turn.name]
    if not (found or labels):
        return names
    by_word = {index: name for name in names for index in range(name.first, name.after)}
    for first, after in found + labels:
        tagged = {by_word[index] for index in range(first, after) if index in by_word}
        author = _trimmed(words, NameSpan(first, after, PERSON))
        if not _is_found(author, tagged) and _reads_as_a_full_name(words.cased[author.first : author.after]):
            for name in tagged:
                for index in range(name.first, name.after):
                    del by_word[index]
            by_word |= dict.fromkeys(range(author.first, author.after), author)
    return sorted(set(by_word.values()))


def _is_found(author: NameSpan, tagged: set[NameSpan]) -> bool:
    """Whether the model has already found this author's whole name, or taken it for an organisation."""
    return any(
        first <= author.first and (kind == ORGANIZATION or (kind == PERSON and author.after <= after))
        for first, after, kind in tagged
    )


def _reads_as_a_full_name(words: Sequence[str]) -> bool:
    is_capitalised = all(word[0].isupper() or word in PARTICLES or word in ".-" for word in words)
    return len(words) > 1 and is_capitalised


def _with_surnames(words: Words, names: Sequence[NameSpan]) -> list[NameSpan]:
    """Once a text has named "Jim Jordan", its lone "Jordan" is the man, whatever one sentence suggests."""
    lower = words.lower
    surnames = {lower[after - 1] for first, after, kind in names if kind == PERSON and after - first > 1}
    by_first = {name.first: name for name in names}
    in_longer = {index for first, after, _ in names if after - first > 1 for index in range(first, after)}
    for index in [index for index, word in enumerate(lower) if word in surnames]:
        if words.cased[index][0].isupper() and len(lower[index]) > 2 and index not in in_longer:
            tagged = by_first.get(index)
            is_place = tagged and tagged.kind != PERSON and words[index - 1] in _BEFORE_A_PLACE
            if not is_place and (tagged or lower[index] not in words.vocabulary):
                by_first[index] = NameSpan(index, index + 1, PERSON)
    return sorted(by_first.values())
