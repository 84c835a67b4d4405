"""Files, pipes, gzip and ZIP, opened so that each can be read more than once."""

import codecs
import gzip
import io
import shutil
import sys
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from spinscope.core.errors import UserError

# Text packs to about a fifth. Far more than that is a file made to fill memory or a disk.
MAX_UNPACKED_RATIO = 200
ALWAYS_UNPACKED_BYTES = 200_000_000
# Room for the longest text with every character escaped.
MAX_LINE_CHARS = 25_000_000

_BLOCK = 65_536

GZIP = b"\x1f\x8b"
ZIP = b"PK\x03\x04"


class DamagedError(UserError):
    """Packed data that can't be read to its end."""


@dataclass(frozen=True)
class InputFile:
    name: str
    file: IO[bytes]
    encoding: str | None = None
    """Of its text, if that is not UTF-8."""

    def stream(self) -> io.BufferedReader:
        """From the start, with gzip undone."""
        self.file.seek(0)
        return io.BufferedReader(_Unpacking(self.file), _BLOCK)

    def head(self) -> bytes:
        """Enough to tell what kind of file this is."""
        return self.stream().read1(_BLOCK)

    def opening(self) -> str:
        """The head as text, from its first visible character."""
        return self.head().decode(self.encoding or "utf-8", "replace").lstrip("\ufeff \t\r\n")

    def text(self, limit: int) -> str:
        """All of it, or UserError."""
        self._check_encoding()
        if len(text := self._text().read(limit + 1)) > limit:
            raise UserError(f"it is over the limit of {limit:,} characters")
        return text.lstrip("\ufeff")

    def lines(self) -> Iterator[str]:
        """Raises UserError before the first line unless all decode. An overlong line comes cut short."""
        self._check_encoding()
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
        if self.file.read(len(ZIP)) != ZIP:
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

    def _text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self.stream(), self.encoding or "utf-8")

    def _check_encoding(self) -> None:
        text = self._text()
        try:
            # What stands before any damage is still worth reading.
            with suppress(DamagedError):
                while block := text.read(_BLOCK):
                    # UTF-16 without its byte-order mark would pass for UTF-8.
                    if block.count("\0") > len(block) / 3:
                        raise UnicodeError
        except UnicodeError:
            raise UserError(
                f"not {self.encoding or 'UTF-8'} text, so none of it was read; save it as UTF-8, "
                "or name its encoding, such as --encoding windows-1252 or --encoding utf-16"
            ) from None


def known_encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise UserError(f"{name!r} is not an encoding; give one such as windows-1252 or utf-16") from None
    return codecs.lookup(name).name


def check_unpacked(unpacked: int, packed: int) -> None:
    if unpacked > max(ALWAYS_UNPACKED_BYTES, MAX_UNPACKED_RATIO * packed):
        raise UserError(
            f"it unpacks past the limit, which is {ALWAYS_UNPACKED_BYTES // 10**6} MB "
            f"or {MAX_UNPACKED_RATIO} times its size, whichever is more"
        )


@contextmanager
def open_input(path: Path, encoding: str | None = None) -> Iterator[InputFile]:
    """The path - is standard input. Raises UserError with the cause, but without the file's name."""
    encoding = encoding and known_encoding(encoding)
    is_stdin = str(path) == "-"
    with ExitStack() as stack:
        try:
            file: IO[bytes] = sys.stdin.buffer if is_stdin else stack.enter_context(path.open("rb"))
            if not file.seekable():
                file = stack.enter_context(_copied(file))
        except OSError as error:
            raise UserError(str(error.strerror)) from None
        yield InputFile("standard input" if is_stdin else str(path), file, encoding)


def is_wacz(names: Collection[str]) -> bool:
    """Whether these are the files of a packaged web archive. Those outside archive/ only describe it."""
    return "datapackage.json" in names and any(fnmatch(name, "archive/*.warc*") for name in names)


def members(source: InputFile) -> Iterator[InputFile]:
    """The files in a ZIP archive, less hidden ones, or else the file itself."""
    names = source.zip_names()
    if not names or "[Content_Types].xml" in names or "mimetype" in names:
        yield source
        return
    unpacked, folder = 0, "archive/" if is_wacz(names) else ""
    with source.zipped() as archive:
        for member in archive.infolist():
            is_hidden = Path(member.filename).name.startswith(".")
            if member.filename.startswith(folder) and not member.is_dir() and not is_hidden:
                with archive.open(member) as packed, _copied(packed) as file:
                    inner = InputFile(f"{source.name}/{member.filename}", file, source.encoding)
                    # Members may be packed themselves. A damaged one is reported when it is read.
                    with suppress(DamagedError):
                        unpacked += inner.unpacked_size()
                    check_unpacked(unpacked, source.size())
                    yield inner


def _stated_size(archive: ZipFile) -> int:
    """zipfile gives no more of a member than this."""
    return sum(member.file_size for member in archive.infolist())


@contextmanager
def _copied(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        shutil.copyfileobj(stream, file)
        yield file


class _Unpacking(io.RawIOBase):
    """Closing it leaves the file open, for the next reading."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._gzip = gzip.GzipFile(fileobj=file, mode="rb") if file.read(len(GZIP)) == GZIP else None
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
