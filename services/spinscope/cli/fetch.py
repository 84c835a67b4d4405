"""`fetch`, which gives the crawler single URLs and lists of them, and says what became of them."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from spinscope.cli.database import database
from spinscope.cli.ingest import DateOrder, Encoding
from spinscope.cli.options import ListedFlags, QueueFlags, command
from spinscope.core.article import Entry
from spinscope.core.errors import UserError
from spinscope.core.secrets import hide_secrets
from spinscope.core.service import retry_outage, stop_on_signals
from spinscope.core.terminal import plural, say, status_line
from spinscope.crawler.settings import CrawlerSettings

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from spinscope.crawler.service import CrawlTotals

_BATCH = 1000
_ACCOUNT = {
    "Read": ("read",),
    "Refused": ("walled", "partial", "forbidden"),
    "Gone": ("gone",),
    "Failed": ("failed",),
    "Pruned earlier": ("pruned",),
    "Waiting": ("waiting",),
}


def register(app: typer.Typer) -> None:
    command(app, "spinscope fetch https://herald.example/news/levy", "spinscope fetch mediacloud.csv")(fetch)


def fetch(
    arguments: Annotated[
        list[str], typer.Argument(metavar="URL_OR_FILE...", help="Articles' URLs, or files that list them.")
    ],
    settings: QueueFlags,
    crawler: Annotated[CrawlerSettings, ListedFlags("allow_hosts", "host_delay", "contact")],
    outlet: Annotated[str | None, typer.Option(help="The outlet of URLs that name none.")] = None,
    date_order: DateOrder = None,
    encoding: Encoding = None,
    wait: Annotated[bool, typer.Option(help="Fetch them now, or leave them to a running crawler.")] = True,
) -> None:
    """Fetch and queue articles by their URLs, or from plain, Media Cloud or GDELT lists.

    It is as polite as the crawler, and polls no feed. Run it again to resume: no article is fetched twice,
    unless you now give it another outlet.
    """
    from spinscope.core.inputs.files import Problem
    from spinscope.crawler.service import crawl
    from spinscope.lists import links
    from spinscope.queue import open_publisher

    list_id, problems, interrupted = links.list_id(arguments), 0, False

    def entries() -> Iterator[Entry]:
        nonlocal problems
        for item in links.read_arguments(arguments, outlet, date_order, encoding):
            if isinstance(item, Entry):
                yield item
            else:
                problems += isinstance(item, Problem)
                say(hide_secrets(str(item)))

    def progress(totals: "CrawlTotals") -> None:
        show(f"{totals.articles + totals.failed:,} of {waiting:,} done, {totals.articles:,} read")

    with database(settings) as engine, status_line("Reading") as show:
        urls, retired = _record(engine, list_id, entries(), show)
        if not urls:
            raise UserError("no URL was found")
        if wait and (waiting := _fates(engine, list_id)["waiting"]):
            with stop_on_signals() as stop, open_publisher(settings, engine) as publisher:
                crawl(engine, publisher, crawler, stop=stop, on_progress=progress, list_id=list_id)
                interrupted = stop.is_set()
        fates = _fates(engine, list_id) + retired
    _print_account(fates, urls, problems)
    if interrupted or problems:
        raise typer.Exit(130 if interrupted else 1)


def _record(
    engine: "Engine", list_id: str, entries: Iterator[Entry], show: Callable[[str], None]
) -> tuple[int, Counter[str]]:
    """Returns the number of URLs, and the fates of those whose links have retired."""
    from spinscope.store.crawl.entries import record_list
    from spinscope.store.crawl.links import add_up

    def record() -> Counter[str]:
        with engine.begin() as connection:
            add_up(connection)
            return record_list(connection, list_id, batch)

    urls, retired = 0, Counter[str]()
    while batch := list(islice(entries, _BATCH)):
        retired += retry_outage(record, "reach Postgres", Event())
        urls += len(batch)
        show(f"{urls:,} URLs")
    return urls, retired


def _fates(engine: "Engine", list_id: str) -> Counter[str]:
    from spinscope.store.crawl.entries import list_fates

    with engine.connect() as connection:
        return list_fates(connection, list_id)


def _print_account(fates: Counter[str], urls: int, problems: int) -> None:
    from spinscope.store.crawl.links import REASONS

    notes = [f"{urls - fates.total():,} repeated"] * (urls > fates.total())
    notes += [f"{plural(problems, 'bad line')} skipped"] * bool(problems)
    say(plural(urls, "URL") + (f" ({', '.join(notes)})" if notes else ""))
    for name, kinds in _ACCOUNT.items():
        count = sum(fates[kind] for kind in kinds)
        why = "; ".join(
            f"{fates[kind]:,} {REASONS[kind]}" for kind in kinds if len(kinds) > 1 and fates[kind]
        )
        if count or name in ("Read", "Refused", "Gone"):
            say(f"{name}: {count:,}" + (f" ({why})" if why else ""))
    if fates["waiting"]:
        say("A running crawler fetches those that wait, and so does this command if you run it again.")
    if fates.keys() - {"read", "pruned", "waiting"}:
        say("`spinscope failures list` gives the reasons, and `spinscope failures retry` tries again.")
    if fates["read"]:
        say("`spinscope consume --until-idle` analyses the queue.")
