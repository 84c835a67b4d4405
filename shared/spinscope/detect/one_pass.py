"""The one-pass model: one small encoder reads a text once, and says everything about each word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Self

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.neural.network import MARK_SHIFT, Batcher, Floats, read_branches, sigmoid, softmax
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.tokens import Tokenizer, Windows, make_windows

NAME_KINDS = ("person", "organization", "place", "group")
STANCES = ("against", "neither", "for")
POINTER_WIDTH = 32
POINTER_REACH = 64
"""Words further apart than this count as this far."""

_WIDTHS = {
    **dict.fromkeys(("inside", "share", "begins", "ends"), 1),
    **dict.fromkeys(("techniques", "by_first", "by_last", "by_mean"), len(TECHNIQUES)),
    "names": 1 + 2 * len(NAME_KINDS),
    **dict.fromkeys(("source", "cue", "content"), 1),
    "stance": len(STANCES),
    **dict.fromkeys(("speaker", "target"), 2 * POINTER_WIDTH + 1),
}
COLUMNS = {
    name: slice(*edges)
    for name, edges in zip(_WIDTHS, pairwise(accumulate(_WIDTHS.values(), initial=0)), strict=True)
}
"""Where each output lies among the head's columns."""
SPAN_COLUMNS = slice(0, COLUMNS["by_mean"].stop)
OUTPUTS = sum(_WIDTHS.values())

WORDS = "words"
"""The branch that ends in the encoder's own head."""
SPANS = "spans"
"""A branch that was trained afterwards, and replaces that head's SPAN_COLUMNS."""

# The logits of this many rows are 100 MB. A very long text would otherwise hold those of all its tokens.
_ROWS_AT_ONCE = 512


@dataclass(frozen=True)
class Pointer:
    """From each word to another word of its window, or to nobody."""

    values: Floats
    """For each word a query, a key, and the logit of nobody."""
    distance: Floats
    """What is added to a logit for each offset, from `-POINTER_REACH` up."""
    windows: Indices
    """The first word of each window, then the number of words."""

    def chances(self, first: int, after: int) -> tuple[int, Floats]:
        """Where these words point on average: the first word of their windows, and a chance for each from it.

        What the chances lack of 1 is the chance that they point to nobody.
        """
        low, high = self.windows.searchsorted(first, "right") - 1, self.windows.searchsorted(after)
        edges = self.windows[low : high + 1].tolist()
        parts = []
        for start, end in pairwise(edges):
            asking = np.arange(max(first, start), min(after, end))
            offsets = np.clip(np.arange(start, end) - asking[:, None], -POINTER_REACH, POINTER_REACH)
            queries, keys = self.values[asking], self.values[start:end, POINTER_WIDTH:-1]
            logits = queries[:, :POINTER_WIDTH] @ keys.T * POINTER_WIDTH**-0.5
            logits += self.distance[offsets + POINTER_REACH]
            parts.append(softmax(np.hstack([logits, queries[:, -1:]]))[:, :-1].sum(axis=0))
        return edges[0], np.concatenate(parts) / np.float32(after - first)


@dataclass(frozen=True)
class WordOutputs:
    """What the model says, with a row for each word. All but the `by_` logits and pointers are chances."""

    inside: Floats
    """That the word is in a span."""
    share: Floats
    """The share of a span that it is expected to be. Summed over a stretch, it counts the spans there."""
    begins: Floats
    ends: Floats
    techniques: Floats
    """That it is in a span of each technique."""
    by_first: Floats
    by_last: Floats
    by_mean: Floats
    """A span's technique logits are `by_first` at its first word, `by_last` at its last, and this mean."""
    names: Floats
    """No name, then for each of NAME_KINDS a name's first word and its later words."""
    source: Floats
    """That the word names who says, believes or intends something."""
    cue: Floats
    """That it is the verb, or the like, that reports this."""
    content: Floats
    """That it is part of what is reported."""
    stance: Floats
    """Each of STANCES, if the word is in a span."""
    speaker: Pointer
    target: Pointer

    @classmethod
    def from_logits(cls, logits: Floats, windows: Indices, distance: Floats) -> Self:
        """`distance` has a column for each pointer."""
        of = {name: logits[:, columns] for name, columns in COLUMNS.items()}
        single = {name: sigmoid(values[:, 0]) for name, values in of.items() if values.shape[1] == 1}
        return cls(
            **single,
            techniques=sigmoid(of["techniques"]),
            by_first=of["by_first"],
            by_last=of["by_last"],
            by_mean=of["by_mean"],
            names=softmax(of["names"]),
            stance=softmax(of["stance"]),
            speaker=Pointer(of["speaker"], distance[:, 0], windows),
            target=Pointer(of["target"], distance[:, 1], windows),
        )


def word_marks(document: Document) -> Indices:
    """What the encoder can't see: its vocabulary has no capitals, and a window may begin inside a quotation.

    Marks count from 1, since 0 is the mark of the special tokens.
    """
    # Lower case is 0, a capitalised word is 1, and one in capitals is 2.
    cases = np.array([word[0].isupper() * (1 + word[1:].isupper()) for word in document.words], np.intp)
    opens = np.zeros(len(document.words) + 1, np.intp)
    opens[document.paragraphs] = 1
    return 1 + cases + 3 * document.quoted + 6 * opens[:-1]


def marked_windows(document: Document, tokenizer: Tokenizer, size: int) -> Windows:
    """The model's input: windows in which each token also carries its word's mark."""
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

    def read(self, documents: Sequence[Document]) -> list[WordOutputs]:
        windows = [marked_windows(each, self.tokenizer, self.window) for each in documents]
        rows = [row for each in windows for row in each.rows]
        first_tokens = [tokens for each in windows for tokens in each.first_tokens()]
        read = partial(read_branches, names=[WORDS, SPANS] if self.has_span_branch else [WORDS])
        logits, filled = np.empty((sum(map(len, first_tokens)), OUTPUTS), np.float32), 0
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            part = slice(first, first + _ROWS_AT_ONCE)
            for branches, tokens in zip(self.run(rows[part], read), first_tokens[part], strict=True):
                words = slice(filled, filled + len(tokens))
                logits[words] = branches[0][tokens]
                if self.has_span_branch:
                    logits[words, SPAN_COLUMNS] = branches[1][tokens]
                filled = words.stop
        edges = pairwise(accumulate((len(each.words) for each in documents), initial=0))
        # A word of very many tokens leaves windows in which no word begins, and `unique` drops those.
        return [
            WordOutputs.from_logits(logits[first:after], np.unique(each.first_words()), self.distance)
            for (first, after), each in zip(edges, windows, strict=True)
        ]
