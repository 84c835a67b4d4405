"""Batches by token budget."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from spinscope.detect.neural.network import Engine, Row, Trunk

Result = TypeVar("Result")

log = logging.getLogger(__name__)


def plan_batches(lengths: Sequence[int], budget: int) -> list[list[int]]:
    """Indices, longest first, so that a batch's rows are alike and its grid stays within the budget."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        if batches and (len(batches[-1]) + 1) * lengths[batches[-1][0]] <= budget:
            batches[-1].append(index)
        else:
            batches.append([index])
    return batches


def run_batched(
    engine: Engine, rows: Sequence[Row], read: Callable[[Trunk], Sequence[Result]]
) -> list[Result]:
    """One result for each row, in order.

    A batch that the device can't hold is halved, as are the rest of these rows'. The next call starts afresh,
    since a shortage often passes.
    """
    results: dict[int, Result] = {}
    pending = plan_batches([len(row) for row in rows], engine.token_budget)[::-1]
    while pending:
        batch = pending.pop()
        try:
            results.update(zip(batch, read(engine.trunk([rows[index] for index in batch])), strict=True))
        except MemoryError:
            if len(batch) == 1:
                raise
            budget = len(batch) // 2 * len(rows[batch[0]])
            log.warning("The device is short of memory; going on in batches of %d tokens", budget)
            left = [index for each in (batch, *pending) for index in each]
            smaller = plan_batches([len(rows[index]) for index in left], budget)
            pending = [[left[index] for index in each] for each in reversed(smaller)]
    return [results[index] for index in range(len(rows))]


class Batcher:
    """All that a model asks of its engine. A worker process is given a stand-in, so `read` must pickle."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def __call__(self, rows: Sequence[Row], read: Callable[[Trunk], Sequence[Result]]) -> list[Result]:
        return run_batched(self.engine, rows, read)
