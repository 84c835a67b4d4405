"""An encoder's input: whole sentences packed into windows of tokens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.neural.network import Floats, Row
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.tokens import Tokenizer


@dataclass(frozen=True)
class Windows:
    rows: list[Row]
    ranges: list[Range]
    """The document's tokens in each row, which adds a special token at either end."""
    word_starts: Indices
    """Each word's first token. Punctuation marks may share one."""
    word_ends: Indices

    def token_words(self) -> Indices:
        """The word that each of the document's tokens belongs to."""
        tokens = np.arange(self.ranges[-1][1] if self.ranges else 0)
        return np.minimum(self.word_ends.searchsorted(tokens, "right"), len(self.word_ends) - 1)

    def first_words(self) -> Indices:
        """The first word that begins in each row, then the number of words."""
        firsts = self.word_starts.searchsorted([start for start, _ in self.ranges])
        return np.append(firsts, len(self.word_starts))

    def first_tokens(self) -> list[Indices]:
        """For each row, the places in it at which words begin."""
        words = pairwise(self.first_words().tolist())
        return [
            self.word_starts[first:after] - (start - 1)
            for (first, after), (start, _) in zip(words, self.ranges, strict=True)
        ]

    def per_row(self, tokens: Floats) -> list[Floats]:
        """For each row, these values of the document's tokens, and zeros for the special tokens."""
        return [np.pad(tokens[start:end], ((1, 1), (0, 0))) for start, end in self.ranges]

    def per_word(self, outputs: Sequence[Floats], *, first_token: bool = False) -> Floats:
        """One output for each word, from one for each token of each row."""
        tokens = np.concatenate([output[1:-1] for output in outputs])
        if first_token:
            return tokens[self.word_starts]
        sums = np.zeros((len(tokens) + 1, tokens.shape[1]))
        np.cumsum(tokens, axis=0, dtype=np.float64, out=sums[1:])
        counts = (self.word_ends - self.word_starts)[:, None]
        return ((sums[self.word_ends] - sums[self.word_starts]) / counts).astype(np.float32)


def make_windows(
    document: Document,
    tokenizer: Tokenizer,
    size: int,
    stand_ins: Mapping[Range, str] | None = None,
    keep_together: Iterable[Range] = (),
) -> Windows:
    """Both hold word ranges. The sentences of one to `keep_together` share a window if they fit in one."""
    words, is_read = list(document.words), np.ones(len(document.words), dtype=bool)
    for (first, after), stand_in in (stand_ins or {}).items():
        words[first], is_read[first + 1 : after] = stand_in, False
    spaced = np.append(True, document.starts[1:] > document.ends[:-1])[: len(words)][is_read].tolist()
    ids, word_starts, word_ends = tokenizer.encode_words(list(compress(words, is_read.tolist())), spaced)
    # All words of a name share its stand-in's tokens.
    read_as = np.cumsum(is_read) - 1
    word_starts, word_ends = word_starts[read_as], word_ends[read_as]
    may_break = np.zeros(len(words), dtype=bool)
    may_break[document.sentences[:-1]] = True
    for first, after in keep_together:
        may_break[first + 1 : after] = False
    breaks = np.unique(np.concatenate([[0], word_starts[may_break], [len(ids)]]))
    ranges = list(_pack(breaks.tolist(), size - 2))
    return Windows([tokenizer.row(ids[start:end]) for start, end in ranges], ranges, word_starts, word_ends)


def _pack(breaks: list[int], room: int) -> Iterator[Range]:
    opened = 0
    for start, end in pairwise(breaks):
        if end - opened > room and start > opened:
            yield opened, start
            opened = start
        if end - opened > room:
            # A sentence longer than a window is read in equal parts.
            parts = -(-(end - start) // room)
            yield from pairwise(start + (end - start) * part // parts for part in range(parts + 1))
            opened = end
    if opened < breaks[-1]:
        yield opened, breaks[-1]
