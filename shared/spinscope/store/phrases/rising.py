"""Which phrases are rising. Copies count once, and so does a quotation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from scipy.special import bdtrc
from sqlalchemy import Connection, Row, text

from spinscope.core.stems import WORD
from spinscope.store.answers.figures import period_of
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.outlets import UNKNOWN_OUTLET
from spinscope.store.phrases.matching import Wording, as_query, common_wording, occurrences

RECENT_DAYS, MOST_DAYS = 3, 7
EARLIER_DAYS = 28
# A phrase that was in use before is listed only if chance is no likelier than this to give its rise.
LISTED_CHANCE = 0.01

_FEWEST_STORIES = 3
_LEAST_RISE = 3
_MOST_PHRASES = 30
_MOST_CANDIDATES = 200
_USES_READ = 8
# A phrase must once be most of what was marked. "Health care" only ever lies within a long span.
_SHORT_SPAN_WORDS = 6
# A place's name or a plain term is in far more stories than the model marks it in.
_STORIES_PER_MARK, _STORIES_PER_MARKED_WORD = 4, 2
# Two sentences that go on alike for this many words, before a phrase or after it, hold one quotation.
_SAME_WORDS = 3
_RISING_VOICES, _SPREADING_VOICES = 2, 3
# With fewer stories in both periods, a page works out its own list soon enough.
_STORIES_TO_KEEP = 3000

_KEEP = text("""
    INSERT INTO rising_lists VALUES (:days, :until, now(), :list) ON CONFLICT (days) DO UPDATE
    SET last_day = excluded.last_day, made_at = excluded.made_at, list = excluded.list
""")
_KEPT = text("""
    SELECT list FROM rising_lists
    WHERE days = :days AND last_day = :until AND made_at > now() - interval '10 min'
""")

_STORIES = text("""
    SELECT coalesce(sum(articles) FILTER (WHERE day >= :since), 0),
        coalesce(sum(articles) FILTER (WHERE day < :since), 0)
    FROM day_counts WHERE NOT is_month AND technique = '' AND day BETWEEN :earlier AND :until AND NOT is_copy
""")

_IN_DAYS = "dated_at >= utc_start(:since) AND dated_at < utc_start(:until + 1)"

# Earlier uses are counted only as far as it takes to rule a phrase out.
_CANDIDATES = text(f"""
    SELECT phrase_id, stories, earlier FROM (
        SELECT phrase_id, count(*) AS stories, floor(count(*) * :scale / {_LEAST_RISE}) AS most
        FROM phrase_uses WHERE opens_story AND {_IN_DAYS} GROUP BY 1 HAVING count(*) >= {_RISING_VOICES}
    ) recent, LATERAL (
        SELECT count(*) AS earlier FROM (
            SELECT FROM phrase_uses WHERE phrase_id = recent.phrase_id AND opens_story
                AND dated_at >= utc_start(:earlier) AND dated_at < utc_start(:since)
            LIMIT most + 1
        ) found
    ) e
    WHERE earlier <= most
""")

# The first candidates that are more than one speaker's words, and that were once most of a span.
_CHOSEN = text(f"""
    SELECT wanted.id FROM unnest(CAST(:ids AS text[])) WITH ORDINALITY AS wanted (id, place) WHERE (
        SELECT (bool_or(voice = 'own') OR count(DISTINCT speaker_id) > 1)
            AND min(regexp_count(text, '\\S+')) <= {_SHORT_SPAN_WORDS}
        FROM stored_spans WHERE id = ANY (ARRAY(
            SELECT span_id FROM phrase_uses WHERE phrase_id = wanted.id AND opens_story AND {_IN_DAYS}
        ))
    ) ORDER BY place LIMIT {_MOST_CANDIDATES}
""")

# Each speaker's and outlet's first use comes first, so that one quotation does not fill the sample.
_RECENT_USES = text(f"""
    SELECT wanted.id, d.outlet, d.voice = 'own' AS own, d.speaker, d.text, d.sentence
    FROM unnest(CAST(:ids AS text[])) AS wanted (id), LATERAL (
        SELECT span_id
        FROM (SELECT * FROM phrase_uses WHERE phrase_id = wanted.id AND opens_story AND {_IN_DAYS}) u
        JOIN stored_spans s ON s.id = span_id
        ORDER BY row_number() OVER (
            PARTITION BY speaker_id, (SELECT spelling FROM stored_analyses WHERE id = analysis_id AND own)
            ORDER BY span_id
        ), own, span_id LIMIT {_USES_READ}
    ) u, LATERAL (SELECT * FROM detections WHERE id = span_id OFFSET 0) d
""")

_WORDINGS = text("""
    SELECT id, parts, (SELECT min(dated_at) FROM phrase_uses WHERE phrase_id = w.id) AS first_at
    FROM phrase_wordings w WHERE id = ANY (:ids)
""")

_STORY = """
    SELECT outlet FROM stored_analyses a JOIN outlet_history o USING (spelling)
    WHERE a.valid_until = 'infinity' AND o.valid_until = 'infinity' AND counted AND NOT is_copy
"""

# The model misses some uses, and marks an everyday expression now and then. So all the words' uses count.
# They are read only until there are too many.
_STORIES_WITH_THE_WORDS = text(f"""
    WITH marked AS (
        SELECT article_id FROM phrase_uses WHERE phrase_id = ANY (:parts) AND opens_story AND {_IN_DAYS}
        GROUP BY 1 HAVING count(*) = cardinality(:parts)
    ), found AS (
        SELECT outlet FROM marked, LATERAL ({_STORY} AND article_id = marked.article_id OFFSET 0) a
        UNION ALL
        SELECT outlet FROM matching_texts(:words) m, LATERAL (
            {_STORY} AND text_id = m.text_id AND article_id NOT IN (SELECT article_id FROM marked) OFFSET 0
        ) a WHERE {_IN_DAYS}
        LIMIT :most + 1
    )
    SELECT count(*), count(DISTINCT outlet) FROM found
""")


@dataclass(frozen=True)
class RisingPhrase:
    id: str
    phrase: str
    parts: list[str]
    """The ids of all its pairs of words."""
    stories: int
    """The recent stories with its words, marked or not."""
    earlier_stories: int
    outlets: int
    first_day: date
    is_spreading: bool
    """Whether it is in three outlets and three voices or more, and rose by more than chance would give."""
    voices: list[str]
    """Some of the speakers who said it, and of the outlets that wrote it in their own voice."""
    chance: float
    """The chance that so many of its stories are recent, if it is used at one rate throughout."""


@dataclass(frozen=True)
class Rising:
    since: date
    until: date
    stories: int
    earlier_stories: int
    phrases: list[RisingPhrase]

    @property
    def counted_days(self) -> ArticleFilters:
        """The recent days and the earlier ones together."""
        first_day = self.since - timedelta(days=EARLIER_DAYS)
        return ArticleFilters.model_construct(since=first_day, until=self.until)

    def chance(self, recent: int, earlier: int) -> float:
        recent_share = self.stories / (self.stories + self.earlier_stories)
        return float(bdtrc(recent - 1, recent + earlier, recent_share))


class _CandidatePhrase(NamedTuple):
    id: str
    """The pair of words whose history has most of the wording."""
    wording: Wording
    is_word: bool
    marked_stories: int
    voices: list[str]
    first_day: date


_AS_JSON = TypeAdapter(Rising)


def keep_lists(connection: Connection) -> None:
    """Store the lists that the page and the report open with, if those are slow to work out."""
    until = period_of(connection, ArticleFilters()).until
    for days in (RECENT_DAYS, MOST_DAYS):
        found = rising_phrases(connection, until, days)
        if found.stories + found.earlier_stories < _STORIES_TO_KEEP:
            return
        connection.execute(_KEEP, {"days": days, "until": until, "list": _AS_JSON.dump_json(found).decode()})


def shown_phrases(connection: Connection, until: date, days: int) -> Rising:
    """The same as `rising_phrases`, but with many stories the list may be some minutes old."""
    kept = connection.scalar(_KEPT, {"days": days, "until": until})
    return _AS_JSON.validate_python(kept) if kept else rising_phrases(connection, until, days)


def rising_phrases(connection: Connection, until: date, days: int = RECENT_DAYS) -> Rising:
    since = until - timedelta(days=days - 1)
    period = {"since": since, "until": until, "earlier": since - timedelta(days=EARLIER_DAYS)}
    stories, earlier_stories = map(int, connection.execute(_STORIES, period).one())
    rising = Rising(since, until, stories, earlier_stories, [])
    listed: set[str] = set()
    searched: set[str] = set()
    for candidate in _candidates(connection, rising, period) if stories else ():
        wording = candidate.wording
        if wording.text in searched or listed.intersection(wording.parts):
            continue
        searched.add(wording.text)
        if len(searched) > _MOST_PHRASES:
            break
        if phrase := _test_rise(connection, rising, candidate):
            listed.update(wording.parts)
            rising.phrases.append(phrase)
    rising.phrases.sort(key=lambda phrase: (phrase.chance, -phrase.stories, phrase.id))
    return rising


def _candidates(connection: Connection, rising: Rising, period: dict[str, Any]) -> Iterator[_CandidatePhrase]:
    """The pairs of words that several voices chose, with the steepest rise among marked uses first."""
    rows = connection.execute(_CANDIDATES, period | {"scale": rising.earlier_stories / rising.stories})
    counts, chance = {key: (recent, earlier) for key, recent, earlier in rows}, cache(rising.chance)
    ranked = sorted(counts, key=lambda key: (chance(*counts[key]), -counts[key][0], key))
    keys = connection.scalars(_CHOSEN, period | {"ids": ranked}).all()
    uses = defaultdict(list)
    for use in connection.execute(_RECENT_USES, period | {"ids": keys}):
        uses[use.id].append(use)
    stored = {row.id: row for row in connection.execute(_WORDINGS, {"ids": keys})}
    for key in keys:
        if key in stored and len(voices := _voices(key, uses[key])) >= _RISING_VOICES:
            # A pair's earliest uses may have been other words: "made America strong", before the slogan.
            wording = common_wording(key, [use.text for use in voices.values()])
            parts = (stored[part] for part in (key, *wording.parts) if part in stored)
            longest = max(parts, key=lambda part: len(part.parts))
            is_word, first_day = "-" not in key, longest.first_at.date()
            # A single word is a phrase only if it is new.
            if not (is_word and first_day < rising.since):
                yield _CandidatePhrase(longest.id, wording, is_word, counts[key][0], list(voices), first_day)


def _test_rise(connection: Connection, rising: Rising, candidate: _CandidatePhrase) -> RisingPhrase | None:
    """Search both periods' texts for the candidate's words. Gives None unless they have risen."""
    id, wording, is_word, marked_stories, voices, first_day = candidate
    most = marked_stories * (_STORIES_PER_MARKED_WORD if is_word else _STORIES_PER_MARK)
    recent, outlets = _count_stories(connection, wording, rising.since, rising.until, most)
    if not _FEWEST_STORIES <= recent <= most or outlets < 2:
        return None
    most = 0 if is_word else recent * rising.earlier_stories // (_LEAST_RISE * rising.stories)
    earlier_days = rising.since - timedelta(days=EARLIER_DAYS), rising.since - timedelta(days=1)
    earlier, _ = _count_stories(connection, wording, *earlier_days, most)
    chance = rising.chance(recent, earlier)
    # More stories hold more phrases, of which more will bunch by luck.
    is_beyond_chance = chance <= min(0.001, 0.5 / (rising.stories + rising.earlier_stories))
    if earlier > most or (is_word and not is_beyond_chance) or (earlier and chance > LISTED_CHANCE):
        return None
    is_spreading = is_beyond_chance and min(outlets, len(voices)) >= _SPREADING_VOICES
    return RisingPhrase(
        id, wording.text, wording.parts, recent, earlier, outlets, first_day, is_spreading, voices, chance
    )


def _count_stories(
    connection: Connection, wording: Wording, since: date, until: date, most: int
) -> tuple[int, int]:
    """How many stories have the words, up to one more than `most`, and how many outlets."""
    given = {"parts": wording.parts, "words": as_query(wording.text), "since": since, "until": until}
    # Postgres overlooks what it costs to unpack a text's terms, and would rather scan than use the index.
    connection.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL enable_indexscan = off")
    stories, outlets = connection.execute(_STORIES_WITH_THE_WORDS, given | {"most": most}).one()
    connection.exec_driver_sql("SET LOCAL enable_seqscan TO DEFAULT; SET LOCAL enable_indexscan TO DEFAULT")
    return stories, outlets


def _voices(key: str, uses: Sequence[Row[Any]]) -> dict[str, Row[Any]]:
    """Who chose the words, with a use of theirs: each speaker, and each outlet that wrote them itself.

    A quotation is one voice however many outlets print it, also where one is misread as the outlet's words.
    """
    quoted: set[tuple[str, ...]] = set()
    surnames: set[str] = set()
    voices: dict[str, Row[Any]] = {}
    for use in sorted(uses, key=lambda use: (use.own, not use.speaker)):
        around = _surroundings(key, use.sentence)
        if use.own:
            name, is_new = use.outlet or UNKNOWN_OUTLET, True
        else:
            name = use.speaker or "someone quoted"
            is_new = name.split()[-1] not in surnames if use.speaker else not voices
        if is_new and quoted.isdisjoint(around):
            voices.setdefault(name, use)
        if not use.own:
            quoted.update(around)
            surnames.add(name.split()[-1])
    return voices


def _surroundings(key: str, sentence: str) -> list[tuple[str, ...]]:
    """The few words before and after each occurrence of the pair, by which a quotation is recognised."""
    sides = []
    for found in occurrences(sentence, longest=len(sentence)):
        if found.key == key:
            sides.append(("<", *WORD.findall(sentence[: found.start].casefold())[-_SAME_WORDS:]))
            sides.append((">", *WORD.findall(sentence[found.end :].casefold())[:_SAME_WORDS]))
    return [side for side in sides if len(side) > _SAME_WORDS]
