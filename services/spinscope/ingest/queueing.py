"""Puts the records that were read into the queue."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from spinscope.core.inputs.files import Problem
from spinscope.core.inputs.tables import record_table
from spinscope.core.secrets import hide_secrets
from spinscope.ingest.records import Item, ReadOptions, Record, missing_column, table_records
from spinscope.queue.interface import Publisher, TooLarge
from spinscope.queue.message import BadMessage, encode
from spinscope.reader.dates import DateOrder

BATCH_ITEMS = 200
BATCH_BYTES = 4_000_000


@dataclass(frozen=True)
class Outcome:
    """What became of one row."""

    queued: bool
    source_id: str | None = None
    note: str | None = None
    """Why it was refused, or what the user should know of it."""


def ingest_rows(
    rows: Iterable[Mapping[str, object]],
    publisher: Publisher,
    *,
    collection: str | None = None,
    columns: Mapping[str, str] | None = None,
    outlet: str | None = None,
    date_order: DateOrder | None = None,
) -> list[Outcome]:
    """An outcome for each row, in order. Raises UserError, with nothing queued, if a column is missing."""
    options = ReadOptions(order=date_order, outlet=outlet, collection=collection, headers=columns or {})
    table = record_table("rows", (("", row) for row in rows), options.columns, "text")
    if table.opening and not table.columns:
        raise missing_column("text", table, options)
    outcomes = []
    for item in queue(table_records(table, options) if table.opening else (), publisher):
        if isinstance(item, Record):
            outcomes.append(Outcome(True, item.article.source_id, item.note))
        elif isinstance(item, Problem):
            outcomes.append(Outcome(False, note=hide_secrets(item.reason)))
    return outcomes


def queue(items: Iterable[Item], publisher: Publisher | None) -> Iterator[Item]:
    """The same items in order: a record once the queue has it, or the problem that kept it out.

    Without a publisher, records are only checked.
    """
    batch: list[Item] = []
    messages: dict[int, tuple[str, bytes]] = {}  # By their records' positions in the batch.
    size = 0
    for item in items:
        if isinstance(item, Record):
            try:
                messages[len(batch)] = (item.article.id, payload := encode(item.article))
                size += len(payload)
            except BadMessage as error:
                item = Problem(item.place, str(error))
        batch.append(item)
        if not (publisher and messages) or len(batch) >= BATCH_ITEMS or size >= BATCH_BYTES:
            yield from _sent(batch, messages, publisher)
            batch, messages, size = [], {}, 0
    yield from _sent(batch, messages, publisher)


def _sent(
    batch: list[Item], messages: dict[int, tuple[str, bytes]], publisher: Publisher | None
) -> list[Item]:
    try:
        if publisher and messages:
            publisher.send(list(messages.values()))
    except TooLarge as error:
        positions = list(messages)
        for refused in error.positions:
            record = batch[positions[refused]]
            assert isinstance(record, Record)
            batch[positions[refused]] = Problem(record.place, str(error))
    return batch
