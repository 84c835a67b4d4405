"""The charts: their geometry, in percent of their width and height, and each as a file."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection

from spinscope.messages.message import axis_ticks
from spinscope.store.answers.figures import Figures, Rate
from spinscope.store.answers.filters import Selection, Voice
from spinscope.store.answers.overview import Step
from spinscope.store.answers.sums import TimeUnit
from spinscope.web.rendering import Stored, render_xml

_MOST_DATES = 7


class Tick(NamedTuple):
    at: float
    label: str


@dataclass(frozen=True)
class Point:
    label: str
    figures: Figures
    rate: float | None
    """Null where there is nothing to draw."""
    low: float = 0
    high: float = 0
    is_cut: bool = False
    """Whether the interval goes on past the axis."""


@dataclass(frozen=True)
class Chart:
    voice: Voice
    ticks: list[Tick]
    points: list[Point]
    steps: Sequence[Step] = ()
    """A trend's, one for each point."""
    dates: Sequence[Tick] = ()
    title: str = ""
    """If it is not the query in words."""


def as_svg(connection: Connection, chart: Chart, query: Selection) -> str:
    return render_xml("figures/chart.svg", chart=chart, query=query, stored=Stored(connection, query))


def trend_chart(steps: Sequence[Step], unit: TimeUnit, voice: Voice) -> Chart:
    dates, year = [], None
    for place in range(0, len(steps), max(1, math.ceil(len(steps) / _MOST_DATES))):
        day = steps[place].period.since
        parts = {"day": [str(day.day), f"{day:%b}"], "month": [f"{day:%b}"], "year": []}[unit]
        label = " ".join(parts if day.year == year else [*parts, str(day.year)])
        dates.append(Tick(round(100 * (place + 0.5) / len(steps), 3), label))
        year = day.year
    return replace(bar_chart([("", step.figures) for step in steps], voice), steps=steps, dates=dates)


def bar_chart(rows: Iterable[tuple[str, Figures]], voice: Voice) -> Chart:
    rated = [(label, figures, figures.of(voice)) for label, figures in rows]
    ticks = axis_ticks([(spans, figures.small_sample) for _, figures, spans in rated])

    def place(rate: float | None) -> float:
        return round(min(100, 100 * (rate or 0) / ticks[-1]), 2)

    def point(label: str, figures: Figures, spans: Rate) -> Point:
        if spans.rate is None:
            return Point(label, figures, None)
        is_cut = (spans.high or 0) > ticks[-1]
        return Point(label, figures, place(spans.rate), place(spans.low), place(spans.high), is_cut)

    return Chart(voice, [Tick(place(value), f"{value:g}") for value in ticks], [point(*row) for row in rated])
