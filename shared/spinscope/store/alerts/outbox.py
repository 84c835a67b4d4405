"""Batches notices into messages, and keeps each until its receiver has accepted it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Connection, text

from spinscope.core.terminal import plural
from spinscope.store.alerts import saved
from spinscope.store.alerts.notices import Notice
from spinscope.store.changes import FollowerState, follower_states

MOST_SHOWN = 20

# After a message that could not show everything, as in an import, the next waits twelve times as long.
_BATCH = text(f"""
    WITH due AS (
        SELECT alert_id FROM alert_notices n WHERE NOT batched GROUP BY alert_id
        HAVING :now OR min(noticed_at) < now() - least(:pause, interval '5 seconds') AND NOT EXISTS (
            SELECT FROM outbox o WHERE o.alert_id = n.alert_id AND created_at > now() - 12 * :pause
                AND (total > {MOST_SHOWN} OR created_at > now() - :pause)
        )
    ), taken AS (
        UPDATE alert_notices SET batched = true WHERE NOT batched AND alert_id IN (TABLE due)
        RETURNING id, alert_id, jsonb_build_array(subject, title, detail, source, path) AS notice
    ), batches AS (
        SELECT alert_id, jsonb_agg(notice ORDER BY id) FILTER (WHERE place <= {MOST_SHOWN}) AS shown, count(*)
        FROM (SELECT *, row_number() OVER (PARTITION BY alert_id ORDER BY id) AS place FROM taken) numbered
        GROUP BY alert_id
    )
    INSERT INTO outbox (alert_id, email, notices, total)
    SELECT alert_id, email, shown, count FROM batches JOIN alerts ON id = alert_id,
        unnest(CASE WHEN webhook_host IS NULL THEN emails ELSE array_append(emails, NULL) END) AS email
""")

# Retried after half a minute, then ever more slowly up to once an hour, and never given up.
_UNSENT = text("""
    SELECT id, alert_id, email, attempts FROM outbox
    WHERE sent_at IS NULL AND (
        :now OR tried_at IS NULL
        OR tried_at + least(interval '15 seconds' * 2 ^ least(attempts, 10), interval '1 hour') < now()
    )
    ORDER BY tried_at NULLS FIRST, created_at
""")

# The row stays locked while it is sent. If the sender dies, Postgres frees it for another.
_CLAIM = """
    SELECT id, alert_id, email, notices, total, created_at FROM outbox
    WHERE id = :id AND sent_at IS NULL AND attempts = :attempts FOR UPDATE
"""

_RECORD_ATTEMPT = text("""
    UPDATE outbox SET attempts = attempts + 1, tried_at = clock_timestamp(), last_error = :error,
        sent_at = CASE WHEN CAST(:error AS text) IS NULL THEN clock_timestamp() END
    WHERE id = :id
""")

_PUT_LAST = text("""
    UPDATE outbox SET tried_at = clock_timestamp() WHERE id = ANY (CAST(:ids AS uuid[])) AND sent_at IS NULL
""")

_DELIVERY = text("""
    SELECT alert_id, max(sent_at), count(*) FILTER (WHERE sent_at IS NULL),
        (array_agg(last_error ORDER BY tried_at DESC) FILTER (WHERE last_error IS NOT NULL))[1]
    FROM outbox GROUP BY alert_id
""")


@dataclass(frozen=True)
class Unsent:
    id: UUID
    alert_id: int
    email: str | None
    attempts: int


@dataclass(frozen=True)
class Message:
    id: UUID
    alert_id: int
    email: str | None
    notices: list[Notice]
    total: int
    created_at: datetime


@dataclass(frozen=True)
class Delivery:
    sent_at: datetime | None = None
    unsent: int = 0
    error: str | None = None


def batch(connection: Connection, pause: timedelta, *, now: bool = False) -> None:
    """For each alert with news and no message younger than `pause`, make one for each recipient."""
    connection.execute(_BATCH, {"pause": pause, "now": now})


def unsent(connection: Connection, *, now: bool = False) -> list[Unsent]:
    """Those whose turn has come or, with `now`, all."""
    return [Unsent(*row) for row in connection.execute(_UNSENT, {"now": now})]


def claim(connection: Connection, wanted: Unsent, *, wait: bool) -> Message | None:
    """None if another consumer has tried it meanwhile or, without `wait`, is trying it now."""
    connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))
    query = text(_CLAIM if wait else f"{_CLAIM} SKIP LOCKED")
    if not (row := connection.execute(query, {"id": wanted.id, "attempts": wanted.attempts}).one_or_none()):
        return None
    shown = [Notice(*notice) for notice in row.notices]
    return Message(row.id, row.alert_id, row.email, shown, row.total, row.created_at)


def record_attempt(connection: Connection, message: Message, error: str | None) -> None:
    connection.execute(_RECORD_ATTEMPT, {"id": message.id, "error": error})


def put_last(connection: Connection, ids: list[UUID]) -> None:
    """Behind the messages that were put off because these failed."""
    connection.execute(_PUT_LAST, {"ids": ids})


def forget_sent(connection: Connection) -> None:
    connection.execute(text("DELETE FROM outbox WHERE sent_at < now() - interval '30 days'"))


def deliveries(connection: Connection) -> dict[int, Delivery]:
    """By alert, for those that have had a message."""
    return {alert_id: Delivery(*rest) for alert_id, *rest in connection.execute(_DELIVERY)}


@dataclass(frozen=True)
class Monitoring:
    """How the followers and the alerts are doing, for `status`."""

    followers: list[FollowerState]
    alerts: int
    unsent: int
    failing: dict[str, str]
    """The latest error of each alert that has a message which could not be sent."""

    def followers_line(self) -> str:
        behind = (
            f"{each.name} {plural(each.behind, 'change')} behind"
            + (f", STUCK: {each.error}" if each.error else "")
            for each in self.followers
            if each.behind
        )
        return "; ".join(behind) or "events, phrases and alerts are up to date"

    def alerts_line(self) -> str:
        if not self.alerts:
            return "none; save one with `spinscope alerts add`"
        failing = (f"'{name}' FAILS: {error}" for name, error in self.failing.items())
        return "; ".join([f"{self.alerts:,} saved, {plural(self.unsent, 'message')} unsent", *failing])


def read_monitoring(connection: Connection) -> Monitoring:
    names = {alert.id: alert.name for alert in saved.every_alert(connection)}
    sent = {names[id]: each for id, each in deliveries(connection).items() if id in names}
    return Monitoring(
        follower_states(connection),
        len(names),
        sum(each.unsent for each in sent.values()),
        {name: each.error for name, each in sent.items() if each.error},
    )
