"""A text as words and sentences.

A blank line ends a sentence; a single line break is only a space. The models learnt from the sentences of
spaCy's sentencizer. The rules here give the same ones, but for about one in 3,000, without spaCy's tokenizer,
which would cost more than all else outside the networks.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
import regex
from numpy.typing import NDArray

from spinscope.core.text import Range
from spinscope.core.word_lists import ListedName
from spinscope.detect.text.quotations import Turn, find_quotations, find_turns, merge_ranges
from spinscope.detect.text.titles import SHORT_TITLES
from spinscope.detect.text.words import (
    PREPOSITIONS,
    entity_lexicon,
    paragraphs,
    plain_punctuation,
    split_words,
    word_set,
)

Indices = NDArray[np.intp]

_LONGEST_HEADLINE = 40

_MINOR_WORDS = PREPOSITIONS | word_set("the and but or if when while why how that a an up vs")

_WHITE_SPACE = re.compile(r"\s")
_CLOSERS = r"\"'”“’‘»«„`´)\]}"
_STOP = regex.compile(
    r"(?:(?<!\.)\.(?!\.)|[!?։؟۔।‼‽⁇⁈⁉！．？。])"
    # The marks that follow it, up to the next word. Without a space, as in "3.5", it is no stop,
    r"(?:[\p{P}`´]{0,40}+ [\p{P} ]*+"
    # unless it stands between two sentences that have run together.
    rf"|(?<=[\p{{Ll}}{_CLOSERS}]\.)(?=\p{{Lu}}(?!\.)|[{_CLOSERS}])\p{{P}}{{0,40}}+(?! ))"
)
# In characters: how far back a stop's word is read, and how far back a space is sought.
_REACH = 16
_LONGEST_RUN = 80
_LAST_WORD = re.compile(r"(?:\w[\w.'’]*)?\Z")
_LAST_TITLE = re.compile(r"\b([A-Z][A-Za-z]{0,5})\. *\Z")
_ENDS_A_SENTENCE = regex.compile(
    rf"(?:^|[\s\d\p{{Ll}}\p{{Lo}}%²+…,:;!?([<>_#*&{_CLOSERS}-]|\p{{Lu}}{{2}}|°[FCK])\Z"
)
_ABBREVIATION = re.compile(
    "Adm|Ak|Ala|Apr|Ariz|Ark|Aug|Bros|Calif|Co|Colo|Conn|Corp|Dec|Del|Dr|Feb|Fla|Ga|Gen|Gov|Ia|Id|Ill|Inc|"
    "Ind|Jan|Jr|Jul|Jun|Kan|Kans|Ky|La|Ltd|Mar|Mass|Md|Messrs|Mich|Minn|Miss|Mo|Mont|Mr|Mrs|Ms|Mt|Neb|Nebr|"
    "Nev|Nov|Oct|Okla|Ore|Pa|Prof|Rep|Rev|Sen|Sep|Sept|St|Tenn|Va|Wash|Wis|co|vs|"
    r"[a-z]|[Ee]\.g|[Ii]\.e|\d{0,2}[ap]\.m|Ph\.D"
)


@dataclass(frozen=True)
class Document:
    text: str
    plain: str
    """The text with straight quotation marks, at the same offsets."""
    words: list[str]
    """A listed name such as "South Korea" is one word, so that its length changes no result."""
    starts: Indices
    ends: Indices
    entities: dict[int, ListedName]
    """The words that are listed nations, religions or parties."""
    sentences: Indices
    """The first word of each sentence, then the number of words."""
    marked_quotations: Sequence[Range] = ()
    """What the page's markup shows to be someone else's words."""

    @cached_property
    def quotations(self) -> list[Range]:
        """Ranges of words, sorted and disjoint. Two that only touch stay two, as each has a speaker."""
        turns = [(turn.start, turn.end) for turn in self.turns]
        found = (*find_quotations(self.text), *turns, *self.marked_quotations)
        return merge_ranges([words for each in found if (words := self.word_range(*each))[0] < words[1]])

    @cached_property
    def quoted(self) -> NDArray[np.bool_]:
        quoted = np.zeros(len(self.words), dtype=bool)
        for first, after in self.quotations:
            quoted[first:after] = True
        return quoted

    @cached_property
    def paragraphs(self) -> Indices:
        """The first word of each paragraph."""
        return self.starts.searchsorted([start for start, _ in paragraphs(self.text)])

    @cached_property
    def turns(self) -> list[Turn]:
        return find_turns(self.text)

    @property
    def has_headline(self) -> bool:
        """Whether the text opens with a short paragraph of one or two sentences, and goes on."""
        longest = min(self.sentences[:3][-1], _LONGEST_HEADLINE)
        return len(self.paragraphs) > 1 and self.paragraphs[1] <= longest

    def in_quote(self, start: int, end: int) -> bool:
        """Whether most of these characters' words are quoted."""
        quoted = self.quoted[slice(*self.word_range(start, end))]
        return bool(2 * quoted.sum() > len(quoted))

    def word_range(self, start: int, end: int) -> Range:
        """The words that these characters touch."""
        return int(self.ends.searchsorted(start, "right")), int(self.starts.searchsorted(end))

    def char_range(self, first: int, after: int) -> Range:
        return int(self.starts[first]), int(self.ends[after - 1])

    def sentence_range(self, first: int, after: int) -> Range:
        """The sentences that these words touch."""
        return int(self.sentences.searchsorted(first, "right")) - 1, int(self.sentences.searchsorted(after))

    def whole_sentences(self, first: int, after: int) -> Range:
        """These words, widened to the sentences that they touch."""
        first_sentence, after_sentence = self.sentence_range(first, after)
        return int(self.sentences[first_sentence]), int(self.sentences[after_sentence])


class Words:
    """A document's words as plain lists, which Python reads one at a time far quicker than arrays."""

    def __init__(self, document: Document) -> None:
        self.document, self.cased = document, document.words
        self.lower = [word.lower() for word in document.words]
        self.quoted: list[bool] = document.quoted.tolist()
        self._sentence_starts: list[int] = document.sentences.tolist()
        lengths = np.diff(document.sentences)
        self.sentence: list[int] = np.repeat(np.arange(len(lengths)), lengths).tolist()
        """The number of each word's sentence."""
        self.vocabulary = set(document.words)
        self._is_title_case: dict[int, bool] = {}

    def __getitem__(self, index: int) -> str:
        """The word in lower case, or an empty string beyond either end of the text."""
        return self.lower[index] if 0 <= index < len(self.lower) else ""

    def written(self, first: int, after: int) -> str:
        return " ".join(self.document.plain[slice(*self.document.char_range(first, after))].split())

    def sentence_of(self, index: int) -> Range:
        return self._sentence_starts[self.sentence[index]], self._sentence_starts[self.sentence[index] + 1]

    def in_title_case(self, index: int) -> bool:
        """Whether the word's sentence is in title case or in capitals, wherever in the text it stands."""
        first, after = self.sentence_of(index)
        if first not in self._is_title_case:
            major = [word for word in self.cased[first:after] if word not in _MINOR_WORDS and word.isalpha()]
            self._is_title_case[first] = len(major) > 3 and not any(map(str.islower, major))
        return self._is_title_case[first]


def read_document(text: str, quotations: Sequence[Range] = ()) -> Document:
    plain = plain_punctuation(text)
    words, starts, ends = split_words(plain)
    entities, joined, kept = {}, 0, np.ones(len(words), dtype=bool)
    for first, after, entry in list(entity_lexicon().find(words)):
        entities[first - joined] = entry
        if after - first > 1:
            ends[first], kept[first + 1 : after] = ends[after - 1], False
            words[first] = plain[starts[first] : ends[first]]
            joined += after - first - 1
    words, starts, ends = list(compress(words, kept.tolist())), starts[kept], ends[kept]
    first_words = starts.searchsorted(np.fromiter(_sentence_starts(text), dtype=np.intp))
    sentences = np.unique(np.append(first_words, len(words)))
    return Document(text, plain, words, starts, ends, entities, sentences, quotations)


def _sentence_starts(text: str) -> Iterator[int]:
    """Ascending offsets; a sentence begins with the first word at or after each."""
    for start, end in paragraphs(text):
        yield start
        paragraph = text[start:end]
        if not paragraph.isprintable():
            paragraph = _WHITE_SPACE.sub(" ", paragraph)
        for stop in _STOP.finditer(paragraph):
            is_abbreviation = stop[0][0] == "." and not _is_full_stop(paragraph, stop.start())
            if is_abbreviation or stop.end() == len(paragraph):
                continue
            # An opening quotation mark goes with the word that it touches.
            at = paragraph.rfind(" ", max(0, stop.start() - _LONGEST_RUN), stop.end()) + 1
            title = _LAST_TITLE.search(paragraph, max(0, at - _REACH), at)
            if not (title and title[1].lower() in SHORT_TITLES):
                yield start + at


def _is_full_stop(paragraph: str, at: int) -> bool:
    """Whether this dot ends a sentence, and not an abbreviation or an initial."""
    before = paragraph[max(0, at - _REACH) : at]
    word = _LAST_WORD.search(before)
    return bool(_ENDS_A_SENTENCE.search(before[-2:])) and not (word and _ABBREVIATION.fullmatch(word[0]))
