"""One rate against another, and whether the data can tell them apart: two selections, or two periods."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, text

from spinscope.core.terminal import plural
from spinscope.store.answers.figures import (
    Figures,
    LeftOut,
    Period,
    Sums,
    dated,
    grouped_figures,
    left_out,
    period_of,
    rounded,
    total,
    total_and_sums,
)
from spinscope.store.answers.filters import (
    SIDE_FILTERS,
    ArticleFilters,
    Pair,
    Selection,
    converted,
    heading_parts,
)
from spinscope.store.answers.overview import ReadShare, link_outcomes, read_share
from spinscope.store.answers.query import Query, resolve
from spinscope.store.answers.ratios import Interval, between_outlets, paired_ratio, widened
from spinscope.store.answers.sums import By
from spinscope.store.answers.targets import TargetTable, targets_of
from spinscope.store.answers.wording import comparison_sentence

Finding = Literal["higher", "lower", "unclear", "not measurable", "no articles"]
Unit = Literal["article", "outlet", "event"]
# For each event, the spans and words of one side, and then of the other.
EventCounts = dict[str, tuple[int, int, int, int]]

METHODS: dict[Unit, str] = {
    "article": "The 95% interval takes the article as the unit, and allows for copies of one story.",
    "outlet": (
        "The 95% interval takes the outlet as the unit, with a random effect for each outlet and Student's t,"
        " and allows for copies of one story."
    ),
    "event": "The ratio is Mantel and Haenszel's, and its 95% interval takes the event as the unit.",
}

_FEW_OUTLETS = 5

_RATIO = text(f"""
    SELECT ratio, ratio_low, ratio_high
    FROM exact_interval({", ".join(f":a{n}" for n in range(6))}) a,
        exact_interval({", ".join(f":b{n}" for n in range(6))}) b,
        exact_ratio(a.rate, a.low, a.high, b.rate, b.low, b.high)
""")
_ROUNDED = text("SELECT rounded(figure::numeric)::float8 FROM unnest(CAST(:figures AS float8[])) figure")

# Only the rows that changed need their intervals.
_CHANGES = """
    SELECT count(p), coalesce(array_agg(DISTINCT outlet) FILTER (WHERE NOT has_latest), '{}'),
        json_agg(json_build_array(
            outlet, technique, articles, own_spans, earlier_articles, exact, ARRAY[
                own_rate, own_low, own_high, earlier_own_rate, earlier_own_low, earlier_own_high,
                ratio, ratio_low, ratio_high
            ]
        ) ORDER BY p, outlet, technique) FILTER (WHERE changed)
    FROM rate_changes(:until, :once, :as_of, CAST(:among AS bigint[]))
"""


@dataclass(frozen=True)
class Side:
    name: str
    """What sets this side apart from the other."""
    scope: Selection
    figures: Figures
    read_whole: ReadShare | None
    outlets: int
    left_out: LeftOut


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    ratio: float | None
    """A's rate over B's."""
    ratio_low: float | None
    ratio_high: float | None
    """Null where there is no upper end."""
    finding: Finding
    """How A compares with B. It is "unclear" while the 95% interval holds 1."""
    sentence: str
    common: str
    """What both sides share, in words."""
    shared_events: int | None
    unit: Unit
    """What the interval takes to be a sample."""
    caveat: str | None
    """What so few outlets can't tell."""


class _Sample(NamedTuple):
    """A side with what its interval needs."""

    side: Side
    outlets: dict[str, Sums]
    originals: dict[str, Sums]
    """The outlets' sums without their copies."""
    copies: float
    """The factor by which stories that it holds several times raise its variance."""


def compare(connection: Connection, pair: Pair) -> Comparison:
    scopes, common, events = _scopes(connection, pair)
    one, other = (_sample(connection, scope, common, events) for scope in scopes)
    a, b = one.side, other.side
    unit: Unit = "event" if pair.same_events else "article"
    caveat = None
    interval: Interval = (None, None, None)
    if not (a.figures.words and b.figures.words):
        finding: Finding = "no articles"
    elif not (a.figures.measurable and b.figures.measurable):
        finding = "not measurable"
    else:
        if events:
            interval = paired_ratio(list(events.values()))
        else:
            copies = one.copies, other.copies
            interval = ratio_by_article(connection, one.outlets.values(), other.outlets.values(), copies)
        if not events and _is_between_groups(*scopes):
            caveat = _caveat(one, other)
            if max(a.outlets, b.outlets) > 1:
                unit, interval = "outlet", _by_outlet(interval, one, other)
        _, low, high = interval
        finding = "higher" if low and low > 1 else "lower" if high is not None and high < 1 else "unclear"
    ratio, low, high = map(rounded, connection.scalars(_ROUNDED, {"figures": list(interval)}).all(), interval)
    if events is not None:
        common.append(f"on the {plural(len(events), 'event')} that both covered")
    sentence = comparison_sentence(a.scope, b.scope, finding, ratio, low, high)
    shared = None if events is None else len(events)
    return Comparison(a, b, ratio, low, high, finding, sentence, " · ".join(common), shared, unit, caveat)


def compare_targets(connection: Connection, pair: Pair, limit: int = 10) -> TargetTable:
    """The targets of both sides beside each other."""
    scopes, common, events = _scopes(connection, pair)
    sides = []
    for scope in scopes:
        chosen = _on_events(scope, events)
        sides.append((_name(scope, common), chosen, total(connection, chosen, period_of(connection, scope))))
    return targets_of(connection, period_of(connection, pair), sides, limit)


def _scopes(connection: Connection, pair: Pair) -> tuple[list[Selection], list[str], EventCounts | None]:
    """Both sides, what they share in words, and with `same_events` the events that both covered."""
    pair = dated(pair, period_of(connection, pair))
    one, other = (resolve(connection, pair.side(letter)) for letter in "ab")
    events = shared_events(connection, one, other) if pair.same_events else None
    return [one, other], [phrase for phrase in heading_parts(one) if phrase in heading_parts(other)], events


def shared_events(connection: Connection, one: Selection, other: Selection) -> EventCounts:
    [a], [b] = (
        grouped_figures(connection, scope, period_of(connection, scope), By("event"))
        for scope in (one, other)
    )
    voice = one.shown_voice
    return {
        id: (a[id].of(voice).spans, a[id].words, b[id].of(voice).spans, b[id].words)
        for id in sorted(a.keys() & b.keys() - {""})
    }


def _on_events(scope: Selection, events: Collection[str] | None) -> Selection:
    """No event has an empty id, so without shared events no article is left."""
    return scope if events is None else scope.model_copy(update={"event": list(events) or [""]})


def _name(scope: Selection, common: list[str]) -> str:
    rest = "the other articles" if scope.excluded.field or scope.excluded.collection else "the other outlets"
    own = [phrase for phrase in heading_parts(scope) if phrase not in common]
    kept = heading_parts(scope.model_copy(update={"without": []}))
    return ", ".join(phrase if phrase in kept else rest for phrase in own) or "all articles"


def _sample(
    connection: Connection, scope: Selection, common: list[str], events: Collection[str] | None
) -> _Sample:
    period, chosen = period_of(connection, scope), _on_events(scope, events)
    figures, parts, copies = total_and_sums(connection, chosen, period)
    outlets = _by_name((outlet, sums) for outlet, _, sums in parts)
    originals = _by_name((outlet, sums) for outlet, is_copy, sums in parts if not is_copy)
    read_whole = read_share(link_outcomes(connection, scope, period).values())
    side = Side(
        _name(scope, common), scope, figures, read_whole, len(outlets), left_out(connection, chosen, period)
    )
    return _Sample(side, outlets, originals, copies)


def _by_name(parts: Iterable[tuple[str, Sums]]) -> dict[str, Sums]:
    named = defaultdict(list)
    for outlet, sums in parts:
        named[outlet].append(sums)
    return {outlet: whole for outlet, some in named.items() if (whole := _added(some)).words}


def _added(parts: Iterable[Sums], factor: float = 1) -> Sums:
    return Sums(*(factor * float(sum(column)) for column in zip(*parts, strict=True)))


def ratio_by_article(
    connection: Connection, a: Iterable[Sums], b: Iterable[Sums], copies: tuple[float, float] = (1, 1)
) -> Interval:
    """A side whose stories each come five times counts as a fifth of its articles."""
    values = {
        f"{letter}{place}": value
        for letter, parts, factor in zip("ab", (a, b), copies, strict=True)
        for place, value in enumerate(_added(parts, 1 / factor))
    }
    ratio, low, high = connection.execute(_RATIO, values).one()
    return ratio, low, high


def _is_between_groups(one: Selection, other: Selection) -> bool:
    """Two periods or topics have the same outlets, and a question about one named outlet samples none."""
    differing = {name for name in (*SIDE_FILTERS, "without") if getattr(one, name) != getattr(other, name)}
    if differing == {"outlet"}:
        return max(len(one.outlet), len(other.outlet)) > 1
    if differing == {"outlet", "without"}:
        return len(one.without + other.without) > 1
    return bool(differing)


def _by_outlet(by_article: Interval, a: _Sample, b: _Sample) -> Interval:
    """The interval with the outlet as the unit, which is never narrower than with the article."""
    fixed = len(a.side.scope.outlet) == 1, len(b.side.scope.outlet) == 1
    margin = between_outlets(a.outlets, b.outlets, (a.copies, b.copies), fixed)
    if a.originals and b.originals:
        # Outlets that run the same stories look more alike than they are.
        margin = max(margin, between_outlets(a.originals, b.originals, fixed=fixed))
    return widened(by_article, margin)


def _caveat(a: _Sample, b: _Sample) -> str | None:
    groups = [sample.side for sample in (a, b) if len(sample.side.scope.outlet) != 1]
    if not groups or (a.side.outlets == 1 and a.outlets.keys() == b.outlets.keys()):
        return None
    if a.side.outlets == b.side.outlets == 1:
        return "Each side is one outlet, so this compares those two and says nothing of others like them."
    smallest = min(groups, key=lambda side: side.outlets)
    if smallest.outlets == 1:
        return (
            f"One side ({smallest.name}) is a single outlet. The interval assumes that others like it would"
            " vary as much as the outlets on the other side."
        )
    if smallest.outlets < _FEW_OUTLETS:
        which = "Each side" if a.side.outlets == b.side.outlets else f"One side ({smallest.name})"
        return (
            f"{which} has only {smallest.outlets} outlets, which leaves much doubt about"
            " others like them. More outlets narrow the interval sooner than more articles do."
        )
    return None


@dataclass(frozen=True)
class Change:
    outlet: str
    technique: str
    articles: int
    own_spans: int
    own_rate: float
    own_low: float
    own_high: float
    earlier_articles: int
    earlier_own_rate: float
    earlier_own_low: float
    earlier_own_high: float
    ratio: float | None
    ratio_low: float | None
    ratio_high: float | None


@dataclass(frozen=True)
class Changes:
    period: Period
    earlier_period: Period
    tested: int
    """How many pairs of outlet and technique were tested."""
    mixed_outlets: int
    """Outlets whose latest articles were not tested, because another bundle analysed the earlier ones."""
    items: list[Change]
    """The least likely to be chance come first."""
    mixed_outlet_names: list[str]


def is_weekly_tested(selection: Selection) -> bool:
    """`what_changed` tests all that the chosen articles say in their own words, technique by technique."""
    of_spans = converted(selection, Selection).given.keys() - ArticleFilters.model_fields.keys()
    return selection.shown_voice == "own" and of_spans <= {"technique", "voice", "all_time"}


def what_changed(
    connection: Connection,
    last_day: date | None = None,
    once: bool = False,
    as_of: datetime | None = None,
    among: ArticleFilters | None = None,
) -> Changes:
    """The rates that moved in the seven days up to `last_day`, as the SQL function `rate_changes` decides.

    Only the articles that `among` chooses count, and only its outlets and techniques are listed. All outlets
    are tested, so that none has a lower bar alone.
    """
    last_day = period_of(connection, ArticleFilters(until=last_day, as_of=as_of)).until
    wanted = converted(among or ArticleFilters(), Selection, as_of=as_of)
    week = Period(last_day - timedelta(days=6), last_day)
    weeks = {"since": week.earlier().since, "until": last_day, "once": False}
    query = Query(connection, converted(wanted, ArticleFilters, outlet=[], group=[], **weeks))
    ids = None
    if not query.chooses_articles_by("as_of"):
        ids = query.run(f"SELECT ARRAY(SELECT a.id FROM {query.articles()})::text").scalar_one()
    tested, mixed, rows = query.run(_CHANGES, once=once, among=ids).one()
    is_listed = Query(connection, converted(wanted, ArticleFilters)).has_outlet
    items = []
    for outlet, technique, articles, spans, earlier_articles, exact, shown in rows or ():
        if is_listed(outlet) and technique in (wanted.technique or [technique]):
            rates: list[Any] = list(map(rounded, shown, exact))
            fields = [outlet, technique, articles, spans, *rates[:3], earlier_articles, *rates[3:]]
            items.append(Change(*fields))
    mixed = list(filter(is_listed, mixed))
    return Changes(week, week.earlier(), tested, len(mixed), items, mixed)
