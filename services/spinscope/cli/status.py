"""`status`."""

import json
import sys
from collections import Counter
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import QueueFlags, command
from spinscope.core.errors import UserError
from spinscope.core.terminal import inert

if TYPE_CHECKING:
    from spinscope.queue.status import Status


def register(app: typer.Typer) -> None:
    command(app, "spinscope status")(status)


def status(
    settings: QueueFlags,
    format: Annotated[Literal["text", "jsonl"], typer.Option(case_sensitive=False)] = "text",
) -> None:
    """Show whether all is running, and what waits or has failed.

    It exits with 1 if there is work for a crawler or a consumer and none is running, or if alerts are stuck.
    """
    from spinscope.queue.status import read_status

    with database(settings) as engine:
        state = read_status(settings, engine)
    if format == "jsonl":
        print(json.dumps(asdict(state), default=datetime.isoformat))
    else:
        for label, line in _lines(state).items():
            print(f"{label:<12}{inert(line)}")
    sys.stdout.flush()
    if state.queue.error:
        raise UserError(state.queue.error)
    if state.stopped:
        is_running = state.consumers and (state.feeds.crawlers or not state.feeds.feeds)
        advice = "" if is_running else " `spinscope run` starts all that is needed."
        raise UserError(" ".join(state.stopped) + advice)


def _lines(state: "Status") -> dict[str, str]:
    from rich.filesize import decimal

    feeds, stored, storage = state.feeds, state.articles, state.storage
    latest = f", the latest at {stored.latest:%Y-%m-%d %H:%M} UTC" if stored.latest else ""
    recent = f"{stored.last_5_minutes:,} in the last 5 minutes ({stored.last_5_minutes / 300:,.2f} a second)"
    free = "; free space is known only on the server's machine"
    if storage.free_bytes is not None:
        free = f", with {decimal(storage.free_bytes)} free"
    warning = f"; {storage.warning}" if storage.warning else ""
    return {
        "Feeds": _feeds(state),
        "Crawlers": f"{feeds.crawlers or 'none'} running; links to fetch: {feeds.links_waiting:,}",
        "Queue lag": _queue(state),
        "Consumers": _consumers(state),
        "Articles": f"{'about ' if stored.estimated else ''}{stored.total:,} stored{latest}",
        "Throughput": f"{recent}, {stored.last_hour:,} in the last hour",
        "Failures": _failures(state),
        "Followers": state.monitoring.followers_line(),
        "Alerts": state.monitoring.alerts_line(),
        "Database": f"{decimal(storage.database_bytes)}{free}{warning}",
    }


def _feeds(state: "Status") -> str:
    feeds = state.feeds
    if not feeds.feeds:
        return "none; add some with `spinscope feeds add`"
    parts = {
        "failing": feeds.failing,
        "mostly unreadable": feeds.unreadable,
        "empty or stale": feeds.silent,
        "not yet polled": feeds.never_polled,
        "paused": feeds.paused,
    }
    return ", ".join([f"{feeds.feeds:,}", *(f"{count:,} {what}" for what, count in parts.items() if count)])


def _queue(state: "Status") -> str:
    queue = state.queue
    if queue.lag is None:
        return "unknown: Kafka did not answer"
    others = {
        "LOST: Kafka deleted them unread": queue.expired,
        "in Postgres, for a consumer without SPINSCOPE_KAFKA": queue.left_in_postgres,
    }
    notes = (f"{count:,} {what}" for what, count in others.items() if count)
    return "; ".join([f"{queue.lag:,} waiting in {queue.kind.title()}", *notes])


def _consumers(state: "Status") -> str:
    if not state.consumers:
        return "none running" + ("; start one with `spinscope consume`" if state.queue.lag else "")
    models = Counter(member.model for member in state.consumers)
    return ", ".join(f"{count} running {model}" for model, count in models.most_common())


def _failures(state: "Status") -> str:
    if not state.failures:
        return "none"
    stages = ", ".join(f"{count:,} {stage}" for stage, count in state.failures.items())
    lost = "; ARTICLES WERE LOST to Kafka's retention" if "retention" in state.failures else ""
    return f"{stages}{lost}; see `spinscope failures list`"
