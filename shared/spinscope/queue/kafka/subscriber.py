"""A member of the consumer group. After any error it starts afresh from the committed offsets."""

import logging
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from kafka import ConsumerRebalanceListener, KafkaConsumer, OffsetAndMetadata, TopicPartition, errors
from kafka.coordinator.assignors.roundrobin import RoundRobinPartitionAssignor
from kafka.structs import MemberState
from sqlalchemy.exc import DBAPIError

from spinscope.core.errors import UserError
from spinscope.queue.interface import POLL_BYTES, Delivery, Subscriber
from spinscope.queue.kafka.cluster import Cluster, trusted_offset
from spinscope.queue.kafka.connection import REQUEST_SECONDS
from spinscope.queue.kafka.progress import Progress, StoredOffsets, record_gap

log = logging.getLogger(__name__)

# Records are decompressed as they are taken, so taking few at a time bounds memory when they are huge.
_RECORDS_AT_A_TIME = 16
_JOIN_POLL_SECONDS = 0.5
_JOIN_PATIENCE_SECONDS = 3
_CHECK_SECONDS = 2


class _Listener(ConsumerRebalanceListener):  # type: ignore[misc]
    """Runs on kafka-python's I/O thread, where commit() raises. A retained partition keeps its position."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def on_partitions_revoked(self, revoked: set[Any]) -> None:
        """Every rebalance revokes everything. The assignment that follows says what really moved."""

    def on_partitions_lost(self, lost: set[Any]) -> None:
        self._progress.keep_only(())

    def on_partitions_assigned(self, assigned: set[Any]) -> None:
        partitions = sorted(partition.partition for partition in assigned)
        self._progress.keep_only(partitions)
        log.info("Reading partitions %s", partitions)


class KafkaSubscriber(Subscriber):
    """Each fresh start has a new `Progress`, which is the epoch of its deliveries."""

    _stored: StoredOffsets

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._consumer: Any = None
        self._progress = Progress()
        self._taken: list[Delivery] = []
        self._checked_at = self._member_at = time.monotonic()

    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        with self._cluster.connector.explained(self._discard):
            if not self._consumer:
                self._open()
            try:
                self._take(limit, timeout)
                self._finish_joining()
            except (errors.LogTruncationError, errors.UnknownTopicOrPartitionError):
                self._start_afresh()
            if time.monotonic() > self._checked_at + _CHECK_SECONDS:
                self._leave_deleted_topic()
                self._follow_restore()
                self._checked_at = time.monotonic()
            self._commit()
        totals = accumulate(len(delivery.payload) for delivery in self._taken)
        count = min(limit, 1 + sum(total < POLL_BYTES for total in totals))
        deliveries, self._taken = self._taken[:count], self._taken[count:]
        return deliveries

    def acknowledge(self, deliveries: Sequence[Delivery]) -> None:
        for delivery in deliveries:
            if delivery.epoch is self._progress:
                self._progress.acknowledged(delivery.partition, delivery.offset)
        with self._cluster.connector.explained(self._discard):
            self._commit()

    def caught_up(self) -> bool:
        offsets = self._cluster.offsets()
        self._leave_deleted_topic()
        if not self._is_member():
            return False
        # A consumer without partitions is a spare, and waits for the others.
        mine = [partition.partition for partition in self._consumer.assignment()] or list(offsets)
        self._pass_markers()
        return all(offsets[number].committed >= offsets[number].end for number in mine if number in offsets)

    def lag(self) -> int:
        waiting = self._cluster.backlog().waiting
        self._pass_markers()
        return waiting

    def close(self) -> None:
        with suppress(errors.KafkaError, DBAPIError, UserError):
            self._commit()
        self._discard()
        self._cluster.close()

    def _open(self) -> None:
        topic_id = self._cluster.ensure_topic()
        self._cluster.fill_in_offsets(topic_id)
        self._stored = StoredOffsets(self._cluster.engine, topic_id)
        session_ms = int(self._cluster.settings.queue_timeout * 1000)
        consumer = self._cluster.connector.open(
            KafkaConsumer,
            group_id=self._cluster.settings.kafka_group,
            enable_auto_commit=False,
            # Any automatic reset would step over deleted messages without a word.
            auto_offset_reset="none",
            isolation_level="read_committed",
            partition_assignment_strategy=(RoundRobinPartitionAssignor,),
            session_timeout_ms=session_ms,
            heartbeat_interval_ms=min(1000, session_ms // 4),
            max_poll_interval_ms=2 * session_ms,
            max_partition_fetch_bytes=512 * 1024,
            fetch_max_bytes=POLL_BYTES,
            metrics_enabled=False,
        )
        self._consumer, self._member_at = consumer, time.monotonic()
        consumer.subscribe([self._cluster.topic], listener=_Listener(self._progress))
        # A leader that joins before it has the topic's metadata assigns no partitions to anyone.
        consumer.partitions_for_topic(self._cluster.topic)

    def _take(self, limit: int, timeout: float) -> None:
        """Fill `_taken` up to the limit. With no room, poll with partitions paused, to stay in the group."""
        while True:
            room = limit - len(self._taken)
            if sum(len(delivery.payload) for delivery in self._taken) >= POLL_BYTES:
                room = 0
            (self._consumer.resume if room > 0 else self._consumer.pause)(*self._consumer.assignment())
            fetched = self._fetch(max(1, min(room, _RECORDS_AT_A_TIME)), 0 if self._taken else timeout)
            if not fetched or room <= 0 or len(self._taken) >= limit:
                return

    def _fetch(self, count: int, timeout: float) -> bool:
        try:
            batches = self._consumer.poll(timeout_ms=timeout * 1000, max_records=count)
        except errors.NoOffsetForPartitionError as error:
            for partition in error.args[0]:
                self._consumer.seek(partition, 0)
            return False
        except errors.OffsetOutOfRangeError as error:
            rewound = self._rewind(error.args[0])  # After a restore the gap starts earlier.
            for partition, position in error.args[0].items():
                if partition not in rewound:
                    self._cross_gap(partition, position)
            return False
        rewound = self._rewind(batches)
        for partition, records in batches.items():
            for record in () if partition in rewound else records:
                self._progress.delivered(record.partition, record.offset)
                payload = bytes(record.value or b"")
                self._taken.append(Delivery(payload, record.partition, record.offset, self._progress))
        return bool(batches)

    def _leave_deleted_topic(self) -> None:
        """Positions mean nothing in a new topic of the same name."""
        if self._consumer and self._cluster.topic_id() != self._stored.topic_id:
            self._start_afresh()

    def _follow_restore(self) -> None:
        """The database may be restored under a running consumer. While it is down, there is nothing to do."""
        with suppress(DBAPIError):
            if not self._stored.advance({}):
                self._start_afresh()

    def _start_afresh(self) -> None:
        taken = self._taken  # What was fetched and not yet delivered may be the only copy left.
        self._discard()
        self._taken = taken

    def _rewind(self, just_read: Iterable[Any]) -> set[Any]:
        """Go back in new partitions whose offset was reached in a deleted topic, or before a restore.

        Those that were just read are checked too, even if a rebalance has taken them away since.
        """
        partitions = {one.partition: one for one in (*self._consumer.assignment(), *just_read)}
        if not (new := self._progress.newly_assigned(set(partitions))):
            return set()
        try:
            commits, stored = self._cluster.commits(), self._stored.read()
        except Exception:
            self._discard()  # Its positions are unchecked, and past records that nobody has been given.
            raise
        rewound = set()
        for number in new & commits.keys():
            offset = trusted_offset(number, commits[number], self._stored.topic_id, stored)
            if offset < commits[number].offset:
                log.warning("Reading partition %d again from %d, where the database ends", number, offset)
                rewound.add(partitions[number])
                self._seek(partitions[number], offset)
        return rewound

    def _seek(self, partition: Any, offset: int) -> None:
        with suppress(ValueError):  # The partition has gone to another consumer.
            self._consumer.seek(partition, offset)
            self._progress.moved(partition.partition, offset)

    def _finish_joining(self) -> None:
        """kafka-python begins again a join that ends between two polls, so leave no pause between them."""
        patience = time.monotonic() + _JOIN_PATIENCE_SECONDS
        deadline = self._member_at + 2 * self._cluster.settings.queue_timeout + REQUEST_SECONDS
        while not self._is_member():
            if time.monotonic() > deadline:
                raise errors.KafkaTimeoutError("the consumer group did not finish rebalancing")
            if time.monotonic() > patience:
                return
            self._fetch(1, _JOIN_POLL_SECONDS)
        self._member_at = time.monotonic()

    def _cross_gap(self, partition: Any, position: int) -> None:
        """Move on from a position that Kafka does not have. A loss is recorded before it is passed."""
        number = partition.partition
        offsets = self._cluster.offsets().get(number)
        if offsets is None:
            raise errors.UnknownTopicOrPartitionError(self._cluster.topic)
        if offsets.first <= position <= offsets.end:
            return
        resume_at = offsets.first
        if position > offsets.end:
            log.error("Partition %d is shorter than it was; reading it again from its start", number)
        elif (unread := max(position, offsets.committed)) < offsets.first:
            record_gap(self._cluster.engine, self._cluster.settings, number, unread, offsets.first)
        else:  # Another consumer had stored them.
            resume_at = min(offsets.committed, offsets.end)
        self._seek(partition, resume_at)

    def _pass_markers(self) -> None:
        """Another producer's transaction ends in a marker that takes an offset but is never delivered."""
        if not self._is_member():
            return
        with self._cluster.connector.explained(self._discard), suppress(errors.NoOffsetForPartitionError):
            positions = {
                one: self._consumer.position(one, timeout_ms=0) for one in self._consumer.assignment()
            }
            for partition in positions.keys() - self._rewind(positions):
                if positions[partition]:
                    self._progress.moved(partition.partition, positions[partition])

    def _commit(self) -> None:
        if not self._is_member() or not (due := self._progress.due()):
            return
        if not self._stored.advance(due):
            self._start_afresh()
            return
        offsets = {
            TopicPartition(self._cluster.topic, number): OffsetAndMetadata(offset, self._stored.topic_id)
            for number, offset in due.items()
        }
        # Refused during a rebalance. What stays here is committed after it; the rest is replayed.
        with suppress(errors.CommitFailedError, errors.RebalanceInProgressError):
            self._consumer.commit(offsets)
            self._progress.committed(due)

    def _is_member(self) -> bool:
        return bool(self._consumer and self._consumer.group_metadata().state == MemberState.STABLE)

    def _discard(self) -> None:
        consumer, self._consumer = self._consumer, None
        self._progress, self._taken = Progress(), []
        if consumer:
            consumer.close(autocommit=False, timeout_ms=2000)
