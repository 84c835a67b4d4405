"""The student: one small encoder that learns all that the teachers said, with names swapped at random."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from spinscope.detect.one_pass import COLUMNS
from spinscope.detect.text.document import Indices
from spinscope.training.branch import PretrainedEncoder
from spinscope.training.loop import AdamW, train_or_resume
from spinscope.training.one_pass.network import NEVER, Logits, OnePassNetwork, technique_logits, weighted_mean
from spinscope.training.one_pass.teachers import Answers, Teaching, people
from spinscope.training.one_pass.texts import IN_SPAN
from spinscope.training.one_pass.words import LISTED_STAND_INS, Flags, LabelledWords, word_places
from spinscope.training.recipe import Student

_INSIDE, _SHARE, _BEGINS, _ENDS = (COLUMNS[name].start for name in ("inside", "share", "begins", "ends"))
_ADAMW = AdamW(0.03, (0.9, 0.98), rate_factors={"head.": 2, "embeddings.marks": 2})
_IN_SPAN_WEIGHTS = (10.0, 20.0, 10.0, 10.0, *[4.0] * 14)
_SPANS_PER_ROW = 6

_GIVEN_NAME, _SURNAME, _FIRST_LISTED = 1, 2, 3
# How often a row has all its words of each kind swapped. Kind 0 is any word that is not a name.
_SWAPPED = np.array([0.0, 0.25, 0.5, *[0.4] * len(LISTED_STAND_INS)])
_POOL_SIZE = 60_000
_OPENS_PLACE, _OPENS_GROUP = 5, 7
_MOST_USES_OF_RARE_NAME = 100


class Swaps:
    """A word of a name becomes another of its kind, and the same one throughout a row."""

    def __init__(self, words: LabelledWords, names: NDArray[np.float16], random: np.random.Generator) -> None:
        self._words, vocabulary = words, words.vocabulary
        is_long = np.array([len(each.strip()) > 2 for each in vocabulary])
        may_be_name = words.capitalised & is_long[words.types]
        last, earlier = people(names)
        self._kinds = np.where(words.listed > 0, words.listed + _FIRST_LISTED - 1, 0)
        self._kinds[may_be_name & earlier], self._kinds[may_be_name & last] = _GIVEN_NAME, _SURNAME

        def seen(where: Flags, most: float = np.inf) -> Indices:
            counts = np.bincount(words.types[where], minlength=len(vocabulary))
            return np.flatnonzero((counts >= 2) & (counts <= most))

        tags = names.argmax(axis=1)
        following = np.roll(tags, -1)
        alone = may_be_name & (words.listed == 0) & ((following == 0) | (following % 2 == 1))
        places = seen(alone & (tags == _OPENS_PLACE), _MOST_USES_OF_RARE_NAME)
        groups = seen(alone & (tags == _OPENS_GROUP), _MOST_USES_OF_RARE_NAME)
        is_plural = np.array([vocabulary[each].endswith("s") for each in groups], bool)
        rare_by_form = places, groups[~is_plural], groups[is_plural]
        # A kind that the texts lack keeps -1, and is not swapped.
        self._pools = np.full((len(_SWAPPED), _POOL_SIZE), -1, np.int32)
        for kind in range(1, len(_SWAPPED)):
            if len(own := seen(self._kinds == kind)):
                self._pools[kind] = random.choice(own, _POOL_SIZE)
            # A third of a list's swaps are rare places and peoples, so that names on no list are read alike.
            if kind >= _FIRST_LISTED and len(rare := rare_by_form[(kind - _FIRST_LISTED) % 3]):
                self._pools[kind, : _POOL_SIZE // 3] = random.choice(rare, _POOL_SIZE // 3)

    def types(self, places: Indices, random: np.random.Generator) -> NDArray[np.int32]:
        types, kinds = self._words.types[places], self._kinds[places]
        is_swapped = np.take_along_axis(random.random((len(places), len(_SWAPPED))) < _SWAPPED, kinds, 1)
        salt = random.integers(1 << 20, 1 << 30, (len(places), 1))
        others = self._pools[kinds, (self._words.spellings[types] + 1) * salt % 1_000_003 % _POOL_SIZE]
        return np.where(is_swapped & (others >= 0), others, types)


def distil(
    teaching: Teaching, student: Student, answers: Answers, text_weights: Sequence[float], path: Path
) -> OnePassNetwork:
    """`text_weights` say how often each text is read."""
    words, table, seed = teaching.words, teaching.tables[student.encoder], teaching.seed
    torch.manual_seed(seed)
    encoder = PretrainedEncoder(student.encoder, student.layers, teaching.window)
    network, random = OnePassNetwork(encoder, teaching.device), np.random.default_rng(seed)
    swaps = Swaps(words, answers["names"], random)

    def examples() -> list[Indices]:
        """Windows with more spans come more often. None comes again before the others have had their turn."""
        windows = teaching.windows
        spans = np.add.reduceat(answers["spans"][:, _BEGINS], windows[:, 0], dtype=np.float64)
        owners = words.text_starts.searchsorted(windows[:, 0], "right") - 1
        chances = np.array(text_weights)[owners] * np.sqrt(0.5 + spans)
        order: list[Indices] = []
        while len(order) < student.steps * student.batch_rows:
            order += list(random.permutation(windows[random.random(len(windows)) < chances / chances.max()]))
        return order[: student.steps * student.batch_rows]

    def loss(windows: Sequence[Indices]) -> Tensor:
        places, present = word_places(np.array(windows))
        # The loop seeds torch for each step, so a resumed run makes the same swaps.
        types = swaps.types(places, np.random.default_rng(torch.initial_seed()))
        batch = table.batch(types, words.marks[places], present)
        wanted = {name: network.tensor(values[places]) for name, values in answers.items()}
        return _loss(network(batch), wanted, network.tensor(batch.present))

    train_or_resume(path, network, examples, loss, student, seed, _ADAMW)
    return network


def _loss(logits: Logits, wanted: Mapping[str, Tensor], present: Tensor) -> Tensor:
    spans = wanted["spans"]
    in_span = present * (spans[..., _INSIDE] + 5 * spans[..., _SHARE] + 0.01)
    reported = present * wanted["roles"][..., 2]

    def binary(ours: Tensor, theirs: Tensor, weights: Tensor | None = None) -> Tensor:
        return functional.binary_cross_entropy_with_logits(ours, theirs, weights, reduction="none").sum(-1)

    def pointer(name: str, ours: Tensor) -> Tensor:
        # The teacher may point at a word that this row has no room for.
        may_point = functional.pad(present, (1, 1))
        may_point[:, 0] = True
        columns = wanted[f"{name}_at"].long().clamp(max=ours.shape[-1])
        chances = wanted[name] * may_point[:, None].expand(-1, ours.shape[1], -1).gather(2, columns)
        return _choice(functional.pad(ours, (0, 1)).gather(2, columns), chances)

    words = binary(logits.spans[..., IN_SPAN], spans[..., IN_SPAN], spans.new_tensor(_IN_SPAN_WEIGHTS))
    by_word = functional.logsigmoid(logits.spans[..., COLUMNS["techniques"]]).log_softmax(-1)
    edges = _likely_spans(spans, present)
    by_span = _choice(
        technique_logits(logits.spans, *edges).log_softmax(-1), technique_logits(spans, *edges).softmax(-1)
    )
    spans_in_row = (spans[..., _BEGINS] * present).sum(1, keepdim=True)
    return (
        weighted_mean(words, present)
        + 0.5 * weighted_mean(_choice(by_word, spans[..., COLUMNS["techniques"]]), in_span)
        + weighted_mean(by_span, spans_in_row.sqrt().expand_as(by_span))
        + 3 * weighted_mean(_choice(logits.names.log_softmax(-1), wanted["names"]), present)
        + 1.5 * weighted_mean(binary(logits.roles, wanted["roles"]), present)
        + 0.25 * weighted_mean(pointer("speaker", logits.speaker), reported)
        + 0.4 * weighted_mean(pointer("target", logits.target), in_span)
        + 0.3 * weighted_mean(_choice(logits.stance.log_softmax(-1), wanted["stance"]), in_span)
    )


def _choice(log_probabilities: Tensor, chances: Tensor) -> Tensor:
    """The cross-entropy against `chances`, once they are scaled to sum to one."""
    return -(chances / chances.sum(-1, keepdim=True).clamp(min=1e-6) * log_probabilities).sum(-1)


def _likely_spans(spans: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
    """The first and last words of spans, drawn by the teachers' chances of a start and of an end."""

    def draw(logits: Tensor) -> Tensor:
        noise = logits.new_empty(len(logits), _SPANS_PER_ROW, logits.shape[-1]).exponential_()
        return (logits - noise.clamp(min=1e-9).log()).argmax(-1)

    begins, ends = (
        (spans[..., column] + 1e-5).log().masked_fill(~present, NEVER)[:, None] for column in (_BEGINS, _ENDS)
    )
    first = draw(0.7 * begins)
    length = torch.arange(present.shape[1], device=present.device) - first[..., None]
    return first, draw(torch.where(length < 0, 10 * NEVER, ends - length / 10)).maximum(first)
