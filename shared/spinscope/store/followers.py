"""Runs the followers. Each commits a batch's work together with its new position in the log."""

import threading
import time
from collections.abc import Callable, Sequence
from itertools import takewhile

from sqlalchemy import Connection, Engine, text

from spinscope.core.errors import UserError
from spinscope.core.service import describe, is_outage
from spinscope.store import changes
from spinscope.store.alerts import notices
from spinscope.store.entities.decisions import decide_due, decide_names
from spinscope.store.events import grouping
from spinscope.store.phrases import matching

FOLLOWERS: dict[str, Callable[[Connection, Sequence[changes.ArticleChange]], None]] = {
    "events": grouping.follow,
    "phrases": matching.follow,
    "alerts": notices.follow,
}
BATCH = 200

# A follower with a long way to go must not hold up the others.
_TURN_SECONDS = 1

# The timeout frees a frozen consumer's lock. Every statement looks rows up by key, but the planner would
# scan a table that it still takes to be small.
_BEGIN = """
    SET LOCAL idle_in_transaction_session_timeout = '5min';
    SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off
"""
# An alert is tried on an article only once its new names are decided and, if need be, its event is.
_NEXT = text("""
    SELECT id, article_id, kind, changed_at, :name <> 'alerts' OR (
        changed_at < (SELECT coalesce(min(due_at), 'infinity') FROM undecided_names)
        AND (id <= (SELECT position FROM followers WHERE name = 'events')
            OR NOT EXISTS (SELECT FROM alerts WHERE filters ? 'event'))
    ) AS is_ready
    FROM article_changes WHERE id > :position AND id <= :until ORDER BY id LIMIT :size
""")
_ADVANCE = text("UPDATE followers SET position = :position, last_error = NULL WHERE name = :name")
_RECORD_ERROR = text("UPDATE followers SET last_error = :error WHERE name = :name")
_BEHIND = text("""
    SELECT name FROM followers WHERE EXISTS (SELECT FROM article_changes WHERE id > position AND id <= :until)
""")
_TRIM = text("DELETE FROM article_changes WHERE id <= (SELECT min(position) FROM followers)")


class StuckError(UserError):
    """A follower can't get past a batch. The others have gone as far as they can."""


def catch_up(engine: Engine, stop: threading.Event | None = None) -> None:
    """Return at `stop`, or once the followers have read what is in the log now and its names are decided."""
    until = _end(engine)
    while _behind(engine, until) and not (stop and stop.is_set()):
        _round(engine, until, wait=True)
    decide_names(engine, stop)


def take_turns(engine: Engine, stop: threading.Event) -> bool:
    """Run the followers that no other consumer is running, for a while. Says whether more is left."""
    return not stop.is_set() and (_round(engine, _end(engine), wait=False) or decide_due(engine))


def step(engine: Engine, name: str, until: int, size: int, *, wait: bool = True) -> bool:
    """Follow one batch that ends at `until` or before. Says whether there may be more."""
    # Only alerts need names, so those are decided in their turn.
    decided = name == "alerts" and decide_due(engine)
    with engine.begin() as connection:
        connection.exec_driver_sql(_BEGIN)
        claim = "SELECT position FROM followers WHERE name = :name FOR UPDATE"
        position = connection.scalar(text(claim if wait else f"{claim} SKIP LOCKED"), {"name": name})
        rows = connection.execute(_NEXT, {"name": name, "position": position, "until": until, "size": size})
        batch = [changes.ArticleChange(*row[:-1]) for row in takewhile(lambda row: row.is_ready, rows)]
        if batch:
            FOLLOWERS[name](connection, batch)
            connection.execute(_ADVANCE, {"name": name, "position": batch[-1].id})
    return decided or len(batch) == size


def _end(engine: Engine) -> int:
    with engine.connect() as connection:
        return changes.last_id(connection)


def _behind(engine: Engine, until: int) -> list[str]:
    with engine.connect() as connection:
        behind = set(connection.scalars(_BEHIND, {"until": until}))
    return [name for name in FOLLOWERS if name in behind]


def _round(engine: Engine, until: int, *, wait: bool) -> bool:
    """Give each follower a turn, and say whether any has more to do.

    A follower that fails skips nothing. Its error is raised once the others have nothing left to do.
    """
    errors: dict[str, Exception] = {}
    unfinished = False
    for name in (behind := _behind(engine, until)):
        turn_ends = time.monotonic() + _TURN_SECONDS
        try:
            while step(engine, name, until, BATCH, wait=wait):
                if time.monotonic() > turn_ends:
                    unfinished = True
                    break
        except Exception as error:
            if is_outage(error):
                raise
            errors[name] = error
            with engine.begin() as connection:
                connection.execute(_RECORD_ERROR, {"name": name, "error": describe(error)})
    if behind:
        with engine.begin() as connection:
            connection.execute(_TRIM)
    if errors and not unfinished:
        name, cause = next(iter(errors.items()))
        raise StuckError(f"the follower for {name} is stuck: {describe(cause)}") from cause
    return unfinished
