"""From damage as rolled to damage taken: what multiplies it, what stops it, and what reduces the rest."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat.damage_dice import KILLING, DamageKind
from rules_core.hero4.combat.hit_locations import RULE as LOCATION_RULE
from rules_core.hero4.combat.hit_locations import Location
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_benefit, round_cost, scale_benefit, scale_cost

RULE = "taking-damage"
_ONE = Fraction(1)
_LOCATED, _KILLING_STUN = "normal-stun-location", "house-killing-defense"


@dataclass(frozen=True, kw_only=True)
class Attack:
    """What an attack is, apart from its dice."""

    kind: DamageKind = "normal"
    armor_piercing: bool = False
    penetrating: bool = False
    nnd: bool = False
    avld: bool = False
    stun_only: bool = False
    pulled: bool = False

    @property
    def does_body(self) -> bool:
        return not (self.nnd or self.avld or self.stun_only)


@dataclass(frozen=True, kw_only=True)
class Target:
    """`defense` is the PD or ED that is not resistant, and `resistant` is in addition to it.

    `reduction` is the share that Damage Reduction removes. `surprised` is out of combat, asleep or Knocked Out.
    """

    defense: int = 0
    resistant: int = 0
    con: int | None = None
    hardened: bool = False
    nnd_defense: bool = False
    avld_defense: int = 0
    reduction: Fraction = Fraction(0)
    resistant_reduction: bool = False
    stun_vulnerability: Fraction = _ONE
    body_vulnerability: Fraction = _ONE
    surprised: bool = False
    rolled_with: bool = False

    def stunned_by(self, stun_taken: int) -> bool:
        return self.con is not None and stun_taken > self.con


@dataclass(frozen=True)
class DamageFigures:
    armor_piercing: Fraction
    surprised_stun: Fraction


FIGURES = Figures("hero4/figures/taking-damage", DamageFigures)


class Factor(NamedTuple):
    label: str
    value: Fraction
    rule: str
    ruling: str | None = None


@dataclass(frozen=True)
class Path:
    """The way of STUN, or of BODY, into a target: factors, a defense, and factors again."""

    before: tuple[Factor, ...]
    defense: int
    after: tuple[Factor, ...]


class Taken(NamedTuple):
    """`stun` and `body` are the damage taken; the rest is what each was on the way.

    `stun_in` meets the defenses, and `_through` has passed them, with any Penetrating minimum.
    """

    stun: int
    body: int
    stun_in: int
    stun_through: int
    body_through: int
    stun_reduced: int


class Exposure:
    """One attack against one target at one location, worked out once for any number of rolls."""

    def __init__(self, attack: Attack, target: Target, location: Location | None, campaign: Campaign) -> None:
        self.attack, self.target = attack, target
        self.rounding_ground = ground("damage-rounding", campaign)
        self._scale = scale_benefit if other_reading("damage-rounding", campaign) else scale_cost
        self.pierced = attack.armor_piercing and not target.hardened and not attack.nnd
        share = FIGURES.get(campaign).armor_piercing if self.pierced else _ONE
        self.defenses = defenses(attack, target, campaign)
        self.killing_ground = other_reading(_KILLING_STUN, campaign)
        stun_defense, body_defense = (round_benefit(each * share) for each in self.defenses)
        self.stun = _stun_path(attack, target, location, stun_defense, campaign)
        self.body = _body_path(attack, target, location, body_defense, campaign)
        killing, penetrates = attack.kind == "killing", attack.penetrating and not target.hardened
        self._stun_penetrates, self._body_penetrates = penetrates and not killing, penetrates and killing
        self._stun_per_body = KILLING.get(campaign).stun_per_body_taken if killing else 0
        self._stun_before, self._stun_after = _product(self.stun.before), _product(self.stun.after)
        self._body_before, self._body_after = _product(self.body.before), _product(self.body.after)

    def taken(self, stun: int, body: int, penetration: int = 0, halves: tuple[tuple[int, int], ...] = ()) -> Taken:
        """For the fields of a `Rolled`."""
        stun_in = self._scale(stun, *self._stun_before)
        stun_through = max(stun_in - self.stun.defense, min(penetration, stun_in) if self._stun_penetrates else 0)
        if halves:
            body_through = sum(self.body_past(*half)[1] for half in halves)
        else:
            _, body_through = self.body_past(body, penetration)
        stun_reduced = self._scale(stun_through, *self._stun_after)
        body_taken = self._scale(body_through, *self._body_after)
        stun_taken = max(stun_reduced, body_taken * self._stun_per_body)
        return Taken(stun_taken, body_taken, stun_in, stun_through, body_through, stun_reduced)

    def body_past(self, body: int, penetration: int) -> tuple[int, int]:
        """The BODY that meets the defense, and how much of it passes."""
        body_in = self._scale(body, *self._body_before)
        return body_in, max(body_in - self.body.defense, min(penetration, body_in) if self._body_penetrates else 0)

    def body_unlocated(self, taken: Taken) -> int:
        """The BODY taken, leaving out the location's multiplier. Impairing, disabling and Knockdown also count this."""
        reductions = tuple(each for each in self.body.after if each.rule != LOCATION_RULE)
        return self._scale(taken.body_through, *_product(reductions))


def defenses(attack: Attack, target: Target, campaign: Campaign) -> tuple[int, int]:
    """What counts against the STUN and against the BODY, before Armor Piercing."""
    if attack.nnd:
        return 0, 0
    if attack.avld:
        return target.avld_defense, 0
    both = target.defense + target.resistant
    if attack.kind == "normal":
        return both, both
    if other_reading(_KILLING_STUN, campaign):
        return target.resistant, target.resistant
    return both if target.resistant else 0, target.resistant


def reduction_applies(attack: Attack, target: Target) -> bool:
    return attack.kind == "normal" or attack.nnd or attack.avld or target.resistant_reduction


def body_dealt(body: int, attack: Attack, campaign: Campaign) -> int:
    """The rolled BODY that the attacker puts behind the blow, whoever the target is."""
    return rounded_damage(body * _pulled_share(campaign), campaign) if attack.pulled else body


def rounded_damage(exact: Fraction, campaign: Campaign) -> int:
    return round_benefit(exact) if other_reading("damage-rounding", campaign) else round_cost(exact)


def _pulled_share(campaign: Campaign) -> Fraction:
    damage = MANEUVERS.get("pulling-a-punch", campaign).damage
    return damage.body_factor if damage else _ONE


def _stun_path(attack: Attack, target: Target, location: Location | None, defense: int, campaign: Campaign) -> Path:
    before = [Factor("Vulnerability", target.stun_vulnerability, f"{RULE}#vulnerability")]
    after = _reductions(attack, target, campaign)
    if location and attack.kind == "normal":
        located = Factor(location.name, location.normal_stun, "hit-locations#normal", ground(_LOCATED, campaign))
        (after if other_reading(_LOCATED, campaign) else before).insert(0, located)
    if target.surprised:
        before.append(Factor("Surprised or unconscious", FIGURES.get(campaign).surprised_stun, f"{RULE}#double-stun"))
    if attack.nnd and target.nnd_defense:
        before = [Factor("The target has the NND's defense", Fraction(0), f"{RULE}#nnd")]
    return Path(_changing(before), defense, _changing(after))


def _body_path(attack: Attack, target: Target, location: Location | None, defense: int, campaign: Campaign) -> Path:
    if not attack.does_body:
        anchor = "nnd" if attack.nnd else "avld" if attack.avld else "stun-only"
        return Path((Factor("STUN only", Fraction(0), f"{RULE}#{anchor}"),), 0, ())
    before = [Factor("Pulled punch", _pulled_share(campaign), "pulling-a-punch")] if attack.pulled else []
    before.append(Factor("Vulnerability", target.body_vulnerability, f"{RULE}#vulnerability"))
    after = [Factor(location.name, location.body_x, LOCATION_RULE)] if location else []
    return Path(_changing(before), defense, _changing(after + _reductions(attack, target, campaign)))


def _reductions(attack: Attack, target: Target, campaign: Campaign) -> list[Factor]:
    rolling = MANEUVERS.get("rolling-with-a-punch", campaign)
    factors = [Factor("Rolled with the punch", rolling.damage_taken_factor, rolling.id)] if target.rolled_with else []
    if reduction_applies(attack, target):
        factors.append(Factor("Damage Reduction", 1 - target.reduction, f"{RULE}#damage-reduction"))
    return factors


def _changing(factors: list[Factor]) -> tuple[Factor, ...]:
    return tuple(each for each in factors if each.value != 1)


def _product(factors: tuple[Factor, ...]) -> tuple[int, int]:
    return prod((each.value for each in factors), start=_ONE).as_integer_ratio()
