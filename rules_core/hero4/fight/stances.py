"""How a combatant stands: where its Combat Levels are, and the DCV that those and its conditions give."""

from collections.abc import Iterator
from fractions import Fraction

from rules_core import notation
from rules_core.hero4.characters.sheet.play.values import CombatLevels
from rules_core.hero4.combat import (
    injuries,
    knockback,
    levels,
    recovery,
)
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.combat.defense import LIMITED_LEVELS, Stance, final_dcv
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.modifiers import MODIFIERS, NONCOMBAT, Modifier
from rules_core.hero4.fight import effects, marks, vitals
from rules_core.hero4.fight.scene import Scene

FREE_LEVELS = "free"
_EVERY_JOB: tuple[levels.Job, ...] = ("ocv", "dcv", "damage")
_ANY_ATTACK = ("all", "dcv", "overall", FREE_LEVELS)


def combat_levels(scene: Scene, who: str) -> list[CombatLevels]:
    """Those that can be placed, with any that a house rule gives free."""
    play = scene.profile(who)
    bought = [each for each in play.levels if not each.ranged]
    if not (count := play.house.free_levels.value):
        return bought
    text = notation.counted(count, "free level") + " (house rule)"
    free = CombatLevels(
        entry=FREE_LEVELS, text=text, rule=levels.RULE, count=count, scope=FREE_LEVELS, subject="", ranged=False
    )
    return [*bought, free]


def level_jobs(scene: Scene, kind: CombatLevels) -> tuple[levels.Job, ...]:
    jobs = _EVERY_JOB if kind.scope == FREE_LEVELS else levels.jobs(kind.scope, scene.campaign)
    no_dcv = kind.scope == "ranged" and scene.campaign.uses(LIMITED_LEVELS)
    no_damage = kind.scope == "ranged"
    return tuple(each for each in jobs if not (no_dcv and each == "dcv") and not (no_damage and each == "damage"))


def placed(scene: Scene, who: str, job: levels.Job) -> list[tuple[CombatLevels, int]]:
    """Each kind of level that is on this job, and how many."""
    counts = ((each, scene[who].levels.get(each.entry, {}).get(job, 0)) for each in combat_levels(scene, who))
    return [(each, min(count, each.count)) for each, count in counts if count]


def stance(scene: Scene, who: str) -> Stance:
    """Size and load are not in it: they are in `vitals.figure(scene, who, "dcv")`."""
    on_dcv = placed(scene, who, "dcv") if not (vitals.is_out(scene, who) or vitals.is_gone(scene, who)) else []
    limited = scene.campaign.uses(LIMITED_LEVELS)
    close = [count for each, count in on_dcv if each.scope not in _ANY_ATTACK]
    # Being Set outlasts the Phase that it took, so it is kept as a condition.
    maneuvers = dict.fromkeys((*scene[who].maneuvers, *["set"] * bool(scene.condition(who, "set"))))
    return Stance(
        levels=sum(count for each, count in on_dcv if each.scope in _ANY_ATTACK),
        hth_levels=sum(close) - sum(count for each, count in on_dcv if limited and each.scope == "ranged"),
        maneuvers=tuple(MANEUVERS.get(each, scene.campaign) for each in maneuvers),
        modifiers=(*_modifiers(scene, who), *effects.modifiers(scene, who)),
    )


def dcv(scene: Scene, who: str, ranged: bool = False) -> Tally | None:
    """With levels, maneuvers and conditions. None where it is not known."""
    base = vitals.known(scene, who, "dcv")
    return None if base is None else final_dcv(base, stance(scene, who), ranged, scene.campaign)


def _modifiers(scene: Scene, who: str) -> Iterator[Modifier]:
    campaign = scene.campaign
    if vitals.is_out(scene, who) or vitals.is_gone(scene, who):
        yield MODIFIERS.get("knocked-out", campaign)
    elif vitals.out_of_stun(scene, who):
        yield MODIFIERS.get("out-of-stun", campaign)
    for each in scene[who].conditions:
        if each.kind in ("stunned", "prone", NONCOMBAT):
            yield MODIFIERS.get(each.kind, campaign)
        elif each.kind == "recovering":
            yield _own("Taking a Recovery", "recovery#taking", factor=recovery.FIGURES.get(campaign).dcv)
        elif each.kind == "standing-firm" and each.details["by_strength"]:
            yield _own("Braced", "resisting-knockback#bracing", factor=knockback.FIGURES.get(campaign).bracing_dcv)
        elif each.kind == "concentrating":
            yield _own("Concentrating", "concentrate", factor=Fraction(str(each.details["dcv"])))
    if marks.find(scene, who, "impaired", "leg"):
        yield _own("Impaired leg", "impairing#leg", dcv=injuries.IMPAIRING.get(campaign).leg_dcv)
    if penalty := marks.amount(scene, who, "impaired", "head"):
        yield _own("Impaired head", "impairing#head", ocv=penalty, dcv=penalty)


def _own(name: str, rule: str, *, ocv: int = 0, dcv: int = 0, factor: Fraction = Fraction(1)) -> Modifier:
    return Modifier(id=rule, name=name, rule=rule, order=0, lists=(), ocv=ocv, dcv=dcv, dcv_factor=factor)
