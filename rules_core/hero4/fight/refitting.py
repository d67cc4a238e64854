"""Carries a combatant's settings over to a sheet that has been edited since they were made."""

from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.play.switches import Choices, switched
from rules_core.hero4.fight import stances, stocks
from rules_core.hero4.fight.scene import Scene

_OF_AN_ENTRY = ("ablated", "broken", "concentrating", "draws", "dropped", "running", "sustained")


def refit(scene: Scene, who: str) -> None:
    """Wounds stay. What the sheet no longer allows goes."""
    was, sheet = scene[who], scene.sheet(who)
    entries = {each.entry.id for each in sheet.lines}
    conditions = (
        each for each in was.conditions if each.kind not in _OF_AN_ENTRY or each.details.get("entry") in entries
    )
    scene.update(who, switches=_possible(sheet, was.switches), conditions=tuple(conditions))
    counts = {each.entry: each.count for each in stances.combat_levels(scene, who)}
    reserves = stocks.reserves(scene, who)
    scene.update(
        who,
        levels={key: placed for key, placed in was.levels.items() if sum(placed.values()) <= counts.get(key, -1)},
        spent={key: min(used, reserves[key].end) if key in reserves else used for key, used in was.spent.items()},
    )


def _possible(sheet: Sheet, choices: Choices) -> Choices:
    """A Power goes off if it no longer fits its reserve or works at that strength. One that is gone is forgotten."""
    powers = {each.entry for each in switched(sheet, {}).switches}
    kept: dict[str, bool | int] = {}
    for entry, choice in choices.items():
        if entry in powers:
            kept[entry] = choice if _works(sheet, {**kept, entry: choice}) else False
    return kept


def _works(sheet: Sheet, choices: Choices) -> bool:
    try:
        return not switched(sheet, choices).faults
    except RulesError:
        return False
