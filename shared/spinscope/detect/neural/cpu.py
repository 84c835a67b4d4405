"""What this machine's CPU can do, and how much of it this process may use."""

import math
import os
import platform
from functools import cache
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")


@cache
def _cpu_info() -> dict[str, str]:
    path = Path("/proc/cpuinfo")
    lines = path.read_text().splitlines() if path.exists() else []
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}


def cpu_flags() -> frozenset[str]:
    return frozenset((_cpu_info().get("flags") or _cpu_info().get("Features", "")).split())


def has_bf16() -> bool:
    """Without these instructions bf16 is emulated, a hundred times slower than fp32."""
    return bool(cpu_flags() & {"avx512_bf16", "amx_bf16"})


def instruction_set() -> str:
    wanted = ("avx2", "avx512f", "avx_vnni", "avx512_vnni", "avx512_bf16", "amx_int8", "asimddp", "i8mm")
    return " ".join([platform.machine(), *(flag for flag in wanted if flag in cpu_flags())])


def cpu_name() -> str:
    return _cpu_info().get("model name") or platform.machine()


def usable_threads(cgroup: Path = _CGROUP) -> int:
    """The cores that this process may run on, or its container's quota if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if (cgroup / names[0]).exists():
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            if quota not in ("max", "-1"):
                # Rounded down: a thread that is throttled stalls the others.
                cores = min(cores, max(1, math.floor(int(quota) / int(period))))
    return cores
