"""An analyzer that marks a few fixed words, for tests of everything but the model."""

import re

from spinscope.core.analysis import Analysis, Entity, Mention, Span, Target

_WORDS = {"shameful": "loaded_language", "cronies": "name_calling", "catastrophe": "exaggeration"}


class RuleAnalyzer:
    """`before` sees each batch first, and may sleep, raise or die. `seen` lists the texts analysed."""

    measurable = None

    def __init__(self, model="rules-1", before=None, words=tuple(_WORDS)):
        self.model = model
        self.seen = []
        self._before = before
        self._words = words

    def analyze(self, texts, quotations=()):
        if self._before:
            self._before(texts)
        self.seen.extend(texts)
        marked = zip(texts, quotations or [()] * len(texts), strict=True)
        return [analysis_of(text, self.model, self._words, quoted) for text, quoted in marked]


def choke_on(word):
    def before(texts):
        if any(word in text for text in texts):
            raise RuntimeError(f"choked on {word}")

    return before


def analysis_of(text, model, words=tuple(_WORDS), quotations=()):
    spans = tuple(_span(text, match, quotations) for match in re.finditer(rf"\b({'|'.join(words)})\b", text))
    entities = (Entity("nation", "Norland", text.count("Norland")),) if "Norland" in text else ()
    return Analysis(text, "en", len(text.split()), model, spans, entities)


def _span(text, match, quotations):
    start, end = match.span()
    first, last = text.rfind(".", 0, start) + 1, text.find(".", end) + 1 or len(text)
    at = text.find("Norland", first, last)
    mentions = (Mention("nation", at, at + 7, "Norland", False),) if at >= 0 else ()
    technique = _WORDS.get(match.group(), "doubt")
    voice = "quoted" if any(opens <= start < closes for opens, closes in quotations) else "own"
    targets = (Target("nation", "Norland"),) if mentions else ()
    aim = {"targets": targets, "stance": "against" if targets else None}
    return Span(start, end, match.group(), technique, 0.75, 0.5, voice, first, last, mentions, **aim)
