"""What the context tagger reads, and what it says of each word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from spinscope.detect.neural.network import MARK_SHIFT, Floats
from spinscope.detect.tagging import sigmoid, softmax
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.windows import Windows, make_windows

NAME_KINDS = ("person", "organization", "place", "group")
ROLES = ("source", "cue", "content")
TONES = ("negative", "neutral", "positive")

# No name, then for each kind a name's first word and its later words.
NAME_COLUMNS = slice(0, 1 + 2 * len(NAME_KINDS))
ROLE_COLUMNS = slice(NAME_COLUMNS.stop, NAME_COLUMNS.stop + len(ROLES))
TONE_COLUMNS = slice(ROLE_COLUMNS.stop, ROLE_COLUMNS.stop + len(TONES))
OUTPUTS = TONE_COLUMNS.stop

LOWER, CAPITALISED, UPPER = _CASES = range(3)
MARKS = 2 * len(_CASES)


@dataclass(frozen=True)
class WordContext:
    """Probabilities, with a row for each word."""

    names: Floats
    source: Floats
    """That the word names who says, believes or intends something."""
    cue: Floats
    """That it is the verb, or the like, that reports this."""
    content: Floats
    """That it is part of what is reported."""
    tones: Floats
    """Of the sentence towards the person that the word stands for."""

    @staticmethod
    def of(logits: Floats) -> "WordContext":
        source, cue, content = sigmoid(logits[:, ROLE_COLUMNS]).T
        return WordContext(
            softmax(logits[:, NAME_COLUMNS]), source, cue, content, softmax(logits[:, TONE_COLUMNS])
        )


def word_cases(words: Sequence[str]) -> Indices:
    cases = (
        LOWER if not word[0].isupper() else UPPER if word[1:].isupper() else CAPITALISED for word in words
    )
    return np.fromiter(cases, np.intp, len(words))


def context_windows(document: Document, tokenizer: Tokenizer, size: int, cases: Indices) -> Windows:
    """Each token is marked with what the encoder can't see.

    Its vocabulary has no capitals, and a window may begin in the middle of a quotation.
    """
    windows = make_windows(document, tokenizer, size)
    marks = (cases + len(_CASES) * document.quoted)[windows.token_words()] << MARK_SHIFT
    rows = [
        row + np.pad(marks[start:end], 1)
        for row, (start, end) in zip(windows.rows, windows.ranges, strict=True)
    ]
    return replace(windows, rows=rows)
