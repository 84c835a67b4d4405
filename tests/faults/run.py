"""Puts seeded articles through three consumers under faults, and compares the rows with a calm run's."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from spinscope.core.service import retry_outage
from spinscope.core.settings import Settings
from spinscope.core.urls import url_id
from spinscope.queue import open_publisher, queue_backlog
from spinscope.queue.message import encode
from spinscope.queue.settings import QueueSettings
from spinscope.store.followers import catch_up
from spinscope.store.server.connection import connect
from tests.faults.fleet import Fleet
from tests.faults.verdict import judge
from tests.faults.worker import HEADLINE
from tests.support.articles import article
from tests.support.kafka import topic_environment
from tests.support.queues import QUEUE_TIMEOUT

_WHO = ("minister", "mayor", "union", "council", "governor", "court", "opposition", "editor", "treasury")
_DID = ("attacked", "defended", "delayed", "praised", "rejected", "signed", "leaked", "funded", "buried")
_HOW = ("shameful", "modest", "reckless", "new", "costly", "secret", "glorious", "final", "disastrous")
_WHAT = ("budget", "treaty", "report", "ferry deal", "tax", "catastrophe", "plan of its cronies", "reform")
_BLAMED = ("Ida Marsh", "Tom Reed", "France", "Canada")
_WHERE = ("Norland", "France", "Canada", "the capital", "the harbour", "the north", "Kenya", "parliament")


def dispatch(number, draw):
    lists = (_WHO, _DID, _HOW, _WHAT, _WHERE)
    body = " ".join("The {} {} the {} {} in {}.".format(*map(draw.choice, lists)) for _ in range(5))
    jibe = f"{draw.choice(_BLAMED)} is a {draw.choice(_HOW)} {draw.choice(_WHAT)}."
    text, outlet = f"{HEADLINE} {number}\n\n{jibe} {body}", f"paper{number % 7}.example"
    url = f"https://{outlet}/dispatch/{number}"
    quotations = ((text.rindex("The "), len(text)),) if number % 3 == 0 else ()
    return article(url_id(url), text, url=url, outlet=outlet, quotations=quotations)


class FaultRun:
    """Without a `broker` it uses the Postgres queue, and without a `model` the rule analyzer."""

    def __init__(self, folder, postgres, broker, *, seed, outage_seconds, model=None, commit_early=False):
        self.postgres, self.broker, self.outage_seconds = postgres, broker, outage_seconds
        self.draw = random.Random(seed)
        self.articles, self.poisons, self.deleted, self.remade = [], {}, 0, 0
        self._folder, self._seed, self._wave, self._over = folder, seed, 0, threading.Event()
        self._common = {
            name: value for name, value in os.environ.items() if not name.startswith("SPINSCOPE_")
        }
        self._common |= {
            "SPINSCOPE_CACHE": str(Settings().cache),
            "SPINSCOPE_QUEUE_TIMEOUT": str(QUEUE_TIMEOUT),
            "SPINSCOPE_BATCH_SIZE": "16",
            **({"SPINSCOPE_MODEL": str(model)} if model else {}),
        }
        kafka = topic_environment(broker) if broker else {}
        url = postgres.server.url(postgres.create_database())
        name = kafka.get("SPINSCOPE_KAFKA_TOPIC", "unused")
        self.settings = QueueSettings(
            database_url=url,
            kafka=kafka.get("SPINSCOPE_KAFKA"),
            kafka_topic=name,
            kafka_group=name,
            queue_timeout=QUEUE_TIMEOUT,
        )
        self.engine = connect(self.settings)
        self.publisher = open_publisher(self.settings, self.engine)
        environment = self._common | kafka | {"SPINSCOPE_DATABASE_URL": url}
        self.fleet = Fleet(folder / "faulty", environment, ["--commit-early"] if commit_early else [])

    def go(self, faults, articles, announce=lambda _fault: None):
        texts = random.Random(self._seed)
        self._unsent = [dispatch(number, texts) for number in range(articles)]
        self._wave = articles // len(faults)
        try:
            for fault in faults:
                announce(fault)
                fault(self)
            self.feed(share=len(faults))
            self.settle()
            with self.fleet.stopped(), self._calm_run() as calm:
                catch_up(self.engine)
                return judge(self, calm)
        finally:
            self._over.set()
            self.fleet.kill_all()
            self.publisher.close()
            self.engine.dispose()

    def feed(self, share=1.0, poison=None):
        """Publish the next wave, with a poison payload in its middle that should fail at the given stage."""
        count = int(self._wave * share)
        wave, self._unsent = self._unsent[:count], self._unsent[count:]
        messages = [(one.id, encode(one)) for one in wave]
        if poison:
            self.poisons[poison[0]] = poison[1]
            messages.insert(count // 2, (wave[count // 2].id, poison[0]))
        if messages:
            retry_outage(lambda: self.publisher.send(messages), "publish", self._over)
        self.articles += wave

    @contextmanager
    def feeding(self, share):
        with ThreadPoolExecutor(1) as thread:
            fed = thread.submit(self.feed, share)
            try:
                yield
                self.fleet.wait(fed.done, "the queue to take articles again")
            except BaseException:
                self._over.set()
                raise
        fed.result()

    def settle(self):
        def empty():
            self.fleet.idle(0.4)
            backlog = retry_outage(lambda: queue_backlog(self.settings, self.engine), "look", self._over)
            return not backlog.waiting and not backlog.expired

        self.fleet.wait(empty, "the queue to empty")

    @contextmanager
    def _calm_run(self):
        url = self.postgres.server.url(self.postgres.create_database())
        settings = QueueSettings(database_url=url)
        engine = connect(settings)
        fleet = Fleet(self._folder / "calm", self._common | {"SPINSCOPE_DATABASE_URL": url})
        try:
            open_publisher(settings, engine).publish(self.articles)
            consumer = fleet.start("--until-idle")
            assert consumer.wait() == 0, fleet.log_of(consumer)
            yield engine
        finally:
            fleet.kill_all()
            engine.dispose()
