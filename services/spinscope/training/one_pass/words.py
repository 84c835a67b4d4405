"""All texts as one long array of words, with their labels beside it. A window is a range of that array.

Tens of millions of words fit in memory this way, and replacing a name is replacing a number.
"""

from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spinscope.core.terminal import track
from spinscope.core.word_lists import FORMS
from spinscope.detect.neural.network import MARK_SHIFT, Row
from spinscope.detect.one_pass import word_marks
from spinscope.detect.text.document import Indices, read_document
from spinscope.detect.tokens import Tokenizer
from spinscope.training.one_pass.texts import Columns, Text, word_labels

Flags = NDArray[np.bool_]

STAND_INS = {
    "nation": ("America", "American", "Americans"),
    "religion": ("Islam", "Muslim", "Muslims"),
    "politics": ("GOP", "Democrat", "Democrats"),
}
"""The words that stand in for a name on each of these lists, in the order of FORMS."""
LISTED_STAND_INS = [word for words in STAND_INS.values() for word in words]
GIVEN_NAME, SURNAME = "John", "Smith"

_MOST_TOKENS_PER_WORD = 8
_TEXTS_PER_JOB = 200


@dataclass(frozen=True)
class LabelledWords:
    vocabulary: list[str]
    """Each distinct word, with its leading space if it has one."""
    text_starts: Indices
    """The first word of each text, then the number of words."""
    labels: Columns
    """These cover only the words of the labelled texts, which come first."""
    types: NDArray[np.int32]
    """Each word's place in the vocabulary."""
    marks: NDArray[np.int8]
    capitalised: Flags
    quoted: Flags
    opens_sentence: Flags
    listed: NDArray[np.int8]
    """For a listed name, one more than its place in LISTED_STAND_INS."""

    @cached_property
    def spellings(self) -> Indices:
        """For each type, a number that it shares with those that differ only in case or leading space."""
        numbers: dict[str, int] = {}
        return np.array([numbers.setdefault(each.strip().lower(), len(numbers)) for each in self.vocabulary])

    def windows(
        self,
        tables: Sequence["TokenTable"],
        limits: Iterable[int],
        random: np.random.Generator | None = None,
    ) -> Indices:
        """Cut the texts into windows of whole sentences, and give the first word and the length of each.

        A text's windows stay within its limit on tokens in every table, and texts beyond the last limit are
        left out. With `random`, each text's first window ends early.
        """
        windows = []
        for start, end, limit in zip(self.text_starts, self.text_starts[1:], limits, strict=False):
            count = end - start
            tokens = [np.append(0, table.counts[self.types[start:end]].cumsum()) for table in tables]
            breaks = np.append(np.flatnonzero(self.opens_sentence[start:end]), count)
            first, room = 0, random.integers(limit // 3, limit + 1) if random else limit
            while first < count:
                reach = min(each.searchsorted(each[first] + room, "right") - 1 for each in tokens)
                whole = breaks[breaks.searchsorted(reach, "right") - 1]
                after = whole if whole > first else max(reach, first + 1)
                windows.append((start + first, after - first))
                first, room = after, limit
        return np.array(windows, np.intp).reshape(-1, 2)


class WordBatch(NamedTuple):
    """A network's input, and a grid with a line for each row and a cell for each of its words."""

    rows: list[Row]
    first_tokens: Indices
    """Each word's first token, counted through all the rows."""
    present: Flags
    """False past a row's last word."""


def word_places(windows: Indices) -> tuple[Indices, Flags]:
    """The grid of these windows' words: their places in the array, and which cells hold one."""
    steps = np.arange(windows[:, 1].max())
    present = steps < windows[:, 1:]
    return windows[:, :1] + steps * present, present


class TokenTable:
    """One encoder's tokens for each distinct word."""

    def __init__(self, tokenizer: Tokenizer, vocabulary: Sequence[str], window: int) -> None:
        self._tokenizer, self._window = tokenizer, window
        self._ids = np.zeros((len(vocabulary), _MOST_TOKENS_PER_WORD), np.int64)
        self.counts = np.zeros(len(vocabulary), np.intp)
        for index, word in enumerate(vocabulary):
            ids = tokenizer.encode_words([word.removeprefix(" ")], [word[0] == " "])[0]
            ids = ids[:_MOST_TOKENS_PER_WORD]
            self._ids[index, : len(ids)], self.counts[index] = ids, len(ids)

    def batch(self, types: NDArray[np.int32], marks: NDArray[np.int8], present: Flags) -> WordBatch:
        """Replacing names may lengthen a row. The words that then don't fit are left out."""
        ends = (self.counts[types] * present).cumsum(axis=1)
        present = present & (ends <= self._window - 2)
        counts = self.counts[types] * present
        marked = self._ids[types] + (marks.astype(np.int64)[..., None] << MARK_SHIFT)
        tokens, lengths = marked[np.arange(_MOST_TOKENS_PER_WORD) < counts[..., None]], counts.sum(axis=1)
        rows = [self._tokenizer.row(each) for each in np.split(tokens, lengths.cumsum()[:-1])]
        row_starts = (lengths + 2).cumsum() - (lengths + 2)
        return WordBatch(rows, (row_starts[:, None] + 1 + ends - counts) * present, present)


def read_words(texts: Sequence[Text], processes: int) -> LabelledWords:
    """Turn the texts into one array. The labelled texts must come first."""
    stand_ins = [space + word for word in (*LISTED_STAND_INS, GIVEN_NAME, SURNAME) for space in ("", " ")]
    numbers = {word: index for index, word in enumerate(stand_ins)}
    columns, labels, starts = [], [], [0]
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        is_parallel = processes > 1 and len(texts) > _TEXTS_PER_JOB
        results = pool.map(_read, texts, chunksize=_TEXTS_PER_JOB) if is_parallel else map(_read, texts)
        for text, (spelt, own, own_labels) in zip(track(texts, "Reading the texts"), results, strict=True):
            types = np.array([numbers.setdefault(word, len(numbers)) for word in spelt], np.int32)
            columns.append(own | {"types": types[own["types"]]})
            if text.is_labelled:
                for pointer in ("speaker", "target"):
                    own_labels[pointer][own_labels[pointer] >= 0] += starts[-1]
                labels.append(own_labels)
            starts.append(starts[-1] + len(own["types"]))
    return LabelledWords(list(numbers), np.array(starts), _joined(labels), **_joined(columns))


def _read(text: Text) -> tuple[list[str], Columns, Columns]:
    """The text's own vocabulary, its words' columns of LabelledWords, and any labels."""
    document = read_document(text.text)
    numbers: dict[str, int] = {}
    words = document.words
    spaced = np.append(True, document.starts[1:] > document.ends[:-1]).tolist()
    spelt = (" " * space + word for word, space in zip(words, spaced, strict=False))
    opens, listed = np.zeros(len(words), bool), np.zeros(len(words), np.int8)
    opens[document.sentences[:-1]] = True
    for index, entry in document.entities.items():
        if entry.list_name in STAND_INS:
            stand_in = STAND_INS[entry.list_name][FORMS.index(entry.form)]
            listed[index] = 1 + LISTED_STAND_INS.index(stand_in)
    columns: Columns = {
        "types": np.array([numbers.setdefault(word, len(numbers)) for word in spelt], np.int32),
        "marks": word_marks(document).astype(np.int8),
        "capitalised": np.array([word[0].isupper() for word in words], bool),
        "quoted": document.quoted,
        "opens_sentence": opens,
        "listed": listed,
    }
    return list(numbers), columns, word_labels(document, text) if text.is_labelled else {}


def _joined(parts: Sequence[Columns]) -> Columns:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
