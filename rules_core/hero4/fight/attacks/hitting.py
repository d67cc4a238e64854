"""What the hits of one attack do to one target, and to the attacker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.catalog import Figures
from rules_core.dice.rolling import d6s
from rules_core.hero4.characters.sheet.play.attack import Meets
from rules_core.hero4.combat import damage_dice, knockback, maneuver_costs, str_contest
from rules_core.hero4.combat.damage_classes import dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled
from rules_core.hero4.combat.damage_taken import Taken, body_dealt
from rules_core.hero4.combat.knockback import Knockback
from rules_core.hero4.fight import effects, harm, marks, vitals
from rules_core.hero4.fight.asking import ask_choice
from rules_core.hero4.fight.attacks import arsenal, dice, knocking
from rules_core.hero4.fight.attacks.aiming import COORDINATED, is_tracked
from rules_core.hero4.fight.attacks.dice import Thrown
from rules_core.hero4.fight.attacks.plan import UNUSABLE, Plan
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.blasts import Blast
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class _DisarmFigures:
    disarm_flight_dice: Fraction


_FIGURES = Figures("hero4/figures/maneuver-details", _DisarmFigures)


def blast_of(plan: Plan, *, exact: bool = False) -> Blast | None:
    """None for an attack that does no damage by itself. An `exact` hit spoils a pulled punch."""
    attack, blow = plan.attack, plan.maneuver.damage
    if attack.blast is None or attack.dice is None or plan.maneuver.contest:
        return None
    return replace(attack.blast, attack=replace(attack.blast.attack, pulled=bool(blow and blow.pulled and not exact)))


def throw_for(scene: Scene, plan: Plan, blast: Blast) -> Thrown:
    totals = plan.declared.totals and not plan.means.covers_area
    return dice.throw(scene, blast, totals=totals, located=dice.is_located(scene) and not plan.attack.mental)


def hit(
    scene: Scene, plan: Plan, target: str | None, count: int = 1, *, exact: bool = False, rolled_with: bool = False
) -> None:
    contest, blast = plan.maneuver.contest, blast_of(plan, exact=exact)
    if blast:
        if exact and plan.maneuver.damage and plan.maneuver.damage.pulled:
            scene.say("The roll was made exactly, so the punch is not pulled.", plan.maneuver.id)
        damage(scene, plan, target, [throw_for(scene, plan, blast) for _ in range(count)], rolled_with=rolled_with)
        if target and is_tracked(scene, target):
            effects.sustain(scene, plan.who, target, plan.attack)
    elif target is None or not is_tracked(scene, target):
        _pass_on(scene, plan)
    elif contest and (contest.kind == "disarm" or _wrests(plan)):
        _disarm(scene, plan, target)
    elif contest:
        effects.grab(scene, plan.who, target, plan.maneuver, replace(plan.attack, attacker=plan.force.attacker))
    else:
        for _ in range(count):
            effects.land(scene, plan.who, target, plan.attack)


def damage(scene: Scene, plan: Plan, target: str | None, hits: Sequence[Thrown], *, rolled_with: bool = False) -> None:
    """Each hit meets the defenses alone, and there is one Knockback roll for them all."""
    attack, campaign, tracked = plan.attack, scene.campaign, target if is_tracked(scene, target) else None
    forceful = hits[0].blast.attack.does_body and not (attack.mental or plan.means.modifier("no-knockback"))
    rolls, moved = [], False
    for thrown in hits:
        location = (
            None
            if attack.mental
            else dice.locate(scene, tracked, None if plan.means.covers_area else plan.declared.aim)
        )
        rolled, steps = dice.rolled(scene, thrown, location)
        rolls.append(rolled)
        working = (*plan.force.steps, *steps) if len(rolls) == 1 else steps
        scene.say(_summary(plan, thrown.blast, rolled), f"{thrown.blast.dice.kind}-damage", working)
        if tracked:
            taken = _suffer(
                scene,
                plan,
                tracked,
                harm.Hit(rolled=rolled, attack=thrown.blast.attack, location=location, rolled_with=rolled_with),
            )
            moved |= forceful and campaign.uses("knockdown") and knocking.knock_down(scene, tracked, taken)
    # Nobody here knows how many shots of a burst hit a target that is not tracked.
    if forceful and campaign.uses("knockback") and not campaign.uses("knockdown") and (tracked or len(rolls) == 1):
        best = max(body_dealt(each.body, hits[0].blast.attack, campaign) for each in rolls)
        moved = _knock_back(scene, plan, target, knockback.burst_body(best, len(rolls), campaign), rolled_with)
    if tracked and (plan.maneuver.target_falls or (moved and plan.maneuver.id == "legsweep")):
        harm.fall(scene, tracked)
        scene.say(f"{scene[tracked].name} is thrown down.", plan.maneuver.id)
    _recoil(scene, plan, tracked, rolls[0], moved)


def _summary(plan: Plan, blast: Blast, rolled: Rolled) -> str:
    kind = blast.attack
    marked = {
        "Armor Piercing": kind.armor_piercing,
        "Penetrating": kind.penetrating,
        "NND": kind.nnd,
        "AVLD": kind.avld,
        "pulled": kind.pulled,
    }
    words = [plan.attack.meets] * (plan.attack.meets in ("physical", "energy", "mental")) + [
        name for name, on in marked.items() if on
    ]
    body = f" and {rolled.body} BODY" * (kind.does_body and not plan.attack.mental)
    about = f" ({', '.join(words)})" if words else ""
    return f"{blast.dice} {blast.dice.kind}{about} rolls {rolled.stun} STUN{body}."


def as_delivered(scene: Scene, plan: Plan, bare: harm.Hit) -> harm.Hit:
    """With all that the target needs to know of the attack."""
    means, piercing = plan.means, plan.means.modifier("armor-piercing")
    grades = piercing.settings.values() if piercing else ()
    return replace(
        bare,
        meets=_meets(scene, plan),
        name=plan.attack.name,
        by=plan.who,
        piercing=max((each for each in grades if isinstance(each, int)), default=1),
        surprised=not plan.attack.mental and any(each.out_of_combat for each in plan.declared.target_is),
        affects_desolid=bool(means.modifier("affects-desolidified")),
        does_stun=not means.modifier("does-no-stun"),
    )


def _suffer(scene: Scene, plan: Plan, target: str, bare: harm.Hit) -> Taken:
    together = scene.condition(target, COORDINATED) if plan.declared.attackers > 1 else None
    full = replace(as_delivered(scene, plan, bare), stun_before=together.amount if together else 0)
    taken = harm.suffer(scene, target, full)
    if together:
        marks.only(scene, target, COORDINATED, together.amount + taken.stun, **together.details)
    return taken


def _meets(scene: Scene, plan: Plan) -> Meets:
    """Where the build does not say PD or ED, it is asked once, and kept for all of the attacker's squad."""
    attack, who = plan.attack, plan.who
    if attack.meets != "unstated" or attack.entry is None:
        return attack.meets
    if not marks.find(scene, who, "meets", attack.entry):
        kinds = {"physical": "Physical (PD)", "energy": "Energy (ED)"}
        answer = ask_choice(scene, f"meets:{attack.name}", f"Is {attack.name} physical or energy?", kinds)
        for other, each in scene.fight.combatants.items():
            if other == who or each.sheet == scene[who].sheet:
                marks.put(scene, other, "meets", attack.entry, int(answer == "energy"))
    return "energy" if marks.amount(scene, who, "meets", attack.entry) else "physical"


def _knock_back(scene: Scene, plan: Plan, target: str | None, body: int, rolled_with: bool) -> bool:
    implied = {
        "killing": plan.force.dice and plan.force.dice.killing,
        "rolled-with": rolled_with,
        "martial": plan.maneuver.martial,
    }
    named = [*(each.id for each in plan.declared.circumstances), *(name for name, on in implied.items() if on)]
    result = knocking.roll_knockback(scene, target, body, bool(plan.means.modifier("double-knockback")), named)
    if target and is_tracked(scene, target) and result.effect != "none":
        if plan.declared.attackers > 1 and (together := scene.condition(target, COORDINATED)):
            so_far = together.details
            added = {"inches": int(so_far["inches"]) + result.inches, "force": int(so_far["force"]) + result.force}
            marks.only(scene, target, COORDINATED, together.amount, **{**so_far, **added, "falls": True})
        else:
            knocking.land(scene, target, result, downward=plan.declared.downward)
    return result.effect != "none"


def join_volley(scene: Scene, plan: Plan, target: str) -> None:
    """Counts one of a group's coordinated attacks, before it is rolled."""
    if (together := scene.condition(target, COORDINATED)) is None:
        was = " ".join(each.id for each in vitals.stance(scene, target).modifiers)
        marks.only(scene, target, COORDINATED, was=was, made=1, inches=0, force=0, falls=False)
    else:
        made = int(together.details["made"]) + 1
        marks.only(scene, target, COORDINATED, together.amount, **{**together.details, "made": made})


def end_volley(scene: Scene, target: str, attackers: int = 0) -> None:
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


def _recoil(scene: Scene, plan: Plan, target: str | None, rolled: Rolled, moved: bool) -> None:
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
    harm.suffer(scene, who, harm.Hit(rolled=Rolled(stun, body, 0), name=f"the {plan.maneuver.name}"))


def _strain(scene: Scene, plan: Plan, body: int, breaks: int) -> None:
    broken = body >= breaks
    scene.say(
        f"{plan.attack.name} takes {body} BODY, and {'breaks' if broken else 'holds'} (house rule).", plan.maneuver.id
    )
    if broken and plan.attack.entry:
        marks.put(
            scene, plan.who, UNUSABLE, plan.attack.entry, name=plan.attack.name, why="broken", rule=plan.maneuver.id
        )


def _body_of(scene: Scene, name: str, label: str, thrown: DamageDice) -> tuple[int, int]:
    """The total and the BODY of some normal dice."""
    faces = scene.roll(scene.fresh(name), label, thrown.expression).faces if thrown.thrown else ()
    rolled = damage_dice.rolled_damage(thrown, *damage_dice.worth_of(thrown, faces, scene.campaign))
    return rolled.stun, rolled.body


def effort_of(scene: Scene, plan: Plan) -> str_contest.Effort:
    attacker = plan.force.attacker
    assert attacker
    return str_contest.effort(
        "With", attacker.strength + attacker.push, plan.maneuver, attacker.martial_classes, scene.campaign
    )


def _pass_on(scene: Scene, plan: Plan) -> None:
    """Rolls an effect for someone else to apply."""
    effort = effort_of(scene, plan) if plan.maneuver.contest and plan.force.attacker else None
    if thrown := effort.dice if effort else plan.force.dice:
        total, body = _body_of(scene, "effect", f"{plan.name}: {thrown}", thrown)
        text = f"STR of {thrown} counts {body} BODY." if effort else f"{thrown} totals {total}, and counts {body} BODY."
        scene.say(text, plan.maneuver.id if effort else plan.attack.rule, effort.steps if effort else plan.force.steps)


def _wrests(plan: Plan) -> bool:
    """A Grab for the target's weapon."""
    return plan.force.attacker is not None and any(each.id == "grabbing-weapon" for each in plan.declared.situation)


def _disarm(scene: Scene, plan: Plan, target: str) -> None:
    name, ours = scene[target].name, effort_of(scene, plan)
    theirs = str_contest.effort("Against", max(vitals.figure(scene, target, "str"), 0), None, 0, scene.campaign)
    _, pull = _body_of(scene, "disarm", f"{scene[plan.who].name}’s STR", ours.dice)
    _, grip = _body_of(scene, "grip", f"{name}’s STR", theirs.dice)
    won, rule = str_contest.attacker_wins(pull, grip), "grab#weapon" if _wrests(plan) else "disarm#contest"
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
    if _wrests(plan):
        marks.put(scene, target, UNUSABLE, entry, name=what, why=f"taken by {scene[plan.who].name}", rule=rule)
        return
    flight = d6s(int(count := _FIGURES.get(scene.campaign).disarm_flight_dice), half=count.denominator > 1)
    hexes = scene.roll(scene.fresh("flight"), "How far it flies", flight).total
    scene.say(f"{what} flies {notation.counted(hexes, 'hex', 'hexes')}.", rule)
    marks.put(scene, target, UNUSABLE, entry, name=what, why="on the ground", rule="disarm")
