"""A GM at the tracker, who does everything by tapping."""

from playwright.sync_api import expect

from tests.browser.store import call


class GM:
    def __init__(self, page, name, characters=()):
        self.page = page
        page.goto("fights/")
        for each in characters:
            call(page, "documents", "addDocument", each)
        page.get_by_label("Name of the fight").fill(name)
        page.get_by_role("button", name="New fight").tap()
        self.settle()

    @property
    def sheet(self):
        return self.page.locator("dialog[open]").last

    @property
    def dock(self):
        return self.page.get_by_role("region", name="Act")

    @property
    def outcome(self):
        return self.page.locator(".tracker-outcome")

    @property
    def acting(self):
        return self.page.locator(".tracker-now").get_attribute("data-acting")

    @property
    def now(self):
        clock = self.page.locator(".tracker-clock")
        return int(clock.get_attribute("data-turn")), int(clock.get_attribute("data-segment"))

    @property
    def step(self):
        return int(self.page.locator(".tracker-page").get_attribute("data-step"))

    def settle(self):
        expect(self.page.locator(".tracker-page")).to_have_attribute("aria-busy", "false")

    def tap(self, name, within=None, exact=True):
        (within or self.sheet).get_by_role("button", name=name, exact=exact).first.tap()

    def press(self, name):
        self.tap(name, self.dock)
        self.settle()

    def row(self, who):
        return self.page.locator(f'.tracker-row[data-who="{who}"]')

    def left(self, who, pool):
        return int(self.row(who).locator(f'[data-pool="{pool}"] b').inner_text().replace("−", "-"))

    def add(self, *names, side, source="Your characters"):
        self.tap("Add combatants", self.page)
        self.tap(side)
        self.tap(source)
        for name in names:
            self.tap(f"Add {name}")
            expect(self.sheet.get_by_role("status")).to_contain_text(f"{name} joins")
        self.tap("Done")

    def add_line(self, line, side):
        self.tap("Add combatants", self.page)
        self.tap("Add from a stat line")
        self.sheet.get_by_label("Stat line").fill(line)
        self.sheet.get_by_label("Side").fill(side)
        self.tap("Do it")
        self.closed()

    def closed(self):
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.settle()
