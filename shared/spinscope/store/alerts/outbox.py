"""Batches notices into messages, and keeps each until its receiver has accepted it.

A message that its receiver refuses is tried again only when its alert is edited, or once more when that
receiver has accepted another message. A test is a message with no notices.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import Connection, Row, text

from spinscope.core.errors import UserError
from spinscope.core.terminal import plural
from spinscope.store.alerts import saved
from spinscope.store.alerts.kinds import last_due
from spinscope.store.alerts.notices import Notice
from spinscope.store.changes import FollowerState, follower_states

_MOST_SHOWN = 20
_LAST_REFUSAL = 2
# A null address stands for the webhook.
_RECIPIENTS = (
    "unnest(CASE WHEN webhook_host IS NULL THEN emails ELSE array_append(emails, NULL) END) AS email"
)

# After a message that could not show everything, as in an import, the next waits twelve times as long.
# A report is noticed only when it is due.
_BATCH = text(f"""
    WITH due AS (
        SELECT a.id FROM alerts a JOIN alert_notices ON alert_id = a.id WHERE NOT batched AND NOT paused
        GROUP BY a.id HAVING CASE
            WHEN kind = 'report' THEN true
            WHEN schedule = 'daily' THEN min(noticed_at) < :daily
            WHEN schedule = 'weekly' THEN min(noticed_at) < :weekly
            ELSE :now OR min(noticed_at) < now() - least(:pause, interval '5 seconds') AND NOT EXISTS (
                SELECT FROM outbox WHERE alert_id = a.id AND total > 0 AND created_at > now() - 12 * :pause
                    AND (total > {_MOST_SHOWN} OR created_at > now() - :pause)
            )
        END
    ), taken AS (
        UPDATE alert_notices SET batched = true WHERE NOT batched AND alert_id IN (TABLE due)
        RETURNING id, alert_id,
            jsonb_build_array(coalesce(subject, ''), title, detail, source, path) AS notice
    ), batches AS (
        SELECT alert_id, count(*),
            jsonb_agg(notice ORDER BY id) FILTER (WHERE place <= {_MOST_SHOWN}) AS shown
        FROM (SELECT *, row_number() OVER (PARTITION BY alert_id ORDER BY id) AS place FROM taken) numbered
        GROUP BY alert_id
    )
    INSERT INTO outbox (alert_id, email, notices, total)
    SELECT alert_id, email, shown, count FROM batches JOIN alerts ON id = alert_id, {_RECIPIENTS}
""")

# A message is tried again after half a minute, then ever more slowly up to once an hour. A test is tried
# once. A receiver that has asked for a pause gets no other message either.
_UNSENT = text("""
    SELECT o.id, attempts FROM outbox o JOIN alerts a ON a.id = alert_id
    WHERE sent_at IS NULL AND CASE WHEN total = 0 THEN attempts = 0 ELSE NOT paused END
    AND held_until IS DISTINCT FROM 'infinity' AND (
        :now OR tried_at IS NULL
        OR tried_at + least(interval '15 seconds' * 2 ^ least(attempts, 10), interval '1 hour') < now()
    ) AND NOT EXISTS (
        SELECT FROM outbox WHERE sent_at IS NULL AND held_until > now() AND isfinite(held_until)
            AND (alert_id, email) IS NOT DISTINCT FROM (o.alert_id, o.email)
    )
    ORDER BY tried_at NULLS FIRST, o.created_at
""")

_RECORD_ATTEMPT = text("""
    UPDATE outbox SET attempts = attempts + 1, tried_at = clock_timestamp(), last_error = :error,
        sent_at = CASE WHEN CAST(:error AS text) IS NULL THEN clock_timestamp() END,
        refusals = refusals + CAST(:refused AS integer),
        held_until = CASE WHEN :refused THEN 'infinity' ELSE clock_timestamp() + CAST(:wait AS interval) END
    WHERE id = :id
""")

_RELEASE = text(f"""
    UPDATE outbox SET held_until = NULL, tried_at = NULL WHERE id IN (
        SELECT id FROM outbox WHERE alert_id = :alert AND email IS NOT DISTINCT FROM :email
            AND sent_at IS NULL AND held_until = 'infinity' AND refusals < {_LAST_REFUSAL}
        FOR UPDATE SKIP LOCKED
    )
""")

_DELIVERY = text(f"""
    SELECT alert_id, max(sent_at), count(*) FILTER (WHERE waits),
        (array_agg(last_error ORDER BY tried_at DESC) FILTER (WHERE waits AND last_error IS NOT NULL))[1],
        coalesce(bool_or(waits AND held_until = 'infinity'), false),
        (array_agg(last_error ORDER BY tried_at DESC) FILTER (WHERE NOT waits AND sent_at IS NULL))[1]
    FROM outbox, LATERAL (SELECT sent_at IS NULL AND refusals < {_LAST_REFUSAL} AS waits) state
    WHERE total > 0 OR sent_at IS NOT NULL
    GROUP BY alert_id
""")


class NotSent(UserError):
    """`refused` if trying again would not help. `wait` is how long the receiver asks to be left alone."""

    def __init__(self, reason: str, *, refused: bool = False, wait: timedelta | None = None) -> None:
        super().__init__(reason)
        self.refused, self.wait = refused, wait


@dataclass(frozen=True)
class QueuedMessage:
    id: UUID
    alert_id: int
    email: str | None
    notices: list[Notice]
    total: int
    """How many notices it tells of, including those that it does not show."""
    created_at: datetime


@dataclass(frozen=True)
class DeliveryState:
    sent_at: datetime | None = None
    unsent: int = 0
    error: str | None = None
    is_refused: bool = False
    """Whether a message waits for somebody to mend the cause."""
    given_up: str | None = None
    """Why a receiver that takes other messages has twice refused one."""


def batch(connection: Connection, pause: timedelta, hour: int, *, now: bool = False) -> None:
    """For each alert with news whose turn has come, make a message for each recipient.

    Daily and weekly ones are due at `hour`. The rest are `pause` apart or, with `now`, due at once.
    """
    moment = datetime.now(UTC)
    due = {"daily": last_due("daily", hour, moment), "weekly": last_due("weekly", hour, moment)}
    connection.execute(_BATCH, {"pause": pause, "now": now} | due)


def add_test(connection: Connection, alert_id: int) -> None:
    """A consumer sends the test as it does real messages, so the test tries that consumer's settings."""
    statement = text(f"""
        DELETE FROM outbox WHERE alert_id = :id AND total = 0;
        INSERT INTO outbox (alert_id, email, notices, total)
        SELECT id, email, '[]', 0 FROM alerts, {_RECIPIENTS} WHERE id = :id
    """)
    connection.execute(statement, {"id": alert_id})


def latest_test(connection: Connection, alert_id: int) -> Sequence[Row[Any]]:
    """How the test went, for each recipient."""
    query = "SELECT email, created_at, sent_at, last_error FROM outbox WHERE alert_id = :id AND total = 0"
    return connection.execute(text(f"{query} ORDER BY email"), {"id": alert_id}).all()


def held_back(connection: Connection, alert_id: int) -> int:
    """How many notices wait for the alert's next message."""
    query = text("SELECT count(*) FROM alert_notices WHERE alert_id = :id AND NOT batched")
    return int(connection.execute(query, {"id": alert_id}).scalar_one())


def has_mailed(connection: Connection) -> bool:
    """This is how the page learns of a mail server, since only the consumers have its settings."""
    query = text("SELECT EXISTS (SELECT FROM outbox WHERE email IS NOT NULL AND sent_at IS NOT NULL)")
    return bool(connection.scalar(query))


def unsent(connection: Connection, *, now: bool = False) -> Sequence[Row[Any]]:
    """The id and the attempts of each message whose turn has come or, with `now`, of all."""
    return connection.execute(_UNSENT, {"now": now}).all()


def claim(connection: Connection, waiting: Row[Any], *, wait: bool) -> QueuedMessage | None:
    """Lock an unsent message until the transaction ends. If its sender dies, Postgres frees it for another.

    Gives None if another consumer has tried it meanwhile or, without `wait`, is trying it now.
    """
    query = text(f"""
        SET LOCAL idle_in_transaction_session_timeout = '5min';
        SELECT id, alert_id, email, notices, total, created_at FROM outbox
        WHERE id = :id AND sent_at IS NULL AND attempts = :attempts FOR UPDATE {"" if wait else "SKIP LOCKED"}
    """)
    if not (row := connection.execute(query, waiting._asdict()).first()):
        return None
    shown = [Notice(*notice) for notice in row.notices]
    return QueuedMessage(row.id, row.alert_id, row.email, shown, row.total, row.created_at)


def record_attempt(connection: Connection, sent: QueuedMessage, error: NotSent | None) -> None:
    outcome = {"error": error and str(error), "refused": bool(error and error.refused)}
    connection.execute(_RECORD_ATTEMPT, outcome | {"id": sent.id, "wait": error and error.wait})
    if not error:
        release(connection, sent.alert_id, sent.email)


def release(connection: Connection, alert_id: int, email: str | None) -> None:
    """The receiver has accepted a message, so what it refused before may get through now."""
    connection.execute(_RELEASE, {"alert": alert_id, "email": email})


def put_last(connection: Connection, ids: list[UUID]) -> None:
    """Move failed messages behind those that were put off because of them."""
    statement = "UPDATE outbox SET tried_at = clock_timestamp() WHERE id = ANY (CAST(:ids AS uuid[]))"
    connection.execute(text(f"{statement} AND sent_at IS NULL"), {"ids": ids})


def forget_old(connection: Connection) -> None:
    is_over = "(sent_at IS NOT NULL OR held_until = 'infinity')"
    connection.execute(text(f"DELETE FROM outbox WHERE {is_over} AND tried_at < now() - interval '30 days'"))


def deliveries(connection: Connection) -> defaultdict[int, DeliveryState]:
    """The state of each alert's messages, by the alert's id."""
    rows = connection.execute(_DELIVERY)
    return defaultdict(DeliveryState, {alert_id: DeliveryState(*state) for alert_id, *state in rows})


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
    alerts, by_id = saved.every_alert(connection), deliveries(connection)
    return Monitoring(
        follower_states(connection),
        len(alerts),
        sum(by_id[alert.id].unsent for alert in alerts),
        {alert.name: error for alert in alerts if (error := by_id[alert.id].error)},
    )
