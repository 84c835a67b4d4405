"""Which language a text is in."""

from functools import cache
from typing import Any

from spinscope.core.analysis import ENGLISH
from spinscope.detect.text.words import word_set

_SAMPLE_PIECES = 8
_PIECE_CHARS = 300
# Common in English, and rare in other languages: "is", "in", "of", "for", "to" and "was" are not.
_ENGLISH_WORDS = word_set(
    "the and that with this have has from were which not they said been their would who his she it you our "
    "but about there when"
)
_PLAINLY_ENGLISH = 0.12
_TOO_FEW_TO_TELL = 4
_SHORT = 40
# The library takes a short English text for another language quite often, and then it would go unanalysed.
_ODDS_AGAINST_ENGLISH = 4
# Nigerian Pidgin and Scots are its usual guesses for terse English.
_NEAR_ENGLISH = ("pcm", "sco", "zxx")


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def detect_language(text: str) -> str:
    """An ISO 639 code, or `und` for a text without letters."""
    sample = _sample(text)
    if not any(map(str.isalpha, sample)):
        return "und"
    words = sample.lower().split()
    if len(words) <= _TOO_FEW_TO_TELL and sample.isascii():
        return ENGLISH
    # Loading the library takes a second, so it is asked only when there is a doubt.
    common = sum(word in _ENGLISH_WORDS for word in words)
    if len(words) >= _SHORT and common >= _PLAINLY_ENGLISH * len(words):
        return ENGLISH
    ranking: list[tuple[str, float]] = _identifier().rank(sample)
    language, probability = ranking[0]
    english = dict(ranking)[ENGLISH]
    if language in _NEAR_ENGLISH and len(words) < _SHORT:
        return ENGLISH
    return language if probability > _ODDS_AGAINST_ENGLISH * english else ENGLISH


def _sample(text: str) -> str:
    """Pieces from all over the text, since an article may open with a quotation in another language."""
    text = text.strip()
    if len(text) <= _SAMPLE_PIECES * _PIECE_CHARS:
        return text
    starts = (len(text) * piece // _SAMPLE_PIECES for piece in range(_SAMPLE_PIECES))
    return " ".join(text[start : start + _PIECE_CHARS] for start in starts)
