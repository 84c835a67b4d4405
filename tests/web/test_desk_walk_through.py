"""The walk-through for a desk, in Chromium with the shipped model. No shell is used after the start."""

import re

from playwright.sync_api import expect

from tests.support.commands import with_page
from tests.support.receivers import webhook_receiver
from tests.support.sites import paragraphs
from tests.support.waiting import wait_for

ATTACK = (
    "Mayor Marta Quill is a spineless puppet, and her disgraceful, outrageous plan will wreck the harbour."
)


def log_in(tab, name, password):
    tab.get_by_label("Name").fill(name)
    tab.get_by_label("Password").fill(password)
    tab.get_by_role("button", name="Log in").click()


def look_again_until(tab, selector, words):
    def shows():
        tab.goto(tab.url)
        return words in "".join(tab.locator(selector).all_inner_texts())

    wait_for(shows, words, seconds=300)


def test_a_desk_follows_a_source_gets_an_alert_and_reads_the_report(
    browser, cli, environment, shipped_model, site
):
    passwords = {
        "ann": cli("users", "add", "ann", "--role", "editor").out,
        "ben": cli("users", "add", "ben").out,
    }
    environment |= {"SPINSCOPE_ALLOW_HOSTS": "127.0.0.1", "SPINSCOPE_HOST_DELAY": "0"}
    with (
        webhook_receiver() as chat,
        with_page("run", "--model", shipped_model, "--threads", 1, env=environment) as client,
        browser.new_page(base_url=str(client.base_url)) as tab,
    ):
        tab.goto("/")
        log_in(tab, "ann", passwords["ann"].strip())
        tab.get_by_role("link", name="Alerts and sources").click()
        tab.get_by_role("link", name="Sources", exact=True).click()
        tab.get_by_label("Address of a feed or a news site").fill(site.feed(site.story("one")))
        tab.get_by_label("Outlet (optional)").fill("The Herald")
        tab.get_by_role("button", name="Add the source").click()
        tab.wait_for_url(re.compile(r"/feeds/\d+"))
        source = tab.url
        look_again_until(tab, "#articles", "Story one")
        expect(tab.locator("#stopped")).to_have_count(0)
        tab.get_by_role("link", name="Story one").click()
        expect(tab.locator("main")).to_contain_text(paragraphs("one")[0])

        tab.get_by_role("link", name="Alerts and sources").click()
        tab.get_by_role("link", name="New alert").click()
        tab.get_by_label("Name", exact=True).fill("The mayor")
        tab.get_by_label("Aimed at").fill("Tom Reed")
        tab.get_by_label("Chat webhook").fill(chat.url)
        tab.get_by_role("button", name="Save the alert").click()
        tab.wait_for_url(re.compile(r"/alerts/\d+"))
        alert = tab.url
        tab.get_by_role("link", name="Edit").click()
        tab.get_by_label("Aimed at").fill("Marta Quill")
        tab.get_by_role("button", name="Save the alert").click()
        expect(tab.locator("#watches")).to_contain_text("Marta Quill")

        site.feed(site.story("two", body=[ATTACK, *paragraphs("two")]))
        tab.goto(source)
        tab.get_by_role("button", name="Check now").click()
        [(_, message)] = wait_for(lambda: chat.posts, "the alert", seconds=300)
        assert "spineless puppet" in message and f"{client.base_url.join('/articles/')}" in message

        tab.get_by_role("link", name="Overview").first.click()
        tab.get_by_role("link", name="Report", exact=True).click()
        for words in ("The Herald", "Marta Quill", "spineless puppet"):
            expect(tab.locator("body")).to_contain_text(words)

        tab.goto(alert)
        tab.get_by_role("button", name="Log out").click()
        tab.goto(alert)
        log_in(tab, "ben", passwords["ben"].strip())
        expect(tab.locator("#notices")).to_contain_text("spineless puppet")
        for path in (alert, source, "/feeds", "/alerts/new"):
            tab.goto(path)
            expect(tab.locator("main form[method=post]")).to_have_count(0)
        assert (
            tab.request.post(f"{source}/remove").status == tab.request.post(f"{alert}/remove").status == 403
        )
