"""An opening sentence stays true of its figures in ties, small samples and narrow selections."""

import pytest

from spinscope.store.articles import bundles
from tests.support.articles import DAY, NOON, store
from tests.support.entities import insulting, person
from tests.support.followers import follow, told
from tests.support.web import answer, counted_news, csv_rows, page, texts

STEADY, TRIPLE = [0, 1, 2, 1] * 5, [3, 2, 4, 3] * 5


@pytest.mark.parametrize("path", ["/", "/outlets", "/targets", "/search", "/articles", "/changes", "/report"])
def test_a_page_that_pools_collections_says_so_and_links_to_each(client, engine, path):
    def links(address):
        return page(client, address).xpath("//a[starts-with(normalize-space(), 'Only articles in')]/@href")

    store(engine, *counted_news("Herald", [1, 2], collection="Ports"))
    assert links(path) == []
    store(engine, *counted_news("Post", [1, 2]))
    assert "counts twice" in client.get(path).text
    assert "counts twice" not in client.get(f"{path}?outlet=Nobody").text
    feeds, study = links(path)
    assert "collection=%28none%29" in feeds and "collection=Ports" in study
    assert links(feeds) == links(study) == links(f"{path}?outlet=Post") == []


@pytest.mark.parametrize(
    "name", ["overview", "outlets", "entities", "targets-by", "spans", "articles", "changes", "compare"]
)
def test_json_that_pools_collections_names_them(client, engine, name):
    def pooled(**filters):
        response = client.get(f"/api/{name}", params=filters)
        names = response.json().get("pooled_collections")
        assert ("Spinscope-Pooled-Collections" in response.headers) == bool(names)
        return names

    store(engine, *counted_news("Herald", [1, 2], collection="Ports"))
    assert pooled() is None
    store(engine, *counted_news("Post", [1, 2]))
    assert pooled() == ["(none)", "Ports"]
    assert pooled(collection="Ports") is pooled(outlet="Post") is None
    assert pooled(collection=["Ports", "(none)"]) == ["(none)", "Ports"]


def test_the_rest_of_a_collection_is_pooled_once_it_is_of_several(client, engine):
    store(engine, *counted_news("Herald", [1], collection="Ports"), *counted_news("Post", [1]))
    assert "pooled_collections" not in client.get("/api/compare?a_collection=Ports").json()
    store(engine, *counted_news("Gazette", [1], collection="Tolls"))
    assert client.get("/api/compare?a_collection=Ports").json()["pooled_collections"] == ["(none)", "Tolls"]


@pytest.mark.parametrize("path", ["/", "/changes", "/report"])
def test_a_page_says_so_if_the_days_that_it_compares_with_are_pooled(client, engine, path):
    week = {"since": NOON.date() - 6 * DAY, "until": NOON.date()}
    store(engine, *counted_news("Post", [1]), *counted_news("Post", [1], days_ago=10))
    store(engine, *counted_news("Herald", [1], days_ago=300, collection="Ports"))
    assert "counts twice" not in client.get(path, params=week).text
    store(engine, *counted_news("Herald", [1], days_ago=10, collection="Ports"))
    assert "counts twice" in client.get(path, params=week).text


def test_a_download_that_pools_collections_says_so(client, engine):
    store(engine, *counted_news("Herald", [1, 2], collection="Ports"), *counted_news("Post", [1, 2]))
    for path in ("/outlets.csv", "/search.csv"):
        assert {row["pooled_collections"] for row in csv_rows(client, path)} == {"(none); Ports"}
        assert "pooled_collections" not in csv_rows(client, f"{path}?collection=Ports")[0]
    assert "(several collections together)" in " ".join(texts(page(client, "/outlets.svg"), "text"))
    assert "several" not in client.get("/outlets.svg?collection=Ports").text


def test_targets_of_a_technique_that_is_not_counted_are_not_ranked(client, engine):
    with engine.begin() as connection:
        bundles.record(connection, "test-1", {"fear"})
    store(engine, *(insulting(f"a{n}", person("Ida Marsh")) for n in range(6)))
    shown = page(client, "/targets", technique="name_calling", by="outlet")
    assert "too unreliably to count" in texts(shown, "#answer")[0] and not shown.cssselect("#leaders")
    for technique, measurable in (("name_calling", False), ("fear", True)):
        assert client.get(f"/api/entities?technique={technique}").json()["measurable"] is measurable
    assert [row["measurable"] for row in csv_rows(client, "/targets.csv?technique=name_calling")] == ["false"]


def test_a_table_of_targets_says_how_many_sides_it_leaves_out(client, engine):
    store(engine, *(insulting(f"a{n}", person("Ida Marsh"), outlet=f"Paper {n}") for n in range(14)))
    assert [row["more_sides"] for row in csv_rows(client, "/targets-by.csv")] == ["2"] * 12


def test_collections_are_ranked_by_their_names(client, engine):
    store(engine, *counted_news("Herald", TRIPLE, collection="Ports"), *counted_news("Post", STEADY))
    said = answer(client, "/outlets", by="collection")
    assert "articles in the collection “Ports” used propaganda techniques most often" in said
    assert "Next came articles in no collection, at 2.0" in said


def test_a_small_outlets_passages_are_not_denied(client, engine):
    store(engine, *counted_news("Herald", [0] * 10), *counted_news("Post", [0] * 10))
    assert "no sign that any outlet used" in answer(client, "/outlets")
    store(engine, *counted_news("Bugle", [4]))
    assert "Bugle used propaganda techniques most often" in answer(client, "/outlets")
    assert "no sign that any of those on this page used" in answer(client, "/outlets", limit=2)


def test_a_lead_must_hold_against_the_least_certain_outlet_and_a_tie_is_none(client, engine):
    store(engine, *counted_news("Herald", TRIPLE), *counted_news("Post", STEADY))
    assert "Herald used propaganda techniques most often" in answer(client, "/outlets")
    store(engine, *counted_news("Mail", [0] * 9 + [9]))
    assert "the lead over Mail, at 1.8, may be chance" in answer(client, "/outlets")
    store(engine, *counted_news("Times", TRIPLE))
    assert "Herald and Times were level, at about 6.0" in answer(client, "/outlets")


def test_a_chosen_target_is_not_called_the_most_attacked_of_all(client, engine):
    store(engine, *(insulting(f"a{n}", person("Ida Marsh" if n < 5 else "Tom Reed")) for n in range(11)))
    assert "among the passages aimed at Ida Marsh, " in answer(client, "/targets", entity="Ida Marsh")


def test_techniques_that_are_not_counted_are_not_said_to_be_absent(client, engine):
    with engine.begin() as connection:
        bundles.record(connection, "test-1", {"fear"})
    store(engine, *counted_news("Herald", [2], "doubt"))
    said = texts(page(client, "/", technique=["doubt", "fear"]), "#answer, .basis")
    assert "one or more of these techniques" in said[0] and "0 passages" not in said[1]
    assert "only the techniques that the model finds reliably" in texts(page(client, "/"), ".basis")[0]
    assert "longer than" in texts(page(client, "/search"), ".basis")[0]
    assert not page(client, "/search", in_rate=True).cssselect(".basis")


def test_a_page_of_the_rest_says_what_it_leaves_out(client, engine):
    store(engine, *counted_news("Herald", [1]), *counted_news("Post", [1]))
    assert texts(page(client, "/", without="outlet:Herald"), "#without") == ["This page leaves out Herald."]


def test_a_form_carries_the_filters_that_it_has_no_field_for(client, engine):
    store(engine, *counted_news("Herald", [1]), *counted_news("Post", [1]))
    given = {"without": "outlet:Herald", "by": "outlet", "sort": "articles", "all_time": "true"}
    hidden = page(client, "/outlets", **given, once=True).cssselect(".filters [type=hidden]")
    assert {each.name: each.value for each in hidden} == given


def test_nothing_is_called_first_or_largest_in_a_tie(client, engine):
    says = [("Ida Marsh and Tom Reed made a land grab.", "land grab")]
    outlets = {"herald": "flood", "post": "flood", "mail": "strike", "bugle": "strike"}
    follow(engine, *(told(name, topic, says=says) for name, topic in outlets.items()))
    assert answer(client, "/events").startswith("One of the most widely covered events")
    assert "which had them first: 4 outlets" in answer(client, "/phrases/land-grab")
    store(engine, insulting("a", person("Ida Marsh")), insulting("b", person("Tom Reed")))
    assert answer(client, "/entities").startswith("The most written-about names are Ida Marsh and Tom Reed")


def test_the_trends_columns_keep_their_places(client, story):
    assert list(csv_rows(client, "/trend.csv")[0])[:4] == ["since", "until", "articles", "words"]
