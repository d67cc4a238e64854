"""An attack that pits STR against STR for a weapon: a Disarm, or a Grab for it."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.catalog import Figures
from rules_core.dice.rolling import d6s
from rules_core.hero4.combat import str_contest
from rules_core.hero4.fight import marks, vitals
from rules_core.hero4.fight.asking import ask_choice
from rules_core.hero4.fight.attacks import arsenal, dice
from rules_core.hero4.fight.attacks.plan import UNUSABLE, Plan
from rules_core.hero4.fight.scene import Scene


@dataclass(frozen=True)
class _DisarmFigures:
    disarm_flight_dice: Fraction


_FIGURES = Figures("hero4/figures/maneuver-details", _DisarmFigures)


def effort_of(scene: Scene, plan: Plan) -> str_contest.Effort:
    attacker = plan.force.attacker
    assert attacker
    return str_contest.effort(
        "With", attacker.strength + attacker.push, plan.maneuver, attacker.martial_classes, scene.campaign
    )


def wrests(plan: Plan) -> bool:
    """A Grab for the target's weapon."""
    return plan.force.attacker is not None and any(each.id == "grabbing-weapon" for each in plan.declared.situation)


def disarm(scene: Scene, plan: Plan, target: str) -> None:
    name, ours = scene[target].name, effort_of(scene, plan)
    theirs = str_contest.effort("Against", max(vitals.figure(scene, target, "str"), 0), None, 0, scene.campaign)
    _, pull = dice.counted(scene, "disarm", f"{scene[plan.who].name}’s STR", ours.dice)
    _, grip = dice.counted(scene, "grip", f"{name}’s STR", theirs.dice)
    won, rule = str_contest.attacker_wins(pull, grip), "grab#weapon" if wrests(plan) else "disarm#contest"
    scene.say(
        f"{pull} BODY against {grip}: {name} {'is Disarmed' if won else 'keeps hold'}.",
        rule,
        (*ours.steps, *theirs.steps),
    )
    if not won:
        return
    held = {
        each.attack.entry: each.attack.name
        for each in arsenal.arsenal(scene, target)
        if each.attack.entry
        and (each.attack.weapon or each.modifier("focus"))
        and not marks.find(scene, target, UNUSABLE, each.attack.entry)
    }
    entry = (
        ask_choice(scene, scene.fresh("dropped"), f"What does {name} drop?", held)
        if len(held) > 1
        else next(iter(held), "")
    )
    what = held.get(entry, "The weapon")
    if wrests(plan):
        marks.put(scene, target, UNUSABLE, entry, name=what, why=f"taken by {scene[plan.who].name}", rule=rule)
        return
    flight = d6s(int(count := _FIGURES.get(scene.campaign).disarm_flight_dice), half=count.denominator > 1)
    hexes = scene.roll(scene.fresh("flight"), "How far it flies", flight).total
    scene.say(f"{what} flies {notation.counted(hexes, 'hex', 'hexes')}.", rule)
    marks.put(scene, target, UNUSABLE, entry, name=what, why="on the ground", rule="disarm")
