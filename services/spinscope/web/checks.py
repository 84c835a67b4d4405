"""Checks of figures by random samples, their coders' pages and sheets, and readers' marks."""

import io
import zipfile
from dataclasses import dataclass, fields
from datetime import timedelta
from typing import Annotated, Any

from fastapi import HTTPException, Path, Response, UploadFile
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from spinscope.core.inputs.files import InputFile
from spinscope.store.answers.filters import Pair, TechniqueName, Verdict, converted
from spinscope.store.checks import checks, marks, sentences, sheets
from spinscope.store.checks.checks import Answer, Check
from spinscope.store.paging import Page, Paging, Parameters, Words
from spinscope.web.backend import Backend, current_visit
from spinscope.web.rendering import PART_CHARS, article_link, link
from spinscope.web.views import Routes, download_as, items

routes = Routes()

Number = Annotated[int, Path(ge=0, lt=2**31)]
MarkId = Annotated[int, Path(ge=0, lt=2**63)]
CoderName = Annotated[Words, Field(max_length=checks.LONGEST_CODER_NAME)]

_CHECKS_LISTED = 50
_LARGEST_SHEET_BYTES = 5_000_000
# A coder who goes back this soon is mending a wrong key, and has had no time for a discussion.
_GRACE_FOR_SLIPS = timedelta(minutes=1)
_MARK_COLUMNS = [field.name for field in fields(marks.Mark) if field.name not in ("id", "current_start")]


class ByCoder(Parameters):
    coder: CoderName | None = Field(default=None, description="Whose answers.")

    @property
    def answering(self) -> str:
        """Whoever is logged in answers under their own name."""
        return current_visit().user.name or self.coder or ""

    def link_to(self, id: int, number: int | None) -> str:
        """This coder's page for a question, or without one, for the result of their own answers."""
        path = "/checks/{id}/{number}" if number else "/checks/{id}"
        return link(path, coder=self.answering).format(id=id, number=number)


class Shown(ByCoder):
    others: bool = Field(default=False, description="Let the page show other coders' answers at once.")


class DrawForm(checks.Draw, ByCoder):
    pass


class GivenAnswer(ByCoder):
    verdict: Verdict = Field(description="On the technique.")
    correction: TechniqueName | None = Field(default=None, description="With `other`: the right technique.")
    voice_is_right: bool | None = Field(default=None, description="Needed unless the technique rules it out.")
    target_is_right: bool | None = Field(default=None, description="Needed if the figure is about someone.")


class SheetFormat(ByCoder):
    format: sheets.Format = "xlsx"


class FilledSheets(BaseModel):
    sheets: list[UploadFile]
    replace: bool = False


class BackTo(Parameters):
    article_id: Words | None = None
    start: marks.Offset | None = None


@dataclass(frozen=True, kw_only=True)
class CheckResult(Check):
    finding: str
    methods: str
    """A paragraph for a paper."""


def _result(check: Check) -> CheckResult:
    return CheckResult(**vars(check), finding=sentences.finding(check), methods=sentences.methods(check))


@routes.view("/check", "checking/start.html")
def start_page(connection: Connection, query: Pair) -> dict[str, Any]:
    figure = checks.figure_of(connection, query)
    earlier = checks.list_checks(connection, _CHECKS_LISTED, like=figure)
    return {"query": figure.selection, "figure": figure, "checks": earlier, "say": sentences}


@routes.action(api="POST /api/checks", status_code=201)
def add_check(backend: Backend, body: checks.Draw) -> CheckResult:
    """Draw a seeded random sample of a figure's spans, or of both sides of a comparison."""
    return _result(checks.add_check(backend.engine, body))


@routes.action("/check")
def draw_on_page(backend: Backend, body: DrawForm) -> str:
    return body.link_to(checks.add_check(backend.engine, converted(body, checks.Draw)).id, 1)


@routes.view("/checks", "checking/list.html")
def checks_page(connection: Connection) -> dict[str, Any]:
    return {"checks": checks.list_checks(connection, _CHECKS_LISTED), "say": sentences}


@routes.action("/checks/import", then=lambda id: f"/checks/{id}", max_body_size=_LARGEST_SHEET_BYTES)
def import_sheets(connection: Connection, body: FilledSheets) -> int:
    files = (InputFile.from_bytes(sheet.filename or "the sheet", sheet.file.read()) for sheet in body.sheets)
    return max(id for id, _ in sheets.read_sheets(connection, files, overwrite=body.replace))


def _result_page(_: Connection, query: Shown, check: Check) -> dict[str, Any] | Response:
    """Any reader may be a coder who has yet to begin, so others' answers are shown only on request."""
    answered = {coder.casefold(): count for coder, count in check.coders.items() if coder}
    has_finished = answered.pop(query.answering.casefold(), 0) == len(check.sample)
    if answered and not (has_finished or query.others):
        return RedirectResponse(f"/checks/{check.id}/coders", 303)
    return {"say": sentences}


@routes.view(
    "/checks/{id}",
    "checking/result.html",
    more=_result_page,
    api="/api/checks/{id}",
    rows=lambda _, check: sheets.answer_rows(check),
    file="check-{id}-answers",
)
def get_check(connection: Connection, id: Number, query: Shown) -> CheckResult:
    """The sample, and from the answers so far, the corrected figure and the coders' agreement."""
    return _result(checks.find_check(connection, id, query.coder))


@routes.action(
    "/checks/{id}/remove", then=lambda _: "/checks", api="DELETE /api/checks/{id}", status_code=204
)
def remove_check(connection: Connection, id: Number) -> None:
    """Delete a check. Marks that were made from its answers stay."""
    checks.remove_check(connection, id)


@routes.action("/checks/{id}/forget")
def remove_answers(connection: Connection, id: Number, body: ByCoder) -> str:
    checks.remove_answers(connection, id, body.coder or "")
    return f"/checks/{id}?others=true"


@routes.action("/checks/{id}/marks", then=lambda _: "/marks")
def keep_as_marks(connection: Connection, id: Number) -> int:
    return checks.keep_as_marks(connection, id)


class FileResponse(Response):
    media_type = "application/octet-stream"


@routes.view("/checks/{id}/sheet", api="/api/checks/{id}/sheet")
def get_sheet(connection: Connection, id: Number, query: SheetFormat) -> FileResponse:
    """A sheet for one coder to fill in."""
    coder = query.coder or ""
    content = sheets.blank_sheet(connection, checks.find_check(connection, id), coder, query.format)
    name = sheets.sheet_name(id, coder.encode("ascii", "ignore").decode(), query.format)
    return FileResponse(content, headers=download_as(name))


@routes.view("/checks/{id}/coders", "checking/coders.html")
def coders_page(connection: Connection, id: Number) -> dict[str, Any]:
    return {"check": checks.find_check(connection, id), "say": sentences}


@routes.view("/checks/{id}/next")
def resume(connection: Connection, id: Number, query: ByCoder) -> Response:
    own = checks.find_check(connection, id, query.answering)
    return RedirectResponse(query.link_to(id, own.next_number), 303)


@routes.view("/checks/{id}/{number}", "checking/question.html")
def question_page(connection: Connection, id: Number, number: Number, query: ByCoder) -> dict[str, Any]:
    own = checks.find_check(connection, id, query.answering)
    span, whole = own.span(number), checks.drawn_text(connection, id, number)
    return {
        "check": own,
        "span": span,
        "questions": sentences.questions(own, span),
        "excerpt": marks.excerpt(whole, span.start, span.end),
        "article": marks.excerpt(whole, span.start, span.end, PART_CHARS),
    }


@routes.action(api="PUT /api/checks/{id}/{number}")
def answer_span(connection: Connection, id: Number, number: Number, body: GivenAnswer) -> CheckResult:
    """Answer for one span, in place of that coder's earlier answer. The result is by their answers alone."""
    answer = Answer(body.answering, body.verdict, body.correction, body.voice_is_right, body.target_is_right)
    checks.save_answer(connection, checks.find_check(connection, id, answer.coder), number, answer)
    return _result(checks.find_check(connection, id, answer.coder))


@routes.action("/checks/{id}/{number}")
def answer_on_page(connection: Connection, id: Number, number: Number, body: GivenAnswer) -> str:
    # The page asks for another technique only after a no, and its list keeps a choice when it is hidden.
    correction = None if body.verdict == "right" else body.correction
    verdict: Verdict = "right" if body.verdict == "right" else "other" if correction else "wrong"
    answer = Answer(body.answering, verdict, correction, body.voice_is_right, body.target_is_right)
    own = checks.find_check(connection, id, answer.coder)
    checks.save_answer(connection, own, number, answer, _GRACE_FOR_SLIPS)
    if number < len(own.sample):
        return body.link_to(id, number + 1)
    return body.link_to(id, checks.find_check(connection, id, answer.coder).next_number)


def _marks_page(connection: Connection, *_: Any) -> dict[str, Any]:
    return {"precision": marks.precision(connection)}


@routes.view("/marks", "checking/marks.html", more=_marks_page, api="/api/marks", columns=_MARK_COLUMNS)
def list_marks(connection: Connection, paging: Paging) -> Page[marks.Mark]:
    """Readers' verdicts, newest first."""
    return marks.list_marks(connection, paging)


@routes.view("/marks/{id}", "checking/mark.html")
def mark_page(connection: Connection, id: MarkId) -> dict[str, Any]:
    mark = marks.find_mark(connection, id)
    return {"mark": mark, "excerpt": marks.excerpt(marks.marked_text(connection, id), mark.start, mark.end)}


@routes.action("/marks", then=lambda mark: article_link(mark.article_id, mark.start), api="POST /api/marks")
def set_mark(connection: Connection, body: marks.Judgement) -> marks.Mark:
    """Mark a span right, wrong or another technique. It replaces an earlier verdict."""
    return marks.set_mark(connection, body)


@routes.action(api="DELETE /api/marks/{id}", status_code=204)
def remove_mark(connection: Connection, id: MarkId) -> None:
    """Take a verdict back."""
    if not marks.remove_mark(connection, id):
        raise HTTPException(404, "there is no such mark")


@routes.action("/marks/{id}/remove")
def undo_on_page(connection: Connection, id: MarkId, query: BackTo) -> str:
    marks.remove_mark(connection, id)
    return article_link(query.article_id, query.start) if query.article_id else "/marks"


@routes.view("/precision", api="/api/marks/precision", rows=items)
def get_precision(connection: Connection) -> list[marks.Precision]:
    """The share of marked spans that are right, by model, way of choosing them, and technique."""
    return marks.precision(connection)


class ZipResponse(Response):
    media_type = "application/zip"


@routes.view("/marks.zip", api="/api/marks/export")
def export_marks(connection: Connection) -> ZipResponse:
    """A zip of technique labels and their texts, for `spinscope train`."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in marks.training_files(connection):
            archive.writestr(f"marks/{path}", data)
    return ZipResponse(content.getvalue(), headers=download_as("marks.zip"))
