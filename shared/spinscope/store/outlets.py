"""Outlets: one name each, their other spellings and domains, and the user's attributes.

An analysis keeps its outlet's spelling, and a dated row of `outlet_history` says which outlet that is.
A correction only adds such rows.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.core.names import attribute_name
from spinscope.core.text import clean_text
from spinscope.core.urls import InvalidUrlError, outlet_of, split_url
from spinscope.store.corrections import Correction, checked_name, record, tidied, withdraw
from spinscope.store.entities.lookup import UnknownName, near_spellings
from spinscope.store.server.locks import lock_names, next_moment

UNKNOWN_OUTLET = "(unknown)"

_HELD = "holds(valid_from, valid_until, :at)"
_KEYS = "SELECT written, outlet_key(written) AS spelling FROM unnest(CAST(:names AS text[])) written"

# A new outlet's row is dated, or a cited page would list the outlets that came later.
_REGISTER = text(f"""
    WITH given AS ({_KEYS}), new AS (
        INSERT INTO outlet_history (spelling, outlet, valid_from)
        SELECT DISTINCT ON (spelling) spelling, written, moment FROM given, clock ORDER BY spelling, written
        ON CONFLICT DO NOTHING
    )
    TABLE given
""")

# An outlet none of whose links could be read has no row, but a user may still ask about it.
_FIND = text(f"""
    SELECT written, coalesce(
        (SELECT outlet FROM outlet_history WHERE spelling = given.spelling AND {_HELD}),
        (SELECT min(outlet) FROM (SELECT DISTINCT outlet FROM link_fate_parts) linked
         WHERE outlet_key(outlet) = given.spelling)
    )
    FROM ({_KEYS}) given
""")

_LIST = text(f"""
    SELECT outlet, array_agg(spelling ORDER BY spelling), coalesce(sum(articles), 0)::integer, attributes
    FROM outlet_history LEFT JOIN (
        SELECT spelling, sum(articles) AS articles FROM counts_between('-infinity', 'infinity')
        WHERE technique = '' GROUP BY 1
    ) v USING (spelling)
    WHERE valid_until = 'infinity' AND spelling <> '{UNKNOWN_OUTLET}'
    GROUP BY outlet, attributes ORDER BY 3 DESC, 1
""")

_WRITE = text("""
    UPDATE outlet_history SET valid_until = :moment
    WHERE spelling IN (SELECT json_array_elements(:rows) ->> 0) AND valid_until = 'infinity';
    INSERT INTO outlet_history (spelling, outlet, attributes, valid_from)
    SELECT new ->> 0, new ->> 1, new -> 2, :moment
    FROM jsonb_array_elements(:rows) new WHERE new ->> 1 IS NOT NULL
""")

# A spelling that the correction added goes, unless articles have come under it. Then it is its own outlet.
_BEFORE = text("""
    SELECT new.spelling, CASE
        WHEN old.outlet IS NOT NULL THEN old.outlet
        WHEN NOT EXISTS (SELECT FROM stored_analyses WHERE spelling = new.spelling) THEN NULL
        WHEN outlet_key(new.outlet) = new.spelling THEN new.outlet ELSE new.spelling
    END, coalesce(old.attributes, '{}')
    FROM outlet_history new LEFT JOIN LATERAL (
        SELECT * FROM outlet_history WHERE (spelling, valid_until) = (new.spelling, :made_at) OFFSET 0
    ) old ON true
    WHERE new.valid_from = :made_at
""")


@dataclass(frozen=True)
class Outlet:
    name: str
    domains: Sequence[str] = ()
    articles: int = 0
    attributes: Mapping[str, str] = field(default_factory=dict)


def register_outlets(connection: Connection, names: Iterable[str | None]) -> dict[str | None, str]:
    """The spelling that each is stored under. A new one becomes an outlet. Call `next_moment` first."""
    rows = connection.execute(_REGISTER, {"names": list(set(filter(None, names)))})
    return {None: UNKNOWN_OUTLET, "": UNKNOWN_OUTLET, **{row.written: row.spelling for row in rows}}


def find_outlets(connection: Connection, spellings: Sequence[str], at: datetime | None = None) -> list[str]:
    """The names that figures and articles have. Raises UnknownName."""
    found = connection.execute(_FIND, {"names": list(spellings), "at": at}).all() if spellings else []
    for typed, name in found:
        if name is None:
            known: dict[str, str] = dict(connection.execute(text("TABLE outlet_spellings")).all())
            raise UnknownName(f"no outlet is called “{typed}”", near_spellings(typed, known), typed)
    return list(dict.fromkeys(name for _, name in found))


def spellings_of(connection: Connection, outlets: Iterable[str], at: datetime | None = None) -> list[str]:
    query = text(f"SELECT spelling FROM outlet_history WHERE outlet = ANY (:outlets) AND {_HELD}")
    return list(connection.scalars(query, {"outlets": list(outlets), "at": at}))


def attribute_values(connection: Connection, attribute: str, at: datetime | None = None) -> dict[str, str]:
    """Each outlet's value, which is empty where it has none. Raises UnknownName."""
    query = text(f"SELECT outlet, coalesce(attributes ->> :name, '') FROM outlet_history WHERE {_HELD}")
    values: dict[str, str] = dict(connection.execute(query, {"name": attribute, "at": at}).all())
    if not any(values.values()):
        known = sorted({group.partition(":")[0] for group in all_groups(connection)})
        advice = f"use {' or '.join(known)}" if known else "`spinscope outlets set` gives one"
        raise UnknownName(f"no outlet has the attribute “{attribute}”; {advice}", [])
    return values


def outlets_in(connection: Connection, groups: Iterable[str], at: datetime | None = None) -> set[str]:
    """Those with one of the values given for each attribute. A group is `attribute:value`."""
    wanted: defaultdict[str, list[str]] = defaultdict(list)
    for attribute, _, value in (group.partition(":") for group in groups):
        wanted[attribute].append(value)
    members = []
    for attribute, values in wanted.items():
        by_outlet = attribute_values(connection, attribute, at)
        known = {value.casefold(): f"{attribute}:{value}" for value in by_outlet.values()}
        for value in values:
            if value.casefold() not in known:
                near = near_spellings(value, known)
                raise UnknownName(f"no outlet's {attribute} is “{value}”", near, f"{attribute}:{value}")
        chosen = {value.casefold() for value in values}
        members.append({outlet for outlet, value in by_outlet.items() if value.casefold() in chosen})
    return set.intersection(*members)


def all_groups(connection: Connection) -> list[str]:
    query = text("SELECT DISTINCT key || ':' || value FROM outlets, jsonb_each_text(attributes) ORDER BY 1")
    return list(connection.scalars(query))


def list_outlets(connection: Connection) -> list[Outlet]:
    """Those with the most counted articles come first."""
    rows = connection.execute(_LIST)
    return [Outlet(name, list(filter(_is_domain, spellings)), *rest) for name, spellings, *rest in rows]


def set_outlet(connection: Connection, outlet: Outlet) -> str:
    """Adds these domains and attributes to an outlet, and returns its name. An empty value removes one.

    Articles that are filed under one of the domains become the outlet's.
    """
    name, domains = checked_outlet(outlet.name), list(map(domain_of, outlet.domains))
    draft = _Draft(connection, [name, *domains])
    if not domains:
        find_outlets(connection, [name])
    name = draft.set(Outlet(name, domains, attributes=outlet.attributes))
    draft.save(f"set {name}: {', '.join([*domains, *map('='.join, outlet.attributes.items())])}")
    return name


def merge_outlets(connection: Connection, spellings: Sequence[str], into: str | None) -> tuple[str, int]:
    """Returns the name that they now have, and how many articles took it. Without `into`, the last stays."""
    lock_names(connection)
    old = find_outlets(connection, list(map(checked_outlet, spellings)))
    into = find_outlets(connection, spellings[-1:])[0] if into is None else checked_outlet(into)
    draft = _Draft(connection, [*old, into])
    # Another spelling of one of these outlets may become its name.
    name = into if draft.outlet(into) in old else draft.outlet(into)
    for one in (into, *old):
        draft.merge(draft.outlet(one), name)
    moved = [one for one in old if one != name]
    articles = sum(outlet.articles for outlet in list_outlets(connection) if outlet.name in moved)
    draft.save(f"merge {', '.join(moved)} into {name}")
    return name, articles


def import_outlets(connection: Connection, outlets: list[tuple[str, Outlet]], path: Path) -> list[str]:
    """Sets outlets, each given with its place in the file, and returns their names.

    Two rows may describe one outlet, but not disagree.
    """
    draft = _Draft(connection, [name for _, outlet in outlets for name in (outlet.name, *outlet.domains)])
    refusal = "{}, {}: {}. Nothing was imported".format
    for place, outlet in outlets:
        try:
            draft.set(outlet)
        except UserError as error:
            raise UserError(refusal(path, place, error)) from None
    # Only now is it known which rows are one outlet, since a later row may take an earlier one's domain.
    said: dict[str, dict[str, tuple[str, str]]] = {}
    for place, outlet in outlets:
        earlier = said.setdefault(draft.outlet(outlet.name), {})
        for attribute, value in outlet.attributes.items():
            where, first = earlier.setdefault(attribute, (place, value))
            if first.casefold() != value.casefold():
                conflict = f"{outlet.name}'s {attribute} is “{value}”, but “{first}” on {where}"
                raise UserError(refusal(path, place, conflict))
    draft.save(f"import {path.name}")
    return list(said)


def undo(connection: Connection, id: int | None = None) -> Correction:
    """Takes back this correction, or else the newest."""
    correction = withdraw(connection, "outlets", id)
    moment = next_moment(connection)
    rows = connection.execute(_BEFORE, {"made_at": correction.made_at})
    connection.execute(_WRITE, {"moment": moment, "rows": json.dumps(list(map(tuple, rows)))})
    return correction


def checked_outlet(typed: str) -> str:
    if (name := checked_name(typed)).lower() == UNKNOWN_OUTLET:
        raise UserError(f"“{name}” is not an outlet's name")
    return name


def domain_of(written: str) -> str:
    """What articles from this domain or URL are filed under, unless their feed names an outlet."""
    url = written.strip() if "://" in written else f"https://{written.strip()}"
    try:
        host, domain = (split_url(url).hostname or "").removeprefix("www."), outlet_of(url)
    except InvalidUrlError:
        host = domain = ""
    if "." not in host:
        raise UserError(f"“{written}” is not a domain, such as herald.example")
    if not domain.endswith(host):
        raise UserError(
            f"articles from {host} are filed under {domain}; give that or, if it holds several outlets, "
            "name each with `spinscope feeds add --outlet`"
        )
    return domain


def _is_domain(spelling: str) -> bool:
    try:
        return domain_of(spelling) == spelling
    except UserError:
        return False


class _Draft:
    """All outlets, corrected in memory, so that writers wait only while the differences are saved."""

    def __init__(self, connection: Connection, names: list[str]) -> None:
        """`names` are all that the draft will be asked about."""
        lock_names(connection)
        self._connection = connection
        self._spellings: dict[str, str] = dict(connection.execute(text(_KEYS), {"names": names}).all())
        query = text("SELECT spelling, outlet, attributes FROM outlet_history WHERE valid_until = 'infinity'")
        self._stored = {row.spelling: (row.outlet, row.attributes) for row in connection.execute(query)}
        self._names: dict[str, str] = {spelling: name for spelling, (name, _) in self._stored.items()}
        self._merged: dict[str, str] = {}
        self._attributes: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._values: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for name, attributes in self._stored.values():
            for key, value in attributes.items():
                self._attributes[name][key] = self._values[key, value.casefold()][name] = value

    def outlet(self, written: str) -> str:
        """The outlet's name. A new spelling makes a new outlet."""
        return self._after_merges(self._names.setdefault(self._spellings[written], written))

    def merge(self, old: str, name: str) -> None:
        """Where both have an attribute, the outlet that stays keeps its own."""
        if old != name:
            self._merged[old] = name
            self._attributes[name] = self._attributes[old] | self._attributes[name]

    def set(self, outlet: Outlet) -> str:
        name = self.outlet(outlet.name)
        for domain in outlet.domains:
            if (owner := self.outlet(domain)) != name and owner.lower() != domain:
                raise UserError(f"{domain} belongs to {owner}; `spinscope outlets merge` makes the two one")
            self.merge(owner, name)
        attributes = self._attributes[name]
        for typed, value in outlet.attributes.items():
            if (key := attribute_name(tidied(typed))) in ("", "outlet", "domains", "articles"):
                raise UserError(f"an attribute can't be called “{key}”")
            self._values[key, attributes.pop(key, "").casefold()].pop(name, None)
            if value := tidied(value):
                # A value is spelt as other outlets have it, so that "uk" and "UK" are one group.
                others = self._values[key, value.casefold()]
                attributes[key] = others[name] = next(iter(others.values()), value)
        return name

    def save(self, summary: str) -> None:
        rows, subjects = [], list[str]()
        for spelling, old in self._names.items():
            name = self._after_merges(old)
            if self._stored.get(spelling) != (name, self._attributes[name]):
                rows.append((spelling, name, self._attributes[name]))
                subjects += (spelling, name, old)
        if rows:
            written, moment = json.dumps(rows), next_moment(self._connection)
            record(self._connection, "outlets", " ".join(clean_text(summary).split()), subjects, moment)
            self._connection.execute(_WRITE, {"moment": moment, "rows": written})

    def _after_merges(self, name: str) -> str:
        return self._after_merges(self._merged[name]) if name in self._merged else name
