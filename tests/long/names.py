"""Whether the most named people of real articles have one name each: `python -m tests.long.names`."""

import argparse
import gzip
import json
import random
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter

from spinscope.core.analysis import Analysis
from spinscope.core.article import Article
from spinscope.core.names import parse_person
from spinscope.core.settings import Settings
from spinscope.core.urls import text_id
from spinscope.detect import Detector
from spinscope.store.entities.written import is_full
from spinscope.store.server.connection import connect
from tests.support.articles import store
from tests.support.data import DATA
from tests.support.entities import all_names
from tests.support.postgres import query, scratch_cluster

PEOPLE = 10
FIGURES = "SELECT day, outlet, kind, name, technique, sum(own_spans), sum(quoted_spans) FROM daily_entities"


def analysed_articles(path, model):
    """A record that has `entities` holds its analysis already."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    if "entities" in records[0]:
        analyses = TypeAdapter(list[Analysis]).validate_python(records)
    else:
        analyses = Detector.load(model).analyze([record["text"] for record in records])
    for record, analysis in zip(records, analyses, strict=True):
        day = datetime.fromisoformat(record["published_at"]).replace(tzinfo=UTC)
        text, outlet = record["text"], record["outlet"]
        yield Article(text_id(text, outlet), text, "ingest", day, outlet=outlet, published_at=day), analysis


def stored_in_order(postgres, pairs, seed):
    """The namings of each entity, and everything that the order must not change."""
    draw = random.Random(seed)
    waiting = draw.sample(pairs, len(pairs))
    engine = connect(Settings(database_url=postgres.server.url(postgres.create_database())))
    while waiting:
        size = draw.randint(1, 12)
        store(engine, *waiting[:size])
        del waiting[:size]
    namings = query(engine, "SELECT kind, name, sum(namings) FROM article_entities GROUP BY 1, 2")
    everything = all_names(engine), query(engine, f"{FIGURES} GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5")
    engine.dispose()
    return namings, everything


def strays(name, namings):
    """Whatever else may be this person: the surname alone, of any kind, and each name with the same initial.

    No labels say whose a bare surname is, so it counts against every person who bears it.
    """
    person = parse_person(name)
    found = Counter()
    for kind, other, count in namings:
        parsed = parse_person(other)
        if (kind, other) != ("person", name) and parsed.surname == person.surname:
            alike = kind == "person" and (
                parsed.words[0][0] == person.words[0][0] or parsed.agrees_with(person)
            )
            if (
                not is_full(other)
                or (alike and parsed.suffix in ("", person.suffix))
                or parsed.agrees_with(person)
            ):
                found[other if kind == "person" else f"{other} ({kind})"] += count
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=Path, default=DATA / "targets" / "basil.jsonl.gz")
    parser.add_argument("--model", help="a bundle's name or folder")
    parser.add_argument("--orders", type=int, default=3, help="how many shuffles to compare")
    arguments = parser.parse_args()
    pairs = list(analysed_articles(arguments.articles, arguments.model))
    with scratch_cluster() as postgres:
        runs = [stored_in_order(postgres, pairs, seed) for seed in range(arguments.orders)]
    namings = runs[0][0]
    people = Counter({name: count for kind, name, count in namings if kind == "person" and is_full(name)})
    together = apart = 0
    print(f"{'Person':26}{'Namings':>8}{'Share':>8}  Perhaps the same person")
    for _ in range(PEOPLE):
        [(name, count)] = people.most_common(1)
        others = strays(name, namings)
        # A name that has counted as a miss for one person can't count as another's success too.
        for used in (name, *others):
            del people[used]
        together, apart = together + count, apart + others.total()
        listed = ", ".join(f"{other} {number}" for other, number in others.most_common())
        print(f"{name:26}{count:8,}{count / (count + others.total()):8.1%}  {listed}")
    print(
        f"Under one full name each: {together:,} of {together + apart:,}, {together / (together + apart):.1%}"
    )
    different = sum(everything != runs[0][1] for _, everything in runs)
    print(f"Orders whose names or figures differ from the first: {different} of {len(runs) - 1}")


if __name__ == "__main__":
    main()
