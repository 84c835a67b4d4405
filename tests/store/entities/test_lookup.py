import pytest

from spinscope.core.analysis import Entity
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.answers.search import find_spans
from spinscope.store.entities.lookup import (
    Name,
    UnknownName,
    entry_of,
    find_entities,
    find_entity,
    suggest_entities,
)
from spinscope.store.paging import Paging
from tests.support.articles import store
from tests.support.entities import insulting, organisation, person
from tests.support.postgres import query

CAST = [
    person("Ivo Varga", "president", spellings=["Varga"]),
    person("Ivo J. Varga"),
    person("Elena Varga"),
    person("Varga"),
    person("Élodie O'Neill"),
    person("Jim Jordan", spellings=["Jordan"]),
    organisation("Federal Bureau of Investigation", "FBI"),
    Entity("politics", "Democratic Party", 1),
    Entity("politics", "Republican Party", 1),
    Entity("religion", "Islam", 1),
    Entity("nation", "United States", 1),
    Entity("nation", "Jordan", 1),
    Entity("group", "media", 1),
]


@pytest.fixture
def connection(engine):
    store(engine, *(insulting(str(number), entity) for number, entity in enumerate(CAST)))
    store(engine, insulting("pasted", person("Pia Paste"), origin="paste"))
    with engine.connect() as connection:
        yield connection


def test_any_known_spelling_finds_the_entity(connection):
    expected = {
        "Democrats": "Democratic Party",
        "gop": "Republican Party",
        "Muslims": "Islam",
        "America": "United States",
        "President Varga": "Ivo Varga",
        "president ivo varga": "Ivo Varga",
        " IVO  J VARGA ": "Ivo Varga",
        "F.B.I.": "Federal Bureau of Investigation",
        "Elodie O’Neill": "Élodie O'Neill",
        "oneill": "Élodie O'Neill",
        "Jordan": "Jordan",
        "Jordan (person)": "Jim Jordan",
        "Varga (person)": "Varga",
        "The Media": "media",
    }
    assert {typed: find_entity(connection, typed).name for typed in expected} == expected


@pytest.mark.parametrize(
    ("typed", "problem", "near"),
    [
        ("Ivo Vraga", "no article names “Ivo Vraga”", ["Ivo Varga"]),
        ("Mr. O'Neil", "no article names", ["Élodie O'Neill"]),
        ("varga", "more than one", ["Ivo Varga", "Elena Varga", "Varga (person)"]),
        ("migrant", "no article names", ["migrants"]),
        ("Pia Paste", "no article names", []),
        ("'&:*|!\0%", "no article names", []),
        ("a " * 5000, "no article names", []),
    ],
    ids=lambda value: str(value)[:12].replace("\0", ""),
)
def test_an_unknown_or_ambiguous_name_is_an_error_that_offers_findable_ones(connection, typed, problem, near):
    with pytest.raises(UnknownName, match=problem) as refused:
        find_entity(connection, typed)
    assert refused.value.near[: len(near) or None] == near
    assert len({find_entity(connection, offered) for offered in refused.value.near}) == len(
        refused.value.near
    )


def test_names_are_suggested_from_the_start_of_any_word(connection):
    def suggested(typed):
        return [one.name for one in suggest_entities(connection, typed)]

    assert suggested("var") == ["Ivo Varga", "Elena Varga", "Varga"]
    assert suggested("elo o’n") == ["Élodie O'Neill"]
    assert suggested("GOP") == ["Republican Party"]
    assert suggested("fbi") == ["Federal Bureau of Investigation"]
    assert suggested("e") == suggested("':*") == suggested("pia") == []


@pytest.mark.parametrize("stray", ["Marta Quilon", "Martha Quillon", "Marta Quillon NORWICH"])
def test_a_slip_that_one_article_also_made_is_not_taken_without_asking(engine, stray):
    store(engine, *(insulting(str(number), person("Marta Quillon")) for number in range(10)))
    store(engine, insulting("slip", person(stray)), insulting("relative", person("Ben Quillon")))
    with engine.connect() as connection:
        with pytest.raises(UnknownName) as refused:
            find_entity(connection, stray)
        assert refused.value.near == ["Marta Quillon", f"{stray} (person)"]
        assert find_entity(connection, f"{stray} (person)").name == stray
        assert find_entity(connection, "Ben Quillon").name == "Ben Quillon"


def test_at_a_moment_a_name_means_what_it_meant_then(engine, cli):
    store(engine, insulting("a", person("Nora Brandvold")), insulting("b", person("Brandvold")))
    [(then,)], nora = query(engine, "TABLE clock"), Name("person", "Nora Brandvold")
    store(engine, insulting("c", person("Peter Brandvold")), insulting("d", organisation("Nora Brandvold")))
    cli("entities", "rename", "Nora Brandvold (person)", "Nora Holt")
    with engine.connect() as connection:
        for typed in ("Brandvold", "nora brandvold", "Nora Brandvold (person)"):
            assert find_entity(connection, typed, then) == nora
        assert entry_of(connection, nora, then).spellings == {"Brandvold": 1, "Nora Brandvold": 1}
        with pytest.raises(UnknownName, match="no article names"):
            find_entity(connection, "Nora Holt", then)


def test_a_speaker_who_is_no_entity_is_found_only_as_a_speaker(engine):
    store(engine, insulting("a", person("Ivo Varga"), speaker="sources"))
    with engine.connect() as connection:
        assert find_entities(connection, "Sources", speaker=True) == [("speaker", "sources")]
        with pytest.raises(UnknownName):
            find_entity(connection, "sources")


def test_a_speaker_is_found_in_any_case_beside_a_group_of_that_word(engine):
    police = Entity("group", "police", 1)
    store(engine, insulting("a", police, speaker="police"), insulting("b", CAST[0], speaker="Police"))
    with engine.connect() as connection:
        found = find_spans(connection, SpanFilters(speaker="Police"), Paging()).items
    assert {hit.article_id for hit in found} == {"a", "b"}
