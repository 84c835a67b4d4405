"""Which technique a span uses."""

from collections.abc import Iterable, Sequence

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.core.text import Range
from spinscope.detect.neural.activations import softmax
from spinscope.detect.neural.network import Floats, Row, Weights
from spinscope.detect.outputs import WordOutputs
from spinscope.detect.schema import Strict
from spinscope.detect.text.document import Document
from spinscope.detect.text.mapping import Named
from spinscope.detect.tokens import Tokenizer


class Techniques(Strict):
    pass


class TechniqueClassifier:
    def __init__(self, settings: Techniques, fitted: Weights, tokenizer: Tokenizer) -> None:
        self.settings, self.fitted, self.tokenizer = settings, fitted, tokenizer

    def rows(self, document: Document, spans: Sequence[Range], people: Sequence[Named]) -> list[Row]:
        return [self.tokenizer.row(self.tokenizer.encode(document.plain[slice(*span)])[:72]) for span in spans]

    def probabilities(
        self,
        document: Document,
        outputs: WordOutputs,
        spans: Sequence[Range],
        rows: Sequence[Row],
        logits: Sequence[Floats],
        *,
        given: bool,
    ) -> Floats:
        sums = [
            outputs.by_first[first] + outputs.by_last[after - 1] + outputs.by_mean[first:after].mean(axis=0)
            for first, after in (document.word_range(*span) for span in spans)
        ]
        return softmax(np.array(sums, np.float32).reshape(-1, len(TECHNIQUES)))

    def choose(self, spans: Sequence[Range], probabilities: Floats) -> Iterable[tuple[int, int]]:
        return enumerate(probabilities.argmax(axis=1).tolist())
