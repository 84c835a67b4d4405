"""Saved alerts and what they have noticed, and a search as a feed."""

import time
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import Path, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from spinscope.store.alerts import kinds, notices, outbox, saved
from spinscope.store.alerts.kinds import Kind, Schedule, Watched
from spinscope.store.alerts.saved import AlertEdit, NewAlert
from spinscope.store.answers.filters import ArticleFilters, SpanFilters, converted
from spinscope.store.paging import Page, Paging
from spinscope.web.backend import Backend
from spinscope.web.errors import EXPLAINED, explain
from spinscope.web.rendering import Stored, render, render_xml
from spinscope.web.views import Routes, existing

routes = Routes()

AlertId = Annotated[int, Path(ge=0, lt=2**63)]

# A consumer looks for messages every two seconds.
_TEST_SECONDS = 6


@dataclass(frozen=True)
class ListedAlert:
    alert: saved.Alert
    delivery: outbox.DeliveryState


class Draft(Watched):
    kind: Kind = "search"


class AlertForm(Draft):
    name: str = ""
    emails: str = ""
    webhook: str = ""
    remove_webhook: bool = False
    schedule: Schedule | None = None


class FeedPaging(Paging):
    # A feed holds more than a page does, because a feed reader looks only now and then.
    limit: int = Field(default=200, ge=1, le=500)


@routes.view("/alerts", "alerts/list.html", api="/api/alerts")
def list_alerts(connection: Connection) -> list[ListedAlert]:
    """The saved alerts, and whether their messages get through."""
    every, deliveries = saved.every_alert(connection), outbox.deliveries(connection)
    return [ListedAlert(alert, deliveries[alert.id]) for alert in every]


@routes.action(api="POST /api/alerts", status_code=201)
def add_alert(backend: Backend, body: NewAlert) -> saved.Alert:
    """Save an alert. It watches from now on."""
    saved.check_webhook(body.webhook, backend.settings)
    with backend.engine.begin() as connection:
        return saved.add(connection, body)


@routes.action(api="PATCH /api/alerts/{id}")
def edit_alert(backend: Backend, id: AlertId, body: AlertEdit) -> saved.Alert:
    """Change, pause or resume an alert. What is not given stays."""
    saved.check_webhook(body.webhook, backend.settings)
    with backend.engine.begin() as connection:
        return saved.edit(connection, _alert(connection, id), body)


def _alert(connection: Connection, id: int) -> saved.Alert:
    return existing(saved.get(connection, id), "alert")


@routes.view("/alerts/new")
def new_page(connection: Connection, query: Draft) -> Response:
    return _form(
        connection, converted(query, AlertForm, name="Weekly report" if query.kind == "report" else "")
    )


@routes.view("/alerts/{id}/edit")
def edit_page(connection: Connection, id: AlertId) -> Response:
    alert = _alert(connection, id)
    fields = {"name": alert.name, "kind": alert.kind, "schedule": alert.schedule}
    form = converted(alert.filters, AlertForm, emails=", ".join(alert.emails), **fields)
    return _form(connection, form, alert)


@routes.action("/alerts/new")
def add_on_page(backend: Backend, request: Request, body: AlertForm) -> str | Response:
    return _submit(backend, request, body, None)


@routes.action("/alerts/{id}/edit")
def edit_on_page(backend: Backend, request: Request, id: AlertId, body: AlertForm) -> str | Response:
    with backend.reading() as connection:
        alert = _alert(connection, id)
    return _submit(backend, request, body, alert)


def _submit(backend: Backend, request: Request, form: AlertForm, old: saved.Alert | None) -> str | Response:
    given: dict[str, Any] = {"name": form.name, "emails": [form.emails], "schedule": form.schedule}
    given["filters"] = kinds.looking_ahead(form)
    try:
        if old:
            webhook = form.webhook or ("" if form.remove_webhook else None)
            alert = edit_alert(backend, old.id, AlertEdit(webhook=webhook, **given))
        else:
            alert = add_alert(backend, NewAlert(kind=form.kind, webhook=form.webhook, **given))
    except EXPLAINED as error:
        status, problem = explain(error)
        with backend.reading() as connection:
            return _form(connection, form, old, status, problem)
    with backend.engine.begin() as connection:
        saved.remember_page(connection, str(request.base_url))
    return f"/alerts/{alert.id}"


def _form(
    connection: Connection,
    form: AlertForm,
    alert: saved.Alert | None = None,
    status: int = 200,
    problem: str = "",
) -> Response:
    filters = kinds.looking_ahead(form)
    usable = filters.model_dump(mode="json", exclude_defaults=True, include=kinds.FILTERS[form.kind])
    return render(
        "alerts/form.html",
        status=status,
        problem=problem,
        form=form,
        alert=alert,
        query=filters,
        stored=Stored(connection, ArticleFilters()),
        kinds=kinds.KINDS,
        usable=kinds.FILTERS[form.kind],
        # A filter that has no field on the form is shown as a tick box.
        kept=[
            (name, each, kinds.in_words(Watched.model_validate({name: each})))
            for name, value in usable.items()
            for each in (value if isinstance(value, list) else [value])
        ],
        schedules=kinds.SCHEDULES,
        schedule=form.schedule or kinds.usual_schedule(form.kind),
    )


@routes.view(api="/api/alerts/{id}/notices")
def list_notices(connection: Connection, id: AlertId, paging: Paging) -> Page[notices.Noticed]:
    """What an alert has noticed, newest first."""
    return notices.latest(connection, _alert(connection, id).id, paging)


@routes.view("/alerts/{id}", "alerts/alert.html")
def alert_page(connection: Connection, id: AlertId, paging: Paging) -> dict[str, Any]:
    alert = _alert(connection, id)
    noticed = notices.latest(connection, id, paging)
    return {
        "alert": alert,
        "noticed": noticed,
        "is_latest": not paging.cursor,
        "times": {(each.notice.path, each.notice.detail): each.noticed_at for each in noticed.items},
        "shown": notices.by_sentence(each.notice for each in noticed.items),
        "unseen": saved.unseen_names(connection, alert.filters),
        "delivery": outbox.deliveries(connection)[id],
        "held_back": outbox.held_back(connection, id),
        "has_mailed": outbox.has_mailed(connection),
        "tests": outbox.latest_test(connection, id),
    }


@routes.action("/alerts/{id}/pause")
def pause_alert(connection: Connection, id: AlertId, body: AlertEdit) -> str:
    saved.edit(connection, _alert(connection, id), AlertEdit(paused=body.paused))
    return f"/alerts/{id}"


@routes.action("/alerts/{id}/test")
def test_alert(backend: Backend, id: AlertId) -> str:
    """Queue a test and wait a little, so that the next page can say how it went."""
    with backend.engine.begin() as connection:
        outbox.add_test(connection, _alert(connection, id).id)
    ends = time.monotonic() + _TEST_SECONDS
    while time.monotonic() < ends:
        with backend.reading() as connection:
            if all(test.sent_at or test.last_error for test in outbox.latest_test(connection, id)):
                break
        time.sleep(0.2)
    return f"/alerts/{id}"


@routes.action(
    "/alerts/{id}/remove", then=lambda _: "/alerts", api="DELETE /api/alerts/{id}", status_code=204
)
def remove_alert(connection: Connection, id: AlertId) -> None:
    """Remove an alert, with what it has noticed and its unsent messages."""
    saved.remove(connection, _alert(connection, id).id)


@routes.view("/search.atom")
def search_feed(connection: Connection, request: Request, query: SpanFilters, paging: FeedPaging) -> Response:
    entries = notices.feed_entries(connection, query, paging)
    times = (hit.analyzed_at for entry in entries.items for hit in entry.hits)
    content = render_xml(
        "search.atom",
        site=str(request.base_url).rstrip("/"),
        query=query,
        entries=entries,
        updated=max(times, default=datetime.now(UTC)),
        urn=lambda name: uuid.uuid5(uuid.NAMESPACE_URL, f"spinscope:{name}").urn,
        sentences=lambda hits: notices.by_sentence(map(notices.passage_notice, hits)),
    )
    return Response(content, media_type="application/atom+xml; charset=utf-8")
