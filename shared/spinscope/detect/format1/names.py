"""Names from spaCy's recogniser, which the technique paper's systems use for entity mapping."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from spinscope.core import conda
from spinscope.detect.text.mapping import Named
from spinscope.detect.text.pipelines import RenewedPipeline, import_spacy, shorten_long_runs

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


class SpacyRecogniser:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._pipeline = RenewedPipeline(self._load)

    def load(self) -> None:
        self._pipeline.get()

    def _load(self) -> "Language":
        source: str | Path = _MODEL
        if find_spec(_MODEL) is None:
            spec = f"spacy-model-{_MODEL}=={_VERSION}"
            prefix = conda.install(f"{_MODEL}-{_VERSION}", [spec], self._cache, dependencies=False)
            source = next(prefix.rglob("config.cfg")).parent
        pipeline: Language = import_spacy().load(source, exclude=_UNUSED)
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
        inputs = (shorten_long_runs(text[start:end]).replace("\n", " ") for start, end in pieces)
        found = []
        for (offset, _), parsed in zip(pieces, self._pipeline.get().pipe(inputs, batch_size=32), strict=True):
            for entity in parsed.ents:
                name = entity.text.rstrip().removesuffix("'s").rstrip("\"' ,.")
                start = offset + entity.start_char + len(name) - len(name.lstrip("\"' "))
                if entity.label_ in labels and any(map(str.isalpha, name)):
                    found.append((start, offset + entity.start_char + len(name), entity.label_))
        return found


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
    return frozenset(import_spacy().util.get_lang_class("en").Defaults.stop_words)


def _pieces(text: str, start: int, end: int) -> Iterable[tuple[int, int]]:
    while end - start > _PIECE_CHARS:
        cut = text.rfind(" ", start + 1, start + _PIECE_CHARS)
        cut = cut if cut > 0 else start + _PIECE_CHARS
        yield start, cut
        start = cut
    yield start, end
