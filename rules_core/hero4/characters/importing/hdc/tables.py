"""What each of Hero Designer's ids is in this edition. The manual's page on these files describes each key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.catalog import Figures
from rules_core.hero4.characters.importing.hdc.tree import Node

Sets = Mapping[str, bool | int | str]
ANY = "*"


@dataclass(frozen=True, kw_only=True)
class Counterpart:
    to: str = ""
    sets: Sets = field(default_factory=dict)
    options: Mapping[str, Sets] = field(default_factory=dict)
    adders: Mapping[str, Sets] = field(default_factory=dict)
    senses: str = ""
    changed: str = ""
    unmatched: tuple[str, ...] = ()
    if_has: Mapping[str, str] = field(default_factory=dict)
    if_named: Mapping[str, str] = field(default_factory=dict)
    rate: Fraction | None = None
    rates: Mapping[str, Fraction] = field(default_factory=dict)
    spends_levels: bool = False
    keeps: bool = False
    is_custom: bool = False


@dataclass(frozen=True)
class Counterparts:
    rows: Mapping[str, Counterpart]

    def of(self, node: Node) -> Counterpart | None:
        if not (row := self.rows.get(node.id)):
            return None
        words = " ".join(node.get(each) for each in ("INPUT", "ALIAS", "OPTION_ALIAS")).lower()
        others = [key for word, key in row.if_named.items() if word in words]
        others += [row.if_has[each.id] for each in node.children if each.id in row.if_has]
        return self.rows[others[0]] if others else row


@dataclass(frozen=True)
class Words:
    options: Mapping[str, str]
    nearest: Mapping[str, str]
    senses: Mapping[str, str]
    pool_controls: Mapping[str, tuple[str, ...]]
    texts: Mapping[str, str]


ABILITY_IDS = Figures("hero4/figures/hero-designer-abilities", Counterparts)
DISADVANTAGE_IDS = Figures("hero4/figures/hero-designer-disadvantages", Counterparts)
MODIFIER_IDS = Figures("hero4/figures/hero-designer-modifiers", Counterparts)
WORDS = Figures("hero4/figures/hero-designer-words", Words)


def squeezed(words: str) -> str:
    """`Energy Blast`, `energy-blast` and `ENERGY_BLAST` are one name."""
    return re.sub(r"[^A-Z0-9]", "", words.upper())
