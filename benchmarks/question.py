"""The README's question end to end: held-out articles on loopback feeds, Kafka, int8, SQL and the page.

python -m benchmarks.question [BUNDLE]

The articles are PolNeAR's dev set and BASIL's held-out events.
It ends with seeded samples of spans, to be read.
"""

import random
import subprocess
import sys
from urllib.parse import quote

from sqlalchemy import text

from benchmarks.news import DATA
from benchmarks.servers import COMMAND, broker, database, environment, web_client
from spinscope.sample import SampleArticle, SampleOutlet
from spinscope.sample.site import sample_site
from spinscope.store.crawl import feeds
from spinscope.training.corpus import ContextData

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
    SELECT s.technique, s.voice, s.speaker, t.name AS target, t.stance, s.text,
        substr(a.text, greatest(s.sentence_start - 300, 0) + 1, least(s.sentence_start, 300)) AS earlier,
        substr(a.text, s.sentence_start + 1, s.start_char - s.sentence_start) AS before,
        substr(a.text, s.end_char + 1, s.sentence_end - s.end_char + 100) AS after
    FROM spans s JOIN articles a ON a.id = s.article_id LEFT JOIN targets t ON t.span_id = s.id
    ORDER BY a.title, s.start_char
"""


def as_article(record: dict) -> SampleArticle:
    """It counts as today's."""
    outlet = record.get("outlet", "").lower() or "unknown"
    title, *body = filter(None, map(str.strip, record["text"].splitlines()))
    return SampleArticle(SampleOutlet(quote(outlet), outlet, ()), title, tuple(body), 0, False)


def main() -> None:
    data = ContextData(DATA)
    articles = list(map(as_article, data.attribution.test + data.targets.test))
    with (
        broker() as (kafka, _),
        database(kafka=kafka) as (settings, engine),
        sample_site(articles) as sources,
    ):
        with engine.begin() as connection:
            feeds.add(connection, sources)
        options = [
            "--allow-hosts",
            "127.0.0.1",
            "--host-delay",
            "0",
            "--model",
            (*sys.argv[1:], settings.model)[0],
        ]
        subprocess.run([*COMMAND, "run", "--once", *options], env=environment(settings), check=True)
        with engine.connect() as connection, web_client(settings) as client:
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
            spans = connection.execute(text(SPANS)).all()
    print_sample("in the outlet's own voice", [span for span in spans if span.voice == "own"], 100)
    print_sample("against someone", [span for span in spans if span.stance == "against"], 50)


def print_sample(which: str, spans: list, size: int) -> None:
    print(f"\n{min(size, len(spans))} of the {len(spans)} spans {which}:")
    for number, span in enumerate(random.Random(0).sample(spans, min(size, len(spans))), 1):
        facts = span.technique, span.voice, span.speaker, span.target and f"{span.stance} {span.target}"
        passage = f"{span.earlier}{span.before}«{span.text}»{span.after}"
        print(f"{number}. [{', '.join(filter(None, facts))}]", *passage.split())


if __name__ == "__main__":
    main()
