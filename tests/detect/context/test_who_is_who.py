"""Which namings in one text are one entity, given where the names are."""

import random
import re

import numpy as np
import pytest

from spinscope.detect.context.references import MOST_ENTITIES
from spinscope.detect.one_pass import COLUMNS, OUTPUTS, POINTER_REACH, WordOutputs
from spinscope.detect.pipeline import MOST_MENTIONS, Reading
from spinscope.detect.text.document import read_document

_TAGGED = re.compile(r"\[([^]]+)]|<([^>]+)>|\{([^}]+)}")


def read(marked):
    """The model is taken to have found each [person], <organisation> and {place}."""
    document = read_document(_TAGGED.sub(lambda match: match[match.lastindex], marked))
    count = len(document.words)
    logits = np.zeros((count, OUTPUTS), np.float32)
    names = logits[:, COLUMNS["names"]]
    names[:, 0] = 9
    for number, match in enumerate(_TAGGED.finditer(marked)):
        start = match.start() - 2 * number
        first, after = document.word_range(start, start + len(match[match.lastindex]))
        names[first:after, 0], names[first, 2 * match.lastindex - 1] = 0, 9
        names[first + 1 : after, 2 * match.lastindex] = 9
    windows, distance = np.append(np.arange(0, count, 200), count), np.zeros((2 * POINTER_REACH + 1, 2))
    return Reading(document, WordOutputs.from_logits(logits, windows, distance))


def last_mentions(marked):
    reading = read(marked)
    end = len(reading.document.text)
    description = reading.describe(end - 1, end, 0, 1, 1)
    return [(each.kind, each.name) for each in description.mentions]


def found(marked):
    return read(marked).entities


def entities(marked):
    return {each.name: each.namings for each in found(marked)}


def test_listed_names_get_their_main_spelling():
    assert last_mentions(
        "France agreed. The GOP blamed <Senate Democrats>, Muslims in the U.S. and Iranians."
    ) == [
        ("politics", "Republican Party"),
        ("politics", "Democratic Party"),
        ("religion", "Islam"),
        ("nation", "United States"),
        ("nation", "Iran"),
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The chair, [Ines Varga], spoke. They blame [Varga].", "Ines Varga"),
        ("Harbour [Commissioner Ines Varga] spoke. They blame [Varga's] plan.", "Ines Varga"),
        ("[Ines Varga] spoke at the {Varga Tower}. They blame Varga.", "Ines Varga"),
        ("[Ines Varga] spoke. [Ines R. Varga] signed. They blame Ms. [Varga].", "Ines R. Varga"),
        ("[Thomas Knightley] spoke. They blame [Tom Knightley].", "Thomas Knightley"),
        ('[Thomas] "Tug" [Knightley] spoke. They blame [Knightley].', "Thomas Knightley"),
        ("[Bae Sun-hwa] spoke. They blame Ms. [Bae].", "Bae Sun-hwa"),
        ("[Ana María López Ferrán] spoke. They blame [López Ferrán].", "Ana María López Ferrán"),
        ("[Ines Varga-Holt] spoke. They blame [Varga-Holt].", "Ines Varga-Holt"),
        ("[Dirk de Vrell] spoke. They blame [de Vrell].", "Dirk de Vrell"),
        ("[Élodie O’Neill] spoke. They blame [ELODIE O'NEILL].", "Élodie O'Neill"),
        ("[Jim Jordan] spoke. {Jordan} is a pathetic liar.", "Jim Jordan"),
        ("They blame [Vale Sen. Odo Farrant].", "Odo Farrant"),
        ("President [Varga] spoke. They blame [Varga Jr.]", "Varga Jr."),
        ("[Dara Sen] spoke. They blame [Sen] now.", "Dara Sen"),
        ("They blame [To Van Hai].", "To Van Hai"),
        ("[Christian Meyer] is a fool.", "Christian Meyer"),
        ("[Marta Quillon] spoke. [Despite Quillon], it passed.", "Marta Quillon"),
        ("Mr. [Odo Varga] met Mrs. [Ines Varga]. They blame Mrs. [Varga].", "Ines Varga"),
        ("Senator [Odo Varga] met [Ines Varga]. They blame Sen. [Varga].", "Odo Varga"),
        ("[Odo Varga] came with his wife, [Ines Varga]. They blame [Varga].", "Odo Varga"),
        ("[Odo Varga] won. [Varga] spoke. [Ines Varga] lost. It rained. They blame [Varga].", "Odo Varga"),
        # Not guessed.
        ("[Ines Varga] met [Tom Varga]. They blame [Varga].", "Varga"),
        ("[Odo Varga] won. [Varga] spoke. [Ines Varga] lost. They blame [Varga].", "Varga"),
        ("[Ines Varga] visited a school. President [Varga] assailed it.", "Varga"),
        ("[Varga] spoke. His wife, [Ines Varga], left. They blame [Varga].", "Varga"),
        ("[Odo Varga Jr.] spoke. [Varga] left. They blame President [Varga].", "Varga"),
        ("Mr. [Varga] spoke. [Odo Varga Jr.] left. It rained. They blame Mr. [Varga].", "Varga"),
        ("Mrs. [Ines Varga] spoke. They blame Mr. [Varga].", "Varga"),
    ],
)
def test_a_naming_is_under_the_fullest_name_that_is_surely_its_own(text, name):
    assert last_mentions(text) == [("person", name)]


def test_a_surname_is_still_a_country_where_one_goes_there():
    assert last_mentions("[Jim Jordan] spoke. It rained in {Jordan}.") == [("nation", "Jordan")]


def test_a_headline_adds_no_people():
    text = "[Marta Quillon Defends] Levy And [Urges Farrant] Again\n\n"
    text += "[Marta Quillon] met [Odo Farrant] (R-[Vale])."
    assert entities(text) == {"Marta Quillon": 2, "Odo Farrant": 2}


@pytest.mark.parametrize(
    "text",
    [
        "Voters turn on [Odo Farrant VARLEY], Vale — It rained.",
        "Voters turn on [Odo Farrant VARLEY] (AP) — It rained.",
        "Voters turn on [Odo Farrant\nPORT VARLEY] It rained.",
        "Voters turn on [Odo Farrant] [VARLEY] — It rained.",
        "They blame the [Odo Farrant Administration].",
        "[Odo Farrant] spoke. They blame the [Farrant Administration].",
        "[Odo Farrant] spoke. They blame the <Farrant Campaign>.",
        "[Odo Farrant] spoke. They blame the [Farrant Foundation].",
    ],
)
def test_a_persons_name_holds_no_stray_word(text):
    names = {each.name for each in found(text) if each.kind == "person"}
    assert names == {"Odo Farrant"}


def test_a_surname_in_capitals_is_no_dateline():
    assert entities("They blame [Odo FARRANT], who left.") == {"Odo FARRANT": 1}


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Secretary of State [Odo Farrant] spoke.", ("secretary",)),
        ("President-elect [Odo Farrant] spoke.", ("president",)),
        ("Lt. Gen. [Odo Farrant] spoke.", ("general", "lieutenant")),
        ("The deputy prime minister, [Odo Farrant], spoke.", ("deputy prime minister",)),
        ("[Odo Farrant], who is the town's mayor, spoke.", ("mayor",)),
        ("[Odo Farrant], the mayor's driver, spoke.", ()),
        ("[Odo Farrant], a friend of the mayor, spoke.", ()),
        ("They met the mayor. [Odo Farrant] spoke.", ()),
    ],
)
def test_titles_stand_before_a_name_or_in_apposition(text, titles):
    assert found(text)[0].titles == titles


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("The migrants left. These Migrants stayed, with illegal migrants.", {"migrants": 3}),
        ("Protestors met protesters and asylum-seekers.", {"protesters": 2, "asylum seekers": 1}),
        (
            "The left is wrong, and the far right is too. So is the press.",
            {"left": 1, "right": 1, "press": 1},
        ),
        ("She left the press conference, and has the right to use social media.", {}),
        (
            "Cyclists and lobbyists and florists made checklists.",
            {"cyclists": 1, "lobbyists": 1, "florists": 1},
        ),
        ("He suspects that the man who hosts it met the suspects.", {"suspects": 1}),
        ("It is in the <Harbour Workers Union>.", {}),
    ],
)
def test_a_group_is_listed_under_one_name_wherever_the_text_speaks_of_it(text, groups):
    assert {each.name: each.namings for each in found(text) if each.kind == "group"} == groups


def test_an_organisation_has_one_name_in_a_text():
    text = (
        "The <Department> of <Quays> and the <Vale Times> spoke. The <Quays Department> blames the <Times>."
    )
    assert entities(text) == {"Department of Quays": 2, "Vale Times": 2}


def test_father_and_son_stay_apart():
    text = "[Odo Farrant] and [Odo Farrant Jr.] spoke. [Farrant] left. [Farrant Jr.] stayed."
    assert entities(text) == {"Odo Farrant": 2, "Odo Farrant Jr.": 2}


def test_titles_and_spellings_are_kept_for_other_articles():
    [person] = found("Former Vice President [Odo Farrant], a senator, spoke. Mr. [Farrant] left.")
    assert (person.titles, person.spellings) == (("senator", "vice president"), ("Farrant",))


def test_an_office_is_no_organisation_though_its_department_is():
    assert entities(
        "The <Harbour Board Chairman> met the <Ministry of Justice> and the <Vale Free Press>."
    ) == {"Ministry of Justice": 1, "Vale Free Press": 1}


def test_an_acronym_is_its_organisation():
    text = (
        "The <Harbour Pilots' Association> met the <Office of Quays> (<OQX>). The <H.P.A.> blames the <OQX>."
    )
    assert entities(text) == {"Harbour Pilots' Association": 2, "Office of Quays": 3}


def test_a_text_dense_with_names_stays_within_the_limits():
    draw = random.Random(0)
    names = ["".join(draw.choices("bdfgklmnprst", k=7)).title() for _ in range(MOST_ENTITIES + 500)]
    reading = read(", ".join(f"[{name} Varga]" for name in names) + " and [Varga]")
    description, kept = reading.describe(500, 505, 0, 1, 1), reading.entities
    assert len(kept) == MOST_ENTITIES
    mentions = description.mentions
    assert len(mentions) == MOST_MENTIONS
    assert any(each.in_span for each in mentions)
