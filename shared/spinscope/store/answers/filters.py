"""The filters. Each is declared once here, and is then a parameter of the pages and the API, a flag of the
commands and a keyword in Python.

The commands' help imports this module, so it imports nothing that is slow to load.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import parse_qs

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidationError,
    model_validator,
)

from spinscope.core.analysis import ENGLISH
from spinscope.core.errors import UserError
from spinscope.core.names import attribute_name
from spinscope.core.techniques import TECHNIQUE_NAMES, technique_label
from spinscope.store.paging import PAGE_PARAMETERS, Parameters, Words

FIRST_DAY, LAST_DAY = date(1000, 1, 1), date(2999, 12, 31)
NAME_FILTERS = ("entity", "mentioned", "speaker", "naming")
# An alert looks ahead, at passages that no reader has judged yet, and so drops these.
NOT_FOR_ALERTS = frozenset({"since", "until", "all_time", "as_of", "marked"})
# The filters that divide articles into sides which do not overlap, so that a side has a rest.
SIDE_FILTERS = ("outlet", "group", "field", "collection")
NO_COLLECTION = "(none)"
# The order of the filters in a heading. Any other follows these.
_HEADING_ORDER = (
    "outlet", "group", "without", "collection", "field", "language", "since", "technique", "voice", "opinion",
    "entity", "stance", "mentioned", "speaker", "phrase", "q", "naming", "tag", "article", "min_score",
    "min_technique_score", "marked", "in_rate", "once", "as_of",
)  # fmt: skip

T = TypeVar("T")
FiltersT = TypeVar("FiltersT", bound="ArticleFilters")
Voice = Literal["own", "quoted"]
Verdict = Literal["right", "wrong", "other"]
Wording = str | Mapping[Any, str] | Callable[[Any], str]


def _known_technique(name: str) -> str:
    spelled = "_".join(name.lower().replace("-", " ").split())
    if spelled not in TECHNIQUE_NAMES:
        raise ValueError(f"'{name}' is not a technique; use one of {', '.join(TECHNIQUE_NAMES)}")
    return spelled


def _iso_day(given: object) -> object:
    """pydantic would read a number as seconds since 1970."""
    try:
        return date.fromisoformat(given.strip()) if isinstance(given, str) else given
    except ValueError:
        raise ValueError("write the date as year-month-day, such as 2026-01-31") from None


def _group(given: str) -> str:
    attribute, colon, value = given.partition(":")
    if not colon:
        raise ValueError("write a group as attribute:value, such as country:Norland")
    return f"{attribute_name(attribute)}:{value.strip()}"


def _field(given: str) -> str:
    if ":" not in given:
        raise ValueError("write one of your columns as name:value, such as topic:immigration")
    return _group(given)


def _exclusion(given: str) -> str:
    name, _, value = given.partition(":")
    if name not in SIDE_FILTERS or not value:
        raise ValueError(f"write what to leave out as outlet:Herald, after one of {', '.join(SIDE_FILTERS)}")
    return f"{name}:{_group(value) if name in ('group', 'field') else value}"


def _in_utc(moment: datetime) -> datetime:
    if not FIRST_DAY <= moment.date() <= LAST_DAY:
        raise ValueError("write the moment as 2026-01-31T12:00Z")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _as_list(given: object) -> object:
    return [] if given is None else [given] if isinstance(given, str | int | float) else given


def _shortest(values: list[str]) -> str | list[str] | None:
    return values if len(values) > 1 else next(iter(values), None)


TechniqueName = Annotated[str, AfterValidator(_known_technique)]
Day = Annotated[date, Field(ge=FIRST_DAY, le=LAST_DAY), BeforeValidator(_iso_day)]
Group = Annotated[Words, AfterValidator(_group)]
ColumnValue = Annotated[Words, AfterValidator(_field)]
Moment = Annotated[datetime, AfterValidator(_in_utc)]
Score = Annotated[float, Field(ge=0, le=1)]
AnyOf = Annotated[
    list[T],
    Field(max_length=500),
    BeforeValidator(_as_list),
    AfterValidator(lambda values: list(dict.fromkeys(values))),
]
# As AnyOf, for the filters whose JSON is null or one value, and a list only if they have several.
OneOrMore = Annotated[AnyOf[T], PlainSerializer(_shortest, when_used="json")]


@dataclass(frozen=True)
class Filter:
    """What a filter is, besides its type and its default."""

    wording: Wording
    """For headings: a format that gets the values joined by "or", the words for each value, or a function."""
    sql: str
    """Its condition, in which its value is the parameter of its own name.

    That of a filter on articles sees a row `a` of `stored_analyses`, and any other a row `s` of
    `stored_spans`. Only a filter that `Query` builds by itself can do without one.
    """
    metavar: str = "NAME"
    """What a command's help calls its value."""


def declared(
    default: Any, description: str, wording: Wording, *, sql: str = "", metavar: str = "NAME"
) -> Any:
    field = Field(default=default, description=description)
    field.metadata.append(Filter(wording, sql, metavar))
    return field


def _in_quotation_marks(wording: str) -> Wording:
    return lambda values: wording.format(" or ".join(f"“{value}”" for value in values))


def _names_and_values(pairs: list[str]) -> str:
    parts = (pair.partition(":") for pair in pairs)
    return ", ".join(f"{name}: {value or 'not set'}" for name, _, value in parts)


class ArticleFilters(Parameters):
    """Which articles count, and so the base of a rate. A filter with several values takes any of them."""

    outlet: AnyOf[Words] = declared([], "An outlet's name.", ", ".join)
    group: AnyOf[Group] = declared(
        [], "Outlets with this attribute:value.", _names_and_values, metavar="ATTRIBUTE:VALUE"
    )
    collection: AnyOf[Words] = declared([], "A study's name, as given to ingest.", "collection {}")
    field: AnyOf[ColumnValue] = declared(
        [], "Articles with this name:value in your columns.", _names_and_values, metavar="NAME:VALUE"
    )
    without: AnyOf[Annotated[Words, AfterValidator(_exclusion)]] = declared(
        [],
        "Leave out what these would choose together, such as outlet:Herald.",
        lambda pairs: f"all but {', '.join(heading_parts(_excluded(pairs)))}",
        metavar="FILTER:VALUE",
    )
    language: AnyOf[Annotated[Words, AfterValidator(str.lower)]] = declared(
        [],
        "A code such as de, or other for any but English.",
        lambda codes: "in " + " or ".join("another language" if code == "other" else code for code in codes),
        sql=f"a.language = ANY (:language) OR 'other' = ANY (:language) AND a.language <> '{ENGLISH}'",
        metavar="CODE",
    )
    since: Day | None = declared(None, "First day, in UTC.", "", metavar="DATE")
    until: Day | None = declared(None, "Last day, in UTC, included.", "", metavar="DATE")
    once: bool = declared(
        False,
        "Leave out later copies, so that a story counts once in each collection.",
        "not counting copies",
    )
    opinion: bool | None = declared(
        None,
        "Only opinion, or only the rest.",
        {True: "in opinion pieces", False: "outside opinion pieces"},
        sql="CASE WHEN :opinion THEN a.is_opinion ELSE a.is_opinion IS NOT TRUE END",
    )
    q: OneOrMore[Words] = declared(
        [],
        'In the article: words, "a phrase", this or that, -not.',
        _in_quotation_marks("in articles that match {}"),
        metavar="WORDS",
    )
    tag: OneOrMore[Words] = declared([], "A tag of a feed that listed the article.", "from sources tagged {}")
    naming: OneOrMore[Words] = declared([], "An entity that the article names.", "in articles that name {}")
    event: AnyOf[Words] = declared(
        [],
        "An event's id.",
        lambda ids: "on one event" if len(ids) == 1 else f"on {len(ids)} events",
        metavar="ID",
    )
    as_of: Moment | None = declared(
        None,
        "Take everything as it stood at this moment.",
        "as it stood at {:%Y-%m-%d %H:%M} UTC".format,
        metavar="MOMENT",
    )

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError(f"the first day, {self.since}, is after the last, {self.until}")
        return self

    @property
    def given(self) -> dict[str, Any]:
        """The filters that are set, which they may be to 0 or False."""
        fields = type(self).model_fields
        return {
            name: value
            for name, value in vars(self).items()
            if value not in (None, fields[name].default) and name not in PAGE_PARAMETERS
        }

    @property
    def excluded(self) -> "ArticleFilters":
        """`without`, as the filters that choose what it leaves out."""
        return _excluded(self.without)

    @property
    def sides(self) -> list["ArticleFilters"]:
        """A comparison has two."""
        return [self]


def _excluded(without: list[str]) -> ArticleFilters:
    pairs = [one.partition(":") for one in without]
    given: dict[str, Any] = {name: [value for of, _, value in pairs if of == name] for name in SIDE_FILTERS}
    return ArticleFilters.model_construct(**given)


class Selection(ArticleFilters):
    """Which articles, and which of their spans: what a figure is of."""

    technique: OneOrMore[TechniqueName] = declared(
        [], "A technique's name.", {name: technique_label(name) for name in TECHNIQUE_NAMES}
    )
    entity: OneOrMore[Words] = declared([], "Whom the span is aimed at.", "aimed at {}")
    stance: OneOrMore[Literal["against", "for", "none"]] = declared(
        [],
        "against, for or none. Unset: against with an entity, and otherwise any.",
        {"against": "attacking", "for": "praising", "none": "neither attacking nor praising"},
    )
    mentioned: OneOrMore[Words] = declared(
        [], "An entity that the span's sentence names.", "in sentences that name {}"
    )
    speaker: OneOrMore[Words] = declared([], "Whose words the span quotes or reports.", "in the words of {}")
    voice: Voice | None = declared(
        None,
        "own, or quoted for quoted and reported.",
        {"own": "not counting quotations", "quoted": "in quotations"},
        sql="CASE :voice WHEN 'own' THEN s.voice = 'own' ELSE s.voice <> 'own' END",
    )
    all_time: bool = declared(False, "Without dates, take all days and undated articles.", "")

    @property
    def shown_voice(self) -> Voice:
        """Figures hold both voices. This is the one that charts, orders and comparisons follow."""
        return self.voice or ("quoted" if self.speaker else "own")


class SpanFilters(Selection):
    """A selection, with the filters on spans that search and export take, but figures don't."""

    phrase: OneOrMore[Words] = declared(
        [],
        'In the span itself: words or "a phrase".',
        _in_quotation_marks("with {} in the passage"),
        metavar="WORDS",
    )
    min_score: Score | None = declared(
        None, "Lowest span_score.", "passage score from {}", sql="s.span_score >= :min_score", metavar="N"
    )
    min_technique_score: Score | None = declared(
        None,
        "Lowest technique_score.",
        "technique score from {}",
        sql="s.technique_score >= :min_technique_score",
        metavar="N",
    )
    marked: OneOrMore[Literal["any", Verdict]] = declared(
        [], "A reader's verdict: any, right, wrong or other.", "marked: {}"
    )
    article: OneOrMore[Words] = declared([], "An article's id.", "in article {}", metavar="ID")
    in_rate: bool = declared(
        False,
        "Only what a rate over several techniques counts: each passage once, if measurable.",
        "each passage once, of the techniques with a rate",
        sql="s.measurable",
    )


# A field that was not made by `declared` fails here, so that no filter can be accepted and then ignored.
FILTERS = {
    name: next(each for each in field.metadata if isinstance(each, Filter))
    for name, field in SpanFilters.model_fields.items()
}


class Ranking(Selection):
    by: Annotated[Words, AfterValidator(attribute_name)] | None = Field(
        default=None, description="Group by this attribute of outlets, this column of yours, or collection."
    )
    sort: Literal["spans", "rate", "articles"] = Field(
        default="spans", description="Largest first. By rate, small samples come last."
    )


def _on_side(letter: str, name: str) -> Any:
    default = Selection.model_fields[name].default
    return Field(default=default, description=f"As {name}, for side {letter} alone.")


class Pair(Selection):
    """The plain filters hold for both sides. One with `a_` or `b_` takes their place on its side."""

    a_outlet: AnyOf[Words] = _on_side("A", "outlet")
    a_group: AnyOf[Group] = _on_side("A", "group")
    a_field: AnyOf[ColumnValue] = _on_side("A", "field")
    a_collection: AnyOf[Words] = _on_side("A", "collection")
    a_since: Day | None = _on_side("A", "since")
    a_until: Day | None = _on_side("A", "until")
    a_opinion: bool | None = _on_side("A", "opinion")
    a_q: AnyOf[Words] = _on_side("A", "q")
    a_tag: AnyOf[Words] = _on_side("A", "tag")
    a_entity: AnyOf[Words] = _on_side("A", "entity")
    b_outlet: AnyOf[Words] = _on_side("B", "outlet")
    b_group: AnyOf[Group] = _on_side("B", "group")
    b_field: AnyOf[ColumnValue] = _on_side("B", "field")
    b_collection: AnyOf[Words] = _on_side("B", "collection")
    b_since: Day | None = _on_side("B", "since")
    b_until: Day | None = _on_side("B", "until")
    b_opinion: bool | None = _on_side("B", "opinion")
    b_q: AnyOf[Words] = _on_side("B", "q")
    b_tag: AnyOf[Words] = _on_side("B", "tag")
    b_entity: AnyOf[Words] = _on_side("B", "entity")
    coverage: bool = Field(default=False, description="Count only the articles that name the side's entity.")
    same_events: bool = Field(default=False, description="Count only the events that both sides covered.")

    def side(self, letter: str) -> Selection:
        """If only the other side names outlets, a group, a field or a collection, this is the rest."""
        own, other = self._own(letter), self._own("b" if letter == "a" else "a")
        if "field" in own:
            # A topic in one column still holds when another column makes the sides.
            names = {one.partition(":")[0] for one in own["field"]}
            own["field"] = [one for one in self.field if one.partition(":")[0] not in names] + own["field"]
        if own.keys().isdisjoint(SIDE_FILTERS) and not other.keys().isdisjoint(SIDE_FILTERS):
            if self.without:
                raise UserError(
                    f"with a filter that leaves articles out, say what side {letter.upper()} is too"
                )
            own["without"] = [f"{name}:{value}" for name in SIDE_FILTERS for value in other.get(name, ())]
        side = converted(self, Selection, **own | {"voice": self.shown_voice})
        if side.since and side.until and side.since > side.until:
            raise UserError(
                f"the first day of {letter.upper()}, {side.since}, is after its last, {side.until}"
            )
        return side.model_copy(update={"naming": side.entity}) if self.coverage and side.entity else side

    @property
    def sides(self) -> list[ArticleFilters]:
        return [self.side("a"), self.side("b")]

    def _own(self, letter: str) -> dict[str, Any]:
        return {name[2:]: value for name, value in self.given.items() if name.startswith(f"{letter}_")}


def takes_list(kind: type[BaseModel], name: str) -> bool:
    return name in kind.model_fields and kind.model_fields[name].default == []


def converted(filters: BaseModel, kind: type[FiltersT], /, **changes: Any) -> FiltersT:
    """Those of the filters that `kind` has."""
    given = {name: value for name, value in vars(filters).items() if name in kind.model_fields} | changes
    lists: dict[str, Any] = {name: _as_list(value) for name, value in given.items() if takes_list(kind, name)}
    return kind.model_construct(**given | lists)


def parse_filters(kind: type[FiltersT], given: dict[str, Any]) -> FiltersT:
    """Raises UserError."""
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = "is no filter" if problem["type"] == "extra_forbidden" else problem["msg"]
        place = map(str, problem["loc"][:1])
        raise UserError(": ".join([*place, reason.removeprefix("Value error, ")])) from None


def parse_search(search: str, more: SpanFilters | None = None) -> SpanFilters:
    """From a search page's address or its parameters, with further filters."""
    search = search.strip()
    # In parameters that were typed by hand, ? and # are words.
    address = re.fullmatch(r"[^=?]*\?([^#]*)(#.*)?|[^=?]*/search(\.atom)?(#.*)?", search)
    given: dict[str, list[Any]] = parse_qs(address[1] or "" if address else search, keep_blank_values=True)
    for name, value in more.model_dump(exclude_defaults=True).items() if more else ():
        given.setdefault(name, []).extend(value if isinstance(value, list) else [value])
    filters = {}
    for name in given.keys() - PAGE_PARAMETERS:
        if takes_list(SpanFilters, name):
            filters[name] = given[name]
        elif len(given[name]) > 1:
            raise UserError(f"{name} is given more than once")
        elif name not in SpanFilters.model_fields and not given[name][0]:
            raise UserError("a search is a search page's address, or parameters such as q=water&voice=own")
        else:
            filters[name] = given[name][0]
    return parse_filters(SpanFilters, filters)


def day(moment: date) -> str:
    return f"{moment.day} {moment:%b} {moment.year}"


def days(since: date | None, until: date | None) -> str:
    if since and until:
        return day(since) if since == until else f"{day(since)} to {day(until)}"
    return f"from {day(since)}" if since else f"up to {day(until)}" if until else ""


def heading_parts(filters: ArticleFilters) -> list[str]:
    """The filters in words, for headings, citations and messages: one for each that is set."""
    given = converted(filters, SpanFilters).given
    said = {name: _worded(FILTERS[name].wording, value) for name, value in given.items()}
    said["since"] = days(filters.since, filters.until) or ("all time" if "all_time" in given else "")
    return list(filter(None, map(said.get, dict.fromkeys([*_HEADING_ORDER, *said]))))


def _worded(wording: Wording, value: Any) -> str:
    if callable(wording):
        return wording(value)
    values = value if isinstance(value, list) else [value]
    if isinstance(wording, str):
        return wording.format(" or ".join(map(str, values)))
    return " or ".join(wording[each] for each in values)


def in_words(filters: ArticleFilters) -> str:
    return " · ".join(heading_parts(filters)) or "all outlets and days"
