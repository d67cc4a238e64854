"""An attack as it will be made: its maneuver, its dice and its END. Nothing here rolls or changes anything."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat import attack_runs, autofire, endurance, maneuver_costs, spreading
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.range import FIGURES as RANGE
from rules_core.hero4.fight import effects, marks, vitals
from rules_core.hero4.fight.attacks import arsenal
from rules_core.hero4.fight.attacks.arsenal import Means
from rules_core.hero4.fight.attacks.declared import Declared
from rules_core.hero4.fight.attacks.force import Force, force_of
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.outcome import Step

UNUSABLE = "unusable"
"""A weapon that was knocked away or has jammed."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`declared` has its blanks filled in; its `range` is None in hand-to-hand."""

    who: str
    declared: Declared
    means: Means
    maneuver: Maneuver
    force: Force

    @property
    def attack(self) -> PlayAttack:
        """With the dice that it does this time."""
        attack, dice = self.means.attack, self.force.dice
        blast = attack.blast
        if blast and dice:
            blast = replace(blast, dice=dice, attack=replace(blast.attack, kind=dice.kind))
        return replace(attack, dice=dice, blast=blast, end=self.force.str_end)

    @property
    def name(self) -> str:
        attack = self.means.attack
        if self.maneuver.id in (arsenal.PLAIN, "strike", attack.maneuver and attack.maneuver.id):
            return attack.name
        return self.maneuver.name if attack.maneuver else f"{attack.name} ({self.maneuver.name})"

    @property
    def ranged(self) -> bool:
        return self.declared.range is not None

    @property
    def is_run(self) -> bool:
        """Several attacks, which the first miss ends."""
        return bool(self.maneuver.ocv_per_extra_target)

    @property
    def on_the_move(self) -> bool:
        blow = self.maneuver.damage
        return bool(blow and blow.recoil) or self.maneuver.id == "grab-by"

    @property
    def shots(self) -> int:
        return self.declared.shots or 1

    @property
    def most_hits(self) -> int:
        return 1 if self.maneuver.id == arsenal.SUPPRESSION else autofire.most_hits(self.shots, self.declared.hexes)

    @property
    def uses(self) -> int:
        """How many times the Power's END and Charges are paid."""
        return self.shots * (self.declared.attacks if self.maneuver.end_per_attack else 1)


def plan_attack(scene: Scene, who: str, declared: Declared) -> Plan:
    means = arsenal.means_for(scene, who, declared)
    usual = arsenal.usual_maneuver(scene, means)
    maneuver = declared.maneuver or usual
    if maneuver.id != usual.id and not arsenal.fits(maneuver, means):
        raise RulesError(f"{maneuver.name} cannot be made with {means.attack.name}.", "maneuver")
    declared = _spread_out(scene, means, maneuver, declared)
    declared = replace(
        declared, range=_distance(scene, means, declared), velocity=_velocity(scene, who, maneuver, declared)
    )
    force = force_of(scene, who, means, maneuver, declared)
    return Plan(who=who, declared=declared, means=means, maneuver=maneuver, force=force)


def check(scene: Scene, plan: Plan) -> None:
    """Refuses what the rules forbid, unless the GM insists."""
    who, declared, means, maneuver = plan.who, plan.declared, plan.means, plan.maneuver
    attack, campaign = means.attack, scene.campaign
    if objection := arsenal.objection(scene, who, means, maneuver):
        scene.forbid(*objection)
    effects.check_attack(scene, who, attack)
    if lost := marks.find(scene, who, UNUSABLE, attack.entry or ""):
        scene.forbid(f"{attack.name} is {lost.details['why']}.", str(lost.details["rule"]))
    spreads, farthest = declared.spread or declared.spread_hexes, attack.range.inches if attack.range else None
    faults = [
        (
            who in declared.targets and not means.may_hit_user,
            "A combatant cannot attack itself.",
            "attack-roll",
        ),
        (not plan.force.usable, f"{attack.name} takes more STR than that.", "str-minimum#too-weak"),
        (
            plan.shots > attack.shots,
            f"{attack.name} fires {notation.counted(attack.shots, 'shot')} at most.",
            autofire.RULE,
        ),
        (
            farthest and (declared.range or 0) > farthest,
            f"{attack.name} reaches {notation.inches(farthest or 0)}.",
            "using-powers",
        ),
        (
            means.modifier("beam") and (spreads or declared.held_back or declared.bounces),
            "A Beam is always fired straight and in full.",
            "beam",
        ),
        (spreads and means.power != "energy-blast", "Only an Energy Blast can be spread.", spreading.RULE),
        (
            declared.aim and not campaign.uses("hit-locations"),
            "A placed shot needs the hit location rules.",
            "placed-shots",
        ),
        (
            maneuver.id == "sweep" and not maneuver.house and 0 < len(set(declared.targets)) < declared.attacks,
            "A Sweep strikes each target once.",
            maneuver.id,
        ),
    ]
    for broken, reason, rule in faults:
        if broken:
            scene.forbid(reason, rule)
    if maneuver.attacks_per_spd and declared.attacks > 1:
        try:
            attack_runs.refuse_too_many(maneuver, declared.attacks, vitals.figure(scene, who, "spd"))
        except RulesError as error:
            scene.forbid(error.message, maneuver.id)


def _spread_out(scene: Scene, means: Means, maneuver: Maneuver, declared: Declared) -> Declared:
    """Finds the way in which the attack reaches all its targets."""
    count, attack = len(declared.targets), means.attack
    if (declared.spread or declared.spread_hexes) and not scene.campaign.uses(spreading.OPTION):
        raise RulesError("Spreading is an optional rule that this campaign does not use.", "spread")
    declared = replace(declared, shots=declared.shots or attack.shots)
    if maneuver.ocv_per_extra_target:
        return replace(declared, attacks=max(declared.attacks, count))
    if declared.attacks > 1:
        raise RulesError("Several attacks take a maneuver such as Sweep.", "attacks")
    if len(set(declared.targets)) < count:
        raise RulesError("A target is named twice.", "targets")
    if means.covers_area or maneuver.id == arsenal.SUPPRESSION:
        return declared
    if attack.shots > 1 and not declared.spread_hexes:
        with blaming("shots"):
            autofire.most_hits(declared.shots or 1, hexes := max(declared.hexes, count))
        return replace(declared, hexes=hexes)
    if count < 2 or declared.spread_hexes:
        return declared
    if means.power == "energy-blast" and scene.campaign.uses(spreading.OPTION):
        return replace(declared, spread_hexes=count)
    raise RulesError(
        f"{attack.name} has one target. More take an area, Autofire or a maneuver such as Sweep.", "targets"
    )


def _distance(scene: Scene, means: Means, declared: Declared) -> Fraction | None:
    """A shot with no range given is as far as costs nothing."""
    if means.shoots:
        return Fraction(RANGE.get(scene.campaign).free_inches) if declared.range is None else declared.range
    reach = means.attack.weapon.reach if means.attack.weapon else RANGE.get(scene.campaign).adjacent_inches
    return declared.range if means.throwable and (declared.range or 0) > reach else None


def top_speed(scene: Scene, who: str) -> int:
    moves = (each for each in scene.profile(who).moves if not each.needs and each.mode != "teleportation")
    return max((int(each.inches) for each in moves), default=0)


def _velocity(scene: Scene, who: str, maneuver: Maneuver, declared: Declared) -> int:
    blow = maneuver.damage
    if not (blow and blow.velocity_per_die):
        return 0
    if declared.velocity is not None:
        return declared.velocity
    return 0 if blow.target_velocity else top_speed(scene, who)


def extra_end(scene: Scene, plan: Plan) -> list[Step]:
    """What the maneuver and its movement add to STR, the Power and a Push."""
    declared, blow = plan.declared, plan.maneuver.damage
    steps = maneuver_costs.extra_end(plan.maneuver, plan.force.str_end, declared.attacks)
    if not (blow and blow.recoil):
        return steps
    moved = (declared.velocity or 0) if declared.moved is None else declared.moved
    end, top = endurance.end_for_movement(moved, scene.campaign), top_speed(scene, plan.who)
    own = [each.end for each in scene.profile(plan.who).moves if int(each.inches) == top]
    if own and moved < top and min(own) > endurance.end_for_movement(top, scene.campaign):
        end = endurance.share_of_end(min(own), moved, top, scene.campaign)
    elif own and moved <= top:
        end = min(own) if moved == top else min(end, *own)
    return [*steps, Step(f"END to move {notation.inches(moved)}", end, "endurance")]


def power_end(plan: Plan) -> int:
    """For each of the plan's `uses`."""
    return plan.force.power_end * plan.maneuver.end_factor


def total_end(scene: Scene, plan: Plan) -> int:
    push = endurance.end_for_push(plan.declared.push, scene.campaign)
    extra = sum(int(each.value) for each in extra_end(scene, plan))
    return endurance.charged(plan.force.str_end + power_end(plan) * plan.uses + push + extra, scene.campaign)
