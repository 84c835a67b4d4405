"""Applies the rules to the stored names, and writes who each one is from now on.

Writers only queue the families whose evidence has changed. Deciding takes their lock only at its end.
"""

import json
import threading
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import date, datetime

from sqlalchemy import Connection, Engine, text

from spinscope.store.entities.rules import Candidate, Corrections, Spelling, name_family
from spinscope.store.entities.written import Form, Name, key_of
from spinscope.store.server.locks import lock_names, next_moment

_QUEUED_AT_ONCE = 200

_DUE = "SELECT family FROM undecided_names WHERE due_at <= coalesce(:until, now()) ORDER BY due_at"
_TAKE = text(f"""
    DELETE FROM undecided_names WHERE family = ANY (ARRAY({_DUE} LIMIT {_QUEUED_AT_ONCE})) RETURNING family
""")

# Weeks come as numbers in JSON, since a common surname has thousands and dates are slow to read.
_MEMBERS = text("""
    SELECT w.id, w.family, w.short_families, w.kind, w.written, w.titles, w.beside, w.week, e.kind, e.name,
        coalesce((SELECT articles FROM name_counts WHERE name_id = w.id), 0),
        (SELECT json_agg(ARRAY[week - DATE '0001-01-01' + 1, articles]) FROM name_weeks WHERE name_id = w.id)
    FROM written_names w, LATERAL (
        SELECT kind, name FROM name_entities WHERE name_id = w.id AND valid_until = 'infinity' OFFSET 0
    ) e
    WHERE w.family = ANY (:families) OR w.short_families && :families
""")

_CORRECTIONS = text("""
    SELECT written_kind, key, title, kind, name FROM corrected_names JOIN corrections ON id = correction_id
    WHERE undone_at IS NULL AND coalesce(id < :before, true) ORDER BY id
""")

_WRITE = text("""
    UPDATE name_entities SET valid_until = :moment WHERE name_id = ANY (:ids) AND valid_until = 'infinity';
    INSERT INTO name_entities (name_id, kind, name, key, valid_from)
    SELECT new.*, :moment FROM json_to_recordset(:rows) AS new (id bigint, kind text, name text, key text)
    WHERE EXISTS (SELECT FROM written_names WHERE id = new.id)
""")


def decide_names(engine: Engine, stop: threading.Event | None = None) -> None:
    """Returns at `stop`, or once every article stored or removed so far has had its effect on names."""
    with engine.connect() as connection:
        until = connection.scalar(text("SELECT max(due_at) FROM undecided_names"))
    while until and not (stop and stop.is_set()) and decide_due(engine, until):
        pass


def decide_due(engine: Engine, until: datetime | None = None) -> bool:
    """Decide the families that have been due longest, by now or by `until`. Says whether there were any."""
    with engine.begin() as connection:
        if not connection.scalar(text(f"{_DUE} LIMIT 1"), {"until": until}):
            return False
        lock_names(connection)
        decide(connection, set(connection.scalars(_TAKE, {"until": until})))
    return True


def read_corrections(connection: Connection, before: int | None = None) -> dict[Spelling, Name]:
    """All that stand, or those of them that were made before this one."""
    newest = {Spelling(*row[:3]): row for row in connection.execute(_CORRECTIONS, {"before": before})}
    return {spelling: Name(row.kind, row.name) for spelling, row in newest.items() if row.name}


def decide(connection: Connection, families: Collection[str]) -> None:
    """Call it under the names lock. If anything changes, it holds the writers' lock from its end."""
    if changes := changes_in(connection, families, read_corrections(connection)):
        rows = json.dumps(
            [new._asdict() | {"id": id, "key": key_of(new.name)} for id, new in changes.items()]
        )
        connection.execute(_WRITE, {"moment": next_moment(connection), "ids": list(changes), "rows": rows})


def changes_in(
    connection: Connection, families: Collection[str], corrections: Corrections
) -> dict[int, Name]:
    """The written names that the rules make someone else than they are now, by id."""
    changes: dict[int, Name] = {}
    # A short form follows its long one, which may be of another family. Long forms follow nothing.
    while families:
        families = _apply_rules(connection, set(families), corrections, changes)
    return changes


def _apply_rules(
    connection: Connection, families: set[str], corrections: Corrections, changes: dict[int, Name]
) -> set[str]:
    """Updates `changes`, and returns the families whose short forms may follow them."""
    uses: defaultdict[str, defaultdict[Form, Counter[date | None]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    longer: defaultdict[str, list[Candidate]] = defaultdict(list)
    members = []
    for row in connection.execute(_MEMBERS, {"families": list(families)}):
        id, family, short_families, kind, written, titles, beside, week, *entity, articles, weeks = row
        form, stored = Form(kind, written, tuple(titles), tuple(beside), week), Name(*entity)
        counts: dict[date | None, int] = {date.fromordinal(day): n for day, n in weeks or ()}
        counts[None] = articles - sum(counts.values())
        if family in families:
            uses[family][form].update(counts)
            members.append((id, family, form, stored, short_families))
        for short in short_families if articles else ():
            longer[short].append(Candidate(form, counts, changes.get(id, stored)))
    names = {family: name_family(forms, longer[family], corrections) for family, forms in uses.items()}
    following = set()
    for id, family, form, stored, short_families in members:
        name = names[family][form]
        if name != changes.pop(id, stored):
            following.update(short_families)
        if name != stored:
            changes[id] = name
    return following
