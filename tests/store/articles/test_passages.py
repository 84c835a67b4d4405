"""A passage counts once over all techniques, and keeps its id."""

import random

from spinscope.store.articles import bundles
from tests.support.articles import DAY, NOON, analysed, article, prose, span, store
from tests.support.postgres import query
from tests.support.rollups import wrong_rollups

TEXT = (
    f"Her vile cronies are crooks, and “a rotten gang” to boot. It was a catastrophe for the town. {prose(0)}"
)
SENTENCE = TEXT[: TEXT.index(". ")]


def passages(engine, id="a"):
    """Each passage's spans, by its id."""
    statement = "SELECT passage_id, array_agg(text ORDER BY id) FROM spans WHERE article_id = :id GROUP BY 1"
    return dict(query(engine, statement, id=id))


def record(engine, *measurable):
    with engine.begin() as connection:
        bundles.record(connection, "test-1", measurable)


def totals(engine):
    return query(engine, "SELECT sum(own_spans), sum(quoted_spans) FROM daily_volume")[0]


def test_a_second_technique_and_a_span_inside_a_span_are_one_passage(engine):
    spans = [
        span(TEXT, "vile cronies", "name_calling"),
        span(TEXT, "vile cronies"),
        span(TEXT, "vile"),
        span(TEXT, " are crooks, and “a rotten gang”"),
        span(TEXT, "rotten gang", in_quote=True),
    ]
    store(engine, analysed(article("a", TEXT), *spans))
    assert sorted(map(len, passages(engine).values())) == [1, 1, 3]
    assert totals(engine) == query(engine, "SELECT own_spans, quoted_spans FROM article_rates")[0] == (2, 1)
    by_technique = "SELECT technique, own_spans FROM daily_techniques ORDER BY 1"
    assert query(engine, by_technique) == [("loaded_language", 3), ("name_calling", 1)]


def test_a_technique_without_a_rate_is_in_no_total_and_joins_no_two_passages(engine):
    record(engine, "loaded_language")
    spans = [
        span(TEXT, SENTENCE, "bandwagon"),
        span(TEXT, "vile"),
        span(TEXT, "crooks"),
        span(TEXT, "town", "doubt"),
    ]
    store(engine, analysed(article("a", TEXT), *spans))
    assert sorted(passages(engine).values()) == [[SENTENCE, "vile"], ["crooks"], ["town"]]
    assert totals(engine) == (2, 0)


def test_totals_equal_a_recount_for_any_spans(engine):
    record(engine, "loaded_language", "name_calling")
    draw, batch = random.Random(0), []
    for number in range(100):
        spans = []
        for _ in range(draw.randrange(8)):
            start, technique = draw.randrange(40), draw.choice(["loaded_language", "name_calling", "doubt"])
            passage = TEXT[start : start + draw.randint(1, 12)]
            spans.append(span(TEXT, passage, technique, in_quote=draw.random() < 0.3, after=start))
        batch.append(analysed(article(f"a{number}", TEXT), *spans))
    store(engine, *batch[:50])
    store(engine, *batch[50:])
    assert wrong_rollups(engine) == {}
    distinct = "SELECT count(DISTINCT (article_id, passage_id)) FROM spans WHERE measurable"
    assert query(engine, distinct) == [(sum(totals(engine)),)]


def test_a_passage_keeps_its_id_through_new_analyses_edits_and_copies(engine):
    def marked(id, text, *words, days=0, **analysis):
        return analysed(
            article(id, text, fetched_at=NOON + days * DAY), *(span(text, w) for w in words), **analysis
        )

    store(engine, marked("a", TEXT, "vile cronies", "a catastrophe"), marked("copy", TEXT, "a catastrophe"))
    first = {words: id for id, (words,) in passages(engine).items()}
    cronies, catastrophe = first["vile cronies"], first["a catastrophe"]
    assert passages(engine, "copy") == {catastrophe: ["a catastrophe"]}

    store(engine, marked("a", TEXT, "cronies are", model="test-2"))
    edited = "Updated. " + TEXT.replace("the town", "the whole town")
    store(
        engine,
        marked("a", edited, "Updated", "Her vile", "cronies", "catastrophe for", days=1, model="test-2"),
    )
    latest = {words: id for id, (words,) in passages(engine).items()}
    assert (latest.pop("cronies"), latest.pop("catastrophe for")) == (cronies, catastrophe)
    assert len(set(latest.values()) - {cronies, catastrophe}) == 2

    store(engine, marked("other", f"{SENTENCE}. {prose(9)}", "vile cronies"))
    assert cronies not in passages(engine, "other")
