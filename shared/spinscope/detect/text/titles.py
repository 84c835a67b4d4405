"""The words around a person's name that say who they are: offices, honorifics and kinship."""

from collections.abc import Iterator, Sequence
from typing import Literal

from spinscope.detect.text.words import PREPOSITIONS, word_set

Gender = Literal["male", "female"]

_ABBREVIATIONS = {
    "adm": "admiral", "amb": "ambassador", "atty": "attorney", "brig": "brigadier", "capt": "captain",
    "cllr": "councillor", "cmdr": "commander", "col": "colonel", "cpl": "corporal", "det": "detective",
    "fr": "father", "gen": "general", "gov": "governor", "insp": "inspector", "lt": "lieutenant",
    "maj": "major", "pres": "president", "prof": "professor", "pvt": "private", "rep": "representative",
    "rev": "reverend", "sec": "secretary", "sen": "senator", "sgt": "sergeant", "supt": "superintendent",
}  # fmt: skip
_SYNONYMS = {
    "chairman": "chair", "chairwoman": "chair", "congressman": "representative",
    "congresswoman": "representative", "councilman": "councillor", "councilwoman": "councillor",
    "councilor": "councillor", "pm": "prime minister", "ceo": "chief executive",
    "spokesman": "spokesperson", "spokeswoman": "spokesperson",
}  # fmt: skip

HEADS_OF_STATE = frozenset(
    {"president", "vice president", "prime minister", "chancellor", "king", "queen", "pope"}
)
"""Outlets write these before a bare surname, and may never give the rest of the name."""
_OFFICES = (
    HEADS_OF_STATE
    | {*_ABBREVIATIONS, *_ABBREVIATIONS.values(), *_SYNONYMS, *_SYNONYMS.values()}
    | {"first lady", "attorney general", "lieutenant governor", "deputy prime minister", "press secretary"}
    | {"chief justice"}
    | word_set(
        "adviser archbishop ayatollah bishop candidate cardinal chief coach commissioner constable deputy "
        "director editor envoy imam judge justice lawmaker leader mayor minister nominee officer pastor "
        "premier prince princess prosecutor rabbi sheikh sheriff speaker treasurer"
    )
) - {"father", "private", "major"}

_MALE = "mr sir lord king prince pope chairman congressman councilman spokesman"
_FEMALE = "mrs ms miss dame lady queen princess chairwoman congresswoman councilwoman spokeswoman"
_MALE_RELATIVES = "husband son brother father grandson grandfather nephew uncle widower stepson"
_FEMALE_RELATIVES = "wife daughter sister mother granddaughter grandmother niece aunt widow stepdaughter"
_GENDERS: dict[str, Gender] = {
    **dict.fromkeys(f"{_MALE} {_MALE_RELATIVES}".split(), "male"),
    **dict.fromkeys(f"{_FEMALE} {_FEMALE_RELATIVES}".split(), "female"),
}
_RELATIVES = frozenset({*f"{_MALE_RELATIVES} {_FEMALE_RELATIVES}".split(), "cousin", "spouse", "first lady"})
_HONORIFICS = frozenset({"mr", "mrs", "ms", "miss", "dr", "sir", "dame", "lord", "lady", "hon"})

TITLE_WORDS = frozenset(word for title in _OFFICES | _HONORIFICS for word in title.split()) - {"first"}
SHORT_TITLES = frozenset({*_ABBREVIATIONS, "mr", "mrs", "ms", "dr", "hon", "messrs", "sens", "reps", "govs"})
"""A full stop after one of these ends no sentence."""

_TITLES = _OFFICES | _HONORIFICS | _RELATIVES
_LAST_WORDS = frozenset(title.split()[-1] for title in _TITLES)
_DETERMINERS = frozenset({"the", "a", "an", "his", "her", "their", "its", "former"})
_ENDS_A_PHRASE = PREPOSITIONS | {"and", "that", "who", "said", "told", "called", ",", '"'}
_LONGEST_OFFICE, _LONGEST_APPOSITION = 4, 7


def titles_around(words: Sequence[str], first: int, after: int, *, is_full: bool) -> set[str]:
    """The titles, in lower case, that stand just before the name in these words, or in apposition to it."""
    found: set[str] = set()
    # As in "Gov. Ida Marsh" and "the mayor, Ida Marsh".
    while first > 0 and len(found) < 3:
        has_comma = words[first - 1] == ","
        has_stop = first > has_comma and words[first - 1 - has_comma] == "."
        title, first = _title_before(words, _end_of_title(words, first - has_comma - has_stop))
        if not title or (has_comma and not is_full) or (has_stop and title not in SHORT_TITLES):
            break
        found.add(title)
    # As in "Ida Marsh, the town's mayor".
    if is_full and list(words[after : after + 1]) == [","]:
        start = after + (3 if " ".join(words[after + 1 : after + 3]) in ("who is", "who was") else 1)
        if not _DETERMINERS.isdisjoint(words[start : start + 1]) or "'s" in words[start + 1 : start + 2]:
            found.update(filter(None, [_head_of_phrase(words, start + 1, is_apposition=True)[0]]))
    return found


def bare_offices(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each "the mayor" or "the former prime minister" that no name follows: its last word and its office."""
    for index, word in enumerate(words):
        if word not in ("the", "The"):
            continue
        if not _LAST_WORDS.isdisjoint(map(str.lower, words[index + 1 : index + 1 + _LONGEST_OFFICE])):
            title, after = _head_of_phrase(words, index + 1, is_apposition=False)
            following = "".join(words[after : after + 2])
            if title in _OFFICES and not (following[:1] == "," and following[1:2].isupper()):
                yield after - 1, _office(title)


def _title_before(words: Sequence[str], after: int) -> tuple[str, int]:
    """The longest title that ends just before `after`, if any, and its first word."""
    if after > 0 and words[after - 1].lower() in _LAST_WORDS:
        for first in range(max(0, after - 3), after):
            title = " ".join(word for word in words[first:after] if word != "-").lower()
            if title in _TITLES and words[first] != "-":
                return title, first
    return "", after


def _end_of_title(words: Sequence[str], after: int) -> int:
    """Steps back over "-elect" or "of State", to where the title itself would end."""
    if after > 2 and words[after - 1] == "elect":
        return after - 2
    for at in range(after - 1, max(0, after - 5), -1):
        if words[at] == "of" and at < after - 1:
            return at if words[after - 1].lower() not in _LAST_WORDS else after
        if not (words[at][0].isupper() or words[at] == "the"):
            break
    return after


def _head_of_phrase(words: Sequence[str], first: int, *, is_apposition: bool) -> tuple[str, int]:
    """The title that heads the phrase that starts at `first`, if any, and where that title ends."""
    reach = _LONGEST_APPOSITION if is_apposition else _LONGEST_OFFICE
    for after in range(first + 1, min(len(words), first + reach) + 1):
        if words[after - 1] in _ENDS_A_PHRASE or (words[after - 1] == "." and len(words[after - 2]) > 1):
            break
        title, following = _title_before(words, after)[0], " ".join(words[after : after + 2]) or "."
        goes_on = following[0].isupper() or following.split()[0] in _LAST_WORDS
        is_short = title in SHORT_TITLES and following[0] == "."
        if title and not (goes_on or is_short or (following[0] == "-" and following != "- elect")):
            # In "Ida Marsh, the mayor's rival", she is not the mayor.
            return ("", first) if is_apposition and following.startswith("'s") else (title, after)
    return "", first


def offices(titles: set[str]) -> set[str]:
    return {_office(word) for word in titles if word in _OFFICES}


def gender_of(titles: set[str]) -> Gender | None:
    genders = {_GENDERS.get(word.split()[-1]) for word in titles} - {None}
    return genders.pop() if len(genders) == 1 else None


def is_relative(titles: set[str]) -> bool:
    return not _RELATIVES.isdisjoint(titles)


def _office(word: str) -> str:
    return _ABBREVIATIONS.get(word) or _SYNONYMS.get(word) or word
