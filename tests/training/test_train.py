"""Every shipped recipe learns a tiny set through `spinscope train`, on a tiny encoder."""

import json
import re

import pytest

from spinscope.detect import Detector
from spinscope.detect.bundle import open_bundle
from spinscope.detect.manifest import Blend
from spinscope.detect.recipe import Recipe
from spinscope.training import folds
from spinscope.training.corpus import read_corpus, read_labels
from spinscope.training.fitting import loop
from spinscope.training.fitting.linear.written_examples import written_examples
from spinscope.training.recipe_files import load_recipe, recipe_names
from spinscope.training.scoring.measures import span_score, technique_score
from tests.support.labelled import WORDS, write_corpus, write_news
from tests.support.tiny_bundle import LAYERS, make_tiny_encoder

NEURAL = [name for name in recipe_names() if name not in ("tfidf", "context")]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    make_tiny_encoder(folder / "encoder", WORDS)
    write_corpus(folder / "data")
    write_news(folder / "plain.jsonl", plain=True)
    write_news(folder / "news.jsonl", plain=False)
    return folder


def shrink(name, folder):
    """The changes that fit a recipe to the tiny encoder and a few seconds."""
    recipe = load_recipe(name)
    changes = [
        f"encoder={folder / 'encoder'}",
        f"cut={LAYERS if name == 'bilstm' else min(recipe.cut, 1)}",
        "window=32",
    ]
    for section in ("taggers", "classifier"):
        if getattr(recipe, section):
            changes += [
                f"{section}.{each}" for each in ("layers=", "learning_rate=0.02", "epochs=5", "batch_rows=8")
            ]
    if recipe.teacher:
        teacher = folder / "teacher.toml"
        teacher.write_text(
            f'name = "teacher"\nencoder = "{folder / "encoder"}"\ncut = '
            '1\ntargets = "span_and_technique"\nwindow = 32\n'
            '[[taggers]]\nname = "one"\nlearning_rate = 0.02\nepochs = 6\n'
            "[classifier]\nlearning_rate = 0.02\nepochs = 8\nbatch_rows = 8\n"
        )
        changes.append(f"teacher={teacher}")
    return [argument for change in changes for argument in ("--set", change)]


@pytest.fixture
def train(bare_cli, folder, tmp_path):
    def run(*arguments, output="out"):
        data = ["--data", folder / "data", "--plain", folder / "plain.jsonl", "--news", folder / "news.jsonl"]
        ran = bare_cli("train", *data, *arguments, "--output", tmp_path / output, "--threads", 1)
        assert ran.status == 0, ran.err
        return tmp_path / output

    return run


@pytest.mark.parametrize("name", NEURAL)
def test_a_recipe_learns(name, train, folder):
    output = train(name, *shrink(name, folder), "--score-on", "dev")
    recipe, dev = load_recipe(name), read_corpus(folder / "data", "dev")
    assert isinstance(recipe, Recipe)
    if recipe.taggers:
        assert (
            span_score(read_labels(output / "dev-spans.tsv", dev.texts, techniques=False), dev.labels).f1
            > 0.8
        )
    if recipe.classifier:
        assert technique_score(read_labels(output / "dev-tc.tsv", dev.texts), dev.labels) > 0.9
    if recipe.taggers and recipe.classifier:
        [analysis] = Detector.load(output).analyze(
            ["The board met and said that greedy clown has fares from the town."]
        )
        assert any("clown" in span.text and span.technique == "name_calling" for span in analysis.spans)


def test_a_pruned_bundle_is_narrower_and_can_be_trained_further(train, folder):
    pruned = train("fast", *shrink("fast", folder))
    further = train("--start-from", pruned, output="further")
    for bundle in map(open_bundle, (pruned, further)):
        for branch, units in (("spans", 35), ("classifier", 26)):
            [layer] = bundle.network().branch_layers(branch)
            assert layer["expand.weight"].shape[0] == layer["contract.weight"].shape[1] == units
        [analysis] = Detector.load(bundle.folder).analyze(["The board said that greedy clown has fares."])
        assert any("clown" in span.text for span in analysis.spans)


def test_out_of_fold_every_article_is_predicted_by_a_run_without_it(train, folder, monkeypatch):
    learnt, real = [], folds.Run

    def run(recipe, materials):
        learnt.append(set(materials.corpus.texts))
        return real(recipe, materials)

    monkeypatch.setattr(folds, "Run", run)
    output, corpus = (
        train("full", *shrink("full", folder), "--folds", 2),
        read_corpus(folder / "data", "train"),
    )
    assert learnt[0] ^ learnt[1] == set(corpus.texts)
    assert technique_score(read_labels(output / "out-of-fold-tc.tsv", corpus.texts), corpus.labels) > 0.8


def test_the_written_examples_are_whole_spans_of_the_rare_techniques():
    examples = written_examples()
    [text] = examples.texts.values()
    assert not set("{}[]") & set(text)
    spans = [text[label.start : label.end] for label in examples.labels]
    # A span closes a quotation that it opens, as a found one does.
    assert [span for span in spans if not re.fullmatch(r'\w.*(\w|".+")', span)] == []
    assert len({label.technique for label in examples.labels}) == 6


def test_every_tfidf_row_learns(train, folder):
    output, dev = train("tfidf", "--score-on", "dev"), read_corpus(folder / "data", "dev")
    for row in load_recipe("tfidf").rows:
        assert technique_score(read_labels(output / f"dev-{row.name}-tc.tsv", dev.texts), dev.labels) == 1


def test_a_stopped_run_resumes_and_a_manifest_rebuilds_its_bundle(train, folder, monkeypatch):
    arguments = ["full", *shrink("full", folder)]
    unbroken = open_bundle(train(*arguments, output="unbroken"))
    steps = []

    def track(items, description):
        for item in items:
            steps.append(item)
            if len(steps) == 10:
                raise InterruptedError
            yield item

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(loop, "track", track)
    with pytest.raises(InterruptedError):
        train(*arguments)
    assert open_bundle(train(*arguments)).manifest == unbroken.manifest
    assert steps[8:12] == [8, 9, 9, 10]
    monkeypatch.undo()
    assert (
        open_bundle(train(unbroken.folder / "manifest.json", output="rebuilt")).manifest == unbroken.manifest
    )
    assert (
        open_bundle(train(*arguments, "--seed", 2, output="other")).manifest.checksums
        != unbroken.manifest.checksums
    )


def test_training_goes_on_from_a_bundle(train, bare_cli, folder, tmp_path):
    (tmp_path / "small.toml").write_text(
        f'name = "small"\nencoder = "{folder / "encoder"}"\ncut = 1\n'
        'targets = "span_and_technique"\nwindow = 32\n'
        '[[taggers]]\nname = "spans"\nlearning_rate = 0.02\nepochs = 6\n'
        "[classifier]\nlearning_rate = 0.01\nepochs = 8\nbatch_rows = 8\nfeatures = true\n"
    )
    start = open_bundle(train(tmp_path / "small.toml", output="start"))
    # The kept taggers still say the old technique, and on so few spans their weight is a matter of chance.
    thresholds = start.manifest.thresholds.model_copy(
        update={"found": Blend(), "given": Blend(), "second_technique": 1}
    )
    (start.folder / "manifest.json").write_text(
        start.manifest.model_copy(update={"thresholds": thresholds}).model_dump_json()
    )
    start = open_bundle(start.folder)
    relabelled = write_corpus(tmp_path / "relabelled")
    for path in relabelled.glob("*.labels"):
        path.write_text(path.read_text().replace("Name_Calling,Labeling", "Doubt"))
    options = ["--data", relabelled, "--techniques-only", "--set", "classifier.learning_rate=0.01"]
    options += ["--set", "classifier.epochs=10", "--output", tmp_path / "ours", "--threads", 1]
    ran = bare_cli("train", "--start-from", start.folder, *options)
    scores = dict(re.findall(r"\| (\w[^|]*?) +\| +([\d.]+) \|", ran.out))
    after, before = (float(score) for name, score in scores.items() if "TC micro-F1" in name)
    assert (after, scores["Labelled spans that were scored"]) == (100, "6")
    assert before < after
    assert "With 6 spans to score, a gain can't be told from chance" in ran.err
    ours = open_bundle(tmp_path / "ours")
    assert ours.manifest.checksums["spans"] == start.manifest.checksums["spans"]
    assert ours.manifest.thresholds == start.manifest.thresholds
    ran = bare_cli(
        "analyze",
        "-",
        "--model",
        ours.folder,
        "--format",
        "jsonl",
        stdin="The board said that greedy clown has fares.",
    )
    assert [span["technique"] for span in json.loads(ran.out)["spans"]] == ["doubt"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name a recipe"),
        (["nonesuch"], "neither a recipe's name"),
        (["papers", "--set", "taggers.epoch=1"], r"taggers\.0\.epoch: Extra inputs"),
        (["accurate"], "--plain"),
        (["fast", "--folds", "2"], "may have learnt from every fold"),
        (["papers", "--set", "span_level=true"], "span_and_technique"),
        (["tfidf", "--folds", "2"], "a bundle's recipe"),
        (["papers", "--score-on", "test"], "no test-articles"),
        (["--start-from", "accurate", "--set", "cut=3"], "network's shape"),
    ],
)
def test_a_mistake_is_one_line(bare_cli, folder, tmp_path, arguments, message):
    ran = bare_cli("train", *arguments, "--data", folder / "data", "--output", tmp_path / "out")
    assert re.search(message, ran.refusal)
