"""What the pages of figures show: a period at a glance, the outlets side by side, and the top names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.names import attribute_name
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.store.answers.figures import (
    By,
    Figures,
    Key,
    Period,
    Unit,
    chosen_spans,
    counted,
    grouped_figures,
    period_of,
)
from spinscope.store.answers.filters import ArticleFilters, Selection, converted
from spinscope.store.answers.query import Query, all_of, held
from spinscope.store.entities.written import SPEAKER
from spinscope.store.outlets import attribute_values
from spinscope.store.paging import Page, Paging, Words

# A page reads no more spans than this for a side table. Its CSV does.
MOST_SPANS_READ = 30_000

_OUTLET_KEY = TypeAdapter(tuple[bool, float, str])

_FATES = text("""
    SELECT outlet_name(outlet), fates FROM (
        SELECT outlet, json_object_agg(fate, links) AS fates FROM (
            SELECT outlet, fate, sum(links) AS links FROM link_fate_parts WHERE day BETWEEN :since AND :until
            GROUP BY 1, 2 HAVING sum(links) > 0
        ) counted GROUP BY 1
    ) listed
""")


@dataclass(frozen=True)
class ReadShare:
    """Of all the links in the period: what an unread one was about is not known."""

    links: int
    read: int
    share: float
    unread: dict[str, int]
    """By reason, the commonest first."""


def link_fates(connection: Connection, filters: ArticleFilters, period: Period) -> dict[str, Counter[str]]:
    """For each chosen outlet that was crawled. Links keep no history, so a cited moment has none."""
    if filters.as_of:
        return {}
    query = _outlets_of(connection, filters)
    chosen = set(query.outlets)
    fates: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for outlet, counts in connection.execute(_FATES, vars(period)):
        if outlet in chosen or not query.chooses_outlets:
            fates[outlet].update(counts)
    return dict(fates)


def read_share(outlets: Iterable[Counter[str]]) -> ReadShare | None:
    fates: Counter[str] = Counter()
    for outlet in outlets:
        fates.update(outlet)
    if not (links := fates.total()):
        return None
    read = fates.pop("read", 0)
    return ReadShare(links, read, read / links, dict(fates.most_common()))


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
    unit: Unit
    trend: list[Step]
    techniques: list[TechniqueFigures]
    """The most used first, and those that are not measurable last."""


def overview(connection: Connection, selection: Selection) -> Overview:
    return overview_and(connection, selection)[0]


def overview_and(
    connection: Connection, selection: Selection, *others: By
) -> tuple[Overview, list[dict[str, Figures]]]:
    """Further groupings come from the same reading, which for a topic is most of the cost."""
    period, by_technique = period_of(connection, selection), By(technique=True)
    totals, steps, now, *more = grouped_figures(
        connection, selection, period, By(), By(period.unit), by_technique, *others
    )
    [before] = grouped_figures(connection, selection, period.earlier(), by_technique)
    trend = [Step(days, steps.get(first, Figures())) for first, days in period.steps()]
    techniques = [
        TechniqueFigures(name, now[None, name], before.get((None, name), Figures()))
        for name in TECHNIQUE_NAMES
        if (None, name) in now
    ]
    techniques.sort(
        key=lambda row: (not row.figures.measurable, -row.figures.of(selection.shown_voice).spans)
    )
    return Overview(
        period, period.earlier(), totals.get(None, Figures()), period.unit, trend, techniques
    ), more


class Ranking(Selection):
    by: Annotated[Words, AfterValidator(attribute_name)] | None = Field(
        default=None, description="Group the outlets by this attribute."
    )
    sort: Literal["spans", "rate", "articles"] = Field(
        default="spans", description="Largest first. By rate, small samples come last."
    )


@dataclass(frozen=True)
class OutletFigures:
    outlet: str
    """With `by`, the attribute's value, which is empty for the outlets that have none."""
    figures: Figures
    read_whole: ReadShare | None
    """Null if nothing was crawled."""
    coverage: Figures | None = None
    """With an entity: the same spans against the articles that name it."""
    techniques: dict[str, Figures] = field(default_factory=dict)


def compare_outlets(connection: Connection, ranking: Ranking, paging: Paging) -> Page[OutletFigures]:
    group_of = attribute_values(connection, ranking.by, ranking.as_of) if ranking.by else None
    key: Key = "group" if ranking.by else "outlet"
    period = period_of(connection, ranking)
    [totals] = grouped_figures(connection, ranking, period, By(key), group_of=group_of)
    page = ranked(connection, ranking, totals, link_fates(connection, ranking, period), paging, group_of)
    if not page.items:
        return page
    # The rest is needed for this page only.
    outlets = ranking.outlet if ranking.by else [row.outlet for row in page.items]
    shown = ranking.model_copy(update={"outlet": outlets})
    [spans] = grouped_figures(connection, shown, period, By(key, technique=True), group_of=group_of)
    covered = None
    if ranking.entity and not ranking.naming:
        naming = shown.model_copy(update={"naming": ranking.entity})
        [covered] = grouped_figures(connection, naming, period, By(key), group_of=group_of)
    rows = [
        replace(
            row,
            coverage=None if covered is None else covered.get(row.outlet, Figures()),
            techniques={
                name: spans[row.outlet, name] for name in TECHNIQUE_NAMES if (row.outlet, name) in spans
            },
        )
        for row in page.items
    ]
    return Page(rows, page.next_cursor)


def ranked(
    connection: Connection,
    ranking: Ranking,
    totals: Mapping[str, Figures],
    links: Mapping[str, Counter[str]],
    paging: Paging,
    group_of: Mapping[str, str] | None = None,
) -> Page[OutletFigures]:
    """An outlet without articles has a row too, if it was asked for or had links that could not be read."""

    def key(row: OutletFigures) -> tuple[bool, float, str]:
        spans = row.figures.of(ranking.shown_voice)
        size = {"spans": spans.spans, "rate": spans.rate or 0, "articles": row.figures.articles}[ranking.sort]
        return (
            not row.figures.articles or (ranking.sort == "rate" and row.figures.small_sample),
            -size,
            row.outlet,
        )

    def row_of(outlet: str) -> str:
        return outlet if group_of is None else group_of.get(outlet, "")

    fates: defaultdict[str, list[Counter[str]]] = defaultdict(list)
    names = {*totals, *map(row_of, _outlets_of(connection, ranking).outlets)}
    for outlet, counts in links.items():
        fates[row_of(outlet)].append(counts)
        if not counts["read"]:
            names.add(row_of(outlet))
    rows = (OutletFigures(name, totals.get(name, Figures()), read_share(fates[name])) for name in names)
    after = paging.after(_OUTLET_KEY)
    return paging.page(sorted((row for row in rows if not after or key(row) > after), key=key), key)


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


def profile_of(connection: Connection, selection: Selection, period: Period, most_outlets: int) -> Profile:
    """Finding the articles that name it is the largest cost, so one reading of them also ranks outlets."""
    totals, steps = grouped_figures(connection, selection, period, By(), By(period.unit))
    naming = selection.model_copy(update={"naming": selection.naming or selection.entity})
    coverage, covered = grouped_figures(connection, naming, period, By(), By("outlet"))
    ranking = sorted(covered, key=lambda name: (-covered[name].of(selection.shown_voice).spans, name))
    outlets = []
    if first := ranking[:most_outlets]:
        shown = selection.model_copy(update={"outlet": first})
        whole, spans = grouped_figures(connection, shown, period, By("outlet"), By("outlet", technique=True))
        for name in first:
            techniques = {one: spans[name, one] for one in TECHNIQUE_NAMES if (name, one) in spans}
            outlets.append(OutletFigures(name, whole.get(name, Figures()), None, covered[name], techniques))
    trend = [Step(days, steps.get(day, Figures())) for day, days in period.steps()]
    return Profile(
        period, period.unit, totals.get(None, Figures()), coverage.get(None, Figures()), trend, outlets
    )


@dataclass(frozen=True)
class EntityCount:
    name: str
    kind: str
    own_spans: int
    quoted_spans: int


@dataclass(frozen=True)
class TopEntities:
    period: Period
    items: list[EntityCount]


@dataclass(frozen=True)
class SpeakerCount:
    name: str
    spans: int
    articles: int


def has_too_many_spans(total: Figures) -> bool:
    return total.own_spans + total.quoted_spans > MOST_SPANS_READ


def needs_spans(selection: Selection) -> bool:
    """Whether a table of its targets has to read the spans one by one."""
    return bool(
        selection.q or selection.tag or selection.naming or selection.event or selection.as_of
        or selection.mentioned or selection.speaker
    )  # fmt: skip


def top_entities(connection: Connection, selection: Selection, limit: int | None = 10) -> TopEntities:
    """Whom most spans are aimed at: against, unless the selection has a stance."""
    period = period_of(connection, selection)
    changes = {"voice": None, "stance": selection.stance or "against", **vars(period)}
    query = Query(connection, converted(selection, Selection, **changes))
    since, until = query.widened
    entities = f"name_entities e WHERE {held('e')}"
    rows = query.run(
        f"""
        WITH sums AS (
            SELECT name_id, other_ids, sum(own_spans) AS own, sum(quoted_spans) AS quoted
            FROM ({_targets(query)}) counts GROUP BY 1, 2
        )
        SELECT name, kind, sum(own)::bigint AS own, sum(quoted)::bigint AS quoted FROM (
            SELECT name, kind, own, quoted FROM sums s, {entities} AND e.name_id = s.name_id
            UNION ALL
            SELECT name, kind, own, quoted FROM sums s, LATERAL (
                SELECT name, kind FROM {entities} AND e.name_id = ANY (other_ids)
                EXCEPT SELECT name, kind FROM {entities} AND e.name_id = s.name_id
            ) others WHERE other_ids IS NOT NULL
        ) named GROUP BY 1, 2
        ORDER BY {selection.shown_voice} DESC, sum(own + quoted) DESC, 1, 2 LIMIT :limit
        """,
        first_week=since + timedelta(days=-since.weekday() % 7),
        after_weeks=until - timedelta(days=(until.weekday() + 1) % 7 - 1),
        limit=limit,
    )
    return TopEntities(period, [EntityCount(*row) for row in rows])


def _targets(query: Query) -> str:
    """Rows as in `target_counts`: from that table for whole weeks if it can tell, and else from the spans."""
    filters = query.filters
    one_technique = len(filters.technique) == 1
    by_speaker_or_sentence = filters.mentioned or filters.speaker

    def from_spans(days: str = "true") -> str:
        conditions = all_of(
            (True, query.of_labels("t")),
            (True, query.in_period("t.dated_at")),
            (True, days.format("t")),
            (not one_technique, "measurable"),
            (filters.entity, "name_id = ANY (CAST(:entity AS bigint[]))"),
            (by_speaker_or_sentence, f"span_id IN (SELECT id FROM {chosen_spans(query)} s)"),
        )
        return f"""
            SELECT (array_agg(name_id))[1] AS name_id, own::int AS own_spans, (NOT own)::int AS quoted_spans,
                nullif((array_agg(name_id))[2:], '{{}}') AS other_ids
            FROM stored_targets t
            WHERE {conditions} AND analysis_id IN (SELECT a.id FROM {query.articles()} AND {days.format("a")})
            GROUP BY analysis_id, {"span_id" if one_technique else "passage_id"}, own
        """

    if (
        not query.has_day_counts
        or by_speaker_or_sentence
        or filters.entity
        or filters.stance != ["against"]
        or len(filters.technique) + query.chooses_outlets > 1
    ):
        return from_spans()
    conditions = all_of(
        (True, "week >= :first_week AND week < :after_weeks"),
        (True, "technique = coalesce((CAST(:technique AS text[]))[1], '')"),
        (True, query.of_outlets("spelling") if query.chooses_outlets else "spelling = ''"),
        (True, query.of_traits()),
    )
    return f"""
        SELECT name_id, own_spans, quoted_spans, other_ids FROM target_counts WHERE {conditions}
        UNION ALL {from_spans("{}.dated_at < utc_start(:first_week)")}
        UNION ALL {from_spans("{}.dated_at >= utc_start(greatest(:first_week, :after_weeks))")}
    """


def top_speakers(connection: Connection, selection: Selection, limit: int | None = 10) -> list[SpeakerCount]:
    """Whose quoted or reported words hold most of the spans. As in the filter, "Police" are the police."""
    period = period_of(connection, selection)
    query = Query(connection, converted(selection, Selection, voice=None, **vars(period)))
    rows = query.run(
        f"""
        SELECT coalesce(min(entity), min(name)), sum(spans)::bigint, count(*) FROM (
            SELECT key, min(name) AS name, min(name) FILTER (WHERE kind <> '{SPEAKER}') AS entity,
                {counted(query, "true")} AS spans
            FROM name_entities e, {query.spans()} AND e.name_id = s.speaker_id AND {held("e")}
                AND {query.in_period("s.dated_at")}
            GROUP BY a.id, key
        ) counts WHERE spans > 0 GROUP BY key ORDER BY 2 DESC, 1 LIMIT :limit
        """,
        limit=limit,
    )
    return [SpeakerCount(*row) for row in rows]


def busiest_outlets(connection: Connection) -> list[str]:
    query = text("""
        SELECT outlet FROM outlet_spellings LEFT JOIN (
            SELECT spelling, sum(articles) AS articles FROM day_counts
            WHERE is_month AND technique = '' GROUP BY 1
        ) counts USING (spelling) GROUP BY 1 ORDER BY sum(articles) DESC NULLS LAST, 1 LIMIT 300
    """)
    return sorted(connection.scalars(query), key=str.casefold)


def feed_tags(connection: Connection) -> list[str]:
    return list(connection.scalars(text("SELECT DISTINCT unnest(tags) FROM feeds ORDER BY 1 LIMIT 300")))


def cite_moment(connection: Connection) -> datetime:
    """That of the last write which this transaction sees. Figures up to it are final."""
    moment: datetime = connection.execute(text("SELECT moment FROM clock")).scalar_one()
    return moment


def pruned_since(connection: Connection, filters: ArticleFilters) -> bool:
    """Whether articles that stood at `as_of` in these outlets and days have been pruned since."""
    query = _outlets_of(connection, filters)
    rows = f"""
        SELECT FROM pruned_analyses p WHERE pruned_at > :as_of AND {held("p")}
            AND {query.in_period("dated_at")} AND {query.of_outlets("spelling")}
    """
    return bool(query.run(f"SELECT EXISTS ({rows})").scalar_one())


def _outlets_of(connection: Connection, filters: ArticleFilters) -> Query:
    """Without the names, which take time to look up."""
    return Query(connection, converted(filters, ArticleFilters, naming=[]))
