"""The user's corrections of who is who. They name spellings, so they hold whichever articles come or go."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, text

from spinscope.core.errors import UserError
from spinscope.store.corrections import Correction, checked_name, record, withdraw
from spinscope.store.entities.decisions import Spelling, changes_in, decide, read_corrections
from spinscope.store.entities.lookup import entities_where, exact_spelling, find_stored, forms_of
from spinscope.store.entities.written import Name, is_full, key_of
from spinscope.store.server.locks import lock_names

_CORRECTED = "corrected_names c JOIN written_names w ON (w.key, w.kind) = (c.key, c.written_kind)"
_FAMILIES = text(f"SELECT DISTINCT family FROM {_CORRECTED} WHERE correction_id = :id")
_OF_FAMILY = text(f"""
    SELECT id, split_part(summary, ' ', 1) FROM corrections
    WHERE undone_at IS NULL AND id IN (SELECT correction_id FROM {_CORRECTED} WHERE family = :family)
    ORDER BY id DESC
""")
_CORRECT = text("""
    INSERT INTO corrected_names (correction_id, written_kind, key, title, kind, name)
    SELECT :id, new ->> 0, new ->> 1, new ->> 2, new ->> 3, new ->> 4 FROM json_array_elements(:rows) new
""")


def merge(connection: Connection, spellings: Sequence[str], into: str) -> tuple[list[Name], Name]:
    """Returns the entities that were merged, and the one that they became."""
    lock_names(connection)
    kept = find_stored(connection, into)
    merged = list(dict.fromkeys(_to_merge(connection, spelling) for spelling in spellings))
    if merged == [kept]:
        raise UserError(f"“{spellings[0]}” is {kept.name} already")
    if kept in merged:
        raise UserError(f"{kept.name} is on both sides")
    summary = f"merge {', '.join(one.name for one in merged)} into {kept.name}"
    _give_name(connection, summary, [kept, *merged], kept)
    return merged, kept


def _to_merge(connection: Connection, spelling: str) -> Name:
    """Here a bare surname means the entity of that name, although people bear it too."""
    alone = Name("person", spelling.strip())
    return alone if forms_of(connection, alone) else find_stored(connection, spelling)


def rename(connection: Connection, spelling: str, name: str, kind: str | None = None) -> tuple[Name, Name]:
    """Returns the entity's old name and its new one."""
    lock_names(connection)
    old = find_stored(connection, spelling)
    new = _new_name(kind or old.kind, name)
    _refuse_if_taken(connection, new, unless=old)
    _give_name(connection, f"rename {exact_spelling(old)} to {exact_spelling(new)}", [old], new)
    return old, new


def _give_name(connection: Connection, summary: str, entities: Sequence[Name], new: Name) -> None:
    corrections = read_corrections(connection)
    spellings = {spelling for spelling, name in corrections.items() if name in entities}
    for entity in entities:
        # A form that is here by a correction for its title shares its spelling with someone else.
        spellings |= _spellings(
            form
            for form in forms_of(connection, entity)
            if not any(Spelling(form.kind, form.key, title) in corrections for title in form.titles)
        )
    _correct(connection, summary, [*entities, new], dict.fromkeys(spellings, new))


def split(
    connection: Connection, whole: str, spelling: str, title: str | None = None, name: str | None = None
) -> tuple[Name, Name]:
    """Takes a spelling out of an entity, or only its uses with a title. Returns the two entities.

    If a merge brought the spelling in, the merged entity leaves, with the name and spellings that it had.
    """
    lock_names(connection)
    old = find_stored(connection, whole)
    forms, title = forms_of(connection, old), key_of(title or "")
    typed = [form for form in forms if form.key == key_of(spelling) and title in ("", *form.titles)]
    if not typed:
        known = ", ".join(sorted({" ".join([*form.titles[:1], form.written]) for form in forms})[:20])
        wanted = f"{title} {spelling}".strip()
        raise UserError(f"no article has “{wanted}” as its fullest name for {old.name}; they have: {known}")
    if len(typed) == len(forms):
        raise UserError(f"that is the only spelling of {old.name}; use `spinscope entities rename`")

    corrections, earlier = read_corrections(connection), _before_merge(connection, typed[0], old)
    unmerged = changes_in(connection, {form.family for form in forms}, earlier)
    former = unmerged.get(typed[0].id, old)
    merged_in = {form.id for form in forms if unmerged.get(form.id, old) == former}
    others = _spellings(form for form in forms if form.id not in merged_in)
    was_merged = not title and former != old and not others.isdisjoint(corrections)
    leaving = merged_in if was_merged else {form.id for form in typed}
    new = former if was_merged and not name else _new_name(typed[0].kind, name or typed[0].written)
    if new == old:
        raise UserError(f"both would be called {old.name}; give the new one a name with --as")
    if name:
        _refuse_if_taken(connection, new, unless=former)

    # The spellings that stay are named too, or they would follow a leaving one that they agree with.
    rows: dict[Spelling, Name | None] = dict.fromkeys(
        _spellings(f for f in forms if f.id not in leaving), old
    )
    if was_merged and not name:
        keys = {(form.kind, form.key) for form in forms if form.id in leaving}
        rows |= {one: earlier.get(one) for one, to in corrections.items() if one[:2] in keys and to == old}
    else:
        for form in [*typed, *(form for form in forms if form.id in leaving and not _is_surname(form))]:
            titles = [title] if title else ["", *form.titles]
            rows |= {Spelling(form.kind, form.key, one): new for one in titles}
    _correct(connection, f"split {new.name} from {old.name}", [old, new], rows)
    return old, new


def _before_merge(connection: Connection, form: Row[Any], now: Name) -> dict[Spelling, Name]:
    """The corrections from before the first merge that moved this form since it was last split off."""
    found, name = dict[Spelling, Name](), now
    for correction, verb in connection.execute(_OF_FAMILY, {"family": form.family}).all():
        earlier = read_corrections(connection, correction)
        later, name = name, changes_in(connection, [form.family], earlier).get(form.id, now)
        if name != later and verb == "split":
            break
        if name != later and verb == "merge":
            found = earlier
    return found


def undo(connection: Connection, id: int | None = None) -> Correction:
    """Takes back this correction, or else the newest."""
    correction = withdraw(connection, "entities", id)
    decide(connection, connection.scalars(_FAMILIES, {"id": correction.id}).all())
    return correction


def _correct(
    connection: Connection, summary: str, entities: Sequence[Name], names: Mapping[Spelling, Name | None]
) -> None:
    """A spelling whose name is None is left to the rules again."""
    subjects = [*map(exact_spelling, entities), *(f"{one.kind}:{one.key}" for one in names)]
    id = record(connection, "entities", summary, subjects)
    rows = [[*spelling, *(name or ())] for spelling, name in names.items()]
    connection.execute(_CORRECT, {"id": id, "rows": json.dumps(rows)})
    decide(connection, connection.scalars(_FAMILIES, {"id": id}).all())


def _spellings(forms: Iterable[Row[Any]]) -> set[Spelling]:
    """Leaves out surnames if there are full names, which they follow unless they turn out ambiguous."""
    forms = list(forms)
    return {Spelling(form.kind, form.key) for form in [one for one in forms if not _is_surname(one)] or forms}


def _is_surname(form: Row[Any]) -> bool:
    return form.kind == "person" and not is_full(form.written)


def _new_name(kind: str, typed: str) -> Name:
    return Name(kind, checked_name(typed.lower() if kind == "group" else typed))


def _refuse_if_taken(connection: Connection, new: Name, unless: Name) -> None:
    for one in entities_where(connection, "e.key = :key", key=key_of(new.name)):
        if one.kind == new.kind and one != unless:
            raise UserError(
                f"there is already a {one.name}; to make the two one, use `spinscope entities merge`"
            )
