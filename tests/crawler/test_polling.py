import base64
import gzip
import random
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.article import Entry
from spinscope.crawler import schedule, sources
from spinscope.store.crawl.entries import record_entries
from tests.support.sites import item, page, paragraphs, rss, story_text
from tests.support.waiting import wait_for

NOW = datetime(2024, 3, 5, 12, tzinfo=UTC)
MINUTE = timedelta(minutes=1)


def sitemap(*urls, root="urlset", tag="url", extra=""):
    return f"<{root}>{''.join(f'<{tag}><loc>{url}</loc>{extra}</{tag}>' for url in urls)}</{root}>"


def index(*urls):
    return sitemap(*urls, root="sitemapindex", tag="sitemap")


def health(newsroom):
    return newsroom.rows("SELECT health, last_error FROM feed_health")[0]


def test_a_feed_becomes_articles_and_no_link_is_fetched_twice(newsroom, site):
    a = site.story("a")
    feed = site.feed(item(f"{a}?utm_source=rss#top", "<pubDate>Tue, 05 Mar 2024 13:00:00 +0100</pubDate>"))
    newsroom.crawl(feed)
    site.feed(a, b := site.story("b"))
    newsroom.crawl()
    rows = newsroom.rows("SELECT url, outlet, origin, title, text, published_at FROM articles ORDER BY url")
    assert rows == [
        (a, "127.0.0.1", "feed", "Story a", story_text("a"), NOW),
        (b, "127.0.0.1", "feed", "Story b", story_text("b"), None),
    ]
    assert [site.count(path) for path in ("/a", "/b", "/robots.txt", "/feed.xml")] == [1, 1, 1, 2]
    assert {hit.headers["User-Agent"].partition("/")[0] for hit in site.hits} == {"spinscope"}
    assert health(newsroom) == ("ok", None)


def test_validators_are_sent_back_and_outlive_a_failed_poll(newsroom, site):
    validators = {"ETag": 'W/"1"', "Last_Modified": "Tue, 05 Mar 2024 12:00:00 GMT"}
    newsroom.crawl(site.feed(site.story("a"), **validators))
    for status, expected in ((500, ("failing", "HTTP 500 Internal Server Error")), (304, ("ok", None))):
        site.serve("/feed.xml", status=status)
        newsroom.crawl()
        sent = site.hits[-1].headers
        assert [sent["If-None-Match"], sent["If-Modified-Since"]] == list(validators.values())
        assert health(newsroom) == expected
    site.feed(site.story("a"), site.story("b"))
    newsroom.crawl()
    assert (len(newsroom.articles()), site.count("/a")) == (2, 1)


def test_a_page_in_place_of_the_feed_is_an_error_and_keeps_no_validator(newsroom, site):
    newsroom.crawl(site.feed(ETag='"good"'))
    site.serve("/feed.xml", page("down"), ETag='"bad"')
    newsroom.crawl()
    assert health(newsroom) == ("failing", "a web page came instead of the feed")
    assert newsroom.value("SELECT etag FROM feeds") == '"good"'


@pytest.mark.parametrize(("status", "asked"), [(301, 1), (308, 1), (302, 2), (307, 2)])
def test_only_a_permanent_redirect_is_remembered(newsroom, new_site, status, asked):
    old, new = new_site(), new_site()
    newsroom.crawl(old.redirect("/old", new.feed("<item><link>/a</link></item>"), status))
    newsroom.crawl()
    assert (old.count("/old"), new.count("/feed.xml"), new.count("/a")) == (asked, 2, 1)


def test_a_feed_that_has_failed_for_ever_is_still_polled(newsroom, site):
    newsroom.add(site.serve("/feed.xml", status=410))
    newsroom.rows("UPDATE feeds SET errors = 5000")
    newsroom.crawl()
    assert 21 * 60 * MINUTE < newsroom.value("SELECT next_poll_at - polled_at FROM feeds") <= 24 * 60 * MINUTE
    site.feed(site.story("a"))
    newsroom.crawl()
    assert (len(newsroom.articles()), health(newsroom)) == (1, ("ok", None))


def test_the_service_polls_what_is_due_and_picks_up_new_feeds(newsroom, site):
    newsroom.crawl(site.feed(path="/rested.xml"))
    with newsroom.crawling():
        newsroom.add(site.feed(site.story("a")))
        wait_for(newsroom.queue.lag, "the new feed's article")
    assert site.count("/rested.xml") == 1


def test_a_sites_feed_is_found_in_its_page(newsroom, site):
    links = (
        '<link rel="alternate" type="application/rss+xml" title="Comments" href="/comments.xml">'
        '<link rel="alternate" type="application/atom+xml" href="/dead.xml">'
        '<link rel="alternate" type="application/rss+xml" href="feed.xml">'
    )
    site.feed(a := site.story("a"))
    newsroom.crawl(site.serve("/", page("front", links)))
    newsroom.crawl()
    assert list(newsroom.articles()) == [a]
    assert [site.count(path) for path in ("/", "/comments.xml", "/feed.xml")] == [1, 0, 2]


def test_a_site_is_asked_again_when_its_feed_has_gone(newsroom, site):
    link = '<link rel="alternate" type="application/rss+xml" href="{}">'
    newsroom.crawl(site.serve("/", page("front", link.format(site.feed()))))
    site.serve("/feed.xml", status=404)
    site.serve("/", page("front", link.format(site.feed(a := site.story("a"), path="/new.xml"))))
    for _ in range(3):
        newsroom.crawl()
    assert (list(newsroom.articles()), health(newsroom)) == ([a], ("ok", None))


def test_a_sites_news_sitemap_is_found_in_robots_txt(newsroom, site):
    a, b = site.story("a"), site.story("b")
    packed = site.serve("/1.xml.gz", gzip.compress(sitemap(a).encode()), "application/gzip")
    news = site.serve("/news.xml", index(packed, site.serve("/2.xml", sitemap(b), "text/xml")), "text/xml")
    site.serve("/robots.txt", f"Sitemap: {site.url}/all.xml\nSitemap: {news}\n", "text/plain")
    newsroom.crawl(site.serve("/", page("front")))
    assert set(newsroom.articles()) == {a, b}
    assert site.count("/all.xml") == 0


def test_a_discovered_sitemap_does_not_bring_the_whole_archive(newsroom, site, monkeypatch, cli, tmp_path):
    monkeypatch.setattr(sources, "MAX_DISCOVERED_ENTRIES", 1)
    old = sitemap(site.story("old"), extra="<lastmod>2020-01-01</lastmod>")
    new = sitemap(url := site.story("new"), extra="<lastmod>2024-01-01</lastmod>")
    site.serve("/all.xml", (old + new).replace("</urlset><urlset>", ""), "text/xml", ETag='"1"')
    site.serve("/robots.txt", "Sitemap: /all.xml", "text/plain")
    newsroom.crawl(site.serve("/", page("front")))
    assert newsroom.articles("published_at") == {url: None}
    assert health(newsroom)[0] == "partial"

    # An export brings back the site, and only the sitemap's own URL brings the archive.
    cli("feeds", "export", "--output", exported := tmp_path / "feeds.opml")
    assert f'xmlUrl="{site.url}/all.xml"' in exported.read_text()
    cli("feeds", "remove", "1")
    newsroom.crawl(str(exported))
    assert len(newsroom.articles()) == 1
    newsroom.crawl(f"{site.url}/all.xml")
    assert (len(newsroom.articles()), health(newsroom)[1]) == (2, None)
    assert "If-None-Match" not in [hit for hit in site.hits if hit.path == "/all.xml"][-1].headers


def test_a_site_without_a_feed_says_so(newsroom, site):
    newsroom.crawl(site.serve("/", page("front")))
    reason = "no feed found: neither the page nor robots.txt names one that works"
    assert health(newsroom) == ("failing", reason)


def test_sitemaps_stop_at_the_depth_limit_and_at_a_cycle(newsroom, site):
    good = site.serve("/good.xml", sitemap(a := site.story("a")))
    for depth in range(1, 6):
        site.serve(f"/{depth}.xml", index(f"/{depth + 1}.xml", "/1.xml", good))
    newsroom.crawl(f"{site.url}/1.xml")
    assert list(newsroom.articles()) == [a]
    assert [site.count(f"/{depth}.xml") for depth in range(1, 6)] == [1, 1, 1, 0, 0]
    reason = f"{site.url}/3.xml: sitemaps are nested deeper than the limit of 3"
    assert health(newsroom) == ("partial", reason)


def test_entity_expansion_is_a_recorded_refusal(newsroom, site):
    newsroom.crawl(site.serve("/feed.xml", '<!DOCTYPE rss [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + rss()))
    assert health(newsroom) == ("failing", "XML entities that expand to other entities are refused")


def test_a_feeds_login_goes_to_its_own_host_and_nowhere_else(newsroom, new_site, cli):
    home, other = new_site(), new_site()
    feed = home.redirect("/private", home.redirect("/next", other.feed(home.story("a"))))
    newsroom.crawl(feed.replace("//", "//ann:s%40fe@"))
    login = f"Basic {base64.b64encode(b'ann:s@fe').decode()}"
    sent = {hit.path: hit.headers["Authorization"] for hit in home.hits + other.hits}
    assert sent == {"/private": login, "/next": login, "/robots.txt": None, "/feed.xml": None, "/a": None}
    assert newsroom.value("SELECT url FROM feeds") == feed
    assert "ann" not in cli("feeds", "export").out
    assert not newsroom.value("SELECT has_table_privilege('spinscope_analyst', 'feed_logins', 'SELECT')")


def test_the_interval_follows_the_feeds_pace():
    def interval(gap):
        return schedule.next_interval(None, 10, [NOW - gap * n for n in range(1, 11)], NOW)

    gaps = (MINUTE, 120 * MINUTE, timedelta(days=30))
    assert [interval(gap) for gap in gaps] == [10 * MINUTE, 60 * MINUTE, timedelta(days=1)]
    assert schedule.next_interval(60 * MINUTE, 0, [], NOW) == 75 * MINUTE
    assert schedule.next_interval(60 * MINUTE, 2, [], NOW) == 15 * MINUTE
    assert [schedule.error_delay(errors) / MINUTE for errors in (1, 2, 3, 10**6)] == [10, 20, 40, 1440]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.none() | st.timedeltas(schedule.SHORTEST, schedule.LONGEST),
    st.integers(0, 50_000),
    st.lists(st.datetimes(timezones=st.just(UTC))),
)
def test_the_interval_stays_between_ten_minutes_and_a_day(previous, new, dates):
    assert 10 * MINUTE <= schedule.jittered(schedule.next_interval(previous, new, dates, NOW)) <= timedelta(1)


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_sitemaps_are_read_whichever_end_they_are_at(site, cli, monkeypatch, parse_here, order):
    monkeypatch.setattr(sources, "MAX_ENTRIES_PER_POLL", 500)
    monkeypatch.setattr(sources, "MAX_DISCOVERED_ENTRIES", 100)
    urls = [f"{site.url}/story/{n}" for n in range(600)]
    listed = urls[::order]
    files = [site.serve(f"/{n}.xml", sitemap(*listed[20 * n : 20 * n + 20]), "text/xml") for n in range(30)]
    site.serve("/robots.txt", f"Sitemap: {site.serve('/index.xml', index(*files), 'text/xml')}", "text/plain")
    for source, newest in ((f"{site.url}/index.xml", 100), (site.serve("/", page("front")), 30)):
        assert set(urls[-newest:]) <= set(
            cli("feeds", "check", source, "--format", "csv").out.replace(",", " ").split()
        )


@pytest.fixture
def archive(site, monkeypatch):
    """Eight stories, each in a sitemap of its own, while a poll reads four sitemaps."""
    monkeypatch.setattr(sources, "MAX_SITEMAPS", 4)
    monkeypatch.setattr(sources, "SITEMAPS_READ_AGAIN", 1)
    stories = [site.story(f"s{n}") for n in range(8)]
    for n, url in enumerate(stories):
        site.serve(f"/{n}.xml", sitemap(url), "text/xml")
    return stories


def archive_index(date, newer=()):
    """The index of `archive`. `date` may hold a sitemap's number, and `newer` has dates by those numbers."""
    dates = {n: date.format(n=n) for n in range(8)} | dict(newer)
    listed = (f"<sitemap><loc>/{n}.xml</loc><lastmod>{day}</lastmod></sitemap>" for n, day in dates.items())
    return f"<sitemapindex>{''.join(listed)}</sitemapindex>"


@pytest.mark.parametrize("date", ["", "200{n}-01-01", "now"])
@pytest.mark.parametrize("nested", [False, True])
def test_an_index_that_is_too_long_for_one_poll_is_read_whole(newsroom, site, archive, date, nested):
    def answer(request):
        request.reply(archive_index(date.replace("now", datetime.now(UTC).isoformat())))

    whole = site.route("/whole.xml", answer)
    newsroom.crawl(site.serve("/all.xml", index(whole)) if nested else whole)
    for _ in range(3):
        if len(newsroom.articles()) < len(archive):
            assert health(newsroom)[0] == "partial"
            newsroom.crawl()
    assert set(newsroom.articles()) == set(archive)
    assert health(newsroom)[1] is None


def test_a_dated_archive_is_not_read_a_second_time(newsroom, site, archive):
    newsroom.add(site.serve("/all.xml", archive_index("200{n}-01-01")))
    for _ in range(4):
        newsroom.crawl()
    assert [site.count(f"/{n}.xml") for n in range(7)] == [1] * 7


def test_a_sitemap_that_changes_while_its_index_is_being_read_is_read_again(newsroom, site, archive):
    newsroom.crawl(site.serve("/all.xml", archive_index("200{n}-01-01")))
    # The first gains a story on the day that the index gives it, and the second some days later.
    site.serve("/7.xml", sitemap(late := site.story("late")))
    site.serve("/6.xml", sitemap(later := site.story("later")))
    site.serve("/all.xml", archive_index("200{n}-01-01", {6: "2007-01-05", 5: "2007-01-09"}))
    for _ in range(3):
        newsroom.crawl()
    assert set(newsroom.articles()) == {*archive, late, later}


@pytest.mark.parametrize("status", [200, 403, 500])
def test_an_old_sitemap_that_could_not_be_read_is_asked_for_again(newsroom, site, archive, status):
    site.serve("/5.xml", page("bot check"), status=status)
    newsroom.crawl(site.serve("/all.xml", archive_index("200{n}-01-01")))
    newsroom.crawl()
    site.serve("/5.xml", sitemap(archive[5]))
    for _ in range(2):
        newsroom.crawl()
    assert set(newsroom.articles()) == set(archive)


def test_a_pause_does_not_undo_what_was_read_of_an_index(newsroom, site, archive):
    newsroom.crawl(site.serve("/all.xml", archive_index("")))
    site.serve("/0.xml", status=429, Retry_After="0")
    newsroom.crawl()
    site.serve("/0.xml", sitemap(archive[0]))
    newsroom.crawl()
    assert (site.count("/7.xml"), len(newsroom.articles())) == (1, 7)


def test_new_stories_are_found_while_an_archive_is_being_read(newsroom, site, monkeypatch):
    monkeypatch.setattr(sources, "MAX_ENTRIES_PER_POLL", 1)
    files = [site.serve(f"/{name}.xml", sitemap(site.story(name)), "text/xml") for name in "abcd"]
    newsroom.crawl(site.serve("/all.xml", index(*files), "text/xml"))
    site.serve("/a.xml", sitemap(fresh := site.story("fresh")), "text/xml")
    newsroom.crawl()
    assert fresh in newsroom.articles() and len(newsroom.articles()) == 3


def test_a_plain_text_sitemap_is_read(newsroom, site):
    newsroom.crawl(site.serve("/sitemap.txt", f"{site.story('a')}\n{site.story('b')}\n", "text/plain"))
    assert len(newsroom.articles()) == 2


@pytest.mark.parametrize(("entries", "expected"), [(0, "failing"), (1, "partial")])
def test_a_feed_that_is_cut_off_is_not_ok_and_is_asked_for_again(newsroom, site, entries, expected):
    whole = rss(site.story("a"), site.story("b"))
    cut = "<item>".join(whole.split("<item>")[: entries + 1])
    newsroom.crawl(site.serve("/feed.xml", cut, "text/xml", ETag='"1"'))
    assert (health(newsroom)[0], newsroom.value("SELECT etag FROM feeds")) == (expected, None)


def test_a_stored_date_in_the_future_is_not_sent(newsroom, site):
    newsroom.add(site.feed())
    newsroom.rows("UPDATE feeds SET last_modified = 'Sat, 16 Nov 2241 10:00:00 GMT'")
    newsroom.crawl()
    assert "If-Modified-Since" not in site.hits[-1].headers


@pytest.mark.parametrize("has_feed", [True, False])
def test_an_article_given_as_a_source_is_read_too(newsroom, site, has_feed):
    feed = f'<link rel="alternate" type="text/xml" href="{site.feed(site.story("b"))}">'
    newsroom.crawl(site.story("a", head='<meta name="pubdate" content="2024-02-01">' + feed * has_feed))
    assert sorted(newsroom.articles().values()) == [story_text(name) for name in "ab"[: 1 + has_feed]]


def test_an_undated_source_is_an_article_only_if_its_url_has_its_headline(newsroom, site):
    sale = ["This domain may be for sale. Our brokers will be glad to hear your offer for it, day or night."]
    parked = site.serve("/feed.xml", page("parked", title="herald.test is for sale", body=sale * 3))
    story = site.serve("/salt-tax-falls", page("a", title="Salt tax falls"))
    newsroom.crawl(parked, story)
    assert list(newsroom.articles()) == [story]


@pytest.mark.parametrize("start", ["https://medium.com/", "https://medium.com/@", "https://dev.to/"])
def test_a_very_long_link_counts_for_its_site(newsroom, site, start):
    # Random, since an index compresses its entries. The link is only recorded, never asked for.
    link = Entry(start + random.Random(0).randbytes(2000).hex())
    newsroom.add(site.feed())
    with newsroom.engine.begin() as connection:
        record_entries(connection, newsroom.value("SELECT id FROM feeds"), [link])
    assert newsroom.rows("SELECT url, outlet FROM links") == [(link.url, start.split("/")[2])]


def test_a_value_that_overflows_an_index_fails_its_feed_and_not_the_crawler(newsroom, site, monkeypatch):
    name = random.Random(0).randbytes(2000).hex()
    monkeypatch.setattr("spinscope.store.crawl.entries.outlet_of", lambda _: name)
    newsroom.crawl(site.feed(site.story("a")))
    state, reason = health(newsroom)
    assert state == "failing" and "index row size" in reason


DATED = '<meta name="pubdate" content="2024-02-01">'
FOR_SALE = ["This domain may be for sale. Make an offer today, and it can be yours within a week."]


@pytest.mark.parametrize(
    ("path", "title", "body"),
    [
        ("/feed.xml", "Welcome", None),
        ("/?feed=rss2", "Welcome", None),
        ("/latest", "Welcome", FOR_SALE),
        ("/latest", "127.0.0.1 is for sale", None),
    ],
)
def test_a_parked_domains_page_is_no_article_although_it_has_a_date(newsroom, site, path, title, body):
    newsroom.crawl(site.serve(path, page("parked", DATED, body, title)))
    assert newsroom.rows("TABLE links") == []


def test_a_link_to_a_parked_domain_fails_and_a_story_about_one_is_stored(newsroom, site):
    parked = site.story("a", head=DATED, body=FOR_SALE)
    story = site.story("b", title="varley.example is for sale", body=[*paragraphs("b"), *FOR_SALE])
    newsroom.crawl(site.feed(parked, story))
    assert list(newsroom.articles()) == [story]
    assert newsroom.failures() == {parked: "the page is a parked domain, and the feed has no full text"}
