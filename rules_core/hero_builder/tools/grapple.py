"""`hero-builder-grapple`: the grab, then the struggle to overpower."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.expression import Expression
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero_builder import attacks, grappling, points, rolls
from rules_core.hero_builder.grappling import OVERPOWERING, RULE, Wrestler
from rules_core.hero_builder.rolls import GAME, TIE_RULING, Winner
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import OURS, REAL, bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_GRAB, _TARGET = "The grab", "The opponent"
_VERDICTS = {"you": "Overpowered", "opponent": "The opponent wins", "nobody": "A tie"}
_RULING = "hb-grapple-rolls"
_GRAB_ADDS = {"attack": "What a Basic Attack does", "size": "That, and size", "other": "Only other bonuses and Edges"}
_MOST_PIPS = 100


def _read_dice(text: str) -> Expression:
    if (dice := common.read_plain_dice(text, _MOST_PIPS)).constant:
        raise RulesError("Give the dice alone, such as 1d20. Both sides roll them.")
    return dice


def _total_field(label: str) -> Any:
    return fields.whole(label, 1, _MOST_PIPS, default=None, group=REAL, rolled_for=())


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
    overpower_dice: Expression | None = fields.text(
        "Dice to overpower", _read_dice, default=None, group=OURS, help="Empty for those of an opposed check."
    )
    grab_adds: str = fields.choice("The grab adds", _GRAB_ADDS, default="attack", group=OURS)
    ability_twice: bool = common.ability_twice_field()
    most_edges: int | None = common.most_edges_field()
    ties: Winner = common.ties_field()
    doubled: bool = common.doubled_field()
    grab_total: int | None = total_field("Total of the grab's dice")
    grab_faces: tuple[int, ...] | None = faces_field("The grab's faces", "grab_total", "held")
    point_faces: tuple[int, ...] | None = common.point_faces_field("held")
    total: int | None = _total_field("Your total to overpower")
    faces: tuple[int, ...] | None = faces_field("Your faces", "total", "overpower_dice")
    target_total: int | None = _total_field("Opponent's total")
    target_faces: tuple[int, ...] | None = faces_field("Opponent's faces", "target_total", "overpower_dice")
    throw: bool = fields.roll_button("Roll")

    def contest_dice(self, campaign: Campaign) -> Expression:
        return self.overpower_dice or rolls.main_dice(campaign)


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
    chances = rolls.opposed_chances(own.value, theirs.value, ask.ties, ask.contest_dice(campaign))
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
            Step(
                "Each side rolls",
                str(ask.contest_dice(campaign)),
                OVERPOWERING,
                None if ask.overpower_dice else _RULING,
            ),
            Step(f"Chance to overpower, {contest}", notation.percent(chances["you"]), OVERPOWERING),
            *common.tie_steps(chances["nobody"], OVERPOWERING),
        ),
        notes=(points.round_limit(grab.boost.kind, campaign),) if grab and grab.boost else (),
    )
    real = (ask.grab_total, ask.grab_faces, ask.point_faces, ask.total, ask.faces, ask.target_total, ask.target_faces)
    if not wants_roll(ask.throw, *real):
        return odds
    return _rolled(ask, odds, grab, (own.value, theirs.value), Tray(random), campaign)


def _grab(ask: Ask, campaign: Campaign) -> _Grab | None:
    if ask.held:
        unused = {name: getattr(ask, name) for name in ("point", "grab_total", "grab_faces", "point_faces")}
        common.refuse_unused("That is for the grab, and the opponent is already grabbed.", **unused)
        return None
    if ask.reflex is None:
        raise RulesError("The opponent's Reflex Defense is needed, unless they are already grabbed.", "reflex")
    reading = attacks.Reading(ask.ability_twice, ask.most_edges)
    bonus = _grab_bonus(ask, reading, campaign)
    against = attacks.defense("Reflex Defense", ask.reflex, None, ask.target_edges, reading, campaign)
    boost = common.boost_of(ask.point, ask.doubled, campaign)
    chance = attacks.hit_chance(bonus.value, against.value, [boost.dice] if boost else [], campaign)
    ruling = _RULING if ask.grab_adds == "attack" else None
    last = Step("The dice need, to grab", against.value - bonus.value, f"{RULE}#grab", ruling)
    steps = (*against.steps, *bonus.steps, *([boost.span()] if boost else []), last)
    return _Grab(bonus.value, against.value, boost, chance, steps)


def _grab_bonus(ask: Ask, reading: attacks.Reading, campaign: Campaign) -> rolls.Sum:
    attacker = attacks.Attacker(other=ask.other, edges=ask.edges)
    if ask.grab_adds != "other":
        attacker = replace(attacker, ability=ask.strength, level_bonus=ask.level_bonus, skill=ask.skill)
    bonus = attacks.attack_bonus(attacker, reading, campaign)
    gap = ask.size - ask.target_size if ask.grab_adds == "size" else 0
    size = rolls.add_up([Step("The gap in size", grappling.size_bonus(gap, campaign), f"{RULE}#grab")])
    return rolls.Sum(bonus.value + size.value, bonus.steps + size.steps)


def _rolled(
    ask: Ask, odds: Outcome, grab: _Grab | None, bonuses: tuple[int, int], tray: Tray, campaign: Campaign
) -> Outcome:
    dice = rolls.main_dice(campaign)
    steps: list[Step] = []
    values: list[Value] = []
    if grab:
        rolled = tray.total(dice, ask.grab_faces, ask.grab_total, "Grab", ("grab_faces", "grab_total"))
        boosted, boost_steps = common.roll_boost(tray, grab.boost, ask.point_faces)
        score = rolled + boosted + grab.bonus
        grabbed = attacks.hits(score, grab.against)
        said = f"{score} against Reflex Defense {grab.against}"
        steps += [Step(f"{dice} rolled to grab", rolled, RULE), *boost_steps]
        steps.append(Step(said, "Grabbed" if grabbed else "Miss", f"{RULE}#grab"))
        values += [Value("grabbed", "Grabbed", grabbed), Value("grab_total", "Total to grab", score)]
        if not grabbed:
            missed = Value("overpowered", "Result", False, "The grab misses", lead=True)
            return tray.onto(odds.settled(f"The grab misses: {said}.", [missed, *values], steps))
    contest = ask.contest_dice(campaign)
    own = tray.total(contest, ask.faces, ask.total, "You") + bonuses[0]
    theirs = (
        tray.total(contest, ask.target_faces, ask.target_total, "Opponent", ("target_faces", "target_total"))
        + bonuses[1]
    )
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
    return tray.onto(odds.settled(f"Grabbed. {verdict}: {said}.", values, steps, (Note(then, f"{RULE}#damage"),)))
