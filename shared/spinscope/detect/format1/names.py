"""Names from spaCy's recogniser, which the technique paper's systems use for entity mapping."""

import re
import sys
from collections.abc import Collection, Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from spinscope.core import conda
from spinscope.detect.text.mapping import Named

if TYPE_CHECKING:
    from spacy.language import Language

_MODEL = "en_core_web_sm"
_VERSION = "3.8.0"
_UNUSED = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer"]
# The recogniser's memory grows with its input, and a "sentence" can be a whole unpunctuated article.
_PIECE_CHARS = 2_000
_REACH_WORDS = 3
_WORD = re.compile(r"\S+")
_MARKS = "\"'()[],.;:!?"
# spaCy remembers every word that it has seen, so a pipeline is replaced once it knows this many.
_MAX_VOCABULARY = 150_000
_LONG_RUN = re.compile(r"(?<!\S)(\S{80})(\S+)")


def _import_spacy() -> ModuleType:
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


class SpacyRecogniser:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._pipeline: Language | None = None

    def __reduce__(self) -> tuple[type["SpacyRecogniser"], tuple[Path]]:
        return SpacyRecogniser, (self._cache,)

    def load(self) -> "Language":
        if self._pipeline is None or len(self._pipeline.vocab) > _MAX_VOCABULARY:
            self._pipeline = self._load()
        return self._pipeline

    def _load(self) -> "Language":
        source: str | Path = _MODEL
        if find_spec(_MODEL) is None:
            spec = f"spacy-model-{_MODEL}=={_VERSION}"
            prefix = conda.install(f"{_MODEL}-{_VERSION}", [spec], self._cache, dependencies=False)
            source = next(prefix.rglob("config.cfg")).parent
        pipeline: Language = _import_spacy().load(source, exclude=_UNUSED)
        return pipeline

    def find(self, text: str, sentences: Iterable[tuple[int, int]], labels: Collection[str]) -> list[Named]:
        """Start, end and label of each entity with one of these labels, in the
        given sentences of one text.
        """
        pieces = [
            piece
            for sentence in sentences
            for stretch in _near_capitals(text, *sentence)
            for piece in _pieces(text, *stretch)
        ]
        inputs = (_shorten_long_runs(text[start:end]).replace("\n", " ") for start, end in pieces)
        found = []
        for (offset, _), parsed in zip(pieces, self.load().pipe(inputs, batch_size=32), strict=True):
            for entity in parsed.ents:
                name = entity.text.rstrip().removesuffix("'s").rstrip("\"' ,.")
                start = offset + entity.start_char + len(name) - len(name.lstrip("\"' "))
                if entity.label_ in labels and any(map(str.isalpha, name)):
                    found.append((start, offset + entity.start_char + len(name), entity.label_))
        return found


def _shorten_long_runs(text: str) -> str:
    """spaCy's tokenizer takes quadratic time on a long run without spaces. Offsets stay put."""
    return _LONG_RUN.sub(lambda run: run[1] + " " * len(run[2]), text)


def _near_capitals(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The recogniser sees four tokens to either side, so it need not read words
    further than that from a name.
    """
    words = list(_WORD.finditer(text, start, end))
    stretches: list[tuple[int, int]] = []
    for index, word in enumerate(words):
        bare = word[0].strip(_MARKS)
        if bare != bare.lower() and bare.lower() not in _stop_words():
            left, right = (
                words[max(0, index - _REACH_WORDS)].start(),
                words[min(len(words) - 1, index + _REACH_WORDS)].end(),
            )
            stretches.append(
                (stretches.pop()[0] if stretches and left <= stretches[-1][1] + 1 else left, right)
            )
    return stretches


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(_import_spacy().util.get_lang_class("en").Defaults.stop_words)


def _pieces(text: str, start: int, end: int) -> Iterable[tuple[int, int]]:
    while end - start > _PIECE_CHARS:
        cut = text.rfind(" ", start + 1, start + _PIECE_CHARS)
        cut = cut if cut > 0 else start + _PIECE_CHARS
        yield start, cut
        start = cut
    yield start, end
