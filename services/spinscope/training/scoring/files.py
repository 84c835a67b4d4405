"""Scores of a file of predictions."""

from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.training.corpus import Corpus, Label, read_labels
from spinscope.training.scoring import measures
from spinscope.training.scoring.predictions import Predictions


def score_file(corpus: Corpus, path: Path, task: str, against: Path | None) -> dict[str, float]:
    labels, scores = _scored(corpus, path, task)
    if against:
        others, theirs = _scored(corpus, against, task)
        low, high = measures.resampled_difference(labels, others, corpus.labels, task)
        scores |= {
            f"{task}_gain": scores[task] - theirs[task],
            f"{task}_gain_low": low,
            f"{task}_gain_high": high,
        }
    return scores


def _scored(corpus: Corpus, path: Path, task: str) -> tuple[list[Label], dict[str, float]]:
    gold, labels = corpus.labels, read_labels(path, corpus.texts, techniques=task != "si")
    if task != "tc":
        scores = Predictions(labels, None).scores(gold)
        return labels, scores | ({"flc": measures.fragment_score(labels, gold).f1} if task == "flc" else {})
    if sorted(label[:3] for label in labels) != sorted(label[:3] for label in gold):
        raise UserError(f"{path} does not list exactly the gold spans, as task tc requires")
    return labels, Predictions(None, labels).scores(gold)
