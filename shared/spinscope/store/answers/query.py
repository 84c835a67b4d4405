"""The one place where filters become SQL. The SQL is constant: what a reader typed travels as parameters."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Result, text

from spinscope.core.analysis import ENGLISH
from spinscope.core.errors import UserError
from spinscope.core.names import attribute_name
from spinscope.store.answers.filters import (
    FILTERS,
    NAME_FILTERS,
    NO_COLLECTION,
    SIDE_FILTERS,
    ArticleFilters,
    FiltersT,
    SpanFilters,
    converted,
)
from spinscope.store.answers.groupings import find_collections, find_column, folded, spellings_of_value
from spinscope.store.entities.lookup import (
    UnknownName,
    exact_spelling,
    expect_entities,
    find_entities,
    name_ids,
    near_spellings,
)
from spinscope.store.entities.written import Name
from spinscope.store.outlets import find_outlets, outlets_in, spellings_of

T = TypeVar("T")

# With more matches than this, reading newest first fills a page soon enough.
FEW = 3000
VERDICTS = "stored_verdicts WHERE marked_at <= coalesce(:as_of, timestamptz 'infinity')"
# These articles are stored and listed, and are in no figure.
NOT_ANALYSED = f"""(
    NOT a.counted AND a.language <> '{ENGLISH}'
    AND (SELECT origin FROM stored_articles WHERE id = a.article_id) <> 'paste'
)"""

# These need a look-up or a tuned plan, so `Query` builds their conditions. The rest declare their own.
_BUILT_HERE = {
    *SIDE_FILTERS, *NAME_FILTERS, "without", "since", "until", "all_time", "as_of", "once", "q", "tag",
    "event", "technique", "stance", "phrase", "marked", "article",
}  # fmt: skip
# Forms and messages offer the values of this many articles.
_SAMPLE = 3000
_DAY = timedelta(days=1)
_SPANS = "stored_analyses a JOIN stored_spans s ON s.analysis_id = a.id"
_NEAREST_DAYS = text("""
    SELECT (SELECT max(day) FROM day_counts WHERE NOT is_month AND day < :since),
        (SELECT min(day) FROM day_counts WHERE NOT is_month AND day > :until)
""")
# A long text is indexed in parts that overlap by this many words, and SQL's `long_matches` takes no more.
_MOST_PHRASE_WORDS = 125
_PHRASE_WORDS = text("SELECT coalesce(max(numnode(words) + 1) / 2, 0) FROM search_clauses(:search)")
_CHECK_MOMENT = text("SELECT :at > greatest(clock_timestamp(), moment), wait_for_writer(:at) FROM clock")


@contextmanager
def snapshot(engine: Engine, as_of: datetime | None) -> Iterator[Connection]:
    """A transaction whose queries all see one state of the store, and share their look-ups."""
    with engine.execution_options(isolation_level="REPEATABLE READ").connect() as connection:
        with connection.begin():
            # A query waits for the write under way at its moment, which only a later snapshot can see.
            Query(connection, ArticleFilters(as_of=as_of))
        with connection.begin():
            yield remembering(connection)


def remembering(connection: Connection) -> Connection:
    """For a connection that reads one snapshot. Its queries then share what they look up."""
    return connection.execution_options(looked_up={})


def look_up(connection: Connection, find: Callable[..., T], *arguments: Any, **options: Any) -> T:
    """Calls `find` with the connection first, and only once if the connection is `remembering`."""
    known: dict[Any, T] = connection.get_execution_options().get("looked_up", {})
    key = find, repr((arguments, options))
    if key not in known:
        known[key] = find(connection, *arguments, **options)
    return known[key]


def held(row: str) -> str:
    """Whether a dated row holds at the query's moment."""
    return f"holds({row}.valid_from, {row}.valid_until, :as_of)"


def all_of(*conditions: object) -> str:
    """Joins the conditions, without those that are not text, as `filters.once and "…"` may not be."""
    return " AND ".join(each for each in conditions if each and isinstance(each, str)) or "true"


@dataclass(frozen=True)
class Choice:
    """The articles that filters choose by outlet, group, collection and column."""

    named_outlets: list[str]
    outlets: list[str] | None
    """With groups, their members. It is None if no outlet or group is named."""
    spellings: str
    """SQL for the ways in which articles write those outlets."""
    collections: list[str]
    of_columns: str
    """The condition on the collection and the columns of an analysis `a`. It is empty if there is none."""

    def of_outlets(self, column: str) -> str:
        return "" if self.outlets is None else f"{column} = ANY ({self.spellings})"


class Query:
    """Filters with their names looked up, as they stood at `as_of`. Raises UnknownName.

    `articles` and `spans` give a FROM list with its WHERE, in which `a` is a row of `stored_analyses` and `s`
    one of `stored_spans`. With `everything`, the articles that count in no figure are among them.
    With `literally`, a rare name is not refused as a typing mistake. Saved filters need that.
    """

    def __init__(
        self,
        connection: Connection,
        filters: ArticleFilters,
        *,
        everything: bool = False,
        literally: bool = False,
    ) -> None:
        self.connection = connection
        self.filters = filters = converted(filters, SpanFilters)
        self._everything, self._literally = everything, literally
        self._is_paged = False
        self._found_ahead: dict[str, str] = {}
        self._article_filters = [name for name in filters.given if name in ArticleFilters.model_fields]
        self._span_filters = [name for name in filters.given if name not in ArticleFilters.model_fields]
        self.stances = filters.stance or (["against"] if filters.entity else [])
        midnight = time(tzinfo=UTC)
        self.values: dict[str, Any] = vars(filters) | {
            "stance": self.stances,
            "from_time": filters.since and datetime.combine(filters.since, midnight),
            "before_time": filters.until and datetime.combine(filters.until + _DAY, midnight),
        }
        at = filters.as_of
        if at and look_up(connection, _is_in_future, at):
            raise UserError(f"as_of is in the future, so its figures would still change: {at:%F %T} UTC")
        if any(look_up(connection, _longest_phrase, search) > _MOST_PHRASE_WORDS for search in filters.q):
            raise UserError(f"a phrase can have at most {_MOST_PHRASE_WORDS} words; search for a part of it")
        self.chosen, self.excluded = self._choice(filters), self._choice(filters.excluded)
        self.entities: dict[str, list[Name]] = {}
        for field in filter(filters.given.get, NAME_FILTERS):
            found = [_entities(connection, field, typed, at, literally) for typed in getattr(filters, field)]
            self.entities[field] = entities = list(chain.from_iterable(found))
            self.values[field] = look_up(connection, name_ids, entities, at, speaker=field == "speaker")

    def bind(self, value: Any) -> str:
        """Makes the value a parameter, and gives that parameter's SQL."""
        name = f"value_{len(self.values)}"
        self.values[name] = value
        return f":{name}"

    def run(self, sql: str, **more: Any) -> Result[*tuple[Any, ...]]:
        # Postgres overlooks what it costs to unpack a text's terms, and would rather scan than use the index.
        # It would also cache the article of each of an entity's spans, which seldom comes twice.
        slow = {"seqscan": self.filters.q, "memoize": self.filters.entity}
        with self._planning_without(*(method for method in slow if slow[method] and not self._is_paged)):
            return self.connection.execute(text(sql), self.values | more)

    def finds(self, rows: str) -> bool:
        """`rows` is a FROM list with its WHERE."""
        return bool(self.run(f"SELECT EXISTS (SELECT FROM {rows})").scalar())

    def articles(self, which: str = "a.counted") -> str:
        return f"stored_analyses a WHERE {self._of_articles(which)}"

    def spans(self) -> str:
        return f"{_SPANS} WHERE {self._of_articles()} AND {self.of_spans()}"

    # Which tables can answer. Each names the filters that it knows, so any other leads to the full tables.

    def chooses_articles_by(self, *others: str) -> bool:
        """Whether it chooses articles only by outlet, by day, by being a copy, and by these filters."""
        known = {"outlet", "group", "without", "since", "until", "once", *others}
        return known.issuperset(self._article_filters) and not self.excluded.of_columns

    def chooses_spans_by(self, *others: str) -> bool:
        """Whether it chooses spans only by what the tables of counts keep apart, and by these filters."""
        return {"technique", "voice", "in_rate", "all_time", *others}.issuperset(self._span_filters)

    @property
    def has_day_counts(self) -> bool:
        """Whether the counts by day can tell the chosen articles from the rest."""
        return self.chooses_articles_by("opinion")

    @property
    def chooses_by_columns(self) -> bool:
        return bool(self.chosen.of_columns or self.excluded.of_columns)

    @property
    def chooses_outlets(self) -> bool:
        return self.chosen.outlets is not None or self._excludes_whole_outlets

    @property
    def _excludes_whole_outlets(self) -> bool:
        return self.excluded.outlets is not None and not self.excluded.of_columns

    @property
    def is_dated(self) -> bool:
        return bool(self.filters.since or self.filters.until)

    def has_outlet(self, outlet: str) -> bool:
        is_excluded = self._excludes_whole_outlets and outlet in (self.excluded.outlets or ())
        return not is_excluded and (self.chosen.outlets is None or outlet in self.chosen.outlets)

    # The counts by day

    @property
    def padded_period(self) -> tuple[date, date]:
        """The period with the empty days beside it: a whole week or month is read sooner than its days."""
        return look_up(self.connection, _padded, self.filters.since, self.filters.until)

    def day_counts(self, *, daily: bool = False) -> str:
        """The chosen articles' rows of `day_counts`. Unless `daily`, a row may be a whole month's."""
        conditions = all_of(self.of_outlets("spelling"), self.of_counts())
        if daily:
            days = (
                "NOT is_month AND day BETWEEN :since AND :until"
                if self.is_dated
                else "(NOT is_month OR day IS NULL)"
            )
            return f"day_counts WHERE {days} AND {conditions}"
        period = ", ".join(map(self.bind, self.padded_period)) if self.is_dated else "'-infinity', 'infinity'"
        return f"counts_between({period}) WHERE {conditions}"

    def of_counts(self) -> str:
        """On a row of a table of counts, which keeps copies and opinion apart."""
        given = self.filters
        return all_of(given.once and "NOT is_copy", given.opinion is not None and "is_opinion = :opinion")

    # Conditions on articles

    def in_period(self, column: str) -> str:
        given = self.filters
        return all_of(given.since and f"{column} >= :from_time", given.until and f"{column} < :before_time")

    def of_outlets(self, column: str) -> str:
        excluded = self._excludes_whole_outlets and f"NOT {self.excluded.of_outlets(column)}"
        return all_of(self.chosen.of_outlets(column), excluded)

    def is_copy(self) -> str:
        return "(a.copy_during @> :as_of)" if self.filters.as_of else "a.is_copy"

    def in_collections(self, names: list[str]) -> str:
        # With a plain test, the index gives a collection's articles in order.
        if names == [NO_COLLECTION]:
            return "a.collection IS NULL"
        if len(names) == 1:
            return f"a.collection = {self.bind(names[0])}"
        none = " OR a.collection IS NULL" if NO_COLLECTION in names else ""
        return f"(a.collection = ANY ({self.bind(names)}){none})"

    def column_value(self, headers: Sequence[str]) -> str:
        """It is empty where the article has no value under any of the headers."""
        values = [f"a.fields ->> {self.bind(header)}" for header in headers]
        return "coalesce({})".format(", ".join([*values, "''"]))

    def _of_articles(self, which: str = "a.counted") -> str:
        excluded = all_of(self.excluded.of_outlets("a.spelling"), self.excluded.of_columns)
        return all_of(
            held("a"),
            not self._everything and which,
            self.in_period("a.dated_at"),
            self.of_outlets("a.spelling"),
            self.chosen.of_columns,
            self.excluded.of_columns and f"({excluded}) IS NOT TRUE",
            self.filters.once and f"NOT {self.is_copy()}",
            *_declared_sql(self._article_filters),
            self.filters.article and "a.article_id = ANY (:article)",
            self._found_ahead.get("among"),
            *(
                self._found_ahead.get(name, f"{column} IN ({rows})")
                for name, (column, rows) in self._subquery_filters().items()
            ),
        )

    def _subquery_filters(self) -> dict[str, tuple[str, str]]:
        """For each filter that is set and that another table answers, a column of `a` and its values."""
        matches = []
        for words in self.filters.q:
            # Only a phrase needs a text's terms unpacked, which Postgres takes to be free. For other words,
            # the sum keeps it from going by the index of dates.
            by_date = self._is_paged or any(mark in words for mark in '"“”')
            dated = self.in_period("dated_at" if by_date else "dated_at + interval '0'")
            matches.append(f"SELECT text_id FROM matching_texts({self.bind(words)}) WHERE {dated}")
        tagged = f"""
            SELECT article_id FROM listings WHERE valid_from <= coalesce(:as_of, timestamptz 'infinity')
            AND feed_id = ANY (ARRAY(
                SELECT feed_id FROM feed_tags t
                WHERE {held("t")} AND lower(tag) IN (SELECT lower(wanted) FROM unnest(:tag) wanted)
            ))
        """
        naming = f"""
            SELECT analysis_id FROM analysis_names
            WHERE name_id = ANY (CAST(:naming AS bigint[])) AND {self.in_period("dated_at")}
        """
        merged = f"SELECT event_id FROM event_merges m WHERE id = ANY (:event) AND {held('m')}"
        members = f"""
            SELECT article_id FROM event_members m
            WHERE event_id = ANY (:event || ARRAY({merged})) AND {held("m")}
        """
        topics = {
            "q": ("a.text_id", " UNION ALL ".join(matches)),
            "tag": ("a.article_id", tagged),
            "naming": ("a.id", naming),
            "event": ("a.article_id", members),
        }
        return {name: topic for name, topic in topics.items() if name in self._article_filters}

    def _choice(self, filters: ArticleFilters) -> Choice:
        connection, at = self.connection, self.filters.as_of
        named = look_up(connection, find_outlets, filters.outlet, at)
        outlets = named if filters.outlet else None
        if filters.group:
            members = look_up(connection, outlets_in, filters.group, at)
            outlets = sorted(members.intersection(named) if filters.outlet else members)
        spellings = look_up(connection, spellings_of, outlets, at) if outlets else []
        collections = look_up(connection, find_collections, filters.collection, at)
        wanted: defaultdict[str, list[str]] = defaultdict(list)
        for column, _, value in (one.partition(":") for one in filters.field):
            wanted[column].append(value)
        study = ArticleFilters.model_construct(collection=collections, as_of=at)
        conditions = [self.in_collections(collections)] if collections else []
        for column, values in wanted.items():
            headers = look_up(connection, find_column, column, collections, at)
            conditions.append(self._has_value(headers, values))
            for value in () if self._literally else filter(None, values):
                look_up(connection, _check_value, study, column, value)
        written = f"CAST({self.bind(spellings)} AS text[])"
        return Choice(named, outlets, written, collections, " AND ".join(conditions))

    def _has_value(self, headers: list[str], values: list[str]) -> str:
        spellings = [spelling for value in values for spelling in spellings_of_value(value)]
        wanted = f"SELECT lower(unnest(CAST({self.bind(spellings)} AS text[])))"
        # Postgres would take a value to be in one row of 200, and loop. Of coalesce it expects half.
        return f"coalesce(lower({self.column_value(headers)}) = ANY (ARRAY({wanted})), false)"

    # Conditions on spans

    def of_labels(self, row: str) -> str:
        """On a span or a target, which has its span's technique and stance."""
        no_stance = f" OR {row}.stance IS NULL" if "none" in self.stances else ""
        return all_of(
            self.filters.technique and f"{row}.technique = ANY (:technique)",
            self.stances and f"({row}.stance = ANY (:stance){no_stance})",
        )

    def of_spans(self, *, already_met: str = "") -> str:
        """On a span `s`, whatever its article. `already_met` is a filter on names that needs no test."""
        conditions = self._of_span(already_met)
        if not self.filters.in_rate:
            return conditions
        # The first of a passage's chosen spans stands for it. OFFSET keeps this a look-up for each row.
        return f"""{conditions} AND NOT EXISTS (
            SELECT FROM (
                SELECT *, passage_id = s.passage_id AND id < s.id AS is_earlier
                FROM stored_spans WHERE analysis_id = s.analysis_id OFFSET 0
            ) s WHERE is_earlier AND {self._of_span()} OFFSET 0
        )"""

    def _of_span(self, already_met: str = "") -> str:
        filters = self.filters
        verdicts = all_of("any" not in filters.marked and "verdict = ANY (:marked)")
        names = {field: f"s.id IN (SELECT span_id FROM {rows})" for field, rows in self.named_spans().items()}
        if filters.speaker:
            names["speaker"] = "s.speaker_id = ANY (CAST(:speaker AS bigint[]))"
        return all_of(
            self.of_labels("s"),
            *_declared_sql(self._span_filters),
            filters.phrase and self._found_ahead.get("phrase", self._has_phrase()),
            filters.marked and f"s.id = ANY (ARRAY(SELECT span_id FROM {VERDICTS} AND {verdicts}))",
            *(condition for field, condition in names.items() if field != already_met),
        )

    def _has_phrase(self) -> str:
        matches = (f"search_terms(s.text) @@ search_query({self.bind(one)})" for one in self.filters.phrase)
        return f"({' OR '.join(matches)})"

    def named_spans(self) -> dict[str, str]:
        """For each filter on a span's names that is set, rows with a `span_id` and a `dated_at`."""
        tables = {
            "entity": "stored_targets",
            "speaker": "(SELECT id AS span_id, speaker_id AS name_id, dated_at FROM stored_spans)",
            "mentioned": "stored_mentions",
        }
        return {
            field: f"{table} n WHERE "
            + all_of(
                f"n.name_id = ANY (CAST(:{field} AS bigint[]))",
                self.in_period("n.dated_at"),
                field == "entity" and self.of_labels("n"),
            )
            for field, table in tables.items()
            if field in self.entities
        }

    # Lists, which stop when their page is full

    def for_pages(self, among: Sequence[str] | None = None) -> "Query":
        """Prepares it for a list. `among` are the only articles to look in.

        Postgres takes any word that it has no statistics for to be in one row of 200, and so reads newest
        first until a page is full. For a word that is in none it would read everything, so rare words, tags
        and names are looked up ahead.
        """
        lookups = self._subquery_filters()
        if self.filters.phrase:
            phrased = f"{self._has_phrase()} AND {self.in_period('s.dated_at')}"
            lookups["phrase"] = ("s.id", f"SELECT id FROM stored_spans s WHERE {phrased}")
        if among is not None:
            lookups = {}
            self._found_ahead["among"] = self._is_among("a.article_id", list(among))
        for name, (column, rows) in lookups.items():
            first = f"WITH found AS MATERIALIZED ({rows}) SELECT ARRAY(SELECT * FROM found LIMIT {FEW + 1})"
            with self._planning_without("seqscan"):
                ids = self.connection.execute(text(first), self.values).scalar_one()
            if len(ids) <= FEW:
                self._found_ahead[name] = self._is_among(column, ids)
        self._is_paged = True
        return self

    def newest_spans(self) -> tuple[str, str]:
        """As `spans`, with the column of dates whose index gives them soonest. Call `for_pages` first."""
        names = self.named_spans()
        if names and not (self._found_ahead or self.filters.article or self.filters.marked):
            # Somebody may have been in the news long ago, so the name's own rows lead.
            field, rows = next(iter(names.items()))
            newest = f"(SELECT DISTINCT dated_at, span_id FROM {rows} ORDER BY dated_at DESC, span_id DESC) n"
            conditions = f"s.id = n.span_id AND {self._of_articles()} AND {self.of_spans(already_met=field)}"
            return f"{newest}, {_SPANS} WHERE {conditions}", "n.dated_at"
        by_article = self.chooses_outlets or self.chooses_by_columns or self._subquery_filters()
        dated = "a.dated_at" if by_article else "s.dated_at"
        return f"{self.spans()} AND {self.in_period(dated)}", dated

    def _is_among(self, column: str, ids: list[Any]) -> str:
        kind = "text" if column == "a.article_id" else "bigint"
        # Postgres can't see how long this array is, expects a short one, and starts from it.
        return f"{column} = ANY (ARRAY(SELECT unnest(CAST({self.bind(ids)} AS {kind}[]))))"

    @contextmanager
    def _planning_without(self, *methods: str) -> Iterator[None]:
        for method in methods:
            self.connection.exec_driver_sql(f"SET LOCAL enable_{method} = off")
        yield
        for method in methods:
            self.connection.exec_driver_sql(f"SET LOCAL enable_{method} TO DEFAULT")


def _declared_sql(names: Sequence[str]) -> Iterator[str]:
    for name in names:
        if sql := FILTERS[name].sql:
            yield f"({sql})"
        elif name not in _BUILT_HERE:
            raise NotImplementedError(f"the filter {name} is declared without its sql")


def _entities(
    connection: Connection, field: str, typed: str, at: datetime | None, literally: bool = False
) -> list[Name]:
    return look_up(connection, find_entities, typed, at, speaker=field == "speaker", literally=literally)


def _is_in_future(connection: Connection, at: datetime) -> bool:
    return bool(connection.scalar(_CHECK_MOMENT, {"at": at}))


def _longest_phrase(connection: Connection, search: str) -> int:
    return int(connection.scalar(_PHRASE_WORDS, {"search": search}))


def _padded(connection: Connection, since: date | None, until: date | None) -> tuple[date, date]:
    before, after = connection.execute(_NEAREST_DAYS, {"since": since, "until": until}).one()
    return before + _DAY if before else date.min, after - _DAY if after else date.max


def _check_value(connection: Connection, study: ArticleFilters, column: str, value: str) -> None:
    """A value that no article has is a slip, and would otherwise give zeros."""
    having = converted(study, ArticleFilters, field=f"{column}:{value}")
    query = Query(connection, having, everything=True, literally=True)
    if not query.finds(query.articles()):
        known = {one.casefold(): f"{column}:{one}" for one in column_values(connection, study, column)}
        offers = near_spellings(value, known) or list(known.values())[:5]
        raise UnknownName(f"no article's {column} is “{value}”", offers, f"{column}:{value}")


def column_values(connection: Connection, filters: ArticleFilters, name: str) -> list[str]:
    """Those of the newest articles that have one in the filters' collections, the commonest first."""
    study = ArticleFilters(collection=filters.collection, as_of=filters.as_of)
    query = Query(connection, study, everything=True)
    headers = look_up(connection, find_column, attribute_name(name), query.chosen.collections, filters.as_of)
    values = f"""
        SELECT min(value) FROM (
            SELECT {query.column_value(headers)} AS value FROM {query.articles()} AND fields ?| :headers
            ORDER BY dated_at DESC LIMIT {_SAMPLE}
        ) sample GROUP BY {folded("value")} ORDER BY count(*) DESC, 1
    """
    return list(query.run(values, headers=headers).scalars())


def resolve(connection: Connection, filters: FiltersT, *, ahead: bool = False) -> FiltersT:
    """With each outlet and entity under its one name, to show or to save. Raises UnknownName.

    With `ahead`, an entity need not be in the news yet, unless it looks like a slip.
    """
    if ahead:
        expected = {
            field: [
                exact_spelling(entity)
                for typed in getattr(filters, field)
                for entity in expect_entities(connection, typed, speaker=field == "speaker")
            ]
            for field in filter(filters.given.get, NAME_FILTERS)
        }
        filters = filters.model_copy(update=expected)
    query = Query(connection, filters)
    names = {
        field: [_spelling(connection, entity, filters.as_of, field) for entity in dict.fromkeys(entities)]
        for field, entities in query.entities.items()
    }
    names |= {"outlet": query.chosen.named_outlets, "collection": query.chosen.collections}
    names["without"] = [
        *(f"outlet:{name}" for name in query.excluded.named_outlets),
        *(one for one in filters.without if not one.startswith("outlet:")),
    ]
    return filters.model_copy(update=names)


def _spelling(connection: Connection, entity: Name, at: datetime | None, field: str) -> str:
    """The name alone, unless that would find someone else."""
    try:
        found = _entities(connection, field, entity.name, at)
    except UnknownName:
        found = []
    return entity.name if found == [entity] else exact_spelling(entity)
