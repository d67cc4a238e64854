"""The hex map, at phone size."""

from playwright.sync_api import expect


def test_an_explosion_is_drawn_with_the_dice_left_in_each_hex(page):
    page.goto("tools/area/?power=3d6+EB,+Explosion")
    picture = page.get_by_role("img", name='3" radius Explosion, 19 hexes')
    expect(picture.locator("text")).to_have_text(["3", *["2"] * 6, *["1"] * 12])

    page.get_by_role("button", name="Line", exact=True).click()
    line = page.get_by_role("img", name='16" line, 16 hexes')
    expect(line).to_be_visible()
    assert line.bounding_box()["width"] <= page.viewport_size["width"]
