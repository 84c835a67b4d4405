"""The topic: creating it, and the group's offsets in it."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kafka import IsolationLevel, KafkaAdminClient, KafkaConsumer, OffsetSpec, TopicPartition, errors
from kafka.admin import ConfigResource
from sqlalchemy import Engine

from spinscope.queue.interface import Backlog, Closing
from spinscope.queue.kafka.connection import REQUEST_SECONDS, Connector
from spinscope.queue.kafka.progress import adopt_offsets, record_topic, stored_offsets
from spinscope.queue.message import MAX_MESSAGE_BYTES
from spinscope.queue.settings import QueueSettings

_COORDINATOR_STARTING = (
    errors.CoordinatorNotAvailableError,
    errors.CoordinatorLoadInProgressError,
    errors.NotCoordinatorError,
)

log = logging.getLogger(__name__)

# Above the limit on a message, so that a record's own framing never tips it over.
MAX_RECORD_BYTES = MAX_MESSAGE_BYTES + 1024 * 1024
# The most that some providers allow. The longest text fits, once compressed.
_CAPPED_RECORD_BYTES = 8_000_000
_RETENTION_DAYS = 14
_MAX_REPLICAS = 3
_REFUSED_SETTING = (errors.PolicyViolationError, errors.InvalidConfigurationError, errors.InvalidRequestError)


@dataclass(frozen=True)
class Offsets:
    """Of one partition: the oldest message kept, the next to be stored, and the next to be written."""

    first: int
    committed: int
    end: int


class Cluster(Closing):
    def __init__(self, servers: str, settings: QueueSettings, engine: Engine) -> None:
        self.engine = engine
        self.settings = settings
        self.topic = settings.kafka_topic
        self.connector = Connector(servers, settings)
        self._client: Any = None

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    def ensure_topic(self) -> str:
        """The topic's id. It is created only if missing, so that a user without that right can use one."""
        with self.connector.explained(self.close):
            if self.topic_id():
                _check_topic(self._admin(), self.topic)
            else:
                _create_topic(self._admin(), self.settings)
            if not (topic_id := self.topic_id()):
                raise errors.UnknownTopicOrPartitionError(self.topic)
        record_topic(self.engine, self.topic, topic_id)
        return topic_id

    def topic_id(self) -> str | None:
        """None if there is no such topic. One that was deleted and made again has another id."""
        with self.connector.explained(self.close):
            topic_id, partitions = self._describe()
        return topic_id if partitions else None

    def offsets(self) -> dict[int, Offsets]:
        with self.connector.explained(self.close):
            topic_id, partitions = self._describe()
            if not partitions:
                return {}
            # In this order, a commit or a deletion between two calls can't look like a gap.
            first = self._admin().list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
            commits = self.commits()
            with self.engine.connect() as connection:
                stored = stored_offsets(connection, topic_id)
            end = self._admin().list_partition_offsets(
                dict.fromkeys(partitions, OffsetSpec.LATEST), IsolationLevel.READ_COMMITTED
            )
        found = {}
        for partition in partitions:
            number, oldest = partition.partition, first[partition].offset
            if number in commits:
                committed = trusted_offset(number, commits[number], topic_id, stored)
            else:  # Kafka forgets an idle group. What it kept is read again, and what was stored is no gap.
                committed = min(oldest, (stored or {}).get(number, 0))
            found[number] = Offsets(oldest, committed, end[partition].offset)
        return found

    def backlog(self) -> Backlog:
        offsets = self.offsets().values()
        return Backlog(
            waiting=sum(max(0, one.end - max(one.committed, one.first)) for one in offsets),
            expired=sum(max(0, one.first - one.committed) for one in offsets),
        )

    def commits(self) -> dict[int, Any]:
        """The group's offsets in Kafka. Read them before the database's, which a consumer writes first."""
        # A new cluster sets up its group coordinator on first use, and refuses requests meanwhile.
        deadline, group = time.monotonic() + REQUEST_SECONDS, self.settings.kafka_group
        with self.connector.explained(self.close):
            while True:
                try:
                    found = self._admin().list_group_offsets(group)[group].items()
                    return {
                        at.partition: one for at, one in found if at.topic == self.topic and one.offset >= 0
                    }
                except _COORDINATOR_STARTING:
                    if time.monotonic() > deadline:
                        raise
                    self.close()  # The client would keep asking the coordinator that it remembers.
                    time.sleep(0.25)

    def fill_in_offsets(self, topic_id: str) -> None:
        """Release 0.2 kept no offsets in the database."""
        with self.engine.connect() as connection:
            if stored_offsets(connection, topic_id) is not None:
                return
        offsets = self.offsets()
        payloads = [
            self._payload_at(number, one.committed - 1)
            for number, one in offsets.items()
            if one.first < one.committed <= one.end
        ]
        committed = {number: one.committed for number, one in offsets.items()}
        adopt_offsets(self.engine, topic_id, committed, payloads)

    def _payload_at(self, number: int, offset: int) -> bytes:
        """Empty if no message is there, as where a transaction's marker took the offset."""
        partition = TopicPartition(self.topic, number)
        with self.connector.open(KafkaConsumer, enable_auto_commit=False) as reader:
            reader.assign([partition])
            reader.seek(partition, offset)
            records = reader.poll(REQUEST_SECONDS * 1000, max_records=1).get(partition, ())
        return b"".join(record.value or b"" for record in records if record.offset == offset)

    def _describe(self) -> tuple[str, list[Any]]:
        """The topic's id and its partitions. Before Kafka 2.8 a topic has no id, so its name stands in."""
        (topic,) = self._admin().describe_topics([self.topic])
        problem = errors.for_code(topic["error_code"])
        if problem not in (errors.NoError, errors.UnknownTopicOrPartitionError):
            raise problem(self.topic)
        partitions = [TopicPartition(self.topic, one["partition_index"]) for one in topic["partitions"]]
        return str(topic.get("topic_id") or self.topic), partitions

    def _admin(self) -> Any:
        self._client = self._client or self.connector.open(KafkaAdminClient)
        return self._client


def trusted_offset(partition: int, commit: Any, topic_id: str, stored: Mapping[int, int] | None) -> int:
    """A commit that was made in a deleted topic, or is past what the database has, is not believed."""
    offset: int = commit.offset
    # A consumer writes the topic's id beside each offset. Release 0.1 and Kafka's tools write none.
    if not commit.metadata:
        return offset
    if commit.metadata != topic_id:
        return 0
    return offset if stored is None else min(offset, stored.get(partition, 0))


def _create_topic(admin: Any, settings: QueueSettings) -> None:
    name, replicas = settings.kafka_topic, settings.kafka_replicas or _usual_replicas(admin)
    configs = {
        "retention.ms": str(_RETENTION_DAYS * 86_400_000),
        "min.insync.replicas": str(max(1, min(replicas, _MAX_REPLICAS) - 1)),
        "cleanup.policy": "delete",
    }

    def create(size: int | None) -> None:
        sized = configs | ({"max.message.bytes": str(size)} if size else {})
        topic = {
            "num_partitions": settings.kafka_partitions,
            "replication_factor": replicas,
            "configs": sized,
        }
        with suppress(errors.TopicAlreadyExistsError):
            admin.create_topics({name: topic})
            log.info("Created the topic %s with %d partitions", name, settings.kafka_partitions)
        admin.wait_for_topics([name])

    for size in (MAX_RECORD_BYTES, _CAPPED_RECORD_BYTES):
        with suppress(*_REFUSED_SETTING):
            return create(size)
    return create(None)


def _check_topic(admin: Any, name: str) -> None:
    """Any other client of a broker that creates topics on demand may have made this one."""
    size = _number(admin, "topic", name, "max.message.bytes")
    if size and size < _CAPPED_RECORD_BYTES:
        log.warning(
            "The topic %s has a max.message.bytes of %d, which a very long article exceeds", name, size
        )


def _usual_replicas(admin: Any) -> int:
    """As the cluster keeps its own offsets. A count of its brokers would miss those that are down."""
    # kafka-python's describe_cluster raises KeyError on Kafka 3.6 and older.
    alive = admin._manager.run(admin._get_cluster_metadata, [])["brokers"]
    stated = _number(admin, "broker", str(alive[0]["node_id"]), "offsets.topic.replication.factor")
    return min(stated or _MAX_REPLICAS, _MAX_REPLICAS)


def _number(admin: Any, kind: str, name: str, setting: str) -> int | None:
    """None where the login may not read it."""
    with suppress(errors.BrokerResponseError, KeyError):
        found = admin.describe_configs([ConfigResource(kind, name, [setting])], config_filter="all")
        return int(found[kind][name][setting]["value"])
    return None
