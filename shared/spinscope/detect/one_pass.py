"""The one-pass model: one small encoder reads a text once, and says everything about each word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np

from spinscope.detect.neural.batching import Batcher
from spinscope.detect.neural.network import MARK_SHIFT, Floats, Trunk
from spinscope.detect.outputs import OUTPUTS, SPAN_COLUMNS, WordOutputs
from spinscope.detect.stopwatch import Stopwatch
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.windows import Windows, make_windows

WORDS = "words"
"""The branch that ends in the encoder's own head."""
SPANS = "spans"
"""A branch that was trained afterwards, and replaces that head's SPAN_COLUMNS."""

LOWER, CAPITALISED, UPPER = range(3)


def word_cases(words: Sequence[str]) -> Indices:
    cases = [
        LOWER if not word[0].isupper() else UPPER if word[1:].isupper() else CAPITALISED for word in words
    ]
    return np.array(cases, np.intp)


def word_marks(document: Document) -> Indices:
    """What the encoder can't see: its vocabulary has no capitals, and a window may begin inside a quotation.

    They count from 1, since 0 is the mark of the special tokens.
    """
    opens = np.zeros(len(document.words) + 1, np.intp)
    opens[document.paragraphs] = 1
    return 1 + word_cases(document.words) + 3 * document.quoted + 6 * opens[:-1]


def marked_windows(document: Document, tokenizer: Tokenizer, size: int) -> Windows:
    """The model's input."""
    windows = make_windows(document, tokenizer, size)
    marks = word_marks(document)[windows.token_words()] << MARK_SHIFT
    rows = [row.copy() for row in windows.rows]
    for row, (start, end) in zip(rows, windows.ranges, strict=True):
        row[1:-1] += marks[start:end]
    return replace(windows, rows=rows)


@dataclass(frozen=True)
class OnePass:
    run: Batcher
    tokenizer: Tokenizer
    window: int
    distance: Floats
    has_span_branch: bool

    def read(self, documents: Sequence[Document], stopwatch: Stopwatch) -> list[WordOutputs]:
        with stopwatch.stage("tokenising"):
            windows = [marked_windows(each, self.tokenizer, self.window) for each in documents]
        with stopwatch.stage("encoder"):
            rows = [row for each in windows for row in each.rows]
            logits = iter(self.run(rows, partial(_logits, has_span_branch=self.has_span_branch)))
        with stopwatch.stage("decoding"):
            return [self._outputs(each, list(islice(logits, len(each.rows)))) for each in windows]

    def _outputs(self, windows: Windows, logits: Sequence[Floats]) -> WordOutputs:
        words = windows.per_word(logits, first_token=True) if logits else np.zeros((0, OUTPUTS), np.float32)
        firsts = windows.word_starts.searchsorted([start for start, _ in windows.ranges])
        # A word of very many tokens leaves windows in which no word begins.
        return WordOutputs.from_logits(words, np.unique([*firsts, len(words)]), self.distance)


def _logits(trunk: Trunk, *, has_span_branch: bool) -> list[Floats]:
    rows = trunk.branch(WORDS)
    if not has_span_branch:
        return rows
    replacing = zip(trunk.branch(SPANS), rows, strict=True)
    return [np.hstack([spans, row[:, SPAN_COLUMNS.stop :]]) for spans, row in replacing]
