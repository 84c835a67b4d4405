"""What the context tagger should say of each token. A set labels one task, and the others stay unknown."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from spinscope.detect.context import tagger
from spinscope.detect.neural.network import Floats, Row
from spinscope.detect.text.document import Document, Indices, read_document
from spinscope.detect.tokens import Tokenizer
from spinscope.training.context.data import Record
from spinscope.training.context.name_teacher import NameTeacher

_NAME_KINDS = {"person": "person", "organization": "organization", "location": "place", "norp": "group"}
_ROLE_WEIGHTS = (0.7, 0.7, 1.5)
# A sentence has one or two tones to learn, against a label for every token in the other tasks.
_TONE_WEIGHT = 4
_NAME_WEIGHT = 2
# The articles have no headlines, so some of their sentences are set as headlines are.
_TITLE_CASE_SHARE = 0.08
_UPPER_CASE_SHARE = 0.02
_LONGEST_MINOR_WORD = 3


@dataclass(frozen=True)
class Example:
    row: Row
    wanted: Floats
    """For each token: each name tag's and tone's weight, each role's label, and whether roles are known."""
    with_names: Floats | None = None
    """The same, with a teacher's names too."""


@dataclass(frozen=True)
class ExampleMaker:
    tokenizer: Tokenizer
    window: int
    shuffler: random.Random
    teacher: NameTeacher | None
    taught_windows: int

    def attribution(self, record: Record) -> Iterator[Example]:
        return self._examples(*attribution_labels(record), taught_windows=self.taught_windows)

    def names(self, record: Record) -> Iterator[Example]:
        return self._examples(*name_labels(record))

    def tones(self, record: Record) -> Iterator[Example]:
        document, wanted = _unlabelled(record)
        for target in record["targets"]:
            first, after = document.word_range(target["start"], target["end"])
            column = tagger.TONE_COLUMNS.start + tagger.TONES.index(target["tone"])
            wanted[first:after, column] = _TONE_WEIGHT / max(1, after - first)
        return self._examples(document, wanted)

    def _examples(self, document: Document, wanted: Floats, taught_windows: int = 0) -> Iterator[Example]:
        windows = tagger.context_windows(document, self.tokenizer, self.window, self._cases(document))
        words, taught = windows.token_words(), wanted.copy()
        if opening := windows.ranges[:taught_windows]:
            self._teach(document, int(words[opening[-1][1] - 1]) + 1, taught)
        rows = zip(windows.rows, windows.per_token(wanted), windows.per_token(taught), strict=True)
        for number, (row, own, with_names) in enumerate(rows):
            yield Example(row, own, with_names if number < taught_windows else None)

    def _teach(self, document: Document, words: int, wanted: Floats) -> None:
        assert self.teacher
        kinds = self.teacher.kinds(read_document(document.text[: document.ends[words - 1]]))
        for index, kind in enumerate(kinds[:words]):
            if kind:
                goes_on = index > 0 and kinds[index - 1] == kind
                wanted[index, 1 + 2 * tagger.NAME_KINDS.index(kind) + goes_on] = _NAME_WEIGHT
            elif kind is not None:
                wanted[index, 0] = _NAME_WEIGHT

    def _cases(self, document: Document) -> Indices:
        cases = tagger.word_cases(document.words)
        for first, after in zip(document.sentences, document.sentences[1:], strict=False):
            draw = self.shuffler.random()
            for index in range(first, after if draw < _TITLE_CASE_SHARE + _UPPER_CASE_SHARE else first):
                word = document.words[index]
                if word[0].isalpha() and draw < _UPPER_CASE_SHARE:
                    cases[index] = tagger.UPPER
                elif word[0].islower() and (len(word) > _LONGEST_MINOR_WORD or self.shuffler.random() < 0.4):
                    cases[index] = tagger.CAPITALISED
        return cases


def attribution_labels(record: Record) -> tuple[Document, Floats]:
    document, wanted = _unlabelled(record)
    wanted[:, -1] = 1
    for attribution in record["attributions"]:
        for column, role in enumerate(tagger.ROLES, tagger.ROLE_COLUMNS.start):
            for start, end in attribution[role]:
                wanted[slice(*document.word_range(start, end)), column] = 1
    return document, wanted


def name_labels(record: Record) -> tuple[Document, Floats]:
    document, wanted = _unlabelled(record)
    tags = np.zeros(len(wanted), np.intp)
    for name in record["names"]:
        first, after = document.word_range(name["start"], name["end"])
        if name["kind"] in _NAME_KINDS and first < after:
            tags[first:after] = 2 + 2 * tagger.NAME_KINDS.index(_NAME_KINDS[name["kind"]])
            tags[first] -= 1
    wanted[np.arange(len(tags)), tags] = _NAME_WEIGHT
    return document, wanted


def _unlabelled(record: Record) -> tuple[Document, Floats]:
    document = read_document(record["text"])
    return document, np.zeros((len(document.words), tagger.OUTPUTS + 1), np.float32)


def context_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    roles = functional.binary_cross_entropy_with_logits(
        logits[:, tagger.ROLE_COLUMNS], wanted[:, tagger.ROLE_COLUMNS], reduction="none"
    )
    loss = torch.sum(roles @ logits.new_tensor(_ROLE_WEIGHTS) * wanted[:, -1])
    for columns in (tagger.NAME_COLUMNS, tagger.TONE_COLUMNS):
        loss = loss - torch.sum(wanted[:, columns] * logits[:, columns].log_softmax(-1))
    return loss / len(logits)
