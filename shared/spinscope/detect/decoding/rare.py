"""Whole sentences that use a rare technique.

Their words are seldom likely enough to make a span, and a classifier seldom ranks their technique first.
"""

from collections.abc import Mapping

import numpy as np

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.decoding.runs import Found, found_at, sentence_spans
from spinscope.detect.neural.network import Floats
from spinscope.detect.recipe import RARE_TECHNIQUES, RareTechnique
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import Document

RARE = [TECHNIQUE_NAMES.index(name) for name in RARE_TECHNIQUES]

# Anything longer is a list or a table, or has lost its punctuation.
_LONGEST_SENTENCE = 100
# Below this the taggers see no rhetoric at all, and plain reporting would be marked.
_LEAST_MEAN = 0.2
_TAGGERS_WEIGHT = 0.75


def short_sentences(document: Document) -> list[Range]:
    return [(first, after) for first, after in sentence_spans(document) if after - first <= _LONGEST_SENTENCE]


def sentence_strengths(document: Document, scores: WordScores) -> tuple[list[Range], Floats]:
    """The sentences that may use one, with a row of strengths for RARE."""
    sentences = [
        each for each in short_sentences(document) if scores.span[slice(*each)].mean() >= _LEAST_MEAN
    ]
    strengths = np.zeros((len(sentences), len(RARE)), np.float32)
    for row, sentence in zip(strengths, sentences, strict=True):
        words = slice(*sentence)
        tagged = scores.by_technique(words)[:, RARE].mean(axis=0)
        row[:] = scores.rare[words].mean(axis=0) + _TAGGERS_WEIGHT * np.log(tagged + 1e-9)
    return sentences, strengths


def rare_sentences(
    document: Document, scores: WordScores, least: Mapping[RareTechnique, float]
) -> list[Found]:
    sentences, strengths = sentence_strengths(document, scores)
    return [
        found_at(document, scores.span, sentences[row], float(strengths[row, column]), RARE[column])
        for row, column in np.argwhere(strengths >= [least.get(name, np.inf) for name in RARE_TECHNIQUES])
    ]
