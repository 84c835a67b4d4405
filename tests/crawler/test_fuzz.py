"""Nothing that a site supplies stops the crawler: it is read, or refused with a reason."""

import asyncio
import gzip
import json
from contextlib import suppress
from html import escape

import pytest

from spinscope.core.text import clean_text
from spinscope.crawler.politeness import RobotsRules
from spinscope.crawler.sources import SourceReading, record_reading
from spinscope.reader.extract import extract_article, extract_text, full_text
from spinscope.reader.feeds import read_listing
from spinscope.reader.results import FetchError
from spinscope.reader.urls import absolute_url
from spinscope.reader.workers import ParserWorkers
from spinscope.store.crawl.feeds import Bookmark, Feed
from tests.support.cases import CASES
from tests.support.fuzzing import CHARACTERS, DATES, as_bytes, damaged, seeds
from tests.support.sites import full_item, item, page, rss, story_text

SITE = "https://herald.example"
PAGES = [path.read_text().replace("{A}", SITE) for path in sorted(CASES.glob("*/*.html"))]
LISTINGS = [
    *(path.read_text().replace("{A}", SITE) for path in sorted(CASES.glob("*/feed.xml"))[::3]),
    f'<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>1</id><title>Levy</title><link href="{SITE}/a"/>'
    '<updated>2024-03-01T10:00:00Z</updated><content type="html">&lt;p&gt;It rose.</content></entry></feed>',
    f"<urlset><url><loc>{SITE}/a</loc><lastmod>2024-03-01</lastmod>"
    "<news><title>Levy</title></news></url></urlset>",
    f"<sitemapindex><sitemap><loc>{SITE}/2024-03.xml</loc>"
    "<lastmod>2024-03-01</lastmod></sitemap></sitemapindex>",
    json.dumps(
        {
            "title": "Herald",
            "items": [{"id": "1", "url": f"{SITE}/a", "content_text": "It rose.", "tags": ["a"]}],
        }
    ),
    f"{SITE}/a\n{SITE}/b?c=d#e\n",
    '<html><base href="/"><link rel="alternate" type="application/rss+xml" href="/feed"><a href="/rss">',
]
ROBOTS = "User-agent: *\nDisallow: /a*b$\nAllow: /%7Ea\nCrawl-delay: 2\nRequest-rate: 1/5s\nSitemap: /s.xml\n"
TYPES = [None, "text/html", "text/xml; charset=utf-16", "text/html; charset=utf-7", "text/html; charset=zlib"]


def read_page(chance):
    markup = damaged(chance.choice(PAGES), chance)
    content = damaged("<p>It rose.</p>", chance)
    for read in (
        lambda: extract_article(
            as_bytes(markup), f"{SITE}/1", chance.choice(TYPES), "It rose", clean_text(content)
        ),
        lambda: full_text(clean_text(markup), None, f"{SITE}/varley/status/1"),
        lambda: extract_text(markup.partition("<body>")[2], content),
    ):
        with suppress(FetchError):
            if article := read():
                assert all(0 <= start < end <= len(article.text) for start, end in article.quotations)


def read_robots(chance):
    rules = RobotsRules.parse(clean_text(damaged(ROBOTS, chance)))
    assert 0 <= rules.crawl_delay <= 60
    rules.sitemaps(SITE)
    if url := absolute_url(damaged(f"{SITE}/a/b?c=d", chance), SITE):
        with suppress(FetchError):
            rules.check(url)


@pytest.mark.parametrize(("read", "count"), [(read_page, 120), (read_robots, 400)])
def test_a_damaged_document_is_read_or_refused(read, count):
    """Not in a worker, where a fault of the parser's would pass for a refusal."""
    for _, chance in seeds(count):
        read(chance)


def test_a_damaged_feeds_links_can_be_recorded(newsroom):
    """No request is made, so the links may name any host."""
    newsroom.add(url := f"{SITE}/feed")
    feed = Feed(
        newsroom.value("SELECT id FROM feeds"), url, "herald.example", Bookmark(url), None, 0, True, None
    )
    for _, chance in seeds(250):
        with suppress(FetchError), newsroom.engine.connect() as connection:
            listing = read_listing(
                as_bytes(damaged(chance.choice(LISTINGS), chance)), url, chance.choice(TYPES)
            )
            record_reading(connection, feed, SourceReading(feed.bookmark, listing.entries, listing.title))


def test_a_crawl_ends_whatever_links_and_headers_a_site_sends(newsroom, site, caplog, monkeypatch):
    monkeypatch.setattr("spinscope.crawler.schedule.RETRY_DELAYS", ())
    monkeypatch.setattr("spinscope.core.service._LONGEST_PAUSE", 0.0)

    def odd(text):
        return damaged(text, chance, (*CHARACTERS, *DATES))

    def here():
        """Damage to the path alone, so that every request comes to this site."""
        return f"{site.url}/odd/{odd('2024/03/a-story?id=1#b')}"

    def answer(request):
        head = f'<link rel="canonical" href="{escape(here())}"><link rel="next" href="{escape(here())}">'
        body = as_bytes(page(request.path[:50], chance.choice(["", head]), title=odd("The levy rises")))
        headers = {
            "Content-Type": "text/html; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Encoding": "identity",
            "Set-Cookie": "a=b; Max-Age=5; Expires=Wed, 01 Jan 2031 00:00:00 GMT; Port=1; Version=1; Path=/",
            "Retry-After": "0",
            "ETag": '"a"',
            "Last-Modified": "Wed, 01 Jan 2020 00:00:00 GMT",
        }
        name = chance.choice(list(headers))
        headers |= {name: odd(headers[name]), "Location": here()}
        body = chance.choice([body] * 4 + [gzip.compress(body), gzip.compress(body)[:-20], b"\x1f\x8b"])
        status = chance.choice([200] * 6 + [301, 302, 302, 204, 206, 304, 429, 503, 999])
        lines = [f"HTTP/1.1 {status} X", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        request.wfile.write(as_bytes("\r\n".join(lines)) + body)

    class Routes(dict):
        def get(self, path):
            return super().get(path, None if path == "/robots.txt" else answer)

    site.routes = Routes()
    for seed, chance in seeds(1):  # noqa: B007
        entries = [
            item(here(), f"<title>{escape(odd('Levy'))}</title><pubDate>{escape(odd(''))}</pubDate>")
            for _ in range(40)
        ]
        feed = site.serve(
            f"/{seed}.xml", as_bytes(rss(*entries, good := site.story(f"good{seed}"))), "text/xml"
        )
        newsroom.crawl(feed, f"{site.url}/odd/{seed}", fetch_timeout=2)
        assert newsroom.articles()[good] == story_text(f"good{seed}")
    assert "Unexpected error" not in caplog.text
    assert "had asked for a pause" not in caplog.text


def test_a_small_document_that_would_fill_the_memory_is_refused_and_the_next_is_read():
    url = f"{SITE}/{'a' * 4000}/feed"
    anchors = "<html>" + "".join(f'<a href="{n}.rss">.</a>' for n in range(10))
    feed = json.dumps({"items": [{"url": str(n)} for n in range(8000)]})

    async def parse():
        workers = ParserWorkers(1)
        try:
            with pytest.raises(FetchError, match="limit of 30,000,000 characters"):
                await workers.run(read_listing, feed.encode(), url)
            with pytest.raises(FetchError, match="limit of 1,024 MB of memory"):
                await workers.run(bytearray, 2**30)
            return await workers.run(read_listing, anchors.encode(), url)
        finally:
            await workers.close()

    assert len(asyncio.run(parse()).entries) == 5


def test_an_index_of_large_feeds_is_read_up_to_a_limit(newsroom, site, monkeypatch):
    monkeypatch.setattr("spinscope.crawler.sources.MAX_LISTED_CHARS", 3000)
    feeds = [site.feed(full_item(site.story(name), name), path=f"/{name}.xml") for name in "abc"]
    index = "".join(f"<sitemap><loc>{url}</loc></sitemap>" for url in feeds)
    newsroom.crawl(site.serve("/index.xml", f"<sitemapindex>{index}</sitemapindex>", "text/xml"))
    assert len(newsroom.articles()) == 1
    assert "a poll stops at 3,000 characters" in newsroom.value("SELECT last_error FROM feeds")
