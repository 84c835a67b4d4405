"""Feeds damaged files to every reader of users' files, under a cap on CPU time and memory.

    python -m tests.support.fuzzed_files SEED COUNT FOLDER

The first file that a reader does not survive stays in the folder.
"""

import gzip
import io
import json
import random
import signal
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import open_input
from spinscope.ingest.files import read_paths
from spinscope.ingest.queueing import queue
from spinscope.ingest.records import ReadOptions
from spinscope.lists.links import read_links
from spinscope.lists.outlets import read_outlets
from spinscope.lists.sources import read_sources
from spinscope.reader.results import NoStoryError
from spinscope.reader.workers import ParserWorkers
from spinscope.training.bench import peak_bytes
from tests.support.archives import http_response, parquet, warc_record, word_document, workbook, zipped
from tests.support.cases import CASES

CPU_SECONDS_A_FILE = 10
MEMORY_BYTES = 600_000_000
# Long enough that a step which is quadratic passes the cap.
REPEATED_BYTES = 200_000

_ROW = {
    "id": 7, "url": "https://herald.example/a?b=1", "title": "Salt &amp; tax", "outlet": "The Herald",
    "date": "25/03/2024", "lean": "-2", "text": '<p>The café shut; "shame".</p>\n\nIt is gone.',
}  # fmt: skip
_TABLE = ",".join(_ROW) + "\n" + '7,https://herald.example/a,Salt,The Herald,2024-03-25,-2,"A\n""b"""\n' * 2
_PIECES = [
    *(bytes([byte]) for byte in b"\"',;|\t\n\r\0<>[]{}()\\&#_ 0aA:/.@=-\xff"),
    b"\n\n", b"\xef\xbb\xbf", b"\xe2\x80\xa8", b"<!--", b"<outline ", b"https://",
    b"\\ud800", b"1e999", b"9" * 30,
    b"&#0;", b"\\u-1?", b"\nGraphic\n", b"\nART\t", b"\nBody\n", b"<p>", b'{"a":',
]  # fmt: skip


def samples():
    cases = [
        "downloads/*", "cut-bodies/*", "proquest-txt/one.txt", "nexis-correction/*", "lexis-fields-below/*",
        "odd-records/*", "xlsx-hyperlinks/*",
    ]  # fmt: skip
    found = {path.name: path.read_bytes() for case in cases for path in sorted(CASES.glob(case))}
    made = {
        "a.csv": _TABLE,
        "a.csv.gz": gzip.compress(_TABLE.encode(), mtime=0),
        "a.zip": zipped({"a.csv": _TABLE, "b.txt": "Salt\n\nIt shut."}),
        "a.jsonl": json.dumps(_ROW | {"meta": {"tags": ["a"]}}) + "\n",
        "a.parquet": parquet([_ROW] * 2),
        "a.xlsx": workbook({"A": [list(_ROW), list(_ROW.values())]}),
        "a.docx": word_document(["Salt", "See https://herald.example/a."]),
        "a.rtf": r"{\rtf1\ansi{\field{\*\fldinst{HYPERLINK x}}{\fldrslt Salt}}"
        r"\par Caf\'e9 \u8220?shut\cell\row}",
        "a.md": "Salt\nBy Ida Marsh\n\nTitle: It shut.\n\n---\n\nArticle 2\n",
        "a.opml": '<opml><body><outline text="R&D"><outline xmlUrl="https://a.example/f"/></outline></body>',
        "a.warc": warc_record("https://herald.example/a", http_response("<p>Salt</p>"), packed=False),
        "gdelt.tsv": "11\t20230101000000\t20240325000000\t\ta.example\thttps://a.example/b"
        + "\t" * 10
        + "\n",
    }
    return found | {name: data.encode() if isinstance(data, str) else data for name, data in made.items()}


def damaged(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.7:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
        name = chance.choice([name for name in parts if "sheet" in name or "document" in name] or list(parts))
        return zipped(parts | {name: damaged(parts[name], chance)})
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 1, 3, 20, 200])
        piece = chance.choice([b"", data[start:end] * 2, chance.randbytes(2), *chance.sample(_PIECES, 3)])
        if chance.random() < 0.05:
            piece *= REPEATED_BYTES // max(len(piece), 20 * (b"\n" in piece), 1)
        data = data[:start] + piece + (data[end:] if chance.random() < 0.95 else b"")
    return data


def read_every_way(path):
    list(queue(read_paths([path], ReadOptions()), None))
    list(read_links(path))
    for reader in (read_sources, read_outlets):
        with suppress(UserError), open_input(path) as file:
            reader(file)


async def _no_story(*_arguments):
    """Pages have their own fuzzing, and their own cap in the workers."""
    raise NoStoryError("not parsed")


def main(seed, count, folder):
    ParserWorkers.run = _no_story
    chance, originals = random.Random(seed), list(samples().items())
    for number in range(count):
        name, data = originals[number % len(originals)]
        (path := folder / name).write_bytes(damaged(data, chance))
        # The signal ends the process, so no reader can take it for damage to the file.
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_FILE)
        read_every_way(path)
        peak = peak_bytes()
        assert peak < MEMORY_BYTES, f"{path} took {peak:,} bytes"
        path.unlink()
    print(f"{count} files")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
