"""The Power builder, the lists that filter and sort, and the search box's answers, at phone size."""

import re

from playwright.sync_api import expect

from rules_core import run
from tests.browser.test_tools import MARKUP, press, query, result


def expect_costs(page, active, real):
    expect(result(page, "active")).to_have_attribute("data-value", str(active))
    expect(result(page, "real")).to_have_attribute("data-value", str(real))


def add(page, kind, words, name):
    page.get_by_role("button", name=f"+ {kind}").last.tap()
    page.get_by_label("Find by name").fill(words)
    page.get_by_role("dialog").get_by_role("button", name=name).first.tap()


def test_the_pickers_and_the_line_keep_in_step(page):
    page.goto("tools/cost/?power=8d6 eb, ap")
    line = page.locator("[name=power]")
    expect(page.get_by_label("Dice", exact=True)).to_have_value("8d6")
    expect(line).to_have_value("8d6 eb, ap")

    page.get_by_label("Raise Dice").evaluate("(button) => { button.click(); button.click(); }")
    expect_costs(page, 75, 75)
    add(page, "Limitation", "oif", "Focus")
    page.locator(".power-inside select").first.select_option("oif")
    expect_costs(page, 75, 50)
    press(page, "Remove Armor Piercing")
    expect_costs(page, 50, 33)

    page.get_by_text("Options and name").tap()
    press(page, "+ Partly limited addition")
    page.get_by_role("group", name="More Energy Blast").get_by_label("Dice", exact=True).fill("4")
    add(page, "Limitation", "own", "My own Limitation")
    for label, text in (("What it is", MARKUP), ("Value", "-1")):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")
    expect_costs(page, 70, 43)
    assert query(page)["power"] == line.input_value()
    assert page.locator("#injected").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("Value", exact=True).fill("lots")
    page.keyboard.press("Enter")
    expect(page.locator(".power-pickers [role=alert]")).to_contain_text("lots")
    expect(page.get_by_label("Value", exact=True)).to_have_value("-1")

    line.fill("2d6 RKA, zorp, OAF")
    expect(page.locator(".power-backdrop mark")).to_have_text("zorp")
    line.fill("2d6 RKA, OAF")
    expect(page.get_by_label("Choose the Power")).to_have_value("ranged-killing-attack")
    expect_costs(page, 30, 15)


def test_the_editor_can_be_embedded(page):
    page.goto("search/")
    page.evaluate(
        """async () => {
          const load = (name) => import(new URL(`../assets/js/${name}.js`, location));
          const [{ html, render }, { PowerEditor }] = await Promise.all([load("preact"), load("powers/editor")]);
          const place = document.querySelector("main").appendChild(document.createElement("div"));
          const draw = (line) => render(html`<${PowerEditor} line=${(window.line = line)} onLine=${draw} />`, place);
          draw("");
        }"""
    )
    page.get_by_label("Choose the Power").select_option("energy-blast")
    page.get_by_label("Lower Dice").tap()
    expect(page.get_by_label("Power", exact=True)).to_have_value("9d6 Energy Blast")
    assert page.evaluate("window.line") == "9d6 Energy Blast"
    page.get_by_label("Power", exact=True).fill("9d6 EB, zorp")
    expect(page.locator(".power-editor > .tool-error")).to_contain_text("“zorp”")


def test_the_list_filters_sorts_and_leads_to_a_calculator(page):
    page.goto("hero4/power-rules/power-list/")
    powers, modifiers = page.locator("[data-component=sortable]").all()
    modifiers.get_by_label("Kind", exact=True).select_option("Limitation")
    press(modifiers, "Value")
    cells = modifiers.locator("tr:visible td[data-sort]")
    values = cells.evaluate_all("(cells) => cells.map((cell) => Number(cell.dataset.sort))")
    assert values == sorted(values)
    assert values[0] < values[-1] <= 0

    powers.get_by_label("Range", exact=True).select_option("Ranged")
    expect(powers.get_by_role("link", name="Flight", exact=True)).to_be_hidden()
    powers.get_by_role("searchbox").fill("blast energy")
    powers.get_by_role("link", name="Energy Blast").tap()
    page.locator(".tool").scroll_into_view_if_needed()
    page.get_by_label("Raise Dice").tap()
    expect_costs(page, 55, 55)
    page.go_back()
    expect(powers.get_by_role("searchbox")).to_have_value("blast energy")


def test_the_search_box_answers_dice_and_powers(page):
    page.goto("search/?q=10d6 EB, OAF")
    expect_costs(page, 50, 25)
    page.get_by_role("searchbox").fill("knockback")
    expect(page.locator(".search-answer")).to_be_empty()
    page.get_by_role("searchbox").fill("12d6+1")
    total = result(page, "total").get_attribute("data-value")
    page.get_by_role("link", name="Open in Dice").tap()
    expect(page).to_have_url(re.compile("tools/roll/.*faces"))
    assert str(run("roll", query(page))["total"]) == total
