"""The consumer's loop: poll, hand batches to the pipeline, and acknowledge those that are committed."""

import gc
import logging
import math
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import dataclass

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from spinscope.consumer.pipeline import BATCHES_IN_FLIGHT, BatchPipeline, Totals
from spinscope.consumer.reprocess import OutdatedArticles
from spinscope.core import metrics
from spinscope.core.analysis import Analyzer
from spinscope.core.errors import UserError
from spinscope.core.service import HEALTH, Stopped, describe, retry_outage
from spinscope.core.terminal import plural
from spinscope.detect.workers import GC_THRESHOLD
from spinscope.queue import Delivery, Subscriber, open_subscriber
from spinscope.queue.roster import enrolled
from spinscope.queue.settings import ConsumerSettings
from spinscope.store import failures
from spinscope.store.entities.decisions import decide_names

log = logging.getLogger(__name__)

_IDLE_POLL_SECONDS = 0.5
# Bounds the delay of an acknowledgement. Shorter polls take processor time from the model.
_BUSY_POLL_SECONDS = 0.25
_LAG_SECONDS = 10
# A run that ends when it is idle, as under cron, gives this long to outdated analyses first.
_LAST_OUTDATED_SECONDS = 60
_USING_THE_QUEUE = "use the queue"


def consume(
    settings: ConsumerSettings,
    engine: Engine,
    analyzer: Analyzer,
    stop: threading.Event,
    finish: threading.Event | None = None,
    on_batch: Callable[[int], None] | None = None,
) -> Totals:
    """Run until `stop` is set, or until `finish` is set and the queue is caught up.

    `on_batch` gets the number of messages in each finished batch. An error sets `stop` before it is raised.
    """
    log.info("Consuming from %s with %s", "Kafka" if settings.kafka else "Postgres", analyzer.model)
    # Alerts tell a consumer by these series, and see a first failure as a rise only if they saw the zero.
    metrics.BATCH_SECONDS.labels("write")
    for stage in (*failures.MESSAGE_STAGES, failures.RETENTION_STAGE):
        metrics.FAILURES.labels(stage)
    with open_subscriber(settings, engine) as queue:
        return process(
            settings, queue, engine, analyzer, stop, finish or threading.Event(), on_batch, enrol=True
        )


def process(
    settings: ConsumerSettings,
    subscriber: Subscriber,
    engine: Engine,
    analyzer: Analyzer,
    stop: threading.Event,
    finish: threading.Event,
    on_batch: Callable[[int], None] | None = None,
    *,
    enrol: bool = False,
) -> Totals:
    """With `enrol`, the process is listed as a consumer, and redoes outdated analyses while it is idle."""
    gc.set_threshold(GC_THRESHOLD)
    # The thread that holds the writers' lock waits this long for the others after each statement.
    sys.setswitchinterval(0.001)
    pipeline = BatchPipeline(settings, engine, analyzer, stop)
    loop = Loop(subscriber, pipeline, on_batch)
    workers = ExitStack()
    try:
        workers.enter_context(getattr(analyzer, "workers", nullcontext)())
        pipeline.warm_up()
        if enrol:
            loop.outdated = retry_outage(
                lambda: OutdatedArticles(engine, analyzer.model), "reach Postgres", stop
            )
        with enrolled(engine, analyzer.model, lambda: loop.lag) if enrol else nullcontext():
            loop.run(stop, finish)
        retry_outage(lambda: decide_names(engine, stop), "decide names", stop)
    except Stopped:
        pass
    except BaseException as error:
        stop.set()  # A step that waits out an outage would otherwise never end.
        if isinstance(error, DBAPIError):
            raise UserError(f"Postgres refuses the consumer's work: {describe(error)}") from error
        raise
    finally:
        pipeline.close()
        workers.close()
        HEALTH.retire("the consumer")
    return loop.totals


@dataclass(frozen=True)
class _Batch:
    source: Subscriber
    deliveries: list[Delivery]
    outcome: Future[Totals]


class Loop:
    """`outdated` is served one brief batch at a time, and only while the queue gives nothing."""

    def __init__(
        self, subscriber: Subscriber, pipeline: BatchPipeline, on_batch: Callable[[int], None] | None
    ) -> None:
        self._subscriber = subscriber
        self.outdated: Subscriber | None = None
        self._outdated_until = math.inf
        self._pipeline = pipeline
        self._on_batch = on_batch
        self._batches: deque[_Batch] = deque()
        self._reported = (time.monotonic(), 0)
        self._lag_due = 0.0
        self.totals = Totals()
        self.lag = 0

    def run(self, stop: threading.Event, finish: threading.Event) -> None:
        """Return once `stop` is set, or once `finish` is set and nothing is left."""
        is_done = False
        with suppress(Stopped):
            while not (is_done or stop.is_set()):
                is_done = retry_outage(lambda: self._step(finish.is_set()), _USING_THE_QUEUE, stop)
        # The batches that are under way are finished, unless an outage is in the way.
        with suppress(Stopped):
            while self._batches:
                retry_outage(self._wait_for_oldest, _USING_THE_QUEUE, stop)

    def _step(self, finishing: bool) -> bool:
        """Says whether the run is over."""
        self._acknowledge()
        idle = False
        if len(self._batches) >= BATCHES_IN_FLIGHT:
            self._wait_for_oldest()
        else:
            has_outdated = self.outdated and not self.outdated.caught_up()
            timeout = _BUSY_POLL_SECONDS if self._batches or has_outdated else _IDLE_POLL_SECONDS
            self._take(self._subscriber, self._pipeline.batch_size(), timeout)
            if self.outdated and not self._batches and self._has_time_for_outdated(finishing):
                self._take(self.outdated, self._pipeline.batch_size(brief=True), 0)
            idle = not self._batches
        if time.monotonic() >= self._lag_due:
            self._report()
        HEALTH.beat("the consumer", within=120)
        return finishing and idle and self._subscriber.caught_up()

    def _take(self, source: Subscriber, limit: int, timeout: float) -> None:
        if deliveries := source.poll(limit, timeout):
            self._batches.append(_Batch(source, deliveries, self._pipeline.submit(deliveries)))

    def _has_time_for_outdated(self, finishing: bool) -> bool:
        if finishing:
            self._outdated_until = min(self._outdated_until, time.monotonic() + _LAST_OUTDATED_SECONDS)
        return time.monotonic() < self._outdated_until

    def _wait_for_oldest(self) -> None:
        """Wait for the oldest batch, polling for nothing so that the messages stay with this consumer."""
        if self._batches and not wait([self._batches[0].outcome], _IDLE_POLL_SECONDS).done:
            self._subscriber.poll(0, 0)
        self._acknowledge()

    def _acknowledge(self) -> None:
        while self._batches and self._batches[0].outcome.done():
            batch = self._batches[0]
            try:
                totals = batch.outcome.result()
            except Stopped:
                self._batches.popleft()
                continue
            batch.source.acknowledge(batch.deliveries)
            self._batches.popleft()
            if batch.source is self.outdated:
                continue
            self.totals += totals
            if self._on_batch:
                self._on_batch(totals.messages)

    def _report(self) -> None:
        """Also finds an outage of Kafka, which a poll does not tell from a quiet topic."""
        self.lag = lag = self._subscriber.lag()
        metrics.QUEUE_LAG.set(lag)
        now, (then, stored_then) = time.monotonic(), self._reported
        # On a terminal, a caller that follows the batches shows its own progress.
        if (stored := self.totals.stored - stored_then) and not (self._on_batch and sys.stderr.isatty()):
            counts = plural(stored, "article"), stored / (now - then), lag
            log.info("Stored %s, %.1f a second; %d waiting", *counts, extra={"stored": stored, "lag": lag})
        self._reported, self._lag_due = (now, self.totals.stored), now + _LAG_SECONDS
