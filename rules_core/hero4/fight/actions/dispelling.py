"""Dispel and Suppress."""

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.fight import effects, switching
from rules_core.hero4.fight.actions import sustaining
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.effects import adjusted, shared
from rules_core.hero4.fight.effects.adjusted import OTHER, Subject
from rules_core.hero4.fight.scene import POWER_FIGURE, Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import dispel
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.rounding import doublings
from rules_core.toolkit.outcome import Step

_DIFFICULT = "difficult-to-dispel"


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    build, power = shared.build_of(attack), attack.effect
    scope, name = build.settings.get("scope"), scene.fresh("ability")
    chosen = adjusted.choose(scene, target, attack.name, build.note, scope, name, powers_only=power == "dispel")
    effect = shared.resisted(scene, target, attack, shared.throw_effect(scene, attack).total, "power")
    for subject in chosen:
        if power == "suppress":
            _suppress(scene, attacker, target, attack, subject, effect)
        if subject.ability.cost is None and (power == "dispel" or subject.figure != OTHER):
            _turn_off(scene, target, attack, subject, effect)


def _suppress(scene: Scene, by: str, who: str, attack: PlayAttack, subject: Subject, effect: shared.Effect) -> None:
    result = adjusted.worth(scene, subject, -effect.points)
    note = " The GM applies it." * (subject.figure == OTHER)
    scene.say(f"{attack.name} gives {scene[who].name} {result}.{note}", "suppress", effect.steps)
    details: dict[str, bool | int | str] = {"power": "suppress", "figure": subject.figure, "name": subject.name}
    details |= {
        "ability": subject.ability.id,
        "points": -effect.points,
        **({"kept": attack.id} if attack.entry else {}),
    }
    adjusted.store(scene, who, None, Condition(kind=adjusted.KIND, by=by, details=details))


def _resisting(scene: Scene, who: str, entry: str) -> int:
    line = next(each for each in scene.sheet(who).lines if each.entry.id == entry)
    levels = 0
    if line.build and (difficult := line.build.modifier(_DIFFICULT)):
        part = MODIFIERS.get(_DIFFICULT, scene.campaign).parts["multiple"]
        levels = doublings(int(str(difficult.settings.get("multiple", part.default))), 1, part.factor)
    return dispel.resisting_points(line.active or 0, levels, scene.campaign)


def _turn_off(scene: Scene, who: str, attack: PlayAttack, subject: Subject, effect: shared.Effect) -> None:
    power, entry, name = attack.effect, subject.figure.removeprefix(POWER_FIGURE), scene[who].name
    if subject.figure == OTHER:
        resisting = ask_whole(scene, scene.fresh("active"), f"The Active Points of {name}’s Power?", 1, 9999)
    else:
        resisting = _resisting(scene, who, entry)
    needs = dispel.effect_to_turn_off(power, resisting)
    points = effect.points if power == "dispel" else -effects.adjustment(scene, who, subject.figure)
    steps = (
        *(effect.steps if power == "dispel" else ()),
        Step(f"Needed against {resisting} Active Points", needs, power),
    )
    what = f"{name}’s {'Power' if subject.figure == OTHER else subject.name}"
    if points >= needs or power == "dispel":
        scene.say(
            f"{points} of the {needs} needed: {what} {'is off' if points >= needs else 'stays on'}.", power, steps
        )
    if points >= needs and subject.figure != OTHER:
        if switching.switch_of(scene, who, entry).lasts:
            switching.turn_off(scene, who, [entry])
        sustaining.stop(scene, who, entry)
