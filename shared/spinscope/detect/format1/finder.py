"""Spans and techniques as a format 1 bundle finds them: by its taggers, and then its classifier."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from spinscope.core.analysis import Span
from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUES
from spinscope.core.text import Range
from spinscope.detect.bundle import CLASSIFIER
from spinscope.detect.format1.bundle import TaggerBundle
from spinscope.detect.format1.classifier import (
    ClassifierInput,
    SpacyRecogniser,
    chosen_techniques,
    classifier_inputs,
    span_score,
    span_sentences,
    technique_probabilities,
)
from spinscope.detect.format1.taggers import (
    TaggedSpan,
    WordScores,
    find_spans,
    find_stand_ins,
    run_taggers,
    word_scores,
)
from spinscope.detect.neural.network import Batcher, Floats, read_branches
from spinscope.detect.pipeline import Reading
from spinscope.detect.techniques import recogniser_tags
from spinscope.detect.tokens import Tokenizer, make_windows


class TaggerFinder:
    def __init__(self, bundle: TaggerBundle, run: Batcher, tokenizer: Tokenizer, cache: Path) -> None:
        self.recipe, self.thresholds = bundle.manifest.recipe, bundle.manifest.thresholds
        if not self.recipe.taggers or not self.recipe.classifier:
            raise UserError(f"the bundle {bundle.folder} needs both taggers and a classifier to analyse text")
        self._run, self._tokenizer, self._classifier = run, tokenizer, self.recipe.classifier
        self._expert = bundle.weights(CLASSIFIER).get("expert")
        self._spacy = SpacyRecogniser(cache)
        if self.recipe.maps_with_spacy:
            # It is loaded now, so that a failed download is not blamed on the first article that has a span.
            self._spacy.load()

    def find(self, readings: Sequence[Reading]) -> list[list[Span]]:
        scores = self.score_words(readings)
        found = [
            find_spans(each.document, words, self.thresholds.decoding)
            for each, words in zip(readings, scores, strict=True)
        ]
        ranges = [[(span.start, span.end) for span in each] for each in found]
        chances = self._classify(readings, scores, ranges, given=False)
        return list(map(self._described, readings, found, chances))

    def classify(
        self, readings: Sequence[Reading], spans: Sequence[Sequence[Range]], *, given: bool
    ) -> list[Floats]:
        return self._classify(readings, self.score_words(readings), spans, given=given)

    def score_words(self, readings: Sequence[Reading]) -> list[WordScores]:
        recipe, windows = self.recipe, []
        for each in readings:
            stand_ins = find_stand_ins(each.document, recipe, each.people)
            windows.append(make_windows(each.document, self._tokenizer, recipe.window, stand_ins))
        read = partial(run_taggers, recipe=recipe, decoding=self.thresholds.decoding)
        scores = iter(self._run([row for each in windows for row in each.rows], read))
        return [word_scores(each, list(islice(scores, len(each.rows))), recipe) for each in windows]

    def _classify(
        self,
        readings: Sequence[Reading],
        scores: Sequence[WordScores],
        spans: Sequence[Sequence[Range]],
        *,
        given: bool,
    ) -> list[Floats]:
        inputs = [self._inputs(*each, given=given) for each in zip(readings, spans, strict=True)]
        read = partial(read_branches, names=self.recipe.classifier_branches)
        logits = iter(self._run([span.row for each in inputs for span in each], read))
        blend = self.thresholds.given if given else self.thresholds.found
        chances = [
            [technique_probabilities(span, next(logits), words, self._expert, blend) for span in each]
            for words, each in zip(scores, inputs, strict=True)
        ]
        return [np.array(each, np.float32).reshape(-1, len(TECHNIQUES)) for each in chances]

    def _inputs(self, reading: Reading, spans: Sequence[Range], *, given: bool) -> list[ClassifierInput]:
        document, names, classifier = reading.document, reading.people, self._classifier
        if self.recipe.maps_with_spacy:
            labels = recogniser_tags(classifier.mapping)
            names = self._spacy.find(document.plain, span_sentences(document, spans), labels)
        window = self.recipe.window
        return classifier_inputs(document, spans, names, classifier, self._tokenizer, window, given=given)

    def _described(self, reading: Reading, found: Sequence[TaggedSpan], chances: Floats) -> list[Span]:
        ranges, spans = [(span.start, span.end) for span in found], []
        for index, technique in chosen_techniques(ranges, chances, self.thresholds):
            score = span_score(found[index].probability, self.thresholds)
            spans.append(reading.describe(*ranges[index], technique, score, float(chances[index, technique])))
        return spans
