"""Excel workbooks as lines of CSV, Parquet files as records, and Word and RTF documents as text."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from functools import cache, partial
from typing import Any

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import InputFile, check_unpacked

# A workbook's strings are held in memory, and so is the whole of a document.
MAX_WORKBOOK_BYTES = 500_000_000
MAX_DOCUMENT_BYTES = 100_000_000
MAX_SHEET_ROWS = 1_048_576
_PARQUET_BATCH = 32
_XML_BLOCK = 1 << 20

# Gives the addresses that cells link to, by row from 1 and by column from 0. It reads the sheet once more.
CellLinks = Callable[[], Mapping[int, Mapping[int, str]]]

_LINK_FORMULA = re.compile(r'\s*HYPERLINK\(\s*"([^"]+)"\s*[,)]', re.IGNORECASE)
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})["']""")


def cell_text(value: object) -> str:
    """The value as a CSV file would hold it, so that a table means the same in every format."""
    if isinstance(value, str):
        return value
    # NaN, and pandas' and NumPy's other missing values.
    if value is None or (written := str(value)).lower() in ("nan", "nat", "<na>"):
        return ""
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    # One missing value turns a column of whole numbers into floats.
    return written.lower() if written in ("True", "False") else written.removesuffix(".0")


def word_text(source: InputFile) -> str:
    """The text has a blank line between paragraphs, including those in tables."""
    from docx import Document

    _check_size(source, MAX_DOCUMENT_BYTES, "split it")
    with _damage_explained():
        body = Document(source.file).element.body
        return "\n\n".join(paragraph.text for paragraph in body.xpath(".//w:p[not(ancestor::w:p)]"))


def rtf_text(source: InputFile) -> str:
    """The text has a blank line between paragraphs, and between a table's cells."""
    from striprtf.striprtf import rtf_to_text

    # RTF names its own code page, and writes all else as ASCII.
    rtf = replace(source, encoding="latin-1").text(MAX_DOCUMENT_BYTES)
    # The library would join cells with |, write each link's address after it, and read pictures slowly.
    rtf = re.sub(r"(\\\\)|\\(?:par|cell|row)\b ?", lambda match: match[1] or r"\par\par ", rtf)
    rtf = re.sub(r"[0-9a-fA-F]{64,}", "", rtf.replace("{\\field{", "{\\field {"))
    with _damage_explained():
        text: str = rtf_to_text(rtf)  # type: ignore[no-untyped-call]
    # RTF writes a character past U+FFFF as two surrogates.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def parquet_records(source: InputFile) -> Iterator[dict[str, object]]:
    from pyarrow.parquet import ParquetFile

    file_size, size = source.size(), 0
    with _damage_explained():
        table = ParquetFile(source.file, pre_buffer=False, buffer_size=1 << 20)
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        check_unpacked(sum(group.total_byte_size for group in groups), file_size)
        for batch in table.iter_batches(_PARQUET_BATCH, use_threads=False):
            for record in batch.to_pylist():
                # A few bytes can repeat a long string. A batch's own size would count a factor's levels.
                check_unpacked(size := size + sum(len(str(value)) for value in record.values()), file_size)
                yield record


def sheets(source: InputFile) -> Iterator[tuple[str, Iterator[str], CellLinks]]:
    """Each visible sheet's name, its rows as lines of CSV, and its links."""
    from openpyxl import load_workbook

    _check_size(source, MAX_WORKBOOK_BYTES, "save it as CSV")
    size = source.size()
    with _damage_explained():
        workbook = load_workbook(source.file, read_only=True, data_only=True, keep_links=False)
    with closing(workbook):
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs state a size of one cell, and openpyxl would believe it.
                sheet.reset_dimensions()
                yield sheet.title, _lines(_unmerged_rows(sheet), size), cache(partial(_links, sheet))


def _unmerged_rows(sheet: Any) -> Iterator[Sequence[object]]:
    """A cell that is merged down holds for each of its rows, but the file has its value only in the first."""
    merged = _merged_cells(sheet)
    above: dict[int, tuple[int, object]] = {}  # The last row and the value of each column's merged cell.
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        # A row with nothing of its own only makes the one above it taller.
        if any(value is not None for value in row):
            cells = dict(enumerate(row))
            above = {column: cell for column, cell in above.items() if cell[0] >= number}
            above |= {column: (last, cells.get(column)) for column, last in merged.get(number, {}).items()}
            cells |= {column: value for column, (_, value) in above.items()}
            row = [cells.get(column) for column in range(max(cells) + 1)]
        yield row


def _merged_cells(sheet: Any) -> dict[int, dict[int, int]]:
    """Each merged cell's last row, by its first row from 1 and its first column from 0.

    They are listed after all the rows, and a search is far quicker than parsing the sheet once more.
    """
    from openpyxl.utils.cell import column_index_from_string

    merged: dict[int, dict[int, int]] = {}
    with sheet.parent._archive.open(sheet._worksheet_path) as xml:
        text = b""
        while block := xml.read(_XML_BLOCK):
            text = text[-100:] + block  # A tag may lie across two blocks.
            for column, first, last in _MERGED.findall(text):
                merged.setdefault(int(first), {})[column_index_from_string(column.decode()) - 1] = int(last)
    return merged


def _links(sheet: Any) -> dict[int, dict[int, str]]:
    """openpyxl gives links only if it holds every cell in memory, and a formula only without its value."""
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.xml.constants import REL_NS
    from openpyxl.xml.functions import iterparse

    links: dict[int, dict[int, str]] = {}
    archive, path = sheet.parent._archive, sheet._worksheet_path
    rels = get_rels_path(path)  # type: ignore[no-untyped-call]
    with _damage_explained(), archive.open(path) as xml:
        related = get_dependents(archive, rels) if rels in archive.namelist() else []
        targets = {relation.Id: relation.Target for relation in related}
        for _, element in iterparse(xml):
            tag, url = element.tag.rpartition("}")[2], None
            if tag == "hyperlink":
                url = targets.get(element.get(f"{{{REL_NS}}}id"))
                if url and (fragment := element.get("location")):
                    url = f"{url}#{fragment}"
            elif tag == "c" and (formula := _LINK_FORMULA.match(element.findtext("{*}f", ""))):
                url = formula[1]
            elif tag == "row":
                element.clear()
            # One link over several rows can't be each article's own, so only the first has it.
            if url and (cell := element.get("ref") or element.get("r")):
                row, column = coordinate_to_tuple(cell.partition(":")[0])
                links.setdefault(row, {})[column - 1] = url
    return links


def _check_size(source: InputFile, limit: int, advice: str) -> None:
    if source.unpacked_size() > limit:
        raise UserError(f"it unpacks past the limit of {limit // 10**6} MB; {advice}")


def _lines(rows: Iterator[Sequence[object]], file_size: int) -> Iterator[str]:
    # A few bytes can repeat a long string, or stand for any number of empty rows and cells.
    size = 0
    with _damage_explained():
        for number, row in enumerate(rows, 1):
            line = io.StringIO()
            size += csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_excel_text, row))
            check_unpacked(size, file_size)
            if number > MAX_SHEET_ROWS:
                raise UserError(f"a sheet has more than Excel's {MAX_SHEET_ROWS:,} rows")
            yield line.getvalue()


def _excel_text(value: object) -> str:
    if not isinstance(value, str):
        return cell_text(value)
    from openpyxl.utils.escape import unescape

    return unescape(value).replace("\r\n", "\n")


@contextmanager
def _damage_explained() -> Iterator[None]:
    # openpyxl warns of styles and extensions that it drops, and only the values matter here.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # These libraries have no error of their own for a bad file.
        raise UserError(f"the file is damaged or cut short ({error})") from None
