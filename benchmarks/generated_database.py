"""Fills a migrated database with a year of invented news, in bulk and with the indexes built afterwards."""

import io
import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

from benchmarks import invented_news as news
from tests.support.rollups import EXPECTED, recomputed

DAYS = 365
MODEL = "invented-1"

_COPIES = 0.15
_CHUNK = 5000

# Foreign keys first, since they rest on the indexes.
_DEFERRED = """
    WITH loaded AS (
        SELECT oid FROM pg_class WHERE relname = ANY (%(tables)s) AND pg_table_is_visible(oid)
    )
    SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname),
        format('ALTER TABLE %%s ADD CONSTRAINT %%I ', conrelid::regclass, conname)
            || pg_get_constraintdef(oid),
        contype <> 'f' AS is_index
    FROM pg_constraint
    WHERE contype IN ('f', 'p', 'u') AND (conrelid IN (TABLE loaded) OR confrelid IN (TABLE loaded))
    UNION ALL
    SELECT format('DROP INDEX %%s', indexrelid::regclass), pg_get_indexdef(indexrelid), true
    FROM pg_index WHERE indrelid IN (TABLE loaded) AND NOT indisunique
    ORDER BY is_index
"""
_LOADED = [
    "articles", "article_search", "article_feeds", "links", "spans", "mentions", "story_sketches",
    "story_keys",
]  # fmt: skip

_STAGING = """
    SET maintenance_work_mem = '1GB'; SET work_mem = '256MB'; SET temp_buffers = '256MB';
    SET max_parallel_maintenance_workers = 0; SET max_parallel_workers_per_gather = 0;
    CREATE TEMPORARY TABLE pool (
        number integer PRIMARY KEY, text text,
        terms tsvector GENERATED ALWAYS AS (to_tsvector('english', text)) STORED
    ) WITH (toast_tuple_target = 8000);
    CREATE TEMPORARY TABLE outline (
        id text, outlet text, title text, words integer, dated_at timestamptz, story_id text, is_copy boolean,
        parts integer[]
    )
"""

_PARTS = range(1, news.PARAGRAPHS_PER_ARTICLE + 1)
_TEXT = " || ' ' || ".join(f"(SELECT text FROM pool WHERE number = parts[{part}])" for part in _PARTS)
_TERMS = " || ".join(f"(SELECT terms FROM pool WHERE number = parts[{part}])" for part in _PARTS)

# Sketches have their real size, so that the writer meets real indexes, but random content.
_ASSEMBLE = f"""
    INSERT INTO articles (
        id, url, outlet, origin, title, text, words, language, published_at, fetched_at, analyzed_at, model,
        dated_at, story_id, is_copy, text_hash
    )
    SELECT id, 'https://' || outlet || '/' || id, outlet, 'feed', title, text, words, 'en', dated_at,
        dated_at, dated_at, '{MODEL}', dated_at, story_id, is_copy, sha256(convert_to(text, 'UTF8'))
    FROM (SELECT *, title || E'\\n\\n' || {_TEXT} AS text FROM outline OFFSET 0) whole;

    INSERT INTO article_search SELECT id, 0, dated_at, to_tsvector('english', title) || {_TERMS} FROM outline;
    INSERT INTO article_feeds SELECT outline.id, feeds.id FROM outline JOIN feeds USING (outlet);
    INSERT INTO links (id, url, outlet, host, day, state, seen_at, fetched_at, article_id)
    SELECT id, url, outlet, outlet, utc_day(dated_at), 'published', dated_at, dated_at, id FROM articles;
    INSERT INTO story_sketches (article_id, keys, sketch)
    SELECT id, ARRAY(SELECT hashtextextended(id, n) FROM generate_series(1, 16) n), repeat(id, 24)::bytea
    FROM outline;
    INSERT INTO story_keys SELECT unnest(keys), id FROM story_sketches;
    SELECT setval('span_ids', max(id)) FROM spans
"""


def generate(engine, articles, report=print):
    chance = random.Random(articles)
    with closing(engine.raw_connection()) as connection:
        connection.detach()
        cursor = connection.cursor()
        cursor.execute(_DEFERRED, {"tables": [*_LOADED, *EXPECTED]})
        deferred = cursor.fetchall()
        cursor.execute(";".join([*(drop for drop, _, _ in deferred), _STAGING]))
        report("articles and spans")
        _add_feeds(cursor)
        _add_articles(cursor, chance, articles)
        cursor.execute(_ASSEMBLE)
        report("rollups")
        cursor.execute("ANALYZE articles (id, language, origin), spans (id, article_id), mentions (span_id)")
        for rollup in EXPECTED:
            cursor.execute(f"INSERT INTO {rollup} {recomputed(rollup)} ORDER BY 1")
        report("indexes")
        for _, create, _ in reversed(deferred):
            cursor.execute(create)
        connection.commit()
        report("statistics")
        connection.dbapi_connection.autocommit = True
        cursor.execute("VACUUM (ANALYZE)")


def _add_feeds(cursor):
    cursor.executemany(
        "INSERT INTO feeds (url, title, outlet, tags) VALUES (%s, %s, %s, %s)",
        [
            (f"https://{outlet}/feed.xml", outlet, outlet, [news.TAGS[number % len(news.TAGS)]])
            for number, outlet in enumerate(news.OUTLETS.values)
        ],
    )


def _add_articles(cursor, chance, count):
    pool = [news.paragraph(chance) for _ in range(max(50, count // 15))]
    _copy(cursor, "pool (number, text)", [f"{number}\t{text}" for number, text in enumerate(pool)])
    parsed = [news.parse(text) for text in pool]
    # Some articles have many spans and some none.
    span_counts = [0] * count
    heat = [chance.expovariate(1) for _ in range(count)]
    for number in chance.choices(range(count), heat, k=count * news.SPANS_PER_ARTICLE):
        span_counts[number] += 1

    now, step = datetime.now(UTC), timedelta(days=DAYS) / count
    stories, span_id = [], 0
    for first in range(0, count, _CHUNK):
        outline, spans, mentions = [], [], []
        for number in range(first, min(count, first + _CHUNK)):
            id, title = f"{chance.getrandbits(128):032x}", news.headline(chance)
            outlet, dated_at = news.OUTLETS.draw(chance)[0], str(now - step * (count - number))
            is_copy = bool(stories) and chance.random() < _COPIES
            if not is_copy:
                stories.append((id, chance.sample(range(len(pool)), news.PARAGRAPHS_PER_ARTICLE)))
            story, parts = chance.choice(stories[-50:]) if is_copy else stories[-1]
            words = title.count(" ") + 1 + sum(pool[part].count(" ") + 1 for part in parts)
            listed = ",".join(map(str, parts))
            outline.append(f"{id}\t{outlet}\t{title}\t{words}\t{dated_at}\t{story}\t{is_copy}\t{{{listed}}}")

            placed, offset = [], len(title) + 2
            for part in parts:
                placed.append((offset, pool[part], parsed[part]))
                offset += len(pool[part]) + 1
            for technique in news.TECHNIQUES.draw(chance, span_counts[number]):
                span_id += 1
                offset, text, sentences = chance.choice(placed)
                sentence = chance.choice(sentences)
                start, end = news.passage(chance, sentence)
                spans.append(
                    f"{span_id}\t{id}\t{offset + start}\t{offset + end}\t{offset + sentence.word_starts[0]}\t"
                    f"{offset + sentence.word_starts[-1] - 1}\t{text[start:end]}\t{technique}\t"
                    f"{0.5 + chance.random() / 2:.4f}\t{chance.random():.4f}\t{chance.random() < 0.35}\t"
                    f"{outlet}\t{dated_at}\tt"
                )
                mentions += [
                    f"{span_id}\tperson\t{offset + at}\t{offset + past}\t{start <= at < end}\t"
                    f"{name}\t{dated_at}"
                    for at, past, name in sentence.names
                ]
        for table, rows in (("outline", outline), ("spans", spans), ("mentions", mentions)):
            _copy(cursor, table, rows)


def _copy(cursor, table, lines):
    cursor.copy_expert(f"COPY {table} FROM STDIN", io.StringIO("\n".join(lines)), size=1 << 20)
