"""Which group of Weapon Familiarity or Weapon Element a stock weapon falls in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.characters.equipment.stock import StockWeapon
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.reading import name_key


@dataclass(frozen=True)
class _Groups:
    by_heading: Mapping[str, tuple[str, ...]]
    by_weapon: Mapping[str, tuple[str, ...]]


_GROUPS = Figures("hero4/figures/weapon-groups", _Groups)


def groups_of(weapon: StockWeapon, campaign: Campaign) -> set[str]:
    """Any one of them will do. Empty for a weapon that the book's groups leave out."""
    figures = _GROUPS.get(campaign)
    own = {group for group, weapons in figures.by_weapon.items() if weapon.id in weapons}
    return own or {group for group, headings in figures.by_heading.items() if weapon.group in headings}


def is_familiar(bought: Iterable[Purchase], weapon: StockWeapon, campaign: Campaign) -> bool:
    parts, groups = ability("skill", "weapon-familiarity", campaign).parts, groups_of(weapon, campaign)
    free = any(not parts[each].points for each in groups)
    accepted = groups | {key for key, part in parts.items() if groups & set(part.covers)}
    return free or not groups or any(_names(each, accepted, weapon) for each in bought)


def art_allows(elements: Iterable[Purchase], weapon: StockWeapon | None, campaign: Campaign) -> bool:
    """Any element will do for a Power. An art that paid for bare hands began with a weapon, which no sheet names."""
    groups = groups_of(weapon, campaign) if weapon else set()
    return any(not (weapon and groups) or _names(each, {*groups, "unarmed-combat"}, weapon) for each in elements)


def _names(purchase: Purchase, groups: set[str], weapon: StockWeapon) -> bool:
    return any(purchase.settings.get(each) for each in groups) or name_key(weapon.name) in name_key(purchase.subject)
