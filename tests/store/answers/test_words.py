"""Full-text search."""

import pytest
from sqlalchemy.exc import DataError

from spinscope.core.errors import UserError
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.answers.query import resolve
from tests.support.articles import analysed, article, prose, span, store
from tests.support.postgres import query

TEXTS = {
    "a": "The “harbours” were closing fast.",
    "b": "A closed road near the harbour.",
    "c": "Quillon/Voss won. They chanted: not my president!",
    "d": "The president’s ally wants no more of the well-known WHO.",
}


def found(engine, words, search="id FROM search_articles"):
    return "".join(id for (id,) in query(engine, f"SELECT {search}(:words) ORDER BY 1", words=words))


def test_words_phrases_alternatives_and_exclusions(engine):
    store(engine, *(analysed(article(id, text), span(text, text[:-1])) for id, text in TEXTS.items()))
    cases = {
        "HARBOUR close": "ab",
        '"closed roads"': "b",
        "harbour -road": "a",
        'harbour -"closed road"': "a",
        "-harbour": "cd",
        "road or voss president": "bc",
        "harbour of mine": "",
        "harbour of closing": "ab",
        "voss": "c",
        "quillon": "c",
        "Quillon/Voss": "c",
        "president": "cd",
        '"not my president"': "c",
        "“not my president”": "c",
        '"president not my"': "",
        '"no more"': "d",
        '"no more': "d",
        '"president ally"': "d",
        '"well known who"': "d",
        "WHO": "d",
        "'&!(": "",
        "or": "",
        "\\ ' :* <->": "",
    }
    for search in ("id FROM search_articles", "article_id FROM search_spans"):
        assert {words: found(engine, words, search) for words in cases} == cases


@pytest.mark.parametrize("uses", [253, 254, 255, 256, 600])
def test_a_phrase_is_found_after_a_words_256th_use(engine, uses):
    store(engine, analysed(article("a", f"{'tax, ' * uses} then a tax haven.")))
    assert [found(engine, words) for words in ('"tax haven"', '"haven tax"', "tax -haven")] == ["a", "", ""]


@pytest.mark.parametrize("length", [4500, 20_000])
def test_a_long_text_is_searched_as_a_whole(engine, length):
    text = f"Harbour news. {prose(1, length)} The budget passed."
    store(engine, analysed(article("a", text)), analysed(article("b", "Harbour news.")))
    cases = {
        "harbour budget": "a",
        "harbour -budget": "b",
        "-budget": "b",
        "-storm": "ab",
        "harbour storm or budget -storm": "a",
        '"harbour news" "budget passed"': "a",
        '"news budget"': "",
    }
    assert {words: found(engine, words) for words in cases} == cases
    words = text.split()
    for start in range(140, 270, 7):
        assert found(engine, f'"{" ".join(words[start : start + 125])}"') == "a"
    with pytest.raises(DataError, match="at most 125 words"):
        found(engine, f'"{" ".join(words[140:266])}"')


def test_a_filter_with_a_longer_phrase_than_can_be_found_is_refused(engine):
    """In a script without spaces each character is a word, so such a phrase fits into a filter."""
    with engine.connect() as connection:
        assert resolve(connection, SpanFilters(q=["港" * 125, "a " * 200])).q
        with pytest.raises(UserError, match="at most 125 words"):
            resolve(connection, SpanFilters(q="港" * 126))
