"""The charts: their geometry, in percent of their width and height, and each as a file."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from spinscope.store.answers.figures import Figures
from spinscope.store.answers.filters import Voice
from spinscope.store.answers.overview import Step
from spinscope.web.rendering import render_xml

# A tiny sample's interval would squash all else, so it may run off the chart.
_HEADROOM = 2


@dataclass(frozen=True)
class Mark:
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
    top: float
    """The rate at the end of the axis."""
    marks: list[Mark]
    steps: Sequence[Step] = ()
    """A trend's, one for each mark."""
    title: str = ""
    """If it is not the query in words."""


def as_svg(chart: Chart, title: str, is_pruned: bool) -> str:
    return render_xml("figures/chart.svg", chart=chart, title=title, is_pruned=is_pruned)


def trend_chart(steps: Sequence[Step], voice: Voice) -> Chart:
    return replace(interval_chart([("", step.figures) for step in steps], voice), steps=steps)


def interval_chart(rows: Iterable[tuple[str, Figures]], voice: Voice) -> Chart:
    rated = [(label, figures, figures.of(voice)) for label, figures in rows]
    highest_rate = max((spans.rate or 0 for *_, spans in rated), default=0)
    highest_end = max((spans.high or 0 for *_, spans in rated), default=0)
    top = _round_up(min(highest_end, _HEADROOM * highest_rate) or highest_end)

    def place(rate: float | None) -> float:
        return round(min(100, 100 * (rate or 0) / top), 2)

    marks = [
        Mark(label, figures, None)
        if spans.rate is None
        else Mark(
            label, figures, place(spans.rate), place(spans.low), place(spans.high), (spans.high or 0) > top
        )
        for label, figures, spans in rated
    ]
    return Chart(voice, top, marks)


def _round_up(value: float) -> float:
    """To a number that is still round when halved."""
    if value <= 0:
        return 1
    power = 10.0 ** math.floor(math.log10(value))
    return next(factor * power for factor in (1, 2, 3, 4, 6, 8, 10, 20) if factor * power >= value)
