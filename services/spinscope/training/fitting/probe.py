"""A linear classifier on the frozen layers' output, which the technique classifier computes anyway.

It can't learn its spans by heart, so it errs elsewhere than the network does, and knows the rare techniques
better.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.recipe import PROBE, Classifier, Schedule
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import Branch, Member, load_weights
from spinscope.training.fitting.classifier import SpanSet, passages_of
from spinscope.training.fitting.expert import regress
from spinscope.training.fitting.workspace import Workspace

_PENALTY = 100.0
# As an input, it lets the bias move further than the penalty would.
_CONSTANT = 10.0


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
        save_arrays(file, _fit(states, np.concatenate([each.techniques for each in sets]), start))
    model = Branch(
        workspace.encoder, workspace.recipe.cut, Schedule(layers=0), workspace.dtype, outputs=len(TECHNIQUES)
    )
    load_weights(model, load_file(file))
    return Member(model.to(workspace.device).eval(), path)


def _fit(states: Floats, techniques: Floats, start: Weights | None) -> Weights:
    weight = start["head.weight"][0].T if start else np.zeros((states.shape[1], len(TECHNIQUES)), np.float32)
    bias = start["head.bias"] if start else np.zeros(len(TECHNIQUES), np.float32)
    centre, spread = states.mean(axis=0), states.std(axis=0) + 1e-3
    inputs = np.column_stack([(states - centre) / spread, np.full(len(states), _CONSTANT)])
    change = regress(inputs, techniques, states @ weight + bias, _PENALTY)
    rounded = (weight + change[:-1] / spread[:, None]).astype(np.float16)
    bias = bias + _CONSTANT * change[-1] - centre @ (rounded - weight)
    return {"head.weight": rounded.T[None], "head.bias": bias.astype(np.float16)}
