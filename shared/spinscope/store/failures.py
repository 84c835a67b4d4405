"""What could not be turned into a stored article, kept so that it can be tried again.

A message that kills the process raises no error. So each attempt at a message is recorded before it begins,
and a record that is still there shows that a consumer died on it.
"""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from sqlalchemy import Connection, text

from spinscope.core.logs import redact
from spinscope.core.text import clean_text

MessageStage = Literal["decode", "analyze", "crash", "store"]
# Failures at these stages hold the message as their payload, so a retry only has to publish it again.
MESSAGE_STAGES: tuple[str, ...] = get_args(MessageStage)
# The stage of messages that Kafka deleted unread.
RETENTION_STAGE = "retention"

_LONGEST_REASON = 2000
# A link can be fetched again, whereas a message's payload may be an article's only copy.
_EXPIRING_STAGES = ["fetch", "extract"]
# An attempt is left behind when a consumer dies on a message that another has already finished.
_ABANDONED_AFTER = timedelta(days=30)

_RECORD = text("""
    INSERT INTO failures AS f (url, article_id, stage, reason, payload, raw_payload, attempts, fingerprint)
    VALUES (:url, :article_id, :stage, :reason, :payload, :raw_payload, :attempts, :fingerprint)
    ON CONFLICT (fingerprint) DO UPDATE
    SET reason = excluded.reason, attempts = f.attempts + excluded.attempts, failed_at = now()
    RETURNING id
""")

_BEGIN = text("""
    INSERT INTO queue_attempts (digest) SELECT unnest(CAST(:digests AS bytea[]))
    ON CONFLICT DO NOTHING RETURNING digest
""")

_BEGIN_ALONE = text("""
    INSERT INTO queue_attempts (digest, alone) VALUES (:digest, 1)
    ON CONFLICT (digest) DO UPDATE SET alone = queue_attempts.alone + 1 RETURNING alone - 1
""")


@dataclass(frozen=True)
class Failure:
    id: int
    url: str | None
    article_id: str | None
    stage: str
    reason: str
    payload: bytes
    attempts: int


def record(
    connection: Connection,
    *,
    stage: str,
    reason: str,
    payload: bytes | str | None = None,
    url: str | None = None,
    article_id: str | None = None,
    attempts: int = 1,
) -> int:
    """Returns the failure's id. The same stage, URL and payload again add to its attempts."""
    raw = payload.encode(errors="surrogatepass") if isinstance(payload, str) else payload or b""
    readable = clean_text(raw.decode(errors="replace"))
    row = {
        "url": url and clean_text(url),
        "article_id": article_id and clean_text(article_id),
        "stage": stage,
        "reason": clean_text(redact(reason))[:_LONGEST_REASON],
        "payload": None if payload is None else readable,
        "raw_payload": None if readable.encode() == raw else raw,
        "attempts": attempts,
        # With neither payload nor URL, only the reason tells two failures apart.
        "fingerprint": hashlib.sha256(
            ascii((stage, url, not (raw or url) and reason)).encode() + raw
        ).digest(),
    }
    return int(connection.execute(_RECORD, row).scalar_one())


def find(connection: Connection, ids: Collection[int] | None = None) -> list[Failure]:
    """Newest first."""
    query = text("""
        SELECT id, url, article_id, stage, reason,
            coalesce(raw_payload, convert_to(payload, 'UTF8'), '') AS payload, attempts
        FROM failures WHERE :ids IS NULL OR id = ANY (CAST(:ids AS bigint[])) ORDER BY failed_at DESC, id DESC
    """)
    rows = connection.execute(query, {"ids": None if ids is None else list(ids)})
    return [Failure(**{**row, "payload": bytes(row.payload)}) for row in rows.mappings()]


def remove(connection: Connection, ids: Collection[int]) -> None:
    connection.execute(
        text("DELETE FROM failures WHERE id = ANY (CAST(:ids AS bigint[]))"), {"ids": list(ids)}
    )


def expire(connection: Connection, before: datetime) -> None:
    """Forget the crawler's failures that last happened before this moment."""
    statement = text("DELETE FROM failures WHERE stage = ANY (:stages) AND failed_at < :before")
    connection.execute(statement, {"stages": _EXPIRING_STAGES, "before": before})


def digest_of(payload: bytes) -> bytes:
    return hashlib.sha256(payload).digest()


def begin_attempts(connection: Connection, digests: Collection[bytes]) -> set[bytes]:
    """Returns the messages that were begun before and never finished."""
    fresh = connection.scalars(_BEGIN, {"digests": sorted(set(digests))})
    return set(digests).difference(map(bytes, fresh))


def begin_attempt_alone(connection: Connection, digest: bytes) -> int:
    """Record an analysis with no batch mates. Returns how many before it never came back."""
    return int(connection.execute(_BEGIN_ALONE, {"digest": digest}).scalar_one())


def clear_crashes(connection: Connection, digest: bytes) -> None:
    connection.execute(text("UPDATE queue_attempts SET alone = 0 WHERE digest = :digest"), {"digest": digest})


def forget_attempts(connection: Connection, digests: Collection[bytes]) -> None:
    statement = text("DELETE FROM queue_attempts WHERE digest = ANY(CAST(:digests AS bytea[]))")
    connection.execute(statement, {"digests": list(digests)})


def forget_abandoned_attempts(connection: Connection) -> None:
    statement = text("DELETE FROM queue_attempts WHERE began_at < now() - :age")
    connection.execute(statement, {"age": _ABANDONED_AFTER})
