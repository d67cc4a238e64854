"""`hero-builder-points`: spending an Action, Hero or Master Point within its limits, and resting."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.distribution import totals
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero_builder import points
from rules_core.hero_builder.points import NAMES, RULES
from rules_core.hero_builder.rolls import GAME
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import OURS
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ROLLED = {"attack": "Attack roll", "damage": "Damage", "hp": "HP", "pp": "PP"}
_USES = {**_ROLLED, "action": "Extra action", "rest": "Nothing: rest instead"}
_WISHES = {"other": "Anything else", "power-matrix": "A higher Power Matrix", "master-points": "More Master Points"}
_IN_A_ROUND = {"point": ("action", "hero")}
_ON_A_ROLL = {**_IN_A_ROUND, "use": tuple(_ROLLED)}


@dataclass(frozen=True)
class Ask:
    point: str = fields.choice("Point", NAMES, default="action")
    held: int = fields.whole("Points held", 0, 99, default=1, example="5")
    use: str = fields.choice("Spend it on", _USES, default="attack", shown_when=_IN_A_ROUND)
    wish: str = fields.choice("Wish", _WISHES, default="other", shown_when={"point": ("master",)})
    spent: int = fields.whole("Spent this round", 0, 9, default=0, shown_when=_IN_A_ROUND, help="Of this kind.")
    spent_other: int = fields.whole(
        "Of the other kind", 0, 9, default=0, shown_when=_IN_A_ROUND, help="Action or Hero."
    )
    base: int = fields.whole("Total so far", -999, 9999, default=0, example="11", shown_when=_ON_A_ROLL)
    goal: int | None = fields.whole("Total to reach", 0, 9999, default=None, shown_when=_ON_A_ROLL)
    most: int | None = fields.whole("Full HP or PP", 0, 9999, default=None, shown_when={"use": ("hp", "pp")})
    regained: int | None = fields.whole(
        "Points that a rest gives",
        0,
        99,
        default=None,
        group=OURS,
        shown_when={"use": ("rest",)},
        help="Empty for all.",
    )
    separate_limits: bool = fields.flag("Each kind has its own limit for a round", group=OURS, shown_when=_IN_A_ROUND)
    hero_rests: bool = fields.flag(
        "Hero Points have the same maximum, and rest refills them", group=OURS, shown_when={"point": ("hero",)}
    )
    doubled: bool = common.doubled_field()
    point_faces: tuple[int, ...] | None = common.point_faces_field("use")
    throw: bool = fields.roll_button("Roll")

    @property
    def refills(self) -> bool:
        return self.point == "action" or (self.point == "hero" and self.hero_rests)


@Tool(
    name="hero-builder-points",
    title="Spend a Point",
    summary="Check that an Action, Hero or Master Point can be spent, see its exact odds, and roll it.",
    rule=RULES["action"],
    game=GAME,
)
def spend(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    name, rule, most = NAMES[ask.point], RULES[ask.point], points.FIGURES.get(campaign).most_held
    if ask.refills and ask.held > most:
        raise RulesError(f"A Hero holds {most} {name}s at most.", "held")
    if ask.use == "rest" and ask.point != "master":
        return _rest(ask, campaign)
    spent_other = 0 if ask.separate_limits else ask.spent_other
    if refusal := points.refusal(ask.point, ask.held, ask.spent, spent_other, ask.wish, campaign):
        values = (Value("allowed", "Allowed", False, lead=True), _left(ask, ask.held))
        return Outcome(answer=f"{refusal.label}.", values=values, steps=(refusal,))
    over_most = points.LIMITS_RULING if ask.point == "hero" and ask.held > most else None
    paid = Outcome(
        answer="A Master Point grants one wish, unless the Hero Master vetoes it.",
        values=(_left(ask, ask.held - 1), Value("allowed", "Allowed", True)),
        steps=(Step(f"{name}s left after spending one", ask.held - 1, rule, over_most),),
    )
    if ask.point == "master":
        return paid
    paid = replace(paid, notes=(points.round_limit(ask.point, campaign, not ask.separate_limits),))
    if ask.use in _ROLLED:
        return _boosted(ask, paid, campaign, random)
    actions = points.extra_actions(ask.point, campaign)
    return replace(
        paid,
        answer=f"One {name} gives {notation.counted(actions, 'extra action')} this turn.",
        values=(Value("actions", "Extra actions", actions, lead=True), *paid.values),
        steps=(*paid.steps, Step("Extra actions", actions, rule)),
    )


def _left(ask: Ask, count: int) -> Value:
    return Value("left", f"{NAMES[ask.point]}s left", count, lead=True)


def _rest(ask: Ask, campaign: Campaign) -> Outcome:
    if not ask.refills:
        raise RulesError("By our ruling, rest brings back no Hero Points. Change that under Our assumptions.", "use")
    held = points.after_rest(ask.held, ask.regained, campaign)
    rest = f"{notation.counted(points.FIGURES.get(campaign).rest_hours, 'hour')} of rest"
    return Outcome(
        answer=f"After {rest} the Hero has {notation.counted(held, NAMES[ask.point])}.",
        values=(_left(ask, held),),
        steps=(Step(f"After {rest}", held, f"{RULES['action']}#limits", "hb-rest" if ask.regained is None else None),),
    )


def _boosted(ask: Ask, paid: Outcome, campaign: Campaign, random: Random) -> Outcome:
    boost, what = points.boost(ask.point, ask.doubled, campaign), _ROLLED[ask.use]
    full = ask.most if ask.use in ("hp", "pp") else None
    if full is not None and ask.base > full:
        raise RulesError(f"That is less than the {ask.base} {what} that the Hero has now.", "most")
    dice = totals(boost.dice)
    mean = points.mean_total(ask.base, dice, full)
    values = [Value("mean", "Average total", mean, notation.decimal(mean), lead=True)]
    answer = f"One {NAMES[ask.point]} adds {boost.dice}, taking {ask.base} to {notation.decimal(mean)} on average."
    if ask.goal is not None:
        chance = points.chance_to_reach(ask.goal, ask.base, dice, full)
        values.append(common.chance_value("chance", f"Reaches {ask.goal}", chance, lead=True))
        answer = (
            f"One {NAMES[ask.point]} takes {ask.base} to {ask.goal} or more {notation.percent(chance)} of the time."
        )
    odds = replace(paid, answer=answer, values=(*values, *paid.values))
    if not wants_roll(ask.throw, ask.point_faces):
        return replace(odds, steps=(*odds.steps, boost.span()))
    tray = Tray(random)
    added, steps = common.roll_boost(tray, boost, ask.point_faces)
    total, rule = points.boosted(ask.base, added, full), RULES[ask.point]
    steps = [Step(f"{what} so far", ask.base, rule), *steps, Step(f"{what} now", total, rule)]
    notes = (Note(f"{what} stop at the full {full} that you gave.", rule),) if total < ask.base + added else ()
    answer = f"{what}: one {NAMES[ask.point]} takes {ask.base} to {total}."
    return tray.onto(odds.settled(answer, [Value("total", what, total, lead=True)], steps, notes))
