"""Marks: readers' verdicts on spans, each model's precision by them, and labels to train on.

A mark keeps its text and its passage's id, so it survives the analysis and holds for later ones.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.store.answers.filters import TechniqueName, Verdict
from spinscope.store.checks.estimates import wilson_interval
from spinscope.store.paging import Page, Paging, Parameters, Words

Offset = Annotated[int, Field(ge=0, lt=2**31)]

# With fewer marks, the interval can be more than a third of the whole scale.
_SMALL_SAMPLE = 30
# About a paragraph, which is what it takes to tell who speaks and who "he" is.
_CONTEXT_CHARS = 450

_MARKS = """
    SELECT k.id, k.article_id, k.start_char, k.end_char, k.text, k.technique, k.verdict, k.correction,
        k.model, k.marked_at,
        CASE WHEN a.id IS NULL THEN 'pruned' WHEN now.start_char IS NOT NULL THEN 'live'
            WHEN a.text_hash = k.text_hash THEN 'not found' ELSE 'edited' END,
        now.start_char, EXISTS (SELECT FROM drawn_spans WHERE mark_id = k.id),
        k.outlet, k.dated_at, k.url, k.sentence
    FROM (SELECT * FROM marks WHERE {}) k LEFT JOIN articles a ON a.id = k.article_id, LATERAL (
        SELECT min(s.start_char) AS start_char FROM span_verdicts v JOIN spans s ON s.id = v.span_id
        WHERE v.article_id = k.article_id AND v.mark_id = k.id
    ) now
    ORDER BY k.id DESC
"""

_KEEP_TEXT = text("""
    WITH span AS (
        SELECT a.text AS whole, a.text_hash, s.text, a.model, a.counted, s.passage_id, a.outlet, a.dated_at,
            a.url, substr(a.text, s.sentence_start + 1, s.sentence_end - s.sentence_start) AS sentence
        FROM spans s JOIN articles a ON a.id = s.article_id
        WHERE (s.article_id, s.start_char, s.end_char, s.technique) = (:article_id, :start, :end, :technique)
        LIMIT 1
    ), kept AS (
        INSERT INTO marked_texts (text_hash, text) SELECT text_hash, whole FROM span ON CONFLICT DO NOTHING
    )
    TABLE span
""")

_WRITE = text("""
    INSERT INTO marks AS k (
        article_id, text_hash, start_char, end_char, text, technique, verdict, correction, model, counted,
        passage_id, outlet, dated_at, url, sentence
    ) VALUES (
        :article_id, :text_hash, :start, :end, :text, :technique, :verdict, :correction, :model, :counted,
        :passage_id, :outlet, :dated_at, :url, :sentence
    )
    ON CONFLICT (article_id, text_hash, start_char, end_char, technique) DO UPDATE
    SET verdict = :verdict, correction = :correction, model = :model, marked_at = now(),
        passage_id = coalesce(:passage_id, k.passage_id),
        earlier_models = array_remove(k.earlier_models || k.model, :model)
    RETURNING id
""")

# After an edit the same span has other offsets. Its mark moves with it, so that it is not counted twice.
_FOLLOW_EDIT = text("""
    UPDATE marks k SET text_hash = :text_hash, start_char = :start, end_char = :end
    FROM span_verdicts v JOIN spans s ON s.id = v.span_id
    WHERE (v.article_id, s.start_char, s.end_char, s.technique) = (:article_id, :start, :end, :technique)
        AND k.id = v.mark_id AND k.technique = :technique AND k.text_hash <> :text_hash
        AND NOT EXISTS (
            SELECT FROM marks WHERE (article_id, text_hash, start_char, end_char, technique)
                = (:article_id, :text_hash, :start, :end, :technique)
        )
""")

_DROP_UNUSED_TEXTS = text("""
    DELETE FROM marked_texts t WHERE NOT EXISTS (SELECT FROM marks WHERE text_hash = t.text_hash)
        AND NOT EXISTS (SELECT FROM drawn_spans WHERE text_hash = t.text_hash)
""")

_PRECISION = text("""
    SELECT technique, count(*) AS marked, count(*) FILTER (WHERE verdict = 'right') AS right,
        count(*) FILTER (WHERE verdict = 'other') AS other,
        count(*) FILTER (WHERE verdict = 'wrong') AS wrong, model, chosen
    FROM model_verdicts GROUP BY model, chosen, ROLLUP (technique)
    ORDER BY chosen <> 'random', chosen <> 'hand', max(max(mark_id)) OVER (PARTITION BY model) DESC, model,
        technique IS NOT NULL, marked DESC, technique
""")

# Copies of one text share a file. A later verdict on the passage, there or in another revision of the
# article, takes a label away if it rejects that technique, or if it rejects what another model made of it.
_LABELS = text("""
    SELECT DISTINCT t.id, techniques.ptc_label, k.start_char, k.end_char
    FROM marks k
    JOIN marked_texts t USING (text_hash)
    JOIN techniques ON techniques.name = coalesce(k.correction, k.technique)
    WHERE k.verdict <> 'wrong' AND NOT EXISTS (
        SELECT FROM marks later
        WHERE (later.marked_at, later.id) > (k.marked_at, k.id)
            AND (
                later.text_hash = k.text_hash
                    AND same_passage(later.start_char, later.end_char, k.start_char, k.end_char)
                OR later.article_id = k.article_id AND later.text_hash <> k.text_hash
                    AND later.text = k.text
            )
            AND CASE
                WHEN coalesce(later.correction, later.technique) = techniques.name
                    AND later.verdict <> 'wrong' THEN later.text_hash = k.text_hash
                WHEN later.technique IN (k.technique, techniques.name) THEN true
                ELSE later.verdict <> 'right' AND later.model <> k.model
            END
    )
    ORDER BY 1, 3, 4, 2
""")


class NotFoundError(UserError):
    """There is no such span, mark or check."""


class Judgement(Parameters):
    article_id: Words
    start: Offset
    end: Offset
    technique: TechniqueName
    verdict: Verdict
    correction: TechniqueName | None = Field(default=None, description="With `other`: the right technique.")


@dataclass(frozen=True)
class Mark:
    """`start` and `end` are offsets in the text as it was marked."""

    id: int
    article_id: str
    start: int
    end: int
    text: str
    technique: str
    verdict: Verdict
    correction: str | None
    model: str
    marked_at: datetime
    state: Literal["live", "not found", "edited", "pruned"]
    """Whether it decides a current span, and if not, why. It counts for `model` in any case."""
    current_start: int | None
    is_random: bool
    outlet: str | None
    dated_at: datetime | None
    url: str | None
    sentence: str | None


@dataclass(frozen=True)
class Precision:
    """Verdicts on one model's spans of one technique, or of all (null), with a 95% Wilson interval."""

    technique: str | None
    marked: int
    right: int
    other: int
    wrong: int
    model: str
    chosen: Literal["random", "hand", "carried"]
    """Drawn in a check, picked by hand, or carried over from another model's span in the same place."""
    precision: float
    low: float
    high: float
    small_sample: bool


def validate_correction(technique: str, verdict: Verdict, correction: str | None) -> None:
    if verdict == "other" and correction in (None, technique):
        raise UserError("choose which other technique it is")
    if verdict != "other" and correction:
        raise UserError("a correction goes only with the verdict 'other'")


def set_mark(connection: Connection, judgement: Judgement) -> Mark:
    """A later verdict on the same span replaces the earlier one."""
    validate_correction(judgement.technique, judgement.verdict, judgement.correction)
    if (span := connection.execute(_KEEP_TEXT, dict(judgement)).first()) is None:
        raise NotFoundError("the article has no such span; it may have been analysed again, so reload it")
    mark = dict(judgement) | span._asdict()
    connection.execute(_FOLLOW_EDIT, mark)
    return find_mark(connection, write_mark(connection, mark))


def write_mark(connection: Connection, mark: Mapping[str, Any]) -> int:
    """Takes the fields of a Judgement and the details of its span, whose text must be in `marked_texts`."""
    return int(connection.scalar(_WRITE, mark))


def remove_mark(connection: Connection, mark_id: int) -> bool:
    removed = connection.execute(text("DELETE FROM marks WHERE id = :id"), {"id": mark_id}).rowcount
    drop_unused_texts(connection)
    return bool(removed)


def drop_unused_texts(connection: Connection) -> None:
    connection.execute(_DROP_UNUSED_TEXTS)


def find_mark(connection: Connection, mark_id: int) -> Mark:
    if found := _marks(connection, "id = :id", id=mark_id):
        return found[0]
    raise NotFoundError("there is no such mark")


def marks_of(connection: Connection, article_id: str) -> list[Mark]:
    found = _marks(connection, "article_id = :id", id=article_id)
    return sorted(found, key=lambda mark: (mark.start, mark.id))


def list_marks(connection: Connection, paging: Paging) -> Page[Mark]:
    chosen = ":after IS NULL OR id < :after ORDER BY id DESC LIMIT :limit + 1"
    found = _marks(connection, chosen, after=paging.after(TypeAdapter(int)), limit=paging.limit)
    return paging.page(found, lambda mark: mark.id)


def _marks(connection: Connection, condition: str, **values: Any) -> list[Mark]:
    return [Mark(*row) for row in connection.execute(text(_MARKS.format(condition)), values)]


def marked_text(connection: Connection, mark_id: int) -> str:
    """The whole text as it was when it was marked."""
    query = text("SELECT t.text FROM marks k JOIN marked_texts t USING (text_hash) WHERE k.id = :id")
    return str(connection.scalar(query, {"id": mark_id}))


def excerpt(whole: str, start: int, end: int, chars: int = _CONTEXT_CHARS) -> tuple[str, str, str]:
    """The text before a passage, the passage, and the text after it, cut at spaces."""
    before, after = whole[:start], whole[end:]
    if len(before) > chars:
        before = "… " + before[-chars:].split(" ", 1)[-1]
    if len(after) > chars // 2:
        after = after[: chars // 2].rsplit(" ", 1)[0] + " …"
    return before, whole[start:end], after


def precision(connection: Connection) -> list[Precision]:
    """For each way of choosing and each model, the row for all techniques comes first."""
    found = []
    for row in connection.execute(_PRECISION):
        low, high = wilson_interval(row.right, row.marked)
        shares = {"precision": row.right / row.marked, "low": low, "high": high}
        found.append(Precision(**row._asdict() | shares, small_sample=row.marked < _SMALL_SAMPLE))
    return found


def training_files(connection: Connection) -> Iterator[tuple[str, bytes]]:
    """The paths and contents of a folder in PTC's format. Spans marked wrong give no label."""
    if not (labels := connection.execute(_LABELS).all()):
        raise UserError(
            "there is nothing to export: no span is marked right or as another technique "
            "(`spinscope checks mark` turns a check's answers into marks)"
        )
    yield "techniques.labels", "".join("\t".join(map(str, label)) + "\n" for label in labels).encode()
    for number in sorted({label.id for label in labels}):
        content = connection.scalar(text("SELECT text FROM marked_texts WHERE id = :id"), {"id": number})
        # A reader drops one leading byte-order mark, which would shift the offsets if it were the text's own.
        encoding = "utf-8-sig" if content[0] == "\ufeff" else "utf-8"
        yield f"articles/article{number}.txt", content.encode(encoding)
