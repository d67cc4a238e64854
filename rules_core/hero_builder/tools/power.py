"""`hero-builder-power`: whether a Power is small, and what Full Power makes of its roll."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero_builder import points, powers
from rules_core.hero_builder.powers import FULL, SMALL
from rules_core.hero_builder.rolls import GAME
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import OURS, REAL, faces_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_PIPS = 400
_ROUNDING = "hb-full-power-rounding"


def _read_dice(text: str) -> Expression:
    return common.read_plain_dice(text, _MOST_PIPS, "Roll them and give the total.")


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
    plain_dear: bool = fields.flag("A Power that is only too dear to be small is not multiplied", group=OURS)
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
    multiplied = ask.full or (too_dear and not ask.plain_dear)
    scaling = powers.scaling(multiplied, ask.round_up, ask.point_last, campaign)
    boost = common.boost_of(ask.point, ask.doubled, campaign)
    taken = f"{name} takes {notation.counted(actions, 'action')}"
    dear_ruling = None if ask.plain_dear else "hb-dear-powers"
    order = "hb-boosted-full-power" if multiplied and boost and not ask.point_last else None
    odds = Outcome(
        answer=f"{taken}. At Level {ask.level}, a Small Power costs up to {limit} PP.",
        values=(
            Value("actions", "Actions", actions, lead=True),
            Value("small_limit", "Small up to", limit, f"{limit} PP", lead=True),
            Value("full", "Used as", full, name),
        ),
        steps=(
            Step(f"Most PP for a Small Power at Level {ask.level}", limit, SMALL),
            *([Step(f"{ask.cost} PP is over the limit", name, SMALL, dear_ruling)] if too_dear else []),
            Step(f"Actions for {name}", actions, rule),
            *([boost.span()] if boost else []),
            *([Step("The point's dice are added", "before multiplying", FULL, order)] if order else []),
        ),
        notes=(points.round_limit(boost.kind, campaign),) if boost else (),
    )
    if ask.dice:
        mean = scaling.mean(totals(ask.dice), totals(*([boost.dice] if boost else [])))
        average = Value("mean", "Average", mean, notation.decimal(mean), lead=True)
        step = Step("Average", notation.decimal(mean), rule, _ROUNDING if multiplied and not ask.round_up else None)
        odds = replace(odds, values=(*odds.values, average), steps=(*odds.steps, step))
    if not wants_roll(ask.throw, ask.total, ask.faces, ask.point_faces):
        return odds
    tray = Tray(random)
    rolled = _rolled(ask, tray)
    boosted, boost_steps = common.roll_boost(tray, boost, ask.point_faces)
    amount = scaling.amount(rolled, boosted)
    scaled = [Step("Full Power", notation.times(scaling.multiple), FULL)] if multiplied else []
    rounding = _ROUNDING if amount < scaling.exact(rolled, boosted) else None
    middle = [*scaled, *boost_steps] if ask.point_last else [*boost_steps, *scaled]
    steps = [Step("Rolled", rolled, rule), *middle, Step("Damage or buff", amount, rule, rounding)]
    values = [Value("amount", "Damage or buff", amount, lead=True)]
    return tray.onto(odds.settled(f"{taken}, and comes to {amount}.", values, steps))


def _rolled(ask: Ask, tray: Tray) -> int:
    if ask.dice:
        return tray.total(ask.dice, ask.faces, ask.total, "The Power")
    if ask.total is None or ask.faces is not None:
        raise RulesError("Give the Power's dice, or just the total that you rolled.", "dice")
    return ask.total
