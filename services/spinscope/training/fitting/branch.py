"""A branch while it trains: the upper layers with adapters, and a head."""

import math
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from spinscope.detect.neural.layers import Affine, Packing, Stack, convolve
from spinscope.detect.neural.network import (
    ADAPTER_SCALE,
    LINEARS,
    Encoder,
    Floats,
    Weights,
    layer_of,
    unadapted_layer,
)
from spinscope.detect.recipe import Schedule
from spinscope.detect.verdicts import EXPERT


class Adapted(nn.Module):
    """A frozen linear layer plus a low-rank update (LoRA)."""

    def __init__(self, base: Affine, rank: int) -> None:
        super().__init__()
        outputs, inputs = base.weight.shape
        self.base = base
        self.down = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(rank, inputs), a=math.sqrt(5)))
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        narrow = functional.linear(inputs, self.down.to(inputs.dtype))
        outputs: Tensor = self.base(inputs)
        return outputs.addmm_(narrow, self.up.to(inputs.dtype).T, alpha=ADAPTER_SCALE)


class Branch(nn.Module):
    def __init__(
        self,
        encoder: Encoder,
        cut: int,
        schedule: Schedule,
        dtype: torch.dtype,
        *,
        outputs: int,
        kernel: int = 1,
        features: int = 0,
        start: Weights | None = None,
    ) -> None:
        """It is as narrow as the branch that it will `start` from."""
        super().__init__()
        self.schedule = schedule
        depth = encoder.shape.layers - cut if schedule.layers is None else schedule.layers
        self.start = start or {}
        layers = [
            unadapted_layer(encoder, cut + index, layer_of(self.start, index)) for index in range(depth)
        ]
        self.layers = Stack(encoder.shape, layers)
        if schedule.rank:
            self.layers.to(dtype)
            for layer in self.layers:
                for name in LINEARS:
                    setattr(layer, name, Adapted(getattr(layer, name), schedule.rank))
        else:
            self.layers.requires_grad_()
        weight = torch.randn(kernel, outputs, encoder.shape.hidden) * 0.01
        self.head = nn.ParameterDict({"weight": weight, "bias": torch.zeros(outputs)})
        if features:
            self.head["features"] = torch.zeros(features, outputs)

    def forward(self, hidden: Tensor, packing: Packing) -> Tensor:
        """Logits of (samples, tokens, outputs): one sample for each dropout
        mask, and one when not training.
        """
        hidden = self.layers(hidden, packing)
        samples = [
            functional.dropout(hidden, self.schedule.dropout, self.training)
            for _ in range(self.schedule.dropout_samples if self.training else 1)
        ]
        return torch.stack(
            [convolve(each, packing, self.head["weight"], self.head["bias"]) for each in samples]
        )


@dataclass(frozen=True)
class Member:
    model: nn.Module
    path: Path
    expert: Floats | None = None

    def weights(self) -> Weights:
        """With those that a branch started from and did not train, such as what it is pruned to."""
        start = self.model.start if isinstance(self.model, Branch) else {}
        return start | trained_weights(self.model) | ({} if self.expert is None else {EXPERT: self.expert})


def trained_weights(model: nn.Module) -> Weights:
    return {
        name: parameter.detach().float().cpu().numpy()
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }


def load_weights(model: nn.Module, weights: Weights) -> None:
    model.load_state_dict({name: torch.tensor(values) for name, values in weights.items()}, strict=False)
