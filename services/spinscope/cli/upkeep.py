"""`failures`, `prune` and `reprocess`."""

import sys
import threading
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, ListedFlags, QueueFlags, command, group
from spinscope.core.errors import UserError
from spinscope.core.service import stop_on_signals
from spinscope.core.terminal import inert, plural, progress_bar, say
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.answers.filters import ArticleFilters

if TYPE_CHECKING:
    from spinscope.store.pruning import Extent

Ids = Annotated[list[int] | None, typer.Argument(min=1, max=2**63 - 1, metavar="ID", help="From `list`.")]
Stage = Annotated[str | None, typer.Option(help="Only this stage, such as fetch or decode.")]


def list_failures(
    settings: DatabaseFlags,
    ids: Ids = None,
    stage: Stage = None,
    limit: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Default: 50 in a table, and all otherwise.")
    ] = None,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """List failures, newest first. csv and jsonl include the payload."""
    from spinscope.core.tabular import WRITERS
    from spinscope.queue.failures import COLUMNS, choose, each

    with database(settings) as engine:
        chosen = choose(engine, ids, stage)
        shown = chosen[: limit or (50 if format == "table" else None)]
        columns = COLUMNS[:-2] if format == "table" else COLUMNS
        if shown or format != "table":
            WRITERS[format](sys.stdout, columns, each(engine, shown, columns))
    if not chosen:
        say("No failures.")
    elif len(shown) < len(chosen):
        say(f"The newest {len(shown):,} of {len(chosen):,}; --limit shows more.")


def retry(settings: QueueFlags, ids: Ids = None, stage: Stage = None) -> None:
    """Send failures back to the queue or the crawler: all of them, unless you choose."""
    from spinscope.queue import open_publisher
    from spinscope.queue.failures import choose, replay

    with database(settings) as engine, open_publisher(settings, engine) as publisher:
        replayed = replay(engine, publisher, choose(engine, ids, stage))
    print(f"Messages queued again: {replayed.messages:,}. Links to fetch again: {replayed.links:,}.")
    if replayed.kept:
        print(f"Still listed, having nothing to send or too large for the queue: {replayed.kept:,}.")


def delete(settings: DatabaseFlags, ids: Ids = None, stage: Stage = None) -> None:
    """Forget failures that you have dealt with. Their payloads go too."""
    from spinscope.queue.failures import choose
    from spinscope.store import failures

    if not ids and not stage:
        raise UserError("say which failures to delete: give ids, or --stage")
    with database(settings) as engine, engine.begin() as connection:
        failures.remove(connection, chosen := choose(engine, ids, stage))
    print(f"Failures deleted: {len(chosen):,}.")


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"write {text} as year-month-day, such as 2026-01-31.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def prune(
    settings: DatabaseFlags,
    filters: Annotated[ArticleFilters, ListedFlags("outlet", "group", "collection", "since", "q", "tag")],
    before: Annotated[
        datetime | None,
        typer.Option(parser=_moment, metavar="DATE", help="Articles dated before this UTC date."),
    ] = None,
    older_than: Annotated[
        int | None, typer.Option(min=1, max=100_000, metavar="DAYS", help="Articles older than this.")
    ] = None,
    superseded: Annotated[
        bool,
        typer.Option(
            "--superseded",
            help="Only superseded analyses; --before and --older-than are then when they were replaced.",
        ),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be deleted.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask.")] = False,
) -> None:
    """Delete old or chosen articles, after saying what will go. They are not crawled again."""
    from spinscope.store.entities.decisions import decide_names
    from spinscope.store.followers import catch_up
    from spinscope.store.pruning import Pruning
    from spinscope.store.server.embedded import embedded_server

    if before and older_than:
        raise UserError("give --before or --older-than, not both")
    if older_than:
        before = datetime.now(UTC) - timedelta(days=older_than)
    if filters.as_of:
        raise UserError("prune chooses among today's articles; leave out --as-of")
    if filters.once:
        raise UserError("--once would delete each story's original and keep its copies; leave it out")
    if before is None and filters == ArticleFilters() and not superseded:
        raise UserError("say what to prune: --before, --older-than, --outlet, --collection or --superseded")
    server = embedded_server(settings)
    short_of_room = server is not None and server.disk.make_room()
    with database(settings) as engine, engine.connect() as connection:
        pruning = Pruning(connection, filters, before=before, only_superseded=superseded)
        if not pruning.extent.ids:
            print("Nothing matches, so nothing is deleted.")
            return
        print(_describe(pruning.extent, superseded), flush=True)
        if dry_run:
            return
        if not yes:
            typer.confirm("Delete them for good?", abort=True, err=True)
        with progress_bar("Deleting", len(pruning.extent.ids)) as advance:
            for deleted in pruning.run(checkpoints=short_of_room):
                advance(deleted)
        if not short_of_room:
            decide_names(engine)
            catch_up(engine)
    print("Deleted.")


def _describe(extent: "Extent", only_superseded: bool) -> str:
    days = f"{extent.earliest:%Y-%m-%d} to {extent.latest:%Y-%m-%d}"
    spans = plural(extent.spans, "span")
    history = plural(extent.superseded, "superseded analysis", "superseded analyses")
    outlets = inert(extent.outlets[0]) if len(extent.outlets) == 1 else plural(len(extent.outlets), "outlet")
    if only_superseded:
        return (
            f"To delete: {history} from {outlets}, replaced {days}, with {spans}. "
            "Figures as of those days and earlier can then no longer be rerun."
        )
    articles = plural(len(extent.ids), "article")
    return f"To delete: {articles} from {outlets}, dated {days}, with {spans} and {history}."


def reprocess(
    settings: Annotated[
        ConsumerSettings,
        ListedFlags("home", "cache", "database_url", "model", "device", "threads", "batch_size"),
    ],
    filters: Annotated[ArticleFilters, ListedFlags("outlet", "group", "since", "until", "q", "tag")],
    old_model: Annotated[str | None, typer.Option(help="Only articles whose `model` starts so.")] = None,
    max_lag: Annotated[
        int, typer.Option(min=0, help="Pause while running consumers have more fresh articles waiting.")
    ] = 50,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count the articles.")] = False,
) -> None:
    """Analyse again the stored articles that another model scored. Run it again to resume."""
    from spinscope.consumer.reprocess import StaleArticles
    from spinscope.consumer.service import process
    from spinscope.detect import Detector
    from spinscope.store.answers.query import resolve
    from spinscope.store.followers import catch_up
    from spinscope.store.reprocessing import by_other_models

    finish = threading.Event()
    finish.set()
    with database(settings) as engine:
        with engine.connect() as connection:
            filters = resolve(connection, filters)  # A misspelt name is refused before the model loads.
        detector = Detector.from_settings(settings)
        with engine.connect() as connection:
            chosen = by_other_models(connection, detector.model, filters, old_model or "")
        stale = StaleArticles(engine, detector.model, chosen, max_lag)
        print(f"Articles to analyse again with {detector.model}: {stale.lag():,}.", flush=True)
        if dry_run or not stale.lag():
            return
        with stop_on_signals() as stop, progress_bar("Analysing", stale.lag()) as advance:
            totals = process(settings, stale, engine, detector, stop, finish, advance)
            catch_up(engine, stop)
    print(f"Analysed: {totals.stored:,}. Sent to failures: {totals.failed:,}.")
    if stop.is_set() and stale.lag():
        raise UserError(f"stopped with {stale.lag():,} to go; run the same command to resume")


def register(app: typer.Typer) -> None:
    summary = "What could not be fetched, read or analysed, and another try."
    commands = group(app, "failures", summary, "spinscope failures list")
    examples = "spinscope failures list", "spinscope failures list 17 --format jsonl"
    command(commands, *examples, name="list")(list_failures)
    command(commands, "spinscope failures retry 17 18", "spinscope failures retry --stage fetch")(retry)
    command(commands, "spinscope failures delete --stage retention")(delete)

    command(app, "spinscope prune --older-than 365", "spinscope prune --outlet herald.example --yes")(prune)

    command(
        app,
        "spinscope reprocess --since 2026-01-01 --outlet herald.example",
        "spinscope reprocess --model accurate --old-model fast",
    )(reprocess)
