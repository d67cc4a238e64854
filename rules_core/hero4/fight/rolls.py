"""A combatant's Skill, Characteristic and PER Rolls, as they stand now, and making one."""

from dataclasses import replace

from rules_core import notation
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.purchases.pricing import roll_of
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.values import PER, ROLLED, purchases
from rules_core.hero4.characters.special_rolls import CHANGING, Needed, changes_on
from rules_core.hero4.combat.combat_value import Change, Tally
from rules_core.hero4.combat.success import characteristic_roll, margin_of
from rules_core.hero4.fight import marks, vitals
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.outcome import Step


def labels(scene: Scene, who: str) -> dict[str, tuple[str, str]]:
    """The name and the rule of each roll, by Characteristic or by entry."""
    play = scene.profile(who)
    own = {key: (key.upper(), "perception-roll" if key == PER else "characteristic-rolls") for key in play.rolls}
    skills = (each for each in scene.sheet(who).lines if each.entry.id in play.skills)
    bought = {each.entry.id: (each.name or each.text.replace(f" {each.roll}-", ""), each.rule) for each in skills}
    return own | bought | {key: (each.name, CHANGING) for key, each in _accidental_changes(scene, who).items()}


def _accidental_changes(scene: Scene, who: str) -> dict[str, Needed]:
    lines = scene.sheet(who).lines
    return {each.entry.id: change for each in lines if (change := changes_on(each.entry.purchase, scene.campaign))}


def based_on(key: str) -> str:
    return "int" if key == PER else key


def needed(scene: Scene, who: str, key: str) -> Tally:
    """The sheet's roll, moved by whatever has changed its Characteristic, and by a head wound."""
    play, campaign = scene.profile(who), scene.campaign
    built = {each: play.body.value(each) for each in ROLLED}
    now = {each: value for each in ROLLED if (value := vitals.known(scene, who, each)) is not None}
    if key in play.rolls:
        tally, base = play.rolls[key], based_on(key)
        shift = characteristic_roll(now.get(base, built[base]), campaign) - characteristic_roll(built[base], campaign)
    elif key in play.skills:
        line = next(each for each in scene.sheet(who).lines if each.entry.id == key)
        tally = play.skills[key]
        shift = _skill(scene, who, line, built | now) - _skill(scene, who, line, built) if built | now != built else 0
    elif change := _accidental_changes(scene, who).get(key):
        return Tally(change.needs, (change.step,))
    else:
        raise RulesError(f"{scene[who].name} has no roll {quoted(key)}.", "roll")
    dizzy = marks.amount(scene, who, "impaired", "head") if key not in ROLLED else 0
    changes = [
        Change("Changed Characteristic", shift, "characteristic-rolls"),
        Change("Head wound", dizzy, "impairing#head"),
    ]
    return tally.plus(changes)


def best(scene: Scene, who: str, skill: str) -> int | None:
    """None for one who has not bought that Skill."""
    owned = (each.entry.id for each in purchases(scene.sheet(who), skill))
    return max((needed(scene, who, each).value for each in owned if each in scene.profile(who).skills), default=None)


def _skill(scene: Scene, who: str, line: Line, characteristics: dict[str, int]) -> int:
    assert line.entry.purchase
    buyer = scene.sheet(who).buyer
    buyer = replace(buyer, characteristics={**buyer.characteristics, **characteristics})
    return roll_of(line.entry.purchase, buyer, scene.campaign) or 0


def characteristic(scene: Scene, who: str, key: str) -> int:
    return characteristic_roll(vitals.figure(scene, who, key), scene.campaign)


def attempt(scene: Scene, who: str, what: str, needs: int, rule: str, steps: tuple[Step, ...] = ()) -> int:
    """Rolls 3d6 and logs it. Returns the margin, which is negative for a failure."""
    label = f"{scene[who].name}: {what} {notation.roll(needs)}"
    total = scene.total(scene.fresh(f"{who}:{what}"), label)
    margin = margin_of(total, needs, scene.campaign)
    verdict = f"made by {margin}" if margin >= 0 else f"failed by {-margin}"
    scene.say(f"{label}, rolls {total}: {verdict}.", rule, steps)
    return margin
