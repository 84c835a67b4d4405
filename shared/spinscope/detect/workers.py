"""Worker processes. Each runs the pipeline's Python, and sends its rows back to the one engine.

A worker is this module run as a program, so it imports nothing of its parent's `__main__`, and forks nothing.
It ends when its socket and standard input close, as happens however the parent ends.
"""

import gc
import io
import os
import pickle
import signal
import socket
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from spinscope.core.analysis import Analysis
from spinscope.detect.neural.network import Batcher

if TYPE_CHECKING:
    from spinscope.detect.pipeline import Input, Pipeline

# A worker has one core, so its libraries need no threads.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
# The logits of one article are about a megabyte. The system may grant less.
_SOCKET_BYTES = 4 << 20
GC_THRESHOLD = 50_000
"""A batch is tens of thousands of small objects in no cycle, which the collector would walk many times."""


class WorkerDied(Exception):
    """A worker was killed or crashed while it had texts. The next texts get a new worker."""


class _Channel:
    """Objects to and from the other process. Arrays are read straight into their own memory."""

    def __init__(self, end: socket.socket) -> None:
        end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BYTES)
        self._socket, self._reader, self._writer = end, end.makefile("rb"), end.makefile("wb")

    def send(self, message: object) -> None:
        pickle.dump(message, self._writer, protocol=5)
        self._writer.flush()

    def receive(self) -> Any:
        return pickle.load(self._reader)

    def close(self) -> None:
        for each in (self._reader, self._writer, self._socket):
            with suppress(OSError):
                each.close()


class _Worker:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Ctrl-C then reaches the parent alone, which finishes its batch first.
                start_new_session=True,
            )
        self._channel = _Channel(ours)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, question: object, batchers: Sequence[Batcher] = ()) -> Any:
        """Returns the worker's answer. Until that comes, this thread runs the rows that the worker sends."""
        try:
            kind, content = self._exchange(question)
            while kind == "rows":
                batcher, rows, read = content
                kind, content = self._exchange(batchers[batcher](rows, read))
        except BaseException:
            # A worker that is left in mid-exchange would give the next texts the answer to these.
            self.close()
            raise
        if kind == "error":
            raise content
        return content

    def _exchange(self, message: object) -> Any:
        try:
            self._channel.send(message)
            return self._channel.receive()
        except (EOFError, ConnectionError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self.close()
            status = self._process.returncode
            how = f"by signal {-status}" if status < 0 else f"with status {status}"
            raise WorkerDied(f"a worker process ended {how}") from None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._channel.close()
        if self._process.stdin:
            self._process.stdin.close()


class Workers:
    """Up to `count` threads may call `analyze` at once."""

    def __init__(self, pipeline: "Pipeline", count: int) -> None:
        self._batchers: list[Batcher] = []
        self._pipeline, self._count = _without_batchers(pipeline, self._batchers), count
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        started = [_Worker() for _ in range(count)]
        for worker in started:
            self._idle.put(worker)
            # One that fails to start is tried again, and reported, when it is first needed.
            with suppress(WorkerDied):
                worker.ask(self._pipeline)

    def analyze(self, inputs: Sequence["Input"]) -> list[Analysis]:
        worker = self._idle.get()
        try:
            if not worker.is_alive:
                worker.close()
                worker = _Worker()
                worker.ask(self._pipeline)
            return list(worker.ask(inputs, self._batchers))
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        """Waits for the workers that still have texts."""
        for _ in range(self._count):
            self._idle.get().close()


def _without_batchers(pipeline: "Pipeline", batchers: list[Batcher]) -> bytes:
    """Pickles the pipeline. Its batchers are added to `batchers`, and the pickle has only their indices."""

    class Pickler(pickle.Pickler):
        def persistent_id(self, part: object) -> int | None:
            if not isinstance(part, Batcher):
                return None
            batchers.append(part)
            return len(batchers) - 1

    pickled = io.BytesIO()
    Pickler(pickled).dump(pipeline)
    return pickled.getvalue()


def _serve(channel: _Channel) -> None:
    def run(batcher: int, rows: object, read: object) -> Any:
        channel.send(("rows", (batcher, rows, read)))
        return channel.receive()

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, batcher: int) -> Callable[..., Any]:
            return partial(run, batcher)

    pipeline: Pipeline = Unpickler(io.BytesIO(channel.receive())).load()
    channel.send(("answer", None))
    while True:
        inputs = channel.receive()
        try:
            reply: object = "answer", pipeline.analyze(inputs)
        except Exception as error:
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
            reply = "error", error
        channel.send(reply)


def _end_with_parent() -> None:
    """Has Linux end this process by SIGIO when its input closes, even in a call that holds the GIL."""
    import fcntl  # Imported here, since Windows has no such module.

    fcntl.fcntl(sys.stdin, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(sys.stdin, fcntl.F_SETFL, os.O_ASYNC)


if __name__ == "__main__":
    # A service manager signals every process of the unit, and the parent still needs this one for its batch.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    _end_with_parent()
    gc.set_threshold(GC_THRESHOLD)
    with suppress(EOFError, ConnectionError, pickle.UnpicklingError):
        _serve(_Channel(socket.socket(fileno=int(sys.argv[1]))))
