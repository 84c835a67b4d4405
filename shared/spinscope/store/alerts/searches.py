"""A search's matches as news, for saved alerts and for Atom feeds. A passage is news once, by its id."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice
from urllib.parse import quote

from sqlalchemy import Connection, text

from spinscope.core.techniques import technique_label
from spinscope.store.alerts import notices, saved
from spinscope.store.alerts.notices import Notice
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.answers.search import Hit, find_spans
from spinscope.store.changes import Change, article_ids
from spinscope.store.paging import Page, Paging

# An article that arrives later than this after its date comes from an archive, and is not news.
LATEST_ARRIVAL = timedelta(days=14)

_FORGET = text("DELETE FROM alert_notices WHERE article_id = ANY (:ids)")

_DATES = text("""
    SELECT article_id, dated_at FROM stored_analyses
    WHERE article_id = ANY (:ids) AND valid_until = 'infinity' AND dated_at IS NOT NULL
""")

# Dated before a feed's oldest entry, but fetched since: on time, they would be in the feed.
_LATE = text("""
    SELECT id FROM articles
    WHERE dated_at BETWEEN :oldest - :latest AND :oldest AND counted
        AND fetched_at >= :oldest AND fetched_at > dated_at AND fetched_at <= dated_at + :latest
    ORDER BY fetched_at DESC LIMIT 2000
""")


def follow(connection: Connection, changes: Sequence[Change]) -> None:
    """Try the saved searches on the new texts in a batch of changes."""
    if pruned := article_ids(change for change in changes if change.kind == "pruned"):
        connection.execute(_FORGET, {"ids": pruned})
    alerts = [alert for alert in saved.every_alert(connection) if alert.kind == "search"]
    dates = {
        row.article_id: row.dated_at for row in connection.execute(_DATES, {"ids": article_ids(changes)})
    }
    news = [
        change
        for change in changes
        if change.kind == "text"
        and change.article_id in dates
        and change.changed_at - dates[change.article_id] <= LATEST_ARRIVAL
    ]
    place = {id: number for number, id in enumerate(article_ids(news))}
    for alert in alerts:
        if ids := article_ids(change for change in news if change.changed_at >= alert.created_at):
            with notices.reporting_errors(connection, alert.id):
                hits = sorted(
                    _matches(connection, alert.filters, ids),
                    key=lambda hit: (place[hit.article_id], hit.start, hit.id),
                )
                notices.record(connection, alert.id, list(map(_notice, hits)))


def feed_entries(connection: Connection, filters: SpanFilters, paging: Paging) -> Page[Hit]:
    """The newest matches and, on the first page, as many late ones: one for each passage."""
    page = find_spans(connection, filters, paging)
    hits = list(page.items)
    if page.next_cursor and not (paging.cursor or filters.as_of):
        late = connection.scalars(_LATE, {"oldest": hits[-1].dated_at, "latest": LATEST_ARRIVAL}).all()
        place, shown = {id: number for number, id in enumerate(late)}, {hit.id for hit in hits}
        found = (hit for hit in _matches(connection, filters, late) if hit.id not in shown)
        hits += sorted(islice(found, 2000), key=lambda hit: place[hit.article_id])[: paging.limit]
    # Of a story's copies, the oldest is shown.
    return Page(list({hit.passage_id: hit for hit in hits}.values()), page.next_cursor)


def whose_words(hit: Hit) -> str:
    if hit.voice == "own":
        return "In the outlet's own voice"
    return hit.voice.capitalize() + (f" from {hit.speaker}" if hit.speaker else "")


def _matches(connection: Connection, filters: SpanFilters, ids: Sequence[str]) -> Iterator[Hit]:
    cursor = None
    while True:
        page = find_spans(connection, filters, Paging(limit=500, cursor=cursor), among=ids)
        yield from page.items
        if not (cursor := page.next_cursor):
            return


def _notice(hit: Hit) -> Notice:
    return Notice(
        str(hit.passage_id),
        f"{technique_label(hit.technique)}: “{hit.text[:300]}”",
        hit.sentence[:1200],
        f"{hit.outlet} · {whose_words(hit)} · {(hit.title or 'Untitled')[:300]}",
        f"/articles/{quote(hit.article_id, safe='')}#at-{hit.start}",
        hit.article_id,
    )
