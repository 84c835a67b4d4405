"""The highest rising phrases in real articles, to be read: `python -m benchmarks.rising_phrases FILE...`.

A file is gzipped JSON Lines with `text`, `outlet` and `published_at`. Each day is looked at in turn.
"""

import argparse
import gzip
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import text

from benchmarks.planted_phrases import followed
from spinscope.core.article import Article
from spinscope.detect import Detector
from spinscope.store.phrases.history import phrase_history, sentences
from spinscope.store.phrases.rising import RECENT_DAYS, rising_phrases

SHOWN = 30


def excerpt(sentence):
    return " ".join(f"{sentence.before[-60:]}«{sentence.text}»{sentence.after[:40]}".split())


def report(rows, analyses, days, faster):
    dates = [datetime.fromisoformat(row["published_at"]).replace(tzinfo=UTC) for row in rows]
    dates = [max(dates) - (max(dates) - date) / faster for date in dates]
    pairs = [
        (
            Article(f"a{number}", analysis.text, "ingest", date, outlet=row["outlet"], published_at=date),
            analysis,
        )
        for number, (row, analysis, date) in enumerate(zip(rows, analyses, dates, strict=True))
    ]
    with followed(pairs) as engine, engine.connect() as connection:
        connection.execute(text("ANALYZE"))
        found = [
            (phrase, rising)
            for day in sorted({date.date() for date in dates})
            for rising in [rising_phrases(connection, day, days)]
            for phrase in rising.phrases
        ]
        highest, listed = [], set()
        for phrase, rising in sorted(found, key=lambda each: (each[0].chance, -each[0].stories)):
            if listed.isdisjoint(phrase.parts):
                highest.append((phrase, rising))
                listed.update(phrase.parts)
        print(f"{len(highest)} phrases rose")
        for phrase, rising in highest[:SHOWN]:
            print(f"\n{phrase.phrase}: {phrase.stories} against {phrase.earlier_stories}; {phrase.voices}")
            end = rising.until + timedelta(days=1)
            uses = phrase_history(connection, phrase.id).uses
            for each in sentences(
                connection, [use for use in uses if rising.since <= use.dated_at.date() < end][:4]
            ):
                print(f"  {each.outlet}: {excerpt(each)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--days", type=int, default=RECENT_DAYS)
    parser.add_argument("--faster", type=int, default=1, help="run so many days into one, for a thin sample")
    options = parser.parse_args()
    rows = [
        json.loads(line) for path in options.files for line in gzip.decompress(path.read_bytes()).splitlines()
    ]
    report(rows, Detector.load().analyze([row["text"] for row in rows]), options.days, options.faster)


if __name__ == "__main__":
    main()
