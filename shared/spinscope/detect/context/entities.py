"""Which of a text's namings are one person, organisation, nation, religion or party.

A short name that could be either of two people's is not guessed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from spinscope.core.analysis import Entity, EntityKind
from spinscope.core.names import PARTICLES, PersonName, fold, parse_person
from spinscope.detect.context.names import ORGANIZATION, PERSON, NameSpan
from spinscope.detect.text import titles
from spinscope.detect.text.document import Words
from spinscope.detect.text.titles import Gender

_MOST_SPELLINGS = 8
# With more people than this under one word, as in a list of signatories, a short name tells nothing.
_MOST_NAMESAKES = 30
_NEWSPAPERS = frozenset({"courier", "gazette", "herald", "journal", "post", "times", "tribune"})
_NICKNAME_OR_MARK = re.compile(r' "\w+"(?= )|[,"()\[\]]')


@dataclass(eq=False)
class Referent:
    """Someone that a text refers to."""

    kind: EntityKind
    name: str
    spellings: Counter[str] = field(default_factory=Counter)
    titles: set[str] = field(default_factory=set)
    gender: Gender | None = None

    @property
    def namings(self) -> int:
        return self.spellings.total()

    def entity(self) -> Entity:
        others = {spelling for spelling, _ in self.spellings.most_common(_MOST_SPELLINGS)} - {self.name}
        return Entity(self.kind, self.name, self.namings, tuple(sorted(self.titles)), tuple(sorted(others)))


class Reference(NamedTuple):
    """A range of words that refers to someone."""

    first: int
    after: int
    referent: Referent


def named_references(words: Words, names: Sequence[NameSpan]) -> list[Reference]:
    return [
        *_people(words, [name for name in names if name.kind == PERSON]),
        *_organizations(words, [name for name in names if name.kind == ORGANIZATION]),
        *_listed(words, names),
    ]


@dataclass(frozen=True)
class _Naming:
    """One use of a person's name, with the titles around it."""

    name: NameSpan
    text: str
    parsed: PersonName
    titles: set[str]
    sentence: int


@dataclass(eq=False)
class _Individual:
    referent: Referent
    forms: list[PersonName]
    """The forms of the full name, the fullest first."""
    is_relative: bool = False
    """Whether the text introduces them as someone's wife, son or the like."""
    named_in: list[int] = field(default_factory=list)
    """The body's sentences that have the full name."""
    short_forms: set[str] = field(default_factory=set)
    """The single words, such as a surname, that the text has so far used for this person."""

    def refer(self, naming: _Naming) -> Reference:
        referent = self.referent
        referent.spellings[naming.text] += 1
        referent.titles |= titles.offices(naming.titles)
        referent.gender = referent.gender or titles.gender_of(naming.titles)
        return Reference(naming.name.first, naming.name.after, referent)

    def is_introduced(self, sentence: int) -> bool:
        """False if the body first names this person after that sentence."""
        return bool(self.short_forms) or not self.named_in or self.named_in[0] <= sentence


def _people(words: Words, names: Sequence[NameSpan]) -> list[Reference]:
    namings = [naming for naming in (_naming(words, name) for name in names) if naming.parsed.words]
    people = _People(words, [naming for naming in namings if naming.parsed.is_full])
    references = [people.refer_in_full(naming) for naming in namings if naming.parsed.is_full]
    # The headline comes last, since it is the body that says whom a surname stands for.
    short = sorted((each for each in namings if not each.parsed.is_full), key=people.is_in_headline)
    return references + [people.refer_in_short(naming) for naming in short]


def _naming(words: Words, name: NameSpan) -> _Naming:
    text = _NICKNAME_OR_MARK.sub("", words.written(name.first, name.after))
    if text.replace("Mc", "").isupper() and len(text) > 3:
        text = re.sub(r"(?<=\bMc)\w", lambda letter: letter[0].upper(), text.title())
    parsed = parse_person(text)
    if " " not in text:
        # A hyphenated surname is one word here.
        parsed = PersonName((parsed.joined,) if parsed.words else ())
    titled = titles.titles_around(words.cased, name.first, name.after, is_full=parsed.is_full)
    return _Naming(name, text, parsed, titled, words.sentence[name.first])


class _People:
    """The people whom a text names in full, and which of them each short name means."""

    def __init__(self, words: Words, full: Sequence[_Naming]) -> None:
        self._body = int(words.document.paragraphs[1]) if words.document.has_headline else 0
        self._by_word: dict[str, list[_Individual]] = defaultdict(list)
        self._by_form: dict[PersonName, _Individual] = {}
        self._without_full_name: dict[tuple[str, str], _Individual] = {}
        for naming in sorted(full, key=_fullness):
            if naming.parsed not in self._by_form:
                self._by_form[naming.parsed] = self._join(naming)

    def is_in_headline(self, naming: _Naming) -> bool:
        return naming.name.first < self._body

    def refer_in_full(self, naming: _Naming) -> Reference:
        person = self._by_form[naming.parsed]
        person.is_relative |= not person.named_in and titles.is_relative(naming.titles)
        if not self.is_in_headline(naming):
            person.named_in.append(naming.sentence)
        return person.refer(naming)

    def refer_in_short(self, naming: _Naming) -> Reference:
        word = naming.parsed.surname
        candidates = self._candidates(naming)
        if len(candidates) > 1:
            candidates = self._likeliest(candidates, naming)
        if len(candidates) == 1:
            if not naming.parsed.suffix:
                candidates[0].short_forms.add(word)
            return candidates[0].refer(naming)
        key = word, naming.parsed.suffix
        if key not in self._without_full_name:
            self._without_full_name[key] = _Individual(Referent("person", naming.text), [naming.parsed])
        if not candidates:
            # The name fits nobody whom the text names in full, so this is another member of the family.
            self._without_full_name[key].short_forms.add(word)
        return self._without_full_name[key].refer(naming)

    def _join(self, naming: _Naming) -> _Individual:
        """The one person of whose name this is a form, or else a new person."""
        form = naming.parsed
        same = [each for each in self._namesakes(form.surname) if _is_form_of(form, each.forms)]
        if len(same) == 1:
            same[0].forms.append(form)
            return same[0]
        person = _Individual(Referent("person", naming.text), [form])
        for word in {*form.words, parse_person(naming.text.split()[-1]).joined} - PARTICLES:
            self._by_word[word].append(person)
        return person

    def _namesakes(self, word: str) -> list[_Individual]:
        return self._by_word[word] if len(self._by_word[word]) <= _MOST_NAMESAKES else []

    def _candidates(self, naming: _Naming) -> list[_Individual]:
        """The people whom a short name could mean, by its word, its gender and its office."""
        word, suffix = naming.parsed.surname, naming.parsed.suffix
        namesakes = [each for each in self._namesakes(word) if suffix in ("", each.forms[0].suffix)]
        candidates = [each for each in namesakes if each.forms[0].surname == word.split()[-1]]
        if not candidates:
            # It is a given name, or a family name that comes first. "Senator Ivo" is not Ivo Marsh, if the
            # text calls him "Marsh".
            candidates = [
                each
                for each in namesakes
                if not (naming.titles and each.forms[0].surname in each.short_forms)
            ]
        if (other := self._without_full_name.get((word, suffix))) and other.short_forms:
            candidates.append(other)
        if gender := titles.gender_of(naming.titles):
            candidates = [each for each in candidates if each.referent.gender in (None, gender)]
        offices = titles.offices(naming.titles)
        holders = [each for each in candidates if offices & each.referent.titles]
        return holders or [each for each in candidates if self._may_be(each, naming, offices)]

    def _may_be(self, person: _Individual, naming: _Naming, offices: set[str]) -> bool:
        is_family = person.is_relative or bool(person.forms[0].suffix and not naming.parsed.suffix)
        if offices & titles.HEADS_OF_STATE:
            # "President Farrant" may never be named in full, so he need not be the text's Ida Farrant.
            return bool(person.short_forms) and not is_family
        known = self.is_in_headline(naming) or person.is_introduced(naming.sentence)
        return (known and not (offices and person.is_relative)) or not (offices or is_family)

    def _likeliest(self, candidates: list[_Individual], naming: _Naming) -> list[_Individual]:
        """The newsroom's rule: a bare surname stays with its first holder, and the rest keep full names."""
        word, nearby = naming.parsed.surname, {naming.sentence - 1, naming.sentence}

        def narrowed(test: Callable[[_Individual], bool]) -> list[_Individual]:
            return list(filter(test, candidates)) or candidates

        candidates = narrowed(lambda each: self.is_in_headline(naming) or each.is_introduced(naming.sentence))
        candidates = narrowed(lambda each: not each.is_relative)
        candidates = narrowed(lambda each: not each.forms[0].suffix)
        if any(word in each.short_forms for each in candidates):
            # Someone who has just been named in full is as likely as the holder.
            just_named = [each for each in candidates if not nearby.isdisjoint(each.named_in[:50])]
            candidates = narrowed(lambda each: word in each.short_forms or each in just_named)
        return candidates


def _fullness(naming: _Naming) -> tuple[int, int, str]:
    return -len(naming.parsed.words), -len(naming.text.encode()), naming.text


def _is_form_of(form: PersonName, forms: Sequence[PersonName]) -> bool:
    fullest = forms[0]
    # One text that has both "Odo Farrant" and "Odo Farrant Jr." means father and son.
    if form.suffix != fullest.suffix and form.words[0] == fullest.words[0]:
        return False
    is_part = f" {form.joined} " in f" {fullest.joined} " or sorted(form.words) == sorted(fullest.words)
    return is_part or all(map(form.agrees_with, forms))


def _organizations(words: Words, names: Sequence[NameSpan]) -> list[Reference]:
    texts = [words.written(name.first, name.after) for name in names]
    referents: dict[str, Referent] = {}
    # A headline's capitals are not how a name is spelt.
    folded = {text: _key(text) for text in sorted(set(texts), key=lambda text: (text.isupper(), text))}
    for text, key in folded.items():
        referents.setdefault(key, Referent("organization", text))
    # "The Courier" is the Varley Courier, if the text names no other.
    for short in _NEWSPAPERS.intersection(referents):
        if len(longer := [key for key in referents if key.endswith(f" {short}")]) == 1:
            referents[short] = referents[longer[0]]
    if any(map(str.isupper, folded)):
        referents |= {short: referents[long] for short, long in _acronyms(words, names, texts).items()}
    references = []
    for name, text in zip(names, texts, strict=True):
        referent = referents[folded[text]]
        referent.spellings[text] += 1
        references.append(Reference(name.first, name.after, referent))
    return references


def _key(name: str) -> str:
    """The same for "Department of Justice" and "Justice Department"."""
    head, _, subject = fold(name).partition(" of ")
    return f"{subject} {head}" if subject and head in ("department", "ministry") else fold(name)


def _acronyms(words: Words, names: Sequence[NameSpan], texts: Sequence[str]) -> dict[str, str]:
    """Maps an acronym to the one name that it follows in brackets or is the initials of. Both are folded."""
    by_initials: dict[str, set[str]] = {}
    for text in set(texts):
        if len(parts := text.split()) > 1:
            for chosen in (parts, [word for word in parts if not word.islower()]):
                by_initials.setdefault(fold("".join(word[0] for word in chosen)), set()).add(_key(text))
    spelt_out = {}
    for index, (name, text) in enumerate(zip(names, texts, strict=True)):
        if " " in text or not text.isupper():
            continue
        follows = index and names[index - 1].after + 1 == name.first and " " in texts[index - 1]
        if follows and words.cased[name.first - 1] == "(":
            spelt_out[fold(text)] = _key(texts[index - 1])
        elif len(longer := by_initials.get(fold(text), ())) == 1:
            spelt_out.setdefault(fold(text), next(iter(longer)))
    return spelt_out


def _listed(words: Words, names: Sequence[NameSpan]) -> Iterator[Reference]:
    """Nations, religions and parties, apart from those inside a name: "Christian Meyer" is no religion."""
    in_names = {index for name in names for index in range(name.first, name.after)}
    referents: dict[tuple[str, str], Referent] = {}
    for index, entry in words.document.entities.items():
        if index not in in_names:
            key = entry.kind, entry.name
            referent = referents.setdefault(key, Referent(*key))
            referent.spellings[entry.spelling] += 1
            yield Reference(index, index + 1, referent)
