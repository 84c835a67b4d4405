"""The texts that readers have pasted, and how far each has come."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.article import Article
from spinscope.core.text import clean_text
from spinscope.store.articles.removal import remove_articles
from spinscope.store.paging import Page, Paging
from spinscope.store.server.locks import next_moment

_HEADING_CHARS = 200
_PASTE_KEY = TypeAdapter(tuple[datetime, str])

# A text that is pasted again waits again, since the consumer may by now have another bundle. Other
# programs may queue pastes too, and those are known only as articles.
_PASTES = """
    SELECT p.id,
        CASE WHEN a.fetched_at >= p.pasted_at THEN 'stored'
            WHEN f.reason IS NULL THEN 'waiting' ELSE 'failed' END,
        CASE WHEN a.fetched_at >= p.pasted_at THEN NULL ELSE f.reason END, p.heading, p.pasted_at
    FROM (
        TABLE pastes UNION ALL
        SELECT id, coalesce(left(title, 200), substr(text, 1, 200)), fetched_at FROM articles
        WHERE NOT counted AND origin = 'paste' AND NOT EXISTS (SELECT FROM pastes WHERE id = articles.id)
    ) p
    LEFT JOIN stored_articles a USING (id) LEFT JOIN LATERAL (
        SELECT reason FROM failures WHERE article_id = p.id ORDER BY failed_at DESC LIMIT 1
    ) f ON true
    WHERE NOT EXISTS (SELECT FROM pruned_articles WHERE id = p.id AND pruned_at >= p.pasted_at)
"""

# Pasting again is a retry, and must not be answered with the last attempt's failure.
_RECORD = text("""
    DELETE FROM failures WHERE article_id = :id;
    INSERT INTO pastes VALUES (:id, :heading, :at)
    ON CONFLICT (id) DO UPDATE SET heading = excluded.heading, pasted_at = excluded.pasted_at
""")

# Listed as pruned, so that a consumer does not store one that is still in the queue.
_FORGET = text("""
    DELETE FROM failures WHERE article_id = :id;
    INSERT INTO pruned_articles (id, pruned_at)
    SELECT id, greatest(pasted_at, now()) FROM pastes WHERE id = :id
    ON CONFLICT (id) DO UPDATE SET pruned_at = excluded.pruned_at;
    DELETE FROM pastes WHERE id = :id
""")


@dataclass(frozen=True)
class Paste:
    """Once it is `stored`, the article has this id."""

    id: str
    state: Literal["waiting", "stored", "failed"]
    reason: str | None
    heading: str
    pasted_at: datetime


def record(connection: Connection, article: Article) -> None:
    heading = " ".join((article.title or article.text.lstrip())[:_HEADING_CHARS].split())
    connection.execute(_RECORD, {"id": article.id, "heading": clean_text(heading), "at": article.fetched_at})


def withdraw(connection: Connection, paste_id: str) -> None:
    """The queue did not take it, so it must not be listed as waiting."""
    connection.execute(text("DELETE FROM pastes WHERE id = :id"), {"id": paste_id})


def find(connection: Connection, paste_id: str) -> Paste | None:
    row = connection.execute(text(f"{_PASTES} AND p.id = :id"), {"id": clean_text(paste_id)}).first()
    return Paste(*row) if row else None


def list_pastes(connection: Connection, paging: Paging) -> Page[Paste]:
    moment, last_id = paging.after(_PASTE_KEY) or (None, "")
    query = f"""
        {_PASTES} AND (:moment IS NULL OR (p.pasted_at, p.id) < (:moment, :id))
        ORDER BY p.pasted_at DESC, p.id DESC LIMIT :limit + 1
    """
    rows = connection.execute(
        text(query), {"moment": moment, "id": clean_text(last_id), "limit": paging.limit}
    )
    return paging.page([Paste(*row) for row in rows], lambda paste: (paste.pasted_at, paste.id))


def remove(connection: Connection, paste_id: str) -> None:
    """Delete a paste with its text and analyses. News is never deleted, whatever the id."""
    moment = next_moment(connection)
    pasted = text("SELECT id FROM stored_articles WHERE id = :id AND origin = 'paste'")
    remove_articles(connection, list(connection.scalars(pasted, {"id": paste_id})), moment)
    connection.execute(_FORGET, {"id": paste_id})
