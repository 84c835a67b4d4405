"""A consumer process that the fault run can stop at a chosen point of its work."""

import argparse
import os
import signal
import threading
import time
from pathlib import Path

from spinscope.alerts.service import following
from spinscope.alerts.settings import AlertSettings
from spinscope.consumer import pipeline, service
from spinscope.core.errors import UserError
from spinscope.core.logs import LogSettings, configure_logging
from spinscope.core.service import Stopped, retry_outage, stop_on_signals
from spinscope.queue import open_subscriber
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.articles.saving import save
from spinscope.store.server.connection import connect
from tests.support.rules import RuleAnalyzer

HEADLINE = "Dispatch"
DEADLY = "This article kills the process."


class Traps:
    """The first consumer to reach a point whose file exists takes the file, and waits until it is gone."""

    def __init__(self, folder):
        self._folder = folder

    def reach(self, point):
        held = self._folder / f"held-{os.getpid()}"
        try:
            (self._folder / point).rename(held)
        except FileNotFoundError:
            return
        while held.exists():
            time.sleep(0.02)


class TrappedAnalyzer:
    def __init__(self, analyzer, traps):
        self.model, self._analyzer, self._traps = analyzer.model, analyzer, traps

    def analyze(self, texts, quotations=()):
        if any(DEADLY in text for text in texts):
            os.kill(os.getpid(), signal.SIGKILL)
        if texts[0].startswith(HEADLINE):
            self._traps.reach("analysis")
        return self._analyzer.analyze(texts, quotations)


def lay_traps(traps, commit_early):
    def trapped_save(*arguments, **options):
        outcomes = save(*arguments, **options)
        traps.reach("transaction")
        return outcomes

    def trapped_subscriber(*arguments):
        subscriber = open_subscriber(*arguments)
        poll, acknowledge = subscriber.poll, subscriber.acknowledge

        def trapped_acknowledge(deliveries):
            traps.reach("acknowledgement")
            acknowledge(deliveries)

        def poll_and_commit(limit, timeout):
            acknowledge(deliveries := poll(limit, timeout))
            return deliveries

        subscriber.acknowledge = trapped_acknowledge
        if commit_early:
            subscriber.poll = poll_and_commit
        return subscriber

    pipeline.save, service.open_subscriber = trapped_save, trapped_subscriber


def load_analyzer():
    if "SPINSCOPE_MODEL" not in os.environ:
        return RuleAnalyzer()
    from spinscope.detect import Detector

    return Detector.load(threads=1)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("traps", type=Path)
    parser.add_argument("--until-idle", action="store_true")
    parser.add_argument("--commit-early", action="store_true")
    arguments = parser.parse_args()
    configure_logging(LogSettings())
    settings, traps, finish = ConsumerSettings(), Traps(arguments.traps), threading.Event()
    if arguments.until_idle:
        finish.set()
    lay_traps(traps, arguments.commit_early)
    with stop_on_signals() as stop:
        engine = retry_outage(lambda: connect(settings), "reach Postgres", stop)
        analyzer = TrappedAnalyzer(load_analyzer(), traps)
        with following(AlertSettings(), engine, stop):
            service.consume(settings, engine, analyzer, stop, finish)


if __name__ == "__main__":
    try:
        main()
    except Stopped:
        pass
    except UserError as error:
        raise SystemExit(str(error)) from None
