"""What alerts have noticed, and the new passages that match a search, for alerts and Atom feeds."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, replace
from datetime import datetime, timedelta
from itertools import islice
from typing import Annotated
from urllib.parse import quote

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.core.techniques import technique_label
from spinscope.store.alerts import saved
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.answers.groupings import outside_studies
from spinscope.store.answers.search import Hit, find_spans
from spinscope.store.answers.wording import headline
from spinscope.store.changes import ArticleChange, article_ids
from spinscope.store.paging import Page, Paging

_NOTICE_KEY = TypeAdapter(Annotated[int, Field(ge=0, lt=2**63)])

# An article that arrives later than this after its date comes from an archive, and is not news.
_LATEST_ARRIVAL = timedelta(days=14)

# A subject is noticed once. For a rise or a silence, `held_at` says when it was last seen to go on.
_RECORD = text("""
    INSERT INTO alert_notices AS n (alert_id, subject, article_id, title, detail, source, path)
    SELECT :alert, subject, article_id, title, detail, source, path
    FROM json_populate_recordset(NULL::alert_notices, :notices)
    ON CONFLICT (alert_id, subject) DO UPDATE SET held_at = now() WHERE n.article_id IS NULL
""")

_DATES = text("""
    SELECT article_id, dated_at FROM stored_analyses
    WHERE article_id = ANY (:ids) AND valid_until = 'infinity' AND dated_at IS NOT NULL
""")

_STORIES = text("""
    SELECT s.id, story_id FROM stored_spans s JOIN stored_analyses a ON a.id = analysis_id
    WHERE s.id = ANY (CAST(:ids AS bigint[]))
""")

# These are dated before a feed's oldest entry but were fetched since, so its readers would never see them.
_LATE = text("""
    SELECT id FROM articles
    WHERE dated_at BETWEEN :oldest - :latest AND :oldest AND counted
        AND fetched_at >= :oldest AND fetched_at > dated_at AND fetched_at <= dated_at + :latest
    ORDER BY fetched_at DESC LIMIT 2000
""")


@dataclass(frozen=True)
class Notice:
    """Its fields are plain text, much of it from articles. An alert notices each `subject` once."""

    subject: str
    title: str
    detail: str
    source: str
    path: str
    article_id: str | None = None


@dataclass(frozen=True)
class Noticed:
    id: int
    noticed_at: datetime
    notice: Notice


@dataclass(frozen=True)
class FeedEntry:
    story_id: str
    """It is the same for an article's edits and copies."""
    hits: list[Hit]
    """There is one for each passage."""


def record(connection: Connection, alert_id: int, notices: Sequence[Notice]) -> None:
    """Of notices with one subject, the first counts."""
    first: dict[str, Notice] = {}
    for notice in notices:
        first.setdefault(notice.subject, notice)
    if first:
        rows = json.dumps([vars(notice) for notice in first.values()])
        connection.execute(_RECORD, {"alert": alert_id, "notices": rows})


@contextmanager
def reporting_errors(connection: Connection, alert_id: int) -> Iterator[None]:
    """Turn an error, such as a name that now means two people, into a notice. Silence would pass for calm."""
    try:
        yield
    except UserError as error:
        notice = Notice(str(error)[:500], "This alert no longer works", str(error), "", f"/alerts/{alert_id}")
        record(connection, alert_id, [notice])


def by_sentence(notices: Iterable[Notice]) -> list[Notice]:
    """Join the passages of each sentence into one notice, for reading."""
    merged: dict[tuple[str, ...], Notice] = {}
    for notice in notices:
        page, is_passage, _ = notice.path.partition("#")
        key = (page.partition("?")[0], notice.detail, notice.source) if is_passage else astuple(notice)
        first = merged.get(key)
        merged[key] = replace(first, title=f"{first.title}; {notice.title}") if first else notice
    return list(merged.values())


def latest(connection: Connection, alert_id: int, paging: Paging) -> Page[Noticed]:
    query = text("""
        SELECT id, noticed_at, coalesce(subject, ''), title, detail, source, path, article_id
        FROM alert_notices WHERE alert_id = :alert AND id < :after ORDER BY id DESC LIMIT :limit + 1
    """)
    given = {"alert": alert_id, "after": paging.after(_NOTICE_KEY) or 2**63 - 1, "limit": paging.limit}
    found = [Noticed(id, at, Notice(*rest)) for id, at, *rest in connection.execute(query, given)]
    return paging.page(found, lambda each: each.id)


def follow(connection: Connection, changes: Sequence[ArticleChange]) -> None:
    """Try the saved searches on the new texts in a batch of changes."""
    if pruned := article_ids(change for change in changes if change.kind == "pruned"):
        connection.execute(text("DELETE FROM alert_notices WHERE article_id = ANY (:ids)"), {"ids": pruned})
    dates: dict[str, datetime] = dict(connection.execute(_DATES, {"ids": article_ids(changes)}).all())
    news = [
        change
        for change in changes
        if change.article_id in dates and change.changed_at - dates[change.article_id] <= _LATEST_ARRIVAL
    ]
    for alert in saved.every_alert(connection):
        # A feed with the tag may list an article after another feed has brought it.
        kinds = ("text", "listed") if "tag" in alert.parameters else ("text",)
        ids = article_ids(each for each in news if each.kind in kinds and each.changed_at >= alert.created_at)
        if alert.kind == "search" and ids and not alert.paused:
            with reporting_errors(connection, alert.id):
                record(connection, alert.id, _new_passages(connection, alert, ids))


def _new_passages(connection: Connection, alert: saved.Alert, ids: Sequence[str]) -> list[Notice]:
    """The matches in these articles, in the articles' order."""
    filters, place = outside_studies(connection, alert.filters), {id: number for number, id in enumerate(ids)}
    hits = (hit for hit in _matches(connection, filters, ids) if filters.has_exact_words(hit.sentence))
    return list(map(passage_notice, sorted(hits, key=lambda hit: (place[hit.article_id], hit.start, hit.id))))


def feed_entries(connection: Connection, filters: SpanFilters, paging: Paging) -> Page[FeedEntry]:
    """The stories with the newest matches. The first page adds up to as many matches that arrived late."""
    page = find_spans(connection, filters, paging)
    hits = list(page.items)
    # Undated articles come last, so a page that reaches them has left out no late one.
    if page.next_cursor and hits[-1].dated_at and not (paging.cursor or filters.as_of):
        late = connection.scalars(_LATE, {"oldest": hits[-1].dated_at, "latest": _LATEST_ARRIVAL}).all()
        place, shown = {id: number for number, id in enumerate(late)}, {hit.id for hit in hits}
        found = (hit for hit in _matches(connection, filters, late) if hit.id not in shown)
        hits += sorted(islice(found, 2000), key=lambda hit: place[hit.article_id])[: paging.limit]
    story_of: dict[int, str] = dict(connection.execute(_STORIES, {"ids": [hit.id for hit in hits]}).all())
    order = {hit.article_id: number for number, hit in enumerate(hits)}
    stories: defaultdict[str, list[Hit]] = defaultdict(list)
    # Of a passage's copies, the oldest is shown.
    for hit in {hit.passage_id: hit for hit in hits}.values():
        stories[story_of[hit.id]].append(hit)
    entries = [
        FeedEntry(id, sorted(found, key=lambda hit: (-order[hit.article_id], hit.start)))
        for id, found in stories.items()
    ]
    return Page(entries, page.next_cursor)


def passage_notice(hit: Hit) -> Notice:
    whose = "in its own words" if hit.voice == "own" else f"quoting {hit.speaker or 'others'}"
    return Notice(
        str(hit.passage_id),
        f"{technique_label(hit.technique)}: “{hit.text[:300]}”",
        hit.sentence[:1200],
        f"{hit.outlet}, {whose} · {headline(hit.title, hit.opening)[:300]}",
        # `at` opens the right part of a long text.
        f"/articles/{quote(hit.article_id, safe='')}?at={hit.start}#at-{hit.start}",
        hit.article_id,
    )


def _matches(connection: Connection, filters: SpanFilters, ids: Sequence[str]) -> Iterator[Hit]:
    cursor = None
    while True:
        page = find_spans(connection, filters, Paging(limit=500, cursor=cursor), among=ids)
        yield from page.items
        if not (cursor := page.next_cursor):
            return
