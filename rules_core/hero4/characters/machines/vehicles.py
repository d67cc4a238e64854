"""A vehicle's Characteristics and movement, and the book's stock vehicles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.characteristics import CharacteristicCosts
from rules_core.hero4.characters.machines.rows import Listed, price
from rules_core.hero4.characters.machines.sizes import vehicle_size
from rules_core.hero4.powers import costing, parts
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import number, times
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True, kw_only=True)
class Stock:
    """`defense` is from the front, and from everywhere unless there is a `side_defense`."""

    id: str
    name: str
    group: str
    size: int
    defense: int
    side_defense: int | None = None
    dex: int
    spd: int
    inches: int
    multiple: int


@dataclass(frozen=True)
class Mode:
    """`id` is the Power that buys it."""

    id: str
    name: str
    free: int


@dataclass(frozen=True)
class _ListedPrices:
    """Where the table of vehicle movement departs from the Powers."""

    listed_tunneling_minimum: int
    listed_free_multiple: int


MOVEMENT_RULING = "vehicle-movement-costs"
_LISTED = Figures("hero4/figures/machines", _ListedPrices)
CHARACTERISTICS = Table("hero4/tables/vehicle-characteristics", Listed)
STOCK = Table("hero4/tables/vehicle-list", Stock)
MODES = Table("hero4/tables/vehicle-movement", Mode)


def vehicle_rows(values: Mapping[str, int], campaign: Campaign) -> CharacteristicCosts:
    """`size` counts rows of the size table from 0. `str` and `body` are totals, with what Size gives."""
    size = vehicle_size(values.get("size", 0), campaign)
    figured = {"str": size.strength, "body": size.body}
    return price(CHARACTERISTICS.all(campaign), values, figured, "vehicle-characteristics", campaign)


def max_per_turn(spd: int, inches: int, multiple: int) -> int:
    return spd * inches * multiple


def without_human_limits(campaign: Campaign) -> Campaign:
    """For pricing a vehicle's Powers: a heroic game's maxima on Running and Swimming are for people."""
    campaign = at_level(campaign, heroic=False)
    if not other_reading(MOVEMENT_RULING, campaign):
        return campaign
    listed = _LISTED.get(campaign)
    changes = {
        "powers/tunneling.minimum": listed.listed_tunneling_minimum,
        "powers/teleportation.parts.noncombat.free": listed.listed_free_multiple,
    }
    return Campaign.of({**campaign.settings, **changes}, campaign.has_document)


@dataclass(frozen=True)
class Movement:
    inches: int
    multiple: int
    cost: int


def movement(mode: Mode, inches: int, multiple: int | None, limits: Sequence[Modifier], campaign: Campaign) -> Movement:
    """`inches` is the whole combat move, with the free ones. No `multiple` means the free one."""
    power = POWERS.get(mode.id, without_human_limits(campaign))
    free_multiple = int(power.parts["noncombat"].free)
    multiple = multiple or free_multiple
    if multiple < free_multiple:
        raise RulesError(f"{mode.name} comes with {times(free_multiple)}.", "multiple")
    if not inches and not mode.free:
        raise RulesError(f"Give the inches of {mode.name}.", "inches")
    settings = {"inches": max(inches - mode.free, 0)} | ({"noncombat": multiple} if multiple > free_multiple else {})
    bought = costing.cost(
        Build(power=mode.id, settings=settings, modifiers=tuple(limits)), without_human_limits(campaign)
    ).real
    sold = max(mode.free - inches, 0) * int(parts.rate(power.parts["inches"], campaign))
    return Movement(inches, multiple, bought - sold)


def extra_defense(defense: int, coverage: Modifier, campaign: Campaign) -> Step:
    """DEF that covers only some of the vehicle. It is priced as Armor is, but has no minimum."""
    rate = next(each.cost for each in CHARACTERISTICS.all(campaign) if each.id == "def")
    armor = Build(power="armor", settings={"pd": defense, "ed": defense}, modifiers=(coverage,))
    piece, _ = costing.modified(armor, defense * rate, campaign)
    label = f"+{defense} DEF with Limited Coverage: {piece.active} / {number(1 + piece.limitations)}"
    return Step(label, piece.real, "limited-coverage")
