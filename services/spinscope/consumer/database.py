"""Transactions that wait out an outage."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection, Engine, text

from spinscope.core.backoff import outlast

T = TypeVar("T")

_END_IF_FROZEN = text("SELECT set_config('idle_in_transaction_session_timeout', :milliseconds, true)")


@dataclass(frozen=True)
class Database:
    engine: Engine
    stop: threading.Event
    patience: float
    """Seconds after which Postgres ends the transaction of a frozen consumer, whose locks stall the rest."""

    def transact(self, action: Callable[[Connection], T], doing: str) -> T:
        def attempt() -> T:
            with self.engine.begin() as connection:
                connection.execute(_END_IF_FROZEN, {"milliseconds": str(int(self.patience * 1000))})
                return action(connection)

        return outlast(attempt, doing, self.stop)
