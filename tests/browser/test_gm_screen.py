"""The pages that a GM keeps open through a fight."""

import re

import pytest
from playwright.sync_api import expect

SCREEN = "gm-screen/"


def panel(page, title):
    return page.get_by_role("heading", name=title, exact=True)


def test_the_standard_set_shows_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("more/")
    page.get_by_role("link", name="GM Screen").tap()
    expect(page.locator("[data-panel=speed-chart]")).to_contain_text("3, 5, 8, 10, 12")
    expect(panel(page, "Speed Chart")).to_be_visible()
    expect(panel(page, "Bleeding")).to_be_hidden()


def test_a_choice_of_tables_is_kept_and_can_be_undone(page):
    page.goto(SCREEN)
    page.get_by_text("Choose tables").tap()
    page.get_by_role("checkbox", name="Bleeding").check()
    page.get_by_role("checkbox", name="Speed Chart").uncheck()
    page.reload()
    expect(panel(page, "Bleeding")).to_be_visible()
    expect(panel(page, "Speed Chart")).to_be_hidden()
    page.get_by_text("Choose tables").tap()
    page.get_by_role("button", name="Standard set").tap()
    expect(panel(page, "Bleeding")).to_be_hidden()
    expect(panel(page, "Speed Chart")).to_be_visible()


def test_a_link_to_a_table_shows_it_although_it_is_not_chosen(page):
    page.goto(SCREEN + "#bleeding")
    expect(panel(page, "Bleeding")).to_be_in_viewport()


def test_no_table_widens_a_small_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(SCREEN)
    page.get_by_text("Choose tables").tap()
    page.get_by_role("checkbox").evaluate_all("(boxes) => boxes.forEach((box) => box.checked || box.click())")
    expect(page.locator(".gm-screen > section[hidden]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_standard_set_prints_in_dark_ink_on_two_sheets(new_page, theme):
    page = new_page(color_scheme=theme)
    page.goto(SCREEN)
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("[data-panel=speed-chart] td").first).to_have_css("color", "rgb(25, 23, 34)")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, paper


def test_the_core_of_the_combat_summary_fits_one_screen(page):
    page.goto("hero4/attacks/combat-summary/")
    expect(page.locator(".essentials button[data-dice]").first).to_be_visible()
    ranges, bar = page.locator(".essentials + .table-scroll").bounding_box(), page.locator(".places").bounding_box()
    assert ranges["y"] + ranges["height"] <= bar["y"]


@pytest.mark.parametrize("weapons", ["melee-weapons", "ranged-weapons"])
def test_a_phone_shows_a_weapons_main_figures_without_swiping(page, weapons):
    page.goto(f"hero4/equipment/{weapons}/")
    heading = page.get_by_role("button", name="STUNx").first
    box = heading.bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"] - 16
