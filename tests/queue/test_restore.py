"""A database that goes back to a backup, beside a Kafka whose offsets do not."""

import pytest
from kafka import KafkaAdminClient, KafkaConsumer

from spinscope.queue.message import encode
from spinscope.store.server.connection import connect
from tests.queue.test_kafka_topic import numbered, read
from tests.support.articles import analysed, store
from tests.support.kafka import delete_unread
from tests.support.postgres import query
from tests.support.queues import Queue, story
from tests.support.rules import RuleAnalyzer
from tests.support.waiting import wait_for


@pytest.fixture(autouse=True)
def _two_partitions(monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_PARTITIONS", "2")


@pytest.mark.parametrize(("kept_offsets", "read_again"), [(True, 6), (False, 10)])
def test_no_article_since_the_backup_is_lost(kafka_queue, cluster, cli, tmp_path, kept_offsets, read_again):
    kafka_queue.publish(*map(story, range(4)))
    kafka_queue.drain(RuleAnalyzer())
    if not kept_offsets:  # As in a backup of release 0.2.
        query(kafka_queue.engine, "UPDATE queue_topics SET offsets = NULL")
    assert cli("db", "backup", tmp_path / "news.dump").status == 0
    kafka_queue.publish(*map(story, range(4, 10)))
    assert kafka_queue.drain(RuleAnalyzer()).stored == 6

    url = cluster.server.url(cluster.create_database(""))
    assert "Articles: 4." in cli("db", "restore", tmp_path / "news.dump", "--database-url", url).out
    restored = Queue(kafka_queue.given | {"database_url": url}, None)
    restored.engine = connect(restored.settings)
    assert restored.lag() == read_again
    restored.drain(RuleAnalyzer())
    for rows in ("SELECT id, text FROM articles ORDER BY id", "SELECT count(*) FROM spans", "TABLE failures"):
        assert query(restored.engine, rows) == query(kafka_queue.engine, rows)
    assert restored.lag() == 0
    restored.engine.dispose()


@pytest.mark.parametrize("later", [0, 3])
def test_a_running_consumer_goes_back_with_its_database(kafka_queue, later):
    with kafka_queue.subscriber() as subscriber:
        kafka_queue.send(*numbered("kept", 4))
        read(subscriber, numbered("kept", 4))
        ((backup,),) = query(kafka_queue.engine, "SELECT offsets::text FROM queue_topics")
        kafka_queue.send(*numbered("lost", 4))
        read(subscriber, numbered("lost", 4))
        kafka_queue.send(*numbered("new", later))
        in_hand = read(subscriber, numbered("new", later), acknowledge=False)
        query(kafka_queue.engine, "UPDATE queue_topics SET offsets = :backup", backup=backup)
        subscriber.acknowledge(in_hand)
        again = {delivery.payload for delivery in read(subscriber, numbered("lost", 4))}
    assert again.isdisjoint(numbered("kept", 4))


def test_all_that_expired_since_the_backup_is_reported(kafka_queue, broker, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_PARTITIONS", "1")
    with kafka_queue.subscriber() as subscriber:
        kafka_queue.send(*numbered("lost", 4))
        read(subscriber, numbered("lost", 4))
    kafka_queue.send(*numbered("unread", 2))
    delete_unread(broker, kafka_queue.settings)
    query(kafka_queue.engine, """UPDATE queue_topics SET offsets = '{"0": 1}'""")
    with kafka_queue.subscriber(gaps=[(0, 1, 6)]) as subscriber:
        wait_for(lambda: subscriber.poll(10, 5) or kafka_queue.gaps(), "the gap")


def test_an_upgraded_database_reads_nothing_again(kafka_queue):
    kafka_queue.publish(*map(story, range(4)))
    kafka_queue.send(b"not json")
    kafka_queue.drain(RuleAnalyzer())
    query(kafka_queue.engine, "UPDATE queue_topics SET offsets = NULL")
    kafka_queue.publish(story(4))
    assert kafka_queue.lag() == 1
    with kafka_queue.subscriber() as subscriber:
        subscriber.poll(0, 0.1)
    assert kafka_queue.lag() == 1


@pytest.mark.parametrize("is_running", [False, True])
def test_a_backup_without_offsets_is_told_from_an_upgrade(kafka_queue, is_running):
    """As pg_restore leaves a backup of release 0.2: it lacks messages that the group has committed."""
    payloads = [encode(story(number)) for number in range(6)]
    kafka_queue.send(*payloads)
    store(kafka_queue.engine, *(analysed(story(number)) for number in range(2)))
    with kafka_queue.subscriber() as subscriber:
        read(subscriber, payloads)
        query(kafka_queue.engine, "UPDATE queue_topics SET offsets = NULL")
        if is_running:
            read(subscriber, payloads[2:], acknowledge=False)
    assert kafka_queue.drain(RuleAnalyzer()).new == 4


def test_records_of_a_partition_that_moves_away_after_a_poll_are_checked_too(kafka_queue, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_PARTITIONS", "1")
    with kafka_queue.subscriber() as subscriber:
        kafka_queue.send(*numbered("lost", 4))
        read(subscriber, numbered("lost", 4))
    query(kafka_queue.engine, "UPDATE queue_topics SET offsets = '{}'")
    kafka_queue.send(b"new")
    monkeypatch.setattr(KafkaConsumer, "assignment", lambda _: set())
    with kafka_queue.subscriber() as subscriber:
        assert wait_for(lambda: subscriber.poll(1, 0.2), "a message")[0].payload == b"lost0"


def test_a_kafka_without_topic_ids_goes_back_too(kafka_queue, monkeypatch):
    describe = KafkaAdminClient.describe_topics
    monkeypatch.setattr(
        KafkaAdminClient,
        "describe_topics",
        lambda *given, **named: [topic | {"topic_id": None} for topic in describe(*given, **named)],
    )
    kafka_queue.publish(*map(story, range(4)))
    kafka_queue.drain(RuleAnalyzer())
    assert kafka_queue.lag() == 0
    query(kafka_queue.engine, "UPDATE queue_topics SET offsets = '{}'")
    assert kafka_queue.lag() == 4


def test_a_forgotten_group_reports_no_loss_of_what_was_stored(kafka_queue, broker, monkeypatch):
    kafka_queue.publish(*map(story, range(4)))
    kafka_queue.drain(RuleAnalyzer())
    delete_unread(broker, kafka_queue.settings)
    kafka_queue.publish(story(4))
    monkeypatch.setenv("SPINSCOPE_KAFKA_GROUP", f"{kafka_queue.settings.kafka_group}-again")
    assert kafka_queue.drain(RuleAnalyzer()).new == 1
    assert query(kafka_queue.engine, "TABLE failures") == []


def test_a_batch_that_a_failover_may_have_lost_comes_again(queue, private_postgres):
    """The server that takes the acknowledgement is not the one that took the batch."""
    moved = Queue(queue.given | {"database_url": private_postgres.url}, None)
    moved.engine = connect(moved.settings)
    moved.publish(story(1))
    with moved.subscriber() as subscriber:
        in_hand = read(subscriber, [encode(story(1))], acknowledge=False)
        private_postgres.stop()
        private_postgres.start()
        subscriber.acknowledge(in_hand)
    assert moved.drain(RuleAnalyzer()).new == 1
    moved.engine.dispose()
