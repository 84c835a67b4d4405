"""How many operations a detector's linear layers do, and how many this machine can do in a second."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from spinscope.detect.neural.network import LINEARS, Engine, Floats, Network, Row, Trunk, Weights

_SECONDS = 1.5


class CountingEngine:
    def __init__(self, engine: Engine, trunk_cost: float, branch_costs: Mapping[str, float]) -> None:
        self._engine, self._trunk_cost, self.branch_costs = engine, trunk_cost, branch_costs
        self.name, self.token_budget = engine.name, engine.token_budget
        self.operations = 0.0
        self._lock = threading.Lock()

    def trunk(self, rows: Sequence[Row]) -> Trunk:
        lengths = [len(row) for row in rows]
        self.count(self._trunk_cost * sum(lengths))
        return _CountingTrunk(self, self._engine.trunk(rows), lengths)

    def count(self, operations: float) -> None:
        with self._lock:
            self.operations += operations


@dataclass(frozen=True)
class _CountingTrunk:
    engine: CountingEngine
    trunk: Trunk
    lengths: list[int]

    def select(self, rows: Sequence[int]) -> Trunk:
        return _CountingTrunk(self.engine, self.trunk.select(rows), [self.lengths[row] for row in rows])

    def branch(self, name: str) -> list[Floats]:
        self.engine.count(self.engine.branch_costs[name] * sum(self.lengths))
        return self.trunk.branch(name)


def costs_per_token(network: Network, *, shared_trunk: bool) -> tuple[float, dict[str, float]]:
    def cost(layers: Sequence[Weights]) -> float:
        return 2.0 * sum(layer[f"{name}.weight"].size for layer in layers for name in LINEARS)

    trunk = cost(network.trunk_layers())
    own = 0 if shared_trunk else trunk
    return trunk - own, {name: own + cost(network.branch_layers(name)) for name in network.branches}


def int8_rate(threads: int) -> float:
    """Operations a second of ONNX Runtime's integer product, at the size of an encoder's."""
    from onnx import TensorProto, helper, numpy_helper
    from onnxruntime import InferenceSession, SessionOptions

    weight = numpy_helper.from_array(np.ones((768, 3072), np.int8), "weight")
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["inputs", "weight"], ["product"])],
        "product",
        [helper.make_tensor_value_info("inputs", TensorProto.UINT8, [512, 768])],
        [helper.make_tensor_value_info("product", TensorProto.INT32, [512, 3072])],
        [weight],
    )
    options = SessionOptions()
    options.intra_op_num_threads = 1
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
    session, inputs = InferenceSession(model.SerializeToString(), options), np.ones((512, 768), np.uint8)
    with ThreadPoolExecutor(threads) as pool:
        rates = [
            pool.submit(_calls_per_second, lambda: session.run(None, {"inputs": inputs}))
            for _ in range(threads)
        ]
    return 2 * 512 * 768 * 3072 * sum(rate.result() for rate in rates)


def torch_rate(device: str) -> float:
    """Operations a second of torch's product: fp16 on a GPU, and fp32 on a CPU."""
    import torch

    rows, dtype = (2_048, torch.float32) if device == "cpu" else (65_536, torch.float16)
    inputs, weight = (torch.randn(size, 768, dtype=dtype, device=device) for size in (rows, 3072))
    # Reading one number waits for the GPU.
    return (
        2
        * rows
        * 768
        * 3072
        * 4
        * _calls_per_second(lambda: [inputs @ weight.T for _ in range(4)][-1][0, 0].item())
    )


def _calls_per_second(call: Callable[[], object]) -> float:
    call()
    started, calls = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < _SECONDS:
        call()
        calls += 1
    return calls / elapsed
