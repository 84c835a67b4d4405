"""The optimisation loop. It saves itself as it goes, and a resumed run ends where an unbroken one would."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from spinscope.detect.neural.network import Weights
from spinscope.detect.recipe import Schedule
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import trained_weights
from spinscope.training.progress import track

Example = TypeVar("Example")
Model = TypeVar("Model", bound=nn.Module)

SECONDS_BETWEEN_CHECKPOINTS = 60.0
_WARM_UP = 0.06
# Each of these few weights must travel much further from zero than the others.
_RATE_FACTORS = {"head.features": 25, "embeddings.marks": 5}


def shuffled_epochs(examples: Sequence[Example], epochs: float, seed: int) -> list[Example]:
    shuffler = random.Random(seed)
    order: list[Example] = []
    while len(order) < epochs * len(examples):
        order += shuffler.sample(examples, len(examples))
    return order[: round(epochs * len(examples))]


def mix_in(extra: Sequence[Example], order: Sequence[Example], seed: int) -> list[Example]:
    """`order` with `extra` strewn through it, thinning out so that the labelled
    examples have the last word.
    """
    shuffler = random.Random(seed)
    places = [index / len(order) for index in range(len(order))] + [
        shuffler.triangular(0, 1, 0) for _ in extra
    ]
    examples = [*order, *extra]
    return [examples[index] for index in sorted(range(len(places)), key=places.__getitem__)]


def train_or_resume(
    path: Path,
    model: Model,
    examples: Callable[[], Sequence[Example]],
    loss: Callable[[Model, Sequence[Example]], Tensor],
    schedule: Schedule,
    *,
    seed: int,
) -> Weights:
    """The 16-bit weights that are kept at `path`, trained first if need be."""
    finished, checkpoint = Path(f"{path}.safetensors"), Path(f"{path}.checkpoint")
    if not finished.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        fit(model, examples(), lambda batch: loss(model, batch), schedule, seed=seed, checkpoint=checkpoint)
        save_arrays(
            finished, {name: each.astype(np.float16) for name, each in trained_weights(model).items()}
        )
        checkpoint.unlink(missing_ok=True)
    return load_file(finished)


def fit(
    model: nn.Module,
    examples: Sequence[Example],
    loss: Callable[[Sequence[Example]], Tensor],
    schedule: Schedule,
    *,
    seed: int,
    checkpoint: Path,
) -> None:
    """One pass over `examples` in order, with AdamW, a short warm-up and linear decay."""
    trained = {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}
    groups = [
        {"params": [parameter], "factor": _RATE_FACTORS.get(name, 1)} for name, parameter in trained.items()
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    steps = -(-len(examples) // schedule.batch_rows)
    first_step = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True, map_location="cpu")
        model.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        first_step = state["step"]
    model.train()
    saved = time.monotonic()
    for step in track(range(first_step, steps), f"Training {checkpoint.stem}"):
        torch.manual_seed(seed * 1_000_003 + step)
        share = min((step + 1) / max(1, _WARM_UP * steps), (steps - step) / ((1 - _WARM_UP) * steps), 1)
        for group in optimizer.param_groups:
            group["lr"] = schedule.learning_rate * share * group["factor"]
        torch.autograd.backward(loss(examples[step * schedule.batch_rows : (step + 1) * schedule.batch_rows]))
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
            partial = checkpoint.with_suffix(".partial")
            torch.save({"weights": trained, "optimizer": optimizer.state_dict(), "step": step + 1}, partial)
            partial.replace(checkpoint)
            saved = time.monotonic()
    model.eval()
