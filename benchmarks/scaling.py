"""Two consumers against two `analyze` processes and one consumer: `python -m benchmarks.scaling`."""

import argparse
import os
import re
import subprocess
import time
import uuid
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from kafka.partitioner import murmur2

from benchmarks.news import add_news_option, read_news
from benchmarks.servers import COMMAND, broker, database, environment, query
from spinscope.core.article import Article
from spinscope.core.settings import Settings
from spinscope.core.urls import text_id
from spinscope.queue import open_publisher

HELLO = "The council met on Tuesday. Its critics called the plan a shameful, reckless betrayal."


def spinscope(*arguments):
    return [*COMMAND, *map(str, arguments), "--threads=1", "--device=cpu"]


def two_shares(texts, characters):
    """The articles that Kafka's keys give each of two consumers, as far as both shares can be filled.

    The `analyze` processes get the same two, so that neither side gains from a more even split.
    """
    shares, sizes = ([], []), [0, 0]
    for text in texts:
        side = (murmur2(text_id(text).encode()) & 0x7FFFFFFF) % 2
        if sizes[side] + len(text) <= characters:
            shares[side].append(text)
            sizes[side] += len(text)
    return shares


def time_analyze(folder, shares):
    """Seconds from the start of one process for each share to the end of the last."""
    commands = []
    for share in shares:
        files = [folder / f"{text_id(text)}.txt" for text in share]
        for file, text in zip(files, share, strict=True):
            file.write_bytes(text.encode())
        commands.append(spinscope("analyze", *files, "--format=jsonl"))
    began = time.monotonic()
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    if {process.wait() for process in processes} != {0}:
        raise SystemExit("analyze failed")
    return time.monotonic() - began


@contextmanager
def consumer(env, log):
    with log.open("w") as out:
        process = subprocess.Popen(spinscope("consume"), env=env, stderr=out)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def partitions_of(log):
    return len(re.findall(r"\d+", ["", *re.findall(r"Reading partitions \[(.*?)\]", log.read_text())][-1]))


def peak_memory(process):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024


def core_seconds(processes):
    """Those that these processes have used, and those in which the machine's cores were idle."""
    used = (
        Path(f"/proc/{each.pid}/stat").read_text().rpartition(")")[2].split()[11:13] for each in processes
    )
    idle = Path("/proc/stat").read_text().split()[4:6]
    return np.array([sum(map(int, chain(*used))), sum(map(int, idle))]) / os.sysconf("SC_CLK_TCK")


def time_consumers(folder, kafka, count, texts):
    """Seconds from publishing to the last commit, the larger consumer's peak memory, and `core_seconds`."""
    name = uuid.uuid4().hex
    logs = [folder / f"{name}-{number}.log" for number in range(count)]

    def wait_until(condition):
        while not condition():
            time.sleep(0.2)
            assert all(process.poll() is None for process in processes), logs[0].read_text()

    with ExitStack() as stack:
        settings, engine = stack.enter_context(database(kafka=kafka))
        settings = settings.model_copy(update={"kafka_topic": name, "kafka_group": name})
        env = environment(settings) | {"SPINSCOPE_KAFKA_TOPIC": name, "SPINSCOPE_KAFKA_GROUP": name}
        processes = [stack.enter_context(consumer(env, log)) for log in logs]
        publisher = stack.enter_context(open_publisher(settings, engine))
        wait_until(lambda: all(partitions_of(log) == 12 // count for log in logs))
        publisher.send([])  # Connects, which is start-up too.
        began, before = time.monotonic(), core_seconds(processes)
        publisher.publish(Article(text_id(text), text, "ingest", datetime.now(UTC)) for text in texts)
        wait_until(lambda: query(engine, "SELECT count(*) FROM articles") == [(len(texts),)])
        return time.monotonic() - began, max(map(peak_memory, processes)), core_seconds(processes) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=Settings().model, help="a bundle's name or folder")
    parser.add_argument("--seconds", type=float, default=25, help="roughly how long each of the three runs")
    add_news_option(parser)
    arguments = parser.parse_args()
    os.environ["SPINSCOPE_MODEL"] = arguments.model
    texts = list(dict.fromkeys(read_news(arguments.news)))
    with TemporaryDirectory() as scratch, broker() as (kafka, _):
        folder = Path(scratch)
        time_analyze(folder, [[HELLO]])  # Builds the engine, if need be.
        # The consumers' clock starts once they are up, so `analyze` is let off its start too.
        start_up = time_analyze(folder, [[HELLO], [HELLO]])
        sample = texts[-1:]
        while (seconds := time_analyze(folder, [sample]) - start_up) < 2 and len(sample) < len(texts):
            sample = texts[-6 * len(sample) :]
        characters = min(sum(map(len, sample)) / seconds * arguments.seconds, sum(map(len, texts)) * 0.45)
        shares = two_shares(texts, characters)
        both = [*shares[0], *shares[1]]
        analyze = time_analyze(folder, shares) - start_up
        two, memory, cores = time_consumers(folder, kafka, 2, both)
        one, *_ = time_consumers(folder, kafka, 1, shares[0])
    runs = {
        "two analyze processes": (both, analyze),
        "two consumers": (both, two),
        "one consumer": (shares[0], one),
    }
    rates = {}
    print(f"{arguments.model}, one thread a process; {start_up:.1f} s of start-up is left out")
    for name, (articles, seconds) in runs.items():
        rates[name] = sum(len(text.split()) for text in articles) / seconds
        rate = f"{len(articles) / seconds:.2f} articles/s, {rates[name]:,.0f} words/s"
        print(f"{name:>22}: {len(articles)} articles in {seconds:.1f} s, {rate}")
    ceiling, pair, single = rates.values()
    print(f"Two consumers against two analyze processes: {pair / ceiling:.0%}")
    used, idle = cores / two / os.cpu_count()
    print(f"The cores meanwhile: consumers {used:.0%}, idle {idle:.0%}, servers {1 - used - idle:.0%}")
    print(f"Two consumers against one: {pair / single:.2f} times")
    print(f"A consumer's peak memory: {memory / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
