"""`hero-builder-grapple`: the grab, then the struggle to overpower."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero_builder import attacks, grappling, points, rolls
from rules_core.hero_builder.grappling import OVERPOWERING, RULE, Wrestler
from rules_core.hero_builder.rolls import GAME, TIE_RULING, Winner
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import Tray, bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_GRAB, _TARGET = "The grab", "The opponent"
_VERDICTS = {"you": "Overpowered", "opponent": "The opponent wins", "nobody": "A tie"}


@dataclass(frozen=True)
class Ask:
    reflex: int | None = fields.whole("Opponent's Reflex Defense", 0, 999, default=None, example="14")
    strength: int = bonus_field("Strength Bonus", example="3")
    level_bonus: int = bonus_field("Level Bonus", example="1")
    skill: int = bonus_field("Skills and Flairs")
    size: int = fields.whole("Size category", -20, 20, default=0, help="Count up or down from any one size.")
    held: bool = fields.flag("Already grabbed")
    target_strength: int = bonus_field("Opponent's Strength Bonus", example="2", group=_TARGET)
    target_level_bonus: int = bonus_field("Opponent's Level Bonus", group=_TARGET)
    target_skill: int = bonus_field("Opponent's Skills and Flairs", group=_TARGET)
    target_size: int = fields.whole("Opponent's size category", -20, 20, default=0, group=_TARGET)
    other: int = bonus_field("Other bonuses to hit", group=_GRAB)
    edges: int = fields.whole("Your Tactical Edges", 0, 20, default=0, group=_GRAB)
    target_edges: int = fields.whole("Opponent's Edges over you", 0, 20, default=0, group=_GRAB)
    point: str | None = common.point_field(group=_GRAB)
    ties: Winner = common.ties_field()
    doubled: bool = common.doubled_field()
    grab_total: int | None = total_field("Total of the grab's dice")
    grab_faces: tuple[int, ...] | None = faces_field("The grab's faces", "grab_total", "held")
    point_faces: tuple[int, ...] | None = common.point_faces_field("held")
    total: int | None = total_field("Your total to overpower")
    faces: tuple[int, ...] | None = faces_field("Your faces", "total")
    target_total: int | None = total_field("Opponent's total")
    target_faces: tuple[int, ...] | None = faces_field("Opponent's faces", "target_total")
    throw: bool = fields.roll_button("Roll")


@dataclass(frozen=True)
class _Grab:
    bonus: int
    against: int
    boost: points.Boost | None
    chance: Fraction
    steps: tuple[Step, ...]


@Tool(
    name="hero-builder-grapple",
    title="Grapple",
    summary="See the exact chance to grab and to overpower, and roll both.",
    rule=RULE,
    game=GAME,
)
def grapple(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    grab = _grab(ask, campaign)
    own = grappling.overpower_bonus("Your", Wrestler(ask.strength, ask.level_bonus, ask.skill, ask.size), campaign)
    opponent = Wrestler(ask.target_strength, ask.target_level_bonus, ask.target_skill, ask.target_size)
    theirs = grappling.overpower_bonus("Opponent's", opponent, campaign)
    chances = rolls.opposed_chances(own.value, theirs.value, ask.ties, campaign)
    chance = chances["you"] * (grab.chance if grab else 1)
    contest = f"{notation.signed(own.value)} against {notation.signed(theirs.value)}"
    aim = "Grab and overpower" if grab else "Overpower"
    odds = Outcome(
        answer=f"The chance to {aim.lower()}, at {contest}, is {notation.percent(chance)}.",
        values=(
            chance_value("chance", aim, chance, lead=True),
            *([chance_value("grab_chance", "Grab", grab.chance, lead=True)] if grab else []),
            chance_value("overpower_chance", "Overpower, once grabbed", chances["you"]),
            chance_value("tie_chance", "Neither wins, once grabbed", chances["nobody"]),
        ),
        steps=(
            *(grab.steps if grab else ()),
            *own.steps,
            *theirs.steps,
            Step(f"Chance to overpower, {contest}", notation.percent(chances["you"]), OVERPOWERING, "hb-grapple-rolls"),
        ),
        notes=(points.round_limit(grab.boost.kind, campaign),) if grab and grab.boost else (),
    )
    real = (ask.grab_total, ask.grab_faces, ask.point_faces, ask.total, ask.faces, ask.target_total, ask.target_faces)
    if not ask.throw and not common.any_given(*real):
        return odds
    return _rolled(ask, odds, grab, (own.value, theirs.value), Tray(random), campaign)


def _grab(ask: Ask, campaign: Campaign) -> _Grab | None:
    if ask.held:
        unused = {name: getattr(ask, name) for name in ("point", "grab_total", "grab_faces", "point_faces")}
        common.refuse_unused("That is for the grab, and the opponent is already grabbed.", **unused)
        return None
    if ask.reflex is None:
        raise RulesError("The opponent's Reflex Defense is needed, unless they are already grabbed.", "reflex")
    attacker = attacks.Attacker(
        ability=ask.strength, level_bonus=ask.level_bonus, skill=ask.skill, other=ask.other, edges=ask.edges
    )
    bonus = attacks.attack_bonus(attacker, campaign)
    against = attacks.defense("Reflex Defense", ask.reflex, None, ask.target_edges, campaign)
    boost = common.boost_of(ask.point, ask.doubled, campaign)
    chance = attacks.hit_chance(bonus.value, against.value, [boost.dice] if boost else [], campaign)
    last = Step("The dice need, to grab", against.value - bonus.value, f"{RULE}#grab")
    return _Grab(bonus.value, against.value, boost, chance, (*against.steps, *bonus.steps, last))


def _rolled(
    ask: Ask, odds: Outcome, grab: _Grab | None, bonuses: tuple[int, int], tray: Tray, campaign: Campaign
) -> Outcome:
    dice = rolls.main_dice(campaign)
    steps: list[Step] = []
    values: list[Value] = []
    if grab:
        rolled = tray.total("Grab", dice, ask.grab_faces, ask.grab_total, "grab_")
        boosted, boost_steps = tray.boost(grab.boost, ask.point_faces)
        score = rolled + boosted + grab.bonus
        grabbed = attacks.hits(score, grab.against)
        said = f"{score} against Reflex Defense {grab.against}"
        steps += [Step(f"{dice} rolled to grab", rolled, RULE), *boost_steps]
        steps.append(Step(said, "Grabbed" if grabbed else "Miss", f"{RULE}#grab"))
        values += [Value("grabbed", "Grabbed", grabbed), Value("grab_total", "Total to grab", score)]
        if not grabbed:
            missed = Value("overpowered", "Result", False, "The grab misses", lead=True)
            return tray.settle(odds, f"The grab misses: {said}.", [missed, *values], steps)
    own = tray.total("You", dice, ask.faces, ask.total) + bonuses[0]
    theirs = tray.total("Opponent", dice, ask.target_faces, ask.target_total, "target_") + bonuses[1]
    winner = rolls.winner(own, theirs, ask.ties)
    verdict, said = _VERDICTS[winner], f"{own} against {theirs}"
    steps.append(Step(said, verdict, OVERPOWERING, TIE_RULING if own == theirs and winner == "nobody" else None))
    values = [
        Value("overpowered", "Result", winner == "you", verdict, lead=True),
        Value("total", "Your total", own, lead=True),
        Value("target_total", "Opponent's total", theirs, lead=True),
        *values,
    ]
    then = "Deal your weapon's damage, with no roll to hit." if winner == "you" else "You deal no damage."
    return tray.settle(odds, f"Grabbed. {verdict}: {said}.", values, steps, (Note(then, f"{RULE}#damage"),))
