"""What the one-pass model says of each word of a text."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Self

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.neural.activations import sigmoid, softmax
from spinscope.detect.neural.network import Floats
from spinscope.detect.text.document import Indices

NAME_KINDS = ("person", "organization", "place", "group")
STANCES = ("against", "neither", "for")
POINTER_WIDTH = 32
POINTER_REACH = 64
"""Words further apart than this count as this far."""

_WIDTHS = {
    **dict.fromkeys(("inside", "share", "begins", "ends"), 1),
    **dict.fromkeys(("techniques", "by_first", "by_last", "by_mean"), len(TECHNIQUES)),
    "names": 1 + 2 * len(NAME_KINDS),
    **dict.fromkeys(("source", "cue", "content"), 1),
    "stance": len(STANCES),
    **dict.fromkeys(("speaker", "target"), 2 * POINTER_WIDTH + 1),
}
COLUMNS = {
    name: slice(*edges)
    for name, edges in zip(_WIDTHS, pairwise(accumulate(_WIDTHS.values(), initial=0)), strict=True)
}
"""Where each output lies among the head's."""
SPAN_COLUMNS = slice(0, COLUMNS["by_mean"].stop)
"""Those that a bundle's own `spans` branch replaces."""
OUTPUTS = sum(_WIDTHS.values())


@dataclass(frozen=True)
class Pointer:
    """From each word to another word of its window, or to nobody."""

    values: Floats
    """For each word a query, a key, and the logit of nobody."""
    distance: Floats
    """What is added to a logit for each offset, from `-POINTER_REACH` up."""
    windows: Indices

    def chances(self, first: int, after: int) -> tuple[int, Floats]:
        """A word, and from it on the chance of each: the mean over these words. The rest is nobody's."""
        low, high = self.windows.searchsorted(first, "right") - 1, self.windows.searchsorted(after)
        edges = self.windows[low : high + 1].tolist()
        parts = []
        for start, end in pairwise(edges):
            asking = np.arange(max(first, start), min(after, end))
            offsets = np.clip(np.arange(start, end) - asking[:, None], -POINTER_REACH, POINTER_REACH)
            queries, keys = self.values[asking], self.values[start:end, POINTER_WIDTH:-1]
            logits = queries[:, :POINTER_WIDTH] @ keys.T * POINTER_WIDTH**-0.5
            logits += self.distance[offsets + POINTER_REACH]
            parts.append(softmax(np.hstack([logits, queries[:, -1:]]))[:, :-1].sum(axis=0))
        return edges[0], np.concatenate(parts) / np.float32(after - first)


@dataclass(frozen=True)
class WordOutputs:
    """A row for each word. All are probabilities, but for the three `by_` and the pointers."""

    inside: Floats
    """That the word is in a span."""
    share: Floats
    """The share of a span that it is expected to be. Summed over a stretch, it counts the spans there."""
    begins: Floats
    ends: Floats
    techniques: Floats
    """That it is in a span of each technique."""
    by_first: Floats
    """A span's technique logits are the sum of this at its first word, the next at its last, and the mean."""
    by_last: Floats
    by_mean: Floats
    names: Floats
    """No name, then for each of NAME_KINDS a name's first word and its later words."""
    source: Floats
    """That the word names who says, believes or intends something."""
    cue: Floats
    """That it is the verb, or the like, that reports this."""
    content: Floats
    """That it is part of what is reported."""
    stance: Floats
    """Each of STANCES, if the word is in a span."""
    speaker: Pointer
    target: Pointer
    windows: Indices
    """The first word of each window, then the number of words."""

    @classmethod
    def from_logits(cls, logits: Floats, windows: Indices, distance: Floats) -> Self:
        """`distance` has a column for each pointer."""
        of = {name: logits[:, columns] for name, columns in COLUMNS.items()}
        single = {name: sigmoid(values[:, 0]) for name, values in of.items() if values.shape[1] == 1}
        return cls(
            **single,
            techniques=sigmoid(of["techniques"]),
            by_first=of["by_first"],
            by_last=of["by_last"],
            by_mean=of["by_mean"],
            names=softmax(of["names"]),
            stance=softmax(of["stance"]),
            speaker=Pointer(of["speaker"], distance[:, 0], windows),
            target=Pointer(of["target"], distance[:, 1], windows),
            windows=windows,
        )
