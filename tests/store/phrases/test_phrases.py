from dataclasses import replace
from datetime import timedelta

import pytest

from spinscope.store.phrases.history import earlier_unmarked_use, find_phrases, phrase_history
from spinscope.store.phrases.matching import occurrences
from spinscope.store.phrases.rising import keep_lists, rising_phrases, shown_phrases
from tests.support.articles import DAY, NOON
from tests.support.followers import follow, told
from tests.support.postgres import query

TODAY = NOON.date()
WITCH_HUNTS = [
    "witch hunt", "a total Witch Hunt", "this WITCH-HUNT!", "political witch hunts", "witch hunt against him",
    "“the witch hunting”",
]  # fmt: skip
FAKE_NEWS = [
    "fake news",
    "the fake news media",
    "Fake News",
    "more fake news",
    "fake-news peddlers",
    "pure fake news",
]


def saying(passages, name="a", at=NOON, **options):
    return [
        told(
            f"{name}{n}",
            f"{name}{n}",
            at + timedelta(minutes=n),
            says=[(f"So: {passage}.", passage, options)],
        )
        for n, passage in enumerate(passages)
    ]


def month_of_news(passages=("shameful", "human rights abuses", "deeply divided")):
    """Three stories a day, which use the same words throughout."""
    return [pair for day in range(31) for pair in saying(passages, f"d{day}-", NOON - day * DAY)]


def rising(engine):
    with engine.connect() as connection:
        found = rising_phrases(connection, NOON.date()).phrases
    return [(each.phrase, each.stories, each.is_spreading) for each in found]


def test_phrases_are_repeated_whatever_their_edges_case_or_inflection(engine):
    follow(engine, *saying(WITCH_HUNTS), *saying(FAKE_NEWS, "b"), *saying(["a witch", "the hunt"], "c"))
    assert sorted(query(engine, "SELECT phrase, spans, articles, stories FROM repeated_phrases")) == [
        ("fake news", 6, 6, 6), ("witch hunt", 6, 6, 6),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("passages", "phrase"),
    [
        (
            ["the great water robbery", "Great Water Robberies", "her great water robbery scheme"],
            "great water robbery",
        ),
        (
            ["enemy of the people", "enemies of our people", "a true enemy of the people"],
            "enemy of the people",
        ),
        (["Not my president", "he is not my president!", "“NOT MY PRESIDENT”"], "not my president"),
        (["witch hunt", "total witch hunt", "a total witch hunt", "a witch hunt"], "witch hunt"),
        (["cronies", "her cronies", "Crony"], "cronies"),
    ],
)
def test_a_phrase_of_any_length_is_found_as_one(engine, passages, phrase):
    follow(engine, *reversed(saying(passages)))
    assert query(engine, "SELECT phrase, spans, first_at FROM phrases") == [(phrase, len(passages), NOON)]


def test_a_wider_span_with_two_techniques_or_a_copy_is_no_phrase_of_its_own(engine):
    def twice(id, passage):
        return told(id, id, says=[(f"{passage}.", passage), (f"{passage}.", passage, {"technique": "doubt"})])

    wire, analysis = twice("wire", "beware the sinister witch hunt")
    copy = replace(wire, id="copy"), analysis
    follow(engine, *saying(WITCH_HUNTS[:3] * 9), (wire, analysis), copy, twice("alone", "utter tripe"))
    assert query(engine, "SELECT phrase FROM phrases") == [("witch hunt",)]


def test_many_copies_of_its_first_story_do_not_decide_a_phrases_wording(engine):
    [(wire, analysis)] = saying(["beware the sinister witch hunt"], "wire", NOON - DAY)
    follow(engine, (wire, analysis), *((replace(wire, id=f"x{n}"), analysis) for n in range(20)))
    follow(engine, *saying(WITCH_HUNTS))
    assert query(engine, "SELECT phrase, spans FROM phrases") == [("witch hunt", 27)]


def test_words_that_change_the_meaning_keep_phrases_apart():
    forms = ["fight for freedom", "fight against freedom", "fight. Freedom", "freedom fight"]
    assert [[found.key for found in occurrences(form)] for form in forms] == [
        ["fight-for-freedom"], ["fight-against-freedom"], [], ["freedom-fight"],
    ]  # fmt: skip


def test_a_name_alone_is_no_phrase(engine):
    follow(engine, *saying(["crooked Ida Marsh", "Ida Marsh lies"] * 2, about=[("person", "Ida Marsh")]))
    assert query(engine, "SELECT id FROM phrases ORDER BY id") == [("crook-ida",), ("marsh-lie",)]


def test_a_phrase_moves_from_a_quotation_into_outlets_own_voice(engine):
    follow(engine, *saying(WITCH_HUNTS[:2], "own", NOON + DAY))
    with engine.connect() as connection:
        assert phrase_history(connection, "witch-hunt").adoption is None
    follow(engine, *saying(WITCH_HUNTS[2:4], "late", voice="quoted", speaker="Tom Reed"))
    with engine.connect() as connection:
        [found] = find_phrases(connection, "Witch-hunts")
        history = phrase_history(connection, found.id)
    assert [(name, sum(use.voice == "own" for use in uses)) for name, uses in history.outlets.items()] == [
        ("late0.example", 0), ("late1.example", 0), ("own0.example", 1), ("own1.example", 1),
    ]  # fmt: skip
    assert [(name, len(uses)) for name, uses in history.speakers.items()] == [("Tom Reed", 2)]
    assert (history.uses[0].article_id, history.adoption.article_id) == ("late0", "own0")


def test_a_busy_first_day_does_not_hide_an_earlier_unmarked_use(engine, monkeypatch):
    monkeypatch.setattr("spinscope.store.phrases.history._MOST_UNMARKED", 2)
    follow(engine, told("early", "early", NOON - DAY, title="A witch hunt"), *saying(WITCH_HUNTS))
    with engine.connect() as connection:
        earlier = earlier_unmarked_use(connection, phrase_history(connection, "witch-hunt"))
    assert (earlier.article_id, earlier.is_first) == ("early", True)


def test_an_edit_that_removes_a_use_takes_it_out(engine):
    follow(engine, *saying(WITCH_HUNTS[:3]))
    follow(engine, told("a0", "a0", fetched_at=NOON + DAY))
    assert query(engine, "SELECT spans, first_at FROM phrases") == [(2, NOON + timedelta(minutes=1))]
    follow(engine, told("a1", "a1", fetched_at=NOON + DAY))
    assert query(engine, "TABLE phrases") == []


def test_copies_one_outlet_and_ordinary_words_do_not_rise(engine):
    [(wire, analysis)] = saying(["a brazen land grab"], "wire")
    copies = [(replace(wire, id=f"copy{n}", outlet=f"copy{n}.example"), analysis) for n in range(12)]
    column = [
        (replace(each, outlet="one.example"), found) for each, found in saying(["woke mob"] * 6, "column")
    ]
    follow(engine, *month_of_news(), *copies, *column, *saying(["shameful"] * 25, "word"))
    assert rising(engine) == []
    follow(engine, *saying(["the great water robbery"] * 12, "new"), *saying(WITCH_HUNTS[:3], "few"))
    assert rising(engine) == [("great water robbery", 12, True), ("witch hunt", 3, False)]


def test_a_coined_word_rises(engine):
    follow(engine, *month_of_news(), *saying(["Quillonomics"] * 6, "new"))
    assert rising(engine) == [("quillonomics", 6, True)]


def test_with_nothing_earlier_no_phrase_is_spreading(engine):
    follow(engine, *saying(WITCH_HUNTS))
    assert rising(engine) == [("witch hunt", 6, False)]


def in_sentences(sentences, passage, name="a", **options):
    return [
        told(f"{name}{n}", f"{name}{n}", NOON + timedelta(minutes=n), says=[(sentence, passage, options)])
        for n, sentence in enumerate(sentences)
    ]


def test_one_quotation_does_not_rise_however_many_outlets_print_it(engine):
    said = "They have sold us all a rotten bargain and now they must pay for it."
    follow(
        engine,
        *month_of_news(),
        *in_sentences([said] * 8, "a rotten bargain", voice="quoted", speaker="Tom Reed"),
        *in_sentences(
            ["He called it a rotten bargain."], "a rotten bargain", "b", voice="quoted", speaker="Reed"
        ),
        *in_sentences(["It was a rotten bargain."], "a rotten bargain", "c", voice="quoted"),
        *in_sentences([said], "a rotten bargain", "misread"),
        *in_sentences([said], "a rotten bargain", "misnamed", voice="quoted", speaker="Ida Marsh"),
    )
    assert rising(engine) == []
    follow(engine, *in_sentences(["We say that this rotten bargain must go."], "rotten bargain", "taken"))
    assert rising(engine) == [("rotten bargain", 13, False)]
    follow(engine, *in_sentences(["Who wants a rotten bargain?"], "rotten bargain", "again"))
    assert rising(engine) == [("rotten bargain", 14, True)]


def test_uses_that_the_model_missed_count_for_and_against_a_rise(engine):
    shouted = [told(f"loud{n}", f"loud{n}", title="STOP THE WATER ROBBERY") for n in range(4)]
    usual = [told(f"old{n}", f"old{n}", NOON - (n + 4) * DAY, title="A witch hunt") for n in range(20)]
    follow(
        engine,
        *month_of_news(),
        *shouted,
        *usual,
        *saying(["water robbery"] * 3),
        *saying(WITCH_HUNTS[:3], "b"),
    )
    assert rising(engine) == [("water robbery", 7, True)]


def test_plain_words_inside_long_passages_do_not_rise(engine):
    passages = [
        f"{each} will wreck health care for {each} in every last town" for each in ("we", "you", "they")
    ]
    follow(engine, *month_of_news(), *saying(passages))
    assert rising(engine) == []


def test_a_slogan_is_not_merged_with_other_words_that_share_a_pair(engine):
    slogan = "make Norland great again"
    follow(engine, *saying([slogan] * 6, at=NOON - DAY), *saying(["made Norland strong"], "b"))
    with engine.connect() as connection:
        histories = [phrase_history(connection, each.id) for each in find_phrases(connection, slogan)]
    assert [(each.phrase.phrase, each.phrase.spans, len(each.uses)) for each in histories] == [
        (slogan.lower(), 6, 6)
    ]


def test_a_long_plain_term_does_not_use_up_the_searches(engine, monkeypatch):
    monkeypatch.setattr("spinscope.store.phrases.rising._MOST_PHRASES", 2)
    term = "Averly county flood relief fund"
    usual = [told(f"old{n}", f"old{n}", NOON - (n + 4) * DAY, title=term) for n in range(20)]
    follow(engine, *month_of_news(), *usual, *saying([term] * 4), *saying(WITCH_HUNTS[:3], "b"))
    assert rising(engine) == [("witch hunt", 3, False)]


def test_a_slogan_is_found_though_one_of_its_pairs_began_as_other_words(engine):
    slogan, others = "make Norland great again", ["made Norland strong", "making Norland safe"] * 2
    follow(engine, *saying(others, "b", NOON - DAY), *saying([slogan] * 4))
    with engine.connect() as connection:
        found = phrase_history(connection, find_phrases(connection, slogan)[0].id)
    assert (found.phrase.phrase, len(found.uses)) == (slogan.lower(), 4)


def test_a_long_list_is_kept_for_some_minutes_and_for_its_own_days_only(engine, monkeypatch):
    def shown(until=TODAY, days=3):
        with engine.connect() as connection:
            return [each.phrase for each in shown_phrases(connection, until, days).phrases]

    follow(engine, *month_of_news(), *saying(["the great water robbery"] * 6, "new"))
    with engine.begin() as connection:
        keep_lists(connection)
    assert query(engine, "TABLE rising_lists") == []
    with engine.begin() as connection:
        monkeypatch.setattr("spinscope.store.phrases.rising._STORIES_TO_KEEP", 50)
        keep_lists(connection)
        assert shown_phrases(connection, TODAY, 3) == rising_phrases(connection, TODAY, 3)
    follow(engine, *saying(WITCH_HUNTS, "later"))
    assert shown() == shown(days=7) == ["great water robbery"]
    assert "witch hunt" in shown(days=2) and "witch hunt" in shown(TODAY + DAY)
    query(engine, "UPDATE rising_lists SET made_at = now() - interval '11 min'")
    assert "witch hunt" in shown()
