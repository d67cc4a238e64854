"""`teleport-mishap`: the damage for arriving inside something solid."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError
from rules_core.hero4.combat import teleporting
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "teleporting#solid-objects"
_DISTANCES = ("inches", "to_safety")


@dataclass(frozen=True)
class Ask:
    inches: int = fields.whole("Teleportation in inches", 1, 10**9, example="15")
    to_safety: int = fields.whole("Inches to the nearest open space", 0, 10**9, default=1)
    total: int | None = fields.whole(
        "Effect roll", 2, 12, default=None, group="Real dice", rolled_for=_DISTANCES, help="Before its modifier."
    )
    count: int | None = fields.whole(
        "Roll for the number of dice", 1, 18, default=None, group="Real dice", rolled_for=(*_DISTANCES, "total")
    )


@Tool(
    name="teleport-mishap",
    title="Teleport Mishap",
    summary="Roll the shock of teleporting into a solid object.",
    rule="teleporting",
)
def teleport_mishap(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    modifier = teleporting.mishap_modifier(ask.to_safety, ask.inches, campaign)
    effect_dice = rolling.d6s(teleporting.FIGURES.get(campaign).effect_dice)
    tray = Tray(random)
    total = tray.number("total", effect_dice, ask.total)
    mishap = teleporting.mishap(total + modifier, campaign)
    count_dice = rolling.d6s(mishap.count_dice)
    if ask.count and not ask.total:
        raise RulesError("Give the effect roll too: it decides how the dice are counted.", "total")
    count = tray.number("count", count_dice, ask.count)
    if not mishap.count_dice <= count <= mishap.count_dice * 6:
        raise RulesError(f"This effect rolls {count_dice}, which cannot total {count}.", "count")
    dice = notation.d6(count)
    stun_only = mishap.id == "stun-only"
    chances = teleporting.mishap_chances(modifier, campaign)
    return Outcome(
        answer=f"The teleporter takes {dice} of {mishap.name} damage, against no defense.",
        values=(
            Value("dice", "Dice", count, dice, lead=True),
            Value("effect", "Damage", mishap.id, mishap.name, lead=True),
        ),
        steps=(
            Step(f"Effect roll, {effect_dice}", total, _RULE),
            Step(f"Open space {notation.inches(ask.to_safety)} away", notation.signed(modifier), _RULE),
            Step(f"Total of {total + modifier}", mishap.name, _RULE, mishap.ruling),
            Step(f"Number of dice, {count_dice}", count, _RULE),
        ),
        notes=(Note("The total of the dice is STUN; there is no BODY.", _RULE),) if stun_only else (),
        blocks=(
            Handoff("Roll the STUN", "roll", {"dice": dice})
            if stun_only
            else Handoff("Roll the damage", "damage", {"dice": dice, "kind": mishap.kind}),
            Grid("Chances", ("Damage", "Chance"), tuple((row.name, notation.percent(each)) for row, each in chances)),
        ),
        rolled=tray.rolled,
    )
