"""The evidence: lists of spans and of articles, a search as a feed, and one article with its spans."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from fastapi import HTTPException
from pydantic import Field
from sqlalchemy import Connection

from spinscope.core.analysis import Span
from spinscope.core.text import Segment, passages
from spinscope.store.answers.figures import days_with_data, today
from spinscope.store.answers.filters import ArticleFilters, Moment, Selection, SpanFilters, converted
from spinscope.store.answers.query import resolve
from spinscope.store.answers.search import (
    Headline,
    Hit,
    StoredArticle,
    Total,
    find_articles,
    find_spans,
    read_article,
    total_articles,
    total_spans,
)
from spinscope.store.checks.marks import Offset
from spinscope.store.paging import Page, Paging, Parameters
from spinscope.web.rendering import PART_CHARS, link
from spinscope.web.views import Routes, existing

routes = Routes()

_SPAN_COLUMNS = (
    "dated_at", "outlet", "title", "url", "technique", "text", "sentence", "in_quote", "span_score",
    "technique_score", "verdict", "article_id", "start", "end", "voice", "speaker", "targets", "stance",
)  # fmt: skip
_ARTICLE_COLUMNS = ("dated_at", "outlet", "title", "url", "words", "own_spans", "quoted_spans", "id")
_NO_ARTICLE = "article; it may be waiting to be analysed, or have been deleted"
# Where a part of a long text may end, the best first, and how far past its size it looks for one.
_BREAKS = (re.compile(r"\n+"), re.compile(r"[.!?][\"”]?\s+"), re.compile(r"\s+"))
_BREAK_WITHIN = 2000


class Cited(Parameters):
    as_of: Moment | None = Field(default=None, description="The article as it stood at this moment.")


class Place(Cited):
    at: Offset = 0


@dataclass(frozen=True)
class Run:
    """Plain text, or spans that overlap one another."""

    start: int
    spans: list[Span]
    pieces: dict[int, Segment[Span]]
    """By where they start."""


def _search_page(connection: Connection, query: Any, hits: Page[Hit]) -> dict[str, Any]:
    is_all = not (query.cursor or hits.next_cursor)
    by_article = groupby(hits.items, lambda hit: hit.article_id)
    # A search up to the newest article is meant to go on: with its last day, the feed would fall silent.
    stored = days_with_data(connection, query.as_of)
    newest = min(today(), stored.until) if stored else today()
    until = query.until if query.until and query.until < newest else None
    # A figure without dates would be of the last days, and the list is of all.
    days = {"all_time": not query.until, "since": query.since or (query.until and stored and stored.since)}
    is_figure = query.given.keys() <= {*Selection.model_fields, "in_rate"}
    others = converted(query, ArticleFilters, language=["other"])
    return {
        "rates": link("/outlets", query, **days) if is_figure else None,
        "not_analysed": find_articles(connection, others, Paging(limit=5)).items
        if query.q and not query.cursor
        else [],
        "total": Total(len(hits.items)) if is_all else total_spans(connection, query),
        "groups": [sorted(group, key=lambda hit: hit.start) for _, group in by_article],
        "feed": link("/search.atom", query, until=until, as_of=None),
    }


@routes.view(
    "/search",
    "search.html",
    more=_search_page,
    api="/api/spans",
    columns=_SPAN_COLUMNS,
    file="spans",
    prepare=resolve,
)
def list_spans(connection: Connection, query: SpanFilters, paging: Paging) -> Page[Hit]:
    """Spans in their sentences, newest first."""
    return find_spans(connection, query, paging)


@routes.view(
    "/articles",
    "articles.html",
    more=lambda connection, query, _: {"total": total_articles(connection, query)},
    api="/api/articles",
    columns=_ARTICLE_COLUMNS,
    prepare=resolve,
)
def list_articles(connection: Connection, query: Selection, paging: Paging) -> Page[Headline]:
    """Articles with or without spans, newest first."""
    return find_articles(connection, query, paging)


@routes.view(api="/api/articles/{id}")
def get_article(connection: Connection, id: str, query: Cited) -> StoredArticle:
    """An article's text, spans, mentions and marks. With `as_of`, only its spans have their verdicts."""
    article = existing(read_article(connection, id, as_of=query.as_of), _NO_ARTICLE)
    # These two tell of the present: a mark says what has become of its span.
    return replace(article, marks=[], is_outdated=False) if query.as_of else article


@routes.view("/articles/{id}", "article.html")
def article_page(connection: Connection, id: str, query: Place) -> dict[str, Any]:
    reach = PART_CHARS + _BREAK_WITHIN
    found = read_article(connection, id, (query.at - reach, query.at + reach), query.as_of)
    article = existing(found, _NO_ARTICLE)
    if query.at and query.at >= len(article.text):
        raise HTTPException(404, "the article is not that long; it may have been edited")
    parts = _parts(article.text)
    start = max(at for at in parts if at <= query.at)
    stop = min((at for at in parts if at > start), default=len(article.text))
    spans = [span for span in article.spans if span.start < stop and span.end > start]
    headline = f"{article.title}\n\n"
    has_headline = not start and article.title and article.text.startswith(headline, 0, stop)
    cut = len(headline) if has_headline else start
    return {
        "article": article,
        "spans": spans,
        "headline": _runs(article, start, cut),
        "body": _runs(article, cut, stop),
        "start": start,
        "parts": parts,
        "techniques": Counter(span.technique for span in spans).most_common(),
    }


def _parts(text: str) -> list[int]:
    """Where each starts: at the first break after a multiple of their size."""
    starts = [0]
    for least in range(PART_CHARS, len(text), PART_CHARS):
        breaks = (kind.search(text, least, least + _BREAK_WITHIN) for kind in _BREAKS)
        starts.append(next((found.end() for found in breaks if found), least))
    return [start for start in starts if start < len(text)] or [0]


def _runs(article: StoredArticle, start: int, stop: int) -> list[Run]:
    runs: list[Run] = []
    spans: list[Span] = [*article.spans]
    for piece in passages(article.text[start:stop], spans, start):
        if not runs or not any(span.start < start for span in piece.spans):
            runs.append(Run(start, [], {}))
        runs[-1].spans.extend(span for span in piece.spans if span not in runs[-1].spans)
        runs[-1].pieces[start] = piece
        start += len(piece.text)
    return runs
