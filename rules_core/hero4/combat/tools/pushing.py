"""`pushing`: how far STR or a Power can be Pushed, and for how much END."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero4.combat import endurance, house
from rules_core.hero4.combat.success import THREE_D6, characteristic_roll, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_HEROIC = "pushing#heroic"
_SUPERHEROIC = "pushing#superheroic"
_ROLL = "EGO Roll, where one is needed"


@dataclass(frozen=True)
class Ask:
    points: int = fields.whole("STR, or the Power's Active Points", 0, 1000, example="30")
    ability: str = fields.choice("Pushing", {"str": "STR", "power": "A Power"}, default="str")
    push: int | None = fields.whole("Points to add", 1, 100, default=None, help="Leave empty for as many as allowed.")
    ego: int = fields.whole("EGO", 0, 300, default=10, group=_ROLL)
    modifier: int = fields.whole("Modifier from the GM", -20, 20, default=0, group=_ROLL)
    total: int | None = fields.whole("Total rolled", 3, 18, default=None, group=_ROLL, rolled_for=())
    faces: tuple[int, ...] | None = fields.faces("Faces", group=_ROLL, rolled_for=("ego", "modifier", "total"))
    throw: bool = fields.roll_button("Roll EGO")


@Tool(
    name="pushing",
    title="Push",
    summary="See how far STR or a Power can be Pushed and what it costs, with the EGO Roll in a heroic game.",
    rule="pushing",
    options=("power-level", "no-endurance", endurance.HOUSE_PUSHING),
    aliases=("Pushing calculator",),
)
def pushing(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    power = ask.ability != "str"
    if endurance.push_needs_roll(campaign, power=power):
        outcome = _heroic(ask, campaign, random)
        if ask.ability == "str":
            return outcome
        return replace(outcome, notes=(Note("A heroic game Pushes only STR, unless the GM agrees.", _HEROIC, True),))
    limit = endurance.push_limit(campaign, power=power)
    outcome = _pushed(ask, ask.push or limit, _SUPERHEROIC, campaign)
    notes = []
    if (ask.push or 0) > limit:
        notes.append(Note(f"More than {limit} points needs the GM's consent.", _SUPERHEROIC, warning=True))
    if wants_roll(ask.throw, ask.faces, ask.total):
        notes.append(Note("A superheroic Push needs no EGO Roll.", _SUPERHEROIC))
    return replace(outcome, notes=tuple(notes))


def _pushed(ask: Ask, push: int, rule: str, campaign: Campaign) -> Outcome:
    is_strength = ask.ability == "str"
    unit = "STR" if is_strength else "points"
    usual = (endurance.end_for_strength if is_strength else endurance.end_for_active_points)(ask.points, campaign)
    extra = endurance.end_for_push(push, campaign)
    basis = f"END for {ask.points} {unit}"
    pushed = f"Pushing {ask.points} {unit} to {ask.points + push}" if push else f"Staying at {ask.points} {unit}"
    return Outcome(
        answer=f"{pushed} costs {usual + extra} END.",
        values=(
            Value("pushed", f"Pushed {unit}", ask.points + push, lead=True),
            Value("cost", "END in all", usual + extra, lead=True),
            Value("push", "Points added", push),
            Value("extra_end", "END for the Push", extra),
        ),
        steps=(
            Step("Points added" + " (house rule)" * (rule == endurance.HOUSE_PUSHING), notation.signed(push), rule),
            Step(
                house.marked(basis, endurance.HOUSE_STRENGTH, campaign) if is_strength else basis,
                usual,
                "endurance#costs",
            ),
            Step("END for the Push", extra, "pushing"),
            Step("END in all", usual + extra, "pushing"),
        ),
    )


def _heroic(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    power = ask.ability != "str"
    sizes = endurance.push_sizes(campaign, power=power)
    if sizes and ask.push and ask.push not in sizes:
        raise RulesError(f"By house rule a Push adds {' or '.join(map(str, sizes))} STR.", "push")
    rule = endurance.HOUSE_PUSHING if sizes else _HEROIC
    needs = characteristic_roll(ask.ego, campaign) + ask.modifier
    tray = Tray(random)
    if not wants_roll(ask.throw, ask.faces, ask.total):
        push = ask.push or endurance.push_limit(campaign, power=power)
        highest = endurance.roll_for_push(push, needs, campaign, power=power)
        chance = success_chance(highest, campaign) if highest is not None else 0
        lead = f"It needs {notation.roll(highest)} on the EGO Roll" if highest is not None else "No EGO Roll allows it"
        extra = Value("chance", "Chance", chance, notation.percent(chance))
        sentence = f"{lead} ({extra.shown})."
    else:
        total = tray.total(THREE_D6, ask.faces, ask.total, "EGO Roll")
        allowed = endurance.push_after_roll(total, needs, campaign, power=power)
        push = min(ask.push or allowed, allowed)
        extra = Value("success", "EGO Roll", allowed > 0, "Success" if allowed else "Failure")
        sentence = f"A roll of {total} against {notation.roll(needs)} " + (
            f"allows +{allowed}." if allowed else "fails."
        )
    outcome = tray.onto(_pushed(ask, push, rule, campaign))
    return replace(
        outcome,
        answer=f"{outcome.answer} {sentence}",
        values=(*outcome.values, Value("needs", "EGO Roll needed", needs, notation.roll(needs)), extra),
        steps=(Step(f"EGO Roll for EGO {ask.ego}", notation.roll(needs), rule), *outcome.steps),
    )
