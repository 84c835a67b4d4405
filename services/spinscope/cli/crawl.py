"""`crawl`."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import typer

from spinscope.cli.options import QueueSettings as StoreSettings
from spinscope.cli.options import Shown, command
from spinscope.core.health import HealthSettings, serve_health
from spinscope.core.logs import LogSettings, configure_logging
from spinscope.core.shutdown import Stopped, stop_on_signals
from spinscope.crawler.settings import CrawlerSettings
from spinscope.queue.settings import QueueSettings

log = logging.getLogger(__name__)


def register(app: typer.Typer) -> None:
    command(app, "spinscope crawl --once", "spinscope crawl --kafka 127.0.0.1:9092 --host-delay 2")(crawl)


def crawl(
    settings: StoreSettings,
    crawler: CrawlerSettings,
    _queue: Annotated[QueueSettings, Shown()],
    health: HealthSettings,
    logs: LogSettings,
    once: Annotated[
        bool, typer.Option("--once", help="Poll every feed now, fetch the new links, and exit.")
    ] = False,
) -> None:
    """Poll the feeds, fetch new articles and queue them. Several crawlers share the work."""
    from spinscope.core.backoff import outlast
    from spinscope.crawler import service
    from spinscope.queue import open_publisher
    from spinscope.store import feeds
    from spinscope.store.database import connect

    def begin() -> int:
        with engine.connect() as connection:
            return feeds.summary(connection).feeds

    configure_logging(logs)
    with stop_on_signals() as stop, serve_health(health), suppress(Stopped):
        engine = outlast(lambda: connect(settings), "reach Postgres", stop)
        if watched := outlast(begin, "reach Postgres", stop):
            log.info("Feeds to crawl: %d. Queue: %s", watched, "Kafka" if settings.kafka else "Postgres")
        else:
            log.warning("There are no feeds yet. Add some with `spinscope feeds add`")
        with open_publisher(settings, engine) as publisher, status_line("Polling") as show:
            tally = service.crawl(
                engine, publisher, crawler, once=once, stop=stop, on_progress=lambda tally: show(str(tally))
            )
        log.info("Done: %s", tally, extra=vars(tally))


@contextmanager
def status_line(first: str) -> Iterator[Callable[[str], None]]:
    """A line of progress on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.text import Text

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda _line: None
        return
    with console.status(Text(first), refresh_per_second=4) as status:
        yield lambda line: status.update(Text(line))
