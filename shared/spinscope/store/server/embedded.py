"""The Postgres server in the home folder, installed and started on demand and shared by all commands.

Its programs are kept out of the cache, which users may delete while a server is running.
"""

import fcntl
import hashlib
import os
import pwd
import re
import shutil
import signal
import stat
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any

import psycopg2
from filelock import FileLock

from spinscope.core import conda
from spinscope.core.errors import UserError
from spinscope.core.service import Unavailable
from spinscope.core.settings import Settings

MAJOR_VERSION = "18"
_PACKAGES = [f"postgresql {MAJOR_VERSION}.*"]

# conda patches the prefix into binaries, in a slot of 255 bytes, and initdb passes it through a shell.
_LONGEST_PREFIX = 200
_SHELL_CHARACTERS = frozenset("\"'$`\\\n")

NAME = "spinscope"

# Postgres refuses root. No account has this id, whereas other daemons share `nobody`.
_SERVER_ID = 65521
_PATIENCE_SECONDS = 120.0
# A socket's path has room for about 100 bytes, and a URL's for no comma or space.
_SOCKET_FOLDER = re.compile(r"[A-Za-z0-9_./-]{1,85}")

_CONFIGURATION = """\
# Rewritten at each start. Change settings with ALTER SYSTEM.
listen_addresses = '{addresses}'
port = {port}
unix_socket_directories = '.'
unix_socket_permissions = 0700
timezone = 'UTC'
default_text_search_config = 'english'
default_toast_compression = lz4
shared_buffers = 256MB
work_mem = 32MB
maintenance_work_mem = 128MB
max_wal_size = 2GB
checkpoint_timeout = 15min
random_page_cost = 1.1
jit = off
# Containers keep /dev/shm small, and systemd empties it at logout.
dynamic_shared_memory_type = mmap
log_checkpoints = off
# A statement may hold a whole batch of articles.
log_min_error_statement = panic
"""

_ACCESS = """\
# Rewritten at each start. Only the home folder's owner can reach the socket.
local all all trust
host spinscope +spinscope_analyst 127.0.0.1/32 scram-sha-256
"""

# Four segments of the write-ahead log.
RESERVE_BYTES = 64 * 2**20
# The server's max_wal_size.
_LARGEST_LOG_BYTES = 2 * 2**30


def is_root() -> bool:
    return os.geteuid() == 0


def plain_folder() -> Path:
    """A short path that only this user can write to, for what can't live under the home folder."""
    folder = Path("/var/lib/spinscope" if is_root() else f"/var/tmp/spinscope-{os.geteuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise UserError(f"{folder} must be a folder that only you can write to")
    return folder


def install_programs(home: Path, cache: Path) -> Path:
    """The folder of initdb, pg_dump and the rest."""
    prefix = conda.install("Postgres", _PACKAGES, cache, prefix=_server_prefix(home))
    if is_root():
        let_others_read(prefix)
    return prefix / "bin"


def client_programs(settings: Settings) -> Path:
    """The folder of pg_dump and the rest. For the user's own server they need no writable home folder."""
    with suppress(OSError):
        if conda.is_installed(prefix := _server_prefix(settings.home)):
            return prefix / "bin"
    return conda.install("Postgres", _PACKAGES, settings.cache) / "bin"


def _server_prefix(home: Path) -> Path:
    prefix = home.expanduser().resolve() / "postgres" / f"programs-{MAJOR_VERSION}"
    # Root's server runs as another user, who may be unable to enter the home folder.
    if is_root() or len(bytes(prefix)) > _LONGEST_PREFIX or _SHELL_CHARACTERS & set(str(prefix)):
        return plain_folder() / f"postgres-{MAJOR_VERSION}"
    return prefix


def let_others_read(prefix: Path) -> None:
    """Undo a strict umask."""
    for path in (prefix.parent, prefix, *prefix.rglob("*")):
        mode = path.lstat().st_mode
        wanted = mode | (0o055 if mode & stat.S_IXUSR else 0o044)
        if wanted != mode and not stat.S_ISLNK(mode):
            path.chmod(wanted)


class EmbeddedPostgres:
    def __init__(self, home: Path, cache: Path) -> None:
        self.home = home.expanduser().resolve()
        self.cache = cache.expanduser()
        self.folder = self.home / "postgres"
        self.data = self.folder / "data"
        self.log = self.data / "server.log"
        self.disk = Disk(self.folder)
        self._analyst_port = self.folder / "analyst-port"

    @property
    def analyst_port(self) -> int | None:
        """The loopback port on which analysts log in with a password, if one was opened."""
        return int(self._analyst_port.read_text()) if self._analyst_port.exists() else None

    def address(self) -> dict[str, str]:
        """libpq's `host` and `port` for the socket."""
        folder = self.data
        if not _SOCKET_FOLDER.fullmatch(str(folder)):
            folder = self._socket_link()
            with suppress(FileExistsError):
                folder.symlink_to(self.data)
        return {"host": str(folder), "port": str(self.analyst_port or 5432)}

    def url(self, database: str = NAME) -> str:
        return "postgresql://{}@/{}?host={host}&port={port}".format(NAME, database, **self.address())

    def start(self) -> None:
        """Return once the server accepts connections, whoever started it."""
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self.folder.chmod(0o700)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with FileLock(self.folder / "control.lock"):
            while refusal := self._prepare_database():
                with self._running_lock() as lock:
                    if _try_lock(lock):
                        self._launch(lock)
                if time.monotonic() > deadline:
                    raise Unavailable(f"the embedded Postgres does not answer: {refusal} (see {self.log})")
                time.sleep(0.05)

    def stop(self, how: signal.Signals = signal.SIGINT) -> bool:
        """Return once the server has gone, and say whether it was running."""
        if not self.data.exists():
            return False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with FileLock(self.folder / "control.lock"), self._running_lock() as lock:
            running = not _try_lock(lock)
            if running:
                with suppress(FileNotFoundError, ProcessLookupError):
                    os.kill(int((self.data / "postmaster.pid").read_text().split()[0]), how)
            while not _try_lock(lock):
                if time.monotonic() > deadline:
                    raise UserError(f"the embedded Postgres has not stopped yet (see {self.log})")
                time.sleep(0.05)
            if not _SOCKET_FOLDER.fullmatch(str(self.data)):
                self._socket_link().unlink(missing_ok=True)
        return running

    def listen_for_analysts(self, port: int | None) -> None:
        """Restart with this loopback port open, or with none."""
        if port == (before := self.analyst_port):
            return
        try:
            self._restart(port)
        except UserError:
            # A port that is taken must not keep every other command from starting the server.
            self._restart(before)
            raise

    def _restart(self, port: int | None) -> None:
        # The port changes first, since a running service starts the server again as soon as it stops.
        self._analyst_port.unlink(missing_ok=True)
        if port is not None:
            self._analyst_port.write_text(str(port))
        self.stop()
        self.start()

    def _socket_link(self) -> Path:
        return plain_folder() / f"socket-{hashlib.sha256(bytes(self.data)).hexdigest()[:16]}"

    def _running_lock(self) -> IO[str]:
        """A file that the server's processes keep locked, so that it is free exactly when all have gone.

        postmaster.pid can't tell that: after a crash or a reboot its number may be another process's.
        """
        return (self.folder / "running.lock").open("a")

    def _prepare_database(self) -> str | None:
        """Why the server can't be used yet, or None."""
        try:
            with closing(psycopg2.connect(self.url("postgres"), connect_timeout=10)) as connection:
                connection.autocommit = True
                cursor = connection.cursor()
                cursor.execute("SELECT FROM pg_database WHERE datname = %s", [NAME])
                if not cursor.rowcount:
                    cursor.execute(f"CREATE DATABASE {NAME}")
        except psycopg2.OperationalError as error:
            return str(error).partition("\n")[0]
        return None

    def _launch(self, lock: IO[str]) -> None:
        programs = install_programs(self.home, self.cache)
        if not self.data.exists():
            self._initialise(programs)
        if (version := (self.data / "PG_VERSION").read_text().strip()) != MAJOR_VERSION:
            raise UserError(f"{self.data} holds Postgres {version} data; this release runs {MAJOR_VERSION}")
        for stale in (self.data / "postmaster.pid", *self.data.glob(".s.PGSQL.*")):
            stale.unlink(missing_ok=True)
        _write_if_changed(self.data / "postgresql.conf", _configuration(self.analyst_port))
        _write_if_changed(self.data / "pg_hba.conf", _ACCESS)
        with suppress(FileNotFoundError):
            self.log.replace(self.log.with_suffix(".previous.log"))
        if is_root() and self.data.stat().st_uid == 0:
            _change_owner(self.data, _SERVER_ID)
        patience = str(int(_PATIENCE_SECONDS))
        started = run_as_owner(
            self.data, programs / "pg_ctl", "start", "-l", self.log.name, "-t", patience,
            pass_fds=[lock.fileno()],
        )  # fmt: skip
        if started.returncode and self.disk.is_full:
            raise Unavailable(f"the embedded Postgres did not start: {self.disk.advice}")
        if started.returncode:
            output = self.log.read_text(errors="replace") if self.log.exists() else started.stdout
            causes = re.findall(r"(?:FATAL|PANIC): +(.*)|(could not bind.*)", output)
            cause = "".join(causes[0]) if causes else started.stdout
            raise Unavailable(f"the embedded Postgres did not start: {cause} (see {self.log})")
        self.disk.hold_reserve()

    def _initialise(self, programs: Path) -> None:
        draft = self.folder / "data.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        if is_root():
            # Unlike the server, initdb needs an account with a name.
            _change_owner(draft, pwd.getpwnam("nobody").pw_uid)
        # Under the C locale, text search would take a curly quotation mark for a letter.
        ctype = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"
        created = run_as_owner(
            draft, programs / "initdb", f"--username={NAME}", "--auth=trust", "--encoding=UTF8", "--locale=C",
            f"--lc-ctype={ctype}", "--locale-provider=builtin", "--builtin-locale=C.UTF-8",
        )  # fmt: skip
        if created.returncode:
            raise UserError(f"could not create a database in {self.folder}: {created.stdout[-300:]}")
        if is_root():
            _change_owner(draft, _SERVER_ID)
        draft.rename(self.data)


def embedded_server(settings: Settings) -> EmbeddedPostgres | None:
    """None if the user has a server of their own."""
    return None if settings.database_url else EmbeddedPostgres(settings.home, settings.cache)


def _configuration(port: int | None) -> str:
    settings = _CONFIGURATION.format(addresses="127.0.0.1" if port else "", port=port or 5432)
    # On macOS any other method leaves a commit in the drive's cache, which a power cut empties.
    return settings + ("wal_sync_method = fsync_writethrough\n" if sys.platform == "darwin" else "")


def _write_if_changed(file: Path, content: str) -> None:
    # A needless write would fail on a full disk.
    if file.read_text() != content:
        file.write_text(content)


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _change_owner(folder: Path, user: int) -> None:
    for path in (*folder.rglob("*"), folder):
        os.lchown(path, user, _SERVER_ID)


def run_as_owner(
    data: Path, program: Path, *arguments: str, **options: Any
) -> subprocess.CompletedProcess[str]:
    """Run a server program on a data folder, as that folder's owner."""
    if is_root():
        options |= {"user": data.stat().st_uid, "group": data.stat().st_gid, "extra_groups": []}
    # The child enters the folder before it gives up root. From there this link needs no access to the
    # folders above, and has no character that a shell would trip on.
    path = "/proc/self/cwd" if sys.platform == "linux" else str(data)
    return subprocess.run(
        [program, *arguments, "-D", path],
        cwd=data,
        env={"PATH": os.defpath, "TZ": "UTC"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        start_new_session=True,
        **options,
    )


class Disk:
    """The disk under the embedded server, on which a reserve file keeps room for `prune`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._reserve = folder / "reserve"

    @property
    def free(self) -> int:
        return shutil.disk_usage(self._folder).free

    @property
    def is_full(self) -> bool:
        return self._folder.exists() and self.free < RESERVE_BYTES

    @property
    def advice(self) -> str:
        if self._reserve.exists():
            return f"the disk that holds {self._folder} is full; free some of it, or run `spinscope prune`"
        return f"the disk that holds {self._folder} is full; free some of it"

    def hold_reserve(self) -> None:
        if not self._reserve.exists() and self.free > 2 * RESERVE_BYTES:
            # Random, so that a compressing file system gives it its full size.
            self._reserve.write_bytes(os.urandom(RESERVE_BYTES))

    def make_room(self) -> bool:
        """Give up the reserve if the disk is full, and say whether room is short."""
        if self.is_full:
            self._reserve.unlink(missing_ok=True)
        return self._folder.exists() and self.free < _LARGEST_LOG_BYTES
