from concurrent.futures import ThreadPoolExecutor
from functools import partial
from xml.etree import ElementTree

import lxml.html
import pandas as pd
import pytest

from spinscope import frames
from spinscope.core.errors import UserError
from spinscope.store.articles.saving import save
from spinscope.store.checks.checks import Draw, add_check
from tests.support.articles import store
from tests.support.postgres import query
from tests.support.waiting import wait_for
from tests.support.web import counted_news, served

ATTACK = "Mayor Ida Marsh is a greedy, spineless coward who has betrayed this town."
PLAIN = "The harbour board met on Tuesday and put off its vote on the ferry fares until June."
FRENCH = (
    "Le conseil du port s'est réuni mardi et a reporté son vote sur les tarifs du bac jusqu'au mois de juin."
)


@pytest.fixture
def study():
    rows = [
        {
            "Case": f"{number:03}",
            "Story": f"{PLAIN} It heard {number + 2} objections. {ATTACK * (number % 3 > 0)} {PLAIN}",
            "outlet": f"Paper {number % 4}",
            "date": pd.Timestamp(2019, 5, 1 + number),
            "Side": "left" if number % 2 else "right",
            "stance": number,
        }
        for number in range(12)
    ]
    rows[1]["date"] = pd.NaT
    rows[3]["Story"], rows[6]["Story"] = FRENCH, None
    return pd.DataFrame(rows).set_index("Case")


def test_analyze_gives_a_row_for_each_span_under_its_input_rows_index(study, monkeypatch, tmp_path):
    monkeypatch.setenv("SPINSCOPE_HOME", str(tmp_path / "home"))
    with pytest.warns(UserWarning, match="not analysed: 1 fr"):
        found = frames.analyze(study, text="Story")
    assert list(found.index.unique()) == [
        case for case, text in study.Story.dropna().items() if ATTACK in text
    ]
    for case, span in found.iterrows():
        assert study.Story[case][span.start_char : span.end_char] == span.text in span.sentence
    assert "Ida Marsh" in set(found.target) and set(found.voice) == {"own"}
    assert not (tmp_path / "home").exists()
    assert list(frames.analyze(study[:0], text="Story").columns) == list(found.columns)
    with pytest.raises(UserError, match="Story"):
        frames.analyze(study)


def test_a_notebook_shows_highlights_and_markup_stays_text():
    analysis = frames.highlight(f"{PLAIN} <script>alert(1)</script> {ATTACK}")
    shown = lxml.html.fromstring(analysis._repr_html_())
    assert shown.find("p").text_content() == analysis.text and shown.find(".//script") is None
    assert [mark.text for mark in shown.iter("mark")] == [span.text for span in analysis.spans] != []
    assert analysis.spans[0].technique in shown.find("ul").text_content()


@pytest.mark.parametrize("name", ["rates", "chart", "targets", "spans", "articles", "compare"])
def test_a_function_that_pools_collections_warns_its_caller(name, engine, cli, recwarn):
    store(engine, *counted_news("Herald", [1], collection="Ports"), *counted_news("Post", [1]))
    ask = partial(getattr(frames, name), **{"a_outlet": "Herald"} if name == "compare" else {})
    ask(collection="Ports")
    assert not recwarn.list
    with pytest.warns(UserWarning, match=r"They are \(none\) and Ports; choose one with collection=") as said:
        ask()
    assert said[0].filename == __file__


@pytest.mark.parametrize("asked_by", ["rates", "check", "digest"])
def test_a_figure_as_of_a_moment_includes_the_write_that_was_under_way(engine, cli, asked_by):
    def has_both_outlets(moment):
        if asked_by == "rates":
            return sorted(frames.rates(as_of=moment).outlet) == ["Herald", "Post"]
        if asked_by == "check":
            return len(add_check(engine, Draw(as_of=moment)).sample) == 2
        return "Post" in cli("digest", "--all-time", "--as-of", moment.isoformat()).out

    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
    store(engine, *counted_news("Herald", [1]))
    with ThreadPoolExecutor(1) as pool:
        with engine.begin() as connection:
            save(connection, counted_news("Post", [1]))
            [(moment,)] = query(engine, "SELECT clock_timestamp()")
            cited = pool.submit(has_both_outlets, moment)
            wait_for(lambda: query(engine, waiting), "the reader to wait")
        assert cited.result()


def test_a_study_gives_the_same_figures_in_python_sql_export_and_on_the_page(
    study, cli, postgres_queue, tmp_path
):
    with pytest.warns(UserWarning, match="1 row could not be read"):
        rows = frames.ingest(study, collection="ferry", columns={"id": "Case", "text": "Story"})
    assert list(rows.index[~rows.queued]) == ["006"] and "text" in rows.note["006"]

    articles = frames.articles(collection="ferry").set_index("source_id")
    assert sorted(articles.index) == sorted(rows.index[rows.queued])
    assert (articles.own_spans["000"], articles.language["003"]) == (0, "fr") and pd.isna(
        articles.own_spans["003"]
    )
    assert articles.Side.to_dict() == study.Side.drop("006").to_dict()
    spans = frames.spans(collection="ferry")
    assert set(spans.stance.dropna()) == {"against"}
    assert list(spans.field_stance) == [str(int(case)) for case in spans.source_id]

    rates = frames.rates(by="Side", collection="ferry").set_index("Side")
    counts = rates.own_spans.to_dict()
    assert min(counts.values()) > 0 and rates.not_analysed.to_dict() == {"left": 1, "right": 0}
    assert articles.groupby("Side").own_spans.sum().to_dict() == counts
    assert spans[spans.in_rate].groupby("Side").size().to_dict() == counts
    assert frames.rates(by=None).own_spans.item() == sum(counts.values())
    assert frames.rates(by=None, field={"stance": [1, 2.0]}).articles.item() == 2
    in_sql = frames.sql("SELECT * FROM field_rates('Side', 'ferry')").set_index("value")
    figures = ["own_rate", "own_low", "own_high"]
    assert in_sql[figures].to_dict() == rates[figures].to_dict()
    sides = {"a_field": "side:left", "b_field": "side:right"}
    with served(postgres_queue.settings, postgres_queue.engine) as client:
        paged = client.get("/api/outlets", params={"by": "Side", "collection": "ferry"}).json()["items"]
        compared = client.get("/api/compare", params=sides).json()
    assert {row["outlet"]: row["figures"]["own_rate"] for row in paged} == rates.own_rate.to_dict()
    ratio = frames.compare(**sides).loc["A"]
    assert (ratio.ratio, ratio.ratio_low) == (compared["ratio"], compared["ratio_low"])

    attacked = frames.targets(by="Side").set_index(["target", "Side"]).spans["Ida Marsh"]
    assert attacked.to_dict() == spans[spans.target == "Ida Marsh"].groupby("Side").size().to_dict()
    frames.chart(by="Side").save(tmp_path / "rates.svg")
    assert {"left", "right"} <= set(ElementTree.parse(tmp_path / "rates.svg").getroot().itertext())

    assert cli("export", "--articles", "-o", tmp_path / "a.xlsx").status == 0
    sheet = pd.read_excel(tmp_path / "a.xlsx", dtype={"source_id": str}).set_index("source_id")
    assert sheet.own_spans.dropna().to_dict() == articles.own_spans.dropna().to_dict()


def test_a_last_day_alone_leaves_no_earlier_day_out(study, cli):
    study = study.dropna().rename(columns={"Story": "text"})
    frames.ingest(study)
    chosen = frames.articles(until="2020-01-01")
    assert frames.rates(by=None, until="2020-01-01").articles.item() == chosen.counted.sum() == 9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: frames.rates(colection="ferry"), "colection: is no filter"),
        (lambda: frames.rates(by="side"), "side"),
        (lambda: frames.spans(outlet=pd.Series([])), "outlet is an empty list"),
        (lambda: frames.rates(field={"side": []}), "side is an empty list"),
        (lambda: frames.compare(), "sides are the same"),
        (lambda: frames.sql("DELETE FROM texts"), "read-only"),
        (lambda: frames.ingest(pd.DataFrame([["a", "b"]], columns=["text", "text"])), "two columns"),
    ],
)
def test_a_mistake_is_named(cli, call, cause):
    with pytest.raises(UserError, match=cause):
        call()
