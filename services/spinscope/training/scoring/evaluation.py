"""Measuring a bundle through the engine and thresholds that users get."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from spinscope.core.analysis import Analysis
from spinscope.core.errors import UserError
from spinscope.detect.detector import Detector
from spinscope.detect.format1.decoding import find_spans
from spinscope.detect.format1.finder import TaggerFinder
from spinscope.detect.neural.network import Floats
from spinscope.detect.stopwatch import Stopwatch
from spinscope.training.corpus import Corpus, Label
from spinscope.training.progress import track
from spinscope.training.scoring import flips
from spinscope.training.scoring.measures import (
    Bin,
    calibration_error,
    marked_shares,
    nearest_techniques,
    reliability,
    span_score,
)
from spinscope.training.scoring.predictions import (
    Predictions,
    analyze_all,
    classify_given,
    found_labels,
    label_given,
    read_all,
)

_SINGLE_LINE_BREAK = re.compile(r"(?<![\r\n])\r?\n(?!\r?\n)")


@dataclass(frozen=True)
class Evaluation:
    detector: Detector
    corpus: Corpus

    @cached_property
    def analyses(self) -> dict[str, Analysis]:
        texts = self.corpus.texts
        return dict(zip(texts, analyze_all(self.detector, list(texts.values()), "Analysing"), strict=True))

    @cached_property
    def predictions(self) -> Predictions:
        return Predictions(found_labels(self.analyses), label_given(self.corpus.labels, self._given))

    @cached_property
    def _given(self) -> dict[Label, Floats]:
        return classify_given(self.detector, self.corpus)

    def scores(self, plain: Sequence[str], *, quick: bool, members: bool) -> dict[str, float]:
        # First, so that a bundle without members is refused at once.
        theirs = self.members() if members else {}
        scores = self.task_scores() | (self.on_plain_news(plain) if plain else {})
        if not quick:
            scores |= self.without_line_breaks() | self.flip_rates()
        return scores | theirs

    def task_scores(self) -> dict[str, float]:
        return self.predictions.scores(self.corpus.labels) | {
            **_own_voice_rates(list(self.analyses.values())),
            **{name: calibration_error(bins) for name, bins in self.reliability().items()},
        }

    def reliability(self) -> dict[str, list[Bin]]:
        gold, by_article = set(self.corpus.labels), self.corpus.by_article()
        best = [
            (span._replace(technique=int(each.argmax())), float(each.max()))
            for span, each in self._given.items()
        ]
        spans = [span for analysis in self.analyses.values() for span in analysis.spans]
        found = list(zip(found_labels(self.analyses), spans, strict=True))
        # A found span's technique can be judged only where the annotators marked something.
        judged = [
            (span.technique_score, label.technique in right)
            for label, span in found
            if (right := nearest_techniques(label, by_article[label.article]))
        ]
        passages = {label._replace(technique=None): span.span_score for label, span in found}
        return {
            "ece_given": reliability([score for _, score in best], [label in gold for label, _ in best]),
            "ece_found": reliability([score for score, _ in judged], [right for _, right in judged]),
            "ece_span": reliability(list(passages.values()), marked_shares(passages, gold)),
        }

    def without_line_breaks(self) -> dict[str, float]:
        texts = [
            _SINGLE_LINE_BREAK.sub(lambda match: " " * len(match[0]), text)
            for text in self.corpus.texts.values()
        ]
        analyses = analyze_all(self.detector, texts, "Analysing without line breaks")
        found = found_labels(dict(zip(self.corpus.texts, analyses, strict=True)))
        return {"si_without_line_breaks": span_score(found, self.corpus.labels).f1}

    def on_plain_news(self, texts: Sequence[str]) -> dict[str, float]:
        rates = _own_voice_rates(analyze_all(self.detector, texts, "Analysing plain news"))
        return {f"plain_{name}": rate for name, rate in rates.items()}

    def flip_rates(self) -> dict[str, float]:
        pairs = flips.make_pairs(list(self.corpus.texts.values()), self.detector)
        sentences = sorted({sentence for pair in pairs for sentence in (pair.original, pair.swapped)})
        analyses = analyze_all(self.detector, sentences, "Swapping names")
        return flips.flip_rates(pairs, dict(zip(sentences, analyses, strict=True)))

    def members(self) -> dict[str, float]:
        """Each tagger's SI alone, at the ensemble's thresholds."""
        finder = self.detector.pipeline.finder
        if not isinstance(finder, TaggerFinder):
            raise UserError(
                f"--members scores an ensemble's taggers, and {self.detector.bundle.name} is one model"
            )
        readings = list(read_all(self.detector, list(self.corpus.texts.values())))
        scores: dict[str, float] = {}
        for tagger in track(finder.recipe.taggers, "Scoring each tagger"):
            alone = copy(finder)
            alone.recipe = finder.recipe.model_copy(update={"taggers": (tagger,), "gate": False})
            scored = zip(self.corpus.texts, readings, alone.score_words(readings, Stopwatch()), strict=True)
            found = [
                Label(id, span.start, span.end)
                for id, reading, words in scored
                for span in find_spans(reading.document, words, finder.thresholds.decoding)
            ]
            names = (f"{measure}:{tagger.name}" for measure in ("si", "si_precision", "si_recall"))
            scores |= dict(zip(names, span_score(found, self.corpus.labels), strict=True))
        return scores


def _own_voice_rates(analyses: Sequence[Analysis]) -> dict[str, float]:
    """A span with a second technique is one span, and two rows in SQL."""
    rows = [
        (index, span.start, span.end)
        for index, each in enumerate(analyses)
        for span in each.spans
        if span.voice == "own"
    ]
    thousands = max(1, sum(analysis.words for analysis in analyses)) / 1000
    return {"own_per_1000": len(set(rows)) / thousands, "own_rows_per_1000": len(rows) / thousands}
