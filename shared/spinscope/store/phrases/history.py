"""How phrases travel: who used one first and who took it up, and which are rising. Copies count once."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from scipy.special import bdtrc
from sqlalchemy import Connection, text

from spinscope.core.stems import WORD
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.answers.search import find_articles
from spinscope.store.paging import Paging
from spinscope.store.phrases.matching import occurrences

MOST_USES = 2000
RECENT_DAYS = 3
EARLIER_DAYS = 28
FEWEST_STORIES = 3
LEAST_RISE = 3

_MOST_UNMARKED = 200
_MOST_PHRASES = 50
# For a phrase that was in use before, the most that its rise may be owed to chance.
_LISTED_CHANCE = 0.01
_SPREADING_OUTLETS = 3

_USES = text(f"""
    SELECT s.sentence_start, s.id, s.article_id, s.start_char, s.outlet, s.dated_at, s.voice, s.speaker,
        u.is_copy
    FROM (
        SELECT * FROM phrase_uses WHERE phrase_id = :id ORDER BY dated_at, span_id LIMIT {MOST_USES}
    ) u, LATERAL (SELECT * FROM spans WHERE id = u.span_id OFFSET 0) s
    ORDER BY u.dated_at, u.is_copy, u.span_id
""")

_SENTENCES = text("""
    SELECT id, technique, left(sentence, start_char - sentence_offset), text,
        substr(sentence, end_char - sentence_offset + 1)
    FROM detections WHERE id = ANY (:ids)
""")

_BEST_KNOWN = text("""
    SELECT id, phrase, spans FROM phrases WHERE id = ANY (:ids) ORDER BY spans DESC, id LIMIT 20
""")

_STORIES = text("""
    SELECT coalesce(sum(articles) FILTER (WHERE day >= :since), 0),
        coalesce(sum(articles) FILTER (WHERE day < :since), 0)
    FROM day_counts WHERE NOT is_month AND technique = '' AND day BETWEEN :earlier AND :until AND NOT is_copy
""")

# Earlier uses are counted only as far as it takes to rule a phrase out.
_CANDIDATES = text(f"""
    SELECT phrase_id, stories, earlier FROM (
        SELECT phrase_id, count(*) AS stories, floor(count(*) * :scale / {LEAST_RISE}) AS most
        FROM phrase_uses
        WHERE opens_story AND dated_at >= utc_start(:since) AND dated_at < utc_start(:until + 1)
        GROUP BY 1 HAVING count(*) >= {FEWEST_STORIES}
    ) recent, LATERAL (
        SELECT count(*) AS earlier FROM (
            SELECT FROM phrase_uses WHERE phrase_id = recent.phrase_id AND opens_story
                AND dated_at >= utc_start(:earlier) AND dated_at < utc_start(:since)
            LIMIT most + 1
        ) found
    ) e
    WHERE earlier <= most
""")

_DETAILS = text("""
    SELECT w.id, w.phrase, w.parts, u.outlets, u.own, coalesce(c.articles, 0) AS leads,
        (SELECT min(dated_at) FROM phrase_uses WHERE phrase_id = w.id) AS first_at
    FROM phrase_wordings w LEFT JOIN word_counts c ON c.word = w.id, LATERAL (
        SELECT count(DISTINCT coalesce(outlet, '')) AS outlets, count(*) FILTER (WHERE own) AS own
        FROM phrase_uses u, LATERAL (SELECT outlet FROM articles WHERE id = u.article_id OFFSET 0) a
        WHERE phrase_id = w.id AND opens_story
            AND u.dated_at >= utc_start(:since) AND u.dated_at < utc_start(:until + 1)
    ) u
    WHERE w.id = ANY (:ids)
""")


@dataclass(frozen=True)
class Use:
    span_id: int
    article_id: str
    start: int
    outlet: str
    dated_at: datetime
    voice: str
    speaker: str | None
    is_copy: bool


@dataclass(frozen=True)
class UnmarkedUse:
    article_id: str
    outlet: str
    dated_at: datetime
    is_first: bool
    """If not, the words are too common to trace further back."""


@dataclass(frozen=True)
class Sentence:
    use: Use
    technique: str
    before: str
    text: str
    after: str


@dataclass(frozen=True)
class Source:
    """An outlet or a speaker, and its uses of the phrase, oldest first."""

    name: str
    uses: list[Use]

    @property
    def own(self) -> list[Use]:
        return [use for use in self.uses if use.voice == "own"]


@dataclass(frozen=True)
class Phrase:
    id: str
    phrase: str
    spans: int

    @property
    def query(self) -> str:
        """For a search of the words."""
        return '"{}"'.format(" ".join(WORD.findall(self.phrase)))


@dataclass(frozen=True)
class History:
    phrase: Phrase
    uses: list[Use]
    """The earliest, up to MOST_USES. Each sentence is here once, however many spans it has."""

    @property
    def outlets(self) -> list[Source]:
        return self._sources(lambda use: use.outlet)

    @property
    def speakers(self) -> list[Source]:
        return self._sources(lambda use: use.speaker)

    @property
    def adoption(self) -> Use | None:
        """The first use in an outlet's own voice, if the phrase began as someone else's words."""
        first_own = next((use for use in self.uses if use.voice == "own"), None)
        return None if first_own is self.uses[0] else first_own

    def _sources(self, name_of: Callable[[Use], str | None]) -> list[Source]:
        sources: dict[str, Source] = {}
        for use in self.uses:
            if name := name_of(use):
                sources.setdefault(name, Source(name, [])).uses.append(use)
        return list(sources.values())


def phrase_history(connection: Connection, id: str) -> History | None:
    query = text("SELECT id, phrase, spans FROM phrase_wordings WHERE id = :id")
    row = connection.execute(query, {"id": id}).one_or_none()
    uses = {
        (use.article_id, use.sentence_start): Use(*use[1:]) for use in connection.execute(_USES, {"id": id})
    }
    return History(Phrase(*row), list(uses.values())) if row and uses else None


def earlier_unmarked_use(connection: Connection, history: History) -> UnmarkedUse | None:
    """The first article that has the words before any span did. The model misses some uses."""
    marked_at = history.uses[0].dated_at
    words = ArticleFilters(q=[history.phrase.query], until=marked_at.date())
    found = find_articles(connection, words, Paging(limit=_MOST_UNMARKED))
    # Newest first, so a phrase that is everywhere on its first day fills pages before any earlier use.
    while found.next_cursor and found.items[-1].dated_at >= marked_at:
        found = find_articles(connection, words, Paging(limit=_MOST_UNMARKED, cursor=found.next_cursor))
    if not found.items or (oldest := found.items[-1]).dated_at >= marked_at:
        return None
    return UnmarkedUse(oldest.id, oldest.outlet, oldest.dated_at, is_first=not found.next_cursor)


def sentences(connection: Connection, uses: list[Use]) -> list[Sentence]:
    found = {id: rest for id, *rest in connection.execute(_SENTENCES, {"ids": [use.span_id for use in uses]})}
    return [Sentence(use, *found[use.span_id]) for use in uses]


def find_phrases(connection: Connection, words: str) -> list[Phrase]:
    """The repeated phrases in what a reader typed, in any form."""
    ids = [found.key for found in occurrences(words)]
    return [Phrase(*row) for row in connection.execute(_BEST_KNOWN, {"ids": ids})]


@dataclass(frozen=True)
class RisingPhrase:
    id: str
    phrase: str
    parts: list[str]
    """The ids of all its pairs of words."""
    stories: int
    earlier_stories: int
    outlets: int
    own_stories: int
    """Those that first use it in their own voice."""
    first_day: date
    is_spreading: bool
    """Beyond what chance gives among this many stories, and in three outlets or more."""


@dataclass(frozen=True)
class Rising:
    since: date
    until: date
    stories: int
    earlier_stories: int
    phrases: list[RisingPhrase]


def rising_phrases(connection: Connection, until: date, days: int = RECENT_DAYS) -> Rising:
    since = until - timedelta(days=days - 1)
    period = {"since": since, "until": until, "earlier": since - timedelta(days=EARLIER_DAYS)}
    now, before = map(int, connection.execute(_STORIES, period).one())
    if not now:
        return Rising(since, until, now, before, [])
    counts = {row[0]: row[1:] for row in connection.execute(_CANDIDATES, period | {"scale": before / now})}
    # The chance that so many of a phrase's stories are recent, if it is used at one rate throughout.
    chance = {id: float(bdtrc(new - 1, new + old, now / (now + before))) for id, (new, old) in counts.items()}
    # More stories hold more phrases, of which more will bunch by luck.
    beyond_chance = min(0.001, 0.5 / (now + before))
    ranked = sorted(
        (id for id in counts if chance[id] <= (_LISTED_CHANCE if counts[id][1] else 1)),
        key=lambda id: (chance[id], -counts[id][0], id),
    )
    ranked = [id for id in ranked if "-" in id or chance[id] <= beyond_chance][: 4 * _MOST_PHRASES]
    details = {row.id: row for row in connection.execute(_DETAILS, period | {"ids": ranked})}

    phrases: list[RisingPhrase] = []
    listed: set[str] = set()
    for row in (details[id] for id in ranked if id in details):
        new, old = counts[row.id]
        # A single word is a phrase only if it is new, and hardly occurs where it is not marked.
        ordinary = "-" not in row.id and (row.first_at.date() < since or row.leads > 2 * new)
        if ordinary or row.outlets < 2 or listed.intersection(row.parts):
            continue
        listed.update(row.parts)
        spreading = chance[row.id] <= beyond_chance and row.outlets >= _SPREADING_OUTLETS
        first_day = row.first_at.date()
        phrases.append(
            RisingPhrase(row.id, row.phrase, row.parts, new, old, row.outlets, row.own, first_day, spreading)
        )
    return Rising(since, until, now, before, phrases[:_MOST_PHRASES])
