"""The sources that the user follows, and how their polls have gone."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, text

from spinscope.core.identity import host_of
from spinscope.store import hosts


@dataclass(frozen=True)
class Source:
    url: str
    title: str | None = None
    outlet: str | None = None
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Bookmark:
    """Where a source's entries are read, and how far they have been."""

    url: str
    etag: str | None = None
    last_modified: str | None = None
    read_to: datetime | None = None
    """The newest date in a sitemap index at its last complete poll."""
    discovered: bool = False


@dataclass(frozen=True)
class Feed:
    """A feed that a crawler has claimed for a poll."""

    id: int
    url: str
    host: str
    bookmark: Bookmark
    poll_interval: timedelta | None
    errors: int
    ever_worked: bool


@dataclass(frozen=True)
class FeedHealth:
    id: int
    url: str
    poll_url: str
    title: str | None
    outlet: str | None
    tags: list[str]
    health: str
    errors: int
    last_error: str | None
    polled_at: datetime | None
    succeeded_at: datetime | None
    next_poll_at: datetime


@dataclass(frozen=True)
class Summary:
    feeds: int
    failing: int
    never_polled: int
    links_waiting: int
    crawlers: int


_ADD = text("""
    INSERT INTO feeds (url, title, outlet, tags, host) VALUES (:url, :title, :outlet, :tags, :host)
    ON CONFLICT (url) DO NOTHING
""")
_AMEND = text("""
    UPDATE feeds SET title = coalesce(:title, title), outlet = coalesce(:outlet, outlet),
        tags = tags || ARRAY(SELECT tag FROM unnest(CAST(:tags AS text[])) AS tag WHERE tag <> ALL(tags))
    WHERE id = :id
""")


def add(connection: Connection, sources: Sequence[Source]) -> int:
    """How many were new. A known source gains the tags, title and outlet given now."""
    known = dict(connection.execute(text("SELECT poll_url, id FROM feeds WHERE poll_url IS NOT NULL")).all())
    known |= dict(connection.execute(text("SELECT url, id FROM feeds")).all())
    rows = [asdict(source) | {"tags": list(source.tags), "host": host_of(source.url)} for source in sources]
    if old := [row | {"id": known[row["url"]]} for row in rows if row["url"] in known]:
        connection.execute(_AMEND, old)
    if new := [row for row in rows if row["url"] not in known]:
        connection.execute(_ADD, new)
        hosts.wake(connection, [row["host"] for row in new])
    return len(new)


def remove(connection: Connection, ids: Sequence[int]) -> None:
    """Stored articles stay. Links that only these feeds listed, and that are not yet fetched, go."""
    connection.execute(
        text("""
            DELETE FROM links WHERE state = 'waiting' AND claimed_by IS NULL
                AND id IN (SELECT link_id FROM link_feeds WHERE feed_id = ANY(:ids))
                AND NOT EXISTS (SELECT FROM link_feeds WHERE link_id = links.id AND feed_id <> ALL(:ids))
        """),
        {"ids": list(ids)},
    )
    connection.execute(text("DELETE FROM feeds WHERE id = ANY(:ids)"), {"ids": list(ids)})


def list_feeds(connection: Connection, limit: int | None = None, offset: int = 0) -> list[FeedHealth]:
    """Failing feeds first."""
    rows = connection.execute(
        text("SELECT * FROM feed_health ORDER BY health <> 'failing', id LIMIT :limit OFFSET :offset"),
        {"limit": limit, "offset": offset},
    )
    return [FeedHealth(**row) for row in rows.mappings()]


def summary(connection: Connection) -> Summary:
    row = connection.execute(
        text("""
            SELECT count(*), count(*) FILTER (WHERE errors > 0), count(*) FILTER (WHERE polled_at IS NULL),
                (SELECT count(*) FROM links WHERE due_at IS NOT NULL),
                (SELECT count(*) FROM crawlers WHERE seen_at > now() - :silence)
            FROM feeds
        """),
        {"silence": hosts.DEAD_AFTER},
    ).one()
    return Summary(*row)


def record_poll(
    connection: Connection,
    feed: Feed,
    bookmark: Bookmark,
    *,
    title: str | None,
    problem: str | None,
    interval: timedelta,
    delay: timedelta,
) -> None:
    host = host_of(bookmark.url)
    connection.execute(
        text("""
            UPDATE feeds SET poll_url = :url, host = :host, etag = :etag, last_modified = :last_modified,
                read_to = :read_to, discovered = :discovered, title = coalesce(title, :title), errors = 0,
                last_error = :problem, polled_at = now(), succeeded_at = now(), poll_interval = :interval,
                next_poll_at = now() + :delay, claimed_by = NULL
            WHERE id = :id
        """),
        asdict(bookmark)
        | {"id": feed.id, "host": host, "title": title, "problem": problem, "interval": interval, "delay": delay},
    )
    hosts.wake(connection, [host], delay)


def record_error(connection: Connection, feed: Feed, reason: str, delay: timedelta) -> None:
    """The bookmark stays as it was, so the next poll that works misses nothing."""
    connection.execute(
        text("""
            UPDATE feeds SET errors = :errors, last_error = :reason, polled_at = now(),
                next_poll_at = now() + :delay, claimed_by = NULL
            WHERE id = :id
        """),
        {"id": feed.id, "errors": feed.errors + 1, "reason": reason, "delay": delay},
    )
    hosts.wake(connection, [feed.host], delay)
