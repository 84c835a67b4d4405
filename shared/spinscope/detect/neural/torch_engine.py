"""The network in torch: the engine for CUDA, and the layers that training changes.

It has 16-bit weights on CUDA, and fp32 on a CPU. Rows lie end to end, so only attention ever sees padding.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from spinscope.detect.neural.network import (
    MARK_SHIFT,
    TOKEN_MASK,
    Floats,
    Network,
    Row,
    Shape,
    Weights,
    check_finite,
)

# Kernels are prepared for each new shape, so sizes are rounded up to make shapes recur.
_TOKEN_STEP = 32
_WIDTH_STEP = 16
_NUMBER_NAMES = {torch.float32: "fp32", torch.float16: "fp16", torch.bfloat16: "bf16"}


class Packing:
    """Where each token of a batch lies, end to end and in a grid of rows."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        self.lengths = list(lengths)
        self.tokens = sum(lengths)
        self.filler = -self.tokens % _TOKEN_STEP
        width = max(lengths) + -max(lengths) % _WIDTH_STEP
        self.occupied = (torch.arange(width) < torch.tensor(lengths)[:, None]).to(device, non_blocking=True)
        cells = np.concatenate([row * width + np.arange(length) for row, length in enumerate(lengths)])
        self.cells = torch.from_numpy(np.pad(cells, (0, self.filler))).to(device, non_blocking=True)
        self.positions = self.cells % width

    def join(self, rows: Sequence[Tensor]) -> Tensor:
        return torch.cat([*rows, rows[0].new_zeros(self.filler, *rows[0].shape[1:])])

    def split(self, packed: Tensor) -> tuple[Tensor, ...]:
        return packed[: self.tokens].split_with_sizes(self.lengths)

    def to_grid(self, packed: Tensor) -> Tensor:
        grid = packed.new_zeros(self.occupied.numel(), packed.shape[1])
        grid.index_copy_(0, self.cells[: self.tokens], packed[: self.tokens])
        return grid.view(*self.occupied.shape, -1)

    def from_grid(self, grid: Tensor) -> Tensor:
        return grid.reshape(self.occupied.numel(), -1).index_select(0, self.cells)


def _frozen(values: Floats) -> nn.Parameter:
    return nn.Parameter(torch.tensor(values), requires_grad=False)


class Affine(nn.Module):
    """Weight and bias of a linear layer or a norm. Trained ones stay in fp32 whatever the activations are."""

    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.weight, self.bias = _frozen(weights[f"{name}.weight"]), _frozen(weights[f"{name}.bias"])

    def forward(self, inputs: Tensor) -> Tensor:
        return functional.linear(inputs, self.weight.to(inputs.dtype), self.bias.to(inputs.dtype))

    def norm(self, inputs: Tensor, epsilon: float) -> Tensor:
        weight, bias = self.weight.to(inputs.dtype), self.bias.to(inputs.dtype)
        return functional.layer_norm(inputs, weight.shape, weight, bias, epsilon)


class Embeddings(nn.Module):
    def __init__(self, shape: Shape, weights: Weights) -> None:
        super().__init__()
        self.shape = shape
        self.words, self.positions = _frozen(weights["words"]), _frozen(weights["positions"])
        self.marks = _frozen(weights["marks"])
        self.norm = Affine(weights, "norm")

    def forward(self, rows: Sequence[Row], packing: Packing) -> Tensor:
        ids = torch.from_numpy(np.pad(np.concatenate(rows), (0, packing.filler))).to(self.words.device)
        summed = self.words[ids & TOKEN_MASK] + self.positions[packing.positions]
        summed = summed + functional.embedding(ids >> MARK_SHIFT, self.marks)
        return self.norm.norm(summed, self.shape.norm_epsilon)


class Layer(nn.Module):
    def __init__(self, shape: Shape, weights: Weights) -> None:
        super().__init__()
        self.shape = shape
        self.qkv, self.mix = Affine(weights, "qkv"), Affine(weights, "mix")
        self.expand, self.contract = Affine(weights, "expand"), Affine(weights, "contract")
        self.attention_norm = Affine(weights, "attention_norm")
        self.output_norm = Affine(weights, "output_norm")

    def forward(self, hidden: Tensor, packing: Packing) -> Tensor:
        epsilon = self.shape.norm_epsilon
        hidden = self.attention_norm.norm(hidden + self.mix(self._attend(hidden, packing)), epsilon)
        return self.output_norm.norm(hidden + self.contract(functional.gelu(self.expand(hidden))), epsilon)

    def _attend(self, hidden: Tensor, packing: Packing) -> Tensor:
        grid = packing.to_grid(self.qkv(hidden))
        query, key, value = grid.view(*grid.shape[:2], 3, self.shape.heads, -1).permute(2, 0, 3, 1, 4)
        visible = packing.occupied[:, None, None, :]
        if query.requires_grad and query.device.type == "cpu":
            # The fused kernel's backward pass is three times slower on a CPU in bf16.
            scores = (query * query.shape[-1] ** -0.5) @ key.transpose(-1, -2)
            mixed = scores.add_(torch.where(visible, 0.0, -1e4).to(scores.dtype)).softmax(-1) @ value
        else:
            mixed = functional.scaled_dot_product_attention(query, key, value, visible)
        return packing.from_grid(mixed.transpose(1, 2))


class Stack(nn.ModuleList):
    def __init__(self, shape: Shape, layers: Sequence[Weights]) -> None:
        super().__init__(Layer(shape, weights) for weights in layers)

    def forward(self, hidden: Tensor, packing: Packing) -> Tensor:
        for layer in self:
            hidden = layer(hidden, packing)
        return hidden


def convolve(hidden: Tensor, packing: Packing, weight: Tensor, bias: Tensor) -> Tensor:
    """A head's logits, in fp32. The kernel reads zeros beyond either end of a row."""
    if len(weight) == 1:
        return functional.linear(hidden.float(), weight[0], bias)
    grid = packing.to_grid(hidden.float()).transpose(1, 2)
    logits = functional.conv1d(grid, weight.permute(1, 2, 0), bias, padding=len(weight) // 2)
    return packing.from_grid(logits.transpose(1, 2))


@contextmanager
def _inference() -> Iterator[None]:
    try:
        with torch.inference_mode():
            yield
    except torch.OutOfMemoryError as error:
        raise MemoryError(str(error)) from None


class TorchEngine:
    def __init__(self, network: Network, device: str, dtype: torch.dtype | None = None) -> None:
        self.device = torch.device(device)
        on_gpu = self.device.type == "cuda"
        # cuDNN plans its attention for each exact shape, and nearly every batch has a new one.
        torch.backends.cuda.enable_cudnn_sdp(False)
        # fp16 has three more bits than bf16, and layer norm keeps these encoders far from its range limit.
        dtype = dtype or (torch.float16 if on_gpu else torch.float32)
        self.name = f"{self.device.type}-torch-{_NUMBER_NAMES[dtype]}"
        self.token_budget = 32_768 if on_gpu else 1_024
        shape = network.encoder.shape
        self._embeddings = Embeddings(shape, network.embeddings()).to(self.device, dtype)
        self._trunk = Stack(shape, network.trunk_layers()).to(self.device, dtype)
        self.stacks = {
            name: Stack(shape, network.branch_layers(name)).to(self.device, dtype)
            for name in network.branches
        }
        self.heads = {
            name: [torch.tensor(part, device=self.device) for part in network.head(name)]
            for name in network.branches
        }

    def trunk(self, rows: Sequence[Row]) -> "TorchTrunk":
        with _inference():
            packing = Packing([len(row) for row in rows], self.device)
            return TorchTrunk(self, self._trunk(self._embeddings(rows, packing), packing), packing)


@dataclass(frozen=True)
class TorchTrunk:
    engine: TorchEngine
    hidden: Tensor
    packing: Packing

    def select(self, rows: Sequence[int]) -> "TorchTrunk":
        with _inference():
            parts = self.packing.split(self.hidden)
            packing = Packing([self.packing.lengths[row] for row in rows], self.engine.device)
            return TorchTrunk(self.engine, packing.join([parts[row] for row in rows]), packing)

    def branch(self, name: str) -> list[Floats]:
        with _inference():
            hidden = self.engine.stacks[name](self.hidden, self.packing)
            logits = convolve(hidden, self.packing, *self.engine.heads[name]).cpu()
            check_finite(logits[: self.packing.tokens].numpy())
            return [row.numpy() for row in self.packing.split(logits)]
