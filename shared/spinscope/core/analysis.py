"""What the detector finds in a text. Offsets count code points, end exclusive."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

ENGLISH = "en"

MentionKind = Literal["person", "nation", "religion", "politics"]


@dataclass(frozen=True)
class Mention:
    """An entity in a span's sentence, under its canonical name."""

    kind: MentionKind
    start: int
    end: int
    name: str
    in_span: bool


@dataclass(frozen=True)
class Span:
    """A passage and one technique. A passage with two techniques is two spans."""

    start: int
    end: int
    text: str
    technique: str
    span_score: float
    technique_score: float
    in_quote: bool
    sentence_start: int
    sentence_end: int
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Analysis:
    """One text scored by one model. A text that is not in English has no spans."""

    text: str
    language: str
    words: int
    model: str
    spans: tuple[Span, ...] = ()


class Analyzer(Protocol):
    @property
    def model(self) -> str:
        """The bundle, its checksum and the engine."""

    def analyze(self, texts: Sequence[str]) -> list[Analysis]: ...
