"""At whom, and in whose words: the top targets and speakers, and the targets of several sides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection

from spinscope.store.answers.figures import (
    Figures,
    Period,
    dated,
    grouped_figures,
    in_both_voices,
    period_of,
    total,
)
from spinscope.store.answers.filters import ArticleFilters, Ranking, Selection, Voice, converted
from spinscope.store.answers.groupings import grouping_of
from spinscope.store.answers.query import Query, all_of, held
from spinscope.store.answers.sums import By, chosen_spans, row_of, span_count
from spinscope.store.entities.written import CUSTOM, SPEAKER, Name

# A page reads no more spans than this for a side table. Its CSV does.
MOST_SPANS_READ = 30_000
MOST_SIDES = 12

# Each side's name, its filters and its total.
Sides = Sequence[tuple[str, Selection, Figures]]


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
    measurable: bool
    """If not, the model finds a chosen technique too unreliably for these counts to be quoted."""


@dataclass(frozen=True)
class SpeakerCount:
    name: str
    spans: int
    articles: int


@dataclass(frozen=True)
class TargetSide:
    name: str
    scope: Selection
    articles: int
    words: int


@dataclass(frozen=True)
class TargetCell:
    spans: int
    rate: float | None
    """Per 1,000 of all the side's words. Null without words, or if not measurable."""


@dataclass(frozen=True)
class TargetRow:
    name: str
    kind: str
    cells: list[TargetCell]
    """In the order of the sides."""


@dataclass(frozen=True)
class TargetTable:
    period: Period
    sides: list[TargetSide]
    rows: list[TargetRow]
    more_sides: int = 0
    """How many sides are not shown. They are those with the fewest articles."""


def has_too_many_spans(figures: Figures) -> bool:
    return figures.own_spans + figures.quoted_spans > MOST_SPANS_READ


def needs_spans(connection: Connection, selection: Selection) -> bool:
    """Whether a table of its targets has to read the spans one by one, however few days it covers."""
    query = Query(connection, selection)
    return (
        not (query.has_day_counts and query.chooses_spans_by("entity", "stance"))
        or len(selection.technique) > 1
    )


def top_entities(connection: Connection, selection: Selection, limit: int = 10) -> TopEntities:
    """As `top_targets`, with what a reader must know about the list."""
    period = period_of(connection, selection)
    measurable = not selection.technique or total(connection, _any_target(selection), period).measurable
    return TopEntities(period, top_targets(connection, selection, limit), measurable)


def top_targets(connection: Connection, selection: Selection, limit: int | None) -> list[EntityCount]:
    """Whom most spans are aimed at: against, unless the selection has a stance."""
    rows = _count_targets(_aimed(connection, selection), selection.shown_voice, limit=limit)
    return [EntityCount(*row[1:]) for row in rows]


def targets_by(connection: Connection, ranking: Ranking, limit: int = 10) -> TargetTable:
    """The targets of each outlet, or of each value of `by`, beside each other."""
    period, grouping = period_of(connection, ranking), grouping_of(connection, ranking)
    selection, voice = dated(converted(ranking, Selection), period), ranking.shown_voice
    [totals] = grouped_figures(connection, _any_target(selection), period, By("group"), grouping=grouping)
    shown = sorted(sorted(totals, key=lambda name: (-totals[name].articles, name))[:MOST_SIDES])
    counts = [Counter[Name]() for _ in shown]
    if shown:
        query = _aimed(
            connection, grouping.narrowed(selection, *shown) if len(shown) < len(totals) else selection
        )
        wanted, row = map(grouping.folded, (f"unnest({query.bind(shown)})", row_of(query, grouping)))
        for found in _count_targets(query, voice, f"array_position(ARRAY(SELECT {wanted}), {row})"):
            counts[found.side - 1][Name(found.kind, found.name)] = getattr(found, voice)
    sides = [(name, grouping.narrowed(selection, name), totals[name]) for name in shown]
    return replace(_table(period, sides, counts, limit), more_sides=len(totals) - len(shown))


def targets_of(connection: Connection, period: Period, sides: Sides, limit: int) -> TargetTable:
    """The targets of any selections beside each other."""
    counts = []
    for _, scope, figures in sides:
        voice = scope.shown_voice
        rows = _count_targets(_aimed(connection, scope), voice) if figures.articles else []
        counts.append(Counter({Name(row.kind, row.name): getattr(row, voice) for row in rows}))
    return _table(period, sides, counts, limit)


def _table(period: Period, sides: Sides, counts: Sequence[Counter[Name]], limit: int) -> TargetTable:
    """Every side's first target comes before any side's second, so a large side can't take all rows."""

    def cell(spans: int, figures: Figures) -> TargetCell:
        has_rate = figures.words and figures.measurable
        return TargetCell(spans, 1000 * spans / figures.words if has_rate else None)

    places = sorted(
        (rank, -spans, name)
        for of_side in counts
        for rank, (name, spans) in enumerate((+of_side).most_common(limit))
    )
    rows = []
    for name in list(dict.fromkeys(name for *_, name in places))[:limit]:
        cells = [cell(of_side[name], figures) for of_side, (*_, figures) in zip(counts, sides, strict=True)]
        rows.append(TargetRow(name.name, name.kind, cells))
    rows.sort(key=lambda row: -sum(cell.rate or 0 for cell in row.cells))
    heads = [TargetSide(name, scope, figures.articles, figures.words) for name, scope, figures in sides]
    return TargetTable(period, heads, rows)


def _any_target(selection: Selection) -> Selection:
    """Its articles and techniques alone, whose words and bundles the tables of counts can give."""
    return converted(converted(selection, ArticleFilters), Selection, technique=selection.technique)


def _aimed(connection: Connection, selection: Selection) -> Query:
    period = period_of(connection, selection)
    return in_both_voices(connection, selection, period, stance=selection.stance or "against")


def _count_targets(
    query: Query, voice: Voice, side: str | None = None, limit: int | None = None
) -> Sequence[Any]:
    """Rows of side, name, kind, own spans and quoted spans. `side` is SQL on an analysis `a`."""
    since, until = query.padded_period
    entities = f"name_entities e WHERE {held('e')}"
    return query.run(
        f"""
        WITH sums AS (
            SELECT side, name_id, other_ids, sum(own_spans) AS own, sum(quoted_spans) AS quoted
            FROM ({_targets(query, side)}) counts GROUP BY 1, 2, 3 HAVING sum(own_spans + quoted_spans) > 0
        ), members AS MATERIALIZED (
            SELECT custom_group, name_id AS id
            FROM custom_group_entities(:as_of) JOIN name_entities e USING (kind, name) WHERE {held("e")}
        )
        SELECT side, name, kind, sum(own)::bigint AS own, sum(quoted)::bigint AS quoted FROM (
            SELECT side, name, kind, own, quoted FROM sums s, {entities} AND e.name_id = s.name_id
            UNION ALL
            SELECT side, name, kind, own, quoted FROM sums s, LATERAL (
                SELECT name, kind FROM {entities} AND e.name_id = ANY (other_ids)
                EXCEPT SELECT name, kind FROM {entities} AND e.name_id = s.name_id
            ) others WHERE other_ids IS NOT NULL
            UNION ALL
            SELECT side, custom_group, '{CUSTOM}', own, quoted FROM (
                SELECT DISTINCT custom_group, side, name_id, other_ids, own, quoted
                FROM (SELECT *, unnest(name_id || other_ids) AS id FROM sums) s JOIN members USING (id)
            ) grouped
        ) named GROUP BY 1, 2, 3
        ORDER BY {voice} DESC, sum(own + quoted) DESC, 2, 3 LIMIT :limit
        """,
        first_week=since + timedelta(days=-since.weekday() % 7),
        after_weeks=until - timedelta(days=(until.weekday() + 1) % 7 - 1),
        limit=limit,
    ).all()


def _targets(query: Query, side: str | None) -> str:
    """Rows as in `target_counts`: from that table for whole weeks if it can tell, and else from the spans."""
    filters = query.filters
    one_technique = len(filters.technique) == 1
    # A target's own row has only its span's technique and stance.
    by_whole_span = not query.chooses_spans_by("entity", "stance")

    def from_spans(days: str = "true") -> str:
        conditions = all_of(
            query.of_labels("t"),
            query.in_period("t.dated_at"),
            days.format("t"),
            not one_technique and "measurable",
            filters.entity and "name_id = ANY (CAST(:entity AS bigint[]))",
            by_whole_span and f"span_id IN (SELECT id FROM {chosen_spans(query)} s)",
        )
        unit = f"analysis_id, {'span_id' if one_technique else 'passage_id'}, own"
        # Sorted, since a hash table of arrays soon overflows.
        return f"""
            SELECT min(side) AS side, (array_agg(name_id))[1] AS name_id, own::int AS own_spans,
                (NOT own)::int AS quoted_spans, nullif((array_agg(name_id))[2:], '{{}}') AS other_ids
            FROM (
                SELECT {unit}, side, name_id FROM stored_targets t JOIN (
                    SELECT a.id, {side or 0} AS side FROM {query.articles()} AND {days.format("a")}
                    {"OFFSET 0" if side else ""}
                ) a ON a.id = analysis_id
                WHERE {conditions} ORDER BY {unit}
            ) aimed GROUP BY {unit}
        """

    # The table has rows by outlet, and rows by technique, but none by both.
    is_counted = query.has_day_counts and query.chooses_spans_by("stance") and filters.stance == ["against"]
    if side or not is_counted or len(filters.technique) + query.chooses_outlets > 1:
        return from_spans()
    outlets, sign = query.of_outlets("spelling") + " AND spelling <> ''", "1"
    if not query.chooses_outlets:
        outlets = "spelling = ''"
    elif query.chosen.outlets is None:
        # All outlets less a few is far less to read than the rest.
        outlets = f"(spelling = '' OR {query.excluded.of_outlets('spelling')})"
        sign = "CASE WHEN spelling = '' THEN 1 ELSE -1 END"
    conditions = all_of(
        query.is_dated and "week >= :first_week AND week < :after_weeks",
        "technique = coalesce((CAST(:technique AS text[]))[1], '')",
        outlets,
        query.of_counts(),
    )
    weeks = f"""
        SELECT 0 AS side, name_id, {sign} * own_spans AS own_spans, {sign} * quoted_spans AS quoted_spans,
            other_ids
        FROM target_counts WHERE {conditions}
    """
    if not query.is_dated:
        return weeks
    return f"""
        {weeks}
        UNION ALL {from_spans("{}.dated_at < utc_start(:first_week)")}
        UNION ALL {from_spans("{}.dated_at >= utc_start(greatest(:first_week, :after_weeks))")}
    """


def top_speakers(connection: Connection, selection: Selection, limit: int | None = 10) -> list[SpeakerCount]:
    """Whose quoted or reported words hold most of the spans. As in the filter, "Police" are the police."""
    query = in_both_voices(connection, selection, period_of(connection, selection))
    rows = query.run(
        f"""
        SELECT coalesce(min(entity), min(name)), sum(spans)::bigint, count(*) FROM (
            SELECT key, min(name) AS name, min(name) FILTER (WHERE kind <> '{SPEAKER}') AS entity,
                {span_count(query, "true")} AS spans
            FROM name_entities e, {query.spans()} AND e.name_id = s.speaker_id AND {held("e")}
                AND {query.in_period("s.dated_at")}
            GROUP BY a.id, key
        ) counts WHERE spans > 0 GROUP BY key ORDER BY 2 DESC, 1 LIMIT :limit
        """,
        limit=limit,
    )
    return [SpeakerCount(*row) for row in rows]
