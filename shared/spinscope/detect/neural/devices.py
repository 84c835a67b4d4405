"""Choosing between the CPU and a GPU, and what this machine's CPU can do."""

import logging
import os
import platform
import re
from ctypes.util import find_library
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from spinscope.core.errors import UserError

log = logging.getLogger(__name__)


@cache
def _cpu_info() -> dict[str, str]:
    path = Path("/proc/cpuinfo")
    lines = path.read_text().splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}


def _cpu_flags() -> frozenset[str]:
    return frozenset((_cpu_info().get("flags") or _cpu_info().get("Features", "")).split())


def has_bf16() -> bool:
    """Without these instructions bf16 is emulated, a hundred times slower than fp32."""
    return bool(_cpu_flags() & {"avx512_bf16", "amx_bf16"})


def instruction_set() -> str:
    wanted = ("avx2", "avx512f", "avx_vnni", "avx512_vnni", "avx512_bf16", "amx_int8", "asimddp", "i8mm")
    return " ".join([platform.machine(), *(flag for flag in wanted if flag in _cpu_flags())])


def cpu_name() -> str:
    return _cpu_info().get("model name") or platform.machine()


def usable_threads(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that this process may run on, or its container's quota if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if (cgroup / names[0]).exists():
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            if quota not in ("max", "-1"):
                # Rounded down: a thread that is throttled stalls the others.
                cores = min(cores, max(1, int(quota) // int(period)))
    return cores


def _install_hint(extra: str) -> str:
    return f"install spinscope again with its `{extra}` extra; in a clone, run: pip install '.[{extra}]'"


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise UserError(f"{purpose} needs {' and '.join(missing)}; {_install_hint(extra)}")


def resolve_device(device: str) -> str:
    device = device.strip().lower()
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise UserError(f"the device is {device!r}; use auto, cpu, cuda or cuda:N")
    if device == "auto":
        return _best_device()
    if device != "cpu" and (problem := _problem_with(device)):
        raise UserError(f"the device is {device}, but {problem}; or use --device cpu")
    return device


@cache
def _best_device() -> str:
    # Without a driver there is no need to spend a second on importing torch to ask.
    if find_library("cuda") is None:
        return "cpu"
    if problem := _problem_with("cuda"):
        log.warning("Using the CPU: this machine has a GPU's driver, but %s", problem)
    return "cpu" if problem else "cuda"


def _problem_with(device: str) -> str | None:
    if find_spec("torch") is None:
        return f"torch is missing; {_install_hint('cuda')}"
    import torch

    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if int(device.partition(":")[2] or 0) >= count:
        return f"torch finds {count or 'no'} CUDA GPU(s); check the driver"
    try:
        # torch lists a card that it has no kernels for, and fails only when one is run.
        torch.ones(1, device=device).add(1).item()
    except RuntimeError as error:
        return f"torch can't run on the card ({str(error).splitlines()[0]}); install a torch built for it"
    return None
