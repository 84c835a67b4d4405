"""Serves the sample as a small news site, with a feed for each outlet."""

import threading
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from spinscope.store.feeds import Source

_FEED = """<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0"><channel><title>{name}</title><link>{site}</link><description>Invented news</description>
{items}
</channel></rss>"""
_ITEM = "<item><title>{title}</title><link>{url}</link><pubDate>{date}</pubDate></item>"
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title></head>
<body><article><h1>{title}</h1>
{paragraphs}
</article></body></html>"""


@contextmanager
def sample_site() -> Iterator[list[Source]]:
    """Yields the feeds, which are on a free port of 127.0.0.1."""
    sample = tomllib.loads(Path(__file__).with_name("articles.toml").read_text(encoding="utf-8"))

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
            """The demo's output is its results."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site = f"http://127.0.0.1:{server.server_port}"
        documents = dict(_documents(sample, site))
        threading.Thread(target=server.serve_forever, name="sample-site", daemon=True).start()
        try:
            yield [
                Source(f"{site}/{key}/feed.xml", outlet["name"], outlet["name"], tuple(outlet["tags"]))
                for key, outlet in sample["outlets"].items()
            ]
        finally:
            server.shutdown()


def _documents(sample: dict[str, Any], site: str) -> Iterator[tuple[str, str]]:
    now = datetime.now(UTC)
    items: dict[str, list[str]] = {key: [] for key in sample["outlets"]}
    for number, article in enumerate(sample["articles"], 1):
        path, title = f"/{article['outlet']}/story-{number}", escape(article["title"])
        paragraphs = "\n".join(f"<p>{escape(line)}</p>" for line in article["body"].splitlines() if line)
        yield path, _PAGE.format(title=title, paragraphs=paragraphs)
        date = format_datetime(now - timedelta(days=article["days_ago"], seconds=number))
        items[article["outlet"]].append(_ITEM.format(title=title, url=site + path, date=date))
    for key, outlet in sample["outlets"].items():
        yield (
            f"/{key}/feed.xml",
            _FEED.format(name=escape(outlet["name"]), site=site, items="\n".join(items[key])),
        )
