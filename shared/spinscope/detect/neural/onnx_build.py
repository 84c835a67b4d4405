"""Builds the CPU engine's files, and proves int8 against fp32 on this CPU before trusting it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from spinscope.detect.neural.graph import Graph, Int8Graph
from spinscope.detect.neural.network import Floats, Network, Row, Weights
from spinscope.detect.neural.onnx_engine import Session, embed, split_rows

# Sound engines stay above 0.99, and saturating ones fall far below this.
LEAST_AGREEMENT = 0.95

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Part:
    """The trunk, which starts with the embeddings' norm, or a branch, which ends with its head."""

    network: Network
    layers: list[Weights]
    embeddings: Weights | None = None
    head: Floats | None = None

    def fill(self, graph: Graph) -> Graph:
        if self.embeddings is not None:
            graph.add_norm(self.embeddings)
        for layer in self.layers:
            graph.add_layer(layer)
        if self.head is not None:
            graph.add_projection(self.head.reshape(-1, self.network.encoder.shape.hidden))
        return graph

    def write(self, path: Path, sample: Sequence[Floats], *, int8: bool) -> list[Floats]:
        """Returns what fp32 makes of the sample."""
        shape, packed = self.network.encoder.shape, self.network.packed
        reference = self.fill(Graph(shape, packed=packed))
        wanted, *normed_inputs = Session(reference.serialise(with_normed_inputs=True)).outputs(sample)
        graph = self.fill(Int8Graph(shape, normed_inputs, packed=packed)) if int8 else reference
        path.write_bytes(graph.serialise())
        return split_rows(wanted, sample)


def build_engine(network: Network, sample: Sequence[Row], folder: Path, *, int8: bool = True) -> None:
    embeddings = network.embeddings()
    words = embeddings["words"].astype(np.float16)
    np.save(folder / "words.npy", words)
    np.save(folder / "positions.npy", embeddings["positions"])
    np.save(folder / "marks.npy", embeddings["marks"])
    inputs = embed(words, embeddings["positions"], embeddings["marks"], sample)
    hidden = _Part(network, network.trunk_layers(), embeddings).write(
        folder / "trunk.onnx", inputs, int8=int8
    )
    our_hidden = Session(folder / "trunk.onnx").run(inputs)
    for name in network.branches:
        path, (weight, bias) = folder / f"branch-{name}.onnx", network.head(name)
        np.save(folder / f"bias-{name}.npy", bias)
        wanted = _Part(network, network.branch_layers(name), head=weight).write(path, hidden, int8=int8)
        found = agreement(Session(path).run(our_hidden), wanted)
        log.debug("Branch %s agrees with fp32 to %.4f", name, found)
        if int8 and not found >= LEAST_AGREEMENT:
            log.warning("int8 disagrees with fp32 on this CPU (%.2f), so the slower fp32 is used", found)
            build_engine(network, sample, folder, int8=False)
            return
    (folder / "name").write_text("cpu-int8" if int8 else "cpu-fp32", encoding="utf-8")


def agreement(ours: Sequence[Floats], wanted: Sequence[Floats]) -> float:
    """The share of the variance between tokens that is kept."""
    left, right = np.concatenate(ours), np.concatenate(wanted)
    return float(1 - np.square(left - right).mean() / (right.var(axis=0).mean() + 1e-9))
