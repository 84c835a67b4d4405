"""A recipe holds all that decides how a model is trained. It comes by name, as TOML or from a manifest."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, ValidationError

from spinscope.core.errors import UserError
from spinscope.detect.bundle import MANIFEST, Manifest, Strict, bundle_format, first_problem, read_manifest
from spinscope.detect.format1.bundle import MappedKind, Recipe, Schedule, TaggerManifest
from spinscope.training.corpus import read_text

AnyRecipe = TypeVar("AnyRecipe", bound=Strict)

_SHIPPED = Path(__file__).parent / "recipes"
# A format 1 recipe accepts these keys, so that its bundles load, but training would ignore them.
_REMOVED = {
    *("teacher", "news_articles", "distil", "plain_spans_per_1000", "predicted_articles", "features"),
    *("screen", "gate", "span_level", "sentences", "probe", "pruning", "stand_ins", "person_stand_in"),
}


class Teacher(Strict):
    encoder: str
    epochs: PositiveInt
    learning_rate: PositiveFloat
    batch_rows: PositiveInt


class SpanTeachers(Teacher):
    count: PositiveInt


class Student(Strict):
    encoder: str
    layers: PositiveInt
    """How many of the encoder's lower layers are kept."""
    steps: PositiveInt
    learning_rate: PositiveFloat
    batch_rows: PositiveInt


class OnePassRecipe(Strict):
    name: str = Field(pattern=r"^[\w.-]+$")
    window: int = Field(default=256, ge=32, le=512)
    context_teacher: Teacher
    """It learns names, voice, speakers, targets and stance."""
    span_teachers: SpanTeachers
    student: Student
    classifier: Schedule | None = None
    seed: int = Field(default=1, ge=0)


class Tuning(Strict):
    epochs: NonNegativeFloat
    learning_rate: PositiveFloat
    batch_rows: PositiveInt


class FurtherRecipe(Strict):
    """The recipe of `--start-from`."""

    taggers: Tuning = Tuning(epochs=3, learning_rate=5e-4, batch_rows=4)
    """This trains the branch that finds spans."""
    classifier: Tuning = Tuning(epochs=3, learning_rate=5e-4, batch_rows=16)
    every_span_labelled: bool = False
    """Train even if the labels are far fewer than the spans that the bundle finds."""
    held_out: float = Field(default=0.2, gt=0, lt=1)
    seed: int = Field(default=1, ge=0)


class TfidfRow(Strict):
    name: str
    model: Literal["ridge", "sgd", "svc"] = "ridge"
    mapping: tuple[MappedKind, ...] = ()
    preprocess: bool = False


class TfidfRecipe(Strict):
    name: str
    rows: tuple[TfidfRow, ...]
    seed: int = 1


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.toml"))


def load_recipe(source: str, changes: Sequence[str] = ()) -> OnePassRecipe | Recipe | TfidfRecipe:
    """Each change is `key=value` in TOML. A key under `taggers.` changes every tagger."""
    values = _read(source)
    if "rows" in values:
        return _checked(TfidfRecipe, values, changes, source)
    if "student" in values:
        return _checked(OnePassRecipe, values, changes, source)
    return _checked(Recipe, values, changes, source)


def further_recipe(changes: Sequence[str]) -> FurtherRecipe:
    return _checked(FurtherRecipe, FurtherRecipe().model_dump(), changes, "for --start-from")


def _read(source: str) -> dict[str, Any]:
    path = _SHIPPED / f"{source.lower()}.toml" if source.lower() in recipe_names() else Path(source)
    path = path / MANIFEST if path.is_dir() else path
    if not path.exists():
        names = ", ".join(recipe_names())
        raise UserError(f"{source} is neither a recipe's name ({names}), a file nor a bundle")
    if path.suffix != ".json":
        try:
            return tomllib.loads(read_text(path))
        except tomllib.TOMLDecodeError as error:
            raise UserError(f"{path} is not TOML: {error}") from None
    if bundle_format(path) == 1:
        return read_manifest(path, TaggerManifest).recipe.model_dump()
    values = read_manifest(path, Manifest).recipe
    if "student" not in values:
        raise UserError(f"{path} holds no recipe that trains a whole model; name one, or use --start-from")
    return values


def _checked(kind: type[AnyRecipe], values: dict[str, Any], changes: Sequence[str], source: str) -> AnyRecipe:
    for change in changes:
        _apply(change, values)
    if removed := sorted(set(_removed_options(values))):
        raise UserError(
            f"the recipe {source} uses {', '.join(removed)}, which 0.3 no longer trains; "
            "take that out, or use `--start-from accurate` or the recipe `accurate`"
        )
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise UserError(f"the recipe {source} is wrong: {first_problem(error)}") from None


def _removed_options(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if key in _REMOVED and value:
            yield key
        elif (key, value) == ("targets", "span_and_technique"):
            yield f'{key} = "{value}"'
        for inner in value if isinstance(value, list | tuple) else [value]:
            if isinstance(inner, dict):
                yield from _removed_options(inner)


def _apply(change: str, values: dict[str, Any]) -> None:
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise UserError(f"--set {change}: expected KEY=VALUE, such as taggers.epochs=1")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        # A shell has usually eaten a string's quotation marks. Nothing at all unsets the key.
        value = text or None
    section, _, name = key.rpartition(".")
    tables = values.get(section) if section else values
    if not isinstance(tables, dict | list | tuple):
        raise UserError(f"--set {change}: the recipe has no section {section!r}")
    for table in [tables] if isinstance(tables, dict) else tables:
        table[name] = value
