"""Writes rows to a terminal or a file, so that text from an article stays text in either."""

import csv
import json
import math
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from decimal import Decimal
from itertools import islice, zip_longest
from typing import Any, BinaryIO, TextIO

from spinscope.core.errors import UserError
from spinscope.core.terminal import ACTIVE_CHARACTERS, inert

Row = Sequence[Any]

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMERAL = re.compile(r"[+-][0-9]*[.,]?[0-9]+([eE][+-]?[0-9]+)?")
_ROWS_PER_TABLE = 1000
_NARROWEST_FOLD = 16
# Room for a time or a technique's name.
_NEVER_FOLDED = 25
_GAP = "  "
# Excel's own limits.
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_UNITS, _EXACT_DIGITS, _FIRST_YEAR = 1_048_576, 16_384, 32_767, 15, 1900
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_GROUP_ROWS, _GROUP_CHARACTERS = 50_000, 32_000_000


@dataclass(frozen=True)
class Rows:
    """A query's answer, which can be read once."""

    columns: list[str]
    types: list[str]
    """As Postgres names them."""
    rows: Iterator[tuple[Any, ...]]


def plain_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, Decimal):
        return f"{value:f}"
    value = _jsonable(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def csv_cell(value: Any) -> str:
    """A leading apostrophe keeps text from being taken for a formula. Numbers stay numbers.

    So do those that are kept as text, as a user's columns are: a score of -1 must come back as -1.
    """
    text = plain_text(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMERAL.fullmatch(text) else text


def write_csv(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    cell = (lambda value: inert(csv_cell(value))) if out.isatty() else csv_cell
    writer = csv.writer(out)
    writer.writerow(map(cell, columns))
    writer.writerows(map(cell, row) for row in rows)


def write_jsonl(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    for row in rows:
        line = json.dumps(dict(zip(columns, map(_jsonable, row), strict=True)), ensure_ascii=False)
        out.write(ACTIVE_CHARACTERS.sub(lambda match: f"\\u{ord(match.group()):04x}", line) + "\n")


def write_xlsx(out: BinaryIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    """Times are in UTC. What a sheet can't hold is refused, since Excel would cut it."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    advice = "write CSV or Parquet"
    if len(columns) > _SHEET_COLUMNS:
        raise UserError(f"a sheet holds {_SHEET_COLUMNS:,} columns; {advice}")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: Any) -> Any:
        if isinstance(value, datetime) and value.tzinfo:
            value = value.astimezone(UTC).replace(tzinfo=None)
        if value is None or isinstance(value, bool) or _fits_a_sheet(value):
            return value
        text = _NOT_XML.sub("\ufffd", plain_text(value))
        if len(text.encode("utf-16-le")) > 2 * _CELL_UNITS:
            raise UserError(
                f"a sheet's cell holds {_CELL_UNITS:,} characters, and a value has more; {advice}"
            )
        made = WriteOnlyCell(sheet, text)
        made.data_type = "s"  # Never a formula.
        return made

    try:
        sheet.append(list(map(cell, columns)))
        for number, row in enumerate(rows, 2):
            if number > _SHEET_ROWS:
                raise UserError(f"a sheet holds {_SHEET_ROWS:,} rows; {advice}")
            sheet.append(list(map(cell, row)))
    except BaseException:
        sheet.close()
        raise
    book.save(out)


def _fits_a_sheet(value: Any) -> bool:
    if isinstance(value, date):
        return value.year >= _FIRST_YEAR
    return _is_number(value) and math.isfinite(value) and abs(value) < 10**_EXACT_DIGITS


def write_parquet(out: BinaryIO, columns: Sequence[str], types: Sequence[str], rows: Iterable[Row]) -> None:
    """It holds one row group in memory at a time. A type that Parquet lacks is written as text."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    known = {
        "boolean": pa.bool_(),
        "smallint": pa.int16(),
        "integer": pa.int32(),
        "bigint": pa.int64(),
        "real": pa.float32(),
        "double precision": pa.float64(),
        "numeric": pa.float64(),
        "date": pa.date32(),
        "timestamp with time zone": pa.timestamp("us", "UTC"),
        "timestamp without time zone": pa.timestamp("us"),
        "bytea": pa.binary(),
        "text": pa.string(),
        "text[]": pa.list_(pa.string()),
    }

    def converted(values: tuple[Any, ...], kind: str) -> list[Any]:
        convert = {"numeric": float, "bytea": bytes}.get(kind) if kind in known else plain_text
        return [value if value is None or convert is None else convert(value) for value in values]

    schema = pa.schema(zip(columns, (known.get(kind, pa.string()) for kind in types), strict=True))
    with pq.ParquetWriter(out, schema, compression="zstd") as writer:
        for group in _row_groups(rows):
            try:
                table = pa.table(list(map(converted, zip(*group, strict=True), types)), schema=schema)
            except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
                raise UserError(f"a value does not fit Parquet ({error}); cast it with ::text") from None
            writer.write_table(table)


def _row_groups(rows: Iterable[Row]) -> Iterator[list[Row]]:
    group, characters = [], 0
    for row in rows:
        group.append(row)
        characters += sum(len(value) for value in row if isinstance(value, str))
        if len(group) == _GROUP_ROWS or characters >= _GROUP_CHARACTERS:
            yield group
            group, characters = [], 0
    if group:
        yield group


def write_table(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    """Nothing is cut. A terminal gets long cells folded or, if too narrow for that, a line for each cell."""
    from rich.cells import cell_len
    from rich.console import Console

    room = Console(file=out).width if out.isatty() else math.inf
    names = [inert(name) for name in columns]
    rows = iter(rows)
    page = list(islice(rows, _ROWS_PER_TABLE))
    while True:
        cells = [names, *([inert(plain_text(value)).expandtabs() for value in row] for row in page)]
        widths = [
            max(cell_len(line) for cell in column for line in cell.split("\n"))
            for column in zip(*cells, strict=True)
        ]
        if fitted := _fit(widths, room - len(_GAP) * (len(names) - 1)):
            numeric = [any(_is_number(row[index]) for row in page) for index in range(len(names))]
            out.writelines(_grid(cells[:1], fitted, numeric))
            out.write(_GAP.join("─" * width for width in fitted) + "\n")
            out.writelines(_grid(cells[1:], fitted, numeric))
        else:
            label = max(map(cell_len, names))
            sides = [label, max(_NARROWEST_FOLD, int(room) - label - len(_GAP))]
            for row in cells[1:] or [[""] * len(names)]:
                out.writelines([*_grid(zip(names, row, strict=True), sides, [False, False]), "\n"])
        if not (page := list(islice(rows, _ROWS_PER_TABLE))):
            return


WRITERS = {"table": write_table, "csv": write_csv, "jsonl": write_jsonl}


def _fit(widths: list[int], room: float) -> list[int] | None:
    """Narrow the widest columns until all fit, unless that leaves them too narrow to read."""
    if sum(widths) <= room:
        return widths
    for widest in range(int(room), _NARROWEST_FOLD - 1, -1):
        narrowed = [width if width <= _NEVER_FOLDED else min(width, widest) for width in widths]
        if sum(narrowed) <= room:
            return narrowed
    return None


def _grid(rows: Iterable[Sequence[str]], widths: list[int], numeric: list[bool]) -> Iterator[str]:
    from rich.cells import cell_len, chop_cells

    def fold(cell: str, width: int) -> Iterator[str]:
        for line in cell.split("\n"):
            if cell_len(line) <= width:
                yield line
            else:
                yield from (part for words in textwrap.wrap(line, width) for part in chop_cells(words, width))

    for row in rows:
        for line in zip_longest(*map(fold, row, widths), fillvalue=""):
            pads = (" " * (width - cell_len(part)) for part, width in zip(line, widths, strict=True))
            parts = zip(line, pads, numeric, strict=True)
            yield _GAP.join(pad + part if right else part + pad for part, pad, right in parts).rstrip() + "\n"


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
