"""`crawl`, `consume`, `serve` and `broker`: each service by itself."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import typer
from sqlalchemy import Engine

from spinscope.alerts.settings import AlertSettings
from spinscope.cli.options import ListedFlags, QueueFlags, command
from spinscope.core.logs import LogSettings
from spinscope.core.service import HealthSettings, retry_outage, serve_health, stop_on_signals
from spinscope.core.settings import Settings
from spinscope.core.terminal import status_line
from spinscope.crawler.settings import CrawlerSettings
from spinscope.queue.settings import ConsumerSettings, QueueSettings
from spinscope.web.settings import WebSettings

log = logging.getLogger(__name__)


# These are not settings, because Kubernetes sets SPINSCOPE_PORT by itself if a service is called spinscope.
Host = Annotated[str, typer.Option(help="The page's address. Any but loopback needs a login or a token.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The page's port, or 0 for any that is free.")]
LOOPBACK, DEFAULT_PORT = "127.0.0.1", 8000


def register(app: typer.Typer) -> None:
    command(app, "spinscope crawl --once", "spinscope crawl --kafka 127.0.0.1:9092 --host-delay 2")(crawl)
    examples = "spinscope consume --until-idle", "spinscope consume --kafka 127.0.0.1:9092 --threads 2"
    command(app, *examples)(consume)
    command(app, "spinscope serve --port 8080", "SPINSCOPE_TOKEN=... spinscope serve --host 0.0.0.0")(serve)
    command(app, "spinscope broker --port 9092")(broker)


def crawl(
    settings: QueueFlags,
    crawler: CrawlerSettings,
    health: HealthSettings,
    _logs: LogSettings,
    once: Annotated[
        bool, typer.Option("--once", help="Poll every feed now, fetch the new links, and exit.")
    ] = False,
) -> None:
    """Poll the feeds, fetch new articles and queue them. Several crawlers share the work."""
    from spinscope.crawler import service
    from spinscope.queue import open_publisher
    from spinscope.store.crawl import feeds

    def count_feeds() -> int:
        with engine.connect() as connection:
            return feeds.summary(connection).feeds

    with stop_on_signals() as stop, serve_health(health):
        engine = _wait_for_database(settings, stop)
        if watched := retry_outage(count_feeds, "reach Postgres", stop):
            log.info("Feeds to crawl: %d. Queue: %s", watched, "Kafka" if settings.kafka else "Postgres")
        else:
            log.warning("There are no feeds yet. Add some with `spinscope feeds add`")
        with open_publisher(settings, engine) as publisher, status_line("Polling") as show:
            tally = service.crawl(
                engine, publisher, crawler, once=once, stop=stop, on_progress=lambda tally: show(str(tally))
            )
        log.info("Done: %s", tally, extra=vars(tally))


def consume(
    settings: ConsumerSettings,
    alerts: AlertSettings,
    health: HealthSettings,
    _logs: LogSettings,
    until_idle: Annotated[
        bool, typer.Option("--until-idle", help="Exit once this consumer's share is caught up.")
    ] = False,
) -> None:
    """Analyse queued articles and store the results. Start more of these to keep up."""
    from spinscope.alerts.service import following
    from spinscope.consumer import service
    from spinscope.detect import Detector

    finish = threading.Event()
    if until_idle:
        finish.set()
    with stop_on_signals() as stop, serve_health(health):
        engine = _wait_for_database(settings, stop)
        detector = Detector.from_settings(settings)
        with following(alerts, engine, stop):
            totals = service.consume(settings, engine, detector, stop, finish)
        log.info("Done: %s", totals, extra=vars(totals) | {"stored": totals.stored})


def serve(
    settings: QueueFlags,
    web: WebSettings,
    crawler: Annotated[CrawlerSettings, ListedFlags("allow_hosts")],
    health: HealthSettings,
    _logs: LogSettings,
    host: Host = LOOPBACK,
    port: Port = DEFAULT_PORT,
) -> None:
    """Serve the web page and the JSON API. Pasted texts wait for a consumer."""
    from spinscope.web.server import listen

    with listen(host, port) as listener, stop_on_signals() as stop, serve_health(health):
        engine = _wait_for_database(settings, stop)
        with web_service(settings, web, crawler, engine, listener, stop) as url:
            log.info("The page is at %s", url, extra={"url": url})
            stop.wait()


@contextmanager
def web_service(
    settings: QueueSettings,
    web: WebSettings,
    crawler: CrawlerSettings,
    engine: Engine,
    listener: socket.socket,
    stop: threading.Event,
) -> Iterator[str]:
    """Yields the page's URL."""
    from spinscope.crawler.story import fetch_article
    from spinscope.queue import open_publisher
    from spinscope.queue.status import read_status
    from spinscope.web.backend import Backend
    from spinscope.web.server import serving

    with open_publisher(settings, engine) as publisher:
        backend = Backend(
            web,
            engine,
            publisher,
            partial(read_status, settings, engine),
            partial(fetch_article, settings=crawler),
        )
        with serving(backend, listener, stop) as url:
            yield url


def broker(
    settings: Annotated[Settings, ListedFlags("home", "cache")],
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port, on 127.0.0.1.")] = 9092,
) -> None:
    """Run a one-node Apache Kafka on loopback, for trying and testing. Ctrl-C stops it."""
    from spinscope.queue.kafka.broker import run_broker

    run_broker(settings.home / "kafka", settings.cache, port)


def _wait_for_database(settings: Settings, stop: threading.Event) -> Engine:
    from spinscope.store.server.connection import connect

    return retry_outage(lambda: connect(settings), "reach Postgres", stop)
