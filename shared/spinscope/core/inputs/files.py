"""The one way to open a user's file: a path, a pipe or an upload, perhaps in gzip or ZIP."""

import gzip
import io
import re
import shutil
import sys
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from typing import IO, Any, Literal, Self
from zipfile import BadZipFile, ZipFile

from spinscope.core.errors import UserError

# Text packs to about a fifth. Far more than that is a file made to fill memory or a disk.
MAX_UNPACKED_RATIO = 200
ALWAYS_UNPACKED_BYTES = 200_000_000
# Room for the longest text with every character escaped.
MAX_LINE_CHARS = 25_000_000

_BLOCK = 65_536

STANDARD_INPUT = "standard input"

Kind = Literal["csv", "jsonl", "xlsx", "parquet", "text", "html", "docx", "rtf", "warc", "feed"]

_GZIP = b"\x1f\x8b"
_ZIP = b"PK\x03\x04"
_PARQUET = b"PAR1"
_SIGNATURES: dict[bytes, Kind] = {_PARQUET: "parquet", b"WARC/": "warc", b"{\\rtf": "rtf"}
_NOT_READ = {
    rb"%PDF-": "a PDF is not read; save or download it as Word, RTF, HTML or text",
    rb"\xd0\xcf\x11\xe0": "an Office file in the old format, or with a password; save it as XLSX or DOCX",
    rb"<stata_dta>|\$FL[23]@|(RDX\d\n)?X\n\0": "a Stata, SPSS or R file is not read; save it as CSV",
    rb"(?s).{257}ustar[ \0]|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": (
        "of packed files, only gzip and ZIP are read; unpack it first"
    ),
}
_OPENINGS: dict[str, Kind] = {
    r"(<\?xml[^>]*>\s*)*<(rss|feed|rdf:RDF|urlset|sitemapindex|opml)\b": "feed",
    r"(?is)(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html)": "html",
    r'(\[\s*)?\{\s*"': "jsonl",
}
_SUFFIXES: dict[str, Kind] = {
    "jsonl": "jsonl", "ndjson": "jsonl", "json": "jsonl", "csv": "csv", "tsv": "csv",
    "txt": "text", "text": "text", "md": "text", "html": "html", "htm": "html", "xhtml": "html",
}  # fmt: skip
# These are told by their content, whatever their names.
_OTHER_SUFFIXES = ("xlsx", "xlsm", "xls", "parquet", "docx", "doc", "rtf", "warc", "wacz", "opml", "zip")


@dataclass(frozen=True)
class _Remark:
    place: str
    """Such as "march.csv, line 3"."""
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


class Problem(_Remark):
    """Why a record is refused. The others go on."""


class FileProblem(Problem):
    """Why a file is refused, or the rest of it."""


class Note(_Remark):
    """What the user should know of something that was read."""


class FileError(UserError):
    """What is wrong with a whole file."""

    def __init__(self, name: str, reason: str) -> None:
        self.problem = FileProblem(name, reason)
        super().__init__(str(self.problem))


class DamagedError(UserError):
    """Packed data that can't be read to its end."""


@dataclass(frozen=True)
class InputFile:
    name: str
    file: IO[bytes]
    encoding: str | None = None
    """The encoding of its text, if that is not UTF-8."""

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> Self:
        return cls(name, io.BytesIO(data))

    def kind(self) -> Kind | None:
        """What its content shows it to be, or None for other text. Raises UserError if it can't be read."""
        if names := self.zip_names():
            if "xl/workbook.xml" in names:
                return "xlsx"
            if any(re.fullmatch(r"word/document\d*\.xml", name) for name in names):
                return "docx"
            raise UserError("this kind of ZIP file is not read; unpack it, or save it as XLSX or DOCX")
        head, opening = self.head(), self.opening()
        if cause := next((cause for start, cause in _NOT_READ.items() if re.match(start, head)), None):
            raise UserError(cause)
        kinds = [kind for start, kind in _SIGNATURES.items() if head.startswith(start)]
        kinds += [kind for start, kind in _OPENINGS.items() if re.match(start, opening)]
        return next(iter(kinds), None)

    def stream(self) -> io.BufferedReader:
        """Its bytes from the start, with gzip undone."""
        self.file.seek(0)
        return io.BufferedReader(_Unpacking(self.file), _BLOCK)

    def head(self) -> bytes:
        """Enough bytes to tell what kind of file this is."""
        return self.stream().read1(_BLOCK)

    def opening(self) -> str:
        """The head as text, from its first visible character."""
        return self.head().decode(self.encoding or "utf-8", "replace").lstrip("\ufeff \t\r\n")

    def text(self, limit: int, newline: Literal[""] | None = None) -> str:
        """All its text. With `newline`, line ends stay as they are."""
        self._check_decodes()
        if len(text := self._text(newline).read(limit + 1)) > limit:
            raise UserError(f"it is over the limit of {limit:,} characters; split it")
        return text.lstrip("\ufeff")

    def lines(self) -> Iterator[str]:
        """Raises UserError at once unless the whole file decodes. A line over the limit is cut short."""
        self._check_decodes()
        text = self._text()
        while line := text.readline(MAX_LINE_CHARS + 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(_BLOCK)
            # Files that were joined end to end have a byte-order mark at each seam.
            yield line.lstrip("\ufeff")

    def size(self) -> int:
        return self.file.seek(0, io.SEEK_END)

    def unpacked_size(self) -> int:
        if self.zip_names():
            with self.zipped() as archive:
                return _stated_size(archive)
        size, stream = 0, self.stream()
        while block := stream.read1(_BLOCK):
            size += len(block)
        return size

    def zip_names(self) -> list[str]:
        """Empty unless this is a ZIP file, as a workbook or a Word document also is."""
        self.file.seek(0)
        if self.file.read(len(_ZIP)) != _ZIP:
            return []
        with self.zipped() as archive:
            return archive.namelist()

    @contextmanager
    def zipped(self) -> Iterator[ZipFile]:
        try:
            with ZipFile(self.file) as archive:
                check_unpacked(_stated_size(archive), self.size())
                if any(member.flag_bits & 1 for member in archive.infolist()):
                    raise UserError("the ZIP file has a password; unpack it first")
                yield archive
        except (BadZipFile, EOFError, zlib.error, NotImplementedError) as error:
            raise DamagedError(f"the ZIP data is damaged or cut short ({error})") from None

    def _text(self, newline: str | None = None) -> io.TextIOWrapper:
        return io.TextIOWrapper(self.stream(), self.encoding or "utf-8", newline=newline)

    def _check_decodes(self) -> None:
        text = self._text()
        try:
            # What stands before any damage can still be read.
            with suppress(DamagedError):
                while block := text.read(_BLOCK):
                    # UTF-16 without its byte-order mark would pass for UTF-8.
                    if block.count("\0") > len(block) / 3:
                        raise UnicodeError
        except UnicodeError:
            raise UserError(
                f"it is not {self.encoding or 'UTF-8'} text, so none of it was read; save it as UTF-8, "
                "or name its encoding, such as --encoding windows-1252 or --encoding utf-16"
            ) from None


def check_encoding(name: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise UserError(f"{name!r} is not an encoding; give one such as windows-1252 or utf-16") from None


def check_unpacked(unpacked: int, packed: int) -> None:
    if unpacked > max(ALWAYS_UNPACKED_BYTES, MAX_UNPACKED_RATIO * packed):
        raise UserError(
            f"it unpacks past the limit, which is {ALWAYS_UNPACKED_BYTES // 10**6} MB "
            f"or {MAX_UNPACKED_RATIO} times its size, whichever is more"
        )


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Puts the file's name before what goes wrong in the block."""
    try:
        yield
    except FileError:
        raise
    except (UserError, OSError) as error:
        raise FileError(name, reason_of(error)) from None


def reason_of(error: UserError | OSError) -> str:
    """An OSError's own text would repeat the file's name."""
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def open_input(path: Path, encoding: str | None = None) -> Iterator[InputFile]:
    """A file that can be read more than once, even if it is a pipe or - for standard input."""
    if encoding:
        check_encoding(encoding)
    is_stdin = str(path) == "-"
    name = STANDARD_INPUT if is_stdin else str(path)
    with ExitStack() as stack:
        with naming(name):
            file: IO[bytes] = sys.stdin.buffer if is_stdin else stack.enter_context(path.open("rb"))
            if not file.seekable():
                file = stack.enter_context(_copied(file))
        yield InputFile(name, file, encoding)


def named_kind(name: str) -> Kind | None:
    """What a text file's name says that it is."""
    return _SUFFIXES.get(_suffix(name))


def has_known_name(name: str) -> bool:
    """Whether a file in a folder or a ZIP file should be opened. A photo, for one, is not."""
    return _suffix(name) in (*_SUFFIXES, *_OTHER_SUFFIXES)


def is_wacz(names: Collection[str]) -> bool:
    """Whether these are the files of a packaged web archive. Those outside archive/ only describe it."""
    return "datapackage.json" in names and any(fnmatch(name, "archive/*.warc*") for name in names)


def members(source: InputFile) -> Iterator[InputFile]:
    """The files in a ZIP archive, less hidden ones, or else the file itself. Raises FileError."""
    with naming(source.name), _seekable(source) as whole:
        names = whole.zip_names()
        # Office's and OpenDocument's files are ZIP files too.
        if not names or "[Content_Types].xml" in names or "mimetype" in names:
            yield whole
            return
        unpacked, folder = 0, "archive/" if is_wacz(names) else ""
        with whole.zipped() as archive:
            for member in archive.infolist():
                is_hidden = Path(member.filename).name.startswith((".", "~$"))
                if member.filename.startswith(folder) and not member.is_dir() and not is_hidden:
                    with archive.open(member) as packed, _copied(packed) as file:
                        inner = InputFile(f"{source.name}/{member.filename}", file, source.encoding)
                        # Members may be packed themselves. A damaged one is reported when it is read.
                        with suppress(DamagedError):
                            unpacked += inner.unpacked_size()
                        check_unpacked(unpacked, source.size())
                        yield inner


def known_members(source: InputFile) -> Iterator[InputFile]:
    return (one for one in members(source) if one.name == source.name or has_known_name(one.name))


def _suffix(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix[1:]


@contextmanager
def _seekable(source: InputFile) -> Iterator[InputFile]:
    """ZIP and Parquet are read from their ends, so gzip around them is undone first."""
    source.file.seek(0)
    if source.file.read(len(_GZIP)) == _GZIP and source.head().startswith((_ZIP, _PARQUET)):
        with _copied(source.stream()) as file:
            yield InputFile(source.name, file, source.encoding)
    else:
        yield source


def _stated_size(archive: ZipFile) -> int:
    """zipfile never unpacks more than a member states."""
    return sum(member.file_size for member in archive.infolist())


@contextmanager
def _copied(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        shutil.copyfileobj(stream, file)
        yield file


class _Unpacking(io.RawIOBase):
    """Undoes gzip, within the limit. Closing it leaves the file open for the next reading."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._gzip = gzip.GzipFile(fileobj=file, mode="rb") if file.read(len(_GZIP)) == _GZIP else None
        file.seek(0)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._gzip is None:
            data = self._file.read(len(buffer))
        else:
            try:
                data = self._gzip.read1(len(buffer))
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise DamagedError(f"the gzip data is damaged or cut short ({error})") from None
            check_unpacked(self._gzip.tell(), self._file.tell())
        buffer[: len(data)] = data
        return len(data)
