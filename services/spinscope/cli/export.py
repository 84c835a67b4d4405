"""`sql` and `export`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TextIO

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, command
from spinscope.core.errors import UserError
from spinscope.core.tabular import WRITERS, Rows, write_parquet, write_xlsx
from spinscope.core.terminal import plural, progress_bar, say
from spinscope.store.answers.filters import SpanFilters

if TYPE_CHECKING:
    from sqlalchemy import Engine

_SUFFIXES = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet", ".xlsx": "xlsx"}
_BINARY = ("parquet", "xlsx")


def register(app: typer.Typer) -> None:
    command(
        app,
        'spinscope sql "SELECT outlet, technique, text FROM detections LIMIT 10"',
        "spinscope sql - --format csv < question.sql",
    )(sql)
    command(
        app,
        "spinscope export --technique name_calling --since 2026-01-01 --output spans.parquet",
        "spinscope export --collection study --articles --output articles.xlsx",
        'spinscope export "TABLE techniques_by_day" --output rates.csv',
    )(export)


def sql(
    query: Annotated[str, typer.Argument(help="One query, or - to read it from standard input.")],
    settings: DatabaseFlags,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """Run a read-only query. docs/sql.md describes the tables and views."""
    with database(settings) as engine, _interruptible(), _asked(engine, query) as result:
        WRITERS[format](sys.stdout, result.columns, result.rows)


def export(
    settings: DatabaseFlags,
    filters: SpanFilters,
    query: Annotated[str | None, typer.Argument(help="A query. Without one: spans, as filtered.")] = None,
    articles: Annotated[
        bool, typer.Option("--articles", help="A row for each article, with its counts, in place of spans.")
    ] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
    format: Annotated[
        Literal["csv", "jsonl", "parquet", "xlsx"] | None,
        typer.Option(case_sensitive=False, help="Default: from the file's name, or csv."),
    ] = None,
) -> None:
    """Write spans, articles or a query's rows to CSV, XLSX, JSON Lines or Parquet."""
    from spinscope.core.files import replacing

    if query is not None and (articles or filters.given):
        raise UserError("give a query or filters, not both")
    chosen = format or (_SUFFIXES.get(output.suffix.lower()) if output else "csv")
    if chosen is None:
        raise UserError(f"can't tell the format of {output}; add --format csv, xlsx, jsonl or parquet")
    if chosen in _BINARY and not output and sys.stdout.isatty():
        raise UserError(f"{chosen} is binary; name a file with --output")
    with (
        database(settings) as engine,
        _interruptible(),
        _chosen(engine, filters, articles) if query is None else _asked(engine, query) as result,
    ):
        if output is None:
            _write(sys.stdout, chosen, result)
        else:
            with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="") as out:
                rows = _write(out, chosen, result, progress=True)
    if output:
        say(f"Wrote {plural(rows, 'row')} to {output}.")


def _chosen(engine: "Engine", filters: SpanFilters, articles: bool) -> AbstractContextManager[Rows]:
    from spinscope.store.answers.export import article_table, span_table
    from spinscope.store.answers.overview import pooled_collections
    from spinscope.store.answers.wording import pooling_warning

    table = (article_table if articles else span_table)(engine, filters)
    with engine.connect() as connection:
        if names := pooled_collections(connection, filters):
            say(pooling_warning(names, "--collection"))
    return table


def _asked(engine: "Engine", query: str) -> AbstractContextManager[Rows]:
    from spinscope.core.text import clean_text
    from spinscope.store.answers.user_sql import read

    if query == "-":
        try:
            query = sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise UserError("the query is not in UTF-8; save it in that encoding") from None
    return read(engine, clean_text(query))


@contextmanager
def _interruptible() -> Iterator[None]:
    from psycopg2.extensions import set_wait_callback
    from psycopg2.extras import wait_select

    # So that Ctrl-C cancels the query on the server.
    set_wait_callback(wait_select)
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # `head` has seen enough. Python flushes again at exit, and must find somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        set_wait_callback(None)


def _write(out: TextIO, format: str, result: Rows, *, progress: bool = False) -> int:
    written = 0

    def counted(advance: Callable[[int], None]) -> Iterator[tuple[Any, ...]]:
        nonlocal written
        for written, row in enumerate(result.rows, 1):
            if written % 1000 == 0:
                advance(1000)
            yield row

    with progress_bar("Exporting", None, shown=progress) as advance:
        if format == "parquet":
            write_parquet(out.buffer, result.columns, result.types, counted(advance))
        elif format == "xlsx":
            write_xlsx(out.buffer, result.columns, counted(advance))
        else:
            WRITERS[format](out, result.columns, counted(advance))
    return written
