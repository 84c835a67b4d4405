"""What a figure can be grouped or filtered by: outlets, their attributes, collections and the user's columns.

A column's name and values are matched whatever their case, as an attribute's are. A whole number is also
matched with a final .0, which pandas adds once the column has an empty cell.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, text

from spinscope.core.names import attribute_name
from spinscope.store.answers.filters import NO_COLLECTION, FiltersT, Ranking
from spinscope.store.entities.lookup import UnknownName, near_spellings
from spinscope.store.outlets import all_groups, attribute_values

_WHOLE_NUMBER = r"^(-?[0-9]+)(\.0)?$"

_COLUMNS = text("""
    SELECT collection, name FROM collection_columns WHERE holds(valid_from, 'infinity', :at)
    ORDER BY valid_from, name
""")

_COLLECTIONS = text("""
    SELECT collection FROM collection_columns c WHERE name IS NULL AND (
        SELECT true FROM stored_analyses WHERE collection = c.collection AND valid_until = 'infinity'
        ORDER BY dated_at DESC LIMIT 1
    ) ORDER BY 1
""")


@dataclass(frozen=True)
class Grouping:
    name: str
    filter: Literal["outlet", "group", "field", "collection"]
    """The filter that chooses one of its rows."""
    values: dict[str, str] = field(default_factory=dict)
    """For an attribute, each outlet's value."""
    headers: list[str] = field(default_factory=list)
    """For a column, the headers under which files have it."""

    @property
    def is_of_outlets(self) -> bool:
        return self.filter in ("outlet", "group")

    def narrowed(self, filters: FiltersT, *rows: str) -> FiltersT:
        """The filters, narrowed to the articles of these rows."""
        chosen = list(rows)
        if self.filter in ("group", "field"):
            others = [one for one in getattr(filters, self.filter) if one.partition(":")[0] != self.name]
            chosen = [*others, *(f"{self.name}:{row}" for row in rows)]
        return filters.model_copy(update={self.filter: chosen})

    def folded(self, value: str) -> str:
        """SQL that is the same for all spellings of a row."""
        return folded(value) if self.filter == "field" else value


BY_OUTLET = Grouping("outlet", "outlet")


def folded(value: str) -> str:
    """SQL that is the same for all spellings of a column's value."""
    return rf"regexp_replace(lower({value}), '{_WHOLE_NUMBER}', '\1')"


def spellings_of_value(value: str) -> list[str]:
    """The spellings that count as this value, letter case aside. All of them give the same list."""
    number = re.match(_WHOLE_NUMBER, value)
    return [number[1], f"{number[1]}.0"] if number else [value]


def grouping_of(connection: Connection, ranking: Ranking) -> Grouping:
    """Raises UnknownName. A chosen collection's column goes before an outlet's attribute of that name."""
    name, at = ranking.by, ranking.as_of
    if not name or name == "outlet":
        return BY_OUTLET
    known = column_names(connection, find_collections(connection, ranking.collection, at), at)
    headers = [header for header in known if attribute_name(header) == name]
    if not (headers and ranking.collection):
        try:
            values = attribute_values(connection, name, at)
        except UnknownName:
            pass
        else:
            # The filter that a row links to takes its value in any case.
            spelled = {value.casefold(): value for value in sorted(values.values(), reverse=True)}
            return Grouping(name, "group", {key: spelled[value.casefold()] for key, value in values.items()})
    if headers:
        return Grouping(name, "field", headers=headers)
    if name == "collection":
        return Grouping(name, "collection")
    names = sorted(
        {*(group.partition(":")[0] for group in all_groups(connection)), *map(attribute_name, known)}
    )
    advice = f"use {' or '.join(names)}" if names else "`spinscope outlets set` gives outlets one"
    raise UnknownName(f"no outlet's attribute or article's column is called “{name}”; {advice}", [])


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


def collections(connection: Connection) -> list[str]:
    return list(connection.scalars(_COLLECTIONS))


def outside_studies(connection: Connection, filters: FiltersT) -> FiltersT:
    """What an alert watches: no study's articles, unless it names a collection or a column of the user's."""
    # Without studies the filter would only keep the counts by day from being used.
    if filters.collection or filters.field or not collections(connection):
        return filters
    return filters.model_copy(update={"collection": [NO_COLLECTION]})


def find_collections(connection: Connection, typed: Sequence[str], at: datetime | None = None) -> list[str]:
    """Their names as they are stored. Raises UnknownName."""
    stored = [row.collection for row in connection.execute(_COLUMNS, {"at": at})] if typed else []
    known = {name.casefold(): name for name in (NO_COLLECTION, *stored)}
    for name in typed:
        if name.casefold() not in known:
            offers = near_spellings(name, known) or [one for one in known.values() if one != NO_COLLECTION]
            raise UnknownName(f"no collection is called “{name}”", offers[:5], name)
    return [known[name.casefold()] for name in typed]


def column_names(connection: Connection, among: Sequence[str] = (), at: datetime | None = None) -> list[str]:
    """The user's headers, in these collections or in any."""
    rows = connection.execute(_COLUMNS, {"at": at})
    return list(dict.fromkeys(name for of, name in rows if name is not None and (not among or of in among)))


def find_column(connection: Connection, name: str, among: Sequence[str], at: datetime | None) -> list[str]:
    """The column's headers. Raises UnknownName."""
    known = column_names(connection, among, at)
    if headers := [header for header in known if attribute_name(header) == name]:
        return headers
    if any(group.startswith(f"{name}:") for group in all_groups(connection)):
        advice = "it is an attribute of outlets, so filter by group"
    elif known:
        advice = f"use {' or '.join(sorted(set(map(attribute_name, known))))}"
    else:
        advice = "`spinscope ingest` keeps a file's other columns"
    raise UnknownName(f"no article has the column “{name}”; {advice}", [])
