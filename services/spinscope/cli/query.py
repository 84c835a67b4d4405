"""sql, export and prune."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TextIO

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseSettings, command
from spinscope.core.errors import UserError

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from spinscope.store.pruning import Extent
    from spinscope.store.reading import Result

_SUFFIXES = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet"}


def register(app: typer.Typer) -> None:
    command(
        app,
        'spinscope sql "SELECT outlet, technique, text FROM detections LIMIT 10"',
        "spinscope sql - --format csv < question.sql",
    )(sql)
    command(
        app,
        "spinscope export --technique name_calling --since 2026-01-01 --output spans.parquet",
        'spinscope export "TABLE techniques_by_day" --output rates.csv',
    )(export)
    command(app, "spinscope prune --older-than 365", "spinscope prune --outlet herald.example --yes")(prune)


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"write {text} as year-month-day, such as 2026-01-31.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _date_option(help: str) -> Any:
    return typer.Option(parser=_moment, metavar="DATE", help=help)


def sql(
    query: Annotated[str, typer.Argument(help="One query, or - to read it from standard input.")],
    settings: DatabaseSettings,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """Run a read-only query. docs/sql.md describes the tables and views."""
    from spinscope.core.tabular import WRITERS

    with database(settings) as engine, _reading(engine, query) as result:
        WRITERS[format](sys.stdout, result.columns, result.rows)


def export(
    settings: DatabaseSettings,
    query: Annotated[str | None, typer.Argument(help="A query. Without one: spans, as filtered.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
    format: Annotated[
        Literal["csv", "jsonl", "parquet"] | None,
        typer.Option(case_sensitive=False, help="Default: from the file's name, or csv."),
    ] = None,
    outlet: Annotated[str | None, typer.Option(help="Only this outlet.")] = None,
    technique: Annotated[str | None, typer.Option(help="Only this technique.")] = None,
    entity: Annotated[str | None, typer.Option(help="Only sentences that name this entity.")] = None,
    tag: Annotated[str | None, typer.Option(help="Only feeds with this tag.")] = None,
    search: Annotated[str | None, typer.Option(help="Only spans that match these words.")] = None,
    since: Annotated[datetime | None, _date_option("Only from this UTC date on.")] = None,
    before: Annotated[datetime | None, _date_option("Only before this UTC date.")] = None,
    min_score: Annotated[float | None, typer.Option(min=0, max=1, help="The least span_score.")] = None,
    quoted: Annotated[bool | None, typer.Option("--quoted/--own-voice", help="Default: both.")] = None,
    once_per_story: Annotated[bool, typer.Option("--once-per-story", help="Leave out copies.")] = False,
) -> None:
    """Stream a query's rows, or spans with their sentences, to CSV, JSON Lines or Parquet."""
    from spinscope.core.files import replacing
    from spinscope.store.exports import ExportFilter, filtered_detections

    wanted = ExportFilter(
        outlet, technique, entity, tag, search, since, before, min_score, quoted, once_per_story
    )
    if query is not None and wanted != ExportFilter():
        raise UserError("give a query or filters, not both")
    chosen = format or (_SUFFIXES.get(output.suffix.lower()) if output else "csv")
    if chosen is None:
        raise UserError(f"can't tell the format of {output}; add --format csv, jsonl or parquet")
    if chosen == "parquet" and not output and sys.stdout.isatty():
        raise UserError("Parquet is binary; name a file with --output")
    with (
        database(settings) as engine,
        _reading(engine, filtered_detections(engine, wanted) if query is None else query) as result,
    ):
        if output is None:
            _write(sys.stdout, chosen, result)
            return
        with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="") as out:
            rows = _write(out, chosen, result, progress=True)
    print(f"Wrote {_count(rows, 'row')} to {output}.", file=sys.stderr)


def prune(
    settings: DatabaseSettings,
    before: Annotated[datetime | None, _date_option("Articles dated before this UTC date.")] = None,
    older_than: Annotated[
        int | None, typer.Option(min=1, max=100_000, metavar="DAYS", help="Articles older than this.")
    ] = None,
    outlet: Annotated[str | None, typer.Option(help="This outlet's articles.")] = None,
    superseded: Annotated[
        bool,
        typer.Option(
            "--superseded", help="Only superseded analyses; a date is then when they were replaced."
        ),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be deleted.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask.")] = False,
) -> None:
    """Delete old articles or one outlet's, after saying what will go. They are not crawled again."""
    from spinscope.store.pruning import Pruning

    if before and older_than:
        raise UserError("give --before or --older-than, not both")
    if older_than:
        before = datetime.now(UTC) - timedelta(days=older_than)
    if before is None and outlet is None and not superseded:
        raise UserError("say what to prune: --before, --older-than, --outlet or --superseded")
    with database(settings) as engine, engine.connect() as connection:
        pruning = Pruning(connection, before=before, outlet=outlet, only_superseded=superseded)
        total = pruning.extent.articles or pruning.extent.superseded
        print(_describe(pruning.extent) if total else "Nothing matches, so nothing is deleted.", flush=True)
        if dry_run or not total:
            return
        if not yes:
            typer.confirm("Delete them for good?", abort=True, err=True)
        with _progress("Deleting", total) as advance:
            for deleted in pruning.run():
                advance(deleted)
    print("Deleted.")


def _describe(extent: "Extent") -> str:
    days = f"{extent.earliest:%Y-%m-%d} to {extent.latest:%Y-%m-%d}"
    history = f"{extent.superseded:,} superseded {'analysis' if extent.superseded == 1 else 'analyses'}"
    if extent.articles:
        return (
            f"To delete: {_count(extent.articles, 'article')} from {_count(extent.outlets, 'outlet')}, "
            f"dated {days}, with {_count(extent.spans, 'span')} and {history}."
        )
    return (
        f"To delete: {history}, replaced {days}, with {_count(extent.spans, 'span')}. "
        "Figures as of those days and earlier can then no longer be rerun."
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def _reading(engine: "Engine", query: str) -> Iterator["Result"]:
    from psycopg2.extensions import set_wait_callback
    from psycopg2.extras import wait_select

    from spinscope.core.text import clean_text
    from spinscope.store.reading import read

    if query == "-":
        query = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    # So that Ctrl-C cancels the query on the server.
    set_wait_callback(wait_select)
    try:
        with read(engine, clean_text(query)) as result:
            yield result
            sys.stdout.flush()
    except BrokenPipeError:
        # `head` has seen enough. Python flushes again at exit, and must find somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        set_wait_callback(None)


def _write(out: TextIO, format: str, result: "Result", *, progress: bool = False) -> int:
    from spinscope.core.tabular import WRITERS

    written = 0

    def counted(advance: Callable[[int], None]) -> Iterator[tuple[Any, ...]]:
        nonlocal written
        for written, row in enumerate(result.rows, 1):
            if written % 1000 == 0:
                advance(1000)
            yield row

    with _progress("Exporting", None, shown=progress) as advance:
        if format == "parquet":
            from spinscope.store.parquet import write_parquet

            write_parquet(out.buffer, replace(result, rows=counted(advance)))
        else:
            WRITERS[format](out, result.columns, counted(advance))
    return written


@contextmanager
def _progress(doing: str, total: int | None, *, shown: bool = True) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    hidden = not (shown and sys.stderr.isatty())
    columns = (doing, BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=hidden) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda count: bar.advance(task, count)
