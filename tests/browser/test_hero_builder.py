"""Hero Builder's attack roll, at phone size."""

from playwright.sync_api import expect


def test_a_point_spent_after_a_miss_keeps_the_dice_and_adds_its_own(page):
    page.goto("tools/hero-builder-attack/?armor=16&other=2&faces=3,4,5")
    hits = page.locator("[data-key=hits]").first
    expect(hits).to_have_attribute("data-value", "0")

    page.get_by_label("Spend a point").select_option("action")
    expect(hits).to_have_attribute("data-value", "1")
    assert "faces=3,4,5" in page.url
    assert "point_faces=" in page.url
