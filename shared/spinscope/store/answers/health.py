"""Feeds' health and the consumers' progress, as the pages show them."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.identity.secrets import hide_secrets
from spinscope.store.crawl.feeds import FeedHealth
from spinscope.store.paging import Page, Paging

_FEED_KEY = TypeAdapter(tuple[bool, Annotated[int, Field(ge=0, lt=2**63)]])


@dataclass(frozen=True)
class Progress:
    last_analyzed_at: datetime | None
    analyzed_last_hour: int
    failures: int


def progress(connection: Connection) -> Progress:
    query = text("""
        SELECT (SELECT max(valid_from) FROM stored_analyses WHERE valid_until = 'infinity'),
            (SELECT count(*) FROM articles WHERE analyzed_at > now() - interval '1 hour'),
            (SELECT count(*) FROM failures)
    """)
    return Progress(*connection.execute(query).one())


def feed_page(connection: Connection, paging: Paging) -> Page[FeedHealth]:
    """Those that need attention first. A URL that was inserted in SQL may still hold a password."""
    query = text("""
        SELECT * FROM feed_health WHERE (health NOT IN ('failing', 'unreadable'), id) > :after
        ORDER BY health NOT IN ('failing', 'unreadable'), id LIMIT :limit + 1
    """)
    rows = connection.execute(query, {"after": paging.after(_FEED_KEY) or (False, -1), "limit": paging.limit})
    feeds = [_without_secrets(FeedHealth(*row)) for row in rows]
    return paging.page(feeds, lambda feed: (not feed.needs_attention, feed.id))


def _without_secrets(feed: FeedHealth) -> FeedHealth:
    error = feed.last_error and hide_secrets(feed.last_error)
    return replace(feed, url=hide_secrets(feed.url), poll_url=hide_secrets(feed.poll_url), last_error=error)
