"""Finds the phrases in a span, and the wording that a phrase's uses have in common.

A phrase is known by a pair of neighbouring content words, so it is found wherever the span's edges fall.
A longer phrase is a run of pairs that go together.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from spinscope.core.stems import WORD, is_function_word, stem
from spinscope.core.text import Range

_LONGEST_SPAN = 300
_LONGEST_QUERY = 490
_MOST_LINKING_WORDS = 3
_MOST_WORDS_ALONE = 8
# A neighbouring pair is part of the wording if more than this share of the uses have it.
_AGREEMENT = 0.75
_ENDING = re.compile(r" again\b", re.IGNORECASE)
_QUOTATION_MARKS = re.compile("[\"“”]|''")
_BREAK = re.compile(r"[.!?;:()\n—]")
# These vary with the grammar of the sentence. Other linking words change the meaning, and stay in the key.
_GRAMMAR_WORDS = "a an the this that these those my your his her its our their is are was were be"
_IGNORED = frozenset(map(stem, _GRAMMAR_WORDS.split()))
_KEPT_AT_AN_EDGE = frozenset(("no", "not", "up", "down", "out", "off", "over"))


@dataclass(frozen=True)
class Occurrence:
    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Wording:
    text: str
    parts: list[str]
    """The keys of all its pairs."""


def occurrences(span: str, names: Sequence[Range] = (), longest: int = _LONGEST_SPAN) -> list[Occurrence]:
    """The span's pairs of words, in order. `names` are where it names someone: a name alone is no phrase."""
    words = [word for word in WORD.finditer(span, 0, longest + 1) if word.end() <= longest]
    content = [number for number, word in enumerate(words) if not is_function_word(word[0])]
    if len(content) > 1:
        runs = [
            words[first : last + 1]
            for first, last in pairwise(content)
            if last - first <= _MOST_LINKING_WORDS + 1
            and not _BREAK.search(span, words[first].end(), words[last].start())
        ]
    else:
        # A short span with one content word or none, such as "lock her up", is a phrase as a whole.
        kept = content + [n for n, word in enumerate(words) if word[0].casefold() in _KEPT_AT_AN_EDGE]
        alone = words[min(kept) : max(kept) + 1] if content else words
        runs = [alone] if (0 if content else 1) < len(alone) <= _MOST_WORDS_ALONE else []
    return [
        Occurrence(_key(run), run[0].start(), run[-1].end())
        for run in runs
        if not all(any(start <= word.start() < end for start, end in names) for word in (run[0], run[-1]))
    ]


def common_wording(key: str, spans: Sequence[str]) -> Wording:
    """The run of pairs around `key` that nearly all these spans have, as most of them spell it."""
    uses = []
    for span in spans:
        found = occurrences(span)
        if places := [place for place, each in enumerate(found) if each.key == key]:
            uses.append((span, {place - places[0]: each for place, each in enumerate(found)}))
    needed = _AGREEMENT * len(uses)
    run = {0: key}
    for step in (-1, 1):
        edge = 0
        while votes := Counter(_next(found, edge, step) for _, found in uses).most_common(1):
            [(neighbour, count)] = votes
            if neighbour is None or count <= needed:
                break
            uses = [use for use in uses if _next(use[1], edge, step) == neighbour]
            edge += step
            run[edge] = neighbour
    # "Again" is no content word, and still ends a slogan.
    endings = [_ENDING.match(span, found[max(run)].end) for span, found in uses]
    ending = " again" if sum(map(bool, endings)) > _AGREEMENT * len(uses) else ""
    spellings = Counter(
        span[found[min(run)].start : found[max(run)].end].lower() + ending for span, found in uses
    )
    commonest = min(spellings, key=lambda each: (-spellings[each], len(each), each), default=key)
    return Wording(
        " ".join(_QUOTATION_MARKS.sub(" ", commonest).split()), [run[place] for place in sorted(run)]
    )


def as_query(words: str) -> str:
    """A search for these words in this order, without their punctuation."""
    return '"{}"'.format(" ".join(WORD.findall(words))[:_LONGEST_QUERY])


def _key(run: list[re.Match[str]]) -> str:
    stems = [stem(word[0]) for word in run]
    return "-".join(
        each for place, each in enumerate(stems) if each not in _IGNORED or place in (0, len(stems) - 1)
    )


def _next(found: dict[int, Occurrence], place: int, step: int) -> str | None:
    """The key of the pair that shares a word with this one, on that side."""
    here, there = found[place], found.get(place + step)
    return there.key if there and there.start < here.end and here.start < there.end else None
