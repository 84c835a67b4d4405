"""The context model's files: a manifest, and weights for each of its two taggers."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from spinscope.core.errors import UserError
from spinscope.detect.bundle import MANIFEST
from spinscope.detect.context.manifest import FIRST, SECOND, Checksums, ContextManifest, TaggerRecipe
from spinscope.detect.context.model import ContextModel, LoadedTagger
from spinscope.detect.encoders import checked_encoder
from spinscope.detect.engines import EngineSource, load_engine
from spinscope.detect.manifest import digest, file_digest
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.network import Network

SHIPPED = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class TaggerFiles:
    path: Path
    recipe: TaggerRecipe
    checksums: Checksums

    @cached_property
    def encoder_folder(self) -> Path:
        return checked_encoder(self.recipe.encoder, self.checksums.encoder, "the context model")

    def network(self) -> Network:
        weights = {name: each.astype(np.float32) for name, each in load_file(self.path).items()}
        marks = weights.pop("embeddings.marks", None)
        return Network(Checkpoint(self.encoder_folder), self.recipe.cut, {self.path.stem: weights}, marks)

    def load(self, device: str, engine: str | None, cache: Path) -> LoadedTagger:
        name, window = self.path.stem, self.recipe.window
        checksum = digest(repr((self.checksums.encoder, self.checksums.weights)))
        source = EngineSource(name, checksum, [name], window, self)
        return LoadedTagger(name, window, *load_engine(source, device, engine, cache))


@dataclass(frozen=True)
class ContextFiles:
    manifest: ContextManifest
    first: TaggerFiles
    second: TaggerFiles

    @staticmethod
    def open(folder: Path = SHIPPED) -> "ContextFiles":
        manifest = ContextManifest.model_validate_json((folder / MANIFEST).read_bytes())
        taggers = [
            TaggerFiles(folder / f"{name}.safetensors", recipe, manifest.checksums[name])
            for name, recipe in ((FIRST, manifest.recipe.first), (SECOND, manifest.recipe.second))
        ]
        for each in taggers:
            if file_digest(each.path) != each.checksums.weights:
                raise UserError(f"{each.path} is damaged; install spinscope again")
        return ContextFiles(manifest, *taggers)

    def load(self, device: str, engine: str | None, cache: Path, *, rereads: bool = True) -> ContextModel:
        second = self.second.load(device, engine, cache) if rereads else None
        return ContextModel(self.manifest, self.first.load(device, engine, cache), second)
