"""Idempotent, acknowledged, compressed writes."""

import threading
from collections.abc import Sequence
from typing import Any

from kafka import KafkaProducer, errors

from spinscope.queue.interface import Publisher
from spinscope.queue.kafka.cluster import MAX_RECORD_BYTES, Cluster
from spinscope.queue.kafka.connection import REQUEST_SECONDS

_DELIVERY_SECONDS = REQUEST_SECONDS + 5


class KafkaPublisher(Publisher):
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._lock = threading.Lock()
        self._producer: Any = None

    def send(self, messages: Sequence[tuple[str, bytes]]) -> None:
        with self._lock, self._cluster.connector.explained(self._discard):
            self._producer = self._producer or self._open()
            topic = self._cluster.topic
            receipts = [self._producer.send(topic, payload, key.encode()) for key, payload in messages]
            # flush() returns normally after a failed write. Only each record's future tells.
            self._producer.flush(_DELIVERY_SECONDS)
            for receipt in receipts:
                receipt.get(_DELIVERY_SECONDS)

    def close(self) -> None:
        with self._lock:
            self._discard()

    def _open(self) -> Any:
        with self._cluster:
            self._cluster.ensure_topic()
        compression = self._cluster.options.kafka_compression
        return self._cluster.connector.open(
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
            allow_auto_create_topics=False,
            metrics_enabled=False,
        )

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
