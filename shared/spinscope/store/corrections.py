"""What corrections of entities and of outlets share: their names, and the log from which they are undone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.core.names import LONGEST_NAME
from spinscope.core.text import clean_text
from spinscope.store.server.locks import lock_names

Topic = Literal["entities", "outlets"]

_RECORD = text("""
    INSERT INTO corrections (topic, summary, subjects, made_at)
    VALUES (:topic, :summary, :subjects, coalesce(:at, now())) RETURNING id
""")

_BUILT_ON = text("""
    SELECT later.id, later.summary FROM corrections c JOIN corrections later USING (topic)
    WHERE c.id = :id AND later.id > c.id AND later.undone_at IS NULL
        AND EXISTS (SELECT unnest(c.subjects) INTERSECT SELECT unnest(later.subjects))
    ORDER BY later.id DESC LIMIT 1
""")


@dataclass(frozen=True)
class Correction:
    id: int
    made_at: datetime
    summary: str
    undone_at: datetime | None


def tidied(typed: str) -> str:
    """A name or a value as it is stored."""
    if len(plain := " ".join(clean_text(typed).split())) > LONGEST_NAME:
        raise UserError(f"“{plain[:30]}…” is longer than {LONGEST_NAME} characters")
    return plain


def checked_name(typed: str) -> str:
    if not (name := tidied(typed)):
        raise UserError(f"a name must have 1 to {LONGEST_NAME} characters")
    return name


def record(
    connection: Connection, topic: Topic, summary: str, subjects: Iterable[str], at: datetime | None = None
) -> int:
    """`subjects` are whatever it changes. Corrections that share one are undone in reverse order."""
    values = {"topic": topic, "summary": summary, "subjects": sorted(set(subjects)), "at": at}
    return int(connection.scalar(_RECORD, values))


def history(connection: Connection, topic: Topic) -> list[Correction]:
    query = text("SELECT id, made_at, summary, undone_at FROM corrections WHERE topic = :of ORDER BY id DESC")
    return [Correction(*row) for row in connection.execute(query, {"of": topic})]


def withdraw(connection: Connection, topic: Topic, id: int | None) -> Correction:
    """Marks this correction as undone, or else the newest. The caller takes back its effect."""
    lock_names(connection)
    standing = (one for one in history(connection, topic) if not one.undone_at and id in (one.id, None))
    if (found := next(standing, None)) is None:
        which = "no correction" if id is None else f"no correction {id}"
        raise UserError(f"there is {which} of {topic} to undo; `spinscope {topic} history` lists them")
    if later := connection.execute(_BUILT_ON, {"id": found.id}).first():
        raise UserError(f"correction {later.id} ({later.summary}) builds on it; undo that one first")
    connection.execute(text("UPDATE corrections SET undone_at = now() WHERE id = :id"), {"id": found.id})
    return found
