"""The alerts that users have saved. A webhook's address leaves this module only to be sent to."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import httpx
from sqlalchemy import Connection, text

from spinscope.core.addresses import AddressRule
from spinscope.core.errors import UserError
from spinscope.core.identity import InvalidUrlError, split_url
from spinscope.core.text import clean_text
from spinscope.store.answers.filters import OF_THE_PAST, SpanFilters, converted, in_words
from spinscope.store.answers.query import resolve
from spinscope.store.events.coverage import find_event

Kind = Literal["search", "rate", "phrase", "quiet"]

KINDS: dict[Kind, str] = {
    "search": "A new passage matches a search",
    "rate": "A rate rose beyond its interval",
    "phrase": "A phrase is spreading",
    "quiet": "A source went quiet",
}

_LONGEST_NAME = 100
_MOST_EMAILS = 20
_EMAIL = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z\d]([a-z\d.-]{0,250}[a-z\d])?", re.I | re.ASCII)
_FILTERS: dict[Kind, set[str]] = {
    "search": set(SpanFilters.model_fields),
    "rate": {"outlet", "technique", "once"},
    "phrase": set(),
    "quiet": {"outlet"},
}

_ADD = text("""
    INSERT INTO alerts (name, kind, filters, emails, webhook_host)
    VALUES (:name, :kind, :filters, :emails, :host) ON CONFLICT DO NOTHING RETURNING *
""")


@dataclass(frozen=True)
class Alert:
    id: int
    name: str
    kind: Kind
    parameters: dict[str, Any]
    emails: list[str]
    webhook_host: str | None
    created_at: datetime

    @property
    def filters(self) -> SpanFilters:
        return SpanFilters.model_validate(self.parameters)

    @property
    def watches(self) -> str:
        return describe(self.kind, self.filters)

    @property
    def recipients(self) -> list[str | None]:
        """None is the webhook."""
        return [*self.emails, *([None] if self.webhook_host else [])]

    @property
    def sent_to(self) -> str:
        return ", ".join(map(self.shown, self.recipients)) or "its page only"

    def shown(self, recipient: str | None) -> str:
        return recipient or f"a webhook at {self.webhook_host}"


def describe(kind: Kind, filters: SpanFilters) -> str:
    return f"{KINDS[kind]}: {in_words(filters)}" if filters != SpanFilters() else KINDS[kind]


def looking_ahead(filters: SpanFilters) -> SpanFilters:
    return converted(filters, SpanFilters, **dict.fromkeys(OF_THE_PAST))


def unusable(kind: Kind, filters: SpanFilters) -> list[str]:
    return sorted(filters.model_dump(exclude_defaults=True).keys() - _FILTERS[kind])


def add(
    connection: Connection,
    name: str,
    kind: Kind,
    filters: SpanFilters,
    emails: Sequence[str] = (),
    webhook: str | None = None,
) -> Alert:
    name = " ".join(clean_text(name).split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise UserError(f"give the alert a name of up to {_LONGEST_NAME} characters")
    filters = resolve(connection, looking_ahead(filters))
    if names := unusable(kind, filters):
        raise UserError(f"an alert of the kind {kind} can't be narrowed by {' or '.join(names)}")
    # It would never match, and silence looks like calm.
    if unknown := [id for id in filters.event if not find_event(connection, id)]:
        raise UserError(f"there is no event '{unknown[0]}'; its id ends the address of its page")
    given = {
        "name": name,
        "kind": kind,
        "filters": filters.model_dump_json(exclude_defaults=True),
        "emails": email_addresses(emails),
        "host": _host(webhook) if webhook else None,
    }
    if not (row := connection.execute(_ADD, given).one_or_none()):
        raise UserError(f"there is an alert called '{name}' already; choose another name")
    if webhook:
        secret = {"id": row.id, "url": webhook.strip()}
        connection.execute(text("INSERT INTO alert_webhooks VALUES (:id, :url)"), secret)
    return Alert(*row)


def email_addresses(given: Sequence[str]) -> list[str]:
    """Each text may list several, as people type them."""
    addresses = list(dict.fromkeys(re.findall(r"[^\s,;]+", " ".join(given))))
    if len(addresses) > _MOST_EMAILS:
        raise UserError(f"give at most {_MOST_EMAILS} e-mail addresses; use a mailing list for more")
    for number, address in enumerate(addresses, 1):
        if not _EMAIL.fullmatch(address):
            # Not repeated, since it may be a webhook in the wrong field.
            raise UserError(
                f"e-mail address {number} must look like desk@example.org, with no name beside it"
            )
    return addresses


def check_webhook(url: str, rule: AddressRule) -> None:
    """Refuse at once what no consumer would send to. The rule is applied again to each message."""
    host = _host(url)
    # A name may be unknown here, or for now.
    with suppress(socket.gaierror):
        rule.routes(httpx.Request("POST", httpx.URL(scheme=split_url(url).scheme, host=host)))


def _host(url: str) -> str:
    """No error repeats the address, which is a secret."""
    with suppress(InvalidUrlError):
        if url.strip().isprintable() and (host := split_url(url).hostname):
            return host
    raise UserError("the webhook must be an http or https address, such as https://chat.example/hooks/…")


def address_of(connection: Connection, alert: Alert, recipient: str | None) -> str:
    query = text("SELECT url FROM alert_webhooks WHERE alert_id = :id")
    return recipient or str(connection.execute(query, {"id": alert.id}).scalar_one())


def every_alert(connection: Connection) -> list[Alert]:
    return [Alert(*row) for row in connection.execute(text("SELECT * FROM alerts ORDER BY id"))]


def find(connection: Connection, wanted: str) -> Alert:
    """By its name in any case or, failing that, its number."""
    alerts = every_alert(connection)
    found = [alert for alert in alerts if alert.name.lower() == " ".join(wanted.lower().split())]
    for alert in found or [alert for alert in alerts if str(alert.id) == wanted]:
        return alert
    raise UserError(f"there is no alert '{wanted}'; `spinscope alerts list` shows them")


def get(connection: Connection, id: int) -> Alert | None:
    row = connection.execute(text("SELECT * FROM alerts WHERE id = :id"), {"id": id}).one_or_none()
    return Alert(*row) if row else None


def remove(connection: Connection, id: int) -> None:
    """With its notices, and any messages that are still unsent."""
    connection.execute(text("DELETE FROM alerts WHERE id = :id"), {"id": id})
