"""The pages of events and phrases. These take no filters, so they count every collection, and say so."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from fastapi import Response
from fastapi.responses import RedirectResponse
from pydantic import Field
from sqlalchemy import Connection

from spinscope.store.answers import wording
from spinscope.store.answers.figures import Period, period_of
from spinscope.store.answers.filters import ArticleFilters, Day, SpanFilters
from spinscope.store.answers.overview import pooled_collections
from spinscope.store.answers.search import total_spans
from spinscope.store.changes import changes_waiting
from spinscope.store.events import coverage
from spinscope.store.paging import Page, Paging, Parameters, Words
from spinscope.store.phrases import history
from spinscope.store.phrases.matching import as_query
from spinscope.store.phrases.rising import EARLIER_DAYS, MOST_DAYS, RECENT_DAYS, Rising, shown_phrases
from spinscope.web.views import Routes, existing

routes = Routes()

_SENTENCES_SHOWN = 30


class EventDays(Parameters):
    since: Day | None = None
    until: Day | None = None
    singles: bool = Field(default=False, description="On the page, also the events of one outlet.")

    def period(self, connection: Connection) -> Period:
        """A week, unless it has a first day."""
        since, until = self.since, self.until
        if since and until and since > until:
            since, until = until, since
        period = period_of(connection, ArticleFilters(since=since, until=until))
        return period if since else Period(period.until - timedelta(days=6), period.until)


class PhraseQuery(Parameters):
    until: Day | None = None
    days: int = Field(default=RECENT_DAYS, ge=1, le=MOST_DAYS)
    q: Words | None = None


@dataclass(frozen=True)
class Events(Page[coverage.Event]):
    pooled_collections: list[str]


@dataclass(frozen=True)
class CoveredEvent:
    event: coverage.Event
    outlets: dict[str, list[coverage.Story]]
    pooled_collections: list[str]


@dataclass(frozen=True)
class Phrases:
    rising: Rising
    found: list[history.Phrase]
    pooled_collections: list[str]


@dataclass(frozen=True)
class PhraseUses(history.History):
    earlier_unmarked: history.UnmarkedUse | None
    pooled_collections: list[str]


def _events_page(connection: Connection, query: EventDays, found: Events) -> dict[str, Any]:
    return {"period": query.period(connection)} | _notes(connection, "events", found.pooled_collections)


@routes.view("/events", "events/list.html", more=_events_page, api="/api/events")
def list_events(connection: Connection, query: EventDays, paging: Paging) -> Events:
    """A period's events, by the number of outlets that covered them."""
    period = query.period(connection)
    page = coverage.list_events(connection, period.since, period.until, paging)
    return Events(page.items, page.next_cursor, _pooled(connection, period.since, period.until))


@routes.view(api="/api/events/{id}")
def get_event(connection: Connection, id: Words) -> CoveredEvent:
    """An event, or the one that it merged into, with each outlet's stories and their copies."""
    event = existing(coverage.find_event(connection, id), "event; its articles may have been pruned")
    pooled = _pooled(connection, event.first_at.date(), event.last_at.date())
    return CoveredEvent(event, coverage.stories_by_outlet(connection, event.id), pooled)


@routes.view("/events/{id}", "events/event.html")
def event_page(connection: Connection, id: Words) -> dict[str, Any] | Response:
    found = get_event(connection, id)
    if found.event.id != id:
        # The redirect is not permanent, since a corrected date can give the old id its own event again.
        return RedirectResponse(f"/events/{found.event.id}", 307)
    return vars(found) | _notes(connection, "events", found.pooled_collections)


def _phrases_page(connection: Connection, query: PhraseQuery, found: Phrases) -> dict[str, Any]:
    words = as_query(query.q or "")
    return _notes(connection, "phrases", found.pooled_collections) | {
        "earlier_days": EARLIER_DAYS,
        "words": words,
        "passages": query.q and total_spans(connection, SpanFilters(phrase=[words])),
    }


@routes.view("/phrases", "phrases/list.html", more=_phrases_page, api="/api/phrases")
def list_phrases(connection: Connection, query: PhraseQuery) -> Phrases:
    """The rising phrases, and the repeated ones in `q`. Sharing a phrase is not proof of coordination."""
    until = period_of(connection, ArticleFilters(until=query.until)).until
    rising = shown_phrases(connection, until, query.days)
    found = history.find_phrases(connection, query.q) if query.q else []
    return Phrases(rising, found, pooled_collections(connection, rising.counted_days))


def _phrase_page(connection: Connection, _: None, found: PhraseUses) -> dict[str, Any]:
    shown = [use for use in found.uses if not use.is_copy][:_SENTENCES_SHOWN]
    unmarked, has_all_unmarked = history.unmarked_articles(connection, found)
    return _notes(connection, "phrases", found.pooled_collections) | {
        "unmarked": unmarked,
        "has_all_unmarked": has_all_unmarked,
        "sentences": history.sentences(connection, shown),
    }


@routes.view("/phrases/{id}", "phrases/phrase.html", more=_phrase_page, api="/api/phrases/{id}")
def get_phrase(connection: Connection, id: Words) -> PhraseUses:
    """A phrase's earliest uses, oldest first, and its move into an outlet's own voice."""
    found = existing(history.phrase_history(connection, id), "phrase; no two flagged passages hold it")
    earlier = history.earlier_unmarked_use(connection, found)
    pooled = _pooled(connection, found.uses[0].dated_at.date(), found.uses[-1].dated_at.date())
    return PhraseUses(found.phrase, found.uses, found.adoption, earlier, pooled)


def _pooled(connection: Connection, since: date, until: date) -> list[str]:
    return pooled_collections(connection, ArticleFilters.model_construct(since=since, until=until))


def _notes(connection: Connection, follower: str, pooled: list[str]) -> dict[str, Any]:
    """What the templates' macro `notes` shows."""
    return {"waiting": changes_waiting(connection, follower), "pooled": pooled and wording.pooled(pooled)[0]}
