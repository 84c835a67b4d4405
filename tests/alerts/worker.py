"""A consumer without a model, in a process that a test may kill. Its batches are small, to be hit midway."""

import sys
import threading

from spinscope.alerts.service import following
from spinscope.alerts.settings import AlertSettings
from spinscope.consumer.service import consume
from spinscope.core.service import retry_outage
from spinscope.queue.settings import ConsumerSettings
from spinscope.store import followers
from spinscope.store.server.connection import connect
from tests.support.rules import RuleAnalyzer

if __name__ == "__main__":
    followers.BATCH = 2
    settings, stop, finish = ConsumerSettings(), threading.Event(), threading.Event()
    if "--until-idle" in sys.argv:
        finish.set()
    engine = retry_outage(lambda: connect(settings), "reach Postgres", stop)
    with following(AlertSettings(alert_pause=0), engine, stop):
        consume(settings, engine, RuleAnalyzer(), stop, finish)
