"""Choosing thresholds and calibrating scores, on articles that were held out from training."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from scipy.ndimage import uniform_filter
from scipy.optimize import minimize

from spinscope.detect.decoding import Found, candidates, find_spans, is_kept
from spinscope.detect.manifest import Blend, Decoding, Thresholds
from spinscope.detect.neural.network import Floats
from spinscope.detect.tagging import WordScores, sigmoid
from spinscope.detect.text.document import Document
from spinscope.detect.text.words import count_words
from spinscope.detect.verdicts import Evidence, chosen_techniques, logit, technique_probabilities
from spinscope.training.corpus import Label
from spinscope.training.scoring.measures import fragment_score, marked_shares, span_score

_SHAPES = ((0.0, 0), (0.125, 0), (0.25, 0), (0.125, 2), (0.25, 2))
_EXTENTS = tuple(percent / 100 for percent in range(25, 65, 5))
_STRENGTHS = tuple(permille / 1000 for permille in range(400, 975, 25))
_SECOND_TECHNIQUE = (0.4, 0.35, 0.3, 0.25)
_SCREENS = tuple(percent / 100 for percent in range(50, 8, -2))
# The gate and the screen may each cost this share of the spans that the whole ensemble finds.
_SCREEN_LOSS = 0.005
# Keeps a fit near its starting point when there are only a handful of spans.
_PRIOR = 1.0


@dataclass(frozen=True)
class Scored:
    """Documents and their word scores, by article id."""

    documents: dict[str, Document]
    scores: dict[str, WordScores]

    def spans(self, decoding: Decoding) -> list[tuple[str, Found]]:
        return [
            (id, span)
            for id, document in self.documents.items()
            for span in find_spans(document, self.scores[id], decoding)
        ]

    def candidates(self, decoding: Decoding) -> list[tuple[str, Found]]:
        return [
            (id, span)
            for id, document in self.documents.items()
            for span in candidates(document, self.scores[id].span, decoding)
        ]


def as_labels(spans: Sequence[tuple[str, Found]]) -> list[Label]:
    return [Label(id, span.start, span.end) for id, span in spans]


def choose_decoding(held_out: Scored, gold: Sequence[Label], plain: Scored, limit: float | None) -> Decoding:
    """The best SI that keeps plain news to `limit` unquoted spans in 1,000 words."""
    allowed = (limit or 0) * sum(count_words(each.text) for each in plain.documents.values()) / 1000
    choices = []
    for smoothing, gap in _SHAPES:
        grid = {}
        f1 = np.zeros((len(_EXTENTS), len(_STRENGTHS)))
        for row, extent in enumerate(_EXTENTS):
            shape = Decoding(smoothing=smoothing, gap=gap, extent=extent)
            ours = held_out.candidates(shape)
            unquoted = [span.strength for _, span in plain.candidates(shape) if not span.in_quote]
            quiet = next(
                (least for least in _STRENGTHS if sum(each >= least for each in unquoted) <= allowed),
                _STRENGTHS[-1],
            )
            for column, least in enumerate(_STRENGTHS):
                decoding = grid[row, column] = shape.model_copy(
                    update={"strength": least, "unquoted_strength": max(least, quiet)}
                )
                f1[row, column] = span_score(
                    as_labels([each for each in ours if is_kept(each[1], decoding)]), gold
                ).f1
        # A few dozen articles make a bumpy surface, whose highest point is mostly
        # luck. Its neighbourhood is not.
        level = uniform_filter(f1, size=(3, 5), mode="nearest")
        choices += [(level[cell], decoding) for cell, decoding in grid.items()]
    return max(choices, key=lambda choice: choice[0])[1]


def choose_screen(peaks: Sequence[float]) -> float:
    """Given, for each of the ensemble's spans, a cheaper tagger's highest probability in its window."""
    lost = _SCREEN_LOSS * len(peaks)
    return next((screen for screen in _SCREENS if sum(peak < screen for peak in peaks) <= lost), 0)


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


def choose_second_technique(spans: Sequence[Label], probabilities: Floats, gold: Sequence[Label]) -> float:
    def score(threshold: float) -> float:
        return fragment_score(
            with_techniques(spans, probabilities, Thresholds(second_technique=threshold)), gold
        ).f1

    return max(_SECOND_TECHNIQUE, key=score)


def with_techniques(spans: Sequence[Label], probabilities: Floats, thresholds: Thresholds) -> list[Label]:
    labels = []
    for _, group in groupby(zip(spans, probabilities, strict=True), key=lambda each: each[0].article):
        own, theirs = zip(*group, strict=True)
        chosen = chosen_techniques([(span.start, span.end) for span in own], theirs, thresholds)
        labels += [own[index]._replace(technique=technique) for index, technique in chosen]
    return labels
