"""Writes rows so that text from an article stays text in a terminal or a spreadsheet."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, time
from decimal import Decimal
from itertools import islice
from typing import Any, TextIO

Row = Sequence[Any]

# Control characters, and the marks that reverse the order in which text is shown.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_ROWS_PER_TABLE = 1000


def inert(text: str) -> str:
    """Show control characters other than line feed and tab as escapes, so that no terminal obeys them."""
    return _ACTIVE.sub(lambda match: ascii(match.group())[1:-1], text.replace("\r\n", "\n"))


def plain_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, Decimal):
        return f"{value:f}"
    value = _jsonable(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def csv_cell(value: Any) -> str:
    """A leading apostrophe keeps text from being taken for a formula. Numbers stay numbers."""
    text = plain_text(value)
    is_number = _is_number(value) and math.isfinite(value)
    return f"'{text}" if not is_number and _FORMULA.match(text) else text


def write_csv(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    cell = (lambda value: inert(csv_cell(value))) if out.isatty() else csv_cell
    writer = csv.writer(out)
    writer.writerow(map(cell, columns))
    writer.writerows(map(cell, row) for row in rows)


def write_jsonl(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    for row in rows:
        line = json.dumps(dict(zip(columns, map(_jsonable, row), strict=True)), ensure_ascii=False)
        out.write(_ACTIVE.sub(lambda match: f"\\u{ord(match.group()):04x}", line) + "\n")


def write_table(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    """Nothing is cut: a terminal gets long cells folded, and a pipe gets long lines."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(file=out, width=None if out.isatty() else 1_000_000)
    rows = iter(rows)
    page = list(islice(rows, _ROWS_PER_TABLE))
    while True:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for index, name in enumerate(columns):
            numeric = any(_is_number(row[index]) for row in page)
            table.add_column(Text(inert(name)), justify="right" if numeric else "left", overflow="fold")
        for row in page:
            table.add_row(*(Text(inert(plain_text(value))) for value in row))
        console.print(table)
        if not (page := list(islice(rows, _ROWS_PER_TABLE))):
            return


WRITERS = {"table": write_table, "csv": write_csv, "jsonl": write_jsonl}


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _jsonable(value: Any) -> Any:
    match value:
        case None | str() | int() | dict():
            return value
        case float() | Decimal() if not math.isfinite(value):
            return str(Decimal(value))
        case Decimal():
            return int(value) if value.as_tuple().exponent == 0 else float(value)
        case float():
            return value
        case list() | tuple():
            return [_jsonable(item) for item in value]
        case date() | time():
            return value.isoformat()
        case bytes() | memoryview():
            return f"\\x{value.hex()}"
    return str(value)
