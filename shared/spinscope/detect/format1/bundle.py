"""A format 1 bundle: a manifest, and one 16-bit file for each branch of a downloaded encoder."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.detect.bundle import (
    MANIFEST,
    check_file,
    read_manifest,
    read_weights,
    with_manifest_written,
    write_weights,
)
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.engines import EngineSource
from spinscope.detect.format1.manifest import SENTENCES, Manifest, Recipe, Thresholds
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.network import Network, Weights
from spinscope.detect.schema import file_digest


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.manifest.recipe.name

    def weights(self, branch: str) -> Weights:
        return read_weights(self.folder, branch)

    @cached_property
    def encoder_folder(self) -> Path:
        name = self.manifest.recipe.encoder
        folder = fetch_encoder(name)
        for file, checksum in encoder_checksums(folder).items():
            if self.manifest.encoder_checksums.get(file) != checksum:
                raise UserError(
                    f"the bundle {self.folder} was trained on another {file} than {name} has in {folder}"
                )
        return folder

    @property
    def engine_source(self) -> EngineSource:
        recipe = self.manifest.recipe
        branches = [name for name in recipe.branches if name != SENTENCES]
        return EngineSource(self.name, self.manifest.weights_checksum, branches, recipe.window, self)

    def network(self) -> Network:
        branches = {name: self.weights(name) for name in self.engine_source.branches}
        # Packed, as these bundles always were: other rounding would tip some of their spans.
        return Network(Checkpoint(self.encoder_folder), self.manifest.recipe.cut, branches, packed=True)


def encoder_checksums(folder: Path) -> dict[str, str]:
    """Of the files that decide what the adapters mean. The configuration may gain harmless keys."""
    return {file: file_digest(folder / file) for file in ("tokenizer.json", "model.safetensors")}


def open_format_1(folder: Path) -> Bundle:
    manifest = read_manifest(folder / MANIFEST, Manifest)
    for branch in manifest.recipe.branches:
        check_file(folder, f"{branch}.safetensors", manifest.checksums.get(branch))
    if manifest.checksums.get("recipe") != manifest.recipe.checksum:
        raise UserError(
            f"the bundle {folder} is mismatched: its recipe is not the one that trained its weights"
        )
    return Bundle(folder, manifest)


def write_bundle(
    folder: Path,
    recipe: Recipe,
    encoder_folder: Path,
    branches: Mapping[str, Weights],
    thresholds: Thresholds,
    trained_on: Mapping[str, str] | None = None,
) -> Bundle:
    folder.mkdir(parents=True, exist_ok=True)
    checksums = {name: write_weights(folder, name, weights) for name, weights in branches.items()}
    manifest = Manifest(
        recipe=recipe,
        encoder_checksums=encoder_checksums(encoder_folder),
        checksums={"recipe": recipe.checksum, **checksums},
        thresholds=thresholds,
        trained_on=dict(trained_on or {}),
    )
    return with_manifest_written(Bundle(folder, manifest))
