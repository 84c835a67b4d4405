"""Time and memory of `ingest` on a large WARC, a kill half way, and the refusal of an archive past the limit.

Run `python -m tests.long.archives FOLDER`. The archives are written there on the first run, and kept.
"""

import argparse
import gzip
import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from spinscope.consumer.service import consume
from spinscope.queue import queue_lag
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.server.connection import connect
from tests.support.archives import http_response, warc_record
from tests.support.postgres import query, scratch_cluster
from tests.support.rules import RuleAnalyzer
from tests.support.sites import page, paragraphs, story_text

STORIES = 2500
PARAGRAPHS = 15
PHOTO_BYTES = 180_000


def news_page(name, draw):
    """With the menus, styles and scripts that make up most of a real page."""
    menu = "".join(
        f'<li class="item"><a href="/topic/{n}"><span>Topic {n}</span></a></li>' for n in range(300)
    )
    script = ",".join(f'"k{n}":"{draw.randbytes(12).hex()}"' for n in range(2500))
    head = f"<style>{'.item a{color:#123;margin:0 1px}' * 500}</style><script>var state={{{script}}}</script>"
    return page(name, head, paragraphs(name, PARAGRAPHS)).replace("<nav>", f"<nav><ul>{menu}</ul>")


def write_warc(path, stories):
    """For each story a page, two photos, a script, a redirect and their five requests."""
    draw = random.Random(1)
    with path.open("wb") as file:
        for number in range(stories):
            answers = {
                "": http_response(news_page(number, draw)),
                "/1.jpg": http_response(draw.randbytes(PHOTO_BYTES), "image/jpeg"),
                "/2.jpg": http_response(draw.randbytes(PHOTO_BYTES), "image/jpeg"),
                "/app.js": http_response("let a = 1;\n" * 3000, "text/javascript"),
                "/old": http_response("", status=301),
            }
            for end, answer in answers.items():
                url = f"https://paper{number % 50}.example/news/{number}{end}"
                file.write(warc_record(url, b"GET / HTTP/1.1\r\n\r\n", "request") + warc_record(url, answer))


def prepare(folder):
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "bomb.jsonl.gz").exists():
        write_warc(folder / "tenth.warc.gz", STORIES // 10)
        write_warc(folder / "whole.warc.gz", STORIES)
        (folder / "bomb.jsonl.gz").write_bytes(gzip.compress(b" " * 100_000_000) * 100)


def ingest(path, url, kill_when=lambda: False):
    """Prints the time, and the peak memory of the command and of its largest parser."""
    command = [sys.executable, "-m", "spinscope.cli.main", "ingest", str(path)]
    began, peaks = time.monotonic(), Counter()
    process = psutil.Popen(command, env=os.environ | {"SPINSCOPE_DATABASE_URL": url}, stderr=subprocess.PIPE)
    while process.poll() is None:
        with suppress(psutil.Error):
            for one in (process, *process.children()):
                peaks[one is process] = max(peaks[one is process], one.memory_info().rss / 1e6)
        if kill_when():
            process.kill()
        time.sleep(0.2)
    last_words = process.stderr.read().decode().strip().splitlines()
    print(
        f"{path.name}, {path.stat().st_size / 1e6:,.0f} MB: {time.monotonic() - began:.1f} s, "
        f"{peaks[True]:.0f} MB and {peaks[False]:.0f} MB a parser, exit status {process.returncode}",
        *last_words,
        sep="\n    ",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    prepare(folder := parser.parse_args().folder)
    with scratch_cluster() as postgres:
        trial, url = (postgres.server.url(postgres.create_database()) for _ in range(2))
        connect(ConsumerSettings(database_url=trial)).dispose()
        engine = connect(settings := ConsumerSettings(database_url=url))
        ingest(folder / "bomb.jsonl.gz", trial)
        ingest(folder / "tenth.warc.gz", trial)
        ingest(folder / "whole.warc.gz", url, lambda: queue_lag(settings, engine) >= STORIES * 0.48)
        ingest(folder / "whole.warc.gz", url)
        print(f"{queue_lag(settings, engine):,} messages are queued.")
        (finish := threading.Event()).set()
        consume(settings, engine, RuleAnalyzer(), threading.Event(), finish)
        stored = Counter(text for (text,) in query(engine, "SELECT text FROM articles"))
        expected = Counter(story_text(number, PARAGRAPHS) for number in range(STORIES))
        ((again,),) = query(engine, "SELECT count(*) FROM superseded_analyses")
        engine.dispose()
    lost, doubled = (expected - stored).total(), (stored - expected).total() + again
    print(f"Stored {stored.total():,} of {STORIES:,} stories: {lost} lost or changed, {doubled} doubled.")
    sys.exit(bool(lost or doubled))


if __name__ == "__main__":
    main()
