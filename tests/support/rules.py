"""An analyzer that marks a few fixed words, for tests of everything but the model."""

import re

from spinscope.core.analysis import Analysis, Mention, Span

_WORDS = {"shameful": "loaded_language", "cronies": "name_calling", "catastrophe": "exaggeration"}
_PATTERN = re.compile("|".join(_WORDS))


class RuleAnalyzer:
    """`before` sees each batch first, and may sleep, raise or die. `seen` lists the texts analysed."""

    def __init__(self, model="rules-1", before=None):
        self.model = model
        self.seen = []
        self._before = before

    def analyze(self, texts):
        if self._before:
            self._before(texts)
        self.seen.extend(texts)
        return [analysis_of(text, self.model) for text in texts]


def analysis_of(text, model):
    spans = tuple(_span(text, match) for match in _PATTERN.finditer(text))
    return Analysis(text, "en", len(text.split()), model, spans)


def _span(text, match):
    start, end = match.span()
    first, last = text.rfind(".", 0, start) + 1, text.find(".", end) + 1 or len(text)
    at = text.find("Norland", first, last)
    mentions = (Mention("nation", at, at + 7, "Norland", False),) if at >= 0 else ()
    return Span(start, end, match.group(), _WORDS[match.group()], 0.75, 0.5, False, first, last, mentions)
