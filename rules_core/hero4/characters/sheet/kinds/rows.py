"""The Characteristics of each kind, and the rolls that its Skills start from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CharacteristicCosts, cost_movement
from rules_core.hero4.characters.machines import automatons, bases, computers, vehicles
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.sheet.kinds.specs import KINDS, STRUCTURES
from rules_core.hero4.characters.sheet.model import Character
from rules_core.hero4.combat.phases import HIGHEST_SPD
from rules_core.toolkit.outcome import Note

_MOVES = ("running", "swimming")
_LISTS = {
    "vehicle": (vehicles.CHARACTERISTICS, vehicles.vehicle_rows),
    "base": (bases.CHARACTERISTICS, bases.base_rows),
    "computer": (computers.CHARACTERISTICS, computers.computer_rows),
    "ai": (computers.CHARACTERISTICS, computers.ai_rows),
}


def takes_no_stun(character: Character) -> bool:
    return any(each.power and each.power.power == automatons.TAKES_NO_STUN for each in character.entries)


def machine_rows(character: Character, campaign: Campaign) -> CharacteristicCosts | None:
    """None for a person, whose Characteristics are the usual ones."""
    kind, values = KINDS[character.kind], character.characteristics
    if kind.person:
        return None
    if kind.id == "automaton":
        found = automatons.automaton_rows(values, takes_no_stun(character), campaign)
    else:
        table, price = _LISTS[kind.id]
        own = {each.id for each in table.all(campaign)} - ({"ego"} if kind.id == "computer" else set())
        found = price({key: value for key, value in values.items() if key in own}, campaign)
    if kind.id in ("vehicle", "automaton"):
        moves = {mode: cost_movement(mode, values.get(mode), None, campaign) for mode in _MOVES}
        found = replace(found, rows={**found.rows, **moves})
    if kind.id == "automaton":
        return replace(found, rows={key: row for key, row in found.rows.items() if key != "ego"})
    return replace(found, warnings=tuple(Note(each, kind.rule, True) for each in _faults(found, values)))


def _faults(found: CharacteristicCosts, values: Mapping[str, int]) -> Iterator[str]:
    yield from (f"It has no {key.upper()}, so that is not counted." for key in values if key not in found.rows)
    for key, row in found.rows.items():
        if key == "spd" and not 1 <= row.value <= HIGHEST_SPD:
            yield f"SPD runs from 1 to {HIGHEST_SPD}."
        elif row.value < (least := int(key == "body")):
            yield f"{row.name} cannot be below {least}."


def buying_as(character: Character, buyer: Buyer, campaign: Campaign) -> Buyer:
    """The Skills of a vehicle or base are labs, or its secrecy. No Characteristic is behind them."""
    if character.kind not in STRUCTURES:
        return buyer
    rolls = bases.FIGURES.get(campaign).rolls
    own = {key: roll for key, roll in rolls.items() if key != "lab" and character.kind == "base"}
    return replace(buyer, characteristics={}, rolls=own)
