"""Training the context model's first tagger on attribution, names and tone together."""

import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from spinscope.detect.context import tagger
from spinscope.detect.context.manifest import FIRST, ContextRecipe, FirstTaggerRecipe
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.layers import Embeddings, Packing
from spinscope.detect.neural.network import Network, Weights
from spinscope.detect.tokens import Tokenizer
from spinscope.training.context.data import ContextData, Record
from spinscope.training.context.examples import Example, ExampleMaker, context_loss
from spinscope.training.context.name_teacher import NameTeacher
from spinscope.training.corpus import stable_hash
from spinscope.training.fitting.branch import Branch
from spinscope.training.fitting.loop import shuffled_epochs, train_or_resume
from spinscope.training.progress import track


class _Tagger(Branch):
    """A branch from the first layer up, so that the marks can be learnt."""

    def __init__(self, encoder: Checkpoint, recipe: FirstTaggerRecipe) -> None:
        super().__init__(encoder, 0, recipe, torch.float32, outputs=tagger.OUTPUTS, kernel=3)
        marks = np.zeros((tagger.MARKS, encoder.shape.hidden), np.float32)
        self.embeddings = Embeddings(encoder.shape, Network(encoder, 0, {}, marks).embeddings())
        self.embeddings.marks.requires_grad_()


def train_first_tagger(
    recipe: ContextRecipe, data: ContextData, work: Path, device: str, cache: Path
) -> Weights:
    first, folder = recipe.first, fetch_encoder(recipe.first.encoder)

    def ordered() -> list[Example]:
        teacher = NameTeacher(first.name_teacher, device, cache) if first.taught_windows else None
        return _examples(first, recipe.seed, data, Tokenizer(folder / "tokenizer.json"), teacher)

    def loss(model: _Tagger, batch: Sequence[Example]) -> Tensor:
        rows = [example.row for example in batch]
        packing = Packing([len(row) for row in rows], torch.device(device))
        wanted = packing.join([torch.from_numpy(example.wanted) for example in batch]).to(device)
        return context_loss(model(model.embeddings(rows, packing), packing)[0], wanted)

    torch.manual_seed(recipe.seed)
    model = _Tagger(Checkpoint(folder), first).to(device)
    path = work / f"{FIRST}.{stable_hash(repr((first, recipe.seed, data.describe())))[:10]}"
    return train_or_resume(path, model, ordered, loss, first, seed=recipe.seed)


def _examples(
    recipe: FirstTaggerRecipe, seed: int, data: ContextData, tokenizer: Tokenizer, teacher: NameTeacher | None
) -> list[Example]:
    """Each task's epochs, spread evenly over the whole run."""
    maker = ExampleMaker(tokenizer, recipe.window, random.Random(seed), teacher, recipe.taught_windows)
    tasks: list[tuple[Callable[[Record], Iterable[Example]], list[Record], float]] = [
        (maker.attribution, data.attribution.train, recipe.epochs),
        (maker.names, data.names.train, recipe.epochs),
        (maker.tones, data.tones, recipe.tone_epochs),
    ]
    placed = []
    for make, records, epochs in tasks:
        order = shuffled_epochs(
            [each for record in track(records, "Labelling") for each in make(record)], epochs, seed
        )
        placed += [(index / len(order), example) for index, example in enumerate(order)]
    return [
        Example(each.row, each.with_names)
        if each.with_names is not None and place >= 1 - recipe.taught_share
        else each
        for place, each in sorted(placed, key=lambda pair: pair[0])
    ]
