"""A character as typed values. It holds choices only; every cost is derived. Each field is a key of the stored file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.frameworks.framework import Framework

SheetKind = Literal["character", "follower", "form", "duplicate", "vehicle", "base", "automaton", "computer", "ai"]


@dataclass(frozen=True, kw_only=True)
class Source:
    """The words that an entry was imported from, and the cost printed beside them."""

    text: str
    cost: int | None = None


@dataclass(frozen=True, kw_only=True)
class Custom:
    """Anything that the rules here cannot cost."""

    name: str
    points: int = 0
    disadvantage: bool = False


@dataclass(frozen=True, kw_only=True)
class Package:
    """A Package Deal. Its members name it as their `parent`. `maxima` are those that it changes."""

    name: str
    maxima: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Sold:
    """Inches of the Running or Swimming that everyone has, given up for points."""

    mode: Literal["running", "swimming"]
    inches: int


@dataclass(frozen=True, kw_only=True)
class Gear:
    """Equipment, which costs no points. `item` is a stock item's `KIND/ID`; `settings` are choices about it."""

    item: str = ""
    name: str = ""
    quantity: int = 1
    grams: int | None = None
    carried: bool = True
    settings: Mapping[str, bool | int | str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Exactly one of `power` to `companion` is set. A slot or a package's member follows its `parent`."""

    id: str
    power: Build | None = None
    purchase: Purchase | None = None
    framework: Framework | None = None
    package: Package | None = None
    sold: Sold | None = None
    gear: Gear | None = None
    custom: Custom | None = None
    companion: "Character | None" = None
    parent: str | None = None
    fixed: bool = False
    copies: int = 1
    notes: str = ""
    source: Source | None = None

    @property
    def is_disadvantage(self) -> bool:
        if self.purchase:
            return self.purchase.category == "disadvantage"
        return bool(self.custom and self.custom.disadvantage)


PAYLOADS = ("power", "purchase", "framework", "package", "sold", "gear", "custom", "companion")


@dataclass(frozen=True, kw_only=True)
class Experience:
    """One line of the log. Only awards change what the character may spend."""

    id: str
    points: int
    kind: Literal["award", "spent"] = "award"
    note: str = ""
    date: str = ""


@dataclass(frozen=True, kw_only=True)
class CampaignReference:
    id: str
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Character:
    """A Characteristic that is absent stays at its base. `waivers` are the keys of problems that the GM allows.

    `heroic` and `base_points` tell its type, whose limit on Disadvantages holds unless `most_disadvantages` is set.
    """

    id: str
    name: str = ""
    kind: SheetKind = "character"
    campaign: CampaignReference | None = None
    heroic: bool = False
    base_points: int = 100
    most_disadvantages: int | None = None
    about: Mapping[str, str] = field(default_factory=dict)
    characteristics: Mapping[str, int] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()
    experience: tuple[Experience, ...] = ()
    waivers: tuple[str, ...] = ()
