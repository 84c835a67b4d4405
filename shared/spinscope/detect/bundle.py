"""A bundle: a folder with the weights that it adds to the one-pass model, and a manifest.

The manifest says what the bundle was made from and how it scored, and has the numbers that turn logits into
spans. This module reads format 2, and has what format 1 shares with it.
"""

import hashlib
import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, JsonValue, NonNegativeInt, ValidationError
from safetensors.numpy import load_file, save

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.neural.network import ENCODER_FILES, Checkpoint, Floats, Network, Weights
from spinscope.detect.one_pass import SPANS, WORDS

if TYPE_CHECKING:
    from spinscope.detect.format1.bundle import TaggerBundle

MANIFEST = "manifest.json"
CLASSIFIER = "classifier"
FITTED = "fitted"
"""The file with the weights of the span features. It is no branch of the network."""
HELD_OUT = "held_out"
"""The heading of the scores that training records."""
SHIPPED_ENCODER = Path(__file__).parent / "encoder"
_SHIPPED_BUNDLES = Path(__file__).parent / "bundles"

# A technique is measurable from these F1 scores: from text to labelled span (FLC), which is what a rate
# counts, and on given spans (TC). It needs both, since a rare technique may reach one by luck.
_LEAST_FLC = 0.1
_LEAST_TC = 0.35
# These are named well once marked, but found poorly, so TC says little for them and FLC must say more.
_LEAST_FLC_OF = {"repetition": 0.2, "doubt": 0.2, "causal_oversimplification": 0.2}

Feature = Literal[
    "bias",
    "begins",
    "ends",
    "inner_begins",
    "inner_ends",
    "inside",
    "inside_logits",
    "before",
    "after",
    "share",
    "log_share",
    "log_length",
    "one_word",
    "of_sentence",
    "one_technique",
]
"""What the decoder knows of a candidate span."""
_UNFITTED: dict[Feature, float] = {"inside_logits": 0.6, "log_share": 0.4, "inner_begins": -0.4}

AnyBundle: TypeAlias = "Bundle | TaggerBundle"
SomeBundle = TypeVar("SomeBundle", bound=AnyBundle)
SomeManifest = TypeVar("SomeManifest", bound="BaseManifest")


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Decoding(Strict):
    """Three logistic regressions on a candidate span's features. A weight that is not listed is zero."""

    match: dict[Feature, float] = _UNFITTED
    """Gives a candidate's expected intersection over union with one labelled span. It chooses the edges."""
    gain: dict[Feature, float] = _UNFITTED
    """Gives the mean of what it is expected to add to precision and to recall."""
    score: dict[Feature, float] = _UNFITTED
    """Gives `span_score`: the share of the span that annotators are expected to mark."""
    threshold: float = Field(default=0.25, gt=0, le=1)
    """A span is reported from this strength: its gain, less if it seems harmless or its technique unclear."""


class Blend(Strict):
    """The weights of the evidence for a technique. Those of the span features are in the FITTED file."""

    wording: float = 1
    overlapping: float = 0


class Techniques(Strict):
    found: Blend = Blend()
    """For spans that the decoder found."""
    given: Blend = Blend()
    """For spans that a label file gives."""


class BaseManifest(Strict):
    """What a manifest of either format says of training and scores. None of it changes a result."""

    trained_on: dict[str, str] = Field(default_factory=dict)
    scores: dict[str, dict[str, float]] = Field(default_factory=dict)

    @property
    def technique_scores(self) -> dict[str, float]:
        """The scores by technique that `evaluate` recorded, or failing that those that training did."""
        for heading in sorted(self.scores, key=lambda heading: (heading.startswith(HELD_OUT), heading)):
            if found := {key: score for key, score in self.scores[heading].items() if is_by_technique(key)}:
                return found
        return {}

    @property
    def measurable(self) -> frozenset[str] | None:
        """The techniques that it finds well enough to count. None if it has no scores by technique."""
        if not (scores := self.technique_scores):
            return None
        return frozenset(
            name
            for name in TECHNIQUE_NAMES
            if scores.get(f"flc_{name}", 0) >= _LEAST_FLC_OF.get(name, _LEAST_FLC)
            and scores.get(f"tc_{name}", 0) >= _LEAST_TC
        )


class Manifest(BaseManifest):
    format: Literal[2] = 2
    name: str = Field(pattern=r"^[\w.-]+$")
    cut: NonNegativeInt = 3
    """The number of the encoder's lower layers that all branches share."""
    window: int = Field(default=256, ge=16)
    own_encoder: bool = False
    """Whether the bundle has an encoder in its folder, in place of the package's."""
    checksums: dict[str, str] = Field(default_factory=dict)
    """One for each file of weights, and for the encoder's files even where they are the package's."""
    decoding: Decoding = Decoding()
    techniques: Techniques = Techniques()
    recipe: dict[str, JsonValue] = Field(default_factory=dict)
    """How the bundle was trained."""

    @property
    def checksum(self) -> str:
        """Covers all of the bundle that can change a result."""
        return digest(self.model_dump_json(exclude={"name", "recipe", "trained_on", "scores"}))


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def window(self) -> int:
        return self.manifest.window

    @property
    def branches(self) -> list[str]:
        return [WORDS, *filter(self.has, (SPANS, CLASSIFIER))]

    @property
    def network_checksum(self) -> str:
        files = {file: each for file, each in self.manifest.checksums.items() if Path(file).stem != FITTED}
        return digest(repr((files, self.manifest.cut, self.window)))

    def has(self, name: str) -> bool:
        return f"{name}.safetensors" in self.manifest.checksums

    def weights(self, name: str) -> Weights:
        """Empty if the bundle has no such file."""
        return read_weights(self.folder, name) if self.has(name) else {}

    @property
    def encoder_folder(self) -> Path:
        return self.folder / "encoder" if self.manifest.own_encoder else SHIPPED_ENCODER

    @cached_property
    def _encoder(self) -> Checkpoint:
        return Checkpoint(self.encoder_folder)

    @property
    def pointer_distance(self) -> Floats:
        return self._encoder.read(f"exit.{self._encoder.shape.layers}.distance")

    def network(self) -> Network:
        encoder, cut = self._encoder, self.manifest.cut
        depth = encoder.shape.layers
        words = {
            f"layers.{index - cut}.{key}": values
            for index in range(cut, depth)
            for key, values in encoder.layer(index).items()
        }
        words["head.weight"] = encoder.read(f"exit.{depth}.weight")[None]
        words["head.bias"] = encoder.read(f"exit.{depth}.bias")
        added = {name: self.weights(name) for name in self.branches if name != WORDS}
        # Mark 0 is that of the special tokens, which add nothing.
        marks = np.pad(encoder.read("marks"), ((1, 0), (0, 0)))
        network = Network(encoder, cut, {WORDS: words, **added}, marks)
        layers = cut + max(map(network.depth, network.branches))
        if layers > depth or self.window > encoder.shape.max_tokens:
            raise UserError(
                f"the bundle {self.folder} is mismatched: its cut and window ask for {layers} layers and "
                f"{self.window} tokens, and its encoder has {depth} and {encoder.shape.max_tokens}"
            )
        return network


def bundle_names() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED_BUNDLES.glob(f"*/{MANIFEST}"))


def open_bundle(name_or_folder: str | Path) -> AnyBundle:
    name = str(name_or_folder).strip().lower()
    folder = _SHIPPED_BUNDLES / name if name in bundle_names() else Path(name_or_folder).expanduser()
    if not (folder / MANIFEST).is_file():
        raise UserError(
            f"{name_or_folder} is neither a bundle's name ({', '.join(bundle_names())}) "
            f"nor a folder with {MANIFEST}"
        )
    if bundle_format(folder / MANIFEST) == 1:
        from spinscope.detect.format1.bundle import open_tagger_bundle

        return open_tagger_bundle(folder)
    return _open_format_2(folder)


def open_context_bundle() -> Bundle:
    """The bundle that gives names, voice and targets to the spans that a format 1 bundle finds."""
    return _open_format_2(_SHIPPED_BUNDLES / "fast")


def _open_format_2(folder: Path) -> Bundle:
    bundle = Bundle(folder, read_manifest(folder / MANIFEST, Manifest))
    checksums, encoder = bundle.manifest.checksums, bundle.encoder_folder
    for file in ENCODER_FILES:
        checksum = checksums.get(f"encoder/{file}")
        if bundle.manifest.own_encoder:
            check_file(folder, f"encoder/{file}", checksum)
        elif file_digest(encoder / file) != checksum:
            raise UserError(
                f"the bundle {folder} was trained on another {file} than the one in {encoder}; "
                "install the spinscope that trained it, or train it again"
            )
    for name in (SPANS, CLASSIFIER, FITTED):
        if bundle.has(name):
            check_file(folder, f"{name}.safetensors", checksums[f"{name}.safetensors"])
    return bundle


def check_file(folder: Path, file: str, checksum: str | None) -> None:
    if not (folder / file).is_file():
        raise UserError(f"the bundle {folder} is damaged: {file} is missing")
    if file_digest(folder / file) != checksum:
        raise UserError(f"the bundle {folder} is damaged: {file} does not match the manifest's checksum")


def bundle_format(manifest: Path) -> int:
    try:
        fields = json.loads(_manifest_text(manifest))
    except ValueError as error:
        raise UserError(f"{manifest} is damaged: {error}") from None
    found = fields.get("format", 1) if isinstance(fields, dict) else None
    if not isinstance(found, int):
        raise UserError(f"{manifest} is damaged: it does not say which format it has")
    if found > 2:
        raise UserError(f"{manifest} has a newer format than this spinscope reads; upgrade spinscope")
    return found


def read_manifest(path: Path, kind: type[SomeManifest]) -> SomeManifest:
    try:
        return kind.model_validate_json(_manifest_text(path))
    except ValidationError as error:
        raise UserError(f"{path} is damaged: {first_problem(error)}") from None


def _manifest_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    return (f"{place}: " if place else "") + problem["msg"].removeprefix("Value error, ")


def read_weights(folder: Path, name: str) -> Weights:
    stored = load_file(folder / f"{name}.safetensors")
    return {key: values.astype(np.float32) for key, values in stored.items()}


def write_weights(folder: Path, name: str, weights: Weights) -> str:
    """Returns the file's checksum. A branch is kept in 16 bits."""
    path, kind = folder / f"{name}.safetensors", np.float32 if name == FITTED else np.float16
    path.write_bytes(save({key: np.ascontiguousarray(values, kind) for key, values in weights.items()}))
    return file_digest(path)


def write_bundle(
    folder: Path, manifest: Manifest, branches: Mapping[str, Weights], encoder: Path | None = None
) -> Bundle:
    """`branches` may hold SPANS, CLASSIFIER and FITTED. An `encoder` of its own is copied in."""
    folder.mkdir(parents=True, exist_ok=True)
    encoder, own = encoder or SHIPPED_ENCODER, folder / "encoder"
    is_own = encoder != SHIPPED_ENCODER
    if is_own and encoder.resolve() != own.resolve():
        own.mkdir(exist_ok=True)
        for file in ENCODER_FILES:
            shutil.copyfile(encoder / file, own / file)
    checksums = {f"encoder/{file}": file_digest(encoder / file) for file in ENCODER_FILES}
    for name, weights in sorted(branches.items()):
        if weights:
            checksums[f"{name}.safetensors"] = write_weights(folder, name, weights)
    manifest = manifest.model_copy(update={"checksums": checksums, "own_encoder": is_own})
    return with_manifest_written(Bundle(folder, manifest))


def record_scores(bundle: SomeBundle, heading: str, scores: Mapping[str, float]) -> SomeBundle:
    rounded = {name: round(value, 4) for name, value in scores.items()}
    recorded = bundle.manifest.scores | {heading: bundle.manifest.scores.get(heading, {}) | rounded}
    manifest: Any = bundle.manifest.model_copy(update={"scores": recorded})
    return with_manifest_written(replace(bundle, manifest=manifest))


def with_manifest_written(bundle: SomeBundle) -> SomeBundle:
    (bundle.folder / MANIFEST).write_text(bundle.manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return bundle


def is_by_technique(score: str) -> bool:
    """Whether a score's key is one such as `flc_doubt`."""
    return score.partition("_")[2] in TECHNIQUE_NAMES


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
