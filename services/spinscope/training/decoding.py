"""Choosing how scores become spans, on articles that were held out from training."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter

from spinscope.detect.decoding.rare import RARE, rare_sentences, sentence_strengths
from spinscope.detect.decoding.runs import Found, candidates, margin
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.decoding.worth import FEATURES, best_spans, described_candidates, weighed_candidates
from spinscope.detect.manifest import Decoding, Worth
from spinscope.detect.recipe import RARE_TECHNIQUES, RareTechnique
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import Document
from spinscope.training.corpus import Corpus, Label
from spinscope.training.scoring.measures import likeness, score_sums, span_score

_SHAPES = ((0.0, 0), (0.125, 0), (0.25, 0), (0.125, 2), (0.25, 2))
_EXTENTS = tuple(percent / 100 for percent in range(25, 65, 5))
_STRENGTHS = tuple(permille / 1000 for permille in range(400, 975, 25))
_SCREENS = tuple(percent / 100 for percent in range(50, 8, -2))
# The gate and the screen may each cost this share of the spans that the whole ensemble finds.
_SCREEN_LOSS = 0.005

_WORTHS = tuple(percent / 100 for percent in range(20, 80))
_WORTH_PARTS = (1, 0.6, 1.2)
# The least-squares fit to out-of-fold predictions for all of PTC's training articles.
_USUAL_WORTH = Worth(
    bias=0.187,
    mean=0.125,
    peak=0.035,
    lowest=-0.025,
    mass=0.062,
    before=-0.064,
    after=-0.043,
    ends_at_mark=0.015,
    one_technique=0.03,
    quoted=0.015,
)
_WORTH_PENALTY = 3_000
_INNER_EXTENT = 0.35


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

    def weighed(self, worth: Worth) -> dict[str, list[Found]]:
        return {id: weighed_candidates(each, self.scores[id], worth) for id, each in self.documents.items()}

    def rare(self, least: Mapping[RareTechnique, float]) -> list[tuple[str, Found]]:
        return [
            (id, span)
            for id, document in self.documents.items()
            for span in rare_sentences(document, self.scores[id], least)
        ]


def as_labels(spans: Sequence[tuple[str, Found]]) -> list[Label]:
    return [Label(id, span.start, span.end, span.technique) for id, span in spans]


def choose_runs(held_out: Scored, gold: Sequence[Label], plain: Scored, allowed: float) -> Decoding:
    """The best SI that keeps plain news to `allowed` unquoted spans."""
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
                    as_labels([each for each in ours if margin(each[1], decoding) >= 0]), gold
                ).f1
        # A few dozen articles make a bumpy surface, whose highest point is mostly
        # luck. Its neighbourhood is not.
        level = uniform_filter(f1, size=(3, 5), mode="nearest")
        choices += [(level[cell], decoding) for cell, decoding in grid.items()]
    return max(choices, key=lambda choice: choice[0])[1]


def choose_span_level(held_out: Scored, gold: Sequence[Label], plain: Scored, allowed: float) -> Decoding:
    """The same, for candidates that are weighed."""
    worth = fit_worth(held_out, gold)
    ours, theirs = held_out.weighed(worth), plain.weighed(worth)

    def spans(weighed: dict[str, list[Found]], decoding: Decoding) -> list[tuple[str, Found]]:
        return [(id, span) for id, own in weighed.items() for span in best_spans(own, decoding)]

    def is_quiet(decoding: Decoding) -> bool:
        return sum(not span.in_quote for _, span in spans(theirs, decoding)) <= allowed

    choices = []
    for least in _WORTHS:
        stricter = [
            Decoding(worth=worth, extent=_INNER_EXTENT, strength=least, unquoted_strength=each)
            for each in _WORTHS
            if each >= least
        ]
        choices.append(next(filter(is_quiet, stricter), stricter[-1]))
    f1 = [span_score(as_labels(spans(ours, decoding)), gold).f1 for decoding in choices]
    return choices[int(uniform_filter(f1, size=7, mode="nearest").argmax())]


def fit_worth(scored: Scored, gold: Sequence[Label]) -> Worth:
    """A ridge regression towards the usual weights. A few dozen articles alone fit them too loosely."""
    labels = Corpus({id: each.text for id, each in scored.documents.items()}, list(gold)).by_article()
    rows, wanted = [], []
    for id, document in scored.documents.items():
        ranges, features = described_candidates(document, scored.scores[id])
        rows.append(features)
        wanted += [_worth(Label(id, *document.char_range(*each)), labels[id]) for each in ranges]
    inputs, usual = np.concatenate(rows), np.array([getattr(_USUAL_WORTH, name) for name in FEATURES])
    change = np.linalg.solve(
        inputs.T @ inputs + _WORTH_PENALTY * np.eye(len(usual)), inputs.T @ (wanted - inputs @ usual)
    )
    return Worth(**dict(zip(FEATURES, (usual + change).round(3).tolist(), strict=True)))


def _worth(span: Label, gold: Sequence[Label]) -> float:
    """What it adds to SI's precision and recall, and its likeness to one span.

    SI alone would reward cutting a span into pieces, and each piece would count in a rate.
    """
    touched = [each._replace(technique=None) for each in gold if likeness(span, each) > 0]
    precision, recall, *_ = score_sums([span], touched, "si")
    nearest = max((likeness(span, each) for each in touched), default=0)
    return float(np.average([precision, recall, nearest], weights=_WORTH_PARTS))


def choose_rare(held_out: Scored, labelled: Corpus) -> dict[RareTechnique, float]:
    """Each technique is reported as often, for a text's length, as it is labelled in all the articles."""
    found = [sentence_strengths(each, held_out.scores[id])[1] for id, each in held_out.documents.items()]
    share = sum(len(each.text) for each in held_out.documents.values()) / sum(
        map(len, labelled.texts.values())
    )
    counts = Counter(label.technique for label in labelled.labels)
    return {
        name: round(float(np.quantile(strengths, max(0, 1 - share * counts[technique] / len(strengths)))), 4)
        for name, technique, strengths in zip(RARE_TECHNIQUES, RARE, np.concatenate(found).T, strict=True)
        if counts[technique] and len(strengths)
    }


def choose_screen(peaks: Sequence[float]) -> float:
    """Given, for each of the ensemble's spans, a cheaper tagger's highest probability in its window."""
    lost = _SCREEN_LOSS * len(peaks)
    return next((screen for screen in _SCREENS if sum(peak < screen for peak in peaks) <= lost), 0)
