"""`alerts`, and `digest` for the report."""

import sys
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.alerts.settings import AlertSettings
from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, ListedFlags, command, group
from spinscope.core.addresses import AddressSettings
from spinscope.core.errors import UserError
from spinscope.core.tabular import WRITERS
from spinscope.core.terminal import plural, say
from spinscope.store.alerts.kinds import FILTERS, Kind, Schedule, Watched
from spinscope.store.answers.filters import NOT_FOR_ALERTS, Selection, SpanFilters, converted, parse_search

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from spinscope.messages.message import Message
    from spinscope.store.alerts.saved import Alert

Name = Annotated[str, typer.Argument(help="The alert's name, or its number.")]
Emails = Annotated[list[str] | None, typer.Option("--email", help="An address to mail. Repeatable.")]
Webhook = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A chat's incoming webhook, or - to read it from standard input."),
]
SendingFlags = Annotated[AlertSettings, ListedFlags("allow_hosts", "page_url", "smtp_host", "smtp_port")]
WatchedFlags = Annotated[Watched, ListedFlags(*FILTERS["search"])]
Search = Annotated[
    str, typer.Option(metavar="URL", help="A search page's address, or its parameters: any filter.")
]
ScheduleFlag = Annotated[
    Schedule | None,
    typer.Option(case_sensitive=False, help="Send it as it happens, once a day, or each Monday."),
]


def register(app: typer.Typer) -> None:
    example = 'spinscope alerts add Quillon --entity "Marta Quillon" --voice own --email desk@example.org'
    alerts = group(app, "alerts", "Saved searches and watches, sent by e-mail or webhook.", example)
    command(
        alerts,
        example,
        "spinscope alerts add Water --search 'http://127.0.0.1:8000/search?q=water&opinion=true'",
        "spinscope alerts add Spreading --kind phrase --webhook - < webhook.txt",
        "spinscope alerts add Board --kind report --email board@example.org",
    )(add)
    command(
        alerts,
        "spinscope alerts edit Quillon --schedule daily --exact 'Quillon'",
        "spinscope alerts edit Quillon --clear voice --clear webhook",
        "spinscope alerts edit Quillon --pause",
    )(edit)
    command(alerts, "spinscope alerts list", name="list")(list_alerts)
    command(alerts, "spinscope alerts remove Quillon")(remove)
    command(alerts, "spinscope alerts test Quillon")(test)
    command(
        app,
        "spinscope digest --week --email desk@example.org",
        "spinscope digest --since 2026-01-01 --until 2026-03-31 --format html > report.html",
    )(digest)


def add(
    name: Annotated[str, typer.Argument(help="What to call it.")],
    settings: DatabaseFlags,
    addresses: AddressSettings,
    filters: WatchedFlags,
    kind: Annotated[
        Kind,
        typer.Option(
            case_sensitive=False,
            help="A passage matches, a rate rose, a phrase is spreading, a source went quiet, or the report.",
        ),
    ] = "search",
    emails: Emails = None,
    webhook: Webhook = None,
    schedule: ScheduleFlag = None,
    search: Search = "",
) -> None:
    """Save an alert. It watches from now on."""
    from spinscope.store.alerts import saved

    url, watched = _webhook(webhook, addresses), _watched(search, filters)
    new = saved.NewAlert(
        name=name, kind=kind, filters=watched, emails=emails or [], webhook=url, schedule=schedule
    )
    with database(settings) as engine, engine.begin() as connection:
        _say_saved(connection, saved.add(connection, new))


def edit(
    alert: Name,
    settings: DatabaseFlags,
    addresses: AddressSettings,
    filters: WatchedFlags,
    name: Annotated[str | None, typer.Option(help="Its new name.")] = None,
    emails: Emails = None,
    webhook: Webhook = None,
    schedule: ScheduleFlag = None,
    search: Search = "",
    clear: Annotated[
        list[str] | None, typer.Option(metavar="WHAT", help="Remove a filter, email or webhook. Repeatable.")
    ] = None,
    pause: Annotated[bool | None, typer.Option("--pause/--resume", help="Stop it for now, or go on.")] = None,
) -> None:
    """Change, pause or resume an alert. What you give replaces what it had, and the rest stays.

    --search replaces all its filters.
    """
    from spinscope.store.alerts import saved

    cleared = {what.strip("-").replace("-", "_").lower() for what in clear or ()}
    if unknown := sorted(cleared - FILTERS["search"] - {"email", "webhook"}):
        raise UserError(
            f"--clear takes email, webhook or a filter's name, and '{unknown[0]}' is none of them"
        )
    given, url = _watched(search, filters), _webhook(webhook, addresses)
    with database(settings) as engine, engine.begin() as connection:
        old = saved.find(connection, alert)
        kept = {} if search else {key: value for key, value in old.parameters.items() if key not in cleared}
        wanted = Watched.model_validate(kept | given.model_dump(exclude_defaults=True))
        changes = saved.AlertEdit(
            name=name,
            filters=None if wanted.model_dump() == old.filters.model_dump() else wanted,
            emails=emails or ([] if "email" in cleared else None),
            webhook=url or ("" if "webhook" in cleared else None),
            schedule=schedule,
            paused=pause,
        )
        edited = saved.edit(connection, old, changes)
        if pause:
            say(f"Paused '{edited.name}'. `spinscope alerts edit {edited.id} --resume` starts it again.")
        else:
            _say_saved(connection, edited)


def _watched(search: str, filters: Watched) -> Watched:
    if past := sorted(NOT_FOR_ALERTS & filters.model_fields_set):
        raise UserError(f"an alert watches from now on, and can't be narrowed by {' or '.join(past)}")
    return converted(parse_search(search, converted(filters, SpanFilters)), Watched, exact=filters.exact)


def _say_saved(connection: "Connection", alert: "Alert") -> None:
    from spinscope.store.alerts import saved

    say(f"Saved alert {alert.id}, '{alert.name}'. {alert.watches}.")
    for sentence in saved.unseen_names(connection, alert.filters):
        say(sentence)
    if alert.paused:
        say("It is paused.")
    elif alert.recipients:
        say(f"It goes to {alert.sent_to}, {alert.timing}. `spinscope alerts test {alert.id}` tries that now.")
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
        sent = deliveries[alert.id]
        state = (sent.sent_at, sent.unsent, sent.error, alert.timing)
        rows.append((alert.id, alert.name, alert.watches, alert.sent_to, *state))
    if rows or format != "table":
        columns = ("id", "name", "watches", "to", "sent_at", "unsent", "error", "when")
        WRITERS[format](sys.stdout, columns, rows)
    else:
        say("No alerts yet. Save one with `spinscope alerts add`.")


def remove(name: Name, settings: DatabaseFlags) -> None:
    """Remove an alert, with what it has noticed and its unsent messages."""
    from spinscope.store.alerts import outbox, saved

    with database(settings) as engine, engine.begin() as connection:
        alert = saved.find(connection, name)
        unsent = outbox.deliveries(connection)[alert.id].unsent
        saved.remove(connection, alert.id)
    say(f"Removed '{alert.name}'" + (f" and {plural(unsent, 'unsent message')}." if unsent else "."))


def test(name: Name, settings: DatabaseFlags, sending: SendingFlags) -> None:
    """Send a test message to each of an alert's recipients now."""
    from spinscope.alerts.delivery import message_of
    from spinscope.store.alerts import outbox, saved

    with database(settings) as engine, engine.begin() as connection:
        alert = saved.find(connection, name)
        addresses = {alert.shown(to): saved.address_of(connection, alert, to) for to in alert.recipients}
        if not addresses:
            raise UserError(f"'{alert.name}' has no e-mail address and no webhook")
        site = sending.site or saved.page_url(connection)
        _send(sending, addresses, message_of(engine, alert, [], 0), site)
        for recipient in alert.recipients:
            outbox.release(connection, alert.id, recipient)


def digest(
    settings: DatabaseFlags,
    sending: SendingFlags,
    filters: Selection,
    week: Annotated[bool, typer.Option("--week/--day", help="Seven days, or one, without --since.")] = False,
    emails: Emails = None,
    webhook: Webhook = None,
    format: Annotated[Literal["text", "html"], typer.Option(case_sensitive=False)] = "text",
) -> None:
    """Print or send the report, as the page /report shows it.

    Without --until, its last day is today, or yesterday until noon UTC. A study is taken whole.
    """
    from spinscope.messages.message import as_html, as_text
    from spinscope.messages.report import report
    from spinscope.store.alerts import saved
    from spinscope.store.answers.query import snapshot

    addresses = {address: address for address in saved.email_addresses(emails or ())}
    if url := _webhook(webhook, sending):
        addresses["the webhook"] = url
    is_whole = (filters.all_time or filters.collection or filters.field) and not (week or filters.until)
    if not (filters.since or is_whole):
        until = filters.until or ((filters.as_of or datetime.now(UTC)) - timedelta(hours=12)).date()
        filters = converted(filters, Selection, since=until - timedelta(days=6 if week else 0), until=until)
    elif week:
        raise UserError("give --week or --since, not both")
    with database(settings) as engine, snapshot(engine, filters.as_of) as connection:
        message, site = report(connection, filters), sending.site or saved.page_url(connection)
    if addresses:
        _send(sending, addresses, message, site)
    else:
        print((as_html if format == "html" else as_text)(message, site))


def _webhook(given: str | None, settings: AddressSettings) -> str | None:
    from spinscope.store.alerts import saved

    url = (sys.stdin.readline().strip() or given) if given == "-" else given
    saved.check_webhook(url, settings)
    return url


def _send(settings: AlertSettings, addresses: dict[str, str], message: "Message", site: str) -> None:
    """Try every address, even if one fails. Its key is what may be shown of it."""
    from spinscope.alerts.delivery import send

    problems = []
    for recipient, address in addresses.items():
        try:
            send(settings, address, message, site)
        except UserError as error:
            problems.append(str(error))
        else:
            say(f"Sent to {recipient}.")
    if problems:
        raise UserError("; ".join(problems))
