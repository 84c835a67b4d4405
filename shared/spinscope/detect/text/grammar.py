"""What word lists and endings can tell of where a phrase stops. There is no parser."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spinscope.detect.text.document import Indices
from spinscope.detect.text.words import PREPOSITIONS

Flags = NDArray[np.bool_]

_LONGEST_OBJECT = 7


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NO_START = _word_set(
    "and or but nor of to for with at from as by than in on into 's that which who whom whose "
    "is was are were be been being has have had"
)
_NO_END = _NO_START | _word_set(
    "the a an his their its our your my very so more most such will would can could should if when because"
)
_CONJUNCTIONS = _word_set("and or but because if unless when while who which that")
_FUNCTION_WORDS = (_NO_END | _CONJUNCTIONS | PREPOSITIONS) | _word_set(
    "i we you he she it they them us him her me this these those there here what why how not no all some any "
    "do does did up out just even only too i'm we're you're they're"
)
_DETERMINERS = _word_set("the a an his her their its our your my this these those every one")
_PARTICLES = _word_set("up out off down away back apart aside")


class WordKinds(NamedTuple):
    """Each has a flag for each word."""

    is_word: Flags
    is_content: Flags
    joins: Flags
    modifies: Flags
    """An adverb or a number."""
    is_verb: Flags
    """By its ending alone."""
    leans_back: Flags
    leans_forward: Flags
    is_particle: Flags
    is_preposition: Flags
    is_determiner: Flags
    is_possessive: Flags
    is_stop: Flags
    asks: Flags
    is_pause: Flags
    """A mark or a conjunction."""


@lru_cache(maxsize=2**15)
def _kinds(word: str) -> bytes:
    lower, is_word = word.lower(), any(map(str.isalnum, word))
    return bytes(
        [
            is_word,
            is_word and lower not in _FUNCTION_WORDS and not lower.endswith("n't"),
            word in "-‑/&.,",
            word.endswith("ly") or word.isdigit(),
            lower.endswith(("ed", "ing")) and not lower.endswith(("eed", "hatred", "thing")),
            *(lower in each for each in (_NO_START, _NO_END, _PARTICLES, PREPOSITIONS, _DETERMINERS)),
            lower == "'s",
            word == ".",
            word == "?",
            not is_word or lower in _CONJUNCTIONS,
        ]
    )


def word_kinds(words: list[str]) -> WordKinds:
    flags = np.frombuffer(b"".join(map(_kinds, words)), bool).reshape(len(words), len(WordKinds._fields))
    return WordKinds._make(flags.T.copy())


def with_objects(kinds: WordKinds, is_name: Flags, bound: Flags, breaks: Flags, afters: Indices) -> Indices:
    """Move each end past the object of the verb or preposition before it, if it has one.

    `bound` and `breaks` say of the gap before each word, and that after the last, whether it is inside a
    name or compound, and whether it is between sentences.
    """
    determines, is_content = kinds.is_determiner, kinds.is_content
    acts, leads = kinds.is_verb | kinds.modifies & is_content, kinds.is_preposition | kinds.is_particle
    takes, goes_on = np.zeros_like(bound), bound.copy()
    takes[1:-1] = leads[:-1] & (is_content | determines)[1:] | acts[:-1] & (determines | is_name)[1:]
    # After an adverb, a verb needs no ending to show it: "openly ridicule the plan".
    takes[2:-1] |= kinds.modifies[:-2] & is_content[1:-1] & (determines | is_name & ~bound[:-1])[2:]
    # A verb's object may follow a preposition, and a participle after a noun begins something new.
    by_preposition = np.append(kinds.is_preposition & takes[1:] & ~breaks[1:], False)
    takes[1:-1] |= acts[:-1] & by_preposition[1:-1]
    goes_on[1:-1] |= is_content[:-1] & (is_content & ~kinds.is_verb | kinds.is_possessive)[1:]
    goes_on[1:-1] |= (determines | kinds.is_possessive)[:-1] & is_content[1:]
    stops = np.flatnonzero(~goes_on | breaks)
    ends = stops[stops.searchsorted(afters + by_preposition[afters], "right").clip(max=len(stops) - 1)]
    whole = (takes & ~breaks)[afters] & (ends - afters <= _LONGEST_OBJECT) & ~kinds.leans_forward[ends - 1]
    return np.where(whole, ends, afters)
