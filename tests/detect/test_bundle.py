import json
import re
import subprocess
import sys

import pytest
import torch
from safetensors.numpy import load_file

from spinscope.core.errors import UserError
from spinscope.detect import Detector
from spinscope.detect.bundle import bundle_names, open_bundle, record_scores
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.encoders import fetch_encoder
from spinscope.training.recipe_files import load_recipe
from tests.support.tiny_bundle import make_tiny_bundle


@pytest.fixture
def folder(tmp_path):
    return make_tiny_bundle(tmp_path / "bundle")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "first.safetensors").unlink(), "first.safetensors is missing"),
        (
            lambda folder: (folder / "first.safetensors").write_bytes(b"cut"),
            "does not match the manifest's checksum",
        ),
        (lambda folder: (folder / "manifest.json").write_text("{"), "manifest.json is damaged"),
        (lambda folder: (folder / "manifest.json").unlink(), "neither a bundle's name"),
        (lambda folder: edit_manifest(folder, lambda each: each.update(format=2)), "upgrade spinscope"),
        (lambda folder: edit_manifest(folder, lambda each: each["recipe"].update(cut=0)), "mismatched"),
        (
            lambda folder: (folder / "encoder" / "model.safetensors").write_bytes(b"x"),
            "another model.safetensors",
        ),
    ],
)
def test_a_damaged_or_mismatched_bundle_is_refused(folder, tmp_path, damage, message):
    damage(folder)
    with pytest.raises(UserError, match=message):
        Detector.load(folder, cache=tmp_path / "cache")


def test_the_checksum_follows_thresholds_and_not_scores(folder):
    before = open_bundle(folder).manifest.checksum
    record_scores(open_bundle(folder), "dev", {"si": 0.5})
    assert open_bundle(folder).manifest.checksum == before
    edit_manifest(folder, lambda each: each["thresholds"]["decoding"].update(strength=0.7))
    assert open_bundle(folder).manifest.checksum != before


def test_processes_that_start_together_build_one_engine(folder, tmp_path):
    script = (
        "import logging, pathlib, sys, numpy; logging.basicConfig(level='INFO')\n"
        "from spinscope.detect import bundle\n"
        "engine, _ = bundle.open_bundle(sys.argv[1]).load('cpu', None, pathlib.Path(sys.argv[2]))\n"
        "print(engine.trunk([numpy.arange(9)]).branch('first')[0].sum(), 'torch' in sys.modules)"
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
    open_bundle(folder).load("cpu", None, tmp_path)
    [trunk] = tmp_path.glob("engines/*/trunk.onnx")
    whole = trunk.read_bytes()
    trunk.write_bytes(whole[:100])
    open_bundle(folder).load("cpu", None, tmp_path)
    assert trunk.read_bytes() == whole


@pytest.mark.parametrize(
    ("device", "message"), [(f"cuda:{torch.cuda.device_count()}", "CUDA GPU"), ("tpu", "use auto, cpu")]
)
def test_a_missing_device_is_a_clear_error(tiny_model, device, message):
    with pytest.raises(UserError, match=message):
        Detector.load(tiny_model, device)


def test_the_shipped_bundles_are_small_16_bit_and_made_by_the_shipped_recipes():
    assert bundle_names() == ["accurate", "fast", "papers"]
    bundles = [open_bundle(name) for name in bundle_names()]
    assert sum(path.stat().st_size for bundle in bundles for path in bundle.folder.iterdir()) < 45e6
    for bundle in bundles:
        assert load_recipe(bundle.folder.name) == bundle.manifest.recipe
        for path in bundle.folder.glob("*.safetensors"):
            assert {values.dtype.name for values in load_file(path).values()} == {"float16"}


def test_shipped_encoders_are_fetched_at_a_commit(monkeypatch, tmp_path):
    asked = []

    def download(name, file, revision=None):
        asked.append(revision)
        return str(tmp_path / file)

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    context = ContextFiles.open()
    recipes = [open_bundle(name).manifest.recipe for name in bundle_names()]
    for recipe in (context.first.recipe, context.second.recipe, *recipes):
        fetch_encoder(recipe.encoder)
    assert asked
    assert all(re.fullmatch("[0-9a-f]{40}", revision or "") for revision in asked)


def test_a_technique_is_measurable_by_the_bundles_own_scores(tiny_model):
    manifest = open_bundle(tiny_model).manifest
    assert manifest.measurable is None
    dev = {"flc_doubt": 0.1, "tc_doubt": 0.35, "flc_cliches": 0.09, "tc_cliches": 0.9, "flc_fear": 0.2}
    scores = {"held_out": {"flc_cliches": 0.5, "tc_cliches": 0.5}, "dev cpu-int8": dev}
    assert manifest.model_copy(update={"scores": scores}).measurable == {"doubt"}
    for name in bundle_names():
        assert "name_calling" in open_bundle(name).manifest.measurable
        assert "bandwagon" not in open_bundle(name).manifest.measurable
