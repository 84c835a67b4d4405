"""Queue, consumer and Postgres without a model: `python -m benchmarks.throughput`."""

import argparse
import multiprocessing
import operator
import random
import re
import statistics
import threading
import time
from contextlib import nullcontext
from datetime import UTC, datetime
from itertools import islice

import httpx

from benchmarks.news import add_news_option, read_news
from benchmarks.servers import broker, database, query
from spinscope.consumer.service import consume
from spinscope.core.analysis import Analysis, Entity, Mention, Span, Target
from spinscope.core.article import Article
from spinscope.core.service import HealthSettings, serve_health
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.urls import url_id
from spinscope.queue import open_publisher
from spinscope.queue.kafka.broker import free_port
from spinscope.store.entities.decisions import decide_names
from spinscope.store.server.connection import connect

CHARS_PER_SPAN = 320
METRICS = (
    "spinscope_failures_total",
    "spinscope_articles_consumed_total",
    "process_resident_memory_bytes",
    "process_cpu_seconds_total",
)


class NoModel:
    """Gives the database its usual work: about ten spans an article, half of them aimed at someone."""

    model = "none"

    def __init__(self, entities):
        self._entities = entities

    def analyze(self, texts, quotations=()):
        return list(map(self._analysis, texts))

    def _analysis(self, text):
        draw, spans = random.Random(text[:80]), []
        # As in news, a few people are in many articles and most are in one.
        numbers = dict.fromkeys(int(100_000 ** draw.random()) for _ in range(self._entities))
        people = [Entity("person", f"Pat Lee{number}", 2, (), (f"Lee{number}",)) for number in numbers]
        for number, at in enumerate(range(40, len(text) - 100, CHARS_PER_SPAN)):
            named = [people[number % len(people)].name] * (number % 2)
            mentions = tuple(Mention("person", at - 20, at - 10, name, False) for name in named)
            targets = tuple(Target("person", name) for name in named)
            voice, speaker = ("own", None) if number % 3 else ("quoted", people[0].name)
            found = text[at : at + 24], TECHNIQUE_NAMES[(len(text) + number) % 14], 0.8, 0.6, voice
            spans.append(Span(at, at + 24, *found, at - 40, at + 100, mentions, speaker, targets))
        return Analysis(text, "en", text.count(" ") + 1, self.model, tuple(spans), tuple(people))


def invent(texts, count):
    """Real articles with their words shuffled: the same length and vocabulary, and no two alike."""
    draw, words = random.Random(1), [text.split() for text in texts]
    for number in range(count):
        draw.shuffle(chosen := words[number % len(words)])
        text, outlet = " ".join(chosen), f"paper{number % 200}.example"
        url = f"https://{outlet}/news/{number}"
        yield Article(url_id(url), text, "feed", datetime.now(UTC), url, outlet, text[:70])


def run_consumer(settings, port, entities):
    with serve_health(HealthSettings(metrics_port=port)):
        consume(settings, connect(settings), NoModel(entities), threading.Event())


def watch(settings, total, entities):
    """Samples of the time, the articles stored, and the consumer's resident bytes and processor time."""
    port = free_port()
    # Retries cover the refused connections while the consumer starts.
    transport, samples = httpx.HTTPTransport(retries=8), []
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{port}", transport=transport, trust_env=False, timeout=60
    )
    consumer = multiprocessing.get_context("spawn").Process(
        target=run_consumer, args=(settings, port, entities)
    )
    consumer.start()
    try:
        while not client.get("/readyz").is_success:
            time.sleep(0.05)
        while not samples or samples[-1][1] < total:
            metrics = client.get("/metrics").text
            failures, *sample = (
                sum(map(float, re.findall(rf"(?m)^{name}\b.* (\S+)$", metrics))) for name in METRICS
            )
            if failures:
                raise SystemExit("some articles went to failures")
            samples.append((time.monotonic(), *sample))
            time.sleep(0.5)
    finally:
        consumer.kill()
        consumer.join()
    return samples


def report(samples, total):
    """The clock starts at the first sample, which is taken when the consumer is ready."""
    if len(samples) == 1:
        print("All were stored before the first sample, so there is no rate; give more --articles")
        return
    print(f"{'Stored':>9}{'Articles/s since the row above':>34}{'Consumer memory':>18}")
    previous = samples[0]
    for tenth in range(1, 11):
        at = next(index for index, sample in enumerate(samples) if sample[1] >= total * tenth / 10)
        if (sample := samples[at]) is not previous:
            rate = (sample[1] - previous[1]) / (sample[0] - previous[0])
            memory = statistics.median(one[2] for one in samples[max(0, at - 4) : at + 1])
            print(f"{sample[1]:9,.0f}{rate:34,.0f}{memory / 1e6:15,.0f} MB")
            previous = sample
    seconds, stored, _, processor_seconds = map(operator.sub, samples[-1], samples[0])
    print(f"Overall: {stored / seconds:,.0f} articles a second")
    print(f"The consumer's processor time: {processor_seconds / stored * 1000:.2f} ms an article")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=int, default=100_000)
    parser.add_argument("--queue", choices=["kafka", "postgres"], default="kafka")
    parser.add_argument("--entities", type=int, default=17, help="named in each article")
    add_news_option(parser)
    arguments = parser.parse_args()
    if min(arguments.articles, arguments.entities) < 1:
        parser.error("--articles and --entities must be at least 1")
    total, texts = arguments.articles, read_news(arguments.news)
    with (
        broker() if arguments.queue == "kafka" else nullcontext((None, None)) as (address, kafka_data),
        database(kafka=address) as (settings, engine),
    ):
        articles = invent(texts, total)
        size = "SELECT pg_database_size(current_database())"
        empty = query(engine, size)[0][0]
        print(f"Publishing {total:,} articles to {arguments.queue.title()}...", flush=True)
        with open_publisher(settings, engine) as publisher:
            while batch := list(islice(articles, 500)):
                publisher.publish(batch)
        report(watch(settings, total, arguments.entities), total)
        began = time.monotonic()
        decide_names(engine)
        print(f"Deciding their names afterwards: {total / (time.monotonic() - began):,.0f} articles a second")
        ((stored, words, spans),) = query(
            engine, "SELECT count(*), avg(words), (SELECT count(*) FROM spans) FROM articles"
        )
        print(f"{stored:,} articles, on average of {words:.0f} words and {spans / stored:.1f} spans")
        if address:
            logs = kafka_data.glob("spinscope.articles-*/*.log")
            kafka, postgres = sum(log.stat().st_size for log in logs), query(engine, size)[0][0] - empty
            print(f"Bytes an article: {kafka / total:,.0f} in Kafka, {postgres / total:,.0f} in Postgres")


if __name__ == "__main__":
    main()
