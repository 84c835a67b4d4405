import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.secrets import hide_secrets
from spinscope.core.urls import (
    InvalidUrlError,
    canonical_url,
    exact_url,
    host_of,
    outlet_of,
    spelling_id,
    url_id,
)

STORY = "https://herald.example/news/a"


@pytest.mark.parametrize(
    "url",
    [
        f"{STORY}#comments", f"{STORY}?utm_source=x&UTM_medium=y&fbclid=1", f"{STORY}/?ref=rss",
        "HTTP://WWW.Herald.Example:80/news/%61", f"{STORY};jsessionid=1F", "https://ann:x@herald.example./news/a",
    ],
)  # fmt: skip
def test_spellings_of_one_url_have_one_id(url):
    assert (url_id(url), spelling_id(url)) == (url_id(STORY), spelling_id(STORY))


@pytest.mark.parametrize("query", ["id=7", "p=7", "ref=7", "cid=7", "source=7", "story=feed", "page=2"])
def test_parameters_that_may_name_the_story_stay(query):
    assert canonical_url(f"{STORY}?utm_source=x&{query}") == f"{STORY}?{query}"
    assert url_id(f"{STORY}?{query}") != url_id(STORY)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("/?&=#%;.25aEé😀 ", max_size=20))
def test_a_canonical_url_is_its_own_canonical_url(tail):
    once = canonical_url(f"https://herald.example/{tail}")
    assert canonical_url(once) == once
    exact = exact_url(f"https://herald.example/{tail}")
    assert (exact_url(exact), url_id(exact)) == (exact, url_id(f"https://herald.example/{tail}"))


def test_a_url_that_escapes_would_lengthen_past_the_limit_is_refused():
    with pytest.raises(InvalidUrlError, match="the limit is 8,192"):
        canonical_url(STORY + "é" * 2000)


@pytest.mark.parametrize(
    ("host", "outlet"),
    [("www.herald.co.uk", "herald.co.uk"), ("a.b.herald.example", "herald.example"), ("[::1]:80", "::1")],
)
def test_the_outlet_is_the_registrable_domain(host, outlet):
    assert outlet_of(f"http://{host}/a") == outlet


@pytest.mark.parametrize(
    ("url", "outlet"),
    [
        ("ann.substack.com/p/a", "ann.substack.com"),
        ("open.substack.com/pub/ann/p/a", "ann.substack.com"),
        ("www.substack.com/about", "substack.com"),
        ("www.ann.wordpress.com/a", "ann.wordpress.com"),
        ("medium.com/@Ann/a-1b", "ann.medium.com"),
        ("medium.com/feed/@ann", "ann.medium.com"),
        ("medium.com/harbour-watch/a-1b", "medium.com/harbour-watch"),
        ("medium.com/p/1b", "medium.com"),
        ("ann.blogspot.co.uk/a", "ann.blogspot.co.uk"),
        ("ann.github.io/a", "ann.github.io"),
        ("ann.notsubstack.com/a", "notsubstack.com"),
    ],
)
def test_a_writer_on_a_shared_host_is_an_outlet(url, outlet):
    assert outlet_of(f"https://{url}") == outlet


@pytest.mark.parametrize(
    ("tail", "stored"),
    [
        ("news/a/", "679647dcbc806877d8225837a2ee5a68"),
        ("a?b=2&a=1&utm_source=x", "0d5ea75a493b968b967c973ea0940ef6"),
        ("#/story/1", "7c99fd666fd4463790ad011aa141bd0e"),
        ("read?rss=1001", "7e44d73d76bef4451e9d623c8e4f88e2"),
        ("read?cid=home-prices-fall&ref=7", "e85ca5d097d1a3241f2cf764b56fa577"),
        ("é?ito=1490", "b233c8cc045e24da59c9ebdb3f47e26f"),
    ],
)
def test_ids_are_those_that_release_0_1_stored(tail, stored):
    assert url_id(f"https://herald.example/{tail}") == stored


@pytest.mark.parametrize("tail", ["#/story/1", "#!/story/1", "?rss=1001", "?cid=home-prices-fall", "?cmp=7"])
def test_what_may_name_the_story_is_shown_and_told_apart(tail):
    assert canonical_url(STORY + tail) == STORY + tail
    assert spelling_id(STORY + tail) != spelling_id(STORY)


def test_a_path_that_names_the_story_is_shown_alone():
    slug = "https://herald.example/salt-tax-falls"
    assert {canonical_url(slug + tail) for tail in ("?smid=tw-share", "?mod=rss_world", "#p2")} == {slug}


def test_a_sharp_s_is_not_a_double_s():
    assert host_of("https://Straße.example/a") == "xn--strae-oqa.example"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("http://bob:12/34SECRET@host/feed", "http://host/feed"),
        ("at http://bob:a@b#SECRET@host/f it failed", "at http://host/f it failed"),
        ("bob:SECRET@host/feed", "host/feed"),
        ("http://h/f?author=ann&API_KEY=SECRET&keyword=b", "http://h/f?author=ann&API_KEY=***&keyword=b"),
        ("http://h.example:8080/@ann.rss", "http://h.example:8080/@ann.rss"),
        ("http://h:8080/f?user=ann@h.example", "http://h:8080/f?user=ann@h.example"),
    ],
)
def test_secrets_are_hidden_and_nothing_else(text, shown):
    assert hide_secrets(text) == shown
