"""Spans as runs of likely words, with their edges repaired."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.manifest import Decoding
from spinscope.detect.neural.network import Floats
from spinscope.detect.text.document import Document

_LENGTH_BONUS = 0.06
_LINKS = {"and", "or", "but", "of", "to", "for", "with", "at", "from", "as", "is", "was", "are", "were", "'s"}
_NO_START = frozenset({*_LINKS, "in", "on", "by", "that"})
_NO_END = frozenset({*_LINKS, "the", "a", "an", "in", "his", "their", "its", "our"})
_MOST_SPILT_WORDS = 2


class Found(NamedTuple):
    start: int
    end: int
    probability: float
    """The mean over its words."""
    strength: float
    """What its threshold is compared with."""
    in_quote: bool
    technique: int | None = None
    """Set where it was found for this technique, and so needs no classifier."""


def found_at(
    document: Document, probabilities: Floats, words: Range, strength: float, technique: int | None = None
) -> Found:
    start, end = document.char_range(*words)
    mean = float(probabilities[slice(*words)].mean())
    return Found(start, end, mean, strength, document.in_quote(start, end), technique)


def margin(span: Found, decoding: Decoding) -> float:
    """By how much it passes its threshold."""
    return span.strength - (decoding.strength if span.in_quote else decoding.unquoted_strength)


def candidates(document: Document, probabilities: Floats, decoding: Decoding) -> list[Found]:
    """Disjoint and in order. None crosses a blank line, or starts or ends on a stray mark."""
    if not len(probabilities):
        return []
    padded = np.pad(probabilities, 1, mode="edge")
    smooth = probabilities + decoding.smoothing * (padded[:-2] + padded[2:] - 2 * probabilities)
    found = []
    for run in runs(document, smooth >= decoding.extent, decoding.gap):
        first, after = repaired(document, *run)
        if first < after:
            mean, peak = float(probabilities[first:after].mean()), float(smooth[first:after].max())
            # A long span is less often a fluke.
            strength = (mean + peak) / 2 + _LENGTH_BONUS * math.log(after - first)
            found.append(found_at(document, probabilities, (first, after), strength))
    return found


def runs(document: Document, inside: np.ndarray, gap: int) -> list[Range]:
    words = np.flatnonzero(inside)
    if not len(words):
        return []
    step = np.diff(words)
    same_sentence = np.diff(document.sentences.searchsorted(words, "right")) == 0
    same_paragraph = np.diff(document.paragraphs.searchsorted(words, "right")) == 0
    joined = same_paragraph & ((step == 1) | (same_sentence & (step <= gap + 1)))
    firsts, lasts = words[np.append(True, ~joined)], words[np.append(~joined, True)]
    return list(zip(firsts.tolist(), (lasts + 1).tolist(), strict=True))


def repaired(document: Document, first: int, after: int) -> Range:
    """May be empty."""
    return _trim(document, *_without_spill(document, first, after))


def sentence_spans(document: Document) -> list[Range]:
    """Each sentence as a span would take it."""
    trimmed = (_trim(document, *each) for each in pairwise(document.sentences.tolist()))
    return [(first, after) for first, after in trimmed if first < after]


def _without_spill(document: Document, first: int, after: int) -> Range:
    """Drop a word or two that a longer span takes from the next sentence."""
    start, end = document.whole_sentences(after - 1, after)
    spilt = after - start
    return first, start if spilt <= _MOST_SPILT_WORDS < min(start - first, end - after) else after


def _trim(document: Document, first: int, after: int) -> Range:
    """Drop punctuation and dangling words at either end, but close a bracket or
    quotation that the span opens.
    """
    words = document.words
    while first < after and (not words[first][0].isalnum() or words[first] in _NO_START):
        first += 1
    while first < after and (not any(map(str.isalnum, words[after - 1])) or words[after - 1] in _NO_END):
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
