"""The report at the foot of every page."""

import re

from playwright.sync_api import expect


def open_report(page):
    page.get_by_role("button", name="Report a problem").tap()
    return page.get_by_role("textbox", name="Report").input_value()


def test_every_page_offers_a_report(built_site):
    pages = {path: path.read_text("utf-8") for path in built_site.rglob("*.html")}
    assert [path for path, text in pages.items() if "<main" in text and "data-report-problem" not in text] == []


def test_a_report_is_shown_then_copied_as_edited_and_sent_nowhere(new_page, built_site, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("tools/roll/?dice=7d6")
    expect(page.locator(".tool-answer")).to_contain_text("7d6")
    page.evaluate("""async () => {
        const { callCore } = await import("../../assets/js/core.js");
        await callCore("view", { tool: "roll", args: { dice: "</textarea>" } }).catch(() => {});
        await callCore("view", { tool: "roll", args: { dice: "2d6" } });
        const campaign = { document: { name: "Harbor" }, overlay: { options: {} } };
        (await import("../../assets/js/stored.js")).remember("campaign", campaign);
    }""")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    report = open_report(page)
    release = re.search(r'"id":"(\w+)"', (built_site / "sw.js").read_text("utf-8"))[1]
    assert f"Release: {release}\nAddress: {page.url}\nBrowser: {page.evaluate('navigator.userAgent')}" in report
    assert 'Campaign: {"name":"Harbor"}' in report
    assert re.search(r"Last error: .*\nError: \w", report)
    assert 'Inputs that failed: view {"tool":"roll","args":{"dice":"</textarea>"}}' in report
    assert 'Last inputs: view {"tool":"roll","args":{"dice":"2d6"}}' in report

    page.get_by_role("textbox", name="Report").fill(edited := report.replace("Harbor", "private"))
    page.get_by_role("button", name="Copy", exact=True).tap()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == edited
    assert {url for url in asked if not url.startswith(f"{site}assets/")} == {f"{site}sw.js"}
