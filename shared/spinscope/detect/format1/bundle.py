"""A format 1 bundle: a manifest, and one 16-bit file for each branch of a downloaded encoder.

Many of a recipe's fields are no longer trained with. They stay, in this order and with these defaults,
since a stored recipe is checked against its checksum.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from spinscope.core.errors import UserError
from spinscope.detect.bundle import (
    CLASSIFIER,
    MANIFEST,
    BaseManifest,
    Strict,
    check_file,
    digest,
    file_digest,
    read_manifest,
    read_weights,
    with_manifest_written,
    write_weights,
)
from spinscope.detect.neural.network import Checkpoint, Network, Weights, fetch_encoder

PROBE, GATE, SENTENCES = "probe", "gate", "sentences"

RareTechnique = Literal[
    "causal_oversimplification", "authority", "black_and_white", "cliches", "whataboutism", "bandwagon"
]

MappedKind = Literal["nation", "religion", "politics", "ideology", "slogans", "person", "various"]


class Schedule(Strict):
    layers: NonNegativeInt | None = None
    """How many layers above the cut to keep. Unset: all."""
    rank: NonNegativeInt = 16
    """LoRA's rank; 0 trains the layers' own weights."""
    epochs: NonNegativeFloat = 2
    """0 keeps the weights that a run starts from."""
    learning_rate: PositiveFloat = 6e-4
    batch_rows: PositiveInt = 8
    dropout: float = Field(default=0.1, ge=0, lt=1)
    dropout_samples: PositiveInt = 1
    news_articles: NonNegativeInt = 0
    distil: bool = False


class UnitPruning(Strict):
    units: float = Field(gt=0, le=1)
    epochs: PositiveFloat = 0.5


class Tagger(Schedule):
    name: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")
    kernel: Literal[1, 3, 5] = 1
    positive_weight: PositiveFloat = 2
    focal_gamma: NonNegativeFloat = 0
    short_span_power: NonNegativeFloat = 0
    """Weighs a span's words by its length to minus this power, as the measure counts every span once."""
    bilstm: bool = False
    """Two BiLSTM layers in place of the encoder's upper layers: a baseline, which can't be served."""
    pruning: UnitPruning | None = None


class Classifier(Schedule):
    epochs: NonNegativeFloat = 3
    batch_rows: PositiveInt = 32
    mapping: tuple[MappedKind, ...] = ()
    preprocess: bool = False
    """Lower-case, and drop numbers, punctuation and URLs."""
    context_words: NonNegativeInt = 0
    features: bool = False
    """Add the span's length, position and repetition across the article."""
    predicted_articles: NonNegativeInt = 0
    probe: bool = False
    """Add a linear classifier on the trunk. It learns from the package's model-labelled examples too."""
    pruning: UnitPruning | None = None


class Recipe(Strict):
    name: str = Field(pattern=r"^[\w.-]+$")
    encoder: str
    cut: NonNegativeInt
    """The number of frozen lower layers, which all branches share."""
    window: int = Field(default=128, ge=16)
    targets: Literal["three_class", "span_and_technique"]
    stand_ins: bool = False
    """Taggers read every listed nation, religion and party as the same one."""
    person_stand_in: str | None = Field(default=None, pattern=r"^\w+$")
    """Taggers read every person's name as this. They learn from names as written, so that it is nobody's."""
    taggers: tuple[Tagger, ...] = ()
    classifier: Classifier | None = None
    teacher: str | None = None
    plain_spans_per_1000: PositiveFloat | None = None
    screen: bool = False
    gate: bool = False
    """Skip all taggers where a linear head on the trunk finds a window clearly plain."""
    span_level: bool = False
    sentences: bool = False
    """It has a head for whole sentences of the rare techniques, which is not used: most were wrong."""
    rereads: bool = True
    held_out: float = Field(default=0.1, gt=0, lt=1)
    seed: int = 1

    @property
    def classifier_branches(self) -> list[str]:
        return [CLASSIFIER, *[PROBE] * self.classifier.probe] if self.classifier else []

    @property
    def branches(self) -> list[str]:
        taggers = [tagger.name for tagger in self.taggers]
        return taggers + self.classifier_branches + [GATE] * self.gate + [SENTENCES] * self.sentences

    @property
    def schedules(self) -> list[Schedule]:
        return [*self.taggers, *filter(None, [self.classifier])]

    @property
    def maps_with_spacy(self) -> bool:
        """Whether spaCy finds the names to map, as in the papers. Otherwise the one-pass model does."""
        mapping = self.classifier.mapping if self.classifier else ()
        return "various" in mapping or ("person" in mapping and self.targets == "three_class")

    @property
    def checksum(self) -> str:
        return digest(self.model_dump_json(exclude={"name"}, exclude_defaults=True))

    @model_validator(mode="after")
    def _check_branches(self) -> Self:
        if not self.branches:
            raise ValueError("a recipe needs taggers or a classifier")
        if len({"recipe", *self.branches}) <= len(self.branches):
            raise ValueError(
                "each tagger needs a name of its own, and not classifier, probe, gate, sentences or recipe"
            )
        return self


class MatchWeights(Strict):
    """The weights of a candidate span's features, in how well it is expected to match a real span."""

    bias: float
    mean: float
    """The logit of its words' mean probability; `peak` and `lowest` likewise."""
    peak: float
    lowest: float
    mass: float
    """The logarithm of their sum."""
    before: float
    """The mean probability of the few words before it in its sentence; `after` likewise."""
    after: float
    ends_at_mark: float
    one_technique: float
    """The share of its likeliest technique."""
    quoted: float


class TaggerDecoding(Strict):
    """How word probabilities become spans."""

    smoothing: float = Field(default=0, ge=0, le=0.5)
    """The weight of each neighbour in a word's probability."""
    extent: float = Field(default=0.5, gt=0, lt=1)
    """A span runs as far as its words stay above this."""
    strength: float = 0.5
    """A span is kept if it is this strong."""
    unquoted_strength: float = 0.5
    """The same, outside quotations."""
    gap: int = Field(default=0, ge=0)
    """Spans of one sentence with at most this many words between them are joined."""
    inner: float | None = None
    """The strength at which words of another technique inside a span are a span too. Unset: never."""
    screen: float = 0
    """A window in which the first tagger stays below this skips the others."""
    gate: float = 0
    """A window in which the gate stays below this skips all taggers."""
    worth: MatchWeights | None = None
    """If set, these give a span's strength, and `smoothing`, `extent` and `gap` shape inner spans alone."""
    rare: dict[RareTechnique, float] = Field(default_factory=dict)
    """The techniques that the head for sentences was used for."""


class TaggerBlend(Strict):
    """Weights of the sources of technique logits. Their size is the calibration's temperature."""

    classifier: float = 1
    probe: float = 0
    taggers: float = 0
    features: float = 0
    length: float = 0
    wording: float = 0
    """How far the networks may move the odds of repetition from what the features say."""


class Thresholds(Strict):
    decoding: TaggerDecoding = TaggerDecoding()
    span_score: tuple[float, float] = (1, 0)
    """Slope and intercept from the logit of a span's mean probability to that of its score."""
    found: TaggerBlend = TaggerBlend()
    """For spans that the taggers found."""
    given: TaggerBlend = TaggerBlend()
    """For spans that a label file gives."""
    second_technique: float = 1
    """A span's second technique is reported from this probability."""
    rare_technique_score: float = Field(default=0.25, gt=0, le=1)
    """Has no effect, like `Recipe.sentences`."""


class TaggerManifest(BaseManifest):
    format: Literal[1] = 1
    recipe: Recipe
    encoder_checksums: dict[str, str]
    checksums: dict[str, str]
    """One for each branch's file, and one for the recipe."""
    thresholds: Thresholds

    @property
    def measurable(self) -> frozenset[str] | None:
        """Scores for the rare techniques were earned by the head for sentences, which is no longer used."""
        scored = super().measurable
        return scored and scored.difference(self.thresholds.decoding.rare)

    @property
    def checksum(self) -> str:
        """Covers everything that can change a result. Settings that a later release adds don't move it."""
        return digest(self.model_dump_json(exclude={"trained_on", "scores"}, exclude_defaults=True))


@dataclass(frozen=True)
class TaggerBundle:
    folder: Path
    manifest: TaggerManifest

    @property
    def name(self) -> str:
        return self.manifest.recipe.name

    @property
    def window(self) -> int:
        return self.manifest.recipe.window

    @property
    def branches(self) -> list[str]:
        return [name for name in self.manifest.recipe.branches if name != SENTENCES]

    @property
    def network_checksum(self) -> str:
        manifest = self.manifest
        return digest(
            repr((manifest.encoder_checksums, manifest.checksums, manifest.recipe.cut, self.window))
        )

    def weights(self, branch: str) -> Weights:
        return read_weights(self.folder, branch)

    @cached_property
    def encoder_folder(self) -> Path:
        name = self.manifest.recipe.encoder
        folder = fetch_encoder(name)
        for file, checksum in _encoder_checksums(folder).items():
            if self.manifest.encoder_checksums.get(file) != checksum:
                raise UserError(
                    f"the bundle {self.folder} was trained on another {file} than {name} has in {folder}"
                )
        return folder

    def network(self) -> Network:
        branches = {name: self.weights(name) for name in self.branches}
        # Their thresholds were chosen with packed rows, and other rounding would tip some of their spans.
        return Network(Checkpoint(self.encoder_folder), self.manifest.recipe.cut, branches, packed=True)


def _encoder_checksums(folder: Path) -> dict[str, str]:
    """The configuration has no checksum, since it may gain harmless keys."""
    return {file: file_digest(folder / file) for file in ("tokenizer.json", "model.safetensors")}


def open_tagger_bundle(folder: Path) -> TaggerBundle:
    manifest = read_manifest(folder / MANIFEST, TaggerManifest)
    for branch in manifest.recipe.branches:
        check_file(folder, f"{branch}.safetensors", manifest.checksums.get(branch))
    if manifest.checksums.get("recipe") != manifest.recipe.checksum:
        raise UserError(
            f"the bundle {folder} is mismatched: its recipe is not the one that trained its weights"
        )
    return TaggerBundle(folder, manifest)


def write_tagger_bundle(
    folder: Path,
    recipe: Recipe,
    encoder_folder: Path,
    branches: Mapping[str, Weights],
    thresholds: Thresholds,
    trained_on: Mapping[str, str] | None = None,
) -> TaggerBundle:
    folder.mkdir(parents=True, exist_ok=True)
    checksums = {name: write_weights(folder, name, weights) for name, weights in branches.items()}
    manifest = TaggerManifest(
        recipe=recipe,
        encoder_checksums=_encoder_checksums(encoder_folder),
        checksums={"recipe": recipe.checksum, **checksums},
        thresholds=thresholds,
        trained_on=dict(trained_on or {}),
    )
    return with_manifest_written(TaggerBundle(folder, manifest))
