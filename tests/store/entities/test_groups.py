"""Groups of the user's own, and names that no article has used yet."""

import pytest

from spinscope.store.answers.filters import Selection, SpanFilters
from spinscope.store.answers.overview import cite_moment, overview
from spinscope.store.answers.query import resolve
from spinscope.store.answers.targets import top_entities
from spinscope.store.entities.lookup import UnknownName, entry_of, find_entity, suggest_entities
from tests.support.articles import analysed, article, prose, span, store
from tests.support.postgres import query

MIGRANTS, REFUGEES, BANKERS = (("group", word) for word in ("migrants", "refugees", "bankers"))


def attack(id, *targets):
    text = f"{' and '.join(name for _, name in targets)} are vile. {prose(id, 30)}"
    return analysed(article(id, text), span(text, "vile", about=targets))


def spans(engine, entity, **filters):
    with engine.connect() as connection:
        return overview(connection, Selection(entity=entity, **filters)).total.own_spans


@pytest.mark.parametrize("is_defined_first", [True, False])
def test_a_group_counts_each_passage_once_whenever_it_is_defined(engine, cli, is_defined_first):
    members = "Migrants", "the refugees", "immigrants", "Jane Roe"
    steps = [
        lambda: cli("entities", "group", "Newcomers to town", *members),
        lambda: store(
            engine, attack("a", MIGRANTS), attack("b", MIGRANTS, REFUGEES), attack("c", BANKERS),
            attack("d", ("person", "Jane Roe")), attack("e", ("person", "Roe")),
        ),
    ]  # fmt: skip
    for step in steps if is_defined_first else reversed(steps):
        step()
    assert (spans(engine, "newcomers to town"), spans(engine, "migrants")) == (4, 2)
    with engine.connect() as connection:
        top = top_entities(connection, Selection()).items[0]
        assert (top.name, top.kind, top.own_spans) == ("Newcomers to town", "custom", 4)
        group = find_entity(connection, top.name)
        assert (entry_of(connection, group).articles, suggest_entities(connection, "town")) == (4, [group])
    assert query(
        engine, "SELECT count(DISTINCT span_id) FROM targets JOIN custom_groups USING (kind, name)"
    ) == [(4,)]
    listed = cli("entities", "groups", "--format", "csv").out.splitlines()[1]
    assert listed == "Newcomers to town,Jane Roe; immigrants; migrants; refugees,immigrants"


def test_a_group_may_be_called_after_a_member_and_a_cited_figure_outlives_it(engine, cli):
    store(engine, attack("a", MIGRANTS), attack("b", REFUGEES))
    cli("entities", "group", "migrants", "refugees")
    assert (spans(engine, "migrants"), spans(engine, "migrants (group)")) == (2, 1)
    with engine.connect() as connection:
        moment = cite_moment(connection)
    cli("entities", "ungroup", "Migrants")
    assert (spans(engine, "migrants"), spans(engine, "migrants", as_of=moment)) == (1, 2)


def test_a_member_is_followed_through_merges_and_new_names(engine, cli):
    store(engine, attack("a", ("person", "Ida Marsh")), attack("b", ("person", "Una Voss")))
    cli("entities", "group", "rivals", "Marsh")
    cli("entities", "merge", "Ida Marsh", "Una Voss")
    cli("entities", "rename", "Una Voss", "Una Marsh-Voss")
    assert spans(engine, "rivals") == 2
    cli("entities", "undo")
    cli("entities", "undo")
    assert spans(engine, "rivals") == 1


def test_a_filter_can_name_who_is_not_in_the_news_yet(engine):
    store(engine, attack("a", ("person", "Ida Marsh")))
    assert [spans(engine, name) for name in ("refugees", "Catholics", '"Jane Roe"', "“Ida Marsh”")] == [
        0,
        0,
        0,
        1,
    ]
    with pytest.raises(UnknownName, match='not in the news yet, write "Jane Roe"'):
        spans(engine, "Jane Roe")
    with engine.connect() as connection:
        saved = resolve(connection, SpanFilters(entity=["jane Roe", "marsh", "Tom Marsh"]), ahead=True)
    assert saved.entity == ['"jane Roe"', "Ida Marsh", '"Tom Marsh"']
    store(engine, attack("b", ("person", "Jane Roe")), attack("c", ("organization", "Jane Roe")))
    assert spans(engine, saved.entity) == 3


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Ida Marhs", "did you mean Ida Marsh?"),
        ("Marhs", "did you mean Ida Marsh?"),
        ("refugee", "did you mean refugees?"),
        ("boat people", "not among the words for groups"),
    ],
)
def test_what_would_never_match_is_refused_with_advice(engine, cli, typed, advice):
    store(engine, attack("a", ("person", "Ida Marsh")))
    with engine.connect() as connection, pytest.raises(UnknownName) as refused:
        resolve(connection, SpanFilters(entity=typed), ahead=True)
    assert advice in str(refused.value)
    assert advice in cli("entities", "group", "rivals", typed).refusal
    assert not query(engine, "TABLE custom_group_members")


def test_a_group_keeps_members_of_one_name_and_several_kinds(engine, cli):
    store(engine, attack("a", ("person", "Jane Roe")), attack("b", ("organization", "Jane Roe")))
    cli("entities", "group", "rivals", "Jane Roe (person)", "Jane Roe (organization)")
    assert spans(engine, "rivals") == 2


def test_a_group_hides_no_entity_and_holds_no_group(engine, cli):
    store(engine, attack("a", ("organization", "Harbour Front")), attack("b", ("person", "Ida Marsh")))
    assert "already means Harbour Front" in cli("entities", "group", "harbour front", "Ida Marsh").refusal
    for _ in range(2):
        cli("entities", "group", "Harbour Front", "Ida Marsh", "Harbour Front")
    assert spans(engine, "Harbour Front") == 2
    cli("entities", "group", "migrants", "refugees")
    assert "a group of yours" in cli("entities", "group", "outsiders", "migrants", "bankers").refusal
    cli("entities", "group", "outsiders", "migrants (group)", "bankers")


def test_a_group_speaks_whenever_a_member_does(engine, cli):
    text = "They say it is vile."
    for id, speaker, entities in (
        ("a", "police", [("group", "police")]),
        ("b", "Police", []),
        ("c", "Bankers", []),
    ):
        found = span(text, "vile", voice="reported", speaker=speaker)
        store(engine, analysed(article(id, text), found, entities=entities))
    cli("entities", "group", "powers", "police", "bankers")
    with engine.connect() as connection:
        totals = (
            overview(connection, Selection(speaker=one)).total for one in ("police", "bankers", "powers")
        )
        assert [total.quoted_spans for total in totals] == [2, 1, 3]


def test_a_group_is_not_told_that_no_article_has_its_own_name(engine, cli):
    store(engine, attack("a", MIGRANTS))
    said = cli("entities", "group", "Newcomers", "migrants", "refugees").err
    assert "holds migrants, newcomers, refugees." in said and "No article has named refugees yet." in said
