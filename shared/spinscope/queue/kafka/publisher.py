"""Idempotent, acknowledged, compressed writes."""

import threading
from collections.abc import Sequence
from typing import Any

from kafka import KafkaProducer, errors

from spinscope.queue.interface import Publisher, TooLarge
from spinscope.queue.kafka.cluster import MAX_RECORD_BYTES, Cluster
from spinscope.queue.kafka.connection import REQUEST_SECONDS

_DELIVERY_SECONDS = REQUEST_SECONDS + 5
_TOO_LARGE = (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError)


class KafkaPublisher(Publisher):
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._lock = threading.Lock()
        self._producer: Any = None

    def send(self, messages: Sequence[tuple[str, bytes]]) -> None:
        with self._lock, self._cluster.connector.explained(self._discard):
            refused = self._send(messages, range(len(messages)))
        if refused:
            topic = self._cluster.topic
            raise TooLarge(
                f"it is too large for Kafka; raise max.message.bytes of the topic {topic}", refused
            )

    def close(self) -> None:
        with self._lock:
            self._discard()

    def _send(self, messages: Sequence[tuple[str, bytes]], positions: Sequence[int]) -> list[int]:
        """Sends those at `positions`, and gives the positions of any that are too large."""
        self._producer = self._producer or self._open()
        topic = self._cluster.topic
        receipts = {
            at: self._producer.send(topic, messages[at][1], messages[at][0].encode()) for at in positions
        }
        # flush() returns normally after a failed write. Only each record's future tells.
        self._producer.flush(_DELIVERY_SECONDS)
        if not any(isinstance(receipt.exception, _TOO_LARGE) for receipt in receipts.values()):
            for receipt in receipts.values():
                receipt.get(_DELIVERY_SECONDS)
            return []
        # A broker refuses a whole batch, which also leaves a hole in the producer's sequence numbers.
        unsent = [at for at, receipt in receipts.items() if not receipt.succeeded()]
        self._discard()
        if len(unsent) == 1:
            return unsent
        middle = len(unsent) // 2
        return self._send(messages, unsent[:middle]) + self._send(messages, unsent[middle:])

    def _open(self) -> Any:
        with self._cluster:
            self._cluster.ensure_topic()
        compression = self._cluster.settings.kafka_compression
        producer = self._cluster.connector.open(
            KafkaProducer,
            acks="all",
            enable_idempotence=True,
            compression_type=None if compression == "none" else compression,
            # Batches fill until the flush, which compresses better than sending each record at once.
            linger_ms=100,
            batch_size=256 * 1024,
            max_request_size=MAX_RECORD_BYTES,
            delivery_timeout_ms=_DELIVERY_SECONDS * 1000,
            max_block_ms=REQUEST_SECONDS * 1000,
            metrics_enabled=False,
        )
        # Its own splitting of a refused batch makes flush() fail, for good batches too.
        producer._sender._can_split = lambda *_: False
        return producer

    def _discard(self) -> None:
        producer, self._producer = self._producer, None
        if producer is None:
            return
        try:
            producer.close(timeout=1)
        except errors.KafkaError:
            # With records unsent, close() raises before it has stopped its thread.
            producer._sender.force_close()
            producer._closed = True
