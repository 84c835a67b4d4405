"""Groups that the user defines from several names and words. The members stay entities of their own."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.core.text import clean_text
from spinscope.store.corrections import checked_name
from spinscope.store.entities import lookup
from spinscope.store.entities.lookup import UnknownName, custom_groups, listed_name
from spinscope.store.entities.written import UNUSED, key_of
from spinscope.store.server.locks import lock_names, next_moment

_MOST_MEMBERS = 500

_CLOSE = (
    "UPDATE custom_group_members SET valid_until = :moment WHERE name = :old AND valid_until = 'infinity'"
)
_DEFINE = text(f"""
    {_CLOSE};
    INSERT INTO custom_group_members (name, member, kind, key, valid_from)
    SELECT :name, new.*, :moment FROM json_to_recordset(:rows) AS new (member text, kind text, key text)
""")

_LIST = text("""
    SELECT name, array_agg(member ORDER BY member), array_agg(member ORDER BY member) FILTER (
        WHERE (name, member) NOT IN (SELECT custom_group, member FROM custom_group_entities(NULL))
    )
    FROM custom_group_members WHERE valid_until = 'infinity' GROUP BY 1 ORDER BY 1
""")


@dataclass(frozen=True)
class CustomGroup:
    name: str
    members: list[str]
    unused: list[str]
    """The members that no article has named yet, other than the group's own name."""


def define(connection: Connection, name: str, members: Sequence[str]) -> CustomGroup:
    """Makes the group, or replaces its members. Raises UnknownName for a member that is a likely slip."""
    name = checked_name(name)
    typed = [one.strip() for member in members for one in member.splitlines() if one.strip()]
    if not 0 < len(typed) <= _MOST_MEMBERS:
        raise UserError(f"give the group 1 to {_MOST_MEMBERS} names or words")
    lock_names(connection)
    known = custom_groups(connection)
    old = known.pop(key_of(name), None)
    for one in typed:
        if other := known.get(key_of(one)):
            word = listed_name(one)
            advice = f", or write {lookup.exact_spelling(word)} for that word alone" if word else ""
            raise UserError(f"{other} is a group of yours; give its members instead{advice}")
    found = [entity for one in typed for entity in lookup.expect_entities(connection, one, groups=False)]
    # The group takes over its name in filters and alerts, which must not hide what it meant there.
    if word := listed_name(name):
        found.append(word)
    elif not old:
        with suppress(UnknownName):
            if (meant := lookup.find_stored(connection, name, literally=False)) not in found:
                raise UserError(f"“{name}” already means {meant.name}; add that member, or rename the group")
    rows = [
        {"member": one.name, "kind": None if one.kind == UNUSED else one.kind, "key": key_of(one.name)}
        for one in dict.fromkeys(found)
    ]
    values = {"name": name, "old": old, "rows": json.dumps(rows)}
    connection.execute(_DEFINE, values | {"moment": next_moment(connection)})
    return next(group for group in list_groups(connection) if group.name == name)


def remove(connection: Connection, typed: str) -> str:
    """Returns its name. Figures that were cited meanwhile stay as they were."""
    lock_names(connection)
    known = custom_groups(connection)
    if (name := known.get(key_of(clean_text(typed)))) is None:
        raise UnknownName(f"you have no group called “{typed}”", lookup.near_spellings(typed, known), typed)
    connection.execute(text(_CLOSE), {"old": name, "moment": next_moment(connection)})
    return name


def list_groups(connection: Connection) -> list[CustomGroup]:
    groups = []
    for name, members, unused in connection.execute(_LIST):
        word = listed_name(name)
        unnamed = [one for one in unused or () if not word or one != word.name]
        groups.append(CustomGroup(name, members, unnamed))
    return groups
