"""Files in the formats that `ingest` reads, and what it makes of them."""

import gzip
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pyarrow.parquet
from docx import Document
from openpyxl import Workbook

from spinscope.ingest.files import read_paths
from spinscope.ingest.queueing import queue
from spinscope.ingest.records import ReadOptions, Record
from spinscope.ingest.report import IngestTotals


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(path, content=None, passed_over=None, **options):
    """Each article, or the line that reports a problem or a note, in order."""
    if content is not None:
        write(path, content)
    found = []
    tally = IngestTotals(found.append)
    for item in tally.counted(queue(read_paths([path], ReadOptions(1_000_000, **options)), None)):
        if isinstance(item, Record):
            found.append(item.article)
    if passed_over is not None:
        passed_over.update(tally.passed_over)
    return found


def refusal(path, content):
    (problem,) = read(path, content)
    assert isinstance(problem, str), problem
    return problem


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def parquet(rows):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), data := io.BytesIO())
    return data.getvalue()


def word_document(paragraphs):
    document = Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(data := io.BytesIO())
    return data.getvalue()


def warc_record(url, block, kind="response", extra="", packed=True):
    """`extra` holds further header lines."""
    head = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\n"
        f"WARC-Date: 2024-03-26T07:00:00Z\r\n{extra}"
        f"Content-Type: application/http; msgtype={kind}\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    record = head.encode() + block + b"\r\n\r\n"
    return gzip.compress(record, 1) if packed else record


def http_response(body, kind="text/html", status=200, extra=""):
    head = f"HTTP/1.1 {status} Status\r\nContent-Type: {kind}\r\n{extra}\r\n"
    return head.encode() + (body.encode() if isinstance(body, str) else body)
