"""A form is built once, yet offers what a campaign adds."""

from playwright.sync_api import expect


def test_an_added_maneuver_can_be_chosen_and_its_working_leads_to_a_page(page):
    page.goto("tools/to-hit/?ocv=5&dcv=5&opt.maneuvers/custom-lunge.ocv=2")
    needs = page.locator('[data-key="needs"]')
    expect(needs).to_have_attribute("data-value", "11")
    page.select_option("[name=maneuver]", label="Lunge")
    expect(needs).to_have_attribute("data-value", "13")
    assert "/combat-maneuvers/" in page.locator("a", has_text="Lunge: OCV").get_attribute("href")

    page.reload()
    expect(needs).to_have_attribute("data-value", "13")
    expect(page.locator("[name=maneuver] [value=custom-lunge]")).to_have_text("Lunge")
