"""Scores the grouping against editors' events, by B-cubed F1 (Bagga and Baldwin, 1998)."""

import gzip
import json
import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from statistics import harmonic_mean, mean

from spinscope.core.errors import UserError
from spinscope.store.events.grouping import EventIndex, lead_words, vectorize

THRESHOLDS = (0.09, 0.10, 0.11, 0.12, 0.13, 0.14, 0.15, 0.16, 0.18)

_MOVED_HOURS = 12
_SEEDS = range(5)


@dataclass(frozen=True)
class EventScores:
    threshold: float
    chosen_on: list[str]
    scored_on: list[str]
    """Months, such as 2021-06."""
    articles: int
    f1: float
    moved_f1: float
    """With each article's time moved at random by up to 12 hours. The mean of five draws."""


@dataclass(frozen=True)
class _LabelledArticle:
    event: Hashable
    published_at: datetime
    words: Counter[str]


def score_events(path: Path) -> EventScores:
    """Choose the threshold on the earlier half of the file's months, and score the later half.

    The file is gzipped JSON Lines with `event`, `published_at`, `title` and `text`. Each half starts with
    no events and no word counts, as a new database does.
    """
    by_month: dict[str, list[_LabelledArticle]] = {}
    with gzip.open(path) as lines:
        for row in map(json.loads, lines):
            moment = datetime.fromisoformat(row["published_at"])
            item = _LabelledArticle(row["event"], moment, lead_words(row["title"], row["text"]))
            by_month.setdefault(f"{moment:%Y-%m}", []).append(item)
    months = sorted(by_month)
    if len(months) < 2:
        raise UserError(f"{path} needs two months or more: some to choose the threshold, and some to score")
    halves = months[: len(months) // 2], months[len(months) // 2 :]
    earlier, later = ([item for month in half for item in by_month[month]] for half in halves)
    threshold = max(THRESHOLDS, key=lambda threshold: sum(_scores(earlier, threshold)))
    return EventScores(threshold, *halves, len(later), *_scores(later, threshold))


def b_cubed(gold: Sequence[Hashable], found: Sequence[Hashable]) -> float:
    gold_sizes, found_sizes = Counter(gold), Counter(found)
    both = Counter(zip(gold, found, strict=True))
    precision = sum(count**2 / found_sizes[event] for (_, event), count in both.items()) / len(gold)
    recall = sum(count**2 / gold_sizes[event] for (event, _), count in both.items()) / len(gold)
    return harmonic_mean([precision, recall])


def _scores(items: list[_LabelledArticle], threshold: float) -> tuple[float, float]:
    return _f1(items, threshold, 0, 0), mean(_f1(items, threshold, _MOVED_HOURS, seed) for seed in _SEEDS)


def _f1(items: list[_LabelledArticle], threshold: float, hours: int, seed: int) -> float:
    draw = random.Random(seed)
    moments = [item.published_at + timedelta(hours=draw.uniform(-hours, hours)) for item in items]
    # The file lists each event's articles together, which must not decide their order of arrival.
    order = sorted(range(len(items)), key=lambda number: (moments[number], draw.random()))
    index, word_counts = EventIndex(threshold), Counter[str]()
    found = [index.add(vectorize(str(n), str(n), moments[n], items[n].words, word_counts)) for n in order]
    return b_cubed([items[n].event for n in order], [index.current(id) for id in found])
