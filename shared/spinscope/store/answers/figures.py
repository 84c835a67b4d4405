"""Figures for a period, grouped as a page needs them. The database works out every rate and interval."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple, get_args

from sqlalchemy import Connection, text

from spinscope.store.answers.filters import (
    FIRST_DAY,
    LAST_DAY,
    ArticleFilters,
    FiltersT,
    Pair,
    Ranking,
    Selection,
    Voice,
    converted,
)
from spinscope.store.answers.groupings import BY_OUTLET, Grouping, grouping_of
from spinscope.store.answers.query import NOT_ANALYSED, Query, look_up, resolve
from spinscope.store.answers.sums import By as By
from spinscope.store.answers.sums import TimeUnit, row_of, tables_sql, total_in_parts_sql

DEFAULT_DAYS = 30
LEAST_EARLIER_DAYS = 28
# Below either, one article can move a rate by a tenth or more.
SMALL_ARTICLES = 10
SMALL_WORDS = 5000


@dataclass(frozen=True)
class Period:
    since: date
    until: date
    all_time: bool = False
    """Then undated articles count too, and the days are only the first and last that have an article."""

    @property
    def filters(self) -> dict[str, Any]:
        since, until = (None, None) if self.all_time else (self.since, self.until)
        return {"since": since, "until": until, "all_time": self.all_time}

    @property
    def days(self) -> int:
        return (self.until - self.since).days + 1

    @property
    def unit(self) -> TimeUnit:
        return "day" if self.days <= 92 else "month" if self.days <= 92 * 31 else "year"

    def earlier(self) -> "Period":
        """What it is set against: as many days just before it, and for a week the 28 of `weekly_change`."""
        # Counted in ordinals, because the days before a long period may begin before the year 1.
        first = max(100, self.since.toordinal() - max(self.days, LEAST_EARLIER_DAYS))
        return Period(date.fromordinal(first), self.since - timedelta(days=1))

    def steps(self) -> Iterator[tuple[date, "Period"]]:
        """Each day's, month's or year's first day, and its part of the period."""
        since, unit = self.since, self.unit
        first = {"day": since, "month": since.replace(day=1), "year": since.replace(month=1, day=1)}[unit]
        while first <= self.until:
            following = first + timedelta(days={"day": 1, "month": 31, "year": 366}[unit])
            if unit != "day":
                following = following.replace(day=1)
            yield first, Period(max(first, since), min(following - timedelta(days=1), self.until))
            first = following


class Rounded(float):
    """A figure as SQL, JSON and CSV give it. Fewer digits come from `exact`, so that it is rounded once."""

    exact: float

    def __format__(self, spec: str) -> str:
        return format(self.exact, spec) if spec else repr(self)


def rounded(shown: float | None, exact: float | None) -> float | None:
    if shown is None or exact is None:
        return None
    figure = Rounded(shown)
    figure.exact = exact
    return figure


@dataclass(frozen=True)
class Rate:
    spans: int
    rate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Figures:
    """Rates are spans per 1,000 words, with 95% intervals. Null without words, or if not measurable."""

    articles: int = 0
    words: int = 0
    own_spans: int = 0
    quoted_spans: int = 0
    own_rate: float | None = None
    quoted_rate: float | None = None
    own_low: float | None = None
    own_high: float | None = None
    quoted_low: float | None = None
    quoted_high: float | None = None
    measurable: bool = True
    bundles: list[str] = field(default_factory=list)
    small_sample: bool = True

    def of(self, voice: Voice) -> Rate:
        return Rate(*(getattr(self, f"{voice}_{part}") for part in ("spans", "rate", "low", "high")))


class Sums(NamedTuple):
    """Over articles, in one voice: what an interval is worked out from."""

    articles: float
    words: float
    word_squares: float
    spans: float
    squares: float
    products: float


@dataclass(frozen=True)
class LeftOut:
    """The articles that the filters choose and the figure does not count."""

    undated: int = 0
    """They count only over all time."""
    not_analysed: int = 0
    """They are not in English."""


def today() -> date:
    return datetime.now(UTC).date()


def has_articles(connection: Connection, as_of: datetime | None) -> bool:
    """Any but pasted ones, whether or not they count."""
    query = Query(connection, ArticleFilters(as_of=as_of))
    return query.finds(query.articles(f"(a.counted OR {NOT_ANALYSED})"))


def days_with_data(
    connection: Connection,
    as_of: datetime | None = None,
    until: date | None = None,
    among: Sequence[str] = (),
) -> Period | None:
    """From the first to the last day that has an article, in these collections or in any."""
    query = Query(connection, ArticleFilters(since=FIRST_DAY, until=until, collection=[*among], as_of=as_of))
    days = f"SELECT utc_day(min(dated_at)), utc_day(max(dated_at)) FROM {query.articles()}"
    first, last = query.run(days).one()
    return Period(first, last) if first else None


def period_of(connection: Connection, filters: ArticleFilters) -> Period:
    """Without dates, a study or an old archive is taken whole, and news for the days up to its newest."""
    since, until, at = filters.since, filters.until, filters.as_of
    # A pair's side may have a collection of its own.
    study = [] if isinstance(filters, Pair) else filters.collection
    if until and not since and _wants_all_time(connection, filters):
        since = (look_up(connection, days_with_data, at, until, study) or Period(until, until)).since
    if not until:
        now = at.date() if at else today()
        # One article with a mistyped year must not take the overview there.
        last = min(now + timedelta(days=1), LAST_DAY)
        newest, origin = look_up(connection, _newest_article, at, last) or (now, None)
        is_archive = origin is None or (origin == "ingest" and (now - newest).days >= DEFAULT_DAYS)
        if not since and (is_archive or _wants_all_time(connection, filters)):
            days = look_up(connection, days_with_data, at, last, study) or Period(now, now)
            return replace(days, all_time=True)
        until = max(since, newest, now) if since else newest
    return Period(since or until - timedelta(days=DEFAULT_DAYS - 1), until)


def _newest_article(connection: Connection, as_of: datetime | None, until: date) -> Any:
    """Its day and its origin."""
    query = Query(connection, ArticleFilters(since=FIRST_DAY, until=until, as_of=as_of))
    return query.run(f"""
        SELECT utc_day(dated_at), (SELECT origin FROM stored_articles WHERE id = a.article_id)
        FROM {query.articles()} ORDER BY dated_at DESC, article_id DESC LIMIT 1
    """).first()


def _wants_all_time(connection: Connection, filters: ArticleFilters) -> bool:
    ranking = converted(filters, Ranking)
    is_study = any(one.collection or one.field for side in filters.sides for one in (side, side.excluded))
    if ranking.all_time or is_study:
        return True
    if filters.outlet:
        # An outlet that writes in another language has no figures, and its days need not be the others'.
        query = Query(connection, ArticleFilters(outlet=filters.outlet, as_of=filters.as_of))
        if not query.finds(query.articles()) and query.finds(query.articles(NOT_ANALYSED)):
            return True
    return not grouping_of(connection, ranking).is_of_outlets


def dated(filters: FiltersT, period: Period) -> FiltersT:
    known = type(filters).model_fields
    return filters.model_copy(update={name: value for name, value in period.filters.items() if name in known})


def with_days(connection: Connection, filters: FiltersT) -> FiltersT:
    """As `resolve`, and with the default period written out, so that a shared link keeps its days."""
    return dated(resolve(connection, filters), period_of(connection, filters))


def in_both_voices(connection: Connection, selection: Selection, period: Period, **changes: Any) -> Query:
    """The query of a figure, which counts each voice apart whichever it shows."""
    return Query(connection, converted(selection, Selection, voice=None, **period.filters, **changes))


def total(connection: Connection, selection: Selection, period: Period) -> Figures:
    return grouped_figures(connection, selection, period, By())[0].get(None, Figures())


def grouped_figures(
    connection: Connection, selection: Selection, period: Period, *tables: By, grouping: Grouping = BY_OUTLET
) -> list[dict[Any, Figures]]:
    """Several tables from one reading. All chosen articles' words count, also those without a span.

    `grouping` gives the keys under "group". Under a day, month or year, undated articles have the key None.
    """
    query = in_both_voices(connection, selection, period)
    found: list[dict[Any, Figures]] = [{} for _ in tables]
    for number, key, technique, *values in query.run(tables_sql(query, tables, grouping)):
        table = tables[number]
        if table.key == "nothing" or key is None:
            key = None
        elif table.key in get_args(TimeUnit):
            key = date.fromisoformat(key)
        found[number][(key, technique) if table.technique else key] = _figures(*values)
    return found


def total_and_sums(
    connection: Connection, selection: Selection, period: Period
) -> tuple[Figures, list[tuple[str, bool, Sums]], float]:
    """From one reading: the total, its parts in the shown voice, and Kish's factor for its repeated stories.

    Each part is of one outlet, and of its copies or of the rest.
    """
    query = in_both_voices(connection, selection, period)
    if (row := query.run(total_in_parts_sql(query, selection.shown_voice)).first()) is None:
        return Figures(), [], 1
    *values, parts, copies = row[3:]
    return _figures(*values), [(one.pop("outlet"), one.pop("is_copy"), Sums(**one)) for one in parts], copies


def left_out(connection: Connection, filters: ArticleFilters, period: Period) -> LeftOut:
    parts = left_out_by(connection, filters, period).values()
    return LeftOut(sum(part.undated for part in parts), sum(part.not_analysed for part in parts))


def left_out_by(
    connection: Connection, filters: ArticleFilters, period: Period, grouping: Grouping = BY_OUTLET
) -> dict[str, LeftOut]:
    counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
    wanted = {"not_analysed": (period.filters, NOT_ANALYSED)}
    if not period.all_time:
        wanted["undated"] = ({"since": None, "until": None}, "a.counted AND a.dated_at IS NULL")
    for reason, (days, which) in wanted.items():
        # Most databases have none, and a topic or a name takes time to look up.
        if not connection.scalar(text(f"SELECT min(article_id) FROM stored_analyses a WHERE {which}")):
            continue
        query = Query(connection, converted(filters, ArticleFilters, **days))
        rows = f"SELECT {row_of(query, grouping)} AS value, count(*) FROM {query.articles(which)} GROUP BY 1"
        summed = f"SELECT min(value), sum(count) FROM ({rows}) r GROUP BY {grouping.folded('value')}"
        for key, count in query.run(summed):
            counts[key][reason] = int(count)
    return {key: LeftOut(**found) for key, found in counts.items()}


def _figures(articles: int, words: int, own: int, quoted: int, shown: Any, exact: Any, *rest: Any) -> Figures:
    rates: Iterator[Any] = map(rounded, shown, exact)
    values: tuple[Any, ...] = (articles, words, own, quoted, *rates, *rest, is_small(articles, words))
    return Figures(*values)


def is_small(articles: int, words: int) -> bool:
    return articles < SMALL_ARTICLES or words < SMALL_WORDS
