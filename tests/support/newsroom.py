"""A small set of articles whose figures can be worked out on paper."""

from datetime import UTC, datetime, timedelta

from tests.support.articles import analysed, article, prose, span, store
from tests.support.postgres import query

HERALD, POST, GAZETTE = "herald.example", "post.example", "gazette.example"
IDA, TOM = [("person", "Ida Marsh")], [("person", "Tom Reed")]

ROW = f"Harbour row\n\nIda Marsh is a wrecker. Ida Marsh is a fraud. It is a harbour disaster. {prose(1)}"
DEBATE = (
    "Debate\n\n“Wrecker!” he called Ida Marsh, “clown” and “liar”. Ida Marsh is no wrecker. "
    f"Tom Reed is a bore. {prose(2)}"
)
OLD = f"Budget\n\nIda Marsh is a miser. The cuts are savage and cruel. {prose(3)}"
PLAIN = f"Plain\n\n{prose(4)}"


def ago(days):
    return datetime.now(UTC).replace(microsecond=0) - timedelta(days=days)


def _dated(id, text, outlet, days, **fields):
    dates = {"published_at": ago(days), "fetched_at": ago(days)}
    title = text.partition("\n")[0][:20]
    return article(id, text, outlet=outlet, title=title, url=f"https://{outlet}/{id}", **dates | fields)


def fill(engine):
    """This week the Herald has 6,000 words, the Post 5,000 and the Gazette, with a copy, 5,000."""
    feeds = "(1, 'https://a.example', '{national}'), (2, 'https://b.example', '{national,world}')"
    query(engine, f"INSERT INTO feeds (id, url, tags) VALUES {feeds}")
    names = [span(ROW, passage, "name_calling", about=IDA) for passage in ("wrecker", "a fraud")]
    quotes = [
        span(DEBATE, name, "name_calling", about=IDA, in_quote=True) for name in ("Wrecker!", "clown", "liar")
    ]
    own = [
        span(DEBATE, "wrecker", "name_calling", about=IDA),
        span(DEBATE, "a bore", "name_calling", about=TOM),
    ]
    old, miser = _dated("old", OLD, HERALD, 10), span(OLD, "a miser", "name_calling", about=IDA)
    store(
        engine,
        analysed(
            _dated("row", ROW, HERALD, 1, feed_ids=(1, 2)), *names, span(ROW, "harbour disaster", score=0.6),
            words=4000,
        ),
        analysed(_dated("undated", PLAIN, HERALD, 2, published_at=None, feed_ids=(1,)), words=2000),
        analysed(_dated("debate", DEBATE, POST, 2, feed_ids=(2,)), *quotes, *own, words=5000),
        analysed(_dated("wire", f"{ROW} More follows.", GAZETTE, 0), names[0], words=5000),
        analysed(_dated("pasted", ROW, HERALD, 1, origin="paste"), *names, words=9000),
        analysed(_dated("german", "Hafen\n\nDas ist ein Satz.", HERALD, 1), language="de", words=9000),
        analysed(old, miser, span(OLD, "savage"), words=10_000),
    )  # fmt: skip
    query(
        engine,
        "UPDATE stored_analyses SET valid_from = fetched_at FROM stored_articles d WHERE d.id = article_id",
    )
    query(engine, "UPDATE outlet_history SET valid_from = '-infinity'")
    query(engine, "DELETE FROM name_entities WHERE valid_until <> 'infinity'")
    query(engine, "UPDATE name_entities SET valid_from = '-infinity'")
    # Today, the old article is scored again and another arrives late.
    store(
        engine,
        analysed(old, miser, span(OLD, "savage"), span(OLD, "cruel"), words=10_000, model="test-2"),
        analysed(_dated("late", f"Late\n\n{prose(5)}", POST, 9, fetched_at=ago(0)), words=1000),
    )
