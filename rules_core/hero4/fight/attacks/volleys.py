"""Coordinated attacks, whose STUN and Knockback add up on one target."""

from rules_core import notation
from rules_core.hero4.combat.knockback import Knockback
from rules_core.hero4.fight import marks, stances
from rules_core.hero4.fight.attacks import knocking
from rules_core.hero4.fight.attacks.aiming import COORDINATED
from rules_core.hero4.fight.attacks.plan import Plan
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition


def join(scene: Scene, plan: Plan, target: str) -> None:
    """Counts one of a group's coordinated attacks, before it is rolled."""
    if (together := scene.condition(target, COORDINATED)) is None:
        was = " ".join(each.id for each in stances.stance(scene, target).modifiers)
        marks.only(scene, target, COORDINATED, was=was, made=1, inches=0, force=0, falls=False)
    else:
        made = int(together.details["made"]) + 1
        marks.only(scene, target, COORDINATED, together.amount, **{**together.details, "made": made})


def stun_so_far(scene: Scene, plan: Plan, target: str) -> int:
    together = _under_way(scene, plan, target)
    return together.amount if together else 0


def add_stun(scene: Scene, plan: Plan, target: str, stun: int) -> None:
    if together := _under_way(scene, plan, target):
        marks.only(scene, target, COORDINATED, together.amount + stun, **together.details)


def holds_knockback(scene: Scene, plan: Plan, target: str, result: Knockback) -> bool:
    """Whether it is kept, to be added to the rest."""
    if together := _under_way(scene, plan, target):
        inches, force = (marks.number(together, each) for each in ("inches", "force"))
        marks.amend(scene, target, together, inches=inches + result.inches, force=force + result.force, falls=True)
    return together is not None


def _under_way(scene: Scene, plan: Plan, target: str) -> Condition | None:
    return scene.condition(target, COORDINATED) if plan.declared.attackers > 1 else None


def end(scene: Scene, target: str, attackers: int = 0) -> None:
    """Once so many have attacked, their Knockback is added up and the target lands."""
    together = scene.condition(target, COORDINATED)
    if together is None or int(together.details["made"]) < attackers:
        return
    scene.clear(target, COORDINATED)
    if together.details["falls"]:
        inches, force = int(together.details["inches"]), int(together.details["force"])
        scene.say(
            f"The coordinated attacks knock {scene[target].name} back {notation.inches(inches)} in all.",
            "coordinated-attacks",
        )
        knocking.land(scene, target, Knockback("back" if inches else "down", inches, force))
