"""What the context model was made from and how, and the numbers that turn its outputs into answers."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from spinscope.detect.manifest import digest
from spinscope.detect.recipe import Schedule, Strict

FIRST, SECOND = "context", "second"


class TaggerRecipe(Schedule):
    encoder: str
    cut: NonNegativeInt = 0
    """The number of frozen lower layers."""
    window: PositiveInt = 160


class FirstTaggerRecipe(TaggerRecipe):
    cut: Literal[0] = 0
    tone_epochs: NonNegativeFloat = 1
    """`epochs` are those over attribution and names."""
    name_teacher: str = "dslim/distilbert-NER"
    taught_windows: NonNegativeInt = 2
    """The teacher labels the names in this many windows at the start of each attribution article."""
    taught_share: NonNegativeFloat = 0.5
    """The last part of the run, in which those labels count."""


class ContextRecipe(Strict):
    first: FirstTaggerRecipe
    """Reads all of every text."""
    second: TaggerRecipe
    """Reads a span's sentence where the first is unsure."""
    seed: int = 1


class ContextThresholds(Strict):
    reported: float = 0.5
    """A span outside quotations is reported from this mean probability of its words."""
    target: float = 0.5
    """The likeliest candidate is the target from this probability."""
    name_calling_target: float = 0.5
    """The same for name-calling that no grammar ties to anyone. Users count and quote its targets."""
    target_weights: dict[str, float] = Field(default_factory=dict)

    def least_chance(self, *, is_name_calling: bool, is_bound: bool) -> float:
        """A name that someone is said to be, or is called, is theirs without more evidence."""
        return self.target if not is_name_calling else 0 if is_bound else self.name_calling_target


class Checksums(Strict):
    encoder: dict[str, str]
    weights: str


class ContextManifest(Strict):
    recipe: ContextRecipe
    checksums: dict[str, Checksums]
    """For each tagger."""
    thresholds: ContextThresholds
    trained_on: dict[str, str] = Field(default_factory=dict)

    @property
    def checksum(self) -> str:
        return digest(self.model_dump_json(exclude={"trained_on"}))
