"""The figures on an entity's page."""

from dataclasses import dataclass

from spinscope.store.answers.search.filters import Scope
from sqlalchemy import Connection

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.store.answers.overview.counts import By, Figures, grouped_figures
from spinscope.store.answers.overview.outlets import OutletFigures
from spinscope.store.answers.overview.periods import Period, Unit
from spinscope.store.answers.overview.summary import Step


@dataclass(frozen=True)
class Profile:
    period: Period
    unit: Unit
    total: Figures
    coverage: Figures
    """The same spans against the articles that name the entity."""
    trend: list[Step]
    outlets: list[OutletFigures]
    """Of those with coverage, the ones with the most spans."""


def profile_of(connection: Connection, scope: Scope, period: Period, most_outlets: int) -> Profile:
    """Finding the articles that name it is the largest cost, so one reading of them also ranks outlets."""
    totals, steps = grouped_figures(connection, scope, period, By(), By(period.unit))
    naming = scope.model_copy(update={"naming": scope.naming or scope.entity})
    coverage, covered = grouped_figures(connection, naming, period, By(), By("outlet"))
    ranking = sorted(covered, key=lambda name: (-covered[name].of(scope.shown_voice).spans, name))
    outlets = []
    if first := ranking[:most_outlets]:
        shown = scope.model_copy(update={"outlet": first})
        whole, spans = grouped_figures(connection, shown, period, By("outlet"), By("outlet", technique=True))
        for name in first:
            techniques = {one: spans[name, one] for one in TECHNIQUE_NAMES if (name, one) in spans}
            outlets.append(OutletFigures(name, whole.get(name, Figures()), None, covered[name], techniques))
    trend = [Step(days, steps.get(day, Figures())) for day, days in period.steps()]
    return Profile(
        period, period.unit, totals.get(None, Figures()), coverage.get(None, Figures()), trend, outlets
    )
