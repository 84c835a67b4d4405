"""News that events and phrases can be found in, and the followers' rows."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

from spinscope.store import changes, followers
from spinscope.store.alerts import saved
from spinscope.store.alerts.kinds import Watched
from tests.support.articles import NOON, analysed, article, prose, span, store
from tests.support.postgres import query

# Serial numbers are left out, since a writer that is killed skips some.
_ROWS = {
    "events": "TABLE events",
    "article_events": "TABLE article_events",
    "merged_events": "TABLE merged_events",
    "event_centroids": "SELECT event_id, weights::text, seconds, reports, members FROM event_centroids",
    "word_counts": "TABLE word_counts",
    "phrase_uses": """
        SELECT phrase_id, u.article_id, start_char, u.dated_at, u.technique, own
        FROM phrase_uses u LEFT JOIN spans ON id = span_id
    """,
    "phrase_sums": "TABLE phrase_sums",
    "phrase_wordings": "SELECT id, phrase, parts::text, spans, sample_ends_at FROM phrase_wordings",
    "alert_notices": "SELECT alert_id, subject, title, detail FROM alert_notices",
}


def follower_rows(engine):
    return {table: Counter(query(engine, statement)) for table, statement in _ROWS.items()}


def follower_problems(engine):
    """Counts that are zero once the followers have caught up, in whatever order the articles came."""
    checks = {
        "changes that are unread": "TABLE article_changes",
        "articles without their one event": """
            SELECT FROM (SELECT * FROM articles WHERE counted) a
            FULL JOIN article_events m ON (m.article_id, m.dated_at) = (a.id, a.dated_at)
            WHERE a.id IS NULL OR m.article_id IS NULL
        """,
        "events that are miscounted": """
            SELECT FROM (SELECT event_id AS id, count(*) AS n FROM article_events GROUP BY 1) m
            FULL JOIN events USING (id) FULL JOIN event_centroids ON event_id = id
            WHERE n IS DISTINCT FROM articles OR n IS DISTINCT FROM members
        """,
        "uses of spans that are gone": """
            SELECT FROM phrase_uses WHERE NOT EXISTS (SELECT FROM spans WHERE id = span_id)
        """,
        "phrases that are miscounted": """
            SELECT FROM (
                SELECT phrase_id, technique, count(DISTINCT article_id) AS a,
                    count(DISTINCT article_id) FILTER (WHERE NOT is_copy) AS s,
                    count(*) FILTER (WHERE own) AS o, count(*) FILTER (WHERE NOT own) AS q
                FROM phrase_uses GROUP BY 1, 2
            ) u FULL JOIN phrase_sums USING (phrase_id, technique)
            WHERE (a, s, o, q) IS DISTINCT FROM (articles, stories, own_spans, quoted_spans)
        """,
    }
    return {problem: len(query(engine, statement)) for problem, statement in checks.items()}


def follow(engine, *pairs):
    store(engine, *pairs)
    followers.catch_up(engine)


def follow_in_batches(engine, size):
    with engine.connect() as connection:
        until = changes.last_id(connection)
    for name in followers.FOLLOWERS:
        while followers.step(engine, name, until, size):
            pass
    followers.catch_up(engine)


def told(id, event, at=NOON, *, outlet=None, says=(), title=None, **fields):
    """One outlet's own telling of an event. `says` lists (sentence, passage[, options of the span])."""
    draw = random.Random(id)
    topic = prose(event, 30).strip(".").split()
    title = title or " ".join(draw.sample(topic, 5)).capitalize()
    lead = " ".join(draw.sample(topic, 22))
    text = f"{title}\n\n{lead}. {' '.join(each[0] for each in says)} {prose(id, 15)}"
    spans = [
        span(text, passage, after=text.index(sentence), **(options[0] if options else {}))
        for sentence, passage, *options in says
    ]
    fields = {"published_at": at, "fetched_at": at, "outlet": outlet or f"{id}.example"} | fields
    return analysed(article(id, text, title=title, **fields), *spans)


def busy_news(seed, count, end=NOON):
    """Three days of it, out of order, with events that overlap in their words, and some copies."""
    draw, news = random.Random(seed), []
    phrases = ["witch hunt", "a total Witch-Hunt", "shameful", "the great water robbery", "water robberies"]
    for number in range(count):
        event = draw.randrange(count // 6)
        at = end - timedelta(days=event % 3, hours=draw.uniform(0, 20))
        says = [(f"It is {each}, said {draw.random()}.", each) for each in draw.sample(phrases, 2)]
        title = " ".join(prose(f"event {(event + 3) % (count // 6)}", 30).split()[: draw.choice([0, 0, 12])])
        pair = told(f"n{number}", f"event {event}", at, outlet=f"o{number % 7}", says=says, title=title)
        if number % 9 == 8:
            original, analysis = draw.choice(news)
            copy = article(
                f"n{number}", original.text, published_at=original.published_at + timedelta(hours=5)
            )
            pair = copy, analysis
        news.append(pair)
    return news


def recently(hours=1):
    return datetime.now(UTC).replace(microsecond=0) - timedelta(hours=hours)


def save_alert(engine, name="Watch", kind="search", emails=(), webhook=None, schedule=None, **filters):
    with engine.begin() as connection:
        sending = {"emails": emails, "webhook": webhook, "schedule": schedule}
        return saved.add(
            connection, saved.NewAlert(name=name, kind=kind, filters=Watched(**filters), **sending)
        )


def marking(id, text, *passages, model="test-1", technique="loaded_language", **fields):
    """An article of this hour in which each of the passages is a span."""
    text = f"{text} {prose(fields.pop('story', id))}"
    made = article(id, text, **{"published_at": recently(), "fetched_at": datetime.now(UTC)} | fields)
    return analysed(made, *(span(text, passage, technique) for passage in passages), model=model)
