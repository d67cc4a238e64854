"""Nothing is lost to a killed tab, a second tab or a full device. An update is in test_offline_releases.py."""

import json
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from tests.browser.store import STALL, add, call, character, edit, keep_open, roster, saved, until


def open_roster(context):
    tab = context.new_page()
    tab.goto("characters/")
    return tab


@pytest.fixture
def editing(page):
    """A tab with a character open, in a browser where Python never starts."""
    page.context.route("**/js/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("characters/")
    add(page, id="a", name="First")
    keep_open(page, "a")
    return page


def test_a_tab_killed_before_its_write_ends_loses_nothing(editing):
    edit(editing, name="Second")
    editing.evaluate(STALL)
    edit(editing, wait=False, name="Third")
    with suppress(Error), editing.expect_event("crash"), suppress(Error):
        editing.goto("chrome://crash")
    after = open_roster(editing.context)
    expect(roster(after)).to_have_text(["Third"])
    assert saved(after, "a")["versions"] == ["First"]
    assert not after.evaluate("Object.keys(localStorage).some((key) => key.includes('unsaved'))")


def test_two_tabs_follow_each_other_and_a_clash_keeps_both_edits(editing):
    other = open_roster(editing.context)
    keep_open(other, "a")
    edit(editing, name="Second")
    until(other, "editor.document.name === 'Second'")
    assert edit(other, heroic=True) is None
    until(editing, "editor.document.heroic")

    # As when a phone has frozen the tab.
    editing.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    edit(editing, name="From one")
    assert edit(other, name="From the other") == "conflict"
    until(editing, "editor.document.name === 'From the other'")
    assert saved(other, "a")["versions"] == ["From one", "Second", "Second", "First"]
    with pytest.raises(Error, match="Another tab"):
        call(other, "documents", "saveDocument", character(id="a", name="Stale"), 1)
    assert call(other, "documents", "addDocument", character(id="a", name="Namesake"))["document"]["id"] != "a"


def test_a_full_device_says_so_and_holds_the_edit_until_there_is_room(new_page, site):
    page = new_page(snapshot=False)
    origin = "http://" + urlsplit(site).netloc
    device = page.context.new_cdp_session(page)
    # Chromium remembers how much room it had, so the quota is set before the first write.
    device.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 800_000})
    page.goto("characters/")
    add(page, id="a", name="First")
    keep_open(page, "a")
    story = {"background": Random(1).randbytes(600_000).hex()}
    assert edit(page, name="Second", about=story) == "full"

    page.reload()
    expect(roster(page)).to_have_text(["Second"])
    expect(page.get_by_text("Waiting for room")).to_be_visible()
    assert json.loads(call(page, "backup", "backupTexts")[0])["documents"][0]["about"] == story

    device.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.reload()
    expect(roster(page)).to_have_text(["Second"])
    page.evaluate("localStorage.clear()")
    assert saved(page, "a")["document"]["about"] == story


def test_only_the_last_fifty_versions_are_kept(editing):
    editing.evaluate("""async () => {
        const { saveDocument } = await import("../assets/js/store/documents.js");
        for (let revision = 1; revision <= 52; revision++)
            await saveDocument({ ...editor.document, name: `${revision}` }, revision);
    }""")
    assert saved(editing, "a")["versions"] == [str(each) for each in range(51, 1, -1)]


def test_a_step_after_undo_replaces_what_was_undone_and_a_stale_one_is_refused(editing):
    for revision, (at, event) in enumerate([(1, "first"), (2, "second"), (3, "third"), (2, "instead")], start=1):
        call(editing, "log", "storeStep", {"id": "a", "at": at}, revision, event)
    assert [row["value"] for row in call(editing, "log", "readEvents", "a")] == ["first", "instead"]
    with pytest.raises(Error, match="Another tab"):
        call(editing, "log", "storeStep", {"id": "a", "at": 3}, 4, "late")


def test_the_roster_duplicates_deletes_and_goes_back_without_python(editing):
    def act(name, action):
        editing.get_by_label(f"Actions for {name}", exact=True).tap()
        editing.get_by_role("button", name=action).tap()

    edit(editing, name="Second")
    call(
        editing, "documents", "putDocument", {"format": "portrait", "id": "a:portrait", "owner": "a", "image": "data:,"}
    )
    act("Second", "Duplicate")
    expect(roster(editing)).to_have_text(["Second (copy)", "Second"])
    act("Second", "Earlier versions")
    editing.get_by_role("button", name="Go back").tap()
    expect(roster(editing)).to_have_text(["First", "Second (copy)"])
    assert saved(editing, "a")["versions"] == ["Second", "First"]

    act("First", "Delete")
    editing.get_by_text("Deleted (1)").tap()
    editing.get_by_label("Undelete First").tap()
    expect(roster(editing)).to_have_text(["First", "Second (copy)"])
    act("First", "Delete")
    editing.get_by_text("Deleted (1)").tap()
    editing.get_by_label("Erase First").tap()
    editing.get_by_role("button", name="Erase for good").tap()
    expect(editing.get_by_text("Erased First.")).to_be_visible()
    assert call(editing, "documents", "listVersions", "a") == []
    assert call(editing, "portraits", "loadPortrait", "a") is None
    expect(editing.locator("img.roster-face")).to_have_count(1)


@pytest.mark.parametrize("granted", [True, False])
def test_a_backup_is_advised_where_persistent_storage_is_refused(page, granted):
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)})")
    page.goto("characters/")
    add(page, id="a", name="First")
    until(page, "window.asked")
    expect(page.get_by_text("None made yet")).to_be_visible()
    expect(page.get_by_text("Make a backup.")).to_have_count(0 if granted else 1)
