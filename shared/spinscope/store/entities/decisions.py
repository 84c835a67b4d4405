"""Decides who each written name is, one family of names at a time, whatever the order of the evidence.

Writers only queue the families whose evidence has changed. Deciding takes the writers' lock only at its end.
"""

import json
import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, text

from spinscope.core.names import PARTICLES, PersonName, other_forms, parse_person
from spinscope.core.word_lists import listed_entity
from spinscope.store.entities.written import Form, Name, is_full, key_of
from spinscope.store.server.locks import lock_names, next_moment

T = TypeVar("T")

# What is this many times rarer than the rest is taken for a misprint or a slip of the recogniser.
_NOISE = 20
# A title in a single article may be a slip, if another holder of that title has this many articles.
_OUTWEIGHS_ONE_ARTICLE = 8
# A surname is a bearer's if the articles of these weeks name them this many times as often as the rest.
_NEAR_WEEKS = [timedelta(weeks=step) for step in range(-2, 3)]
_OVERWHELMING = 4

_DUE = "SELECT family FROM undecided_names WHERE due_at <= coalesce(:until, now()) ORDER BY due_at"
_TAKE = text(f"DELETE FROM undecided_names WHERE family = ANY (ARRAY({_DUE} LIMIT 200)) RETURNING family")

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


class Spelling(NamedTuple):
    """What the user gives a name to: a spelling's key, or only its uses with one title."""

    kind: str
    key: str
    title: str = ""


Corrections = Mapping[Spelling, Name]
Weeks = Mapping[date | None, int]
"""The counted articles that use a form, by the Monday of their week. None holds the undated ones."""
Weights = Mapping[Form, int]
"""Roughly how many articles use each form. It is zero for a form that only pasted texts use."""


class LongForm(NamedTuple):
    """A full name for which a surname might stand, or an organisation's name for its acronym."""

    form: Form
    weeks: Weeks
    name: Name


def decide_names(engine: Engine, stop: threading.Event | None = None) -> None:
    """Returns at `stop`, or once every article stored or removed so far has had its effect on names."""
    with engine.connect() as connection:
        until = connection.scalar(text("SELECT max(due_at) FROM undecided_names"))
    while until and not (stop and stop.is_set()) and decide_due(engine, until):
        pass


def decide_due(engine: Engine, until: datetime | None = None) -> bool:
    """Decides the families that have been due longest, by now or by `until`. Says whether there were any."""
    with engine.begin() as connection:
        if not connection.scalar(text(f"{_DUE} LIMIT 1"), {"until": until}):
            return False
        lock_names(connection)
        decide(connection, set(connection.scalars(_TAKE, {"until": until})))
    return True


def decide(connection: Connection, families: Collection[str]) -> None:
    """Call it under the names lock. If any name changes, it also takes the writers' lock."""
    if changes := changes_in(connection, families, read_corrections(connection)):
        rows = [new._asdict() | {"id": id, "key": key_of(new.name)} for id, new in changes.items()]
        values = {"ids": list(changes), "rows": json.dumps(rows)}
        connection.execute(_WRITE, values | {"moment": next_moment(connection)})


def read_corrections(connection: Connection, before: int | None = None) -> dict[Spelling, Name]:
    """All that stand, or those of them that were made before this one."""
    newest = {Spelling(*row[:3]): row for row in connection.execute(_CORRECTIONS, {"before": before})}
    return {spelling: Name(row.kind, row.name) for spelling, row in newest.items() if row.name}


def changes_in(connection: Connection, families: Iterable[str], corrections: Corrections) -> dict[int, Name]:
    """The written names that the rules make someone else than they are now, by id."""
    changes: dict[int, Name] = {}
    due = set(families)
    while due:
        uses: dict[str, defaultdict[Form, Counter[date | None]]] = {one: defaultdict(Counter) for one in due}
        long_forms: defaultdict[str, list[LongForm]] = defaultdict(list)
        members = []
        for row in connection.execute(_MEMBERS, {"families": list(due)}):
            id, family, short_families, kind, written, titles, beside, week, *entity, articles, weeks = row
            form, stored = Form(kind, written, tuple(titles), tuple(beside), week), Name(*entity)
            counts: dict[date | None, int] = {date.fromordinal(day): n for day, n in weeks or ()}
            counts[None] = articles - sum(counts.values())
            if family in due:
                uses[family][form].update(counts)
                members.append((id, family, form, stored, short_families))
            for short in short_families if articles else ():
                long_forms[short].append(LongForm(form, counts, changes.get(id, stored)))
        names = {one: name_family(uses[one], long_forms[one], corrections) for one in due if uses[one]}
        # A short form follows its long one, which may be of another family. Long forms follow nothing.
        due = set()
        for id, family, form, stored, short_families in members:
            if (name := names[family][form]) != changes.pop(id, stored):
                due.update(short_families)
            if name != stored:
                changes[id] = name
    return changes


def name_family(
    uses: Mapping[Form, Weeks], elsewhere: Sequence[LongForm], corrections: Corrections
) -> dict[Form, Name]:
    """Applies the rules. `elsewhere` are of other families, and articles shorten them to this one's word."""
    weights = {form: _weight(weeks) for form, weeks in uses.items()}
    if next(iter(uses)).kind != "person":
        return _name_others(weights, elsewhere, corrections)
    names: dict[Form, Name] = {}
    for person in _people(_full_names(weights, corrections)):
        name = person.correction or Name("person", _usual_name(person, weights))
        for full in person.names:
            names |= {form: _corrected_by_title(form, corrections) or name for form in full.forms}
    known = [LongForm(form, uses[form], name) for form, name in names.items() if weights[form]]
    return names | _name_surnames(weights.keys() - names.keys(), weights, known, elsewhere, corrections)


def clear_leader(weights: Mapping[T, int]) -> T | None:
    """The only one with any weight, apart from noise."""
    total = sum(weights.values())
    return next((one for one, weight in weights.items() if weight > _NOISE * (total - weight)), None)


def _weight(weeks: Weeks) -> int:
    """The number of articles, rounded down to a power of two, so that few arrivals change a name."""
    return 1 << sum(weeks.values()).bit_length() >> 1


def _corrected(form: Form, corrections: Corrections) -> Name | None:
    return corrections.get(Spelling(form.kind, key_of(form.written)))


def _corrected_by_title(form: Form, corrections: Corrections) -> Name | None:
    found = (corrections.get(Spelling(form.kind, key_of(form.written), title)) for title in form.titles)
    return next(filter(None, found), None)


def _best_spelling(forms: Iterable[Form], weights: Weights) -> str:
    """Of forms that mean the same, the most used. Outlets drop accents and write headlines in capitals."""
    uses: Counter[str] = Counter()
    for form in forms:
        uses[form.written] += weights[form]
    most = max(uses.values())

    def rank(spelling: str) -> tuple[object, ...]:
        has_accents = any(letter.isalpha() and not letter.isascii() for letter in spelling)
        is_shouted = spelling.isupper() and (" " in spelling or len(spelling) > 4)
        return is_shouted, not has_accents, -uses[spelling], spelling

    return min((spelling for spelling, count in uses.items() if count * _NOISE >= most), key=rank)


def _name_others(
    weights: Weights, elsewhere: Sequence[LongForm], corrections: Corrections
) -> dict[Form, Name]:
    """The forms of a family that is no person's differ only in style."""
    meanings: Counter[Name] = Counter()
    for long in elsewhere:
        meanings[long.name] += _weight(long.weeks)
    kind, usual = next(iter(weights)).kind, _best_spelling(weights, weights)
    by_use = sorted(weights, key=lambda form: (form.written != usual, form))
    # A recogniser takes a party for an organisation, but a club may be named after a nation.
    listed = listed_entity(usual)
    name = (
        next(filter(None, (_corrected(form, corrections) for form in by_use)), None)
        or (Name(*listed) if listed and kind != "group" and listed[0] in (kind, "politics") else None)
        or clear_leader(meanings)
        or Name(kind, usual)
    )
    return {form: _corrected(form, corrections) or name for form in weights}


@dataclass(eq=False)
class _FullName:
    """The forms of a full name that differ only in case, accents, spaces and punctuation."""

    name: PersonName
    forms: list[Form] = field(default_factory=list)
    weight: int = 0
    titles: Counter[str] = field(default_factory=Counter)
    beside: set[str] = field(default_factory=set)
    correction: Name | None = None

    def fullest_first(self) -> tuple[object, ...]:
        words, suffix = self.name.words, self.name.suffix
        is_initial = len(words[0]) == 1
        return not self.weight, bool(suffix), is_initial, -len(words), -len("".join(words)), words, suffix


@dataclass(eq=False)
class _Person:
    names: list[_FullName] = field(default_factory=list)
    correction: Name | None = None

    def weight_under(self, titles: Iterable[str]) -> int:
        return sum(full.titles[title] for title in titles for full in self.names)


def _full_names(weights: Weights, corrections: Corrections) -> list[_FullName]:
    found: dict[str, _FullName] = {}
    forms = (form for form in weights if is_full(form.written))
    for form in sorted(forms, key=lambda form: (not weights[form], form)):
        full = found.setdefault(_unspaced(form.written), _FullName(parse_person(form.written)))
        full.forms.append(form)
        full.correction = full.correction or _corrected(form, corrections)
        if weights[form]:
            full.weight += weights[form]
            full.titles.update(dict.fromkeys(form.titles, weights[form]))
            full.beside.update(map(_unspaced, form.beside))
    return list(found.values())


def _people(full_names: list[_FullName]) -> list[_Person]:
    """Each of the fullest names starts a person, and a shorter one joins the only person whom it fits."""
    people: list[_Person] = []
    # By given name, initial and double surname, so that a name is not tried on everyone in a large family.
    index: defaultdict[str, list[_Person]] = defaultdict(list)
    for full in sorted(full_names, key=_FullName.fullest_first):
        words = full.name.words
        near = {one for key in (words[0], *other_forms(words[0]), full.name.joined) for one in index[key]}
        fitting = [one for one in near if _fits(full, one)]
        person = clear_leader({one: one.weight_under(full.titles) for one in fitting})
        person = person or clear_leader({one: sum(name.weight for name in one.names) for one in fitting})
        if person is None:
            people.append(person := _Person())
        person.names.append(full)
        person.correction = person.correction or full.correction
        # A name from pasted texts alone must not draw others to it.
        for key in (words[0], words[0][0], _double_surname(full.name)) if full.weight else ():
            index[key].append(person)
    return people


def _fits(full: _FullName, person: _Person) -> bool:
    name, others = full.name, [one for one in person.names if one.weight]
    if full.correction and person.correction and full.correction != person.correction:
        return False
    if any(_unspaced(one.forms[0].written) in full.beside for one in others):
        return False
    # A suffix may tell a son from his father. A numeral after a middle name is only a formal house style.
    may_be_a_son = name.suffix in ("jr", "sr") or len(name.words) < 3
    if name.suffix and may_be_a_son and all(one.name.suffix != name.suffix for one in others):
        # A son is sometimes given his father's title by mistake, so most of the titles must be shared.
        shared = sum(weight for title, weight in full.titles.items() if person.weight_under([title]))
        if not 2 * shared >= full.weight > 0:
            return False
    is_double_surname = any(_double_surname(one.name) == name.joined for one in others)
    return is_double_surname or all(name.agrees_with(one.name) for one in others)


def _usual_name(person: _Person, weights: Weights) -> str:
    """The plainest spelling that is not a rarity, so that it seldom changes as articles arrive."""
    most = max(one.weight for one in person.names)

    def rank(full: _FullName) -> tuple[object, ...]:
        words = full.name.words
        fuller = (one for one in person.names if _double_surname(one.name) == full.name.joined)
        lacks_given_name = len(words[0]) == 1 or any(one.weight >= full.weight for one in fuller)
        length = sum(word not in PARTICLES for word in words) + bool(full.name.suffix)
        return lacks_given_name, length, -full.weight, full.fullest_first()

    usual = min((one for one in person.names if one.weight * _NOISE >= most), key=rank)
    return _best_spelling(usual.forms, weights)


class _Bearers:
    """The people for whom a surname might stand."""

    def __init__(self, long_forms: Iterable[LongForm]) -> None:
        self._by_spelling: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_title: defaultdict[str, Counter[Name]] = defaultdict(Counter)
        self._by_week: defaultdict[date | None, Counter[Name]] = defaultdict(Counter)
        self._articles: Counter[Name] = Counter()
        for form, weeks, name in long_forms:
            self._by_spelling[form.written].add(name)
            self._articles[name] += sum(weeks.values())
            for title in form.titles:
                self._by_title[title][name] += _weight(weeks)
            for week, articles in weeks.items():
                self._by_week[week][name] += articles

    def meant_by(self, form: Form) -> Name | None:
        if form.titles:
            # The only full name known may be a relative's, so a bearer must have the title too.
            holders = sum((self._by_title[title] for title in form.titles), Counter[Name]())
            is_well_known = max(holders.values(), default=0) >= _OUTWEIGHS_ONE_ARTICLE
            holders = Counter({name: n for name, n in holders.items() if n > 1 or not is_well_known})
            return clear_leader(holders) or self._most_named(form.week, set(holders))
        beside = set[Name]().union(*(self._by_spelling[spelling] for spelling in form.beside))
        # An article that names several bearers means one of them. If it names one, it means someone else.
        if len(beside) > 1:
            return self._most_named(form.week, beside, only_then=True)
        meant = self._most_named(form.week, set(self._articles))
        return None if meant in beside else meant

    def _most_named(self, week: date | None, among: set[Name], *, only_then: bool = False) -> Name | None:
        """Around that week or, if few articles name any of them then, at all times unless those disagree."""
        near: Counter[Name] = Counter()
        for named in [self._by_week[week + step] for step in _NEAR_WEEKS] if week else ():
            near.update({name: named[name] for name in among.intersection(named)})
        enough = near.total() > _OVERWHELMING
        if only_then and not enough:
            return None
        counts = near if enough else Counter({name: self._articles[name] for name in among})
        for name, most in counts.most_common(1):
            if most >= _OVERWHELMING * (counts.total() - most) and 2 * near[name] >= near.total():
                return name
        return None


def _name_surnames(
    forms: set[Form],
    weights: Weights,
    known: Sequence[LongForm],
    elsewhere: Sequence[LongForm],
    corrections: Corrections,
) -> dict[Form, Name]:
    """A surname that is nobody's stays an entity of its own."""
    bearers = {
        surname: _Bearers([*(one for one in known if _ends_with(one.form.written, surname)), *elsewhere])
        for surname in {form.written for form in forms}
    }
    names: dict[Form, Name] = {}
    left: defaultdict[str, list[Form]] = defaultdict(list)
    for form in forms:
        given, meant = _corrected(form, corrections), bearers[form.written].meant_by(form)
        # A title says more than a correction of the surname alone.
        name = (meant or given) if form.titles else (given or meant)
        if name := _corrected_by_title(form, corrections) or name:
            names[form] = name
        else:
            left[_unspaced(form.written)].append(form)
    for alike in left.values():
        names |= dict.fromkeys(alike, Name("person", _best_spelling(alike, weights)))
    return names


def _ends_with(full: str, short: str) -> bool:
    whole, surname = parse_person(full), parse_person(short)
    words = [word for word in surname.words[:-1] if word not in PARTICLES] + [surname.surname]
    return surname.suffix in ("", whole.suffix) and set(words) <= set(whole.words)


def _double_surname(name: PersonName) -> str:
    """The last two words of a name of four or more, such as "vega lund", and else nothing."""
    return " ".join(name.words[-2:]) if len(name.words) >= 4 else ""


def _unspaced(spelling: str) -> str:
    name = parse_person(spelling)
    return f"{''.join(name.words)} {name.suffix}" if name.words else spelling
