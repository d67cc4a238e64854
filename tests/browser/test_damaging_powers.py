"""The attack power designer, at phone size."""

from playwright.sync_api import expect


def test_roll_gives_a_device_its_range_and_says_when_nothing_is_left_to_roll(page):
    page.goto("tools/damaging-powers-design/?rating=1d8&e=12")
    expect(page.locator("[data-key=pr]").first).to_have_attribute("data-value", "4")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("[data-key=range]").first).to_be_visible()
    assert "a_faces=" in page.url

    page.goto("tools/damaging-powers-design/?rating=1d8&e=12&a=10")
    expect(page.locator("[data-key=range]").first).to_have_attribute("data-value", "11")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.get_by_text("Clear one to roll it.")).to_be_visible()
