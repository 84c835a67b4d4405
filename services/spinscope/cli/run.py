"""`run` and `demo`: the crawler, a consumer and the page in one process."""

import logging
import shlex
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

import typer
from sqlalchemy import Connection, Engine

from spinscope.alerts.settings import AlertSettings
from spinscope.cli.database import database
from spinscope.cli.options import ListedFlags, command
from spinscope.cli.services import DEFAULT_PORT, LOOPBACK, Host, Port, web_service
from spinscope.core.analysis import Analyzer
from spinscope.core.errors import UserError
from spinscope.core.logs import LogSettings
from spinscope.core.service import HealthSettings, Stopped, serve_health, stop_on_signals
from spinscope.core.settings import Settings
from spinscope.core.terminal import new_progress, say
from spinscope.crawler.settings import CrawlerSettings
from spinscope.queue.settings import ConsumerSettings
from spinscope.web.settings import WebSettings

if TYPE_CHECKING:
    from rich.console import Console

    from spinscope.consumer.pipeline import Totals
    from spinscope.crawler.service import CrawlTotals

log = logging.getLogger(__name__)

Once = Annotated[bool, typer.Option("--once", help="Finish the work at hand, print a summary and exit.")]

_DEMO_ARTICLES_SHOWN = 2
_DEMO_QUERY = "SELECT outlet, technique, text FROM detections LIMIT 10"


def register(app: typer.Typer) -> None:
    examples = "spinscope run https://news.example/feed.xml", "spinscope run subscriptions.opml --once"
    command(app, *examples)(run)
    command(app, "spinscope demo", "spinscope demo --once --model fast")(demo)


def run(
    settings: Annotated[ConsumerSettings, ListedFlags(*Settings.model_fields)],
    crawler: Annotated[CrawlerSettings, ListedFlags("allow_hosts", "host_delay", "contact")],
    web: Annotated[WebSettings, ListedFlags("token")],
    alerts: Annotated[AlertSettings, ListedFlags()],
    health: Annotated[HealthSettings, ListedFlags()],
    _logs: Annotated[LogSettings, ListedFlags("log_level")],
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE]...",
            help="Feed, sitemap, site or article URLs, or OPML, CSV or text files of them.",
        ),
    ] = None,
    once: Once = False,
    host: Host = LOOPBACK,
    port: Port = DEFAULT_PORT,
) -> None:
    """Add the sources, then crawl, analyse and serve the page until Ctrl-C."""
    from rich.console import Console

    from spinscope.cli.feeds import add_sources
    from spinscope.detect import Detector
    from spinscope.store.crawl import feeds
    from spinscope.web.server import listen

    with ExitStack() as stack:
        listener = None if once else stack.enter_context(listen(host, port))
        stack.enter_context(serve_health(health))
        engine = stack.enter_context(database(settings))
        if sources:
            add_sources(engine, sources)
        # Before signals are caught, so that Ctrl-C ends a first download at once.
        detector = Detector.from_settings(settings)
        with engine.connect() as connection:
            if not feeds.summary(connection).feeds:
                log.warning(
                    "No feeds yet. Add some on the page, under Sources, or with `spinscope feeds add`."
                )
        services = _Services(
            settings, crawler, alerts, engine, detector, stack.enter_context(stop_on_signals())
        )
        if listener:
            url = stack.enter_context(web_service(settings, web, crawler, engine, listener, services.stop))
            log.info("The page is at %s. Ctrl-C stops.", url, extra={"url": url})
            services.run()
            return
        crawled, consumed = services.drain()
        with engine.connect() as connection:
            _print_techniques(Console(), connection)
    say(f"Feeds polled: {crawled.feeds:,}. Articles stored: {consumed.stored:,}.")
    if consumed.replaced or consumed.known or consumed.pruned:
        say(f"Of the articles read: {consumed}.")
    if crawled.feeds_failed:
        say(f"Feeds that failed: {crawled.feeds_failed:,}. `spinscope feeds list` says why.")
    if failed := crawled.failed + consumed.failed:
        say(f"Articles that failed: {failed:,}. `spinscope failures list` says why.")


def demo(
    settings: Annotated[ConsumerSettings, ListedFlags("home", "cache", "model", "device", "threads")],
    crawler: Annotated[CrawlerSettings, ListedFlags()],
    web: Annotated[WebSettings, ListedFlags()],
    alerts: Annotated[AlertSettings, ListedFlags()],
    once: Once = False,
    host: Host = LOOPBACK,
    port: Port = DEFAULT_PORT,
) -> None:
    """Run on a sample of invented news, in a database apart from yours that each demo starts afresh."""
    from rich.console import Console

    from spinscope.detect import Detector
    from spinscope.sample.site import demo_home, sample_site
    from spinscope.store.crawl import feeds
    from spinscope.web.server import listen

    # Only for the sample. Whatever is added on the page keeps the user's own rule on private addresses.
    sample_crawler = CrawlerSettings(allow_hosts=LOOPBACK, host_delay=0, extractors=1)
    with ExitStack() as stack:
        listener = None if once else stack.enter_context(listen(host, port))
        settings = stack.enter_context(demo_home(settings))
        engine = stack.enter_context(database(settings))
        with engine.begin() as connection:
            feeds.add(connection, stack.enter_context(sample_site()))
        detector = Detector.from_settings(settings)
        services = _Services(
            settings, sample_crawler, alerts, engine, detector, stack.enter_context(stop_on_signals())
        )
        _, consumed = services.drain()
        if services.stop.is_set():
            raise Stopped
        if not consumed.stored:
            raise UserError("none of the sample's articles was stored; the lines above say why")
        with engine.begin() as connection:
            feeds.pause(connection, [feed.id for feed in feeds.list_feeds(connection)])
            print_latest(Console(), connection, _DEMO_ARTICLES_SHOWN)
            _print_techniques(Console(), connection)
        home = shlex.quote(str(settings.home))
        say(f'\nTo query the demo: spinscope sql --home {home} "{_DEMO_QUERY}"')
        if listener:
            url = stack.enter_context(web_service(settings, web, crawler, engine, listener, services.stop))
            say(f"The page is at {url}. Ctrl-C stops.")
            replace(services, crawler=crawler).run()


@dataclass(frozen=True)
class _Services:
    """A crawler on a thread of its own, and a consumer on the caller's. If one fails, both stop."""

    settings: ConsumerSettings
    crawler: CrawlerSettings
    alerts: AlertSettings
    engine: Engine
    analyzer: Analyzer
    stop: threading.Event

    def drain(self) -> tuple["CrawlTotals", "Totals"]:
        """Poll each feed once, and return when all that was found or queued is stored."""
        from spinscope.queue import queue_lag

        queued = 0 if self.settings.kafka else queue_lag(self.settings, self.engine)
        with new_progress() as progress:
            task = progress.add_task("Fetching and analysing", total=queued or None)
            return self.run(
                once=True,
                on_crawled=lambda tally: progress.update(task, total=queued + tally.articles or None),
                # Without a progress bar, the consumer logs how far it is.
                on_batch=None if progress.disable else lambda count: progress.advance(task, count),
            )

    def run(
        self,
        once: bool = False,
        on_crawled: Callable[["CrawlTotals"], None] | None = None,
        on_batch: Callable[[int], None] | None = None,
    ) -> tuple["CrawlTotals", "Totals"]:
        from spinscope.alerts.service import following
        from spinscope.consumer.service import consume
        from spinscope.crawler.service import crawl
        from spinscope.queue import open_publisher

        engine, stop, crawled = self.engine, self.stop, threading.Event()

        def crawl_feeds() -> "CrawlTotals":
            try:
                with open_publisher(self.settings, engine) as publisher:
                    return crawl(
                        engine, publisher, self.crawler, once=once, stop=stop, on_progress=on_crawled
                    )
            except BaseException:
                stop.set()
                raise
            finally:
                crawled.set()

        with ThreadPoolExecutor(1, "crawler") as thread:
            crawling = thread.submit(crawl_feeds)
            try:
                with following(self.alerts, engine, stop):
                    totals = consume(self.settings, engine, self.analyzer, stop, crawled, on_batch)
            except BaseException:
                stop.set()
                raise
            return crawling.result(), totals


def print_latest(console: "Console", connection: Connection, count: int) -> None:
    from spinscope.cli.highlight import print_highlighted
    from spinscope.store.answers.filters import ArticleFilters
    from spinscope.store.answers.search import find_articles, read_article
    from spinscope.store.paging import Paging

    for headline in reversed(find_articles(connection, ArticleFilters(), Paging(limit=count)).items):
        if article := read_article(connection, headline.id):
            heading = f"{headline.outlet}, {headline.dated_at:%Y-%m-%d}"
            print_highlighted(console, article.text, article.spans, heading)


def _print_techniques(console: "Console", connection: Connection) -> None:
    """Print each technique's counts and rate over all stored articles."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    from spinscope.cli.highlight import colour_of
    from spinscope.store.answers.figures import days_with_data
    from spinscope.store.answers.filters import Selection
    from spinscope.store.answers.overview import overview
    from spinscope.store.answers.wording import figure, range_of

    if not (stored := days_with_data(connection)):
        return
    figures = overview(connection, Selection(since=stored.since, until=stored.until))
    table = Table("Technique", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Own voice", "Quoted or\nreported", "Own per 1,000 words\n(95% interval)"):
        table.add_column(heading, justify="right")
    for row in figures.techniques:
        spans, rate = row.figures, "not measurable"
        if spans.own_rate is not None:
            rate = f"{figure(spans.own_rate)} ({range_of(spans.own_low, spans.own_high)})"
        if spans.own_spans or spans.quoted_spans:
            name = Text(row.technique, colour_of(row.technique))
            table.add_row(name, f"{spans.own_spans:,}", f"{spans.quoted_spans:,}", rate)
    console.print(table if table.rows else "No spans were found.")
    sample = f"Articles: {figures.total.articles:,}. Words: {figures.total.words:,}."
    console.print(f"\n{sample} A span marks rhetoric, not falsehood.", highlight=False)
