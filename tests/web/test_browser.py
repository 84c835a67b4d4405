"""The pages in headless Chromium."""

from playwright.sync_api import expect

from spinscope.queue import queue_lag
from spinscope.sample.site import sample_site
from tests.support.articles import store
from tests.support.web import counted_news, random_news

PHONE = {"width": 360, "height": 740}


def test_from_the_overview_to_an_article(tab, client, story):
    requested, complaints = [], []
    tab.on("request", lambda request: requested.append(request.url))
    tab.on("console", lambda message: complaints.append(message.text))
    tab.goto("/")
    tab.locator("#top-outlets").get_by_role("link", name="herald.example").click()
    expect(tab.locator("h1")).to_have_text("herald.example")
    tab.get_by_role("link", name="A shameful day").click()
    expect(tab.locator("h1")).to_contain_text("A shameful day")

    assert all(url.startswith(str(client.base_url)) for url in requested)
    assert complaints == []


def test_no_page_is_wider_than_a_phone(tab, engine, story):
    store(engine, *random_news(5))
    tab.set_viewport_size(PHONE)
    for path in (
        "/",
        "/outlets",
        "/outlets?entity=Ada+Voss",
        "/compare?a_outlet=herald.example&b_q=budget",
        "/changes",
        "/articles",
        "/articles/one",
        "/paste",
        "/marks",
        "/feeds",
        "/api",
        "/search",
    ):
        tab.goto(path)
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
    tab.get_by_text("Filters", exact=True).click()
    tab.get_by_label("Technique", exact=True).select_option("exaggeration")
    tab.get_by_role("button", name="Apply").click()
    expect(tab.locator(".hit mark").filter(has_text="a catastrophe")).to_have_count(1)
    tab.get_by_text("Filters", exact=True).click()
    tab.get_by_label("Technique: another").select_option("doubt")
    tab.get_by_label("Words in the article").fill("catastrophe")
    tab.get_by_role("button", name="Apply").click()
    expect(tab.locator(".hit mark")).to_have_text(["her cronies", "a catastrophe"])


def test_choosing_outlets_comparing_and_downloading(tab, engine):
    for outlet, spans in {"Loud": 4, "Calm": 1, "Mild": 2, "Other": 9}.items():
        store(engine, *counted_news(outlet, [spans] * 20, topic="harbour"), *counted_news(outlet, [0]))
    tab.goto("/outlets")
    tab.get_by_label("Words in the article").fill("harbour")
    tab.get_by_text("Several outlets").click()
    for outlet in ("Loud", "Calm", "Mild"):
        tab.get_by_role("checkbox", name=outlet).check()
    tab.get_by_role("button", name="All time").click()
    expect(tab.locator("#outlets-table tbody th a")).to_have_text(["Loud", "Mild", "Calm"])
    expect(tab.locator("hgroup")).to_contain_text("match “harbour”")

    tab.get_by_role("link", name="Compare the first two").click()
    expect(tab.locator(".finding")).to_contain_text("A's rate is higher than B's: 2.00 times")
    side = tab.locator("#side-b")
    side.get_by_role("checkbox", name="Mild").uncheck()
    side.get_by_role("combobox", name="Outlet").fill("calm")
    tab.keyboard.press("Enter")
    expect(tab.locator(".finding")).to_contain_text("4.00 times")

    for kind, expected in (("CSV", "20,10000,80,0,8.0"), ("SVG", "8.00 (")):
        with tab.expect_download() as download:
            tab.get_by_role("link", name=kind).click()
        assert download.value.suggested_filename == f"comparison.{kind.lower()}"
        assert expected in download.value.path().read_text(encoding="utf-8")
    tab.get_by_text("Cite", exact=True).click()
    tab.locator(".cite a").click()
    expect(tab.locator("hgroup")).to_contain_text("as it stood at")
    expect(tab.locator(".finding")).to_contain_text("4.00 times")
    store(engine, *counted_news("Calm", [3] * 20, topic="harbour again"))
    tab.get_by_role("button", name="Compare").click()
    expect(tab.locator(".finding")).to_contain_text("4.00 times")
    tab.get_by_role("link", name="See it as it is now").click()
    expect(tab.locator(".finding")).to_contain_text("2.00 times")
    expect(tab.locator("#cited")).to_have_count(0)


def test_a_phone_shows_whole_names_and_the_trends_values(tab, engine):
    store(engine, *counted_news("Intelligencer-Dispatch Internationale", [1, 3]))
    tab.set_viewport_size(PHONE)
    tab.goto("/")
    lines_of_a_word = """link => {
        const word = new Range();
        word.setStart(link.firstChild, 0);
        word.setEnd(link.firstChild, "Intelligencer".length);
        return word.getClientRects().length;
    }"""
    assert tab.locator("#top-outlets th a").evaluate(lines_of_a_word) == 1
    tab.get_by_text("Values").click()
    expect(tab.locator(".values tbody b").first).to_be_visible()
    expect(tab.locator(".values tbody b").first).to_have_text("4.00")


def test_a_page_on_another_port_can_neither_read_nor_post(tab, client, settings, engine, story):
    with sample_site() as sources:
        tab.goto(sources[0].url.replace("feed.xml", "story-1"))
        reading = "url => fetch(url).then(response => response.text(), () => 'blocked')"
        assert tab.evaluate(reading, f"{client.base_url}api/spans") == "blocked"
        form = f'<form method="post" action="{client.base_url}paste"><button name="content" value="x">'
        tab.evaluate("form => document.body.innerHTML = form", form)
        with tab.expect_response("**/paste") as posted:
            tab.get_by_role("button").click()
    assert posted.value.status == 403
    assert queue_lag(settings, engine) == 0
