"""Our encoder against the reference implementation, and the engines against each other."""

import re
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from spinscope.core.errors import UserError
from spinscope.detect.bundle import open_bundle
from spinscope.detect.neural import onnx_build
from spinscope.detect.neural.devices import usable_threads
from spinscope.detect.neural.network import Checkpoint, Network, plan_batches
from spinscope.detect.neural.onnx_build import agreement, build_engine
from spinscope.detect.neural.onnx_engine import OnnxEngine
from spinscope.detect.neural.torch_engine import TorchEngine
from tests.support.commands import benchmark

ROWS = [np.random.default_rng(length).integers(4, 90, length) for length in (3, 40, 17, 17, 64)]
SMALL = {"vocab_size": 90, "max_position_embeddings": 70, "initializer_range": 0.2}
BERT_SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}


@pytest.mark.parametrize(
    ("family", "sizes"),
    [
        ("bert", BERT_SIZES),
        ("roberta", BERT_SIZES),
        ("distilbert", {"dim": 32, "n_layers": 2, "n_heads": 2, "hidden_dim": 64}),
    ],
)
def test_the_encoder_matches_transformers(family, sizes, tmp_path):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SMALL, **sizes)
    reference = transformers.AutoModel.from_config(config).eval()
    reference.save_pretrained(tmp_path)
    trunk = TorchEngine(Network(Checkpoint(tmp_path), 2, {}), "cpu").trunk(ROWS)
    for row, ours in zip(ROWS, trunk.packing.split(trunk.hidden), strict=True):
        torch.testing.assert_close(ours, reference(torch.from_numpy(row)[None])[0][0], atol=1e-4, rtol=1e-4)


def test_another_architecture_is_refused(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(UserError, match="gpt2 model"):
        Checkpoint(tmp_path)


@pytest.fixture(scope="module", params=[True, False], ids=["packed", "row by row"])
def network(tiny_format_1, request):
    return replace(open_bundle(tiny_format_1).network(), packed=request.param)


def built(network, folder, **options):
    build_engine(network, ROWS, folder, **options)
    return OnnxEngine(folder, list(network.branches))


@pytest.mark.parametrize("branch", ["first", "second", "classifier"])
@pytest.mark.parametrize(("int8", "least"), [(False, 0.99999), (True, 0.999)])
def test_onnx_matches_torch(network, tmp_path, branch, int8, least):
    engine = built(network, tmp_path, int8=int8)
    assert engine.name == ("cpu-int8" if int8 else "cpu-fp32")
    assert (
        agreement(engine.trunk(ROWS).branch(branch), TorchEngine(network, "cpu").trunk(ROWS).branch(branch))
        > least
    )


def test_the_gpus_number_type_and_row_selection_match_fp32(network):
    half = TorchEngine(network, "cpu", torch.float16).trunk(ROWS).select([4, 0]).branch("second")
    assert agreement(half, TorchEngine(network, "cpu").trunk([ROWS[4], ROWS[0]]).branch("second")) > 0.999


def test_int8_that_goes_wrong_is_replaced_by_fp32(network, tmp_path, monkeypatch, caplog):
    quantise = onnx_build.quantise

    def saturating(weight):
        levels, scale = quantise(weight)
        return levels.clip(-4, 63), scale

    monkeypatch.setattr("spinscope.detect.neural.onnx_build.quantise", saturating)
    assert built(network, tmp_path).name == "cpu-fp32"
    assert "disagrees with fp32" in caplog.text


def test_weights_leave_room_for_cpus_without_vnni():
    levels, _ = onnx_build.quantise(np.random.default_rng(0).normal(size=(8, 64)).astype(np.float32))
    assert 2 * 255 * int(np.abs(levels).max()) < 2**15


def test_batches_hold_every_row_within_the_budget():
    lengths = np.random.default_rng(0).integers(3, 128, 500).tolist()
    batches = plan_batches(lengths, 512)
    assert sorted(index for batch in batches for index in batch) == list(range(500))
    grids = [len(batch) * max(lengths[index] for index in batch) for batch in batches]
    assert max(grids) <= 512
    assert sum(grids) < 1.03 * sum(lengths)


@pytest.mark.parametrize(
    ("files", "threads"),
    [
        ({"cpu.max": "250000 100000\n"}, 2),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({}, 8),
    ],
)
def test_threads_respect_a_containers_quota(files, threads, tmp_path, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(8), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert usable_threads(tmp_path) == threads


def test_the_gpu_check_runs_on_the_cpu():
    assert re.match(r"least cosine 1.0+; [1-9]", benchmark("gpu", "cpu", 24))
