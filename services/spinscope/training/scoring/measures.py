"""The measures of SemEval-2020 Task 11, and calibration error."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from spinscope.training.corpus import Label

Groups = dict[tuple[str, int | None], list[tuple[int, int]]]


class Score(NamedTuple):
    f1: float
    precision: float
    recall: float


def make_score(precision: float, recall: float) -> Score:
    return Score(2 * precision * recall / (precision + recall) if precision else 0.0, precision, recall)


def span_score(predicted: Iterable[Label], gold: Iterable[Label]) -> Score:
    """SI: overlap of the spans, whatever their techniques."""
    return fragment_score(*([label._replace(technique=None) for label in side] for side in (predicted, gold)))


def fragment_score(predicted: Iterable[Label], gold: Iterable[Label]) -> Score:
    """FLC: overlap of the spans within each technique."""
    ours, theirs = merge_overlapping(predicted), merge_overlapping(gold)
    precision = recall = 0.0
    for key, spans in ours.items():
        for start, end in spans:
            for gold_start, gold_end in theirs.get(key, ()):
                if gold_start < end and start < gold_end:
                    shared = min(end, gold_end) - max(start, gold_start)
                    precision += shared / (end - start)
                    recall += shared / (gold_end - gold_start)
    predicted_count, gold_count = (max(1, sum(map(len, side.values()))) for side in (ours, theirs))
    return make_score(precision / predicted_count, recall / gold_count)


def merge_overlapping(labels: Iterable[Label]) -> Groups:
    groups: Groups = defaultdict(list)
    for label in sorted(labels, key=lambda label: label.start):
        spans = groups[label.article, label.technique]
        if spans and label.start < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(spans[-1][1], label.end))
        else:
            spans.append((label.start, label.end))
    return groups


def technique_score(predicted: Iterable[Label], gold: Sequence[Label]) -> float:
    """TC: micro-F1 on the gold spans. Comparing multisets matches a twice-listed span in the best order."""
    return (Counter(predicted) & Counter(gold)).total() / max(1, len(gold))


class Bin(NamedTuple):
    score: float
    right: float
    size: int


def reliability(scores: Sequence[float], right: Sequence[float]) -> list[Bin]:
    """Mean score against the share that was right, in ten equal bands of score."""
    values, outcomes = np.array(scores), np.array(right, dtype=float)
    bands = np.minimum((values * 10).astype(int), 9)
    return [
        Bin(
            float(values[bands == band].mean()),
            float(outcomes[bands == band].mean()),
            int((bands == band).sum()),
        )
        for band in np.unique(bands)
    ]


def calibration_error(bins: Sequence[Bin]) -> float:
    return sum(abs(bin.score - bin.right) * bin.size for bin in bins) / max(1, sum(bin.size for bin in bins))


def marked_shares(predicted: Iterable[Label], gold: Iterable[Label]) -> list[float]:
    """How much of each predicted span lies inside gold spans of any technique."""
    marked = merge_overlapping(label._replace(technique=None) for label in gold)
    return [
        sum(max(0, min(span.end, end) - max(span.start, start)) for start, end in marked[span.article, None])
        / (span.end - span.start)
        for span in predicted
    ]


def resampled_difference(
    ours: Sequence[Label],
    theirs: Sequence[Label],
    gold: Sequence[Label],
    task: str = "tc",
    rounds: int = 2_000,
) -> tuple[float, float]:
    """The 95% interval of our score minus theirs, when articles are drawn again with replacement."""
    articles = sorted({label.article for label in (*gold, *ours, *theirs)})
    draws = np.random.default_rng(0).integers(len(articles), size=(rounds, len(articles)))

    def scores(predicted: Sequence[Label]) -> np.ndarray:
        sides: dict[str, tuple[list[Label], list[Label]]] = {article: ([], []) for article in articles}
        for side, labels in enumerate((predicted, gold)):
            for label in labels:
                sides[label.article][side].append(label._replace(technique=None) if task == "si" else label)
        sums = np.array([score_sums(*each, task) for each in sides.values()])[draws].sum(axis=1)
        precision, recall = (sums[:, :2] / sums[:, 2:].clip(1)).T
        return np.asarray(2 * precision * recall / (precision + recall).clip(1e-9))

    low, high = np.percentile(scores(ours) - scores(theirs), [2.5, 97.5])
    return float(low), float(high)


def score_sums(predicted: Sequence[Label], gold: Sequence[Label], task: str) -> tuple[float, ...]:
    """What one article adds above the line of precision and of recall, and below each."""
    if task == "tc":
        right = (Counter(predicted) & Counter(gold)).total()
        return right, right, len(predicted), len(gold)
    _, precision, recall = fragment_score(predicted, gold)
    said, wanted = (sum(map(len, merge_overlapping(side).values())) for side in (predicted, gold))
    return precision * said, recall * wanted, said, wanted


def nearest_techniques(span: Label, gold: Sequence[Label]) -> set[int | None]:
    """Those of the gold span that is most like this one. None if none overlaps."""
    alike = [likeness(span, label) for label in gold]
    return {label.technique for label, each in zip(gold, alike, strict=True) if 0 < each == max(alike)}


def likeness(one: Label, other: Label) -> float:
    """Intersection over union. Not above zero if they are apart."""
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared / (max(one.end, other.end) - min(one.start, other.start))
