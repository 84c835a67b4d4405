"""From the one-pass model's words to spans.

Every phrase between a likely first word and a likely last word is a candidate. A linear model says how well
each would match what a reader marks. It is the match with one whole span that counts, and not the overlap
with any, which would reward cutting a phrase into words.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from spinscope.core.text import Range
from spinscope.detect.neural.activations import sigmoid, softmax
from spinscope.detect.neural.network import Floats
from spinscope.detect.outputs import STANCES, WordOutputs
from spinscope.detect.schema import Strict
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.text.words import PREPOSITIONS

Feature = Literal[
    "bias",
    "begins",
    "ends",
    "inner_begins",
    "inner_ends",
    "inside",
    "inside_logits",
    "before",
    "after",
    "share",
    "log_share",
    "log_length",
    "one_word",
    "of_sentence",
    "one_technique",
]
FEATURES: tuple[Feature, ...] = get_args(Feature)

# These bound the candidates that a word can start, and so keep the work linear in the text's length.
_MOST_ENDS = 16
_MOST_WORDS = 70
_LEAST_EDGE = 0.015
_LEAST_INSIDE = 0.12
_NEIGHBOURS = 3
_LEAST_MATCH = 0.12
# Spans with fewer words between them, in one sentence, would be pieces of one phrase.
_LEAST_GAP = 2
# If no technique is this likely, naming one would be a guess. Above it, sureness counts by this power.
_LEAST_SURENESS = 0.4
_SURENESS_POWER = 0.25
# Ordinary news is full of vivid words that take no side ("a razor-thin lead"). PTC has few to learn from.
_NEUTRAL_DISCOUNT = 0.3
_NEITHER = STANCES.index("neither")


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NO_START = _word_set(
    "and or but nor of to for with at from as by than in on into 's that which who whom whose "
    "is was are were be been being has have had"
)
_NO_END = _NO_START | _word_set(
    "the a an his their its our your my very so more most such will would can could should if when because"
)
_FUNCTION_WORDS = (_NO_END | PREPOSITIONS) | _word_set(
    "i we you he she it they them us him her me this these those there here what why how not no all some any "
    "do does did up out just even only too i'm we're you're they're don't"
)
_UNFITTED: dict[Feature, float] = {"inside_logits": 0.6, "log_share": 0.4, "inner_begins": -0.4}


class Decoding(Strict):
    """Three logistic regressions on FEATURES. A weight that is not listed is zero."""

    match: dict[Feature, float] = _UNFITTED
    """Gives a candidate's expected intersection over union with one labelled span. It chooses the edges."""
    gain: dict[Feature, float] = _UNFITTED
    """Gives the mean of what it is expected to add to precision and to recall."""
    score: dict[Feature, float] = _UNFITTED
    """Gives `span_score`: the share of the span that annotators are expected to mark."""
    threshold: float = Field(default=0.25, gt=0, le=1)
    """A span is reported from this strength: its gain, less if it is neutral or its technique unclear."""


class Found(NamedTuple):
    start: int
    end: int
    strength: float
    score: float


class Candidates(NamedTuple):
    firsts: Indices
    afters: Indices
    features: Floats
    """A row of FEATURES for each."""
    sureness: Floats
    """The probability of its likeliest technique."""
    neutrality: Floats
    """That it is neither against nor for anyone."""

    def select(self, kept: NDArray[np.bool_]) -> "Candidates":
        return Candidates._make(column[kept] for column in self)

    def weighed(self, weights: Mapping[Feature, float]) -> Floats:
        return sigmoid((self.features * [weights.get(name, 0) for name in FEATURES]).sum(axis=1))

    def strengths(self, decoding: Decoding) -> Floats:
        clarity = (self.sureness >= _LEAST_SURENESS) * self.sureness**_SURENESS_POWER
        return np.asarray(self.weighed(decoding.gain) * clarity * (1 - _NEUTRAL_DISCOUNT * self.neutrality))


def find_spans(document: Document, outputs: WordOutputs, decoding: Decoding) -> list[Found]:
    """In order. Each lies in one sentence, and none touches another."""
    phrases = find_phrases(document, find_candidates(document, outputs), decoding)
    columns = phrases.firsts, phrases.afters, phrases.strengths(decoding), phrases.weighed(decoding.score)
    return [
        Found(*document.char_range(*with_paired_marks(document, first, after)), strength, score)
        for first, after, strength, score in zip(*(each.tolist() for each in columns), strict=True)
        if strength >= decoding.threshold
    ]


def find_phrases(document: Document, candidates: Candidates, decoding: Decoding) -> Candidates:
    """The best match, then the best that keeps its distance from it, and so on. In the text's order.

    No threshold applies yet, or a phrase that just misses it would give way to a piece of itself.
    """
    matches = candidates.weighed(decoding.match)
    order = np.flatnonzero(matches >= _LEAST_MATCH)
    order = order[np.argsort(-(matches * candidates.sureness**_SURENESS_POWER)[order], kind="stable")]
    firsts, afters = candidates.firsts[order], candidates.afters[order]
    sentences = document.sentences.searchsorted(firsts, "right")
    lows = np.maximum(firsts - _LEAST_GAP, document.sentences[sentences - 1])
    highs = np.minimum(afters + _LEAST_GAP, document.sentences[sentences])
    barred, chosen = bytearray(len(document.words)), np.zeros(len(matches), bool)
    for at, first, after, low, high in np.column_stack([order, firsts, afters, lows, highs]).tolist():
        if barred.find(1, first, after) < 0:
            barred[low:high], chosen[at] = b"\1" * (high - low), True
    return candidates.select(chosen)


def with_paired_marks(document: Document, first: int, after: int) -> Range:
    """Take in the adjoining mark of a quotation or bracket whose other mark is among these words."""
    words, inner = document.words, document.words[first:after]
    for opening, closing in ('""', "()", "[]"):
        if not (inner.count('"') % 2 if opening == '"' else inner.count(opening) != inner.count(closing)):
            continue
        if words[after : after + 1] == [closing] and document.starts[after] == document.ends[after - 1]:
            after += 1
        elif first and words[first - 1] == opening and document.ends[first - 1] == document.starts[first]:
            first -= 1
    return first, after


def find_candidates(document: Document, outputs: WordOutputs) -> Candidates:
    """In order of their first words."""
    edges = _edges(document, outputs)
    plausible = outputs.inside > _LEAST_INSIDE / 2
    starts, ends = (np.flatnonzero(plausible & (each > _LEAST_EDGE)) for each in (edges.begins, edges.ends))
    following = ends.searchsorted(starts)[:, None] + np.arange(_MOST_ENDS)
    rows, columns = np.nonzero(following < len(ends))
    firsts, afters = starts[rows], ends[following[rows, columns]] + 1
    sentence_ends = document.sentences[document.sentences.searchsorted(firsts, "right")]
    content, mass = _range_sums(np.column_stack([edges.is_content, outputs.inside]), firsts, afters).T
    kept = (afters <= np.minimum(sentence_ends, firsts + _MOST_WORDS)) & (content > 0)
    kept &= mass > _LEAST_INSIDE * (afters - firsts)
    firsts, afters = firsts[kept], afters[kept]
    features = _features(document, outputs, edges, firsts, afters)
    sureness = softmax(wording_logits(outputs, firsts, afters)).max(axis=1)
    neutrality = _range_sums(outputs.stance[:, _NEITHER], firsts, afters) / (afters - firsts)
    return Candidates(firsts, afters, features, sureness, neutrality.astype(np.float32))


def wording_logits(outputs: WordOutputs, firsts: Indices, afters: Indices) -> Floats:
    """The model's technique logits for each range of words."""
    means = _range_sums(outputs.by_mean, firsts, afters) / (afters - firsts)[:, None]
    return np.asarray(outputs.by_first[firsts] + outputs.by_last[afters - 1] + means, np.float32)


def _range_sums(values: Floats, firsts: Indices, afters: Indices) -> NDArray[np.float64]:
    """The sum of the rows in each range."""
    sums = np.zeros((len(values) + 1, *values.shape[1:]))
    np.cumsum(values, axis=0, dtype=np.float64, out=sums[1:])
    return sums[afters] - sums[firsts]


class _Edges(NamedTuple):
    begins: NDArray[np.floating]
    """The chance that a phrase begins at each word. Zero where none may."""
    ends: NDArray[np.floating]
    is_content: NDArray[np.bool_]


@lru_cache(maxsize=2**15)
def _word_kinds(word: str) -> bytes:
    """The columns that `_edges` names."""
    lower, is_word = word.lower(), any(map(str.isalnum, word))
    is_content = is_word and lower not in _FUNCTION_WORDS
    joins, modifies = word in "-‑/&.,", word.endswith("ly") or word.isdigit()
    return bytes([is_word, is_content, joins, modifies, lower in _NO_START, lower in _NO_END])


def _edges(document: Document, outputs: WordOutputs) -> _Edges:
    """A phrase cuts no name, compound or number, and no mark or linking word dangles from it.

    The chance of an edge inside a compound moves outwards, and that of a dangling one inwards.
    """
    count = len(document.words)
    kinds = np.frombuffer(b"".join(map(_word_kinds, document.words)), bool).reshape(count, 6)
    is_word, is_content, joins, modifies, leans_back, leans_forward = kinds.T
    # These three are about the gap before each word, and that after the last.
    adjoins, bound, breaks = np.zeros((3, count + 1), bool)
    adjoins[1:-1] = document.starts[1:] == document.ends[:-1]
    breaks[document.sentences] = True
    tags = outputs.names.argmax(axis=1)
    bound[:-1] = (tags > 0) & (tags % 2 == 0)
    hyphens = 1 + np.flatnonzero(joins[1:-1] & adjoins[1:-2] & adjoins[2:-1] & is_word[:-2] & is_word[2:])
    bound[hyphens] = bound[hyphens + 1] = True
    bound &= ~breaks
    # "In short, ..." and "... who it is." are whole, and so are "in-your-face" and "has-been".
    words_so_far = np.cumsum(is_word)
    closes = words_so_far == np.repeat(words_so_far[document.sentences[1:] - 1], np.diff(document.sentences))
    may_start = is_word & ~bound[:-1] & (~leans_back | breaks[:-1] | bound[1:])
    begins = _moved(outputs.begins, ~bound[:-1], may_start)
    may_end = is_word & (~leans_forward | closes | bound[:-1])
    # "Fiercely opposed" and "soared 90 percent" need their last words, though not always their first.
    bound[1:-1] |= modifies[:-1] & is_content[1:] & ~breaks[1:-1]
    may_end &= ~bound[1:]
    ends = _moved(outputs.ends[::-1], ~bound[:0:-1], may_end[::-1])[::-1]
    return _Edges(begins, ends, is_content)


def _moved(chances: Floats, whole: NDArray[np.bool_], allowed: NDArray[np.bool_]) -> NDArray[np.floating]:
    """Each chance goes back to the last word that is `whole`, and from there on to one that is `allowed`."""
    outermost = np.flatnonzero(whole)[np.cumsum(whole) - 1]
    places = np.append(np.flatnonzero(allowed), len(chances))
    sums = np.bincount(places[places.searchsorted(outermost)], chances, len(chances) + 1)
    return np.asarray(sums[:-1], float)


def _logits(chances: NDArray[np.floating]) -> NDArray[np.floating]:
    clipped = chances.clip(1e-4, 1 - 1e-4)
    return np.asarray(np.log(clipped / (1 - clipped)))


def _features(
    document: Document, outputs: WordOutputs, edges: _Edges, firsts: Indices, afters: Indices
) -> Floats:
    inside, lengths = outputs.inside, afters - firsts
    columns = [inside, _logits(inside), outputs.share, edges.begins, edges.ends, outputs.techniques]
    mass, logits, share, begins, ends, *techniques = _range_sums(np.column_stack(columns), firsts, afters).T
    sentences = document.sentences.searchsorted(firsts, "right")
    low, high = document.sentences[sentences - 1], document.sentences[sentences]
    features: dict[Feature, NDArray[np.number | np.bool_]] = {
        "bias": np.ones(len(firsts)),
        "begins": edges.begins[firsts],
        "ends": edges.ends[afters - 1],
        "inner_begins": begins - edges.begins[firsts],
        "inner_ends": ends - edges.ends[afters - 1],
        "inside": _logits(mass / lengths),
        "inside_logits": logits / lengths,
        "before": _range_sums(inside, np.maximum(low, firsts - _NEIGHBOURS), firsts) / _NEIGHBOURS,
        "after": _range_sums(inside, afters, np.minimum(high, afters + _NEIGHBOURS)) / _NEIGHBOURS,
        "share": np.minimum(share, 1.5),
        "log_share": np.log(share + 1e-4),
        "log_length": np.log(lengths),
        "one_word": lengths == 1,
        "of_sentence": lengths / (high - low),
        "one_technique": np.log(np.max(techniques, axis=0) / lengths + 1e-4),
    }
    return np.column_stack([features[name] for name in FEATURES]).astype(np.float32)
