"""`feeds add`, `list`, `pause`, `resume`, `remove`, `export` and `check`."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import astuple, fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, ListedFlags, command, group
from spinscope.core.errors import UserError
from spinscope.core.secrets import hide_feed_secrets, hide_secrets
from spinscope.core.settings import Settings
from spinscope.core.tabular import WRITERS
from spinscope.core.terminal import plural, say
from spinscope.crawler.settings import CrawlerSettings

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

    from spinscope.store.crawl.feeds import FeedHealth, Source

Format = Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)]
Names = Annotated[list[str], typer.Argument(metavar="FEED...", help="URLs, ids, or files of URLs.")]
FetchSettings = Annotated[
    CrawlerSettings, ListedFlags("allow_hosts", "host_delay", "fetch_timeout", "max_bytes")
]


def register(app: typer.Typer) -> None:
    summary = "The feeds, sitemaps and sites that the crawler watches."
    feeds = group(app, "feeds", summary, "spinscope feeds add subscriptions.opml")
    examples = "spinscope feeds add subscriptions.opml", "spinscope feeds add herald.example --tag national"
    command(feeds, *examples)(add)
    command(feeds, "spinscope feeds list --failing", name="list")(list_feeds)
    command(feeds, "spinscope feeds pause 12")(pause)
    command(feeds, "spinscope feeds resume https://herald.example/feed.xml")(resume)
    command(feeds, "spinscope feeds remove https://herald.example/feed.xml")(remove)
    command(feeds, "spinscope feeds export --output feeds.opml")(export)
    command(feeds, "spinscope feeds check https://herald.example/feed.xml")(check)


def add_sources(
    engine: "Engine", sources: Sequence[str], tags: Sequence[str] = (), outlet: str | None = None
) -> int:
    """Returns how many bad lines were reported and skipped. A bad argument raises, and adds nothing."""
    from spinscope.lists.sources import make_source
    from spinscope.store.crawl import feeds

    found, problems = _read_sources(sources)
    given = [
        replace(make_source(s.url, s.title or "", outlet or s.outlet or "", (*s.tags, *tags)), login=s.login)
        for s in found
    ]
    with engine.begin() as connection:
        new, known = feeds.add(connection, given)
    notes = [f"{known:,} already known"] * bool(known) + [f"{problems:,} skipped"] * bool(problems)
    say(f"Added {plural(new, 'feed')}" + (f" ({', '.join(notes)})." if notes else "."))
    return problems


def add(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", help="URLs, or files that list them.")],
    settings: DatabaseFlags,
    tag: Annotated[list[str] | None, typer.Option(help="A label for these feeds; repeat for more.")] = None,
    outlet: Annotated[str | None, typer.Option(help="Their articles' outlet. Default: the domain.")] = None,
) -> None:
    """Watch feeds, sitemaps or sites, or those in an OPML file, a table or a list. Nothing is fetched yet."""
    with database(settings) as engine:
        if add_sources(engine, sources, tag or (), outlet):
            raise typer.Exit(1)


def list_feeds(
    settings: DatabaseFlags,
    format: Format = "table",
    failing: Annotated[bool, typer.Option("--failing", help="Only feeds whose last poll failed.")] = False,
    tag: Annotated[str | None, typer.Option(help="Only feeds with this tag.")] = None,
) -> None:
    """Show each feed's health, last error and next poll. Those that need attention come first."""
    from spinscope.store.crawl import feeds

    with database(settings) as engine, engine.connect() as connection:
        every = feeds.list_feeds(connection)
    shown = [f for f in every if (f.health == "failing" or not failing) and (tag is None or tag in f.tags)]
    if format != "table":
        WRITERS[format](sys.stdout, [field.name for field in fields(feeds.FeedHealth)], map(astuple, shown))
    elif shown:
        rows = [(f.id, f.url, ", ".join(f.tags), f.health, _due(f), f.problem) for f in shown]
        WRITERS[format](sys.stdout, ("id", "url", "tags", "health", "next poll", "last error"), rows)
    else:
        say("No feed matches." if every else "No feeds yet. Add some with `spinscope feeds add`.")


def pause(names: Names, settings: DatabaseFlags) -> None:
    """Stop polling feeds for now. What they list meanwhile may have gone when they are resumed."""
    from spinscope.store.crawl import feeds

    _change(names, settings, feeds.pause, "paused")


def resume(names: Names, settings: DatabaseFlags) -> None:
    """Poll paused feeds again, starting now."""
    from spinscope.store.crawl import feeds

    _change(names, settings, feeds.resume, "resumed")


def remove(names: Names, settings: DatabaseFlags) -> None:
    """Stop watching feeds. Their stored articles stay."""
    from spinscope.store.crawl import feeds

    _change(names, settings, feeds.remove, "removed")


def _change(
    names: Sequence[str], settings: Settings, change: Callable[["Connection", list[int]], None], done: str
) -> None:
    from spinscope.store.crawl import feeds

    found, problems = _read_sources([name for name in names if not name.isdecimal()])
    wanted = [name for name in names if name.isdecimal()] + [source.url for source in found]
    with database(settings) as engine, engine.begin() as connection:
        ids = feeds.ids_by_url(connection)
        ids |= {str(id): id for id in ids.values()}
        if unknown := [name for name in wanted if name not in ids]:
            name = hide_feed_secrets(unknown[0])
            raise UserError(f"{name} is not a watched feed, so nothing was {done}; see `feeds list`")
        change(connection, chosen := list({ids[name] for name in wanted}))
    say(f"{done.capitalize()} {plural(len(chosen), 'feed')}.")
    if problems:
        raise typer.Exit(1)


def export(
    settings: DatabaseFlags,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
) -> None:
    """Write the feeds as OPML, with a folder for each tag. Logins are left out, and tokens are not."""
    from spinscope.core.files import replacing
    from spinscope.lists.sources import write_opml
    from spinscope.store.crawl import feeds

    with database(settings) as engine, engine.connect() as connection:
        document = write_opml(feeds.export(connection)).encode()
    if output is None:
        sys.stdout.buffer.write(document)
        return
    with replacing(output, mode=0o600) as draft:
        draft.write_bytes(document)


def check(
    source: Annotated[str, typer.Argument(metavar="URL_OR_FILE", help="A feed, sitemap or site.")],
    settings: FetchSettings,
    format: Format = "table",
) -> None:
    """Show the entries that a feed would yield. It fetches no article and stores nothing."""
    import asyncio

    from spinscope.crawler import sources
    from spinscope.lists.links import is_url
    from spinscope.lists.sources import make_source

    reading = asyncio.run(sources.check(make_source(source) if is_url(source) else Path(source), settings))
    rows = [(entry.url, entry.title, entry.published_at) for entry in reading.entries]
    WRITERS[format](sys.stdout, ("url", "title", "published_at"), rows)
    say(f"{plural(len(rows), 'link')} in {hide_feed_secrets(reading.bookmark.url)}")
    if reading.problem:
        say(hide_feed_secrets(reading.problem))


def _read_sources(arguments: Sequence[str]) -> tuple[list["Source"], int]:
    """The sources, and how many bad lines were reported."""
    from spinscope.core.inputs.files import open_input
    from spinscope.lists.links import is_url
    from spinscope.lists.sources import make_source, read_sources

    found: list[Source] = []
    problems = 0
    for argument in arguments:
        if is_url(argument):
            found.append(make_source(argument))
            continue
        with open_input(Path(argument)) as file:
            listed = read_sources(file)
        for remark in (*listed.problems, *listed.notes):
            say(hide_secrets(str(remark)))
        found += listed.sources
        problems += len(listed.problems)
    return found, problems


def _due(feed: "FeedHealth") -> str:
    if feed.health == "paused":
        return ""
    minutes = round((feed.next_poll_at - datetime.now(UTC)).total_seconds() / 60)
    if minutes < 1:
        return "now"
    return f"in {minutes} min" if minutes < 120 else f"in {round(minutes / 60)} h"
