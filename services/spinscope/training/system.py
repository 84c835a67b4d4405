"""Trained members as they stand in the workspace, before there is a bundle: their
thresholds and predictions.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.decoding import Found
from spinscope.detect.manifest import Decoding, Thresholds
from spinscope.detect.neural.network import Floats
from spinscope.detect.verdicts import Evidence, technique_probabilities
from spinscope.training import thresholds as choose
from spinscope.training.corpus import Corpus, Label
from spinscope.training.fitting.branch import Member
from spinscope.training.fitting.classifier import SpanSet, evidence_of, found_spans, given_spans
from spinscope.training.fitting.taggers import ensemble_scores, windows_of
from spinscope.training.fitting.workspace import Workspace
from spinscope.training.scoring.measures import merge_overlapping, nearest_techniques
from spinscope.training.scoring.predictions import Predictions, label_given
from spinscope.training.thresholds import Scored

# FLC on held-out articles is level from 0.4 to 0.6.
_INNER_STRENGTH = 0.5


@dataclass(frozen=True)
class System:
    workspace: Workspace
    taggers: Sequence[Member]
    classifier: Member | None = None
    probe: Member | None = None
    gate: Member | None = None

    def scored(self, texts: Mapping[str, str]) -> Scored:
        scores = ensemble_scores(self.workspace, self.taggers, list(texts.values()))
        return Scored(
            {id: self.workspace.document(text) for id, text in texts.items()},
            dict(zip(texts, scores, strict=True)),
        )

    def choose_thresholds(self, held_out: Corpus, plain: Sequence[str]) -> Thresholds:
        limit, quiet = self.workspace.recipe.plain_spans_per_1000, Corpus({text: text for text in plain}, [])
        thresholds = self._with_technique_thresholds(self._span_thresholds(held_out, quiet, limit), held_out)
        if limit and self.taggers and self.classifier:
            # The limit is on rows, and only now is it known how many second techniques and inner spans add.
            limit /= self._rows_per_span(quiet, thresholds)
            thresholds = self._with_technique_thresholds(
                self._span_thresholds(held_out, quiet, limit), held_out
            )
        return thresholds

    def _rows_per_span(self, plain: Corpus, thresholds: Thresholds) -> float:
        rows = [
            label
            for label in self.predict(plain, thresholds).found or []
            if not self.workspace.document(plain.texts[label.article]).in_quote(label.start, label.end)
        ]
        spans = merge_overlapping(label._replace(technique=None) for label in rows)
        return max(1, len(rows)) / max(1, sum(map(len, spans.values())))

    def _span_thresholds(self, held_out: Corpus, plain: Corpus, limit: float | None) -> Thresholds:
        if not self.taggers:
            return Thresholds()
        recipe, scored = self.workspace.recipe, self.scored(held_out.texts)
        decoding = choose.choose_decoding(scored, held_out.labels, self.scored(plain.texts), limit)
        if recipe.targets == "span_and_technique":
            decoding = decoding.model_copy(update={"inner": _INNER_STRENGTH})
        spans = scored.spans(decoding)
        screens = {
            "gate": self.gate,
            "screen": self.taggers[0] if recipe.screen and self.taggers[1:] else None,
        }
        for name, member in screens.items():
            if member and spans:
                least = choose.choose_screen(self._peaks(member, held_out, spans))
                decoding = decoding.model_copy(update={name: least})
        return Thresholds(decoding=decoding, span_score=choose.calibrate_span_score(spans, held_out.labels))

    def _with_technique_thresholds(self, thresholds: Thresholds, held_out: Corpus) -> Thresholds:
        if not self.classifier:
            return thresholds
        scored, sets = self.scored(held_out.texts), given_spans(held_out)
        given = choose.calibrate_blend(self._evidence(sets, scored), _wanted(sets))
        if not self.taggers:
            return thresholds.model_copy(update={"given": given, "found": given})
        sets = self.found_sets(held_out, scored, thresholds.decoding)
        evidence = self._evidence(sets, scored)
        found = choose.calibrate_blend(evidence, _judged(held_out, sets))
        probabilities = technique_probabilities(evidence, found)
        second = choose.choose_second_technique(_labels(held_out, sets), probabilities, held_out.labels)
        return thresholds.model_copy(update={"given": given, "found": found, "second_technique": second})

    def predict(self, corpus: Corpus, thresholds: Thresholds) -> Predictions:
        scored = self.scored(corpus.texts)
        found = given = None
        if self.taggers:
            sets = self.found_sets(corpus, scored, thresholds.decoding)
            found = _labels(corpus, sets)
            if self.classifier:
                probabilities = technique_probabilities(self._evidence(sets, scored), thresholds.found)
                found = choose.with_techniques(found, probabilities, thresholds)
        if self.classifier:
            sets = given_spans(corpus)
            probabilities = technique_probabilities(self._evidence(sets, scored), thresholds.given)
            given = label_given(corpus.labels, dict(zip(_labels(corpus, sets), probabilities, strict=True)))
        return Predictions(found, given)

    @staticmethod
    def found_sets(corpus: Corpus, scored: Scored, decoding: Decoding) -> list[SpanSet]:
        spans = Corpus(corpus.texts, choose.as_labels(scored.spans(decoding))).by_article()
        return [
            found_spans(corpus.texts[id], [(span.start, span.end) for span in spans[id]], labels)
            for id, labels in corpus.by_article().items()
        ]

    def _evidence(self, sets: Sequence[SpanSet], scored: Scored) -> Evidence:
        assert self.classifier and self.workspace.recipe.classifier
        classifier, scores = self.workspace.recipe.classifier, scored.scores.values()
        return evidence_of(self.workspace, classifier, self.classifier, self.probe, sets, scores)

    def _peaks(self, member: Member, corpus: Corpus, spans: Sequence[tuple[str, Found]]) -> list[float]:
        """For each span, the member's highest probability in its window."""
        first = System(self.workspace, [member]).scored(corpus.texts)
        peaks = {}
        for id, text in corpus.texts.items():
            windows, peaks[id] = windows_of(self.workspace, text), first.scores[id].span.copy()
            edges = windows.word_starts.searchsorted([start for start, _ in windows.ranges])
            for start, end in pairwise([*edges, len(peaks[id])]):
                peaks[id][start:end] = peaks[id][start:end].max(initial=0)
        return [
            float(peaks[id][slice(*first.documents[id].word_range(span.start, span.end))].max())
            for id, span in spans
        ]


def _wanted(sets: Sequence[SpanSet]) -> Floats:
    return np.concatenate([each.techniques for each in sets])


def _labels(corpus: Corpus, sets: Sequence[SpanSet]) -> list[Label]:
    return [Label(id, *span) for id, each in zip(corpus.texts, sets, strict=True) for span in each.spans]


def _judged(corpus: Corpus, sets: Sequence[SpanSet]) -> Floats:
    """For each found span, the techniques that count as right."""
    spans, gold = _labels(corpus, sets), corpus.by_article()
    wanted = np.zeros((len(spans), len(TECHNIQUES)), np.float32)
    for row, span in zip(wanted, spans, strict=True):
        right = nearest_techniques(span, gold[span.article])
        row[:] = [(technique in right) / max(1, len(right)) for technique in range(len(row))]
    return wanted
