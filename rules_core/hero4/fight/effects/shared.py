"""What the modules of lasting effects have in common: their dice, and the defense that meets them."""

from typing import NamedTuple

from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.defenses import Against
from rules_core.hero4.combat import time_chart
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled, Worth, multiplier_faces, rolled_damage, worth_of
from rules_core.hero4.fight import effects, guard, vitals
from rules_core.hero4.fight.asking import ask_flag, ask_pd_or_ed, ask_whole
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers.build import Build
from rules_core.notation import times
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

_DEFENSES: dict[Against, str] = {
    "physical": "pd",
    "energy": "ed",
    "mental": "mental_defense",
    "power": "power_defense",
    "flash": "flash_defense",
}


class Effect(NamedTuple):
    """A roll, and the `points` of it that got past the defense."""

    rolled: int
    points: int
    steps: tuple[Step, ...]


def build_of(attack: PlayAttack) -> Build:
    """A stock weapon or a maneuver has a blank one."""
    return attack.build or Build(power="")


def attack_of(scene: Scene, who: str, attack: object) -> PlayAttack:
    for each in scene.profile(who).attacks:
        if each.id == attack:
            return each
    raise RulesError(f"{scene[who].name} has no attack {quoted(attack)}.", "attack")


def throw(scene: Scene, name: str, label: str, dice: DamageDice | None) -> Worth:
    if dice is None or not dice.thrown:
        return Worth(0, 0)
    return worth_of(dice, scene.roll(name, label, dice.expression).faces, scene.campaign)


def damage(scene: Scene, label: str, dice: DamageDice, stun_increase: int = 0) -> Rolled:
    worth, multiplier = throw(scene, scene.fresh("damage"), label, dice), 1
    if dice.killing:
        face = scene.total(scene.fresh("multiplier"), f"{label}: STUN multiplier", 1)
        multiplier = multiplier_faces(stun_increase, scene.campaign)[face - 1]
    return rolled_damage(dice, *worth, multiplier)


def once(scene: Scene, attack: PlayAttack, name: str) -> str:
    """An area attack has one roll, and one declaration, for all whom it catches."""
    return name if attack.area and not scene.scope else scene.fresh(name)


def throw_effect(scene: Scene, attack: PlayAttack) -> Worth:
    """An Explosion has other dice at each distance."""
    name = f"effect:{attack.dice}" if attack.area else "effect"
    return throw(scene, once(scene, attack, name), attack.name, attack.dice)


def resisted(scene: Scene, target: str, attack: PlayAttack, rolled: int, kind: Against, sense: str = "") -> Effect:
    """After any Vulnerability and the defense: `kind`, unless the attack's modifiers name another."""
    steps = [Step(f"{attack.dice} {'BODY' if kind == 'flash' else 'rolled'}", rolled, attack.rule)]
    total = rolled
    if (factor := guard.vulnerability(scene, target, attack.name, "effect")) != 1:
        total = round_cost(rolled * factor)
        steps.append(Step(f"Vulnerability {times(factor)}", total, "vulnerability"))
    name = scene[target].name
    if attack.meets == "special":
        label = f"Does {name} have the special defense against {attack.name}?"
        stopped = 0
        if ask_flag(scene, f"{target}:nnd:{attack.name}", label):
            label = f"How many points of {attack.name} does it stop? Against an NND, all."
            stopped = ask_whole(scene, f"{target}:avld:{attack.name}", label, 0, vitals.MOST, total)
        what = "its special defense"
    else:
        if attack.meets == "unstated":
            kind = ask_pd_or_ed(scene, attack.name)
        elif attack.meets == "mental":
            kind = "mental"
        stopped, what = defense(scene, target, kind, sense), vitals.FIGURES[_DEFENSES[kind]]
    if stopped:
        steps.append(Step(f"Less {stopped} of {what}", max(total - stopped, 0), attack.rule))
    return Effect(rolled, max(total - stopped, 0), tuple(steps))


def defense(scene: Scene, who: str, kind: Against, sense: str = "") -> int:
    """A Flash Defense that names no Sense Group guards sight."""
    key, one = _DEFENSES[kind], scene[who]
    if (key in one.overrides or key in one.unknown) and sense in ("", "sight"):
        return max(vitals.figure(scene, who, key), 0)
    groups = (sense, "unstated") if sense == "sight" else (sense,)
    built = sum(guard.defense_against(scene, who, kind, sense=each).total for each in groups)
    return max(built + effects.adjustment(scene, who, key), 0)


def by_whom(scene: Scene, condition: Condition) -> str:
    return f" by {scene[condition.by].name}" if condition.by and condition.by in scene.fight.combatants else ""


def period(scene: Scene, step: object) -> int:
    """The seconds in a step of the Time Chart; with none named, in a Turn."""
    return time_chart.stepped(str(step or "turn"), 0, scene.campaign).seconds or 0


def is_on(scene: Scene, who: str | None, entry: str) -> bool:
    """Its owner is in the fight, and has not switched it off."""
    if who is None or who not in scene.fight.combatants:
        return False
    return any(each.entry.id == entry for each in scene.profile(who).switched.on)
