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
from spinscope.queue.interface import POLL_BYTES
from spinscope.queue.message import encode
from spinscope.store.reprocessing import articles_of, outdated

log = logging.getLogger(__name__)

_PAGE = 8
_LOOK_SECONDS = 2
_FIND_SECONDS = 60
# While any consumer has more fresh articles waiting, none redoes old ones.
_MAX_LAG = 50


@dataclass(frozen=True)
class StoredDelivery(Delivery):
    """The article goes on as it is stored. Its payload serves only to record a crash or a failure."""

    article: Article = field(repr=False, kw_only=True)


class StaleArticles(Subscriber):
    """The articles of these analyses, each offered once as if it were queued.

    There is no progress to save: a stored article is no longer stale, so the next run skips it.
    """

    only_if_same_bundle = False
    """Whether to leave an article that another bundle has analysed since it was chosen."""

    def __init__(self, engine: Engine, model: str, analysis_ids: Iterable[int], max_lag: int) -> None:
        self._engine = engine
        self._model = model
        self._max_lag = max_lag
        self._paused = False
        self._look_at = 0.0
        self._ids = deque(analysis_ids)
        self._left = len(self._ids)

    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        deliveries: list[Delivery] = []
        if limit and self._ids and not self._gives_way():
            deliveries = self._read(limit)
        else:
            time.sleep(timeout)
        return deliveries

    def acknowledge(self, deliveries: Sequence[Delivery]) -> None:
        self._left = max(0, self._left - len(deliveries))

    def caught_up(self) -> bool:
        return not self._ids

    def lag(self) -> int:
        return self._left

    def _gives_way(self) -> bool:
        """Fresh news comes first for the processors and the database that this run shares with consumers."""
        if time.monotonic() >= self._look_at:
            with self._engine.connect() as connection:
                lag = max((member.lag for member in roster.running(connection)), default=0)
            if lag > self._max_lag and not self._paused:
                log.info("Pausing while the consumers catch up with %d fresh articles", lag)
            self._paused, self._look_at = lag > self._max_lag, time.monotonic() + _LOOK_SECONDS
        return self._paused

    def _read(self, limit: int) -> list[Delivery]:
        """No id is taken off the list until all are read, since an outage may come in between."""
        pending, taken = iter(self._ids), 0
        found: list[Delivery] = []
        with self._engine.connect() as connection:
            while sum(len(one.payload) for one in found) < POLL_BYTES and (
                ids := list(islice(pending, min(_PAGE, limit - len(found))))
            ):
                articles = articles_of(
                    connection, ids, self._model, only_if_same_bundle=self.only_if_same_bundle
                )
                found += (StoredDelivery(encode(article), article=article) for article in articles)
                taken += len(ids)
        for _ in range(taken):
            self._ids.popleft()
        self._left -= taken - len(found)
        return found


class OutdatedArticles(StaleArticles):
    """The articles that a consumer redoes unasked. It looks again, since an older consumer may add more."""

    only_if_same_bundle = True

    def __init__(self, engine: Engine, model: str) -> None:
        super().__init__(engine, model, (), _MAX_LAG)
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
            log.info("Will redo %d analyses by earlier bundles, while the queue is empty", len(ids))
            self._ids.extend(ids)
            # The newest matter most, but consumers that all began there would redo the same articles.
            self._ids.rotate(0 if is_alone else secrets.randbelow(len(ids)))
            self._newest, self._left = max(ids), len(ids)
