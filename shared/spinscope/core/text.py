"""The one text of an article, to which every offset refers, and its cutting at the edges of spans."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Protocol, TypeVar

from spinscope.core.errors import UserError

MAX_TEXT_CHARS = 2_000_000

Range = tuple[int, int]

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def clean_text(text: str) -> str:
    """Replace what Postgres can't hold, one code point for one, so that offsets stay put."""
    return _UNSTORABLE.sub(lambda match: " " if match.group() == "\x00" else "\ufffd", text)


def compose_text(title: str | None, body: str) -> str:
    """The headline, a blank line, then the body."""
    return clean_text(f"{title}\n\n{body}" if title else body)


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_CHARS:
        raise UserError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_CHARS:,}")


class Stretch(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


StretchT = TypeVar("StretchT", bound=Stretch)


@dataclass(frozen=True)
class Segment(Generic[StretchT]):
    text: str
    spans: tuple[StretchT, ...]
    """The spans that cover this segment, which are none for plain text."""
    ending: tuple[StretchT, ...]
    """Those of them that end here."""


def passages(text: str, spans: Sequence[StretchT], offset: int = 0) -> Iterator[Segment[StretchT]]:
    """The segments join up to `text`, which begins at `offset` in the text that the spans refer to."""
    stop = offset + len(text)
    starting: dict[int, list[StretchT]] = defaultdict(list)
    edges = {offset, stop}
    for span in spans:
        start, end = max(span.start, offset), min(span.end, stop)
        if start < end:
            starting[start].append(span)
            edges.update((start, end))
    covering: tuple[StretchT, ...] = ()
    for start, end in pairwise(sorted(edges)):
        covering = (*(span for span in covering if span.end > start), *starting.get(start, ()))
        ending = tuple(span for span in covering if min(span.end, stop) == end)
        yield Segment(text[start - offset : end - offset], covering, ending)
