"""Choosing an engine for a device, and the cache of built ones."""

import logging
import re
import shutil
from ctypes.util import find_library
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from spinscope.core.errors import UserError
from spinscope.detect.bundle import Bundle
from spinscope.detect.manifest import digest
from spinscope.detect.neural.cpu import instruction_set
from spinscope.detect.neural.network import Engine
from spinscope.detect.tokens import Tokenizer

ENGINES = ("int8", "fp32", "torch")

# Raise this when the graphs change, so that cached ones are built again.
_GRAPH_VERSION = 1
# Varied on purpose: it sets the ranges of the int8 engine's channels, and then checks that engine.
_SAMPLE = (
    "Harbour board delays vote on ferry fares",
    "The board met on Tuesday, 14 March, and put off a 3.5% rise until June. About 2,100 people use the "
    "route each day, according to figures that the operator published last year. Its chair, Ines Varga- "
    "Holt, said that she would ask for an audit (the second since 2019) before any decision.",
    '"These greedy, spineless clowns are bleeding our town dry!" one speaker shouted. "Either we throw them '
    "out now, or our children will have nothing left. Why should anyone believe a word they say? Enough is "
    'enough." Every true patriot knows that this disgraceful betrayal is the worst disaster in history.',
    "Rain is expected along the coast overnight, clearing by noon; winds should stay below 30 km/h. "
    "Doctors at the regional hospital treated six people for minor injuries, and police have asked "
    "witnesses to call.",
    "They call it reform. I call it a monstrous power grab by a corrupt elite, and it's just what the "
    "dictators did. We must stand up for our great Nation - God help us if we don't, because Person and "
    "his radical cronies won't stop until they've destroyed everything that you love.",
    "a shameless pack of lies",
)

log = logging.getLogger(__name__)


def resolve_device(device: str) -> str:
    device = device.strip().lower()
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise UserError(f"the device is {device!r}; use auto, cpu, cuda or cuda:N")
    # Without a driver there is no need to spend a second on importing torch to ask.
    if device == "cpu" or (device == "auto" and find_library("cuda") is None):
        return "cpu"
    import torch

    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if device == "auto":
        return "cuda" if count else "cpu"
    if int(device.partition(":")[2] or 0) >= count:
        raise UserError(
            f"the device is {device}, but torch finds {count or 'no'} CUDA GPU(s); use --device cpu"
        )
    return device


def load_engine(bundle: Bundle, device: str, kind: str | None, cache: Path) -> tuple[Engine, Tokenizer]:
    if kind not in (None, *ENGINES):
        raise UserError(f"the engine is {kind!r}; use one of {', '.join(ENGINES)}")
    if kind == "torch" or (kind is None and device != "cpu"):
        from spinscope.detect.neural.torch_engine import TorchEngine

        return TorchEngine(bundle.network(), device), Tokenizer(bundle.encoder_folder / "tokenizer.json")
    from spinscope.detect.neural.onnx_engine import OnnxEngine

    key = digest(
        repr((bundle.manifest.weights_checksum, _GRAPH_VERSION, version("onnxruntime"), instruction_set()))
    )
    folder = cache / "engines" / f"{bundle.manifest.recipe.name}-{kind or 'int8'}-{key[:12]}"
    if not _is_whole(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not _is_whole(folder):
                _build(bundle, folder, int8=kind != "fp32")
    return OnnxEngine(folder, bundle.manifest.recipe.branches), Tokenizer(folder / "tokenizer.json")


def _contents(folder: Path) -> str:
    files = sorted(path for path in folder.iterdir() if path.name != "contents")
    return "".join(f"{path.name} {path.stat().st_size}\n" for path in files)


def _is_whole(folder: Path) -> bool:
    """The list of contents is written last, and also gives away a cache that was partly cleaned."""
    try:
        return (folder / "contents").read_text(encoding="utf-8") == _contents(folder)
    except FileNotFoundError:
        return False


def _build(bundle: Bundle, folder: Path, *, int8: bool) -> None:
    from spinscope.detect.neural.onnx_build import build_engine

    network = bundle.network()
    log.info("Building the CPU engine for %s; this happens once", bundle.manifest.recipe.name)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copyfile(bundle.encoder_folder / "tokenizer.json", folder / "tokenizer.json")
    tokenizer, room = Tokenizer(folder / "tokenizer.json"), bundle.manifest.recipe.window - 2
    build_engine(
        network, [tokenizer.row(tokenizer.encode(text)[:room]) for text in _SAMPLE], folder, int8=int8
    )
    (folder / "contents").write_text(_contents(folder), encoding="utf-8")
