"""An edit to a sheet is answered within a frame under Pyodide, and grows in step with the sheet."""

import json
from itertools import count, cycle, islice

from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet
from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.benchmarks.stored import stored_phone

FRAME = 1000 / 60
TYPED = 60
LINES = (
    "Multipower, 6{} point reserve, OIF",
    "u {}d6 Energy Blast, Armor Piercing",
    'm 1{}" Flight, 1/2 END',
    "1{} PD/10 ED Force Field",
    "Acrobatics",
    "KS: Topic {} 12-",
    "Language: Tongue {} (fluent)",
    "+{} with pistols",
    "Contact: Friend {}",
    "Psychological Limitation: Quirk {} (Common, Strong)",
)
EDITS = {
    "DEX": lambda turn: {"do": "set_characteristic", "id": "dex", "value": 11 + turn},
    "a Power": lambda turn: {"do": "change", "id": "1", "text": f"u {turn + 2}d6 Energy Blast, Armor Piercing"},
}
TIME = """async ([sheet, action]) => {
    const { callCore } = await import(new URL("core.js", document.querySelector("script[src$='main.js']").src));
    const { document: held } = await callCore("apply_to_sheet", { document: JSON.parse(sheet) });
    const start = performance.now();
    await callCore("apply_to_sheet", { document: held, action });
    return performance.now() - start;
}"""


def character(entries):
    """Past `TYPED` entries, the rest are copies under new ids, since typing hundreds takes long."""
    document = new_sheet("bench")
    for place, line in enumerate(islice(cycle(LINES), min(entries, TYPED))):
        action = {"do": "add", "id": str(place), "text": line.format(place // len(LINES) % 9 + 1)}
        document = apply_to_sheet(document, action)["document"]
    copies = (
        each | {key: str(int(each[key]) + first) for key in ("id", "parent") if each.get(key)}
        for first in range(0, entries, TYPED)
        for each in document["entries"]
    )
    return json.dumps(document | {"entries": list(copies)})


def editing(page, sheet, action, turns):
    """Each turn opens the sheet, then sets a value not seen before, so no kept result answers it."""
    return lambda: page.evaluate(TIME, [sheet, action(next(turns))])


def measure(site):
    sheets = character(60), character(600)
    with stored_phone(site) as page:
        for name, action in EDITS.items():
            turns = count()
            few, many = interleaved_medians(*(editing(page, each, action, turns) for each in sheets), rounds=31)
            yield Ratio(f"Sheet: frames to edit {name}, 60 entries", few / FRAME, at_most=1, detail=f"{few:.1f} ms")
            yield Ratio(f"Sheet: editing {name}, 600 entries over 60", many / few, at_most=12, detail=f"{many:.0f} ms")
