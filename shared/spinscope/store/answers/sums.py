"""The SQL that adds articles up into figures, from the smallest table that can tell.

That is the counts by day if it can be, otherwise the counts by article, and otherwise the spans.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from spinscope.store.answers.filters import NO_COLLECTION, Voice
from spinscope.store.answers.groupings import BY_OUTLET, Grouping
from spinscope.store.answers.query import Query, all_of, held

TimeUnit = Literal["day", "month", "year"]

# So many of a selection's newest articles show how often its stories are repeated.
_STORY_SAMPLE = 10_000

_VOLUME = ("articles", "words", "word_squares")
_SPANS = ("own_spans", "own_squares", "own_products", "quoted_spans", "quoted_squares", "quoted_products")
# One article's share of those, from its `words` and its counts `own` and `quoted`.
_OF_ARTICLE = """
    1 AS articles, words * words AS word_squares,
    own AS own_spans, own::bigint * own AS own_squares, own * words AS own_products,
    quoted AS quoted_spans, quoted::bigint * quoted AS quoted_squares, quoted * words AS quoted_products
"""
# The share of several `articles` that have the same counts.
_OF_ALIKE = """
    own * articles AS own_spans, own * articles * own AS own_squares, own * words AS own_products,
    quoted * articles AS quoted_spans, quoted * articles * quoted AS quoted_squares,
    quoted * words AS quoted_products
"""
_EVENT = f"SELECT event_id FROM event_members m WHERE m.article_id = rows.article_id AND {held('m')}"
# For each key, the column of an article that it comes from, and how it does.
_KEYS = {
    "day": ("day", "day"),
    "month": ("day", "utc_month(day)"),
    "year": ("day", "date_trunc('year', day::timestamp)::date"),
    "spelling": ("spelling", "spelling"),
    "event": ("article_id", f"coalesce(({_EVENT}), '')"),
    "is_copy": ("is_copy", "is_copy"),
    "value": ("value", "value"),
}


@dataclass(frozen=True)
class By:
    """A table of figures. With `technique`, they are under (key, technique), and every technique has one."""

    key: Literal["nothing", "outlet", "group", "event", "is_copy", TimeUnit] = "nothing"
    technique: bool = False


def tables_sql(query: Query, tables: Sequence[By], grouping: Grouping) -> str:
    """Rows of the table's number, the key, the technique, and the figures."""
    sums = _SumQuery(query, tables, grouping)
    return f"WITH {sums} " + " UNION ALL ".join(sums.rates(number) for number in range(len(tables)))


def total_in_parts_sql(query: Query, voice: Voice) -> str:
    """As `tables_sql` for the total alone, and two more columns.

    They are its sums by outlet and by being a copy, and how often an article's story is among the articles.
    """
    sums = _SumQuery(query, [By(), By("outlet"), By("is_copy")], BY_OUTLET)
    return f"""
        WITH {sums}
        SELECT *, (
            SELECT json_agg(parts) FROM (
                SELECT outlet, is_copy, {", ".join(_VOLUME)}, 0 AS spans, 0 AS squares, 0 AS products
                FROM volume
                UNION ALL SELECT outlet, is_copy, 0, 0, 0, {voice}_spans, {voice}_squares, {voice}_products
                FROM totals
            ) parts
        ), (
            SELECT coalesce(sum(size * size) / sum(size), 1)::float8 FROM (
                SELECT count(*) AS size FROM (
                    SELECT story_id FROM chosen ORDER BY dated_at DESC, article_id DESC LIMIT {_STORY_SAMPLE}
                ) newest GROUP BY story_id
            ) stories
        ) FROM ({sums.rates(0)}) total
    """


def row_of(query: Query, grouping: Grouping) -> str:
    """The key of an analysis `a`. A column's value is as the article spells it."""
    if grouping.filter == "collection":
        return f"coalesce(a.collection, '{NO_COLLECTION}')"
    if grouping.filter == "field":
        return query.column_value(grouping.headers)
    rows = f"jsonb_object_agg(spelling, {_row_of_outlet(query, grouping)})"
    return f"((SELECT {rows} FROM outlet_history o WHERE {held('o')}) ->> a.spelling)"


def _row_of_outlet(query: Query, grouping: Grouping) -> str:
    if grouping.filter == "outlet":
        return "outlet"
    return f"coalesce(CAST({query.bind(json.dumps(grouping.values))} AS jsonb) ->> outlet, '')"


def span_count(query: Query, condition: str) -> str:
    """An aggregate over spans `s`: what a figure counts of those that meet the condition.

    Over several techniques, that is each passage once, and only the techniques that have a rate of their own.
    """
    if len(query.filters.technique) == 1:
        return f"count(DISTINCT s.id) FILTER (WHERE {condition})"
    return f"count(DISTINCT s.passage_id) FILTER (WHERE s.measurable AND {condition})"


def chosen_spans(query: Query) -> str:
    """A subquery with what figures need of the spans that pass, whatever their articles."""
    if query.filters.entity and query.chooses_spans_by("entity", "stance"):
        # The index of targets has all of this. A span is here twice if it names an entity in two ways.
        # In this order they merge with their articles, which is three times as quick as hashing.
        columns = "span_id AS id, analysis_id, passage_id, own, measurable, technique"
        return f"(SELECT {columns} FROM {query.named_spans()['entity']} ORDER BY analysis_id, technique)"
    return f"""(
        SELECT id, analysis_id, passage_id, voice = 'own' AS own, measurable, technique FROM stored_spans s
        WHERE {query.of_spans()} AND {query.in_period("dated_at")}
    )"""


class _SumQuery:
    """The WITH queries that some tables of figures need.

    `chosen` has the articles, and `found` their spans. `volume` sums the articles' words, `totals` their
    spans over the chosen techniques, and `by_technique` their spans of each. Postgres skips unused ones.
    """

    def __init__(self, query: Query, tables: Sequence[By], grouping: Grouping) -> None:
        self.query, self.tables, self.grouping = query, tables, grouping
        self.keys = {self._key(table) for table in tables}
        self.technique_keys = {self._key(table) for table in tables if table.technique}
        self.by_day = query.has_day_counts and self.keys.isdisjoint({"event", "value"})
        self.has_counts = query.chooses_spans_by()
        self.has_one_technique = len(query.filters.technique) == 1
        # Only what is needed, since every chosen article's row is kept in memory.
        self.columns = [*_sources(self.keys), "words"]

    def __str__(self) -> str:
        if self.by_day:
            volume = f"SELECT * FROM {self.query.day_counts(daily='day' in self.keys)} AND technique = ''"
        else:
            volume = f"SELECT *, {_OF_ARTICLE} FROM chosen"
        if self.has_one_technique or not self.technique_keys:
            by_technique = "SELECT *, (CAST(:technique AS text[]))[1] AS technique FROM totals"
        else:
            rows = self._of_techniques(self.technique_keys)
            by_technique = _summed(rows, self.technique_keys, _SPANS, "technique")
        return f"""
            chosen AS {self._chosen()},
            found AS (
                SELECT s.*, {", ".join(self.columns)}
                FROM chosen a JOIN {chosen_spans(self.query)} s ON s.analysis_id = a.id
            ),
            volume AS ({_summed(volume, self.keys, _VOLUME + _SPANS, "bundle_id")}),
            totals AS ({self._totals()}),
            by_technique AS ({by_technique})
        """

    def _key(self, table: By) -> str:
        """What the sums must keep apart for a table."""
        if table.key == "outlet" or (table.key == "group" and self.grouping.is_of_outlets):
            return "spelling"
        return "value" if table.key == "group" else table.key

    def _chosen(self) -> str:
        query = self.query
        worked_out = {
            "day": "utc_day(dated_at)",
            "is_copy": query.is_copy(),
            "value": row_of(query, self.grouping),
            "words": "words::bigint",
        }
        own, quoted = "own_spans", "quoted_spans"
        more = ", story_id, dated_at, article_id" if "is_copy" in self.keys else ""
        if self.has_counts and self.has_one_technique:
            place = "array_position(techniques, (CAST(:technique AS text[]))[1])"
            own, quoted = f"coalesce(own_counts[{place}], 0)", f"coalesce(quoted_counts[{place}], 0)"
        elif self.has_counts and self.technique_keys:
            more += ", techniques, own_counts, quoted_counts"
        is_read_once = self.has_counts and not (query.filters.technique or more)
        return f"""{"NOT" if self.by_day or is_read_once else ""} MATERIALIZED (
            SELECT {", ".join(f"{worked_out.get(name, name)} AS {name}" for name in self.columns)},
                id, bundle_id, {own} AS own, {quoted} AS quoted {more}
            FROM {query.articles()}
        )"""

    def _totals(self) -> str:
        if self.has_counts and (
            not self.query.filters.technique or (self.has_one_technique and not self.by_day)
        ):
            return "TABLE volume"
        if self.has_counts and self.has_one_technique:
            return _summed(self._of_techniques(self.keys), self.keys, _SPANS)
        counts = f"{span_count(self.query, 'own')} AS own, {span_count(self.query, 'NOT own')} AS quoted"
        return _summed(self._from_spans(counts, "analysis_id"), self.keys, _SPANS)

    def _of_techniques(self, keys: Collection[str]) -> str:
        """Rows of sums that each have one technique."""
        if not self.has_counts:
            counts = """
                technique, count(DISTINCT s.id) FILTER (WHERE own) AS own,
                count(DISTINCT s.id) FILTER (WHERE NOT own) AS quoted
            """
            return self._from_spans(counts, "analysis_id, technique")
        wanted = all_of("technique <> ''", self.query.filters.technique and "technique = ANY (:technique)")
        if self.by_day:
            return f"SELECT * FROM {self.query.day_counts(daily='day' in keys)} AND {wanted}"
        # Few counts are different, so articles with the same ones are added up before any is squared.
        alike = "".join(f"{name}, " for name in _sources(keys))
        return f"""
            SELECT {alike} technique, {_OF_ALIKE} FROM (
                SELECT {alike} technique, own, quoted, count(*) AS articles, sum(words) AS words FROM (
                    SELECT {alike} words::integer, unnest(techniques) AS technique, unnest(own_counts) AS own,
                        unnest(quoted_counts) AS quoted
                    FROM chosen
                ) counts WHERE {wanted} GROUP BY {alike} technique, own, quoted
            ) alike
        """

    def _from_spans(self, counts: str, unit: str) -> str:
        # An article's columns are the same in all its rows, and sorting by them too would double the time.
        same = ", ".join(
            f"{'bool_or' if name == 'is_copy' else 'min'}({name}) AS {name}" for name in self.columns
        )
        return f"SELECT *, {_OF_ARTICLE} FROM (SELECT {same}, {counts} FROM found s GROUP BY {unit}) counts"

    def rates(self, number: int) -> str:
        """One table's rows."""
        table, grouping = self.tables[number], self.grouping
        key = label = "''::text" if table.key == "nothing" else f'"{table.key}"'
        if table.key == "group":
            label = _row_of_outlet(self.query, grouping) if grouping.is_of_outlets else "value"
            key = grouping.folded(label)
        wanted = "CAST(:technique AS text[])"
        if table.technique:
            names = f"ARRAY[name] AS names FROM techniques WHERE name = ANY ({wanted}) OR {wanted} = '{{}}'"
            spans, technique, same = "by_technique", "technique", "s.technique = names[1]"
        else:
            names, spans, technique, same = f"{wanted} AS names", "totals", "true", "true"
        volume = "articles, CASE WHEN NOT names && weak THEN words END, word_squares"
        return f"""
            SELECT {number}, label::text, names[1], articles::bigint, words::bigint, own::bigint,
                quoted::bigint,
                ARRAY[{", ".join(f"rounded(exact[{place}]::numeric)::float8" for place in range(1, 7))}],
                exact, measurable, bundles
            FROM (
                SELECT v.*, names, coalesce(own_spans, 0) AS own, coalesce(quoted_spans, 0) AS quoted,
                    ARRAY[o.rate, q.rate, o.low, o.high, q.low, q.high] AS exact,
                    NOT names && weak AS measurable
                FROM (
                    SELECT * FROM (
                        SELECT {key} AS key, min({label}) AS label, array_agg(DISTINCT bundle_id) AS ids,
                            {", ".join(f"sum({name}) AS {name}" for name in _VOLUME)}
                        FROM volume GROUP BY 1
                    ) summed, bundle_facts(ids) OFFSET 0
                ) v
                CROSS JOIN (SELECT {names}) t
                LEFT JOIN (
                    SELECT {key} AS key, {technique} AS technique,
                        {", ".join(f"sum({name}) AS {name}" for name in _SPANS)}
                    FROM {spans} GROUP BY 1, 2
                ) s ON s.key = v.key AND {same},
                exact_interval({volume}, coalesce(own_spans, 0), own_squares, own_products) o,
                exact_interval({volume}, coalesce(quoted_spans, 0), quoted_squares, quoted_products) q
                OFFSET 0
            ) rates
        """


def _sources(keys: Collection[str]) -> list[str]:
    return list(dict.fromkeys(source for key, (source, _) in _KEYS.items() if key in keys))


def _summed(rows: str, keys: Collection[str], sums: Collection[str], *also: str) -> str:
    """The rows added up as far as all of these keys allow, each under a column of its name."""
    groups = [f"{value} AS {key}" for key, (_, value) in _KEYS.items() if key in keys] + list(also)
    places = ", ".join(str(place + 1) for place in range(len(groups)))
    # A float is quicker than numeric, and exact up to 2 ** 53.
    columns = [*groups, *(f"sum({name}::float8) AS {name}" for name in sums)]
    summed = f"SELECT {', '.join(columns)} FROM ({rows}) rows GROUP BY {places or '()'}"
    if "spelling" not in keys:
        return summed
    return f"SELECT s.*, outlet FROM ({summed}) s JOIN outlet_history o USING (spelling) WHERE {held('o')}"
