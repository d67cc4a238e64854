"""`presence-attack`: the dice, the chance of each level, and what a roll achieves."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import distribution
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import blaming
from rules_core.hero4.combat import presence
from rules_core.hero4.combat.effect_dice import as_expression
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.presence import RULE, Level, Situation
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ORDINARY = 10
_DICE_FIELDS = ("pre", "situations", "repeats", "extra_dice")


@dataclass(frozen=True)
class Ask:
    pre: int = fields.whole("Attacker's PRE", 0, 300, example="20")
    target_pre: int = fields.whole("Target's PRE", 0, 300, default=_ORDINARY)
    target_ego: int | None = fields.whole("Target's EGO", 0, 300, default=None, help="It counts when higher than PRE.")
    bystander: bool = fields.flag("Not aimed at this target")
    situations: tuple[Situation, ...] = fields.several("Situation", presence.SITUATIONS, group="Modifiers")
    repeats: int = fields.whole("Earlier tries on this target", 0, 50, default=0, group="Modifiers")
    extra_dice: int = fields.whole("Other dice", -20, 20, default=0, group="Modifiers")
    total: int | None = fields.whole("Total rolled", 0, 999, default=None, group="Real dice", rolled_for=())
    faces: tuple[int, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=(*_DICE_FIELDS, "total"))
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="presence-attack",
    title="Presence Attack",
    summary="Count the dice of a Presence Attack, see the chance of each effect, and roll it.",
    rule=RULE,
    options=(presence.EGO_ALONE,),
)
def presence_attack(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    with blaming("situations"):
        pool = presence.presence_dice(ask.pre, ask.situations, ask.repeats, ask.extra_dice, campaign)
    ego, steps, notes = ask.target_ego or 0, pool.steps, house_notes(RULE, campaign)
    if campaign.uses(presence.EGO_ALONE):
        if ask.target_ego is None:
            ego = _ORDINARY
            notes = (Note(f"Only EGO resists here, so give the target's. This assumes {ego}.", RULE, True), *notes)
        steps += (Step("Resisted by EGO alone (house rule)", ego, RULE),)
    needed = presence.thresholds(ask.target_pre, ego, ask.bystander, campaign)
    expression = as_expression(pool.dice)
    totals = distribution.totals(expression)
    chances = {level.name: totals.chance_at_least(threshold) for threshold, level in needed}
    rows = tuple((level.name, str(threshold), notation.percent(chances[level.name])) for threshold, level in needed)
    outcome = Outcome(
        answer=f"A {expression} Presence Attack impresses on {rows[0][1]} or more: {rows[0][2]}.",
        values=(
            Value("dice", "Dice", pool.dice, str(expression), lead=True),
            Value("chance", "Chance of any effect", chances[rows[0][0]], rows[0][2], lead=True),
        ),
        steps=(*steps, Step("Total needed for any effect", needed[0][0], f"{RULE}#effects")),
        notes=notes,
        blocks=(Grid("Levels of effect", ("Level", "Total", "Chance"), rows),),
    )
    if not wants_roll(ask.throw, ask.faces, ask.total):
        return outcome
    if ask.faces is None and ask.total is not None and not totals.lowest <= ask.total <= totals.highest:
        doubt = f"{expression} rolls {totals.lowest} to {totals.highest}, so check the PRE and the modifiers."
        return _with_effect(replace(outcome, notes=(Note(doubt, RULE, warning=True), *notes)), ask.total, needed)
    tray = Tray(random)
    if ask.faces is None and ask.total is None:
        tray.rolled["faces"] = ()  # Even with no dice to throw, the link must show that the attack was made.
    return tray.onto(_with_effect(outcome, tray.total(expression, ask.faces, ask.total), needed))


def _with_effect(odds: Outcome, total: int, needed: list[tuple[int, Level]]) -> Outcome:
    level = presence.level_reached(total, needed)
    name = level.name if level else "Unmoved"
    return odds.settled(
        f"A Presence Attack of {total} leaves the target {name.lower()}.",
        (Value("total", "Total", total, lead=True), Value("effect", "Target is", name.lower(), name, lead=True)),
        [Step(f"Total of {total}", name, f"{RULE}#effects", level.ruling if level else None)],
        [Note(level.effect, f"{RULE}#effects")] if level else [],
    )
