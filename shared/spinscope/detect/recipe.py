"""A recipe: everything that decides how a bundle reads text and how it is trained."""

import hashlib
from typing import Literal, Self, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

CLASSIFIER, PROBE, GATE, SENTENCES = "classifier", "probe", "gate", "sentences"

RareTechnique = Literal[
    "causal_oversimplification", "authority", "black_and_white", "cliches", "whataboutism", "bandwagon"
]
RARE_TECHNIQUES: tuple[RareTechnique, ...] = get_args(RareTechnique)
"""In the order of the outputs of SENTENCES."""

MappedKind = Literal["nation", "religion", "politics", "ideology", "slogans", "person", "various"]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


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
    """Unlabelled articles to learn from too, as the teacher labels them."""
    distil: bool = False
    """Learn the labelled articles half from their labels and half from the teacher."""


class Pruning(Strict):
    """After training, a branch drops feed-forward units, and learns to answer as it did with them."""

    units: float = Field(gt=0, le=1)
    """The share that is kept."""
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
    pruning: Pruning | None = None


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
    """Training articles whose predicted spans are examples too."""
    probe: bool = False
    """Add a linear classifier on the trunk. It learns from the package's model-labelled examples too."""
    pruning: Pruning | None = None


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
    """A bundle to distil, or a recipe to train first and then distil."""
    plain_spans_per_1000: PositiveFloat | None = None
    """Choose thresholds that keep plain news to this many unquoted spans. Unset: don't use plain news."""
    screen: bool = False
    """Skip the other taggers where the first finds a window clearly plain."""
    gate: bool = False
    """Skip all taggers where a linear head on the trunk finds a window clearly plain."""
    span_level: bool = False
    """Choose among overlapping candidates by their expected worth, and not by one threshold on words."""
    sentences: bool = False
    """Add a linear head on the trunk, which finds whole sentences of the rare techniques."""
    rereads: bool = True
    """Let the context model's second tagger read the sentences that its first is unsure of."""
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
        """The papers' systems do, as published. For the others, the context model finds the people to map."""
        mapping = self.classifier.mapping if self.classifier else ()
        return "various" in mapping or ("person" in mapping and self.targets == "three_class")

    @property
    def checksum(self) -> str:
        return hashlib.sha256(
            self.model_dump_json(exclude={"name"}, exclude_defaults=True).encode()
        ).hexdigest()

    @model_validator(mode="after")
    def _check_branches(self) -> Self:
        if self.gate and not self.taggers:
            raise ValueError("a gate needs taggers")
        if (self.span_level or self.sentences) and not (
            self.taggers and self.targets == "span_and_technique"
        ):
            raise ValueError("span_level and sentences need taggers whose targets are span_and_technique")
        if self.sentences and not self.classifier:
            raise ValueError("sentences needs a classifier")
        if not self.branches:
            raise ValueError("a recipe needs taggers or a classifier")
        if len({"recipe", *self.branches}) <= len(self.branches):
            raise ValueError(
                "each tagger needs a name of its own, and not classifier, probe, gate, sentences or recipe"
            )
        if not self.teacher and any(each.news_articles or each.distil for each in self.schedules):
            raise ValueError("news_articles and distil need a teacher")
        return self


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    return (f"{place}: " if place else "") + problem["msg"].removeprefix("Value error, ")
