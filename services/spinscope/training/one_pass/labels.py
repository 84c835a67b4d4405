"""The labels of a text, as values for each of its words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spinscope.core.text import Range
from spinscope.detect.outputs import COLUMNS, STANCES
from spinscope.detect.text.document import Document
from spinscope.detect.text.words import PREPOSITIONS
from spinscope.training.context_data import Record
from spinscope.training.corpus import Label
from spinscope.training.one_pass.texts import Text

Columns = dict[str, NDArray[Any]]

UNLABELLED, NOBODY = -2, -1
IN_SPAN = slice(0, COLUMNS["techniques"].stop)
"""The outputs that say of each word whether it is in a span, where in it, and of which technique."""
SPANS_PER_WORD = 2
"""How many spans that begin at one word can teach their technique."""

# In the order of the model's NAME_KINDS, as the labelled names spell them.
_NAME_KINDS = ("person", "organization", "location", "norp")
_ENDS_A_HEAD = PREPOSITIONS | {
    "who",
    "whose",
    "that",
    "which",
    ",",
    "(",
    "—",
    "–",
    "and",
    "close",
    "familiar",
}
_PRONOUNS = {"he", "she", "her", "his", "him", "they", "their", "them", "it", "its", "you", "your"}


def word_labels(document: Document, text: Text) -> Columns:
    return (
        span_labels(document, text.spans or (), complete=text.has_every_span)
        | _name_labels(document, text.names)
        | _voice_labels(document, text.attributions)
        | _target_labels(document, text.targets)
    )


def span_labels(document: Document, spans: Iterable[Label], *, complete: bool) -> Columns:
    """Unless they are `complete`, spans teach only their techniques."""
    count = len(document.words)
    in_span = np.zeros((count, IN_SPAN.stop), np.float16)
    lengths, techniques = np.zeros((2, count, SPANS_PER_WORD), np.int32)
    for span in spans:
        first, after = document.word_range(span.start, span.end)
        if first < after and span.technique is not None:
            in_span[first:after, COLUMNS["inside"]] = 1
            in_span[first, COLUMNS["begins"]] = in_span[after - 1, COLUMNS["ends"]] = 1
            in_span[first:after, COLUMNS["techniques"]][:, span.technique] = 1
            slot = int(lengths[first, 0] > 0)
            lengths[first, slot], techniques[first, slot] = after - first, span.technique
    inside = in_span[:, COLUMNS["inside"].start]
    for first, after in np.flatnonzero(np.diff(inside, prepend=0, append=0)).reshape(-1, 2):
        in_span[first:after, COLUMNS["share"]] = 1 / (after - first)
    return {
        "in_span": in_span,
        "has_spans": np.full(count, complete),
        "span_lengths": lengths,
        "span_techniques": techniques,
    }


def _name_labels(document: Document, names: Sequence[Record] | None) -> Columns:
    tags = np.full(len(document.words), UNLABELLED if names is None else 0, np.int8)
    for name in names or ():
        first, after = document.word_range(name["start"], name["end"])
        if name["kind"] in _NAME_KINDS and first < after:
            tags[first:after] = 2 + 2 * _NAME_KINDS.index(name["kind"])
            tags[first] -= 1
    return {"names": tags}


def _voice_labels(document: Document, attributions: Sequence[Mapping[str, list[Range]]] | None) -> Columns:
    count = len(document.words)
    roles, speaker = np.zeros((count, 3), np.int8), np.full(count, UNLABELLED, np.int32)
    for each in attributions or ():
        for column, role in enumerate(("source", "cue", "content")):
            for piece in each[role]:
                roles[slice(*document.word_range(*piece)), column] = 1
        first, after = document.word_range(*min(each["source"])) if each["source"] else (0, 0)
        head = first + source_head(document.words[first:after]) if first < after else NOBODY
        for piece in each["content"]:
            speaker[slice(*document.word_range(*piece))] = head
    return {"roles": roles, "has_roles": np.full(count, attributions is not None), "speaker": speaker}


def source_head(words: Sequence[str]) -> int:
    """ "Brandt" in "campaign manager Ivo Brandt", and "spokesman" in "a spokesman for Quillon"."""
    end = next((at for at, word in enumerate(words) if at and word in _ENDS_A_HEAD), len(words))
    while end > 1 and not words[end - 1][0].isalnum():
        end -= 1
    if words[end - 1].islower() and "," in words:
        # "Her spokesman, Ivo Brandt,"
        start = words.index(",") + 1
        stop = [*words, ","].index(",", start)
        if 2 <= stop - start <= 4 and all(word[0].isupper() or word == "." for word in words[start:stop]):
            end = stop
    return end - 1


def _target_labels(document: Document, targets: Iterable[Record]) -> Columns:
    """Each span counts once, whatever its length. Any word that is spelt like a named target is right."""
    count = len(document.words)
    target, stance = np.full(count, UNLABELLED, np.int32), np.zeros(count, np.int8)
    weight, by_spelling = np.zeros(count, np.float16), np.zeros(count, bool)
    for each in targets:
        first, after = document.word_range(each["start"], each["end"])
        if first < after:
            last = document.word_range(*each["target"])[1] - 1 if each["target"] else NOBODY
            target[first:after], stance[first:after] = last, STANCES.index(each["stance"])
            weight[first:after] = 1 / (after - first)
            by_spelling[first:after] = last >= 0 and document.words[last].lower() not in _PRONOUNS
    return {"target": target, "stance": stance, "target_weight": weight, "by_spelling": by_spelling}
