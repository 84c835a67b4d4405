"""Tables as spreadsheets save them and people type them, read a row at a time."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from spinscope.core.inputs.files import InputFile
from spinscope.core.inputs.office import CellLinks, is_workbook, sheets
from spinscope.core.inputs.problems import Problem
from spinscope.core.text import MAX_TEXT_CHARS

# Each field's accepted column names, best first, in lower case without spaces or punctuation.
Columns = Mapping[str, Sequence[str]]

HEADER_LINES = 30

_WHOLE_ADDRESS = re.compile(r"(https?://|[\w.-]+/)[^\s…]+(?<!\.\.\.)", re.IGNORECASE)

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_TEXT_CHARS))


@dataclass(frozen=True)
class Row:
    line: int
    fields: dict[str, Any]
    others: dict[str, str] = field(default_factory=dict)
    """The cells that stand for no field, by their columns' names."""
    header: Sequence[str] = ()
    """A JSON record's own keys."""


def match_columns(names: Iterable[str], columns: Columns) -> dict[str, int]:
    """The position of each field that one of `names` stands for."""
    plain = [re.sub(r"[\W_]+", "", name).lower() for name in names]
    found = {key: [plain.index(name) for name in known if name in plain] for key, known in columns.items()}
    return {key: positions[0] for key, positions in found.items() if positions}


def unused_columns(names: Sequence[str], positions: Mapping[str, int]) -> dict[int, str]:
    return {
        at: name.strip() for at, name in enumerate(names) if name.strip() and at not in positions.values()
    }


def tables_in(source: InputFile, columns: Columns, required: str) -> Iterator["Table"]:
    """A CSV file's table, or one for each sheet of a workbook."""
    if is_workbook(source):
        for name, lines, links in sheets(source):
            yield Table(lines, columns, required, name, links)
    else:
        yield Table(source.lines(), columns, required)


class Table:
    """`header` is empty if none of the first lines names the `required` column."""

    def __init__(
        self,
        lines: Iterable[str],
        columns: Columns,
        required: str,
        sheet: str | None = None,
        links: CellLinks = dict,
    ) -> None:
        self.sheet = sheet
        self._links = links
        self._lines = enumerate(lines, 1)
        self._ahead = deque(islice(self._lines, HEADER_LINES))
        self.opening = "".join(line[:10_000] for _, line in self._ahead).strip()
        self._record: list[tuple[int, str]] = []
        self._delimiter = ","
        self.positions: dict[str, int] = {}
        self.header: list[str] = []
        header_line = 0
        # A title above the header may be a column's name too, so the line that names most fields wins.
        for number, line in self._ahead:
            for delimiter in ",;\t|":
                cells = next(csv.reader([line[:10_000].rstrip("\r\n")], **_dialect(delimiter)), [])
                found = match_columns(cells, columns)
                if required in found and (len(found), len(cells)) > (len(self.positions), len(self.header)):
                    self.header, self.positions, self._delimiter = cells, found, delimiter
                    header_line = number
            if len(self.positions) > 1:
                break
        for _ in range(header_line):
            self._ahead.popleft()
        self._unused = unused_columns(self.header, self.positions)

    def rows(self) -> Iterator[Row | Problem]:
        reread_to = 0
        while True:
            self._record = []
            try:
                cells = next(csv.reader(self._feed(), strict=True, **_dialect(self._delimiter)), None)
            except csv.Error as error:
                first, last = self._record[0][0], self._record[-1][0]
                reason = _explained(error)
                # An unclosed quote swallows the next rows. With enough columns to tell a row from a
                # paragraph, they are read again, though only once.
                if len(self.header) >= 3 and first > reread_to:
                    self._ahead.extendleft(reversed(self._record[1:]))
                    reread_to = last
                elif last > first:
                    reason += f"; lines {first} to {last} were skipped"
                yield Problem(first, reason)
                continue
            if cells is None:
                return
            if any(cell.strip() for cell in cells) and cells != self.header:
                line = self._record[0][0]
                yield self._row(line, cells, suspect=line <= reread_to)

    def _row(self, line: int, cells: list[str], *, suspect: bool) -> Row | Problem:
        width = len(self.header)
        if any(cell.strip() for cell in cells[width:]) or (suspect and len(cells) != width):
            advice = f"put a cell that holds {self._delimiter!r} or a line break in double quotes"
            return Problem(line, f"{len(cells)} cells under a header of {width}; {advice}")
        given = {at: cell.strip() for at, cell in enumerate(cells[:width])}
        fields = {name: given[at] for name, at in self.positions.items() if at in given}
        # An address in the cell wins, since Excel keeps the old link when a cell is typed over.
        if (label := fields.get("url")) and not _WHOLE_ADDRESS.fullmatch(label):
            fields["url"] = self._links().get(line, {}).get(self.positions["url"], label)
        others = {name: given[at] for at, name in self._unused.items() if at in given}
        return Row(line, fields, others)

    def _feed(self) -> Iterator[str]:
        while numbered := self._ahead.popleft() if self._ahead else next(self._lines, None):
            self._record.append(numbered)
            yield numbered[1]


def _dialect(delimiter: str) -> dict[str, Any]:
    return {"delimiter": delimiter, "skipinitialspace": True}


def _explained(error: csv.Error) -> str:
    if "field limit" in str(error):
        return f"a cell is over the limit of {MAX_TEXT_CHARS:,} characters, or its quote is never closed"
    return 'a quoted cell is not closed where it ends; write a " inside a cell as ""'
