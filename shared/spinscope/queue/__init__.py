"""The queue between crawler and consumer: Kafka if SPINSCOPE_KAFKA is set, else a Postgres table."""

from sqlalchemy import Engine

from spinscope.queue.interface import Backlog, Delivery, Publisher, Subscriber
from spinscope.queue.postgres import PostgresPublisher, PostgresSubscriber, postgres_lag
from spinscope.queue.settings import QueueSettings

__all__ = ["Delivery", "Publisher", "Subscriber"]


def open_publisher(settings: QueueSettings, engine: Engine) -> Publisher:
    if not settings.kafka:
        return PostgresPublisher(engine)
    from spinscope.queue.kafka.cluster import Cluster
    from spinscope.queue.kafka.publisher import KafkaPublisher

    return KafkaPublisher(Cluster(settings.kafka, settings, engine))


def open_subscriber(settings: QueueSettings, engine: Engine) -> Subscriber:
    if not settings.kafka:
        return PostgresSubscriber(engine, settings.queue_timeout)
    from spinscope.queue.kafka.cluster import Cluster
    from spinscope.queue.kafka.subscriber import KafkaSubscriber

    return KafkaSubscriber(Cluster(settings.kafka, settings, engine))


def queue_backlog(settings: QueueSettings, engine: Engine) -> Backlog:
    """Messages that no consumer has finished, without joining the consumers."""
    if not settings.kafka:
        return Backlog(postgres_lag(engine))
    from spinscope.queue.kafka.cluster import Cluster

    with Cluster(settings.kafka, settings, engine) as cluster:
        return cluster.backlog()


def queue_lag(settings: QueueSettings, engine: Engine) -> int:
    return queue_backlog(settings, engine).waiting
