"""What the crawler and the consumer know of a queue. Delivery is at least once, in no promised order.

During an outage every method raises an error that `is_outage` accepts, and is safe to repeat.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from spinscope.core import metrics
from spinscope.core.article import Article
from spinscope.queue.message import BadMessage, encode

# A poll stops soon after this many bytes, which bounds memory when articles are huge.
POLL_BYTES = 4 * 1024 * 1024


class TooLarge(BadMessage):
    """The queue took every message but those at `positions`."""

    def __init__(self, reason: str, positions: Sequence[int]) -> None:
        super().__init__(reason)
        self.positions = positions


class Closing:
    def close(self) -> None:
        """Let go of Kafka's clients and of any messages. The database engine belongs to the caller."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Publisher(Closing, ABC):
    """Connects on first use. Threads may share one."""

    def publish(self, articles: Iterable[Article]) -> None:
        """Return once the queue has acknowledged every article. One past a limit raises BadMessage."""
        if messages := [(article.id, encode(article)) for article in articles]:
            self.send(messages)
            metrics.ARTICLES_PUBLISHED.inc(len(messages))

    @abstractmethod
    def send(self, messages: Sequence[tuple[str, bytes]]) -> None:
        """Publish keys and payloads as they are. Raises TooLarge."""


@dataclass(frozen=True)
class Delivery:
    payload: bytes = field(repr=False)
    partition: int = 0
    offset: int = 0
    epoch: object = None
    """An acknowledgement counts only in the epoch of its delivery. A restore or a remade topic begins a new
    one. So does any restart of Postgres, since it may be a failover that lost the batch."""


@dataclass(frozen=True)
class Backlog:
    waiting: int
    expired: int = 0
    """Messages deleted unread that no consumer has yet reported as a gap."""


class Subscriber(Closing, ABC):
    """One consumer's share of the queue, for use by one thread."""

    @abstractmethod
    def poll(self, limit: int, timeout: float) -> list[Delivery]:
        """Up to `limit` messages, waiting up to `timeout` seconds for the first.

        Call it every few seconds, with a limit of 0 when busy, or other consumers take over the messages.
        """

    @abstractmethod
    def acknowledge(self, deliveries: Sequence[Delivery]) -> None:
        """Mark messages as done for good. Those that have moved to another consumer may come again."""

    @abstractmethod
    def caught_up(self) -> bool:
        """Whether every message in this consumer's share has been acknowledged."""

    @abstractmethod
    def lag(self) -> int:
        """Unacknowledged messages in the whole queue."""
