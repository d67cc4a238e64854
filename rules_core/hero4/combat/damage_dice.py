"""Damage dice: how they are written, and what each face is worth. Rolls and odds both count by this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.expression import Expression, Group, parse, tidied
from rules_core.dice.rolling import face_values
from rules_core.errors import RulesError, quoted

DamageKind = Literal["normal", "killing"]

_SUFFIX = re.compile(r"(?<![a-z]) *(?:(?P<killing>[hr]?ka?|killing(?: +attack)?)|n|normal|eb|ha)(?: +damage)?$")
_PIPS_ALONE = re.compile(r"\+?(\d{1,2}) *-? *(?:pips?|points?|pts?)")
_BARE_ONE = re.compile(r"\+?(1)")


@dataclass(frozen=True)
class DamageDice:
    whole: int
    half: bool = False
    pips: int = 0
    kind: DamageKind = "normal"

    @property
    def killing(self) -> bool:
        return self.kind == "killing"

    @property
    def count(self) -> Fraction:
        return self.whole + Fraction(self.half, 2)

    @property
    def thrown(self) -> int:
        return self.whole + self.half

    @property
    def expression(self) -> Expression:
        return Expression((Group(self.whole, half=self.half),), self.pips)

    def __str__(self) -> str:
        """Without the kind: `2d6+1`, `½d6`, `1 pip`."""
        return str(self.expression) if self.thrown or not self.pips else notation.counted(self.pips, "pip")


@lru_cache(maxsize=64)
def read_damage_dice(text: str, kind: DamageKind | None = None) -> DamageDice:
    """`4½d6`, `8d6N`, `2d6+1K`, `2d6 RKA` or `1 pip`. Damage is normal unless the text or `kind` says otherwise."""
    written = tidied(text)
    if suffix := _SUFFIX.search(written):
        stated: DamageKind = "killing" if suffix["killing"] else "normal"
        if kind not in (None, stated):
            raise RulesError(f"{quoted(text)} is {stated} damage, but the kind is set to {kind}.")
        kind, written = stated, written[: suffix.start()].strip()
    if pips := _PIPS_ALONE.fullmatch(written) or (_BARE_ONE.fullmatch(written) if kind == "killing" else None):
        return DamageDice(0, pips=int(pips[1]), kind=kind or "killing")
    expression = parse(written or text)
    groups = expression.groups
    if expression.target is not None or any(each.sides != 6 or each.keep or each.factor != 1 for each in groups):
        raise RulesError(f"Damage is plain d6, such as 8d6, 4½d6 or 2d6+1, unlike {quoted(text)}.")
    if (halves := sum(each.half for each in groups)) > 1:
        raise RulesError(f"Damage has at most one half die, unlike {quoted(text)}.")
    return DamageDice(sum(each.count for each in groups), bool(halves), expression.constant, kind or "normal")


@dataclass(frozen=True)
class _FaceRow:
    body: int
    half_body: int


@dataclass(frozen=True)
class KillingFigures:
    multiplier_modifier: int
    lowest_multiplier: int
    stun_per_body_taken: int


FACES = Table("hero4/tables/damage-faces", _FaceRow)
KILLING = Figures("hero4/figures/killing-damage", KillingFigures)


class Worth(NamedTuple):
    """`total` is the STUN of normal dice and the BODY of killing dice.

    `counted` is the BODY of normal dice, and for either kind the least that a Penetrating attack does.
    """

    total: int
    counted: int


class Rolled(NamedTuple):
    """Damage as rolled. `penetration` is the `counted` of the dice.

    With Reduced Penetration, `halves` holds the `body` and the `penetration` of each half.
    """

    stun: int
    body: int
    penetration: int
    halves: tuple[tuple[int, int], ...] = ()


def face_worths(half: bool, campaign: Campaign) -> tuple[Worth, ...]:
    """What faces 1 to 6 of a whole die, or of a half die, are worth."""
    rows = zip(face_values(6, half), FACES.all(campaign), strict=True)
    return tuple(Worth(total, row.half_body if half else row.body) for total, row in rows)


def each_die(dice: DamageDice, campaign: Campaign) -> list[tuple[Worth, ...]]:
    """The six worths of every die thrown, the half die last. Pips are added by `rolled_damage`."""
    return [face_worths(False, campaign)] * dice.whole + [face_worths(True, campaign)] * dice.half


def worth_of(dice: DamageDice, faces: Sequence[int], campaign: Campaign) -> Worth:
    worths = [die[face - 1] for die, face in zip(each_die(dice, campaign), faces, strict=True)]
    return Worth(sum(each.total for each in worths), sum(each.counted for each in worths))


def multiplier_faces(increase: int, campaign: Campaign) -> tuple[int, ...]:
    """The STUN multiplier that faces 1 to 6 give, with `increase` levels of Increased STUN Multiplier."""
    figures = KILLING.get(campaign)
    change = figures.multiplier_modifier + increase
    return tuple(max(face + change, figures.lowest_multiplier) for face in face_values(6))


def rolled_damage(dice: DamageDice, total: int, counted: int, multiplier: int = 1) -> Rolled:
    """From the summed `Worth` of the dice, before pips. Only killing dice use `multiplier`."""
    total = max(total + dice.pips, 0)
    if dice.kind == "killing":
        return Rolled(total * multiplier, total, counted)
    return Rolled(total, counted, counted)


def extremes(dice: DamageDice, campaign: Campaign) -> tuple[Rolled, Rolled]:
    """The least and the most that these dice can roll, before any multiplier."""
    dice_worths = each_die(dice, campaign)
    least, most = (
        rolled_damage(dice, sum(each.total for each in ends), sum(each.counted for each in ends))
        for ends in ([min(die) for die in dice_worths], [max(die) for die in dice_worths])
    )
    return least, most
