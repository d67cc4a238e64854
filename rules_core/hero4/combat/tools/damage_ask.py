"""The arguments of the `damage` tool."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.combat.knockback import CIRCUMSTANCES, Circumstance
from rules_core.hero4.combat.tools.damage_fields import ATTACK, AttackFields
from rules_core.hero4.combat.tools.damage_target import TargetFields, location_field
from rules_core.toolkit import fields

_REAL, _KNOCKBACK, _CONDITION = "Real dice", "Knockback", "Target's condition"
_LOCATING = ("aim", "opt.hit-locations", "opt.hit-locations-for-color")
KILLING, ROLLED_WITH = "killing", "rolled-with"
"""Knockback circumstances that follow from other fields."""


class _OtherCircumstances:
    def all(self, campaign: Campaign | None) -> list[Circumstance]:
        return [each for each in CIRCUMSTANCES.all(campaign) if each.id not in (KILLING, ROLLED_WITH)]


@dataclass(frozen=True, kw_only=True)
class Ask(TargetFields, AttackFields):
    reduced_penetration: bool = fields.flag("Reduced Penetration", group=ATTACK)
    faces: tuple[int, ...] | None = fields.faces(
        "Faces", group=_REAL, help="A half die goes last.", rolled_for=("dice", "stun", "body", "reduced_penetration")
    )
    stun: int | None = fields.whole("Or STUN rolled", 0, 99999, default=None, group=_REAL)
    body: int | None = fields.whole("and BODY rolled", 0, 9999, default=None, group=_REAL)
    multiplier: int | None = fields.whole(
        "STUN multiplier",
        0,
        99,
        default=None,
        group=_REAL,
        help="The final number, not the die.",
        rolled_for=("dice", "kind", "increased_multiplier", "stun", "location", *_LOCATING),
    )
    location: int | None = location_field(rolled_for=_LOCATING)
    circumstances: tuple[Circumstance, ...] = fields.several("Circumstances", _OtherCircumstances(), group=_KNOCKBACK)
    double_knockback: bool = fields.flag("Double Knockback", group=_KNOCKBACK)
    no_knockback: bool = fields.flag("No Knockback", group=_KNOCKBACK)
    knockback_resistance: int = fields.whole(
        "Knockback Resistance", -99, 999, default=0, group=_KNOCKBACK, help="In inches; negative for Shrinking."
    )
    knockback_faces: tuple[int, ...] | None = fields.faces(
        "Knockback dice", group=_KNOCKBACK, rolled_for=("dice", "kind", "rolled_with", "circumstances")
    )
    rec: int | None = fields.whole("REC", 1, 999, default=None, group=_CONDITION)
    full_body: int | None = fields.whole("Full BODY", 1, 999, default=None, group=_CONDITION)
    current_body: int | None = fields.whole(
        "BODY before the hit", -999, 999, default=None, group=_CONDITION, help="If already hurt."
    )
    ego: int | None = fields.whole("EGO", 0, 999, default=None, group=_CONDITION, help="For Wounding.")
