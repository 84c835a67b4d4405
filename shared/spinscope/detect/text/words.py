"""A text's words and paragraphs, and the listed names among its words. Spans begin and end on words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import regex
from numpy.typing import NDArray

from spinscope.core.text import Range
from spinscope.core.word_lists import ENTITY_LISTS, ListedName, read_list


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PREPOSITIONS = word_set(
    "about after against among as at before behind between by despite during for from in into like of on "
    "over since than through to toward towards under unlike with without"
)

# A possessive is a word of its own, so that "Iran's" holds the word "Iran". Anything else is one grapheme,
# which keeps an emoji or a combining mark whole.
_WORD = regex.compile(r"(\w+(?:['’](?![sS]\b)\w+)*|(?<=\w)['’][sS]\b|(?!\s)\X)")
_COUNTED = re.compile(r"[^\W_]\S*")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\u2029")
_PLAIN_PUNCTUATION = dict(zip("“”„«»‘’", '"""""\'\'', strict=True))


def split_words(text: str) -> tuple[list[str], NDArray[np.intp], NDArray[np.intp]]:
    """The words, their starts and their ends."""
    gaps_and_words = _WORD.split(text)
    edges = np.fromiter(map(len, gaps_and_words), np.intp, len(gaps_and_words)).cumsum()
    return gaps_and_words[1::2], edges[:-1:2], edges[1::2]


def find_words(text: str) -> list[str]:
    return list(_WORD.findall(text))


def count_words(text: str) -> int:
    """The denominator of every rate: runs between white space that hold a letter or digit."""
    return len(_COUNTED.findall(text))


def plain_punctuation(text: str) -> str:
    """Straighten quotation marks, so that typography changes no result. Offsets stay put."""
    # Far quicker than `str.translate` on a text that is not all ASCII.
    for curly, straight in _PLAIN_PUNCTUATION.items():
        text = text.replace(curly, straight)
    return text


def paragraphs(text: str) -> Iterator[Range]:
    start = 0
    for gap in _BLANK_LINE.finditer(text):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)


class Lexicon:
    """Word lists, whose entries are matched as whole words, longest first."""

    def __init__(self, *list_names: str) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], ListedName]]] = defaultdict(list)
        for list_name in list_names:
            for entry in read_list(list_name):
                words = find_words(entry.spelling)
                self._by_first_word[words[0].lower()].append((words, entry))
        for candidates in self._by_first_word.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, ListedName]]:
        """Each match's first word, the word after its last, and its entry."""
        matched_to = 0
        for first, word in enumerate(words):
            for spelling, entry in self._by_first_word.get(word.lower(), ()):
                end = first + len(spelling)
                if first >= matched_to and _matches(words[first:end], spelling):
                    matched_to = end
                    # The list "other" has names such as "New Mexico", which only hide a shorter one.
                    if entry.list_name != "other":
                        yield first, end, entry


def _matches(words: Sequence[str], spelling: Sequence[str]) -> bool:
    # Case tells "US" from "us" and "Turkey" from "turkey".
    return len(words) == len(spelling) and all(
        word in (listed, listed.upper()) or word.lower() == listed
        for word, listed in zip(words, spelling, strict=True)
    )


@cache
def entity_lexicon() -> Lexicon:
    return Lexicon(*ENTITY_LISTS, "other")


@cache
def slogan_lexicon() -> Lexicon:
    return Lexicon("slogans")
