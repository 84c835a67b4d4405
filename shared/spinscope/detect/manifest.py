"""A bundle's manifest: what it was made from and how, and the numbers that turn its logits into spans."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import Field

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.recipe import RareTechnique, Recipe, Strict

HELD_OUT = "held_out"
# Both, since a rare technique reaches either by luck on a few dozen spans.
_MEASURABLE_FROM = {"flc": 0.1, "tc": 0.35}


def is_by_technique(score: str) -> bool:
    """Whether a score's key is one such as `flc_doubt`."""
    return score.partition("_")[2] in TECHNIQUE_NAMES


class Worth(Strict):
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


class Decoding(Strict):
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
    """One in which the gate stays below this skips them all."""
    worth: Worth | None = None
    """If set, a span's strength is its worth, and `smoothing`, `extent` and `gap` shape inner spans alone."""
    rare: dict[RareTechnique, float] = Field(default_factory=dict)
    """The strength from which a whole sentence is reported for each of these techniques."""


class Blend(Strict):
    """Weights of the sources of technique logits. Their size is the calibration's temperature."""

    classifier: float = 1
    probe: float = 0
    taggers: float = 0
    features: float = 0
    length: float = 0
    wording: float = 0
    """How far the networks may move the odds of repetition from what the features say."""


class Thresholds(Strict):
    decoding: Decoding = Decoding()
    span_score: tuple[float, float] = (1, 0)
    """Slope and intercept from the logit of a span's mean probability to that of its score."""
    found: Blend = Blend()
    """For spans that the taggers found."""
    given: Blend = Blend()
    """For spans that a label file gives."""
    second_technique: float = 1
    """A span's second technique is reported from this probability."""
    rare_technique_score: float = Field(default=0.25, gt=0, le=1)
    """Of a whole sentence that is reported for a rare technique."""


class Manifest(Strict):
    format: Literal[1] = 1
    recipe: Recipe
    encoder_checksums: dict[str, str]
    checksums: dict[str, str]
    """Of each branch's file."""
    thresholds: Thresholds
    trained_on: dict[str, str] = Field(default_factory=dict)
    scores: dict[str, dict[str, float]] = Field(default_factory=dict)

    @property
    def measurable(self) -> frozenset[str] | None:
        """The techniques that it finds well enough to count. None if it has no scores by technique."""
        # Those of `evaluate` come before those of training's own small held-out part.
        for _, scores in sorted(self.scores.items(), key=lambda item: (item[0] == HELD_OUT, item[0])):
            if any(map(is_by_technique, scores)):
                return frozenset(
                    name
                    for name in TECHNIQUE_NAMES
                    if all(
                        scores.get(f"{measure}_{name}", 0) >= least
                        for measure, least in _MEASURABLE_FROM.items()
                    )
                )
        return None

    @property
    def weights_checksum(self) -> str:
        return digest(repr((self.encoder_checksums, self.checksums, self.recipe.cut, self.recipe.window)))

    @property
    def checksum(self) -> str:
        """Covers everything that can change a result. Settings that a later release adds don't move it."""
        return digest(self.model_dump_json(exclude={"trained_on", "scores"}, exclude_defaults=True))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
