"""`hero-builder-power`: whether a Power is small, and what Full Power makes of its roll."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.expression import Expression, parse
from rules_core.errors import RulesError
from rules_core.hero_builder import points, powers
from rules_core.hero_builder.powers import FULL, SMALL
from rules_core.hero_builder.rolls import GAME, totals
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import OURS, REAL, Tray, faces_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_PIPS, _MOST_SIDES = 400, 100


def _read_dice(text: str) -> Expression:
    dice = parse(text)
    if dice.target is not None or any(each.half or each.keep or each.factor != 1 for each in dice.groups):
        raise RulesError("Write plain dice that add up, such as 3d6 or 2d8+4.")
    if sum(each.count * each.sides for each in dice.groups) > _MOST_PIPS:
        raise RulesError(f"The limit is dice that total {_MOST_PIPS} at best. Roll them and give the total.")
    if any(each.sides > _MOST_SIDES for each in dice.groups):
        raise RulesError(f"The largest die here is a d{_MOST_SIDES}.")
    return dice


@dataclass(frozen=True)
class Ask:
    level: int = fields.whole("Hero's Level", 0, 99, default=1, example="2")
    cost: int | None = fields.whole("Cost in Power Points", 0, 999, default=None, example="8")
    dice: Expression | None = fields.text(
        "The Power's dice", _read_dice, default=None, example="3d6", help="Its damage or buff, from its description."
    )
    full: bool = fields.flag("Use Full Power")
    point: str | None = common.point_field(help="On damage only.")
    round_up: bool = fields.flag("Round a half up", group=OURS)
    point_last: bool = fields.flag("Add the point's dice after multiplying", group=OURS)
    doubled: bool = common.doubled_field()
    total: int | None = fields.whole("Total rolled", 0, 9999, default=None, group=REAL, rolled_for=())
    faces: tuple[int, ...] | None = faces_field("Faces", "dice", "total")
    point_faces: tuple[int, ...] | None = common.point_faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-power",
    title="Full or Small Power",
    summary="See how many actions a Power takes at your Level, and roll its damage or buff.",
    rule=FULL,
    game=GAME,
)
def power(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    limit = powers.small_limit(ask.level, campaign)
    too_dear = ask.cost is not None and ask.cost > limit
    full = ask.full or too_dear
    name, rule = ("Full Power", FULL) if full else ("Small Power", SMALL)
    actions = powers.actions(full, campaign)
    scaling = powers.scaling(full, ask.round_up, ask.point_last, campaign)
    boost = common.boost_of(ask.point, ask.doubled, campaign)
    taken = f"{name} takes {notation.counted(actions, 'action')}"
    odds = Outcome(
        answer=f"{taken}. At Level {ask.level}, a Small Power costs up to {limit} PP.",
        values=(
            Value("actions", "Actions", actions, lead=True),
            Value("small_limit", "Small up to", limit, f"{limit} PP", lead=True),
            Value("full", "Used as", full, name),
        ),
        steps=(
            Step(f"Most PP for a Small Power at Level {ask.level}", limit, SMALL),
            *([Step(f"{ask.cost} PP is over the limit", name, SMALL, "hb-dear-powers")] if too_dear else []),
            Step(f"Actions for {name}", actions, rule),
        ),
        notes=(points.round_limit(boost.kind, campaign),) if boost else (),
    )
    if ask.dice:
        mean = scaling.mean(totals(ask.dice), totals(*([boost.dice] if boost else [])))
        odds = replace(odds, values=(*odds.values, Value("mean", "Average", mean, notation.decimal(mean), lead=True)))
    if not ask.throw and not common.any_given(ask.total, ask.faces, ask.point_faces):
        return odds
    tray = Tray(random)
    rolled = _rolled(ask, tray)
    boosted, boost_steps = tray.boost(boost, ask.point_faces)
    amount = scaling.amount(rolled, boosted)
    order = "hb-boosted-full-power" if boost and not ask.point_last else None
    scaled = [Step("Full Power", notation.times(scaling.multiple), FULL, order)] if full else []
    rounding = "hb-full-power-rounding" if amount < scaling.exact(rolled, boosted) else None
    middle = [*scaled, *boost_steps] if ask.point_last else [*boost_steps, *scaled]
    steps = [Step("Rolled", rolled, rule), *middle, Step("Damage or buff", amount, rule, rounding)]
    values = [Value("amount", "Damage or buff", amount, lead=True)]
    return tray.settle(odds, f"{taken}, and comes to {amount}.", values, steps)


def _rolled(ask: Ask, tray: Tray) -> int:
    if ask.dice:
        return tray.total("The Power", ask.dice, ask.faces, ask.total)
    if ask.total is None or ask.faces is not None:
        raise RulesError("Give the Power's dice, or just the total that you rolled.", "dice")
    return ask.total
