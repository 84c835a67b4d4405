"""Crawling on from what release 0.1 stored."""

import json
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

from spinscope.core.settings import Settings
from spinscope.core.urls import bare_url, host_of, url_id
from spinscope.store.server.connection import open_engine
from spinscope.store.server.upgrade import upgrade
from tests.support.postgres import query
from tests.support.sites import item, page, story_text

RELEASE = Path(__file__).parents[1] / "upgrade" / "release_0_1" / "database.sql"


@pytest.fixture
def database_url(cluster):
    url = cluster.server.url(cluster.create_database(""))
    with closing(psycopg2.connect(url)) as connection, connection:
        connection.cursor().execute(RELEASE.read_bytes())
    return url


@pytest.fixture
def engine(database_url):
    """Not upgraded yet, and without the release's own feeds and links."""
    engine = open_engine(Settings(database_url=database_url))
    query(engine, "DELETE FROM feeds; DELETE FROM links; DELETE FROM queue_messages")
    yield engine
    engine.dispose()


def add_feed(engine, url):
    statement = "INSERT INTO feeds (url, host) VALUES (:url, :host); INSERT INTO hosts VALUES (:host)"
    query(engine, f"{statement} ON CONFLICT DO NOTHING", url=url, host=host_of(url))


def as_crawled(engine, url, name):
    """The rows that the release would have stored for this link."""
    query(
        engine,
        """
        INSERT INTO articles (id, url, outlet, origin, title, text, words, language, fetched_at, analyzed_at,
            model, dated_at, story_id, text_hash)
        VALUES (:id, :bare, '127.0.0.1', 'feed', :title, :text, 200, 'en', now(), now(), 'old', now(), :id,
            sha256(convert_to(:text, 'UTF8')));
        INSERT INTO links (id, url, outlet, host, state, title, fetched_at, article_id, article_url)
        VALUES (:id, :url, '127.0.0.1', :host, 'published', :title, now(), :id, :bare);
        INSERT INTO link_feeds SELECT :id, id FROM feeds
        """,
        id=url_id(url), url=url, bare=bare_url(url), host=host_of(url),
        title=f"Story {name}", text=story_text(name),
    )  # fmt: skip


def test_nothing_is_fetched_twice_ids_stay_and_a_lost_story_is_read(newsroom, site, cli):
    paths = {
        "a": "/a?utm_source=rss#top",
        "b": "/b?ito=1490",
        "c": "/read?rss=1001",
        "lost": "/read?rss=1002",
    }
    urls = {name: site.serve(path, page(name)) for name, path in paths.items()}
    add_feed(newsroom.engine, site.feed(*(item(url, f"<title>Story {n}</title>") for n, url in urls.items())))
    for name in "abc":
        as_crawled(newsroom.engine, urls[name], name)
    upgrade(newsroom.engine)
    newsroom.crawl()
    assert [hit.path for hit in site.hits] == ["/robots.txt", "/feed.xml", paths["lost"]]

    copies = {urls["c"]: "c", f"{site.url}/amp/a": "a"}
    records = [{"url": url, "title": f"Story {n}", "text": story_text(n)} for url, n in copies.items()]
    cli("ingest", "-", "--format", "jsonl", stdin="\n".join(map(json.dumps, records)))
    newsroom.store()
    stored = newsroom.rows(
        "SELECT id, text FROM articles WHERE url LIKE :site ORDER BY title", site=f"{site.url}/%"
    )
    assert [text for _, text in stored] == list(map(story_text, paths))
    assert [id for id, _ in stored[:3]] == [url_id(urls[name]) for name in "abc"]
    assert newsroom.rows("SELECT fate, sum(links) FROM link_fates GROUP BY 1") == [("read", 4)]


def test_stored_passwords_and_tokens_move_out_of_analysts_sight_and_are_sent(newsroom, site):
    for number in (1, 2):
        add_feed(newsroom.engine, site.feed(path=f"/feed.xml?token=SECRET{number}"))
    add_feed(newsroom.engine, site.feed(path="/private.xml").replace("//", "//bob:12/34SECRET@"))
    upgrade(newsroom.engine)
    newsroom.crawl()
    assert newsroom.rows("SELECT DISTINCT health FROM feed_health") == [("empty",)]
    public = str([newsroom.rows(f"TABLE {name}") for name in ("feeds", "hosts")])
    assert "SECRET" not in public and "bob" not in public
    (private,) = (hit for hit in site.hits if hit.path == "/private.xml")
    assert private.headers["Authorization"] == "Basic Ym9iOjEyLzM0U0VDUkVU"
