"""What house rules add to a play profile: free levels, and the Talents that work in a fight."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.hero4.characters.purchases.specs import MARTIAL, ability
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.defenses import Layer
from rules_core.hero4.characters.sheet.play.grants import Source
from rules_core.hero4.combat import initiative, levels
from rules_core.hero4.combat.combat_value import Tally

_COMBAT = "Combat"


@dataclass(frozen=True)
class HouseValues:
    """`reflexes` adds to DEX for the order of action. With `senses_combat`, blindness brings no penalty."""

    free_levels: Tally
    reflexes: int
    senses_combat: bool


def house_values(sheet: Sheet) -> HouseValues:
    campaign = sheet.campaign
    points = {_COMBAT: 0, MARTIAL: 0}
    for line in sheet.lines if levels.has_free_levels(campaign) else ():
        purchase = line.entry.purchase
        is_paid_skill = purchase and purchase.category == "skill" and line.points > 0
        if purchase and is_paid_skill and (group := ability("skill", purchase.id, campaign).group) in points:
            points[group] += line.points
    quick = _talents(sheet, "lightning-reflexes", initiative.HOUSE_REFLEXES)
    return HouseValues(
        levels.free_levels(points[_COMBAT], points[MARTIAL], campaign),
        sum(_amount(each, "bonus") for each in quick),
        bool(_talents(sheet, "combat-sense", "house-combat-sense")),
    )


def luck_layers(sheet: Sheet) -> Iterator[Layer]:
    for line in _talents(sheet, "combat-luck", "house-combat-luck"):
        source = Source(entry=line.entry.id, name="Combat Luck (house rule)", rule=line.rule)
        yield Layer(against="physical", source=source, points=_amount(line, "pd"), resistant=True)
        yield Layer(against="energy", source=source, points=_amount(line, "ed"), resistant=True)


def _talents(sheet: Sheet, talent: str, option: str) -> list[Line]:
    lines = sheet.lines if sheet.campaign.uses(option) else ()
    return [each for each in lines if (held := each.entry.purchase) and held.id == talent and each.points > 0]


def _amount(line: Line, part: str) -> int:
    setting = line.entry.purchase.settings.get(part) if line.entry.purchase else None
    return setting if isinstance(setting, int) else 0
