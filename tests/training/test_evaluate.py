import json
import shutil
from xml.etree import ElementTree

import pytest

from spinscope.core.analysis import Analysis, Span
from spinscope.core.settings import Settings
from spinscope.detect import Detector
from spinscope.training.bench import RECIPE, Bench
from spinscope.training.corpus import read_corpus
from spinscope.training.scoring import flips
from tests.support.labelled import write_corpus, write_news


@pytest.fixture
def data(tmp_path, monkeypatch, tiny_model):
    monkeypatch.setenv("SPINSCOPE_MODEL", tiny_model)
    return write_corpus(tmp_path / "data")


@pytest.mark.parametrize("model", ["tiny_model", "tiny_format_1"])
def test_predict_and_evaluate_agree(bare_cli, data, tmp_path, model, request, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_MODEL", request.getfixturevalue(model))
    direct = json.loads(bare_cli("evaluate", "--data", data, "--split", "train", "--format", "json").out)
    assert 0 < direct["si"] == direct["si_without_line_breaks"] < 1
    for task in ("si", "flc", "tc"):
        spans = ["--spans", data / "train-task-flc-tc.labels"] * (task == "tc")
        lines = bare_cli("predict", data / "train-articles", "--task", task, *spans).out
        assert {line.count("\t") for line in lines.splitlines()} == {2 if task == "si" else 3}
        (tmp_path / "ours.tsv").write_text(lines)
        file = ["--predictions", tmp_path / "ours.tsv", "--task", task]
        scored = bare_cli("evaluate", "--data", data, "--split", "train", *file, "--format", "json")
        assert json.loads(scored.out)[task] == pytest.approx(direct[task])


def test_tc_ignores_the_given_labels_and_gives_a_repeated_span_two_techniques(bare_cli, data, tmp_path):
    (tmp_path / "spans").write_text("121\t?\t4\t20\n121\t?\t4\t20\n")
    ran = bare_cli("predict", data / "dev-articles", "--task", "tc", "--spans", tmp_path / "spans")
    first, second = (line.split("\t") for line in ran.out.splitlines())
    assert first[::2] == second[::2] == ["121", "4"]
    assert first[1] != second[1]


def test_the_report_has_every_part(bare_cli, data, tmp_path, tiny_format_1, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_MODEL", tiny_format_1)
    extras = ["--plain", write_news(tmp_path / "plain.jsonl", plain=True), "--plot", tmp_path / "plot.svg"]
    ran = bare_cli("evaluate", "--data", data, "--split", "train", "--members", "--details", *extras)
    for part in ("FLC F1", "held-out plain news", "second: SI F1", "span_score >= 0.5", "14 bandwagon"):
        assert part in ran.out
    assert len(ElementTree.parse(tmp_path / "plot.svg").findall("{*}polyline")) == 3


def test_members_are_refused_for_one_model(bare_cli, data):
    assert "tiny is one model" in bare_cli("evaluate", "--data", data, "--members").refusal


def test_the_scores_of_a_file_are_not_taken_for_recorded(bare_cli, data):
    file = ["--predictions", data / "dev-task-flc-tc.labels", "--task", "flc"]
    assert "--record is for a bundle's" in bare_cli("evaluate", "--data", data, *file, "--record").refusal


def test_a_swap_changes_one_name_and_a_flip_is_counted():
    text = (
        "The harbour board said that Iran would pay for the ferry. Mary Wilson "
        "told the board that it was wrong. "
        "Last week John Harris said that the fares were far too high."
    )
    pairs = flips.make_pairs([text], Detector.load("fast", "cpu", 1))
    assert [pair.kind for pair in pairs] == ["nation", "person", "person", "unlisted"]
    assert "said that Veldavia would" in pairs[-1].swapped
    assert pairs[0].swapped.endswith(" would pay for the ferry.")
    assert "Iran " not in pairs[0].swapped
    assert "John Harris told the board that it was wrong." in [pair.swapped for pair in pairs]
    span = Span(0, 3, "The", "doubt", 1, 1, "own", 0, 3)
    analyses = {
        sentence: Analysis(sentence, "en", 9, "biased", (span,) * ("Iran " in sentence))
        for pair in pairs
        for sentence in pair[1:]
    }
    rates = flips.flip_rates(pairs, analyses)
    assert (rates["flip_rate"], rates["flip_rate_nation"], rates["flip_rate_person"]) == (1 / 3, 1, 0)
    assert rates["flip_rate_unlisted"] == 1


def test_bench_runs_every_contender_on_the_same_articles(data, tiny_model, capsys, monkeypatch):
    monkeypatch.setattr("spinscope.training.bench._PAPER_ENCODER", f"{tiny_model}/encoder")
    bench = Bench(read_corpus(data, "train"), "cpu", 1, Settings().cache)
    timings = bench.compare([tiny_model], True, 1)
    recipe, stock, ours = (timings[name] for name in (RECIPE, "tiny, stock int8", "tiny"))
    # Each row goes through one branch, so a shared trunk saves nothing. Their spans may differ a little.
    assert recipe.operations > ours.operations > 0
    assert stock.operations == pytest.approx(ours.operations, rel=0.05)
    assert len(set(stock.found) & set(ours.found)) > 0.7 * len(ours.found)
    rows = [line.split("|")[1].strip() for line in capsys.readouterr().out.splitlines() if line[:2] == "| "]
    assert rows == ["System", RECIPE, "tiny, stock int8", "tiny"]


def test_bench_tells_two_bundles_of_one_name_apart(data, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("spinscope.training.bench._PAPER_ENCODER", f"{tiny_model}/encoder")
    monkeypatch.setattr("spinscope.training.bench.in_own_process", lambda call, *arguments: call(*arguments))
    monkeypatch.setattr("spinscope.training.bench._PRODUCT_SECONDS", 0.05)
    models = [tiny_model, str(shutil.copytree(tiny_model, tmp_path / "copy"))]
    bench = Bench(read_corpus(data, "dev"), "cpu", 1, Settings().cache)
    assert list(bench.compare(models, False, 1)) == [RECIPE, *models]
