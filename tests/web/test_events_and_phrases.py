from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.articles import DAY, NOON, analysed, span
from tests.support.followers import follow, told
from tests.support.postgres import query
from tests.support.web import page, texts

HOUR = timedelta(hours=1)
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def flood(engine):
    """A wire story with a quotation, its copy, and two outlets that take the phrase up."""
    quoted = ("“A land grab,” said Tom Reed.", "A land grab", {"voice": "quoted", "speaker": "Tom Reed"})
    aimed = {"technique": "name_calling", "about": [("person", "Ida Marsh")]}
    wire, analysis = told("wire", "flood", says=[quoted], title="Dam bursts")
    headline = "Monstrous flood"
    copy = replace(wire, id="copy", outlet="copy.example", title=headline, published_at=NOON + HOUR)
    copy = replace(copy, text=wire.text.replace("Dam bursts", headline))
    follow(
        engine,
        told("unmarked", "older", NOON - 40 * DAY, title="The land grab of old"),
        (wire, analysis),
        analysed(copy, span(copy.text, "Monstrous"), span(copy.text, quoted[1], **quoted[2])),
        told(
            "bugle",
            "flood",
            NOON + 2 * HOUR,
            says=[("Ida Marsh is a land-grabbing crook.", "land-grabbing crook", aimed)],
        ),
        told(
            "post",
            "flood",
            NOON + 3 * HOUR,
            says=[(f"Stop {MARKUP} land grabs.", f"{MARKUP} land grabs")],
            title=MARKUP,
        ),
        told("other", "strike", title="A strike"),
    )
    return query(engine, "SELECT id FROM events WHERE articles = 4")[0][0]


def test_events_are_listed_by_reach_and_paged(client, flood):
    listed = page(client, "/events", limit=1)
    assert texts(listed, "#events .headline, #events td") == ["Dam bursts", "4", "4"]
    following = page(client, listed.cssselect("a[rel=next]")[0].get("href"))
    assert texts(following, "#events .headline") == ["A strike"]
    assert texts(page(client, "/events", until=str(NOON.date() - 40 * DAY)), "#events .headline") == [
        "The land grab of old"
    ]


def test_an_event_sets_its_outlets_side_by_side_with_copies_as_one(client, flood):
    shown = page(client, f"/events/{flood}")
    assert texts(shown, ".coverage h2") == ["wire.example", "bugle.example", "post.example"]
    wire, bugle, post = shown.cssselect(".coverage section")
    assert texts(wire, "dd") == [
        "Nothing flagged",
        "Tom Reed (1 passage)",
        "A land grab",
        "copy.example, as Monstrous flood",
    ]
    assert texts(wire, ".copies mark") == ["Monstrous"]
    assert texts(bugle, ".item") == ["Name-calling (1 passage)", "Ida Marsh (1 passage)"]
    assert texts(post, ".headline") == [MARKUP] and not shown.cssselect("script")
    for link in shown.cssselect("main a"):
        assert client.get(link.get("href"), follow_redirects=True).status_code == 200, link.get("href")


def test_an_event_sets_whom_an_outlet_praises_apart(client, engine):
    praise = {"about": [("person", "Ida Marsh")], "stance": "for"}
    follow(engine, told("post", "flood", says=[("Ida Marsh is a saint.", "a saint", praise)]))
    shown = page(client, page(client, "/events").cssselect("#events .headline")[0].get("href"))
    assert texts(shown, "dt") == ["In its own words", "Praised"]
    assert texts(page(client, shown.cssselect("a.item")[0].get("href")), "#sentences mark") == ["a saint"]


def test_an_event_keeps_its_address_through_a_merge(client, engine, flood):
    query(engine, "INSERT INTO event_merges VALUES ('earlier', :id)", id=flood)
    assert client.get("/events/earlier").headers["location"] == f"/events/{flood}"
    assert len(page(client, "/search", event="earlier").cssselect(".result")) == 4
    assert [client.get(f"/{kind}/no%00such").status_code for kind in ("events", "phrases")] == [404, 404]


def test_a_rising_phrase_leads_to_its_history(client, flood):
    rising = page(client, "/phrases", q="Land Grabs")
    assert texts(rising, "#rising .headline, #rising td") == ["land grab", "3", "0", "3"]
    assert "not proof of coordination" in rising.text_content()
    shown = page(client, rising.cssselect("#found a")[0].get("href"))
    assert texts(shown, "#answer b, #history b") == ["wire.example", "unmarked.example", "bugle.example"]
    assert "(quoting Tom Reed)" in texts(shown, "#answer")[0]
    assert texts(shown, "#unmarked")[0].startswith("1 other article has the words")
    assert [row.split()[0] for row in texts(shown, "#outlets tbody th")] == [
        "wire.example", "copy.example", "bugle.example", "post.example",
    ]  # fmt: skip
    assert texts(shown, ".sentence")[-1] == f"Stop {MARKUP} land grabs." and not shown.cssselect("script")


def test_the_pages_of_an_empty_database(client):
    for path in ("/events", "/phrases"):
        assert texts(page(client, path), "#answer")[0].startswith("No article was published")


def test_events_of_one_outlet_are_shown_when_asked_for(client, flood):
    listed = page(client, "/events")
    assert texts(listed, "#events .headline") == ["Dam bursts"]
    assert "“Dam bursts”, with 4 articles by 4 outlets" in texts(listed, "#answer")[0]
    every = page(client, listed.cssselect("a[href*=singles]")[0].get("href"))
    assert texts(every, "#events .headline") == ["Dam bursts", "A strike"]


def test_an_event_without_a_headline_goes_by_its_first_words(client, engine):
    article, analysis = told("post", "flood", title="Dam bursts")
    follow(engine, (replace(article, title=None), analysis))
    [link] = page(client, "/events").cssselect("#events .headline")
    assert [link.text, *texts(page(client, link.get("href")), "h1, .headline")] == ["Dam bursts"] * 3


def test_one_word_is_found_in_longer_passages(client, flood):
    found = page(client, "/phrases", q="grabs")
    assert texts(found, "#total, #found a") == ["4 flagged passages", "land grab"]


def test_the_api_gives_events_and_phrases(client, engine, flood):
    listed = client.get("/api/events", params={"limit": 1}).json()
    assert [(each["id"], each["outlets"]) for each in listed["items"]] == [(flood, 4)]
    following = client.get("/api/events", params={"cursor": listed["next_cursor"]}).json()
    assert [each["title"] for each in following["items"]] == ["A strike"]
    query(engine, "INSERT INTO event_merges VALUES ('earlier', :id)", id=flood)
    event = client.get("/api/events/earlier").json()
    [wire] = event["outlets"]["wire.example"]
    assert (event["event"]["id"], wire["first"]["spans"][0]["speaker"]) == (flood, "Tom Reed")
    assert [copy["outlet"] for copy in wire["copies"]] == ["copy.example"]

    phrases = client.get("/api/phrases", params={"q": "Land Grabs"}).json()
    assert [each["phrase"] for each in phrases["rising"]["phrases"]] == ["land grab"]
    history = client.get(f"/api/phrases/{phrases['found'][0]['id']}").json()
    firsts = history["earlier_unmarked"], history["uses"][0], history["adoption"]
    assert [each["article_id"] for each in firsts] == ["unmarked", "wire", "bugle"]
    assert [client.get(f"/api/{kind}/none").status_code for kind in ("events", "phrases")] == [404, 404]


def test_a_phrases_count_is_the_sum_of_its_outlets(client, engine):
    says = [("A land grab.", "land grab"), ("A land grab.", "A land grab", {"technique": "doubt"})]
    follow(engine, *(told(id, id, says=says) for id in "ab"))
    shown = page(client, "/phrases/land-grab")
    assert " in 2 " in texts(shown, "#answer")[0] and sum(map(int, texts(shown, "#outlets td"))) == 2


def test_events_and_phrases_say_when_they_count_a_study_with_the_rest(client, engine, flood):
    paths = ["/events", f"/events/{flood}", "/phrases", "/phrases/land-grab"]

    def told_of_pooling():
        names = [client.get(f"/api{path}").json()["pooled_collections"] for path in paths]
        return names, [len(texts(page(client, path), "#pooled")) for path in paths]

    follow(engine, told("old", "old", NOON - 90 * DAY, collection="archive"))
    assert told_of_pooling() == (4 * [[]], 4 * [0])
    follow(engine, told("row", "flood", says=[("A land grab.", "land grab")], collection="study"))
    assert told_of_pooling() == (4 * [["(none)", "study"]], 4 * [1])
