"""Calibrating scores and choosing techniques, on articles that were held out from training."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np
from scipy.optimize import minimize

from spinscope.detect.decoding.runs import Found
from spinscope.detect.manifest import Blend, Thresholds
from spinscope.detect.neural.network import Floats
from spinscope.detect.tagging import logit, sigmoid
from spinscope.detect.verdicts import Evidence, chosen_techniques, technique_probabilities
from spinscope.training.corpus import Corpus, Label
from spinscope.training.decoding import as_labels
from spinscope.training.scoring.measures import fragment_score, marked_shares, nearest_techniques

_SECOND_TECHNIQUE = (0.4, 0.35, 0.3, 0.25)
# Keeps a fit near its starting point when there are only a handful of spans.
_PRIOR = 1.0
_USUAL_SENTENCES = 40


def calibrate_span_score(spans: Sequence[tuple[str, Found]], gold: Sequence[Label]) -> tuple[float, float]:
    inputs = np.array([logit(span.probability) for _, span in spans], dtype=np.float32)
    shares = np.array(marked_shares(as_labels(spans), gold))

    def loss(point: np.ndarray) -> float:
        scores = sigmoid(point[0] * inputs + point[1]).clip(1e-6, 1 - 1e-6)
        surprise = -(shares * np.log(scores) + (1 - shares) * np.log(1 - scores)).sum()
        return float(surprise + _PRIOR * np.square(point - (1, 0)).sum())

    slope, intercept = minimize(loss, [1.0, 0.0], method="Nelder-Mead").x
    return round(float(slope), 3), round(float(intercept), 3)


def calibrate_blend(evidence: Evidence, wanted: Floats) -> Blend:
    """The weights that make the held-out techniques likeliest."""
    usual = {"classifier": 0.7}
    if evidence.probe.any():
        usual = {"classifier": 0.35, "probe": 0.35}
    if evidence.taggers.any():
        usual["taggers"] = 0.3
    if evidence.features.any():
        usual |= {"features": 0.7, "length": -0.3, "wording": 0.5}
    start, precise = np.array(list(usual.values())), Evidence(*(each.astype(float) for each in evidence))

    def blend(point: np.ndarray) -> Blend:
        return Blend(**dict(zip(usual, point.tolist(), strict=True)))

    def loss(point: np.ndarray) -> float:
        probabilities = technique_probabilities(precise, blend(point))
        return float(-(wanted * np.log(probabilities + 1e-9)).sum() + _PRIOR * np.square(point - start).sum())

    return blend(minimize(loss, start, method="Nelder-Mead").x.round(3))


def calibrate_rare_score(spans: Sequence[Label], gold: Corpus) -> float:
    """The share with the right technique, of the sentences that overlap a labelled span."""
    labels = gold.by_article()
    right = [
        span.technique in near for span in spans if (near := nearest_techniques(span, labels[span.article]))
    ]
    usual = Thresholds().rare_technique_score
    return round((sum(right) + _USUAL_SENTENCES * usual) / (len(right) + _USUAL_SENTENCES), 3)


def choose_second_technique(spans: Sequence[Label], probabilities: Floats, gold: Sequence[Label]) -> float:
    def score(threshold: float) -> float:
        return fragment_score(
            with_techniques(spans, probabilities, Thresholds(second_technique=threshold)), gold
        ).f1

    return max(_SECOND_TECHNIQUE, key=score)


def with_techniques(
    spans: Sequence[Label], probabilities: Iterable[Floats], thresholds: Thresholds
) -> list[Label]:
    labels = []
    for _, group in groupby(zip(spans, probabilities, strict=True), key=lambda each: each[0].article):
        own, theirs = zip(*group, strict=True)
        chosen = chosen_techniques([(span.start, span.end) for span in own], theirs, thresholds)
        labels += [own[index]._replace(technique=technique) for index, technique in chosen]
    return labels
