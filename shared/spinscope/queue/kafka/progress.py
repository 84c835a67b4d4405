"""How far a topic has been read: in one consumer's memory, and in the database that its articles went to.

Kafka keeps the group's offsets too, but they outlive a database that is restored from a backup. So Postgres
gets each offset first, and where Kafka's is ahead of it, reading goes back.
"""

import json
import logging
import threading
from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, Engine, text

from spinscope.core import metrics
from spinscope.queue.message import BadMessage, decode
from spinscope.queue.settings import QueueSettings
from spinscope.store import failures
from spinscope.store.server.locks import transaction

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10

_SERVER_STARTED = text("SELECT pg_postmaster_start_time()")

_HAS_FAILURE = text("""
    SELECT EXISTS (SELECT FROM failures WHERE coalesce(raw_payload, convert_to(payload, 'UTF8')) = :payload)
""")
_HAS_ARTICLE = text("""
    SELECT EXISTS (SELECT FROM pruned_articles WHERE id = :id) OR EXISTS (
        SELECT FROM stored_articles WHERE fetched_at >= :fetched_at AND id IN (
            SELECT :id UNION SELECT article_id FROM stored_analyses JOIN texts ON texts.id = text_id
            WHERE text_hash = sha256(:text)
        )
    )
""")


class Progress:
    """Never offers an offset past a message that is still out. Rebalances call it from another thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._out: defaultdict[int, set[int]] = defaultdict(set)
        self._next: dict[int, int] = {}
        self._committed: dict[int, int] = {}
        self._assigned: set[int] = set()
        self._seen: set[int] = set()

    def newly_assigned(self, partitions: set[int]) -> set[int]:
        """Those that have come to this consumer since the last call. One that has left again stays new."""
        with self._lock:
            new = partitions - self._seen
            self._seen |= new & self._assigned
            return new

    def delivered(self, partition: int, offset: int) -> None:
        with self._lock:
            self._out[partition].add(offset)
            self._next[partition] = offset + 1

    def acknowledged(self, partition: int, offset: int) -> None:
        with self._lock:
            self._out[partition].discard(offset)

    def moved(self, partition: int, position: int) -> None:
        """Reading goes on from here: past a gap or a transaction marker, or back after a truncation."""
        with self._lock:
            self._next[partition] = position

    def keep_only(self, partitions: Collection[int]) -> None:
        """Forget the partitions that went to other consumers, who read them again from the last commit."""
        with self._lock:
            self._assigned = set(partitions)
            self._seen &= self._assigned
            for partition in self._next.keys() - self._assigned:
                for state in (self._out, self._next, self._committed):
                    state.pop(partition, None)

    def due(self) -> dict[int, int]:
        """The offsets that may be committed and have not been."""
        with self._lock:
            safe = {number: min([offset, *self._out[number]]) for number, offset in self._next.items()}
            return dict(safe.items() - self._committed.items())

    def committed(self, offsets: dict[int, int]) -> None:
        with self._lock:
            self._committed.update(offsets)


class StoredOffsets:
    """A topic's offsets in Postgres, as one consumer has seen them. It notices a restore or a failover."""

    def __init__(self, engine: Engine, topic_id: str) -> None:
        self._engine = engine
        self.topic_id = topic_id
        self._highest: dict[int, int] = {}
        with engine.connect() as connection:
            self._server_started = connection.scalar(_SERVER_STARTED)
        self.read()

    def read(self) -> dict[int, int]:
        with self._engine.connect() as connection:
            stored = stored_offsets(connection, self.topic_id) or {}
        self._highest = _highest(self._highest, stored)
        return stored

    def advance(self, offsets: Mapping[int, int]) -> bool:
        """Store the offsets, unless the database may have lost something. Says whether all is well."""
        with transaction(self._engine, _PATIENCE_SECONDS) as connection:
            stored = stored_offsets(connection, self.topic_id, lock=bool(offsets))
            is_same_server = connection.scalar(_SERVER_STARTED) == self._server_started
            if not is_same_server or stored is None or _highest(stored, self._highest) != stored:
                return False
            stored = _highest(stored, offsets)
            if offsets:
                update = text("UPDATE queue_topics SET offsets = :offsets WHERE id = :id")
                connection.execute(update, {"id": self.topic_id, "offsets": json.dumps(stored)})
        self._highest = stored
        return True


def _highest(ours: Mapping[int, int], theirs: Mapping[int, int]) -> dict[int, int]:
    return {**ours, **{number: offset for number, offset in theirs.items() if offset > ours.get(number, 0)}}


def stored_offsets(connection: Connection, topic_id: str, *, lock: bool = False) -> dict[int, int] | None:
    """The database has every message before these. None if release 0.2 left it, which kept no offsets."""
    query = text(f"SELECT offsets FROM queue_topics WHERE id = :id {'FOR UPDATE' if lock else ''}")
    offsets = row.offsets if (row := connection.execute(query, {"id": topic_id}).first()) else {}
    return None if offsets is None else {int(number): offset for number, offset in offsets.items()}


def adopt_offsets(
    engine: Engine, topic_id: str, offsets: Mapping[int, int], last_payloads: Collection[bytes]
) -> None:
    """Give the group's offsets to a database of release 0.2, if it has the last messages before them.

    If it lacks one, it may have been restored and not only upgraded, so the whole topic is read again.
    """
    update = text("UPDATE queue_topics SET offsets = :offsets WHERE id = :id AND offsets IS NULL")
    with engine.begin() as connection:
        is_whole = all(_has_message(connection, payload) for payload in last_payloads)
        connection.execute(update, {"id": topic_id, "offsets": json.dumps(offsets if is_whole else {})})


def _has_message(connection: Connection, payload: bytes) -> bool:
    if connection.scalar(_HAS_FAILURE, {"payload": payload}):
        return True
    try:
        article = decode(payload)
    except BadMessage:
        return False
    wanted = {"id": article.id, "fetched_at": article.fetched_at, "text": article.text.encode()}
    return bool(connection.scalar(_HAS_ARTICLE, wanted))


def record_topic(engine: Engine, name: str, topic_id: str) -> None:
    """Kafka forgets a deleted topic's offsets with it, so only Postgres can tell that there was one."""
    add = text(
        "INSERT INTO queue_topics VALUES (:topic_id, :topic, '{}') ON CONFLICT DO NOTHING RETURNING id"
    )
    earlier = text("SELECT count(*) - 1 FROM queue_topics WHERE name = :topic")
    details = {"topic": name, "topic_id": topic_id}
    with engine.begin() as connection:
        if connection.scalar(add, details) and connection.scalar(earlier, details):
            reason = (
                f"The topic {name} was deleted and made again. Any messages that were unread are gone, "
                "and Kafka can't say how many. The new topic is read from its start."
            )
            _record_loss(connection, "ARTICLES MAY BE LOST", reason, details)


def record_gap(engine: Engine, settings: QueueSettings, partition: int, start: int, end: int) -> None:
    """Kafka deleted the offsets from `start` up to `end` before any consumer had stored them."""
    reason = (
        f"Kafka deleted {end - start:,} messages that this group had not read: offsets {start} to "
        f"{end - 1} of partition {partition}. Add consumers, or raise the topic's retention."
    )
    place = {"topic": settings.kafka_topic, "group": settings.kafka_group, "partition": partition}
    with engine.begin() as connection:
        _record_loss(connection, "ARTICLES LOST", reason, place | {"start": start, "end": end})
    metrics.MESSAGES_EXPIRED.inc(end - start)


def _record_loss(connection: Connection, warning: str, reason: str, details: Mapping[str, object]) -> None:
    failures.record(connection, stage=failures.RETENTION_STAGE, reason=reason, payload=json.dumps(details))
    metrics.FAILURES.labels(failures.RETENTION_STAGE).inc()
    log.error("%s. %s", warning, reason, extra=details)
