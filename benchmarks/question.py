"""The README's question end to end: BASIL's articles on loopback feeds, Kafka, int8, SQL and the page.

python -m benchmarks.question [BUNDLE]

It ends with a seeded sample of the spans behind the answers, to be read. Those of the events that the
model of targets did not learn from come first.
"""

import os
import random
import sys
from collections import defaultdict
from html import escape

from sqlalchemy import text

from benchmarks.servers import servers
from spinscope.queue.settings import QueueSettings
from spinscope.store.server.connection import connect
from spinscope.training.context_data import ContextData
from tests.support.commands import spinscope
from tests.support.data import DATA
from tests.support.sites import Site, item, page
from tests.support.web import served

SAMPLE = 50
PEOPLE = """
    SELECT name FROM daily_entities WHERE kind = 'person' AND technique = 'name_calling'
    GROUP BY name ORDER BY sum(own_spans) DESC, name LIMIT 3
"""
QUESTION = """
    SELECT outlet, sum(own_spans) AS spans FROM daily_entities
    WHERE name = :name AND technique = 'name_calling' AND day > utc_day(now()) - 7
    GROUP BY outlet ORDER BY spans DESC
"""
SPANS = """
    SELECT t.name, a.title, a.text, s.sentence_start, s.start_char, s.end_char, s.sentence_end
    FROM spans s JOIN targets t ON t.span_id = s.id JOIN articles a ON a.id = s.article_id
    WHERE t.kind = 'person' AND s.voice = 'own' AND s.technique = 'name_calling'
    ORDER BY a.title, s.start_char
"""


def feeds(records: list[dict]) -> list[str]:
    """A site for each outlet. The articles are undated, so they count as today's."""
    by_outlet = defaultdict(list)
    for record in records:
        by_outlet[record["outlet"].lower()].append(record)
    urls = []
    for number, own in enumerate(by_outlet.values(), 1):
        site, items = Site(f"127.0.0.{number}"), []
        for index, record in enumerate(own):
            body = record["text"].split("\n\n")[1:]
            url = site.serve(
                f"/story-{index}", page(index, body=body, title=record["title"]), "text/html; charset=utf-8"
            )
            items.append(item(url, f"<title>{escape(record['title'])}</title>"))
        urls.append(site.feed(*items))
    return urls


def main() -> None:
    train, _, test = ContextData(DATA).targets
    with servers() as (folder, postgres, broker):
        settings = QueueSettings(database_url=postgres.url, home=folder)
        options = ["--database-url", postgres.url, "--kafka", broker.address, "--allow-hosts", "127.0.0.0/8"]
        options += ["--host-delay", 0, *(["--model", sys.argv[1]] if sys.argv[1:] else [])]
        print(spinscope("run", "--once", *options, *feeds(train + test), env=os.environ).stderr[-300:])
        engine = connect(settings)
        with engine.connect() as connection, served(settings, engine) as client:
            print(connection.execute(text("SELECT model, count(*) FROM articles GROUP BY 1")).all())
            for name in connection.scalars(text(PEOPLE)).all():
                answer = {
                    outlet: spans
                    for outlet, spans in connection.execute(text(QUESTION), {"name": name})
                    if spans
                }
                asked = {"entity": name, "technique": "name_calling", "voice": "own", "limit": 200}
                listed = [each["outlet"] for each in client.get("/api/spans", params=asked).json()["items"]]
                agree = answer == {outlet: listed.count(outlet) for outlet in listed}
                status = client.get(
                    "/outlets", params={"entity": name, "technique": "name_calling"}
                ).status_code
                print(
                    f"{name}: {answer}; the API {'agrees' if agree else 'DIFFERS'}; the page answers {status}"
                )
            held_out = {record["title"].strip() for record in test}
            spans = connection.execute(text(SPANS)).all()
        print(f"{len(spans)} own-voice name-calling spans are aimed at a person; * marks held-out events")
        random.Random(0).shuffle(spans)
        spans.sort(key=lambda row: row.title not in held_out)
        for name, title, whole, first, start, end, last in spans[:SAMPLE]:
            passage = f"{whole[max(0, first - 80) : start]}«{whole[start:end]}»{whole[end:last]}"
            print(f"[{name}]{'*' * (title in held_out)}", *passage.split())


if __name__ == "__main__":
    main()
