"""Kafka 3.6, which managed services still run, answers in older forms than the current release."""

import json

import pytest

from tests.support.kafka import Broker
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rules import RuleAnalyzer


@pytest.fixture
def broker(tmp_path_factory):
    broker = Broker(tmp_path_factory.mktemp("older-kafka"), "3.6.2")
    try:
        broker.start()
        yield broker
    finally:
        broker.kill()


def test_the_topic_is_created_and_articles_pass_through_it(kafka_queue, cli, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text("\n".join(json.dumps({"text": story(number).text}) for number in range(5)))
    assert cli("ingest", path).status == 0
    assert kafka_queue.lag() == 5
    assert kafka_queue.drain(RuleAnalyzer()).stored == 5
    assert kafka_queue.lag() == 0
    assert query(kafka_queue.engine, "SELECT count(*) FROM articles") == [(5,)]
