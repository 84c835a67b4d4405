"""The CPU engine: ONNX Runtime on graphs that `onnx_build` wrote.

Each call runs on one thread. Callers bring their own threads, which does more work than splitting a product.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from spinscope.detect.neural.network import MARK_SHIFT, TOKEN_MASK, Floats, Row, check_finite

# Larger batches gain nothing, and fall out of the CPU's cache.
_INT8_TOKEN_BUDGET = 480


class Session:
    def __init__(self, model: Path | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # A memory pattern is kept for every input size, and our sizes keep changing.
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._is_packed = len(self._session.get_inputs()) > 1

    def outputs(self, rows: Sequence[Floats]) -> list[Floats]:
        """Each of the graph's outputs, with the rows end to end."""
        if self._is_packed:
            lengths = np.array([len(row) for row in rows])
            return list(self._session.run(None, {"hidden": np.concatenate(rows)[None], "lengths": lengths}))
        by_row = [self._session.run(None, {"hidden": row[None]}) for row in rows]
        return [np.concatenate(each, axis=1) for each in zip(*by_row, strict=True)]

    def run(self, rows: Sequence[Floats]) -> list[Floats]:
        return split_rows(self.outputs(rows)[0], rows)


def split_rows(packed: Floats, like: Sequence[Floats]) -> list[Floats]:
    return np.split(packed[0], np.cumsum([len(row) for row in like[:-1]], dtype=np.intp))


def embed(words: NDArray[np.floating], positions: Floats, marks: Floats, rows: Sequence[Row]) -> list[Floats]:
    return [words[row & TOKEN_MASK] + positions[: len(row)] + marks[row >> MARK_SHIFT] for row in rows]


class OnnxEngine:
    def __init__(self, folder: Path, branches: Sequence[str]) -> None:
        self.name = (folder / "name").read_text(encoding="utf-8")
        # Integer products are exact. Those of fp32 may vary with a batch's size, so its rows run alone.
        self.token_budget = _INT8_TOKEN_BUDGET if self.name.endswith("int8") else 1
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")
        self._marks = np.load(folder / "marks.npy")
        self._trunk = Session(folder / "trunk.onnx")
        self.sessions = {name: Session(folder / f"branch-{name}.onnx") for name in branches}
        self.biases = {name: np.load(folder / f"bias-{name}.npy") for name in branches}

    def trunk(self, rows: Sequence[Row]) -> "OnnxTrunk":
        return OnnxTrunk(self, self._trunk.run(embed(self._words, self._positions, self._marks, rows)))


@dataclass(frozen=True)
class OnnxTrunk:
    engine: OnnxEngine
    hidden: list[Floats]

    def select(self, rows: Sequence[int]) -> "OnnxTrunk":
        return OnnxTrunk(self.engine, [self.hidden[row] for row in rows])

    def branch(self, name: str) -> list[Floats]:
        bias = self.engine.biases[name]
        rows = [sum_taps(taps, bias) for taps in self.engine.sessions[name].run(self.hidden)]
        check_finite(*rows)
        return rows


def sum_taps(taps: Floats, bias: Floats) -> Floats:
    """Finish the head's convolution, from each token's product with each position of the kernel."""
    kernel = taps.shape[1] // len(bias)
    if kernel == 1:
        return taps + bias
    padded = np.pad(taps.reshape(len(taps), kernel, -1), ((kernel // 2, kernel // 2), (0, 0), (0, 0)))
    return sum((padded[tap : tap + len(taps), tap] for tap in range(kernel)), bias)
