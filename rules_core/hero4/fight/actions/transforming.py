"""Transform's running total, and Regeneration, which undoes it with other losses of BODY."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.fight import harm, marks, vitals
from rules_core.hero4.fight.asking import ask_flag
from rules_core.hero4.fight.effects import adjusted, shared
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.questions import badge
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import transform
from rules_core.readings import other_reading
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

_KIND, _RULE, _HEALING = "transform", "transform#effect", "regeneration"
_RULING = "transform-exactly-twice"


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """A squad's hits with the same Transform add up."""
    build, name, key = (
        shared.build_of(attack),
        scene[target].name,
        f"{scene[attacker].sheet}:{attack.id}",
    )
    cumulative, earlier = bool(build.settings.get("cumulative")), marks.find(scene, target, _KIND, key)
    effect = shared.resisted(scene, target, attack, shared.throw_effect(scene, attack).total, "power")
    subject = transform.Subject(
        vitals.figure(scene, target, "body"), 0, earlier.amount if earlier and cumulative else 0
    )
    points, goal = transform.effect_after(effect.points, subject), transform.goal(subject, scene.campaign)
    changed = points >= goal
    ruling = other_reading(_RULING, scene.campaign) or (_RULING if points == goal else None)
    steps = (
        *effect.steps,
        *([Step("With earlier hits", points, "transform#cumulative")] if subject.accrued else []),
        Step(f"Points to change a target of {subject.body} BODY", goal, _RULE, ruling),
    )
    verdict = "is Transformed" if changed else "is not changed yet" if cumulative else "is not changed"
    scene.say(f"{name} {verdict}: {points} of the {goal} points needed.", _RULE, steps)
    if changed or (cumulative and points):
        heals = not changed or (
            _HEALING in scene.profile(target).powers
            and ask_flag(scene, f"{target}:heals", f"Does {attack.name} wear off by healing?", True)
        )
        changed = changed or bool(earlier and earlier.details.get("changed"))
        details: dict[str, bool | int | str] = {"entry": key, "name": build.note or attack.name, "goal": goal}
        details |= {"changed": changed, "heals": heals}
        marks.swap(scene, target, earlier, Condition(kind=_KIND, by=attacker, amount=points, details=details))


def regenerate(scene: Scene, who: str, body: int) -> None:
    """Wounds first, then what was drained, then a Transform."""
    name, wounds = scene[who].name, min(body, scene[who].body_lost)
    if wounds:
        scene.say(f"{name} regenerates {wounds} BODY.", _HEALING)
        harm.lose(scene, who, body=-wounds)
    cost = adjusted.ability_of(scene, "body").cost or 1
    offered = int((body - wounds) * cost)
    if (spare := adjusted.give_back(scene, who, "body", offered)) < offered:
        scene.say(f"{name} regenerates {offered - spare} points of drained BODY.", _HEALING)
    body = whole_steps(spare, cost)
    for each in marks.every(scene, who, _KIND):
        if each.details.get("heals") and (healed := min(body, each.amount)):
            body, left = body - healed, each.amount - healed
            marks.swap(scene, who, each, replace(each, amount=left) if left else None)
            scene.say(f"{name} heals {healed} of the Transform, leaving {left}.", "transform#reverting")


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for each in marks.every(scene, who, _KIND):
        so_far = f"Transform: {each.amount} of {number(each, 'goal')}"
        yield badge(f"Transformed: {text(each, 'name')}" if each.details.get("changed") else so_far, _RULE)
