"""From word probabilities to spans."""

from typing import NamedTuple

import numpy as np

from spinscope.detect.manifest import Decoding
from spinscope.detect.neural.network import Floats
from spinscope.detect.text.document import Document, Range


class Found(NamedTuple):
    start: int
    end: int
    probability: float
    """The mean over its words."""
    peak: float
    in_quote: bool


def find_spans(document: Document, probabilities: Floats, decoding: Decoding) -> list[Found]:
    return [span for span in candidates(document, probabilities, decoding) if is_kept(span, decoding)]


def is_kept(span: Found, decoding: Decoding) -> bool:
    return span.peak >= (decoding.peak if span.in_quote else decoding.unquoted_peak)


def candidates(document: Document, probabilities: Floats, decoding: Decoding) -> list[Found]:
    """Disjoint and in order. None crosses a blank line, or starts or ends on a stray mark."""
    if not len(probabilities):
        return []
    padded = np.pad(probabilities, 1, mode="edge")
    smooth = probabilities + decoding.smoothing * (padded[:-2] + padded[2:] - 2 * probabilities)
    found = []
    for run in _runs(document, smooth >= decoding.extent, decoding.gap):
        first, after = _trim(document, *run)
        if first < after:
            start, end = document.char_range(first, after)
            mean, peak = float(probabilities[first:after].mean()), float(smooth[first:after].max())
            found.append(Found(start, end, mean, peak, document.in_quote(start, end)))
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


def _trim(document: Document, first: int, after: int) -> Range:
    """Drop punctuation at either end, but close a bracket or quotation that the span opens."""
    words = document.words
    while first < after and not words[first][0].isalnum():
        first += 1
    while first < after and not any(map(str.isalnum, words[after - 1])):
        after -= 1
    inner = words[first:after]
    for opening, closing in ('""', "()", "[]"):
        unpaired = inner.count('"') % 2 if opening == '"' else inner.count(opening) != inner.count(closing)
        if (
            unpaired
            and words[after : after + 1] == [closing]
            and document.starts[after] == document.ends[after - 1]
        ):
            after += 1
        elif (
            unpaired
            and first
            and words[first - 1] == opening
            and document.ends[first - 1] == document.starts[first]
        ):
            first -= 1
    return first, after
