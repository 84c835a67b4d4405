"""Builds the CPU engine: the network's layers as ONNX graphs, in fp32 or in int8, with no padding.

Stock dynamic quantisation takes one scale for a whole batch, so that one text changes another's scores,
and its 8-bit products saturate on CPUs without VNNI. Here weights have 7 bits, no two rows share a scale,
and int8 is checked against fp32 on this CPU before it is used.
"""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from spinscope.detect.neural.network import Floats, Network, Row, Shape, Weights
from spinscope.detect.neural.onnx_engine import Session, embed, split_rows

_WEIGHT_LEVELS = 63

FUSED = "com.microsoft"
_OPSETS = [helper.make_opsetid("", 23), helper.make_opsetid(FUSED, 1)]
_READ_A_NORM = ("qkv", "expand")
_LEAST_GELU = 0.17
# GELU's outputs are barely ever negative, so most of the 256 levels go above zero.
_GELU_ZERO = 24
# Sound engines stay above 0.99, and saturating ones fall far below this.
_LEAST_AGREEMENT = 0.95

log = logging.getLogger(__name__)


def build_engine(network: Network, sample: Sequence[Row], folder: Path, *, int8: bool = True) -> None:
    """Writes the engine's files. The sample sets the ranges of int8's channels, and checks the result."""
    shape, packed, embeddings = network.encoder.shape, network.packed, network.embeddings()
    words = embeddings["words"].astype(np.float16)
    np.save(folder / "words.npy", words)
    np.save(folder / "positions.npy", embeddings["positions"])
    np.save(folder / "marks.npy", embeddings["marks"])

    def write(path: Path, inputs: list[Floats], layers: list[Weights], **ends: Any) -> list[Floats]:
        """Writes one graph, and returns what fp32 makes of the inputs."""
        exact = Graph(shape, packed=packed).fill(layers, **ends)
        outputs, *normed_inputs = Session(exact.serialise(with_normed_inputs=True)).outputs(inputs)
        graph = _Int8Graph(shape, normed_inputs, packed=packed).fill(layers, **ends) if int8 else exact
        path.write_bytes(graph.serialise())
        return split_rows(outputs, inputs)

    embedded = embed(words, embeddings["positions"], embeddings["marks"], sample)
    exact_hidden = write(folder / "trunk.onnx", embedded, network.trunk_layers(), embeddings=embeddings)
    our_hidden = Session(folder / "trunk.onnx").run(embedded)
    for name in network.branches:
        path, (weight, bias) = folder / f"branch-{name}.onnx", network.head(name)
        np.save(folder / f"bias-{name}.npy", bias)
        wanted = write(path, exact_hidden, network.branch_layers(name), head=weight)
        found = agreement(Session(path).run(our_hidden), wanted)
        if int8 and not found >= _LEAST_AGREEMENT:
            log.warning("int8 disagrees with fp32 on this CPU (%.2f), so the slower fp32 is used", found)
            build_engine(network, sample, folder, int8=False)
            return
    (folder / "name").write_text("cpu-int8" if int8 else "cpu-fp32", encoding="utf-8")


def agreement(ours: Sequence[Floats], wanted: Sequence[Floats]) -> float:
    """The share of the wanted outputs' variance between tokens that ours keep."""
    left, right = np.concatenate(ours), np.concatenate(wanted)
    return float(1 - np.square(left - right).mean() / (right.var(axis=0).mean() + 1e-9))


class Graph:
    """An fp32 graph, whose input `hidden` has the shape (1, tokens, hidden).

    It reads one row. If it is packed, it reads several that lie end to end, and also takes their `lengths`.
    """

    def __init__(self, shape: Shape, *, packed: bool = False) -> None:
        self._shape, self._packed = shape, packed
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._hidden = "hidden"
        self._normed_inputs: list[str] = []

    def fill(
        self, layers: Sequence[Weights], embeddings: Weights | None = None, head: Floats | None = None
    ) -> Self:
        """Adds the embeddings' norm if they are given, then the layers, then any head's weight."""
        if embeddings is not None:
            self.add_norm(embeddings)
        for layer in layers:
            self.add_layer(layer)
        if head is not None:
            self.add_projection(head.reshape(-1, self._shape.hidden))
        return self

    def add_norm(self, weights: Weights, name: str = "norm") -> None:
        scale, bias = (self._constant(weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        epsilon = self._shape.norm_epsilon
        self._hidden = self._node("LayerNormalization", [self._hidden, scale, bias], epsilon=epsilon)

    def add_layer(self, layer: Weights) -> None:
        self._normed_inputs.append(self._hidden)
        update = self._linear(self._attend(self._linear(self._hidden, layer, "qkv")), layer, "mix")
        # ONNX Runtime's fused SkipLayerNormalization is several times slower than its two parts.
        self._hidden = self._node("Add", [self._hidden, update])
        self.add_norm(layer, "attention_norm")
        self._normed_inputs.append(self._hidden)
        expanded = self._node("Gelu", [self._linear(self._hidden, layer, "expand")])
        update = self._linear(expanded, layer, "contract")
        self._hidden = self._node("Add", [self._hidden, update])
        self.add_norm(layer, "output_norm")

    def add_projection(self, weight: Floats) -> None:
        self._hidden = self._node("MatMul", [self._hidden, self._constant(weight.T)])

    def serialise(self, *, with_normed_inputs: bool = False) -> bytes:
        """`with_normed_inputs` adds the outputs that an `_Int8Graph` is built from."""
        names = [self._hidden, *(self._normed_inputs if with_normed_inputs else [])]
        outputs = [_floats(name, None, None, None) for name in names]
        graph = helper.make_graph(self._nodes, "layers", self._inputs(), outputs, self._constants)
        return bytes(helper.make_model(graph, opset_imports=_OPSETS, ir_version=11).SerializeToString())

    def _inputs(self) -> list[ValueInfoProto]:
        lengths = helper.make_tensor_value_info("lengths", TensorProto.INT64, [None])
        return [_floats("hidden", 1, None, self._shape.hidden), *[lengths] * self._packed]

    def _linear(self, inputs: str, layer: Weights, name: str) -> str:
        product = self._node("MatMul", [inputs, self._constant(layer[f"{name}.weight"].T)])
        return self._node("Add", [product, self._constant(layer[f"{name}.bias"])])

    def _attend(self, qkv: str) -> str:
        """Each row attends to itself alone."""
        parts = [f"{qkv}.{part}" for part in ("query", "key", "value")]
        row, attended, hidden, heads = f"{qkv}.row", f"{qkv}.attended", self._shape.hidden, self._shape.heads
        if not self._packed:
            self._nodes.append(helper.make_node("Split", [qkv], parts, axis=2, num_outputs=3))
            return self._node("Attention", parts, q_num_heads=heads, kv_num_heads=heads)
        nodes = [
            helper.make_node("Split", [row], parts, axis=2, num_outputs=3),
            helper.make_node("MultiHeadAttention", parts, [attended], domain=FUSED, num_heads=heads),
        ]
        body = helper.make_graph(
            nodes, "attend", [_floats(row, 1, None, 3 * hidden)], [_floats(attended, 1, None, hidden)]
        )
        rows = self._node("SequenceMap", [self._node("SplitToSequence", [qkv, "lengths"], axis=1)], body=body)
        return self._node("ConcatFromSequence", [rows], axis=1)

    def _node(self, operator: str, inputs: Sequence[str], domain: str = "", **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))
        return output

    def _constant(self, values: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.array(values, order="C"), name))
        return name


class _Int8Graph(Graph):
    def __init__(self, shape: Shape, normed_inputs: Iterable[Floats], *, packed: bool = False) -> None:
        super().__init__(shape, packed=packed)
        self._samples = iter(normed_inputs)

    def _linear(self, inputs: str, layer: Weights, name: str) -> str:
        weight, bias = layer[f"{name}.weight"], layer[f"{name}.bias"]
        if name in _READ_A_NORM:
            centre, factor = _balance(next(self._samples)[0], weight)
            centred = self._node("Sub", [inputs, self._constant(centre)])
            inputs = self._node("Mul", [centred, self._constant(factor)])
            weight, bias = weight / factor, bias + (weight * centre).sum(axis=1)
        weight_levels, weight_scale = map(self._constant, quantise(weight))
        if name != "contract" and not self._packed:
            # One scale for the row makes this a single step. GELU's outputs vary too much by token for that.
            operands = [inputs, weight_levels, weight_scale, "", self._constant(bias)]
            return self._node("DynamicQuantizeMatMul", operands, FUSED)
        if name == "contract":
            zero, magnitudes, least_scale = _GELU_ZERO, inputs, _LEAST_GELU / _GELU_ZERO
        else:
            zero, magnitudes, least_scale = 128, self._node("Abs", [inputs]), 1e-12
        largest = self._node("ReduceMax", [magnitudes, self._constant(np.array([2]))])
        scale = self._node("Div", [largest, self._constant(np.float32(255 - zero))])
        scale = self._node("Max", [scale, self._constant(np.float32(least_scale))])
        scales = self._node("Reshape", [scale, self._constant(np.array([-1]))])
        zero_point = self._constant(np.uint8(zero))
        zero_points = self._node("Expand", [zero_point, self._node("Shape", [scales])])
        levels = self._node("QuantizeLinear", [inputs, scales, zero_points], axis=1)
        product = self._node(
            "MatMulIntegerToFloat", [levels, weight_levels, scale, weight_scale, zero_point], FUSED
        )
        return self._node("Add", [product, self._constant(bias)])


def _balance(inputs: Floats, weight: Floats) -> tuple[Floats, Floats]:
    """A centre and a factor for each channel: inputs become `(input - centre) * factor`.

    A few of a layer norm's channels are many times the size of the rest, and would use up the integers. So
    each channel's size is shared evenly between the sample's inputs and the weights that read them.
    """
    spread = inputs.std(axis=0)
    factor = np.sqrt((weight.std(axis=0) + 1e-6) / (np.maximum(spread, np.median(spread)) + 1e-6))
    # Both are rounded coarsely, so that the last bits of a CPU's fp32 arithmetic rarely change an engine.
    return np.rint(inputs.mean(axis=0) * 8) / 8, np.exp2(np.rint(np.log2(factor) * 2) / 2)


def quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """The weight as integers of (inputs, outputs), and a scale for each output."""
    scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / _WEIGHT_LEVELS
    return np.rint(weight.T / scale).astype(np.int8), scale


def _floats(name: str, *dimensions: int | None) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, dimensions)
