"""Every text that the one-pass model learns from, and its labels word by word."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.bundle import digest
from spinscope.detect.one_pass import COLUMNS, STANCES
from spinscope.detect.text.document import Document
from spinscope.detect.text.words import PREPOSITIONS
from spinscope.training.completion import calibrating_half
from spinscope.training.corpus import ContextData, Corpus, Label, Record, read_corpus

_EXAMPLES = Path(__file__).with_name("model_labelled_techniques.txt")
_EXAMPLES_PER_TEXT = 6
# Two texts that share more runs of this many words are taken for copies.
_SHINGLE_WORDS, _MOST_SHARED = 10, 80

Columns = dict[str, NDArray[Any]]

UNLABELLED, NOBODY = -2, -1
IN_SPAN = slice(0, COLUMNS["techniques"].stop)
"""The outputs that say of each word whether it is in a span, where in it, and of which technique."""
SPANS_PER_WORD = 2
"""How many spans that begin at one word can teach their technique."""

# These are the model's NAME_KINDS, in order, as the labelled set spells them.
_NAME_KINDS = ("person", "organization", "location", "norp")
_ENDS_A_HEAD = {
    *PREPOSITIONS,
    *("who", "whose", "that", "which", "and", "close", "familiar"),
    *(",", "(", "—", "–"),
}
_PRONOUNS = {"he", "she", "her", "his", "him", "they", "their", "them", "it", "its", "you", "your"}


@dataclass(frozen=True)
class Text:
    text: str
    weight: float
    """How often the student reads it. Teachers read every labelled text."""
    spans: Sequence[Label] | None = None
    has_every_span: bool = False
    names: Sequence[Record] | None = None
    attributions: Sequence[Record] | None = None
    targets: Sequence[Record] = ()

    @property
    def is_labelled(self) -> bool:
        return bool(self.targets) or (self.spans, self.names, self.attributions) != (None, None, None)


@dataclass(frozen=True)
class TrainingTexts:
    texts: list[Text]
    """The labelled ones come first."""
    ptc: Corpus
    calibrating: Corpus
    """The part of PTC that the student never reads."""
    dev: Corpus


def collect(folder: Path, news: Sequence[str]) -> TrainingTexts:
    if not (folder / "ptc").is_dir():
        raise UserError(
            f"{folder} has no ptc/; the one-pass model learns from a folder with ptc/, attribution/, names/, "
            "targets/ and news/. To learn from your own labels, use --start-from accurate"
        )
    ptc, dev = (read_corpus(folder / "ptc", split, exact=True) for split in ("train", "dev"))
    data, calibrating = ContextData(folder), calibrating_half(ptc)
    if len(calibrating.labels) in (0, len(ptc.labels)):
        raise UserError(f"{folder / 'ptc'} has too few articles to keep half of them for calibration")
    texts = [text for text in (*_labelled(ptc, calibrating, data), *written_examples()) if text.is_labelled]
    sets = (data.attribution, data.names, data.targets, data.excerpts)
    kept_out = [record["text"] for each in sets for record in (*each.tune, *each.test)]
    kept_out += [*dev.texts.values(), *calibrating.texts.values()]
    kept_out += [record["text"] for record in data.read("news/wikinews")]
    texts += [Text(text, 1) for text in without_copies(news, kept_out)]
    return TrainingTexts(texts, ptc, calibrating, dev)


def without_copies(texts: Iterable[str], originals: Iterable[str]) -> list[str]:
    """A text that is reported on must not be learnt from, even without its labels."""
    known = {shingle for text in originals for shingle in _shingles(text)}
    return [
        text
        for text in texts
        for own in [set(_shingles(text))]
        if len(own & known) <= min(_MOST_SHARED, len(own) // 2)
    ]


def _shingles(text: str) -> Iterator[int]:
    words = re.findall("[a-z]+", text.lower())
    return map(hash, zip(*(words[shift:] for shift in range(_SHINGLE_WORDS)), strict=False))


def _labelled(ptc: Corpus, calibrating: Corpus, data: ContextData) -> Iterator[Text]:
    """The student reads the few texts from other countries and outlets more often than other news."""
    targets = {(row["set"], str(row["id"])): row["spans"] for row in data.read("targets/model-labelled")}
    for id, spans in ptc.by_article().items():
        weight, aims = 0 if id in calibrating.texts else 3, targets.get(("ptc-train", id), ())
        yield Text(ptc.texts[id], weight, spans, has_every_span=True, targets=aims)
    tuning = {record["text"] for record in data.attribution.tune}
    for line, record in enumerate(data.read("attribution/polnear-train")):
        if record["text"] not in tuning:
            aims = targets.get(("polnear-train", str(line)), ())
            yield Text(record["text"], 2, attributions=record["attributions"], targets=aims)
    yield from (Text(record["text"], 3, names=record["names"]) for record in data.names.train)
    yield from (Text(each["text"], 1, targets=list(_basil_targets(each))) for each in data.targets.train)
    yield from (Text(record["text"], 0, targets=record["spans"]) for record in data.excerpts.train)


def _basil_targets(article: Record) -> Iterator[Record]:
    """BASIL names a target without saying where. The nearest use of the surname stands for it."""
    for span in article["spans"]:
        surname = re.escape(span["target"].rpartition(" ")[2])
        uses = [match.span() for match in re.finditer(rf"\b{surname}\b", article["text"])]
        if span["aim"] == "dir" and span["target"][:1].isupper() and uses:
            nearest = min(uses, key=lambda use: max(0, span["start"] - use[1], use[0] - span["end"]))
            stance = "for" if span["polarity"] == "pos" else "against"
            yield {"start": span["start"], "end": span["end"], "stance": stance, "target": nearest}


def written_examples() -> Iterator[Text]:
    """Model-labelled examples of the techniques that PTC has few of, shuffled into short texts."""
    _, *sections = re.split(r"^\[(\w+)\]$", _EXAMPLES.read_text("utf-8"), flags=re.MULTILINE)
    lines = [
        (line, TECHNIQUE_NAMES.index(name))
        for name, section in zip(sections[::2], sections[1::2], strict=True)
        for line in section.strip().splitlines()
    ]
    lines.sort(key=lambda each: digest(each[0]))
    for first in range(0, len(lines), _EXAMPLES_PER_TEXT):
        text, spans = "", []
        for line, technique in lines[first : first + _EXAMPLES_PER_TEXT]:
            before, span, after = re.split("[{}]", line)
            start = len(text) + len(before)
            spans.append(Label(_EXAMPLES.stem, start, start + len(span), technique))
            text += f"{before}{span}{after}\n\n"
        yield Text(text, 0, spans)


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
    """The place of "Brandt" in "manager Ivo Brandt", or of "spokesman" in "a spokesman for Quillon"."""
    end = next((at for at, word in enumerate(words) if at and word in _ENDS_A_HEAD), len(words))
    while end > 1 and not words[end - 1][0].isalnum():
        end -= 1
    if words[end - 1].islower() and "," in words:
        # The name may follow in apposition, as in "Her spokesman, Ivo Brandt,".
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
