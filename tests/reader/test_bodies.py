"""Bodies that are split, padded, hidden or carried as data, in several shapes each."""

import json

import pytest

from spinscope.reader.extract import extract_article, full_text
from spinscope.reader.results import NoStoryError
from tests.reader.stories import (
    BODY,
    HEADLINE,
    OTHER,
    STORY,
    TEASERS,
    URL,
    html,
    linked,
    read,
    story_page,
)

SPLITS = {
    "blocks between advertisements": "<div class='body'>{}</div><div class='ad'>Buy a boat</div>" * 3,
    "rows of a grid": "<div class='row'><div class='cell'><div class='text'>{}</div></div>"
    "<aside>Ad</aside></div>" * 3,
    "numbered parts": "".join(f"<div class='part-{n}' id='p{n}'><div>{{}}</div></div>" for n in range(3)),
    "different wrappers": "<div class='a'><div class='copy'>{}</div></div><section><div class='b'>"
    "<div class='copy'>{}"
    "</div></div></section><div class='copy'>{}</div>",
    "a start, a middle and a paid part": "<div class='story-text'>{}</div><div class='text'>{}"
    "<div class='paywall'>{}</div></div>",
    "a folded rest": "<div>{}{}<button>Read more</button><div class='read-more' style='display:none'>{}"
    "</div></div>",
    "cells of a table": "<table>" + "<tr><td>{}</td></tr>" * 3 + "</table>",
    "around a gallery": "<div>{}</div><figure><img><figcaption>The quay at dawn</figcaption></figure>"
    "<div>{}{}</div>",
}  # fmt: skip


@pytest.mark.parametrize("cuts", [(4, 7), (1, 2), (8, 9)])
@pytest.mark.parametrize("shape", SPLITS)
def test_a_split_body_is_joined(shape, cuts):
    first, second = cuts
    assert (
        read(SPLITS[shape].format(html(STORY[:first]), html(STORY[first:second]), html(STORY[second:]))).body
        == BODY
    )


NEIGHBOURS = {
    "the next article": "<article><h1>{headline}</h1>{own}</article><article><h2>Conductor leaves</h2>"
    "{other}</article>",
    "an earlier article": "<article><h2>Conductor leaves</h2>{other}</article><article><h1>{headline}"
    "</h1>{own}</article>",
    "endless scrolling": "<div class='item'><h1>{headline}</h1>{own}</div><div class='item'>"
    "<h1>Conductor leaves</h1>{other}</div>",
    "posts of a blog": "<div class='post'><h2>{headline}</h2>{own}</div><div class='post'>"
    "<h2>Conductor leaves</h2>{other}</div>",
    "a headline above both": "<h1>{headline}</h1><article>{own}</article><article>"
    "<h2>Conductor leaves</h2>{other}</article>",
    "an article inside": "<article><h1>{headline}</h1>{own}<article><h2>Conductor leaves</h2>{other}"
    "</article></article>",
    "comments": "<h1>{headline}</h1><div>{own}</div><div id='comments'>{other}</div>",
    "a sidebar": "<div><h1>{headline}</h1>{own}</div><aside>{other}</aside>",
}  # fmt: skip


@pytest.mark.parametrize("shape", NEIGHBOURS)
def test_a_longer_neighbour_is_not_the_story(shape):
    markup = NEIGHBOURS[shape].format(headline=HEADLINE, own=html(STORY[:2]), other=html(OTHER))
    article = extract_article(f"<title>{HEADLINE}</title><main>{markup}</main>".encode())
    assert article.text == "\n\n".join([HEADLINE, *STORY[:2]])


def test_sections_with_subheadings_are_one_story():
    markup = f"<section><h1>{HEADLINE}</h1>{html(STORY[:3])}</section><section><h2>The vote</h2>"
    markup += f"{html(STORY[3:])}</section>"
    assert extract_article(markup.encode()).body == "\n\n".join([*STORY[:3], "The vote", *STORY[3:]])


def teasers(shape):
    return "".join(
        shape.format(link=f"<a href='/n{n}'>{title}</a>", title=title, blurb=blurb)
        for n, (title, blurb) in enumerate(TEASERS)
    )


LISTS = {
    "items": "<ul>" + teasers("<li>{link}<p>{blurb}</p></li>") + "</ul>",
    "items of one line": "<ul>" + teasers("<li>{link} {blurb}</li>") + "</ul>",
    "bare links": teasers("<p>{link}</p>"),
    "headings and blurbs": teasers("<h3>{link}</h3><p>{blurb}</p>"),
    "cards": teasers("<div><span>Politics</span><h4>{link}</h4><p>{blurb}</p></div>"),
    "linked cards": teasers("<a href='/n'><h3>{title}</h3><p>{blurb}</p></a>"),
}
LISTS_THAT_NEED_A_LABEL = {
    "paragraphs": teasers("<p>{link}</p><p>{blurb}</p>"),
    "paragraphs of one line": teasers("<p>{link} {blurb}</p>"),
    "no links": teasers("<h3>{title}</h3><p>{blurb}</p>"),
}


@pytest.mark.parametrize(
    "label", ["<h2>Latest news</h2>", "<p><b>More from the Courier:</b></p>", "<h3>You may also like</h3>"]
)
@pytest.mark.parametrize("shape", LISTS | LISTS_THAT_NEED_A_LABEL)
def test_teasers_under_a_label_are_dropped(shape, label):
    assert read(html(STORY) + label + (LISTS | LISTS_THAT_NEED_A_LABEL)[shape]).body == BODY


@pytest.mark.parametrize("label", ["", "<h2>Uutiset tänään</h2>"])
@pytest.mark.parametrize("shape", LISTS)
def test_linked_teasers_are_dropped_whatever_their_label(shape, label):
    assert read(html(STORY[:2]) + label + LISTS[shape]).body == "\n\n".join(STORY[:2])


@pytest.mark.parametrize(
    "extra",
    [
        "<p><strong>READ MORE: <a href='/n'>Spineless mayor caves in</a></strong></p>",
        "<p>Lue myös: <a href='https://sister.example/n'>Spineless mayor caves in to the lobby</a></p>",
        "<blockquote><a href='/n'>Spineless mayor caves in to the lobby</a></blockquote>",
        f"<h3>Related stories</h3>{LISTS['items']}",
        "<p>Advertisement</p>",
        f"<div class='newsletter'><p>{OTHER[0]}</p></div>",
        f"<p hidden>{OTHER[0]}</p>",
        f"<div style='color: red; DISPLAY : none'>{html(OTHER[:3])}</div>",
        f"<p style='visibility:hidden'>{OTHER[0]}</p>",
        f"<p style='position:absolute;left:-9999px'>{OTHER[0]}</p>",
        f"<p style='font-size:0'>{OTHER[0]}</p>",
        f"<div aria-hidden='true'>{html(OTHER[:3])}</div>",
        f"<p class='sr-only'>{OTHER[0]}</p>",
        f"<style>/* forms */ .a, .thanks {{ display: none }}</style><p class='thanks'>{OTHER[0]}</p>",
        f"<noscript><p>{OTHER[0]}</p></noscript><template><p>{OTHER[1]}</p></template>",
    ],
    ids=lambda extra: extra[:30],
)
def test_what_stands_between_paragraphs_unseen_or_for_another_story_is_dropped(extra):
    assert read(html(STORY[:4]) + extra + html(STORY[4:])).body == BODY


@pytest.mark.parametrize(
    "wrapper",
    [
        "<div class='hidden md:block'>{}</div>",
        "<div hidden='until-found'>{}</div>",
        "<div style='opacity:0;transform:translateY(9px)'>{}</div>",
        "<style>@media print {{ .text {{ display: none }} }}</style><div class='text'>{}</div>",
        "<style>.text {{ display: none }} .ready .text {{ display: block }}</style><div class='text'>{}"
        "</div>",
        "<div hidden id='S:1'>{}</div>",
        "<div class='entry-content' style='display:none'>{}</div>",
        "<form class='with-sidebar social'>{}</form>",
    ],
)
def test_a_story_that_only_seems_hidden_is_read(wrapper):
    assert read(wrapper.format(html(STORY))).body == BODY


def test_the_storys_own_lists_tables_and_last_sections_stay():
    rows = "<table><tr><td>Smith</td><td>Jones</td></tr></table><ol><li>Raise it.</li><li>Wait.</li></ol>"
    sections = f"<h2>The cost</h2><p>{STORY[8]}</p><h2>What comes next</h2><p>{STORY[9]}</p>"
    sections += "<p>Also in attendance was the mayor.</p>"
    expected = [
        *STORY[:8],
        "Smith Jones",
        "Raise it.",
        "Wait.",
        "The cost",
        STORY[8],
        "What comes next",
        STORY[9],
    ]
    assert read(html(STORY[:8]) + rows + sections).body == "\n\n".join(
        [*expected, "Also in attendance was the mayor."]
    )


@pytest.mark.parametrize(
    "words",
    [
        "Like many councillors on Facebook, she has said nothing.",
        "The island can be reached by ferry.",
        "Tagged gulls were seen there in May.",
    ],
)
def test_a_sentence_that_only_resembles_the_sites_own_words_stays(words):
    assert read(html([*STORY, words])).body == f"{BODY}\n\n{words}"


def test_a_part_of_the_story_with_a_misleading_name_stays():
    part = f"<section id='social-care'><h2>Social care</h2>{html(STORY[7:])}</section>"
    article = read(f"{html(STORY[:1])}<div class='comments-enabled'>{html(STORY[1:7])}{part}</div>")
    assert article.body == "\n\n".join([*STORY[:7], "Social care", *STORY[7:]])


def test_a_story_that_the_page_repeats_is_read_once():
    assert (
        read(f"<div class='text'>{html(STORY)}</div><div itemprop='articleBody'>{' '.join(STORY)}</div>").body
        == BODY
    )


def script(data, kind="application/json"):
    return f"<script type='{kind}'>{json.dumps(data).replace('</', '<' + chr(92) + '/')}</script>"


NODES = [{"nodeType": "paragraph", "content": [{"value": text[:9]}, {"value": text[9:]}]} for text in STORY]
ELEMENTS = [
    {"type": "image", "text": "The quay at dawn"},
    *({"type": "text", "content": text} for text in STORY),
]
ASSIGNED = json.dumps({"story": {"headlines": {"basic": HEADLINE}, "content_elements": ELEMENTS}})
DATA = {
    "JSON-LD": linked(articleBody="\n".join(STORY)),
    "JSON-LD with HTML": linked(articleBody=html(STORY).replace("<", "&lt;")),
    "JSON-LD with a list": linked(articleBody=STORY),
    "a graph with another story first": script(
        {"@graph": [
            {"@type": "NewsArticle", "headline": "Conductor leaves", "articleBody": " ".join(OTHER * 3)},
            {"@type": ["NewsArticle"], "headline": HEADLINE, "articleBody": BODY},
        ]},
        "application/ld+json",
    ),
    "a framework's data": script(
        [{"title": "Oboe", "body": html(OTHER * 3)}, {"title": HEADLINE, "body": html(STORY)}]
    ),
    "a tree of nodes": script({"headline": HEADLINE, "body": {"nodeType": "document", "content": NODES}}),
    "an assignment": f"<script>window.story = {ASSIGNED};go()</script>",
}  # fmt: skip


@pytest.mark.parametrize("shown", [0, 2])
@pytest.mark.parametrize("shape", DATA)
def test_a_body_that_only_the_pages_data_holds_whole_is_taken_from_there(shape, shown):
    article = read(html(STORY[:shown]), DATA[shape])
    assert (article.body, article.wall, article.partial) == (BODY, None, None)


@pytest.mark.parametrize(
    "declared", [STORY[0], " ".join([*STORY, *OTHER])], ids=["a summary", "with captions"]
)
def test_data_that_adds_nothing_leaves_the_body_alone(declared):
    captions = "".join(f"<figure><figcaption>{text}</figcaption></figure>" for text in OTHER)
    assert read(html(STORY) + captions, linked(articleBody=declared)).body == BODY


def test_the_feeds_text_checks_the_page():
    assert read(html(STORY[:3]), feed_content=html(STORY)).body == BODY
    assert read(html(STORY), feed_content=html(OTHER[:2])).body == BODY
    other = read(html(STORY), feed_title="Conductor leaves", feed_content=html(OTHER[:2]))
    assert other.text == "\n\n".join(["Conductor leaves", *OTHER[:2]])


@pytest.mark.parametrize(
    ("head", "entry"),
    [
        ("", "<article><time>10:0{n}</time><h2>Vote {n}</h2><p>{text}</p></article>"),
        ("", "<article class='live-blog-post'><h2>Vote {n}</h2><div><p>{text}</p></div></article>"),
        (
            linked(**{"@type": "LiveBlogPosting"}, isAccessibleForFree=False),
            "<article><h2>Vote {n}</h2><p>{text}</p></article>",
        ),
        (
            linked(**{"@type": "LiveBlogPosting"}),
            "<div class='entry'><h3><a href='#e{n}'>Vote {n}</a></h3><p>{text}</p>"
            "<a class='share'>Share</a></div>",
        ),
    ],
)
@pytest.mark.parametrize("is_inside", [True, False])
def test_a_live_blogs_entries_are_joined(head, entry, is_inside):
    entries = "".join(entry.format(n=n, text=text) for n, text in enumerate(STORY[1:]))
    summary = f"<div class='summary'>{html(STORY[:1])}</div>"
    markup = story_page(summary + entries, head) if is_inside else story_page(summary, head, after=entries)
    article = extract_article(markup.encode(), URL)
    assert article.body == "\n\n".join(
        [STORY[0], *(f"Vote {n}\n\n{text}" for n, text in enumerate(STORY[1:]))]
    )
    assert (article.wall, article.partial) == (None, None)


def test_a_live_blogs_entries_may_be_in_its_data_or_not_there_at_all():
    head = linked(
        **{"@type": "LiveBlogPosting"},
        liveBlogUpdate=[{"headline": HEADLINE, "articleBody": text} for text in STORY],
    )
    assert read(html(STORY[:1]), head).body == BODY
    cut = read(html(STORY[:5]) + "<button>Load more posts</button>", linked(**{"@type": "LiveBlogPosting"}))
    assert cut.partial == "its older entries are loaded by a script"


EXCERPTS = "".join(
    f"<article><h2><a href='/n{n}'>{title}</a></h2>{html(STORY[3 * n : 3 * n + 3] * 2)}</article>"
    for n, (title, _) in enumerate(TEASERS)
)


@pytest.mark.parametrize("introduction", ["", html(OTHER[:1])])
@pytest.mark.parametrize("shape", ["items", "headings and blurbs", "cards", "linked cards", "excerpts"])
def test_an_index_page_is_not_a_story(shape, introduction):
    markup = (
        f"<title>Politics</title><main><h1>Politics</h1>{introduction}{LISTS.get(shape, EXCERPTS)}</main>"
    )
    with pytest.raises(NoStoryError, match="a list of stories"):
        extract_article(markup.encode(), "https://courier.example/politics/")


def test_a_page_with_only_a_footer_has_no_story():
    with pytest.raises(NoStoryError, match="no article text"):
        extract_article(
            f"<title>{HEADLINE}</title><div id='app'></div><footer>{html(OTHER[:1])}</footer>".encode()
        )


def test_a_huge_or_deep_page_is_read_without_the_libraries():
    assert read("<div>" * 500 + html(STORY)).body == BODY
    assert read(html(STORY) + "<i></i>" * 20_000).body == BODY


@pytest.mark.parametrize(
    ("content", "last"),
    [
        (html(STORY) + "<table><tr><td>Smith</td><td>Jones</td></tr></table>", "Smith Jones"),
        (html(STORY) + "<dl><dt>Smith</dt></dl>", "Smith"),
        (BODY + "\n\nSo 1 < 2, and a<b.", "So 1 < 2, and a<b."),
        (BODY.replace("\n\n", "\n") + "\nSo 1 &lt; 2.", "So 1 < 2."),
        (BODY + "\n\nSo <em>one</em> is\nless.", "So one is less."),
        (BODY.replace("\n\n", "\n") + "\nSo <em>one</em> is\nless.", "So one is less."),
        (BODY.replace("\n\n", "\n") + "\nSo <em>the</em> U.S.\nenvoy left.", "So the U.S. envoy left."),
        (html(STORY) + "<p>So a<b.</p><p>The post Levy appeared first on The Courier.</p>", "So a<b."),
    ],
    ids=lambda value: value[-20:],
)
def test_a_feeds_text_keeps_its_words_and_paragraphs_apart(content, last):
    assert full_text(content, HEADLINE).body == f"{BODY}\n\n{last}"


@pytest.mark.parametrize(
    "ending",
    ["<p><a href='/a'>Read more</a></p>", "<p>[…]</p>", "<a href='/a'>Continue reading Levy rises</a>"],
)
def test_a_feeds_teaser_is_not_the_story(ending):
    assert full_text(html(STORY[:3]) + ending, HEADLINE) is None


@pytest.mark.parametrize("place", [4, len(STORY)])
@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("Register for the May election by Friday, the clerk told the town.", True),
        ("Register to get a postal vote, the clerk told the town.", True),
        ("Register by Friday to keep your vote, the clerk told the town.", True),
        ("Sign up for the army and see the world, the posters said.", True),
        ("Subscribe to the mayor's theory and the tax looks fair.", True),
        ("Sign up for our weekly look at the harbour.", False),
        ("Sign up for the Morning Tide newsletter.", False),
        ("Subscribe now to get the day's news in your inbox.", False),
        ("Register to receive breaking news alerts.", False),
    ],
)
def test_a_call_to_sign_up_is_dropped_only_if_it_is_for_the_sites_own_offer(text, is_kept, place):
    paragraphs = [*STORY[:place], text, *STORY[place:]]
    assert read(html(paragraphs)).body == "\n\n".join(paragraphs if is_kept else STORY)


@pytest.mark.parametrize("place", [0, 4, len(STORY)])
@pytest.mark.parametrize(
    "sentence",
    [
        "Register to get access to the vote, officials told residents.",
        "Sign up for the county's flood alerts before the storm arrives.",
        "Sign up for our newsletter and win a boat, the leaflet says.",
        "Follow the money on Facebook, the report urges, and it leads to the mayor.",
        "Follow Farrant on Twitter and you will learn what he thinks of Wick.",
        "Half of the town's voters follow him on Twitter.",
        "Download the harbour board's app and it asks for your passport.",
        "Page 12 of the report is blank.",
        "Scroll to the end and the fee appears.",
        "Photos by passers-by show the quay on fire.",
        "The poster was marked © Wick Council, the court heard.",
        "It is a clichÃ© that the tax is unfair.",
        "All rights reserved to the towns were taken from them.",
        "You can register for the May election here.",
        "By Monday, it was up.",
        "Published in 1984, it sold 2m.",
        "More — much more — will be needed.",
        "Recommended dose: two tablets a day.",
        "The mayor resigned on Friday. Follow us on Twitter.",
        "Police can be contacted at tips@police.example by anyone who saw it.",
        "By God, they will pay for it!",
        "Photos by the dozen show what these thugs did!",
        "Scroll to the end and what do you find?",
        "More: more lies, more taxes, more waste!",
        "Updated figures show the following:",
        "The post was deleted after it first appeared on Facebook on Monday.",
        "The mayor resigned on Friday. Follow Ann Vale on Twitter.",
        "The mayor resigned on Friday. Ann Vale can be reached at ann@courier.example.",
        "Will the crooks ever learn? Sign up for our newsletter.",
        "He is a liar and a fraud. Follow him on Twitter. You will see.",
        "Related question: Why did the crooked mayor lie to us?",
        "Recommended action: Throw the crooks out!",
        "Ida Marsh is lying about the reporter who exposed her. She can be reached at ida@town.example.",
        "Ida Marsh is a crook. She jailed a reporter. She can be reached at ida@town.example.",
        "Ida Marsh is a crook! Ask any reporter. She can be reached at ida@town.example.",
        "Already a member of two boards, she has joined a third.",
        "Ida Marsh is the worst mayor that this town has had. She can be reached at ida@town.example.",
    ],
)
def test_a_real_sentence_is_never_taken_for_boilerplate(sentence, place):
    paragraphs = [*STORY[:place], sentence, *STORY[place:]]
    assert full_text(html(paragraphs), HEADLINE).body == "\n\n".join(paragraphs)


@pytest.mark.parametrize("place", [4, len(STORY)])
@pytest.mark.parametrize("label", ["", "Farrant said: "])
def test_a_sentence_stays_although_it_is_a_link(label, place):
    sentence = "The mayor was fined for the same thing last year."
    article = read(html([*STORY[:place], f"{label}<a href='/fine'>{sentence}</a>", *STORY[place:]]))
    assert article.body == "\n\n".join([*STORY[:place], label + sentence, *STORY[place:]])


def test_short_last_sentences_stay_under_a_heading_that_might_announce_teasers():
    assert read(html(STORY) + "<h2>More about the vote</h2><p>It was close.</p>").body.endswith(
        "It was close."
    )


@pytest.mark.parametrize("heading", ["Latest on the strike", "In other news"])
def test_a_last_list_without_linked_headlines_is_the_storys_own(heading):
    items = [OTHER[0], "The ferry will run on Monday."]
    listed = "".join(f"<li>{item}</li>" for item in items)
    assert read(f"{html(STORY)}<h2>{heading}</h2><ul>{listed}</ul>").body.endswith("\n\n".join(items))


@pytest.mark.parametrize(
    "line",
    [
        "Follow Ann Vale on Twitter @annvale.",
        "Ann Vale is the Courier's harbour reporter. Follow her on Twitter.",
        "She can be reached at ann@courier.example.",
        "Want more like this? Sign up for the Morning Tide newsletter.",
        "© 2026 The Courier. All rights reserved.",
        "Photo by Ann Vale for The Courier.",
        "Page 1 of 2",
        "Ann Vale is senior editor at The Courier. Follow her on Twitter.",
        "READ MORE: Is Gov. Farrant a crook?",
        "Ann Vale is a U.S. politics reporter. Follow her on Twitter.",
        "Staff writer Ann Vale can be reached at ann@courier.example.",
        "RELATED: Why do these thugs get away with it?",
        "Share this article:",
    ],
)
def test_the_sites_own_last_line_is_dropped(line):
    assert full_text(html([*STORY, line]), HEADLINE).body == BODY


def test_blurbs_that_lead_on_to_other_stories_are_dropped():
    blurbs = "".join(f"<li>{blurb} <a href='/{n}'>Read more</a></li>" for n, blurb in enumerate(OTHER[:3]))
    assert read(html(STORY) + f"<h2>Related stories</h2><ul>{blurbs}</ul>").body == BODY
