"""What users do with failures: list and retry them, a few at a time, since payloads may be large."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Engine, text

from spinscope.core.errors import UserError
from spinscope.queue.interface import Publisher, TooLarge
from spinscope.queue.message import MAX_MESSAGE_BYTES
from spinscope.store import failures
from spinscope.store.crawl import links
from spinscope.store.failures import MESSAGE_STAGES, RETENTION_STAGE, Failure

COLUMNS = ("id", "failed_at", "stage", "attempts", "url", "reason", "article_id", "payload")

_PAGE = 50

_CHOSEN = """
    FROM failures
    WHERE (:ids IS NULL OR id = ANY (CAST(:ids AS bigint[]))) AND (:stage IS NULL OR stage = :stage)
    ORDER BY failures.failed_at DESC, id DESC
"""


@dataclass
class Replayed:
    messages: int = 0
    links: int = 0
    kept: int = 0
    """Failures with nothing to send again, or that the queue won't take."""


def choose(engine: Engine, ids: list[int] | None, stage: str | None) -> list[int]:
    """The ids of the matching failures, newest first. An unknown id or stage is an error."""
    stage, stages = (stage or "").lower() or None, (*links.STAGES, *MESSAGE_STAGES, RETENTION_STAGE)
    if stage and stage not in stages:
        raise UserError(f"there is no stage {stage!r}; the stages are {', '.join(stages)}")
    with engine.connect() as connection:
        found = list(connection.scalars(text(f"SELECT id {_CHOSEN}"), {"ids": ids or None, "stage": stage}))
    if missing := set(ids or ()).difference(found):
        raise UserError(f"no failure{f' at stage {stage}' if stage else ''} has the id {min(missing)}")
    return found


def each(engine: Engine, ids: list[int], columns: Sequence[str]) -> Iterator[Sequence[Any]]:
    listed = ", ".join(columns).replace("failed_at", "date_trunc('second', failed_at) AS failed_at")
    for page in _pages(ids):
        with engine.connect() as connection:
            rows = connection.execute(text(f"SELECT {listed} {_CHOSEN}"), {"ids": page, "stage": None}).all()
        yield from rows


def replay(engine: Engine, publisher: Publisher, ids: Sequence[int]) -> Replayed:
    """Send them back to where they failed: the queue, or the crawler's list of links."""
    replayed = Replayed()
    for page in _pages(ids):
        with engine.begin() as connection:
            found = failures.find(connection, page)
            messages = [
                one for one in found if one.stage in MESSAGE_STAGES and len(one.payload) <= MAX_MESSAGE_BYTES
            ]
            failures.forget_attempts(connection, [failures.digest_of(one.payload) for one in messages])
        with engine.begin() as connection:
            urls = {one.id: one.url for one in found if one.stage in links.STAGES and one.url}
            due = links.retry(connection, list(urls.values()))
            failures.remove(connection, retried := [id for id, url in urls.items() if url in due])
            published = _publish(connection, publisher, messages)
        replayed.messages += published
        replayed.links += len(retried)
        replayed.kept += len(found) - published - len(retried)
    return replayed


def _publish(connection: Connection, publisher: Publisher, messages: list[Failure]) -> int:
    """Returns how many the queue took."""
    if not messages:
        return 0
    keyed = [(one.article_id or failures.digest_of(one.payload).hex(), one.payload) for one in messages]
    try:
        # Deleted first and committed last. If publishing fails, the rows stay. If the message fails again
        # at once, the consumer's new row waits for this transaction instead of being deleted by it.
        with connection.begin_nested():
            failures.remove(connection, [one.id for one in messages])
            publisher.send(keyed)
    except TooLarge as error:
        rest = [one for position, one in enumerate(messages) if position not in error.positions]
        return _publish(connection, publisher, rest)
    return len(messages)


def _pages(ids: Sequence[int]) -> Iterator[list[int]]:
    return (list(ids[start : start + _PAGE]) for start in range(0, len(ids), _PAGE))
