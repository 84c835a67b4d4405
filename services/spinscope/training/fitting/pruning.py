"""Making a trained branch narrower, and teaching it to answer as it did before."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from spinscope.detect.neural.batching import plan_batches
from spinscope.detect.neural.network import KEPT_UNITS, Floats, Network, Row, Weights, layer_of, narrowed
from spinscope.detect.recipe import Pruning
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import Branch, Member
from spinscope.training.fitting.workspace import Workspace

_SAMPLE_TOKENS = 8_000

Loss = Callable[[Sequence[int], Sequence[Tensor], Sequence[Tensor]], Tensor]
"""From some rows' indices, the narrow branch's logits for each, and the whole branch's."""


def prune(workspace: Workspace, whole: Member, pruning: Pruning, rows: Sequence[Row], loss: Loss) -> Member:
    """It learns from `rows` once, in their order."""
    model = whole.model
    assert isinstance(model, Branch)
    path = workspace.path(f"{whole.path.stem}-pruned", whole.path.name, pruning, len(rows))
    cut = Path(f"{path}.cut")
    if not cut.exists():
        workspace.trunk.fill(rows)
        save_arrays(cut, _cut(workspace, whole, model, pruning.units, rows))
    start, wanted = load_file(cut), list[Floats]()

    def examples(_: int) -> range:
        distinct = {row.tobytes(): row for row in rows}
        logits = dict(
            zip(distinct, workspace.predict(model, list(distinct.values()), whole.path), strict=True)
        )
        wanted.extend(logits[row.tobytes()] for row in rows)
        workspace.trunk.fill(rows)
        return range(len(rows))

    def batch_loss(narrow: Branch, batch: Sequence[int]) -> Tensor:
        hidden, packing = workspace.trunk.batch([rows[index] for index in batch])
        theirs = [torch.from_numpy(wanted[index]).to(hidden.device) for index in batch]
        return loss(batch, packing.split(narrow(hidden, packing)[0]), theirs)

    schedule = model.schedule.model_copy(update={"dropout": 0, "dropout_samples": 1})
    kernel, outputs, _ = model.head["weight"].shape

    def build() -> Branch:
        encoder, depth = workspace.encoder, workspace.recipe.cut
        return Branch(encoder, depth, schedule, workspace.dtype, outputs=outputs, kernel=kernel, start=start)

    return Member(workspace.train(path, build, examples, batch_loss, schedule, start), path, whole.expert)


def _cut(workspace: Workspace, whole: Member, model: Branch, share: float, rows: Sequence[Row]) -> Weights:
    """Keeps the units that vary a layer's output most. The mean of the rest goes into the bias."""
    weights = whole.weights()
    merged = Network(workspace.encoder, workspace.recipe.cut, {"": weights}).branch_layers("")
    cut = {name: weights[name] for name in ("head.weight", "head.bias")}
    for index, (layer, units) in enumerate(zip(merged, _activations(workspace, model, rows), strict=True)):
        weight, bias = layer["contract.weight"], layer["contract.bias"]
        effects = units.var(axis=0) * np.square(weight).sum(axis=0)
        kept = effects >= np.quantile(effects, 1 - share, method="higher")
        bias = (bias + weight @ (units.mean(axis=0) * ~kept)).astype(np.float16).astype(np.float32)
        own = narrowed(layer_of(weights, index), kept) | {"contract.bias": bias}
        own[KEPT_UNITS] = kept.astype(np.float32)
        cut |= {f"layers.{index}.{key}": values for key, values in own.items()}
    return cut


def _activations(workspace: Workspace, model: Branch, rows: Sequence[Row]) -> list[Floats]:
    """Of each layer's feed-forward units, for the tokens of the first rows."""
    sample = rows[: int(np.cumsum([len(row) for row in rows]).searchsorted(_SAMPLE_TOKENS)) + 1]
    seen: dict[nn.Module, list[Tensor]] = {layer.get_submodule("contract"): [] for layer in model.layers}

    def record(contract: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        seen[contract].append(inputs[0][: packing.tokens].float().cpu())

    with ExitStack() as hooks, torch.no_grad():
        for contract in seen:
            hooks.enter_context(contract.register_forward_pre_hook(record))
        for batch in plan_batches([len(row) for row in sample], 1024):
            hidden, packing = workspace.trunk.batch([sample[index] for index in batch])
            model(hidden, packing)
    return [torch.cat(parts).numpy() for parts in seen.values()]
