"""Names as articles write them. Analyses refer to these, and `name_entities` says who each one is."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, text

from spinscope.core.analysis import Analysis, Entity, Mention, Target
from spinscope.core.names import LONGEST_NAME, fold, parse_person

SPEAKER = "speaker"
"""The kind of someone who is quoted and is no entity, such as "critics"."""

CUSTOM = "custom"
"""The kind of a group that the user has defined."""

UNUSED = "unused"
"""The kind of a name that the user insists on, although no article has it yet."""

MOST_CUES = 8
"""The most titles, shorter spellings or namesakes that a name keeps from its article."""

_FILLERS = frozenset({"the", "and"})
_LEGAL_FORMS = frozenset({"co", "corp", "inc", "llc", "ltd", "plc"})

# One more use of a known name seldom changes who is who, so a minute's uses are weighed together.
_SOON = "now() + interval '1 minute'"

_UNKNOWN = text("""
    SELECT id FROM unnest(CAST(:ids AS bigint[])) AS wanted (id)
    WHERE (SELECT id FROM written_names WHERE id = wanted.id) IS NULL
""")

# Until its family is decided, a new name is whoever the same words were in the nearest week, or else itself.
# Its row is dated, or it would change what a cited address means.
_REGISTER = text(f"""
    WITH new AS (
        INSERT INTO written_names SELECT * FROM json_populate_recordset(NULL::written_names, :names)
        RETURNING *
    ), guessed AS (
        SELECT new.*, e.kind AS its_kind, e.name, e.key AS its_key
        FROM new LEFT JOIN name_entities e ON e.valid_until = 'infinity' AND e.name_id = (
            SELECT id FROM written_names w
            WHERE (key, kind, titles, beside) = (new.key, new.kind, new.titles, new.beside)
            ORDER BY abs(w.week - new.week) LIMIT 1
        )
    ), queued AS (
        INSERT INTO undecided_names
        SELECT DISTINCT unnest(family || short_families), CASE WHEN name IS NULL THEN now() ELSE {_SOON} END
        FROM guessed
    )
    INSERT INTO name_entities (name_id, kind, name, key, valid_from)
    SELECT id, coalesce(its_kind, kind), coalesce(name, written), coalesce(its_key, key), :moment FROM guessed
""")

_COUNT = text(f"""
    WITH given AS (
        SELECT given.*, w.family, w.short_families, w.kind = 'person' AND w.week IS NULL AS is_full_name
        FROM json_to_recordset(:changes) AS given (id bigint, week date, change integer),
        LATERAL (SELECT * FROM written_names WHERE id = given.id OFFSET 0) w
    ), queued AS (
        INSERT INTO undecided_names SELECT DISTINCT unnest(family || short_families), {_SOON} FROM given
    ), by_week AS (
        INSERT INTO name_weeks AS c SELECT id, week, change FROM given WHERE is_full_name AND week IS NOT NULL
        ON CONFLICT (name_id, week) DO UPDATE SET articles = c.articles + excluded.articles
    )
    INSERT INTO name_counts AS c SELECT id, sum(change) FROM given GROUP BY id
    ON CONFLICT (name_id) DO UPDATE SET articles = c.articles + excluded.articles
""")

_FORGET = text("""
    WITH unused AS (
        DELETE FROM written_names w WHERE id = ANY (CAST(:ids AS bigint[]))
            AND NOT EXISTS (SELECT FROM analysis_names WHERE name_id = w.id)
            AND NOT EXISTS (SELECT FROM stored_spans WHERE speaker_id = w.id)
        RETURNING id
    ), counts AS (DELETE FROM name_counts WHERE name_id = ANY (ARRAY(TABLE unused))),
    weeks AS (DELETE FROM name_weeks WHERE name_id = ANY (ARRAY(TABLE unused)))
    DELETE FROM name_entities WHERE name_id = ANY (ARRAY(TABLE unused))
""")


class Name(NamedTuple):
    """An entity, as all articles know it."""

    kind: str
    name: str


class Form(NamedTuple):
    """One way of writing an entity, with what in the same article tells whom it means."""

    kind: str
    written: str
    titles: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    """The other people of that surname whom the article names."""
    week: date | None = None
    """Only a bare surname has one, since whom it means depends on the news of the time."""


@dataclass
class WrittenNames:
    """The names of one analysis."""

    namings: dict[int, int] = field(default_factory=dict)
    """How often the text names each of its entities, by id."""
    forms: dict[int, tuple[Form, tuple[str, ...]]] = field(default_factory=dict)
    """Each form with its shorter spellings in the text. Speakers who are no entity are among them."""
    ids: dict[tuple[str | None, str], int] = field(default_factory=dict)

    def id_of(self, kind: str | None, name: str) -> int:
        """A speaker has no kind."""
        return self.ids[kind, name]

    def add(self, form: Form, spellings: tuple[str, ...] = ()) -> int:
        self.forms[id := _id(form, spellings)] = form, spellings
        return id


def all_entities(analysis: Analysis) -> tuple[Entity, ...]:
    """The listed entities, and any other that a span refers to, since a long text's list may be cut short."""
    listed = {(entity.kind, entity.name): entity for entity in analysis.entities}
    for span in analysis.spans:
        named: tuple[Mention | Target, ...] = (*span.mentions, *span.targets)
        for one in named:
            if (one.kind, one.name) not in listed:
                listed[one.kind, one.name] = Entity(one.kind, one.name, 1)
    return tuple(listed.values())


def written_names(analysis: Analysis, dated_at: datetime | None) -> WrittenNames:
    entities, names = all_entities(analysis), WrittenNames()
    bearers: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted(entity.name[:LONGEST_NAME] for entity in entities if entity.kind == "person"):
        bearers[family_of("person", name)].append(name)
    for entity in entities:
        name, is_person = entity.name[:LONGEST_NAME], entity.kind == "person"
        relatives = bearers[family_of("person", name)][:MOST_CUES] if is_person else []
        form = Form(
            entity.kind,
            name,
            tuple(sorted(set(map(key_of, entity.titles)))[:MOST_CUES]),
            tuple(one for one in relatives if one != name),
            _week_of(dated_at) if is_person and not is_full(name) else None,
        )
        spellings = tuple(sorted({one[:LONGEST_NAME] for one in entity.spellings})[:MOST_CUES])
        names.ids[entity.kind, entity.name] = id = names.add(form, spellings)
        names.namings[id] = names.namings.get(id, 0) + entity.namings
        if is_person or (None, entity.name) not in names.ids:
            names.ids[None, entity.name] = id
    for span in analysis.spans:
        if span.speaker is not None and (None, span.speaker) not in names.ids:
            names.ids[None, span.speaker] = names.add(Form(SPEAKER, span.speaker[:LONGEST_NAME]))
    return names


def register_names(
    connection: Connection, analyses: Iterable[WrittenNames], moment: datetime | None = None
) -> None:
    """Stores the new ones, as valid from `moment` or from always. Call it under the writers' lock."""
    forms = {id: form for names in analyses for id, form in names.forms.items()}
    if new := connection.scalars(_UNKNOWN, {"ids": id_array(forms)}).all():
        rows = json.dumps([_row(id, *forms[id]) for id in new], default=str)
        connection.execute(_REGISTER, {"names": rows, "moment": moment or "-infinity"})


def count_names(connection: Connection, uses: Iterable[tuple[int, datetime | None, int]]) -> None:
    """Each use is a name's id, its counted article's date, and 1 if the article came or -1 if it went."""
    changes: Counter[tuple[int, date | None]] = Counter()
    for id, dated_at, change in uses:
        changes[id, _week_of(dated_at)] += change
    if rows := [{"id": id, "week": week, "change": n} for (id, week), n in changes.items() if n]:
        connection.execute(_COUNT, {"changes": json.dumps(rows, default=str)})


def forget_names(connection: Connection, ids: Iterable[int]) -> None:
    """Deletes the names that no analysis has any more. Call it under the writers' lock."""
    connection.execute(_FORGET, {"ids": id_array(ids)})


@lru_cache(maxsize=65_536)
def key_of(spelling: str) -> str:
    return (fold(spelling) or spelling.strip())[:LONGEST_NAME]


@lru_cache(maxsize=65_536)
def family_of(kind: str, spelling: str) -> str:
    """What the forms that might be one entity have in common. For people it is the surname."""
    words = [parse_person(spelling).surname] if kind == "person" else _essential_words(spelling)
    return f"{kind}:{' '.join(words)[:LONGEST_NAME] or key_of(spelling)}"


@lru_cache(maxsize=65_536)
def is_full(spelling: str) -> bool:
    """Whether a person's name is more than a surname. A hyphenated word alone is a surname."""
    return parse_person(spelling).is_full and any(mark in spelling for mark in " .")


def id_array(ids: Iterable[int]) -> str:
    """Postgres reads one literal much faster than a list of thousands."""
    return f"{{{','.join(map(str, ids))}}}"


def _row(id: int, form: Form, spellings: tuple[str, ...]) -> dict[str, object]:
    family = family_of(form.kind, form.written)
    short = {family_of(form.kind, one) for one in spellings if _is_short_for(one, form)}
    return form._asdict() | {
        "id": id,
        "key": key_of(form.written),
        "family": family,
        "spellings": spellings,
        "short_keys": [key_of(one) for one in spellings],
        "short_families": sorted(short - {family}),
    }


def _is_short_for(spelling: str, form: Form) -> bool:
    if form.kind == "person":
        return is_full(form.written) and not is_full(spelling)
    # An acronym is one word for several, so that no two names can each stand for the other.
    is_one_word = " " not in family_of(form.kind, spelling)
    return spelling.isupper() and is_one_word and " " in family_of(form.kind, form.written)


def _essential_words(spelling: str) -> list[str]:
    words = [word for word in fold(spelling).split() if word not in _FILLERS]
    if len(words) > 1 and words[-1] in _LEGAL_FORMS:
        words.pop()
    if words[:2] in (["department", "of"], ["ministry", "of"]):
        return [*words[2:], words[0]]
    return words


def _week_of(moment: datetime | None) -> date | None:
    day = moment and moment.astimezone(UTC).date()
    return day and day - timedelta(days=day.weekday())


@lru_cache(maxsize=65_536)
def _id(form: Form, spellings: tuple[str, ...]) -> int:
    digest = hashlib.sha256(json.dumps([*form, spellings], default=str).encode()).digest()
    return int.from_bytes(digest[:8], signed=True)
