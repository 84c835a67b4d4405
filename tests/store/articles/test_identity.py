"""Which article an arriving text is."""

import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from itertools import permutations

import pytest
from sqlalchemy import text

from spinscope.consumer.pipeline import Totals
from spinscope.core.article import Entry
from spinscope.core.urls import exact_url, outlet_of, text_id, url_id
from spinscope.queue.message import encode
from spinscope.store.articles.saving import save
from spinscope.store.crawl.entries import record_list
from spinscope.store.pruning import Pruning
from tests.support.articles import DAY, NOON, analysed, article, prose, span
from tests.support.cases import CASES
from tests.support.postgres import query
from tests.support.rollups import wrong_rollups
from tests.support.rules import RuleAnalyzer

HOME = "https://herald.example"
# Each gives every number the same `url_id`, but for the last two.
PATHS = (
    "/#/story/{}", "/#!/story/{}", "/read?rss={}", "/read?cid=home-prices-{}", "/read?cmp={}",
    "/live#post-{}", "/the-daily-briefs?ito={}", "/the-daily-briefs#{}", "/123456/part-{}", "/news/{}",
)  # fmt: skip
HOSTS = ("https://m.herald.example", "http://herald.example", "https://amp.herald.example")
INTRODUCTION, FOOTER = prose("introduction", 35), prose("footer", 250)


def message(url, body, title=None, **fields):
    """As `ingest` queues it."""
    text = f"{title}\n\n{body}" if title else body
    given = {"url": url and exact_url(url), "title": title, "outlet": url and outlet_of(url)}
    given |= {"origin": "ingest", "fetched_at": datetime.now(UTC)} | fields
    return article(url_id(url) if url else text_id(text, given["outlet"]), text, **given)


def outcomes(engine, *articles):
    with engine.begin() as connection:
        return save(connection, list(map(analysed, articles)))


def stored(engine, columns="text"):
    rows = query(engine, f"SELECT {columns} FROM articles ORDER BY {columns}")
    return rows if "," in columns else [value for (value,) in rows]


def prune(engine):
    with engine.connect() as connection:
        return sum(Pruning(connection).run())


def edited(body, *places):
    return " ".join("amended" if place in places else word for place, word in enumerate(body.split()))


def first_words(body, count):
    return " ".join(body.split()[:count])


def random_stories(draw):
    """Each story's number with a message of it. They share headlines, introductions, footers and URLs."""
    for number in range(draw.randint(2, 8)):
        path = draw.choice(PATHS[: draw.choice((3, len(PATHS)))]).format(number)
        own = prose(draw.random(), draw.choice((8, 60, 400)))
        body = " ".join([*[INTRODUCTION] * draw.randint(0, 1), own, *[FOOTER] * draw.randint(0, 1)])
        title = draw.choice((None, "News in brief", f"Brief {number}", prose(draw.random(), 6)))
        urls = [HOME + path, *(host + path for host in draw.sample(HOSTS, draw.randint(0, 2)))]
        if path.startswith("/news") and len(body.split()) >= 40:
            urls.append(f"{HOME}/news/{prose(number, 1)}")
        yield from (
            (number, message(url, body, title)) for url in urls if title or len(body) > 400 or url == urls[0]
        )


def test_no_story_is_lost_to_anothers_id_and_none_is_doubled(engine):
    for seed in range(25):
        draw = random.Random(seed)
        arrivals = [one for _, one in random_stories(draw)]
        expected = sorted({one.text for one in arrivals})
        arrivals += draw.sample(arrivals, 2)
        draw.shuffle(arrivals)
        with engine.connect() as connection:
            while arrivals:
                size = draw.choice((1, 3, 50))
                save(connection, list(map(analysed, arrivals[:size])))
                arrivals = arrivals[size:]
            assert sorted(connection.scalars(text("SELECT text FROM articles"))) == expected, seed


def random_history(draw, seed):
    """For each story, its messages in the order of time, and the text that it must end with."""
    for number in range(12):
        name = f"{seed} {number}"
        body = prose(name, draw.choice((45, 120, 600))) + draw.choice(("", f" {FOOTER}"))
        url = draw.choice((f"{HOME}/", f"{HOME}/today", f"{HOME}/{prose(name, 1)}"))
        title = draw.choice((None, "News in brief", prose(f"title {name}", 5)))
        given = {"published_at": draw.choice((None, NOON, NOON + number * DAY))}
        given |= draw.choice(({}, {}, {"collection": "study"}, {"collection": "study", "source_id": name}))
        bodies = [body]
        for _ in range(draw.randrange(3)):
            added = f"{bodies[-1]} {prose(draw.random(), 10)}"
            bodies.append(draw.choice((added, edited(bodies[-1], draw.randrange(45)))))
        messages = [message(url, one, title, **given) for one in bodies]
        last = messages[-1].text
        if draw.random() < 0.5:
            snippet = first_words(bodies[-1], 28)[:-2] + draw.choice(("", "…"))
            messages.append(message(url, snippet, title, **given))
        yield messages, last


@pytest.mark.parametrize("seed", range(3))
def test_every_story_is_stored_once_or_failed_and_the_counts_are_true(postgres_queue, seed):
    def choke(texts):
        if broken.text in texts:
            raise ValueError("cannot analyse it")

    def deliver(articles):
        before = query(engine, "SELECT count(*) FROM articles")[0][0]
        postgres_queue.publish(*articles)
        totals = postgres_queue.drain(RuleAnalyzer(before=choke))
        assert totals.messages == len(articles)
        assert totals.new == query(engine, "SELECT count(*) FROM articles")[0][0] - before
        return totals

    draw, engine = random.Random(seed), postgres_queue.engine
    histories = list(random_history(draw, seed))
    broken = message(f"{HOME}/today", prose("broken"))
    every = [one for messages, _ in histories for one in messages]
    every += [*draw.sample(every, 5), broken]
    draw.shuffle(every)
    expected = sorted(last for _, last in histories)

    half = len(every) // 2
    totals = deliver(every[:half]) + deliver(every[half:])
    assert sorted(stored(engine)) == expected
    assert (totals.new, totals.failed) == (12, 1)
    assert query(engine, "SELECT payload FROM failures") == [(encode(broken).decode(),)]
    assert totals.replaced >= query(engine, "SELECT count(*) FROM superseded_analyses")[0][0]

    every.remove(broken)
    ids = stored(engine, "id")
    with engine.begin() as connection:
        assert save(connection, [analysed(one, model="rules-1") for one in every]) == {"known": len(every)}
    assert prune(engine) == 12
    assert query(engine, "SELECT payload FROM failures") == [(encode(broken).decode(),)]
    late = message(f"{HOME}/", prose("late"), fetched_at=NOON)
    assert outcomes(engine, *every, late) == {"pruned": len(every), "new": 1}
    assert outcomes(engine, *(replace(one, imported_at=datetime.now(UTC)) for one in every))["new"] == 12
    assert sorted(stored(engine)) == sorted([*expected, late.text])
    assert set(ids) < set(stored(engine, "id")) and wrong_rollups(engine) == {}


BODY = prose("body", 600)
ALERT, POST = "A flood warning is in force for", {"body": prose("post", 60), "title": None}


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ({}, {"body": edited(BODY, 3, 50, 300)}, True),
        ({}, {"body": f"{prose('lead', 150)} {BODY}"}, True),
        ({}, {"body": edited(BODY, *range(5, 25))}, True),
        ({}, {"body": edited(BODY, 3), "title": "Fees soar", "published_at": NOON + 9 * DAY}, True),
        ({"title": None}, {"body": edited(BODY, 3, 50), "title": None}, True),
        ({"title": None}, {"body": edited(BODY, *range(40, 60)), "title": None}, True),
        ({}, {"body": prose("other", 600)}, False),
        ({"body": f"{prose(1, 16)} {FOOTER}"}, {"body": f"{prose(2, 16)} {FOOTER}"}, False),
        ({"title": None}, {"body": prose("other", 600), "title": None, "published_at": None}, False),
        ({}, {"body": f"{prose('other', 60)} {BODY[420:]}"}, False),
        ({"body": prose(1, 60)}, {"body": edited(prose(1, 60), 9, 30), "published_at": NOON + DAY}, False),
        ({"body": "Watch the video."}, {"body": "Watch the video.", "title": "Hail ruins crop"}, False),
        ({"body": f"{FOOTER} {prose(1, 90)}"}, {"body": f"{FOOTER} {prose(2, 90)}"}, False),
        ({"body": f"{BODY} {INTRODUCTION}"}, {"body": f"{prose(2, 20)} {INTRODUCTION}"}, False),
        ({"body": f"{ALERT} Varley"}, {"body": f"{ALERT} Holt"}, False),
        ({"body": ALERT}, {"body": f"{ALERT} Varley"}, True),
        ({"body": f"{ALERT} Varly", "source_id": "1"}, {"body": f"{ALERT} Varley", "source_id": "1"}, True),
        ({"body": INTRODUCTION}, {"body": edited(INTRODUCTION, 30)}, True),
        (POST, POST | {"body": edited(POST["body"], 30)}, True),
        (POST, POST | {"body": edited(POST["body"], 30), "published_at": NOON + DAY / 24}, False),
        ({"source_id": "1"}, {"source_id": "1", "url": f"{HOME}/b"}, True),
        ({"source_id": "1"}, {"source_id": "1", "url": "https://courier.example/a"}, False),
    ],
)
def test_a_later_text_at_a_url_replaces_only_what_it_is_a_revision_of(engine, first, second, same):
    given = {"url": f"{HOME}/a", "body": BODY, "title": "The levy rises", "published_at": NOON}
    old, new = message(**given | first), message(**given | second)
    assert outcomes(engine, old) == {"new": 1}
    assert outcomes(engine, new) == {"replaced" if same else "new": 1}
    assert dict(stored(engine, "id, text"))[old.id] == (new if same else old).text


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "snippet",
    [
        first_words(BODY, 28),
        first_words(BODY, 550) + "…",
        BODY[700:900],
        f"{first_words(BODY, 55)} […]\n\nThe post The levy rises appeared first on The Herald.",
        f"{first_words(BODY, 55)} ... Continue reading The levy rises",
        f"{first_words(BODY, 400)}. The ministry did not answer a request for comment.",
    ],
    ids=["opening", "most", "middle", "excerpt", "link to the rest", "earlier draft"],
)
def test_a_snippet_never_replaces_its_article(engine, snippet, order):
    both = [message(f"{HOME}/a", body, "The levy rises") for body in (BODY, snippet)[::order]]
    assert [outcomes(engine, one) for one in both] == [{"new": 1}, {"known" if order == 1 else "replaced": 1}]
    assert stored(engine) == [f"The levy rises\n\n{BODY}"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_brief_in_a_longer_storys_vocabulary_is_kept_beside_it(engine, order):
    bodies = BODY, " ".join(BODY.split()[:100:4])
    for body in bodies[::order]:
        assert outcomes(engine, message(f"{HOME}/a", body, "News in brief")) == {"new": 1}
    assert sorted(stored(engine)) == sorted(f"News in brief\n\n{body}" for body in bodies)


@pytest.mark.parametrize(
    "brief",
    [form.format(prose("brief", 6)) for form in ("{}", "{} […]", "[…] {}", "So… {}", "… The post {}")],
)
def test_a_short_text_with_words_of_its_own_is_not_dropped_as_a_snippet(engine, brief):
    bodies = f"{INTRODUCTION} {BODY}", f"{INTRODUCTION} {brief}"
    for body in bodies:
        assert outcomes(engine, message(f"{HOME}/a", body, "News in brief")) == {"new": 1}


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("part", [FOOTER, f"{prose(1, 30)} {first_words(FOOTER, 220)}…"], ids=["end", "most"])
def test_a_later_snippet_takes_no_briefs_place_in_whichever_order_they_are_stored(engine, order, part):
    bodies = f"{prose(1, 30)} {FOOTER}", part, f"{prose(2, 30)} {FOOTER}"
    given = [message(f"{HOME}/a", body) for body in bodies]
    for place in order:
        outcomes(engine, given[place])
    assert sorted(stored(engine)) == sorted(bodies[::2])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("kept", "first", "is_stored"),
    [(300, {}, True), (90, {}, False), (300, {"origin": "ingest", "link_id": None}, False)],
)
def test_a_page_that_is_fetched_again_may_have_lost_paragraphs(engine, kept, first, is_stored, order):
    crawled = {"origin": "feed", "link_id": url_id(f"{HOME}/a")}
    with engine.begin() as connection:
        record_list(connection, "list", [Entry(f"{HOME}/a")])
    whole = message(f"{HOME}/a", BODY, **crawled | first)
    cut = message(f"{HOME}/a", first_words(BODY, kept) + ".", **crawled)
    for one in [whole, cut][::order] * 2:
        outcomes(engine, one)
        assert len(stored(engine)) == 1
    assert stored(engine) == [(cut if is_stored else whole).text]


def test_a_snippet_that_was_being_analysed_again_does_not_come_back(engine):
    whole, snippet = (message(f"{HOME}/a", body) for body in (BODY, first_words(BODY, 28)))
    for one in (snippet, whole):
        outcomes(engine, one)
    with engine.begin() as connection:
        save(connection, [analysed(snippet, model="test-2")], is_news=False)
    assert stored(engine) == [BODY]


def test_an_article_takes_the_users_id_and_columns_from_a_snippet_and_keeps_its_spans(engine):
    whole = message(f"{HOME}/a", BODY, origin="feed")
    with engine.begin() as connection:
        save(connection, [analysed(whole, span(BODY, BODY[700:720]))])
    row = message(f"{HOME}/a", first_words(BODY, 28), source_id="7", fields={"wave": "2"})
    assert outcomes(engine, row) == {"replaced": 1}
    assert stored(engine, "text, source_id, fields") == [(BODY, "7", {"wave": "2"})]
    assert query(engine, "SELECT text FROM spans") == [(BODY[700:720],)] and wrong_rollups(engine) == {}


@pytest.mark.parametrize("url", [f"{HOME}/a", None])
def test_each_row_of_each_study_comes_back(engine, url):
    rows = [(None, None), ("one", "1"), ("one", "2"), ("two", "1"), ("three", None)]
    for expected in ("new", "known"):
        given = [message(url, BODY, collection=study, source_id=id) for study, id in rows]
        assert outcomes(engine, *given) == {expected: 5}
    assert Counter(stored(engine, "collection, source_id")) == Counter(rows)
    assert query(engine, "SELECT collection FROM articles WHERE is_copy") == [("one",)]


@pytest.mark.parametrize("url", [None, f"{HOME}/a"])
@pytest.mark.parametrize(("end", "wins"), [(".", True), ("…", False), ("", False)])
def test_a_users_correction_may_cut_a_row_unless_it_breaks_off(engine, url, end, wins):
    texts = prose(1), first_words(prose(1), 60) + end
    for batches in ([texts[:1], texts[1:]], [texts]):
        for batch in batches:
            outcomes(engine, *(message(url, one, collection="study", source_id="1") for one in batch))
        assert stored(engine) == [texts[wins]]


def test_a_row_that_is_a_snippet_of_a_page_stays_one_when_it_is_ingested_again(engine):
    outcomes(engine, message(f"{HOME}/a", prose(1)))
    for _ in range(2):
        outcomes(engine, message(f"{HOME}/a", f"{first_words(prose(1), 60)}.", source_id="1"))
    assert stored(engine, "text, source_id") == [(prose(1), "1")]


def test_a_users_id_finds_a_correction_but_overwrites_no_other_story(engine):
    texts = BODY, edited(BODY, 7), prose("another file's first row")
    found = [outcomes(engine, message(None, one, source_id="1")) for one in texts]
    assert found == [{"new": 1}, {"replaced": 1}, {"new": 1}]
    assert sorted(stored(engine)) == sorted(texts[1:])


@pytest.mark.parametrize("kept", [350, 600])
def test_a_download_that_is_read_a_little_differently_is_not_stored_twice(engine, kept):
    given = {"title": "The levy rises", "published_at": NOON}
    papers = [f"Paper {number}" for number in range(8)]
    outcomes(
        engine,
        *(message(None, f"{BODY} Holt &amp; Sons. Photo: Ida Marsh", outlet=p, **given) for p in papers),
    )
    query(engine, "DELETE FROM article_keys")
    ids, body = stored(engine, "id"), first_words(BODY, kept + 20) + " Holt & Sons."
    assert outcomes(engine, *(message(None, body, outlet=p, **given) for p in papers)) == {"replaced": 8}
    assert stored(engine, "id") == ids


@pytest.mark.parametrize("url", [f"{HOME}/a", None])
def test_what_an_earlier_release_pruned_stays_away_until_it_is_ingested_again(engine, url):
    outcomes(engine, old := message(url, BODY))
    prune(engine)
    query(engine, "DELETE FROM article_keys")
    assert outcomes(engine, old) == {"pruned": 1}
    assert outcomes(engine, message(url, BODY)) == {"new": 1} and stored(engine, "id") == [old.id]


def ingest(cli, queue, *paths):
    assert cli("ingest", *paths).status == 0
    return queue.drain(RuleAnalyzer())


def test_stories_that_share_a_url_are_all_stored(cli, postgres_queue):
    files = sorted((CASES / "shared-url").iterdir())
    assert ingest(cli, postgres_queue, *files) == Totals(new=9)
    assert ingest(cli, postgres_queue, *files) == Totals(known=9)


def test_a_pruned_archive_is_back_once_it_is_ingested_again(cli, postgres_queue, engine):
    for _ in range(2):
        assert ingest(cli, postgres_queue, CASES / "pruned" / "pruned.warc") == Totals(new=1)
        assert prune(engine) == 1


def test_an_archived_copy_is_the_originals_article(cli, postgres_queue, engine):
    totals = ingest(cli, postgres_queue, CASES / "wayback-outlet" / "articles.jsonl")
    assert totals == Totals(new=3, known=1)
    assert stored(engine, "outlet, url") == [
        ("courier.example", "https://www.courier.example/news/levy"),
        ("gazette.example", "https://www.gazette.example/amp/mooring-fee"),
        ("herald.example", "https://herald.example/ferry-board"),
    ]


def test_an_outlets_letter_case_makes_no_second_article(cli, postgres_queue, engine):
    files = sorted((CASES / "outlet-case").glob("outlet-case-*"))
    assert ingest(cli, postgres_queue, *files) == Totals(new=2, known=2)
    assert stored(engine, "outlet") == ["The Casebook", "The Urlbook"]


@pytest.mark.parametrize(
    ("url", "fields", "same"),
    [
        (f"{HOME}/levy-goes-up", {}, True),
        (f"{HOME}/2026/03/11/levy-rises", {}, True),
        ("https://new-herald.example/levy-rises", {"outlet": "The Herald"}, True),
        ("https://courier.example/levy-rises", {}, False),
        (f"{HOME}/levy-goes-up", {"outlet": "The Sunday Herald"}, False),
        (f"{HOME}/levy-goes-up", {"published_at": NOON + 7 * DAY}, False),
    ],
)
def test_one_text_is_one_article_at_one_outlet_and_time(engine, url, fields, same):
    first = message(f"{HOME}/2026/03/10/levy-rises", prose(1), "Levy", outlet="The Herald", published_at=NOON)
    assert outcomes(engine, first, message(url, prose(1), "Levy", **fields))["new"] == (1 if same else 2)


@pytest.mark.parametrize("collection", [None, "study"])
def test_one_text_without_id_or_url_is_an_article_on_each_of_its_days(engine, collection):
    def rows(*days):
        given = {"outlet": "Herald", "collection": collection}
        return [message(None, BODY, published_at=NOON + day * DAY, **given) for day in days]

    assert outcomes(engine, message(None, BODY, outlet="Herald", collection=collection)) == {"new": 1}
    [first] = stored(engine, "id")
    assert outcomes(engine, *rows(*range(25))) == {"replaced": 1, "new": 24}
    assert outcomes(engine, *rows(*reversed(range(25)))) == {"known": 25}
    assert stored(engine, "published_at, id")[0] == (NOON, first)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"source_id": "1"}, [(NOON + DAY, False)]),
        ({"url": f"{HOME}/a"}, [(NOON + DAY, False)]),
        ({}, [(NOON, False), (NOON + DAY, True)]),
    ],
)
def test_another_date_corrects_a_row_that_has_an_id_or_url_and_else_adds_a_copy(engine, given, expected):
    for day in (NOON, NOON + DAY):
        outcomes(engine, message(**{"url": None} | given, body=BODY, outlet="Herald", published_at=day))
    assert stored(engine, "published_at, is_copy") == expected


def test_a_text_that_an_earlier_release_stored_keeps_its_id_on_its_day(engine):
    rows = [message(None, BODY, outlet="Herald", published_at=NOON + day * DAY) for day in (0, 1)]
    outcomes(engine, rows[1])
    query(engine, "DELETE FROM article_keys")
    assert outcomes(engine, *rows) == {"new": 1, "known": 1}
    assert stored(engine, "published_at, id")[1] == (NOON + DAY, text_id(BODY, "Herald"))


def test_pastes_and_a_producers_own_ids_stay(engine):
    given = [message(f"{HOME}/a", prose(1)), message("https://m.herald.example/a", prose(1), origin="paste")]
    given += [article("own-id", prose(1), url=f"{HOME}/a"), article("no-url", prose(1), url=None)]
    outcomes(engine, *given)
    assert stored(engine, "id") == sorted(each.id for each in given)


def test_consumers_that_race_agree(engine):
    rivals = [message(f"{host}/read?rss={n}", prose(n)) for n in range(3) for host in HOSTS]
    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(lambda rival: outcomes(engine, rival), rivals), Counter())["new"] == 3
    assert sorted(stored(engine)) == sorted(map(prose, range(3)))


def test_another_producers_messages_are_identified_by_the_consumer(postgres_queue):
    sent = {f"{HOME}/#/story/1": 1, f"{HOME}/#/story/2": 2, "https://m.herald.example/#/story/2": 2}
    fields = {"version": 1, "fetched_at": NOON.isoformat()}
    postgres_queue.send(
        *(json.dumps(fields | {"url": url, "text": prose(n)}).encode() for url, n in sent.items())
    )
    postgres_queue.drain(RuleAnalyzer())
    stored = query(postgres_queue.engine, "SELECT url, text FROM articles ORDER BY url")
    assert stored == [(f"{HOME}/#/story/{n}", prose(n)) for n in (1, 2)]
