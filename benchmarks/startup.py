"""How long `analyze` takes for one article with warm caches, against importing torch.

python -m benchmarks.startup ARTICLE [BUNDLE]
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path


def seconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main() -> None:
    model, program = (*sys.argv[2:], "fast")[0], str(Path(sys.executable).with_name("spinscope"))
    commands = [[sys.executable, "-c", "import torch"], [program, "analyze", sys.argv[1], "--model", model]]
    rounds = [[seconds(command) for command in commands] for _ in range(6)][1:]
    torch, analyze = map(statistics.median, zip(*rounds, strict=True))
    print(f"import torch {torch:.2f} s, analyze with {model} {analyze:.2f} s: {analyze / torch:.2f}×")


if __name__ == "__main__":
    main()
