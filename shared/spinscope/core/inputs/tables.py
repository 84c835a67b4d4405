"""Tables as spreadsheets save them, programs write them and people type them, read a row at a time."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import (
    MAX_LINE_CHARS,
    FileError,
    InputFile,
    Kind,
    Problem,
    known_members,
    named_kind,
    naming,
)
from spinscope.core.inputs.formats import CellLinks, cell_text, parquet_records, sheets
from spinscope.core.tabular import csv_cell
from spinscope.core.text import MAX_TEXT_CHARS

# Each field's accepted headers, best first: as written, or in lower case without spaces or punctuation.
Columns = Mapping[str, Sequence[str]]

# A header is looked for in this many lines, and a JSON file's keys in this many records.
HEADER_LINES = 30
MAX_NESTING = 5
_WRAPPED_HEADER_LINES = 10

_WHOLE_ADDRESS = re.compile(r"(https?://|[\w.-]+/)[^\s…]+(?<!\.\.\.)", re.IGNORECASE)
# A number, a date, a URL or a few words, as against a column's name.
_VALUE = re.compile(r"\d|\w+://|(\S+ ){4}")
# A list of objects, an object over several lines, or a search API's answer.
_JSON_DOCUMENT = re.compile(r'\[\s*[{\]]|\{[ \r]*\n|\{[^{\n]{0,200}"articles"\s*:\s*\[\s*[{\]]')

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_TEXT_CHARS))


@dataclass(frozen=True)
class Row:
    place: str
    """Such as "march.xlsx, sheet News, row 3"."""
    fields: dict[str, str]
    others: dict[str, str] = field(default_factory=dict)
    """The cells that stand for no field and are not empty, by their headers."""


@dataclass(frozen=True)
class Table:
    format: str
    columns: Mapping[str, str]
    """The header that each field is read from. Empty if no header names the required field."""
    header: Sequence[str]
    """The header's cells or, if none was found, those of the likeliest line."""
    rows: Iterator[Row | Problem]
    opening: str
    """The text that it starts with, which is empty only if the table is."""
    others: Sequence[str]
    """The headers that stand for no field."""


@dataclass(frozen=True)
class _Header:
    cells: list[str]
    positions: dict[str, int]
    delimiter: str = ","
    row: int = 0
    last_line: int = 0


def read_rows(file: InputFile, columns: Columns, required: str) -> Iterator[Row | Problem]:
    """The rows of every table in the file that has the `required` field. Raises FileError if none has."""
    found = False
    for member in known_members(file):
        with naming(member.name):
            kind = member.kind() or named_kind(member.name)
            if kind in ("csv", "xlsx", "jsonl", "parquet", "text", None):
                for table in tables_in(member, kind, columns, required):
                    found |= bool(table.columns)
                    yield from map(unescaped, table.rows) if table.columns else ()
    if not found:
        names = " or ".join(dict.fromkeys(columns[required][:3]))
        raise FileError(file.name, f"no table with rows under a column called {names} was found")


def tables_in(file: InputFile, kind: Kind | None, columns: Columns, required: str) -> Iterator[Table]:
    """A workbook has a table for each sheet, and any other file has one."""
    if kind == "xlsx":
        for sheet, lines, links in sheets(file):
            yield text_table(file.name, lines, columns, required, sheet, links)
    elif kind == "parquet":
        records = ((f"{file.name}, row {n}", record) for n, record in enumerate(parquet_records(file), 1))
        yield record_table("Parquet", records, columns, required)
    elif kind == "jsonl" and _JSON_DOCUMENT.match(file.opening()):
        yield record_table("JSON", _json_document(file), columns, required)
    elif kind == "jsonl":
        yield record_table("JSON Lines", _json_lines(file), columns, required)
    else:
        yield text_table(file.name, file.lines(), columns, required)


def match_columns(names: Sequence[str], columns: Columns) -> dict[str, int]:
    """The position of each field that one of `names` stands for."""
    positions: dict[str, int] = {}
    for at, name in chain(enumerate(names), enumerate(map(plain_header, names))):
        positions.setdefault(name, at)
    found = {key: [positions[name] for name in known if name in positions] for key, known in columns.items()}
    return {key: places[0] for key, places in found.items() if places}


@lru_cache(maxsize=1024)
def plain_header(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).lower()


def unescaped(row: Row | Problem) -> Row | Problem:
    """Takes off the apostrophe that our own CSV puts before what a spreadsheet would take for a formula."""

    def plain(cell: str) -> str:
        return cell[1:] if csv_cell(cell[1:]) == cell else cell

    if isinstance(row, Problem):
        return row
    fields = {key: plain(cell) for key, cell in row.fields.items()}
    return Row(row.place, fields, {plain(key): plain(cell) for key, cell in row.others.items()})


def text_table(
    name: str,
    lines: Iterable[str],
    columns: Columns,
    required: str,
    sheet: str | None = None,
    links: CellLinks = dict,
) -> Table:
    """The table in CSV with any common separator, or in a workbook's sheet."""
    lines = iter(lines)
    first = list(islice(lines, HEADER_LINES))
    header = _find_header(first, columns, required)
    names, positions = _distinct(header.cells), header.positions
    records = _csv_records(enumerate(chain(first[header.last_line :], lines), header.last_line + 1), header)

    def rows() -> Iterator[Row | Problem]:
        for row, line, cells in records:
            # A spreadsheet shows the row's number, and an editor the line's.
            where = f"line {line}" if row == line else f"row {row} (line {line})"
            place = f"{name}, sheet {sheet}, row {row}" if sheet else f"{name}, {where}"
            if isinstance(cells, str):
                yield Problem(place, cells)
                continue
            fields = {key: cells[at] for key, at in positions.items() if at < len(cells)}
            # A header's cell that is merged down stands in the next row too.
            if (cell := fields.get(required)) and " ".join(cell[:200].split()) == names[positions[required]]:
                yield Problem(place, "this is a second header; give the table one, in a single row")
                continue
            # An address in the cell wins, since Excel keeps the old link when a cell is typed over.
            if (label := fields.get("url")) and not _WHOLE_ADDRESS.fullmatch(label):
                fields["url"] = links().get(line, {}).get(positions["url"], label)
            others = (at for at, cell in enumerate(cells) if cell and at not in positions.values())
            yield Row(place, fields, {names[at] or f"column {at + 1}": cells[at] for at in others})

    used = {key: names[at] for key, at in positions.items()} if required in positions else {}
    opening = "".join(line[:10_000] for line in first).strip()
    others = [name for at, name in enumerate(names) if name and at not in positions.values()]
    return Table(f"XLSX, sheet {sheet}" if sheet else "CSV", used, names, rows(), opening, others)


def record_table(
    format: str, records: Iterable[tuple[str, object] | Problem], columns: Columns, required: str
) -> Table:
    """The table in JSON objects or other mappings, each with its place. Each may have keys of its own."""
    flat = (item if isinstance(item, Problem) else _flattened(*item) for item in records)
    first = list(islice(flat, HEADER_LINES))
    keys = [list(item[1]) for item in first if not isinstance(item, Problem)]
    header = list(dict.fromkeys(chain(*keys)))
    used = {key: header[at] for key, at in match_columns(header, columns).items()}
    if required not in used:
        # If every record is broken, their own problems tell the user more than a missing column would.
        used = {required: required} if first and not keys else {}
    taken = {names[at] for names in keys for at in match_columns(names, columns).values()}
    rows = (item if isinstance(item, Problem) else _record_row(*item, columns) for item in chain(first, flat))
    opening = str(first[0])[:10_000] if first else ""
    return Table(format, used, header, rows, opening, [key for key in header if key not in taken])


def _find_header(lines: list[str], columns: Columns, required: str) -> _Header:
    """A title above the header may be a column's name too, so the line that names most fields wins."""
    best, best_rank = _Header([], {}), (False, 0, 0)
    widest = dict.fromkeys(",;\t|", 0)
    for number, line in enumerate(lines, 1):
        for delimiter, widest_above in widest.items():
            cells, height = _header_cells(lines[number - 1 :], delimiter)
            found, width = match_columns(cells, columns), any(cells) + sum(map(bool, cells[1:]))
            widest[delimiter] = max(width, widest_above)
            # A row may hold a field's name, such as "article", but is no wider than its header.
            is_row = width <= widest_above and any(map(_VALUE.match, cells))
            rank = (required in found, len(found), width if found or number == 1 else 0)
            if rank > best_rank and not is_row:
                best, best_rank = _Header(cells, found, delimiter, number, number + height - 1), rank
        if required in best.positions and len(best.positions) > 1:
            break
        # After an open quote come an article's own lines.
        if number > 1 and line.count('"') % 2 and (best.positions or widest[best.delimiter] > 1):
            break
    return best


def _header_cells(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first record, and how many lines it takes: a header may be wrapped in its cell."""
    for height, strict in ((_WRAPPED_HEADER_LINES, True), (1, False)):
        starts = (line[:100_000] for line in lines[:height])
        reader = csv.reader(starts, delimiter=delimiter, skipinitialspace=True, strict=strict)
        with suppress(csv.Error):
            return [" ".join(cell.split()) for cell in next(reader, [])], reader.line_num
    return [], 1


def _distinct(names: Sequence[str]) -> list[str]:
    """A header that is repeated gets its column's number."""
    first = {name: at for at, name in reversed(list(enumerate(names)))}
    return [name if first[name] == at or not name else f"{name} {at + 1}" for at, name in enumerate(names)]


def _csv_records(
    lines: Iterator[tuple[int, str]], header: _Header
) -> Iterator[tuple[int, int, list[str] | str]]:
    """Each row that is not empty: its number, its first line's, and its cells or what is wrong with it."""
    again: deque[tuple[int, str]] = deque()
    record: list[tuple[int, str]] = []
    width, delimiter, row = len(header.cells), header.delimiter, header.row
    reread_to = 0
    widths: set[int] = set()

    def feed() -> Iterator[str]:
        while numbered := again.popleft() if again else next(lines, None):
            record.append(numbered)
            yield numbered[1]

    while True:
        record.clear()
        error = None
        try:
            cells = next(csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True), [])
        except csv.Error as raised:
            cells, error = [], _explained(raised)
        if not record:
            return
        first, last = record[0][0], record[-1][0]
        row += 1
        cells = [cell.strip() for cell in cells]
        # A quotation mark that ends a later text closes this one, and the rows between pass for one cell.
        if delimiter == "\t" and last > first and _are_rows(record, width):
            error = "a text opens with a quotation mark, and this TSV's cells are not quoted; use CSV or XLSX"
        if error:
            # An unclosed quote swallows the next rows. With enough columns to tell a row from a
            # paragraph, they are read again, though only once.
            if width >= 3 and first > reread_to:
                again.extendleft(reversed(record[1:]))
                reread_to = last
            elif last > first:
                error += f"; lines {first} to {last} were skipped"
            yield row, first, error
        elif any(cells[width:]) or (any(cells) and first <= reread_to and len(cells) != width):
            advice = f"put a cell that holds {delimiter!r} or a line break in double quotes"
            yield row, first, f"{len(cells)} cells under a header of {width}; {advice}"
        elif any(cells) and len(cells) < width and widths == {width} and record[-1][1][-1] not in "\r\n":
            advice = "if the row is whole, end it with a line break"
            yield row, first, f"the file seems cut off, after {len(cells)} of {width} cells; {advice}"
        elif any(cells) and cells != header.cells:
            widths.add(len(cells))
            yield row, first, cells


def _are_rows(lines: list[tuple[int, str]], width: int) -> bool:
    return width > 1 and all(line.count("\t") == width - 1 for _, line in lines if line.strip())


def _explained(error: csv.Error) -> str:
    if "field limit" in str(error):
        return f"a cell is over the limit of {MAX_TEXT_CHARS:,} characters, or its quote is never closed"
    return 'a quoted cell is not closed where it ends; write a " inside a cell as ""'


def _json_document(file: InputFile) -> Iterator[tuple[str, object]]:
    document = _parsed(file.text(MAX_LINE_CHARS))
    if isinstance(document, dict):
        document = document.get("articles", document)
    for number, record in enumerate(document if isinstance(document, list) else [document], 1):
        yield f"{file.name}, record {number}", record


def _json_lines(file: InputFile) -> Iterator[tuple[str, object] | Problem]:
    for number, line in enumerate(file.lines(), 1):
        place = f"{file.name}, line {number}"
        try:
            if len(line) > MAX_LINE_CHARS:
                raise UserError(f"the line is over the limit of {MAX_LINE_CHARS:,} characters")
            if line.strip():
                yield place, _parsed(line.strip())
        except UserError as error:
            yield Problem(place, str(error))


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if error.lineno > 1 else ""
        raise UserError(f"not valid JSON: {error.msg} at {line}column {error.colno}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"not valid JSON: {error}") from None


def _flattened(place: str, record: object) -> tuple[str, dict[str, object]] | Problem:
    """An object inside the record gives columns such as source.name."""

    def items(values: Mapping[object, object], prefix: str, depth: int) -> Iterator[tuple[str, object]]:
        for key, value in values.items():
            if isinstance(value, Mapping) and depth < MAX_NESTING:
                yield from items(value, f"{prefix}{key}."[-200:], depth + 1)
            else:
                # A DataFrame holds a list as a NumPy array.
                is_array = getattr(value, "ndim", 0) > 0
                yield f"{prefix}{key}".strip(), value.tolist() if is_array else value  # type: ignore[attr-defined]

    if not isinstance(record, Mapping):
        return Problem(place, "not a JSON object")
    return place, dict(items(record, "", 1))


def _record_row(place: str, record: dict[str, object], columns: Columns) -> Row | Problem:
    keys = list(record)
    used = {name: keys[at] for name, at in match_columns(keys, columns).items()}
    if nested := [key for key in used.values() if _is_nested(record[key])]:
        return Problem(place, f"{nested[0]} must be a string, or a list of strings")
    fields = {name: _value_text(record[key], "\n\n") for name, key in used.items()}
    others = {key: _value_text(record[key], "; ").strip() for key in record if key not in used.values()}
    return Row(place, fields, {key: cell for key, cell in others.items() if cell})


def _is_nested(value: object) -> bool:
    items = value if isinstance(value, list | tuple) else ()
    return isinstance(value, Mapping) or any(isinstance(item, list | tuple | Mapping) for item in items)


def _value_text(value: object, separator: str) -> str:
    if _is_nested(value):
        return json.dumps(value, ensure_ascii=False, default=cell_text)
    return separator.join(map(cell_text, value)) if isinstance(value, list | tuple) else cell_text(value)
