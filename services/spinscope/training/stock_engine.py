"""What `bench` compares our engine with: a bundle's weights as padded models in ONNX Runtime's own int8."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto, ValueInfoProto, helper, load_from_string
from safetensors.numpy import load_file, save_file

from spinscope.detect.neural.network import Floats, Network, Row
from spinscope.detect.neural.onnx_build import FUSED, Graph
from spinscope.detect.neural.onnx_engine import embed, sum_taps

_EMBEDDINGS = "embeddings.safetensors"


class _PaddedGraph(Graph):
    def _attend(self, qkv: str) -> str:
        parts = [f"{qkv}.{part}" for part in ("query", "key", "value")]
        self._nodes.append(helper.make_node("Split", [qkv], parts, axis=2, num_outputs=3))
        return self._node("MultiHeadAttention", [*parts, "", "lengths"], FUSED, num_heads=self._shape.heads)

    def _inputs(self) -> list[ValueInfoProto]:
        shape: list[str | int] = ["rows", "tokens", self._shape.hidden]
        return [
            helper.make_tensor_value_info("hidden", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["rows"]),
        ]


def build_stock_models(network: Network, folder: Path) -> None:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    # The quantiser advises a pre-processing step, which these graphs have no use for.
    logging.getLogger().setLevel(logging.ERROR)
    embeddings = network.embeddings()
    save_file({name: embeddings[name] for name in ("words", "positions", "marks")}, folder / _EMBEDDINGS)
    for name in network.branches:
        layers, (weight, bias) = network.trunk_layers() + network.branch_layers(name), network.head(name)
        graph = _PaddedGraph(network.encoder.shape).fill(layers, embeddings, weight)
        np.save(folder / f"{name}.npy", bias)
        # ONNX Runtime advises these settings where products may saturate. They cost no speed.
        quantize_dynamic(
            load_from_string(graph.serialise()),
            folder / f"{name}.onnx",
            op_types_to_quantize=["MatMul"],
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": TensorProto.FLOAT},
        )


class StockEngine:
    name = "cpu-stock-int8"
    token_budget = 480

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self.embeddings = load_file(folder / _EMBEDDINGS)
        self.models = {
            path.stem: (onnxruntime.InferenceSession(path, options), np.load(path.with_suffix(".npy")))
            for path in folder.glob("*.onnx")
        }

    def trunk(self, rows: Sequence[Row]) -> "_UnsharedTrunk":
        return _UnsharedTrunk(self, rows)


@dataclass(frozen=True)
class _UnsharedTrunk:
    """It holds only the rows, since each branch is a whole model that runs the lower layers again."""

    engine: StockEngine
    rows: Sequence[Row]

    def select(self, rows: Sequence[int]) -> "_UnsharedTrunk":
        return _UnsharedTrunk(self.engine, [self.rows[row] for row in rows])

    def branch(self, name: str) -> list[Floats]:
        session, bias = self.engine.models[name]
        lengths = np.array([len(row) for row in self.rows], dtype=np.int32)
        tables = self.engine.embeddings
        rows = embed(tables["words"], tables["positions"], tables["marks"], self.rows)
        hidden = np.stack([np.pad(row, ((0, lengths.max() - len(row)), (0, 0))) for row in rows])
        [taps] = session.run(None, {"hidden": hidden, "lengths": lengths})
        return [sum_taps(row[:length], bias) for row, length in zip(taps, lengths, strict=True)]
