"""The web service on a loopback port, and news with known spans to show on it."""

import csv
import io
import random
import threading
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import accumulate

import httpx
import lxml.html

from spinscope.cli.services import web_service
from spinscope.consumer.service import consume
from spinscope.crawler.settings import CrawlerSettings
from spinscope.web.server import listen
from spinscope.web.settings import WebSettings
from tests.support.articles import NOON, analysed, article, prose, span
from tests.support.postgres import query


@contextmanager
def served(settings, engine):
    with (
        listen("127.0.0.1", 0) as listener,
        web_service(settings, WebSettings(), CrawlerSettings(), engine, listener, threading.Event()) as url,
        httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as client,
    ):
        yield client


def page(client, path, **parameters):
    response = client.get(path, params=parameters or None)
    document = lxml.html.fromstring(response.text)
    assert response.status_code == 200, texts(document, ".problem") or response.text
    return document


def texts(document, selector):
    return [" ".join(element.text_content().split()) for element in document.cssselect(selector)]


def answer(client, path, **parameters):
    [sentence] = texts(page(client, path, **parameters), "#answer")
    return sentence


def every_item(client, path, **parameters):
    items, cursor = [], {}
    while True:
        response = client.get(path, params=parameters | cursor)
        assert response.status_code == 200, response.text
        items += response.json()["items"]
        if response.json()["next_cursor"] is None:
            return items
        cursor = {"cursor": response.json()["next_cursor"]}


def drain(settings, engine, analyzer):
    finish = threading.Event()
    finish.set()
    return consume(settings, engine, analyzer, threading.Event(), finish)


OUTLETS = ("herald.example", "The Bugler & Co", None)
PEOPLE = ("Ada Voss", "Ben Orr")
TOPICS = ("harbour", "budget")
PASSAGES = {"cronies": "name_calling", "shameful": "loaded_language", "really true": "doubt"}


def random_news(seed, count=40, days=100):
    """Articles around NOON with their analyses: some copies, some undated, pasted or not in English.

    Some passages have a second technique.
    """
    draw = random.Random(seed)
    news = []
    for number in range(count):
        sentences = [
            (draw.choice(PEOPLE), passage) for passage in draw.choices(list(PASSAGES), k=draw.randint(0, 5))
        ]
        said = [f"{person} said {passage}. " for person, passage in sentences]
        text = "".join([*said, draw.choice(TOPICS), " ", prose(f"{seed}-{number}", draw.randint(60, 200))])
        spans = [
            span(
                text,
                passage,
                PASSAGES[passage],
                after=start,
                voice=(voice := draw.choice(["own", "own", "own", "quoted", "reported"])),
                speaker=None if voice == "own" else draw.choice(PEOPLE),
                about=[("person", person)],
                targets=None if draw.random() < 0.8 else [],
                stance="against" if draw.random() < 0.8 else "for",
                score=round(draw.random(), 2),
            )
            for (person, passage), start in zip(
                sentences, accumulate(map(len, said), initial=0), strict=False
            )
        ]
        spans += [replace(one, technique="exaggeration") for one in spans if draw.random() < 0.25]
        if number % 7 == 6:
            text, spans = news[-1][1].text, news[-1][1].spans
        moment = NOON - timedelta(
            days=draw.choice([0, 1, draw.randrange(days)]), hours=draw.choice([-11, 0, 12])
        )
        fields = {"fetched_at": moment} if number % 5 == 0 else {"published_at": moment}
        origin = "paste" if number % 13 == 12 else "feed"
        fields["is_opinion"] = draw.choice([True, False, None])
        found = article(f"a{number}", text, outlet=draw.choice(OUTLETS), origin=origin, **fields)
        news.append(analysed(found, language="de") if number % 17 == 16 else analysed(found, *spans))
    return news


def counted_news(outlet, counts, technique="loaded_language", days_ago=0, words=500, topic="", **fields):
    """An article for each count, with that many spans in own voice."""
    news = []
    for number, count in enumerate(counts):
        id = f"{outlet}-{technique}-{days_ago}-{topic}-{number}"
        text = f"{'Bad. ' * count}{topic} {prose(id, 12)}"
        found = article(id, text, outlet=outlet, published_at=NOON - timedelta(days=days_ago), **fields)
        spans = (span(text, "Bad", technique, after=5 * place) for place in range(count))
        news.append(analysed(found, *spans, words=words))
    return news


def add_links(engine, outlet, day=NOON, **states):
    """Such as published=2, walled=8."""
    statement = """
        INSERT INTO links (id, url, outlet, host, day, state)
        SELECT gen_random_uuid(), 'https://' || :outlet, :outlet, :outlet, :day, :state
        FROM generate_series(1, :count)
    """
    for state, count in states.items():
        query(engine, statement, outlet=outlet, day=day.date(), state=state, count=count)


def csv_rows(client, path, **parameters):
    response = client.get(path, params=parameters or None)
    assert response.status_code == 200, response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
