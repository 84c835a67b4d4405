import json
import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
import torch

from spinscope.core.errors import UserError
from spinscope.detect import Detector
from spinscope.detect.bundle import CLASSIFIER, FITTED, bundle_names, open_bundle, record_scores, write_bundle
from spinscope.detect.neural.network import fetch_encoder
from spinscope.detect.text.document import read_document
from tests.support.texts import RANT
from tests.support.tiny_bundle import make_format_1_bundle, make_tiny_bundle


@pytest.fixture
def folder(tmp_path):
    return make_tiny_bundle(tmp_path / "bundle")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def overwrite(name, content):
    return lambda folder: (folder / name).write_bytes(content)


@pytest.mark.parametrize("make", [make_tiny_bundle, make_format_1_bundle])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "classifier.safetensors").unlink(), "classifier.safetensors is missing"),
        (overwrite("classifier.safetensors", b"cut"), "does not match the manifest's checksum"),
        (overwrite("manifest.json", b"{"), "manifest.json is damaged"),
        (overwrite("manifest.json", b"[]"), "manifest.json is damaged"),
        (lambda folder: edit_manifest(folder, lambda each: each.update(scores=1)), "damaged: scores"),
        (lambda folder: (folder / "manifest.json").unlink(), "neither a bundle's name"),
        (lambda folder: edit_manifest(folder, lambda each: each.update(format=3)), "upgrade spinscope"),
        (overwrite("encoder/model.safetensors", b"x"), "model.safetensors (does not match|than)"),
    ],
)
def test_a_damaged_bundle_is_refused(tmp_path, make, damage, message):
    damage(folder := make(tmp_path / "bundle"))
    with pytest.raises(UserError, match=message):
        Detector.load(folder, cache=tmp_path / "cache")


@pytest.mark.parametrize("change", [{"window": 5_000}, {"cut": 2}, {"cut": 9}])
def test_a_manifest_that_asks_too_much_of_its_encoder_is_refused(folder, tmp_path, change):
    edit_manifest(folder, lambda each: each.update(change))
    with pytest.raises(UserError, match="its encoder has 2 and"):
        Detector.load(folder, "cpu", cache=tmp_path)


def test_weights_are_not_paired_with_another_encoder_or_recipe(folder, tmp_path):
    edit_manifest(folder, lambda each: each.update(own_encoder=False))
    with pytest.raises(UserError, match="trained on another config"):
        open_bundle(folder)
    older = make_format_1_bundle(tmp_path / "older")
    edit_manifest(older, lambda each: each["recipe"].update(cut=0))
    with pytest.raises(UserError, match="mismatched"):
        open_bundle(older)


def test_the_models_name_follows_all_that_changes_results_and_not_scores(folder, tmp_path):
    def model():
        return Detector.load(folder, "cpu", cache=tmp_path).model

    names = [model()]
    bundle = record_scores(open_bundle(folder), "dev", {"si": 0.5})
    assert [model()] == names
    edit_manifest(folder, lambda each: each["decoding"].update(threshold=0.7))
    names.append(model())
    classifier = bundle.weights(CLASSIFIER)
    for branches in ({}, {CLASSIFIER: classifier, FITTED: {"unused": np.ones(1)}}):
        write_bundle(folder, bundle.manifest, branches, bundle.encoder_folder)
        names.append(model())
    make_tiny_bundle(folder, seed=2)
    assert len({*names, model()}) == 5


def test_engines_share_a_checksum_and_so_never_redo_each_others_articles(tiny_model, tiny_format_1):
    for bundle in (tiny_model, tiny_format_1):
        int8, fp32 = (Detector.load(bundle, "cpu", engine=each).model for each in ("int8", "fp32"))
        assert fp32 == int8.replace("/cpu-int8", "/cpu-fp32") != int8


def test_the_models_name_follows_the_rules_and_not_their_comments(tiny_model, tmp_path):
    skipped = shutil.ignore_patterns("*.safetensors", "__pycache__")
    for package in ("core", "detect"):
        copy = tmp_path / "spinscope" / package
        shutil.copytree(files(f"spinscope.{package}"), copy, ignore=skipped)
    script = f"from spinscope.detect import Detector; print(Detector.load({tiny_model!r}, 'cpu').model)"

    def model():
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).strip()

    def append(file, text):
        with (tmp_path / "spinscope" / file).open("a") as opened:
            opened.write(text)

    append("detect/spans.py", '\n# A comment.\n"""A docstring."""\n')
    append("core/word_lists/slogans.txt", "# A comment.\n")
    append("core/word_lists/slogans.txt~", "An editor's copy")
    append("core/word_lists/.DS_Store", "A file manager's")
    names = [model()]
    assert names == [Detector.load(tiny_model, "cpu").model]
    rules = {
        "core/word_lists/slogans.txt": "ferries first",
        "core/names.py": "PARTICLES = frozenset()",
        "detect/spans.py": "LEAST = 0",
    }
    for file, text in rules.items():
        append(file, text)
        names.append(model())
    assert len(set(names)) == 4


def test_a_format_1_checksum_follows_thresholds_and_not_scores(tmp_path):
    folder = make_format_1_bundle(tmp_path)
    before = open_bundle(folder).manifest.checksum
    record_scores(open_bundle(folder), "dev", {"si": 0.5})
    assert open_bundle(folder).manifest.checksum == before
    edit_manifest(folder, lambda each: each["thresholds"]["decoding"].update(strength=0.7))
    assert open_bundle(folder).manifest.checksum != before


def test_a_branch_for_spans_and_the_cut_leave_names_and_voice_as_they_are(folder, tmp_path):
    def read(bundle):
        return Detector.load(bundle, "cpu", cache=tmp_path).read([read_document(RANT)])[0].outputs

    plain, trained = read(folder), read(make_tiny_bundle(tmp_path / "trained", span_branch=True))
    edit_manifest(folder, lambda each: each.update(cut=0))
    for other in (trained, read(folder)):
        for name in ("names", "content", "stance"):
            np.testing.assert_array_equal(getattr(other, name), getattr(plain, name))
        np.testing.assert_array_equal(other.target.values, plain.target.values)
    assert not np.allclose(trained.inside, plain.inside)
    assert not np.allclose(trained.by_mean, plain.by_mean)


def test_processes_that_start_together_build_one_engine(folder, tmp_path):
    script = (
        "import logging, pathlib, sys, numpy; logging.basicConfig(level='INFO')\n"
        "from spinscope.detect import Detector\n"
        "engine = Detector.load(sys.argv[1], 'cpu', cache=pathlib.Path(sys.argv[2])).engine\n"
        "print(engine.trunk([numpy.arange(9)]).branch('words')[0].sum(), 'torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, folder, tmp_path / "cache"]
    processes = [
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) for _ in range(3)
    ]
    outputs, logs = zip(*(process.communicate() for process in processes), strict=True)
    assert len(set(outputs)) == 1
    assert outputs[0].endswith(" False\n"), logs
    assert "".join(logs).count("Building the CPU engine") == 1


def test_a_partly_cleaned_cache_is_built_again(folder, tmp_path):
    Detector.load(folder, "cpu", cache=tmp_path)
    [trunk] = tmp_path.glob("engines/*/trunk.onnx")
    whole = trunk.read_bytes()
    trunk.write_bytes(whole[:100])
    Detector.load(folder, "cpu", cache=tmp_path)
    assert trunk.read_bytes() == whole


@pytest.mark.parametrize(
    ("device", "message"), [(f"cuda:{torch.cuda.device_count()}", "CUDA GPU"), ("tpu", "use auto, cpu")]
)
def test_a_missing_device_is_a_clear_error(tiny_model, device, message):
    with pytest.raises(UserError, match=message):
        Detector.load(tiny_model, device)


def test_the_shipped_weights_are_small_and_the_encoder_is_there_once():
    assert bundle_names() == ["accurate", "fast", "papers"]
    assert sum(path.stat().st_size for path in files("spinscope.detect").rglob("*.safetensors")) < 60e6
    assert open_bundle("fast").encoder_folder == open_bundle("accurate").encoder_folder
    assert [open_bundle(name).has(CLASSIFIER) for name in ("fast", "accurate")] == [False, True]


def test_the_default_downloads_nothing_and_loads_no_older_code(tmp_path):
    script = (
        "import sys; from spinscope.detect import Detector\n"
        f"assert Detector.load('accurate', 'cpu').analyze([{RANT!r}])[0].spans\n"
        "print({'huggingface_hub', 'spacy', 'torch', 'spinscope.detect.format1'} & sys.modules.keys())"
    )
    empty = {"SPINSCOPE_CACHE": str(tmp_path), "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    assert subprocess.check_output([sys.executable, "-c", script], env=os.environ | empty) == b"set()\n"


def test_shipped_encoders_are_fetched_at_a_commit(monkeypatch, tmp_path):
    asked = []

    def download(name, file, revision=None):
        asked.append(revision)
        return str(tmp_path / file)

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    # The second is that of release 0.2's bundles, and of those that users trained from them.
    for encoder in (open_bundle("papers").manifest.recipe.encoder, "FacebookAI/roberta-base"):
        fetch_encoder(encoder)
    assert asked
    assert all(re.fullmatch("[0-9a-f]{40}", revision or "") for revision in asked)


def test_a_technique_is_measurable_by_the_bundles_own_scores(tiny_model):
    manifest = open_bundle(tiny_model).manifest
    assert manifest.measurable is None
    dev = {"flc_doubt": 0.2, "tc_doubt": 0.35, "flc_cliches": 0.09, "tc_cliches": 0.9, "flc_fear": 0.2}
    dev |= {"flc_repetition": 0.19, "tc_repetition": 0.9, "flc_slogans": 0.1, "tc_slogans": 0.35}
    scores = {"held_out": {"flc_cliches": 0.5, "tc_cliches": 0.5}, "dev cpu-int8": dev}
    assert manifest.model_copy(update={"scores": scores}).measurable == {"doubt", "slogans"}
    for name in bundle_names():
        assert "name_calling" in open_bundle(name).manifest.measurable
        assert "bandwagon" not in open_bundle(name).manifest.measurable
