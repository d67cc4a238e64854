"""What a Move By or Move Through does to the attacker, or to the weapon."""

from rules_core import notation
from rules_core.hero4.combat import maneuver_costs
from rules_core.hero4.combat.damage_classes import dice_for_classes
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.fight import harm, marks, vitals
from rules_core.hero4.fight.asking import ask_choice
from rules_core.hero4.fight.attacks.plan import UNUSABLE, Plan
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.scene import Scene
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step


def suffer(scene: Scene, plan: Plan, target: str | None, rolled: Rolled, moved: bool) -> None:
    who, blow, campaign, rule = plan.who, plan.maneuver.damage, scene.campaign, plan.maneuver.id
    if not (blow and blow.recoil):
        return
    if target is None:
        outcomes = {
            "moved": "Hit, and the target went down or back",
            "unmoved": "Hit, and it stood firm",
            "missed": "Missed",
        }
        outcome = ask_choice(scene, scene.fresh("outcome"), f"How did the {plan.maneuver.name} go?", outcomes)
        if outcome == "missed":
            return
        moved = outcome == "moved"
    share, held = maneuver_costs.recoil_share(blow, moved), plan.force.attacker and plan.force.attacker.weapon
    if held and (plan.attack.weapon or held.str_minimum is not None or plan.means.modifier("focus")):
        own = (
            plan.attack.weapon.damage_dice
            if plan.attack.weapon
            else dice_for_classes(held.classes, held.kind, campaign)
        )
        if (breaks := maneuver_costs.breaking_body(blow, own, campaign)) is not None:
            _strain(scene, plan, maneuver_costs.recoil_taken(rolled.body, share, 0), breaks)
            return
    defense = (vitals.known(scene, target, "pd") or 0) if target else 0
    reading = other_reading(maneuver_costs.RECOIL_RULING, campaign)
    stun, body = (
        maneuver_costs.recoil_taken(maneuver_costs.recoil_base(each, defense, campaign), share, 0)
        for each in rolled[:2]
    )
    scene.say(
        f"{scene[who].name}’s share is {'all' if share == 1 else notation.number(share)}: {stun} STUN and {body} BODY.",
        rule,
        [Step(f"Of what passes {defense} PD", stun, rule, reading)] if reading else (),
    )
    harm.suffer(scene, who, Hit(rolled=Rolled(stun, body, 0), name=f"the {plan.maneuver.name}"))


def _strain(scene: Scene, plan: Plan, body: int, breaks: int) -> None:
    broken = body >= breaks
    scene.say(
        f"{plan.attack.name} takes {body} BODY, and {'breaks' if broken else 'holds'} (house rule).", plan.maneuver.id
    )
    if broken and plan.attack.entry:
        marks.put(
            scene, plan.who, UNUSABLE, plan.attack.entry, name=plan.attack.name, why="broken", rule=plan.maneuver.id
        )
