"""The demo: a small news site on loopback with a feed for each outlet, and its own database."""

import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import TypeVar

from filelock import FileLock, Timeout

from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.sample import QUOTED, SampleArticle, SampleOutlet, sample_articles
from spinscope.store.crawl.feeds import Source
from spinscope.store.server.embedded import EmbeddedPostgres

_FEED = """<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0"><channel><title>{name}</title><link>{site}</link><description>Invented news</description>
{items}
</channel></rss>"""
_ITEM = "<item><title>{title}</title><link>{url}</link><pubDate>{date}</pubDate>{category}</item>"
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title></head>
<body><article><h1>{title}</h1>
{paragraphs}
</article></body></html>"""

SettingsT = TypeVar("SettingsT", bound=Settings)


@contextmanager
def sample_site(articles: Sequence[SampleArticle] = ()) -> Iterator[list[Source]]:
    """Yields the feeds, which are on a free port of 127.0.0.1."""
    articles = articles or sample_articles()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path not in documents:
                self.send_error(404)
                return
            kind = "application/rss+xml" if self.path.endswith(".xml") else "text/html"
            body = documents[self.path].encode()
            self.send_response(200)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not logged, since they would bury the demo's results."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site = f"http://127.0.0.1:{server.server_port}"
        documents = dict(_documents(articles, site))
        threading.Thread(target=server.serve_forever, name="sample-site", daemon=True).start()
        try:
            yield [
                Source(f"{site}/{outlet.key}/feed.xml", outlet.name, outlet.name, outlet.tags)
                for outlet in dict.fromkeys(article.outlet for article in articles)
            ]
        finally:
            server.shutdown()


def page(title: str, paragraphs: Sequence[str]) -> str:
    return _PAGE.format(title=escape(title), paragraphs="\n".join(map(_paragraph, paragraphs)))


def _paragraph(line: str) -> str:
    paragraph = f"<p>{escape(line.removeprefix(QUOTED))}</p>"
    return f"<blockquote>{paragraph}</blockquote>" if line.startswith(QUOTED) else paragraph


def _documents(articles: Sequence[SampleArticle], site: str) -> Iterator[tuple[str, str]]:
    now = datetime.now(UTC)
    items: dict[SampleOutlet, list[str]] = {}
    for number, article in enumerate(articles, 1):
        path, title = f"/{article.outlet.key}/story-{number}", escape(article.title)
        yield path, page(article.title, article.paragraphs)
        date = format_datetime(now - timedelta(days=article.days_ago, seconds=number))
        category = "<category>Opinion</category>" if article.is_opinion else ""
        item = _ITEM.format(title=title, url=site + path, date=date, category=category)
        items.setdefault(article.outlet, []).append(item)
    for outlet, own in items.items():
        feed = _FEED.format(name=escape(outlet.name), site=site, items="\n".join(own))
        yield f"/{outlet.key}/feed.xml", feed


@contextmanager
def demo_home(settings: SettingsT) -> Iterator[SettingsT]:
    """Settings for an empty embedded database, whatever server and queue the user has set."""
    server = EmbeddedPostgres(settings.home / "demo", settings.cache)
    server.home.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    server.home.mkdir(mode=0o700, exist_ok=True)
    try:
        lock = FileLock(server.home / "demo.lock").acquire(blocking=False)
    except Timeout:
        raise UserError("a demo is running already; stop it, or give this one another --home") from None
    with lock:
        server.stop()
        shutil.rmtree(server.folder, ignore_errors=True)
        try:
            yield settings.model_copy(update={"home": server.home, "database_url": None, "kafka": None})
        finally:
            server.stop()
