"""A bundle: a folder with a manifest and one 16-bit safetensors file for each branch."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from pydantic import ValidationError
from safetensors.numpy import load_file, save

from spinscope.core.errors import UserError
from spinscope.detect.encoders import checked_encoder, encoder_checksums
from spinscope.detect.engines import EngineSource, load_engine
from spinscope.detect.manifest import Manifest, Thresholds, file_digest
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.network import Engine, Network, Weights
from spinscope.detect.recipe import Recipe, first_problem
from spinscope.detect.tokens import Tokenizer

MANIFEST = "manifest.json"
_SHIPPED = Path(__file__).parent / "bundles"


def bundle_names() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{MANIFEST}"))


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    def weights(self, branch: str) -> Weights:
        stored = load_file(self.folder / f"{branch}.safetensors")
        return {name: values.astype(np.float32) for name, values in stored.items()}

    @cached_property
    def encoder_folder(self) -> Path:
        manifest = self.manifest
        return checked_encoder(
            manifest.recipe.encoder, manifest.encoder_checksums, f"the bundle {self.folder}"
        )

    def network(self) -> Network:
        recipe, encoder = self.manifest.recipe, Checkpoint(self.encoder_folder)
        return Network(encoder, recipe.cut, {name: self.weights(name) for name in recipe.branches})

    def load(self, device: str, engine: str | None, cache: Path) -> tuple[Engine, Tokenizer]:
        recipe = self.manifest.recipe
        source = EngineSource(
            recipe.name, self.manifest.weights_checksum, recipe.branches, recipe.window, self
        )
        return load_engine(source, device, engine, cache)


def _folder(name_or_folder: str | Path) -> Path:
    name = str(name_or_folder).strip().lower()
    return _SHIPPED / name if name in bundle_names() else Path(name_or_folder).expanduser()


def is_bundle(name_or_folder: str | Path) -> bool:
    return (_folder(name_or_folder) / MANIFEST).is_file()


def open_bundle(name_or_folder: str | Path) -> Bundle:
    shipped, folder = bundle_names(), _folder(name_or_folder)
    if not is_bundle(name_or_folder):
        raise UserError(
            f"{name_or_folder} is neither a bundle's name ({', '.join(shipped)}) nor a folder with {MANIFEST}"
        )
    manifest = read_manifest(folder / MANIFEST)
    for branch in manifest.recipe.branches:
        path = folder / f"{branch}.safetensors"
        if not path.is_file():
            raise UserError(f"the bundle {folder} is damaged: {path.name} is missing")
        if file_digest(path) != manifest.checksums.get(branch):
            raise UserError(
                f"the bundle {folder} is damaged: {path.name} does not match the manifest's checksum"
            )
    if manifest.checksums.get("recipe") != manifest.recipe.checksum:
        raise UserError(
            f"the bundle {folder} is mismatched: its recipe is not the one that trained its weights"
        )
    return Bundle(folder, manifest)


def read_manifest(path: Path) -> Manifest:
    try:
        return Manifest.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))
    except ValidationError as error:
        if any(problem["loc"] == ("format",) for problem in error.errors()):
            raise UserError(
                f"{path} has a newer format than this spinscope reads; upgrade spinscope"
            ) from None
        raise UserError(f"{path} is damaged: {first_problem(error)}") from None


def write_bundle(
    folder: Path,
    recipe: Recipe,
    encoder_folder: Path,
    branches: Mapping[str, Weights],
    thresholds: Thresholds,
    trained_on: Mapping[str, str] | None = None,
) -> Bundle:
    folder.mkdir(parents=True, exist_ok=True)
    checksums = {"recipe": recipe.checksum}
    for branch, weights in branches.items():
        path = folder / f"{branch}.safetensors"
        path.write_bytes(
            save({name: np.ascontiguousarray(values, np.float16) for name, values in weights.items()})
        )
        checksums[branch] = file_digest(path)
    manifest = Manifest(
        recipe=recipe,
        encoder_checksums=encoder_checksums(encoder_folder),
        checksums=checksums,
        thresholds=thresholds,
        trained_on=dict(trained_on or {}),
    )
    return _with_manifest(folder, manifest)


def record_scores(bundle: Bundle, heading: str, scores: Mapping[str, float]) -> Bundle:
    rounded = {name: round(value, 4) for name, value in scores.items()}
    manifest = bundle.manifest.model_copy(
        update={
            "scores": bundle.manifest.scores | {heading: bundle.manifest.scores.get(heading, {}) | rounded}
        }
    )
    return _with_manifest(bundle.folder, manifest)


def _with_manifest(folder: Path, manifest: Manifest) -> Bundle:
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return Bundle(folder, manifest)
