"""All the spans of a text."""

from bisect import bisect
from collections.abc import Sequence

import numpy as np

from spinscope.detect.decoding.rare import rare_sentences
from spinscope.detect.decoding.runs import Found, candidates, margin
from spinscope.detect.decoding.worth import best_spans, weighed_candidates
from spinscope.detect.manifest import Decoding
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import Document


def find_spans(document: Document, scores: WordScores, decoding: Decoding) -> list[Found]:
    """In order, each span before any that lie inside it."""
    if decoding.worth:
        spans = best_spans(weighed_candidates(document, scores, decoding.worth), decoding)
    else:
        spans = [span for span in candidates(document, scores.span, decoding) if margin(span, decoding) >= 0]
    if spans and decoding.inner is not None:
        spans += _inner_spans(document, scores, spans, decoding, decoding.inner)
    if decoding.rare:
        spans += rare_sentences(document, scores, decoding.rare)
    return sorted(spans, key=lambda span: (span.start, -span.end))


def _inner_spans(
    document: Document, scores: WordScores, outer: Sequence[Found], decoding: Decoding, least: float
) -> list[Found]:
    """Such as an insult in a sentence that casts doubt."""
    minor = np.zeros_like(scores.technique)
    for span in outer:
        words = slice(*document.word_range(span.start, span.end))
        minor[words] = scores.by_technique(words)
        minor[words, minor[words].sum(axis=0).argmax()] = 0
    starts, inner = [span.start for span in outer], {}
    for technique in np.flatnonzero(minor.max(axis=0) >= decoding.extent):
        for span in candidates(document, minor[:, technique], decoding):
            host = outer[bisect(starts, span.start) - 1]
            if (
                span.strength >= least
                and host.start <= span.start
                and span.end <= host.end
                and span[:2] != host[:2]
            ):
                mean = scores.span[slice(*document.word_range(span.start, span.end))].mean()
                inner[span[:2]] = span._replace(probability=float(mean))
    return list(inner.values())
