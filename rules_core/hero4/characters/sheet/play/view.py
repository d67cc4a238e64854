"""A play profile as the text that a sheet shows."""

from collections.abc import Callable, Iterator
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.play import kind_rows
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play import defense_rows, rows
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.gear_text import gear_controls
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.characters.sheet.play.profile import PlayProfile, play_profile
from rules_core.hero4.powers.specs import POWERS
from rules_core.toolkit.outcome import Step

_GROUPS: dict[str, tuple[str, Callable[[PlayProfile, Sheet], Iterator[rows.Row]]]] = {
    "combat": ("Combat", rows.combat),
    "defenses": ("Defenses", defense_rows.defenses),
    "locations": ("Defense by location", defense_rows.locations),
    "powers": ("With Powers on", rows.powers),
    "movement": ("Movement and load", rows.movement),
    "kind": ("Specifications", kind_rows),
    "rolls": ("Rolls", rows.rolls),
}
_MEETS = {"physical": "vs. PD", "energy": "vs. ED", "unstated": "vs. PD or ED", "mental": "vs. Mental Defense"}


def play_view(play: PlayProfile, sheet: Sheet) -> dict[str, Any]:
    groups = []
    for group, (title, rows_of) in _GROUPS.items():
        shown = [
            {"label": row.label, "shown": row.shown, "rule": row.rule, "of": f"play:{group}:{row.id}"}
            for row in rows_of(play, sheet)
        ]
        groups += [{"id": group, "title": title, "rows": shown}] * bool(shown)
    return {"groups": groups, "attacks": [_attack(each, sheet) for each in play.attacks]}


def play_working(sheet: Sheet, name: str) -> tuple[Step, ...]:
    """`name` is what follows `play:` in the `of` of a row or an attack."""
    play = play_profile(sheet)
    group, _, key = name.partition(":")
    found = {each.id: each.steps for each in play.attacks} if group == "attack" else {}
    if group in _GROUPS:
        found = {each.id: each.steps for each in _GROUPS[group][1](play, sheet)}
    if key not in found:
        raise RulesError("That number is no longer on the sheet.")
    return found[key]


def gear_view(line: Line, campaign: Campaign) -> dict[str, Any]:
    """What an entry's view gains if it is equipment."""
    return _gear_view(line, campaign) if line.section == "gear" else {}


@kept
def _gear_view(line: Line, campaign: Campaign) -> dict[str, Any]:
    if (gear := line.entry.gear) is None:
        return {}
    controls = gear_controls(gear, campaign)
    return {"quantity": gear.quantity, "weight": line.weight, "carried": gear.carried, "controls": controls}


def _dice(attack: PlayAttack, sheet: Sheet) -> str:
    if attack.dice is None:
        return "—"
    if attack.blast:
        kind = attack.blast.attack
        return f"{attack.dice}{'K' * attack.dice.killing}{' NND' * kind.nnd}{' AVLD' * kind.avld}"
    name = "STR" if attack.effect == "contest" else POWERS.get(attack.effect, sheet.campaign).name
    return str(attack.dice) if name == attack.name else f"{attack.dice} {name}"


def _attack(attack: PlayAttack, sheet: Sheet) -> dict[str, Any]:
    reach = attack.range.words if attack.range else "None"
    notes = [
        _MEETS.get(attack.meets, ""),
        f"range {reach}" if attack.range and attack.range.inches else reach.lower() if reach != "None" else "",
        attack.area.words if attack.area else "",
        *attack.notes,
    ]
    has_dex = "dex" in sheet.characteristics.rows
    rolled = attack.maneuver is None or attack.maneuver.roll != "none"
    return {
        "entry": attack.entry,
        "name": attack.name,
        "dice": _dice(attack, sheet),
        "ocv": (f"{attack.ocv} ECV" if attack.mental else str(attack.ocv)) if rolled and has_dex else "—",
        "dcv": str(attack.dcv) if has_dex else "—",
        "end": f"{attack.end} a shot" if attack.shots > 1 and attack.end else str(attack.end),
        "notes": "; ".join(each.removesuffix(".") for each in notes if each),
        "rule": attack.rule,
        "of": f"play:attack:{attack.id}",
        "tool": attack.tool,
        "args": dict(attack.args),
    }
