"""Each way to make one attack with one maneuver, and its exact odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from operator import ge

from rules_core.errors import RulesError
from rules_core.hero4.combat import autofire
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled
from rules_core.hero4.combat.damage_odds import Blow
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.fight import costs, harm, stances
from rules_core.hero4.fight.actions.mentalism import ego_hit
from rules_core.hero4.fight.attacks import aiming, dice, hitting, resolving
from rules_core.hero4.fight.attacks.aiming import Contest
from rules_core.hero4.fight.attacks.arsenal import Means
from rules_core.hero4.fight.attacks.declared import Declared
from rules_core.hero4.fight.attacks.plan import Plan, check, plan_attack, total_end
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.matchups.landing import Landing, Landings
from rules_core.hero4.fight.matchups.level_settings import Totals, level_settings
from rules_core.hero4.fight.matchups.setup import Bout

_UNROLLED = Rolled(0, 0, 0)


@dataclass(frozen=True, kw_only=True)
class Option:
    """`works` is the chance that the Power goes off, and `hits` that of each number of hits, counting that.

    An attack that does no damage has no `blow` or `landing`.
    """

    plan: Plan
    levels: Totals
    contest: Contest
    works: Fraction
    hits: dict[int, Fraction]
    blow: Blow | None
    landing: Landing | None
    end: int
    dcv: Tally | None

    @property
    def id(self) -> str:
        return "/".join((self.plan.means.attack.id, self.plan.maneuver.id, ".".join(map(str, self.levels))))

    @cached_property
    def figures(self) -> dict[str, Fraction | int | None]:
        """For each attempt, so a miss counts as nothing."""
        hits, one = self.hits.items(), self.landing
        return {
            "hit": sum(self.hits.values()),
            "stuns": sum(chance * (1 - (1 - one.stuns) ** count) for count, chance in hits) if one else None,
            "knockout": sum(chance * one.knocks_out(count) for count, chance in hits) if one else None,
            "stun": one.mean * sum(chance * count for count, chance in hits) if one else None,
            "end": self.end,
            "dcv": self.dcv.value if self.dcv else None,
        }


def options_for(bout: Bout, landings: Landings, means: Means, maneuver: Maneuver) -> list[Option]:
    """Without the level settings that another beats. The scene is left as it was."""
    before = bout.scene.fight
    try:
        return _unbeaten(list(_options(bout, landings, means, maneuver)))
    finally:
        bout.scene.fight = before


def _options(bout: Bout, landings: Landings, means: Means, maneuver: Maneuver) -> Iterator[Option]:
    scene, who = bout.scene, bout.attacker
    works = _switch_on(bout, means)
    declared = Declared(
        attack=means.attack.id,
        targets=(bout.target,),
        maneuver=maneuver,
        range=None if bout.range is None else Fraction(bout.range),
        velocity=None if maneuver.damage and maneuver.damage.target_velocity else bout.velocity,
    )
    bare, ready = plan_attack(scene, who, declared), scene.fight
    check(scene, bare)
    _refuse_inexact(bare)
    plans = {(0, 0): bare}
    for totals, placed in level_settings(scene, bare).items():
        scene.fight = ready
        scene.update(who, levels=placed)
        if (added := (totals.damage, totals.free_damage)) not in plans:
            plans[added] = plan_attack(scene, who, declared)
        plan = plans[added]
        contest = (
            aiming.against_hex(scene, plan) if means.covers_area else aiming.against_target(scene, plan, bout.target)
        )
        assert contest.needs is not None
        chances = autofire.hit_chances(contest.needs, plan.most_hits, scene.campaign)
        blow, landing = _damage(bout, landings, plan)
        yield Option(
            plan=plan,
            levels=totals,
            contest=contest,
            works=works,
            hits={count: chance * works for count, chance in chances.items() if count},
            blow=blow,
            landing=landing,
            end=total_end(scene, plan),
            dcv=_dcv_after(bout, plan),
        )


def _switch_on(bout: Bout, means: Means) -> Fraction:
    """Shifts to the Power's slot, and gives the chance that it then works."""
    scene, who = bout.scene, bout.attacker
    if means.line is None or means.attack.entry is None:
        return Fraction(1)
    switch = costs.ready(scene, who, means.attack.entry)
    ways = scene.outcomes(lambda: costs.works(scene, who, switch))
    # Concentrating lowers DCV only while a clock runs.
    scene.fight = replace(scene.fight, now=Moment(1, 1))
    scene.succeed(lambda: costs.works(scene, who, switch))
    scene.fight = replace(scene.fight, now=None)
    return Fraction(ways[True], ways.total())


def _refuse_inexact(plan: Plan) -> None:
    if resolving.picks_targets(plan):
        raise RulesError("Matchups do not count the second roll of a Selective or Nonselective area.")
    if plan.means.covers_area and plan.shots > 1:
        raise RulesError("Matchups do not count where each shot of an Autofire area lands.")


def _damage(bout: Bout, landings: Landings, plan: Plan) -> tuple[Blow | None, Landing | None]:
    if plan.means.power == "ego-attack" and plan.attack.dice:
        hit = ego_hit(plan.who, plan.attack, _UNROLLED)
        blow = Blow(plan.attack.dice, hit.attack)
        return blow, landings.of(hit, blow, located=False)
    if (blast := hitting.blast_of(plan)) is None:
        return None, None
    if blast.reduced_penetration and blast.attack.does_body and (blast.dice != _even(blast.dice)):
        # Only an even number of normal dice rolls the same STUN in halves as whole.
        raise RulesError("Matchups do not count the two halves of Reduced Penetration.")
    blow = Blow(blast.dice, blast.attack, blast.increased_multiplier)
    hit = hitting.as_delivered(bout.scene, plan, Hit(rolled=_UNROLLED, attack=blast.attack))
    return blow, landings.of(hit, blow, dice.is_located(bout.scene) and not plan.attack.mental)


def _even(rolled: DamageDice) -> DamageDice:
    return DamageDice(rolled.whole - rolled.whole % 2)


def _dcv_after(bout: Bout, plan: Plan) -> Tally | None:
    bout.scene.update(plan.who, maneuvers=(plan.maneuver.id,))
    if plan.maneuver.attacker_falls:
        harm.fall(bout.scene, plan.who)
    return stances.dcv(bout.scene, plan.who)


def _unbeaten(options: Sequence[Option]) -> list[Option]:
    """Of settings that come to the same, the one with the best roll stays."""
    kept: list[tuple[tuple[float, ...], Option]] = []
    for merits, option in sorted(((_merits(each), each) for each in options), key=_best_first):
        if not any(all(map(ge, better, merits)) for better, _ in kept):
            kept.append((merits, option))
    return [option for _, option in kept]


def _merits(option: Option) -> tuple[float, ...]:
    return tuple(float(value or 0) * (-1 if key == "end" else 1) for key, value in option.figures.items())


def _best_first(scored: tuple[tuple[float, ...], Option]) -> tuple[float, ...]:
    return (*(-each for each in scored[0]), -scored[1].levels.ocv)
