"""Checking a figure by a random sample."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from spinscope.store.marks import checks
from spinscope.store.pruning import Pruning
from tests.support.articles import DAY, NOON, analysed, store
from tests.support.entities import insulting, person
from tests.support.postgres import query
from tests.support.waiting import wait_for
from tests.support.web import page, texts

FIGURE = {"entity": "marta quillon", "technique": "name_calling", "outlet": ["Herald"]}
RIGHT = {"verdict": "right", "voice_is_right": True, "target_is_right": True}


@pytest.fixture
def news(engine):
    """Twelve spans are in the figure, and one misses it in each way."""
    marta = person("Marta Quillon")
    pairs = [insulting(f"in{number}", marta, outlet="Herald") for number in range(12)]
    pairs += [
        insulting("other outlet", marta, outlet="Post"),
        insulting("bystander", person("Tom Reed"), marta, outlet="Herald"),
        insulting("reported", marta, speaker="Tom Reed", outlet="Herald"),
        insulting("old", marta, outlet="Herald", published_at=NOON - 90 * DAY),
        insulting("pasted", marta, outlet="Herald", origin="paste"),
    ]
    store(engine, *pairs)
    return pairs


def draw(client, **changes):
    response = client.post("/api/checks", json=FIGURE | changes)
    assert response.status_code == 201, response.text
    return response.json()


def drawn(check):
    return [span["article_id"] for span in check["sample"]]


def answer(client, check, *answers):
    for number, changes in enumerate(answers, 1):
        response = client.put(f"/api/checks/{check['id']}/{number}", json=RIGHT | changes)
        assert response.status_code == 200, response.text
    return response.json()


def test_the_sample_is_of_the_figures_spans_and_the_seed_decides_it(client, engine, news):
    whole = draw(client)
    assert sorted(drawn(whole)) == sorted(f"in{number}" for number in range(12))
    figure = client.get("/api/overview", params=FIGURE).json()["total"]
    assert (whole["spans"], *whole["rate"].values()) == tuple(
        figure[f"own_{x}"] for x in ("spans", "rate", "low", "high")
    )
    assert drawn(draw(client, speaker="Tom Reed")) == ["reported"]

    store(engine, *(analysed(made, *analysis.spans, model="test-2") for made, analysis in news[::-1]))
    assert drawn(draw(client, size=5)) == drawn(whole)[:5] != drawn(draw(client, size=5, seed=2))
    assert "no spans" in client.post("/api/checks", json=FIGURE | {"technique": "doubt"}).json()["detail"]


def test_two_checks_of_the_same_texts_can_be_drawn_at_once(client, engine, news):
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor() as pool:
        with engine.begin() as connection:
            checks.draw(connection, checks.Draw(**FIGURE))
            second = pool.submit(draw, client)
            wait_for(lambda: query(engine, waiting), "the second draw")
        assert len(drawn(second.result())) == 12


@pytest.mark.slow
def test_every_span_is_as_likely_to_be_drawn(engine, news):
    with engine.begin() as connection:
        ids = [
            checks.draw(connection, checks.Draw(outlet=["Herald"], size=6, seed=seed)) for seed in range(100)
        ]
        times = Counter(span.article_id for id in ids for span in checks.find_check(connection, id).sample)
    # Each of 13 is expected 46 times, with a standard deviation of 5.
    assert len(times) == 13 and min(times.values()) > 30 and max(times.values()) < 62


def test_a_span_holds_up_only_if_it_is_right_in_all_that_the_figure_asks(client, news):
    slips = (
        {"verdict": "other", "correction": "doubt"},
        {"target_is_right": False},
        {"voice_is_right": False},
    )
    answers = ({}, {}, {}, {}, {"verdict": "wrong"}, *slips)
    check = answer(client, draw(client, size=10), *answers)
    assert [check[name]["right"] for name in ("precision", "technique", "voice", "target")] == [4, 6, 7, 7]
    rate, corrected = check["rate"], check["corrected_rate"]
    assert corrected["value"] == pytest.approx(rate["value"] / 2)
    assert corrected["low"] < min(rate["low"] / 2, rate["value"] * check["precision"]["low"])
    document = page(client, f"/checks/{check['id']}")
    assert texts(document, ".finding")[0].startswith("4 of 8 spans held up: 50% (")
    assert "missed are not counted" in texts(document, "#missed")[0]
    assert len(client.get(f"/checks/{check['id']}.csv").text.splitlines()) == 11

    wider = answer(client, draw(client, size=10, technique=None, entity=None), *answers)
    assert wider["precision"]["right"] == 6


def test_random_marks_are_reported_apart_from_those_picked_by_hand(client, news):
    check = answer(client, draw(client, size=2), {}, {"verdict": "wrong"})
    picked = news[12][1].spans[0]
    key = {
        "article_id": "other outlet",
        "start": picked.start,
        "end": picked.end,
        "technique": picked.technique,
    }
    client.post("/api/marks", json=key | {"verdict": "right"})
    document = page(client, "/marks")
    assert [texts(document, f"#{way} tbody td b")[0] for way in ("checks", "random", "hand")] == [
        "50%",
        "50%",
        "100%",
    ]
    assert client.delete(f"/api/checks/{check['id']}").status_code == 204
    assert [row["marked"] for row in client.get("/api/marks/precision").json()] == [3, 3]


def test_a_check_outlives_a_reprocess_and_a_prune_and_says_so(client, engine, news):
    before = answer(client, draw(client, size=3), {}, {"verdict": "wrong"})
    store(engine, *(analysed(made, model="test-2") for made, _ in news))
    with engine.connect() as connection:
        list(Pruning(connection).run())
    after = client.get(f"/api/checks/{before['id']}").json()
    assert (after["precision"], after["corrected_rate"]) == (before["precision"], before["corrected_rate"])
    assert "3 drawn spans" in texts(page(client, f"/checks/{before['id']}"), "#changed")[0]
    assert texts(page(client, f"/checks/{before['id']}/3"), ".excerpt mark") == ["a puppet"]
    assert client.put(f"/api/checks/{before['id']}/3", json=RIGHT).json()["precision"]["right"] == 2


def test_the_form_carries_the_whole_selection(client, news):
    selection = FIGURE | {"outlet": ["Herald", "Post"], "opinion": "false", "once": "true"}
    [form] = page(client, "/check", **selection).cssselect("form.draw")
    fields = {name: [value for key, value in form.form_values() if key == name] for name in form.fields}
    assert client.post("/check", data=fields).headers["location"] == "/checks/1/1"
    check = client.get("/api/checks/1").json()
    assert (check["spans"], len(check["sample"])) == (13, 13)
    assert (check["selection"]["opinion"], check["selection"]["once"]) == (False, True)


def test_an_answer_must_fit_its_span(client, news):
    path = f"/api/checks/{draw(client, size=1)['id']}"
    for changes in (
        {"target_is_right": None},
        {"verdict": "other"},
        {"verdict": "other", "correction": "name_calling"},
    ):
        assert client.put(f"{path}/1", json=RIGHT | changes).status_code == 422
    assert client.put(f"{path}/2", json=RIGHT).status_code == client.get("/checks/99/1").status_code == 404
    assert client.get(path).json()["precision"] is None
