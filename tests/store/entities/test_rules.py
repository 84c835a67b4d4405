"""The rules, without a database."""

from datetime import date, timedelta

import pytest

from spinscope.store.entities.decisions import name_family
from spinscope.store.entities.written import Form

MONDAY = date(2026, 3, 9)


def form(spelling):
    """As in "senator|Quillon|Marta Quillon": the title, the name, and whom it stands beside."""
    title, written, *beside = spelling.split("|") if "|" in spelling else ("", spelling)
    return Form("person", written, (title,) if title else (), tuple(beside))


def names(*spellings, **weights):
    uses = {one: {None: weights.get(one.written.split()[0], 1)} for one in map(form, spellings)}
    found = name_family(uses, [], {})
    assert found == name_family(dict(reversed(uses.items())), [], {})
    return [found[one].name for one in uses]


@pytest.mark.parametrize(
    "spellings",
    [
        ["Marta Quillon", "Marta J. Quillon", "Marta Jane Quillon", "Quillon", "MARTA QUILLON", "M. Quillon"],
        ["Élodie O’Neill", "Elodie O'Neill", "O'Neill"],
        ["Bill Harrow", "William Jefferson Harrow"],
        ["senator|Joe Harrow", "senator|Joseph R. Harrow Jr.", "senator|Harrow"],
        ["Robert Harrow", "Robert S. Harrow III"],
        ["Karim al-Dossi", "al-Dossi", "Dossi"],
        ["Ana Vega-Lund", "Vega-Lund"],
        ["Ana Maria Vega Lund", "Vega Lund"],
        ["J. D. Harrow", "JD Harrow"],
    ],
)
def test_house_styles_give_one_name(spellings):
    assert names(*spellings) == [form(spellings[0]).written] * len(spellings)


@pytest.mark.parametrize(
    "spellings",
    [
        ["Marta Quillon", "Tom Quillon", "Quillon"],
        ["George W. Harrow", "George H. W. Harrow", "George Harrow"],
        ["Christine Harrow", "Christopher Harrow", "Chris Harrow"],
        ["Tom Harrow", "Tom Harrow Jr."],
        ["mayor|Tom Harrow|Tom Harrow Jr.", "mayor|Tom Harrow Jr.|Tom Harrow"],
        ["mayor|Tom Harrow", "mayor|Tom Harrow Jr.", "Tom Harrow Jr.", "coach|Tom Harrow Jr."],
        ["Tom Harrow Jr.", "Tom Harrow Sr."],
        ["Donald John Harrow", "John Harrow"],
        ["Elena Varga", "president|Varga"],
        ["|Elena Varga|Varga", "|Varga|Elena Varga"],
        ["president|Ivo Varga", "president|Pal Varga", "president|Varga"],
        ["Ana Lund", "Vega-Lund"],
    ],
)
def test_relatives_and_namesakes_stay_apart_and_nothing_is_guessed(spellings):
    assert names(*spellings) == [form(spelling).written for spelling in spellings]


def test_a_title_settles_a_surname_and_one_slip_in_many_does_not_unsettle_it():
    family = ("president|Ivo Varga", "first lady|Elena Varga", "president|Varga", "first lady|Varga", "Varga")
    assert names(*family)[2:] == ["Ivo Varga", "Elena Varga", "Varga"]
    for ivo, elena, meant in ((8, 1, "Ivo Varga"), (64, 2, "Ivo Varga"), (3, 1, "Varga"), (32, 9, "Varga")):
        assert names(*family, "president|Elena Varga", Ivo=ivo, Elena=elena)[2] == meant


def test_a_rare_spelling_does_not_become_the_name():
    assert names("Johnathan F. Harrow", "J. Harrow", Johnathan=64) == ["Johnathan F. Harrow"] * 2
    assert names("Tom Harrow", "Norland Gov. Tom Harrow", Tom=2) == ["Tom Harrow"] * 2
    assert names("Joseph R. Harrow", "Joe Harrow", Joseph=64) == ["Joseph R. Harrow"] * 2


@pytest.mark.parametrize(
    ("bare", "ivo", "elena", "meant"),
    [
        ("Varga", {0: 20}, {0: 1}, "Ivo Varga"),
        ("Varga", {0: 2, -1: 2}, {0: 1}, "Ivo Varga"),
        ("Varga", {0: 3}, {0: 1}, "Varga"),
        ("Varga", {0: 20}, {1: 9}, "Varga"),
        ("Varga", {-20: 500}, {1: 9}, "Elena Varga"),
        ("Varga", {-20: 500}, {-30: 9}, "Ivo Varga"),
        ("Varga", {-20: 500, 0: 2}, {0: 1}, "Ivo Varga"),
        ("Varga", {-20: 500}, {0: 2}, "Varga"),
        ("|Varga|Ivo Varga", {0: 20}, {0: 1}, "Varga"),
        ("|Varga|Elena Varga", {0: 20}, {0: 1}, "Ivo Varga"),
        ("|Varga|Elena Varga|Ivo Varga", {0: 20}, {0: 1}, "Ivo Varga"),
        ("|Varga|Elena Varga|Ivo Varga", {-20: 20, 0: 1}, {0: 1}, "Varga"),
        ("coach|Varga", {0: 20}, {0: 1}, "Varga"),
    ],
)
def test_a_surname_is_his_whom_the_articles_of_those_weeks_overwhelmingly_name(bare, ivo, elena, meant):
    """Each bearer's articles are by their distance in weeks."""
    surname = form(bare)._replace(week=MONDAY)
    uses = {
        form(name): {MONDAY + timedelta(weeks=away): articles for away, articles in weeks.items()}
        for name, weeks in (("Ivo Varga", ivo), ("Elena Varga", elena))
    }
    assert name_family(uses | {surname: {None: 1}}, [], {})[surname].name == meant
