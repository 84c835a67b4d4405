"""From a feed to rows, through the commands and a real model."""

import json
import signal
from contextlib import closing

import pytest

from spinscope.core.settings import Settings
from spinscope.detect import Detector
from spinscope.queue.kafka.broker import free_port
from spinscope.sample import sample_articles
from spinscope.store.server.connection import connect
from tests.support.articles import article
from tests.support.kafka import PASSWORD, USERNAME
from tests.support.postgres import query
from tests.support.probes import Probes
from tests.support.queues import Queue
from tests.support.sites import Site, paragraphs
from tests.support.waiting import wait_for

RANT = [
    "The ferry board is a gang of shameless, corrupt crooks, and their disgusting lies are an outrage. 😀",
    "Cafe\u0301 owners say that this monstrous tax will destroy our great nation forever. Wake up, America!",
    "“Those pathetic traitors have betrayed every true patriot,” Ida Marsh told a furious crowd in France.",
]
SPANS = """
    SELECT article_id, start_char, end_char, technique, in_quote, span_score, technique_score
    FROM spans ORDER BY 1, 2, 3, 4
"""
MISPLACED = """
    SELECT s.id FROM spans s JOIN articles a ON a.id = article_id
    WHERE substr(a.text, start_char + 1, end_char - start_char) IS DISTINCT FROM s.text
"""


@pytest.fixture
def second_database(cluster, settings):
    name = cluster.create_database()
    second = Settings(database_url=cluster.server.url(name), home=settings.home)
    engine = connect(second)
    yield Queue({"database_url": second.database_url, "home": second.home}, engine)
    engine.dispose()
    cluster.drop_database(name)


def test_a_feed_gives_the_same_spans_twice_through_postgres_and_once_through_kafka(
    kafka_queue, second_database, shipped_model
):
    loopback = {"SPINSCOPE_ALLOW_HOSTS": "127.0.0.1", "SPINSCOPE_HOST_DELAY": "0"}

    def run(queue):
        queue.run("feeds", "add", feed, **loopback)
        queue.run("crawl", "--once", **loopback)
        queue.run("consume", "--until-idle", "--model", shipped_model)
        assert query(queue.engine, "SELECT url FROM articles ORDER BY url") == [(url,) for url in links]
        assert query(queue.engine, MISPLACED) == query(queue.engine, "TABLE superseded_analyses") == []
        return query(queue.engine, SPANS)

    with closing(Site()) as site:
        links = [site.story(name, body=[*paragraphs(name, 1), *RANT[at:]]) for at, name in enumerate("abc")]
        feed = site.feed(*links)
        first, second, through_kafka = run(second_database), run(second_database), run(kafka_queue)
    assert len({span[0] for span in first}) == 3
    assert first == second == through_kafka


def test_the_torch_engine_stores_what_the_int8_engine_does(postgres_queue, second_database, shipped_model):
    texts = [" ".join(RANT), *(each.text for each in sample_articles()[:20])]
    articles = [article(f"text-{at}", text) for at, text in enumerate(texts)]
    marked = []
    for queue, engine in ((postgres_queue, "int8"), (second_database, "torch")):
        queue.publish(*articles)
        detector = Detector.load(shipped_model, "cpu", 1, engine=engine)
        assert queue.drain(detector).stored == len(texts)
        assert query(queue.engine, "SELECT DISTINCT model FROM articles") == [(detector.model,)]
        assert engine in detector.model and query(queue.engine, MISPLACED) == []
        spans = query(queue.engine, SPANS)
        marked.append({(id, at, name) for id, start, end, name, *_ in spans for at in range(start, end)})
    # Rounding may tip a word that lies at a threshold, so this compares characters and their techniques.
    int8, torch = marked
    assert 2 * len(int8 & torch) / (len(int8) + len(torch)) >= 0.85


def test_the_service_waits_for_postgres_reports_on_itself_and_stops_on_sigterm(
    kafka_queue, broker, private_postgres, tiny_model
):
    kafka_queue.publish(*(article(f"rant-{at}", text) for at, text in enumerate(RANT)))
    private_postgres.stop()
    port = free_port()
    probes = Probes(port)
    variables = {
        "SPINSCOPE_DATABASE_URL": private_postgres.url,
        "SPINSCOPE_KAFKA": broker.sasl_address,
        "SPINSCOPE_KAFKA_CA_FILE": str(broker.certificate),
        "SPINSCOPE_KAFKA_SASL_MECHANISM": "PLAIN",
        "SPINSCOPE_KAFKA_USERNAME": USERNAME,
        "SPINSCOPE_KAFKA_PASSWORD": PASSWORD,
    }
    arguments = ("consume", "--model", tiny_model, "--metrics-port", port)
    with kafka_queue.start(*arguments, **variables) as consumer:
        try:
            assert "Can't reach Postgres" in consumer.stderr.readline()
            assert (probes.status("/healthz"), probes.status("/readyz")) == (200, 503)
            private_postgres.start()
            wait_for(lambda: probes.metrics()["spinscope_articles_consumed_total"] == 3, "the articles")
            wait_for(lambda: probes.status("/readyz") == 200, "readiness")
            metrics = probes.metrics()
            consumer.send_signal(signal.SIGTERM)
            output, log = consumer.communicate(timeout=120)
        finally:
            consumer.kill()
            if not consumer.stderr.closed:
                print(consumer.stderr.read())
    assert metrics["spinscope_fetch_to_stored_seconds_count"] == 3
    assert metrics["spinscope_batch_seconds_count"] and metrics["spinscope_outage_retries_total"]
    engine = connect(Settings(database_url=private_postgres.url))
    lag = Queue(kafka_queue.given, engine).lag()
    engine.dispose()
    assert (consumer.returncode, output, lag) == (0, "", 0)
    assert [json.loads(line) for line in log.splitlines()][-1]["stored"] == 3
    assert PASSWORD not in log
