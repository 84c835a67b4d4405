"""An encoder's input: token ids, with whole sentences packed into windows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, compress, pairwise
from pathlib import Path
from string import punctuation

import numpy as np
import tokenizers

from spinscope.core.text import Range
from spinscope.detect.neural.network import Floats, Row
from spinscope.detect.text.document import Document, Indices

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
            return list(chain.from_iterable(self._remembered(runs)))
        # The leading space gives the first word the token that it has in mid-sentence.
        return list(self._tokenizer.encode("".join(f" {run}" for run in runs), add_special_tokens=False).ids)

    def encode_words(self, words: Sequence[str], spaced: Sequence[bool]) -> Encoded:
        """`spaced` says which words follow white space, which reads as one space. No range is empty."""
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
        for first, after in _unbroken_stretches(words, spaced) if self._cuts_at_marks else [(0, len(words))]:
            yield self._encode_apart(words[done:first])
            for start in range(first, after, _WORDS_AT_ONCE):
                part = slice(start, min(after, start + _WORDS_AT_ONCE))
                yield self._encode_together(words[part], spaced[part])
            done = after
        yield self._encode_apart(words[done:])

    def _encode_apart(self, words: Sequence[str]) -> Encoded:
        tokens = self._remembered(words)
        counts = np.fromiter(map(len, tokens), np.intp, len(tokens))
        ends = counts.cumsum()
        return np.fromiter(chain.from_iterable(tokens), np.int64), ends - counts, ends

    def _encode_together(self, words: Sequence[str], spaced: Sequence[bool]) -> Encoded:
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

    def _remembered(self, words: Sequence[str]) -> list[list[int]]:
        """The tokens of each word by itself."""
        if self._known_chars > _MOST_REMEMBERED_CHARS:
            # Replaced and not cleared, since another thread may be reading it.
            self._known, self._known_chars = {}, 0
        known = self._known
        new = list(set(words).difference(known))
        for first in range(0, len(new), _WORDS_AT_ONCE):
            part = new[first : first + _WORDS_AT_ONCE]
            ids, starts, ends = (each.tolist() for each in self._encode_together(part, [True] * len(part)))
            known.update((word, ids[start:end]) for word, start, end in zip(part, starts, ends, strict=True))
            self._known_chars += sum(map(len, part))
        return list(map(known.__getitem__, words))


def _unbroken_stretches(words: Sequence[str], spaced: Sequence[bool]) -> list[Range]:
    """Stretches of words, such as "£5", with neither a space nor a mark between them for BERT to cut at."""
    stretches: list[Range] = []
    for at in (np.flatnonzero(np.logical_not(spaced[1:])) + 1).tolist():
        if not (_is_mark(words[at][0]) or _is_mark(words[at - 1][-1])):
            stretches.append((stretches.pop()[0] if stretches and stretches[-1][1] == at else at - 1, at + 1))
    return stretches


def _is_mark(character: str) -> bool:
    # Of Unicode's marks only the dashes and the ellipsis are common, and every version of it has them.
    return character in punctuation or character in "–—…"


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
    """`stand_ins` are read in place of ranges of words.

    The sentences that a range of words in `keep_together` touches share a window, if they fit in one.
    """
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
    """Ranges of at most `room` tokens, each with as many whole sentences as fit."""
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
