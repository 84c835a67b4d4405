"""The crawler as a process with its parsers, killed and cut off from what it needs."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from spinscope.core.service import Unavailable
from spinscope.queue.message import BadMessage
from spinscope.queue.postgres import PostgresPublisher
from spinscope.reader.extract import extract_article
from spinscope.reader.feeds import read_listing
from spinscope.reader.results import UnreadableError
from spinscope.reader.workers import ParserWorkers
from tests.support.sites import page, paragraphs, rss, story_text
from tests.support.waiting import wait_for


@contextmanager
def crawler(database_url, *flags):
    command = [sys.executable, "-m", "spinscope.cli.main", "crawl", "--extractors", "1", *flags]
    with subprocess.Popen(command, env=os.environ | {"SPINSCOPE_DATABASE_URL": database_url}) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_killed_crawler_loses_no_link(newsroom, site, database_url):
    release = threading.Event()
    urls = [site.story("a"), site.route("/b", lambda _: release.wait(120)), site.story("c")]
    newsroom.add(site.feed(*urls))
    with crawler(database_url):
        wait_for(lambda: site.count("/b") and newsroom.queue.lag(), "a request to be under way")
    release.set()
    site.story("b")
    site.feed()
    # In place of waiting for the claims to lapse.
    newsroom.rows("UPDATE crawlers SET seen_at = now() - interval '1 minute'")
    wait_for(lambda: newsroom.value("SELECT now() - pg_postmaster_start_time() > '20 s'"), "Postgres to age")
    newsroom.crawl()
    assert newsroom.articles() == dict(zip(urls, map(story_text, "abc"), strict=True))
    assert site.count("/c") == 1


def test_sigterm_finishes_the_request_and_frees_the_rest(newsroom, site, database_url):
    release = threading.Event()
    newsroom.add(site.feed(site.route("/a", lambda r: release.wait(120) and r.reply(page("a")))))
    with crawler(database_url) as process:
        wait_for(lambda: site.count("/a"), "a request to be under way")
        process.send_signal(signal.SIGTERM)
        release.set()
        assert process.wait(60) == 0
    assert newsroom.rows("SELECT id FROM crawlers UNION SELECT id FROM links WHERE claimed_by NOTNULL") == []
    newsroom.crawl()
    assert list(newsroom.articles().values()) == [story_text("a")]


def test_a_link_is_done_only_once_the_queue_has_its_article(newsroom, site):
    tried = threading.Event()

    class Down(PostgresPublisher):
        def send(self, messages):
            tried.set()
            raise Unavailable("the queue is down")

    newsroom.add(site.feed(url := site.story("a")))
    with newsroom.crawling(publisher=Down(newsroom.engine)):
        assert tried.wait(120)
    assert newsroom.rows("SELECT state, attempts FROM links") == [("waiting", 0)]
    newsroom.crawl()
    assert list(newsroom.articles()) == [url]


def test_the_crawler_survives_lost_connections(newsroom, site):
    def cut_off(request):
        newsroom.rows("""
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()
        """)
        request.reply(page(request.path))

    newsroom.crawl(site.feed(*(site.route(f"/{n}", cut_off) for n in range(3))))
    assert len(newsroom.articles()) == 3


def test_a_page_that_takes_too_much_cpu_is_refused_and_the_next_is_read():
    async def parse():
        workers = ParserWorkers(1, cpu_seconds=0.3)
        try:
            with pytest.raises(UnreadableError, match=r"limit of 0\.3 s of CPU time"):
                await workers.run(extract_article, page("a", body=paragraphs("a", 500) * 100).encode())
            return await workers.run(read_listing, b'{"items": [{"url": "https://herald.example/a"}]}', None)
        finally:
            await workers.close()

    assert [entry.url for entry in asyncio.run(parse()).entries] == ["https://herald.example/a"]


def test_the_crawler_loads_neither_a_model_nor_a_parser():
    program = "import sys, spinscope.crawler.service; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "spinscope.crawler.client" in loaded.split()
    assert not {"torch", "onnxruntime", "spacy", "newspaper", "trafilatura"} & set(loaded.split())


def test_a_parser_that_was_killed_while_idle_fails_no_document():
    async def parse():
        workers = ParserWorkers(1)
        try:
            await workers.run(read_listing, rss().encode(), None)
            workers._idle[0][0].kill()
            return await workers.run(read_listing, rss("https://herald.example/a").encode(), None)
        finally:
            await workers.close()

    assert [entry.url for entry in asyncio.run(parse()).entries] == ["https://herald.example/a"]


def test_an_article_that_the_queue_refuses_fails_alone(newsroom, new_site):
    class Narrow(PostgresPublisher):
        def publish(self, articles):
            if any(article.title == "Story big" for article in articles):
                raise BadMessage("it is over the topic's limit")
            super().publish(articles)

    urls = [new_site().story(name) for name in ("a", "big", "c")]
    newsroom.crawl(new_site().feed(*urls), publisher=Narrow(newsroom.engine))
    assert set(newsroom.articles()) == {urls[0], urls[2]}
    assert newsroom.failures() == {urls[1]: "the queue refused the article: it is over the topic's limit"}
