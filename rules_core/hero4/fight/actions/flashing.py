"""Flashes: which senses go, and for how long."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat.house import marked
from rules_core.hero4.fight import marks, order
from rules_core.hero4.fight.asking import ask_flag
from rules_core.hero4.fight.effects import shared
from rules_core.hero4.fight.marks import text
from rules_core.hero4.fight.questions import badge
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import flash
from rules_core.hero4.powers.parts import SENSES, Sense
from rules_core.notation import counted
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

_RULE = "flash#effect"
_SIGHT, _HEARING = {"normal-sight", "sight-group"}, {"normal-hearing", "hearing-group"}
_MAY_TARGET = {"sonar", "radar", "spatial-awareness", "infrared", "ultraviolet", "n-ray", "targeting"}


def senses_of(scene: Scene, setting: object) -> list[Sense]:
    named = setting if isinstance(setting, tuple | list) else (setting,)
    return [each for each in SENSES.all(scene.campaign) if each.id in named]


def blinds(scene: Scene, who: str, lost: Sequence[Sense]) -> bool:
    """Whether no targeting sense is left. The table is asked about someone with unusual ones."""
    sightless = any(each.id in _SIGHT for each in lost)
    builds = (each.build for each in scene.profile(who).switched.on if each.build)
    if not lost or not any(each.power == "enhanced-senses" and _MAY_TARGET & set(each.settings) for each in builds):
        return sightless
    names = ", ".join(each.name for each in lost)
    label = f"Without {names}, has {scene[who].name} a targeting sense left?"
    return not ask_flag(scene, f"{who}:targeting:{names}", label, default=True)


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    senses = senses_of(scene, shared.build_of(attack).settings.get("senses", "normal-sight"))
    body = shared.throw_effect(scene, attack).counted
    for group in dict.fromkeys(each.group for each in senses):
        lost = [each for each in senses if each.group == group]
        effect = shared.resisted(scene, target, attack, body, "flash", group.partition("/")[0].lower())
        _flash(scene, attacker, target, lost, effect)


def _flash(scene: Scene, attacker: str, target: str, lost: Sequence[Sense], effect: shared.Effect) -> None:
    campaign, count, name = scene.campaign, effect.points, scene[target].name
    senses, unit = ", ".join(each.name for each in lost), flash.unit(campaign)
    if not count:
        scene.say(f"The Flash does nothing to {name}’s {senses}.", _RULE, effect.steps)
        return
    reading = other_reading("house-flash-segments", campaign) if campaign.uses(flash.HOUSE_LENGTH) else None
    step = Step(marked(f"{unit}s Flashed", flash.HOUSE_LENGTH, campaign), count, _RULE, reading or "flash-ends")
    scene.say(f"{name} loses {senses} for {counted(count, unit)}.", _RULE, (*effect.steps, step))
    dazzled = any(each.id in _SIGHT | _HEARING for each in lost)
    details: dict[str, bool | int | str] = {"senses": senses, "blind": blinds(scene, target, lost), "dazzled": dazzled}
    timing, now = scene[target].timing, scene.fight.now
    in_phase = now is not None and timing.left == "full" and not timing.held
    if flash.counts_segments(campaign):
        # This Segment's end takes one off, but it counts only for a target who has yet to act in it.
        count += now is not None and not (in_phase or timing.due == now)
    else:
        count -= in_phase
    earlier = next((each for each in marks.every(scene, target, "flashed") if text(each, "senses") == senses), None)
    if earlier is None or earlier.amount < count:
        marks.swap(scene, target, earlier, Condition(kind="flashed", by=attacker, amount=count, details=details))


def _count_down(scene: Scene, who: str, last: int) -> None:
    for each in marks.every(scene, who, "flashed"):
        marks.swap(scene, who, each, replace(each, amount=each.amount - 1) if each.amount > last else None)
        if each.amount <= last:
            scene.say(f"{scene[who].name} has {text(each, 'senses')} back.", _RULE)


def phase_begins(scene: Scene, who: str) -> None:
    if not flash.counts_segments(scene.campaign):
        _count_down(scene, who, 0)


def segment_ends(scene: Scene) -> None:
    now = scene.fight.now
    if flash.counts_segments(scene.campaign) and now and now.segment != order.PHASE_ZERO:
        for who in scene.fight.combatants:
            _count_down(scene, who, 1)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for each in marks.every(scene, who, "flashed"):
        more = each.amount - (flash.counts_segments(scene.campaign) and scene.fight.now is not None)
        left = counted(more, f"more {flash.unit(scene.campaign)}") if more else "ending"
        yield badge(
            f"Flashed, {text(each, 'senses')}: {left}", "fighting-blind" if each.details.get("blind") else _RULE
        )
