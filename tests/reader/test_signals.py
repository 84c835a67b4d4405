"""What a page says beside its text: where it goes on, whether it is whole, and what kind it is."""

from datetime import UTC, datetime

import pytest

from spinscope.reader.extract import extract_article
from spinscope.reader.pagination import join_pages
from spinscope.reader.results import Extracted
from tests.reader.stories import BODY, HEADLINE, OTHER, STORY, URL, html, linked, read, story_page

SITE = "https://courier.example"


@pytest.mark.parametrize(
    ("url", "link", "target"),
    [
        (URL, "<link rel='next' href='?page=2'>", f"{URL}?page=2"),
        (f"{URL}/", "<div><a href='3/'>3</a> <a href='2/'>2</a></div>", f"{URL}/2/"),
        (f"{URL}/2/", "<div><a href='../'>1</a> <a href='../3/'>»</a></div>", f"{URL}/3/"),
        (f"{URL}.html", f"<a href='{URL}_page_2.html'>Next</a>", f"{URL}_page_2.html"),
        (f"{SITE}/s?id=7&page=2", "<a href='?id=7&page=3#top'>Next ›</a>", f"{SITE}/s?id=7&page=3"),
        (URL, "<a href='/more'>Next page</a>", f"{SITE}/more"),
        (URL, "<div>Page 1 of 2 <a href='/more'>Next</a></div>", f"{SITE}/more"),
        (URL, "<link rel='next' href='/page2.html'>", f"{SITE}/page2.html"),
        (URL, "<link rel='next' href='/2026/conductor-leaves'>", None),
        (f"{SITE}/news/17", "<a rel='next' href='/news/18'>Next</a>", None),
        (URL, "<a href='https://elsewhere.example/?page=2'>Next page</a>", None),
        (URL, "<div class='comments'><a href='?page=2'>Next page</a></div>", None),
    ],
)
def test_a_next_page_is_told_from_a_next_story(url, link, target):
    article = read(html(STORY) + link, url=url)
    assert (article.body, article.next_page, bool(article.partial)) == (BODY, target, bool(target))


def test_pages_are_joined_with_their_quotations():
    first = read(html(STORY[:4]) + "<blockquote>No.</blockquote><a href='?page=2'>Next page</a>")
    second = read(
        html(STORY[:1]) + "<blockquote><p>Yes.</p><p>Now.</p></blockquote>" + html(STORY[4:]),
        url=first.next_page,
    )
    story = join_pages(first, second)
    assert story.body == "\n\n".join([*STORY[:4], "No.", "Yes.", "Now.", *STORY[4:]])
    assert [story.text[start:end] for start, end in story.quotations] == ["No.", "Yes.", "Now."]
    assert (story.url, story.next_page, story.partial) == (URL, None, None)


@pytest.mark.parametrize(
    ("page", "is_joined", "partial"),
    [
        (Extracted(f"{HEADLINE} (page 2 of 2)", OTHER[0]), True, None),
        (Extracted("Conductor leaves", OTHER[0]), False, None),
        (Extracted(HEADLINE, "Subscribe", wall="a paywall"), False, "its next page is a paywall"),
        (Extracted(HEADLINE, BODY, next_page=URL), False, "its next page repeats an earlier one"),
    ],
)
def test_only_more_of_the_same_story_is_joined(page, is_joined, partial):
    story = join_pages(Extracted(HEADLINE, BODY, URL, next_page=f"{SITE}/more", partial="it goes on"), page)
    assert (story.body, story.next_page, story.partial) == (
        BODY + is_joined * f"\n\n{OTHER[0]}",
        None,
        partial,
    )


@pytest.mark.parametrize(("day", "is_joined"), [("05", True), ("06", False)])
def test_the_next_days_post_under_the_same_headline_is_no_second_page(day, is_joined):
    first = read(f"{html(STORY)}<a rel='next' href='{URL}-2'>Next</a>", linked(datePublished="2024-03-05"))
    story = join_pages(first, read(html(OTHER), linked(datePublished=f"2024-03-{day}"), first.next_page))
    assert (OTHER[0] in story.body, story.partial) == (is_joined, None)


@pytest.mark.parametrize(
    "button",
    [
        "<aside><button>Load more posts</button></aside>",
        "<div class='related-posts'><button>Load more posts</button></div>",
        "<button disabled>Load more posts</button>",
    ],
)
def test_a_live_blog_is_whole_if_the_button_has_none_of_its_entries_to_load(button):
    article = read(html(STORY) + button, linked(**{"@type": "LiveBlogPosting"}))
    assert (article.body, article.partial) == (BODY, None)


@pytest.mark.parametrize(
    "markup",
    [
        f"<meta http-equiv='refresh' content='0;url={URL}'>",
        f"<meta http-equiv='Refresh' content=\"3; URL='{URL}'\"><p>{OTHER[0]}</p>",
        f"<noscript><meta http-equiv=refresh content='0; {URL}'></noscript>",
        f"<p>Opening <a href='{URL}'>{URL}</a></p><script>window.location.replace(\"{URL}\")</script>",
        "<script>top.location.href = '{}';</script>".format(URL.replace("/", "\\/")),
    ],
)
def test_a_page_that_only_forwards_says_where(markup):
    article = extract_article(f"<title>Hub</title>{markup}".encode(), "https://hub.example/r/1")
    assert (article.wall, article.redirect) == ("a redirect page", URL)


@pytest.mark.parametrize(
    "head",
    [
        "<meta http-equiv=refresh content='600;url=/'>",
        f"<meta http-equiv=refresh content='20;url={URL}'>",
        "<script>if (x) location = '/m'</script>",
    ],
)
def test_a_brief_that_reloads_or_has_scripts_is_no_redirect(head):
    article = read(html(STORY[:1]), head)
    assert (article.wall, article.redirect) == (None, None)


PAID = linked(isAccessibleForFree=False)


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "<p>Reporting by Ann Vale; Editing by Odo Farrant</p>",
        "<p>Subscribe to our newsletter</p>",
        "<h3><a href='/ferry'>Ferry firm raises its subscription prices</a></h3>",
    ],
)
@pytest.mark.parametrize("count", [1, 3, 10])
def test_a_whole_story_on_a_site_that_marks_all_as_paid_is_read(count, ending):
    article = read(html(STORY[:count]) + ending, PAID)
    assert (article.wall, article.partial) == (None, None)


def test_a_metered_story_that_is_all_there_is_whole():
    head = linked(isAccessibleForFree=False, hasPart={"isAccessibleForFree": False, "cssSelector": ".paid"})
    content = (
        f"{html(STORY[:2])}<div class='paid'>{html(STORY[2:])}</div><p>Subscribe to continue reading.</p>"
    )
    article = read(content, head)
    assert (article.body, article.partial) == (BODY, None)


def test_a_brief_with_an_offer_in_its_margin_is_read():
    margin = "<div><a href='/in'>Already a subscriber? Sign in</a></div><main>"
    assert extract_article(story_page(html(STORY[:2]), PAID).replace("<main>", margin).encode()).wall is None


@pytest.mark.parametrize(
    ("head", "ending"),
    [
        (PAID, "<p>The mayor said…</p>"),
        (PAID, "<p>The mayor said that the</p>"),
        (PAID, f"<p>The mayor said…</p><div class='paywall'><p>Subscribers get it all. {OTHER[0]}</p></div>"),
        (PAID, "<div class='paywall'><a href=/abo>Jetzt abonnieren!</a></div>"),
        (linked(isAccessibleForFree="False", wordCount=900), ""),
        (
            linked(isAccessibleForFree=False, hasPart={"isAccessibleForFree": False, "cssSelector": ".paid"}),
            "",
        ),
        (PAID, "<div class='gate'><h3>Know more</h3><div><a href='/buy'>See subscriptions</a></div></div>"),
        ("", "<div class='offer'><a href='/buy'>Subscribe to continue reading</a></div>"),
    ],
)
def test_a_stub_that_breaks_off_is_refused(head, ending):
    assert read(html(STORY[:2]) + ending, head).wall == "a paywall"


@pytest.mark.parametrize(
    ("head", "ending", "where"),
    [
        (PAID, "<p>The mayor said…</p>", "a paywall"),
        (linked(isAccessibleForFree=False, wordCount=2000), "", "a paywall"),
        ("", "<p>Subscribe to continue reading.</p>", "a paywall"),
        ("", "<div class='cta'><h3>This article is for subscribers only</h3></div>", "a paywall"),
        (
            "",
            "<p><a href='https://wire.example/a'>Read the full story at The Wire</a></p>",
            "a link to the rest",
        ),
    ],
)
def test_a_longer_story_that_breaks_off_is_partial(head, ending, where):
    article = read(html(STORY) + ending, head)
    assert (article.wall, article.partial) == (None, f"it breaks off at {where}")
    assert article.body.removesuffix("\n\nThe mayor said…") == BODY


@pytest.mark.parametrize(
    "ending",
    [
        "<p>And so it goes…</p>",
        "<a href='#rest'>Continue reading</a>",
        "<h2>Keep reading</h2>",
        "<p>Already a subscriber? Sign in.</p>",
        "<p hidden>Subscribe to continue reading.</p>",
    ],
)
def test_a_free_story_is_not_partial(ending):
    assert read(html(STORY) + ending).partial is None


@pytest.mark.parametrize(
    ("head", "url", "is_opinion"),
    [
        (linked(**{"@type": "OpinionNewsArticle"}), URL, True),
        (linked(articleSection=["News", "Op-Ed"]), URL, True),
        ("<meta property='article:section' content='Meinung'>", URL, True),
        ("<meta property='article:opinion' content='true'>", URL, True),
        ("", f"{SITE}/news/opinion/salt", True),
        ("", "https://opinion.courier.example/salt", True),
        (linked(**{"@type": "ReportageNewsArticle"}), URL, False),
        ("<meta property='article:opinion' content='false'>", URL, False),
        ("", f"{SITE}/world-news/salt", False),
        (linked(), URL, None),
        (
            "<meta property='article:section' content='Opinion polls'>",
            f"{SITE}/law/opinion-of-the-court",
            None,
        ),
    ],
)
def test_opinion_is_what_the_publisher_calls_so(head, url, is_opinion):
    assert read(html(STORY[:2]), head, url).is_opinion is is_opinion


def test_a_pages_date_with_a_zone_beats_the_same_day_without():
    zoneless = "<meta property='article:published_time' content='2024-03-05 07:00'>"
    alone, both = (
        read(html(STORY), zoneless + head) for head in ("", linked(datePublished="2024-03-05T07:00-05:00"))
    )
    assert (alone.published_at, alone.date_has_zone) == (datetime(2024, 3, 5, 7, tzinfo=UTC), False)
    assert (both.published_at, both.date_has_zone) == (datetime(2024, 3, 5, 12, tzinfo=UTC), True)


def test_a_date_that_may_be_the_visits_counts_only_for_want_of_another():
    visit = "<meta name='date' content='2024-03-06T09:00Z'>"
    dates = [
        read(html(STORY), visit + head).published_at for head in ("", linked(datePublished="2024-03-05"))
    ]
    assert dates == [datetime(2024, 3, 6, 9, tzinfo=UTC), datetime(2024, 3, 5, tzinfo=UTC)]
