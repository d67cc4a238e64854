"""The book's equipment."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Kind
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice

_MARKS = {"normal": "N", "killing": "K", "nnd": " NND", "entangle": " Entangle"}


@dataclass(frozen=True, kw_only=True)
class Stock(Entry):
    """`order` is its place in the book's list."""

    order: int
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class StockWeapon(Stock):
    """`explosion` is the inches per class lost, and `autofire` the most shots in a burst; each is 0 for none.

    `str_min` is for the usual grip: one hand, unless `hands` is 2. `inferred` names the keys that are ours.
    """

    use: Literal["melee", "muscle-powered", "gun", "explosive"]
    dice: str
    kind: Literal["normal", "killing", "nnd", "entangle"]
    energy: bool = False
    armor_piercing: bool = False
    explosion: int = 0
    ocv: int = 0
    range_mod: int = 0
    stun_mod: int = 0
    str_min: int | None = None
    str_per_class: Fraction | None = None
    hands: Fraction = Fraction(1)
    thrown: bool = False
    reach: int = 1
    shots: int | None = None
    recoverable: bool = False
    autofire: int = 0
    ignores_range: bool = False
    ignores_shields: bool = False
    bipod: bool = False
    firearm: bool = False
    cannot_jam: bool = False
    shotgun: bool = False
    notes: tuple[str, ...] = ()
    inferred: tuple[str, ...] = ()

    @property
    def rule(self) -> str:
        return {"melee": "melee-weapons", "explosive": "explosives"}.get(self.use, "ranged-weapons")

    @property
    def damage_dice(self) -> DamageDice:
        return read_damage_dice(self.dice, "killing" if self.kind == "killing" else "normal")

    def damage_text(self, dice: DamageDice | None = None) -> str:
        """As the tables write it, such as `2d6K AP E`: its own dice, or those that it has in someone's hands."""
        marks = (("AP", self.armor_piercing), ("EX", self.explosion), ("E", self.energy))
        return " ".join([f"{dice or self.dice}{_MARKS[self.kind]}", *(mark for mark, has in marks if has)])


@dataclass(frozen=True, kw_only=True)
class Armor(Stock):
    """All of it is resistant. `mass` is a grade of the Mass Limitation."""

    pd: int
    ed: int
    mass: str


@dataclass(frozen=True, kw_only=True)
class Shield(Stock):
    """`dcv` counts against attacks from the front, and is also added to the OCV of a Block."""

    dcv: int
    kg: int
    str_min: int


@dataclass(frozen=True, kw_only=True)
class Sight(Stock):
    """Its figures count only in a Brace, unless it works `unbraced`, and only out to `farthest` inches."""

    ocv: int
    range_mod: int
    unbraced: bool = False
    farthest: int | None = None
    ruling: str | None = None


Item = StockWeapon | Armor | Shield | Sight
T = TypeVar("T", bound=Stock)

WEAPONS = Kind("hero4/weapons", StockWeapon)
ARMOR = Kind("hero4/armor", Armor)
SHIELDS = Kind("hero4/shields", Shield)
SIGHTS = Kind("hero4/sights", Sight)


@dataclass(frozen=True)
class Listed(Generic[T]):
    """A kind in the book's order, for menus and tables."""

    kind: Kind[T]

    def all(self, campaign: Campaign | None = None) -> list[T]:
        return sorted(self.kind.all(campaign), key=lambda each: each.order)


def stock_items(campaign: Campaign) -> dict[str, Item]:
    """Every item by its permanent `KIND/ID`, such as `weapons/dagger`."""
    return {
        f"{kind.folder.partition('/')[2]}/{item.id}": item
        for kind in (WEAPONS, ARMOR, SHIELDS, SIGHTS)
        for item in kind.all(campaign)
    }
