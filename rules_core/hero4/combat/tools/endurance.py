"""`endurance`: the END for one Phase, and how long it can be kept up."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.distribution import d6_totals
from rules_core.errors import RulesError
from rules_core.hero4.combat import endurance, maneuver_costs, stamina
from rules_core.hero4.combat.effect_dice import as_expression
from rules_core.hero4.combat.house import marked
from rules_core.hero4.combat.maneuvers import Maneuver, Selection
from rules_core.hero4.combat.phases import FIGURES as TIME
from rules_core.hero4.combat.stamina import Effort, LongTermLoss
from rules_core.hero4.combat.tools.durations import seconds_text
from rules_core.notation import counted
from rules_core.readings import other_reading
from rules_core.rounding import started_steps
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_COSTS = "endurance#costs"
_BURNING = "endurance#burning-stun"
_BREATH = "holding-breath"
_MOST_POINTS = 1000


@dataclass(frozen=True)
class Ask:
    powers: tuple[int, ...] = fields.wholes(
        "Active Points of each Power",
        0,
        _MOST_POINTS,
        30,
        "+",
        default="",
        example="50, 20",
        help="With commas between.",
    )
    strength: int = fields.whole("STR used", 0, _MOST_POINTS, default=0)
    inches: int = fields.whole("Inches of combat movement", 0, 1000, default=0)
    end: int | None = fields.whole("END left", 0, 1000, default=None)
    spd: int | None = fields.whole("SPD", 1, 12, default=None)
    rec: int | None = fields.whole("REC", 0, 200, default=None, help="With END and SPD, shows how long you last.")
    half_end_powers: tuple[int, ...] = fields.wholes(
        "Active Points of each Power at half END", 0, _MOST_POINTS, 30, "+", default="", group="Other costs"
    )
    actions: int = fields.whole(
        "Actions with no STR", 0, 12, default=0, group="Other costs", help="Such as a Block, a Dodge or firing a gun."
    )
    push: int = fields.whole("Points Pushed", 0, 100, default=0, group="Other costs")
    maneuver: Maneuver | None = fields.choice(
        "Maneuver",
        Selection(lambda each: each.roll == "attack"),
        default=None,
        group="Other costs",
        help="For a house rule on its END. All the STR and Powers above count as the attack.",
    )
    attacks: int = fields.whole("Attacks declared", 1, 50, default=1, group="Other costs")
    holding_breath: bool = fields.flag("Holding breath", group="Without air")
    stun: int | None = fields.whole("STUN left", 1, 1000, default=None, group="Without air")


@Tool(
    name="endurance",
    title="END",
    summary="Add up a Phase's END, see how long it lasts, and what it costs in STUN once it runs out.",
    rule="endurance",
    options=("power-level", "long-term-endurance", "no-endurance"),
    aliases=("END calculator", "Endurance calculator"),
)
def endurance_tool(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    costs = _costs(ask, campaign)
    effort = Effort(sum(int(step.value) for step in costs), ask.spd or 0, ask.rec or 0)
    if ask.holding_breath:
        effort = stamina.without_air(effort, campaign)
        costs.append(Step("Without air, at least", stamina.BREATH.get(campaign).least_end, _BREATH))
    outcome = Outcome(
        answer=f"That costs {effort.per_phase} END a Phase.",
        values=(Value("cost", "END per Phase", effort.per_phase, lead=True),),
        steps=(*costs, Step("END per Phase", effort.per_phase, _COSTS, other_reading("end-minimum", campaign))),
    )
    if ask.end is not None:
        outcome = _paying(outcome, endurance.pay_end(effort.per_phase, ask.end, campaign), campaign)
    if ask.spd is None:
        if ask.rec is not None:
            raise RulesError("SPD is needed too, to see how long END lasts.", "spd")
        return outcome
    outcome = _plus(
        outcome,
        Value("per_turn", "END per Turn", effort.per_turn),
        Step(f"END per Turn at SPD {effort.speed}", effort.per_turn, _COSTS),
    )
    loss = None if ask.rec is None else stamina.long_term_loss(effort.per_turn, ask.rec, campaign)
    if ask.rec is not None and campaign.uses("long-term-endurance"):
        outcome = _tiring(outcome, loss, ask.rec, campaign)
    if ask.end is not None and (ask.rec is not None or ask.holding_breath):
        outcome = _lasting(outcome, effort, ask.end, loss, campaign)
    return _drowning(outcome, effort, ask.stun, campaign) if ask.holding_breath else outcome


def _costs(ask: Ask, campaign: Campaign) -> list[Step]:
    lines = [(f"{each} Active Points", endurance.end_for_active_points(each, campaign)) for each in ask.powers]
    lines += [
        (f"{each} Active Points at half END", endurance.end_for_active_points(each, campaign, half_end=True))
        for each in ask.half_end_powers
    ]
    lines += [
        (
            marked(f"STR {ask.strength} / {endurance.strength_per_end(campaign)}", endurance.HOUSE_STRENGTH, campaign),
            endurance.end_for_strength(ask.strength, campaign),
        ),
        (
            marked(f"Moving {notation.inches(ask.inches)}", endurance.HOUSE_MOVEMENT, campaign),
            endurance.end_for_movement(ask.inches, campaign),
        ),
        (f"{counted(ask.actions, 'action')} with no STR", ask.actions * endurance.end_for_plain_action(campaign)),
    ]
    steps = [Step(label, cost, _COSTS) for label, cost in lines]
    if campaign.uses(endurance.NO_END_OPTION):
        return [Step("This campaign charges no END", 0, endurance.NO_END_OPTION)]
    if ask.maneuver:
        *efforts, _, plain = (cost for _, cost in lines)
        steps += maneuver_costs.extra_end(ask.maneuver, sum(efforts) or plain, ask.attacks)
    steps.append(Step(f"Pushing by {ask.push}", endurance.end_for_push(ask.push, campaign), "pushing"))
    return [step for step in steps if step.value]


def _plus(outcome: Outcome, value: Value, step: Step, sentence: str = "") -> Outcome:
    answer = f"{outcome.answer} {sentence}".strip()
    return replace(outcome, answer=answer, values=(*outcome.values, value), steps=(*outcome.steps, step))


def _paying(outcome: Outcome, payment: endurance.Payment, campaign: Campaign) -> Outcome:
    outcome = replace(outcome, values=(*outcome.values, Value("end_left", "END after one Phase", payment.end_left)))
    if not payment.shortfall:
        return outcome
    ruling = other_reading("end-odd-stun", campaign) or ("end-odd-stun" if payment.stun_dice.denominator > 1 else None)
    if not payment.stun_dice:
        step = Step(f"{payment.shortfall} END paid in STUN", "None", _BURNING, ruling)
        return _plus(outcome, Value("stun_dice", "STUN burned", 0, "None"), step)
    dice = str(as_expression(payment.stun_dice))
    return _plus(
        replace(outcome, blocks=(Handoff(f"Roll {dice} STUN", "roll", {"dice": dice}),)),
        Value("stun_dice", "STUN burned", payment.stun_dice, dice, lead=True),
        Step(f"{payment.shortfall} END paid in STUN", dice, _BURNING, ruling),
        f"Being {payment.shortfall} END short burns {dice} STUN, with no defense.",
    )


def _tiring(outcome: Outcome, loss: LongTermLoss | None, recovery: int, campaign: Campaign) -> Outcome:
    rate = f"{loss.lost} every {loss.period}" if loss else "None"
    figures = stamina.LONG_TERM.get(campaign)
    regained = Note(
        f"{recovery} Long Term END comes back per {figures.hours_resting} hours of rest, "
        f"or per {figures.hours_active} hours without.",
        "long-term-endurance#regaining",
    )
    return _plus(
        replace(outcome, notes=(regained,) if loss else ()),
        Value("lte_per_turn", "Long Term END lost", Fraction(loss.lost, loss.turns) if loss else 0, rate),
        Step(f"Long Term END lost with REC {recovery}", rate, "long-term-endurance#losing"),
    )


def _lasting(outcome: Outcome, effort: Effort, end: int, loss: LongTermLoss | None, campaign: Campaign) -> Outcome:
    phases = stamina.phases_paid(effort, end, loss)
    label = f"{end} END, getting {effort.recovery} back each Turn, lasts"
    if phases is None:
        value = Value("phases", "END lasts", None, "Indefinitely", lead=True)
        return _plus(outcome, value, Step(label, "Indefinitely", "recovery"), "Free Recoveries keep up with it.")
    shown = counted(phases, "Phase")
    seconds = phases * TIME.get(campaign).seconds_per_turn // effort.speed
    time = f" (about {seconds_text(seconds)})" if phases >= effort.speed else ""
    return _plus(
        outcome,
        Value("phases", "END lasts", phases, shown, lead=True),
        Step(label, shown, "recovery"),
        f"From the start of a Turn, {end} END lasts {shown}{time}." if phases else "",
    )


def _drowning(outcome: Outcome, effort: Effort, stun: int | None, campaign: Campaign) -> Outcome:
    body = stamina.BREATH.get(campaign).body_per_phase
    note = Note(f"Once END and STUN are both gone, each Phase costs {body} BODY.", _BREATH, warning=True)
    outcome = replace(outcome, notes=(*outcome.notes, note))
    burned = endurance.stun_dice_for_end(effort.per_phase, campaign)
    if stun is None or not burned:
        return outcome
    dice = as_expression(burned)
    group = dice.groups[0]
    phases = started_steps(stun, d6_totals(group.count, group.half).mean)
    shown = f"About {counted(phases, 'Phase')}"
    return _plus(
        outcome,
        Value("stun_phases", "Then STUN lasts", phases, shown),
        Step(f"Then {stun} STUN at {dice} a Phase, on average rolls", shown, _BURNING),
        f"STUN lasts about {phases} more.",
    )
