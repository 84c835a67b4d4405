"""`spinscope bench`: the speed of our bundles, beside the span paper's recipe and stock ONNX Runtime.

Each system runs in a process of its own, so that its peak memory is its own.
"""

import re
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from spinscope.core.terminal import say
from spinscope.detect.bundle import open_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.neural.devices import cpu_name, instruction_set
from spinscope.detect.neural.network import LINEARS, Engine, Floats, Row, Trunk, Weights, fetch_encoder
from spinscope.detect.text.document import read_document
from spinscope.detect.text.words import count_words
from spinscope.detect.tokens import Tokenizer
from spinscope.training.corpus import Corpus, Label
from spinscope.training.scoring.evaluation import found_labels
from spinscope.training.scoring.measures import fragment_score, span_score
from spinscope.training.scoring.report import print_table

T = TypeVar("T")

RECIPE = "recipe as written"
_PAPER_ENCODER = "google-bert/bert-base-uncased"
_PAPER_MODELS, _PAPER_ROWS, _PAPER_TOKENS = 3, 32, 128
# A bare matrix product of an encoder's size is timed for this long.
_WIDTH, _WIDE, _PRODUCT_SECONDS = 768, 3072, 1.5
_TRUNK = ""


class Timing(NamedTuple):
    engine: str
    seconds: float
    operations: float
    peak_bytes: int
    found: list[Label] | None = None


@dataclass(frozen=True)
class Bench:
    corpus: Corpus
    device: str
    threads: int
    cache: Path

    def compare(self, models: Sequence[str], stock: bool, recipe_batches: int) -> dict[str, Timing]:
        """Time the systems one after another, and print their figures side by side."""
        names = [open_bundle(model).name for model in models]
        if len(set(names)) < len(names):
            # A copy of a bundle, or one rebuilt by its recipe, has its name.
            names = list(models)
        say(f"Timing the {RECIPE}")
        timings = {RECIPE: in_own_process(self._time_recipe, recipe_batches, _PAPER_ENCODER)}
        on_cpu, parity = replace(self, device="cpu"), []
        if stock:
            say(f"Timing {names[0]} in stock ONNX Runtime")
            with tempfile.TemporaryDirectory() as folder:
                timings[f"{names[0]}, stock int8"] = on_cpu._time(models[0], Path(folder))
        for name, model in zip(names, models, strict=True):
            say(f"Timing {name}")
            timings[name] = self._time(model)
            if self.device != "cpu":
                agreement = fragment_score(timings[name].found or [], on_cpu._time(model).found or [])
                parity.append([name, f"{100 * agreement.f1:.1f}"])
        self._print(timings)
        if parity:
            print_table(f"Parity of {self.device} with the CPU", ("Bundle", "FLC"), parity)
        return timings

    def _print(self, timings: Mapping[str, Timing]) -> None:
        texts, gold = self.corpus.texts, self.corpus.labels
        rates = {"int8": _int8_rate(self.threads), "torch": in_own_process(self._torch_rate)}
        measures = {"SI": span_score, "FLC": fragment_score} if gold else {}
        rows = []
        for name, (engine, seconds, operations, peak, found) in timings.items():
            stock = timings.get(f"{name}, stock int8")
            rate = rates["int8" if engine.endswith("int8") else "torch"]
            row = [name, f"{len(texts) / seconds:.3g}", f"{timings[RECIPE].seconds / seconds:.1f}"]
            row += [f"{stock.seconds / seconds:.2f}" if stock else ""]
            row += [f"{peak / 1e6:,.0f}", f"{100 * operations / seconds / rate:.0f}"]
            row += [f"{100 * each(found, gold).f1:.2f}" for each in measures.values() if found is not None]
            rows.append(row)
        words = sum(map(count_words, texts.values()))
        billions = ", ".join(f"{kind} {rate / 1e9:,.0f}" for kind, rate in rates.items())
        title = (
            f"{len(texts)} articles, {words:,} words; {self.threads} thread(s)\n"
            f"{cpu_name()}: {instruction_set()}\nMatrix multiply, billion operations a second: {billions}"
        )
        headings = ("System", "Articles/s", "× recipe", "× stock", "Peak MB", "Matmul %", *measures)
        print_table(title, headings, rows)

    def _time(self, model: str, stock_folder: Path | None = None) -> Timing:
        costs = in_own_process(self._prepare, model, stock_folder)
        return in_own_process(self._time_detector, model, costs, stock_folder)

    def _prepare(self, model: str, stock_folder: Path | None) -> dict[str, float]:
        """Build the engine, which is not timed. Returns the operations per token of each of its parts."""

        def cost(layers: Sequence[Weights]) -> float:
            return 2.0 * sum(layer[f"{name}.weight"].size for layer in layers for name in LINEARS)

        Detector.load(model, self.device, self.threads, self.cache)
        network = open_bundle(model).network()
        trunk = cost(network.trunk_layers())
        branches = {name: cost(network.branch_layers(name)) for name in network.branches}
        if not stock_folder:
            return {_TRUNK: trunk} | branches
        from spinscope.training.stock_engine import build_stock_models

        build_stock_models(network, stock_folder)
        return {_TRUNK: 0} | {name: trunk + own for name, own in branches.items()}

    def _time_detector(self, model: str, costs: Mapping[str, float], stock_folder: Path | None) -> Timing:
        detector = Detector.load(model, self.device, self.threads, self.cache)
        if stock_folder:
            from spinscope.training.stock_engine import StockEngine

            detector.batcher.engine = StockEngine(stock_folder)
        texts = list(self.corpus.texts.values())
        # This loads the language library, as a consumer's first minute would.
        detector.analyze([texts[0][:3_000], "A warm-up too short to be plainly English"])
        detector.batcher.engine = engine = _CountingEngine(detector.engine)
        started = time.perf_counter()
        analyses = detector.analyze(texts)
        seconds = time.perf_counter() - started
        operations = sum(costs[part] * tokens for part, tokens in engine.calls)
        found = found_labels(self.corpus.texts, analyses)
        return Timing(engine.name, seconds, operations, peak_bytes(), found)

    def _time_recipe(self, most_batches: int, encoder: str) -> Timing:
        """Every row is padded to one length, so the time of the first batches is scaled to all rows."""
        import torch
        import transformers

        torch.set_num_threads(self.threads)
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        folder = fetch_encoder(encoder)
        load: Any = transformers.AutoModel.from_pretrained
        models = [load(folder, dtype=torch.float32).to(self.device).eval() for _ in range(_PAPER_MODELS)]
        tokenizer = Tokenizer(folder / "tokenizer.json")
        sentences = [
            document.text[slice(*document.char_range(first, after))]
            for document in map(read_document, self.corpus.texts.values())
            for first, after in pairwise(document.sentences)
        ]

        def run(batch: Sequence[str]) -> None:
            ids = torch.zeros(len(batch), _PAPER_TOKENS, dtype=torch.long)
            for row, sentence in zip(ids, batch, strict=True):
                tokens = tokenizer.row(tokenizer.encode(sentence)[: _PAPER_TOKENS - 2])
                row[: len(tokens)] = torch.from_numpy(tokens)
            ids = ids.to(self.device)
            with torch.inference_mode():
                for model in models:
                    model(input_ids=ids, attention_mask=ids > 0).last_hidden_state[..., :3].cpu()

        run(sentences[:1])
        timed = sentences[: most_batches * _PAPER_ROWS or None]
        started = time.perf_counter()
        for first in range(0, len(timed), _PAPER_ROWS):
            run(timed[first : first + _PAPER_ROWS])
        seconds = (time.perf_counter() - started) * len(sentences) / len(timed)
        weights = sum(each.numel() for each in models[0].encoder.parameters() if each.dim() == 2)
        operations = 2.0 * weights * _PAPER_MODELS * _PAPER_TOKENS * len(sentences)
        return Timing(f"{self.device}-torch-fp32", seconds, operations, peak_bytes())

    def _torch_rate(self) -> float:
        """Operations a second of torch's product: fp16 on a GPU, and fp32 on a CPU."""
        import torch

        torch.set_num_threads(self.threads)
        rows, dtype = (2_048, torch.float32) if self.device == "cpu" else (65_536, torch.float16)
        inputs = torch.randn(rows, _WIDTH, dtype=dtype, device=self.device)
        weight = torch.randn(_WIDE, _WIDTH, dtype=dtype, device=self.device)
        # Reading one number waits for the GPU.
        return _rate(4 * rows, lambda: [inputs @ weight.T for _ in range(4)][-1][0, 0].item())


def _int8_rate(threads: int) -> float:
    """Operations a second of ONNX Runtime's integer product."""
    from onnx import numpy_helper, parser
    from onnxruntime import InferenceSession, SessionOptions

    model = parser.parse_model(
        '<ir_version: 10, opset_import: ["": 21]> multiply (uint8[N, M] inputs) => (int32[N, K] product) '
        "{ product = MatMulInteger(inputs, weight) }"
    )
    model.graph.initializer.append(numpy_helper.from_array(np.ones((_WIDTH, _WIDE), np.int8), "weight"))
    options = SessionOptions()
    options.intra_op_num_threads = 1
    session, inputs = InferenceSession(model.SerializeToString(), options), np.ones((512, _WIDTH), np.uint8)
    multiply = partial(session.run, None, {"inputs": inputs})
    with ThreadPoolExecutor(threads) as pool:
        return sum(pool.map(partial(_rate, len(inputs)), [multiply] * threads))


def _rate(rows: int, multiply: Callable[[], object]) -> float:
    multiply()
    started, calls = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < _PRODUCT_SECONDS:
        multiply()
        calls += 1
    return 2 * rows * _WIDTH * _WIDE * calls / elapsed


class _CountingEngine:
    """It notes how many tokens the trunk and each branch read."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.name, self.token_budget = engine, engine.name, engine.token_budget
        self.calls: list[tuple[str, int]] = []

    def trunk(self, rows: Sequence[Row]) -> Trunk:
        self.calls.append((_TRUNK, sum(map(len, rows))))
        return _CountingTrunk(self._engine.trunk(rows), self.calls)


@dataclass(frozen=True)
class _CountingTrunk:
    trunk: Trunk
    calls: list[tuple[str, int]]

    def select(self, rows: Sequence[int]) -> Trunk:
        return _CountingTrunk(self.trunk.select(rows), self.calls)

    def branch(self, name: str) -> list[Floats]:
        logits = self.trunk.branch(name)
        self.calls.append((name, sum(map(len, logits))))
        return logits


def in_own_process(function: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_bytes() -> int:
    # On Linux `ru_maxrss` starts from the parent's peak.
    if sys.platform == "linux":
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
