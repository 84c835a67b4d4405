"""The templates, and what they work with: links, what is stored, and the wording of numbers and dates."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from importlib.metadata import version
from textwrap import wrap
from typing import Any, get_args
from urllib.parse import quote, urlencode

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import BaseModel
from sqlalchemy import Connection

from spinscope.core.analysis import ENGLISH, EntityKind
from spinscope.core.errors import UserError
from spinscope.core.names import attribute_name
from spinscope.core.techniques import TECHNIQUES, technique_label
from spinscope.core.terminal import plural
from spinscope.core.text import passages
from spinscope.core.urls import InvalidUrlError, split_url
from spinscope.store.answers import filters, wording
from spinscope.store.answers.figures import (
    SMALL_ARTICLES,
    SMALL_WORDS,
    Period,
    days_with_data,
    has_articles,
    today,
)
from spinscope.store.answers.filters import ArticleFilters, Pair, converted
from spinscope.store.answers.groupings import busiest_outlets, collections, column_names, feed_tags
from spinscope.store.answers.overview import cite_moment, pooled_collections, pruned_since
from spinscope.store.answers.query import column_values, look_up
from spinscope.store.answers.search import Hit
from spinscope.store.crawl.links import REASONS
from spinscope.store.entities.lookup import exact_spelling, much_named
from spinscope.store.entities.written import Name
from spinscope.store.outlets import all_groups
from spinscope.store.paging import PAGE_PARAMETERS
from spinscope.store.reprocessing import count_outdated
from spinscope.web.backend import current_visit

DEFINITIONS = {technique.name: technique.description for technique in TECHNIQUES}
# A page shows this much of a long text, which bounds its size.
PART_CHARS = 50_000
# The parameters that each path takes. Declaring a view adds its own.
PARAMETERS: dict[str, type[BaseModel]] = {}

# Each entry leads to its first page, and its pages are tabs of one another.
_MENU = {
    "Overview": {"/": "Summary", "/targets": "Who is attacked", "/entities": "Names", "/report": "Report"},
    "Outlets": {"/outlets": "All outlets", "/compare": "Compare two"},
    "What changed": {"/changes": "Rates", "/events": "Events", "/phrases": "Phrases"},
    "Search": {
        "/search": "Passages",
        "/articles": "Articles",
        "/paste": "Your own text",
        "/checks": "Checks",
    },
    "Alerts and sources": {"/alerts": "Alerts", "/feeds": "Sources"},
    "Help": {"/help": "Help"},
}
_KINDS = {
    "organization": "organisation",
    "nation": "country",
    "politics": "party or movement",
    "custom": "your own group",
}
# A ranking whose first row has fewer is mostly chance.
_FEW_PASSAGES = 5
_MOST_COLUMNS, _MOST_VALUES = 10, 30
_UNITS = (("d", 86400), ("h", 3600), ("min", 60), ("s", 1))
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass
class Stored:
    """What a page may ask of the database besides its answer, read only if it does."""

    connection: Connection
    query: BaseModel | None

    @property
    def as_of(self) -> datetime | None:
        return getattr(self.query, "as_of", None)

    @cached_property
    def has_articles(self) -> bool:
        return bool(self.days) or has_articles(self.connection, self.as_of)

    @cached_property
    def days(self) -> Period | None:
        """None while no article that counts has a date."""
        return days_with_data(self.connection, self.as_of)

    @cached_property
    def suggestions(self) -> dict[str, list[str]]:
        """The values that the filters' fields offer."""
        return {
            "outlets": busiest_outlets(self.connection),
            "groups": all_groups(self.connection),
            "tags": feed_tags(self.connection),
            "names": much_named(self.connection),
            "collections": look_up(self.connection, collections),
            "fields": [pair for name in self._columns for pair in self._values(name)],
        }

    @cached_property
    def _columns(self) -> list[str]:
        headers = column_names(self.connection, getattr(self.query, "collection", ()), self.as_of)
        return list(dict.fromkeys(map(attribute_name, headers)))[:_MOST_COLUMNS]

    def _values(self, column: str) -> list[str]:
        """Reading them takes time, so they are offered only where they are likely to be wanted."""
        values = []
        if isinstance(self.query, ArticleFilters) and (self.query.collection or isinstance(self.query, Pair)):
            values = column_values(self.connection, self.query, column)
        return [f"{column}:{value}" for value in (values if 0 < len(values) <= _MOST_VALUES else [""])]

    @property
    def groupings(self) -> list[str]:
        """What `by` can take, besides the outlet."""
        attributes = [group.partition(":")[0] for group in self.suggestions["groups"]]
        studies = ["collection"] if self.suggestions["collections"] else []
        return list(dict.fromkeys([*attributes, *studies, *self._columns]))

    @property
    def periods(self) -> dict[str, Period]:
        """The recent periods to offer, without those that begin after the newest article."""
        now = self.as_of.date() if self.as_of else today()
        monday = now - timedelta(days=now.weekday())
        periods = {
            "Last 7 days": Period(now - timedelta(days=6), now),
            "Last week": Period(monday - timedelta(days=7), monday - timedelta(days=1)),
            "Last 30 days": Period(now - timedelta(days=29), now),
        }
        return {name: days for name, days in periods.items() if self.days and days.since <= self.days.until}

    @property
    def moment(self) -> datetime:
        """The moment to cite."""
        return self.as_of or cite_moment(self.connection)

    def pooled(self, *periods: Period) -> tuple[str, dict[str, str]]:
        assert isinstance(self.query, ArticleFilters)
        try:
            return wording.pooled(pooled_collections(self.connection, self.query, *periods))
        except UserError:  # The page is showing what is wrong with the filters.
            return "", {}

    @cached_property
    def outdated(self) -> int:
        return 0 if self.as_of else count_outdated(self.connection)

    def pruned(self, *periods: Period) -> bool:
        """Whether a cited figure or list has lost articles: of these days, or else of its own."""
        return isinstance(self.query, ArticleFilters) and pruned_since(self.connection, self.query, *periods)


def link(path: str, query: BaseModel | None = None, /, **changes: Any) -> str:
    """A view's URL, with those of the parameters that it takes. It starts at the first page unless told."""
    given = (vars(query) if query else {}) | dict.fromkeys(PAGE_PARAMETERS) | changes
    pairs = [
        (name, as_parameter(given[name]))
        for name, field in PARAMETERS[path].model_fields.items()
        if given.get(name) not in (None, "", field.default)
    ]
    return f"{path}?{urlencode(pairs, doseq=True)}" if pairs else path


def counted_link(path: str, query: BaseModel, /, **changes: Any) -> str:
    """A link to the spans that a figure counts, and no others."""
    technique = changes.get("technique", getattr(query, "technique", None)) or []
    return link(path, query, in_rate=not isinstance(technique, str) and len(technique) != 1, **changes)


def tab_link(path: str, query: BaseModel | None, /, **changes: Any) -> str:
    """The same selection on another page, if both have one. A comparison opens with whoever is chosen."""
    if not (isinstance(query, ArticleFilters) and issubclass(PARAMETERS[path], ArticleFilters)):
        return link(path, **changes)
    if path == "/compare" and not isinstance(query, Pair):
        for name in ("outlet", "group"):
            chosen = getattr(query, name)
            a, b = (chosen[:1], chosen[1:]) if len(chosen) == 2 else (chosen, [])
            changes |= {name: [], f"a_{name}": a, f"b_{name}": b}
    return link(path, query, **changes)


def article_link(id: str, start: int | None = None, *, as_of: datetime | None = None, at: int = 0) -> str:
    """A link to the passage at `start`, or to the part of a long text that begins `at`."""
    address = link("/articles/{id}", at=start if start and start >= PART_CHARS else at, as_of=as_of)
    return address.replace("{id}", quote(id, safe="")) + ("" if start is None else f"#at-{start}")


def as_parameter(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat().replace("+00:00", "Z")
    return "" if value is None else value


def web_address(url: str | None) -> str | None:
    """The URL if it may become a link."""
    try:
        return split_url(url).geturl() if url else None
    except InvalidUrlError:
        return None


def relative(moment: datetime | None) -> str:
    if moment is None:
        return "never"
    seconds = (datetime.now(UTC) - moment).total_seconds()
    for unit, length in _UNITS:
        if (count := int(abs(seconds) // length)) >= 2:
            return f"{count} {unit} ago" if seconds > 0 else f"in {count} {unit}"
    return "now"


def exact_name(entity: Any) -> str:
    """A spelling that finds this entity even where others share its name."""
    return exact_spelling(Name(entity.kind, entity.name))


def by_sentence(hits: Iterable[Hit]) -> list[list[Hit]]:
    sentences: dict[tuple[str, int, str], list[Hit]] = {}
    for hit in hits:
        sentences.setdefault((hit.article_id, hit.sentence_start, hit.sentence), []).append(hit)
    return list(sentences.values())


def render(template: str, /, *, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_filled(template, values), status)


def render_xml(template: str, /, **values: Any) -> str:
    return _NOT_XML.sub("\ufffd", _filled(template, values))


def _filled(template: str, values: dict[str, Any]) -> str:
    """Every link of a cited page keeps its moment, unless it says `as_of=none`.

    The functions for links are not globals, so a macro that was imported without the context fails, where it
    would otherwise drop the moment.
    """
    as_of = getattr(values.get("query"), "as_of", None)
    links = {
        each.__name__: partial(each, as_of=as_of) for each in (link, counted_link, tab_link, article_link)
    }
    visit = current_visit()
    shared = {"as_of": as_of, "user": visit.user, "stopped": visit.stopped}
    return _TEMPLATES.get_template(template).render(links | shared | values)


_TEMPLATES = Environment(
    loader=PackageLoader("spinscope.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "label": technique_label,
    "web_address": web_address,
    "day": lambda moment: filters.day(moment) if moment else "no date",
    "days": lambda period: filters.days(period.since, period.until),
    "relative": relative,
    "counted": plural,
    "rate": wording.figure,
    "when": wording.period,
    "verb": wording.verb,
    "attacked": wording.aim,
    "kind": lambda kind: _KINDS.get(kind, kind),
    "exact_name": exact_name,
    "name_and_kind": lambda entity: f"{entity.name} ({_KINDS.get(entity.kind, entity.kind)})",
    "who": wording.who,
    "what": wording.what,
    "where": wording.where,
    "listed": wording.listed,
    "upper_first": wording.capitalized,
    "by_sentence": by_sentence,
    "in_words": filters.in_words,
    "as_parameter": as_parameter,
    "lines": wrap,
    "number": "{:,}".format,
    "score": "{:.2f}".format,
    "percent": "{:.0%}".format,
}
_TEMPLATES.tests["list"] = lambda value: isinstance(value, list)
_TEMPLATES.globals |= {
    "base_of": lambda query: converted(query, ArticleFilters),
    "between": wording.between,
    "side_names": wording.side_names,
    "range_of": wording.range_of,
    "exact_name": exact_name,
    "english": ENGLISH,
    "few_passages": _FEW_PASSAGES,
    "headline_of": wording.headline,
    "menu": _MENU,
    "passages": passages,
    "today": today,
    "zip": zip,
    "release": version("spinscope"),
    "definitions": DEFINITIONS,
    "entity_kinds": get_args(EntityKind),
    "technique_options": [(name, technique_label(name)) for name in DEFINITIONS],
    "unread_reasons": REASONS,
    "small_articles": SMALL_ARTICLES,
    "small_words": SMALL_WORDS,
}
