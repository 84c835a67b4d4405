"""Running the context model's two taggers over texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.context import tagger
from spinscope.detect.context.manifest import ContextManifest
from spinscope.detect.context.reading import Context
from spinscope.detect.context.rereading import unsure_sentences, with_second_opinion
from spinscope.detect.neural.batching import run_batched
from spinscope.detect.neural.network import Engine, Floats
from spinscope.detect.text.document import Document
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.windows import Windows, sentence_windows


@dataclass(frozen=True)
class LoadedTagger:
    branch: str
    window: int
    engine: Engine
    tokenizer: Tokenizer

    def read_texts(self, documents: Sequence[Document]) -> list[tagger.WordContext]:
        """As the first tagger does."""
        windows = [
            tagger.context_windows(each, self.tokenizer, self.window, tagger.word_cases(each.words))
            for each in documents
        ]
        return list(map(tagger.WordContext.of, self._logits(windows)))

    def read_sentences(self, sentences: Sequence[tuple[Document, Range]]) -> list[Floats]:
        """As the second does: logits for each word of each."""
        return self._logits([sentence_windows(*each, self.tokenizer, self.window) for each in sentences])

    def _logits(self, windows: Sequence[Windows]) -> list[Floats]:
        rows = [row for each in windows for row in each.rows]
        outputs = iter(run_batched(self.engine, rows, lambda trunk: trunk.branch(self.branch)))
        no_words = np.zeros((0, tagger.OUTPUTS), np.float32)
        return [
            each.per_word(list(islice(outputs, len(each.rows)))) if each.rows else no_words
            for each in windows
        ]


@dataclass(frozen=True)
class ContextModel:
    manifest: ContextManifest
    first: LoadedTagger
    second: LoadedTagger | None

    def read(self, documents: Sequence[Document]) -> list[Context]:
        tagged = zip(documents, self.first.read_texts(documents), strict=True)
        return [Context(document, words, self.manifest.thresholds) for document, words in tagged]

    def reread(self, contexts: Sequence[Context], spans: Sequence[Sequence[Range]]) -> list[Context]:
        """The same texts, with a second opinion where one of their spans needs it."""
        if not self.second:
            return list(contexts)
        unsure = [
            (each, unsure_sentences(each.document, each.words, own))
            for each, own in zip(contexts, spans, strict=True)
        ]
        logits = iter(
            self.second.read_sentences([(each.document, one) for each, own in unsure for one in own])
        )
        return [
            each.with_words(with_second_opinion(each.words, own, islice(logits, len(own)))) if own else each
            for each, own in unsure
        ]
