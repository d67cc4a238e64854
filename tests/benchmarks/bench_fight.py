"""A step of a fight costs the same however long its log is: the core's answer, the write, and the page's read."""

from rules_core.hero4.characters.starting.ready_made import ready_made
from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.benchmarks.stored import stored_phone
from tests.rules_core.hero4.fight.table import Table

SHEETS = ("caisson", "nightline", "paper-wasp", "saint-elmo", "same-day", "dr-adeyemi-roth")
AGENTS = "Agent x8 SPD 3 DEX 14 STUN 24 END 26 BODY 10 CON 13 REC 6 PD 8 ED 8; 8d6 Energy Blast"
# Real events fill the log, but only the timed ones go through the core.
OPEN = """async ([id, state, events, count]) => {
    const load = (name) => import(new URL(name, document.querySelector("script[src$='main.js']").src));
    const [{ addDocument }, { transact }, { newFight }, { openFight }] = await Promise.all(
        ["store/documents.js", "store/database.js", "fight/stored.js", "fight/session.js"].map(load));
    await addDocument({ ...newFight({ id, state }), at: count });
    await transact("readwrite", (stores) => Promise.all(Array.from({ length: count },
        (_, place) => stores.events.add({ id, number: place + 1, value: events[place % events.length] }))));
    (window.fights ??= {})[id] = await openFight(id);
}"""
STEP = """async (id) => {
    const start = performance.now();
    await window.fights[id].act({ do: "next" });
    return performance.now() - start;
}"""


def fight():
    table = Table()
    for which in SHEETS:
        table.do("join", character=ready_made(which, which))
    table.do("join", line=AGENTS)
    table.do("start")
    for _ in range(50):
        table.do("next")
    return table.state, table.events[-50:]


def measure(site):
    state, events = fight()
    with stored_phone(site) as page:
        for name, count in (("short", 50), ("long", 5000)):
            page.evaluate(OPEN, [name, state, events, count])
        steps = (lambda name=name: page.evaluate(STEP, name) for name in ("short", "long"))
        short, long = interleaved_medians(*steps, rounds=31)
    yield Ratio("Fight: a step after 5,000 events over 50", long / short, at_most=2, detail=f"{long:.1f} ms")
    yield Ratio("Fight: ms for a stored step, 14 combatants", short, at_most=100)
