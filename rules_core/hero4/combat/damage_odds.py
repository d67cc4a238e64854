"""The exact spread of damage through defenses, counted by the same functions that resolve one roll."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.dice.distribution import Distribution, joint_totals, total_of
from rules_core.hero4.combat.damage_dice import DamageDice, each_die, multiplier_faces, rolled_damage
from rules_core.hero4.combat.damage_taken import Attack, Exposure, Target
from rules_core.hero4.combat.hit_locations import Location, location_multiplier

Landings = Mapping[tuple[Location | None, Target], int]
"""The ways that a hit can land on each location, and the target as it is there. None leaves the damage alone."""


@dataclass(frozen=True)
class Blow:
    dice: DamageDice
    attack: Attack
    increased_multiplier: int = 0


@dataclass(frozen=True)
class Spread:
    """The STUN and the BODY taken from one hit."""

    stun: Distribution
    body: Distribution


def damage_spread(blow: Blow, landings: Landings, campaign: Campaign) -> Spread:
    for_stun, for_body = _rolls(blow, campaign)
    stun: Counter[int] = Counter()
    body: Counter[int] = Counter()
    for exposure, multiplier, weight in _cases(blow, landings, campaign):
        for rolls, ways, part in ((for_stun, stun, 0), (for_body, body, 1)):
            for (total, counted), count in rolls.items():
                ways[exposure.taken(*rolled_damage(blow.dice, total, counted, multiplier))[part]] += count * weight
    return Spread(Distribution.of(stun), Distribution.of(body))


def _cases(blow: Blow, landings: Landings, campaign: Campaign) -> Iterator[tuple[Exposure, int, int]]:
    for (location, target), weight in landings.items():
        exposure = Exposure(blow.attack, target, location, campaign)
        if not blow.dice.killing:
            yield exposure, 1, weight
        elif location:
            yield exposure, location_multiplier(location, blow.increased_multiplier, campaign), weight
        else:
            for multiplier, faces in Counter(multiplier_faces(blow.increased_multiplier, campaign)).items():
                yield exposure, multiplier, weight * faces


def _rolls(blow: Blow, campaign: Campaign) -> tuple[dict[tuple[int, int], int], dict[tuple[int, int], int]]:
    """The ways to each summed `Worth`, as far as STUN depends on it and as far as BODY does.

    Only Penetrating needs both sums at once, and counting them apart is far quicker.
    """
    dice = each_die(blow.dice, campaign)
    if blow.attack.penetrating:
        joint = joint_totals(dice)
        if blow.dice.killing:
            return joint, joint
        for_stun = joint
    else:
        totals = total_of([face.total for face in die] for die in dice)
        for_stun = {(total, 0): count for total, count in totals.items()}
        if blow.dice.killing:
            return for_stun, for_stun
    counts = total_of([face.counted for face in die] for die in dice)
    return for_stun, {(0, counted): count for counted, count in counts.items()}
