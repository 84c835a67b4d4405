"""A message, and its forms as plain text and as a page. In each, what an article says stays text."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from uuid import UUID, uuid4

from jinja2 import Environment, PackageLoader, StrictUndefined

from spinscope.core.terminal import ACTIVE_CHARACTERS
from spinscope.store.alerts.notices import Notice
from spinscope.store.answers.figures import Rate
from spinscope.store.answers.wording import between, figure

CAVEAT = "A model flags these passages, and it makes mistakes. A flag is no verdict on truth or intent."

_FEW_ROWS = 5
_MOST_TICKS = 5


@dataclass(frozen=True)
class Quote:
    """A sentence, in three parts."""

    before: str
    passage: str
    after: str
    source: str
    path: str


@dataclass(frozen=True)
class ListItem:
    title: str
    path: str
    detail: str = ""
    source: str = ""
    quotes: Sequence[Quote] = ()
    rate: Rate | None = None
    """With a rate, the item is a bar of its section's chart."""
    is_faint: bool = False

    @classmethod
    def of(cls, notice: Notice) -> "ListItem":
        return cls(notice.title, notice.path, notice.detail, notice.source)


@dataclass(frozen=True)
class Section:
    heading: str = ""
    text: str = ""
    entries: Sequence[ListItem] = ()
    more: int = 0
    path: str = "/"
    """Where the `more` entries that are left out can be seen."""

    def cut(self, most: int) -> "Section":
        return replace(self, entries=self.entries[:most], more=self.more + len(self.entries[most:]))

    @property
    def axis_end(self) -> float:
        """Zero if the section is no chart."""
        rows = [(entry.rate, entry.is_faint) for entry in self.entries if entry.rate]
        return axis_ticks(rows)[-1] if rows else 0


@dataclass(frozen=True)
class Message:
    subject: str
    sections: Sequence[Section]
    path: str
    """The page that shows the same."""
    answer: str = ""
    warnings: Sequence[str] = ()
    method: Sequence[str] = (CAVEAT,)
    id: UUID = field(default_factory=uuid4)
    written_at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Paragraph:
    """A piece of a message for plain text or a chat. A title without a link is a heading."""

    title: str = ""
    url: str = ""
    lines: Sequence[str] = ()


def axis_ticks(rows: Sequence[tuple[Rate, bool]]) -> list[float]:
    """Round values from zero to the end of a chart's axis, for rates and whether their samples are small.

    A few rows show their intervals whole, but a small sample's interval may not squash a sound bar. With more
    rows, the axis ends at twice the highest rate at most.
    """
    highest_rate = max((each.rate or 0 for each, _ in rows), default=0)
    highest_end = max((each.high or 0 for each, is_small in rows if not is_small), default=0)
    reach = min(max(highest_end, 1.1 * highest_rate), 2 * highest_rate)
    ends = [each.high or 0 for each, _ in rows if each.rate is not None]
    if len(ends) <= _FEW_ROWS:
        reach = max(reach, highest_end or max(ends, default=0))
    reach = reach or 1
    power = 10.0 ** math.floor(math.log10(reach / _MOST_TICKS))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if factor * power * _MOST_TICKS >= reach)
    return [step * count for count in range(math.ceil(reach / step) + 1)]


def one_line(text: str, width: int = 1200) -> str:
    line = " ".join(ACTIVE_CHARACTERS.sub(" ", text).split())
    return line if len(line) <= width else f"{line[: width - 1]}…"


def paragraphs(message: Message, site: str) -> Iterator[Paragraph]:
    """The whole message but for its subject."""
    yield from (Paragraph(lines=[line]) for line in (*message.warnings, message.answer) if line)
    for section in message.sections:
        if section.heading or section.text:
            yield Paragraph(section.heading, "", [section.text] if section.text else [])
        for entry in section.entries:
            lines = [entry.detail, entry.source]
            if rate := entry.rate:
                lines = [f"{figure(rate.rate)} ({between(rate.low, rate.high)}), in {entry.source}"]
            for one in entry.quotes:
                lines += [f"“{one.before}{one.passage}{one.after}”", f"({one.source}: “{one.passage}”)"]
            yield Paragraph(entry.title, site + entry.path, list(filter(None, lines)))
        if section.more:
            yield Paragraph(f"And {section.more:,} more", site + section.path)
    yield Paragraph(lines=message.method)


def as_text(message: Message, site: str) -> str:
    def wrapped(line: str, first: str = "", rest: str = "") -> str:
        return textwrap.fill(
            one_line(line), 100, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )

    parts = [wrapped(message.subject)]
    for each in paragraphs(message, site):
        if each.url:
            lines = [wrapped(each.title, "• ", "  "), *(wrapped(line, "  ", "  ") for line in each.lines)]
            parts.append("\n".join([*lines, f"  {each.url}"]))
        else:
            parts.append("\n".join(map(wrapped, filter(None, [each.title.upper(), *each.lines]))))
    return "\n\n".join(parts)


def as_html(message: Message, site: str, controls: str = "") -> str:
    """A whole page that loads nothing. `controls` is markup to put above it."""
    return _TEMPLATES.get_template("message.html").render(message=message, site=site, controls=controls)


_TEMPLATES = Environment(
    loader=PackageLoader("spinscope.messages", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: ACTIVE_CHARACTERS.sub(" ", value) if type(value) is str else value,
)
_TEMPLATES.filters["figure"] = figure
