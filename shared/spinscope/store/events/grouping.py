"""Groups articles by event, one at a time, by the TF-IDF of their headlines and leads.

`EventIndex` does that in memory. `follow` loads the part of it that a batch of changes needs, and writes it
back.

Weights and times are whole numbers, so state that went through the database gives the same result as
state that stayed in memory. Where a batch ends therefore changes nothing.
"""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, text

from spinscope.core.stems import WORD, is_function_word, stem
from spinscope.store.changes import ArticleChange, article_ids
from spinscope.store.server.locks import next_moment

# The best of evaluation.THRESHOLDS on the months that are set aside for choosing.
THRESHOLD = 0.13

# Under this word, `word_counts` holds the number of articles. After @ and a day, it holds that day's.
_ALL_ARTICLES = ""
# A busy day has more events on one topic, so its threshold is higher by this for each tenfold.
_QUIET_DAY = 20
_STRICTER = 0.05
_LEAD_CHARS, _LEAD_WORDS = 1500, 120
_HEADLINE_WEIGHT = 2
# An article's weights are scaled to this length, and rounded.
_UNIT = 1000
_DAY = 86400
# Similarity falls with the time between two articles, as a bell curve of this width.
_SPREAD_SECONDS = 18 * 3600
_COPY_DAYS = 3
# These bound the work for an article, however many others its day has.
_WORDS_FILED = 12
_WORDS_SOUGHT = 16
_EVENTS_PER_KEY = 3
_EVENT_WORDS = 80

Weights = dict[str, int]
Key = tuple[int, str]
"""A day, counted from 1970, and a word or a story."""


@dataclass(frozen=True)
class ArticleVector:
    """An article's TF-IDF weights and its time, and the keys under which its event is sought and filed."""

    article_id: str
    story_id: str
    second: int
    weights: Weights
    known_words: list[str]
    """The words that an earlier article had too, heaviest first. No other word can lead to an event."""
    day_articles: int
    """How many articles its own day or one beside it has had, whichever has had more."""

    def word_keys(self) -> list[Key]:
        return self._keys(self.known_words[:_WORDS_SOUGHT], 1)

    def story_keys(self) -> list[Key]:
        return self._keys([f"#{self.story_id}"], _COPY_DAYS)

    def filing_keys(self) -> list[Key]:
        return self._keys([*list(self.weights)[:_WORDS_FILED], f"#{self.story_id}"], 0)

    def new_event_id(self) -> str:
        """A hash, since a sequence would skip numbers when a consumer is killed."""
        return hashlib.sha256(f"{self.article_id} {self.story_id} {self.second}".encode()).hexdigest()[:16]

    def _keys(self, words: list[str], days: int) -> list[Key]:
        day = self.second // _DAY
        return [(near, word) for word in words for near in range(day - days, day + days + 1)]


@dataclass
class Centroid:
    """Sums over an event's articles. `members` counts them all, and `reports` those that are no copies.

    Copies add nothing to the sums.
    """

    weights: Weights
    seconds: int
    reports: int = 1
    members: int = 1

    def similarity(self, other: "Centroid") -> float:
        """The mean cosine of their articles. The cosine of the sums would let large events swallow others."""
        shared = sum(self.weights[word] * other.weights[word] for word in self.weights.keys() & other.weights)
        apart = (self.seconds / self.reports - other.seconds / other.reports) / _SPREAD_SECONDS
        return shared / (self.reports * other.reports * _UNIT**2) * math.exp(-(apart**2) / 2)

    def absorb(self, other: "Centroid") -> None:
        self.weights = _heaviest(Counter(self.weights) + Counter(other.weights))
        self.seconds += other.seconds
        self.reports += other.reports
        self.members += other.members


def lead_words(title: str | None, text: str) -> Counter[str]:
    lead = text[:_LEAD_CHARS].removeprefix(title or "")
    words: Counter[str] = Counter()
    for part, weight in ((title or "")[:_LEAD_CHARS], _HEADLINE_WEIGHT), (lead, 1):
        for word in WORD.findall(part)[:_LEAD_WORDS]:
            if not is_function_word(word):
                words[stem(word)] += weight
    return words


def vectorize(
    article_id: str, story_id: str, dated_at: datetime, words: Counter[str], word_counts: Counter[str]
) -> ArticleVector:
    """This also adds the article to `word_counts`, so that words common in the user's news weigh little."""
    days = _days_around(dated_at)
    word_counts.update([_ALL_ARTICLES, days[1], *words])
    # The first articles are weighed as if twenty others had come before.
    articles = word_counts[_ALL_ARTICLES] + 20
    raw = {word: count * math.log(articles / (word_counts[word] + 0.5)) for word, count in words.items()}
    length = math.hypot(*raw.values())
    weights = _heaviest({word: round(_UNIT * weight / length) for word, weight in raw.items()})
    known = [word for word in weights if word_counts[word] > 1]
    day_articles = max(word_counts[day] for day in days)
    return ArticleVector(article_id, story_id, int(dated_at.timestamp()), weights, known, day_articles)


@dataclass
class EventIndex:
    """Holds every event, or at least those that the keys of the coming articles lead to."""

    threshold: float = THRESHOLD
    keys: dict[Key, list[str]] = field(default_factory=dict)
    """The events that last used each key. They may have merged or gone since."""
    centroids: dict[str, Centroid] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)

    def current(self, event_id: str) -> str:
        while event_id in self.merged:
            event_id = self.merged[event_id]
        return event_id

    def add(self, article: ArticleVector) -> str:
        """Put the article into an event, and give its id. The event may merge into another later."""
        if same_story := self._events(article.story_keys()):
            self.centroids[same_story[0]].members += 1
            return same_story[0]
        event_id = self._place(article)
        for key in article.filing_keys():
            others = [other for other in self.keys.get(key, ()) if other != event_id]
            self.keys[key] = [event_id, *others][:_EVENTS_PER_KEY]
        return event_id

    def remove(self, event_id: str) -> bool:
        """Take out one member, and say whether it was the last. Its words stay in the sums."""
        centroid = self.centroids[event_id]
        centroid.members -= 1
        if not centroid.members:
            del self.centroids[event_id]
        return not centroid.members

    def _place(self, article: ArticleVector) -> str:
        alone = Centroid(article.weights, article.second)
        near = self._events(article.word_keys())
        ranked = sorted(((self.centroids[id].similarity(alone), id) for id in near), reverse=True)
        threshold = self.threshold + _STRICTER * math.log10(max(1, article.day_articles / _QUIET_DAY))
        if not ranked or ranked[0][0] < threshold:
            event_id = self.current(article.new_event_id())
            if self.centroids.setdefault(event_id, alone) is not alone:
                self.centroids[event_id].absorb(alone)
            return event_id
        best, *others = (id for _, id in ranked[:2])
        self.centroids[best].absorb(alone)
        if others and self.centroids[best].similarity(self.centroids[others[0]]) >= threshold:
            return self._merge(best, others[0])
        return best

    def _merge(self, *pair: str) -> str:
        larger, smaller = sorted(pair, key=lambda id: -self.centroids[id].members)
        self.centroids[larger].absorb(self.centroids.pop(smaller))
        self.merged[smaller] = larger
        return larger

    def _events(self, keys: list[Key]) -> list[str]:
        found = dict.fromkeys(self.current(id) for key in keys for id in self.keys.get(key, ()))
        return [id for id in found if id in self.centroids]


def _days_around(moment: datetime) -> list[str]:
    return [f"@{int(moment.timestamp()) // _DAY + step}" for step in (-1, 0, 1)]


def _heaviest(weights: Weights) -> Weights:
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0]))[:_EVENT_WORDS])


# An article without a date has no event. One that has an event stays in it through edits, unless it becomes
# another story or its date moves by more than a day.
_CHANGED = text(f"""
    SELECT wanted.id, a.dated_at, a.story_id, a.title, left(a.text, {_LEAD_CHARS}) AS lead,
        m.event_id, m.dated_at AS old_date, a.counted AND a.dated_at IS NOT NULL AS counted,
        a.counted AND a.story_id = m.story_id AND abs(extract(epoch FROM a.dated_at - m.dated_at)) <= 86400
            AS stays
    FROM unnest(CAST(:ids AS text[])) WITH ORDINALITY AS wanted (id, place)
    LEFT JOIN articles a USING (id)
    LEFT JOIN event_members m ON m.article_id = wanted.id AND m.valid_until = 'infinity'
    ORDER BY place
""")

_WORD_COUNTS = text("""
    SELECT json_object_agg(word, articles)
    FROM json_array_elements_text(:words) AS wanted (word) JOIN word_counts USING (word)
""")

_KEYS = text("""
    SELECT json_agg(json_build_array(day, word, event_ids))
    FROM (SELECT CAST(k ->> 0 AS integer) AS day, k ->> 1 AS word FROM json_array_elements(:keys) AS k) wanted
    JOIN event_keys USING (day, word)
""")

_MERGED = text("SELECT id, event_id FROM merged_events WHERE id = ANY (:ids)")

_CENTROIDS = text("""
    SELECT event_id, weights, seconds, reports, members FROM event_centroids WHERE event_id = ANY (:ids)
""")

_WRITE_WORD_COUNTS = text("""
    INSERT INTO word_counts SELECT key, CAST(value AS bigint) FROM json_each_text(:counts)
    ON CONFLICT (word) DO UPDATE SET articles = excluded.articles
""")

_WRITE_INDEX = text("""
    INSERT INTO event_keys SELECT * FROM json_populate_recordset(NULL::event_keys, :keys)
    ON CONFLICT (day, word) DO UPDATE SET event_ids = excluded.event_ids;
    DELETE FROM event_centroids WHERE event_id = ANY (:touched);
    INSERT INTO event_centroids SELECT * FROM json_populate_recordset(NULL::event_centroids, :centroids)
""")

# Members and merges are dated, so that a cited figure of an event stays as it was.
_WRITE_MEMBERS = text("""
    UPDATE event_members SET valid_until = :moment
    WHERE valid_until = 'infinity' AND article_id = ANY (:moved);
    WITH old AS (
        UPDATE event_members SET valid_until = :moment FROM json_each_text(:merged)
        WHERE valid_until = 'infinity' AND event_id = key RETURNING article_id, value, dated_at, story_id
    )
    INSERT INTO event_members SELECT *, :moment FROM old;
    INSERT INTO event_members SELECT m ->> 0, m ->> 1, CAST(m ->> 2 AS timestamptz), m ->> 3, :moment
    FROM json_array_elements(:members) AS m;

    WITH old AS (
        UPDATE event_merges SET valid_until = :moment FROM json_each_text(:merged)
        WHERE valid_until = 'infinity' AND event_id = key RETURNING id, value
    )
    INSERT INTO event_merges SELECT *, :moment
    FROM (TABLE old UNION ALL SELECT * FROM json_each_text(:merged)) new WHERE value <> ALL (:ended);
    UPDATE event_merges SET valid_until = :moment WHERE valid_until = 'infinity' AND event_id = ANY (:ended);

    DELETE FROM event_members WHERE article_id = ANY (:pruned);
    DELETE FROM event_totals WHERE id = ANY (:touched);
    INSERT INTO event_totals
    SELECT event_id, (array_agg(title ORDER BY m.dated_at, m.article_id) FILTER (WHERE title IS NOT NULL))[1],
        min(m.dated_at), max(m.dated_at), count(*), count(DISTINCT m.story_id),
        array_remove(array_agg(DISTINCT a.spelling), NULL)
    FROM event_members m
    LEFT JOIN stored_analyses a ON a.article_id = m.article_id AND a.valid_until = 'infinity'
    LEFT JOIN texts t ON t.id = a.text_id
    WHERE event_id = ANY (:touched) AND m.valid_until = 'infinity' GROUP BY event_id
""")

# The keys hold words of articles, so a day's go when its last article does.
_FORGET_DAYS = text("""
    DELETE FROM event_keys WHERE day = ANY (ARRAY(
        SELECT day - DATE '1970-01-01' FROM unnest(CAST(:days AS date[])) AS day
        WHERE NOT EXISTS (
            SELECT FROM event_members
            WHERE dated_at >= utc_start(day) AND dated_at < utc_start(day + 1) AND valid_until = 'infinity'
        )
    ))
""")


def follow(connection: Connection, changes: Sequence[ArticleChange]) -> None:
    """Bring the events up to date with a batch of changes."""
    rows = connection.execute(_CHANGED, {"ids": article_ids(changes)}).all()
    old_events = {row.event_id for row in rows if row.event_id}
    vectors = _vectors(connection, [row for row in rows if row.counted and not row.stays])
    index = _load_index(connection, vectors.values(), old_events)
    keys_before, merged_before = dict(index.keys), set(index.merged)

    placed: dict[str, str] = {}
    for row in rows:
        old_event = row.event_id and index.current(row.event_id)
        was_last = old_event and not row.stays and index.remove(old_event)
        if row.counted:
            placed[row.id] = old_event if row.stays else index.add(vectors[row.id])
            # An event that has lost its last article leads to where that article went.
            if was_last and old_event not in index.centroids and old_event not in index.merged:
                index.merged[old_event] = placed[row.id]

    merged = {id: index.current(id) for id in index.merged.keys() - merged_before}
    touched = {*merged, *merged.values(), *placed.values(), *old_events}
    keys = [
        {"day": day, "word": word, "event_ids": ids}
        for (day, word), ids in index.keys.items()
        if ids != keys_before.get((day, word))
    ]
    centroids = [{"event_id": id, **vars(index.centroids[id])} for id in touched & index.centroids.keys()]
    moved = [row for row in rows if not (row.stays and row.dated_at == row.old_date)]
    members = [
        (row.id, index.current(placed[row.id]), row.dated_at.isoformat(), row.story_id)
        for row in moved
        if row.counted
    ]
    values = {
        "keys": json.dumps(keys),
        "centroids": json.dumps(centroids),
        "members": json.dumps(members),
        "merged": json.dumps(merged),
        "touched": list(touched),
        "ended": list(touched - index.centroids.keys()),
        "moved": [row.id for row in moved],
        "pruned": [row.id for row in rows if row.story_id is None],
    }
    connection.execute(_WRITE_INDEX, values)
    connection.execute(_WRITE_MEMBERS, {**values, "moment": next_moment(connection)})
    if days := {row.old_date.date() for row in rows if row.event_id and not row.stays}:
        connection.execute(_FORGET_DAYS, {"days": list(days)})


def _vectors(connection: Connection, rows: list[Row[Any]]) -> dict[str, ArticleVector]:
    words = {row.id: lead_words(row.title, row.lead) for row in rows}
    wanted = {key for row in rows for key in (_ALL_ARTICLES, *words[row.id], *_days_around(row.dated_at))}
    counts = Counter[str](connection.scalar(_WORD_COUNTS, {"words": json.dumps(list(wanted))}) or {})
    vectors = {row.id: vectorize(row.id, row.story_id, row.dated_at, words[row.id], counts) for row in rows}
    connection.execute(_WRITE_WORD_COUNTS, {"counts": json.dumps(counts)})
    return vectors


def _load_index(connection: Connection, articles: Iterable[ArticleVector], events: set[str]) -> EventIndex:
    """The part of the index that holds these events, and all that these articles can lead to."""
    index, keys, ids = EventIndex(), set[Key](), set(events)
    for article in articles:
        keys.update(article.word_keys(), article.story_keys(), article.filing_keys())
        ids.add(article.new_event_id())
    for day, word, event_ids in connection.scalar(_KEYS, {"keys": json.dumps(list(keys))}) or ():
        index.keys[day, word] = event_ids
        ids.update(event_ids)
    index.merged = {row.id: row.event_id for row in connection.execute(_MERGED, {"ids": list(ids)})}
    for id, *sums in connection.execute(_CENTROIDS, {"ids": list(set(map(index.current, ids)))}):
        index.centroids[id] = Centroid(*sums)
    return index
