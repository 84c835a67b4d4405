"""The torch engine's parity with fp32 on the CPU, and its speed, on seeded random weights of BERT's shape.

It needs no download: python -m benchmarks.gpu [DEVICE [WIDTH]]
"""

import sys
import time
from dataclasses import dataclass, replace

import numpy as np
import torch

from spinscope.detect.neural.network import Batcher, Floats, Network, Row, Shape, Trunk, Weights
from spinscope.detect.neural.torch_engine import TorchEngine

BASE = Shape(hidden=768, heads=12, layers=12, max_tokens=160, norm_epsilon=1e-5)
LEAST_COSINE = 0.999
_VOCABULARY = 1_000
_CALLS = 12


@dataclass(frozen=True)
class RandomEncoder:
    """Stands in for a `Checkpoint`."""

    shape: Shape

    def embeddings(self) -> Weights:
        hidden = self.shape.hidden
        tables = {
            "words": _normal(0, _VOCABULARY, hidden),
            "positions": _normal(1, self.shape.max_tokens, hidden),
        }
        return tables | self._norm("norm")

    def layer(self, index: int) -> Weights:
        weights = self._norm("attention_norm") | self._norm("output_norm")
        for name, widths in {"qkv": (3, 1), "mix": (1, 1), "expand": (4, 1), "contract": (1, 4)}.items():
            outputs, inputs = (width * self.shape.hidden for width in widths)
            weights |= {
                f"{name}.weight": _normal(index, outputs, inputs),
                f"{name}.bias": _normal(index, outputs),
            }
        return weights

    def _norm(self, name: str) -> Weights:
        return {
            f"{name}.weight": 1 + _normal(0, self.shape.hidden),
            f"{name}.bias": _normal(1, self.shape.hidden),
        }


def _normal(seed: int, *size: int) -> Floats:
    return np.random.default_rng([seed, *size]).standard_normal(size, np.float32) * np.float32(0.02)


def measure(device: str, shape: Shape, row_count: int) -> tuple[float, float, float]:
    """The least cosine of a row's logits with fp32's, tokens a second, and the share of the matmul rate."""
    cut, encoder = shape.layers // 2, RandomEncoder(shape)
    branch = {f"layers.{index}.mix.bias": _normal(index, shape.hidden) for index in range(shape.layers - cut)}
    branch |= {"head.weight": _normal(0, 3, 15, shape.hidden), "head.bias": _normal(0, 15)}
    network = Network(encoder, cut, {"tagger": branch})
    random = np.random.default_rng(0)

    def draw(count: int) -> list[Row]:
        return [
            random.integers(_VOCABULARY, size=size) for size in random.integers(20, shape.max_tokens, count)
        ]

    rows = draw(row_count)

    def read(trunk: Trunk) -> list[Floats]:
        return trunk.branch("tagger")

    engine = TorchEngine(network, device)
    ours, wanted = Batcher(engine)(rows, read), Batcher(TorchEngine(network, "cpu"))(rows[:16], read)
    cosine = min(
        float((left * right).sum() / np.linalg.norm(left) / np.linalg.norm(right))
        for left, right in zip(ours, wanted, strict=False)
    )
    # New rows in calls of every size, so that no shape was seen before, as in a consumer.
    calls = [draw(count) for count in random.integers(1, row_count // 2, _CALLS)]
    started = time.perf_counter()
    for each in calls:
        Batcher(engine)(each, read)
    tokens_per_second = sum(len(row) for each in calls for row in each) / (time.perf_counter() - started)
    return (
        cosine,
        tokens_per_second,
        tokens_per_second * 24 * shape.hidden**2 * shape.layers / _rate(engine, shape),
    )


def _rate(engine: TorchEngine, shape: Shape) -> float:
    dtype = torch.float32 if engine.device.type == "cpu" else torch.float16
    sizes = (engine.token_budget, 4 * shape.hidden)
    inputs, weight = (torch.randn(size, shape.hidden, dtype=dtype, device=engine.device) for size in sizes)
    for _ in range(2):
        started = time.perf_counter()
        for _ in range(20):
            product = inputs @ weight.T
        product[0, 0].item()
    return 20 * 2 * inputs.numel() * len(weight) / (time.perf_counter() - started)


def main() -> None:
    device, width = (*sys.argv[1:], *("cuda", BASE.hidden)[len(sys.argv) - 1 :])
    shape = replace(BASE, hidden=int(width))
    cosine, tokens_per_second, share = measure(device, shape, 24 if device == "cpu" else 8_000)
    print(
        f"least cosine {cosine:.5f}; {tokens_per_second:,.0f} tokens a second; {share:.0%} of the matmul rate"
    )
    sys.exit(cosine < LEAST_COSINE)


if __name__ == "__main__":
    main()
