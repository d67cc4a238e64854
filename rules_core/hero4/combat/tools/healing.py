"""`healing`: how long BODY takes to come back, and the race to save someone who is dying."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import dying, healing
from rules_core.hero4.combat.healing import Condition
from rules_core.hero4.combat.success import success_chance
from rules_core.hero4.combat.tools.harm import NOTES, harm_value
from rules_core.notation import counted
from rules_core.readings import other_reading
from rules_core.rounding import started_steps
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SAVING = f"{dying.RULE}#stabilizing"
_DYING = "At 0 BODY or less"


@dataclass(frozen=True)
class Ask:
    body: int = fields.whole("BODY now", -1000, 1000, example="-3")
    full_body: int = fields.whole("Full BODY", 1, 1000, example="10")
    rec: int | None = fields.whole("REC", 1, 200, default=None, example="5", help="Gives the time to heal.")
    conditions: tuple[Condition, ...] = fields.several("The patient", healing.CONDITIONS, group="While healing")
    paramedic: int | None = fields.whole(
        "Helper's Paramedic roll", 3, 40, default=None, group=_DYING, help="Leave empty for someone untrained."
    )
    modifier: int = fields.whole("Modifier for conditions", -20, 20, default=0, group=_DYING)


@Tool(
    name="healing",
    title="Healing and Dying",
    summary="See how long BODY takes to heal, how long a dying character has, and the Paramedic roll to save them.",
    rule=healing.RULE,
    options=("power-level", dying.HOUSE_LOW, dying.HOUSE_NEGATIVE),
    aliases=("healing calculator", "Paramedic calculator"),
)
def healing_tool(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.body > ask.full_body:
        raise RulesError(f"That is more than the full BODY of {ask.full_body}.", "body")
    life, dead_at = dying.life_at(ask.body, ask.full_body, campaign), dying.dead_at(ask.full_body, campaign)
    outcome = Outcome(
        answer=f"At {ask.body} of {ask.full_body} BODY the character is {life}.",
        values=(Value("state", "Character is", life, life.capitalize()), Value("dead_at", "Dead at BODY", dead_at)),
        steps=(Step("Dead at BODY", dead_at, dying.RULE),),
    )
    if life != "dead" and (harm := dying.harm_at(ask.body, ask.full_body, campaign)):
        outcome = replace(outcome, values=(*outcome.values, harm_value(harm)), notes=(NOTES[harm],))
    if life == "dying":
        outcome = _saving(outcome, ask, campaign)
    if life == "dead" or ask.rec is None:
        return outcome
    return _mending(outcome, ask, ask.rec, life == "dying", campaign)


def _saving(outcome: Outcome, ask: Ask, campaign: Campaign) -> Outcome:
    turns = dying.turns_to_live(ask.body, ask.full_body, campaign)
    skill = ask.paramedic or dying.FIGURES.get(campaign).untrained_paramedic
    penalty = dying.paramedic_penalty(ask.body, campaign)
    needs = skill + penalty + ask.modifier
    chance = success_chance(needs, campaign)
    changes = [
        Step(label, notation.signed(change), _SAVING)
        for label, change in ((f"Patient at {ask.body} BODY", penalty), ("Conditions", ask.modifier))
        if change
    ]
    return replace(
        outcome,
        answer=f"At {ask.body} BODY the character dies in {counted(turns, 'Turn')} unless stabilized, "
        f"which now takes {notation.roll(needs)} ({notation.percent(chance)}).",
        values=(
            Value("turns_to_live", "Turns to live", turns, lead=True),
            Value("needs", "Paramedic roll", needs, notation.roll(needs), lead=True),
            Value("chance", "Chance to stabilize", chance, notation.percent(chance)),
            *outcome.values,
        ),
        steps=(
            *outcome.steps,
            Step("Turns to live", turns, dying.RULE),
            Step("Paramedic" if ask.paramedic else "Paramedic, untrained", notation.roll(skill), _SAVING),
            *changes,
            Step(
                "Roll to stabilize", notation.roll(needs), _SAVING, other_reading("dying-paramedic-penalty", campaign)
            ),
        ),
        blocks=(Handoff("Roll Paramedic", "roll", {"dice": "3d6", "target": max(needs, -99)}),),
    )


def _mending(outcome: Outcome, ask: Ask, recovery: int, is_dying: bool, campaign: Campaign) -> Outcome:
    lost = ask.full_body - ask.body
    monthly = healing.body_per_month(recovery, ask.conditions)
    days = started_steps(healing.days_to_heal(lost, recovery, ask.conditions, campaign), 1)
    each_point = healing.days_to_heal(1, recovery, ask.conditions, campaign)
    sentence = f"Healing {lost} BODY takes {counted(days, 'day')}."
    ruling = "healing-conditions-stack" if len(ask.conditions) > 1 else None
    return replace(
        outcome,
        answer=f"{outcome.answer} {sentence}" if is_dying else sentence,
        values=(
            *outcome.values,
            Value("days", "Days to heal", days, lead=not is_dying),
            Value("body_per_month", "BODY per month", monthly),
            Value("days_per_body", "Days per BODY", each_point, notation.decimal(each_point), lead=not is_dying),
        ),
        steps=(
            *(outcome.steps if is_dying else ()),
            Step("BODY per month at rest: REC", recovery, healing.RULE),
            *(Step(each.name, f"{notation.times(each.time)} time", healing.RULE, ruling) for each in ask.conditions),
            Step(f"Days to heal {lost} BODY", days, healing.RULE),
        ),
    )
