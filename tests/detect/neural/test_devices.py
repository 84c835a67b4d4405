"""What can go wrong on a GPU, as far as a CPU can show it."""

import threading

import numpy as np
import pytest
import torch

from spinscope.core.errors import UserError
from spinscope.detect import Detector
from spinscope.detect.bundle import open_bundle
from spinscope.detect.neural import devices
from spinscope.detect.neural.network import Batcher
from spinscope.detect.neural.onnx_build import agreement
from spinscope.detect.neural.torch_engine import TorchEngine
from tests.support.texts import RANT

ROWS = [np.random.default_rng(length).integers(4, 90, length) for length in (3, 40, 17, 17, 64)]


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(devices, "find_library", lambda _: "libcuda.so.1")
    devices._best_device.cache_clear()
    yield
    devices._best_device.cache_clear()


def test_a_gpu_without_the_extra_is_mentioned_once(driver, monkeypatch, caplog):
    monkeypatch.setattr(devices, "find_spec", lambda _: None)
    assert [devices.resolve_device("auto") for _ in range(2)] == ["cpu", "cpu"]
    assert caplog.text.count("[cuda]") == 1
    with pytest.raises(UserError, match=r"\[cuda]"):
        devices.resolve_device("cuda")


def test_a_card_that_torch_has_no_kernels_for_is_not_chosen(driver, monkeypatch, caplog):
    def no_kernel(*_, **__):
        raise RuntimeError("no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch, "ones", no_kernel)
    assert devices.resolve_device("auto") == "cpu"
    assert "no kernel image" in caplog.text
    with pytest.raises(UserError, match="no kernel image"):
        devices.resolve_device("cuda:0")


def test_attention_is_not_planned_for_each_shape_and_thread(tiny_model):
    torch.backends.cuda.enable_cudnn_sdp(True)
    detector, threads = Detector.load(tiny_model, "cpu", 2, engine="torch"), set()
    assert not torch.backends.cuda.cudnn_sdp_enabled()
    detector.engine.stacks["words"].register_forward_pre_hook(
        lambda *_: threads.add(threading.current_thread())
    )
    for _ in range(3):
        detector.analyze([RANT] * 4)
    assert 1 <= len(threads) <= 2


def test_a_shortage_of_memory_halves_the_batches_while_it_lasts(tiny_model, caplog):
    engine, sizes = TorchEngine(open_bundle(tiny_model).network(), "cpu"), []

    def limit(module, inputs):
        if len(inputs[1].lengths) > most_rows:
            raise torch.OutOfMemoryError("out of memory")
        sizes.append(len(inputs[1].lengths))

    def run():
        return Batcher(engine)(ROWS, lambda trunk: trunk.branch("words"))

    engine.stacks["words"].register_forward_pre_hook(limit)
    most_rows = 2
    cramped = run()
    assert "short of memory" in caplog.text
    most_rows = len(ROWS)
    assert agreement(cramped, run()) > 0.99999
    assert sizes[-1] == len(ROWS)
    most_rows = 0
    with pytest.raises(MemoryError):
        run()


@pytest.mark.parametrize("engine", ["torch", "int8"])
def test_outputs_that_are_not_numbers_are_an_error(tiny_model, engine):
    detector = Detector.load(tiny_model, "cpu", 1, engine=engine)
    (detector.engine.heads["words"][1] if engine == "torch" else detector.engine.biases["words"])[0] = np.nan
    with pytest.raises(FloatingPointError):
        detector.analyze([RANT])
