"""The Skill tools and the Skill List, at phone size."""

from playwright.sync_api import expect

from tests.browser.test_tools import press, result


def test_an_opposed_roll_survives_a_reload(page):
    page.goto("tools/skill-roll/?roll=13&complementary=11&opposing=12")
    expect(result(page, "needs")).to_have_attribute("data-value", "13")
    press(page, "Roll")
    expect(result(page, "success")).to_be_visible()
    rolled = {key: result(page, key).get_attribute("data-value") for key in ("success", "total", "needs")}
    page.reload()
    for key, value in rolled.items():
        expect(result(page, key)).to_have_attribute("data-value", value)


def test_the_power_builder_takes_a_skill(page):
    page.goto("tools/cost/?power=Stealth, OIF")
    expect(result(page, "real")).to_have_attribute("data-value", "2")
    page.get_by_role("button", name="Remove").tap()
    expect(result(page, "real")).to_have_attribute("data-value", "3")


def test_the_skill_list_filters(page):
    page.goto("hero4/skills/skill-list/")
    page.locator("[data-component=sortable] input").fill("forensics")
    expect(page.locator("[data-component=sortable] tbody tr:visible a")).to_have_text(["Forensic Medicine"])
