"""Comparing spellings of names, within an article and between articles."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

LONGEST_NAME = 200
"""Of an entity, an outlet or an attribute, in characters."""

_DROPPED = re.compile(r"['’‘ʼʻ`´\u0300-\u036f]")
_BETWEEN_WORDS = re.compile(r"[\W_]+")
_DOTTED_LETTERS = re.compile(r"\b(?:\w\.){2,}")
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})

SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "iv"})
PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "del", "della", "der", "di", "do", "dos", "du", "el", "la", "le"}
    | {"ten", "ter", "van", "von"}
)

# An English given name, then the forms that one person goes by in one outlet and not in another.
_GIVEN_NAMES = """
    albert al, alexander alex, alexandra alex, andrew andy drew, anthony tony, barbara barb, benjamin ben,
    bernard bernie, bradley brad, catherine cathy kate, charles charlie chuck, christine chris,
    christopher chris, daniel dan danny, david dave, deborah debbie deb, donald don, douglas doug,
    edward ed eddie ted, elizabeth liz beth betsy, frederick fred, geoffrey geoff, gerald gerry jerry,
    gregory greg, jacob jake, james jim jimmy, jeffrey jeff, jennifer jen jenny, jerrold jerry, jonathan jon,
    joseph joe, joshua josh, katherine kathy kate katie, kenneth ken, kimberly kim, lawrence larry,
    margaret maggie peggy, matthew matt, michael mike mick, mitchell mitch, nicholas nick, patricia pat patty,
    patrick pat, peter pete, philip phil, raymond ray, rebecca becky, richard rick dick rich,
    robert bob bobby rob, ronald ron, rudolph rudy, samuel sam, stephen steve, steven steve, susan sue,
    theodore ted, thomas tom tommy, timothy tim, victoria vicky, william bill billy will, zachary zach
"""
_FAMILIES = [names.split() for names in _GIVEN_NAMES.split(",")]


def fold(name: str) -> str:
    """Gives the same text whatever the case, accents, apostrophes and other punctuation."""
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", _DROPPED.sub("", name).casefold()))
    plain = _DOTTED_LETTERS.sub(lambda letters: letters[0].replace(".", "") + " ", plain)
    return _BETWEEN_WORDS.sub(" ", plain.translate(_PLAIN_LETTERS)).strip()


@lru_cache(maxsize=4096)
def other_forms(given: str) -> frozenset[str]:
    """The short forms of a folded given name, or the names that it is short for."""
    return frozenset(
        form for long, *short in _FAMILIES for form in (short if given == long else [long] * (given in short))
    )


@dataclass(frozen=True)
class PersonName:
    words: tuple[str, ...]
    """Folded. An initial is a word, and so is each part of a hyphenated name."""
    suffix: str = ""

    @property
    def surname(self) -> str:
        """The last word. Where the family name comes first, a short form is another of `words`."""
        return self.words[-1] if self.words else ""

    @property
    def joined(self) -> str:
        return " ".join(self.words)

    @property
    def is_full(self) -> bool:
        """Whether there is more than a surname. A double surname passes too."""
        return any(word not in PARTICLES for word in self.words[:-1])

    def agrees_with(self, other: "PersonName") -> bool:
        """Whether two full names could be one person's, in two house styles.

        A name without a suffix agrees with one that has it, though they may be father and son.
        """
        if not (self.is_full and other.is_full) or len({self.suffix, other.suffix} - {""}) > 1:
            return False
        (given, *middle, surname), (other_given, *other_middle, other_surname) = self.words, other.words
        same_given = _same_word(given, other_given) or other_given in other_forms(given)
        return surname == other_surname and same_given and _same_middle(middle, other_middle)


@lru_cache(maxsize=4096)
def parse_person(name: str) -> PersonName:
    words = fold(name.replace(".", " ")).split()
    has_suffix = len(words) > 1 and words[-1] in SUFFIXES
    return PersonName(tuple(words[:-1]), words[-1]) if has_suffix else PersonName(tuple(words))


def _same_word(one: str, other: str) -> bool:
    return one == other or (min(len(one), len(other)) == 1 and one[0] == other[0])


def _same_middle(one: list[str], other: list[str]) -> bool:
    fewer, more = sorted((one, other), key=len)
    if len(fewer) == len(more):
        return all(map(_same_word, fewer, more))
    # Initials are given to tell people apart, so "W." is not short for "H. W.".
    return all(len(word) > 1 and word in more for word in fewer)


def attribute_name(written: str) -> str:
    """The name of an outlet's attribute as it is stored, so "Home Country" gives "home_country"."""
    return "_".join(written.casefold().replace(":", " ").split())
