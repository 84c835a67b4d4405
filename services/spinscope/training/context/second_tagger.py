"""Training the context model's second tagger, on single sentences and mostly where the first went wrong."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from spinscope.detect.context import tagger
from spinscope.detect.context.manifest import SECOND, ContextRecipe
from spinscope.detect.context.model import LoadedTagger
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.text.document import Document
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.windows import sentence_windows
from spinscope.training.context import examples
from spinscope.training.context.data import ContextData, Record
from spinscope.training.context.examples import Example
from spinscope.training.corpus import stable_hash
from spinscope.training.fitting.branch import Branch
from spinscope.training.fitting.loop import shuffled_epochs, train_or_resume
from spinscope.training.fitting.trunk_cache import TrunkCache
from spinscope.training.progress import track

# A sentence is hard if the first tagger is this far from a label, although it has learnt from it.
_HARD_FROM = 0.3
_EASY_SHARE = {"attribution": 0.4, "names": 0.06}
# The first tagger's names, so that the second does not learn that US politics names nobody.
_TAUGHT_NAME_WEIGHT = 0.5

_Labelled = tuple[Document, Floats, Floats]
"""A text, what is wanted of each word, and the first tagger's error there: NaN where none would matter."""


def train_second_tagger(
    recipe: ContextRecipe, data: ContextData, first: LoadedTagger, work: Path, device: str
) -> Weights:
    second, folder = recipe.second, fetch_encoder(recipe.second.encoder)
    encoder = Checkpoint(folder)
    trunk = TrunkCache(work, second.encoder, encoder, second.cut, device, torch.float32)

    def ordered() -> list[Example]:
        chosen = list(_examples(recipe, data, first, Tokenizer(folder / "tokenizer.json")))
        order = shuffled_epochs(chosen, second.epochs, recipe.seed)
        trunk.fill([example.row for example in order])
        return order

    def loss(model: Branch, batch: Sequence[Example]) -> Tensor:
        hidden, packing = trunk.batch([example.row for example in batch])
        wanted = packing.join([torch.from_numpy(example.wanted) for example in batch]).to(device)
        return examples.context_loss(model(hidden, packing)[0], wanted)

    torch.manual_seed(recipe.seed)
    model = Branch(encoder, second.cut, second, torch.float32, outputs=tagger.OUTPUTS, kernel=3).to(device)
    path = work / f"{SECOND}.{stable_hash(repr((recipe, data.describe())))[:10]}"
    return train_or_resume(path, model, ordered, loss, second, seed=recipe.seed)


def _examples(
    recipe: ContextRecipe, data: ContextData, first: LoadedTagger, tokenizer: Tokenizer
) -> Iterator[Example]:
    shuffler = random.Random(recipe.seed)
    tasks: list[tuple[str, Callable[[Record, LoadedTagger], _Labelled], list[Record]]] = [
        ("attribution", _attribution, data.attribution.train),
        ("names", _names, data.names.train),
    ]
    for task, label, records in tasks:
        for record in track(records, f"Finding hard sentences for {task}"):
            document, wanted, errors = label(record, first)
            for start, end in pairwise(document.sentences.tolist()):
                if np.isnan(errors[start:end]).all():
                    continue
                if np.nanmax(errors[start:end]) >= _HARD_FROM or shuffler.random() < _EASY_SHARE[task]:
                    windows = sentence_windows(document, (start, end), tokenizer, recipe.second.window)
                    yield from map(Example, windows.rows, windows.per_token(wanted[start:end]))


def _attribution(record: Record, first: LoadedTagger) -> _Labelled:
    document, wanted = examples.attribution_labels(record)
    [words] = first.read_texts([document])
    wanted[:, tagger.NAME_COLUMNS] = _TAUGHT_NAME_WEIGHT * words.names
    # A sentence alone may not show that it is inside a quotation, and the marks decide those anyway.
    wanted[document.quoted, -1] = 0
    errors = abs(words.content - wanted[:, tagger.ROLE_COLUMNS.start + tagger.ROLES.index("content")])
    is_word = np.array([word[0].isalnum() for word in document.words], dtype=bool)
    return document, wanted, np.where(is_word & ~document.quoted, errors, np.nan)


def _names(record: Record, first: LoadedTagger) -> _Labelled:
    document, wanted = examples.name_labels(record)
    [words] = first.read_texts([document])
    return document, wanted, 1 - (words.names * (wanted[:, tagger.NAME_COLUMNS] > 0)).sum(axis=1)
