"""No message that a site, a user or another program can supply stops a consumer."""

import json
import multiprocessing
import random
import resource
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

from spinscope.core.urls import url_id
from spinscope.queue.message import BadMessage, decode
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.followers import catch_up
from spinscope.store.server.connection import connect
from tests.support.articles import prose
from tests.support.fuzzing import ROUNDS
from tests.support.postgres import query
from tests.support.queues import Queue
from tests.support.rules import RuleAnalyzer

NOISE = random.Random(0).randbytes(3000).hex()
GOOD = {"version": 1, "text": f"{prose(0, 30)} It was shameful.", "fetched_at": "2026-03-01T09:30:00Z"}
TEXTS = ("", " ", "\0", "\ud800", "😀", "…", "İẞ", "%s :id \\u0000 '\"", "(Unknown)", "a b c", NOISE)
MOMENTS = (
    "1000-01-01T00:00:00Z", "8999-12-31T23:59:59-00:00", "1000-01-02T00:00:00+23:59", "1968-05-01T00:00:00Z",
    "2026-03-01T09:30:00+00:00:01", 0, -1e18, "2026-02-30",
)  # fmt: skip
URLS = (
    "https://a.example/", f"https://medium.com/{NOISE}", f"https://a.example/#/{NOISE}", "http://[::1]:1/",
    "https://a.example/?rss=\ud800#\0", "https://web.archive.org/web/2026/" * 200 + "https://a.example/",
    "https://web.archive.org/web/2026/https://[a.b", "https://xn--.example", "https://ß.example/%",
    "https://a.example/" + "é" * 1360, "https://web.archive.org/web/2026/a.example:99999/",
)  # fmt: skip
NESTED = json.loads("[" * 400 + "]" * 400)
VALUES = {
    "id": ("a", url_id(URLS[0])),
    "text": TEXTS,
    "origin": ("feed", "paste"),
    "url": URLS,
    "fields": [{name: value} for name in TEXTS[::2] for value in ("\0", 10**400, 1e308, NESTED[0][0])],
    "feed_ids": ([0], [2**63 - 1] * 3),
    "link_id": ("0" * 32, "0" * 32 + "\n"),
    "aliases": (["0" * 32], ["f" * 32] * 100),
    "quotations": ([[0, 1]], [[0, 2**63]]),
    **dict.fromkeys(("outlet", "title", "source_id", "collection"), TEXTS),
    **dict.fromkeys(("fetched_at", "published_at", "imported_at"), MOMENTS),
}
LARGE = (
    {"feed_ids": [-1] * 10**6}, {"aliases": [0] * 10**6}, {"quotations": [0] * 10**6},
    {"fields": {"a": [[]] * 500_000}},
)  # fmt: skip
CPU_SECONDS, MEMORY_BYTES = 60 * ROUNDS, 2**30
WRONG = (None, True, -1, float("nan"), [], {}, NESTED, {"a": float("inf")})


def hostile(draw):
    names = draw.sample(sorted(VALUES), draw.randint(1, 4))
    changed = {name: draw.choice(VALUES[name] if draw.random() < 0.95 else WRONG) for name in names}
    payload = bytearray(json.dumps(GOOD | changed).encode())
    if draw.random() < 0.1:
        at = draw.randrange(len(payload))
        payload[at : at + draw.randrange(3)] = draw.randbytes(draw.randrange(3))
    return bytes(payload)


def is_refused(payload):
    try:
        decode(payload)
    except BadMessage:
        return True
    return False


def consume_under_limits(given):
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    engine = connect(ConsumerSettings(**given))
    totals = Queue(given, engine).drain(RuleAnalyzer())
    catch_up(engine)
    return totals


def test_each_is_stored_or_refused_with_a_reason(postgres_queue):
    draw = random.Random(1)
    payloads = {hostile(draw) for _ in range(600 * ROUNDS)} | {b'{"fields":' * 900 + b"1" + b"}" * 900}
    refused = sum(map(is_refused, payloads)) + len(LARGE)
    payloads |= {json.dumps(GOOD | large).encode() for large in LARGE}
    postgres_queue.send(*sorted(payloads))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        totals = process.submit(consume_under_limits, postgres_queue.given).result()
    assert (totals.messages, postgres_queue.lag()) == (len(payloads), 0)
    assert query(postgres_queue.engine, "SELECT reason FROM failures WHERE stage <> 'decode'") == []
    assert 100 < totals.failed == refused < len(payloads) - 100
    assert query(postgres_queue.engine, "SELECT count(*) FROM articles") == [(totals.new,)]


def test_a_moment_in_any_zone_is_stored(postgres_queue):
    moment = "2026-03-02T00:00:00+23:59"
    postgres_queue.send(json.dumps(GOOD | {"fetched_at": moment, "published_at": moment}).encode())
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        process.submit(consume_under_limits, postgres_queue.given).result()
    stored = query(postgres_queue.engine, "SELECT published_at = '2026-03-01T00:01Z' FROM articles")
    assert stored == [(True,)]
