"""How crawlers share the work: each claims a free host along with that host's oldest due feed or link."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import Connection, text

from spinscope.core.urls import InvalidUrlError, host_of
from spinscope.store.crawl import feeds, hosts, links

Job = feeds.Feed | links.Link

# A round of `--once` waits for a retry or a pause only if it ends this soon.
ROUND_PATIENCE = timedelta(seconds=10)

_REGISTERED = text("SELECT true FROM crawlers WHERE id = :crawler FOR KEY SHARE")
# Each statement reads a few index entries for each host it takes, however many feeds and links there are.
_FREE_HOSTS = text("""
    SELECT host FROM hosts
    WHERE claimed_by IS NULL AND due_at IS NOT NULL AND greatest(due_at, ready_at) <= now()
        AND (CAST(:list AS text) IS NULL OR (
            SELECT true FROM links
            WHERE list_id = :list AND host = hosts.host AND claimed_by IS NULL AND due_at <= now() LIMIT 1
        ))
    ORDER BY greatest(due_at, ready_at) LIMIT :limit FOR UPDATE SKIP LOCKED
""")
_DUE_LINKS = """
    links WHERE host = taken.host AND claimed_by IS NULL AND due_at <= now()
        AND (CAST(:list AS text) IS NULL OR list_id = :list)
"""
# A feed goes first, because its entries scroll away, and then the oldest link. Once that has waited long,
# it gets half of the turns and the rest go to feeds and the newest link. So a host's many feeds can't
# starve its links, and a long list or archive can't hold up its news.
_CLAIM_JOBS = text(f"""
    SELECT job.feed_id, job.link_id FROM unnest(CAST(:hosts AS text[])) AS taken(host), LATERAL (
        SELECT * FROM (
            SELECT id AS feed_id, NULL AS link_id, 1 AS rank FROM feeds
            WHERE host = taken.host AND claimed_by IS NULL AND next_poll_at <= now()
                AND paused_at IS NULL AND CAST(:list AS text) IS NULL
            ORDER BY next_poll_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        ) AS feed
        UNION ALL SELECT * FROM (
            SELECT CAST(NULL AS bigint), id,
                CASE WHEN due_at > now() - interval '10 minutes' THEN 2 WHEN random() < 0.5 THEN 0 ELSE 4 END
            FROM {_DUE_LINKS} ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        ) AS oldest
        UNION ALL SELECT * FROM (
            SELECT CAST(NULL AS bigint), id, 3
            FROM {_DUE_LINKS} ORDER BY due_at DESC LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        ) AS newest
        ORDER BY rank LIMIT 1
    ) AS job
""")
_TAKE_HOSTS = text("""
    UPDATE hosts SET job = taken.job, claimed_by = CASE WHEN taken.job IS NOT NULL THEN :crawler END,
        paused = false, due_at = least(
            (SELECT min(next_poll_at) FROM feeds
                WHERE host = hosts.host AND claimed_by IS NULL AND paused_at IS NULL),
            (SELECT min(due_at) FROM links WHERE host = hosts.host AND claimed_by IS NULL)
        )
    FROM unnest(CAST(:hosts AS text[]), CAST(:jobs AS text[])) AS taken(host, job)
    WHERE hosts.host = taken.host AND hosts.host = ANY(:hosts)
""")


def claim(connection: Connection, crawler: str, limit: int, list_id: str | None = None) -> list[Job]:
    """Up to `limit` jobs on different hosts, with those hosts' turns. With `list_id`, only its links."""
    free = list(connection.scalars(_FREE_HOSTS, {"limit": limit, "list": list_id}))
    if not free or not connection.scalar(_REGISTERED, {"crawler": crawler}):
        return []
    found = connection.execute(_CLAIM_JOBS, {"hosts": free, "list": list_id}).all()
    jobs: list[Job] = []
    if feed_ids := [row.feed_id for row in found if row.feed_id is not None]:
        jobs += feeds.claim(connection, crawler, feed_ids)
    if link_ids := [row.link_id for row in found if row.link_id is not None]:
        jobs += links.claim(connection, crawler, link_ids)
    names = {job.host: str(job.id) for job in jobs}
    connection.execute(_TAKE_HOSTS, {"crawler": crawler, "hosts": free, "jobs": [names.get(h) for h in free]})
    return jobs


def join(connection: Connection, crawler: str, *, once: bool) -> datetime | None:
    """Register a crawler. With `once`, make every feed and retry due, and return when that round began.

    Crawlers that start a round while another is under way join it, so no feed is polled twice.
    """
    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('spinscope crawl round'))"))
    _adopt_feeds(connection)
    under_way = text("SELECT min(round_began_at) FROM crawlers WHERE seen_at > now() - :silence")
    began: datetime | None = None
    if once:
        began = connection.scalar(under_way, {"silence": hosts.DEAD_AFTER}) or _begin_round(connection)
    _register(connection, crawler, began)
    return began


def heartbeat(
    connection: Connection, crawler: str, began: datetime | None, running: Collection[str], delay: float
) -> None:
    """Stay registered, and free what dead crawlers hold and what this one claimed but never learned of."""
    _register(connection, crawler, began)
    # After an outage, living crawlers look dead until they have reconnected.
    dead = text("""
        SELECT id FROM crawlers WHERE greatest(seen_at, pg_postmaster_start_time()) < now() - :silence
        FOR UPDATE SKIP LOCKED
    """)
    for other in connection.scalars(dead, {"silence": hosts.DEAD_AFTER}).all():
        leave(connection, other, delay)
    _release(connection, crawler, running, delay)


def leave(connection: Connection, crawler: str, delay: float) -> None:
    _release(connection, crawler, (), delay)
    connection.execute(text("DELETE FROM crawlers WHERE id = :crawler"), {"crawler": crawler})


def all_polled_by(connection: Connection, began: datetime) -> datetime | None:
    """The present moment if every feed has been polled in the round that began then, or else None."""
    left = _any_left(connection, "feeds", "next_poll_at <= :value AND paused_at IS NULL", began)
    return None if left else connection.scalar(text("SELECT now()"))


def links_left(connection: Connection, seen_by: datetime) -> bool:
    return _any_left(connection, "links", "job.due_at <= now() + :patience AND seen_at <= :value", seen_by)


def list_left(connection: Connection, list_id: str) -> bool:
    return _any_left(connection, "links", "job.due_at <= now() + :patience AND list_id = :value", list_id)


def _any_left(connection: Connection, table: str, condition: str, value: object) -> bool:
    query = text(f"""
        SELECT true FROM {table} AS job JOIN hosts USING (host)
        WHERE {condition} AND NOT (paused AND ready_at > now() + :patience) LIMIT 1
    """)
    return bool(connection.scalar(query, {"value": value, "patience": ROUND_PATIENCE}))


def _register(connection: Connection, crawler: str, began: datetime | None) -> None:
    statement = text("""
        INSERT INTO crawlers (id, round_began_at) VALUES (:crawler, :began)
        ON CONFLICT (id) DO UPDATE SET seen_at = now()
    """)
    connection.execute(statement, {"crawler": crawler, "began": began})


def _begin_round(connection: Connection) -> datetime:
    polls = "UPDATE feeds SET next_poll_at = least(next_poll_at, now()) WHERE host NOTNULL RETURNING host"
    retries = "UPDATE links SET due_at = now() WHERE due_at > now() AND attempts > 0 RETURNING host"
    hosts.wake(connection, [*connection.scalars(text(polls)), *connection.scalars(text(retries))])
    began: datetime = connection.scalar(text("SELECT now()"))
    return began


def _adopt_feeds(connection: Connection) -> None:
    """Schedule the feeds that have no host, because they were inserted in SQL or mended by an upgrade."""
    statement = text("UPDATE feeds SET host = :host WHERE id = :id RETURNING host")
    for id, url in connection.execute(text("SELECT id, url FROM feeds WHERE host IS NULL")).all():
        with suppress(InvalidUrlError):
            hosts.wake(connection, connection.scalars(statement, {"id": id, "host": host_of(url)}))


def _release(connection: Connection, crawler: str, running: Collection[str], delay: float) -> None:
    """Free all that the crawler has claimed, except for its running jobs."""
    values = {"crawler": crawler, "running": list(running), "delay": timedelta(seconds=delay)}
    freed: list[str] = []
    for table in ("feeds", "links"):
        statement = text(f"""
            UPDATE {table} SET claimed_by = NULL
            WHERE claimed_by = :crawler AND CAST(id AS text) <> ALL(CAST(:running AS text[])) RETURNING host
        """)
        freed += connection.scalars(statement, values)
    hosts.wake(connection, freed)
    statement = text("""
        UPDATE hosts SET claimed_by = NULL, job = NULL, ready_at = greatest(ready_at, now() + :delay)
        WHERE claimed_by = :crawler AND job <> ALL(CAST(:running AS text[]))
    """)
    connection.execute(statement, values)
