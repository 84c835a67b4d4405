"""Brings events up to date with a batch of changes: loads what it touches, groups it, and writes it back."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, text

from spinscope.store.changes import ArticleChange, article_ids
from spinscope.store.events.grouping import (
    LEAD_CHARS,
    ArticleVector,
    Centroid,
    EventIndex,
    Key,
    counts_needed,
    lead_words,
    vectorize,
)
from spinscope.store.server.locks import next_moment

# An article without a date has no event. One that has an event stays in it through edits, unless it becomes
# another story or its date moves by more than a day.
_CHANGED = text(f"""
    SELECT wanted.id, a.dated_at, a.story_id, a.title, left(a.text, {LEAD_CHARS}) AS lead,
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
    wanted = json.dumps(list({word for row in rows for word in counts_needed(words[row.id], row.dated_at)}))
    counts = Counter[str](connection.scalar(_WORD_COUNTS, {"words": wanted}) or {})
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
