"""Measuring a bundle through the engine and thresholds that users get."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from spinscope.core.analysis import Analysis
from spinscope.detect.detector import Detector
from spinscope.detect.neural.batching import run_batched
from spinscope.detect.neural.network import Floats, read_branches
from spinscope.detect.tagging import token_scores, word_scores
from spinscope.detect.text.document import read_document
from spinscope.detect.text.stand_ins import find_stand_ins
from spinscope.detect.windows import make_windows
from spinscope.training.corpus import Corpus, Label
from spinscope.training.decoding import Scored, as_labels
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
        scores = self.task_scores() | (self.on_plain_news(plain) if plain else {})
        if not quick:
            scores |= self.without_line_breaks() | self.flip_rates()
        return scores | (self.members() if members else {})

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
        pairs = flips.make_pairs(list(self.corpus.texts.values()), self.detector.spacy)
        sentences = sorted({sentence for pair in pairs for sentence in (pair.original, pair.swapped)})
        analyses = analyze_all(self.detector, sentences, "Swapping names")
        return flips.flip_rates(pairs, dict(zip(sentences, analyses, strict=True)))

    def members(self) -> dict[str, float]:
        """Each tagger's SI alone, at the ensemble's thresholds."""
        detector, recipe = self.detector, self.detector.recipe
        documents = {id: read_document(text) for id, text in self.corpus.texts.items()}
        scored = {tagger.name: Scored(documents, {}) for tagger in recipe.taggers}

        for id in track(list(documents), "Scoring each tagger"):
            people = detector.read_context([documents[id]])[0].people
            stand_ins = find_stand_ins(documents[id], recipe, people)
            windows = make_windows(documents[id], detector.tokenizer, recipe.window, stand_ins)
            rows = run_batched(detector.engine, windows.rows, lambda trunk: read_branches(trunk, scored))
            for index, each in enumerate(scored.values()):
                each.scores[id] = word_scores(
                    windows, [token_scores(row[index], recipe) for row in rows], recipe
                )
        # Rare sentences come from a head of their own, which is no member's.
        decoding = detector.thresholds.decoding.model_copy(update={"rare": {}})
        return {
            f"{measure}:{name}": value
            for name, each in scored.items()
            for measure, value in zip(
                ("si", "si_precision", "si_recall"),
                span_score(as_labels(each.spans(decoding)), self.corpus.labels),
                strict=True,
            )
        }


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
