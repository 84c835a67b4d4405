"""Checking a figure by a random sample."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import lxml.html
import pytest

from spinscope.store import users
from spinscope.store.checks import checks
from spinscope.store.checks.checks import Answer
from spinscope.store.checks.estimates import corrected
from spinscope.store.pruning import Pruning
from tests.support.articles import DAY, NOON, analysed, prose, span, store
from tests.support.entities import insulting, person
from tests.support.followers import follow
from tests.support.postgres import query
from tests.support.waiting import wait_for
from tests.support.web import counted_news, csv_rows, page, texts

FIGURE = {"entity": "marta quillon", "technique": "name_calling", "outlet": ["Herald"]}
PAIR = {"entity": None, "technique": None, "outlet": [], "a_outlet": ["Herald"], "b_outlet": ["Post"]}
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


@pytest.fixture
def two_outlets(engine):
    """The Herald has twice the Post's rate."""
    store(engine, *counted_news("Herald", [2] * 20), *counted_news("Post", [1] * 20))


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
    assert [whole["spans"], *whole["rate"].values()] == pytest.approx(
        [figure[f"own_{x}"] for x in ("spans", "rate", "low", "high")], abs=0.001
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
    rate, adjusted = check["rate"], check["corrected_rate"]
    assert adjusted["value"] == pytest.approx(rate["value"] / 2)
    assert adjusted["low"] < min(rate["low"] / 2, rate["value"] * check["precision"]["low"])
    document = page(client, f"/checks/{check['id']}")
    assert texts(document, "#answer")[0].startswith("4 of 8 passages held up: 50% (")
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
    assert [texts(document, f"#{way} tbody td b")[0] for way in ("random", "hand")] == ["50%", "100%"]
    assert client.delete(f"/api/checks/{check['id']}").status_code == 204
    assert [row["marked"] for row in client.get("/api/marks/precision").json()] == [3, 3]


def test_a_check_outlives_a_reprocess_and_a_prune_and_says_so(client, engine, news):
    before = answer(client, draw(client, size=3), {}, {"verdict": "wrong"})
    store(engine, *(analysed(made, model="test-2") for made, _ in news))
    with engine.connect() as connection:
        list(Pruning(connection).run())
    after = client.get(f"/api/checks/{before['id']}").json()
    assert (after["precision"], after["corrected_rate"]) == (before["precision"], before["corrected_rate"])
    assert "3 drawn passages" in texts(page(client, f"/checks/{before['id']}"), "#changed")[0]
    assert texts(page(client, f"/checks/{before['id']}/3"), ".question mark") == ["a puppet"]
    assert client.put(f"/api/checks/{before['id']}/3", json=RIGHT).json()["precision"]["right"] == 2


def test_the_methods_of_a_check_by_0_2_do_not_claim_this_releases_way_of_counting(client, engine, news):
    assert "counted once" in answer(client, draw(client, technique=None), {})["methods"]
    query(engine, "UPDATE checks SET release = DEFAULT")
    methods = client.get("/api/checks/1").json()["methods"]
    assert methods.startswith("We used spinscope 0.2 ") and "counted once" not in methods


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


def test_no_other_check_and_no_mark_changes_a_finished_check(client, news):
    first = answer(client, draw(client, size=5), {}, {}, *[{"verdict": "wrong"}] * 3)
    assert first["precision"]["value"] == 0.4
    answer(client, draw(client, size=5), *[{"verdict": "wrong"}] * 5)
    key = {name: first["sample"][4][name] for name in ("article_id", "start", "end", "technique")}
    client.post("/api/marks", json=key | {"verdict": "right"}).raise_for_status()
    assert client.get("/api/checks/1").json() == first
    for mark in client.get("/api/marks").json()["items"]:
        client.delete(f"/api/marks/{mark['id']}").raise_for_status()
    assert client.get("/api/checks/1").json() == first


def test_two_coders_keep_their_own_answers_and_a_disagreement_counts_as_a_half(client, news):
    check = draw(client, size=4)
    ann, no = {"coder": "Ann"}, {"verdict": "wrong"}
    answer(client, check, ann, ann, ann, ann | no)
    bens = answer(
        client, check, *({"coder": "Ben"} | said for said in ({}, {}, {"voice_is_right": False}, no))
    )
    assert bens["coders"] == {"Ben": 4}
    answer(client, check, {"coder": " ANN "})

    both = client.get("/api/checks/1").json()
    assert (both["precision"]["right"], both["precision"]["answered"]) == (2.5, 4)
    links = page(client, "/checks/1", others=True).cssselect("#agreement a")
    alone = [(one.text_content(), texts(page(client, one.get("href")), "#answer")[0][:6]) for one in links]
    assert alone == [("Ann", "3 of 4"), ("Ben", "2 of 4")]
    assert both["agreement"]["holds_up"] == {"spans": 4, "agreed": 3, "alpha": pytest.approx(8 / 15)}
    assert both["agreement"]["technique"]["alpha"] == 1
    said = texts(page(client, "/checks/1", others=True), "#agreement p")[0]
    assert "3 of 4 passages (Krippendorff's alpha 0.53)" in said and "too low" in said and "a half" in said
    rows = csv_rows(client, "/checks/1.csv")
    assert [(row["coder"], row["holds_up"]) for row in rows[4:6]] == [("Ann", "true"), ("Ben", "false")]

    client.post("/checks/1/forget", data={"coder": "ben"})
    assert client.get("/api/checks/1").json()["precision"]["right"] == 3


def test_answers_that_are_changed_after_a_discussion_move_the_result_and_not_the_agreement(client, news):
    check = draw(client, size=4)
    ann, ben, no = {"coder": "Ann"}, {"coder": "Ben"}, {"verdict": "wrong"}
    answer(client, check, ann, ann, ann, ann | no)
    answer(client, check, ben, ben, ben | no, ben | no)
    before = client.get("/api/checks/1").json()
    assert "After changing" not in before["methods"]
    for _ in range(2):
        answer(client, check, ben, ben, ben)

    after = client.get("/api/checks/1").json()
    assert (before["precision"]["right"], after["precision"]["right"]) == (2.5, 3)
    assert after["agreement"] == before["agreement"]
    assert (
        "holds up for 3 of 4 passages (Krippendorff's alpha 0.53). "
        "After changing some answers, they agreed for 4 of 4 passages (Krippendorff's alpha 1.00)."
    ) in after["methods"]
    changed = csv_rows(client, "/checks/1.csv")[5]
    assert (changed["coder"], changed["first_holds_up"], changed["holds_up"]) == ("Ben", "false", "true")


def test_a_slip_that_is_mended_at_once_on_the_page_is_no_first_answer(client, engine, news):
    draw(client, size=2)

    def agreed_after(*answers):
        for coder, number, verdict in answers:
            client.post(f"/checks/1/{number}", data=RIGHT | {"coder": coder, "verdict": verdict})
        check = client.get("/api/checks/1").json()
        return check["agreement"]["holds_up"]["agreed"], check["latest_agreement"]["agreed"]

    slip = ("Ben", 1, "wrong"), ("Ben", 1, "right")
    assert agreed_after(("Ann", 1, "right"), ("Ann", 2, "right"), *slip, ("Ben", 2, "wrong")) == (1, 1)
    query(engine, "UPDATE check_answers SET answered_at = answered_at - interval '5 minutes'")
    # In a discussion, Ben steps past his answer, goes back and changes it.
    assert agreed_after(("Ben", 2, "wrong"), ("Ben", 2, "right")) == (1, 2)


def test_a_coder_sees_nothing_of_anothers_answers_until_they_are_kept_as_marks(client, news):
    check = draw(client, size=2)
    paths = (
        "/checks/1/1?coder=Ben",
        "/checks/1?coder=Ben",
        f"/articles/{drawn(check)[0]}",
        "/marks",
        "/search",
    )
    before = [texts(page(client, path), "main") for path in paths]
    answer(client, check, *[{"coder": "Ann", "verdict": "other", "correction": "fear"}] * 2)
    assert [texts(page(client, path), "main") for path in paths] == before
    assert "Herald" not in before[0][0]

    answer(client, check, {"coder": "Ben", "verdict": "other", "correction": "fear"}, {"coder": "Ben"})
    client.post("/checks/1/marks")
    [mark] = client.get("/api/marks").json()["items"]
    assert (mark["article_id"], mark["correction"], mark["is_random"]) == (drawn(check)[0], "fear", True)


def reachable(client, start):
    """The pages of checks that links lead to, short of the one that offers every answer."""
    found, waiting = {}, [start]
    while waiting:
        if (path := waiting.pop()) not in found:
            response = client.get(path, follow_redirects=True)
            found[path] = response.text
            links = lxml.html.fromstring(response.text).cssselect("main a[href^='/checks']")
            waiting += (one.get("href") for one in links if "every answer" not in one.text_content())
    return found


@pytest.mark.parametrize("is_logged_in", [False, True])
def test_no_link_leads_a_coder_to_anothers_answers_or_the_outlets_before_they_finish(
    client, engine, news, is_logged_in
):
    check = draw(client, size=2)
    answer(client, check, *[{"coder": "Ann", "verdict": "other", "correction": "fear"}] * 2)
    if is_logged_in:
        with engine.begin() as connection:
            users.add(connection, "ben", "a long enough password", "editor")
        client.auth = ("ben", "a long enough password")
    for number in (1, 2):
        pages = reachable(client, "/checks") | reachable(client, "/checks/1/1?coder=Ben")
        assert "/checks/1" in pages and not [path for path in pages if ".csv" in path or "others" in path]
        assert all("1 of 1" in text for text in pages.values() if "passage held up" in text)
        assert not [path for path, text in pages.items() if "passages held up" in text]
        client.put(f"/api/checks/1/{number}", json=RIGHT | {"coder": "Ben"})
    assert any("Krippendorff" in text for text in reachable(client, "/checks/1?coder=Ben").values())
    assert client.get("/checks/1").status_code == (200 if is_logged_in else 303)


def test_a_span_that_a_coder_has_yet_to_answer_is_not_kept_as_a_mark(client, news):
    check = draw(client, size=2)
    answer(client, check, {"coder": "Ann"}, {"coder": "Ann"})
    answer(client, check, {"coder": "Ben"})
    client.post("/checks/1/marks")
    assert [mark["article_id"] for mark in client.get("/api/marks").json()["items"]] == drawn(check)[:1]


def test_next_goes_to_the_next_span_and_from_the_last_to_one_that_is_open(client, news):
    draw(client, size=3)

    def after(number, **changes):
        form = {"coder": "Ann", "verdict": "right", "voice_is_right": "true", "target_is_right": "true"}
        return client.post(f"/checks/1/{number}", data=form | changes).headers["location"]

    assert [after(2), after(3)] == ["/checks/1/3?coder=Ann", "/checks/1/1?coder=Ann"]
    assert [after(1), after(3)] == ["/checks/1/2?coder=Ann", "/checks/1?coder=Ann"]
    after(1, verdict="other", correction="")
    after(2, verdict="wrong", correction="fear")
    after(3, verdict="right", correction="fear")
    said = [(span["verdict"], span["correction"]) for span in client.get("/api/checks/1").json()["sample"]]
    assert said == [("wrong", None), ("other", "fear"), ("right", None)]


def test_the_start_page_offers_the_half_done_check_even_after_its_days_have_moved_on(client, engine, news):
    answer(client, draw(client, size=3), {"coder": "Ann"})
    draw(client, outlet=["Post"])
    store(engine, insulting("next day", person("Marta Quillon"), outlet="Herald", published_at=NOON + DAY))
    [row] = page(client, "/check", **FIGURE).cssselect("#checks tbody tr")
    assert texts(row, "td") == ["Ann: 1 of 3 · Continue"]
    assert client.get(row.cssselect("td a")[0].get("href")).headers["location"] == "/checks/1/2?coder=Ann"


def test_exports_have_each_spans_text_sentence_outlet_date_and_url_even_after_a_prune(client, engine, news):
    check = answer(client, draw(client, size=2), {})
    key = {"article_id": "other outlet", "start": 15, "end": 23, "technique": "name_calling"}
    client.post("/api/marks", json=key | {"verdict": "right"}).raise_for_status()
    with engine.connect() as connection:
        list(Pruning(connection).run())
    rows = csv_rows(client, "/checks/1.csv") + csv_rows(client, "/marks.csv")
    ids = [*drawn(check), "other outlet", drawn(check)[0]]
    assert [row["url"] for row in rows] == [f"https://herald.example/{id}" for id in ids]
    assert [row["outlet"] for row in rows] == ["Herald", "Herald", "Post", "Herald"]
    assert {(row["text"], row["sentence"], row["dated_at"][:10]) for row in rows} == {
        ("a puppet", "Marta Quillon: a puppet.", "2026-03-10")
    }


def test_a_comparison_is_checked_on_both_sides_and_gives_the_corrected_ratio(client, two_outlets):
    check = draw(client, **PAIR, size=10)
    sides = [span["side"] for span in check["sample"]]
    assert {(span["side"], span["outlet"]) for span in check["sample"]} == {("a", "Herald"), ("b", "Post")}
    assert all(set(sides[at : at + 2]) == {"a", "b"} for at in range(0, 20, 2)) and set(sides[::2]) == {
        "a",
        "b",
    }
    plain = client.get("/api/compare", params={"a_outlet": "Herald", "b_outlet": "Post"}).json()
    ends = [plain[name] for name in ("ratio", "ratio_low", "ratio_high")]
    assert list(check["ratio"].values()) == pytest.approx(ends, abs=0.005)

    given = {"coder": "Ann", "target_is_right": None}
    assert answer(client, check, given)["corrected_ratio"] is None
    assert not page(client, "/checks/1/2", coder="Ann").cssselect("a[href^='/checks/1?']")
    wrong = {"a": 6, "b": 2}
    verdicts = ("wrong" if sides[:at].count(side) < wrong[side] else "right" for at, side in enumerate(sides))
    result = answer(client, check, *(given | {"verdict": verdict} for verdict in verdicts))
    ratio = result["corrected_ratio"]
    assert ratio["value"] == pytest.approx(2 * 0.4 / 0.8)
    assert ratio["low"] < plain["ratio_low"] / 2 and ratio["high"] > plain["ratio_high"] / 2
    document = page(client, "/checks/1", others=True)
    assert "takes the ratio from 2.0 to 1.0" in texts(document, "#answer")[0]
    assert "can't tell whether Herald used" in result["finding"]
    assert texts(document, "#methods blockquote") == [result["methods"]]
    for said in (
        "model test-1",
        "40 passages in 20 articles",
        "10 and 10 passages",
        "one coder",
        "missed",
        "MOVER",
    ):
        assert said in result["methods"]


def test_wrong_flags_that_make_an_outlet_stand_out_are_not_counted_twice_in_the_interval(client, engine):
    for outlet, count in (("Herald", 4), ("Bugle", 1), ("Star", 1), ("Post", 1), ("Mail", 1), ("Sun", 1)):
        store(engine, *counted_news(outlet, [count] * 4))
    groups = {"a_outlet": ["Herald", "Bugle", "Star"], "b_outlet": ["Post", "Mail", "Sun"]}
    check = draw(client, **PAIR | groups)
    assert check["unit"] == "outlet" and "only 3 outlets" in check["caveat"]
    with engine.begin() as connection:
        drawn = checks.find_check(connection, 1)
        for one in drawn.sample:
            verdict = "wrong" if one.outlet == "Herald" and one.start else "right"
            checks.save_answer(connection, drawn, one.number, Answer("Ann", verdict, None, True, None))
        result = checks.find_check(connection, 1)
    apart = corrected(result.ratio, *(side.precision for side in result.sides))
    assert apart.low < result.corrected_ratio.low < 1 < result.corrected_ratio.high < apart.high
    assert result.corrected_ratio.value == pytest.approx(1)
    assert texts(page(client, "/checks/1", others=True), "#caveat") == [check["caveat"]]


def test_whoever_is_logged_in_answers_under_their_name_and_a_viewer_changes_nothing(client, engine, news):
    draw(client, size=2)
    password = "a long enough password"
    with engine.begin() as connection:
        users.add(connection, "ann", password, "editor")
        users.add(connection, "ben", password, "viewer")
    client.auth = ("ann", password)
    form = {"coder": "ben", "verdict": "wrong"}
    assert [client.post(f"/checks/1/{n}", data=form).headers["location"] for n in (1, 2)] == [
        "/checks/1/2?coder=ann",
        "/checks/1?coder=ann",
    ]
    client.post("/checks/1/marks")
    client.auth = ("ben", password)
    assert client.post("/checks/1/1", data=form).status_code == 403
    assert query(engine, "SELECT DISTINCT coder FROM check_answers") == [("ann",)]
    assert not page(client, "/checks/1/1?coder=ann").cssselect(".badge")
    for path in ("/check", "/checks", "/checks/1?others=true", "/checks/1/coders", "/checks/1/1", "/marks"):
        assert not page(client, path).cssselect("main form[method=post]"), path


def test_a_comparison_on_the_same_events_draws_only_from_those(client, engine):
    def told(outlet, number):
        [(made, _)] = counted_news(outlet, [1], topic=str(number))
        text = f"Bad. {prose(number, 30)} {prose(made.id, 25)}"
        return analysed(replace(made, text=text, title=prose(number, 8)), span(text, "Bad"))

    follow(
        engine,
        *(told(outlet, number) for outlet in ("Herald", "Post") for number in range(3)),
        told("Post", 7),
    )
    pair = {"a_outlet": "Herald", "b_outlet": "Post", "same_events": "true"}
    assert client.get("/api/compare", params=pair).json()["shared_events"] == 3
    [form] = page(client, "/check", **pair).cssselect("form.draw")
    client.post("/check", data=dict(form.form_values()) | {"size": 50})
    check = client.get("/api/checks/1").json()
    assert (check["unit"], [side["spans"] for side in check["sides"]], len(check["sample"])) == (
        "event",
        [3, 3],
        6,
    )
    assert not page(client, "/check", **pair | {"same_events": "false"}).cssselect("#checks")
