"""The measures of SemEval-2020 Task 11, and calibration error.

SI scores the spans that a system finds, FLC those spans within each technique, and TC the techniques that it
gives to the labelled spans.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.neural.network import Floats
from spinscope.training.corpus import Corpus, Label, read_labels

_RESAMPLES = 2_000


class Score(NamedTuple):
    f1: float
    precision: float
    recall: float


def make_score(right: float, recalled: float, predicted: float, gold: float) -> Score:
    """From how many of the `predicted` items are right, and how many of the `gold` ones are recalled."""
    precision, recall = right / max(1, predicted), recalled / max(1, gold)
    return Score(2 * precision * recall / (precision + recall) if precision else 0.0, precision, recall)


def span_score(predicted: Iterable[Label], gold: Iterable[Label]) -> Score:
    """SI."""
    return fragment_score(without_techniques(predicted), without_techniques(gold))


def fragment_score(predicted: Iterable[Label], gold: Iterable[Label]) -> Score:
    """FLC."""
    return make_score(*_overlap_sums(predicted, gold))


def technique_score(predicted: Iterable[Label], gold: Sequence[Label]) -> float:
    """TC, which is a micro-F1."""
    return _matches(predicted, gold) / max(1, len(gold))


def _matches(predicted: Iterable[Label], gold: Iterable[Label]) -> int:
    """Comparing multisets matches a span that is listed twice in the best order."""
    return (Counter(predicted) & Counter(gold)).total()


def _overlap_sums(predicted: Iterable[Label], gold: Iterable[Label]) -> tuple[float, float, int, int]:
    """The arguments of `make_score`. A span counts by the share of it that the other side covers."""
    ours, theirs = merge_overlapping(predicted), merge_overlapping(gold)
    right = recalled = 0.0
    for key, spans in ours.items():
        for start, end in spans:
            for gold_start, gold_end in theirs.get(key, ()):
                if gold_start < end and start < gold_end:
                    shared = min(end, gold_end) - max(start, gold_start)
                    right += shared / (end - start)
                    recalled += shared / (gold_end - gold_start)
    return right, recalled, sum(map(len, ours.values())), sum(map(len, theirs.values()))


def without_techniques(labels: Iterable[Label]) -> list[Label]:
    return [label._replace(technique=None) for label in labels]


def of_technique(labels: Iterable[Label], technique: int) -> list[Label]:
    return [label for label in labels if label.technique == technique]


def merge_overlapping(labels: Iterable[Label]) -> dict[tuple[str, int | None], list[Range]]:
    """The merged spans of each article and technique."""
    groups: dict[tuple[str, int | None], list[Range]] = defaultdict(list)
    for label in sorted(labels, key=lambda label: label.start):
        spans = groups[label.article, label.technique]
        if spans and label.start < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(spans[-1][1], label.end))
        else:
            spans.append((label.start, label.end))
    return groups


def marked_shares(predicted: Iterable[Label], gold: Iterable[Label]) -> list[float]:
    """How much of each predicted span lies inside gold spans of any technique."""
    marked = merge_overlapping(without_techniques(gold))
    return [
        sum(max(0, min(span.end, end) - max(span.start, start)) for start, end in marked[span.article, None])
        / (span.end - span.start)
        for span in predicted
    ]


class Predictions(NamedTuple):
    found: list[Label] | None
    """The spans that a system finds, with techniques if it has a classifier."""
    given: list[Label] | None
    """The gold spans, with the techniques that it predicts."""

    def scores(self, gold: Sequence[Label]) -> dict[str, float]:
        scores: dict[str, float] = {}
        if self.found is not None:
            spans = span_score(self.found, gold)
            scores |= {"si": spans.f1, "si_precision": spans.precision, "si_recall": spans.recall}
        if self.given is not None:
            scores["tc"] = technique_score(self.given, gold)
        if self.found is not None and self.given is not None:
            scores["flc"] = fragment_score(self.found, gold).f1
            for index, name in enumerate(TECHNIQUE_NAMES):
                given, wanted = of_technique(self.given, index), of_technique(gold, index)
                scores[f"flc_{name}"] = fragment_score(of_technique(self.found, index), wanted).f1
                scores[f"tc_{name}"] = 2 * _matches(given, wanted) / max(1, len(given) + len(wanted))
        return scores


def label_given(spans: Iterable[Label], logits: Mapping[Label, Floats]) -> list[Label]:
    """Give each span its likeliest technique, and the next likeliest when the span is listed again."""
    seen: Counter[Label] = Counter()
    labels = []
    for span in without_techniques(spans):
        ranking = np.argsort(-logits[span], kind="stable")
        labels.append(span._replace(technique=int(ranking[seen[span] % len(ranking)])))
        seen[span] += 1
    return labels


def score_file(corpus: Corpus, path: Path, task: str, against: Path | None) -> dict[str, float]:
    """Score a file of predictions, and with `against` its gain over another file."""
    labels, scores = _read_and_score(corpus, path, task)
    if against:
        others, theirs = _read_and_score(corpus, against, task)
        scores[f"{task}_gain"] = scores[task] - theirs[task]
        interval = resampled_difference(labels, others, corpus.labels, task)
        scores[f"{task}_gain_low"], scores[f"{task}_gain_high"] = interval
    return scores


def _read_and_score(corpus: Corpus, path: Path, task: str) -> tuple[list[Label], dict[str, float]]:
    gold, labels = corpus.labels, read_labels(path, corpus.texts, techniques=task != "si")
    if task != "tc":
        scores = Predictions(labels, None).scores(gold)
        return labels, scores | ({"flc": fragment_score(labels, gold).f1} if task == "flc" else {})
    if sorted(label[:3] for label in labels) != sorted(label[:3] for label in gold):
        raise UserError(f"{path} does not list exactly the gold spans, as task tc requires")
    return labels, Predictions(None, labels).scores(gold)


def resampled_difference(
    ours: Sequence[Label], theirs: Sequence[Label], gold: Sequence[Label], task: str = "tc"
) -> tuple[float, float]:
    """The 95% interval of our score minus theirs, when articles are drawn again with replacement."""
    articles = dict.fromkeys(sorted(label.article for label in (*gold, *ours, *theirs)), "")
    draws = np.random.default_rng(0).integers(len(articles), size=(_RESAMPLES, len(articles)))

    def by_article(labels: Sequence[Label]) -> Iterable[list[Label]]:
        return (
            Corpus(articles, without_techniques(labels) if task == "si" else [*labels]).by_article().values()
        )

    def sums(predicted: list[Label], wanted: list[Label]) -> tuple[float, ...]:
        if task != "tc":
            return _overlap_sums(predicted, wanted)
        right = _matches(predicted, wanted)
        return right, right, len(predicted), len(wanted)

    def scores(predicted: Sequence[Label]) -> np.ndarray:
        totals = np.array(list(map(sums, by_article(predicted), by_article(gold))))[draws].sum(axis=1)
        return np.array([make_score(*each).f1 for each in totals])

    low, high = np.percentile(scores(ours) - scores(theirs), [2.5, 97.5])
    return float(low), float(high)


class Bin(NamedTuple):
    score: float
    right: float
    size: int


def reliability(pairs: Sequence[tuple[float, float]]) -> list[Bin]:
    """From pairs of a score and how right it was, the mean of both in ten equal bands of score."""
    values, outcomes = np.array(pairs, float).reshape(-1, 2).T
    bands = np.minimum((values * 10).astype(int), 9)
    members = (bands == band for band in np.unique(bands))
    return [
        Bin(float(values[each].mean()), float(outcomes[each].mean()), int(each.sum())) for each in members
    ]


def calibration_error(bins: Sequence[Bin]) -> float:
    return sum(abs(bin.score - bin.right) * bin.size for bin in bins) / max(1, sum(bin.size for bin in bins))
