"""Running a bundle on labelled articles, through the engine and thresholds that users get."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from spinscope.core.analysis import Analysis, Span
from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.terminal import plural, say, track
from spinscope.detect.bundle import SomeBundle, is_by_technique, record_scores
from spinscope.detect.detector import Detector
from spinscope.detect.format1.finder import TaggerFinder
from spinscope.detect.format1.taggers import find_spans
from spinscope.detect.neural.network import Floats
from spinscope.detect.pipeline import Reading
from spinscope.detect.text.document import read_document
from spinscope.training.corpus import Corpus, Label, nearest_techniques
from spinscope.training.scoring import flips, measures
from spinscope.training.scoring.measures import Bin, Predictions, span_score

_ARTICLES_PER_THREAD = 8
_SINGLE_LINE_BREAK = re.compile(r"(?<![\r\n])\r?\n(?!\r?\n)")


def analyze_all(detector: Detector, texts: Sequence[str], description: str) -> list[Analysis]:
    step = _ARTICLES_PER_THREAD * detector.threads
    starts = track(range(0, len(texts), step), description)
    return [analysis for start in starts for analysis in detector.analyze(texts[start : start + step])]


def read_all(detector: Detector, texts: Iterable[str], description: str = "Reading") -> Iterator[Reading]:
    for text in track(list(texts), description):
        yield from detector.read([read_document(text)])


def found_labels(ids: Iterable[str], analyses: Iterable[Analysis]) -> list[Label]:
    return [
        Label(id, span.start, span.end, TECHNIQUE_NAMES.index(span.technique))
        for id, analysis in zip(ids, analyses, strict=True)
        for span in analysis.spans
    ]


@dataclass(frozen=True)
class Evaluation:
    detector: Detector
    corpus: Corpus

    @cached_property
    def _analyses(self) -> list[Analysis]:
        return analyze_all(self.detector, list(self.corpus.texts.values()), "Analysing")

    @cached_property
    def found(self) -> list[Label]:
        return found_labels(self.corpus.texts, self._analyses)

    @property
    def spans(self) -> list[Span]:
        """The span behind each label in `found`."""
        return [span for analysis in self._analyses for span in analysis.spans]

    @cached_property
    def _probabilities(self) -> dict[Label, Floats]:
        """The technique probabilities of each labelled span. The labels' own techniques are not read."""
        given, finder = self.corpus.given_spans(), self.detector.finder
        articles = {id: spans for id, spans in given.by_article.items() if spans}
        readings = read_all(self.detector, map(self.corpus.texts.__getitem__, articles), "Classifying")
        rows = [
            row
            for reading, spans in zip(readings, articles.values(), strict=True)
            for row in finder.classify([reading], [spans], given=True)[0]
        ]
        return dict(zip(given.labels, rows, strict=True))

    @property
    def given(self) -> list[Label]:
        return measures.label_given(self.corpus.labels, self._probabilities)

    @property
    def predictions(self) -> Predictions:
        return Predictions(self.found, self.given)

    def scores(self, plain: Sequence[str], *, quick: bool, members: bool) -> dict[str, float]:
        # This comes first, so that a bundle without members is refused at once.
        of_members = self._member_scores() if members else {}
        scores = self.task_scores()
        if plain:
            scores |= _own_voice_rates(analyze_all(self.detector, plain, "Analysing plain news"), "plain_")
        if not quick:
            scores |= {"si_without_line_breaks": self._si_without_line_breaks()} | self.flip_rates()
        return scores | of_members

    def task_scores(self) -> dict[str, float]:
        errors = {name: measures.calibration_error(bins) for name, bins in self.reliability().items()}
        return self.predictions.scores(self.corpus.labels) | _own_voice_rates(self._analyses) | errors

    def reliability(self) -> dict[str, list[Bin]]:
        gold, by_article = set(self.corpus.labels), self.corpus.by_article()
        given = [
            (float(chances.max()), span._replace(technique=int(chances.argmax())) in gold)
            for span, chances in self._probabilities.items()
        ]
        # A found span's technique can be judged only where the annotators marked something.
        found = [
            (span.technique_score, label.technique in right)
            for label, span in zip(self.found, self.spans, strict=True)
            if (right := nearest_techniques(label, by_article[label.article]))
        ]
        passages = dict(zip(measures.without_techniques(self.found), self.spans, strict=True))
        scores = [span.span_score for span in passages.values()]
        marked = list(zip(scores, measures.marked_shares(passages, gold), strict=True))
        return {
            "ece_given": measures.reliability(given),
            "ece_found": measures.reliability(found),
            "ece_span": measures.reliability(marked),
        }

    def _si_without_line_breaks(self) -> float:
        texts = {
            id: _SINGLE_LINE_BREAK.sub(lambda match: " " * len(match[0]), text)
            for id, text in self.corpus.texts.items()
        }
        return span_score(Evaluation(self.detector, Corpus(texts, [])).found, self.corpus.labels).f1

    def flip_rates(self) -> dict[str, float]:
        pairs = flips.make_pairs(list(self.corpus.texts.values()), self.detector)
        sentences = sorted({sentence for pair in pairs for sentence in (pair.original, pair.swapped)})
        analyses = analyze_all(self.detector, sentences, "Swapping names")
        return flips.flip_rates(pairs, dict(zip(sentences, analyses, strict=True)))

    def _member_scores(self) -> dict[str, float]:
        """Each tagger's SI alone, at the ensemble's thresholds."""
        finder, name = self.detector.finder, self.detector.bundle.name
        if not isinstance(finder, TaggerFinder):
            raise UserError(f"--members scores an ensemble's taggers, and {name} is one model")
        readings = list(read_all(self.detector, self.corpus.texts.values()))
        scores: dict[str, float] = {}
        for tagger in track(finder.recipe.taggers, "Scoring each tagger"):
            alone = copy(finder)
            alone.recipe = finder.recipe.model_copy(update={"taggers": (tagger,), "gate": False})
            scored = zip(self.corpus.texts, readings, alone.score_words(readings), strict=True)
            found = [
                Label(id, span.start, span.end)
                for id, reading, words in scored
                for span in find_spans(reading.document, words, finder.thresholds.decoding)
            ]
            own = Predictions(found, None).scores(self.corpus.labels)
            scores |= {f"{measure}:{tagger.name}": value for measure, value in own.items()}
        return scores


def _own_voice_rates(analyses: Sequence[Analysis], prefix: str = "") -> dict[str, float]:
    """A span with a second technique is one span, and two rows in SQL."""
    rows = [
        (index, span.start, span.end)
        for index, each in enumerate(analyses)
        for span in each.spans
        if span.voice == "own"
    ]
    thousands = max(1, sum(analysis.words for analysis in analyses)) / 1000
    counts = {"own": len(set(rows)), "own_rows": len(rows)}
    return {f"{prefix}{name}_per_1000": count / thousands for name, count in counts.items()}


def decide_rates(bundle: SomeBundle, heading: str, scores: Mapping[str, float], corpus: Corpus) -> SomeBundle:
    """Record the bundle's scores on the corpus. Those by technique replace any that it had.

    A technique with too few labels in the corpus keeps its earlier scores, or gets zero and so no rate.
    """
    manifest, common = bundle.manifest, corpus.common_techniques()
    rare = [key for key in scores if is_by_technique(key) and key.partition("_")[2] not in common]
    kept = {key: manifest.technique_scores.get(key, 0.0) for key in rare}
    overall = {
        name: {key: score for key, score in earlier.items() if not is_by_technique(key)}
        for name, earlier in manifest.scores.items()
    }
    cleared: Any = manifest.model_copy(update={"scores": overall})
    bundle = record_scores(replace(bundle, manifest=cleared), heading, {**scores, **kept})
    rated = ", ".join(sorted(bundle.manifest.measurable or ())) or "no technique"
    say(
        f"{bundle.name} gives a rate for {rated}. The articles had enough labels to judge "
        f"{plural(len(common), 'technique')}; `spinscope evaluate --record` on others can judge more."
    )
    return bundle
