import json

import pytest
from kafka import KafkaAdminClient, KafkaConsumer, OffsetAndMetadata, TopicPartition, errors

from spinscope.core.service import Unavailable
from spinscope.queue import open_publisher
from spinscope.queue.failures import replay
from spinscope.queue.interface import TooLarge
from spinscope.queue.kafka.cluster import MAX_RECORD_BYTES, Cluster, _number
from spinscope.queue.message import encode
from spinscope.store import failures
from tests.support.articles import article, prose
from tests.support.kafka import delete_topic
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rules import RuleAnalyzer
from tests.support.waiting import wait_for

LONG = article("long", prose(1, 30_000))


@pytest.fixture
def queue(kafka_queue, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_PARTITIONS", "1")
    return kafka_queue


@pytest.fixture
def admin(broker):
    with KafkaAdminClient(bootstrap_servers=broker.address) as admin:
        yield admin


@pytest.fixture
def small_topic(queue, admin):
    settings = {"num_partitions": 1, "configs": {"max.message.bytes": "4000"}}
    admin.create_topics({queue.settings.kafka_topic: settings}, wait_for_metadata=True)


def numbered(prefix, count):
    return [f"{prefix}{number}".encode() for number in range(count)]


def read(subscriber, payloads, acknowledge=True):
    """Polls until all of these have come."""
    deliveries = []

    def all_came():
        deliveries.extend(found := subscriber.poll(100, 0.2))
        if acknowledge:
            subscriber.acknowledge(found)
        return {delivery.payload for delivery in deliveries} >= set(payloads)

    wait_for(all_came, "the messages")
    return deliveries


def reports(queue):
    return query(queue.engine, "SELECT left(reason, 60), attempts FROM failures WHERE stage = 'retention'")


def size_limit(queue, admin):
    return _number(admin, "topic", queue.settings.kafka_topic, "max.message.bytes")


@pytest.mark.parametrize("count", [3, 10, 25])
def test_a_topic_remade_between_polls_is_read_from_its_start_and_reported(queue, broker, count):
    queue.send(*numbered("old", 10))
    with queue.subscriber() as subscriber:
        read(subscriber, numbered("old", 10))
        delete_topic(broker, queue.settings)
        queue.send(*numbered("new", count))
        read(subscriber, numbered("new", count))
    ((reason, times),) = reports(queue)
    assert "was deleted and made again" in reason and times == 1


def test_a_topic_remade_while_nothing_runs_is_reported(queue, broker, admin):
    queue.publish(story(1))
    delete_topic(broker, queue.settings)
    admin.create_topics([queue.settings.kafka_topic], wait_for_metadata=True)
    assert reports(queue) == []
    assert queue.drain(RuleAnalyzer()).stored == 0
    assert len(reports(queue)) == 1


def test_an_offset_of_the_deleted_topic_skips_nothing_in_the_new_one(queue, broker):
    settings = queue.settings
    queue.publish(*map(story, range(5)))
    with KafkaConsumer(bootstrap_servers=broker.address, group_id=settings.kafka_group) as late:
        late.commit({TopicPartition(settings.kafka_topic, 0): OffsetAndMetadata(3, "an-earlier-topic")})
    assert queue.lag() == 5
    assert queue.drain(RuleAnalyzer()).stored == 5
    assert queue.lag() == 0


def test_an_offset_that_release_0_1_committed_holds(queue, broker):
    settings = queue.settings
    queue.publish(*map(story, range(5)))
    with KafkaConsumer(bootstrap_servers=broker.address, group_id=settings.kafka_group) as old:
        old.commit({TopicPartition(settings.kafka_topic, 0): OffsetAndMetadata(3, "")})
    assert queue.drain(RuleAnalyzer()).stored == 2


def test_a_message_of_the_deleted_topic_acknowledges_none_of_the_new_one(queue, broker):
    queue.send(b"old")
    with queue.subscriber() as subscriber:
        old = read(subscriber, [b"old"], acknowledge=False)
        delete_topic(broker, queue.settings)
        queue.send(b"new")
        read(subscriber, [b"new"], acknowledge=False)
        subscriber.acknowledge(old)
    assert queue.lag() == 1


def test_a_consumer_remakes_a_deleted_topic_with_our_settings_not_the_brokers(queue, broker, admin):
    with queue.subscriber() as subscriber, Cluster(broker.address, queue.settings, queue.engine) as cluster:
        queue.send(b"old")
        read(subscriber, [b"old"])
        delete_topic(broker, queue.settings)
        wait_for(lambda: subscriber.poll(1, 0.2) or cluster.offsets(), "the topic to come back")
        assert len(cluster.offsets()) == 1  # The broker's default is 12.


def test_no_client_makes_a_topic_by_asking_for_it(queue, broker, admin):
    with Cluster(broker.address, queue.settings, queue.engine).connector.open(KafkaConsumer) as consumer:
        consumer.subscribe([queue.settings.kafka_topic])
        consumer.poll(1000)
    assert queue.settings.kafka_topic not in admin.list_topics()


def test_an_article_over_the_topics_limit_stops_no_other(queue, small_topic, caplog):
    with open_publisher(queue.settings, queue.engine) as publisher:
        with pytest.raises(TooLarge, match=r"max\.message\.bytes") as raised:
            publisher.publish([*map(story, range(100)), LONG, *map(story, range(100, 110))])
        publisher.publish([story(110)])
    assert raised.value.positions == [100]
    assert "has a max.message.bytes of 4000" in caplog.text
    assert queue.lag() == 111


def test_ingest_names_the_record_that_the_topic_refuses(queue, small_topic, cli, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text("\n".join(json.dumps({"text": one.text}) for one in (story(1), LONG, story(2))))
    ran = cli("ingest", path)
    assert ran.status == 1
    assert f"{path}, line 2: it is too large for Kafka" in ran.err and "Queued 2 articles" in ran.err
    assert queue.lag() == 2


def test_a_retry_that_the_topic_refuses_stays_listed(queue, small_topic):
    with queue.engine.begin() as connection:
        ids = [
            failures.record(connection, stage="store", reason="x", payload=encode(one))
            for one in (story(1), LONG)
        ]
    with open_publisher(queue.settings, queue.engine) as publisher:
        replayed = replay(queue.engine, publisher, ids)
    assert (replayed.messages, replayed.kept) == (1, 1)
    assert query(queue.engine, "SELECT id FROM failures") == [(ids[1],)]


def test_a_topic_waits_for_its_replicas(queue, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_REPLICAS", "2")
    with pytest.raises(Unavailable, match="too few brokers"):
        queue.send(b"a")
    # A cluster that keeps three copies of its own offsets, with one broker up.
    monkeypatch.delenv("SPINSCOPE_KAFKA_REPLICAS")
    stated = {"broker": {"1": {"offsets.topic.replication.factor": {"value": "3"}}}}
    monkeypatch.setattr(KafkaAdminClient, "describe_configs", lambda *_, **__: stated)
    with pytest.raises(Unavailable, match="too few brokers"):
        queue.send(b"a")


@pytest.mark.parametrize(("cap", "expected"), [(8 * 2**20, 8_000_000), (2**20, MAX_RECORD_BYTES)])
def test_a_providers_cap_on_messages_is_kept_to(queue, admin, monkeypatch, cap, expected):
    """A real policy is a Java class in the broker. Under the lower cap, the broker's own size holds."""
    create = KafkaAdminClient.create_topics

    def under_policy(client, topics):
        if any(int(one["configs"].get("max.message.bytes", 0)) > cap for one in topics.values()):
            raise errors.PolicyViolationError("max.message.bytes is too high")
        return create(client, topics)

    monkeypatch.setattr(KafkaAdminClient, "create_topics", under_policy)
    queue.send(b"a")
    assert size_limit(queue, admin) == expected
