"""Which sentences a second, larger tagger reads, and how its opinion counts.

Only sentences with a span reach users' figures, and the first tagger is sure of most of those.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spinscope.core.text import Range
from spinscope.detect.context.tagger import NAME_KINDS, WordContext
from spinscope.detect.neural.network import Floats
from spinscope.detect.text.document import Document

_SURE_OF_VOICE = 0.85
_SURE_OF_A_NAME = 0.8
_SECOND_WEIGHT = 0.7
# An unpunctuated text is one sentence, and one span must not have all of it read again.
_LONGEST_SENTENCE = 120
_ORGANIZATION = 1 + 2 * NAME_KINDS.index("organization")


def unsure_sentences(document: Document, words: WordContext, spans: Iterable[Range]) -> list[Range]:
    """As ranges of words, in order. `spans` are ranges of characters."""
    unsure = set()
    for span in spans:
        first, after = document.word_range(*span)
        content = words.content[first:after].mean()
        voice_is_open = not document.in_quote(*span) and max(content, 1 - content) < _SURE_OF_VOICE
        for index in range(*document.sentence_range(first, after)):
            start, end = document.sentences[index : index + 2].tolist()
            if end - start <= _LONGEST_SENTENCE and (voice_is_open or _name_is_open(words.names[start:end])):
                unsure.add((start, end))
    return sorted(unsure)


def _name_is_open(names: Floats) -> bool:
    organization = names[:, _ORGANIZATION : _ORGANIZATION + 2].sum(axis=1)
    return bool((abs(organization - 0.5) < _SURE_OF_A_NAME - 0.5).any())


def with_second_opinion(
    words: WordContext, sentences: Sequence[Range], logits: Iterable[Floats]
) -> WordContext:
    """`logits` has a row for each word of each sentence. The second tagger knows nothing of tones."""
    merged = {name: getattr(words, name).copy() for name in ("names", "source", "cue", "content")}
    for (first, after), second in zip(sentences, map(WordContext.of, logits), strict=True):
        for name, values in merged.items():
            values[first:after] += _SECOND_WEIGHT * (getattr(second, name) - values[first:after])
    return replace(words, **merged)
