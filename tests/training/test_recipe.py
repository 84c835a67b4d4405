"""Recipes, and what `spinscope train` says to a mistake."""

import re

import pytest

from spinscope.detect.bundle import open_bundle
from spinscope.training.recipe import load_recipe
from tests.support.labelled import write_corpus, write_news

OLD_RECIPE = """
name = "ours"
encoder = "FacebookAI/roberta-base"
cut = 6
targets = "span_and_technique"
gate = true
screen = false

[[taggers]]
name = "spans"
pruning = { units = 0.4 }
"""


@pytest.mark.parametrize("name", ["accurate", "fast", "papers"])
def test_a_shipped_bundle_holds_the_recipe_of_its_name(name):
    assert load_recipe(str(open_bundle(name).folder)) == load_recipe(name)


def test_accurate_is_fast_with_a_classifier():
    assert load_recipe("accurate").classifier
    assert load_recipe("accurate", ["name=fast", "classifier="]) == load_recipe("fast")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name a recipe"),
        (["nonesuch"], "neither a recipe's name"),
        (["papers", "--set", "taggers.epoch=1"], r"taggers\.0\.epoch: Extra inputs"),
        (["papers", "--set", "epochs"], "expected KEY=VALUE"),
        (["papers", "--score-on", "test"], "no test-articles"),
        (["papers", "--techniques-only"], "needs a bundle to --start-from"),
        (["papers", "--news", "news.jsonl"], "only the recipes accurate and fast"),
        (["papers", "--output", "news.jsonl"], "is a file"),
        (["papers", "--work", "."], "out is in the work folder"),
        (["papers", "--set", "span_level=true"], "uses span_level, which 0.3 no longer trains"),
        (["old.toml"], 'uses gate, pruning, targets = "span_and_technique", which 0.3 no longer trains'),
        (["context.toml"], "the recipe context.toml is wrong"),
        (["large"], r"large is neither a recipe's name \(accurate, "),
        (["accurate"], "needs unlabelled news from --news.*--start-from accurate"),
        (["accurate", "--news", "news.jsonl"], "has no ptc/"),
        (["fast", "--set", "student.steps=0"], r"student\.steps: Input should be greater than 0"),
        (["fast", "--part", "classifier"], "--part is for the papers' recipes"),
        (["--start-from", "accurate", "--set", "cut=3"], "cut: Extra inputs"),
        (["--start-from", "accurate", "--set", "classifier.distil=true"], "uses distil"),
        (["--start-from", "papers"], "format 1, which still analyses but can't be trained further"),
    ],
)
def test_a_mistake_is_one_line(bare_cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "data")
    write_news(tmp_path / "news.jsonl", plain=False)
    (tmp_path / "old.toml").write_text(OLD_RECIPE)
    (tmp_path / "context.toml").write_text("[first]\nlayers = 5\n")
    assert re.search(message, bare_cli("train", "--data", "data", "--output", "out", *arguments).refusal)
    assert not (tmp_path / "out").exists()
