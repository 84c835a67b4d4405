import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.article import Article
from spinscope.core.errors import UserError
from spinscope.core.text import MAX_TEXT_CHARS, clean_text
from spinscope.core.urls import paste_id, text_id, url_id
from spinscope.queue.message import MAX_MESSAGE_BYTES, MAX_QUOTATIONS, BadMessage, decode, encode

ARTICLE = Article(
    id="a1",
    text="Ferry vote\n\nCafé owners 😀 object.",
    origin="feed",
    fetched_at=datetime(2026, 3, 1, 9, 30, 0, 250, tzinfo=UTC),
    url="https://harbour.example/ferry",
    outlet="harbour.example",
    title="Ferry vote",
    published_at=datetime(2026, 3, 1, 8, tzinfo=UTC),
    feed_ids=(3, 4),
)


def message(**fields):
    return json.dumps(
        {"version": 1, "text": "Words.", "fetched_at": "2026-03-01T09:30:00Z"} | fields
    ).encode()


def test_version_1_stays_readable():
    stored = (
        '{"version":1,"id":"a1","origin":"feed","fetched_at":"2026-03-01T09:30:00.000250+00:00",'
        '"url":"https://harbour.example/ferry","outlet":"harbour.example","title":"Ferry vote",'
        '"published_at":"2026-03-01T08:00:00+00:00","feed_ids":[3,4],'
        '"text":"Ferry vote\\n\\nCafé owners 😀 object."}'
    )
    assert decode(stored.encode()) == ARTICLE


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_arrives_cleaned_and_otherwise_whole(text):
    assert decode(encode(replace(ARTICLE, text=text))) == replace(ARTICLE, text=clean_text(text))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(
        ["id", "text", "origin", "fetched_at", "url", "outlet", "published_at", "feed_ids", "quotations"]
    ),
    st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3),
)
def test_any_field_value_gives_an_article_or_a_reason(name, value):
    try:
        assert isinstance(decode(message(**{name: value})), Article)
    except BadMessage as error:
        assert str(error)


def test_another_producers_nul_and_lone_surrogate_are_cleaned_and_the_rest_is_kept():
    assert decode(message(text="a\x00b\ud83dc", title="\x00")).text == "a b\ufffdc"


def test_id_and_outlet_are_derived_when_left_out():
    article = decode(message(url="https://www.harbour.example/ferry?utm_source=x", later_field=1))
    assert (article.id, article.outlet) == (url_id("https://harbour.example/ferry"), "harbour.example")
    assert decode(message()).id == text_id("Words.")


def test_a_paste_never_takes_the_id_of_an_article():
    url = "https://harbour.example/ferry"
    for claims in ({}, {"url": url}, {"url": url, "id": url_id(url)}, {"id": text_id("Words.")}):
        assert decode(message(origin="paste", **claims)).id == paste_id("Words.")


def test_no_publication_is_in_the_future_beyond_a_clocks_error():
    soon, later = (datetime.now(UTC) + timedelta(minutes=ahead) for ahead in (2, 60))
    assert [decode(message(published_at=at.isoformat())).published_at for at in (soon, later)] == [soon, None]


def test_quotations_arrive_in_order_and_apart():
    assert decode(message(quotations=[[5, 6], [0, 3], [1, 2], [2, 4]])).quotations == ((0, 4), (5, 6))


@pytest.mark.parametrize(
    "fields", [{"published_at": datetime(1, 1, 1, tzinfo=UTC)}, {"quotations": ((0, 999),)}, {"id": "a b"}]
)
def test_what_the_consumer_would_refuse_is_not_encoded(fields):
    with pytest.raises(BadMessage, match=next(iter(fields))):
        encode(replace(ARTICLE, **fields))


def test_the_longest_text_with_the_most_quotations_fits_a_message_however_it_escapes():
    text = "\x01" * MAX_TEXT_CHARS
    quotations = tuple((at, at + 1) for at in range(MAX_TEXT_CHARS - MAX_QUOTATIONS, MAX_TEXT_CHARS))
    longest = replace(ARTICLE, text=text, quotations=quotations)
    assert decode(encode(longest)) == longest
    with pytest.raises(UserError, match="the limit is"):
        encode(replace(ARTICLE, text=text + "x"))


BAD = {
    "not JSON": [b"", b"\xff\x00{", b"[" * 100_000],
    "not a JSON object": [b"[1]"],
    "unknown message version": [message(version=2), b"{}"],
    "fetched_at": [
        message(fetched_at="2026-03-01T09:30:00"),
        message(fetched_at="0001-01-01T00:00:00+09:00"),
    ],
    "text": [message(text=None)],
    "quotations": [
        message(quotations=bad) for bad in ([[0, 7]], [[-1, 2]], [[2, 2]], [[0, 1]] * (MAX_QUOTATIONS + 1))
    ],
    "not an http": [message(url="ferry"), message(id="a1", url="javascript:alert(1)")],
    "the limit is": [message(text="x" * (MAX_TEXT_CHARS + 1)), b" " * (MAX_MESSAGE_BYTES + 1)],
}


@pytest.mark.parametrize("reason", BAD)
def test_a_bad_message_names_its_fault(reason):
    for payload in BAD[reason]:
        with pytest.raises(BadMessage, match=reason):
            decode(payload)
