"""The teachers: large encoders that learn the labelled texts, and then label every word of all texts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file
from torch import Tensor
from torch.nn import functional

from spinscope.core.errors import UserError
from spinscope.core.terminal import track
from spinscope.detect.one_pass import COLUMNS, SPAN_COLUMNS
from spinscope.detect.text.document import Indices
from spinscope.training.branch import PretrainedEncoder
from spinscope.training.loop import AdamW, save_arrays, train_or_resume
from spinscope.training.one_pass.network import (
    NEVER,
    POINTERS,
    Logits,
    OnePassNetwork,
    technique_logits,
    weighted_mean,
)
from spinscope.training.one_pass.texts import IN_SPAN, NOBODY, SPANS_PER_WORD, UNLABELLED
from spinscope.training.one_pass.words import (
    GIVEN_NAME,
    LISTED_STAND_INS,
    SURNAME,
    Flags,
    LabelledWords,
    TokenTable,
    word_places,
)
from spinscope.training.recipe import SpanTeachers, Teacher

Answers = dict[str, NDArray[np.float16]]
"""What teachers say, by output, with a row for each word."""
Gold = Mapping[str, Tensor]

LIKELIEST = 8
"""Only this many of the words that a pointer finds likeliest are kept."""
CONTEXT_WIDTHS = {
    "names": COLUMNS["names"].stop - COLUMNS["names"].start,
    "roles": 3,
    "stance": 3,
    **{f"{pointer}{part}": LIKELIEST for pointer in POINTERS for part in ("", "_at")},
}

_ADAMW = AdamW(0.1, (0.9, 0.98), 1e-6, {"head.": 20, "embeddings.marks": 20})
_DROPOUT = 0.1
_IN_SPAN_WEIGHTS = (1.0, 3.0, 2.0, 2.0, *[0.5] * 14)
_LABELLING_ROWS = {"cpu": 8, "cuda": 128}
# A window leaves two tokens free for its ends, and a few for stand-ins that are longer than the names.
_SPARE_TOKENS = 6


def window_limits(window: int, count: int, random: np.random.Generator, shares: Sequence[float]) -> list[int]:
    """A limit on tokens for each of `count` texts. `shares` are the chances of full, shorter and short."""
    room = window - _SPARE_TOKENS
    return list(random.choice([room, room * 2 // 3, max(room // 5, 8)], count, p=shares))


@dataclass(frozen=True)
class _Task:
    name: str
    types: NDArray[np.int32]
    marks: NDArray[np.int8]
    teaches: Flags
    """Whether each word has a label for this task. A window without such a word is skipped."""
    loss: Callable[[Logits, Gold, Tensor], Tensor]
    answers: Callable[[Logits], dict[str, Tensor]]
    widths: Mapping[str, int]


@dataclass(frozen=True)
class Teaching:
    words: LabelledWords
    tables: Mapping[str, TokenTable]
    """There is one for each encoder, the student's too, since all must have room for the same windows."""
    windows: Indices
    """The windows of all texts, as the student will read them."""
    window: int
    device: str
    seed: int

    def teach_context(self, teacher: Teacher, folder: Path) -> Answers:
        """This teacher learns names, voice, speakers, targets and stance."""
        words, labels = self.words, self.words.labels
        teaches = (labels["names"] >= 0) | labels["has_roles"] | (labels["target"] != UNLABELLED)
        task = _Task(
            "context", words.types, words.marks, teaches, _context_loss, _context_answers, CONTEXT_WIDTHS
        )
        return self._teach(task, teacher, 1, folder)

    def teach_spans(self, teacher: SpanTeachers, names: NDArray[np.float16], folder: Path) -> Answers:
        """These teachers read people and listed names as stand-ins, so no label depends on who is named."""
        words, labels = self.words, self.words.labels
        last, earlier = people(names)
        replaced = [(word, words.listed == 1 + index) for index, word in enumerate(LISTED_STAND_INS)]
        replaced += [(GIVEN_NAME, earlier & words.capitalised), (SURNAME, last & words.capitalised)]
        types, spaced = words.types.copy(), np.array([word[0] == " " for word in words.vocabulary])
        for stand_in, where in replaced:
            bare, after_space = words.vocabulary.index(stand_in), words.vocabulary.index(f" {stand_in}")
            types[where] = np.where(spaced[words.types[where]], after_space, bare)
        # Case would give a name away. PTC has no paragraphs, so its teachers are told where sentences open.
        marks = 1 + 3 * words.quoted.astype(np.int8) + 6 * words.opens_sentence.astype(np.int8)
        task = _Task(
            "spans",
            types,
            marks.astype(np.int8),
            labels["has_spans"] | (labels["span_lengths"][:, 0] > 0),
            lambda logits, gold, present: span_loss(logits.spans, gold, present),
            _span_answers,
            {"spans": SPAN_COLUMNS.stop},
        )
        return self._teach(task, teacher, teacher.count, folder)

    def _teach(self, task: _Task, teacher: Teacher, count: int, folder: Path) -> Answers:
        """A labelled text gets the mean answer of all teachers, and any other window that of one teacher."""
        folder.mkdir(parents=True, exist_ok=True)
        total, labelled = len(task.types), len(task.teaches)
        files = {}
        for name, width in task.widths.items():
            path = folder / f"{name}.f16"
            files[name] = np.memmap(path, np.float16, "r+" if path.exists() else "w+", shape=(total, width))
        answers: Answers = {name: np.asarray(file) for name, file in files.items()}
        is_labelled = self.windows[:, 0] < labelled
        finished = [folder / f"answers-{member}.safetensors" for member in range(count)]
        for member, path in enumerate(finished):
            if not path.exists():
                network = self._train(task, teacher, member, folder)
                own = np.concatenate([self.windows[is_labelled], self.windows[~is_labelled][member::count]])
                self._label(task, network, self.tables[teacher.encoder], own, answers)
                for file in files.values():
                    file.flush()
                save_arrays(path, {name: values[:labelled] for name, values in answers.items()})
        each = list(map(load_file, finished))
        for name, values in answers.items():
            values[:labelled] = sum(own[name].astype(np.float32) for own in each) / count
        return answers

    def _train(self, task: _Task, teacher: Teacher, member: int, folder: Path) -> OnePassNetwork:
        words, table, seed = self.words, self.tables[teacher.encoder], self.seed * 1000 + member
        torch.manual_seed(seed)
        encoder = PretrainedEncoder(teacher.encoder, None, self.window)
        network = OnePassNetwork(encoder, self.device, _DROPOUT)

        def examples() -> list[Indices]:
            """Each epoch cuts the texts into other windows."""
            random, sums = np.random.default_rng(seed), np.append(0, task.teaches.cumsum())
            texts, order = int(words.text_starts.searchsorted(len(task.teaches))), []
            for _ in range(teacher.epochs):
                limits = window_limits(self.window, texts, random, (0.8, 0.2, 0))
                windows = words.windows([table], limits, random)
                order += list(random.permutation(windows[sums[windows.sum(axis=1)] > sums[windows[:, 0]]]))
            if not order:
                raise UserError(f"the data has no labels for the teacher of {task.name}")
            return order

        def loss(windows: Sequence[Indices]) -> Tensor:
            places, present = word_places(np.array(windows))
            batch = table.batch(task.types[places], task.marks[places], present)
            gold = {name: values[places] for name, values in words.labels.items()}
            gold |= {"place": places, "spelling": words.spellings[words.types[places]]}
            gold["target_spelling"] = words.spellings[words.types[gold["target"].clip(0)]]
            tensors = {name: network.tensor(values) for name, values in gold.items()}
            return task.loss(network(batch), tensors, network.tensor(batch.present))

        path = folder / f"{task.name}-teacher-{member + 1}"
        train_or_resume(path, network, examples, loss, teacher, seed, _ADAMW)
        return network

    def _label(
        self, task: _Task, network: OnePassNetwork, table: TokenTable, windows: Indices, answers: Answers
    ) -> None:
        size = _LABELLING_ROWS[network.device.type]
        for first in track(range(0, len(windows), size), f"Labelling {task.name}"):
            places, present = word_places(windows[first : first + size])
            batch = table.batch(task.types[places], task.marks[places], present)
            with torch.no_grad():
                said = task.answers(network(batch))
            for name, values in said.items():
                answers[name][places[batch.present]] = values.half().cpu().numpy()[batch.present]


def people(names: NDArray[np.float16]) -> tuple[Flags, Flags]:
    """Whether each word is the last of a person's name, and whether it is an earlier one."""
    tags = names.argmax(axis=1)
    person = (tags == 1) | (tags == 2)
    last = person & (np.roll(tags, -1) != 2)
    return last, person & ~last


def _span_answers(logits: Logits) -> dict[str, Tensor]:
    """Probabilities for IN_SPAN. The techniques' logits stay logits, since a span sums them."""
    parts = [logits.spans[..., COLUMNS[name]] for name in ("by_first", "by_last", "by_mean")]
    centred = (each - each.mean(-1, keepdim=True) for each in parts)
    return {"spans": torch.cat([logits.spans[..., IN_SPAN].sigmoid(), *centred], -1)}


def _context_answers(logits: Logits) -> dict[str, Tensor]:
    answers = {
        "names": logits.names.softmax(-1),
        "roles": logits.roles.sigmoid(),
        "stance": logits.stance.softmax(-1),
    }
    for name, pointer in zip(POINTERS, (logits.speaker, logits.target), strict=True):
        answers[name], answers[f"{name}_at"] = functional.pad(pointer.exp(), (0, LIKELIEST)).topk(LIKELIEST)
    return answers


def span_loss(spans: Tensor, gold: Gold, present: Tensor) -> Tensor:
    """The loss of the SPAN_COLUMNS against `span_labels`, for each word and each span's technique."""
    words = functional.binary_cross_entropy_with_logits(
        spans[..., IN_SPAN], gold["in_span"], spans.new_tensor(_IN_SPAN_WEIGHTS), reduction="none"
    )
    lengths = gold["span_lengths"].flatten(1).long()
    first = (torch.arange(lengths.shape[1], device=spans.device) // SPANS_PER_WORD).expand_as(lengths)
    last = (first + lengths - 1).minimum(present.sum(1, keepdim=True) - 1).maximum(first)
    techniques = _cross_entropy(technique_logits(spans, first, last), gold["span_techniques"].flatten(1))
    in_spans = weighted_mean(words.sum(-1), present & gold["has_spans"], 1000)
    return in_spans + 0.3 * weighted_mean(techniques, (lengths > 0) & present.gather(1, first), 20)


def _context_loss(logits: Logits, gold: Gold, present: Tensor) -> Tensor:
    def pointed(name: str) -> Tensor:
        return (gold[name][..., None] == gold["place"][:, None]) & present[:, None]

    def pointer_loss(pointer: Tensor, nobody: Tensor, right: Tensor) -> Tensor:
        return -pointer.masked_fill(~torch.cat([nobody[..., None], right], -1), NEVER).logsumexp(-1)

    names = _cross_entropy(logits.names, gold["names"].clamp(min=0))
    roles = functional.binary_cross_entropy_with_logits(logits.roles, gold["roles"].float(), reduction="none")
    # A speaker outside the window counts as nobody. A target outside it is skipped, since the window may
    # name that target in another way.
    speaker = pointer_loss(logits.speaker, ~pointed("speaker").any(-1), pointed("speaker"))
    spelt_alike = (gold["target_spelling"][..., None] == gold["spelling"][:, None]) & present[:, None]
    right = pointed("target") | (spelt_alike & gold["by_spelling"][..., None])
    nobody = gold["target"] == NOBODY
    target, aimed = pointer_loss(logits.target, nobody, right), gold["target_weight"] * present
    return (
        2 * weighted_mean(names, present & (gold["names"] >= 0), 1000)
        + weighted_mean(roles.sum(-1), present & gold["has_roles"], 1000)
        + 0.3 * weighted_mean(speaker, present & (gold["speaker"] != UNLABELLED), 500)
        + 0.4 * weighted_mean(target, aimed * (right.any(-1) | nobody), 20)
        + 0.3 * weighted_mean(_cross_entropy(logits.stance, gold["stance"]), aimed, 20)
    )


def _cross_entropy(logits: Tensor, classes: Tensor) -> Tensor:
    return functional.cross_entropy(logits.transpose(1, 2), classes.long(), reduction="none")
