"""How fast one consumer goes with a GPU, on one core and on more: `python -m benchmarks.replay`.

Without `--device cuda`, the engine replays outputs that it stored beforehand, so all but the networks is
timed. Postgres runs on the same cores as the consumer. It needs Linux, and a megabyte for each article.
"""

import argparse
import os
import threading
import time
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from benchmarks.news import DATA, read_news
from benchmarks.servers import database
from spinscope.consumer.service import consume
from spinscope.core.article import Article
from spinscope.core.settings import Settings
from spinscope.core.urls import text_id
from spinscope.detect import Detector
from spinscope.detect.neural.network import Engine
from spinscope.queue import open_publisher

WORDS = 800
NEWS = [DATA / "attribution" / "polnear-train.jsonl.gz", DATA / "news" / "worldwide.jsonl.gz"]


class ReplayEngine:
    """Runs each row once, and from then on gives a copy of its logits, as a GPU's engine would."""

    token_budget = 32_768

    def __init__(self, engine: Engine):
        self.name, self.engine, self.logits = engine.name, engine, {}

    def trunk(self, rows):
        return ReplayTrunk(self, rows)


class ReplayTrunk:
    def __init__(self, replay, rows):
        self._replay, self._rows = replay, rows

    def select(self, rows):
        return ReplayTrunk(self._replay, [self._rows[row] for row in rows])

    def branch(self, name):
        return [self._logits(name, row).copy() for row in self._rows]

    def _logits(self, name, row):
        key, stored = (name, row.tobytes()), self._replay.logits
        if key not in stored:
            [stored[key]] = self._replay.engine.trunk([row]).branch(name)
        return stored[key]


class TimedDetector(Detector):
    """Notes when the first articles reach it, which is after the consumer's own check of the model."""

    began = None
    _is_warm = False

    def analyze(self, texts, quotations=()):
        if not self._is_warm:
            self._is_warm = True
            for _ in range(self.threads):
                # Each worker loads the language library, as in a consumer's first minute.
                super().analyze(["A warm-up too short to be plainly English"])
        elif self.began is None:
            self.began = time.monotonic()
        return super().analyze(texts, quotations)


def cut_to_length(texts):
    """The texts' paragraphs in order, as articles of WORDS words on average."""
    paragraphs, words = [], 0
    for paragraph in (each for text in texts for each in text.replace("\r", "").split("\n") if each.strip()):
        paragraphs.append(paragraph)
        words += len(paragraph.split())
        if words >= WORDS:
            yield "\n\n".join(paragraphs)
            paragraphs, words = [], words - WORDS


def as_article(number, text):
    outlet = f"paper{number % 200}.example"
    url = f"https://{outlet}/news/{number}"
    return Article(text_id(text), text, "feed", datetime.now(UTC), url, outlet, text[:70])


def articles_per_second(model, device, replay, texts, cores):
    # Processes and threads that start from now on inherit this.
    os.sched_setaffinity(0, cores)
    detector = TimedDetector.load(model, device)
    detector.batcher.engine, commits, finish = replay or detector.engine, [], threading.Event()
    finish.set()
    with database() as (settings, engine):
        with open_publisher(settings, engine) as publisher:
            publisher.publish([as_article(*each) for each in enumerate(texts)])
        totals = consume(
            settings, engine, detector, threading.Event(), finish, lambda _: commits.append(time.monotonic())
        )
    if totals.stored != len(texts):
        raise SystemExit(f"only {totals.stored} of {len(texts)} articles were stored")
    return len(texts) / (commits[-1] - detector.began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=Settings().model, help="a bundle's name or folder")
    parser.add_argument("--device", default="cpu", help="a GPU to run the networks on, in place of replaying")
    parser.add_argument("--articles", type=int, default=1_500, help="the most to use")
    parser.add_argument("--cores", type=int, nargs="+", default=[1, 2], help="one run for each number")
    parser.add_argument("--news", type=Path, nargs="+", default=NEWS, help=".jsonl.gz with a `text` field")
    arguments = parser.parse_args()
    usable = sorted(os.sched_getaffinity(0))
    if max(arguments.cores) > len(usable):
        raise SystemExit(f"this process may use only {len(usable)} core(s)")
    news = dict.fromkeys(text for path in arguments.news for text in read_news(path))
    texts = list(islice(dict.fromkeys(cut_to_length(news)), arguments.articles))
    print(f"Analysing {len(texts):,} articles with {arguments.model}...", flush=True)
    detector, replay = Detector.load(arguments.model, arguments.device), None
    if arguments.device == "cpu":
        replay = detector.batcher.engine = ReplayEngine(detector.engine)
    with detector.workers():
        counts = [(each.words, len(each.spans)) for each in detector.analyze(texts)]
    words, spans = (sum(each) / len(texts) for each in zip(*counts, strict=True))
    print(f"An article has {words:.0f} words and {spans:.1f} spans")
    first = None
    for count in arguments.cores:
        rate = articles_per_second(arguments.model, arguments.device, replay, texts, usable[:count])
        first = first or rate
        print(
            f"{count} core(s): {rate:.1f} articles a second, {rate / first:.2f} times the first", flush=True
        )


if __name__ == "__main__":
    main()
