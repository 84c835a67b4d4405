"""The rules of who is who, for the names of one family. The order of the evidence never matters."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from spinscope.core.names import PARTICLES, PersonName, other_forms, parse_person
from spinscope.core.word_lists import listed_entity
from spinscope.store.entities.written import Form, Name, is_full, key_of

T = TypeVar("T")

# Among many articles there is always a misprint or a slip of the recogniser, which must not undo a name.
NOISE = 20
# A title in a single article may be a slip, such as a stray word taken for a given name.
_OUTWEIGHS_ONE_ARTICLE = 8
# A surname is a bearer's if the articles this near in time name them this many times as often as the rest.
_THOSE_DAYS = [timedelta(weeks=step) for step in range(-2, 3)]
_OVERWHELMING = 4

Weeks = Mapping[date | None, int]
"""The counted articles that use a form, by the Monday of their week. None holds the rest."""
Weights = Mapping[Form, int]
"""Roughly how many articles use each form. Zero for one that only pasted texts use."""


class Spelling(NamedTuple):
    """What the user gives a name to: a spelling's key, or only its uses with one title."""

    kind: str
    key: str
    title: str = ""


Corrections = Mapping[Spelling, Name]


class Candidate(NamedTuple):
    """A longer form, such as a full name, for which a short one might stand."""

    form: Form
    weeks: Weeks
    name: Name


def name_family(
    uses: Mapping[Form, Weeks], elsewhere: Sequence[Candidate], corrections: Corrections
) -> dict[Form, Name]:
    """`elsewhere` are of other families, and articles shorten them to this one's word: "Xi", "HPA"."""
    weights = {form: _weight(weeks) for form, weeks in uses.items()}
    if next(iter(uses)).kind != "person":
        return _name_others(weights, elsewhere, corrections)
    names = _name_people(weights, corrections)
    known = [Candidate(form, uses[form], name) for form, name in names.items() if weights[form]]
    return names | _name_surnames(weights.keys() - names.keys(), weights, known, elsewhere, corrections)


def clear_leader(weights: Mapping[T, int]) -> T | None:
    """The only one with any weight, apart from noise."""
    total = sum(weights.values())
    return next((one for one, weight in weights.items() if weight > NOISE * (total - weight)), None)


def _weight(weeks: Weeks) -> int:
    """The articles, down to a power of two, so that few arrivals change a name."""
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

    def rank(spelling: str) -> tuple[bool, bool, int, str]:
        has_accents = any(letter.isalpha() and not letter.isascii() for letter in spelling)
        is_shouted = spelling.isupper() and (" " in spelling or len(spelling) > 4)
        return is_shouted, not has_accents, -uses[spelling], spelling

    return min((spelling for spelling, count in uses.items() if count * NOISE >= most), key=rank)


def _name_others(
    weights: Weights, spelled_out: Sequence[Candidate], corrections: Corrections
) -> dict[Form, Name]:
    """The forms of a family that is no person's differ only in style."""
    meanings: Counter[Name] = Counter()
    for candidate in spelled_out:
        meanings[candidate.name] += _weight(candidate.weeks)
    kind, usual = next(iter(weights)).kind, _best_spelling(weights, weights)
    by_use = sorted(weights, key=lambda form: (form.written != usual, form))
    name = (
        next(filter(None, (_corrected(form, corrections) for form in by_use)), None)
        or _listed(kind, usual)
        or clear_leader(meanings)
        or Name(kind, usual)
    )
    return {form: _corrected(form, corrections) or name for form in weights}


def _listed(kind: str, spelling: str) -> Name | None:
    """A recogniser takes a party for an organisation, but a club may be named after a nation."""
    found = listed_entity(spelling)
    return Name(*found) if found and kind != "group" and found[0] in (kind, "politics") else None


@dataclass(eq=False)
class _FullName:
    """The forms of a full name that differ only in case, accents, spaces and punctuation."""

    name: PersonName
    forms: list[Form] = field(default_factory=list)
    weight: int = 0
    titles: Counter[str] = field(default_factory=Counter)
    beside: set[str] = field(default_factory=set)
    correction: Name | None = None


@dataclass(eq=False)
class _Person:
    spellings: list[_FullName]

    @property
    def correction(self) -> Name | None:
        return next((one.correction for one in self.spellings if one.correction), None)

    def weight(self, titles: Iterable[str] | None = None) -> int:
        """In all, or under these titles."""
        if titles is None:
            return sum(one.weight for one in self.spellings)
        return sum(one.titles[title] for title in titles for one in self.spellings)


class _Bearers:
    """The people for whom a surname might stand."""

    def __init__(self, candidates: Iterable[Candidate]) -> None:
        self._by_spelling: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_title: defaultdict[str, Counter[Name]] = defaultdict(Counter)
        self._by_week: defaultdict[date | None, Counter[Name]] = defaultdict(Counter)
        self._articles: Counter[Name] = Counter()
        for form, weeks, name in candidates:
            self._by_spelling[form.written].add(name)
            self._articles[name] += sum(weeks.values())
            for title in form.titles:
                self._by_title[title][name] += _weight(weeks)
            for week, articles in weeks.items():
                self._by_week[week][name] += articles

    def meant_by(self, form: Form) -> Name | None:
        if form.titles:
            # The only full name known may be a relative's, so without the title it is not enough.
            holders = sum((self._by_title[title] for title in form.titles), Counter[Name]())
            is_well_known = max(holders.values(), default=0) >= _OUTWEIGHS_ONE_ARTICLE
            holders = Counter({name: n for name, n in holders.items() if n > 1 or not is_well_known})
            return clear_leader(holders) or self._most_named(form.week, set(holders))
        beside = set[Name]().union(*(self._by_spelling[spelling] for spelling in form.beside))
        # An article that names several bearers means one of them. From a single one, it tells this apart.
        if len(beside) > 1:
            return self._most_named(form.week, beside, only_then=True)
        meant = self._most_named(form.week, set(self._articles))
        return None if meant in beside else meant

    def _most_named(self, week: date | None, among: set[Name], *, only_then: bool = False) -> Name | None:
        """In those days. If few articles name any of them then, at all times, unless those few disagree."""
        near: Counter[Name] = Counter()
        for named in [self._by_week[week + step] for step in _THOSE_DAYS] if week else ():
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
    known: Sequence[Candidate],
    elsewhere: Sequence[Candidate],
    corrections: Corrections,
) -> dict[Form, Name]:
    """Those that are nobody's stay an entity of their own."""
    bearers = {
        surname: _Bearers([*(one for one in known if _ends_with(one.form.written, surname)), *elsewhere])
        for surname in {form.written for form in forms}
    }
    names: dict[Form, Name] = {}
    left: defaultdict[str, list[Form]] = defaultdict(list)
    for form in forms:
        given, meant = _corrected(form, corrections), bearers[form.written].meant_by(form)
        # A title says more than a correction of the surname alone.
        ranked = (meant, given) if form.titles else (given, meant)
        if name := _corrected_by_title(form, corrections) or ranked[0] or ranked[1]:
            names[form] = name
        else:
            left[_letters(form.written)].append(form)
    for alike in left.values():
        names |= dict.fromkeys(alike, Name("person", _best_spelling(alike, weights)))
    return names


def _name_people(weights: Weights, corrections: Corrections) -> dict[Form, Name]:
    """Of the full names."""
    names: dict[Form, Name] = {}
    for person in _people(
        _spellings([form for form in weights if is_full(form.written)], weights, corrections)
    ):
        name = person.correction or Name("person", _usual_name(person, weights))
        for spelling in person.spellings:
            names |= {form: _corrected_by_title(form, corrections) or name for form in spelling.forms}
    return names


def _spellings(forms: Iterable[Form], weights: Weights, corrections: Corrections) -> list[_FullName]:
    found: dict[str, _FullName] = {}
    for form in sorted(forms, key=lambda form: (not weights[form], form)):
        spelling = found.setdefault(_letters(form.written), _FullName(parse_person(form.written)))
        spelling.forms.append(form)
        spelling.correction = spelling.correction or _corrected(form, corrections)
        if weights[form]:
            spelling.weight += weights[form]
            spelling.titles.update(dict.fromkeys(form.titles, weights[form]))
            spelling.beside.update(map(_letters, form.beside))
    return list(found.values())


def _people(spellings: list[_FullName]) -> list[_Person]:
    """The fullest spellings found people, and each shorter one joins the only person whom it fits."""
    people: list[_Person] = []
    by_given_name: defaultdict[str, list[_Person]] = defaultdict(list)
    for spelling in sorted(spellings, key=_fullest_first):
        near = {person for key in _keys_to_try(spelling.name) for person in by_given_name[key]}
        person = _choose(spelling, [person for person in near if _fits(spelling, person)])
        if person is None:
            people.append(person := _Person([]))
        person.spellings.append(spelling)
        # A spelling from pasted texts alone must not draw others to it.
        for key in _keys_to_file(spelling.name) if spelling.weight else ():
            by_given_name[key].append(person)
    return people


def _fullest_first(spelling: _FullName) -> tuple[object, ...]:
    name = spelling.name
    is_vague = len(name.words[0]) == 1
    return (
        not spelling.weight,
        bool(name.suffix),
        is_vague,
        -len(name.words),
        -len("".join(name.words)),
        name.words,
        name.suffix,
    )


def _keys_to_file(name: PersonName) -> Iterator[str]:
    yield from (name.words[0], name.words[0][0])
    if len(name.words) >= 4:
        yield " ".join(name.words[-2:])


def _keys_to_try(name: PersonName) -> Iterator[str]:
    yield from (name.words[0], *other_forms(name.words[0]), " ".join(name.words))


def _fits(spelling: _FullName, person: _Person) -> bool:
    name, others = spelling.name, [one for one in person.spellings if one.weight]
    if spelling.correction and person.correction and spelling.correction != person.correction:
        return False
    if any(_letters(one.forms[0].written) in spelling.beside for one in others):
        return False
    is_new_suffix = name.suffix and all(one.name.suffix != name.suffix for one in others)
    if is_new_suffix and _may_be_a_son(name) and not _mostly_titled_alike(spelling, person):
        return False
    is_double_surname = any(len(one.name.words) >= 4 and one.name.words[-2:] == name.words for one in others)
    return is_double_surname or all(name.agrees_with(one.name) for one in others)


def _may_be_a_son(name: PersonName) -> bool:
    """A suffix may tell a son from his father. A numeral after a middle name is only a formal house style."""
    return name.suffix in ("jr", "sr") or len(name.words) < 3


def _mostly_titled_alike(spelling: _FullName, person: _Person) -> bool:
    """A son is sometimes given his father's title by mistake."""
    shared = sum(weight for title, weight in spelling.titles.items() if person.weight([title]))
    return 2 * shared >= spelling.weight > 0


def _choose(spelling: _FullName, people: Sequence[_Person]) -> _Person | None:
    holder = clear_leader({person: person.weight(spelling.titles) for person in people})
    return holder or clear_leader({person: person.weight() for person in people})


def _usual_name(person: _Person, weights: Weights) -> str:
    """The plainest spelling that is not a rarity, so that it seldom changes as articles arrive."""
    most = max(one.weight for one in person.spellings)

    def rank(spelling: _FullName) -> tuple[object, ...]:
        words = spelling.name.words
        fuller = (one for one in person.spellings if one.name.words[2:][-2:] == words)
        lacks_given_name = len(words[0]) == 1 or any(one.weight >= spelling.weight for one in fuller)
        length = sum(word not in PARTICLES for word in words) + bool(spelling.name.suffix)
        return lacks_given_name, length, -spelling.weight, _fullest_first(spelling)

    usual = min((one for one in person.spellings if one.weight * NOISE >= most), key=rank)
    return _best_spelling(usual.forms, weights)


def _ends_with(full: str, short: str) -> bool:
    whole, surname = parse_person(full), parse_person(short)
    words = [word for word in surname.words[:-1] if word not in PARTICLES] + [surname.surname]
    return surname.suffix in ("", whole.suffix) and set(words) <= set(whole.words)


def _letters(spelling: str) -> str:
    name = parse_person(spelling)
    return f"{''.join(name.words)} {name.suffix}" if name.words else spelling
