"""Which technique a span uses: by its wording, and by what wording can't show, such as that it recurs.

A classifier reads each name as its kind, so that it learns the wording and not the target. That is entity
mapping.
"""

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.bundle import Techniques
from spinscope.detect.neural.network import Floats, Row, Weights, softmax
from spinscope.detect.one_pass import WordOutputs
from spinscope.detect.spans import wording_logits
from spinscope.detect.text.document import Document
from spinscope.detect.text.words import slogan_lexicon, word_set
from spinscope.detect.tokens import Tokenizer

Named = tuple[int, int, str]
"""A name's offsets, and its label as spaCy spells it."""

# Title case makes each tag one token in cased vocabularies too.
_LIST_TAGS = {"nation": "Nation", "religion": "Religion", "politics": "Politics", "ideology": "Politics"}
_PERSON_TAGS = {"PERSON": "Person"}
_VARIOUS_TAGS = _PERSON_TAGS | {"ORG": "Organization", "GPE": "Place", "LOC": "Place", "NORP": "Group"}

_URL = re.compile(r"(?:https?://|www\.)\S+")
_NOT_LETTERS = re.compile(r"[\W\d_]+")

# Counts look no further than this, so that a very long text costs no more for each word than a short one.
_REACH_WORDS = 2_500
_MOST_NEIGHBOURS = 40
_MOST_STEMS = 30
_ENDING = re.compile(r"(?<=...)(?:ations?|ings?|ists?|ism|ies|ed|es|ly|s|e|y)$")
_FUNCTION_WORDS = word_set(
    "a an the of to in on at by for from with as and or but that this these those is are was were be been it "
    "its he his she her they their them we our you your i my has have had 's"
)

_LENGTHS = (2, 3, 4, 6, 9, 14, 22, 35)
_COARSE_LENGTHS = (2, 4)
_COUNTS = (1, 2, 3, 5, 9)
_FEW = (1, 2, 4)
# How many values each of `_categories` takes. The last four have separate columns for given and found spans.
_SIZES = (9, 18, 4, 5, 2, 3, 3, 2, 3)
_SPAN_SET_SIZES = (4, 4, 4, 4)
LENGTH_FEATURES = _SIZES[0]
FEATURE_COUNT = sum(_SIZES) + 2 * sum(_SPAN_SET_SIZES)

_MAPPED = ("nation", "religion", "politics", "slogans", "person")
_MOST_TOKENS = 72


class Evidence(NamedTuple):
    """What decides a technique, with a row for each span."""

    wording: Floats
    """Technique logits: the one-pass model's, or the mean of those and the classifier's."""
    overlapping: Floats
    """The mean probabilities of the spans that overlap it, which were marked apart because they differ."""
    features: Floats


def origin(*, given: bool) -> str:
    """The name of these spans' blend, and of their features' weights."""
    return "given" if given else "found"


def gather_evidence(
    document: Document,
    outputs: WordOutputs,
    spans: Sequence[Range],
    classified: Sequence[Floats],
    *,
    given: bool,
) -> Evidence:
    """`classified` are the classifier's logits for each token of `classifier_rows`, or empty without one."""
    words = [span_words(document, span) for span in spans]
    wording = wording_logits(outputs, *np.array(words, np.intp).reshape(-1, 2).T)
    if classified:
        wording = (wording + np.array([logits.mean(axis=0) for logits in classified])) / 2
    # Found spans never overlap.
    overlapping = _overlapping(words, softmax(wording)) if given else np.zeros_like(wording)
    return Evidence(wording, overlapping, span_features(document, words, given=given))


def technique_logits(evidence: Evidence, techniques: Techniques, fitted: Weights, *, given: bool) -> Floats:
    blend = techniques.given if given else techniques.found
    logits = blend.wording * evidence.wording + blend.overlapping * evidence.overlapping
    if (weights := fitted.get(origin(given=given))) is not None:
        logits += evidence.features @ weights
    return logits


def _overlapping(spans: Sequence[Range], probabilities: Floats) -> Floats:
    sums, counts = np.zeros_like(probabilities), np.zeros((len(spans), 1), np.float32)
    still_open: list[int] = []
    for index in sorted(range(len(spans)), key=spans.__getitem__):
        still_open = [other for other in still_open if spans[other][1] > spans[index][0]]
        sums[index] += probabilities[still_open].sum(axis=0)
        sums[still_open] += probabilities[index]
        counts[index] += len(still_open)
        counts[still_open] += 1
        still_open.append(index)
    return np.asarray(sums / counts.clip(1))


def classifier_rows(
    document: Document, spans: Sequence[Range], people: Sequence[Named], tokenizer: Tokenizer
) -> list[Row]:
    """Each span's entity-mapped words alone. The one-pass model has read their context."""
    if not spans:
        return []
    mapper = Mapper(document, people, _MAPPED)
    return [tokenizer.row(tokenizer.encode(mapper.read(*span))[:_MOST_TOKENS]) for span in spans]


class Mapper:
    """Reads parts of a text with the names of these kinds replaced by tags."""

    def __init__(self, document: Document, named: Sequence[Named], kinds: Collection[str]) -> None:
        self._text = document.plain
        tags = recogniser_tags(kinds)
        found = [
            (*document.char_range(index, index + 1), _LIST_TAGS[entry.list_name])
            for index, entry in document.entities.items()
            if entry.list_name in kinds
        ]
        found += [(start, end, tags[label]) for start, end, label in named if label in tags]
        if "slogans" in kinds:
            slogans = slogan_lexicon().find(document.words)
            found += [(*document.char_range(first, after), "Slogans") for first, after, _ in slogans]
        self._tagged: list[tuple[int, int, str]] = []
        # Of names that overlap, the longest wins, and of equals the one from a list.
        for start, end, tag in sorted(found, key=lambda name: (name[0], -name[1])):
            if not self._tagged or self._tagged[-1][1] <= start:
                self._tagged.append((start, end, tag))

    def read(self, start: int, end: int) -> str:
        """These characters, with every name that they touch replaced."""
        first = bisect(self._tagged, start, key=lambda name: name[1])
        after = bisect_left(self._tagged, end, key=lambda name: name[0]) if start < end else first
        pieces = []
        for name_start, name_end, tag in self._tagged[first:after]:
            pieces += [self._text[start:name_start], tag]
            start = name_end
        return "".join([*pieces, self._text[start:end]])


def recogniser_tags(kinds: Collection[str]) -> dict[str, str]:
    return _VARIOUS_TAGS if "various" in kinds else _PERSON_TAGS if "person" in kinds else {}


def preprocess(text: str) -> str:
    """The technique paper's pre-processing: lower case, one word for URLs, and nothing but letters."""
    return _NOT_LETTERS.sub(" ", _URL.sub(" url ", text)).lower().strip()


def span_words(document: Document, span: Range) -> Range:
    """A label file may give a span of white space, which then takes the nearest word."""
    first, after = document.word_range(*span)
    first = min(first, len(document.words) - 1)
    return first, max(after, first + 1)


def span_features(document: Document, spans: Sequence[Range], *, given: bool) -> Floats:
    """One-hot features for each of an article's spans, which are word ranges."""
    features = np.zeros((len(spans), FEATURE_COUNT), np.float32)
    if not spans:
        return features
    repetitions = _Repetitions(document, spans)
    sizes = (*_SIZES, *_SPAN_SET_SIZES)
    offsets = np.cumsum([0, *sizes[:-1]])
    offsets[len(_SIZES) :] += given * sum(_SPAN_SET_SIZES)
    for row, span in enumerate(spans):
        features[row, offsets + _categories(document, span, repetitions)] = 1
    return features


def _categories(document: Document, span: Range, repetitions: "_Repetitions") -> list[int]:
    """The span's length, recurrence, place in the text, and likeness to the other spans, each as a class."""
    first, after = span
    stems = repetitions.stems[span]
    before, later = repetitions.in_text(span)
    sentence_first, sentence_after = document.whole_sentences(first, after)
    share_of_sentence = (after - first) / max(1, sentence_after - sentence_first)
    last_sentence = len(document.sentences) - 2
    sentence = document.sentence_range(first, after)[0]
    same, alike = repetitions.among_spans(span)
    inside, around = repetitions.nesting(span)
    return [
        bisect(_LENGTHS, after - first),
        bisect(_COARSE_LENGTHS, len(stems)) * 6 + bisect(_COUNTS, before + later),
        2 * bool(before) + bool(later),
        bisect((*_FEW, 8), len(repetitions.other_places(span))),
        int(document.quoted[first:after].any()),
        0 if sentence == 0 else 2 if sentence >= last_sentence - 1 else 1,
        bisect((0.4, 0.8), share_of_sentence),
        int(any(word.isupper() and len(word) > 3 for word in document.words[first:after][:_MOST_STEMS])),
        bisect((500, 1_500), len(document.words)),
        bisect(_FEW, same),
        bisect(_FEW, alike),
        2 * inside + around,
        0 if not same else 1 if not before else 2 if later else 3,
    ]


class _Repetitions:
    """Counts how often a span's stems recur, in the text and among the other spans."""

    def __init__(self, document: Document, spans: Sequence[Range]) -> None:
        stems = list(map(_stem, document.words))
        self._words, self._sequence = list(compress(range(len(stems)), stems)), list(filter(None, stems))
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, stem in enumerate(self._sequence):
            self._places[stem].append(place)
        self._spans = sorted(set(spans))
        self.stems = {span: self._read(span) for span in self._spans}

    def in_text(self, span: Range) -> tuple[int, int]:
        """How often the span's words stand together before it, and after it."""
        stems, place = self.stems[span], bisect_left(self._words, span[0])
        starts = [
            start for start in self.other_places(span) if self._sequence[start : start + len(stems)] == stems
        ]
        return sum(start < place for start in starts), sum(start > place for start in starts)

    def among_spans(self, span: Range) -> tuple[int, int]:
        """How many other spans have the same words, and how many others share at least half."""
        ours = set(self.stems[span])
        apart = [other for other in self._neighbours(span) if other[1] <= span[0] or span[1] <= other[0]]
        shares = [
            len(ours & theirs) / len(ours | theirs) for other in apart if (theirs := set(self.stems[other]))
        ]
        return sum(share == 1 for share in shares), sum(0.5 <= share < 1 for share in shares)

    def nesting(self, span: Range) -> tuple[bool, bool]:
        others = [other for other in self._neighbours(span) if other != span]
        inside = any(first <= span[0] and span[1] <= after for first, after in others)
        return inside, any(span[0] <= first and after <= span[1] for first, after in others)

    def _read(self, span: Range) -> list[str]:
        start, end = (bisect_left(self._words, word) for word in span)
        return self._sequence[start : min(end, start + _MOST_STEMS)]

    def _neighbours(self, span: Range) -> list[Range]:
        at = bisect_left(self._spans, span)
        near = self._spans[max(0, at - _MOST_NEIGHBOURS) : at + _MOST_NEIGHBOURS]
        return [other for other in near if abs(other[0] - span[0]) <= _REACH_WORDS]

    def other_places(self, span: Range) -> list[int]:
        """Where the span would start, for each other place of its rarest word."""
        start = bisect_left(self._words, span[0])
        elsewhere = []
        for offset, stem in enumerate(self.stems[span]):
            places = self._places[stem]
            at = bisect_left(places, start + offset)
            near = places[max(0, at - _MOST_NEIGHBOURS) : at] + places[at + 1 : at + _MOST_NEIGHBOURS]
            elsewhere.append(
                [each - offset for each in near if abs(self._words[each] - span[0]) <= _REACH_WORDS]
            )
        return min(elsewhere, key=len, default=[])


@lru_cache(maxsize=2**15)
def _stem(word: str) -> str:
    word = word.lower()
    return _ENDING.sub("", word) if word[0].isalnum() and word not in _FUNCTION_WORDS else ""
