import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise

import pytest
from sqlalchemy import text

from spinscope.core.article import Entry
from spinscope.crawler import schedule
from spinscope.crawler.politeness import RobotsRules
from spinscope.reader.results import FetchError
from spinscope.store.crawl import claims, hosts, links
from spinscope.store.crawl.entries import record_list
from tests.support.sites import page
from tests.support.waiting import wait_for

FORBIDDEN = "the site's robots.txt forbids fetching it"


def shortest_gap(site):
    return min(later.at - earlier.at for earlier, later in pairwise(site.hits))


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(schedule, "RETRY_DELAYS", (timedelta(milliseconds=10),) * 2)


@pytest.mark.parametrize(
    ("rules", "allowed", "forbidden"),
    [
        ("User-agent: *\nDisallow: /a\nAllow: /a/open", "/a/open/1", "/a/shut"),
        ("User-agent: *\nDisallow: /*.pdf$", "/x.pdf.html", "/deep/x.pdf"),
        ("User-agent: *\nDisallow: /\n\nUser-agent: SpinScope\nDisallow: /b", "/a", "/b"),
        ("User-agent: spinscope\nDisallow: /a\n\nUser-agent: spinscope\nDisallow: /b", "/c", "/b"),
        ("User-agent: *\nDisallow: /a\nAllow: /a\nDisallow: /caf%C3%A9", "/a", "/café"),
        ("User-agent: *\rDisallow: /*?print= # no\r", "/a?page=1", "/a?print=1"),
        ("User-agent: spinscope/0.1\nDisallow: /b", "/a", "/b"),
        ("User-agent: spin\nDisallow: /\n\nUser-agent: *\nDisallow: /b", "/a", "/b"),
    ],
)
def test_rules_are_read_by_rfc_9309(rules, allowed, forbidden):
    RobotsRules.parse(rules).check(f"https://herald.example{allowed}")
    with pytest.raises(FetchError, match=FORBIDDEN):
        RobotsRules.parse(rules).check(f"https://herald.example{forbidden}")


def test_robots_txt_binds_links_and_redirects(newsroom, new_site):
    site, other = new_site(), new_site()
    site.serve("/robots.txt", "\ufeffUser-agent: *\nDisallow: /shut\n" + "# padding\n" * 60_000, "text/plain")
    other.redirect("/robots.txt", other.serve("/rules", "User-agent: *\nDisallow: /", "text/plain"))
    shut, hop, a = site.story("shut"), site.redirect("/hop", other.story("b")), site.story("a")
    newsroom.crawl(site.feed(shut, hop, a))
    assert list(newsroom.articles()) == [a]
    assert newsroom.failures() == {shut: FORBIDDEN, hop: FORBIDDEN}
    assert site.count("/shut") == other.count("/b") == 0


def test_an_unreachable_robots_txt_forbids_all_until_it_is_back(newsroom, site):
    site.serve("/robots.txt", status=503)
    newsroom.crawl(site.feed(a := site.story("a")))
    assert {hit.path for hit in site.hits} == {"/robots.txt"}
    assert "robots.txt" in newsroom.value("SELECT last_error FROM feeds")
    site.serve("/robots.txt", status=403)
    newsroom.crawl()
    assert list(newsroom.articles()) == [a]


def test_robots_txt_is_read_again_after_a_day(newsroom, site):
    newsroom.crawl(site.feed())
    site.serve("/robots.txt", "User-agent: *\nDisallow: /", "text/plain")
    newsroom.rows("UPDATE robots SET expires_at = expires_at - interval '24 hours'")
    newsroom.crawl()
    assert newsroom.value("SELECT last_error FROM feeds") == FORBIDDEN


def test_crawl_delay_is_obeyed(newsroom, site):
    site.serve("/robots.txt", "User-agent: *\nCrawl-delay: 0.3", "text/plain")
    newsroom.crawl(site.feed(site.story("a"), site.story("b")))
    assert len(site.hits) == 4
    assert shortest_gap(site) >= 0.3


def test_several_crawlers_fetch_nothing_twice_and_keep_the_delay(newsroom, new_site):
    target, *sites = (new_site() for _ in range(4))
    for number, site in enumerate(sites):
        hop = site.redirect("/hop", target.story(f"moved{number}"))
        stories = [site.story(f"s{number}{n}") for n in range(3)]
        newsroom.add(site.feed(hop, *stories), site.feed(*stories, path="/second.xml"))
    options = {"once": True, "host_delay": 0.2, "connections": 2}
    with newsroom.crawling(**options) as one, newsroom.crawling(**options) as two:
        counts = [one.result(120).articles, two.result(120).articles]
    newsroom.store()
    assert sum(counts) == len(newsroom.articles()) == 12
    assert min(counts) > 0
    assert newsroom.value("SELECT count(*) FROM article_feeds") == 3 + 9 * 2
    for site in (target, *sites):
        assert len(site.hits) == len({hit.path for hit in site.hits})
        assert shortest_gap(site) >= 0.2


def test_a_due_feed_goes_before_its_hosts_waiting_links(newsroom, site):
    def make_feed_due(request):
        newsroom.rows("UPDATE feeds SET next_poll_at = now()")
        request.reply(page("a"))

    newsroom.crawl(site.feed(site.route("/a", make_feed_due), site.story("b")))
    assert [hit.path for hit in site.hits] == ["/robots.txt", "/feed.xml", "/a", "/feed.xml", "/b"]


def test_a_backlog_holds_up_neither_its_hosts_news_nor_itself(newsroom, site):
    def first_claimed():
        with newsroom.engine.connect() as connection:
            claims.join(connection, "crawler", once=False)
            return claims.claim(connection, "crawler", 1)[0].url

    def record(list_id, *paths):
        with newsroom.engine.begin() as connection:
            record_list(connection, list_id, [Entry(site.url + path) for path in paths])

    record("archive", "/1", "/2", "/3")
    record("news", "/today")
    assert {first_claimed() for _ in range(40)} == {f"{site.url}/1"}
    newsroom.rows("UPDATE links SET due_at = due_at - interval '1 hour' WHERE list_id = 'archive'")
    assert {first_claimed() for _ in range(40)} == {f"{site.url}/1", f"{site.url}/today"}


def test_a_claim_does_not_read_another_hosts_backlog(newsroom):
    newsroom.rows("""
        INSERT INTO links (id, url, outlet, state, host, due_at)
        SELECT n, n, 'herald.test', 'waiting', 'herald.test', now() - n * interval '1 s'
        FROM generate_series(1, 5000) AS n;
        ANALYZE links
    """)
    newsroom.add("https://courier.test/feed.xml")
    with newsroom.engine.connect() as connection:
        read = text(
            "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_all_tables WHERE relname = 'links'"
        )
        claims.join(connection, "crawler", once=False)
        before = connection.scalar(read)
        assert [job.host for job in claims.claim(connection, "crawler", 1)] == ["courier.test"]
        assert connection.scalar(read) - before < 100


def test_a_host_that_hangs_holds_up_no_other(newsroom, new_site):
    slow, quick = new_site(), new_site()
    release = threading.Event()
    hanging = [slow.route(f"/{n}", lambda r, n=n: release.wait(120) and r.reply(page(n))) for n in range(6)]
    newsroom.add(quick.feed(*hanging, *(quick.story(f"q{n}") for n in range(5))))
    with newsroom.crawling(once=True, connections=2, fetch_timeout=120) as running:
        wait_for(lambda: newsroom.queue.lag() == 5 and slow.count("/0"), "the quick host's articles")
        assert len(slow.hits) == 2
        release.set()
        assert running.result(120).articles == 11


def test_a_short_retry_after_pauses_the_whole_host(newsroom, site, quick_retries):
    def busy_once(request):
        site.story("a")
        request.reply(status=429, Retry_After=1)

    newsroom.crawl(site.feed(site.route("/a", busy_once), site.story("b")))
    assert len(newsroom.articles()) == 2
    refused, following = site.hits[2:4]
    assert refused.path == "/a"
    assert following.at - refused.at >= 1


@pytest.mark.parametrize("as_date", [False, True])
def test_a_long_retry_after_holds_after_the_run(newsroom, site, as_date):
    until = format_datetime(datetime.now(UTC) + timedelta(hours=3), usegmt=True)
    newsroom.crawl(site.serve("/feed.xml", status=503, Retry_After=until if as_date else 10_800))
    assert newsroom.value("SELECT next_poll_at - now() FROM feeds") > timedelta(hours=2.9)
    newsroom.crawl()
    assert site.count("/feed.xml") == 1


def test_a_passing_fault_is_retried_then_recorded_and_can_be_retried_by_hand(newsroom, site, quick_retries):
    def flaky(request):
        site.story("a")
        request.reply(status=502)

    a, b = site.route("/a", flaky), site.serve("/b", status=500)
    newsroom.crawl(site.feed(a, b))
    assert list(newsroom.articles()) == [a]
    rows = newsroom.rows("SELECT url, stage, reason, attempts FROM failures")
    assert (rows, site.count("/b")) == ([(b, "fetch", "HTTP 500 Internal Server Error", 3)], 3)
    site.story("b")
    with newsroom.engine.begin() as connection:
        assert links.retry(connection, [b, "nonsense", f"{site.url}/unknown"]) == {b}
    newsroom.crawl()
    assert set(newsroom.articles()) == {a, b}


def test_a_link_is_retried_although_the_feed_has_dropped_it(newsroom, site, monkeypatch):
    monkeypatch.setattr(schedule, "RETRY_DELAYS", (timedelta(hours=1),))
    newsroom.crawl(site.feed(site.serve("/a", status=503)))
    assert newsroom.failures() == newsroom.articles() == {}
    site.feed()
    a = site.story("a")
    newsroom.crawl()
    assert list(newsroom.articles()) == [a]


@pytest.mark.parametrize("path", ["/a/../private", "/a/%2e%2E/private", "/./private", "/../private"])
def test_a_path_is_judged_as_the_server_reads_it(newsroom, site, path):
    site.serve("/robots.txt", "User-agent: *\nDisallow: /private", "text/plain")
    site.story("private")
    newsroom.crawl(site.feed(site.url + path))
    assert list(newsroom.failures().values()) == ["the site's robots.txt forbids fetching it"]
    assert {hit.path for hit in site.hits} == {"/robots.txt", "/feed.xml"}


def test_waiting_for_a_pause_does_not_prolong_it(engine):
    with engine.begin() as connection:
        claims.join(connection, "crawler", once=False)
        connection.exec_driver_sql(
            "INSERT INTO hosts (host, paused, ready_at) VALUES ('a.test', true, now() + interval '0.1 s')"
        )
        assert hosts.take_turn(connection, "a.test", "crawler", "job", queue=True) is None
        assert connection.exec_driver_sql("SELECT ready_at = now() + interval '0.1 s' FROM hosts").scalar()
