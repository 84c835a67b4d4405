"""From texts to analyses: words, the one-pass model, spans, techniques, and who says them of whom.

The pipeline holds no engine, only batchers, so it runs alike in a thread or in a worker process.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from operator import methodcaller
from typing import NamedTuple, Protocol

from spinscope.core.analysis import ENGLISH, Analysis, Entity, Mention, Span, Target
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.bundle import CLASSIFIER, FITTED, Bundle
from spinscope.detect.context.names import PERSON, find_names
from spinscope.detect.context.references import References
from spinscope.detect.context.targets import find_aim
from spinscope.detect.context.voice import Voices
from spinscope.detect.neural.network import Batcher, Floats, softmax
from spinscope.detect.one_pass import OnePass, WordOutputs
from spinscope.detect.spans import find_spans
from spinscope.detect.techniques import Evidence, Named, classifier_rows, gather_evidence, technique_logits
from spinscope.detect.text.document import Document, Words, read_document
from spinscope.detect.text.language import detect_language
from spinscope.detect.text.words import count_words
from spinscope.detect.tokens import Tokenizer

_SCORE_DIGITS = 4
# An unpunctuated text is one sentence, and without these limits every span would mention every name in it.
MOST_MENTIONS = 16
_MENTION_REACH_WORDS = 200


class Input(NamedTuple):
    text: str
    quotations: Sequence[Range]


class Reading:
    """A text with what the one-pass model says of it. It knows all about a span but its technique."""

    def __init__(self, document: Document, outputs: WordOutputs) -> None:
        self.document, self.outputs, self._words = document, outputs, Words(document)
        self._names = find_names(self._words, outputs.names)

    @cached_property
    def people(self) -> list[Named]:
        """The people's names, for entity mapping."""
        people = (name for name in self._names if name.kind == PERSON)
        return [(*self.document.char_range(name.first, name.after), "PERSON") for name in people]

    @property
    def entities(self) -> tuple[Entity, ...]:
        """They are the same whatever spans are found."""
        return tuple(each.entity() for each in self._references.referents)

    def describe(
        self, start: int, end: int, technique: int, span_score: float, technique_score: float
    ) -> Span:
        """The span of these characters, with its voice, speaker, stance, target and mentions."""
        words = first, after = self.document.word_range(start, end)
        sentences = self.document.whole_sentences(first, after)
        sentence_start, sentence_end = self.document.char_range(*sentences)
        voice, speaker, is_inferred = self._voices.of(first, after)
        stance, target = find_aim(self._references, self.outputs, words, speaker)
        if target is speaker:
            # One of the two is wrong. An attack's target is surer than an inferred speaker, but no surer
            # than a speaker whom the tag names.
            speaker, target = (None, target) if stance == "against" and is_inferred else (speaker, None)
        return Span(
            start=start,
            end=end,
            text=self.document.text[start:end],
            technique=TECHNIQUE_NAMES[technique],
            span_score=round(span_score, _SCORE_DIGITS),
            technique_score=round(technique_score, _SCORE_DIGITS),
            voice=voice,
            sentence_start=sentence_start,
            sentence_end=sentence_end,
            mentions=tuple(self._mentions(words, sentences)),
            speaker=speaker.name if speaker else None,
            targets=(Target(target.kind, target.name),) if target else (),
            stance=stance,
        )

    def _mentions(self, span: Range, sentences: Range) -> Iterator[Mention]:
        """The namings in the span's sentences that are nearest to it, in order."""
        (first, after), (low, high) = span, sentences
        reach = max(low, first - _MENTION_REACH_WORDS), min(high, after + _MENTION_REACH_WORDS)
        named = [each for each in self._references.within(*reach) if each.after <= high]
        named.sort(key=lambda each: max(0, first - each.after, each.first - after))
        for each in sorted(named[:MOST_MENTIONS], key=lambda each: each.first):
            start, end = self.document.char_range(each.first, each.after)
            in_span = each.first < after and first < each.after
            yield Mention(each.referent.kind, start, end, each.referent.name, in_span)

    @cached_property
    def _references(self) -> References:
        return References(self._words, self._names)

    @cached_property
    def _voices(self) -> Voices:
        return Voices(self._references, self.outputs)


class Finder(Protocol):
    """Finds spans and their techniques. Each format of bundle has its own."""

    def find(self, readings: Sequence[Reading]) -> list[list[Span]]: ...

    def classify(
        self, readings: Sequence[Reading], spans: Sequence[Sequence[Range]], *, given: bool
    ) -> list[Floats]:
        """For each text, technique probabilities for its spans: `given` by a label file, or else found."""


class OnePassFinder:
    def __init__(self, bundle: Bundle, run: Batcher, tokenizer: Tokenizer) -> None:
        self.decoding, self.techniques = bundle.manifest.decoding, bundle.manifest.techniques
        self.fitted = bundle.weights(FITTED)
        self._run, self._tokenizer, self._has_classifier = run, tokenizer, bundle.has(CLASSIFIER)

    def find(self, readings: Sequence[Reading]) -> list[list[Span]]:
        found = [find_spans(each.document, each.outputs, self.decoding) for each in readings]
        ranges = [[(span.start, span.end) for span in each] for each in found]
        chances = self.classify(readings, ranges, given=False)
        return [
            [
                reading.describe(span.start, span.end, int(row.argmax()), span.score, float(row.max()))
                for span, row in zip(spans, rows, strict=True)
            ]
            for reading, spans, rows in zip(readings, found, chances, strict=True)
        ]

    def classify(
        self, readings: Sequence[Reading], spans: Sequence[Sequence[Range]], *, given: bool
    ) -> list[Floats]:
        return [
            softmax(technique_logits(each, self.techniques, self.fitted, given=given))
            for each in self.evidence(readings, spans, given=given)
        ]

    def evidence(
        self, readings: Sequence[Reading], spans: Sequence[Sequence[Range]], *, given: bool
    ) -> list[Evidence]:
        logits: Iterator[Floats] = iter(())
        if self._has_classifier:
            rows = [
                row
                for each, own in zip(readings, spans, strict=True)
                for row in classifier_rows(each.document, own, each.people, self._tokenizer)
            ]
            logits = iter(self._run(rows, methodcaller("branch", CLASSIFIER)))
        return [
            gather_evidence(each.document, each.outputs, own, list(islice(logits, len(own))), given=given)
            for each, own in zip(readings, spans, strict=True)
        ]


@dataclass(frozen=True)
class Pipeline:
    model: str
    one_pass: OnePass
    finder: Finder

    def read(self, documents: Sequence[Document]) -> list[Reading]:
        return list(map(Reading, documents, self.one_pass.read(documents)))

    def analyze(self, inputs: Sequence[Input]) -> list[Analysis]:
        analyses = [
            Analysis(text, detect_language(text), count_words(text), self.model) for text, _ in inputs
        ]
        english = [index for index, each in enumerate(analyses) if each.language == ENGLISH]
        readings = self.read([read_document(*inputs[index]) for index in english])
        for index, reading, spans in zip(english, readings, self.finder.find(readings), strict=True):
            analyses[index] = replace(analyses[index], spans=tuple(spans), entities=reading.entities)
        return analyses
