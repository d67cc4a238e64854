"""The order of action within a Segment, and who is first when two act at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, TypeVar

from rules_core.campaign import Campaign
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.phases import has_phase
from rules_core.hero4.combat.success import characteristic_roll, margin_of

T = TypeVar("T")
HOUSE_REFLEXES, HOUSE_PHASE_ZERO = "house-lightning-reflexes", "house-phase-zero"


@dataclass(frozen=True)
class Combatant:
    """`ego` is given only for a character who may use a Mental Power. `reflexes` is Lightning Reflexes.

    `haste` is what a Hipshot or Hurry adds to DEX for this Phase.
    """

    name: str
    spd: int
    dex: int
    ego: int | None = None
    reflexes: int = 0
    haste: int = 0


@dataclass(frozen=True)
class Place:
    """Where a character comes in the count. A mentalist has two places, and uses one of them."""

    combatant: Combatant
    count: int
    mental: bool = False


def order_of_action(group: Sequence[Combatant], segment: int, campaign: Campaign) -> list[tuple[Place, ...]]:
    """Highest count first. Places that share a tuple are tied."""
    return _in_order([each for each in group if has_phase(each.spd, segment, campaign)], campaign)


def phase_zero(chosen: Sequence[Combatant], campaign: Campaign) -> list[tuple[Place, ...]]:
    """Those whom the GM lets act before the fight's first Segment, whatever their SPD."""
    return _in_order(chosen, campaign) if campaign.uses(HOUSE_PHASE_ZERO) else []


def acts_at(dex: int, reflexes: int, campaign: Campaign) -> int:
    return dex + (reflexes if campaign.uses(HOUSE_REFLEXES) else 0)


def _in_order(acting: Sequence[Combatant], campaign: Campaign) -> list[tuple[Place, ...]]:
    places = [Place(each, acts_at(each.dex, each.reflexes, campaign) + each.haste) for each in acting]
    places += [
        Place(each.combatant, ego, mental=True)
        for each in places
        if (ego := each.combatant.ego) is not None and ego != each.count
    ]
    places.sort(key=lambda place: -place.count)
    return [tuple(tied) for _, tied in groupby(places, key=lambda place: place.count)]


def haste(maneuver: Maneuver, face: int) -> int:
    """What a maneuver adds to DEX for the order of action alone. `face` counts only if it has an `initiative_die`."""
    return maneuver.initiative + (face if maneuver.initiative_die else 0)


def roll_off(tied: Sequence[T], roll: Callable[[Sequence[T]], Sequence[int]]) -> list[T]:
    """Each rolls a die and the highest goes first; those still tied roll again."""
    if len(tied) < 2:
        return list(tied)
    faces = roll(tied)
    ordered: list[T] = []
    for high in sorted(set(faces), reverse=True):
        ordered += roll_off([each for each, face in zip(tied, faces, strict=True) if face == high], roll)
    return ordered


def contest_margin(characteristic: int, total: int, campaign: Campaign) -> int:
    """By how much a DEX Roll was made, or an EGO Roll for a Mental Power."""
    return margin_of(total, characteristic_roll(characteristic, campaign), campaign)


def first_to_act(holder_margin: int, other_margin: int) -> Literal["holder", "other", "both"]:
    """For attacks and moves. A defensive action goes first without a roll."""
    if holder_margin == other_margin:
        return "both"
    return "holder" if holder_margin > other_margin else "other"
