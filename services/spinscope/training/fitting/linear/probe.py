"""A linear classifier on the frozen layers' output, which the technique classifier computes anyway.

It can't learn its spans by heart, so it errs elsewhere than the network does, and knows the rare techniques
better.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from spinscope.detect.neural.network import Weights
from spinscope.detect.recipe import PROBE, Classifier
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import Member
from spinscope.training.fitting.classifier import SpanSet, passages_of
from spinscope.training.fitting.linear.regression import fit_head, load_head
from spinscope.training.fitting.workspace import Workspace


def train_probe(
    workspace: Workspace, classifier: Classifier, sets: Sequence[SpanSet], start: Weights | None = None
) -> Member:
    reading = classifier.model_dump(include={"mapping", "preprocess", "context_words"})
    path = workspace.path(PROBE, reading, [len(each.spans) for each in sets])
    file = Path(f"{path}.safetensors")
    if not file.exists():
        passages = [passage for each in sets for passage in passages_of(workspace, classifier, each)]
        workspace.trunk.fill([passage.row for passage in passages])
        states = np.array([passage.pooling @ workspace.trunk.states(passage.row) for passage in passages])
        save_arrays(file, fit_head(states, np.concatenate([each.techniques for each in sets]), start))
    return load_head(workspace, path)
