import re

import pytest

from spinscope.detect.mentions import MentionFinder
from spinscope.detect.text.document import read_document


def mentions(text, *recognised):
    """Those of the last sentence, whose last word is the span. The recogniser found `recognised` in it."""
    document = read_document(text)
    sentence = document.char_range(*document.sentences[-2:])
    named = [(*list(re.finditer(re.escape(name), text))[-1].span(), "PERSON") for name in recognised]
    span = document.char_range(len(document.words) - 2, len(document.words) - 1)
    return [
        (mention.kind, text[mention.start : mention.end], mention.name, mention.in_span)
        for mention in MentionFinder(document, named).around(span, sentence)
    ]


def test_listed_names_get_their_main_spelling():
    assert mentions("France agreed. The GOP blamed Muslims in the U.S. and Iranians.") == [
        ("politics", "GOP", "Republican Party", False),
        ("religion", "Muslims", "Islam", False),
        ("nation", "U.S.", "United States", False),
        ("nation", "Iranians", "Iran", True),
    ]


@pytest.mark.parametrize(
    "earlier",
    [
        "The chair, Ines Varga, spoke.",
        "Ines Varga spoke.",
        "Harbour Commissioner Ines Varga spoke.",
        "On Monday Ines Varga's plan failed.",
        "Ines Varga spoke at the Varga Tower. But Varga left.",
    ],
)
def test_a_surname_gets_the_fullest_name_in_the_article(earlier):
    assert mentions(f"{earlier} They blame Varga.", "Varga") == [("person", "Varga", "Ines Varga", True)]


def test_a_surname_that_two_people_share_stays_short():
    assert mentions("Ines Varga met Tom Varga. They blame Varga.", "Varga")[0][2] == "Varga"


def test_a_person_is_no_religion():
    assert mentions("Christian Meyer is a fool.", "Christian Meyer") == [
        ("person", "Christian Meyer", "Christian Meyer", False)
    ]
