"""A system's answers to the three tasks, and their scores."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from spinscope.core.analysis import Analysis
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.context.reading import Context
from spinscope.detect.detector import Detector
from spinscope.detect.neural.network import Floats
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import Document, read_document
from spinscope.detect.text.mapping import Named
from spinscope.training.corpus import Corpus, Label
from spinscope.training.progress import track
from spinscope.training.scoring.measures import fragment_score, span_score, technique_score

Result = TypeVar("Result")

_ARTICLES_PER_THREAD = 8


class Predictions(NamedTuple):
    found: list[Label] | None
    """Spans, with techniques if the system has a classifier."""
    given: list[Label] | None
    """The gold spans, with predicted techniques."""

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
                found, given, wanted = (
                    [label for label in side if label.technique == index]
                    for side in (self.found, self.given, gold)
                )
                scores[f"flc_{name}"] = fragment_score(found, wanted).f1
                scores[f"tc_{name}"] = (
                    2 * (Counter(given) & Counter(wanted)).total() / max(1, len(given) + len(wanted))
                )
        return scores


class RememberingDetector(Detector):
    """Scoring reads an article twice, for its own spans and the given ones. The networks read it once."""

    @cached_property
    def _scores(self) -> dict[str, WordScores]:
        return {}

    @cached_property
    def _contexts(self) -> dict[str, Context]:
        return {}

    def score_words(
        self, documents: Sequence[Document], people: Sequence[Sequence[Named]] = ()
    ) -> list[WordScores]:
        score = super().score_words
        named = dict(zip([each.text for each in documents], people, strict=False))
        return _remembered(
            self._scores, documents, lambda new: score(new, [named.get(each.text, ()) for each in new])
        )

    def read_context(self, documents: Sequence[Document]) -> list[Context]:
        return _remembered(self._contexts, documents, super().read_context)


def _remembered(
    known: dict[str, Result],
    documents: Sequence[Document],
    read: Callable[[Sequence[Document]], list[Result]],
) -> list[Result]:
    new = [each for each in documents if each.text not in known]
    known.update(zip([each.text for each in new], read(new), strict=True))
    return [known[each.text] for each in documents]


def label_given(spans: Sequence[Label], probabilities: Mapping[Label, Floats]) -> list[Label]:
    """A span that is listed again gets its next likeliest technique."""
    seen: Counter[Label] = Counter()
    labels = []
    for span in (span._replace(technique=None) for span in spans):
        ranking = np.argsort(-probabilities[span], kind="stable")
        labels.append(span._replace(technique=int(ranking[seen[span] % len(ranking)])))
        seen[span] += 1
    return labels


def analyze_all(detector: Detector, texts: Sequence[str], description: str) -> list[Analysis]:
    step = _ARTICLES_PER_THREAD * detector.threads
    starts = track(range(0, len(texts), step), description)
    return [analysis for start in starts for analysis in detector.analyze(texts[start : start + step])]


def found_labels(analyses: Mapping[str, Analysis]) -> list[Label]:
    return [
        Label(id, span.start, span.end, TECHNIQUE_NAMES.index(span.technique))
        for id, analysis in analyses.items()
        for span in analysis.spans
    ]


def classify_given(detector: Detector, corpus: Corpus) -> dict[Label, Floats]:
    """Technique probabilities for each of the corpus's spans, whose own techniques are not read."""
    probabilities = {}
    articles = [(id, labels) for id, labels in corpus.by_article().items() if labels]
    for id, labels in track(articles, "Classifying the given spans"):
        document, spans = (
            read_document(corpus.texts[id]),
            sorted({(label.start, label.end) for label in labels}),
        )
        [context] = detector.read_context([document])
        scores = [WordScores.none()]
        if detector.thresholds.given.taggers:
            scores = detector.score_words([document], [context.people])
        named = detector.mapped_names(context, spans)
        [found] = detector.classify([document], scores, [spans], [named], given=True)
        probabilities.update({Label(id, *span): each for span, each in zip(spans, found, strict=True)})
    return probabilities
