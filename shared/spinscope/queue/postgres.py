"""The queue as a table. A consumer leases rows, renews the lease while it works, and deletes them after."""

import time
import uuid
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Engine, text
from sqlalchemy.exc import SQLAlchemyError

from spinscope.queue.interface import POLL_BYTES, Delivery, Publisher, Subscriber
from spinscope.store.server.locks import transaction

_POLL_EVERY = 0.25

_INSERT = text("INSERT INTO queue_messages (payload) SELECT unnest(CAST(:payloads AS bytea[]))")

# Rows in :held are still being worked on here, even if an outage let their lease lapse.
_LEASE = text("""
    WITH free AS (
        SELECT id, octet_length(payload) AS bytes FROM queue_messages
        WHERE leased_until < now() AND id <> ALL(CAST(:held AS bigint[]))
        ORDER BY id LIMIT :limit
        FOR UPDATE SKIP LOCKED
    ), sized AS (
        SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS bytes_before FROM free
    )
    UPDATE queue_messages SET leased_by = :consumer, leased_until = now() + make_interval(secs => :seconds)
    WHERE id IN (SELECT id FROM sized WHERE bytes_before < :bytes)
    RETURNING id, payload, pg_postmaster_start_time() AS epoch
""")

_RENEW = text("""
    UPDATE queue_messages SET leased_until = now() + make_interval(secs => :seconds)
    WHERE id = ANY(CAST(:held AS bigint[])) AND leased_by = :consumer
""")

_DELETE = text("""
    DELETE FROM queue_messages WHERE id = ANY(CAST(:ids AS bigint[]))
        AND pg_postmaster_start_time() = ALL(CAST(:epochs AS timestamptz[]))
""")


class PostgresPublisher(Publisher):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def send(self, messages: Sequence[tuple[str, bytes]]) -> None:
        with self._engine.begin() as connection:
            connection.execute(_INSERT, {"payloads": [payload for _key, payload in messages]})


class PostgresSubscriber(Subscriber):
    def __init__(self, engine: Engine, lease_seconds: float) -> None:
        self._engine = engine
        self._lease_seconds = lease_seconds
        self._consumer = str(uuid.uuid4())
        self._held: set[int] = set()
        self._renewed = time.monotonic()

    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        deadline = time.monotonic() + timeout
        while True:
            if self._held and time.monotonic() - self._renewed > self._lease_seconds / 4:
                self._renew(self._lease_seconds)
            deliveries = self._lease(limit) if limit else []
            remaining = deadline - time.monotonic()
            if deliveries or remaining <= 0:
                return deliveries
            time.sleep(min(remaining, _POLL_EVERY))

    def acknowledge(self, deliveries: Sequence[Delivery]) -> None:
        ids = [delivery.offset for delivery in deliveries]
        with transaction(self._engine, self._lease_seconds) as connection:
            connection.execute(_DELETE, {"ids": ids, "epochs": list({one.epoch for one in deliveries})})
        self._held.difference_update(ids)

    def caught_up(self) -> bool:
        # Rows leased elsewhere count: their consumer may be dead, and then they fall to this one.
        with self._engine.connect() as connection:
            return connection.scalar(text("SELECT min(id) FROM queue_messages")) is None

    def lag(self) -> int:
        return postgres_lag(self._engine)

    def close(self) -> None:
        if self._held:
            with suppress(SQLAlchemyError):  # The leases lapse anyway.
                self._renew(0)

    def _lease(self, limit: int) -> list[Delivery]:
        parameters = self._parameters(self._lease_seconds) | {"limit": limit, "bytes": POLL_BYTES}
        with transaction(self._engine, self._lease_seconds) as connection:
            rows = connection.execute(_LEASE, parameters).all()
        self._held.update(row.id for row in rows)
        return [Delivery(bytes(payload), offset=id, epoch=epoch) for id, payload, epoch in sorted(rows)]

    def _renew(self, seconds: float) -> None:
        with transaction(self._engine, self._lease_seconds) as connection:
            connection.execute(_RENEW, self._parameters(seconds))
        self._renewed = time.monotonic()

    def _parameters(self, seconds: float) -> dict[str, object]:
        return {"consumer": self._consumer, "held": list(self._held), "seconds": seconds}


def postgres_lag(engine: Engine) -> int:
    with engine.connect() as connection:
        return int(connection.execute(text("SELECT count(*) FROM queue_messages")).scalar_one())
