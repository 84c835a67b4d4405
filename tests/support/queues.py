"""Fixtures and helpers for tests that run on both queues."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from sqlalchemy import Engine

from spinscope.consumer.service import consume
from spinscope.queue import open_publisher, open_subscriber, queue_lag
from spinscope.queue.settings import ConsumerSettings
from tests.support.articles import article, prose
from tests.support.kafka import topic_environment
from tests.support.postgres import query

QUEUE_TIMEOUT = 3


def story(number, extra="", **fields):
    """An article with two spans under RuleAnalyzer."""
    text = f"Story {number}\n\nNorland and its cronies met. {prose(number, 30)} It was shameful.{extra}"
    return article(f"story-{number}", text, **fields)


@dataclass
class Queue:
    given: dict
    engine: Engine

    @property
    def settings(self):
        """Read each time, as a command would, so that a test may set variables first."""
        return ConsumerSettings(**self.given)

    def publish(self, *articles):
        with open_publisher(self.settings, self.engine) as publisher:
            publisher.publish(articles)

    def send(self, *payloads):
        with open_publisher(self.settings, self.engine) as publisher:
            publisher.send([(str(number), payload) for number, payload in enumerate(payloads)])

    @contextmanager
    def subscriber(self, gaps=()):
        """It must find no deleted messages but these, each given by its partition, start and end."""
        with open_subscriber(self.settings, self.engine) as subscriber:
            yield subscriber
        assert self.gaps() == list(gaps)

    def gaps(self):
        found = query(self.engine, "SELECT payload::json FROM failures WHERE reason LIKE 'Kafka deleted%'")
        return [(gap["partition"], gap["start"], gap["end"]) for (gap,) in found]

    def lag(self):
        return queue_lag(self.settings, self.engine)

    def start(self, *arguments, **variables):
        """The `spinscope` command, on this queue and database."""
        environment = os.environ | {
            "SPINSCOPE_DATABASE_URL": self.settings.database_url.get_secret_value(),
            "SPINSCOPE_HOME": str(self.settings.home),
            "SPINSCOPE_KAFKA": self.settings.kafka or "",
            **variables,
        }
        command = [sys.executable, "-m", "spinscope.cli.main", *map(str, arguments)]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True)

    def run(self, *arguments, status=0, **variables):
        with self.start(*arguments, **variables) as process:
            try:
                output, log = process.communicate(timeout=600)
            finally:
                process.kill()
        assert process.returncode == status, log
        return subprocess.CompletedProcess(arguments, status, output, log)

    def drain(self, analyzer):
        with self.consuming(analyzer, until_idle=True) as (_, totals):
            return totals.result(180)

    @contextmanager
    def consuming(self, analyzer, until_idle=False):
        """A consumer in a thread. Gives its stop event and its future."""
        stop, finish = threading.Event(), threading.Event()
        if until_idle:
            finish.set()
        with ThreadPoolExecutor(1) as thread:
            try:
                yield stop, thread.submit(consume, self.settings, self.engine, analyzer, stop, finish)
            finally:
                stop.set()


@pytest.fixture
def postgres_queue(settings, engine, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_QUEUE_TIMEOUT", str(QUEUE_TIMEOUT))
    return Queue({"database_url": settings.database_url, "home": settings.home, "kafka": None}, engine)


@pytest.fixture
def kafka_queue(postgres_queue, broker, monkeypatch):
    for name, value in topic_environment(broker).items():
        monkeypatch.setenv(name, value)
    return Queue(postgres_queue.given | {"kafka": broker.address}, postgres_queue.engine)


@pytest.fixture(params=["postgres", "kafka"])
def queue(request):
    return request.getfixturevalue(f"{request.param}_queue")
