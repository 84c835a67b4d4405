"""The followers' cost for an article, their pages, and corrections, on generated databases.

python -m benchmarks.followers [--keep FOLDER]
"""

import argparse
import itertools
import statistics
import time
from pathlib import Path

from sqlalchemy import text

from benchmarks import invented_news as news
from benchmarks.answers import generated, time_corrections
from benchmarks.servers import query, web_client
from benchmarks.steady_writer import arrivals
from spinscope.store import changes, followers
from spinscope.store.alerts import saved
from spinscope.store.alerts.kinds import Watched
from spinscope.store.alerts.watches import check_watches
from spinscope.store.articles.saving import save
from spinscope.store.entities.decisions import decide_names
from spinscope.store.phrases.rising import keep_lists

# The writers' load of one second, at the rate that the followers must keep up with.
BATCH = 100

_UNFOLLOWED = """
    INSERT INTO article_changes (article_id, kind)
    SELECT id, 'other' FROM articles
    WHERE counted AND NOT EXISTS (SELECT FROM event_members WHERE article_id = id) ORDER BY dated_at, id
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--articles", type=int, nargs="+", default=[30_000, 300_000])
    parser.add_argument("--keep", type=Path, help="keep the databases in this folder, and reuse them")
    parser.add_argument("--batches", type=int, default=20, help="of 100 arrivals each")
    parser.add_argument("--only-corrections", action="store_true", help="without following the history first")
    options = parser.parse_args()
    for size in options.articles:
        with generated(options.keep, size) as (settings, engine):
            print(f"\n{size:,} articles")
            time_corrections(engine)
            if options.only_corrections:
                continue
            follow_history(engine)
            save_alerts(engine)
            print("Warming the caches:")
            time_followers(engine, 2)
            print("Measured:")
            time_followers(engine, options.batches)
            time_pages(settings, engine)


def follow_history(engine):
    query(engine, _UNFOLLOWED)
    [(count,)], began = query(engine, "SELECT count(*) FROM article_changes"), time.perf_counter()
    followers.catch_up(engine)
    if count:
        print(f"Followed {count:,} stored articles, {count / (time.perf_counter() - began):.0f} a second.")
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.execute(text("VACUUM ANALYZE"))


def save_alerts(engine):
    query(engine, "DELETE FROM alerts")
    searches = [
        {"entity": news.PEOPLE.values[0], "voice": "own"},
        {"q": news.WORDS.values[255]},
        {"q": news.WORDS.values[20_000]},
        {"phrase": news.WORDS.values[10]},
        {"technique": "name_calling", "outlet": news.OUTLETS.values[:1]},
    ]
    with engine.begin() as connection:
        for number, filters in enumerate(searches):
            saved.add(connection, saved.NewAlert(name=f"Search {number}", filters=Watched(**filters)))
        for kind in ("rate", "phrase", "quiet"):
            saved.add(connection, saved.NewAlert(name=kind, kind=kind))


def time_followers(engine, batches):
    analyzer, articles = news.InventedAnalyzer("invented-1"), arrivals()
    seconds = {name: [] for name in ("writing", "names", *followers.FOLLOWERS)}

    def timed(name, action, *arguments):
        began = time.perf_counter()
        action(*arguments)
        seconds[name].append(time.perf_counter() - began)

    for _ in range(batches):
        batch = list(itertools.islice(articles, BATCH))
        analysed = list(zip(batch, analyzer.analyze([each.text for each in batch]), strict=True))
        with engine.begin() as connection:
            timed("writing", save, connection, analysed)
            until = changes.last_id(connection)
        timed("names", decide_names, engine)
        for name in followers.FOLLOWERS:
            timed(name, followers.step, engine, name, until, followers.BATCH)
        followers.catch_up(engine)
    each = {name: 1000 * statistics.mean(taken) / BATCH for name, taken in seconds.items()}
    print("ms an article: " + ", ".join(f"{name} {ms:.2f}" for name, ms in each.items()))
    print(f"Names and followers together: {1000 / sum(list(each.values())[1:]):.0f} articles a second.")
    with engine.begin() as connection:
        began = time.perf_counter()
        check_watches(connection, hour=6)
        keep_lists(connection)
        print(f"The three watches, and the lists of rising phrases: {time.perf_counter() - began:.2f} s.")


def time_pages(settings, engine):
    [(event, phrase, alert)] = query(
        engine,
        """
        SELECT (SELECT id FROM events ORDER BY articles DESC LIMIT 1),
            (SELECT id FROM phrases ORDER BY spans DESC LIMIT 1), (SELECT min(id) FROM alerts)
        """,
    )
    paths = [
        "/events", "/events?since=2000-01-01", f"/events/{event}", "/phrases", "/phrases?days=7",
        "/phrases?days=5",
        f"/phrases/{phrase}", "/alerts", f"/alerts/{alert}", "/search.atom", "/report",
        f"/search.atom?q={news.WORDS.values[255]}",
    ]  # fmt: skip
    with web_client(settings) as client:
        for path in paths:
            taken = [client.get(path).raise_for_status().elapsed.total_seconds() for _ in range(6)][1:]
            print(f"{1000 * statistics.median(taken):6.0f} ms, at most {1000 * max(taken):4.0f}: {path}")


if __name__ == "__main__":
    main()
