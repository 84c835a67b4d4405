"""Trained members as they stand in the workspace, before there is a bundle: their
thresholds and predictions.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.decoding.runs import Found
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.manifest import Decoding, Thresholds
from spinscope.detect.neural.network import Floats
from spinscope.detect.recipe import RareTechnique
from spinscope.detect.text.words import count_words
from spinscope.detect.verdicts import Evidence, technique_probabilities, to_classify, with_rare_techniques
from spinscope.training import calibration
from spinscope.training.corpus import Corpus, Label
from spinscope.training.decoding import (
    Scored,
    as_labels,
    choose_rare,
    choose_runs,
    choose_screen,
    choose_span_level,
)
from spinscope.training.fitting.branch import Member
from spinscope.training.fitting.classifier import SpanSet, evidence_of, found_spans, given_spans
from spinscope.training.fitting.taggers import ensemble_scores, windows_of
from spinscope.training.fitting.workspace import Workspace
from spinscope.training.scoring.measures import merge_overlapping, nearest_techniques
from spinscope.training.scoring.predictions import Predictions, label_given

# FLC on held-out articles is level from 0.4 to 0.6.
_INNER_STRENGTH = 0.5


@dataclass(frozen=True)
class System:
    workspace: Workspace
    taggers: Sequence[Member]
    classifier: Member | None = None
    probe: Member | None = None
    gate: Member | None = None
    sentences: Member | None = None

    def scored(self, texts: Mapping[str, str]) -> Scored:
        scores = ensemble_scores(self.workspace, self.taggers, list(texts.values()), self.sentences)
        return Scored(
            {id: self.workspace.document(text) for id, text in texts.items()},
            dict(zip(texts, scores, strict=True)),
        )

    def choose_thresholds(self, held_out: Corpus, plain: Sequence[str], labelled: Corpus) -> Thresholds:
        """`labelled` says only how common each technique is."""
        limit, quiet = self.workspace.recipe.plain_spans_per_1000, Corpus({text: text for text in plain}, [])
        allowed = (limit or 0) * sum(map(count_words, plain)) / 1000
        rare = choose_rare(self.scored(held_out.texts), labelled) if self.sentences else {}
        if rare:
            allowed = max(
                0, allowed - sum(not span.in_quote for _, span in self.scored(quiet.texts).rare(rare))
            )
        thresholds = self._with_technique_thresholds(
            self._span_thresholds(held_out, quiet, allowed), held_out
        )
        if limit and self.taggers and self.classifier:
            # The limit is on rows, and only now is it known how many second techniques and inner spans add.
            allowed /= self._rows_per_span(quiet, thresholds)
            thresholds = self._with_technique_thresholds(
                self._span_thresholds(held_out, quiet, allowed), held_out
            )
        return self._with_rare(thresholds, rare, held_out) if rare else thresholds

    def _with_rare(
        self, thresholds: Thresholds, rare: dict[RareTechnique, float], held_out: Corpus
    ) -> Thresholds:
        score = calibration.calibrate_rare_score(as_labels(self.scored(held_out.texts).rare(rare)), held_out)
        decoding = thresholds.decoding.model_copy(update={"rare": rare})
        return thresholds.model_copy(update={"decoding": decoding, "rare_technique_score": score})

    def _rows_per_span(self, plain: Corpus, thresholds: Thresholds) -> float:
        rows = [
            label
            for label in self.predict(plain, thresholds).found or []
            if not self.workspace.document(plain.texts[label.article]).in_quote(label.start, label.end)
        ]
        spans = merge_overlapping(label._replace(technique=None) for label in rows)
        return max(1, len(rows)) / max(1, sum(map(len, spans.values())))

    def _span_thresholds(self, held_out: Corpus, plain: Corpus, allowed: float) -> Thresholds:
        if not self.taggers:
            return Thresholds()
        recipe, scored = self.workspace.recipe, self.scored(held_out.texts)
        choose = choose_span_level if recipe.span_level else choose_runs
        decoding = choose(scored, held_out.labels, self.scored(plain.texts), allowed)
        if recipe.targets == "span_and_technique":
            decoding = decoding.model_copy(update={"inner": _INNER_STRENGTH})
        spans = scored.spans(decoding)
        screens = {
            "gate": self.gate,
            "screen": self.taggers[0] if recipe.screen and self.taggers[1:] else None,
        }
        for name, member in screens.items():
            if member and spans:
                least = choose_screen(self._peaks(member, held_out, spans))
                decoding = decoding.model_copy(update={name: least})
        return Thresholds(
            decoding=decoding, span_score=calibration.calibrate_span_score(spans, held_out.labels)
        )

    def _with_technique_thresholds(self, thresholds: Thresholds, held_out: Corpus) -> Thresholds:
        if not self.classifier:
            return thresholds
        scored, sets = self.scored(held_out.texts), given_spans(held_out)
        given = calibration.calibrate_blend(self._evidence(sets, scored), _wanted(sets))
        if not self.taggers:
            return thresholds.model_copy(update={"given": given, "found": given})
        sets = self.found_sets(held_out, scored, thresholds.decoding)
        evidence = self._evidence(sets, scored)
        found = calibration.calibrate_blend(evidence, _judged(held_out, sets))
        probabilities = technique_probabilities(evidence, found)
        second = calibration.choose_second_technique(_labels(held_out, sets), probabilities, held_out.labels)
        return thresholds.model_copy(update={"given": given, "found": found, "second_technique": second})

    def predict(self, corpus: Corpus, thresholds: Thresholds) -> Predictions:
        scored = self.scored(corpus.texts)
        found = given = None
        if self.taggers:
            spans = scored.spans(thresholds.decoding)
            found = as_labels(spans)
            if self.classifier:
                evidence = self._evidence(self.found_sets(corpus, scored, thresholds.decoding), scored)
                probabilities = with_rare_techniques(
                    [span for _, span in spans],
                    technique_probabilities(evidence, thresholds.found),
                    thresholds,
                )
                found = calibration.with_techniques(found, probabilities, thresholds)
        if self.classifier:
            sets = given_spans(corpus)
            theirs = technique_probabilities(self._evidence(sets, scored), thresholds.given)
            given = label_given(corpus.labels, dict(zip(_labels(corpus, sets), theirs, strict=True)))
        return Predictions(found, given)

    @staticmethod
    def found_sets(corpus: Corpus, scored: Scored, decoding: Decoding) -> list[SpanSet]:
        return [
            found_spans(
                corpus.texts[id],
                to_classify(find_spans(scored.documents[id], scored.scores[id], decoding)),
                labels,
            )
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
