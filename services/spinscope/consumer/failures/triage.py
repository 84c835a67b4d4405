"""Choosing and reading failures a few at a time, since one payload may have megabytes."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Engine, text

from spinscope.consumer.work import MESSAGE_STAGES
from spinscope.core.errors import UserError
from spinscope.queue.interface import RETENTION_STAGE
from spinscope.store.crawl.links import outcomes
from spinscope.store.failures import CHOSEN, remove

COLUMNS = ("id", "failed_at", "stage", "attempts", "url", "reason", "article_id", "payload")

_PAGE = 50


def choose(engine: Engine, ids: Sequence[int] | None, stage: str | None) -> list[int]:
    """The ids of the matching failures, newest first. An unknown id or stage is an error."""
    chosen = {
        "ids": [id for id in ids if abs(id) < 2**63] if ids else None,
        "stage": (stage or "").lower() or None,
    }
    with engine.connect() as connection:
        found = list(connection.scalars(text(f"SELECT id {CHOSEN}"), chosen))
    stages = (*outcomes.STAGES, *MESSAGE_STAGES, RETENTION_STAGE)
    if stage and not found and stage.lower() not in stages:
        raise UserError(f"there is no stage {stage!r}; the stages are {', '.join(stages)}")
    if missing := set(ids or ()).difference(found):
        raise UserError(f"no failure{f' at stage {stage}' if stage else ''} has the id {min(missing)}")
    return found


def pages(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + _PAGE] for start in range(0, len(ids), _PAGE))


def each(engine: Engine, ids: Sequence[int], columns: Sequence[str]) -> Iterator[Sequence[Any]]:
    listed = ", ".join(columns).replace("failed_at", "date_trunc('second', failed_at) AS failed_at")
    for page in pages(ids):
        with engine.connect() as connection:
            rows = connection.execute(
                text(f"SELECT {listed} {CHOSEN}"), {"ids": list(page), "stage": None}
            ).all()
        yield from rows


def forget(engine: Engine, ids: Sequence[int]) -> None:
    with engine.begin() as connection:
        for page in pages(ids):
            remove(connection, page)
