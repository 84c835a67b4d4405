"""Turns at each host, shared by all crawlers, and the robots.txt files they have read.

`hosts.due_at` is never later than the host's earliest unclaimed work. Whoever makes work due calls `wake`
in the same transaction. Rows are locked in the order feeds, links, hosts.
"""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import Connection, text

# A crawler that has not been heard of for this long has lost its claims.
DEAD_AFTER = timedelta(seconds=20)

_TAKE_TURN = text("""
    INSERT INTO hosts (host) VALUES (:host) ON CONFLICT DO NOTHING;
    UPDATE hosts SET claimed_by = crawlers.id, job = :job FROM crawlers
    WHERE host = :host AND crawlers.id = :crawler AND (claimed_by IS NULL OR job = :job)
        AND NOT (paused AND ready_at > now())
    RETURNING extract(epoch FROM ready_at - clock_timestamp())
""")
# A host that only pauses is left alone, or waiting for its pause would prolong it.
_QUEUE = text("""
    UPDATE hosts SET ready_at = greatest(ready_at, now() + interval '0.5 s')
    WHERE host = :host AND claimed_by IS NOT NULL
""")


def wake(connection: Connection, names: Iterable[str], after: timedelta = timedelta(0)) -> None:
    statement = text("""
        INSERT INTO hosts (host, due_at) SELECT unnest(CAST(:names AS text[])), now() + :after
        ON CONFLICT (host) DO UPDATE SET due_at = least(hosts.due_at, excluded.due_at)
    """)
    if in_order := sorted(set(names)):
        connection.execute(statement, {"names": in_order, "after": after})


def take_turn(connection: Connection, host: str, crawler: str, job: str, *, queue: bool) -> float | None:
    """Seconds until the request may be sent, or None if the host is taken or has asked for a pause.

    With `queue`, a host that is taken is kept from new jobs for a moment, so that this one can be next.
    """
    wait = connection.scalar(_TAKE_TURN, {"host": host, "crawler": crawler, "job": job})
    if wait is None and queue:
        connection.execute(_QUEUE, {"host": host})
    return None if wait is None else max(float(wait), 0)


def end_turn(connection: Connection, host: str, crawler: str, job: str, wait: float, *, paused: bool) -> None:
    statement = text("""
        UPDATE hosts SET claimed_by = NULL, job = NULL, paused = :paused,
            ready_at = greatest(ready_at, now() + :wait * interval '1 s')
        WHERE host = :host AND claimed_by = :crawler AND job = :job
    """)
    connection.execute(
        statement, {"host": host, "crawler": crawler, "job": job, "wait": wait, "paused": paused}
    )


def read_robots(connection: Connection, origin: str) -> tuple[str, float] | None:
    """The stored robots.txt, and the seconds for which it is still fresh."""
    query = text("SELECT rules, extract(epoch FROM expires_at - now()) FROM robots WHERE origin = :origin")
    row = connection.execute(query, {"origin": origin}).first()
    return (row[0], float(row[1])) if row else None


def save_robots(connection: Connection, origin: str, rules: str, seconds: float) -> None:
    statement = text("""
        INSERT INTO robots (origin, rules, expires_at) VALUES (:origin, :rules, now() + :lifetime)
        ON CONFLICT (origin) DO UPDATE SET rules = excluded.rules, expires_at = excluded.expires_at
    """)
    connection.execute(statement, {"origin": origin, "rules": rules, "lifetime": timedelta(seconds=seconds)})
