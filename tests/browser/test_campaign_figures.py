"""Forms and examples are built once, yet follow what a campaign adds and changes."""

from playwright.sync_api import expect

from tests.browser.test_campaigns import HAYMAKER, campaign, go, link_to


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


def test_an_example_is_worked_again_with_the_gms_figure(page):
    page.goto(link_to(campaign(options={"maneuvers/haymaker.damage.str_factor": 2})))
    page.get_by_role("button", name="Accept").tap()
    expect(page.locator("[data-campaign]")).to_have_text("The Docks")
    go(page, HAYMAKER)
    example = page.locator(".example").first
    example.scroll_into_view_if_needed()
    expect(example.locator("[data-reworked]")).to_contain_text("21d6")
    expect(example.locator(".answer")).to_contain_text("16d6")
