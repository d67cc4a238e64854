"""The target of a hit and where it is struck, as `damage` and `odds` both ask for it and treat it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat import knockout
from rules_core.hero4.combat.damage_taken import Target
from rules_core.hero4.combat.hit_locations import AIMS, Aim, Location, location_ways
from rules_core.hero4.combat.sectional_defenses import armor_applies
from rules_core.notation import plain
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note

SECTIONAL = "sectional-defenses"
LOCATION_OPTIONS = ("hit-locations", "hit-locations-for-color")
_TARGET, _LOCATION = "More about the target", "Hit location"
_TOTAL = r"(?:[3-9]|1[0-8])"
_RANGES = re.compile(rf"{_TOTAL}(?:-{_TOTAL})?(?:[, ]+{_TOTAL}(?:-{_TOTAL})?)*")


@dataclass(frozen=True)
class Grade:
    """One size of Damage Reduction or of Vulnerability."""

    id: str
    name: str
    value: Fraction
    aliases: tuple[str, ...] = ()


REDUCTIONS = Table("hero4/tables/damage-reduction", Grade)
VULNERABILITIES = Table("hero4/tables/vulnerability", Grade)


def _read_locations(text: str) -> str:
    written = re.sub(" *- *", "-", plain(text))
    if not _RANGES.fullmatch(written) or any(int(a) > int(b) for a, b in re.findall(r"(\d+)-(\d+)", written)):
        raise RulesError(f"Write locations from 3 to 18 like 3-5, 9-13, unlike {quoted(text)}.")
    return written


def location_field(**hints: Any) -> Any:
    return fields.whole("Location roll", 3, 19, default=None, group=_LOCATION, help="The 3d6 total.", **hints)


def locations_count(campaign: Campaign) -> bool:
    """Whether a location changes the damage, and is not just for color."""
    in_full, for_color = map(campaign.uses, LOCATION_OPTIONS)
    return in_full or not for_color


@dataclass(frozen=True, kw_only=True)
class TargetFields:
    defense: int = fields.whole("PD or ED", 0, 999, default=0, help="The part that is not resistant.")
    resistant: int = fields.whole("Resistant defense", 0, 999, default=0, help="In addition, such as armor.")
    con: int | None = fields.whole("CON", 0, 999, default=None, help="To check for Stunning.")
    current_stun: int | None = fields.whole(
        "Target's STUN", -999, 9999, default=None, help="Before the hit, to check for a Knockout."
    )
    hardened: bool = fields.flag("Hardened defenses", group=_TARGET)
    surprised: bool = fields.flag("Surprised out of combat, asleep or Knocked Out", group=_TARGET)
    rolled_with: bool = fields.flag("Rolled with the punch", group=_TARGET)
    nnd_defense: bool = fields.flag("Has the NND's defense", group=_TARGET, shown_when={"nnd": ("true",)})
    avld_defense: int = fields.whole(
        "Defense against the AVLD", 0, 999, default=0, group=_TARGET, shown_when={"avld": ("true",)}
    )
    reduction: Grade | None = fields.choice("Damage Reduction", REDUCTIONS, default=None, group=_TARGET)
    resistant_reduction: bool = fields.flag("The Damage Reduction is resistant", group=_TARGET)
    stun_vulnerability: Grade | None = fields.choice("STUN Vulnerability", VULNERABILITIES, default=None, group=_TARGET)
    body_vulnerability: Grade | None = fields.choice("BODY Vulnerability", VULNERABILITIES, default=None, group=_TARGET)
    location: int | None = location_field()
    aim: Aim | None = fields.choice("Aimed at", AIMS, default=None, group=_LOCATION)
    armor_locations: str | None = fields.text(
        "Resistant defense covers", _read_locations, default=None, group=_LOCATION, help="Such as 3-5, 9-13."
    )

    def location_totals(self, campaign: Campaign) -> dict[int, int]:
        """The ways to each location total that the hit may have. Empty where no location is in play."""
        if self.location is None and self.aim is None and not any(map(campaign.uses, LOCATION_OPTIONS)):
            return {}
        ways = dict.fromkeys(self.aim.totals, 1) if isinstance(self.aim, Location) else location_ways(self.aim)
        if self.location is not None:
            if self.location not in ways:
                reach = " to ".join(dict.fromkeys(map(str, (min(ways), max(ways)))))
                name = self.aim.name if self.aim else "A location roll"
                raise RulesError(f"{name} is {reach}, not {self.location}.", "location")
            return {self.location: 1}
        if isinstance(self.aim, Location):
            # The attacker picks the number, and so finds any gap in the armor.
            return {min(ways, key=lambda total: self.armored_at(total, campaign)): 1}
        return ways

    def armored_at(self, total: int | None, campaign: Campaign) -> bool:
        return total is None or self.armor_locations is None or armor_applies(self.armor_locations, total, campaign)

    def armor_notes(self, campaign: Campaign) -> list[Note]:
        """A warning where partial armor was given and cannot be used."""
        if self.armor_locations is None or (campaign.uses(SECTIONAL) and self.location_totals(campaign)):
            return []
        text = "The armor counts everywhere: partial armor needs a hit location and the Sectional defenses rule."
        return [Note(text, SECTIONAL, warning=True)]

    def knocked_out(self, campaign: Campaign) -> bool:
        return self.current_stun is not None and knockout.is_out(self.current_stun, campaign)

    def target(self, total: int | None, campaign: Campaign) -> Target:
        """As a hit on this location total finds it: perhaps already unconscious, or without armor there."""
        return Target(
            defense=self.defense,
            resistant=self.resistant if self.armored_at(total, campaign) else 0,
            con=self.con,
            hardened=self.hardened,
            nnd_defense=self.nnd_defense,
            avld_defense=self.avld_defense,
            reduction=self.reduction.value if self.reduction else Fraction(0),
            resistant_reduction=self.resistant_reduction,
            stun_vulnerability=self.stun_vulnerability.value if self.stun_vulnerability else Fraction(1),
            body_vulnerability=self.body_vulnerability.value if self.body_vulnerability else Fraction(1),
            surprised=self.surprised or self.knocked_out(campaign),
            rolled_with=self.rolled_with,
        )
