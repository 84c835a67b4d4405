import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from spinscope.core.analysis import Entity, Target
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.articles.analyses import input_of, known_analyses
from spinscope.store.articles.saving import save
from spinscope.store.entities.decisions import decide_names
from spinscope.store.pruning import Pruning
from tests.support.articles import DAY, NOON, store
from tests.support.entities import aimed_at, all_names, insulting, organisation, person
from tests.support.postgres import query
from tests.support.rollups import wrong_rollups

CAST = [
    person("Ivo Varga", "president", spellings=["Varga"]),
    person("Ivo J. Varga"),
    person("IVO VARGA"),
    person("Ivo Varga Jr."),
    person("Elena Varga"),
    person("Varga", "president"),
    person("Varga"),
    person("Lin Weiguo", "premier", spellings=["Lin"]),
    person("Lin", "premier"),
    organisation("Harbour Port Authority", "HPA"),
    organisation("the Harbour Port Authority"),
    organisation("H.P.A."),
]


def prune(engine, outlet):
    with engine.connect() as connection:
        list(Pruning(connection, ArticleFilters(outlet=outlet)).run())
    decide_names(engine)


def test_outlets_rank_by_all_their_spellings_of_one_person(engine):
    styles = {
        "plain": [person("Ivo Varga", "president")] * 2,
        "formal": [person("Ivo J. Varga"), person("Ivo John Varga"), person("Ivo J. Varga")],
        "curt": [person("Varga", "president")] * 4,
    }
    for outlet, entities in reversed(styles.items()):
        store(engine, *(insulting(f"{outlet}{n}", one, outlet=outlet) for n, one in enumerate(entities)))
    ranking = "SELECT name, outlet, sum(own_spans) FROM daily_entities GROUP BY 1, 2 ORDER BY 3 DESC"
    assert query(engine, ranking) == [
        ("Ivo Varga", "curt", 4),
        ("Ivo Varga", "formal", 3),
        ("Ivo Varga", "plain", 2),
    ]
    assert {row[3] for row in all_names(engine)} == {"Ivo Varga"}


def test_a_president_is_not_taken_for_the_only_relative_named_in_full(engine):
    store(engine, insulting("a", person("Varga", "president"), person("Elena Varga")))
    assert aimed_at(engine) == {"a": "Varga"}
    store(engine, insulting("b", person("Ivo Varga", "president")))
    assert aimed_at(engine) == {"a": "Ivo Varga", "b": "Ivo Varga"}


def test_two_spellings_in_one_sentence_count_a_span_once(engine):
    made, analysis = insulting("a", person("Ron DeVries"), person("RON DEVRIES"))
    both = tuple(Target(one.kind, one.name) for one in analysis.entities)
    store(engine, (made, replace(analysis, spans=(replace(analysis.spans[0], targets=both),))))
    assert query(engine, "SELECT name, own_spans FROM techniques_by_entity") == [("Ron DeVries", 1)]
    assert query(engine, "SELECT name, namings FROM article_entities") == [("Ron DeVries", 2)]


def test_a_surname_is_given_up_when_a_namesake_arrives_and_is_hers_again_when_he_is_pruned(engine):
    store(
        engine,
        insulting("bare", person("Quillon"), speaker="Quillon"),
        insulting("a", person("Marta Quillon")),
    )
    speaker = "SELECT speaker FROM detections WHERE article_id = 'bare'"
    assert (aimed_at(engine)["bare"], query(engine, speaker)) == ("Marta Quillon", [("Marta Quillon",)])
    store(engine, insulting("b", person("Tom Quillon"), outlet="post"))
    assert (aimed_at(engine)["bare"], query(engine, speaker)) == ("Quillon", [("Quillon",)])
    prune(engine, "post")
    assert aimed_at(engine)["bare"] == "Marta Quillon"
    assert wrong_rollups(engine) == {}


def test_one_namesake_takes_no_spans_from_a_much_named_person_and_a_later_star_takes_only_his_own(engine):
    def naming(name, count, at):
        return [insulting(f"{name} {at} {n}", person(name), published_at=at) for n in range(count)]

    summer = NOON + 100 * DAY
    store(
        engine,
        *naming("Ivo Varga", 6, NOON),
        *naming("Varga", 3, NOON + DAY),
        *naming("Elena Varga", 1, NOON),
    )
    assert Counter(aimed_at(engine).values()) == {"Ivo Varga": 9, "Elena Varga": 1}
    store(engine, *naming("Varga", 2, summer), *naming("Elena Varga", 12, summer - 7 * DAY))
    assert Counter(aimed_at(engine).values()) == {"Ivo Varga": 9, "Elena Varga": 15}


def test_a_group_is_never_taken_for_a_party_or_an_organisation(engine):
    cast = [Entity("group", "democrats", 1), Entity("group", "police", 1), organisation("Police")]
    store(engine, *(insulting(str(number), one) for number, one in enumerate(cast)))
    assert sorted(query(engine, "SELECT kind, name FROM targets")) == [(one.kind, one.name) for one in cast]


def test_a_pasted_text_gets_the_names_but_has_no_say_in_them(engine):
    store(engine, insulting("bare", person("Quillon")), insulting("a", person("Marta J. Quillon")))
    pasted = [person("Tom Quillon"), person("Marta Quillon"), person("Marta K. Quillon")]
    store(engine, *(insulting(f"p{n}", one, origin="paste") for n, one in enumerate(pasted)))
    assert aimed_at(engine) == dict.fromkeys(("a", "bare", "p1"), "Marta J. Quillon") | {
        "p0": "Tom Quillon",
        "p2": "Marta K. Quillon",
    }


@pytest.mark.parametrize(
    ("entities", "names"),
    [
        (
            [organisation("H.P.A."), organisation("Harbour Port Authority", "HPA")],
            ["Harbour Port Authority"] * 2,
        ),
        ([organisation("HPA"), organisation("Harbour Port Authority")], ["HPA", "Harbour Port Authority"]),
        (
            [
                organisation("HPA"),
                organisation("Home Park Academy", "HPA"),
                organisation("High Peak Air", "HPA"),
            ],
            ["HPA", "Home Park Academy", "High Peak Air"],
        ),
        (
            [organisation("Department of Ports"), organisation("the Ports Department")],
            ["Department of Ports"] * 2,
        ),
        ([organisation("AB Inc", "CD"), organisation("CD Inc", "AB")], ["AB Inc", "CD Inc"]),
        ([organisation("Brill & Sons"), organisation("Brill and Sons Ltd.")], ["Brill & Sons"] * 2),
        ([organisation("Democrats"), Entity("politics", "Democratic Party", 1)], ["Democratic Party"] * 2),
        ([person("Lin"), person("Lin Weiguo", spellings=["Lin"])], ["Lin Weiguo"] * 2),
        (
            [person("Lin"), person("Lin Weiguo", spellings=["Lin"]), person("Ada Lin")],
            ["Lin", "Lin Weiguo", "Ada Lin"],
        ),
    ],
)
def test_short_forms_follow_the_articles_that_spell_them_out(engine, entities, names):
    for number, entity in enumerate(entities):
        store(engine, insulting(str(number), entity))
    assert [name for _, name in sorted(aimed_at(engine).items())] == names


def test_a_reused_analysis_has_the_names_that_its_text_writes(engine):
    pair = insulting("a", person("Elena Varga"), person("Varga", "president"), speaker="Varga")
    store(engine, pair, insulting("b", person("Ivo Varga", "president")))
    with engine.connect() as connection:
        assert list(known_analyses(connection, [input_of(pair[0])], "test-1").values()) == [pair[1]]


def history(draw):
    """Articles with up to three revisions each. Those of the outlet "gone" are to be pruned."""

    def revision(number, age):
        cast = list({one.name: one for one in draw.sample(CAST, draw.randint(1, 3))}.values())
        fields = {
            "fetched_at": NOON + age * DAY,
            "published_at": NOON,
            "outlet": "gone" if number % 3 else "kept",
        }
        return insulting(f"a{number}", *cast, speaker=cast[-1].name, **fields)

    return [[revision(number, age) for age in range(draw.randint(1, 3))] for number in range(18)]


@pytest.mark.parametrize("seed", range(3))
def test_the_names_depend_on_what_is_stored_and_not_on_how_it_came_about(engine, seed):
    draw = random.Random(seed)
    articles = history(draw)
    arrivals = [pair for revisions in articles for pair in revisions]
    draw.shuffle(arrivals)
    with ThreadPoolExecutor(3) as writers:
        list(
            writers.map(lambda start: store(engine, *arrivals[start : start + 3]), range(0, len(arrivals), 3))
        )
    prune(engine, "gone")
    eventful = all_names(engine)
    assert wrong_rollups(engine) == {}

    prune(engine, "kept")
    assert (
        all_names(engine) == query(engine, "TABLE name_entities") == query(engine, "TABLE name_weeks") == []
    )
    query(engine, "DELETE FROM pruned_articles")
    with engine.begin() as connection:
        save(connection, [revisions[-1] for revisions in articles if revisions[0][0].outlet == "kept"])
    decide_names(engine)
    assert all_names(engine) == eventful
