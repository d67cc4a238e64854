"""A GM at the tracker, who does everything by tapping."""

from playwright.sync_api import expect

from tests.browser.store import call

_PHASE = """async () => {
    while (document.querySelector(".tracker-page[aria-busy=true]")) await new Promise((go) => setTimeout(go, 5));
    const { turn, segment } = document.querySelector(".tracker-clock").dataset;
    return [Number(turn), Number(segment), document.querySelector(".tracker-now").dataset.acting];
}"""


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

    def use_dice(self, which):
        self.tap("Fight menu", self.page)
        self.tap(which)
        self.tap("Close")

    def aim(self, attack, target, maneuver=None):
        self.dock.locator("[data-attack]", has_text=attack).tap()
        self.sheet.locator(f'[data-target="{target}"]').tap()
        if maneuver:
            self.sheet.get_by_label("Maneuver").select_option(maneuver)

    def question(self, title):
        return self.page.locator(f'dialog[open][aria-label*="{title}"]').last

    def enter(self, title, digits=""):
        """Real dice, on the keypad."""
        pad = self.question(title).locator(".fight-keypad")
        if len(digits) > 3:
            self.question(title).get_by_label("Faces").fill(digits)
        else:
            for digit in digits:
                pad.get_by_text(digit, exact=True).tap()
        pad.get_by_text("Enter").tap()

    def choose(self, title, choice):
        self.tap(choice, self.question(title), exact=False)

    def told(self, *sentences):
        self.closed()
        for each in sentences:
            expect(self.outcome).to_contain_text(each)

    def pass_until(self, turn):
        """Returns each Phase passed, as `(turn, segment, who)`."""
        passed = []
        while (phase := tuple(self.page.evaluate(_PHASE)))[0] < turn:
            passed.append(phase)
            self.page.locator(".tracker-steps .primary").tap()
        return passed

    def reload(self):
        """Nothing on the page may differ afterwards."""
        shown = self.page.locator(".tracker-bar, .tracker-side, .tracker-outcome")
        before = shown.all_inner_texts()
        self.page.reload()
        self.settle()
        assert shown.all_inner_texts() == before
