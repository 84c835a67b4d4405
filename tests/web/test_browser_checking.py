"""Marking, pasting and checking a sample, in headless Chromium."""

from playwright.sync_api import expect

from tests.support.articles import store
from tests.support.entities import insulting, person
from tests.support.postgres import query
from tests.support.rules import RuleAnalyzer
from tests.support.web import drain

PHONE = {"width": 360, "height": 740}


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def test_a_sample_is_checked_by_keyboard_alone(tab, engine):
    store(engine, *(insulting(f"a{number}", person("Marta Quillon")) for number in range(4)))
    tab.goto("/?entity=quillon&technique=name_calling")
    tab.get_by_role("link", name="Check this figure").click()
    expect(tab.get_by_role("button", name="Draw the sample")).to_be_focused()
    press(tab, "Enter")
    yes, no, another = ["Space"], ["ArrowRight"], ["ArrowRight", "ArrowRight", "Tab", "d"]
    for number, answers in enumerate(
        [(yes, yes, yes), (yes, yes, no), (another, yes, yes), (yes, yes, yes)], 1
    ):
        expect(tab.locator("h1")).to_have_text(f"Span {number} of 4")
        expect(tab.locator("#target legend")).to_have_text("Is it against Marta Quillon?")
        expect(tab.get_by_role("radio").first).to_be_focused()
        press(tab, *answers[0], "Tab", *answers[1], "Tab", *answers[2], "Enter")
    expect(tab.locator(".finding")).to_contain_text("2 of 4 spans held up: 50%")
    expect(tab.locator(".finding b")).to_have_text(f"{1000 / 44 / 2:.2f}")
    assert query(engine, "SELECT correction FROM marks WHERE verdict = 'other'") == [("doubt",)]


def test_a_tip_opens_on_hover_and_on_focus_and_closes_on_escape(tab, story):
    tab.goto("/articles/one")
    tip = tab.locator(".tip:visible")
    tab.locator("mark").nth(1).hover()
    expect(tip).to_contain_text("Own voice · against Ada Voss")
    press(tab, "Escape")
    expect(tip).to_have_count(0)
    tab.mouse.move(0, 0)
    tab.get_by_role("link", name="Original").focus()
    press(tab, "Tab")
    expect(tip).to_contain_text("Loaded language: Emotionally charged")
    press(tab, "Escape")
    expect(tip).to_have_count(0)


def test_a_span_is_marked_corrected_and_unmarked(tab, engine, story):
    tab.goto("/articles/one")
    tab.get_by_role("button", name="Loaded language").click()
    tab.get_by_role("button", name="✗ Wrong").click()
    tab.get_by_role("button", name="Doubt").click()
    tab.get_by_role("combobox").select_option("fear")
    tab.get_by_role("button", name="Save").click()
    tab.get_by_role("button", name="Doubt → Fear").click()
    assert query(engine, "SELECT verdict, correction FROM marks ORDER BY id") == [
        ("wrong", None),
        ("other", "fear"),
    ]
    tab.get_by_role("button", name="Undo").click()
    expect(tab.get_by_role("button", name="Doubt", exact=True)).to_be_visible()


def test_the_waiting_page_moves_on_once_the_paste_is_analysed(tab, settings, engine):
    tab.goto("/paste")
    tab.get_by_role("textbox").fill("The tax is shameful.")
    tab.get_by_role("button", name="Analyse").click()
    expect(tab.locator("h1")).to_have_text("No consumer is running")
    drain(settings, engine, RuleAnalyzer())
    expect(tab.locator(".text mark")).to_have_text("shameful")


def test_on_a_phone_the_pages_fit_and_a_marks_words_have_room(tab, client, engine):
    store(
        engine,
        insulting("a", person("Maximiliana Featherstonehaugh-Quillon"), model="accurate@0123456789ab/int8"),
    )
    client.post("/api/checks", json={})
    answer = {"verdict": "other", "correction": "causal_oversimplification", "voice_is_right": True}
    client.put("/api/checks/1/1", json=answer | {"target_is_right": True})
    tab.set_viewport_size(PHONE)
    for path in (
        "/entities",
        "/entity?entity=quillon",
        "/check",
        "/checks/1/1",
        "/checks/1",
        "/marks/1",
        "/marks",
    ):
        assert tab.goto(path).ok
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
    assert tab.locator("#verdicts tbody th").bounding_box()["width"] > PHONE["width"] / 2
