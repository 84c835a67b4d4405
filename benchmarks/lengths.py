"""Time and memory for each word, at the usual article length, at ten times that, and at the size limit.

python -m benchmarks.lengths ARTICLES_DIR [BUNDLE]
"""

import sys
import time
from itertools import cycle
from pathlib import Path

from spinscope.core.text import MAX_TEXT_CHARS
from spinscope.detect import Detector
from spinscope.training.bench import in_own_process, peak_bytes
from spinscope.training.corpus import read_articles


def measure(model: str, texts: list[str]) -> tuple[int, float, int]:
    detector = Detector.load(model, "cpu", 1)
    detector.analyze([texts[0][:2_000]])
    loaded, started = peak_bytes(), time.process_time()
    words = sum(detector.analyze([text])[0].words for text in texts)
    return words, time.process_time() - started, peak_bytes() - loaded


def main() -> None:
    articles, model = list(read_articles(Path(sys.argv[1])).values()), (*sys.argv[2:], "fast")[0]
    in_own_process(measure, model, articles[:1])
    longest, source = "", cycle(articles)
    while len(longest) < MAX_TEXT_CHARS:
        longest += next(source) + "\n\n"
    tenfold = ["\n\n".join(articles[first : first + 10]) for first in range(0, len(articles), 10)]
    cases = {"usual": articles, "ten times": tenfold, "limit": [longest[:MAX_TEXT_CHARS]]}
    print("length      longest text, words   ms a word   × usual   added MB   kB a word")
    usual = None
    for name, texts in cases.items():
        words, seconds, added = in_own_process(measure, model, texts)
        usual = usual or seconds / words
        most = max(len(text.split()) for text in texts)
        print(
            f"{name:10}{most:21,}{1000 * seconds / words:12.3f}{seconds / words / usual:10.2f}"
            f"{added / 1e6:11.0f}{added / most / 1e3:12.2f}"
        )


if __name__ == "__main__":
    main()
