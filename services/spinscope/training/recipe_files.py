"""Recipes by name, from a TOML file, or from a bundle's manifest."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from spinscope.core.errors import UserError
from spinscope.detect.bundle import MANIFEST, Bundle, read_manifest
from spinscope.detect.context.manifest import ContextRecipe
from spinscope.detect.recipe import Recipe, first_problem
from spinscope.training.corpus import read_text
from spinscope.training.tfidf import TfidfRecipe

_SHIPPED = Path(__file__).parent / "recipes"

AnyRecipe = Recipe | TfidfRecipe | ContextRecipe


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.toml"))


def load_recipe(source: str, changes: Sequence[str] = ()) -> AnyRecipe:
    """Each change is `key=value` in TOML. A key under `taggers.` changes every tagger."""
    path = _SHIPPED / f"{source.lower()}.toml" if source.lower() in recipe_names() else Path(source)
    path = path / MANIFEST if path.is_dir() else path
    if not path.exists():
        raise UserError(
            f"{source} is neither a recipe's name ({', '.join(recipe_names())}), a file nor a bundle"
        )
    try:
        values = (
            read_manifest(path).recipe.model_dump()
            if path.suffix == ".json"
            else tomllib.loads(read_text(path))
        )
        for change in changes:
            _apply(change, values)
        kind = TfidfRecipe if "rows" in values else ContextRecipe if "first" in values else Recipe
        return kind.model_validate(values)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not TOML: {error}") from None
    except ValidationError as error:
        raise UserError(f"the recipe {source} is wrong: {first_problem(error)}") from None


def continuation(
    start: Bundle, name: str, changes: Sequence[str], *, techniques_only: bool, has_plain: bool
) -> AnyRecipe:
    """A bundle's own recipe, made gentler, and without the teacher and the news that a user won't have."""
    if not start.manifest.recipe.classifier:
        raise UserError(f"the bundle {start.folder} has no classifier, so it can only teach")
    gentler = ["name=" + repr(re.sub(r"[^\w.-]", "-", name)), "teacher="]
    for section in ("taggers", "classifier"):
        gentler += [
            f"{section}.{change}"
            for change in ("news_articles=0", "distil=false", "learning_rate=2e-4", "pruning=")
        ]
    if techniques_only:
        gentler += ["taggers.epochs=0", "classifier.predicted_articles=0"]
    else:
        # It would hide from the taggers what only the new labels mark.
        gentler.append("gate=false")
    if not has_plain:
        gentler.append("plain_spans_per_1000=")
    recipe = load_recipe(str(start.folder), [*gentler, *changes])
    if isinstance(recipe, Recipe) and _shape(recipe) != _shape(start.manifest.recipe):
        raise UserError(
            f"--set changes the network's shape, so the weights of {start.folder} would not fit it"
        )
    return recipe


def _shape(recipe: Recipe) -> object:
    sizes = {"name", "layers", "rank", "kernel", "bilstm", "features", "probe"}
    return (
        recipe.encoder,
        recipe.cut,
        recipe.targets,
        recipe.sentences,
        [each.model_dump(include=sizes) for each in recipe.schedules],
    )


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
