"""From logits to calibrated scores."""

import math

import numpy as np

from spinscope.detect.manifest import Blend, Thresholds
from spinscope.detect.neural.network import Floats
from spinscope.detect.tagging import WordScores, softmax
from spinscope.detect.text.document import Range


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def span_score(mean_probability: float, thresholds: Thresholds) -> float:
    """The share of such a span that annotators would be expected to mark."""
    slope, intercept = thresholds.span_score
    return 0.5 + 0.5 * math.tanh((slope * logit(mean_probability) + intercept) / 2)


def tagger_logits(scores: WordScores, words: Range, count: int) -> Floats:
    """What the taggers make of these words' technique; zeros if they don't learn techniques."""
    if not scores.technique.size:
        return np.zeros(count, np.float32)
    return np.asarray(scores.technique[slice(*words)].mean(axis=0), dtype=np.float32)


def technique_probabilities(classifier: Floats, taggers: Floats, blend: Blend) -> Floats:
    return softmax(blend.classifier * classifier + blend.taggers * taggers)


def chosen_techniques(probabilities: Floats, thresholds: Thresholds) -> list[int]:
    first, second = np.argsort(-probabilities, kind="stable")[:2].tolist()
    return [first, second] if probabilities[second] >= thresholds.second_technique else [first]
