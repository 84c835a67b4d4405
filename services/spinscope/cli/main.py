"""The `spinscope` command."""

import errno
import io
import os
import resource
import sys
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from spinscope.core.errors import UserError
from spinscope.core.service import Stopped
from spinscope.core.terminal import say

# Each module has `register(app)`, and imports what is slow inside its commands.
MODULES = (
    "run", "analyze", "export", "feeds", "ingest", "fetch", "services", "status", "upkeep",
    "database", "users", "alerts", "names", "checks", "models",
)  # fmt: skip
# The help page, with the everyday commands first.
JOBS = {
    "Start here": ("demo", "run", "analyze", "serve", "status"),
    "Study articles that you have": ("ingest", "fetch", "export", "sql", "checks", "marks"),
    "Watch the news": ("feeds", "alerts", "digest", "report", "users"),
    "Correct and tidy": ("outlets", "entities", "failures", "reprocess", "prune"),
    "Look after the installation": ("db", "migrate", "download"),
    "Run on several machines": ("crawl", "consume", "broker"),
    "Train and measure models": ("train", "evaluate", "predict", "bench"),
}
# Linux allows this many by default, and macOS only 256.
_OPEN_FILES = 1024


class _ByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        left = {name: command for name, command in self.commands.items() if not command.hidden}
        width = max(map(len, left))
        for job, names in (JOBS | {"Other": tuple(left)}).items():
            if rows := [(name.ljust(width), left.pop(name).short_help) for name in names if name in left]:
                with formatter.section(job):
                    formatter.write_dl(rows)


def build_app(wanted: str | None = None) -> typer.Typer:
    """Modules after the one that has the `wanted` command are not imported."""
    app = typer.Typer(
        name="spinscope",
        cls=_ByJob,
        help="Watch news feeds and see where an article uses a propaganda technique, and which one.",
        epilog="\b\nExamples:\n  spinscope demo\n  spinscope run https://news.example/feed.xml",
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_top_level)
    for module in MODULES:
        import_module(f"spinscope.cli.{module}").register(app)
        names = {entry.name for entry in app.registered_commands}
        names |= {group.name for group in app.registered_groups}
        if wanted and wanted in names:
            break
    return app


def main() -> None:
    _allow_open_files()
    # Names and texts can hold any character, and the locale's encoding may lack it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:] or ["--help"]
    try:
        status = build_app(arguments[0])(arguments, prog_name="spinscope", standalone_mode=False)
        sys.stdout.flush()
        sys.exit(status)
    except UserError as error:
        _fail(str(error), 1)
    except Stopped:
        # Asked to stop while waiting for something: that is a clean end.
        sys.exit(0)
    except typer.Abort:
        _fail("stopped; nothing was changed", 1)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f" See `{context.command_path} --help`." if context else ""
        _fail(error.format_message() + hint, error.exit_code)
    except BrokenPipeError:
        # `head` has seen enough. Typer ends in the same way if a command meets this itself.
        _drop_unwritten_output()
        sys.exit(1)
    except OSError as error:
        if error.filename is not None:
            _fail(f"{error.filename}: {error.strerror}", 1)
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            _fail(f"can't write: {os.strerror(error.errno)}", 1)
        raise


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < _OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard), hard))


def _drop_unwritten_output() -> None:
    """Python flushes again at exit, and must find somewhere to write."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> NoReturn:
    _drop_unwritten_output()
    say(f"spinscope: {' '.join(message.split())}")
    sys.exit(status)


def _print_version(asked: bool) -> None:
    if asked:
        print("spinscope", import_module("importlib.metadata").version("spinscope"))
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass


if __name__ == "__main__":
    main()
