"""Batches by token budget."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from spinscope.detect.neural.network import Engine, Row, Trunk

Result = TypeVar("Result")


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
    """One result for each row, in order. A batch that the device can't hold is halved, as are later ones."""
    results: dict[int, Result] = {}
    pending = plan_batches([len(row) for row in rows], engine.token_budget)[::-1]
    while pending:
        batch = pending.pop()
        try:
            results.update(zip(batch, read(engine.trunk([rows[index] for index in batch])), strict=True))
        except MemoryError:
            if len(batch) == 1:
                raise
            half = len(batch) // 2
            engine.token_budget = min(engine.token_budget, half * len(rows[batch[0]]))
            pending += [batch[half:], batch[:half]]
    return [results[index] for index in range(len(rows))]
