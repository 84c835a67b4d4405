"""`ingest`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import ListedFlags, QueueFlags, command
from spinscope.core.errors import UserError
from spinscope.core.terminal import inert, say, status_line
from spinscope.crawler.settings import CrawlerSettings

Encoding = Annotated[str | None, typer.Option(help="Such as windows-1252. Default: UTF-8.")]
DateOrder = Annotated[
    Literal["dmy", "mdy"] | None, typer.Option(case_sensitive=False, help="How to read 01/02/2026.")
]
ColumnFlags = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FIELD=HEADER",
        help="The column that holds id, text, url, title, outlet, published_at, is_opinion or section. "
        "Without a header, no column does. Repeatable.",
    ),
]


def register(app: typer.Typer) -> None:
    command(
        app,
        "spinscope ingest --dry-run articles.xlsx",
        'spinscope ingest study.csv --collection borders --column "id=Case no." --column text=Story',
        "spinscope ingest nexis.zip factiva.rtf crawl.warc.gz",
        "spinscope ingest saved-pages/ --outlet herald.example",
    )(ingest)


def ingest(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, folders, or - for a pipe.")],
    settings: QueueFlags,
    limits: Annotated[CrawlerSettings, ListedFlags("max_bytes", "extractors")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how columns, outlets and dates are read. Queue nothing.")
    ] = False,
    collection: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A study's name, which keeps its articles apart from all others."),
    ] = None,
    column: ColumnFlags = None,
    format: Annotated[
        Literal["jsonl", "csv", "xlsx", "parquet", "text", "html", "docx", "rtf", "warc"] | None,
        typer.Option(case_sensitive=False, help="Default: from each file's content and name."),
    ] = None,
    encoding: Encoding = None,
    date_order: DateOrder = None,
    outlet: Annotated[str | None, typer.Option(help="The outlet of articles that name none.")] = None,
) -> None:
    """Queue articles that you already have. Nothing is fetched.

    It reads CSV, XLSX, Parquet, JSON, WARC, LexisNexis, Factiva and ProQuest downloads, text and saved pages,
    also in gzip or ZIP. A row has `text`, and may have `id`, `url`, `title`, `outlet`, `published_at` and
    `is_opinion`. Its other columns are kept.

    A bad record is reported, the rest go on, and the exit status is 1.
    """
    from spinscope.ingest.files import read_paths
    from spinscope.ingest.queueing import queue
    from spinscope.ingest.records import ColumnLayout, ReadOptions
    from spinscope.ingest.report import IngestTotals, preview
    from spinscope.queue import open_publisher, roster

    headers = headers_of(column)
    options = ReadOptions(
        limits.max_bytes, limits.extractors, format, encoding, date_order, outlet, collection, headers
    )
    if missing := [str(path) for path in paths if str(path) != "-" and not path.exists()]:
        hint = "; `spinscope fetch` reads a URL" if missing[0].startswith(("http:", "https:")) else ""
        raise UserError(f"{missing[0]}: no such file or folder{hint}")
    totals, items = IngestTotals(say), read_paths(paths, options)
    if dry_run:
        for line in preview(totals.counted(queue(items, None))):
            print(inert(line))
        totals.sum_up(None)
    else:
        with (
            database(settings) as engine,
            open_publisher(settings, engine) as publisher,
            status_line("Reading") as show,
        ):
            for item in totals.counted(queue(items, publisher)):
                if isinstance(item, ColumnLayout) and item.kept:
                    say(f"{item.place}: other columns are kept: {', '.join(item.kept)[:300]}")
                show(f"{totals.articles:,} queued")
            with engine.connect() as connection:
                is_running = bool(roster.running(connection))
        totals.sum_up(_next_step(is_running))
    if totals.bad_records or totals.bad_files:
        raise typer.Exit(1)


def headers_of(flags: list[str] | None) -> dict[str, str]:
    if bad := [flag for flag in flags or () if "=" not in flag]:
        raise UserError(f"write --column {bad[0]} as FIELD=HEADER, such as --column text=Story")
    return dict(flag.split("=", 1) for flag in flags or ())


def _next_step(is_running: bool) -> str:
    if is_running:
        return "A running service is analysing them; `spinscope status` shows how many still wait."
    typed = {argument.partition("=")[0] for argument in sys.argv}
    given = [flag for flag in ("--home", "--database-url", "--kafka") if flag in typed]
    same = f" with the same {' and '.join(given)}" if given else ""
    return f"To analyse and store them, run `spinscope consume --until-idle`{same}."
