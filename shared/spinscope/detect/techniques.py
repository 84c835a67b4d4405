"""Which technique a span uses: by its wording, and by what wording can't show, such as that it recurs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spinscope.core.text import Range
from spinscope.detect.features import span_features, span_words
from spinscope.detect.neural.activations import softmax
from spinscope.detect.neural.network import Floats, Row, Weights
from spinscope.detect.outputs import WordOutputs
from spinscope.detect.schema import Strict
from spinscope.detect.spans import wording_logits
from spinscope.detect.text.document import Document
from spinscope.detect.text.mapping import Mapper, Named
from spinscope.detect.tokens import Tokenizer

_MAPPED = ("nation", "religion", "politics", "slogans", "person")
_MOST_TOKENS = 72


class Blend(Strict):
    """Weights of the evidence. Those of the span features are arrays, in the bundle's `fitted` file."""

    wording: float = 1
    overlapping: float = 0


class Techniques(Strict):
    found: Blend = Blend()
    """For spans that the decoder found."""
    given: Blend = Blend()
    """For spans that a label file gives."""


class Evidence(NamedTuple):
    """A row for each span."""

    wording: Floats
    """Technique logits: the one-pass model's, or the mean of those and the classifier's."""
    overlapping: Floats
    """The mean probabilities of the spans that overlap it: those are marked apart as they differ from it."""
    features: Floats


def origin(*, given: bool) -> str:
    """The name of these spans' blend, and of their features' weights."""
    return "given" if given else "found"


def classifier_rows(
    document: Document, spans: Sequence[Range], people: Sequence[Named], tokenizer: Tokenizer
) -> list[Row]:
    """Each span's entity-mapped words alone. The one-pass model has read their context."""
    if not spans:
        return []
    mapper = Mapper(document, people, _MAPPED)
    return [tokenizer.row(tokenizer.encode(mapper.read(*span))[:_MOST_TOKENS]) for span in spans]


def gather_evidence(
    document: Document,
    outputs: WordOutputs,
    spans: Sequence[Range],
    classified: Sequence[Floats],
    *,
    given: bool,
) -> Evidence:
    """`classified` are the classifier's logits for each token of `classifier_rows`, or empty without one."""
    words = [span_words(document, span) for span in spans]
    wording = wording_logits(outputs, *np.array(words, np.intp).reshape(-1, 2).T)
    if classified:
        wording = (wording + np.array([logits.mean(axis=0) for logits in classified])) / 2
    # Found spans never overlap.
    overlapping = _overlapping(words, softmax(wording)) if given else np.zeros_like(wording)
    return Evidence(wording, overlapping, span_features(document, words, given=given))


def technique_logits(evidence: Evidence, techniques: Techniques, fitted: Weights, *, given: bool) -> Floats:
    blend = techniques.given if given else techniques.found
    logits = blend.wording * evidence.wording + blend.overlapping * evidence.overlapping
    if (weights := fitted.get(origin(given=given))) is not None:
        logits += evidence.features @ weights
    return logits


def _overlapping(spans: Sequence[Range], probabilities: Floats) -> Floats:
    sums, counts = np.zeros_like(probabilities), np.zeros((len(spans), 1), np.float32)
    still_open: list[int] = []
    for index in sorted(range(len(spans)), key=spans.__getitem__):
        still_open = [other for other in still_open if spans[other][1] > spans[index][0]]
        sums[index] += probabilities[still_open].sum(axis=0)
        sums[still_open] += probabilities[index]
        counts[index] += len(still_open)
        counts[still_open] += 1
        still_open.append(index)
    return np.asarray(sums / counts.clip(1))
