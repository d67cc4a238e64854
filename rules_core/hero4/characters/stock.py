"""The ready-made ordinary people."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Kind
from rules_core.hero4.characters.characteristics import cost_characteristics


@dataclass(frozen=True)
class Item:
    text: str
    points: int


@dataclass(frozen=True, kw_only=True)
class StockCharacter(Entry):
    """`inferred` lists the Characteristics whose values are ours."""

    order: int
    base: int
    characteristics: Mapping[str, int]
    abilities: tuple[Item, ...]
    disadvantages: tuple[Item, ...] = ()
    inferred: tuple[str, ...] = ()


@dataclass(frozen=True)
class StockCosts:
    characteristics: int
    abilities: int
    disadvantages: int
    unspent: int


STOCK_CHARACTERS = Kind("hero4/stock-characters", StockCharacter)


def stock_costs(stock_id: str, campaign: Campaign) -> StockCosts:
    stock = STOCK_CHARACTERS.get(stock_id, campaign)
    characteristics = cost_characteristics(stock.characteristics, None, campaign).total
    abilities = sum(each.points for each in stock.abilities)
    disadvantages = sum(each.points for each in stock.disadvantages)
    unspent = stock.base + disadvantages - characteristics - abilities
    return StockCosts(characteristics, abilities, disadvantages, unspent)
