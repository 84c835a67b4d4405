"""A check as tables: the sheet that a coder fills in and sends back, and all answers for analysis."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal

from sqlalchemy import Connection

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import InputFile, Problem
from spinscope.core.inputs.tables import Row, read_rows
from spinscope.core.tabular import write_csv, write_xlsx
from spinscope.core.techniques import TECHNIQUE_NAMES, TECHNIQUES, technique_label, technique_noun
from spinscope.core.terminal import plural
from spinscope.store.checks import checks, marks, sentences
from spinscope.store.checks.checks import Answer, Check, DrawnSpan

Format = Literal["xlsx", "csv"]

# Each column's width in a workbook. Nothing here shows the outlet, the side or another coder's answer.
_WIDTHS = {
    "check": 7, "span": 6, "coder": 9, "context": 80, "passage": 24,
    "technique_question": 32, "technique_answer": 18, "voice_question": 20, "voice_answer": 14,
    "target_question": 20, "target_answer": 14,
}  # fmt: skip
_COLUMNS = {name: (name, name.replace("_", "")) for name in _WIDTHS}
_DEFINITIONS = {technique.name: technique.description for technique in TECHNIQUES}
_LINE_POINTS = 15
_PROBLEMS_SHOWN = 10
_DIFFERS = "has answered differently"
# If another coder's answers were replaced, they would stay as the first, and agree with themselves.
_IF_IT_DIFFERS = (
    "If the sheet is someone else's, give it their name. If the earlier answers were imported by mistake, "
    "delete them first. Ask to replace them only if the coder has changed their mind"
)

_YES_OR_NO: dict[str, bool | None] = {
    **dict.fromkeys(("yes", "y", "true", "1", "right", "correct", "✓", "✔"), True),
    **dict.fromkeys(("no", "n", "false", "0", "wrong", "incorrect", "✗", "✘"), False),
    **dict.fromkeys(("", "-", "n/a", "na"), None),
}


def _plain(text: str) -> str:
    """What is left of a cell after any change of case, spacing, quotation marks or encoding."""
    return re.sub("[^a-z0-9]", "", text.lower())


_TECHNIQUE_SPELLINGS = {
    _plain(spell(name)): name for name in TECHNIQUE_NAMES for spell in (str, technique_label, technique_noun)
}


def sheet_name(id: int, coder: str, format: Format) -> str:
    return "-".join(["check", str(id), *re.findall(r"[^\W_]+", coder.lower())]) + f".{format}"


def blank_sheet(connection: Connection, check: Check, coder: str, format: Format) -> bytes:
    rows: list[list[Any]] = []
    for span in check.sample:
        whole = checks.drawn_text(connection, check.id, span.number)
        before, passage, after = marks.excerpt(whole, span.start, span.end)
        # A cell has one line, in which a headline would run into the first sentence.
        before, after = (part.replace("\n\n", " ¶ ") for part in (before, after))
        context = " ".join(f"{before}[[{passage}]]{after}".split())
        asked, definition = sentences.questions(check, span), _DEFINITIONS[span.technique]
        technique = f"{asked['technique']} {definition} Answer yes, no, or name a better technique."
        cells = [context, span.text, technique, None, asked["voice"], None, asked.get("target"), None]
        # The coder is named in one cell only, so that whoever is given a copy has one name to change.
        rows.append([check.id, span.number, None if rows else coder, *cells])
    if format == "csv":
        write_csv(text := io.StringIO(), list(_WIDTHS), rows)
        # Excel needs the byte-order mark to read UTF-8.
        return text.getvalue().encode("utf-8-sig")
    write_xlsx(workbook := io.BytesIO(), list(_WIDTHS), rows)
    return _laid_out(workbook)


def _laid_out(file: io.BytesIO) -> bytes:
    """Wraps the text, and gives each cell that needs an answer a list to choose from."""
    from openpyxl import load_workbook
    from openpyxl.styles import Alignment, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = load_workbook(file)
    sheet: Any = workbook.worksheets[0]
    for (name, width), (header, *cells) in zip(_WIDTHS.items(), sheet.columns, strict=True):
        sheet.column_dimensions[header.column_letter].width = width
        if is_answer := name.endswith("_answer"):
            choices = ["yes", "no", *(TECHNIQUE_NAMES if name == "technique_answer" else ())]
            choice = DataValidation(type="list", formula1=f'"{",".join(choices)}"')
            choice.add(f"{cells[0].coordinate}:{cells[-1].coordinate}")
            sheet.add_data_validation(choice)
        for cell in cells:
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if is_answer and cell.offset(column=-1).value:
                cell.fill = PatternFill("solid", start_color="FFF6D5")
            if name == "context":
                sheet.row_dimensions[cell.row].height = _LINE_POINTS * max(5, len(cell.value) // width + 2)
    sheet.freeze_panes = "A2"
    workbook.save(out := io.BytesIO())
    return out.getvalue()


def read_sheets(
    connection: Connection, files: Iterable[InputFile], coder: str | None = None, *, overwrite: bool = False
) -> Counter[tuple[int, str]]:
    """Saves the answers, and counts them by check and coder. On UserError, roll back: some may be saved.

    `coder` takes the place of the name in the sheets. Rows without an answer change nothing.
    """
    # Each check is read once, so that rows are compared with the answers from before this import.
    find_check = cache(partial(checks.find_check, connection))
    saved: dict[tuple[int, int, str], Answer] = {}

    def save(row: Row, typed: str) -> None:
        check = find_check(_number(row, "check"))
        span = check.span(_number(row, "span"))
        if _plain(span.text) not in _plain(row.fields.get("context") or span.text):
            raise UserError(
                f"this is not the text of span {span.number} of check {check.id} in this database"
            )
        if not (name := checks.coder_name(connection, check.id, typed)):
            raise UserError("the coder is missing")
        answer = _answer(row, span, name)
        # A sheet that was copied for a second coder still has the first one's name.
        if saved.setdefault((check.id, span.number, name), answer) != answer:
            raise UserError(f"another row has a different answer by {name}; give each coder their own name")
        if not overwrite and span.is_changed_by(answer):
            raise UserError(f"{name} {_DIFFERS}")
        checks.save_answer(connection, check, span.number, answer)

    problems: list[Problem] = []
    for file in files:
        found = list(read_rows(file, _COLUMNS, "technique_answer"))
        problems += (one for one in found if isinstance(one, Problem))
        rows = [one for one in found if isinstance(one, Row)]
        answered = [row for row in rows if any(row.fields[name] for name in row.fields if "_answer" in name)]
        if not answered:
            raise UserError(f"{file.name} has no answers; fill in its _answer columns, and save it")
        names = {name.casefold(): name for row in rows if (name := row.fields.get("coder"))}
        if not (coder or names):
            raise UserError(f"{file.name} does not say whose answers these are; fill in its column 'coder'")
        only_name = next(iter(names.values())) if len(names) == 1 else ""
        for row in answered:
            try:
                save(row, coder or row.fields.get("coder") or only_name)
            except UserError as error:
                problems.append(Problem(row.place, str(error)))
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        listed = "; ".join(map(str, problems[:_PROBLEMS_SHOWN])) + (f"; and {more} more" if more > 0 else "")
        advice = f". {_IF_IT_DIFFERS}" if any(one.reason.endswith(_DIFFERS) for one in problems) else ""
        raise UserError(f"nothing was saved, because of {plural(len(problems), 'row')}: {listed}{advice}")
    return Counter((id, name) for id, _, name in saved)


def _number(row: Row, column: str) -> int:
    if not (digits := re.fullmatch(r"([0-9]{1,9})([.,]0+)?", row.fields.get(column, ""))):
        raise UserError(f"the column '{column}' must keep the number that it was exported with")
    return int(digits[1])


def _answer(row: Row, span: DrawnSpan, coder: str) -> Answer:
    def said(question: str, choices: str = "yes or no") -> bool | None:
        cell = row.fields.get(f"{question}_answer", "")
        if (word := re.sub(r"[.,]0+$|[.!]$", "", cell.strip().lower())) not in _YES_OR_NO:
            raise UserError(f"{question}_answer is “{cell[:40]}”; write {choices}")
        return _YES_OR_NO[word]

    # A column of yes that was filled down reaches the spans without a target too.
    answer = Answer(coder, "right", None, said("voice"), said("target") if span.targets else None)
    if named := _TECHNIQUE_SPELLINGS.get(_plain(row.fields.get("technique_answer", ""))):
        return answer if named == span.technique else replace(answer, verdict="other", correction=named)
    if (is_right := said("technique", "yes, no or a technique's name")) is None:
        raise UserError("technique_answer is empty")
    return answer if is_right else replace(answer, verdict="wrong")


def answer_rows(check: Check) -> Iterator[dict[str, Any]]:
    """A row for each span and coder, and one for a span that nobody has answered."""
    for span in check.sample:
        fields = {name: value for name, value in vars(span).items() if not name.endswith("answers")}
        fields |= {"side": check.side_of(span).name, "targets": "; ".join(span.targets)}
        for answer, first in zip(span.answers, span.first_answers, strict=True):
            judged = {"holds_up": check.holds_up(span, answer), "first_holds_up": check.holds_up(span, first)}
            yield fields | vars(answer) | judged
        if not span.answers:
            yield fields | dict.fromkeys(("coder", "holds_up", "first_holds_up"))
