"""The alerts that users have saved. A webhook's address leaves this module only to be sent to."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import httpx
from pydantic import BaseModel, Field
from sqlalchemy import Connection, text
from sqlalchemy.exc import IntegrityError

from spinscope.core.addresses import AddressRule, AddressSettings
from spinscope.core.errors import UserError
from spinscope.core.text import clean_text
from spinscope.core.urls import InvalidUrlError, split_url
from spinscope.store.alerts import kinds
from spinscope.store.alerts.kinds import Kind, Schedule, Watched
from spinscope.store.answers.filters import NAME_FILTERS, SpanFilters
from spinscope.store.answers.query import resolve
from spinscope.store.entities.lookup import find_entities, name_ids
from spinscope.store.events.coverage import find_event

_LONGEST_NAME = 100
_MOST_EMAILS = 20
_EMAIL = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z\d]([a-z\d.-]{0,250}[a-z\d])?", re.I | re.ASCII)

_ADD = text("""
    INSERT INTO alerts (name, kind, filters, emails, schedule)
    VALUES (:name, :kind, :filters, :emails, :schedule) RETURNING *
""")
_EDIT = text("""
    UPDATE alerts SET name = :name, filters = :filters, emails = :emails, schedule = :schedule
    WHERE id = :id RETURNING *
""")
_PAUSE = text("UPDATE alerts SET paused = :paused WHERE id = :id")
_SET_WEBHOOK = text("""
    UPDATE alerts SET webhook_host = :host WHERE id = :id;
    DELETE FROM alert_webhooks WHERE alert_id = :id;
    INSERT INTO alert_webhooks SELECT :id, :url WHERE :url <> ''
""")
# New recipients get the unsent messages of those whom they replace.
# Refused messages are tried again too, since the edit may have mended the cause.
_READDRESS = text("""
    WITH dropped AS (
        DELETE FROM outbox USING alerts a WHERE a.id = :id AND alert_id = a.id AND sent_at IS NULL
            AND CASE WHEN email IS NULL THEN webhook_host IS NULL ELSE email <> ALL (emails) END
        RETURNING notices, total, outbox.created_at
    )
    INSERT INTO outbox (alert_id, email, notices, total, created_at)
    SELECT :id, email, notices, total, min(created_at) FROM dropped, unnest(CAST(:added AS text[])) AS email
    WHERE total > 0 GROUP BY email, notices, total;
    UPDATE outbox SET held_until = NULL, refusals = 0, tried_at = NULL
    WHERE alert_id = :id AND sent_at IS NULL
""")


class NewAlert(BaseModel, extra="forbid"):
    name: str
    kind: Kind = "search"
    filters: Watched = Watched()
    emails: list[str] = []
    webhook: str | None = Field(default=None, description="A secret, of which only the host is given back.")
    schedule: Schedule | None = Field(default=None, description="Unset: now, or weekly for the report.")


class AlertEdit(BaseModel, extra="forbid"):
    name: str | None = None
    filters: Watched | None = None
    emails: list[str] | None = None
    webhook: str | None = Field(default=None, description="An empty one removes it.")
    schedule: Schedule | None = None
    paused: bool | None = None


@dataclass(frozen=True)
class Alert:
    id: int
    name: str
    kind: Kind
    parameters: dict[str, Any]
    emails: list[str]
    webhook_host: str | None
    created_at: datetime
    schedule: Schedule
    paused: bool
    """A paused alert notices nothing, and its unsent messages wait."""

    @property
    def filters(self) -> Watched:
        return Watched.model_validate(self.parameters)

    @property
    def watches(self) -> str:
        return ": ".join(filter(None, [kinds.KINDS[self.kind], kinds.in_words(self.filters)]))

    @property
    def timing(self) -> str:
        return "paused" if self.paused else kinds.SCHEDULES[self.schedule]

    @property
    def recipients(self) -> list[str | None]:
        """Its e-mail addresses, and None for its webhook."""
        return [*self.emails, *([None] if self.webhook_host else [])]

    @property
    def sent_to(self) -> str:
        *first, last = [*map(self.shown, self.recipients)] or ["its page only"]
        return f"{', '.join(first)} and {last}" if first else last

    def shown(self, recipient: str | None) -> str:
        return recipient or f"a webhook at {self.webhook_host}"


def add(connection: Connection, new: NewAlert) -> Alert:
    return _save(connection, None, new)


def edit(connection: Connection, alert: Alert, changes: AlertEdit) -> Alert:
    """What the changes leave out stays as it is, and so do the alert's notices."""
    given = {name: value for name, value in changes if value is not None}
    if (paused := given.pop("paused", alert.paused)) != alert.paused:
        connection.execute(_PAUSE, {"id": alert.id, "paused": paused})
    # A pause alone checks nothing, so that an alert whose filters no longer work can be paused.
    if not given:
        return replace(alert, paused=paused)
    old = {name: getattr(alert, name) for name in NewAlert.model_fields.keys() - {"webhook"}}
    edited = _save(connection, alert.id, NewAlert(**old | given))
    added = [recipient for recipient in edited.recipients if recipient not in alert.recipients]
    connection.execute(_READDRESS, {"id": alert.id, "added": added})
    return edited


def _save(connection: Connection, id: int | None, wanted: NewAlert) -> Alert:
    name = " ".join(clean_text(wanted.name).split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise UserError(f"give the alert a name of up to {_LONGEST_NAME} characters")
    if wanted.kind == "report" and wanted.schedule == "now":
        raise UserError("the report is sent daily or weekly")
    row = {
        "id": id,
        "name": name,
        "kind": wanted.kind,
        "filters": _checked_filters(connection, wanted).model_dump_json(exclude_defaults=True),
        "emails": email_addresses(wanted.emails),
        "schedule": wanted.schedule or kinds.usual_schedule(wanted.kind),
    }
    try:
        alert = Alert(*connection.execute(_ADD if id is None else _EDIT, row).one())
    except IntegrityError:
        raise UserError(f"there is an alert called '{name}' already; choose another name") from None
    if wanted.webhook is None:
        return alert
    url = wanted.webhook.strip()
    host = _host(url) if url else None
    connection.execute(_SET_WEBHOOK, {"id": alert.id, "url": url, "host": host})
    return replace(alert, webhook_host=host)


def _checked_filters(connection: Connection, wanted: NewAlert) -> Watched:
    """The filters to store, with each outlet and known name under its one spelling."""
    filters = kinds.looking_ahead(wanted.filters)
    if unusable := sorted(filters.given.keys() - kinds.FILTERS[wanted.kind]):
        raise UserError(f"an alert of the kind {wanted.kind} can't be narrowed by {' or '.join(unusable)}")
    # Such an alert would never match, and its silence would pass for calm.
    if unknown := [id for id in filters.event if not find_event(connection, id)]:
        raise UserError(f"there is no event '{unknown[0]}'; its id ends the address of its page")
    return resolve(connection, filters, ahead=True)


def unseen_names(connection: Connection, filters: SpanFilters) -> list[str]:
    """A sentence for each name that no article has used yet."""
    unseen = []
    for field in NAME_FILTERS:
        for typed in getattr(filters, field):
            # An alert that has stopped working says so among its notices.
            with suppress(UserError):
                meant = find_entities(connection, typed, speaker=field == "speaker", literally=True)
                if not name_ids(connection, meant):
                    name = meant[0].name
                    unseen.append(f"No article has named “{name}” yet. The alert waits for the first.")
    return unseen


def email_addresses(given: Sequence[str]) -> list[str]:
    """Each text may list several, as people type them."""
    addresses = list(dict.fromkeys(re.findall(r"[^\s,;]+", " ".join(given))))
    if len(addresses) > _MOST_EMAILS:
        raise UserError(f"give at most {_MOST_EMAILS} e-mail addresses; use a mailing list for more")
    for number, address in enumerate(addresses, 1):
        if not _EMAIL.fullmatch(address):
            # The error leaves the address out, since it may be a webhook in the wrong field.
            raise UserError(
                f"e-mail address {number} must look like desk@example.org, with no name beside it"
            )
    return addresses


def check_webhook(url: str | None, settings: AddressSettings) -> None:
    """Refuse at once what no consumer would send to. The address rule is applied again to each message."""
    if url := (url or "").strip():
        host = _host(url)
        request = httpx.Request("POST", httpx.URL(scheme=split_url(url).scheme, host=host))
        # A name that is unknown here and now may be known to a consumer.
        with suppress(socket.gaierror):
            AddressRule.parse(settings.allow_hosts).routes(request)


def _host(url: str) -> str:
    """No error repeats the address, which is a secret."""
    with suppress(InvalidUrlError):
        if url.isprintable() and (host := split_url(url).hostname):
            return host
    raise UserError("the webhook must be an http or https address, such as https://chat.example/hooks/…")


def address_of(connection: Connection, alert: Alert, recipient: str | None) -> str:
    query = text("SELECT url FROM alert_webhooks WHERE alert_id = :id")
    return recipient or str(connection.execute(query, {"id": alert.id}).scalar_one())


def every_alert(connection: Connection) -> list[Alert]:
    return [Alert(*row) for row in connection.execute(text("SELECT * FROM alerts ORDER BY id"))]


def find(connection: Connection, wanted: str) -> Alert:
    """The alert with this name, in any letter case, or else with this number."""
    alerts = every_alert(connection)
    found = [alert for alert in alerts if alert.name.lower() == " ".join(wanted.lower().split())]
    for alert in found or [alert for alert in alerts if str(alert.id) == wanted]:
        return alert
    raise UserError(f"there is no alert '{wanted}'; `spinscope alerts list` shows them")


def get(connection: Connection, id: int) -> Alert | None:
    row = connection.execute(text("SELECT * FROM alerts WHERE id = :id"), {"id": id}).one_or_none()
    return Alert(*row) if row else None


def remove(connection: Connection, id: int) -> None:
    """Its notices and unsent messages go too."""
    connection.execute(text("DELETE FROM alerts WHERE id = :id"), {"id": id})


def remember_page(connection: Connection, url: str) -> None:
    """Note an address at which the page is served or has been reached, for the links in messages."""
    is_local = bool(re.fullmatch(r"localhost|127(\.\d+){3}|::1", httpx.URL(url).host))
    upsert = text("""
        INSERT INTO page_addresses VALUES (:is_local, :url) ON CONFLICT (is_local) DO UPDATE SET url = :url
    """)
    connection.execute(upsert, {"is_local": is_local, "url": url.rstrip("/")})


def page_url(connection: Connection) -> str:
    """An address that other machines can reach comes first."""
    query = text("SELECT url FROM page_addresses ORDER BY is_local LIMIT 1")
    return connection.scalar(query) or "http://127.0.0.1:8000"
