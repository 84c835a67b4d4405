"""Checking a figure by a random sample, readers' marks, and the precision that both give."""

import io
import zipfile
from typing import Annotated, Any

from fastapi import HTTPException, Path, Response
from sqlalchemy import Connection

from spinscope.store.answers.filters import Selection
from spinscope.store.marks import checks, verdicts
from spinscope.store.paging import Page, Paging, Parameters, Words
from spinscope.web.backend import Backend
from spinscope.web.rendering import article_link
from spinscope.web.views import Routes, download_as, items

routes = Routes()

Number = Annotated[int, Path(ge=0, lt=2**31)]
MarkId = Annotated[int, Path(ge=0, lt=2**63)]

_CHECKS_LISTED = 50
_MARK_COLUMNS = (
    "article_id", "start", "end", "text", "technique", "verdict", "correction", "model", "marked_at", "state",
    "is_random",
)  # fmt: skip


class BackTo(Parameters):
    article_id: Words | None = None
    start: verdicts.Offset | None = None


@routes.view("/check", "checking/start.html")
def start_page(connection: Connection, query: Selection) -> dict[str, Any]:
    selection, spans, rate = checks.figure_of(connection, query)
    return {"query": selection, "spans": spans, "rate": rate}


@routes.action("/check", then=lambda check: f"/checks/{check.id}/1", api="POST /api/checks", status_code=201)
def add_check(backend: Backend, body: checks.Draw) -> checks.Check:
    """Draw a seeded random sample of a figure's spans."""
    with backend.engine.execution_options(isolation_level="REPEATABLE READ").begin() as connection:
        return checks.find_check(connection, checks.draw(connection, body))


@routes.view(
    "/checks/{id}",
    "checking/result.html",
    api="/api/checks/{id}",
    rows=lambda _, check: check.sample,
    file="check-{id}",
)
def get_check(connection: Connection, id: Number) -> checks.Check:
    """The sample, and from the answers so far, its precision and the corrected figure."""
    return checks.find_check(connection, id)


@routes.action("/checks/{id}/remove", then=lambda _: "/marks", api="DELETE /api/checks/{id}", status_code=204)
def remove_check(connection: Connection, id: Number) -> None:
    """Delete a check. Its marks stay."""
    checks.remove_check(connection, id)


@routes.view("/checks/{id}/{number}", "checking/question.html")
def question_page(connection: Connection, id: Number, number: Number) -> dict[str, Any]:
    check, excerpt = checks.find_check(connection, id), checks.excerpt_of_span(connection, id, number)
    return {"check": check, "span": check.sample[number - 1], "excerpt": excerpt}


@routes.action(api="PUT /api/checks/{id}/{number}")
def answer_span(connection: Connection, id: Number, number: Number, body: checks.Answer) -> checks.Check:
    """Answer for one span of the sample. It replaces an earlier answer."""
    checks.answer(connection, id, number, body)
    return checks.find_check(connection, id)


@routes.action("/checks/{id}/{number}")
def answer_on_page(connection: Connection, id: Number, number: Number, body: checks.Answer) -> str:
    # The list of other techniques keeps its choice when the reader thinks again.
    given = body if body.verdict == "other" else body.model_copy(update={"correction": None})
    following = answer_span(connection, id, number, given).next_number
    return f"/checks/{id}/{following}" if following else f"/checks/{id}"


def _marks_page(connection: Connection, *_: Any) -> dict[str, Any]:
    return {
        "checks": checks.latest_checks(connection, _CHECKS_LISTED),
        "precision": verdicts.precision(connection),
    }


@routes.view("/marks", "checking/marks.html", more=_marks_page, api="/api/marks", columns=_MARK_COLUMNS)
def list_marks(connection: Connection, paging: Paging) -> Page[verdicts.Mark]:
    """Readers' verdicts, newest first."""
    return verdicts.list_marks(connection, paging)


@routes.view("/marks/{id}", "checking/mark.html")
def mark_page(connection: Connection, id: MarkId) -> dict[str, Any]:
    mark = verdicts.find_mark(connection, id)
    return {"mark": mark, "excerpt": verdicts.excerpt_of_mark(connection, mark)}


@routes.action("/marks", then=lambda mark: article_link(mark.article_id, mark.start), api="POST /api/marks")
def set_mark(connection: Connection, body: verdicts.Judgement) -> verdicts.Mark:
    """Mark a span right, wrong or another technique. It replaces an earlier verdict."""
    return verdicts.set_mark(connection, body)


@routes.action(api="DELETE /api/marks/{id}", status_code=204)
def remove_mark(connection: Connection, id: MarkId) -> None:
    """Take a verdict back."""
    if not verdicts.remove_mark(connection, id):
        raise HTTPException(404, "there is no such mark")


@routes.action("/marks/{id}/remove")
def undo_on_page(connection: Connection, id: MarkId, query: BackTo) -> str:
    verdicts.remove_mark(connection, id)
    return article_link(query.article_id, query.start) if query.article_id else "/marks"


@routes.view("/precision", api="/api/marks/precision", rows=items)
def get_precision(connection: Connection) -> list[verdicts.Precision]:
    """The share of marked spans that are right, by model, way of choosing them, and technique."""
    return verdicts.precision(connection)


class ZipResponse(Response):
    media_type = "application/zip"


@routes.view("/marks.zip", api="/api/marks/export")
def export_marks(connection: Connection) -> ZipResponse:
    """A zip of technique labels and their texts, for `spinscope train`."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in verdicts.training_files(connection):
            archive.writestr(f"marks/{path}", data)
    return ZipResponse(content.getvalue(), headers=download_as("marks.zip"))
