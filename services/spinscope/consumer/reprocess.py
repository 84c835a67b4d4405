"""Analysing stored articles again. They bypass the queue, so fresh news never waits behind them."""

import logging
import secrets
import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from sqlalchemy import Engine

from spinscope.core.article import Article
from spinscope.queue import Delivery, Subscriber, roster
from spinscope.queue.interface import POLL_BYTES, within_limits
from spinscope.queue.message import encode
from spinscope.store.reprocessing import articles_of, outdated

log = logging.getLogger(__name__)

_PAGE = 32
_LOOK_SECONDS = 2
_FIND_SECONDS = 60


@dataclass(frozen=True)
class StoredDelivery(Delivery):
    """The article goes on as it is stored. Its payload serves only to record a crash or a failure."""

    article: Article = field(repr=False)


class StaleArticles(Subscriber):
    """The articles of these analyses, each offered once as if it were queued.

    There is no progress to save: a stored article is no longer stale, so the next run skips it.
    """

    is_asked_for = True

    def __init__(self, engine: Engine, model: str, analysis_ids: Iterable[int], max_lag: int) -> None:
        self._engine = engine
        self._model = model
        self._max_lag = max_lag
        self._paused = False
        self._look_at = 0.0
        self._page: deque[StoredDelivery] = deque()
        self._ids = deque(analysis_ids)
        self._left = len(self._ids)

    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        if limit and not self.caught_up() and self._gives_way():
            limit = 0
        while len(self._page) < limit and sum(self._sizes()) < POLL_BYTES and self._ids:
            self._read_page()
        deliveries: list[Delivery] = [
            self._page.popleft() for _ in range(within_limits(self._sizes(), limit))
        ]
        if not deliveries:
            time.sleep(timeout)
        return deliveries

    def acknowledge(self, deliveries: Sequence[Delivery]) -> None:
        self._left = max(0, self._left - len(deliveries))

    def caught_up(self) -> bool:
        return not self._ids and not self._page

    def lag(self) -> int:
        return self._left

    def close(self) -> None:
        """The engine belongs to the caller."""

    def _sizes(self) -> list[int]:
        return [len(delivery.payload) for delivery in self._page]

    def _gives_way(self) -> bool:
        """Fresh news comes first for the processors and the database that this run shares with consumers."""
        if time.monotonic() >= self._look_at:
            with self._engine.connect() as connection:
                lag = max((member.lag for member in roster.running(connection)), default=0)
            if lag > self._max_lag and not self._paused:
                log.info("Pausing while the consumers catch up with %d fresh articles", lag)
            self._paused, self._look_at = lag > self._max_lag, time.monotonic() + _LOOK_SECONDS
        return self._paused

    def _read_page(self) -> None:
        ids = list(islice(self._ids, _PAGE))
        with self._engine.connect() as connection:
            found = articles_of(connection, ids, self._model, only_if_same_bundle=not self.is_asked_for)
        self._page.extend(StoredDelivery(encode(article), 0, 0, article) for article in found)
        self._left -= len(ids) - len(found)
        for _ in ids:
            self._ids.popleft()


class OutdatedArticles(StaleArticles):
    """What older versions of this model's bundle analysed, or go on to analyse beside it."""

    is_asked_for = False

    def __init__(self, engine: Engine, model: str, max_lag: int) -> None:
        super().__init__(engine, model, (), max_lag)
        self._newest = 0
        self._find_more()

    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        if self.caught_up() and time.monotonic() >= self._find_at:
            self._find_more()
        return super().poll(limit, timeout)

    def _find_more(self) -> None:
        with self._engine.connect() as connection:
            ids = outdated(connection, self._model, self._newest)
            is_alone = not roster.running(connection)
        self._find_at = time.monotonic() + _FIND_SECONDS
        if ids:
            log.info(
                "Will redo %d analyses by older versions of the bundle, while the queue is empty", len(ids)
            )
            self._ids.extend(ids)
            # The newest matter most, but consumers that all began there would redo the same articles.
            self._ids.rotate(0 if is_alone else secrets.randbelow(len(ids)))
            self._newest, self._left = max(ids), len(ids)
