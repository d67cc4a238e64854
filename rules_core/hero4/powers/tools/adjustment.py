"""`adjustment`: what an Absorption, Aid, Drain or Transfer moves, and how it fades."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import time_chart
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.time_chart import Interval
from rules_core.hero4.powers import adjustment
from rules_core.hero4.powers.adjustment import RULE, Ability, Change
from rules_core.hero4.powers.tools import effect_roll
from rules_core.hero4.powers.tools.effect_roll import EffectRoll
from rules_core.notation import counted, decimal, number, signed
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_POWERS = {"drain": "Drain", "aid": "Aid", "transfer": "Transfer", "absorption": "Absorption"}
_GAINING = {"power": ("aid", "transfer", "absorption")}
_LIMITS = "Maximum and healing"


class _Abilities:
    def all(self, campaign: Campaign | None) -> tuple[Ability, ...]:
        return adjustment.abilities(campaign)


class _Rates:
    def all(self, campaign: Campaign | None) -> tuple[Interval, ...]:
        chart = time_chart.intervals(campaign) if campaign else time_chart.STANDARD.all(None)
        steps = chart[[each.id for each in chart].index("turn") :]
        return tuple(Interval(each.id, each.short_name) for each in steps)


@dataclass(frozen=True)
class Ask:
    power: str = fields.choice("Power", _POWERS, default="drain")
    dice: DamageDice = effect_roll.dice_field("4d6")
    ability: Ability = fields.choice("Adjusts", _Abilities(), default="str")
    into: Ability | None = fields.choice(
        "Transfers to", _Abilities(), default=None, shown_when={"power": ("transfer",)}, help="Left empty, the same."
    )
    power_defense: int = fields.whole(
        "Power Defense", 0, 999, default=0, shown_when={"power": ("drain", "aid", "transfer")}
    )
    body: int | None = fields.whole(
        "BODY of the attacks this Phase", 0, 999, default=None, shown_when={"power": ("absorption",)}
    )
    rate: Interval = fields.choice("Fades every", _Rates(), default="turn")
    extra_maximum: int = fields.whole("Extra maximum bought", 0, 999, default=0, group=_LIMITS, shown_when=_GAINING)
    already: int = fields.whole("Points already moved", 0, 999, default=0, group=_LIMITS, shown_when=_GAINING)
    missing: int = fields.whole(
        "Points below the starting value",
        0,
        999,
        default=0,
        group=_LIMITS,
        shown_when=_GAINING,
        help="In Character Points, so multiply a Characteristic by its cost.",
    )
    restore_only: bool = fields.flag("Only to starting values", group=_LIMITS, shown_when=_GAINING)
    total: int | None = effect_roll.total_field()
    faces: tuple[int, ...] | None = effect_roll.faces_field()
    throw: bool = fields.roll_button("Roll")

    @property
    def defense(self) -> int:
        return 0 if self.power == "absorption" else self.power_defense


@Tool(
    name="adjustment",
    title="Adjustment Powers",
    summary="Work out what an Absorption, Aid, Drain or Transfer changes, and how it fades.",
    rule=RULE,
    options=(time_chart.OPTION,),
)
def adjust(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    maximum = effect_roll.totals(ask.dice).highest + ask.extra_maximum
    room = max(maximum - ask.already, 0)
    values, steps = [], []
    if ask.power != "drain":
        values.append(Value("maximum", "Maximum", maximum))
        bought = f", and {ask.extra_maximum} bought" * bool(ask.extra_maximum)
        steps.append(Step(f"Maximum: the most on {ask.dice}{bought}", maximum, f"{RULE}#maximum"))
        if ask.already:
            steps.append(Step(f"Less {ask.already} already moved", room, f"{RULE}#maximum"))
    rolled = effect_roll.effect_roll(ask.dice, ask.total, ask.faces, ask.throw, random)
    if rolled is None:
        return _unrolled(ask, room, values, steps, campaign)
    return rolled.shown_in(_rolled(ask, rolled, room, values, steps, campaign))


def _changes(ask: Ask, total: int, room: int, campaign: Campaign) -> tuple[Change, ...]:
    """The change to the ability, and for a Transfer the attacker's gain after it."""
    effect = max(total - ask.defense, 0)
    if ask.power == "drain":
        return (adjustment.lose(effect, ask.ability, None, campaign),)
    if ask.power == "transfer":
        loss = adjustment.lose(effect, ask.ability, room, campaign)
        gained = adjustment.transferred(loss, ask.into or ask.ability, campaign)
        return loss, adjustment.restoring(gained, ask.missing, ask.restore_only)
    if ask.power == "absorption" and ask.body is not None:
        effect = min(effect, ask.body)
    return (adjustment.restoring(adjustment.gain(effect, ask.ability, room, campaign), ask.missing, ask.restore_only),)


def _unrolled(ask: Ask, room: int, values: list[Value], steps: list[Step], campaign: Campaign) -> Outcome:
    spread = effect_roll.totals(ask.dice)
    moved = [_changes(ask, total, room, campaign)[0].points for total, _ in spread.items()]
    mean = Fraction(sum(points * ways for points, ways in zip(moved, spread.counts, strict=True)), spread.ways)
    least, most = (_worth(points, ask.ability, campaign) for points in (moved[0], moved[-1]))
    return Outcome(
        answer=f"{ask.dice} {_POWERS[ask.power]} gives " + (f"{least}." if least == most else f"{least} to {most}."),
        values=(Value("mean_points", "Average Character Points", mean, decimal(mean), lead=True), *values),
        steps=(*steps, Step("Lowest roll", least, RULE), Step("Highest roll", most, RULE)),
    )


def _worth(points: int, ability: Ability, campaign: Campaign) -> str:
    name = ability.name if ability.cost else "Active Points" + f" of {ability.name}" * ability.is_defense
    amount = adjustment.amount(points, ability, campaign)
    return f"{signed(amount) if amount else 0} {name}"


def _working(change: Change, campaign: Campaign) -> list[Step]:
    cost, worth = change.ability.cost, _worth(change.points, change.ability, campaign)
    if cost is None:
        return [*change.steps, Step("Change", worth, f"{RULE}#effect")]
    ruling = ground("adjustment-fractions", campaign) if change.points % cost else None
    label = f"{counted(abs(change.points), 'point')} at {number(cost)} each"
    return [*change.steps, Step(label, worth, f"{RULE}#effect", ruling)]


def _rolled(
    ask: Ask, rolled: EffectRoll, room: int, values: list[Value], steps: list[Step], campaign: Campaign
) -> Outcome:
    steps = [*steps, *rolled.steps(ask.defense, "Power Defense", ask.power)]
    if ask.power == "absorption":
        if ask.body is None:
            raise RulesError("Give the BODY of the attack: only that much can be absorbed.", "body")
        steps.append(Step(f"Absorbed from {ask.body} BODY", min(rolled.total, ask.body), ask.power))
    changes = _changes(ask, rolled.total, room, campaign)
    first, last = changes[0], changes[-1]
    timeline = [[left] for left in adjustment.fading(first, campaign)]
    worths = [_worth(each.points, each.ability, campaign) for each in changes]
    found = [
        Value("change", "Change", adjustment.amount(first.points, first.ability, campaign), worths[0], lead=True),
        Value("points", "Character Points", first.points, signed(first.points)),
    ]
    result, columns = worths[0], ["Change"]
    if ask.power == "transfer":
        for fades, row in enumerate(timeline):
            row.append(adjustment.transferred_left(first, last, fades, campaign))
        found.append(
            Value("gain", "Attacker gains", adjustment.amount(last.points, last.ability, campaign), worths[1], True)
        )
        result, columns = f"the target {worths[0]} and the attacker {worths[1]}", ["Target", "Attacker"]
    fades = len(timeline) - 1
    rows = tuple(
        (
            _elapsed(index, ask.rate),
            *(_worth(left, each.ability, campaign) for left, each in zip(row, changes, strict=True)),
        )
        for index, row in enumerate(timeline)
    )
    fading = f", fading over {_elapsed(fades, ask.rate)}" if fades else ""
    return Outcome(
        answer=f"{_POWERS[ask.power]} of {rolled.total} gives {result}{fading}.",
        values=(*found, Value("fades", "Fades over", fades, _elapsed(fades, ask.rate) if fades else "—"), *values),
        steps=(*steps, *(step for each in changes for step in _working(each, campaign))),
        blocks=(Grid("Fading", ("After", *columns), rows),) if fades else (),
    )


def _elapsed(fades: int, rate: Interval) -> str:
    if not fades:
        return "The roll"
    size, unit = rate.name.split(maxsplit=1)
    unit = unit.removesuffix("s")
    return counted(fades * int(size.replace(",", "")), unit, "centuries" if unit == "century" else "")
