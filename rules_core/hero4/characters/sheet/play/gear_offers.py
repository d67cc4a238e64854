"""Stock equipment, as the box that adds things lists it."""

from collections.abc import Iterator

from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment.stock import Armor, Item, Shield, StockWeapon, stock_items
from rules_core.hero4.characters.sheet.play.gear import other_names, rule_of
from rules_core.notation import signed


def stock_offers(campaign: Campaign) -> Iterator[tuple[str, tuple[str, ...], str, str, str]]:
    """Each item's name, other names, rule, line and summary."""
    for item in stock_items(campaign).values():
        others = (*other_names(item), *[item.group] * bool(item.group))
        yield item.name, others, rule_of(item), item.name, _summary(item)


def _summary(item: Item) -> str:
    if isinstance(item, StockWeapon):
        minimum = "" if item.str_min is None else f", STR Min {item.str_min}"
        return f"Weapon: {item.damage_text()}, {signed(item.ocv)} OCV{minimum}"
    if isinstance(item, Armor):
        return f"Armor: {item.pd} PD/{item.ed} ED, resistant"
    if isinstance(item, Shield):
        return f"Shield: {signed(item.dcv)} DCV, STR Min {item.str_min}"
    return f"Sight: {signed(item.ocv)} OCV, {signed(item.range_mod)} R Mod"
