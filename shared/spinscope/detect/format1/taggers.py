"""How a format 1 bundle finds spans: its taggers give each word a probability, and those are decoded."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.format1.bundle import GATE, MatchWeights, Recipe, TaggerDecoding
from spinscope.detect.neural.network import Floats, Trunk, logit, sigmoid, softmax
from spinscope.detect.spans import with_paired_marks
from spinscope.detect.techniques import Named
from spinscope.detect.text.document import Document
from spinscope.detect.tokens import Windows

_STAND_INS = {
    "nation": {"name": "America", "adjective": "American", "people": "Americans"},
    "religion": {"name": "Islam", "adjective": "Muslim", "people": "Muslims"},
    "politics": {"name": "Democratic Party", "adjective": "Democrat", "people": "Democrats"},
}

_LENGTH_BONUS = 0.06
_LINKS = {"and", "or", "but", "of", "to", "for", "with", "at", "from", "as", "is", "was", "are", "were", "'s"}
_NO_START = frozenset({*_LINKS, "in", "on", "by", "that"})
_NO_END = frozenset({*_LINKS, "the", "a", "an", "in", "his", "their", "its", "our"})
_MOST_SPILT_WORDS = 2
_EXTENTS = (0.2, 0.27, 0.35, 0.43, 0.5, 0.6, 0.7)
_GAPS = (0, 3)
_LEAST_SENTENCE_MEAN = 0.22
_LEAST_PEAK = 0.35
_NEIGHBOURS = 3


def find_stand_ins(document: Document, recipe: Recipe, people: Sequence[Named] = ()) -> dict[Range, str]:
    """What the taggers read in place of these disjoint ranges of words."""
    stand_ins = {}
    if recipe.person_stand_in:
        stand_ins = {document.word_range(start, end): recipe.person_stand_in for start, end, _ in people}
    in_names = {index for words in stand_ins for index in range(*words)}
    for index, entry in document.entities.items():
        if recipe.stand_ins and entry.list_name in _STAND_INS and index not in in_names:
            stand_ins[index, index + 1] = _STAND_INS[entry.list_name][entry.form]
    return stand_ins


@dataclass(frozen=True)
class WordScores:
    span: Floats
    """The probability that a word is in a span."""
    technique: Floats
    """Technique logits for each word. No columns if the taggers don't learn techniques."""

    def by_technique(self, words: slice = slice(None)) -> Floats:
        """The probability that each of these words is in a span of each technique."""
        return softmax(self.technique[words]) * self.span[words, None]


def token_scores(logits: Floats, recipe: Recipe) -> Floats:
    """One tagger's span probability in the first column, and any technique logits after it."""
    if recipe.targets == "three_class":
        return softmax(logits)[:, 1:2]
    return np.concatenate([sigmoid(logits[:, :1]), logits[:, 1:]], axis=1)


def run_taggers(trunk: Trunk, recipe: Recipe, decoding: TaggerDecoding) -> list[Floats]:
    """The taggers' mean token scores for each row, or zeros where the gate lets no tagger read it."""
    if not (recipe.gate and decoding.gate):
        return _run_ensemble(trunk, recipe, decoding.screen)
    scores = [token_scores(logits, recipe) for logits in trunk.branch(GATE)]
    passed = _reaching(scores, decoding.gate)
    read = _run_ensemble(trunk.select(passed), recipe, decoding.screen) if passed else []
    by_row = dict(zip(passed, read, strict=True))
    return [by_row.get(row, np.zeros_like(values)) for row, values in enumerate(scores)]


def _reaching(scores: Sequence[Floats], least: float) -> list[int]:
    return [row for row, values in enumerate(scores) if values[1:-1, 0].max() >= least]


def _run_ensemble(trunk: Trunk, recipe: Recipe, screen: float) -> list[Floats]:
    """Where the first tagger stays under `screen`, it alone decides."""
    first, *others = recipe.taggers
    scores = [token_scores(logits, recipe) for logits in trunk.branch(first.name)]
    doubtful = _reaching(scores, screen)
    if others and doubtful:
        selected = trunk.select(doubtful)
        outputs = [selected.branch(member.name) for member in others]
        for row, *logits in zip(doubtful, *outputs, strict=True):
            scores[row] = np.mean([scores[row], *(token_scores(each, recipe) for each in logits)], axis=0)
    return scores


def word_scores(windows: Windows, scores: Sequence[Floats], recipe: Recipe) -> WordScores:
    if not scores:
        return WordScores(np.zeros(0, np.float32), np.zeros((0, 0), np.float32))
    # The three-class taggers learn only "continuation" on a word's later tokens.
    words = windows.per_word(scores, first_token=recipe.targets == "three_class")
    return WordScores(words[:, 0], words[:, 1:])


class TaggedSpan(NamedTuple):
    start: int
    end: int
    probability: float
    """The mean of its words' probabilities."""
    strength: float
    """What its threshold is compared with."""
    in_quote: bool


def _tagged_span(document: Document, probabilities: Floats, words: Range, strength: float) -> TaggedSpan:
    start, end = document.char_range(*words)
    mean = float(probabilities[slice(*words)].mean())
    return TaggedSpan(start, end, mean, strength, document.in_quote(start, end))


def find_spans(document: Document, scores: WordScores, decoding: TaggerDecoding) -> list[TaggedSpan]:
    """In order, each span before any that lie inside it."""
    if decoding.worth:
        spans = best_spans(_weighed_candidates(document, scores, decoding.worth), decoding)
    else:
        spans = [span for span in candidates(document, scores.span, decoding) if margin(span, decoding) >= 0]
    if spans and decoding.inner is not None:
        spans += _inner_spans(document, scores, spans, decoding, decoding.inner)
    return sorted(spans, key=lambda span: (span.start, -span.end))


def margin(span: TaggedSpan, decoding: TaggerDecoding) -> float:
    """By how much the span passes its threshold."""
    return span.strength - (decoding.strength if span.in_quote else decoding.unquoted_strength)


def candidates(document: Document, probabilities: Floats, decoding: TaggerDecoding) -> list[TaggedSpan]:
    """Runs of likely words, in order. None crosses a blank line, or starts or ends on a stray mark."""
    if not len(probabilities):
        return []
    padded = np.pad(probabilities, 1, mode="edge")
    smooth = probabilities + decoding.smoothing * (padded[:-2] + padded[2:] - 2 * probabilities)
    found = []
    for run in _runs(document, smooth >= decoding.extent, decoding.gap):
        first, after = _repaired(document, *run)
        if first < after:
            mean, peak = float(probabilities[first:after].mean()), float(smooth[first:after].max())
            # A long span is less often a fluke.
            strength = (mean + peak) / 2 + _LENGTH_BONUS * math.log(after - first)
            found.append(_tagged_span(document, probabilities, (first, after), strength))
    return found


def _runs(document: Document, inside: np.ndarray, gap: int) -> list[Range]:
    words = np.flatnonzero(inside)
    if not len(words):
        return []
    step = np.diff(words)
    same_sentence = np.diff(document.sentences.searchsorted(words, "right")) == 0
    same_paragraph = np.diff(document.paragraphs.searchsorted(words, "right")) == 0
    joined = same_paragraph & ((step == 1) | (same_sentence & (step <= gap + 1)))
    firsts, lasts = words[np.append(True, ~joined)], words[np.append(~joined, True)]
    return list(zip(firsts.tolist(), (lasts + 1).tolist(), strict=True))


def _repaired(document: Document, first: int, after: int) -> Range:
    """Trims a run, and drops a word or two that it takes from the next sentence. The rest may be empty."""
    start, end = document.whole_sentences(after - 1, after)
    spills = after - start <= _MOST_SPILT_WORDS < min(start - first, end - after)
    return _trim(document, first, start if spills else after)


def _trim(document: Document, first: int, after: int) -> Range:
    """Drops punctuation and dangling words at either end, but closes a bracket or quotation that is open."""
    words = document.words
    while first < after and (not words[first][0].isalnum() or words[first] in _NO_START):
        first += 1
    while first < after and (not any(map(str.isalnum, words[after - 1])) or words[after - 1] in _NO_END):
        after -= 1
    return with_paired_marks(document, first, after)


def _weighed_candidates(document: Document, scores: WordScores, weights: MatchWeights) -> list[TaggedSpan]:
    """Overlapping candidates. The strength of each is how well it is expected to match a real span."""
    ranges = _candidate_ranges(document, scores.span)
    if not ranges:
        return []
    techniques = scores.by_technique()
    rows = [_features(document, scores.span, techniques, *each) for each in ranges]
    features = np.array([[row[name] for name, _ in weights] for row in rows], np.float32)
    strengths = (features * [weight for _, weight in weights]).sum(axis=1).tolist()
    return [_tagged_span(document, scores.span, *each) for each in zip(ranges, strengths, strict=True)]


def best_spans(candidates: Sequence[TaggedSpan], decoding: TaggerDecoding) -> list[TaggedSpan]:
    """The disjoint candidates whose margins have the greatest sum, in order."""
    spans = sorted((span for span in candidates if margin(span, decoding) > 0), key=lambda span: span.end)
    ends = [span.end for span in spans]
    # `earlier` counts the spans that end before each starts. `totals[n]` is the best sum of the first n.
    earlier, totals = [bisect(ends, span.start) for span in spans], [0.0]
    for span, count in zip(spans, earlier, strict=True):
        totals.append(max(totals[-1], totals[count] + margin(span, decoding)))
    chosen, count = [], len(spans)
    while count:
        if totals[count] == totals[count - 1]:
            count -= 1
        else:
            chosen.append(spans[count - 1])
            count = earlier[count - 1]
    return chosen[::-1]


def _candidate_ranges(document: Document, probabilities: Floats) -> list[Range]:
    """The runs at several thresholds, and the sentences that are likely as a whole."""
    runs = {
        run for extent in _EXTENTS for gap in _GAPS for run in _runs(document, probabilities >= extent, gap)
    }
    ranges = {_repaired(document, *run) for run in runs}
    for sentence in pairwise(document.sentences.tolist()):
        first, after = _trim(document, *sentence)
        if first < after and probabilities[first:after].mean() >= _LEAST_SENTENCE_MEAN:
            ranges.add((first, after))
    return sorted(each for each in ranges if probabilities[slice(*each)].max(initial=0) >= _LEAST_PEAK)


def _features(
    document: Document, probabilities: Floats, techniques: Floats, first: int, after: int
) -> dict[str, float]:
    own, (start, end) = probabilities[first:after].tolist(), document.whole_sentences(first, after)
    before = probabilities[max(start, first - _NEIGHBOURS) : first].tolist()
    following = probabilities[after : min(end, after + _NEIGHBOURS)].tolist()
    mass = sum(own)
    return {
        "bias": 1,
        "mean": logit(mass / len(own)),
        "peak": logit(max(own)),
        "lowest": logit(min(own)),
        "mass": math.log(mass),
        "before": sum(before) / max(1, len(before)),
        "after": sum(following) / max(1, len(following)),
        "ends_at_mark": after >= end or not document.words[after][0].isalnum(),
        "one_technique": techniques[first:after].sum(axis=0).max() / mass,
        "quoted": document.quoted[first:after].mean(),
    }


def _inner_spans(
    document: Document,
    scores: WordScores,
    outer: Sequence[TaggedSpan],
    decoding: TaggerDecoding,
    least: float,
) -> list[TaggedSpan]:
    """Spans of another technique inside these, such as an insult in a sentence that casts doubt."""
    minor = np.zeros_like(scores.technique)
    for span in outer:
        words = slice(*document.word_range(span.start, span.end))
        minor[words] = scores.by_technique(words)
        minor[words, minor[words].sum(axis=0).argmax()] = 0
    starts, inner = [span.start for span in outer], {}
    for technique in np.flatnonzero(minor.max(axis=0) >= decoding.extent):
        for span in candidates(document, minor[:, technique], decoding):
            host = outer[bisect(starts, span.start) - 1]
            is_inside = host.start <= span.start and span.end <= host.end and span[:2] != host[:2]
            if is_inside and span.strength >= least:
                mean = scores.span[slice(*document.word_range(span.start, span.end))].mean()
                inner[span[:2]] = span._replace(probability=float(mean))
    return list(inner.values())
