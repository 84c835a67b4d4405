"""Passwords and tokens in feeds' URLs."""

import re
from urllib.parse import quote

import pytest

from spinscope.core.secrets import hide_feed_secrets, hide_paths
from spinscope.core.urls import url_id
from tests.support.sites import full_item, item, page
from tests.support.web import served


def readable(newsroom):
    """All that an analyst can read."""
    names = newsroom.rows("""
        SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
            AND has_table_privilege('spinscope_analyst', oid, 'SELECT')
    """)
    assert ("feeds",) in names
    return str([newsroom.rows(f"TABLE {name}") for (name,) in names])


@pytest.mark.parametrize("password", ["12/34SECRET", "12#34SECRET", "ab?SECRET", "a@b/SECRET", "SECRET/"])
def test_a_password_that_ends_the_host_is_refused_and_not_shown(newsroom, cli, tmp_path, password):
    url = f"http://bob:{password}@herald.test/feed"
    (path := tmp_path / "feeds.txt").write_text(url)
    for command in (("add", url), ("add", path), ("check", url), ("remove", url)):
        result = cli("feeds", *command)
        assert result.status == 1
        assert "%2F" in result.err and "SECRET" not in result.err
    assert newsroom.rows("TABLE feeds") == []


def test_a_token_is_sent_and_shown_nowhere(newsroom, site, cli, caplog):
    site.feed(a := site.story("a"), path="/feed.xml?token=SECRET1")
    site.feed(b := site.story("b"), path="/moved.xml?key=SECRET3")
    site.redirect("/feed.xml?token=SECRET2", "/moved.xml?key=SECRET3", 301)
    urls = [f"{site.url}/feed.xml?token=SECRET{n}" for n in (1, 2, 4)]
    for _ in range(2):
        newsroom.crawl(*urls)
    assert set(newsroom.articles()) == {a, b}
    assert (site.count("/moved.xml"), newsroom.value("SELECT count(*) FROM feeds WHERE errors = 0")) == (2, 2)
    shown = [readable(newsroom), newsroom.page("/feeds"), newsroom.page("/api/feeds")]
    shown += [cli("feeds", "list", "--format", "csv").out, cli("feeds", "check", urls[0]).err]
    assert all("token=***" in text and "SECRET" not in text for text in shown)
    assert "Could not poll feed 3" in caplog.text and "SECRET" not in caplog.text
    assert re.findall(r'xmlUrl="[^"]*(SECRET.)', cli("feeds", "export").out) == [
        "SECRET1",
        "SECRET3",
        "SECRET4",
    ]
    assert cli("feeds", "remove", *urls).err == "Removed 3 feeds.\n"


def test_a_token_in_the_path_is_sent_and_shown_nowhere(newsroom, site, cli, caplog):
    tokens = ("9F3A7C1E5B2D48C6A0", "qXvTmzKpRwLhNbYdSg", "8273645509182736")
    site.feed(a := site.story("a"), path=f"/p/{tokens[0]}.rss")
    site.feed(b := site.story("b"), path=f"/p/{tokens[1]}.rss")
    urls = [f"{site.url}/p/{token}.rss" for token in tokens]
    for _ in range(2):
        newsroom.crawl(*urls)
    assert set(newsroom.articles()) == {a, b}
    assert newsroom.rows("SELECT errors FROM feeds ORDER BY id") == [(0,), (0,), (2,)]
    shown = readable(newsroom) + newsroom.page("/feeds") + caplog.text + cli("feeds", "list").out
    assert [token for token in tokens if token in shown] == []
    assert re.findall(r'xmlUrl="([^"]*)', cli("feeds", "export").out) == urls
    assert cli("feeds", "remove", *urls).err == "Removed 3 feeds.\n"


@pytest.mark.parametrize(
    "path",
    [
        "rss/world-politics-and-economy/2026/feed.xml?edition=uk",
        "TheHeraldWorldNews",
        "feeds/top10stories-world.xml",
        "%D0%BD%D0%BE%D0%B2%D0%BE%D1%81%D1%82%D0%B8/rss",
    ],
)
def test_an_ordinary_address_is_shown_whole(path):
    assert hide_feed_secrets(url := f"https://news24h-b2b-international.example/{path}") == url


def test_a_title_that_is_the_address_loses_its_token(newsroom, cli, tmp_path):
    (path := tmp_path / "feeds.csv").write_text(
        "url,title\nhttps://herald.test/feed?token=SECRET,herald.test/feed?token=SECRET\n"
    )
    cli("feeds", "add", path)
    assert newsroom.value("SELECT title FROM feeds") == "herald.test/***"


def test_a_page_at_a_private_feeds_address_is_no_article(newsroom, site, caplog):
    site.serve("/feed.xml", page("a", '<meta name="pubdate" content="2024-02-01">'))
    newsroom.crawl(f"{site.url}/feed.xml?token=SECRET")
    assert newsroom.rows("TABLE links") == []
    assert "SECRET" not in readable(newsroom) + caplog.text


def test_a_relative_link_does_not_inherit_the_token(newsroom, site, caplog):
    newsroom.crawl(site.feed(full_item("#a", "a"), full_item("#b", "b")) + "?token=SECRET")
    assert sorted(newsroom.articles("title").values()) == ["Story a", "Story b"]
    assert "SECRET" not in readable(newsroom) + caplog.text


def test_a_token_in_a_storys_link_is_sent_to_its_site_and_shown_nowhere(newsroom, site, new_site, caplog):
    token, other = "SECRET%2B0123456789ab", new_site()
    site.serve(f"/a?token={token}", page("a", f'<link rel="canonical" href="/a?token={token}">'))
    site.redirect(f"/b?id=2&t={token}", f"/story?id=2&t={token}")
    site.serve(f"/story?id=2&t={token}", page("b"))
    site.redirect(wrapped := f"/go?to={quote(f'/f?token={token}', safe='')}", site.story("f"))
    site.serve("/c?key=17&section=sport", page("c"))
    site.serve("/d", f'<meta http-equiv="refresh" content="0; url={other.story("d")}?token=***">')
    links = [f"/a?token={token}", f"/b?id=2&t={token}", "/c?key=17&section=sport"]
    links += [wrapped, f"/d?token={token}", f"/gone?token={token}"]
    feed = site.feed(
        *(full_item(site.url + link, "e") if "gone" in link else site.url + link for link in links)
    )
    for _ in range(2):
        newsroom.crawl(f"{feed}?key=sport&token={token}")
    assert newsroom.articles("title") == {
        f"{site.url}/a?token=***": "Story a",
        f"{site.url}/story?id=2&t=***": "Story b",
        f"{site.url}/c?key=17&section=sport": "Story c",
        f"{site.url}/f": "Story f",
        f"{other.url}/d?token=***": "Story d",
    }
    assert list(newsroom.failures()) == [f"{site.url}/gone?token=***"]
    assert site.count("/a") == 1
    assert "SECRET" not in readable(newsroom) + newsroom.page("/api/articles") + caplog.text + str(other.hits)


def test_a_feeds_token_in_a_storys_path_is_sent_and_shown_nowhere(newsroom, site, caplog):
    token = "secretwordsofplainletters"
    story = site.serve(f"/p/{token}/a", page("a", f'<link rel="canonical" href="/p/{token}/a">'))
    newsroom.crawl(site.feed(story, f"{site.url}/{token}/gone") + f"?token={token}")
    assert newsroom.articles("title") == {f"{site.url}/p/***/a": "Story a"}
    assert token not in readable(newsroom) + caplog.text


@pytest.mark.parametrize("path", ["/{}/1", "/story?section={}&id=1"])
def test_a_key_that_names_a_section_is_no_token_in_a_storys_link(newsroom, site, path):
    sections = ("politics-and-government", "business-and-economy")
    stories = {name: site.serve(path.format(name), page(name)) for name in sections}
    newsroom.crawl(*(site.feed(url, path=f"/{name}.xml") + f"?key={name}" for name, url in stories.items()))
    assert newsroom.articles("id") == {url: url_id(url) for url in stories.values()}


@pytest.mark.parametrize("path", ["/{}/1", "/story?key={}&id=1"])
@pytest.mark.parametrize("title", ["<title>Story {}</title>", "<title>Morning briefing</title>", ""])
def test_stories_whose_links_differ_only_in_their_feeds_tokens_stay_apart(newsroom, site, path, title):
    keys = {"a": "3f9c1e7a5b2d4c68", "b": "8d2b6f4e1a7c3e95", "c": "5e7a9c3b1d8f2a46"}
    for name, key in keys.items():
        link = site.serve(path.format(key), page(name))
        entry = item(link, title.format(name))
        newsroom.crawl(site.feed(entry, path=f"/{name}.xml") + f"?key={key}")
    newsroom.crawl()
    titles = ["Morning briefing" if "briefing" in title else f"Story {name}" for name in keys]
    assert [stored for (stored,) in newsroom.rows("SELECT title FROM articles ORDER BY 1")] == titles
    assert len([hit for hit in site.hits if hit.path.endswith("1")]) == 3
    assert not any(key in readable(newsroom) for key in keys.values())


def test_a_story_in_two_feeds_with_their_own_tokens_is_one_article(newsroom, site):
    for key in ("3f9c1e7a5b2d4c68", "8d2b6f4e1a7c3e95"):
        newsroom.crawl(site.feed(site.serve(f"/{key}/1", page("a")), path=f"/{key[0]}.xml") + f"?key={key}")
    assert newsroom.rows("SELECT url FROM articles") == [(f"{site.url}/***/1",)]
    assert newsroom.value("SELECT count(*) FROM listings") == 2


@pytest.mark.parametrize("path", ["/a?token={}", "/{}/a"])
def test_a_story_that_was_stored_with_the_token_is_not_stored_again(newsroom, site, monkeypatch, path):
    token = "SECRET" if "?" in path else "SECRET0123456789"
    feed = site.feed(site.serve(path.format(token), page("a"))) + f"?token={token}"
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("spinscope.crawler.sources.tokens_in", lambda *_: {})
        newsroom.crawl(feed)
    stored = newsroom.rows("SELECT id FROM articles")
    newsroom.crawl()
    assert site.count(path.format(token).partition("?")[0]) == 2
    assert newsroom.rows("SELECT id FROM articles") == stored and len(stored) == 1


def test_viewers_and_logs_get_no_more_of_an_address_than_its_site(newsroom, site, cli, caplog, tmp_path):
    """No rule could recognise this token."""
    caplog.set_level("INFO", "spinscope")
    feed = site.feed(
        f"{site.url}/p/sesame/gone", site.serve("/sesame/busy", status=500), path="/p/sesame.rss"
    )
    index = site.serve("/sesame", f"<sitemapindex><sitemap><loc>{feed}</loc></sitemap>"
        f"<sitemap><loc>{site.url}/sesame/lost.xml</loc></sitemap></sitemapindex>")  # fmt: skip
    (path := tmp_path / "feeds.csv").write_text(
        f"url,title\n{feed},Feed {feed}\n{index},\n{site.url}/open sesame,herald.test/p/sesame\n"
    )
    newsroom.crawl(str(path))
    password = cli("users", "add", "ben").out.strip()
    pages = ("/feeds", "/feeds/1", "/feeds/2", "/feeds/3", "/api/feeds")
    with served(newsroom.queue.settings, newsroom.engine) as client:
        shown = [client.get(path, auth=("ben", password)).text for path in pages]
        assert all(f"{site.url}/***" in text for text in shown)
        shown += [client.get("/report", auth=("ben", password)).text, caplog.text]
        assert [text for text in shown if "sesame" in text] == []
        password = cli("users", "add", "ann", "--role", "editor").out.strip()
        assert feed in client.get("/feeds/1", auth=("ann", password)).text
    assert all(words in caplog.text for words in ("poll feed 3", "part of feed 2", "read link", "try link"))


def test_the_trace_of_an_unexpected_error_has_no_path(newsroom, site, caplog, monkeypatch):
    def broken(_connection, feed, _reading):
        raise ValueError(f"odd {feed.url}")

    monkeypatch.setattr("spinscope.crawler.sources.record_reading", broken)
    newsroom.crawl(site.feed(path="/sesame"))
    assert "Traceback" in caplog.text and "sesame" not in caplog.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("(https://a.test:81/p/word.rss: HTTP 404)", "(https://a.test:81/***: HTTP 404)"),
        ("'http://ann:word@[::1]?t=word' is odd", "'http://[::1]/***' is odd"),
        ("https://a.test/", "https://a.test/"),
        ("The Herald: UK/World, 24/7", "The Herald: UK/World, 24/7"),
    ],
)
def test_an_address_is_cut_down_to_its_site(text, shown):
    assert hide_paths(text) == shown


def test_only_its_owner_can_read_an_export(newsroom, cli, tmp_path):
    newsroom.add("https://herald.test/feed.xml?token=SECRET")
    (path := tmp_path / "feeds.opml").touch(0o644)
    cli("feeds", "export", "--output", path)
    assert "SECRET" in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o600
