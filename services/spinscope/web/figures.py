"""The figures: the overview, the targets, the outlets, a comparison, what changed, and the report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field
from sqlalchemy import Connection

from spinscope.core.techniques import TECHNIQUES, Technique, technique_label
from spinscope.messages.message import as_html
from spinscope.messages.report import report
from spinscope.store.answers.comparison import (
    Changes,
    Comparison,
    Side,
    compare,
    compare_targets,
    is_weekly_tested,
    what_changed,
)
from spinscope.store.answers.figures import By, Figures, period_of, with_days
from spinscope.store.answers.filters import (
    ArticleFilters,
    Day,
    OneOrMore,
    Pair,
    Ranking,
    Selection,
    TechniqueName,
    converted,
    in_words,
)
from spinscope.store.answers.groupings import Grouping, grouping_of
from spinscope.store.answers.overview import (
    OutletFigures,
    Overview,
    compare_outlets,
    link_outcomes,
    overview,
    overview_and,
    ranked,
    read_share,
)
from spinscope.store.answers.query import resolve
from spinscope.store.answers.search import find_examples
from spinscope.store.answers.targets import (
    SpeakerCount,
    TargetTable,
    TopEntities,
    has_too_many_spans,
    needs_spans,
    targets_by,
    targets_of,
    top_entities,
    top_speakers,
    top_targets,
)
from spinscope.store.answers.wording import side_names
from spinscope.store.paging import Page, Paging, Parameters
from spinscope.web.charts import Chart, bar_chart, trend_chart
from spinscope.web.rendering import Stored, exact_name, link, render_xml
from spinscope.web.views import Routes, download_as, items

routes = Routes()

SHORT_LIST = Paging(limit=8)
_MOST_TARGETS, _SIDE_TARGETS = 20, 10
_CHANGES_WITH_EXAMPLES = 3
# The report's styles are on its elements, as mail needs them. As on every page, no script may run.
_REPORT_POLICY = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    )
}


class Top(Parameters):
    limit: int = Field(default=100, ge=1, le=500, description="Most items to return.")


class ShownRanking(Ranking):
    """The bars are rates, so a page that is in another order looks unsorted."""

    sort: Literal["spans", "rate", "articles"] = "rate"


class Week(ArticleFilters):
    since: None = Field(default=None, description="Not taken: the week starts six days before `until`.")
    until: Day | None = Field(default=None, description="The week's last day. Default: the newest article's.")
    technique: OneOrMore[TechniqueName] = Field(default=[], description="Only this technique's.")


def outlet_chart(query: Selection, rows: Sequence[OutletFigures]) -> Chart:
    return bar_chart(((row.outlet or "Not set", row.figures) for row in rows), query.shown_voice)


def _trend_chart(query: Selection, found: Overview) -> Chart:
    return trend_chart(found.trend, found.unit, query.shown_voice)


def _technique_chart(query: Selection, found: Overview) -> Chart:
    rows = ((technique_label(row.technique), row.figures) for row in found.techniques)
    return bar_chart(rows, query.shown_voice)


def _trend_rows(_: Selection, found: Overview) -> list[dict[str, Any]]:
    return [
        {"since": step.period.since, "until": step.period.until, "figures": step.figures}
        for step in found.trend
    ]


@routes.view("/trend", rows=_trend_rows, chart=_trend_chart, prepare=with_days)
@routes.view("/techniques", rows=lambda _, found: found.techniques, chart=_technique_chart, prepare=with_days)
@routes.view(api="/api/overview", prepare=with_days)
def get_overview(connection: Connection, query: Selection) -> Overview:
    """Totals, the trend, and each technique against the days before."""
    return overview(connection, query)


@routes.view("/", "figures/overview.html", prepare=with_days)
def overview_page(connection: Connection, query: Selection) -> dict[str, Any]:
    """With one outlet chosen, it is that outlet's page."""
    found, [by_outlet] = overview_and(connection, query, By("outlet"))
    outcomes = link_outcomes(connection, query, found.period)
    outlets = ranked(
        connection, converted(query, Ranking, sort="rate"), by_outlet, outcomes, SHORT_LIST
    ).items
    is_slow = (query.entity or needs_spans(connection, query)) and has_too_many_spans(found.total)
    limit = SHORT_LIST.limit
    return {
        "overview": found,
        "read_whole": read_share(outcomes.values()),
        "hits": find_examples(connection, query),
        "chart": _trend_chart(query, found),
        "technique_chart": _technique_chart(query, found),
        "outlets": outlets,
        "outlet_chart": outlet_chart(query, outlets),
        "targets": None if query.entity or is_slow else top_targets(connection, query, limit),
        "speakers": top_speakers(connection, query, limit) if query.entity and not is_slow else None,
    }


@routes.view(api="/api/techniques")
def list_techniques() -> list[Technique]:
    """The techniques and their definitions."""
    return list(TECHNIQUES)


@routes.view("/help", "help.html")
def help_page() -> None:
    return None


def _entity_rows(_: Selection, found: TopEntities) -> list[dict[str, Any]]:
    return [vars(row) | {"measurable": found.measurable} for row in found.items]


@routes.view("/targets", api="/api/entities", rows=_entity_rows, prepare=with_days)
def list_entities(connection: Connection, query: Selection, paging: Top) -> TopEntities:
    """The entities that most spans are aimed at."""
    return top_entities(connection, query, paging.limit)


def _target_rows(_: Selection, table: TargetTable) -> list[dict[str, Any]]:
    return [
        {"side": side.name, "name": row.name, "kind": row.kind, **vars(cell)}
        | {"articles": side.articles, "words": side.words, "selection": in_words(side.scope)}
        | ({"more_sides": table.more_sides} if table.more_sides else {})
        for row in table.rows
        for side, cell in zip(table.sides, row.cells, strict=True)
    ]


@routes.view("/targets-by", api="/api/targets-by", rows=_target_rows, prepare=with_days)
def list_targets_by(connection: Connection, query: Ranking, paging: Top) -> TargetTable:
    """Whom each outlet, or each value of `by`, aims most spans at."""
    return targets_by(connection, query, paging.limit)


@routes.view("/targets", "figures/targets.html", prepare=with_days)
def targets_page(connection: Connection, query: Ranking) -> dict[str, Any]:
    top = top_entities(connection, query, _MOST_TARGETS)
    first = converted(query, Selection, entity=[*map(exact_name, top.items[:1])])
    return {
        "targets": top.items,
        "measurable": top.measurable,
        "sides": targets_by(connection, query, _MOST_TARGETS) if query.by else None,
        "hits": find_examples(connection, first) if top.items else [],
    }


@routes.view("/speakers", api="/api/speakers", rows=items, prepare=with_days)
def list_speakers(connection: Connection, query: Selection, paging: Top) -> list[SpeakerCount]:
    """The speakers whose quoted or reported words hold most spans."""
    return top_speakers(connection, query, paging.limit)


def _outlet_rows(query: Ranking, found: Page[OutletFigures]) -> list[dict[str, Any]]:
    rows = []
    for row in found.items:
        whole = {
            query.by or "outlet": row.outlet,
            "technique": query.technique or "all",
            "figures": row.figures,
        }
        more = {"left_out": row.left_out, "coverage": row.coverage, "read_whole": row.read_whole}
        rows.append(whole | {column: value for column, value in more.items() if value})
    return rows


def _technique_rows(query: Ranking, found: Page[OutletFigures]) -> list[dict[str, Any]]:
    return [
        {query.by or "outlet": row.outlet, "technique": technique, "figures": figures}
        for row in found.items
        for technique, figures in row.techniques.items()
    ]


@routes.view("/outlet-techniques", rows=_technique_rows, prepare=with_days)
@routes.view("/outlets", api="/api/outlets", rows=_outlet_rows, prepare=with_days)
def list_outlets(connection: Connection, query: Ranking, paging: Paging) -> Page[OutletFigures]:
    """Each outlet's spans and rates, in all and by technique."""
    return compare_outlets(connection, query, paging)


def _pair_of_rows(query: Ranking, grouping: Grouping, first: str, second: str) -> Pair:
    sides = {
        f"{letter}_{grouping.filter}": getattr(grouping.narrowed(query, row), grouping.filter)
        for letter, row in (("a", first), ("b", second))
    }
    return converted(query, Pair, **sides, **{grouping.filter: []})


def _outlets_page(connection: Connection, query: Any, found: Page[OutletFigures]) -> dict[str, Any]:
    """The page names a leader only if Compare would call its lead clear. Otherwise it names a `rival`."""
    grouping, voice = grouping_of(connection, query), query.shown_voice
    scopes = {row.outlet: grouping.narrowed(converted(query, Selection), row.outlet) for row in found.items}
    rated = [row for row in found.items if row.figures.of(voice).rate is not None]
    by_rate = sorted(rated, key=lambda row: -(row.figures.of(voice).rate or 0))
    large = [row for row in by_rate if not row.figures.small_sample]
    leaders = large if len(large) > 1 and large[0].figures.of(voice).spans else by_rate
    # A lead over the second says little about a lower row whose interval reaches higher.
    by_upper_end = sorted(leaders[1:], key=lambda row: -(row.figures.of(voice).high or 0))
    rivals = {row.outlet: row for row in leaders[1:2] + by_upper_end[:1]}
    pairs = {name: _pair_of_rows(query, grouping, leaders[0].outlet, name) for name in rivals}
    unbeaten = (rivals[name] for name, pair in pairs.items() if compare(connection, pair).finding != "higher")

    cells = [(name, figures) for row in found.items for name, figures in row.techniques.items()]
    spans: Counter[str] = Counter()
    for name, figures in cells:
        spans[name] += figures.of(voice).spans if figures.measurable else 0
    rows = [row.figures for row in found.items]
    sums: dict[str, Any] = {
        name: sum(getattr(row, name) for row in rows)
        for name in ("articles", "words", "own_spans", "quoted_spans")
    }
    return {
        "grouping": grouping,
        "scopes": scopes,
        "names": {name: side_names(scope, query)[0] for name, scope in scopes.items()},
        "leaders": leaders,
        "is_whole": not query.cursor and (query.sort == "rate" or not found.next_cursor),
        "is_passed_by_small": rated and (by_rate[0] is not leaders[0] or found.next_cursor),
        "rival": next(unbeaten, None),
        "comparison_link": pairs and link("/compare", pairs[leaders[1].outlet]),
        "hits": find_examples(connection, scopes[leaders[0].outlet]) if leaders else [],
        "total": Figures(**sums, bundles=sorted({bundle for row in rows for bundle in row.bundles})),
        "techniques": [name for name, count in spans.most_common() if count and len(query.technique) != 1],
        "weak": sorted({name for name, figures in cells if not figures.measurable}),
        "highest_rate": max((figures.of(voice).rate or 0 for _, figures in cells), default=0),
    }


@routes.view(
    "/outlets",
    "figures/outlets.html",
    more=_outlets_page,
    chart=lambda query, found: outlet_chart(query, found.items),
    prepare=with_days,
)
def outlets_page(connection: Connection, query: ShownRanking, paging: Paging) -> Page[OutletFigures]:
    return compare_outlets(connection, query, paging)


def _side_rows(_: Pair, found: Comparison) -> list[dict[str, Any]]:
    ratio = {name: getattr(found, name) for name in ("ratio", "ratio_low", "ratio_high", "finding")}
    return [
        {"side": letter, "selection": in_words(side.scope), "figures": side.figures}
        | {"read_whole": side.read_whole or {}}
        | ratio
        for letter, side in (("A", found.a), ("B", found.b))
    ]


def _side_chart(query: Pair, found: Comparison) -> Chart:
    chart = bar_chart(((side.name, side.figures) for side in (found.a, found.b)), query.shown_voice)
    return replace(chart, title=found.sentence)


@routes.view(
    "/compare", api="/api/compare", rows=_side_rows, chart=_side_chart, file="comparison", prepare=with_days
)
def get_comparison(connection: Connection, query: Pair) -> Comparison:
    """The ratio of two selections' rates, with its interval."""
    return compare(connection, query)


@routes.view("/compare-targets", api="/api/compare-targets", rows=_target_rows, prepare=with_days)
def get_compared_targets(connection: Connection, query: Pair, paging: Top) -> TargetTable:
    """Whom each of two selections aims most spans at."""
    return compare_targets(connection, query, paging.limit)


@routes.view("/compare", "figures/compare.html", prepare=with_days)
def comparison_page(connection: Connection, query: Pair) -> dict[str, Any]:
    """Until the sides differ, it is only the form."""
    if query.side("a") == query.side("b"):
        return {"comparison": None}
    found = compare(connection, query)
    sides = (found.a, found.b)
    return {
        "comparison": found,
        "chart": _side_chart(query, found),
        # With `same_events`, examples would be of other events too.
        "hits": [find_examples(connection, side.scope) for side in sides if not query.same_events],
        "targets": _side_targets(connection, query, sides),
    }


def _side_targets(connection: Connection, query: Pair, sides: Sequence[Side]) -> TargetTable | None:
    """Empty where the sides fix the target or the events, and None if ranking them would slow the page."""
    period = period_of(connection, query)
    if query.same_events or any(side.scope.entity for side in sides):
        return TargetTable(period, [], [])
    for side in sides:
        is_long = period_of(connection, side.scope).unit != "day"
        if (is_long or needs_spans(connection, side.scope)) and has_too_many_spans(side.figures):
            return None
    counted = [(side.name, side.scope, side.figures) for side in sides]
    return targets_of(connection, period, counted, _SIDE_TARGETS)


@routes.view("/changes", api="/api/changes", rows=items)
def list_changes(connection: Connection, query: Week) -> Changes:
    """The rates that moved in a week by more than chance explains."""
    return what_changed(connection, period_of(connection, query).until, query.once, query.as_of, query)


@routes.view("/changes", "figures/changes.html", prepare=resolve)
def changes_page(connection: Connection, query: Selection) -> dict[str, Any]:
    """The whole selection is compared with its weeks before. Single rates ignore the filters on spans."""
    tested = converted(query, Week, since=None, until=period_of(connection, query).until)
    changes = list_changes(connection, tested)
    week, earlier = changes.period, changes.earlier_period
    overall = compare(
        connection, converted(query, Pair, **week.filters, b_since=earlier.since, b_until=earlier.until)
    )
    risen = (
        converted(tested, Selection, outlet=row.outlet, technique=row.technique, **week.filters)
        for row in changes.items[:_CHANGES_WITH_EXAMPLES]
    )
    return {
        "changes": changes,
        "overall": overall,
        "is_mixed": len({*overall.a.figures.bundles, *overall.b.figures.bundles}) > 1,
        "tested": tested,
        "is_narrower": not is_weekly_tested(query),
        "hits": [find_examples(connection, selection, 1) for selection in risen],
        "latest": [] if changes.items else find_examples(connection, overall.a.scope),
    }


@routes.view("/report", prepare=with_days)
def report_page(connection: Connection, request: Request, query: Selection) -> Response:
    controls = render_xml("report.html", query=query, stored=Stored(connection, query))
    return HTMLResponse(_report_html(connection, request, query, controls), headers=_REPORT_POLICY)


@routes.view("/report.html")
def report_file(connection: Connection, request: Request, query: Selection) -> Response:
    headers = _REPORT_POLICY | download_as("report.html")
    return HTMLResponse(_report_html(connection, request, query), headers=headers)


def _report_html(connection: Connection, request: Request, query: Selection, controls: str = "") -> str:
    """Its links name the host, so that they still work in a saved or printed copy."""
    return as_html(report(connection, query), str(request.base_url).rstrip("/"), controls)
