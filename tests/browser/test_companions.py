"""A vehicle and a Follower, built inside a character on a phone."""

from playwright.sync_api import expect

NEW_HERO = """async () => {
  const module = (name) => import(new URL(`../assets/js/${name}.js`, location));
  const [{ callCore }, store] = await Promise.all([module("core"), module("store/documents")]);
  const blank = await callCore("new_sheet", { id: store.newId(), name: "Kestrel" });
  return (await store.addDocument(blank)).document.id;
}"""


def test_a_vehicle_and_a_follower_charge_their_owner(page):
    def total(key):
        return page.locator(f'[data-total="{key}"] b')

    def build(kind, name, line, **values):
        expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Kestrel")
        page.get_by_label("Add anything").fill(kind)
        page.get_by_role("button", name=f"{kind} With a sheet of its own").tap()
        expect(page.get_by_role("button", name="Back to Kestrel")).to_be_visible()
        page.get_by_role("textbox", name="Name", exact=True).fill(name)
        for key, value in values.items():
            box = page.locator(f'[data-characteristic="{key}"] input')
            box.fill(str(value))
            box.press("Enter")
        page.get_by_label("Add anything").fill(line)
        page.get_by_role("button", name="Add", exact=True).tap()
        page.get_by_role("button", name="Stop adding").tap()

    page.goto("characters/")
    page.goto(f"characters/sheet/?id={page.evaluate(NEW_HERO)}")

    build("Vehicle", "Skiff", '10" Flight, x8 noncombat', size=4, spd=3)
    expect(total("total")).to_have_text("60")
    expect(total("charge")).to_have_text("12")
    expect(page.locator('[data-panel="play"]')).to_contain_text('240" a Turn')
    page.get_by_role("button", name="Back to Kestrel").tap()

    build("Follower", "Wren", "Stealth", dex=24)
    expect(total("charge")).to_have_text("9")
    page.get_by_role("button", name="Back to Kestrel").tap()
    page.get_by_role("button", name="Wren Follower").tap()
    page.get_by_role("dialog").locator("input[aria-label='How many']").fill("4")
    page.get_by_role("button", name="Done").tap()
    expect(total("total")).to_have_text("31")
    expect(total("problems")).to_have_text("✓")
