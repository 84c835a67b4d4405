"""The whole detector: text, span ensemble, context model, entity mapping, technique classifier."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from spinscope.core.analysis import ENGLISH, Analysis, Span
from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range, check_length, clean_text
from spinscope.detect import verdicts
from spinscope.detect.bundle import Bundle, open_bundle
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.context.model import ContextModel
from spinscope.detect.context.reading import Context
from spinscope.detect.decoding.runs import Found
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.manifest import digest
from spinscope.detect.neural.batching import run_batched
from spinscope.detect.neural.cpu import usable_threads
from spinscope.detect.neural.devices import resolve_device
from spinscope.detect.neural.network import Engine, Floats, read_branches
from spinscope.detect.passages import make_passages, span_sentences
from spinscope.detect.recipe import CLASSIFIER, Classifier
from spinscope.detect.stopwatch import Stopwatch
from spinscope.detect.tagging import WordScores, run_taggers, word_scores
from spinscope.detect.text.document import Document, read_document
from spinscope.detect.text.language import detect_language
from spinscope.detect.text.mapping import Named, recogniser_tags
from spinscope.detect.text.spacy_names import SpacyRecogniser
from spinscope.detect.text.stand_ins import find_stand_ins
from spinscope.detect.text.words import count_words
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.windows import make_windows

# A group of texts fills about this many batches, which is enough to sort them by length.
_BATCHES_PER_GROUP = 8
_CHARS_PER_TOKEN = 5
# While one thread waits for the GPU, the others tokenise and decode.
_GPU_THREADS = 3
_SCORE_DIGITS = 4


class _Input(NamedTuple):
    text: str
    quotations: Sequence[Range]


def _size(inputs: Sequence[_Input]) -> int:
    return sum(len(each.text) for each in inputs)


class Detector:
    def __init__(
        self,
        bundle: Bundle,
        engine: Engine,
        tokenizer: Tokenizer,
        context: ContextModel,
        cache: Path,
        threads: int,
    ) -> None:
        self.bundle, self.engine, self.tokenizer, self.threads = bundle, engine, tokenizer, threads
        self.recipe, self.thresholds = bundle.manifest.recipe, bundle.manifest.thresholds
        self.context = context
        self.spacy = SpacyRecogniser(cache)
        self.stopwatch = Stopwatch()
        # Kept, as a GPU's libraries set themselves up anew for every thread that they meet.
        self._pool = ThreadPoolExecutor(threads, "detector")

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        device: str | None = None,
        threads: int | None = None,
        cache: Path | None = None,
        *,
        engine: str | None = None,
    ) -> "Detector":
        """What is not given comes from the SPINSCOPE_ settings. `engine` is int8, fp32 or torch."""
        given = {"model": model and str(model), "device": device, "threads": threads, "cache": cache}
        settings = Settings().model_copy(update={name: value for name, value in given.items() if value})
        return cls.from_settings(settings, engine=engine)

    @classmethod
    def from_settings(cls, settings: Settings, *, engine: str | None = None) -> Self:
        bundle = open_bundle(settings.model)
        if not bundle.manifest.recipe.taggers or not bundle.manifest.recipe.classifier:
            raise UserError(f"the bundle {bundle.folder} needs both taggers and a classifier to analyse text")
        device, cache = resolve_device(settings.device), settings.cache
        threads = settings.threads or (usable_threads() if device == "cpu" else _GPU_THREADS)
        context = ContextFiles.open().load(device, engine, cache, rereads=bundle.manifest.recipe.rereads)
        detector = cls(bundle, *bundle.load(device, engine, cache), context, cache, threads)
        if detector.recipe.maps_with_spacy:
            # Now, so that a failed download is not blamed on the first article that has a span.
            detector.spacy.load()
        return detector

    @cached_property
    def model(self) -> str:
        checksum = digest(self.bundle.manifest.checksum + self.context.manifest.checksum)
        return f"{self.recipe.name}@{checksum[:12]}/{self.engine.name}"

    @property
    def measurable(self) -> frozenset[str] | None:
        return self.bundle.manifest.measurable

    @property
    def _classifier(self) -> Classifier:
        if not self.recipe.classifier:
            raise UserError(f"the bundle {self.bundle.folder} has no classifier")
        return self.recipe.classifier

    @cached_property
    def _expert(self) -> Floats | None:
        return self.bundle.weights(CLASSIFIER).get(verdicts.EXPERT)

    def analyze(self, texts: Sequence[str], quotations: Sequence[Sequence[Range]] = ()) -> list[Analysis]:
        """One analysis for each text, in order. On a CPU none depends on the other texts."""
        if isinstance(texts, str):
            raise TypeError("analyze takes a list of texts")
        for text in texts:
            check_length(text)
        groups = list(
            self._groups(list(map(_Input, map(clean_text, texts), quotations or [()] * len(texts))))
        )
        if self.threads == 1 or len(groups) < 2:
            return [analysis for group in groups for analysis in self._analyze(group)]
        # Longest first, so that no thread is left to finish a long article alone.
        order = sorted(range(len(groups)), key=lambda index: -_size(groups[index]))
        results = dict(
            zip(order, self._pool.map(self._analyze, [groups[index] for index in order]), strict=True)
        )
        return [analysis for index in range(len(groups)) for analysis in results[index]]

    def score_words(
        self, documents: Sequence[Document], people: Sequence[Sequence[Named]] = ()
    ) -> list[WordScores]:
        """Without `people`, their names are read as written."""
        recipe, decoding = self.recipe, self.thresholds.decoding
        with self.stopwatch.stage("tokenising"):
            windows = [
                make_windows(each, self.tokenizer, recipe.window, find_stand_ins(each, recipe, own))
                for each, own in zip(documents, people or [()] * len(documents), strict=True)
            ]
        with self.stopwatch.stage("taggers"):
            rows = [row for each in windows for row in each.rows]
            scores = iter(run_batched(self.engine, rows, lambda trunk: run_taggers(trunk, recipe, decoding)))
        with self.stopwatch.stage("decoding"):
            return [word_scores(each, list(islice(scores, len(each.rows))), recipe) for each in windows]

    def read_context(self, documents: Sequence[Document]) -> list[Context]:
        with self.stopwatch.stage("context"):
            return self.context.read(documents)

    def mapped_names(self, context: Context, spans: Sequence[Range]) -> list[Named]:
        """Those that the classifier reads as their kind."""
        if not self.recipe.maps_with_spacy:
            return context.people
        with self.stopwatch.stage("entities"):
            document, labels = context.document, recogniser_tags(self._classifier.mapping)
            return self.spacy.find(document.plain, span_sentences(document, spans), labels)

    def classify(
        self,
        documents: Sequence[Document],
        scores: Sequence[WordScores],
        spans: Sequence[Sequence[Range]],
        named: Sequence[Sequence[Named]],
        *,
        given: bool,
    ) -> list[list[Floats]]:
        """Technique probabilities for each span of each document."""
        with self.stopwatch.stage("tokenising"):
            passages = [
                make_passages(*each, self._classifier, self.tokenizer, self.recipe.window, given=given)
                for each in zip(documents, spans, named, strict=True)
            ]
        with self.stopwatch.stage("classifier"):
            rows = [passage.row for each in passages for passage in each]
            names = self.recipe.classifier_branches
            outputs = iter(run_batched(self.engine, rows, lambda trunk: read_branches(trunk, names)))
        blend = self.thresholds.given if given else self.thresholds.found
        with self.stopwatch.stage("decoding"):
            return [
                [
                    verdicts.technique_probabilities(
                        verdicts.gather_evidence(passage, next(outputs), words, self._expert), blend
                    )
                    for passage in own
                ]
                for words, own in zip(scores, passages, strict=True)
            ]

    def _groups(self, inputs: Sequence[_Input]) -> Iterator[list[_Input]]:
        """Each group is one thread's work, from text to spans."""
        room = self.engine.token_budget * _BATCHES_PER_GROUP * _CHARS_PER_TOKEN
        if self.threads > 1:
            room = min(room, _size(inputs) // (4 * self.threads))
        group: list[_Input] = []
        size = 0
        for each in inputs:
            if group and size + len(each.text) > room:
                yield group
                group, size = [], 0
            group.append(each)
            size += len(each.text)
        if group:
            yield group

    def _analyze(self, inputs: Sequence[_Input]) -> list[Analysis]:
        texts = [each.text for each in inputs]
        with self.stopwatch.stage("sentences"):
            languages = [detect_language(text) for text in texts]
            counts = [count_words(text) for text in texts]
            documents = [
                read_document(*each) for each, code in zip(inputs, languages, strict=True) if code == ENGLISH
            ]
        contexts = self.read_context(documents)
        scores = self.score_words(documents, [each.people for each in contexts])
        with self.stopwatch.stage("decoding"):
            decoding = self.thresholds.decoding
            found = [find_spans(each, words, decoding) for each, words in zip(documents, scores, strict=True)]
        ranges = list(map(verdicts.to_classify, found))
        named = [self.mapped_names(*each) for each in zip(contexts, ranges, strict=True)]
        techniques = self.classify(documents, scores, ranges, named, given=False)
        with self.stopwatch.stage("context"):
            contexts = self.context.reread(contexts, [[span[:2] for span in each] for each in found])
        with self.stopwatch.stage("entities"):
            results = (
                (tuple(self._spans(context, spans, probabilities)), context.entities())
                for context, spans, probabilities in zip(contexts, found, techniques, strict=True)
            )
            return [
                Analysis(
                    text, language, count, self.model, *(next(results) if language == ENGLISH else ((), ()))
                )
                for text, language, count in zip(texts, languages, counts, strict=True)
            ]

    def _spans(
        self, context: Context, found: Sequence[Found], classified: Sequence[Floats]
    ) -> Iterator[Span]:
        techniques = verdicts.with_rare_techniques(found, classified, self.thresholds)
        document, ranges = context.document, [(span.start, span.end) for span in found]
        chosen = list(verdicts.chosen_techniques(ranges, techniques, self.thresholds))
        names: dict[Range, list[str]] = defaultdict(list)
        for index, technique in chosen:
            names[ranges[index]].append(TECHNIQUE_NAMES[technique])
        for index, technique in chosen:
            (start, end), attribution = ranges[index], context.attribution(ranges[index])
            sentence = document.char_range(*document.whole_sentences(*document.word_range(start, end)))
            yield Span(
                start=start,
                end=end,
                text=document.text[start:end],
                technique=TECHNIQUE_NAMES[technique],
                span_score=round(
                    verdicts.span_score(found[index].probability, self.thresholds), _SCORE_DIGITS
                ),
                technique_score=round(float(techniques[index][technique]), _SCORE_DIGITS),
                voice=attribution.voice,
                sentence_start=sentence[0],
                sentence_end=sentence[1],
                mentions=context.mentions((start, end)),
                speaker=attribution.speaker.name if attribution.speaker else None,
                targets=context.targets((start, end), attribution, names[start, end]),
            )
