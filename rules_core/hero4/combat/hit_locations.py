"""Hit locations: where a blow lands, and the shots that aim for a part of the body."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression, parse
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_dice import KILLING
from rules_core.hero4.combat.success import THREE_D6

RULE = "hit-locations"


@dataclass(frozen=True)
class Location:
    """`roll` is the range of 3d6 totals as printed, such as `7-8`. `ocv` is for a placed shot."""

    id: str
    name: str
    roll: str
    stun_x: int
    normal_stun: Fraction
    body_x: Fraction
    ocv: int
    aliases: tuple[str, ...] = ()

    @property
    def totals(self) -> range:
        ends = self.roll.split("-")
        return range(int(ends[0]), int(ends[-1]) + 1)


@dataclass(frozen=True)
class SpecialShot:
    """A shot at a group of locations, which rolls `dice` in place of 3d6."""

    id: str
    name: str
    ocv: int
    dice: str
    aliases: tuple[str, ...] = ()

    @property
    def expression(self) -> Expression:
        return parse(self.dice)


LOCATIONS = Table("hero4/tables/hit-locations", Location)
SPECIAL_SHOTS = Table("hero4/tables/special-hit-locations", SpecialShot)

Aim = Location | SpecialShot


class _Aims:
    """Every placed shot and then every special shot, as the choices of one field."""

    def all(self, campaign: Campaign | None) -> tuple[Aim, ...]:
        return (*LOCATIONS.all(campaign), *SPECIAL_SHOTS.all(campaign))


AIMS = _Aims()


def location_ways(shot: SpecialShot | None) -> dict[int, int]:
    """The ways to roll each location total, for a special shot or an unaimed blow."""
    return dict(totals(shot.expression if shot else THREE_D6).items())


def location_at(total: int, campaign: Campaign) -> Location:
    """A Low Shot can roll past the end of the table, which counts as its last row."""
    locations = LOCATIONS.all(campaign)
    if total < locations[0].totals.start:
        raise RulesError(f"No hit location has the total {total}.")
    return next((each for each in locations if total in each.totals), locations[-1])


def location_multiplier(location: Location, increase: int, campaign: Campaign) -> int:
    """A Killing Attack's STUN multiplier there, with `increase` levels of Increased STUN Multiplier."""
    return max(location.stun_x + increase, KILLING.get(campaign).lowest_multiplier)
