"""A linear head on the frozen layers' output that says which rare techniques a sentence uses."""

from pathlib import Path

import numpy as np

from spinscope.detect.decoding.rare import RARE, short_sentences
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.recipe import SENTENCES
from spinscope.training.corpus import Corpus
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import Member
from spinscope.training.fitting.classifier import LEAST_VOTE, overlap_votes
from spinscope.training.fitting.linear.regression import fit_head, load_head
from spinscope.training.fitting.taggers import windows_of
from spinscope.training.fitting.workspace import Workspace


def train_sentences(workspace: Workspace, corpus: Corpus, start: Weights | None = None) -> Member:
    """A head that it starts from is kept, since a user's labels hold too few of these techniques."""
    path = workspace.path(SENTENCES, corpus.checksum(), workspace.recipe.person_stand_in)
    file = Path(f"{path}.safetensors")
    if not file.exists():
        save_arrays(file, start or _fit(*_examples(workspace, corpus)))
    return load_head(workspace, path)


def _examples(workspace: Workspace, corpus: Corpus) -> tuple[Floats, np.ndarray]:
    """Each sentence's mean state, and whether it uses each of RARE."""
    windows = {id: windows_of(workspace, text) for id, text in corpus.texts.items()}
    workspace.trunk.fill([row for each in windows.values() for row in each.rows])
    states, used = [], []
    for id, labels in corpus.by_article().items():
        document = workspace.document(corpus.texts[id])
        if sentences := short_sentences(document):
            words = windows[id].per_word([workspace.trunk.states(row) for row in windows[id].rows])
            states += [words[slice(*each)].mean(axis=0) for each in sentences]
            votes = overlap_votes([document.char_range(*each) for each in sentences], labels)
            used.append(votes[:, RARE] >= LEAST_VOTE)
    return np.array(states), np.concatenate(used)


def _fit(states: Floats, used: np.ndarray) -> Weights:
    """Each technique against its absence, as a sentence may use several."""
    heads = [fit_head(states, np.column_stack([~column, column]).astype(np.float32)) for column in used.T]
    return {
        "head.weight": np.concatenate([np.diff(head["head.weight"], axis=1) for head in heads], axis=1),
        "head.bias": np.concatenate([np.diff(head["head.bias"]) for head in heads]),
    }
