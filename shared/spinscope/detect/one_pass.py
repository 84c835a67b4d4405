"""The one-pass model: one small encoder reads a text once, and says everything about each word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise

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
# Their logits are 100 MB. A very long text would otherwise hold all its tokens' as well as its words'.
_ROWS_AT_ONCE = 512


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
            rows = [row for each in windows for row in each.rows]
            first_tokens = [tokens for each in windows for tokens in each.first_tokens()]
        logits = np.empty((sum(map(len, first_tokens)), OUTPUTS), np.float32)
        read, filled = partial(_logits, has_span_branch=self.has_span_branch), 0
        with stopwatch.stage("encoder"):
            for first in range(0, len(rows), _ROWS_AT_ONCE):
                part = slice(first, first + _ROWS_AT_ONCE)
                for row, tokens in zip(self.run(rows[part], read), first_tokens[part], strict=True):
                    logits[filled : filled + len(tokens)] = row[tokens]
                    filled += len(tokens)
        with stopwatch.stage("decoding"):
            edges = pairwise(accumulate((len(each.words) for each in documents), initial=0))
            # `unique`, since a word of very many tokens leaves windows in which no word begins.
            return [
                WordOutputs.from_logits(logits[first:after], np.unique(each.first_words()), self.distance)
                for (first, after), each in zip(edges, windows, strict=True)
            ]


def _logits(trunk: Trunk, *, has_span_branch: bool) -> list[Floats]:
    rows = trunk.branch(WORDS)
    if not has_span_branch:
        return rows
    replacing = zip(trunk.branch(SPANS), rows, strict=True)
    return [np.hstack([spans, row[:, SPAN_COLUMNS.stop :]]) for spans, row in replacing]
