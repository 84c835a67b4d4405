"""Markup, quotes and formulas are shown as typed, and do nothing, wherever they end up."""

import csv
import io
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from rich.console import Console
from typer.testing import CliRunner

from spinscope.cli.main import build_app
from spinscope.cli.run import print_latest
from spinscope.store.crawl import feeds
from tests.support.articles import analysed, article, span, store
from tests.support.postgres import query
from tests.support.web import csv_rows, page, texts

ATOM = "{http://www.w3.org/2005/Atom}"
TYPED = """=1+1 </title></textarea>"'><blink onclick="x">&amp; {{ 7*7 }} %s :q ]]> [red]; --"""
CONTROLS = "\x1b[2J\x07\ufffe"


@pytest.fixture
def odd(client, engine):
    with engine.begin() as connection:
        feeds.add(connection, [feeds.Source("https://herald.example/feed", TYPED, tags=(TYPED,))])
    [(feed,)] = query(engine, "UPDATE feeds SET last_error = :typed RETURNING id", typed=TYPED)
    text = f"{TYPED}\n\nThey wrote {TYPED} and {CONTROLS}."
    found = article("odd", text, title=TYPED, outlet=TYPED, feed_ids=(feed,))
    passage = span(text, TYPED, after=1, about=[("person", TYPED)])
    store(engine, analysed(found, passage, model=TYPED))
    query(engine, "UPDATE stored_articles SET url = 'javascript:void(0)'")
    key = {"article_id": "odd", "start": passage.start, "end": passage.end, "technique": passage.technique}
    client.post("/api/marks", json=key | {"verdict": "right"}).raise_for_status()


def test_pages_show_it_as_typed(client, odd):
    scope = {"outlet": TYPED, "entity": TYPED}
    for path, filters, selectors in [
        ("/", {}, ["#entities th a", "mark"]),
        ("/", scope, ["h1"]),
        ("/targets?by=outlet", {}, ["#sides th a", "#leaders li > bdi"]),
        ("/outlets", scope, ["#outlets-table tbody th a"]),
        ("/search", scope | {"tag": TYPED}, [".result h2", "mark"]),
        ("/search", {"q": TYPED, "phrase": TYPED, "article": TYPED}, []),
        ("/articles", {"outlet": TYPED, "tag": TYPED}, [".headline"]),
        ("/articles/odd", {}, ["h1", "mark", "blockquote", ".byline a", ".about a"]),
        ("/marks", {}, [".headline"]),
        ("/feeds", {}, ["th bdi", ".tag", "small.failing"]),
    ]:
        document = page(client, path, **filters)
        for selector in selectors:
            assert set(texts(document, selector)) == {TYPED}, (path, selector)
        for name in filters:
            assert {field.get("value") for field in document.cssselect(f"input[name={name}]")} - {
                "",
                None,
            } == {TYPED}
        assert not document.cssselect("blink, script, [onclick]")
        assert {urlsplit(url).scheme for *_, url, _ in document.iterlinks()} <= {"", "https"}


def test_a_chart_and_a_comparison_show_it_as_typed(client, odd):
    picture = ElementTree.fromstring(
        client.get("/outlets.svg", params={"outlet": TYPED, "q": CONTROLS}).content
    )
    assert TYPED in picture.findtext("{*}title") and not picture.findall(".//{*}blink")
    document = page(client, "/compare", a_outlet=TYPED, b_q=TYPED)
    assert texts(document, "#comparison th a")[0] == TYPED and not document.cssselect("blink")
    assert (
        csv_rows(client, "/outlets.csv")[0]["outlet"]
        == csv_rows(client, "/targets.csv")[0]["name"]
        == f"'{TYPED}"
    )


def test_an_error_page_shows_it_as_typed(client):
    response = client.get("/search", params={"technique": TYPED})
    assert "&lt;blink onclick=&#34;x&#34;&gt;&amp;amp;" in response.text
    assert "<blink" not in response.text


def test_atom_is_well_formed_and_has_only_text(client, odd):
    feed = ElementTree.fromstring(client.get("/search.atom", params={"outlet": TYPED}).content)
    [entry] = feed.findall(f"{ATOM}entry")
    for element in (feed.find(f"{ATOM}title"), entry.find(f"{ATOM}title"), entry.find(f"{ATOM}content")):
        assert TYPED in "".join(element.itertext())
    assert not feed.findall(".//{*}blink")
    assert entry.findtext(f"{ATOM}author/{ATOM}name") == TYPED
    assert {urlsplit(link.get("href")).scheme for link in feed.iter(f"{ATOM}link")} == {"http"}


def test_no_csv_has_a_formula(client, odd, database_url):
    downloaded = client.get("/search.csv").content.decode("utf-8-sig")
    exported = CliRunner().invoke(build_app("export"), ["export", "--database-url", database_url]).stdout
    for content in (downloaded, exported):
        [row] = csv.DictReader(io.StringIO(content))
        assert row["title"] == row["outlet"] == row["text"] == f"'{TYPED}"
        assert row["span_score"] == "0.9"


def test_a_terminal_is_not_steered(engine, odd, database_url):
    shown = io.StringIO()
    with engine.connect() as connection:
        print_latest(Console(file=shown, force_terminal=True, width=400), connection, 1)
    arguments = ["sql", "SELECT outlet, title, sentence FROM detections", "--database-url", database_url]
    # The highlighted article names the span's target too.
    for output, count in ((shown.getvalue(), 4), (CliRunner().invoke(build_app("sql"), arguments).stdout, 3)):
        assert output.count(TYPED) == count
        assert "\\x1b[2J\\x07" in output
        assert "\x1b[2J" not in output
