"""A model-written character with one of everything, and words that look like layout or markup."""

from rules_core.hero4.characters.sheet.session import apply_to_sheet
from tests.rules_core.hero4.characters.write_ups.reading import read_write_up, sample

PROSE = "She learned the trade in a yard by the river, and has never once been on time for anything since. "


def long_character(words="Lantern", repeats=1):
    """`words` stand wherever a user can type."""
    document = read_write_up(sample("glasswind"))

    def act(do, path=(), **arguments):
        nonlocal document
        document = apply_to_sheet(document, {"do": do, **arguments}, path)["document"]

    for number in range(repeats):
        line = (
            "8d6 Energy Blast, Armor Piercing, Area Effect (Radius), 0 END, OAF, Activation 14-, Gestures, Incantations"
        )
        act("add", id=f"blast{number}", text=line)
        act("change", id=f"blast{number}", notes=f"{words}\n{PROSE * (number % 4)}")
        act("add", id=f"lore{number}", text=f"KS: Subject {number} of a long and tiresome list 12-")
    named = next(each["power"] for each in document["entries"] if each["id"] == "blast0") | {"name": words}
    entries = {
        "named": {"power": named, "source": {"text": words, "cost": 12}},
        "subject": {
            "purchase": next(each["purchase"] for each in document["entries"] if each["id"] == "lore0")
            | {"subject": words}
        },
        "custom": {"custom": {"name": words, "points": 7}, "notes": words},
        "flaw": {"custom": {"name": words, "points": 5, "disadvantage": True}},
        "deal": {"package": {"name": words, "maxima": {"str": 23, "dex": 18}}},
        "sold": {"sold": {"mode": "swimming", "inches": 1}},
        "rope": {"gear": {"name": words, "quantity": 3, "grams": 1500, "carried": False}},
        "sword": {"gear": {"item": "weapons/broad-sword", "name": words}},
        "knife": {"gear": {"item": "weapons/dagger", "quantity": 2}},
    }
    for entry_id, entry in entries.items():
        act("add", id=entry_id, entry=entry)
    act("add", id="member", parent="deal", text="Climbing")
    act("add", id="duty", parent="deal", text="Watched: The guild (More Powerful) 8-")
    act("add_companion", id="car", kind="vehicle", name=words)
    act("set_characteristic", ["car"], id="str", value=30)
    act("add_companion", ["car"], id="brain", kind="computer", name="Dashboard")
    act("add_companion", id="friend", kind="follower", name="Pim")
    act("change", id="friend", copies=4)
    return document | {
        "name": words,
        "most_disadvantages": 200,
        "campaign": {"id": "c1", "name": words},
        "about": {"identity": words, "player": "", "background": f"{PROSE * 4 * repeats}\n\n{words}", words: words},
        "experience": [
            {"id": "x1", "points": 5, "date": "2024-03-01", "note": words},
            {"id": "x2", "points": 3, "kind": "spent"},
        ],
        "waivers": ["Total cost|character-points", "named|energy-blast"],
    }
