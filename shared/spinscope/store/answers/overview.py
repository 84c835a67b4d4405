"""What the pages of figures show: a period at a glance, the outlets or groups side by side, and caveats."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.store.answers.figures import (
    Figures,
    LeftOut,
    Period,
    dated,
    grouped_figures,
    left_out,
    left_out_by,
    period_of,
)
from spinscope.store.answers.filters import NO_COLLECTION, ArticleFilters, Ranking, Selection, converted
from spinscope.store.answers.groupings import (
    BY_OUTLET,
    Grouping,
    collections,
    grouping_of,
    spellings_of_value,
)
from spinscope.store.answers.query import Query, column_values, held, look_up
from spinscope.store.answers.sums import By, TimeUnit
from spinscope.store.paging import Page, Paging

T = TypeVar("T")

_OUTLET_KEY = TypeAdapter(tuple[bool, float, str])

_LINK_OUTCOMES = text("""
    SELECT outlet_name(outlet), outcomes FROM (
        SELECT outlet, json_object_agg(fate, links) AS outcomes FROM (
            SELECT outlet, fate, sum(links) AS links FROM link_fate_parts WHERE day BETWEEN :since AND :until
            GROUP BY 1, 2 HAVING sum(links) > 0
        ) counted GROUP BY 1
    ) listed
""")


@dataclass(frozen=True)
class ReadShare:
    """It is of all the links in the period, since what an unread one was about is not known."""

    links: int
    read: int
    share: float
    unread: dict[str, int]
    """By reason, the commonest first."""


def link_outcomes(connection: Connection, filters: ArticleFilters, period: Period) -> dict[str, Counter[str]]:
    """For each chosen outlet that was crawled. Links have no history, collection or columns."""
    if filters.collection == [NO_COLLECTION]:
        filters = filters.model_copy(update={"collection": []})
    query = _outlets_of(connection, filters)
    if filters.as_of or query.chooses_by_columns:
        return {}
    outcomes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    days = {"since": date.min, "until": date.max} if period.all_time else period.filters
    for outlet, counts in connection.execute(_LINK_OUTCOMES, days):
        if query.has_outlet(outlet):
            outcomes[outlet].update(counts)
    return dict(outcomes)


def read_share(outlets: Iterable[Counter[str]]) -> ReadShare | None:
    outcomes = sum(outlets, Counter[str]())
    if not (links := outcomes.total()):
        return None
    read = outcomes.pop("read", 0)
    return ReadShare(links, read, read / links, dict(outcomes.most_common()))


@dataclass(frozen=True)
class Step:
    period: Period
    figures: Figures


@dataclass(frozen=True)
class TechniqueFigures:
    technique: str
    figures: Figures
    earlier: Figures


@dataclass(frozen=True)
class Overview:
    period: Period
    earlier_period: Period
    total: Figures
    unit: TimeUnit
    trend: list[Step]
    techniques: list[TechniqueFigures]
    """The most used first, and those that are not measurable last."""
    left_out: LeftOut


def overview(connection: Connection, selection: Selection) -> Overview:
    return overview_and(connection, selection)[0]


def overview_and(
    connection: Connection, selection: Selection, *others: By
) -> tuple[Overview, list[dict[str, Figures]]]:
    """With further tables from the same reading, since for a topic the reading is most of the cost."""
    period, by_technique = period_of(connection, selection), By(technique=True)
    totals, steps, now, *more = grouped_figures(
        connection, selection, period, By(), By(period.unit), by_technique, *others
    )
    [before] = (
        [{}] if period.all_time else grouped_figures(connection, selection, period.earlier(), by_technique)
    )
    trend = [Step(days, steps.get(first, Figures())) for first, days in period.steps()]
    techniques = [
        TechniqueFigures(name, now[None, name], before.get((None, name), Figures()))
        for name in TECHNIQUE_NAMES
        if (None, name) in now
    ]
    techniques.sort(
        key=lambda row: (not row.figures.measurable, -row.figures.of(selection.shown_voice).spans)
    )
    total, missing = totals.get(None, Figures()), left_out(connection, selection, period)
    return Overview(period, period.earlier(), total, period.unit, trend, techniques, missing), more


@dataclass(frozen=True)
class OutletFigures:
    outlet: str
    """With `by`, the attribute's or column's value, which is empty where there is none."""
    figures: Figures
    read_whole: ReadShare | None
    """Null if nothing was crawled."""
    coverage: Figures | None = None
    """With an entity: the same spans against the articles that name it."""
    techniques: dict[str, Figures] = field(default_factory=dict)
    left_out: LeftOut = field(default_factory=LeftOut)


def compare_outlets(connection: Connection, ranking: Ranking, paging: Paging) -> Page[OutletFigures]:
    period, grouping = period_of(connection, ranking), grouping_of(connection, ranking)
    by_technique = By("group", technique=True)
    # Many rows' techniques take longer to work out than a second reading does, for this page's rows only.
    tables = [by_technique] if _has_few_rows(connection, ranking, grouping, paging.limit) else []
    totals, *techniques = grouped_figures(
        connection, ranking, period, By("group"), *tables, grouping=grouping
    )
    links = link_outcomes(connection, ranking, period) if grouping.is_of_outlets else {}
    missing = left_out_by(connection, ranking, period, grouping)
    page = ranked(connection, ranking, totals, links, paging, grouping, missing)
    if not page.items:
        return page
    names = [row.outlet for row in page.items]
    shown = ranking if totals.keys() <= set(names) else grouping.narrowed(ranking, *names)
    [cells] = techniques or grouped_figures(connection, shown, period, by_technique, grouping=grouping)
    covered = None
    if ranking.entity and not ranking.naming:
        naming = shown.model_copy(update={"naming": ranking.entity})
        [found] = grouped_figures(connection, naming, period, By("group"), grouping=grouping)
        covered = _spelled_as(totals, found)
    rows = [
        replace(
            row,
            coverage=None if covered is None else covered.get(row.outlet, Figures()),
            techniques={
                name: cells[row.outlet, name] for name in TECHNIQUE_NAMES if (row.outlet, name) in cells
            },
        )
        for row in page.items
    ]
    return Page(rows, page.next_cursor)


def _has_few_rows(connection: Connection, filters: ArticleFilters, grouping: Grouping, most: int) -> bool:
    """For a column this is a guess from the newest articles, which affects only the speed."""
    if grouping.filter == "field":
        return len(column_values(connection, filters, grouping.name)) <= most
    return grouping != BY_OUTLET and len(set(grouping.values.values())) <= most


def ranked(
    connection: Connection,
    ranking: Ranking,
    totals: Mapping[str, Figures],
    links: Mapping[str, Counter[str]],
    paging: Paging,
    grouping: Grouping = BY_OUTLET,
    missing: Mapping[str, LeftOut] | None = None,
) -> Page[OutletFigures]:
    """An outlet without articles has a row too, if it was asked for, or had some left out or unread."""

    def key(row: OutletFigures) -> tuple[bool, float, str]:
        spans = row.figures.of(ranking.shown_voice)
        size = {"spans": spans.spans, "rate": spans.rate or 0, "articles": row.figures.articles}[ranking.sort]
        return (
            not row.figures.articles or (ranking.sort == "rate" and row.figures.small_sample),
            -size,
            row.outlet,
        )

    def row_of(outlet: str) -> str:
        return outlet if grouping == BY_OUTLET else grouping.values.get(outlet, "")

    outcomes: defaultdict[str, list[Counter[str]]] = defaultdict(list)
    missing = _spelled_as(totals, missing or {})
    names = {*totals, *missing}
    if grouping.is_of_outlets:
        query = _outlets_of(connection, ranking)
        names.update(map(row_of, filter(query.has_outlet, query.chosen.outlets or [])))
    for outlet, counts in links.items():
        outcomes[row_of(outlet)].append(counts)
        if not counts["read"]:
            names.add(row_of(outlet))
    rows = (
        OutletFigures(
            name,
            totals.get(name, Figures()),
            read_share(outcomes[name]),
            left_out=missing.get(name, LeftOut()),
        )
        for name in names
    )
    after = paging.after(_OUTLET_KEY)
    return paging.page(sorted((row for row in rows if not after or key(row) > after), key=key), key)


def _spelled_as(totals: Mapping[str, Figures], rows: Mapping[str, T]) -> dict[str, T]:
    """Other articles may spell a column's value in another way."""

    def key(name: str) -> str:
        return spellings_of_value(name)[0].lower()

    spelled = {key(name): name for name in totals}
    return {name if name in totals else spelled.get(key(name), name): row for name, row in rows.items()}


def cite_moment(connection: Connection) -> datetime:
    """The moment of the last write that this transaction sees. Figures up to it are final."""
    moment: datetime = connection.execute(text("SELECT moment FROM clock")).scalar_one()
    return moment


def pruned_since(connection: Connection, filters: ArticleFilters, *periods: Period) -> bool:
    """Whether articles of these outlets and days that stood at `as_of` have been pruned since."""

    def is_pruned(query: Query) -> bool:
        return query.finds(f"""
            pruned_analyses p WHERE pruned_at > :as_of AND {held("p")}
                AND {query.in_period("dated_at")} AND {query.of_outlets("spelling")}
        """)

    return bool(filters.as_of) and any(map(is_pruned, _sides_in(connection, filters, periods)))


def pooled_collections(connection: Connection, filters: ArticleFilters, *periods: Period) -> list[str]:
    """Those with articles of these outlets and days, if several. A side that names one pools nothing."""
    if filters.given.get("by") == "collection" or not (names := look_up(connection, collections)):
        return []
    queries = [side for side in _sides_in(connection, filters, periods) if len(side.chosen.collections) != 1]
    found = [
        name
        for name in (NO_COLLECTION, *names)
        if any(query.finds(f"{query.articles()} AND {query.in_collections([name])}") for query in queries)
    ]
    return found if len(found) > 1 else []


def _sides_in(connection: Connection, filters: ArticleFilters, periods: Iterable[Period]) -> list[Query]:
    """In each of the periods, or else in their own days."""
    sides = [dated(side, period) for side in filters.sides for period in periods] or filters.sides
    return [_outlets_of(connection, side) for side in sides]


def _outlets_of(connection: Connection, filters: ArticleFilters) -> Query:
    """Without the topics, which take time to look up."""
    any_topic = converted(filters, ArticleFilters, q=[], tag=[], naming=[], event=[])
    return Query(connection, any_topic, literally=True)
