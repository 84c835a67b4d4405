"""How a format 1 bundle chooses techniques: its classifier reads a span and its context, with names mapped.

The technique paper's systems take those names from spaCy's recogniser.
"""

import math
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import numpy as np

from spinscope.core import conda
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.format1.bundle import Classifier, TaggerBlend, Thresholds
from spinscope.detect.format1.taggers import WordScores
from spinscope.detect.neural.network import Floats, Row, logit, sigmoid, softmax
from spinscope.detect.techniques import Mapper, Named, preprocess, span_features, span_words
from spinscope.detect.text.document import Document
from spinscope.detect.tokens import Tokenizer

if TYPE_CHECKING:
    from spacy.language import Language

_MOST_SPAN_TOKENS = 72
_TOKENS_PER_CONTEXT_WORD = 2
_REPETITION = TECHNIQUE_NAMES.index("repetition")

_SPACY_MODEL = "en_core_web_sm"
_SPACY_VERSION = "3.8.0"
_UNUSED_PIPES = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer"]
# The recogniser's memory grows with its input, and a "sentence" can be a whole unpunctuated article.
_PIECE_CHARS = 2_000
_REACH_WORDS = 3
_WORD = re.compile(r"\S+")
_MARKS = "\"'()[],.;:!?"
# spaCy remembers every word that it has seen, so a pipeline is replaced once it knows this many.
_MAX_VOCABULARY = 150_000
_LONG_RUN = re.compile(r"(?<!\S)(\S{80})(\S+)")


@dataclass(frozen=True)
class ClassifierInput:
    row: Row
    pooling: Floats
    """Each token's share in the verdict: the span's tokens and the first, equally."""
    features: Floats
    words: Range


def classifier_inputs(
    document: Document,
    spans: Sequence[Range],
    named: Sequence[Named],
    classifier: Classifier,
    tokenizer: Tokenizer,
    window: int,
    *,
    given: bool,
) -> list[ClassifierInput]:
    """`spans` are character ranges, `given` by a label file or else found by the taggers."""
    if not spans:
        return []
    mapper = Mapper(document, named, classifier.mapping)
    words = [span_words(document, span) for span in spans]
    features = np.zeros((len(spans), 0), np.float32)
    if classifier.features:
        features = span_features(document, words, given=given)
    context_room = min(classifier.context_words * _TOKENS_PER_CONTEXT_WORD, window // 4)
    span_room = min(_MOST_SPAN_TOKENS, window - 2 * context_room - 4)

    def encode(start: int, end: int) -> list[int]:
        text = mapper.read(start, end)
        return tokenizer.encode(preprocess(text) if classifier.preprocess else text)

    inputs = []
    for (start, end), (first, after), own_features in zip(spans, words, features, strict=True):
        ids = encode(start, end)
        if len(ids) > span_room:
            ids = ids[: span_room // 2] + ids[-(span_room // 2) :]
        row, offset = tokenizer.row(ids), 1
        if context_room:
            sentence_first, sentence_after = document.whole_sentences(first, after)
            left_start, right_end = document.char_range(
                max(sentence_first, first - classifier.context_words),
                min(sentence_after, after + classifier.context_words),
            )
            left = encode(left_start, start)[-context_room:]
            row, offset = tokenizer.row(left, ids, encode(end, right_end)[:context_room]), len(left) + 2
        pooling = np.zeros(len(row), np.float32)
        pooling[0] = pooling[offset : offset + len(ids)] = 1 / (len(ids) + 1)
        inputs.append(ClassifierInput(row, pooling, own_features, (first, after)))
    return inputs


def technique_probabilities(
    span: ClassifierInput,
    token_logits: Sequence[Floats],
    scores: WordScores,
    expert: Floats | None,
    blend: TaggerBlend,
) -> Floats:
    """`token_logits` are the classifier's, and then any probe's.

    `expert` has the weights of two linear models: one on all span features, and one on the length alone.
    """
    absent = np.zeros(len(TECHNIQUE_NAMES), np.float32)
    classifier, probe, *_ = *((each * span.pooling[:, None]).sum(axis=0) for each in token_logits), absent
    taggers = scores.technique[slice(*span.words)].mean(axis=0) if scores.technique.size else absent
    wording = blend.classifier * classifier + blend.probe * probe + blend.taggers * taggers
    features, length = (absent, absent) if expert is None else expert[:, span.features > 0].sum(axis=1)
    if not features.any():
        return softmax(wording)
    # Repetition is no matter of wording, so the counts decide it first and the networks only adjust the odds.
    adjustment = _repetition_odds(wording + (blend.features + blend.length) * length)
    adjustment -= _repetition_odds(length)
    repetition = sigmoid(_repetition_odds(features) + blend.wording * adjustment)
    others = softmax(np.delete(wording + blend.features * features + blend.length * length, _REPETITION))
    return np.insert(others * (1 - repetition), _REPETITION, repetition)


def _repetition_odds(logits: Floats) -> Floats:
    others = np.logaddexp.reduce(np.delete(logits, _REPETITION), keepdims=True)
    return np.asarray(logits[_REPETITION] - others)


def chosen_techniques(
    spans: Sequence[Range], probabilities: Iterable[Floats], thresholds: Thresholds
) -> Iterator[tuple[int, int]]:
    """Yields a span's index and a technique to report. No words are reported twice for one technique."""
    reported_to: dict[int, int] = {}
    for index, ((start, end), own) in enumerate(zip(spans, probabilities, strict=True)):
        first, second = np.argsort(-own, kind="stable")[:2].tolist()
        for technique in [first, second] if own[second] >= thresholds.second_technique else [first]:
            if reported_to.get(technique, 0) <= start:
                reported_to[technique] = end
                yield index, technique


def span_score(mean_probability: float, thresholds: Thresholds) -> float:
    """The share of such a span that annotators would be expected to mark."""
    slope, intercept = thresholds.span_score
    return 0.5 + 0.5 * math.tanh((slope * logit(mean_probability) + intercept) / 2)


def span_sentences(document: Document, spans: Sequence[Range]) -> list[Range]:
    """The characters of each sentence that holds a span."""
    touched = {
        index for span in spans for index in range(*document.sentence_range(*span_words(document, span)))
    }
    return [document.char_range(*document.sentences[index : index + 2]) for index in sorted(touched)]


class SpacyRecogniser:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._pipeline: Language | None = None

    def __reduce__(self) -> tuple[type["SpacyRecogniser"], tuple[Path]]:
        return SpacyRecogniser, (self._cache,)

    def load(self) -> "Language":
        if self._pipeline is None or len(self._pipeline.vocab) > _MAX_VOCABULARY:
            self._pipeline = self._load()
        return self._pipeline

    def _load(self) -> "Language":
        source: str | Path = _SPACY_MODEL
        if find_spec(_SPACY_MODEL) is None:
            spec = f"spacy-model-{_SPACY_MODEL}=={_SPACY_VERSION}"
            name = f"{_SPACY_MODEL}-{_SPACY_VERSION}"
            prefix = conda.install(name, [spec], self._cache, dependencies=False)
            source = next(prefix.rglob("config.cfg")).parent
        pipeline: Language = _import_spacy().load(source, exclude=_UNUSED_PIPES)
        return pipeline

    def find(self, text: str, sentences: Iterable[Range], labels: Collection[str]) -> list[Named]:
        """The entities with one of these labels, in these sentences of the text."""
        pieces = [
            piece
            for sentence in sentences
            for stretch in _near_capitals(text, *sentence)
            for piece in _pieces(text, *stretch)
        ]
        # spaCy's tokenizer takes quadratic time on a long run without spaces, so the end of one is blanked.
        inputs = (
            _LONG_RUN.sub(lambda run: run[1] + " " * len(run[2]), text[start:end]).replace("\n", " ")
            for start, end in pieces
        )
        found = []
        for (offset, _), parsed in zip(pieces, self.load().pipe(inputs, batch_size=32), strict=True):
            for entity in parsed.ents:
                name = entity.text.rstrip().removesuffix("'s").rstrip("\"' ,.")
                start = offset + entity.start_char + len(name) - len(name.lstrip("\"' "))
                if entity.label_ in labels and any(map(str.isalpha, name)):
                    found.append((start, offset + entity.start_char + len(name), entity.label_))
        return found


def _near_capitals(text: str, start: int, end: int) -> list[Range]:
    """The recogniser sees four tokens to either side, so it need not read words further from a name."""
    words = list(_WORD.finditer(text, start, end))
    stretches: list[Range] = []
    for index, word in enumerate(words):
        bare = word[0].strip(_MARKS)
        if bare != bare.lower() and bare.lower() not in _stop_words():
            left = words[max(0, index - _REACH_WORDS)].start()
            right = words[min(len(words) - 1, index + _REACH_WORDS)].end()
            if stretches and left <= stretches[-1][1] + 1:
                left = stretches.pop()[0]
            stretches.append((left, right))
    return stretches


def _pieces(text: str, start: int, end: int) -> Iterable[Range]:
    while end - start > _PIECE_CHARS:
        cut = text.rfind(" ", start + 1, start + _PIECE_CHARS)
        cut = cut if cut > 0 else start + _PIECE_CHARS
        yield start, cut
        start = cut
    yield start, end


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(_import_spacy().util.get_lang_class("en").Defaults.stop_words)


def _import_spacy() -> ModuleType:
    """spaCy imports torch if it can, which costs a second and 400 MB that the CPU engine has no use for."""
    hide_torch = "torch" not in sys.modules
    if hide_torch:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy
    finally:
        if hide_torch:
            del sys.modules["torch"]
    return spacy
