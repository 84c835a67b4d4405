"""Lines and progress for the person at the terminal.

Results go to standard output, and all else to standard error. rich is imported late, since it is slow.
"""

import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

Item = TypeVar("Item")

# Control characters, and the marks that reverse the order in which text is shown.
ACTIVE_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SECONDS_BETWEEN_LINES = 30


def inert(text: str) -> str:
    """Show control characters other than line feed and tab as escapes, so that no terminal obeys them."""
    return ACTIVE_CHARACTERS.sub(lambda match: ascii(match.group())[1:-1], text.replace("\r\n", "\n"))


def say(line: str) -> None:
    # Flushed first, so that a note follows the results that it is about.
    sys.stdout.flush()
    print(inert(line), file=sys.stderr, flush=True)


def plural(number: int, noun: str, nouns: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"


def new_progress(*, shown: bool = True) -> "Progress":
    """A progress bar that is drawn only on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    hidden = not (shown and sys.stderr.isatty())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=hidden)


@contextmanager
def progress_bar(doing: str, total: int | None, *, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields the function that advances the bar."""
    with new_progress(shown=shown) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda count: bar.advance(task, count)


def track(items: Sequence[Item], doing: str) -> Iterator[Item]:
    """Yields the items, with a bar on a terminal, and a line now and then in a log."""
    started = reported = time.monotonic()
    with progress_bar(doing, len(items)) as advance:
        for done, item in enumerate(items, 1):
            yield item
            advance(1)
            if time.monotonic() - reported > _SECONDS_BETWEEN_LINES and not sys.stderr.isatty():
                reported = time.monotonic()
                left = (reported - started) / done * (len(items) - done)
                say(f"{doing}: {done} of {len(items)}, {left / 60:.1f} minutes left")


@contextmanager
def status_line(first: str) -> Iterator[Callable[[str], None]]:
    """Yields the function that rewrites one line of progress, which is drawn only on a terminal."""
    from rich.console import Console
    from rich.text import Text

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda _line: None
        return
    with console.status(Text(first), refresh_per_second=4) as status:
        yield lambda line: status.update(Text(line))
