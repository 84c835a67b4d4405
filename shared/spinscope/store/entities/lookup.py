"""Reads the entities: finds one by whatever a user types, and lists them with their spellings.

With a moment `at`, nothing that came later is read, so a cited address keeps its meaning.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from typing import Any, get_args

from sqlalchemy import Connection, Row, text

from spinscope.core.analysis import EntityKind
from spinscope.core.errors import UserError
from spinscope.core.names import LONGEST_NAME, fold
from spinscope.core.text import clean_text
from spinscope.core.word_lists import listed_entity, read_groups
from spinscope.store.entities import written
from spinscope.store.entities.decisions import clear_leader
from spinscope.store.entities.written import CUSTOM, SPEAKER, UNUSED, Name, family_of, is_full, key_of

_WITH_KIND = re.compile(rf"(.+) \(({'|'.join([*get_args(EntityKind), SPEAKER, CUSTOM])})\)", re.DOTALL)
_IN_QUOTES = re.compile(r'["“](.*\S.*)["”]', re.DOTALL)
_MOST_OFFERED = 5
_LEAST_LIKENESS = 0.7
# A name that is this rare, and this like one that is so many times as common, may be a slip for that one.
_RARE, _SLIP_LIKENESS, _COMMONER = 3, 0.85, 10

# In these parts of queries, `w` is a written name and `e` is who it is.
_HELD = "holds(e.valid_from, e.valid_until, :at)"
_ARTICLES_NOW = "SELECT (SELECT articles FROM name_counts WHERE name_id = w.id)"
_ARTICLES_THEN = """SELECT count(*) FROM (
    SELECT FROM analysis_names n JOIN stored_analyses a ON a.id = n.analysis_id
    WHERE n.name_id = w.id AND a.counted AND holds(a.valid_from, a.valid_until, :at) LIMIT :most
) uses"""
_ONE_OF = "(e.kind, e.name) IN (SELECT * FROM unnest(CAST(:kinds AS text[]), CAST(:names AS text[])))"
_WRITTEN = "(w.key = :key OR w.short_keys @> ARRAY[:key])"
_TITLED = """w.family = :family AND :key IN (
    SELECT title || ' ' || spelling
    FROM unnest(titles) AS title, unnest(ARRAY[w.key, e.key, split_part(family, ':', 2)]) AS spelling
)"""
# Whoever last went by this name. Their surname or acronym may be someone else's by now.
_FORMERLY = """w.id IN (
    SELECT id FROM name_entities old JOIN written_names ON id = name_id
    WHERE old.key = :key AND valid_until <= coalesce(:at, now())
    ORDER BY valid_until DESC, week IS NULL AND strpos(written, ' ') > 0 DESC FETCH FIRST ROW WITH TIES
)"""
_HAS_WORDS = "to_tsvector('simple', key) @@ to_tsquery('simple', :words)"
_CALLED_WITH_WORDS = f"name_entities WHERE {_HAS_WORDS} AND valid_until = 'infinity'"

_NAME_IDS = text(f"""
    SELECT name_id FROM name_entities e WHERE {_ONE_OF} AND {_HELD} UNION
    SELECT name_id FROM name_entities e WHERE kind = '{SPEAKER}' AND {_HELD} AND key = ANY (
        CAST(:speakers AS text[])
        || ARRAY(SELECT key FROM custom_group_members e WHERE name = ANY (:groups) AND {_HELD})
    )
""")

_MOST_NAMED = text("""
    SELECT kind, name
    FROM (SELECT * FROM name_counts WHERE articles > 0 ORDER BY articles DESC LIMIT :forms) c
    JOIN name_entities e ON e.name_id = c.name_id AND valid_until = 'infinity' AND :kind IN (kind, '')
    GROUP BY 1, 2 ORDER BY sum(articles) DESC, 2, 1 LIMIT :limit
""")

_OTHER_ARTICLES = text("""
    SELECT count(*) FROM stored_analyses WHERE counted AND holds(valid_from, valid_until, :at) AND id IN (
        SELECT analysis_id FROM analysis_names n
        WHERE name_id = ANY (CAST(:rest AS bigint[])) AND NOT EXISTS (
            SELECT FROM analysis_names
            WHERE analysis_id = n.analysis_id AND name_id = ANY (CAST(:summed AS bigint[]))
        )
    )
""")


class UnknownName(UserError):
    """`near` holds what to type instead of `typed`. If the name is ambiguous, it holds those who bear it."""

    def __init__(
        self, problem: str, near: list[str], typed: str = "", *, advice: str = "", is_ambiguous: bool = False
    ) -> None:
        message = f"{problem}; did you mean {' or '.join(near)}?" if near else problem
        super().__init__(f"{message}{' ' if near else '. '}{advice}" if advice else message)
        self.problem = problem
        self.near = near
        self.typed = typed
        self.advice = advice
        self.is_ambiguous = is_ambiguous


@dataclass(frozen=True)
class EntityEntry:
    kind: str
    name: str
    articles: int
    spellings: dict[str, int]
    """Each spelling with the number of articles that use it, most first."""
    titles: list[str]
    is_corrected: bool

    @property
    def is_surname_only(self) -> bool:
        """Such an entity gathers the namings that could be of more than one person."""
        return self.kind == "person" and not is_full(self.name) and not self.is_corrected


def find_entities(
    connection: Connection,
    typed: str,
    at: datetime | None = None,
    *,
    speaker: bool = False,
    literally: bool = False,
    groups: bool = True,
) -> list[Name]:
    """What a filter means: a group of the user's, an entity, or one of the detector's words, used or not.

    A name in quotation marks means all who bear it, who may be nobody yet. A `speaker` need not be an
    entity. Unless `literally`, a rare slip for a common name is refused as ambiguous.
    """
    typed = _cleaned(typed)
    quoted = _IN_QUOTES.fullmatch(typed)
    spelling = quoted[1].strip() if quoted else typed
    plain, kind = _without_kind(spelling)
    if groups and kind in (CUSTOM, None) and (group := custom_groups(connection, at).get(key_of(plain))):
        return [Name(CUSTOM, group)]
    listed = listed_name(plain)
    found = _meanings(connection, spelling, at, literally=literally or bool(quoted))
    if quoted:
        return found or [listed or Name(UNUSED, plain)]
    if not found and (speaker or at):
        # These have no articles to their name: a speaker, or someone whose articles have been pruned.
        query = text(
            f"SELECT DISTINCT kind, name FROM name_entities e WHERE key = :key AND {_HELD} ORDER BY 1, 2"
        )
        rows = connection.execute(query, {"key": key_of(plain), "at": at})
        found = [Name(*row) for row in rows if (speaker if row.kind == SPEAKER else at)]
    if found:
        return [_only_one(connection, typed, found, at)]
    if listed and kind in (listed.kind, None):
        return [listed]
    words = _group_words() | custom_groups(connection, at)
    alike = [words[one] for one in get_close_matches(key_of(plain), words, 2, _SLIP_LIKENESS)]
    advice = f'For a name that is not in the news yet, write "{plain}", with the quotation marks'
    raise _unknown(connection, typed, at, alike, advice)


def find_entity(connection: Connection, typed: str, at: datetime | None = None) -> Name:
    """As `find_entities`, for a page that is about one entity."""
    return _only_one(connection, typed, find_entities(connection, typed, at), at)


def expect_entities(
    connection: Connection, typed: str, *, speaker: bool = False, groups: bool = True
) -> list[Name]:
    """As `find_entities`, for an alert or a group: a new name needs quotation marks only if like a slip."""
    try:
        return find_entities(connection, typed, speaker=speaker, groups=groups)
    except UnknownName as unknown:
        plain = _without_kind(unknown.typed)[0]
        keys = [key_of(_without_kind(one)[0]) for one in unknown.near]
        if " " in plain:
            is_slip = any(_likeness(key_of(plain), key, _SLIP_LIKENESS) for key in keys)
        else:
            is_slip = any(_likeness(key_of(plain), key.rpartition(" ")[2], _LEAST_LIKENESS) for key in keys)
        if is_slip or unknown.is_ambiguous:
            raise
        if plain.islower() and not speaker:
            problem = (
                f"“{plain}” is not among the words for groups that spinscope knows, and a name has capitals"
            )
            raise UnknownName(problem, unknown.near, unknown.typed, advice=unknown.advice) from None
        return [Name(UNUSED, plain)]


def find_stored(connection: Connection, typed: str, *, literally: bool = True) -> Name:
    """The entity that stored articles name so. A rare misspelling is just what a user may want to correct."""
    typed = _cleaned(typed)
    if found := _meanings(connection, typed, None, literally=literally):
        return _only_one(connection, typed, found, None)
    raise _unknown(connection, typed, None)


def listed_name(spelling: str) -> Name | None:
    """The nation, religion, politics or group that the detector's lists have under this spelling."""
    if listed := listed_entity(spelling):
        return Name(*listed)
    word = _group_words().get(fold(spelling).removeprefix("the "))
    return Name("group", word) if word else None


def custom_groups(connection: Connection, at: datetime | None = None) -> dict[str, str]:
    """The names of the user's groups, by their keys."""
    query = text(f"SELECT DISTINCT name FROM custom_group_members e WHERE {_HELD} ORDER BY 1")
    return {key_of(name): name for name in connection.scalars(query, {"at": at})}


def name_ids(
    connection: Connection, entities: Iterable[Name], at: datetime | None = None, *, speaker: bool = False
) -> list[int]:
    """The written names that are these entities.

    An article may quote a `speaker` by a name that is not among its entities, in any letter case.
    """
    entities = _with_members(connection, list(entities), at)
    speakers = [key_of(one.name) for one in entities if speaker or one.kind == SPEAKER]
    groups = [one.name for one in entities if speaker and one.kind == CUSTOM]
    values = {"at": at, "speakers": speakers, "groups": groups, **_as_columns(entities)}
    return list(connection.scalars(_NAME_IDS, values))


def exact_spelling(entity: Name) -> str:
    """The spelling that finds this entity even where others share its name."""
    return f'"{entity.name}"' if entity.kind == UNUSED else f"{entity.name} ({entity.kind})"


def near_spellings(typed: str, known: Mapping[str, str]) -> list[str]:
    """`known` maps spellings in lower case to what to offer for them."""
    typed = typed.casefold()
    alike = get_close_matches(typed, known, cutoff=_LEAST_LIKENESS) + [one for one in known if typed in one]
    return list(dict.fromkeys(known[spelling] for spelling in alike))[:_MOST_OFFERED]


def suggest_entities(
    connection: Connection, typed: str, limit: int = 10, kind: str | None = None
) -> list[Name]:
    """Those with words that start as typed, in any spelling. The most written about come first."""
    typed = clean_text(typed)[:LONGEST_NAME]
    if len(start := fold(typed)) < 2:
        return []
    ids = f"SELECT id FROM written_names WHERE {_HAS_WORDS} UNION SELECT name_id FROM {_CALLED_WITH_WORDS}"
    words = " & ".join(f"{word}:*" for word in start.split())
    found = [
        Name(CUSTOM, name) for key, name in custom_groups(connection).items() if f" {start}" in f" {key}"
    ]
    found += _meanings(connection, typed, None, literally=True)
    found += entities_where(connection, f"w.id IN ({ids})", words=words)
    return [one for one in dict.fromkeys(found) if kind in (one.kind, None)][:limit]


def much_named(connection: Connection) -> list[str]:
    """The names for a form to offer."""
    rows = connection.execute(_MOST_NAMED, {"forms": 1000, "kind": "", "limit": None})
    return list(dict.fromkeys([*custom_groups(connection).values(), *(row.name for row in rows)]))


def list_entities(connection: Connection, typed: str, kind: str | None, limit: int) -> list[EntityEntry]:
    """The most written about, or those of them with words that start as typed."""
    if typed.strip():
        found = suggest_entities(connection, typed, limit, kind)
    else:
        rows = connection.execute(_MOST_NAMED, {"forms": None, "kind": kind or "", "limit": limit})
        found = [Name(*row) for row in rows]
    return sorted((entry_of(connection, entity) for entity in found), key=lambda entry: -entry.articles)


def entry_of(connection: Connection, entity: Name, at: datetime | None = None) -> EntityEntry:
    forms, spellings, titles = forms_of(connection, entity, at), Counter[str](), Counter[str]()
    for form in forms:
        spellings.update(dict.fromkeys((form.written, *form.spellings), form.articles))
        titles.update(dict.fromkeys(form.titles, form.articles))
    corrected = text("SELECT EXISTS (SELECT FROM name_corrections WHERE (kind, name) = (:kind, :name))")
    is_corrected = bool(connection.scalar(corrected, entity._asdict()))
    articles = _count_articles(connection, forms, at)
    return EntityEntry(*entity, articles, _by_use(spellings), list(_by_use(titles)), is_corrected)


def namesakes(connection: Connection, entity: Name, at: datetime | None) -> list[Name]:
    """Up to eight other people with this one's surname, the most written about first."""
    bearers = entities_where(connection, "w.family = :family", at, family=family_of(*entity))
    return [one for one in bearers if one != entity][:8]


def forms_of(connection: Connection, entity: Name, at: datetime | None = None) -> Sequence[Row[Any]]:
    """Its rows of `written_names` that articles use, each with its `articles`, the most used first."""
    query = text(f"SELECT w.*, articles FROM {_used(at)} AND {_ONE_OF} ORDER BY articles DESC, written, id")
    columns = _as_columns(_with_members(connection, [entity], at))
    return connection.execute(query, {"at": at, "most": None, **columns}).all()


def entities_where(
    connection: Connection, condition: str, at: datetime | None = None, **values: object
) -> Counter[Name]:
    """The entities of the written names that pass, each with its articles among those, most first."""
    query = text(f"""
        SELECT e.kind, e.name, CAST(sum(articles) AS integer) FROM {_used(at)} AND {condition}
        GROUP BY 1, 2 ORDER BY 3 DESC, 2, 1
    """)
    rows = connection.execute(query, {"at": at, "most": None} | values)
    return Counter({Name(kind, name): articles for kind, name, articles in rows})


def _used(at: datetime | None) -> str:
    """A FROM list with its WHERE: the written names that counted articles use."""
    return f"""
        written_names w JOIN name_entities e ON e.name_id = w.id AND {_HELD},
        LATERAL ({_ARTICLES_THEN if at else _ARTICLES_NOW} OFFSET 0) counted (articles) WHERE articles > 0
    """


def _meanings(connection: Connection, typed: str, at: datetime | None, *, literally: bool) -> list[Name]:
    """The one entity that is meant, or else all that might be."""
    spelling, kind = _without_kind(typed)
    if kind and at and name_ids(connection, [Name(kind, spelling)], at):
        return [Name(kind, spelling)]
    key, family, listed = key_of(spelling), family_of("person", spelling), listed_entity(spelling)

    def among(condition: str, **values: object) -> Counter[Name]:
        found = entities_where(connection, condition, at, **{"key": key, "family": family} | values)
        return Counter({one: count for one, count in found.items() if kind in (one.kind, None)})

    # At a moment articles are counted one by one, which a full name with one bearer can do without.
    if at and is_full(spelling) and not listed and len(named := among("e.key = :key", most=1)) == 1:
        return list(named)
    named = among("e.key = :key")
    if kind and Name(kind, spelling) in named:
        return [Name(kind, spelling)]
    if listed:
        named |= among("(e.kind, e.key) = (:kind, :key)", kind=listed[0], key=key_of(listed[1]))
    # A surname that is nobody's is an entity, but seldom the one that a user means by it.
    surnames = {one for one in named if one.kind == "person" and not is_full(one.name)}
    leader = clear_leader({one: count for one, count in named.items() if one not in surnames})
    if leader and (" " in key or named[leader] >= max(among(_WRITTEN).values(), default=0)):
        found = Counter({leader: named[leader]})
    else:
        bearers = Counter() if is_full(spelling) else among("w.family = :family")
        restyled = [family_of(other, spelling) for other in ("organization", "group")]
        found = (
            named | among(_WRITTEN) | bearers
            or among(_TITLED)
            or entities_where(connection, _FORMERLY, at, key=key)
            or among("w.family = ANY (:families)", families=restyled)
        )
    if len(found) == 1 and found.total() < _RARE and not (at or kind or listed or literally):
        found |= _likelier(connection, *found)
    return sorted(found, key=lambda one: (one in surnames, -found[one], one))


def _likelier(connection: Connection, rare: Name) -> Counter[Name]:
    """The far commoner names of which this may be a misprint, or to which it adds a stray word."""
    key, words = key_of(rare.name), fold(rare.name).split()
    sought = words if len(words) > 1 else [f"{word[:2]}:*" for word in words]
    alike = [
        one
        for one, theirs in _sharing_words(connection, sought).items()
        if _likeness(key, theirs, _SLIP_LIKENESS)
        or (one.kind == rare.kind == "person" and " " in theirs and f" {theirs} " in f" {key} ")
    ]
    counts = entities_where(connection, _ONE_OF, None, **_as_columns([rare, *alike]))
    return Counter({one: count for one, count in counts.items() if count >= _COMMONER * counts[rare]})


def _only_one(connection: Connection, typed: str, found: list[Name], at: datetime | None) -> Name:
    if len(found) > 1:
        offers = _offers(connection, found, at)
        raise UnknownName(f"“{typed}” could be more than one entity", offers, typed, is_ambiguous=True)
    return found[0]


def _unknown(
    connection: Connection, typed: str, at: datetime | None, also: Sequence[str] = (), advice: str = ""
) -> UnknownName:
    """The error for a name that no article has. It offers the names that are most like it."""
    words, scores = fold(typed).split(), {}
    starts = [f"{word[:2]}:*" if len(word) > 1 else word for word in words[-4:]]
    for one, key in _sharing_words(connection, starts).items():
        # A name that is alike throughout comes before one that is alike only in its last word.
        last = 0.9 * _likeness(words[-1], key.rpartition(" ")[2], _LEAST_LIKENESS / 0.9)
        if score := max(_likeness(" ".join(words), key, _LEAST_LIKENESS), last):
            scores[one] = round(score, 2)
    counts = entities_where(connection, _ONE_OF, None, **_as_columns(scores))
    near = _offers(connection, sorted(counts, key=lambda one: (-scores[one], -counts[one], one)), at)
    name = listed[1] if (listed := listed_entity(typed)) else f"“{typed}”"
    return UnknownName(f"no article names {name}", list(dict.fromkeys([*near, *also])), typed, advice=advice)


def _offers(connection: Connection, entities: list[Name], at: datetime | None) -> list[str]:
    return [
        one.name if _meanings(connection, one.name, at, literally=False) == [one] else exact_spelling(one)
        for one in entities[:_MOST_OFFERED]
    ]


def _sharing_words(connection: Connection, words: list[str]) -> dict[Name, str]:
    """The entities that have any of these words in their names, each with its key."""
    query = text(f"SELECT DISTINCT kind, name, key FROM {_CALLED_WITH_WORDS}")
    return {
        Name(kind, name): key for kind, name, key in connection.execute(query, {"words": " | ".join(words)})
    }


def _likeness(one: str, other: str, least: float) -> float:
    """Zero if it is less than `least`."""
    matcher = SequenceMatcher(None, one, other)
    ratios = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
    return matcher.ratio() if all(ratio() >= least for ratio in ratios) else 0


def _count_articles(connection: Connection, forms: Sequence[Row[Any]], at: datetime | None) -> int:
    """Counts each article once. Forms that can't share an article are summed, and only the rest are read."""
    spellings = {form.written for form in forms}
    exclusive: defaultdict[object, dict[int, int]] = defaultdict(dict)
    for form in forms:
        # An article has a name once, and `beside` has its other people of that surname, up to a limit.
        is_alone = spellings.isdisjoint(form.beside) and len(form.beside) < written.MOST_CUES - 1
        group = form.family if form.kind == "person" and is_alone else (form.kind, form.written)
        exclusive[group][form.id] = form.articles
    summed = max(exclusive.values(), key=lambda group: sum(group.values()), default={})
    rest = [form.id for form in forms if form.id not in summed]
    values = {"summed": written.id_array(summed), "rest": written.id_array(rest), "at": at}
    return sum(summed.values()) + (connection.scalar(_OTHER_ARTICLES, values) if rest else 0)


def _with_members(connection: Connection, entities: list[Name], at: datetime | None) -> list[Name]:
    if not (groups := [one.name for one in entities if one.kind == CUSTOM]):
        return entities
    query = text("SELECT kind, name FROM custom_group_entities(:at) WHERE custom_group = ANY (:groups)")
    return entities + [Name(*row) for row in connection.execute(query, {"at": at, "groups": groups})]


@cache
def _group_words() -> dict[str, str]:
    return {fold(spelling): name for spelling, name, _ in read_groups()}


def _cleaned(typed: str) -> str:
    return clean_text(typed).strip()[: 2 * LONGEST_NAME]


def _without_kind(typed: str) -> tuple[str, str | None]:
    """Takes "Jordan (nation)" apart."""
    stated = _WITH_KIND.fullmatch(typed)
    return (stated[1], stated[2]) if stated else (typed, None)


def _as_columns(entities: Collection[Name]) -> dict[str, list[str]]:
    return {"kinds": [one.kind for one in entities], "names": [one.name for one in entities]}


def _by_use(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
