"""`roll`: any dice, or 3d6 against a target."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.dice.expression import MOST_SIDES, Expression, parse
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError
from rules_core.hero4.combat.success import THREE_D6, succeeds, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "rolling-dice"


@dataclass(frozen=True)
class Ask:
    dice: Expression = fields.text("Dice", parse, example="3d6", help="Such as 3d6, 4½d6, 2d6+1, d20 or 3d6 vs 11.")
    target: int | None = fields.whole("Target", -99, 9999, default=None, help="Succeeds on this number or less.")
    faces: tuple[int, ...] | None = fields.faces(
        "Faces", MOST_SIDES, group="Real dice", rolled_for=("dice",), help="In order, a half die last."
    )


@Tool(
    name="roll",
    title="Dice",
    summary="Roll any dice, or 3d6 against a target.",
    rule=_RULE,
    aliases=("dice roller", "roller", "roll dice"),
    presets={dice: {"dice": dice} for dice in ("3d6", "1d6", "2d6", "4d6", "6d6", "8d6", "10d6", "12d6")},
)
def roll(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if None not in (ask.target, ask.dice.target) and ask.target != ask.dice.target:
        raise RulesError(f"The dice already name the target {ask.dice.target}.", "target")
    tray = Tray(random)
    thrown = tray.read("faces", replace(ask.dice, target=None), ask.faces)
    steps = [Step(f"{each.group}: {notation.show(each.faces)}", each.total, _RULE) for each in thrown.groups]
    if ask.dice.constant:
        steps.append(Step("Added to the dice", notation.signed(ask.dice.constant), _RULE))
    outcome = Outcome(
        answer=f"{thrown.expression} rolled {thrown.total}.",
        values=(Value("total", "Total", thrown.total, lead=True), Value("faces", "Faces", thrown.faces)),
        steps=(*steps, Step("Total", thrown.total, _RULE)),
        blocks=tuple(Faces(str(each.group), each.faces, each.group.sides, each.group.half) for each in thrown.groups),
        rolled=tray.rolled,
    )
    target = ask.dice.target if ask.target is None else ask.target
    return outcome if target is None else _against(target, thrown, outcome, campaign)


def _against(target: int, thrown: rolling.Roll, outcome: Outcome, campaign: Campaign) -> Outcome:
    margin = target - thrown.total
    is_3d6 = thrown.expression == THREE_D6
    success = succeeds(thrown.total, target, campaign) if is_3d6 else margin >= 0
    word = "Success" if success else "Failure"
    steps = [Step(f"Margin: {target} less {thrown.total}", notation.signed(margin), f"{_RULE}#margin")]
    if success == (margin >= 0):
        verdict = f"{word} by {abs(margin)}" if margin else f"{word}, exactly"
    else:
        verdict = f"{word}, as {thrown.total} always is"
        steps.append(Step(f"A roll of {thrown.total} ignores the target", word, f"{_RULE}#automatic"))
    values = [
        Value("success", "Result", success, word, lead=True),
        Value("margin", "Margin", margin, notation.signed(margin), lead=True),
    ]
    if is_3d6:
        chance = success_chance(target, campaign)
        values.append(Value("chance", "Chance before the roll", chance, notation.percent(chance)))
    return replace(
        outcome,
        answer=f"{thrown.expression} rolled {thrown.total} against {notation.roll(target)}. {verdict}.",
        values=(*outcome.values, *values),
        steps=(*outcome.steps, *steps),
    )
