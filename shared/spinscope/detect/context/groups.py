"""Groups: people and institutions that a text speaks of without a name, such as migrants or the media.

The words alone decide what is one. Were it made one by an attack, all its coverage would be attacks.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from spinscope.core.word_lists import read_groups
from spinscope.detect.context.names import Words
from spinscope.detect.text.words import PREPOSITIONS, find_words

_SURELY_PEOPLE = re.compile(r"[a-z]{3,}(?:ists|crats|phobes|mongers|icians|arians)")
_NO_PEOPLE = re.compile(r"\w*(?:[^aeiou]lists|wists|sists|exists|heists|wrists)")
_ARTICLES = frozenset({"the", "this", "that", "our", "your", "their", "his", "her", "its", "'s"})
# Only these may stand between the article and a word that is also an adjective or a verb.
_SIDES = frozenset({"left", "right", "rich", "wealthy", "poor", "public", "elite", "press", "military"})
_BEFORE_A_SIDE = frozenset(
    {"far", "hard", "radical", "extreme", "political", "religious", "woke", "loony", "progressive", "-"}
    | {"super", "ultra", "general", "mainstream", "liberal", "ruling", "national"}
)
_AFTER_A_GROUP = (PREPOSITIONS - {"to", "of"}) | frozenset(
    re.findall(
        r"\S+",
        "and or but who that which is are was were has have had do does did will would can can't "
        "could should must may might won't don't doesn't isn't aren't never always still now just also",
    )
)
_BEFORE_A_VERB = frozenset({"he", "she", "it", "who"})
_OTHER_SENSE = frozenset({"social media", "the states", "space aliens", "river banks", "food banks"})


class Group(NamedTuple):
    first: int
    after: int
    name: str


def find_groups(words: Words, taken: Container[int]) -> Iterator[Group]:
    """Each listed noun, and each whose ending shows that it means people, apart from the `taken` words."""
    by_last_word, after = _by_last_word(), 0
    for index in [n for n, word in enumerate(words.lower) if word in by_last_word or word[-1] == "s"]:
        word = words.lower[index]
        for spelling, name, needs_article in by_last_word.get(word, ()):
            first = index + 1 - len(spelling)
            if words.lower[max(0, first) : index + 1] == spelling and first >= after:
                is_free = not any(at in taken for at in range(first, index + 1))
                if is_free and _has_this_sense(words, first, needs_article=needs_article):
                    after = index + 1
                    yield Group(first, after, name)
                break
        else:
            if index not in taken and _SURELY_PEOPLE.fullmatch(word) and not _NO_PEOPLE.fullmatch(word):
                after = index + 1
                yield Group(index, after, word)


def _has_this_sense(words: Words, first: int, *, needs_article: bool) -> bool:
    word, before, following = words[first], words[first - 1], words[first + 1]
    if f"{before} {word}" in _OTHER_SENSE or (before in _BEFORE_A_VERB and word.endswith("s")):
        return False
    if not needs_article:
        return True
    if word not in _SIDES:
        return not _ARTICLES.isdisjoint(words.lower[max(0, first - 5) : first]) or words.in_headline(first)
    # Neither "the right to vote" nor "the press conference".
    ends_phrase = following != "-" and (
        not following.isalpha() or following in _AFTER_A_GROUP or following.endswith(("ed", "es", "ts", "ks"))
    )
    is_capitalised = words.plain[first][0].isupper() and not words.in_headline(first)
    return (before in _ARTICLES - {"'s", "that"} or before in _BEFORE_A_SIDE) and (
        ends_phrase or is_capitalised
    )


@cache
def _by_last_word() -> dict[str, list[tuple[list[str], str, bool]]]:
    """Each spelling's words, its group, and whether it needs an article. The longest come first."""
    found = defaultdict(list)
    for spelling, name, needs_article in read_groups():
        own = [spelling[start:end] for start, end in find_words(spelling)]
        found[own[-1]].append((own, name, needs_article))
    return {last: sorted(each, key=lambda entry: -len(entry[0])) for last, each in found.items()}
