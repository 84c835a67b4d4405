"""Getting a bundle ready to run: its downloads, the engine for a device, and the cache of built engines."""

import logging
import shutil
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.detect.bundle import AnyBundle, Bundle, digest, open_bundle
from spinscope.detect.neural.devices import instruction_set, require_extra
from spinscope.detect.neural.network import Batcher
from spinscope.detect.tokens import Tokenizer

_ENGINES = ("int8", "fp32", "torch")

# Raise this when the graphs change, so that cached ones are built again.
_GRAPH_VERSION = 5
# The sample is varied on purpose: it sets the ranges of the int8 engine's channels, and checks that engine.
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


def fetch_models(settings: Settings) -> Path:
    """Downloads all that the bundle would on first use, and returns its encoder's folder."""
    bundle = open_bundle(settings.model)
    if not isinstance(bundle, Bundle) and bundle.manifest.recipe.maps_with_spacy:
        from spinscope.detect.format1.classifier import SpacyRecogniser

        SpacyRecogniser(settings.cache).load()
    return bundle.encoder_folder


def load_engine(bundle: AnyBundle, device: str, kind: str | None, cache: Path) -> tuple[Batcher, Tokenizer]:
    """While the cache has the engine, the encoder is not opened, and so need not be downloaded."""
    if kind not in (None, *_ENGINES):
        raise UserError(f"the engine is {kind!r}; use one of {', '.join(_ENGINES)}")
    if kind == "torch" or (kind is None and device != "cpu"):
        require_extra("cuda", "the torch engine", "torch")
        from spinscope.detect.neural.torch_engine import TorchEngine

        engine = TorchEngine(bundle.network(), device)
        return Batcher(engine), Tokenizer(bundle.encoder_folder / "tokenizer.json")
    from spinscope.detect.neural.onnx_engine import OnnxEngine

    key = digest(repr((bundle.network_checksum, _GRAPH_VERSION, version("onnxruntime"), instruction_set())))
    folder = cache / "engines" / f"{bundle.name}-{kind or 'int8'}-{key[:12]}"
    if not _is_whole(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not _is_whole(folder):
                _build(bundle, folder, int8=kind != "fp32")
    return Batcher(OnnxEngine(folder, bundle.branches)), Tokenizer(folder / "tokenizer.json")


def _build(bundle: AnyBundle, folder: Path, *, int8: bool) -> None:
    from spinscope.detect.neural.onnx_build import build_engine

    network = bundle.network()
    log.info("Building the CPU engine for %s; this happens once", bundle.name)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copyfile(bundle.encoder_folder / "tokenizer.json", folder / "tokenizer.json")
    tokenizer = Tokenizer(folder / "tokenizer.json")
    sample = [tokenizer.row(tokenizer.encode(text)[: bundle.window - 2]) for text in _SAMPLE]
    build_engine(network, sample, folder, int8=int8)
    (folder / "contents").write_text(_contents(folder), encoding="utf-8")


def _is_whole(folder: Path) -> bool:
    """The list of contents is written last, and also gives away a cache that was partly cleaned."""
    try:
        return (folder / "contents").read_text(encoding="utf-8") == _contents(folder)
    except FileNotFoundError:
        return False


def _contents(folder: Path) -> str:
    files = sorted(path for path in folder.iterdir() if path.name != "contents")
    return "".join(f"{path.name} {path.stat().st_size}\n" for path in files)
