"""What becomes of a link once a crawler has claimed it, the counts of those fates, and retiring old links."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, text

from spinscope.core.secrets import tokens_in
from spinscope.core.urls import InvalidUrlError, host_of, outlet_of, spelling_id, url_id
from spinscope.store import failures
from spinscope.store.crawl import hosts

# Every fate but "read", in words for users.
REASONS = {
    "walled": "behind a paywall, login or consent wall",
    "partial": "cut short",
    "gone": "gone from the site",
    "forbidden": "forbidden by robots.txt or the address rule",
    "failed": "failed",
    "waiting": "not fetched yet",
}

# The stages at which a link's failure is recorded.
STAGES = ("fetch", "extract")

# The last three are causes of the state "failed".
Ending = Literal["published", "walled", "failed", "partial", "gone", "forbidden"]

_RETIRED_AT_ONCE = 5000

# A link whose revision moved on while it was fetched has been updated since, and stays due.
_FINISH = text("""
    UPDATE links SET claimed_by = NULL, host = :host, fetch_url = NULL, redirects = 0, attempts = 0,
        fetched_at = now(), day = coalesce(CAST(CAST(:dated AS timestamptz) AT TIME ZONE 'UTC' AS date), day),
        due_at = CASE WHEN revision <> :revision THEN due_at END,
        content = CASE WHEN revision <> :revision THEN content END,
        state = CASE WHEN state = 'published' THEN state ELSE :state END,
        cause = CASE WHEN state <> 'published' THEN :cause END,
        outlet = CASE WHEN outlet = :listed AND article_id IS NULL THEN :outlet ELSE outlet END
    WHERE id = :id RETURNING due_at, link_fate(state, cause) AS fate
""")
_RECHECK = text("""
    UPDATE links SET due_at = now() + :delay, revision = revision + 1, content = :content
    WHERE id = :id AND due_at IS NULL RETURNING host
""")
_NOTE_FATE = text("UPDATE link_feeds SET fate = :fate, ended_at = now() WHERE link_id = :id")
_FORGET_FAILURES = text("""
    DELETE FROM failures
    WHERE url = :url AND stage = ANY(:stages) AND failed_at >= (SELECT seen_at FROM links WHERE id = :id)
""")
# The next try starts from the link's own URL, wherever redirects have led this one.
_POSTPONE = text("""
    UPDATE links SET claimed_by = NULL, host = :host, fetch_url = NULL, redirects = 0,
        attempts = attempts + 1, due_at = now() + :delay
    WHERE id = :id AND claimed_by = :crawler
""")
_ADD_UP = text("""
    WITH changes AS (DELETE FROM link_counts WHERE NOT is_sum RETURNING *)
    INSERT INTO link_counts (day, outlet, fate, links, is_sum)
    SELECT day, outlet, fate, sum(links), true FROM changes GROUP BY 1, 2, 3 HAVING sum(links) <> 0
    ON CONFLICT (day, outlet, fate) WHERE is_sum DO UPDATE SET links = link_counts.links + excluded.links
""")
_RETIRE = text("""
    WITH old AS (
        DELETE FROM links WHERE id IN (
            SELECT id FROM links
            WHERE due_at IS NULL AND claimed_by IS NULL AND coalesce(fetched_at, seen_at) < :before
            LIMIT :batch FOR UPDATE SKIP LOCKED
        ) RETURNING *
    )
    INSERT INTO retired_links (id, article_id, outlet, day, state, cause, url, title_key, feed_id, entry_key)
    SELECT id, article_id, outlet, day, state, cause, CASE WHEN url ~ '[?#]' THEN url END,
        left(md5(title), 8), feed_id, entry_key
    FROM old LEFT JOIN LATERAL (
        SELECT feed_id, entry_key FROM link_feeds WHERE link_id = old.id ORDER BY feed_id LIMIT 1
    ) AS listed ON true
""")
_FORGET_HOSTS = text("""
    DELETE FROM robots WHERE expires_at < :before;
    DELETE FROM hosts WHERE host IN (
        SELECT host FROM hosts WHERE due_at IS NULL AND claimed_by IS NULL AND ready_at < :before
        FOR UPDATE SKIP LOCKED
    )
""")


@dataclass(frozen=True)
class Link:
    """A link that a crawler has claimed."""

    id: str
    url: str
    host: str
    outlet: str
    claimed_by: str
    fetch_url: str | None
    redirects: int
    title: str | None
    published_at: datetime | None
    date_is_update: bool
    date_has_zone: bool
    is_opinion: bool | None
    content: str | None
    shares_link: bool
    attempts: int
    revision: int
    article_id: str | None
    tokens: dict[str, str] = field(repr=False)
    """The tokens of its feeds, if `url` has *** in place of one."""

    def __str__(self) -> str:
        """Its name in logs, which get no path because a token may be in it."""
        return f"link {self.id} at {self.host}"


def claim(connection: Connection, crawler: str, ids: list[str]) -> list[Link]:
    statement = text("UPDATE links SET claimed_by = :crawler WHERE id = ANY(:ids) RETURNING *")
    claimed = []
    for row in connection.execute(statement, {"crawler": crawler, "ids": ids}).mappings().all():
        values = {**row, "tokens": _tokens(connection, row["id"]) if "***" in row["url"] else {}}
        claimed.append(Link(*(values[each.name] for each in fields(Link))))
    return claimed


def _tokens(connection: Connection, link_id: str) -> dict[str, str]:
    """The newest feed's tokens win, since a token may have been renewed."""
    query = text("""
        SELECT url, poll_url FROM link_feeds JOIN feed_logins USING (feed_id)
        WHERE link_id = :id ORDER BY feed_id
    """)
    return tokens_in(*(url for row in connection.execute(query, {"id": link_id}) for url in row))


def finish(
    connection: Connection, link: Link, ending: Ending, outlet: str, dated: datetime | None = None
) -> None:
    """For "published", call this only once the queue has acknowledged the article.

    `outlet` is the site that the link led to. The link counts for that, unless its feed names an outlet.
    """
    host = host_of(link.url)
    state, cause = ("failed", ending) if ending in ("partial", "gone", "forbidden") else (ending, None)
    values = {"id": link.id, "host": host, "revision": link.revision, "dated": dated}
    values |= {"outlet": outlet, "listed": outlet_of(link.url), "state": state, "cause": cause}
    if not (ended := connection.execute(_FINISH, values).first()):
        return
    if ending == "published" and link.revision:
        connection.execute(_FORGET_FAILURES, {"id": link.id, "url": link.url, "stages": list(STAGES)})
    connection.execute(_NOTE_FATE, {"id": link.id, "fate": ended.fate})
    if ended.due_at:
        hosts.wake(connection, [host])


def fail(
    connection: Connection,
    link: Link,
    ending: Ending,
    stage: str,
    reason: str,
    outlet: str,
    recheck: timedelta | None,
) -> None:
    """With `recheck` it is fetched again after that long, and counts as failed until it is read."""
    finish(connection, link, ending, outlet)
    if recheck:
        values = {"id": link.id, "delay": recheck, "content": link.content}
        hosts.wake(connection, connection.scalars(_RECHECK, values), recheck)
    payload = json.dumps({"url": link.url, "title": link.title}, ensure_ascii=False)
    failures.record(
        connection, stage=stage, reason=reason, payload=payload, url=link.url, attempts=link.attempts + 1
    )


def postpone(connection: Connection, link: Link, delay: timedelta) -> None:
    host = host_of(link.url)
    connection.execute(_POSTPONE, {"id": link.id, "crawler": link.claimed_by, "host": host, "delay": delay})
    hosts.wake(connection, [host], delay)


def hand_over(connection: Connection, link: Link, url: str, redirects: int) -> None:
    """Put a link in line at the busy host that it redirects to."""
    statement = text("""
        UPDATE links SET claimed_by = NULL, host = :host, fetch_url = :url, redirects = :redirects
        WHERE id = :id AND claimed_by = :crawler
    """)
    values = {"id": link.id, "crawler": link.claimed_by, "url": url, "redirects": redirects}
    connection.execute(statement, values | {"host": host_of(url)})
    hosts.wake(connection, [host_of(url)])


def retry(connection: Connection, urls: Iterable[str]) -> set[str]:
    """Make failed links due again. Returns those of `urls` that the crawler knows."""
    ids: dict[str, tuple[str, str]] = {}
    for url in urls:
        with suppress(InvalidUrlError):
            ids[url] = spelling_id(url), url_id(url)
    query = text("SELECT id FROM links WHERE id = ANY(CAST(:ids AS text[]))")
    known = set(connection.scalars(query, {"ids": [id for both in ids.values() for id in both]}))
    chosen = {url: own if own in known else shared for url, (own, shared) in ids.items()}
    reopen(connection, list(chosen.values()))
    return {url for url, id in chosen.items() if id in known}


def reopen(connection: Connection, link_ids: list[str]) -> None:
    query = text("""
        UPDATE links SET due_at = now(), attempts = 0, revision = revision + 1, cause = NULL,
            state = CASE WHEN state = 'published' THEN state ELSE 'waiting' END
        WHERE id = ANY(CAST(:ids AS text[])) RETURNING host
    """)
    hosts.wake(connection, connection.scalars(query, {"ids": link_ids}))


def add_up(connection: Connection) -> None:
    """Add up the changes in `link_counts`. Triggers only append them, so that crawlers never wait there."""
    if connection.scalar(text("SELECT pg_try_advisory_xact_lock(hashtext('spinscope add up links'))")):
        connection.execute(_ADD_UP)


def expire(connection: Connection, before: datetime) -> bool:
    """Forget a batch of what was last touched before that moment. Returns whether more may be left."""
    # If this waited for the lock, every poll would have to wait behind it.
    if not connection.scalar(text("SELECT pg_try_advisory_xact_lock(hashtext('spinscope retire links'))")):
        return True
    values = {"before": before, "batch": _RETIRED_AT_ONCE}
    failures.expire(connection, before)
    if connection.execute(_RETIRE, values).rowcount == _RETIRED_AT_ONCE:
        return True
    connection.execute(_FORGET_HOSTS, values)
    return False
