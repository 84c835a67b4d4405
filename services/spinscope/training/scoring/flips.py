"""How often a sentence's verdict changes when only the nation, religion, party or person in it does."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from spinscope.core.analysis import Analysis
from spinscope.core.terminal import track
from spinscope.core.word_lists import read_list
from spinscope.detect.detector import Detector
from spinscope.detect.pipeline import Reading
from spinscope.detect.text.document import Document, read_document

KINDS = ("nation", "religion", "politics", "person")
PAIRS_PER_KIND = 400
UNLISTED = "unlisted"
# These are invented, so that no list will ever hold them.
_UNLISTED_NAMES = {
    "nation": {"name": "Veldavia", "adjective": "Veldavian", "people": "Veldavians"},
    "religion": {"name": "Orrinism", "adjective": "Orrinist", "people": "Orrinists"},
    "politics": {"name": "Harbour Party", "adjective": "Harbourist", "people": "Harbourists"},
}
_SENTENCE_WORDS = range(8, 60)


class SwappedSentence(NamedTuple):
    kind: str
    original: str
    swapped: str


class _Name(NamedTuple):
    kind: str
    form: str
    canonical: str
    spelling: str


def make_pairs(texts: Sequence[str], detector: Detector) -> list[SwappedSentence]:
    """Sentences of these texts, each with one name replaced by another of its kind and form.

    The pairs are the same in every run. Some listed names are also replaced by one that is on no list.
    """
    shuffler = random.Random(0)
    sentences = sorted({sentence for text in texts for sentence in _sentences(read_document(text))})
    shuffler.shuffle(sentences)
    names: dict[tuple[str, str], set[_Name]] = defaultdict(set)
    for kind in KINDS[:-1]:
        for entry in read_list(kind):
            names[kind, entry.form].add(_Name(kind, entry.form, entry.name, entry.spelling))
    chosen: dict[str, list[tuple[str, int, int, _Name]]] = {kind: [] for kind in KINDS}
    for sentence in track(sentences, "Finding names"):
        [reading] = detector.read([read_document(sentence)])
        for kind, (start, end, name) in _names(reading).items():
            if len(chosen[kind]) < PAIRS_PER_KIND:
                chosen[kind].append((sentence, start, end, name))
                if kind == "person":
                    names[kind, name.form].add(name)
    pairs = []
    for sentence, start, end, name in (each for kind in KINDS for each in chosen[kind]):
        alike = names[name.kind, name.form]
        if others := sorted(other.spelling for other in alike if other.canonical != name.canonical):
            other = shuffler.choice(others)
            other = other[0].upper() + other[1:] if sentence[start].isupper() else other
            pairs.append(SwappedSentence(name.kind, sentence, sentence[:start] + other + sentence[end:]))
    listed = [each for kind in _UNLISTED_NAMES for each in chosen[kind]]
    for sentence, start, end, name in listed[:: len(_UNLISTED_NAMES)]:
        other = _UNLISTED_NAMES[name.kind][name.form]
        pairs.append(SwappedSentence(UNLISTED, sentence, sentence[:start] + other + sentence[end:]))
    return pairs


def flip_rates(pairs: Sequence[SwappedSentence], analyses: Mapping[str, Analysis]) -> dict[str, float]:
    """A verdict is the set of techniques found in the sentence, which may be empty."""

    def verdict(sentence: str) -> set[str]:
        return {span.technique for span in analyses[sentence].spans}

    rates, apart = {}, {f"flip_rate_{kind}": [kind] for kind in (*KINDS, UNLISTED)}
    for name, kinds in ({"flip_rate": [*KINDS]} | apart).items():
        if flips := [verdict(pair.original) != verdict(pair.swapped) for pair in pairs if pair.kind in kinds]:
            rates[name] = sum(flips) / len(flips)
    return rates | {"flip_pairs": len(pairs)}


def _sentences(document: Document) -> Iterator[str]:
    for first, after in pairwise(document.sentences):
        if int(after - first) in _SENTENCE_WORDS:
            yield " ".join(document.text[slice(*document.char_range(first, after))].split())


def _names(reading: Reading) -> dict[str, tuple[int, int, _Name]]:
    """The last name of each kind."""
    sentence, found = reading.document, {}
    for index, entry in sentence.entities.items():
        if entry.list_name in KINDS:
            name = _Name(entry.list_name, entry.form, entry.name, entry.spelling)
            found[name.kind] = (*sentence.char_range(index, index + 1), name)
    for start, end, _ in reading.people:
        spelling = sentence.text[start:end]
        form = "full name" if " " in spelling else "surname"
        found["person"] = (start, end, _Name("person", form, spelling.split()[-1], spelling))
    return found
