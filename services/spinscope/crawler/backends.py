"""Postgres and the queue, as the crawler's event loop sees them. Both wait out an outage."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from spinscope.core.article import Article
from spinscope.core.service import retry_outage
from spinscope.queue.interface import Publisher
from spinscope.queue.message import BadMessage

P = ParamSpec("P")
T = TypeVar("T")


class AsyncDatabase:
    def __init__(self, engine: Engine, stop: threading.Event, threads: int) -> None:
        self._engine = engine
        self._stop = stop
        self._threads = ThreadPoolExecutor(threads, "crawler-database")

    async def run(
        self, step: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `step` in a transaction of its own, again if an outage interrupts it."""

        def transact() -> T:
            with self._engine.begin() as connection:
                # A commit need not wait for the disk, since what a crash of Postgres undoes is done again.
                # Articles are not written here, but to the queue, which does wait.
                connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
                return step(connection, *args, **kwargs)

        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, retry_outage, transact, "reach Postgres", self._stop)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


class AsyncPublisher:
    """Articles that become ready while one batch is being published go together in the next."""

    def __init__(self, publisher: Publisher, stop: threading.Event) -> None:
        self._publisher = publisher
        self._stop = stop
        self._thread = ThreadPoolExecutor(1, "crawler-publisher")
        self._lock = asyncio.Lock()
        self._waiting: dict[int, Article] = {}

    async def publish(self, article: Article) -> None:
        """Returns once the queue has acknowledged the article."""
        self._waiting[id(article)] = article
        try:
            async with self._lock:
                if id(article) not in self._waiting:
                    return
                batch = dict(self._waiting)
                try:
                    await self._send(list(batch.values()))
                except BadMessage:
                    # Only the article at fault may fail. The others try again, each in its own call.
                    batch = {id(article): article}
                    await self._send([article])
                for key in batch:
                    self._waiting.pop(key, None)
        finally:
            self._waiting.pop(id(article), None)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _send(self, articles: list[Article]) -> None:
        send, loop = partial(self._publisher.publish, articles), asyncio.get_running_loop()
        await loop.run_in_executor(self._thread, retry_outage, send, "reach the queue", self._stop)
