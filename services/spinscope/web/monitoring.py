"""What a desk watches: events, phrases, alerts, and the health of the feeds."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any

from fastapi import Path, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from spinscope.core.addresses import AddressRule
from spinscope.core.errors import UserError
from spinscope.store.alerts import notices, outbox, saved
from spinscope.store.answers.figures import Period, period_of
from spinscope.store.answers.filters import ArticleFilters, Day, SpanFilters
from spinscope.store.answers.health import Progress, feed_page, progress
from spinscope.store.changes import changes_waiting
from spinscope.store.crawl import feeds
from spinscope.store.events import coverage
from spinscope.store.paging import Page, Paging, Parameters, Words
from spinscope.store.phrases import history
from spinscope.web.backend import Backend
from spinscope.web.errors import EXPLAINED, explain
from spinscope.web.rendering import render
from spinscope.web.views import Routes, existing

routes = Routes()

AlertId = Annotated[int, Path(ge=0, lt=2**63)]

_SENTENCES_SHOWN = 30


class EventDays(Parameters):
    since: Day | None = None
    until: Day | None = None

    def period(self, connection: Connection) -> Period:
        """A week, unless it has a first day."""
        since, until = self.since, self.until
        if since and until and since > until:
            since, until = until, since
        period = period_of(connection, ArticleFilters(since=since, until=until))
        return period if since else Period(period.until - timedelta(days=6), period.until)


@dataclass(frozen=True)
class ToldEvent:
    event: coverage.Event
    outlets: dict[str, list[coverage.Story]]


def _events_page(connection: Connection, query: EventDays, _: Any) -> dict[str, Any]:
    return {"period": query.period(connection), "waiting": changes_waiting(connection, "events")}


@routes.view("/events", "monitoring/events.html", more=_events_page, api="/api/events")
def list_events(connection: Connection, query: EventDays, paging: Paging) -> Page[coverage.Event]:
    """A period's events, by the number of outlets that told them."""
    period = query.period(connection)
    return coverage.list_events(connection, period.since, period.until, paging)


@routes.view(api="/api/events/{id}")
def get_event(connection: Connection, id: Words) -> ToldEvent:
    """An event, or the one that it merged into, with each outlet's stories and their copies."""
    event = existing(coverage.find_event(connection, id), "event; its articles may have been pruned")
    return ToldEvent(event, coverage.stories_by_outlet(connection, event.id))


@routes.view("/events/{id}", "monitoring/event.html")
def event_page(connection: Connection, id: Words) -> dict[str, Any] | Response:
    found = get_event(connection, id)
    # Not permanent, since a corrected date can give the old id its own event again.
    return vars(found) if found.event.id == id else RedirectResponse(f"/events/{found.event.id}", 307)


class PhraseQuery(Parameters):
    until: Day | None = None
    days: int = Field(default=history.RECENT_DAYS, ge=1, le=7)
    q: Words | None = None


@dataclass(frozen=True)
class Phrases:
    rising: history.Rising
    found: list[history.Phrase]


@dataclass(frozen=True)
class PhraseUses:
    phrase: history.Phrase
    uses: list[history.Use]
    adoption: history.Use | None
    earlier_unmarked: history.UnmarkedUse | None


def _phrases_page(connection: Connection, *_: Any) -> dict[str, Any]:
    return {"earlier_days": history.EARLIER_DAYS, "waiting": changes_waiting(connection, "phrases")}


@routes.view("/phrases", "monitoring/phrases.html", more=_phrases_page, api="/api/phrases")
def list_phrases(connection: Connection, query: PhraseQuery) -> Phrases:
    """The rising phrases, and the repeated ones in `q`. Sharing a phrase is not proof of coordination."""
    until = period_of(connection, ArticleFilters(until=query.until)).until
    found = history.find_phrases(connection, query.q) if query.q else []
    return Phrases(history.rising_phrases(connection, until, query.days), found)


@routes.view(api="/api/phrases/{id}")
def get_phrase(connection: Connection, id: Words) -> PhraseUses:
    """A phrase's earliest uses, oldest first, and its move into an outlet's own voice."""
    found = _history(connection, id)
    return PhraseUses(
        found.phrase, found.uses, found.adoption, history.earlier_unmarked_use(connection, found)
    )


@routes.view("/phrases/{id}", "monitoring/phrase.html")
def phrase_page(connection: Connection, id: Words) -> dict[str, Any]:
    found = _history(connection, id)
    shown = [use for use in found.uses if not use.is_copy][:_SENTENCES_SHOWN]
    return {
        "history": found,
        "unmarked": history.earlier_unmarked_use(connection, found),
        "sentences": history.sentences(connection, shown),
        "is_cut": found.phrase.spans > history.MOST_USES,
    }


def _history(connection: Connection, id: str) -> history.History:
    return existing(history.phrase_history(connection, id), "phrase; no two stored spans carry it")


@dataclass(frozen=True)
class ListedAlert:
    alert: saved.Alert
    delivery: outbox.Delivery


class NewAlert(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    kind: saved.Kind = "search"
    filters: SpanFilters = SpanFilters()
    emails: list[str] = []
    webhook: str = Field(default="", description="A secret, of which only the host is given back.")


class AlertForm(BaseModel):
    name: str = ""
    kind: saved.Kind = "search"
    emails: str = ""
    webhook: str = ""


@routes.view("/alerts", "monitoring/alerts.html", api="/api/alerts")
def list_alerts(connection: Connection) -> list[ListedAlert]:
    """The saved alerts, and whether their messages get through."""
    every, deliveries = saved.every_alert(connection), outbox.deliveries(connection)
    return [ListedAlert(alert, deliveries.get(alert.id, outbox.Delivery())) for alert in every]


@routes.action(api="POST /api/alerts", status_code=201)
def add_alert(backend: Backend, body: NewAlert) -> saved.Alert:
    """Save an alert. It watches from now on."""
    if webhook := body.webhook.strip():
        saved.check_webhook(webhook, AddressRule.parse(backend.settings.allow_hosts))
    with backend.engine.begin() as connection:
        return saved.add(connection, body.name, body.kind, body.filters, body.emails, webhook)


@routes.view("/alerts/new")
def form_page(query: SpanFilters) -> Response:
    return _alert_form(query, AlertForm())


@routes.action("/alerts/new")
def add_on_page(backend: Backend, query: SpanFilters, body: AlertForm) -> str | Response:
    new = NewAlert(name=body.name, kind=body.kind, filters=query, emails=[body.emails], webhook=body.webhook)
    try:
        return f"/alerts/{add_alert(backend, new).id}"
    except EXPLAINED as error:
        return _alert_form(query, body, *explain(error))


def _alert_form(query: SpanFilters, form: AlertForm, status: int = 200, problem: str = "") -> Response:
    query = saved.looking_ahead(query)
    kinds = {kind: saved.describe(kind, query) for kind in saved.KINDS if not saved.unusable(kind, query)}
    return render(
        "monitoring/new_alert.html", status=status, query=query, form=form, kinds=kinds, problem=problem
    )


@routes.view(api="/api/alerts/{id}/notices")
def list_notices(connection: Connection, id: AlertId, paging: Paging) -> Page[notices.Noticed]:
    """What an alert has noticed, newest first."""
    return notices.latest(connection, existing(saved.get(connection, id), "alert").id, paging)


@routes.view("/alerts/{id}", "monitoring/alert.html")
def alert_page(connection: Connection, id: AlertId, paging: Paging) -> dict[str, Any]:
    return {
        "noticed": list_notices(connection, id, paging),
        "alert": saved.get(connection, id),
        "delivery": outbox.deliveries(connection).get(id, outbox.Delivery()),
    }


@routes.action(
    "/alerts/{id}/remove", then=lambda _: "/alerts", api="DELETE /api/alerts/{id}", status_code=204
)
def remove_alert(connection: Connection, id: AlertId) -> None:
    """Remove an alert, with what it has noticed and its unsent messages."""
    saved.remove(connection, existing(saved.get(connection, id), "alert").id)


@dataclass(frozen=True)
class Status:
    crawling: feeds.Summary
    analysing: Progress
    queue_lag: int | None
    """Articles that wait for a consumer, or null if the queue does not answer."""
    queue_error: str | None


@routes.view(api="/api/status")
def get_status(backend: Backend) -> Status:
    """Crawlers, failures and the queue's lag."""
    with backend.reading() as connection:
        crawling, analysing = feeds.summary(connection), progress(connection)
    try:
        return Status(crawling, analysing, backend.queue_lag(), None)
    except UserError as error:
        # The rest of the page is most wanted exactly then.
        return Status(crawling, analysing, None, str(error))


@routes.view(api="/api/feeds")
def list_feeds(connection: Connection, paging: Paging) -> Page[feeds.FeedHealth]:
    """Each feed's health, failing ones first."""
    return feed_page(connection, paging)


@routes.view("/feeds", "feeds.html")
def feeds_page(backend: Backend, paging: Paging) -> dict[str, Any]:
    status = get_status(backend)
    with backend.reading() as connection:
        return {"pipeline": status, "feeds": feed_page(connection, paging)}
