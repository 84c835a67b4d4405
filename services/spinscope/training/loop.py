"""The optimisation loop, and the folder in which it saves itself.

A run that is stopped and resumed ends with the weights of an unbroken one.
"""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor, nn

from spinscope.core.errors import UserError
from spinscope.core.files import replacing
from spinscope.core.terminal import track
from spinscope.detect.bundle import Bundle, digest
from spinscope.detect.detector import Detector
from spinscope.detect.format1.bundle import Schedule
from spinscope.detect.neural.devices import has_bf16
from spinscope.detect.neural.network import Weights
from spinscope.training.recipe import Student, Teacher

Example = TypeVar("Example")

SECONDS_BETWEEN_CHECKPOINTS = 60.0


@dataclass(frozen=True)
class Workspace:
    """The folder for a run's steps, and the hardware that they run on."""

    folder: Path
    device: str
    threads: int

    def step(self, name: str, *inputs: object) -> Path:
        """Where a step keeps its work. Give all that it depends on, so that no changed run resumes it."""
        return self.folder / f"{name}.{digest(repr(inputs))[:10]}"

    def detector(self, bundle: Bundle, engine: str | None = None) -> Detector:
        # The engines of drafts are of no use later, so they stay out of the user's cache.
        return Detector(bundle, self.device, self.folder, self.threads, engine)


@dataclass(frozen=True)
class AdamW:
    warm_up: float = 0.06
    """The share of the steps in which the learning rate rises. It then falls to zero in a straight line."""
    betas: tuple[float, float] = (0.9, 0.999)
    epsilon: float = 1e-8
    rate_factors: Mapping[str, float] = field(default_factory=dict)
    """The learning rate is multiplied by these, for the weights whose names start with the key."""


def number_type(device: str) -> torch.dtype:
    """bf16 where the hardware has it. Elsewhere it is emulated, and far slower than fp32."""
    native = has_bf16() if device == "cpu" else torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


def shuffled_epochs(examples: Sequence[Example], epochs: float, seed: int) -> list[Example]:
    shuffler = random.Random(seed)
    order: list[Example] = []
    while len(order) < epochs * len(examples):
        order += shuffler.sample(examples, len(examples))
    return order[: round(epochs * len(examples))]


def trained_weights(model: nn.Module) -> Weights:
    return {
        name: parameter.detach().float().cpu().numpy()
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }


def load_weights(model: nn.Module, weights: Weights) -> None:
    model.load_state_dict({name: torch.tensor(values) for name, values in weights.items()}, strict=False)


def save_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    with replacing(path) as draft:
        save_file({name: np.ascontiguousarray(values) for name, values in arrays.items()}, draft)


def train_or_resume(
    path: Path,
    model: nn.Module,
    examples: Callable[[], Sequence[Example]],
    loss: Callable[[Sequence[Example]], Tensor],
    schedule: Schedule | Teacher | Student,
    seed: int,
    settings: AdamW | None = None,
) -> Weights:
    """Make one pass over the examples, unless `path` holds its result, and keep the weights in 16 bits.

    The model is left with those weights.
    """
    finished, checkpoint = Path(f"{path}.safetensors"), Path(f"{path}.checkpoint")
    if not finished.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        order, size = examples(), schedule.batch_rows
        batches = [order[first : first + size] for first in range(0, len(order), size)]
        _fit(model, batches, loss, schedule.learning_rate, settings or AdamW(), seed, checkpoint)
        halved = {name: values.astype(np.float16) for name, values in trained_weights(model).items()}
        save_arrays(finished, halved)
        checkpoint.unlink(missing_ok=True)
    weights = load_file(finished)
    load_weights(model, weights)
    model.eval()
    return weights


def _fit(
    model: nn.Module,
    batches: Sequence[Example],
    loss: Callable[[Example], Tensor],
    learning_rate: float,
    settings: AdamW,
    seed: int,
    checkpoint: Path,
) -> None:
    trained = {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}
    by_factor = defaultdict(list)
    for name, parameter in trained.items():
        factors = (factor for start, factor in settings.rate_factors.items() if name.startswith(start))
        by_factor[next(factors, 1)].append(parameter)
    groups = [{"params": parameters, "factor": factor} for factor, parameters in by_factor.items()]
    optimizer = torch.optim.AdamW(
        groups, betas=settings.betas, eps=settings.epsilon, weight_decay=0.01, fused=True
    )
    first_step, steps, warm_up = 0, len(batches), settings.warm_up
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True, map_location="cpu")
        model.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        first_step = state["step"]
    model.train()
    saved, name = time.monotonic(), checkpoint.name.partition(".")[0]
    for step in track(range(first_step, steps), f"Training {name}"):
        torch.manual_seed(seed * 1_000_003 + step)
        share = min((step + 1) / max(1, warm_up * steps), (steps - step) / ((1 - warm_up) * steps), 1)
        for group in optimizer.param_groups:
            group["lr"] = learning_rate * share * group["factor"]
        torch.autograd.backward(loss(batches[step]))
        if not nn.utils.clip_grad_norm_(trained.values(), 1.0).isfinite():
            raise UserError(f"training {name} diverged at step {step + 1}; --set a lower learning_rate")
        optimizer.step()
        optimizer.zero_grad()
        if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
            with replacing(checkpoint) as draft:
                torch.save({"weights": trained, "optimizer": optimizer.state_dict(), "step": step + 1}, draft)
            saved = time.monotonic()
