import json
import logging
import subprocess
import sys
import threading

import pytest
from kafka import KafkaAdminClient, KafkaProducer
from kafka.admin import UserScramCredentialUpsertion
from sqlalchemy.exc import IntegrityError

from spinscope.core.errors import UserError
from spinscope.core.logs import JsonFormatter
from spinscope.core.service import Unavailable
from spinscope.queue import queue_backlog
from spinscope.queue.kafka.broker import free_port
from spinscope.queue.kafka.cluster import Cluster
from spinscope.queue.message import encode
from spinscope.queue.settings import QueueSettings
from tests.support.articles import article
from tests.support.kafka import PASSWORD, USERNAME, delete_unread, make_certificate
from tests.support.postgres import query
from tests.support.queues import Queue, story
from tests.support.rules import RuleAnalyzer
from tests.support.waiting import wait_for


def at(address, queue):
    return Queue(queue.given | {"kafka": address}, queue.engine)


def test_the_topic_has_twelve_partitions_and_is_compressed(kafka_queue, broker):
    kafka_queue.publish(article("long", "The tide came in. " * 50_000))
    options = QueueSettings()
    with Cluster(broker.address, options, kafka_queue.engine) as cluster:
        assert len(cluster.offsets()) == 12
    logs = (broker.folder / "data").glob(f"{options.kafka_topic}-*/*.log")
    assert 0 < sum(log.stat().st_size for log in logs) < 50_000


def test_messages_deleted_unread_are_reported_once_and_the_rest_are_stored(kafka_queue, broker, caplog):
    kafka_queue.publish(*map(story, range(10)))
    kafka_queue.drain(RuleAnalyzer())
    kafka_queue.publish(*map(story, range(10, 17)))
    delete_unread(broker, QueueSettings())
    kafka_queue.publish(*map(story, range(17, 20)))
    assert queue_backlog(kafka_queue.settings, kafka_queue.engine).expired == 7

    assert kafka_queue.drain(RuleAnalyzer()).stored == 3
    kafka_queue.drain(RuleAnalyzer())
    gaps = query(kafka_queue.engine, "SELECT payload, attempts FROM failures WHERE stage = 'retention'")
    assert sum((json.loads(gap)["end"] - json.loads(gap)["start"]) * times for gap, times in gaps) == 7
    assert "ARTICLES LOST" in caplog.text
    assert queue_backlog(kafka_queue.settings, kafka_queue.engine).expired == 0


def test_a_gap_that_cannot_be_recorded_is_not_passed(kafka_queue, broker):
    kafka_queue.publish(story(1))
    delete_unread(broker, QueueSettings())
    query(kafka_queue.engine, "ALTER TABLE failures ADD CONSTRAINT closed CHECK (false)")
    with pytest.raises(IntegrityError, match="closed"), kafka_queue.subscriber() as subscriber:
        wait_for(lambda: subscriber.poll(1, 0.2), "the gap")
    assert queue_backlog(kafka_queue.settings, kafka_queue.engine).expired == 1


def test_another_producers_transactions_and_tombstones(kafka_queue, broker):
    kafka_queue.publish(story(0))
    topic = QueueSettings().kafka_topic
    with KafkaProducer(bootstrap_servers=broker.address, transactional_id=topic) as producer:
        producer.init_transactions()
        producer.begin_transaction()
        producer.send(topic, encode(story(1)), partition=0).get(60)
        producer.abort_transaction()
        producer.begin_transaction()
        producer.send(topic, None, key=b"gone", partition=0)
        producer.send(topic, encode(story(2)), partition=0)
        producer.commit_transaction()
    engine = kafka_queue.engine
    wait_for(lambda: kafka_queue.drain(RuleAnalyzer()).failed, "the transaction to be visible")
    assert query(engine, "SELECT id FROM articles ORDER BY id") == [("story-0",), ("story-2",)]


@pytest.fixture
def login(broker, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_KAFKA_CA_FILE", str(broker.certificate))
    monkeypatch.setenv("SPINSCOPE_KAFKA_USERNAME", USERNAME)
    monkeypatch.setenv("SPINSCOPE_KAFKA_PASSWORD", PASSWORD)


@pytest.mark.parametrize("mechanism", ["plain", "SCRAM-SHA-512"])
def test_tls_with_a_login(kafka_queue, broker, login, mechanism, monkeypatch, caplog):
    with KafkaAdminClient(bootstrap_servers=broker.address) as admin:
        admin.alter_user_scram_credentials(
            [UserScramCredentialUpsertion(USERNAME, "SCRAM-SHA-512", PASSWORD)]
        )
        wait_for(lambda: USERNAME in str(admin.describe_user_scram_credentials()), "the credential")
    monkeypatch.setenv("SPINSCOPE_KAFKA_SASL_MECHANISM", mechanism)
    caplog.set_level(logging.INFO, "kafka")
    secured = at(broker.sasl_address, kafka_queue)
    secured.publish(story(1), story(2))
    assert secured.drain(RuleAnalyzer()).stored == 2
    assert caplog.records
    assert not any(PASSWORD in JsonFormatter().format(record) for record in caplog.records)


def test_tls_with_a_client_certificate(kafka_queue, broker, monkeypatch):
    for name, path in {"CA": broker.certificate, "CERT": broker.certificate, "KEY": broker.key}.items():
        monkeypatch.setenv(f"SPINSCOPE_KAFKA_{name}_FILE", str(path))
    secured = at(broker.mutual_address, kafka_queue)
    secured.publish(story(1))
    assert secured.lag() == 1


@pytest.mark.parametrize("fault", ["wants a", "refused the"])
def test_a_missing_or_refused_client_certificate_is_no_outage(
    fault, kafka_queue, broker, tmp_path, monkeypatch
):
    monkeypatch.setenv("SPINSCOPE_KAFKA_CA_FILE", str(broker.certificate))
    if fault == "refused the":
        for name, path in zip(("CERT", "KEY"), make_certificate(tmp_path), strict=True):
            monkeypatch.setenv(f"SPINSCOPE_KAFKA_{name}_FILE", str(path))
    for _ in range(10):  # The broker's refusal races with our first write.
        with pytest.raises(UserError, match=f"{fault} client certificate") as raised:
            at(broker.mutual_address, kafka_queue).lag()
        assert not isinstance(raised.value, Unavailable)


def test_a_wrong_password_is_an_error_that_hides_it_and_leaves_no_thread(
    kafka_queue, broker, login, monkeypatch
):
    monkeypatch.setenv("SPINSCOPE_KAFKA_PASSWORD", "not-the-word")
    before = set(threading.enumerate())
    with pytest.raises(UserError, match="refused the login of desk") as raised:
        at(broker.sasl_address, kafka_queue).publish(story(1))
    assert not isinstance(raised.value, Unavailable)
    assert "not-the-word" not in str(raised.value)
    assert set(threading.enumerate()) <= before


def test_a_login_is_not_sent_to_a_broker_that_cannot_be_trusted(kafka_queue, broker, login, monkeypatch):
    with pytest.raises(UserError, match="Hostname mismatch"):
        at(broker.sasl_address.replace("127.0.0.1", "localhost"), kafka_queue).lag()
    monkeypatch.delenv("SPINSCOPE_KAFKA_CA_FILE")
    with pytest.raises(UserError, match="can't trust the certificate"):
        at(broker.sasl_address, kafka_queue).lag()
    with pytest.raises(Unavailable, match="with TLS"):
        at(broker.address, kafka_queue).lag()


@pytest.mark.parametrize(
    "address", ["desk:hunter2@127.0.0.1:1", "kafka://127.0.0.1:1", "127.0.0.1:port", ","]
)
def test_a_malformed_address_is_refused_without_being_repeated(address):
    with pytest.raises(UserError, match="SPINSCOPE_KAFKA") as raised:
        queue_backlog(QueueSettings(kafka=address), None)
    assert "hunter2" not in str(raised.value)


def test_a_closed_port_is_an_outage():
    with pytest.raises(Unavailable, match="can't reach Kafka"):
        queue_backlog(QueueSettings(kafka=f"127.0.0.1:{free_port()}"), None)


def test_the_broker_command_names_a_port_in_use(broker, environment):
    command = [sys.executable, "-m", "spinscope.cli.main", "broker", "--port", str(broker.port)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1 and "already in use" in result.stderr
