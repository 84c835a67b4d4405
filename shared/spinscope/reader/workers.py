"""Processes that parse pages and feeds.

Parsing takes most of a crawler's CPU time, and on some documents it never ends. In a process of its own it
holds up no request, and can be stopped.
"""

import asyncio
import os
import pickle
import resource
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from spinscope.reader.results import FetchError, TemporaryError, UnreadableError

T = TypeVar("T")

MAX_CPU_SECONDS = 30.0
MAX_MEMORY_BYTES = 2**30
# libxml2's memory fragments, so a worker that runs for months would only grow.
TASKS_PER_WORKER = 5000


class ParserWorkers:
    def __init__(self, count: int, cpu_seconds: float = MAX_CPU_SECONDS) -> None:
        self._cpu_seconds = cpu_seconds
        self._free = asyncio.Semaphore(count)
        self._idle: list[tuple[Process, int]] = []

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop()[0])

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Calls the function in a worker. Whatever goes wrong there is raised as a FetchError."""
        task = pickle.dumps((function, arguments, self._cpu_seconds))
        async with self._free:
            result = None
            # An idle process may have been killed meanwhile, which is no fault of this document's.
            while result is None and self._idle:
                with suppress(TemporaryError):
                    result = await self._exchange(*self._idle.pop(), task)
            answer = pickle.loads(result or await self._exchange(await _start(), 0, task))
        if isinstance(answer, FetchError):
            raise answer
        return cast(T, answer)

    async def _exchange(self, process: Process, tasks_done: int, task: bytes) -> bytes:
        assert process.stdin and process.stdout
        try:
            process.stdin.write(task)
            size = int.from_bytes(await process.stdout.readexactly(8))
            result = await process.stdout.readexactly(size)
        except asyncio.IncompleteReadError:
            if await process.wait() == -signal.SIGPROF:
                limit = f"{self._cpu_seconds:g} s"
                raise UnreadableError(f"parsing took more than the limit of {limit} of CPU time") from None
            raise TemporaryError(f"the parser ended with status {process.returncode}") from None
        except asyncio.CancelledError:
            await _end(process)
            raise
        if tasks_done < TASKS_PER_WORKER:
            self._idle.append((process, tasks_done + 1))
        else:
            await _end(process)
        return result


async def _start() -> Process:
    # In a process group of its own, Ctrl-C does not reach it. It ends when its input closes, as on `kill -9`.
    # numpy, which the extractors import and never use, would reserve memory for a thread on each core.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE, process_group=0, env=environment
    )


async def _end(process: Process) -> None:
    if process.returncode is None:
        process.kill()
    await process.communicate()


def _serve() -> None:
    with suppress(ValueError):  # The limit is lower already, or this is macOS, which has none.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    replies = os.dup(1)
    os.dup2(2, 1)  # A library that prints must not corrupt the replies.
    try:
        with os.fdopen(replies, "wb") as output:
            while True:
                reply = pickle.dumps(_answer(*pickle.load(sys.stdin.buffer)))
                output.write(len(reply).to_bytes(8) + reply)
                output.flush()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        return


def _answer(function: Callable[..., object], arguments: tuple[Any, ...], cpu_seconds: float) -> object:
    # SIGPROF ends the process even inside C code, and counts CPU time, so a busy machine fails no page.
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        return function(*arguments)
    except FetchError as error:
        return error
    except MemoryError:
        return UnreadableError(f"parsing took more than the limit of {MAX_MEMORY_BYTES >> 20:,} MB of memory")
    except Exception as error:
        return UnreadableError(f"the parser failed: {type(error).__name__}: {str(error)[:200]}")
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    _serve()
