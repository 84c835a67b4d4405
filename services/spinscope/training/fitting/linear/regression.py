"""Logistic regression, and the branch without layers that serves one."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.optimize import minimize
from scipy.special import log_softmax

from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.recipe import Schedule
from spinscope.training.fitting.branch import Branch, Member, load_weights
from spinscope.training.fitting.workspace import Workspace

_PENALTY = 100.0
# As an input, it lets the bias move further than the penalty would.
_CONSTANT = 10.0


def regress(inputs: Floats, wanted: Floats, logits: Floats, penalty: float) -> Floats:
    """The weights of `inputs` that, added to `logits`, make `wanted` likeliest."""
    shape = inputs.shape[1], wanted.shape[1]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        change = flat.reshape(shape)
        logs = log_softmax(logits + inputs @ change, axis=1)
        errors = np.exp(logs) * wanted.sum(axis=1, keepdims=True) - wanted
        value = -(wanted * logs).sum() + penalty / 2 * np.square(change).sum()
        return value, (inputs.T @ errors + penalty * change).ravel()

    return np.asarray(minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B").x.reshape(shape))


def fit_head(states: Floats, wanted: Floats, start: Weights | None = None) -> Weights:
    """For a softmax over the columns of `wanted`."""
    weight = start["head.weight"][0].T if start else np.zeros((states.shape[1], wanted.shape[1]), np.float32)
    bias = start["head.bias"] if start else np.zeros(wanted.shape[1], np.float32)
    centre, spread = states.mean(axis=0), states.std(axis=0) + 1e-3
    inputs = np.column_stack([(states - centre) / spread, np.full(len(states), _CONSTANT)])
    change = regress(inputs, wanted, states @ weight + bias, _PENALTY)
    rounded = (weight + change[:-1] / spread[:, None]).astype(np.float16)
    bias = bias + _CONSTANT * change[-1] - centre @ (rounded - weight)
    return {"head.weight": rounded.T[None], "head.bias": bias.astype(np.float16)}


def load_head(workspace: Workspace, path: Path) -> Member:
    weights = load_file(f"{path}.safetensors")
    model = Branch(
        workspace.encoder,
        workspace.recipe.cut,
        Schedule(layers=0),
        workspace.dtype,
        outputs=len(weights["head.bias"]),
    )
    load_weights(model, weights)
    return Member(model.to(workspace.device).eval(), path)
