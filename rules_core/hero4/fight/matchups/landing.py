"""The STUN that one hit does to the target, over every location, Activation Roll and face of the dice."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from rules_core.dice.distribution import Distribution, chances_to_reach
from rules_core.errors import RulesError
from rules_core.hero4.combat import knockout
from rules_core.hero4.combat.damage_odds import Blow, damage_spread
from rules_core.hero4.combat.damage_taken import Attack, Target
from rules_core.hero4.combat.hit_locations import Location, location_at, location_ways
from rules_core.hero4.fight import harm, vitals
from rules_core.hero4.fight.guard import Hit, guard_against
from rules_core.hero4.fight.matchups.rehearsal import Rehearsal

MOST_DICE = 60
Cases = dict[Attack, Counter[tuple[Location | None, Target]]]
"""The ways that a hit can find the target, under the attack as its defenses leave it."""


@dataclass(frozen=True)
class Landing:
    """`con` is None for a target that cannot be Stunned, and `to_lose` is the STUN that Knocks it Out."""

    stun: Distribution
    con: int | None
    to_lose: int
    cases: Cases
    _knockouts: dict[int, Fraction] = field(default_factory=dict)

    @cached_property
    def mean(self) -> Fraction:
        return self.stun.mean

    @cached_property
    def stuns(self) -> Fraction:
        target = Target(con=self.con)
        return Fraction(sum(ways for taken, ways in self.stun.items() if target.stunned_by(taken)), self.stun.ways)

    def knocks_out(self, hits: int) -> Fraction:
        if hits not in self._knockouts:
            reachable = self.stun.highest * hits >= self.to_lose
            chances = islice(chances_to_reach(self.stun, self.to_lose), hits - 1, None)
            self._knockouts[hits] = next(chances) if reachable else Fraction(0)
        return self._knockouts[hits]


@dataclass
class Landings:
    """Attacks that differ only in their dice share the target's defenses, and equal dice share their spread."""

    scene: Rehearsal
    target: str
    _cases: dict[tuple[Hit, bool], Cases] = field(default_factory=dict)
    _found: dict[tuple[Hit, bool, Blow], Landing] = field(default_factory=dict)

    def of(self, hit: Hit, blow: Blow, located: bool) -> Landing:
        """The `rolled` and `location` of `hit` are not read."""
        if blow.dice.thrown > MOST_DICE:
            raise RulesError(f"That is {blow.dice.thrown} dice; the limit for matchups is {MOST_DICE}.")
        if (hit, located) not in self._cases:
            self._cases[hit, located] = self._met(hit, located)
        if (hit, located, blow) not in self._found:
            self._found[hit, located, blow] = self._landing(blow, self._cases[hit, located])
        return self._found[hit, located, blow]

    def _met(self, hit: Hit, located: bool) -> Cases:
        scene, campaign = self.scene, self.scene.campaign
        if not (hit.does_stun and vitals.has(scene, self.target, "stun")) or harm.untouched(scene, self.target, hit):
            return {}
        in_parts = any(each.locations for each in scene.profile(self.target).defenses.layers)
        cases: Cases = {}
        guards: Counter[tuple[Attack, Target]] = Counter()
        for total, ways in location_ways(None).items():
            if in_parts or not guards:
                guards = self._guards(replace(hit, location=total))
            for (attack, target), often in guards.items():
                location = location_at(total, campaign) if located else None
                cases.setdefault(attack, Counter())[location, target] += ways * often
        return cases

    def _guards(self, hit: Hit) -> Counter[tuple[Attack, Target]]:
        return self.scene.outcomes(lambda: guard_against(self.scene, self.target, hit)[:2])

    def _landing(self, blow: Blow, cases: Cases) -> Landing:
        scene, who = self.scene, self.target
        if not cases:
            return Landing(Distribution(0, (1,)), None, 1, cases)
        ways: Counter[int] = Counter()
        for attack, landings in cases.items():
            ways.update(dict(damage_spread(replace(blow, attack=attack), landings, scene.campaign).stun.items()))
        con = None if "cannot-be-stunned" in scene.profile(who).powers else vitals.figure(scene, who, "con")
        to_lose = vitals.left(scene, who, "stun") - knockout.FIGURES.get(scene.campaign).out_at
        return Landing(Distribution.of(ways), con, max(to_lose, 1), cases)
