"""The sources that the user follows: adding and changing them, their polls, and how they are doing.

The table `feeds` has their URLs without logins and tokens. The whole ones are in `feed_logins`.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, Row, text

from spinscope.core.secrets import hide_feed_secrets, hide_paths, public_url
from spinscope.core.urls import host_of
from spinscope.store.crawl import hosts
from spinscope.store.crawl.links import REASONS
from spinscope.store.paging import Page, Paging

NEEDS_ATTENTION = ("failing", "unreadable", "empty", "stale")

_PAGE_KEY = TypeAdapter(tuple[bool, Annotated[int, Field(ge=0, lt=2**63)]])

_WITH_SECRETS = """
    SELECT feeds.*, login, coalesce(secret.url, feeds.url) AS whole_url,
        coalesce(secret.poll_url, feeds.poll_url, secret.url, feeds.url) AS whole_poll_url
    FROM feeds LEFT JOIN feed_logins AS secret ON feed_id = id
"""
_GIVEN = """
    json_to_recordset(CAST(:rows AS json)) AS given(
        id bigint, url text, whole_url text, title text, outlet text, tags text[], login text, host text,
        by_poll_url boolean
    )
"""
_ADD = text(f"""
    INSERT INTO feeds (url, host) SELECT url, host FROM {_GIVEN} WHERE id IS NULL
    ON CONFLICT (url) DO NOTHING RETURNING host
""")
_AMEND = text(f"""
    UPDATE feeds SET title = coalesce(given.title, feeds.title),
        outlet = coalesce(given.outlet, feeds.outlet),
        tags = feeds.tags || ARRAY(SELECT tag FROM unnest(given.tags) AS tag WHERE tag <> ALL(feeds.tags))
    FROM {_GIVEN} WHERE feeds.url = given.url;

    -- Whoever adds a discovered sitemap by its own URL wants all of it, so it is read afresh.
    UPDATE feeds SET discovered = false, read_to = NULL, etag = NULL, last_modified = NULL
    FROM {_GIVEN} WHERE feeds.id = given.id AND by_poll_url AND discovered;

    INSERT INTO feed_logins (feed_id, login, url)
    SELECT feeds.id, login, nullif(whole_url, url) FROM {_GIVEN} JOIN feeds USING (url)
    WHERE login IS NOT NULL OR whole_url <> url
    ON CONFLICT (feed_id) DO UPDATE SET login = coalesce(excluded.login, feed_logins.login),
        url = coalesce(excluded.url, feed_logins.url)
""")
_RECORD_POLL = text("""
    UPDATE feeds SET poll_url = :public, host = :host, etag = :etag, last_modified = :last_modified,
        read_to = :read_to, sitemaps_read = :sitemaps_read, next_read_to = :next_read_to,
        discovered = :discovered, title = coalesce(title, :title), errors = 0, last_error = :problem,
        polled_at = now(), succeeded_at = now(), poll_interval = :interval, next_poll_at = now() + :delay,
        claimed_by = NULL, latest_entry_at = greatest(latest_entry_at, :latest_entry_at)
    WHERE id = :id
""")
_KEEP_POLL_URL = text("""
    INSERT INTO feed_logins (feed_id, poll_url) SELECT id, nullif(:url, :public) FROM feeds WHERE id = :id
    ON CONFLICT (feed_id) DO UPDATE SET poll_url = excluded.poll_url
""")


@dataclass(frozen=True)
class Source:
    """A feed, sitemap or site as the user gives it."""

    url: str
    title: str | None = None
    outlet: str | None = None
    tags: tuple[str, ...] = ()
    login: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Bookmark:
    """Where a source's entries are read, and how far they have been."""

    url: str
    etag: str | None = None
    last_modified: str | None = None
    discovered: bool = False
    read_to: datetime | None = None
    """The sitemaps of an index have been read as they were on this date."""
    sitemaps_read: list[str] = field(default_factory=list)
    """The keys of the sitemaps that have been read since, while an index takes several polls."""
    next_read_to: datetime | None = None
    """What `read_to` becomes after the last of those polls."""


@dataclass(frozen=True)
class Feed:
    """A feed that a crawler has claimed for a poll. Its URLs have their tokens."""

    id: int
    url: str
    host: str
    bookmark: Bookmark
    poll_interval: timedelta | None
    errors: int
    ever_worked: bool
    login: str | None = field(repr=False)

    def __str__(self) -> str:
        """Its name in logs, which get no path because a token may be in it."""
        return f"feed {self.id} at {self.host}"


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
    links_tried: int
    links_read: int
    unread_as: str | None
    latest_entry_at: datetime | None

    @property
    def needs_attention(self) -> bool:
        return self.health in NEEDS_ATTENTION

    @property
    def is_due(self) -> bool:
        return self.next_poll_at <= datetime.now(UTC)

    @property
    def problem(self) -> str | None:
        if self.health == "empty":
            return "it lists no article"
        if self.health == "stale":
            return f"its newest article is of {self.latest_entry_at:%-d %B %Y}"
        if self.health != "unreadable":
            return self.last_error
        reason = REASONS[self.unread_as or "failed"]
        return f"{self.links_read} of its last {self.links_tried} links could be read; most others: {reason}"


@dataclass(frozen=True)
class Summary:
    feeds: int
    failing: int
    never_polled: int
    links_waiting: int
    crawlers: int
    unreadable: int
    silent: int
    """Empty or stale."""
    paused: int

    @property
    def need_attention(self) -> int:
        return self.failing + self.unreadable + self.silent


def add(connection: Connection, sources: Iterable[Source]) -> tuple[int, int]:
    """How many were new, and how many known. A known source gains the tags, title and outlet given now."""
    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('spinscope add feeds'))"))
    stored = connection.execute(text(_WITH_SECRETS)).all()
    known = {feed.whole_poll_url: feed for feed in stored} | {feed.whole_url: feed for feed in stored}
    taken = {feed.url for feed in stored}
    rows: dict[str, dict[str, Any]] = {}
    for source in sources:
        feed = known.get(source.url)
        url = feed.whole_url if feed else source.url
        if url not in rows:
            taken.add(public := feed.url if feed else public_url(url, taken))
            rows[url] = {"id": feed and feed.id, "url": public, "whole_url": url, "host": host_of(url)}
        row = rows[url]
        row["tags"] = list(dict.fromkeys([*row.get("tags", ()), *source.tags]))
        # A feed reader exports a feed that has no title under its address.
        title = source.title and hide_paths(source.title)
        details: dict[str, object] = {"title": title, "outlet": source.outlet, "login": source.login}
        details["by_poll_url"] = source.url != url
        row |= {name: value for name, value in details.items() if value}
    given = {"rows": json.dumps(list(rows.values()))}
    new = list(connection.scalars(_ADD, given))
    connection.execute(_AMEND, given)
    hosts.wake(connection, new)
    return len(new), len(rows) - len(new)


def export(connection: Connection) -> list[tuple[Source, str]]:
    """Every source with its tokens, and the URL at which it is polled."""
    sources = []
    for feed in connection.execute(text(f"{_WITH_SECRETS} ORDER BY id")):
        url = feed.whole_url if feed.discovered else feed.whole_poll_url
        sources.append((Source(url, feed.title, feed.outlet, tuple(feed.tags)), feed.whole_poll_url))
    return sources


def ids_by_url(connection: Connection) -> dict[str, int]:
    """The feeds' ids by each URL that a user may know them by: as they were added, shown or polled."""
    stored = connection.execute(text(_WITH_SECRETS)).all()
    polled = {url: feed.id for feed in stored for url in (feed.poll_url, feed.whole_poll_url) if url}
    return polled | {url: feed.id for feed in stored for url in (feed.url, feed.whole_url)}


def set_outlet(connection: Connection, id: int, outlet: str | None) -> None:
    """Name the outlet of the articles that it lists from now on."""
    connection.execute(text("UPDATE feeds SET outlet = :outlet WHERE id = :id"), {"id": id, "outlet": outlet})


def pause(connection: Connection, ids: list[int]) -> None:
    """Links that they have listed already are still fetched."""
    statement = text("UPDATE feeds SET paused_at = coalesce(paused_at, now()) WHERE id = ANY(:ids)")
    connection.execute(statement, {"ids": ids})


def resume(connection: Connection, ids: list[int]) -> None:
    connection.execute(text("UPDATE feeds SET paused_at = NULL WHERE id = ANY(:ids)"), {"ids": ids})
    poll_now(connection, ids)


def poll_now(connection: Connection, ids: list[int]) -> None:
    statement = text("""
        UPDATE feeds SET next_poll_at = least(next_poll_at, now())
        WHERE id = ANY(:ids) AND host IS NOT NULL RETURNING host
    """)
    hosts.wake(connection, connection.scalars(statement, {"ids": ids}))


def remove(connection: Connection, ids: list[int]) -> None:
    """Stored articles stay. Links that only these feeds listed, and that are not yet fetched, go."""
    statement = text("""
        DELETE FROM links WHERE state = 'waiting' AND claimed_by IS NULL AND list_id IS NULL
            AND id IN (SELECT link_id FROM link_feeds WHERE feed_id = ANY(:ids))
            AND NOT EXISTS (SELECT FROM link_feeds WHERE link_id = links.id AND feed_id <> ALL(:ids));
        DELETE FROM feeds WHERE id = ANY(:ids)
    """)
    connection.execute(statement, {"ids": ids})


def claim(connection: Connection, crawler: str, ids: list[int]) -> list[Feed]:
    statement = text(f"""
        UPDATE feeds SET claimed_by = :crawler WHERE id = ANY(:ids);
        {_WITH_SECRETS} WHERE id = ANY(:ids)
    """)
    return [_claimed(row) for row in connection.execute(statement, {"crawler": crawler, "ids": ids})]


def _claimed(row: Row[Any]) -> Feed:
    progress = (row.read_to, row.sitemaps_read, row.next_read_to)
    bookmark = Bookmark(row.whole_poll_url, row.etag, row.last_modified, row.discovered, *progress)
    worked = row.succeeded_at is not None
    return Feed(row.id, row.whole_url, row.host, bookmark, row.poll_interval, row.errors, worked, row.login)


def record_poll(
    connection: Connection,
    feed: Feed,
    bookmark: Bookmark,
    *,
    title: str | None,
    problem: str | None,
    latest_entry_at: datetime | None,
    interval: timedelta,
    delay: timedelta,
) -> None:
    host, public = host_of(bookmark.url), hide_feed_secrets(bookmark.url)
    values = asdict(bookmark) | {"id": feed.id, "host": host, "public": public}
    values |= {"title": title and hide_paths(title), "problem": problem and hide_feed_secrets(problem)}
    values |= {"latest_entry_at": latest_entry_at, "interval": interval, "delay": delay}
    connection.execute(_RECORD_POLL, values)
    if public != bookmark.url or feed.bookmark.url != bookmark.url:
        connection.execute(_KEEP_POLL_URL, values)
    hosts.wake(connection, [host], delay)


def record_error(connection: Connection, feed: Feed, reason: str, delay: timedelta) -> None:
    """The bookmark stays as it was, so the next poll that works misses nothing."""
    statement = text("""
        UPDATE feeds SET errors = :errors, last_error = :reason, polled_at = now(),
            next_poll_at = now() + :delay, claimed_by = NULL
        WHERE id = :id
    """)
    values = {"id": feed.id, "errors": feed.errors + 1, "reason": hide_feed_secrets(reason), "delay": delay}
    connection.execute(statement, values)
    hosts.wake(connection, [feed.host], delay)


def list_feeds(connection: Connection) -> list[FeedHealth]:
    """Every feed, with those that need attention first."""
    query = text("SELECT * FROM feed_health ORDER BY health NOT IN :unwell, id")
    return [FeedHealth(*row) for row in connection.execute(query, {"unwell": NEEDS_ATTENTION})]


def feed_page(connection: Connection, paging: Paging, words: str | None) -> Page[FeedHealth]:
    """A page of that list, of the feeds that have `words` in their title, outlet or host."""
    query = text("""
        SELECT * FROM feed_health WHERE (health NOT IN :unwell, id) > :after AND id IN (
            SELECT id FROM feeds WHERE strpos(lower(concat_ws(' ', title, outlet, host)), lower(:words)) > 0
        )
        ORDER BY health NOT IN :unwell, id LIMIT :limit + 1
    """)
    chosen = {"after": paging.after(_PAGE_KEY) or (False, -1), "limit": paging.limit, "words": words or ""}
    rows = connection.execute(query, chosen | {"unwell": NEEDS_ATTENTION})
    return paging.page([FeedHealth(*row) for row in rows], lambda feed: (not feed.needs_attention, feed.id))


def find(connection: Connection, id: int) -> FeedHealth | None:
    row = connection.execute(text("SELECT * FROM feed_health WHERE id = :id"), {"id": id}).first()
    return FeedHealth(*row) if row else None


def outlets_of(connection: Connection, id: int) -> Sequence[Row[Any]]:
    """The outlets under which the feed's stored articles count, the commonest first."""
    query = text("""
        SELECT outlet AS name, count(*) AS articles, count(*) < (
            SELECT count(*) FROM stored_analyses WHERE valid_until = 'infinity'
                AND spelling = ANY(ARRAY(SELECT spelling FROM outlet_spellings WHERE outlet = listed.outlet))
        ) AS has_other_articles
        FROM articles AS listed
        WHERE id IN (SELECT article_id FROM listings WHERE feed_id = :id) AND outlet IS NOT NULL
        GROUP BY outlet ORDER BY count(*) DESC, outlet
    """)
    return connection.execute(query, {"id": id}).all()


def latest_articles(connection: Connection, id: int) -> Sequence[Row[Any]]:
    query = text("""
        SELECT id, title, left(text, 200) AS opening, dated_at FROM articles
        WHERE id IN (SELECT article_id FROM listings WHERE feed_id = :id)
        ORDER BY dated_at DESC NULLS LAST, id LIMIT 10
    """)
    return connection.execute(query, {"id": id}).all()


def failures_of(connection: Connection, id: int) -> Sequence[Row[Any]]:
    """The feed's links that could not be fetched, read or analysed, newest first."""
    query = text("""
        WITH listed AS (SELECT url, article_id FROM link_feeds JOIN links ON id = link_id WHERE feed_id = :id)
        SELECT id, url, reason, failed_at FROM failures
        WHERE url IN (SELECT url FROM listed) OR article_id IN (SELECT article_id FROM listed)
        ORDER BY failed_at DESC, id DESC
    """)
    return connection.execute(query, {"id": id}).all()


def summary(connection: Connection) -> Summary:
    query = text("""
        SELECT count(*), count(*) FILTER (WHERE health = 'failing'), count(*) FILTER (WHERE health = 'new'),
            (SELECT count(*) FROM links WHERE due_at IS NOT NULL AND state NOT IN ('failed', 'walled')),
            (SELECT count(*) FROM crawlers WHERE seen_at > now() - :silence),
            count(*) FILTER (WHERE health = 'unreadable'),
            count(*) FILTER (WHERE health IN ('empty', 'stale')), count(*) FILTER (WHERE health = 'paused')
        FROM feed_health
    """)
    return Summary(*connection.execute(query, {"silence": hosts.DEAD_AFTER}).one())
