"""A batch's three steps: read, analyse and write. Each has its own threads, so the model never waits.

When a step fails on a batch, it halves the batch until it finds the one message to blame.
"""

import logging
import threading
import time
from collections import ChainMap, Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from spinscope.consumer.reprocess import StoredDelivery
from spinscope.core import metrics
from spinscope.core.analysis import Analysis, Analyzer
from spinscope.core.article import Article
from spinscope.core.errors import UserError
from spinscope.core.secrets import hide_paths
from spinscope.core.service import HEALTH, Stopped, describe, retry_outage
from spinscope.core.terminal import plural
from spinscope.core.urls import InvalidUrlError
from spinscope.detect.workers import WorkerDied
from spinscope.queue import Delivery
from spinscope.queue.message import BadMessage, decode
from spinscope.queue.settings import ConsumerSettings
from spinscope.store import failures
from spinscope.store.articles import bundles
from spinscope.store.articles.analyses import ModelInput, input_of, known_analyses
from spinscope.store.articles.identity import has_own_id
from spinscope.store.articles.revisions import Outcome
from spinscope.store.articles.saving import save
from spinscope.store.server.locks import transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

# Postgres takes one batch at a time. Meanwhile the second writer prepares the next.
_WRITERS = 2
# One batch for each thread. This bounds the consumer's memory.
BATCHES_IN_FLIGHT = 2 + _WRITERS

# Long enough to hide a transaction's cost, and short enough that a stop or a crash wastes little.
_BATCH_SECONDS = 1.5
# However slow the model, each of its threads needs this many articles, or some sit idle.
_FEWEST_PER_THREAD = 8

# More than one, so that an unlucky restart or two does not condemn a good article.
MAX_CRASHES = 3
# The longest text takes minutes on a slow CPU. Past this, the liveness probe fails.
_STUCK_SECONDS = 1800
_HARMLESS_TEXT = "The council met on Tuesday. Its critics called the plan a shameful, reckless betrayal."
# SQLSTATE: bad value, broken constraint, and a limit such as an index entry's size.
_BAD_DATA_STATES = ("22", "23", "54")


@dataclass(frozen=True)
class Totals:
    """What became of messages. Each is counted once."""

    new: int = 0
    replaced: int = 0
    """It changed a stored article's text or details."""
    known: int = 0
    """It changed nothing: a repeat, an older text or a snippet."""
    pruned: int = 0
    """Its article was deleted, and has not been ingested since."""
    failed: int = 0

    @property
    def stored(self) -> int:
        return self.new + self.replaced

    @property
    def messages(self) -> int:
        return sum(astuple(self))

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        pruned = f", {self.pruned:,} pruned earlier" if self.pruned else ""
        kept = f"{self.new:,} new, {self.replaced:,} replaced, {self.known:,} known"
        return f"{kept}{pruned}, {self.failed:,} failed"


@dataclass(frozen=True)
class _Fault:
    stage: failures.MessageStage
    reason: str


class _Work:
    """One message, which ends with an analysis or a fault."""

    def __init__(self, delivery: Delivery, copies: int) -> None:
        self.payload = delivery.payload
        self.digest = failures.digest_of(self.payload)
        self.copies = copies
        """How often the batch has this very message."""
        self.is_news = not isinstance(delivery, StoredDelivery)
        self.is_suspect = False
        """A consumer began this message before, and never finished."""
        self.article: Article | None = None
        self.analysis: Analysis | None = None
        self.fault: _Fault | None = None
        try:
            self.article = delivery.article if isinstance(delivery, StoredDelivery) else decode(self.payload)
        except BadMessage as error:
            self.fault = _Fault("decode", str(error))

    @property
    def name(self) -> str:
        """For the log. A URL's path may hold a token, so only `failures` has it."""
        return hide_paths(self.article.url or self.article.id) if self.article else "A message"

    @property
    def input(self) -> ModelInput:
        assert self.article
        return input_of(self.article)


class BatchPipeline:
    def __init__(
        self, settings: ConsumerSettings, engine: Engine, analyzer: Analyzer, stop: threading.Event
    ) -> None:
        self._settings = settings
        self._engine = engine
        self._analyzer = analyzer
        self._stop = stop
        # The database does not yet know the analyses of the batches that are still being written.
        self._recent: deque[dict[ModelInput, Analysis]] = deque(maxlen=BATCHES_IN_FLIGHT)
        self._seconds_per_text = 0.0
        self._reader = ThreadPoolExecutor(1, "read")
        self._runner = ThreadPoolExecutor(1, "analyze")
        self._writer = ThreadPoolExecutor(_WRITERS, "write")

    def warm_up(self) -> None:
        self._runner.submit(self._check_model).result()
        self._transact(failures.forget_abandoned_attempts)
        self._transact(bundles.record, self._analyzer.model, getattr(self._analyzer, "measurable", None))

    def batch_size(self, *, brief: bool = False) -> int:
        """A `brief` batch uses the threads less well, and is sooner out of the way of fresh news."""
        smallest: int = getattr(self._analyzer, "threads", 1) * (1 if brief else _FEWEST_PER_THREAD)
        size = int(_BATCH_SECONDS / self._seconds_per_text) if self._seconds_per_text else 0
        return min(max(size, smallest), self._settings.batch_size)

    def submit(self, deliveries: Sequence[Delivery]) -> Future[Totals]:
        """Done once the batch is committed. After a stop, a batch that the model has not begun is Stopped."""
        read = self._reader.submit(_timed, "read", self._read, lambda: deliveries)
        analysed = self._runner.submit(_timed, "analyze", self._analyse, read.result)
        return self._writer.submit(_timed, "write", self._write, analysed.result)

    def close(self) -> None:
        for step in (self._reader, self._runner, self._writer):
            step.shutdown()

    def _transact(self, action: Callable[..., T], *arguments: object) -> T:
        """Call the action with a connection and the arguments, in a transaction, until no outage stops it."""

        def attempt() -> T:
            with transaction(self._engine, self._settings.queue_timeout) as connection:
                return action(connection, *arguments)

        return retry_outage(attempt, "write to Postgres", self._stop)

    def _read(self, deliveries: Sequence[Delivery]) -> list[_Work]:
        """Decode a batch, and find the analyses that the database already has."""
        copies = Counter(delivery.payload for delivery in deliveries)
        distinct = {delivery.payload: delivery for delivery in deliveries}
        batch = [_Work(delivery, copies[payload]) for payload, delivery in distinct.items()]
        inputs = [work.input for work in batch if work.article]
        known = self._transact(known_analyses, inputs, self._analyzer.model)
        suspects = self._transact(failures.begin_attempts, [work.digest for work in batch])
        for work in batch:
            work.is_suspect = work.digest in suspects
            if work.article and work.input in known:
                work.analysis = known[work.input]
                metrics.ANALYSES_REUSED.inc()
        return batch

    def _analyse(self, batch: list[_Work]) -> list[_Work]:
        if self._stop.is_set():
            self._transact(failures.forget_attempts, [work.digest for work in batch if not work.is_suspect])
            raise Stopped
        self._recent.appendleft({})
        wanted = [work for work in batch if work.article and not work.analysis]
        self._analyse_together([work for work in wanted if not work.is_suspect])
        for work in wanted:
            if work.is_suspect:
                self._analyse_alone(work)
        return batch

    def _analyse_together(self, group: list[_Work]) -> None:
        if not (fault := self._try_model(group)):
            return
        if middle := len(group) // 2:
            self._analyse_together(group[:middle])
            self._analyse_together(group[middle:])
        elif fault.stage == "crash":
            self._analyse_alone(group[0])
        else:
            self._check_model()
            group[0].fault = fault

    def _analyse_alone(self, work: _Work) -> None:
        """Each try is on record before it begins, so deaths count alike for a worker and for the consumer."""
        while not self._stop.is_set():
            crashes = self._transact(failures.begin_attempt_alone, work.digest)
            if crashes >= MAX_CRASHES:
                reason = f"the consumer died {MAX_CRASHES} times while it analysed this article alone"
                work.fault = _Fault("crash", reason)
                return
            if crashes:
                log.warning("A consumer died on this article; trying again", extra={"url": work.name})
            fault = self._try_model([work])
            try:
                if fault:
                    self._check_model()
            except UserError:
                self._transact(failures.clear_crashes, work.digest)
                raise
            if not fault or fault.stage != "crash":
                self._transact(failures.clear_crashes, work.digest)
                work.fault = fault
                return
        raise Stopped

    def _check_model(self) -> None:
        """A broken model or device fails on every text, and that is no article's fault."""
        try:
            self._analyzer.analyze([_HARMLESS_TEXT])
        except Exception as error:
            raise UserError(f"the model can't analyse any text: {describe(error)}") from error

    def _try_model(self, group: list[_Work]) -> _Fault | None:
        """A fault is returned and not raised, so that no traceback holds the failed batch's memory."""
        recent = ChainMap(*self._recent)
        inputs = list(dict.fromkeys(work.input for work in group if work.input not in recent))
        try:
            if inputs:
                recent.update(zip(inputs, self._run_model(inputs), strict=True))
        except WorkerDied as error:
            log.warning("In a batch of %s, %s", plural(len(inputs), "article"), error)
            return _Fault("crash", str(error))
        except Exception as error:
            return _Fault("analyze", describe(error))
        metrics.ANALYSES_REUSED.inc(len(group) - len(inputs))
        for work in group:
            work.analysis = recent[work.input]
        return None

    def _run_model(self, inputs: list[ModelInput]) -> list[Analysis]:
        HEALTH.beat("the model", _STUCK_SECONDS)
        began = time.monotonic()
        try:
            found = self._analyzer.analyze([one.text for one in inputs], [one.quotations for one in inputs])
        finally:
            HEALTH.retire("the model")
        latest = (time.monotonic() - began) / len(inputs)
        self._seconds_per_text = (latest + (self._seconds_per_text or latest)) / 2
        return found

    def _write(self, batch: list[_Work]) -> Totals:
        """Returns only if every message is in `articles` or `failures`."""
        try:
            outcomes = self._transact(_store, batch)
        except Exception as error:
            if not _is_bad_data(error):
                raise
            if middle := len(batch) // 2:
                return self._write(batch[:middle]) + self._write(batch[middle:])
            if batch[0].fault:
                raise UserError(f"can't record a failure, so it stays queued: {describe(error)}") from error
            batch[0].fault = _Fault("store", describe(error))
            return self._write(batch)
        return _report(batch, outcomes)


def _timed(name: str, step: Callable[[Any], T], wait_for_batch: Callable[[], object]) -> T:
    batch = wait_for_batch()
    with metrics.BATCH_SECONDS.labels(name).time():
        return step(batch)


def _is_bad_data(error: Exception) -> bool:
    """Whether one of the articles is to blame, and not the database."""
    if isinstance(error, DBAPIError):
        return str(getattr(error.orig, "pgcode", None)).startswith(_BAD_DATA_STATES)
    return isinstance(error, ValueError | OverflowError | InvalidUrlError)


def _store(connection: Connection, batch: list[_Work]) -> Counter[Outcome]:
    analysed = []
    for work in batch:
        if work.fault:
            failures.record(
                connection,
                stage=work.fault.stage,
                reason=work.fault.reason,
                payload=work.payload,
                url=work.article.url if work.article else None,
                article_id=_failed_id(work),
                attempts=MAX_CRASHES if work.fault.stage == "crash" else 1,
            )
        elif work.article and work.analysis:
            analysed.append((work.article, work.analysis))
    # A message that kills keeps its record, so that a replay of it does not kill again.
    harmless = [work.digest for work in batch if not work.fault or work.fault.stage != "crash"]
    failures.forget_attempts(connection, harmless)
    return save(connection, analysed, is_news=batch[0].is_news)


def _failed_id(work: _Work) -> str | None:
    """Coverage finds a link's failure by this, and `prune` deletes the failures of an article by it."""
    if not (article := work.article):
        return None
    # Another story at the same URL may have the id that an ingested one proposes.
    is_proposed = work.is_news and article.origin == "ingest" and not has_own_id(article)
    return None if is_proposed else article.link_id or article.id


def _report(batch: list[_Work], outcomes: Counter[Outcome]) -> Totals:
    now = datetime.now(UTC)
    for work in batch:
        if work.fault:
            metrics.FAILURES.labels(work.fault.stage).inc()
            log.warning(
                "%.200s went to failures: %s", work.name, work.fault.reason, extra={"stage": work.fault.stage}
            )
        elif work.article and work.is_news:
            metrics.FETCH_TO_STORED_SECONDS.observe(max(0, (now - work.article.fetched_at).total_seconds()))
    metrics.ARTICLES_CONSUMED.inc(outcomes.total())
    repeats = sum(work.copies - 1 for work in batch if not work.fault)
    failed = sum(work.copies for work in batch if work.fault)
    return Totals(
        outcomes["new"], outcomes["replaced"], outcomes["known"] + repeats, outcomes["pruned"], failed
    )
