"""A bundle's manifest: what it was made from, how it scored, and the numbers that turn logits into spans."""

from typing import Literal

from pydantic import Field, JsonValue, NonNegativeInt

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.schema import Strict, digest
from spinscope.detect.spans import Decoding
from spinscope.detect.techniques import Techniques

HELD_OUT = "held_out"
# F1 from text to labelled span, which is what a rate counts, and on given spans, since a rare technique
# may reach one of the two by luck.
_MEASURABLE_FROM = {"flc": 0.2, "tc": 0.35}


def is_by_technique(score: str) -> bool:
    """Whether a score's key is one such as `flc_doubt`."""
    return score.partition("_")[2] in TECHNIQUE_NAMES


class Scored(Strict):
    """What a manifest of any format says of its past. None of it changes a result."""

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


class Manifest(Scored):
    format: Literal[2] = 2
    name: str = Field(pattern=r"^[\w.-]+$")
    cut: NonNegativeInt = 3
    """The number of the encoder's lower layers that all branches share."""
    window: int = Field(default=256, ge=16)
    own_encoder: bool = False
    """It carries an encoder in its folder, in place of the package's."""
    checksums: dict[str, str] = Field(default_factory=dict)
    """Of each file of weights, and of the encoder's files even where they are the package's."""
    decoding: Decoding = Decoding()
    techniques: Techniques = Techniques()
    recipe: dict[str, JsonValue] = Field(default_factory=dict)
    """How it was trained."""

    @property
    def checksum(self) -> str:
        """Covers all of the bundle that can change a result."""
        return digest(self.model_dump_json(exclude={"name", "recipe", "trained_on", "scores"}))
