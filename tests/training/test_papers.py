"""The papers' recipes learn a tiny set through `spinscope train`, on a tiny encoder."""

import pytest

from spinscope.detect import Detector
from spinscope.detect.bundle import open_bundle
from spinscope.detect.format1.bundle import Recipe
from spinscope.training import loop
from spinscope.training.corpus import read_corpus, read_labels
from spinscope.training.recipe import load_recipe, recipe_names
from spinscope.training.scoring.measures import span_score, technique_score
from tests.support.labelled import WORDS, write_corpus
from tests.support.tiny_bundle import LAYERS, make_tiny_encoder

NEURAL = [name for name in recipe_names() if isinstance(load_recipe(name), Recipe)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    make_tiny_encoder(folder / "encoder", WORDS)
    write_corpus(folder / "data")
    return folder


def shrunk(name, folder):
    """The recipe, and the changes that fit it to the tiny encoder and a few seconds."""
    recipe = load_recipe(name)
    changes = [f"encoder={folder / 'encoder'}", f"cut={LAYERS if name == 'bilstm' else 1}", "window=32"]
    for section in ("taggers", "classifier"):
        if getattr(recipe, section):
            changes += [f"{section}.{each}" for each in ("learning_rate=0.02", "epochs=5", "batch_rows=8")]
    return [name, *(argument for change in changes for argument in ("--set", change))]


@pytest.fixture
def train(bare_cli, folder, tmp_path):
    def run(*arguments, output="out"):
        ran = bare_cli(
            "train", *arguments, "--data", folder / "data", "--output", tmp_path / output, "--threads", 1
        )
        assert ran.status == 0, ran.err
        return tmp_path / output

    return run


@pytest.mark.parametrize("name", NEURAL)
def test_a_recipe_learns(name, train, folder):
    output = train(*shrunk(name, folder), "--score-on", "dev")
    recipe, dev = load_recipe(name), read_corpus(folder / "data", "dev")
    if recipe.taggers:
        found = read_labels(output / "dev-spans.tsv", dev.texts, techniques=False)
        assert span_score(found, dev.labels).f1 > 0.8
    if recipe.classifier:
        assert technique_score(read_labels(output / "dev-tc.tsv", dev.texts), dev.labels) > 0.9
    if recipe.taggers and recipe.classifier:
        [analysis] = Detector.load(output).analyze(
            ["The board met and said that greedy clown has fares from the town."]
        )
        assert any("clown" in span.text and span.technique == "name_calling" for span in analysis.spans)
        # Two held-out articles can't show that it finds any technique well enough to count.
        assert open_bundle(output).manifest.measurable == frozenset()


def test_every_tfidf_row_learns(train, folder):
    output, dev = train("tfidf", "--score-on", "dev"), read_corpus(folder / "data", "dev")
    for row in load_recipe("tfidf").rows:
        assert technique_score(read_labels(output / f"dev-{row.name}-tc.tsv", dev.texts), dev.labels) == 1


def test_a_stopped_run_resumes_and_a_manifest_rebuilds_its_bundle(train, folder, monkeypatch):
    arguments = [*shrunk("papers", folder), "--set", "classifier.mapping=[]", "--set", "taggers.epochs=2"]
    unbroken = open_bundle(train(*arguments, output="unbroken"))
    steps = []

    def track(items, description):
        for item in items:
            steps.append(item)
            if len(steps) == 5:
                raise InterruptedError
            yield item

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(loop, "track", track)
    with pytest.raises(InterruptedError):
        train(*arguments)
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 60)
    assert open_bundle(train(*arguments)).manifest == unbroken.manifest
    assert steps[3:7] == [3, 4, 4, 5]
    rebuilt = open_bundle(train(unbroken.folder / "manifest.json", output="rebuilt"))
    assert rebuilt.manifest == unbroken.manifest
    other = open_bundle(train(*arguments, "--seed", 2, output="other"))
    assert other.manifest.checksums["linear"] != unbroken.manifest.checksums["linear"]


def test_a_part_that_was_trained_apart_is_not_trained_again(train, folder, tmp_path):
    arguments = [*shrunk("papers", folder), "--set", "classifier.mapping=[]", "--set", "taggers.epochs=1"]
    assert not train(*arguments, "--part", "cnn-multi").exists()
    [part] = (tmp_path / "out.work").glob("*.safetensors")
    written = part.stat().st_mtime_ns
    bundle = open_bundle(train(*arguments))
    assert part.stat().st_mtime_ns == written
    assert (bundle.folder / "cnn-multi.safetensors").read_bytes() == part.read_bytes()


def test_a_run_that_diverges_stops_and_writes_nothing(bare_cli, folder, tmp_path):
    options = ["--set", "taggers.learning_rate=1e30", "--data", folder / "data", "--output", tmp_path / "out"]
    assert "diverged" in bare_cli("train", *shrunk("focal", folder), *options).refusal
    assert not list(tmp_path.glob("out*/*.safetensors"))
