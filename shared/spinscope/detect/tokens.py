"""Token ids for an encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import tokenizers

from spinscope.detect.neural.network import Row
from spinscope.detect.text.document import Indices

# The tokenizer's memory and time per word grow with the length of its input.
_WORDS_AT_ONCE = 2_000


class Tokenizer:
    def __init__(self, path: Path) -> None:
        self._tokenizer = tokenizers.Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._first, self._separator = self._tokenizer.encode("").ids
        # An article that says "[SEP]" is only text.
        self._tokenizer.encode_special_tokens = True

    def encode(self, text: str) -> list[int]:
        # The leading space gives the first word the token that it has in mid-sentence.
        words = "".join(f" {word}" for word in text.split())
        return list(self._tokenizer.encode(words, add_special_tokens=False).ids)

    def encode_words(self, words: Sequence[str], spaced: Sequence[bool]) -> tuple[Row, Indices, Indices]:
        """The ids, and each word's range of them, which is never empty.

        All white space reads as one space.
        """
        ids: list[int] = []
        starts, ends = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
        for first in range(0, len(words), _WORDS_AT_ONCE):
            part = slice(first, first + _WORDS_AT_ONCE)
            bare = [word if word.isalnum() else " ".join(word.split()) for word in words[part]]
            pieces = [f" {word}" if space else word for word, space in zip(bare, spaced[part], strict=True)]
            encoding = self._tokenizer.encode("".join(pieces), add_special_tokens=False)
            offsets = np.array(encoding.offsets, dtype=np.intp).reshape(-1, 2)
            word_ends = np.cumsum([len(piece) for piece in pieces])
            word_starts = word_ends - [len(word) for word in bare]
            starts.append(len(ids) + offsets[:, 1].searchsorted(word_starts, "right"))
            ends.append(len(ids) + offsets[:, 0].searchsorted(word_ends))
            ids += encoding.ids
        # BERT has no token for a control character, which then borrows a neighbour's.
        ids = ids or [self._separator] * bool(words)
        first_tokens = np.minimum(np.concatenate(starts), len(ids) - 1)
        return np.array(ids, dtype=np.int64), first_tokens, np.maximum(np.concatenate(ends), first_tokens + 1)

    def row(self, *parts: Sequence[int] | Row) -> Row:
        """The encoder's input: its first token, then each part followed by a separator."""
        return np.array(
            [self._first, *(id for part in parts for id in (*part, self._separator))], dtype=np.int64
        )
