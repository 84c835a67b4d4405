"""Transactions that a frozen process can't hold open."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine


@contextmanager
def transaction(engine: Engine, patience: float) -> Iterator[Connection]:
    """Postgres ends it after `patience` seconds of silence, so that its locks don't stall other consumers."""
    with engine.begin() as connection:
        connection.exec_driver_sql(f"SET LOCAL idle_in_transaction_session_timeout = {patience * 1000:.0f}")
        yield connection
