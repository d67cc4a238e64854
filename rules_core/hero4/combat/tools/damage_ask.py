"""The arguments of the `damage` tool."""

import re
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat.hit_locations import AIMS, Aim
from rules_core.hero4.combat.knockback import CIRCUMSTANCES, Circumstance
from rules_core.hero4.combat.tools.damage_fields import AttackFields, TargetFields
from rules_core.notation import plain
from rules_core.toolkit import fields

_REAL, _LOCATION, _KNOCKBACK, _CONDITION = "Real dice", "Hit location", "Knockback", "Target's condition"
_TOTAL = r"(?:[3-9]|1[0-8])"
_RANGES = re.compile(rf"{_TOTAL}(?:-{_TOTAL})?(?:[, ]+{_TOTAL}(?:-{_TOTAL})?)*")
_LOCATING = ("aim", "opt.hit-locations", "opt.hit-locations-for-color")
KILLING, ROLLED_WITH = "killing", "rolled-with"
"""Knockback circumstances that follow from other fields."""


class _OtherCircumstances:
    def all(self, campaign: Campaign | None) -> list[Circumstance]:
        return [each for each in CIRCUMSTANCES.all(campaign) if each.id not in (KILLING, ROLLED_WITH)]


def _read_locations(text: str) -> str:
    written = re.sub(" *- *", "-", plain(text))
    if not _RANGES.fullmatch(written) or any(int(a) > int(b) for a, b in re.findall(r"(\d+)-(\d+)", written)):
        raise RulesError(f"Write locations from 3 to 18 like 3-5, 9-13, unlike {quoted(text)}.")
    return written


@dataclass(frozen=True, kw_only=True)
class Ask(TargetFields, AttackFields):
    faces: tuple[int, ...] | None = fields.faces(
        "Faces", group=_REAL, help="A half die goes last.", rolled_for=("dice", "stun", "body")
    )
    stun: int | None = fields.whole("Or STUN rolled", 0, 99999, default=None, group=_REAL)
    body: int | None = fields.whole("and BODY rolled", 0, 9999, default=None, group=_REAL)
    multiplier: int | None = fields.whole(
        "STUN multiplier",
        1,
        99,
        default=None,
        group=_REAL,
        help="The final number, not the die.",
        rolled_for=("dice", "kind", "increased_multiplier", "stun", "location", *_LOCATING),
    )
    location: int | None = fields.whole(
        "Location roll", 3, 19, default=None, group=_LOCATION, help="The 3d6 total.", rolled_for=_LOCATING
    )
    aim: Aim | None = fields.choice("Aimed at", AIMS, default=None, group=_LOCATION)
    armor_locations: str | None = fields.text(
        "Resistant defense covers", _read_locations, default=None, group=_LOCATION, help="Such as 3-5, 9-13."
    )
    circumstances: tuple[Circumstance, ...] = fields.several("Circumstances", _OtherCircumstances(), group=_KNOCKBACK)
    double_knockback: bool = fields.flag("Double Knockback", group=_KNOCKBACK)
    no_knockback: bool = fields.flag("No Knockback", group=_KNOCKBACK)
    knockback_resistance: int = fields.whole(
        "Knockback Resistance", -99, 999, default=0, group=_KNOCKBACK, help="In inches; negative for Shrinking."
    )
    knockback_faces: tuple[int, ...] | None = fields.faces(
        "Knockback dice", group=_KNOCKBACK, rolled_for=("dice", "kind", "rolled_with", "circumstances")
    )
    current_stun: int | None = fields.whole("STUN before the hit", -999, 9999, default=None, group=_CONDITION)
    rec: int | None = fields.whole("REC", 1, 999, default=None, group=_CONDITION)
    full_body: int | None = fields.whole("Full BODY", 1, 999, default=None, group=_CONDITION)
    current_body: int | None = fields.whole(
        "BODY before the hit", -999, 999, default=None, group=_CONDITION, help="If already hurt."
    )
    ego: int | None = fields.whole("EGO", 0, 999, default=None, group=_CONDITION, help="For Wounding.")
