"""The topic and the group's progress through it."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from kafka import IsolationLevel, KafkaAdminClient, OffsetSpec, TopicPartition, errors

from spinscope.queue.interface import Backlog
from spinscope.queue.kafka.connection import REQUEST_SECONDS, Connector
from spinscope.queue.message import MAX_MESSAGE_BYTES
from spinscope.queue.settings import QueueSettings

log = logging.getLogger(__name__)

# Above the limit on a message, so that a record's own framing never tips it over.
MAX_RECORD_BYTES = MAX_MESSAGE_BYTES + 1024 * 1024
_RETENTION_DAYS = 14
_COORDINATOR_STARTING = (
    errors.CoordinatorNotAvailableError,
    errors.CoordinatorLoadInProgressError,
    errors.NotCoordinatorError,
)


@dataclass(frozen=True)
class Offsets:
    """Of one partition: the oldest message kept, the next to be stored, and the next to be written."""

    first: int
    committed: int
    end: int


class Cluster:
    def __init__(self, servers: str, options: QueueSettings) -> None:
        self.options = options
        self.topic = options.kafka_topic
        self.connector = Connector(servers, options)
        self._client: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    def ensure_topic(self) -> None:
        """Create the topic only if it is missing, so that a user without that right can use one."""
        with self.connector.explained(self.close):
            if self._partitions():
                return
            brokers = len(self._admin().describe_cluster()["brokers"])
            replicas = min(brokers, 3)
            topic = {
                "num_partitions": self.options.kafka_partitions,
                "replication_factor": replicas,
                "configs": {
                    "max.message.bytes": str(MAX_RECORD_BYTES),
                    "retention.ms": str(_RETENTION_DAYS * 86_400_000),
                    "min.insync.replicas": str(max(1, replicas - 1)),
                    "cleanup.policy": "delete",
                },
            }
            with suppress(errors.TopicAlreadyExistsError):
                self._admin().create_topics({self.topic: topic})
                log.info("Created the topic %s with %d partitions", self.topic, topic["num_partitions"])
            self._admin().wait_for_topics([self.topic])

    def offsets(self) -> dict[int, Offsets]:
        with self.connector.explained(self.close):
            partitions = self._partitions()
            if not partitions:
                return {}
            # In this order, a commit or a deletion between two calls can't look like a gap.
            first = self._admin().list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
            committed = self._committed(self.options.kafka_group)
            end = self._admin().list_partition_offsets(
                dict.fromkeys(partitions, OffsetSpec.LATEST), IsolationLevel.READ_COMMITTED
            )
        return {
            partition.partition: Offsets(
                first[partition].offset, committed.get(partition, 0), end[partition].offset
            )
            for partition in partitions
        }

    def backlog(self) -> Backlog:
        offsets = self.offsets().values()
        return Backlog(
            waiting=sum(max(0, one.end - max(one.committed, one.first)) for one in offsets),
            expired=sum(max(0, one.first - one.committed) for one in offsets),
        )

    def _committed(self, group: str) -> dict[Any, int]:
        # A new cluster sets up its group coordinator on first use, and refuses requests meanwhile.
        deadline = time.monotonic() + REQUEST_SECONDS
        while True:
            try:
                found = self._admin().list_group_offsets(group)[group]
                return {partition: max(0, commit.offset) for partition, commit in found.items()}
            except _COORDINATOR_STARTING:
                if time.monotonic() > deadline:
                    raise
                self.close()  # The client would keep asking the coordinator that it remembers.
                time.sleep(0.25)

    def _partitions(self) -> list[Any]:
        (topic,) = self._admin().describe_topics([self.topic])
        problem = errors.for_code(topic["error_code"])
        if problem not in (errors.NoError, errors.UnknownTopicOrPartitionError):
            raise problem(self.topic)
        return [TopicPartition(self.topic, partition["partition_index"]) for partition in topic["partitions"]]

    def _admin(self) -> Any:
        self._client = self._client or self.connector.open(KafkaAdminClient)
        return self._client
