"""Figures, periods and selections as parts of a sentence, the same on a page, in a report and in Python."""

import calendar
import math
from collections.abc import Iterable
from datetime import date
from textwrap import shorten
from typing import NamedTuple

from spinscope.core.techniques import technique_noun
from spinscope.store.answers.figures import Period
from spinscope.store.answers.filters import (
    NO_COLLECTION,
    SIDE_FILTERS,
    ArticleFilters,
    Selection,
    SpanFilters,
    converted,
    heading_parts,
)
from spinscope.store.outlets import UNKNOWN_OUTLET

POOLED = "Several collections are counted together here, and an article that two of them hold counts twice."

_MOST_LISTED = 4
# Below it, the digits of an interval's lower end would only look exact.
_NEAR_ZERO = 0.001
_STANCES = {"against": "against", "for": "in praise of", "none": "neither for nor against"}


def figure(value: float | None, digits: int = 2) -> str:
    """A rate or a ratio, to two significant digits."""
    if value is None:
        return "–"
    short = float(f"{value:.{digits}g}")
    return f"{short:,.{max(0, digits - 1 - math.floor(math.log10(short)))}f}" if short > 0 else "0"


def range_of(low: float | None, high: float | None) -> str:
    """An interval, for a table. `high` is None if it has no upper end."""
    least = figure(low if low and low >= _NEAR_ZERO else 0)
    return f"{least} or more" if high is None else f"{least} to {figure(high)}"


def too_little_text(is_small: bool) -> str:
    """To follow a sentence with a figure."""
    return " That rests on too little text to rely on." if is_small else ""


def between(low: float | None, high: float | None, digits: int = 2) -> str:
    """An interval, for a sentence."""
    if high is None:
        return f"at least {figure(low, digits)}" if low else "any size"
    most = figure(high, digits)
    return f"between {figure(low, digits)} and {most}" if low and low >= _NEAR_ZERO else f"up to {most}"


def when(since: date | None, until: date | None) -> str:
    """Such as "in December 2026" or "from 3 to 9 December 2026". Empty without either day."""
    if not (since and until):
        return f"since {_day(since)}" if since else f"up to {_day(until)}" if until else ""
    if since == until:
        return f"on {_day(since)}"
    is_one_year = since.year == until.year
    is_one_month = is_one_year and since.month == until.month
    if since.day == 1 and until.day == calendar.monthrange(until.year, until.month)[1]:
        if (since.month, until.month) == (1, 12):
            return f"in {since.year}" if is_one_year else f"from {since.year} to {until.year}"
        first = f"{since:%B}" if is_one_year else f"{since:%B} {since.year}"
        return f"{'in' if is_one_month else f'from {first} to'} {until:%B} {until.year}"
    first = str(since.day) if is_one_month else f"{since.day} {since:%B}" if is_one_year else _day(since)
    return f"from {first} to {_day(until)}"


def _day(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def listed(names: Iterable[str], word: str = "and") -> str:
    """Such as "A, B and C". Of a long list, only the first are named."""
    *first, last = [*names] or [""]
    if len(first) >= _MOST_LISTED:
        first, last = first[: _MOST_LISTED - 1], f"{len(first) + 2 - _MOST_LISTED:,} others"
    return f"{', '.join(first)} {word} {last}" if first else last


def who(filters: ArticleFilters, otherwise: str = "all outlets") -> str:
    """Whose articles these are, or which of the user's own."""
    outlets = listed("unnamed outlets" if name == UNKNOWN_OUTLET else name for name in filters.outlet)
    if filters.group:
        outlets = f"{outlets or 'outlets'} with {_values(filters.group)}"
    if filters.field or filters.excluded.field or filters.excluded.collection:
        outlets = f"articles by {outlets}" if outlets else "articles"
        outlets += f" with {_values(filters.field)}" if filters.field else ""
    elif filters.without and filters.outlet:
        outlets = f"outlets among {outlets}"
    return f"the other {outlets or 'outlets'}" if filters.without else outlets or otherwise


def verb(filters: Selection) -> str:
    return "used" if filters.shown_voice == "own" else "quoted"


def aim(filters: Selection, otherwise: str = "targeted") -> str:
    """What the chosen spans did to their targets."""
    return {(): "attacked", ("against",): "attacked", ("for",): "praised"}.get(
        tuple(filters.stance), otherwise
    )


def _values(pairs: Iterable[str]) -> str:
    values: dict[str, list[str]] = {}
    for name, _, value in (pair.partition(":") for pair in pairs):
        values.setdefault(name.replace("_", " "), []).append(f"“{value}”" if value else "not set")
    return listed(f"{name} {listed(some, 'or')}" for name, some in values.items())


def what(filters: ArticleFilters) -> str:
    """What is counted, such as "loaded language against Ann Lee"."""
    given = converted(filters, SpanFilters)
    counted = listed(map(technique_noun, given.technique), "or") or "propaganda techniques"
    if not (given.entity or given.stance):
        return counted
    stances = listed((_STANCES[stance] for stance in given.stance or ["against"]), "or")
    return f"{counted} {stances} {listed(given.entity, 'or') or 'anyone'}"


def pooling_warning(names: Iterable[str], filter_name: str) -> str:
    """For a command or a function, which has no link to offer."""
    return f"{POOLED} They are {listed(names)}; choose one with {filter_name}."


def pooled(names: Iterable[str]) -> tuple[str, dict[str, str]]:
    """What to say of collections that are counted together, and a label for a link to each."""
    return POOLED, {name: f"Only articles {_in_collections([name])}" for name in names}


def where(filters: ArticleFilters) -> str:
    """The filters that `who`, `what` and `when` leave out, after a space. Empty if there are none."""
    said = (*SIDE_FILTERS, "without", "technique", "entity", "stance", "voice", "in_rate", "since", "until")
    rest = heading_parts(converted(filters, SpanFilters, **dict.fromkeys(said), all_time=False, as_of=None))
    if filters.collection:
        rest.insert(0, _in_collections(filters.collection))
    return f" {', '.join(rest)}" if rest else ""


def _in_collections(names: Iterable[str]) -> str:
    each = ("no collection" if name == NO_COLLECTION else f"the collection “{name}”" for name in names)
    return f"in {listed(each, 'or')}"


def period(days: ArticleFilters | Period) -> str:
    is_whole = isinstance(days, Period) and days.all_time
    return ("" if is_whole else when(days.since, days.until)) or "over all time"


class _SideInWords(NamedTuple):
    who: str
    what: str
    when: str
    where: str

    def apart_from(self, other: "_SideInWords") -> str:
        pairs = ((self.when, other.when), (self.where, other.where))
        return " ".join(own or "in all articles" for own, theirs in pairs if own != theirs)


def _side(own: Selection, other: Selection) -> _SideInWords:
    """A collection that only this side has is its subject."""
    subject = who(own)
    if own.collection and own.collection != other.collection:
        subject = f"{who(own, 'articles')} {_in_collections(own.collection)}"
        own = own.model_copy(update={"collection": []})
    return _SideInWords(subject, what(own), period(own), where(own).strip())


def side_names(a: Selection, b: Selection) -> tuple[str, str]:
    """Each of two selections as a noun, with what sets it apart."""
    sides = _side(a, b), _side(b, a)
    one, other = (
        f"{side.who}{'' if side.what == rest.what else f' on {side.what}'} {side.apart_from(rest)}".strip()
        for side, rest in (sides, sides[::-1])
    )
    return one, other


def comparison_sentence(
    a: Selection, b: Selection, finding: str, ratio: float | None, low: float | None, high: float | None
) -> str:
    """Which of two selections used what more often, or why the data can't tell."""
    if finding == "not measurable":
        return f"The data can't tell: the model finds {what(a)} too unreliably to count."
    one, other = _side(a, b), _side(b, a)
    first = f"{one.who} {verb(a)} {one.what} {one.apart_from(other)}".strip()
    subject = other.who if one.who != other.who else ""
    if one.what != other.what:
        subject = f"{subject or 'they'} {verb(b)} {other.what}"
    second = f"{subject} {other.apart_from(one)}".strip() or "the other side"
    # An interval that all but holds 1 must not seem to.
    digits = 3 if finding != "unclear" and "1.0" in (figure(low), figure(high)) else 2
    times = between(low, high, digits)
    if finding == "no articles":
        said = f"the data can't tell whether {first} more often than {second}: one side has no articles"
    elif finding == "unclear":
        said = f"the data can't tell whether {first} more or less often than {second}"
        said += f": it could be {times} times as often" if low or high else ""
    else:
        size = (
            f"about {figure(ratio, digits)} times as often ({times})" if ratio else f"{times} times as often"
        )
        said = f"{first} {'more' if finding == 'higher' else 'less'} often than {second}: {size}"
    shared = [place for place in (one.when, one.where) if place and place in (other.when, other.where)]
    return capitalized(f"{', '.join([*shared, said])}.")


def capitalized(sentence: str) -> str:
    """A domain keeps its case."""
    return sentence if "." in sentence.partition(" ")[0] else sentence[:1].upper() + sentence[1:]


def headline(title: str | None, opening: str | None = None) -> str:
    """An article without a title goes by its first words."""
    text, width = (title, 300) if title else ((opening or "").strip().partition("\n")[0], 80)
    short = shorten(text[: 2 * width], width, placeholder="…")
    return short if short != "…" else f"{text[:width]}…"
