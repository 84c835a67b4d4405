"""spaCy pipelines that can run for months."""

import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

# spaCy remembers every word that it has seen, so a pipeline is replaced once it knows this many.
_MAX_VOCABULARY = 150_000
_LONG_RUN = re.compile(r"(?<!\S)(\S{80})(\S+)")


def import_spacy() -> ModuleType:
    """spaCy imports torch if it can, which costs a second and 400 MB that the CPU engine has no use for."""
    hide_torch = "torch" not in sys.modules
    if hide_torch:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy
    finally:
        if hide_torch:
            del sys.modules["torch"]
    return spacy


class RenewedPipeline:
    def __init__(self, load: Callable[[], "Language"]) -> None:
        self._load = load
        self._pipeline: Language | None = None

    def get(self) -> "Language":
        if self._pipeline is None or len(self._pipeline.vocab) > _MAX_VOCABULARY:
            self._pipeline = self._load()
        return self._pipeline


def shorten_long_runs(text: str) -> str:
    """spaCy's tokenizer takes quadratic time on a long run without spaces. Offsets stay put."""
    return _LONG_RUN.sub(lambda run: run[1] + " " * len(run[2]), text)
