"""What Hero Builder's tools share: their fields, and the dice of a point."""

from typing import Any, Unpack

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.expression import Expression, parse
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError
from rules_core.hero_builder import points
from rules_core.hero_builder.rolls import TIE_RULING
from rules_core.toolkit import fields
from rules_core.toolkit.fields import Hints
from rules_core.toolkit.outcome import Step, Value

REAL, OURS = "Real dice", "Our assumptions"
_MOST_SIDES = 100


def bonus_field(label: str, **hints: Unpack[Hints]) -> Any:
    hints.setdefault("default", 0)
    return fields.whole(label, -99, 99, **hints)


def total_field(label: str, **hints: Unpack[Hints]) -> Any:
    """What the 3d8 came to, before any bonus."""
    hints.update({"default": None, "group": REAL, "rolled_for": ()})
    return fields.whole(label, 3, 24, **hints)


def faces_field(label: str, *voided_by: str, **hints: Unpack[Hints]) -> Any:
    """The roll that reads them checks each against its die."""
    hints.update({"group": REAL, "rolled_for": voided_by})
    return fields.faces(label, _MOST_SIDES, **hints)


def point_field(**hints: Unpack[Hints]) -> Any:
    hints["default"] = None
    return fields.choice("Spend a point", {kind: points.NAMES[kind] for kind in ("action", "hero")}, **hints)


def doubled_field() -> Any:
    label = "A Hero Point doubles the total, not the number of dice"
    return fields.flag(label, group=OURS, shown_when={"point": ("hero",)})


def point_faces_field(*voided_by: str) -> Any:
    return faces_field("The point's faces", "point", "doubled", *voided_by, shown_when={"point": ("action", "hero")})


def ties_field() -> Any:
    sides = {"nobody": "Nobody", "you": "You", "opponent": "The opponent"}
    return fields.choice("A tie goes to", sides, default="nobody", group=OURS)


def tie_steps(chance: notation.Number, rule: str) -> list[Step]:
    return [Step("Chance of a tie, which nobody wins", notation.percent(chance), rule, TIE_RULING)] if chance else []


def ability_twice_field() -> Any:
    return fields.flag("The ability counts twice to hit", group=OURS)


def most_edges_field() -> Any:
    return fields.whole("Most Edges that count", 1, 20, default=None, group=OURS, help="Empty for no limit.")


def read_plain_dice(text: str, most: int, advice: str = "") -> Expression:
    """`most` limits the total of their highest faces."""
    dice = parse(text)
    if dice.target is not None or any(each.half or each.keep or each.factor != 1 for each in dice.groups):
        raise RulesError("Write plain dice that add up, such as 3d6 or 2d8+4.")
    if sum(each.count * each.sides for each in dice.groups) > most:
        raise RulesError(f"The limit is dice that total {most} at best. {advice}".strip())
    if any(each.sides > _MOST_SIDES for each in dice.groups):
        raise RulesError(f"The largest die here is a d{_MOST_SIDES}.")
    return dice


def boost_of(point: str | None, doubled: bool, campaign: Campaign) -> points.Boost | None:
    return points.boost(point, doubled, campaign) if point else None


def refuse_unused(reason: str, **dice: object) -> None:
    """Real dice that would count for nothing are a mistake worth naming."""
    for field, given in dice.items():
        if given is not None:
            raise RulesError(reason, field)


def chance_value(key: str, label: str, chance: notation.Number, lead: bool = False) -> Value:
    return Value(key, label, chance, notation.percent(chance), lead)


def roll_boost(tray: Tray, boost: points.Boost | None, faces: tuple[int, ...] | None) -> tuple[int, list[Step]]:
    if boost is None:
        refuse_unused("Choose the point that these dice are for.", point_faces=faces)
        return 0, []
    added = tray.roll("point_faces", boost.dice, faces, points.NAMES[boost.kind]).total
    return added, [boost.step(notation.signed(added))]
