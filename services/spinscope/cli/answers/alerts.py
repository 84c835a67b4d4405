"""`alerts` and `digest`."""

import sys
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.alerts.settings import AlertSettings
from spinscope.cli.operations.database import database
from spinscope.cli.options import DatabaseFlags, Shown, command, group
from spinscope.cli.terminal import date_option
from spinscope.core.addresses import AddressRule, AddressSettings
from spinscope.core.errors import UserError
from spinscope.core.tabular import WRITERS
from spinscope.core.terminal import plural, say
from spinscope.store.answers.filters import OF_THE_PAST, SpanFilters, parse_search

if TYPE_CHECKING:
    from spinscope.alerts.letters import Letter

Name = Annotated[str, typer.Argument(help="The alert's name, or its number.")]
Emails = Annotated[list[str] | None, typer.Option("--email", help="An address to mail. Repeatable.")]
Webhook = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A chat's incoming webhook, or - to read it from standard input."),
]
SendingFlags = Annotated[AlertSettings, Shown("allow_hosts", "page_url", "smtp_host", "smtp_port")]
WatchedFlags = Annotated[SpanFilters, Shown(*SpanFilters.model_fields.keys() - OF_THE_PAST)]


def register(app: typer.Typer) -> None:
    example = 'spinscope alerts add Quillon --entity "Marta Quillon" --voice own --email desk@example.org'
    alerts = group(app, "alerts", "Saved searches and watches, sent by e-mail or webhook.", example)
    command(
        alerts,
        example,
        "spinscope alerts add Water --search 'http://127.0.0.1:8000/search?q=water&opinion=true'",
        "spinscope alerts add Spreading --kind phrase --webhook - < webhook.txt",
    )(add)
    command(alerts, "spinscope alerts list", name="list")(list_alerts)
    command(alerts, "spinscope alerts remove Quillon")(remove)
    command(alerts, "spinscope alerts test Quillon")(test)
    command(app, "spinscope digest", "spinscope digest --week --email desk@example.org")(digest)


def add(
    name: Annotated[str, typer.Argument(help="What to call it.")],
    settings: DatabaseFlags,
    addresses: AddressSettings,
    filters: WatchedFlags,
    kind: Annotated[
        Literal["search", "rate", "phrase", "quiet"],
        typer.Option(
            case_sensitive=False,
            help="A passage matches, a rate rose, a phrase is spreading, or a source went quiet.",
        ),
    ] = "search",
    emails: Emails = None,
    webhook: Webhook = None,
    search: Annotated[
        str, typer.Option(metavar="URL", help="A search page's address, or its parameters: any filter.")
    ] = "",
) -> None:
    """Save an alert. It watches from now on."""
    from spinscope.store.alerts import saved

    if past := sorted(OF_THE_PAST & filters.model_fields_set):
        raise UserError(f"an alert watches from now on, and can't be narrowed by {' or '.join(past)}")
    filters = parse_search(search, filters)
    if url := _secret(webhook):
        saved.check_webhook(url, AddressRule.parse(addresses.allow_hosts))
    with database(settings) as engine, engine.begin() as connection:
        alert = saved.add(connection, name, kind, filters, emails or (), url)
    say(f"Saved alert {alert.id}, '{alert.name}'. {alert.watches}.")
    if alert.recipients:
        say(f"Consumers send it to {alert.sent_to}. `spinscope alerts test {alert.id}` tries that now.")
    else:
        say(f"Without --email or --webhook, it shows only on the page /alerts/{alert.id}.")


def list_alerts(
    settings: DatabaseFlags,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """Show the alerts, where they go, and whether they get there."""
    from spinscope.store.alerts import outbox, saved

    with database(settings) as engine, engine.connect() as connection:
        alerts, deliveries = saved.every_alert(connection), outbox.deliveries(connection)
    rows = []
    for alert in alerts:
        sent = deliveries.get(alert.id, outbox.Delivery())
        rows.append(
            (alert.id, alert.name, alert.watches, alert.sent_to, sent.sent_at, sent.unsent, sent.error)
        )
    if rows or format != "table":
        WRITERS[format](sys.stdout, ("id", "name", "watches", "to", "sent_at", "unsent", "error"), rows)
    else:
        say("No alerts yet. Save one with `spinscope alerts add`.")


def remove(name: Name, settings: DatabaseFlags) -> None:
    """Remove an alert, with what it has noticed and its unsent messages."""
    from spinscope.store.alerts import outbox, saved

    with database(settings) as engine, engine.begin() as connection:
        alert = saved.find(connection, name)
        unsent = outbox.deliveries(connection).get(alert.id, outbox.Delivery()).unsent
        saved.remove(connection, alert.id)
    say(f"Removed '{alert.name}'" + (f" and {plural(unsent, 'unsent message')}." if unsent else "."))


def test(name: Name, settings: DatabaseFlags, sending: SendingFlags) -> None:
    """Send a test message to each of an alert's recipients now."""
    from spinscope.alerts.delivery import trial_letter
    from spinscope.store.alerts import saved

    with database(settings) as engine, engine.connect() as connection:
        alert = saved.find(connection, name)
        addresses = {alert.shown(to): saved.address_of(connection, alert, to) for to in alert.recipients}
    if not addresses:
        raise UserError(f"'{alert.name}' has no e-mail address and no webhook")
    _send(sending, addresses, trial_letter(alert))


def digest(
    settings: DatabaseFlags,
    sending: SendingFlags,
    week: Annotated[bool, typer.Option("--week/--day", help="Seven days, or one.")] = False,
    until: Annotated[
        datetime | None, date_option("The last day. Unset: today, or yesterday until noon UTC.")
    ] = None,
    emails: Emails = None,
    webhook: Webhook = None,
) -> None:
    """Print or send the day or week: events, changes, rising phrases and sick feeds."""
    from spinscope.alerts.digest import digest
    from spinscope.alerts.letters import as_text
    from spinscope.store.alerts import saved

    addresses = {address: address for address in saved.email_addresses(emails or ())}
    if url := _secret(webhook):
        saved.check_webhook(url, AddressRule.parse(sending.allow_hosts))
        addresses["the webhook"] = url
    with database(settings) as engine, engine.connect() as connection:
        letter = digest(
            connection, (until or datetime.now(UTC) - timedelta(hours=12)).date(), 7 if week else 1
        )
    if addresses:
        _send(sending, addresses, letter)
    else:
        print(as_text(letter, sending.page_url))


def _secret(webhook: str | None) -> str | None:
    return sys.stdin.readline().strip() or webhook if webhook == "-" else webhook


def _send(settings: AlertSettings, addresses: dict[str, str], letter: "Letter") -> None:
    """The keys are what may be shown of each address. All are tried, even if one fails."""
    from spinscope.alerts.delivery import send

    problems = []
    for recipient, address in addresses.items():
        try:
            send(settings, address, letter)
        except UserError as error:
            problems.append(str(error))
        else:
            say(f"Sent to {recipient}.")
    if problems:
        raise UserError("; ".join(problems))
