"""The systems that are timed. Each runs in a process of its own, so that its peak memory is its own."""

import re
import resource
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from spinscope.detect.bundle import open_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.text.document import read_document
from spinscope.detect.tokens import Tokenizer
from spinscope.training.bench.work import CountingEngine, costs_per_token, torch_rate
from spinscope.training.corpus import Label
from spinscope.training.scoring.predictions import found_labels

Result = TypeVar("Result")

PAPER_ENCODER = "google-bert/bert-base-uncased"
_PAPER_MODELS, _PAPER_ROWS, _PAPER_TOKENS = 3, 32, 128


@dataclass(frozen=True)
class Trial:
    texts: Mapping[str, str]
    device: str
    threads: int
    cache: Path


@dataclass(frozen=True)
class Timing:
    engine: str
    seconds: float
    operations: float
    peak_bytes: int
    stages: dict[str, float] = field(default_factory=dict)
    found: list[Label] | None = None


def in_own_process(function: Callable[..., Result], *arguments: Any) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_bytes() -> int:
    # On Linux `ru_maxrss` starts from the parent's peak.
    if sys.platform == "linux":
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def time_recipe(trial: Trial, most_batches: int, encoder: str = PAPER_ENCODER) -> tuple[Timing, float]:
    """The span paper as written, and torch's matrix-multiply rate.

    Every row is padded to one length and so costs the same: the first batches' time is scaled to all rows.
    """
    import torch
    import transformers

    torch.set_num_threads(trial.threads)
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = fetch_encoder(encoder)
    models: list[Any] = [
        transformers.AutoModel.from_pretrained(folder, dtype=torch.float32) for _ in range(_PAPER_MODELS)
    ]
    models = [model.to(trial.device).eval() for model in models]
    tokenizer, sentences = Tokenizer(folder / "tokenizer.json"), _sentences(list(trial.texts.values()))

    def run(batch: Sequence[str]) -> None:
        ids = torch.zeros(len(batch), _PAPER_TOKENS, dtype=torch.long)
        for row, sentence in zip(ids, batch, strict=True):
            tokens = tokenizer.row(tokenizer.encode(sentence)[: _PAPER_TOKENS - 2])
            row[: len(tokens)] = torch.from_numpy(tokens)
        ids = ids.to(trial.device)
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
    return Timing(f"{trial.device}-torch-fp32", seconds, operations, peak_bytes()), torch_rate(trial.device)


def prepare(trial: Trial, model: str, stock_folder: Path | None) -> tuple[float, dict[str, float]]:
    """Builds the engine, which is not what is timed, and returns its operations for each token."""
    network = open_bundle(model).network()
    if stock_folder:
        from spinscope.training.bench.stock import build_stock_models

        build_stock_models(network, stock_folder)
    Detector.load(model, trial.device, trial.threads, trial.cache)
    return costs_per_token(network, shared_trunk=not stock_folder)


def time_detector(
    trial: Trial, model: str, costs: tuple[float, dict[str, float]], stock_folder: Path | None
) -> Timing:
    detector = Detector.load(model, trial.device, trial.threads, trial.cache)
    if stock_folder:
        from spinscope.training.bench.stock import StockEngine

        detector.batcher.engine = StockEngine(stock_folder)
    texts = list(trial.texts.values())
    # This loads the language library, as a consumer's first minute would.
    detector.analyze([texts[0][:3_000], "A warm-up too short to be plainly English"])
    detector.stopwatch.seconds.clear()
    detector.batcher.engine = engine = CountingEngine(detector.engine, *costs)
    started = time.perf_counter()
    analyses = detector.analyze(texts)
    seconds = time.perf_counter() - started
    found = found_labels(dict(zip(trial.texts, analyses, strict=True)))
    return Timing(
        engine.name, seconds, engine.operations, peak_bytes(), dict(detector.stopwatch.seconds), found
    )


def _sentences(texts: Sequence[str]) -> list[str]:
    return [
        document.text[slice(*document.char_range(first, after))]
        for document in map(read_document, texts)
        for first, after in pairwise(document.sentences)
    ]
