"""A cited address, and all that its page leads to, stay as they were."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from difflib import unified_diff
from urllib.parse import parse_qs, urldefrag, urlencode, urlsplit

import lxml.html
import pytest

from spinscope.store.answers import figures
from tests.support.articles import DAY, NOON, analysed, article, span, store
from tests.support.followers import follow
from tests.support.web import OUTLETS, counted_news, csv_rows, every_item, page, random_news, texts

# These lead out of the moment by their nature: they look ahead, or are the way out.
LEAVING = re.compile(r"/help|/alerts/new|/search\.atom")
API = {"/": "/api/overview", "/search": "/api/spans", "/targets.csv": "/api/entities"} | {
    path: f"/api{path}" for path in ("/outlets", "/compare", "/articles")
}


@pytest.fixture
def news(engine, cli):
    news = random_news(11, 24, days=40)
    follow(engine, *news)
    cli("outlets", "set", "herald.example", "country=Norland")
    cli("outlets", "set", "The Bugler & Co", "country=Sylvania")
    return news


def cite(client, path):
    return page(client, path).cssselect(".cite a")[0].get("href")


def change_everything(client, engine, cli, news):
    for hit in every_item(client, "/api/spans", outlet="herald.example"):
        key = {name: hit[name] for name in ("article_id", "start", "end", "technique")}
        client.post("/api/marks", json=key | {"verdict": "wrong"}).raise_for_status()
    edited = [
        (replace(found, title="Update", text=f"Update. {found.text}", fetched_at=NOON + 3 * DAY), one)
        for found, one in news[:6]
    ]
    follow(
        engine,
        *(analysed(found, span(found.text, "Update", "fear")) for found, _ in edited),
        *((found, replace(one, model="test-2", spans=one.spans[1:])) for found, one in news[6:]),
        *counted_news(OUTLETS[0], [4, 2], topic="harbour"),
        *counted_news("late.example", [3], days_ago=-5),
        analysed(article("namesake", "Tom Voss spoke."), entities=[("person", "Tom Voss")]),
    )
    for command in (
        ("entities", "merge", "Ben Orr", "Ada Voss"),
        ("entities", "rename", "Ada Voss", "Ada Marsh"),
        ("outlets", "set", "The Bugler & Co", "country=Norland"),
        ("outlets", "merge", "herald.example", "The Bugler & Co", "--into", "United"),
    ):
        assert cli(*command).status == 0


def shown(client, address):
    """A file, or a page's words and links, less its form's suggestions."""
    response = client.get(address)
    assert response.status_code == 200, (address, response.text)
    if "json" in response.headers["content-type"]:
        return json.dumps(response.json(), indent=0).splitlines(), set()
    if "html" not in response.headers["content-type"]:
        return response.text.splitlines(), set()
    [main] = lxml.html.fromstring(response.text).cssselect("main")
    for suggestion in main.cssselect("datalist, .ticks, #present, .periods, .tabs"):
        suggestion.drop_tree()
    links = {urldefrag(link.get("href")).url for link in main.cssselect("a[href^='/']")}
    words = [piece.strip() for piece in main.itertext() if piece.strip()]
    return words, {link for link in links if not LEAVING.match(link)}


@pytest.mark.slow
def test_every_link_of_a_cited_page_shows_the_same_after_all_has_changed(client, engine, cli, news):
    paths = (
        "/?group=country:Norland",
        "/outlets?by=country&entity=Ben+Orr&q=harbour",
        "/compare?a_outlet=herald.example&b_group=country:Sylvania",
        "/entity?entity=Voss",
    )
    cited = [cite(client, path) for path in paths]
    before = {address: shown(client, address) for address in cited}
    # A few of each kind that lie one click away, and one of each at two clicks.
    for most in (4, 1):
        kinds = defaultdict(list)
        for link in sorted({link for _, links in before.values() for link in links} - before.keys()):
            kinds[urlsplit(link).path.split("/")[1], *parse_qs(urlsplit(link).query)].append(link)
        before |= {link: shown(client, link) for links in kinds.values() for link in links[-most:]}
    assert {urlsplit(address).path for address in before} >= {
        "/search", "/search.csv", "/articles", "/check", "/changes", "/trend.svg", "/outlets.csv",
    }  # fmt: skip
    for address in list(before):
        path, parameters = urlsplit(address)[2:4]
        if api := API.get(path) or (path.startswith("/articles/") and f"/api{path}"):
            before[f"{api}?{parameters}"] = shown(client, f"{api}?{parameters}")
    [as_of] = parse_qs(parameters)["as_of"]
    changes = f"/api/changes?{urlencode({'as_of': as_of})}"
    before[changes] = shown(client, changes)
    assert sum(address.startswith("/articles/") for address in before) > 3
    assert len({parse_qs(urlsplit(address).query)["as_of"][0] for address in before}) == 1

    change_everything(client, engine, cli, news)
    after = {address: shown(client, address) for address in before}
    moved = {
        address: [*unified_diff(words, after[address][0], n=0), *links ^ after[address][1]]
        for address, (words, links) in before.items()
        if after[address] != (words, links)
    }
    assert moved == {}
    assert texts(page(client, paths[0]), "#own") != texts(page(client, cited[0]), "#own")


def test_the_day_on_which_it_is_opened_does_not_matter(client, news, monkeypatch):
    address = cite(client, "/")
    moment = {"as_of": parse_qs(urlsplit(address).query)["as_of"][0]}
    addresses = (address, f"/changes?{urlencode(moment)}", f"/outlets?since=2026-03-01&{urlencode(moment)}")
    before = [texts(page(client, each), "#answer, table, .periods a") for each in addresses]
    later = figures.today() + timedelta(days=400)
    for module in ("store.answers.figures", "web.rendering"):
        monkeypatch.setattr(f"spinscope.{module}.today", lambda: later)
    assert [texts(page(client, each), "#answer, table, .periods a") for each in addresses] == before


def test_a_cited_page_says_so_keeps_the_moment_in_its_forms_and_offers_the_present(client, engine):
    store(engine, *counted_news("one", [1, 2]))
    assert not page(client, "/").cssselect("#cited")
    cited = page(client, cite(client, "/?technique=loaded_language"))
    store(engine, *counted_news("one", [9], days_ago=1))
    assert texts(cited, "#cited")[0].startswith("A cited moment.")

    form = cited.forms[0]
    assert texts(page(client, f"/?{urlencode(form.form_values())}"), "#own") == ["3 passages"]
    present = page(client, cited.get_element_by_id("present").get("href"))
    assert texts(present, "#own, #cited") == ["12 passages"]
    assert "Loaded language" in texts(present, ".scope")[0]

    [export] = page(client, cited.get_element_by_id("own").get("href")).cssselect("a[href^='/search.csv']")
    assert len(csv_rows(client, export.get("href"))) == 3
    for link in page(client, cited.get_element_by_id("own").get("href")).cssselect("main > :not(.tabs) a"):
        assert ("as_of" in link.get("href")) != bool(LEAVING.match(link.get("href")) or link.get("id"))


def test_a_check_of_a_cited_figure_draws_from_the_spans_of_then(client, engine):
    news = counted_news("one", [1, 2])
    store(engine, *news)
    [link] = page(client, cite(client, "/")).cssselect("a[href^='/check']")
    store(engine, *(analysed(found, model="test-2") for found, _ in news), *counted_news("two", [9]))

    [form] = page(client, link.get("href")).cssselect("form.draw")
    question = page(client, client.post("/check", data=dict(form.form_values())).headers["location"])
    check = client.get("/api/checks/1").json()
    assert (check["spans"], [span["model"] for span in check["sample"]]) == (3, ["test-1"] * 3)
    assert texts(question, "#article mark") == ["Bad"]


def test_a_prune_of_its_days_is_owned_up_to_and_one_of_other_days_is_not(client, engine, cli):
    for days_ago in (0, 40, 400):
        store(engine, *counted_news("one", [1], days_ago=days_ago))
    addresses = overview, outlets = cite(client, "/"), cite(client, "/outlets")

    def warned_after_a_prune(days_ago):
        assert cli("prune", "--before", NOON.date() - days_ago * DAY, "--yes").status == 0
        return [bool(page(client, address).cssselect("#pruned")) for address in addresses]

    assert warned_after_a_prune(300) == [False, False]
    # The overview and the report also count the days before.
    assert warned_after_a_prune(35) == [True, False]
    assert "have been removed since" in client.get(overview.replace("/?", "/report?")).text
    assert warned_after_a_prune(-1) == [True, True]
    assert "pruned since" in client.get(outlets.replace("/outlets", "/outlets.svg")).text
    assert "No articles of that moment" in texts(page(client, overview), ".empty")[0]


def test_files_and_json_own_up_to_a_prune_too(client, engine, cli):
    for days_ago in (0, 1, 400):
        store(engine, *counted_news("one", [1], days_ago=days_ago))
    filters = urlsplit(cite(client, "/")).query
    tables = [f"/{name}.csv?{filters}" for name in ("trend", "techniques", "outlets", "search", "articles")]
    objects = [f"/api/{name}?{filters}" for name in ("overview", "outlets", "compare", "spans", "articles")]

    assert cli("prune", "--before", NOON.date() - 300 * DAY, "--yes").status == 0
    before = {address: list(csv_rows(client, address)[0]) for address in tables}
    before |= {address: list(client.get(address).json()) for address in objects}
    assert not any("pruned_since" in names for names in before.values())

    assert cli("prune", "--before", NOON.date(), "--yes").status == 0
    for address, names in before.items():
        found = csv_rows(client, address)[0] if address in tables else client.get(address).json()
        assert list(found) == [*names, "pruned_since"] and str(found["pruned_since"]).lower() == "true"
    for address in (*before, f"/api/speakers?{filters}", f"/speakers.csv?{filters}"):
        assert client.get(address).headers["spinscope-pruned-since"] == "true"
    assert "pruned_since" not in client.get("/api/overview").json()


def test_a_moment_to_come_is_refused(client, story):
    for path in ("/", "/search", "/changes", "/articles/one", "/trend.csv"):
        response = client.get(path, params={"as_of": "2999-01-01"})
        assert (response.status_code, "in the future" in response.text) == (422, True), path
        assert "A cited moment" not in response.text
