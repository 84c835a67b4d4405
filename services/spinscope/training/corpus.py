"""What training and scoring read: articles labelled as in the Propaganda Techniques Corpus (PTC), the sets
that label voice, names and targets, and unlabelled news.
"""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUES
from spinscope.core.text import Range, clean_text, compose_text
from spinscope.detect.bundle import digest
from spinscope.detect.neural.network import Floats

Record = dict[str, Any]

_ENOUGH_OF_A_TECHNIQUE = 30
# macOS puts a hidden twin beside each file that it archives or copies to another disk.
_VISIBLE = "[!.]*"
_NOT_LETTERS = re.compile("[^a-z]")
_TECHNIQUE_INDEX = {
    _NOT_LETTERS.sub("", spelling.lower()): index
    for index, technique in enumerate(TECHNIQUES)
    for spelling in (technique.name, technique.ptc_label)
}
# The format has tabs, but spreadsheets and typists write other separators. A technique may hold a comma.
_LINE = re.compile(
    r'"?(?:article)?([^\s,;"]+)[\s,;"]+(?:(.*?[^\s,;"])[\s,;"]+)?'
    r'(-?\d+)(?:\.0+)?[\s,;"]+(-?\d+)(?:\.0+)?[\s,;"]*'
)


class Label(NamedTuple):
    article: str
    start: int
    end: int
    technique: int | None = None

    def line(self) -> str:
        technique = [] if self.technique is None else [TECHNIQUES[self.technique].ptc_label]
        return "\t".join([self.article, *technique, str(self.start), str(self.end)]) + "\n"


def likeness(one: Label, other: Label) -> float:
    """Intersection over union, which is not above zero if the two are apart."""
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared / (max(one.end, other.end) - min(one.start, other.start))


def nearest_techniques(span: Label, gold: Sequence[Label]) -> set[int | None]:
    """The techniques of the labelled span that is most like this one. It is empty if none overlaps."""
    alike = [likeness(span, label) for label in gold]
    return {label.technique for label, each in zip(gold, alike, strict=True) if 0 < each == max(alike)}


@dataclass(frozen=True)
class SpanSet:
    """Spans of a corpus, which are either `given` by its labels or found by a model."""

    by_article: Mapping[str, Sequence[Range]]
    given: bool
    techniques: Floats
    """A distribution over the techniques for each span, in order. It is all zeros where none is known."""

    @property
    def known(self) -> np.ndarray:
        return np.asarray(self.techniques.any(axis=1))

    @property
    def labels(self) -> list[Label]:
        return [Label(id, *span) for id, spans in self.by_article.items() for span in spans]


@dataclass(frozen=True)
class Corpus:
    texts: dict[str, str]
    labels: list[Label]

    def subset(self, ids: Iterable[str]) -> "Corpus":
        texts = {id: self.texts[id] for id in ids}
        return Corpus(texts, [label for label in self.labels if label.article in texts])

    def split(self, held_out: float) -> tuple["Corpus", "Corpus"]:
        """Articles to learn from, and articles to choose thresholds on. No seed changes the split."""
        if len(self.texts) < 2:
            raise UserError(
                "training needs at least two articles, since some are held out to choose thresholds"
            )
        ids = sorted(self.texts, key=digest)
        count = min(len(ids) - 1, max(1, round(held_out * len(ids))))
        return self.subset(ids[count:]), self.subset(ids[:count])

    def by_article(self) -> dict[str, list[Label]]:
        grouped: dict[str, list[Label]] = {id: [] for id in self.texts}
        for label in self.labels:
            grouped[label.article].append(label)
        return grouped

    def given_spans(self) -> SpanSet:
        """A span that is listed with two techniques is one span, with half of each."""
        listed: dict[str, dict[Range, list[int | None]]] = {id: {} for id in self.texts}
        for label in sorted(self.labels):
            listed[label.article].setdefault((label.start, label.end), []).append(label.technique)
        techniques = [each for spans in listed.values() for each in spans.values()]
        return SpanSet({id: list(spans) for id, spans in listed.items()}, True, _distributions(techniques))

    def found_spans(self, spans: Mapping[str, Sequence[Range]]) -> SpanSet:
        """Each span takes the technique of the labelled span that is most like it, if any overlaps it."""
        gold = self.by_article()
        techniques = [nearest_techniques(Label(id, *span), gold[id]) for id in spans for span in spans[id]]
        return SpanSet(spans, False, _distributions(techniques))

    def common_techniques(self) -> set[str]:
        """Only these can be scored apart: with a handful of labels, a technique earns a rate by luck."""
        counts = Counter(label.technique for label in self.labels)
        return {each.name for index, each in enumerate(TECHNIQUES) if counts[index] >= _ENOUGH_OF_A_TECHNIQUE}

    def checksum(self) -> str:
        return digest(repr((sorted(self.texts.items()), sorted(map(tuple, self.labels)))))

    def describe(self) -> str:
        return f"{len(self.texts)} articles, {len(self.labels)} spans, {self.checksum()[:12]}"


def _distributions(techniques: Sequence[Iterable[int | None]]) -> Floats:
    counts = np.zeros((len(techniques), len(TECHNIQUES)), np.float32)
    for row, listed in zip(counts, techniques, strict=True):
        for technique in listed:
            row[technique] += 1
    return np.asarray(counts / counts.sum(axis=1, keepdims=True).clip(1), np.float32)


def read_text(path: Path) -> str:
    try:
        # As bytes, since offsets count the carriage returns that text mode would drop.
        return clean_text(path.read_bytes().decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 (byte {error.start}); save it as UTF-8") from None
    except OSError as error:
        raise UserError(f"can't read {path}: {error.strerror}") from None


def read_articles(folder: Path) -> dict[str, str]:
    paths = sorted(path for path in folder.glob(_VISIBLE) if path.suffix.lower() == ".txt")
    if not paths:
        raise UserError(f"{folder} holds no articles; expected files named like article123.txt")
    return {path.stem.removeprefix("article"): read_text(path) for path in paths}


def read_labels(path: Path, texts: Mapping[str, str], *, techniques: bool = True) -> list[Label]:
    """Lines of article, technique, start and end. Without `techniques`, that column is ignored or absent."""
    labels: list[Label] = []
    lines = read_text(path).rstrip().splitlines()
    for number, line in enumerate(lines, 1):
        match = _LINE.fullmatch(line.strip())
        first_field = re.split(r'[\s,;"]+', line.strip(' \t"'))[0].removeprefix("article")
        is_heading = not labels and not match and first_field not in texts
        if is_heading or not line.strip(" \t,;"):
            continue
        where = f"{path}, line {number}"
        if not match:
            raise UserError(f"{where}: expected article, technique, start and end, separated by tabs")
        article, name, start, end = match[1], match[2] or "", int(match[3]), int(match[4])
        if article not in texts:
            raise UserError(f"{where}: there is no article{article}.txt")
        if not 0 <= start < end <= len(texts[article]):
            raise UserError(f"{where}: {start}-{end} is no span of {len(texts[article])} characters of text")
        if texts[article].isspace():
            raise UserError(f"{where}: article{article}.txt is blank")
        technique = _TECHNIQUE_INDEX.get(_NOT_LETTERS.sub("", name.lower())) if techniques else None
        if techniques and technique is None:
            problem = f"{name!r} is not a technique" if name else "no technique column"
            raise UserError(f"{where}: {problem}")
        labels.append(Label(article, start, end, technique))
    if len(lines) > 1 and not labels:
        raise UserError(f"{path}: expected lines of article, technique, start and end, separated by tabs")
    return labels


def write_labels(path: Path, labels: Iterable[Label]) -> None:
    path.write_text("".join(label.line() for label in labels), encoding="utf-8")


def read_corpus(folder: Path, split: str, *, exact: bool = False) -> Corpus:
    """Read PTC's layout for that split, or, unless `exact`, a folder with `articles/` and one label file."""
    if folder.name.endswith("-articles"):
        folder, split = folder.parent, split if exact else folder.name.removesuffix("-articles")
    articles, labels = folder / f"{split}-articles", [folder / f"{split}-task-flc-tc.labels"]
    if not articles.is_dir() and exact:
        raise UserError(f"{folder} has no {split}-articles/")
    if not articles.is_dir():
        articles, labels = folder / "articles", list(folder.glob(f"{_VISIBLE}.labels"))
    if not articles.is_dir() or len(labels) != 1:
        raise UserError(
            f"{folder} has neither {split}-articles/ with {split}-task-flc-tc.labels, "
            "nor articles/ with one .labels file"
        )
    texts = read_articles(articles)
    corpus = Corpus(texts, read_labels(labels[0], texts))
    if not corpus.labels:
        raise UserError(f"{labels[0]} holds no labels")
    return corpus


def _read_records(path: Path) -> Iterator[Record]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    if line.strip():
                        yield json.loads(line)
                except ValueError:
                    raise UserError(f"{path}, line {number}: expected JSON in UTF-8") from None
    except (OSError, EOFError) as error:
        raise UserError(f"can't read {path}: {getattr(error, 'strerror', None) or error}") from None


def read_news(path: Path) -> list[str]:
    """JSON Lines with a `text` and perhaps a `title`. The texts are shuffled by their content."""
    texts = set()
    for number, record in enumerate(_read_records(path), 1):
        try:
            texts.add(compose_text(record.get("title"), record["text"]))
        except (KeyError, AttributeError, TypeError):
            raise UserError(f'{path}, record {number}: expected an object with a "text"') from None
    if not any(map(str.strip, texts)):
        raise UserError(f"{path} holds no articles")
    return sorted(texts, key=digest)


def read_plain_news(path: Path) -> list[str]:
    """The half of the file that is reported on. Bundles of format 1 may have learnt from the other half."""
    texts = read_news(path)
    if len(texts) < 4:
        raise UserError(f"{path} holds fewer than four articles")
    return texts[len(texts) // 2 :]


class Splits(NamedTuple):
    train: list[Record]
    tune: list[Record]
    """These are kept from training, for trying rules and thresholds."""
    test: list[Record]
    """These are only ever reported on."""


@dataclass(frozen=True)
class ContextData:
    """A folder of the sets that label who speaks, who is named and who is the target."""

    folder: Path

    @cached_property
    def attribution(self) -> Splits:
        tune, train = _split(self.read("attribution/polnear-train"), 0.1)
        return Splits(train, tune, self.read("attribution/polnear-dev"))

    @cached_property
    def names(self) -> Splits:
        test, rest = _split(self.read("names/worldwide"), 0.15)
        tune, train = _split(rest, 0.06)
        return Splits(train, tune, test)

    @cached_property
    def targets(self) -> Splits:
        """These are split by event, since an event's articles share their people."""
        test, train = _split(self.read("targets/basil"), 0.4, "event")
        return Splits(train, [], test)

    @cached_property
    def excerpts(self) -> Splits:
        """Their stances and targets are model-labelled."""
        return Splits(self.read("targets/excerpts-train"), [], self.read("targets/excerpts-dev"))

    def read(self, name: str) -> list[Record]:
        return list(_read_records(self.folder / f"{name}.jsonl.gz"))


def _split(records: list[Record], share: float, key: str = "text") -> tuple[list[Record], list[Record]]:
    values = sorted({record[key] for record in records}, key=digest)
    chosen = set(values[: round(share * len(values))])
    rest = [record for record in records if record[key] not in chosen]
    return [record for record in records if record[key] in chosen], rest
