"""Token ids for an encoder."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from string import punctuation

import numpy as np
import tokenizers

from spinscope.detect.neural.network import Row
from spinscope.detect.text.document import Indices

Encoded = tuple[Row, Indices, Indices]
"""Token ids, and the start and end of each word's range of them."""

# The tokenizer's memory and time per word grow with the length of its input.
_WORDS_AT_ONCE = 2_000
# About 60,000 words, or 12 MB.
_MOST_REMEMBERED_CHARS = 500_000


class Tokenizer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._tokenizer = tokenizers.Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._first, self._separator = self._tokenizer.encode("").ids
        # An article that says "[SEP]" is only text.
        self._tokenizer.encode_special_tokens = True
        # BERT cuts at white space and punctuation before all else, so a word's tokens can be remembered.
        self._cuts_at_marks = isinstance(
            self._tokenizer.pre_tokenizer, tokenizers.pre_tokenizers.BertPreTokenizer
        )
        self._known: dict[str, list[int]] = {}
        self._known_chars = 0

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[Path]]:
        return Tokenizer, (self._path,)

    def encode(self, text: str) -> list[int]:
        runs = text.split()
        if self._cuts_at_marks:
            return list(chain.from_iterable(self._recall(runs)))
        # The leading space gives the first word the token that it has in mid-sentence.
        return list(self._tokenizer.encode("".join(f" {run}" for run in runs), add_special_tokens=False).ids)

    def encode_words(self, words: Sequence[str], spaced: Sequence[bool]) -> Encoded:
        """No word's range is empty. All white space reads as one space."""
        ids, starts, ends = [np.zeros(0, np.int64)], [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
        count = 0
        for own_ids, own_starts, own_ends in self._parts(words, spaced):
            ids.append(own_ids)
            starts.append(count + own_starts)
            ends.append(count + own_ends)
            count += len(own_ids)
        # BERT has no token for a control character, which then borrows a neighbour's.
        all_ids = np.concatenate(ids) if count or not words else np.array([self._separator])
        first_tokens = np.minimum(np.concatenate(starts), len(all_ids) - 1)
        return all_ids, first_tokens, np.maximum(np.concatenate(ends), first_tokens + 1)

    def row(self, *parts: Sequence[int] | Row) -> Row:
        """The encoder's input: its first token, then each part followed by a separator."""
        pieces = chain([[self._first]], *((part, [self._separator]) for part in parts))
        return np.concatenate([np.asarray(piece, np.int64) for piece in pieces])

    def _parts(self, words: Sequence[str], spaced: Sequence[bool]) -> Iterator[Encoded]:
        done = 0
        for first, after in _joined(words, spaced) if self._cuts_at_marks else [(0, len(words))]:
            yield self._apart(words[done:first])
            for start in range(first, after, _WORDS_AT_ONCE):
                part = slice(start, min(after, start + _WORDS_AT_ONCE))
                yield self._together(words[part], spaced[part])
            done = after
        yield self._apart(words[done:])

    def _apart(self, words: Sequence[str]) -> Encoded:
        tokens = self._recall(words)
        counts = np.fromiter(map(len, tokens), np.intp, len(tokens))
        ends = counts.cumsum()
        return np.fromiter(chain.from_iterable(tokens), np.int64), ends - counts, ends

    def _together(self, words: Sequence[str], spaced: Sequence[bool]) -> Encoded:
        bare = [word if word.isalnum() else " ".join(word.split()) for word in words]
        pieces = [f" {word}" if space else word for word, space in zip(bare, spaced, strict=True)]
        encoding = self._tokenizer.encode("".join(pieces), add_special_tokens=False)
        offsets = np.array(encoding.offsets, dtype=np.intp).reshape(-1, 2)
        word_ends = np.cumsum([len(piece) for piece in pieces])
        word_starts = word_ends - [len(word) for word in bare]
        return (
            np.array(encoding.ids, np.int64),
            offsets[:, 1].searchsorted(word_starts, "right"),
            offsets[:, 0].searchsorted(word_ends),
        )

    def _recall(self, words: Sequence[str]) -> list[list[int]]:
        """The tokens of each word by itself."""
        if self._known_chars > _MOST_REMEMBERED_CHARS:
            # Replaced and not cleared, since another thread may be reading it.
            self._known, self._known_chars = {}, 0
        known = self._known
        new = list(set(words).difference(known))
        for first in range(0, len(new), _WORDS_AT_ONCE):
            part = new[first : first + _WORDS_AT_ONCE]
            ids, starts, ends = (each.tolist() for each in self._together(part, [True] * len(part)))
            known.update((word, ids[start:end]) for word, start, end in zip(part, starts, ends, strict=True))
            self._known_chars += sum(map(len, part))
        return list(map(known.__getitem__, words))


def _joined(words: Sequence[str], spaced: Sequence[bool]) -> list[tuple[int, int]]:
    """Stretches of words, such as "£5", with neither a space nor a mark between them for BERT to cut at."""
    stretches: list[tuple[int, int]] = []
    for at in (np.flatnonzero(np.logical_not(spaced[1:])) + 1).tolist():
        if not (_is_mark(words[at][0]) or _is_mark(words[at - 1][-1])):
            stretches.append((stretches.pop()[0] if stretches and stretches[-1][1] == at else at - 1, at + 1))
    return stretches


def _is_mark(character: str) -> bool:
    # Of Unicode's marks only the dashes and the ellipsis are common, and every version of it has them.
    return character in punctuation or character in "–—…"
