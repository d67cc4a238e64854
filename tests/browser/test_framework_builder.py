"""A Multipower is built by taps and shared, with no network."""

from playwright.sync_api import expect

from tests.browser.phone import SHARE_SHEET, shared


def expect_total(page, total):
    expect(page.locator("[data-key=total]")).to_have_attribute("data-value", str(total))


def test_a_multipower_is_built_and_shared_offline(offline_phone):
    page = offline_phone
    page.add_init_script(SHARE_SHEET)
    page.goto("tools/framework/?text=MP+50")
    whole = page.get_by_role("group", name="The whole framework")
    for _ in range(2):
        whole.get_by_label("Raise Reserve").tap()
    expect_total(page, 60)
    whole.get_by_role("button", name="+ Limitation").tap()
    page.get_by_role("dialog").get_by_role("button", name="Focus").first.tap()
    expect_total(page, 30)

    page.get_by_label("Add a slot").select_option("energy-blast")
    page.get_by_label("Slot 1", exact=True).fill("11d6 EB")
    page.get_by_label("Raise Dice").tap()
    page.get_by_label("Fixed slot").tap()
    expect_total(page, 33)

    page.get_by_label("Add a slot").select_option("flight")
    page.get_by_label("Slot 2", exact=True).fill('40" Flight')
    expect(page.locator(".framework-slot .warning")).to_contain_text("more than the reserve of 60")
    expect_total(page, 41)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.goto(shared(page, "Share this result")["url"])
    expect_total(page, 41)
    page.get_by_label("Remove Slot 1").tap()
    expect_total(page, 38)
