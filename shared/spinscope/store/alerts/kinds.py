"""What an alert can watch, and when it is sent. The commands' help imports this, so it loads nothing slow."""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from pydantic import Field

from spinscope.store.answers.filters import (
    NOT_FOR_ALERTS,
    OneOrMore,
    Selection,
    SpanFilters,
    converted,
    heading_parts,
)
from spinscope.store.paging import Words

Kind = Literal["search", "rate", "phrase", "quiet", "report"]
Schedule = Literal["now", "daily", "weekly"]

KINDS: dict[Kind, str] = {
    "search": "A new passage matches",
    "rate": "An outlet's rate rises",
    "phrase": "A phrase is spreading",
    "quiet": "A source goes quiet",
    "report": "The report",
}
SCHEDULES: dict[Schedule, str] = {"now": "as it happens", "daily": "once a day", "weekly": "each Monday"}

_STRAIGHT = str.maketrans("‘’“”‐‑", "''\"\"--")


class Watched(SpanFilters):
    exact: OneOrMore[Words] = Field(
        default=[], description="Exactly these words in the passage's sentence, in any letter case."
    )

    def has_exact_words(self, sentence: str) -> bool:
        """A full-text search can't tell: it takes "marshes" for "Marsh", and skips small words."""
        wanted = (re.escape(_plain(words).strip('"')) for words in self.exact)
        return not self.exact or bool(re.search(rf"(?<!\w)({'|'.join(wanted)})(?!\w)", _plain(sentence)))


FILTERS: dict[Kind, set[str]] = {
    "search": Watched.model_fields.keys() - NOT_FOR_ALERTS,
    "rate": {"outlet", "technique", "once"},
    "phrase": set(),
    "quiet": {"outlet"},
    "report": Selection.model_fields.keys() - NOT_FOR_ALERTS,
}


def in_words(filters: Watched) -> str:
    said = heading_parts(filters)
    if filters.exact:
        said.append(f"with exactly {' or '.join(f'“{words}”' for words in filters.exact)} in the sentence")
    return " · ".join(said)


def looking_ahead(filters: SpanFilters) -> Watched:
    """The filters without those on days and marks, which an alert can't use."""
    return converted(
        filters, Watched, **{name: Watched.model_fields[name].default for name in NOT_FOR_ALERTS}
    )


def usual_schedule(kind: Kind) -> Schedule:
    return "weekly" if kind == "report" else "now"


def last_due(schedule: Schedule, hour: int, now: datetime) -> datetime:
    """The latest moment at which a daily or weekly message was due."""
    day = (now.astimezone(UTC) - timedelta(hours=hour)).date()
    return datetime.combine(day - timedelta(days=day.weekday() * (schedule == "weekly")), time(hour), UTC)


def report_days(schedule: Schedule, due: datetime) -> tuple[date, date]:
    """The first and last day of the whole week or day before `due`."""
    return due.date() - timedelta(days=7 if schedule == "weekly" else 1), due.date() - timedelta(days=1)


def _plain(words: str) -> str:
    return " ".join(words.translate(_STRAIGHT).casefold().split())
