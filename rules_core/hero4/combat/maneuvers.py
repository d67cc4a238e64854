"""Combat maneuvers: their shape as data, and when each may be made."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules_core.campaign import OPTIONS, Campaign
from rules_core.catalog import Entry, Kind
from rules_core.errors import RulesError
from rules_core.hero4.combat.house import house_notes
from rules_core.readings import PREFIX as READING_PREFIX
from rules_core.toolkit.outcome import Note

RULE = "combat-maneuvers"
ROUNDING_RULING = "velocity-rounding"
HOUSE_GRAB = "house-grab"


@dataclass(frozen=True, kw_only=True)
class Blow:
    """The damage that a maneuver does. `dice` add to STR in a normal attack, and are the base of any other kind."""

    kind: Literal["normal", "killing", "nnd"] = "normal"
    str_factor: Fraction = Fraction(1)
    push_after_factor: bool = False
    dice: Fraction = Fraction(0)
    velocity_per_die: int | None = None
    velocity_ground: str | None = None
    """What the step for velocity cites, where a reading has changed those dice."""
    target_velocity: bool = False
    """The velocity is the target's, and only complete steps of it count."""
    body_factor: Fraction = Fraction(1)
    recoil: Fraction = Fraction(0)
    """The share of the damage that the attacker takes."""
    recoil_if_unmoved: Fraction | None = None
    """That share when the target is neither knocked down nor back, where it differs."""
    weapon_breaks_at: int | None = None
    """Where set, a held weapon takes the attacker's share, and breaks at this many times its own damage."""
    any_attack_classes: int = 0
    """Added to the finished attack, of whatever kind and at any range. They take the place of `str_factor`."""
    clubs: bool = False
    """Killing damage becomes normal damage of the same class."""

    @property
    def pulled(self) -> bool:
        return self.body_factor != 1


@dataclass(frozen=True, kw_only=True)
class Contest:
    """The roll of STR against STR that a maneuver leads to."""

    kind: Literal["hold", "escape", "disarm"]
    str_bonus: int = 0


@dataclass(frozen=True, kw_only=True)
class Maneuver(Entry):
    """`phase` is None where the time varies. A maneuver with a `cost` is martial."""

    group: str
    effect: str
    phase: Fraction | None
    ocv: int
    dcv: int
    order: int = 0
    option: str | None = None
    cost: int | None = None
    cost_ground: str | None = None
    abort: bool = False
    roll: Literal["attack", "block", "none"] = "attack"
    """An attack is rolled against DCV, and a block against the attacker's OCV."""
    dcv_factor: Fraction = Fraction(1)
    dcv_ground: str | None = None
    range_offset: int = 0
    velocity_per_ocv: int | None = None
    whole_velocity_steps: bool = False
    """The other reading of how its own velocity rounds."""
    whole_class_steps: bool = False
    """The other reading of how `ocv_by_classes` rounds."""
    dice_per_ocv: int | None = None
    ocv_per_extra_target: int = 0
    ocv_per_earlier_block: int = 0
    extra_segments: int = 0
    damage_taken_factor: Fraction = Fraction(1)
    target_falls: bool = False
    attacker_falls: bool = False
    damage: Blow | None = None
    contest: Contest | None = None
    house: bool = False
    """A house rule adds it or changes it."""
    weapon: Literal["any", "needed", "never", "against-weapons", "gun"] = "any"
    """When its user must be armed."""
    ocv_by_classes: bool = False
    """`dice_per_ocv` divides the attack's Damage Classes, in place of counting its dice."""
    end_factor: int = 1
    end_per_attack: bool = False
    attacks_per_spd: int | None = None
    repeat_bars_abort: bool = False
    at_hex: bool = False
    """One roll is made against the area, in place of a roll against each target."""
    bars_actions: bool = False
    """Its user can do nothing else until the next Phase, not even abort."""
    lost_by_moving: bool = False
    exposed_segments: int | None = None
    """How many Segments later its user is back behind cover; 0 is as this one ends."""
    hand_to_hand: bool = False
    """A maneuver for shooting that a blow can be made with too."""
    initiative: int = 0
    initiative_die: bool = False

    @property
    def label(self) -> str:
        """Its name in a step of the working."""
        return f"{self.name} (house rule)" if self.house else self.name

    @property
    def martial(self) -> bool:
        return self.cost is not None

    @property
    def velocity_ground(self) -> str:
        return READING_PREFIX + ROUNDING_RULING if self.whole_velocity_steps else ROUNDING_RULING


MANEUVERS = Kind("hero4/maneuvers", Maneuver)


@dataclass(frozen=True)
class Selection:
    """The maneuvers that pass a test, as the choices of a tool."""

    test: Callable[[Maneuver], object]

    def all(self, campaign: Campaign | None) -> tuple[Maneuver, ...]:
        return tuple(each for each in MANEUVERS.all(campaign) if self.test(each))


def refuse_arms(maneuver: Maneuver, armed: bool, field: str, *, against_weapon: bool = False) -> None:
    """Raises where the maneuver cannot be made with, or without, a weapon in hand."""
    faults = {
        "needed": (not armed, "needs a weapon"),
        "never": (armed, "is made without a weapon"),
        "against-weapons": (against_weapon and not armed, "needs a weapon to stop a weapon"),
    }
    broken, reason = faults.get(maneuver.weapon, (False, ""))
    if broken:
        raise RulesError(f"{maneuver.label} {reason}.", field)


def exposure(maneuver: Maneuver) -> str | None:
    """For how long one who fires from hiding can be attacked."""
    if (count := maneuver.exposed_segments) is None:
        return None
    later = "in the next Segment" if count == 1 else f"{count} Segments later"
    return f"until the same DEX {later}" if count else "until this Segment ends (house rule)"


def as_throw(grab: Maneuver, campaign: Campaign) -> Maneuver:
    """A Grab that goes on to a throw. In the book that does the same as a squeeze."""
    if not (grab.contest and grab.contest.kind == "hold" and grab.damage and grab.damage.kind == "normal"):
        raise RulesError(f"{grab.name} is not a Grab that can go on to a throw.", "grab_throw")
    if not campaign.uses(HOUSE_GRAB):
        return grab
    throw = MANEUVERS.get("martial-throw", campaign)
    return replace(grab, damage=throw.damage, target_falls=throw.target_falls, house=True)


def option_notes(maneuver: Maneuver, campaign: Campaign) -> tuple[Note, ...]:
    """Its house rules, after a warning when it belongs to an optional rule that the campaign does not use."""
    house = house_notes(maneuver.id, campaign) if campaign.settings else ()
    if maneuver.option is None or campaign.uses(maneuver.option):
        return house
    option = OPTIONS.get(maneuver.option, campaign)
    off = Note(f"{maneuver.name} needs the GM's consent: “{option.name}” is off.", option.rule, warning=True)
    return (off, *house)
