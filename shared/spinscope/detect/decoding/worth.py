"""Span-level decoding: of many overlapping candidates, the disjoint ones that are worth most together.

No one threshold on words suits both an insult of two words and a long, only fairly likely clause.
"""

import math
from bisect import bisect
from collections.abc import Sequence

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.decoding.runs import Found, found_at, margin, repaired, runs, sentence_spans
from spinscope.detect.manifest import Decoding, Worth
from spinscope.detect.neural.network import Floats
from spinscope.detect.tagging import WordScores, logit
from spinscope.detect.text.document import Document

FEATURES = tuple(Worth.model_fields)

_EXTENTS = (0.2, 0.27, 0.35, 0.43, 0.5, 0.6, 0.7)
_GAPS = (0, 3)
_LEAST_SENTENCE_MEAN = 0.22
_LEAST_PEAK = 0.35
_NEIGHBOURS = 3


def weighed_candidates(document: Document, scores: WordScores, worth: Worth) -> list[Found]:
    """Each with its worth as its strength."""
    ranges, features = described_candidates(document, scores)
    strengths = (features * [getattr(worth, name) for name in FEATURES]).sum(axis=1).tolist()
    return [found_at(document, scores.span, *each) for each in zip(ranges, strengths, strict=True)]


def described_candidates(document: Document, scores: WordScores) -> tuple[list[Range], Floats]:
    """Ranges of words, and a row of FEATURES for each."""
    ranges = _candidates(document, scores.span)
    techniques = scores.by_technique() if ranges else scores.technique
    rows = [_features(document, scores.span, techniques, *each) for each in ranges]
    return ranges, np.array([[row[name] for name in FEATURES] for row in rows], np.float32).reshape(
        -1, len(FEATURES)
    )


def best_spans(candidates: Sequence[Found], decoding: Decoding) -> list[Found]:
    """Disjoint and in order. Each counts for what it is worth above its threshold."""
    spans = sorted((span for span in candidates if margin(span, decoding) > 0), key=lambda span: span.end)
    ends = [span.end for span in spans]
    # For each span, how many end before it starts; and the most that the first so many are worth.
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


def _candidates(document: Document, probabilities: Floats) -> list[Range]:
    found = {
        run for extent in _EXTENTS for gap in _GAPS for run in runs(document, probabilities >= extent, gap)
    }
    ranges = {repaired(document, *run) for run in found}
    ranges.update(
        each
        for each in sentence_spans(document)
        if probabilities[slice(*each)].mean() >= _LEAST_SENTENCE_MEAN
    )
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
