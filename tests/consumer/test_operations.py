"""`status` and `failures`, as a user runs them."""

import json
from contextlib import closing

import pytest

from spinscope.consumer.pipeline import Totals
from spinscope.queue.kafka.broker import free_port
from spinscope.queue.message import MAX_MESSAGE_BYTES, encode
from spinscope.queue.settings import QueueSettings
from spinscope.store import failures
from spinscope.store.crawl import feeds
from tests.support.kafka import PASSWORD, delete_unread
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rules import RuleAnalyzer, choke_on
from tests.support.sites import Site
from tests.support.waiting import wait_for


def lines(result):
    return {line[:12].strip(): line[12:] for line in result.stdout.splitlines()}


def test_status_shows_feeds_lag_consumers_throughput_and_failures(queue):
    with queue.engine.begin() as connection:
        feeds.add(connection, [feeds.Source("https://herald.example/feed")])
    queue.send(b"not json", *(encode(story(number)) for number in range(3)))
    before = lines(queue.run("status", status=1))
    assert before["Feeds"] == "1, 1 not yet polled"
    assert before["Queue lag"].startswith("4 waiting")
    assert before["Consumers"] == "none running; start one with `spinscope consume`"

    with queue.consuming(RuleAnalyzer()):
        wait_for(lambda: queue.lag() == 0, "the queue to empty")
        after = json.loads(queue.run("status", "--format", "jsonl", status=1).stdout)
    assert [member["model"] for member in after["consumers"]] == ["rules-1"]
    assert (after["queue"]["lag"], after["failures"]) == (0, {"decode": 1})
    assert (after["articles"]["total"], after["articles"]["last_5_minutes"]) == (3, 3)
    assert query(queue.engine, "TABLE consumers") == []


def test_status_is_loud_about_messages_that_no_consumer_will_get(kafka_queue, postgres_queue, broker):
    postgres_queue.publish(story(9))
    kafka_queue.publish(*map(story, range(4)))
    delete_unread(broker, QueueSettings())
    assert (
        "4 LOST: Kafka deleted them unread; 1 in Postgres"
        in lines(kafka_queue.run("status", status=1))["Queue lag"]
    )


def test_status_without_kafka_shows_the_rest_and_no_password(postgres_queue):
    login = ["--kafka-username", "desk", "--kafka-password", PASSWORD]
    result = postgres_queue.run("status", "--kafka", f"127.0.0.1:{free_port()}", *login, status=1)
    assert lines(result)["Articles"] == "0 stored"
    assert "can't reach Kafka" in result.stderr
    assert PASSWORD not in result.stdout + result.stderr


def test_a_retry_stores_what_can_now_be_analysed_and_lists_the_rest_again(queue):
    choking = encode(story(1, " Gristle."))
    queue.send(choking, b"\xff\x00\x1b[2J", b"x" * (MAX_MESSAGE_BYTES + 1))
    queue.drain(RuleAnalyzer(before=choke_on("Gristle")))
    listed = queue.run("failures", "list", "--stage", "Analyze", "--format", "jsonl").stdout
    assert json.loads(listed)["payload"].encode() == choking

    assert "Messages queued again: 2." in queue.run("failures", "retry").stdout
    assert queue.drain(RuleAnalyzer()) == Totals(new=1, failed=1)
    with queue.engine.connect() as connection:
        assert sorted(failure.payload[:6] for failure in failures.find(connection)) == [
            b"xxxxxx",
            b"\xff\x00\x1b[2J",
        ]


def test_a_retried_link_is_fetched_again(postgres_queue):
    loopback = {"SPINSCOPE_ALLOW_HOSTS": "127.0.0.1", "SPINSCOPE_HOST_DELAY": "0"}
    with closing(Site()) as site:
        postgres_queue.run("feeds", "add", site.feed(f"{site.url}/late"), **loopback)
        postgres_queue.run("crawl", "--once", **loopback)
        site.story("late")
        assert (
            "Links to fetch again: 1." in postgres_queue.run("failures", "retry", "--stage", "fetch").stdout
        )
        postgres_queue.run("crawl", "--once", **loopback)
    assert (postgres_queue.lag(), query(postgres_queue.engine, "TABLE failures")) == (1, [])


def test_a_retry_that_cannot_publish_keeps_the_failure(postgres_queue):
    postgres_queue.send(b"not json")
    postgres_queue.drain(RuleAnalyzer())
    postgres_queue.run("failures", "retry", "--kafka", f"127.0.0.1:{free_port()}", status=1)
    assert "not JSON" in postgres_queue.run("failures", "list").stdout
    assert postgres_queue.run("failures", "delete", "--stage", "decode").stdout == "Failures deleted: 1.\n"
    assert query(postgres_queue.engine, "TABLE failures") == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["retry", "7"], "the id 7"),
        (["list", "--stage", "decod"], "the stages are"),
        (["delete"], "say which"),
    ],
)
def test_a_mistake_gives_one_line(postgres_queue, arguments, cause):
    (line,) = postgres_queue.run("failures", *arguments, status=1).stderr.splitlines()
    assert cause in line
