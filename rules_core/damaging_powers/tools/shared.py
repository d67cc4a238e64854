"""What the tools share: their fields, the chart of damage and the percentile roll."""

from typing import Any

from rules_core.damaging_powers.ratings import PERCENTILE, RATINGS
from rules_core.dice.distribution import totals
from rules_core.dice.expression import MOST_SIDES, Expression, Group
from rules_core.dice.tray import Tray
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Chart, Faces, Series, Value

ASSUMPTIONS = "Our assumptions"
NEGATIVES = "Negative modifiers"
_REAL_DICE = "Real dice"


def rating_field() -> Any:
    return fields.choice("Damage Rating", RATINGS, example="1d10")


def spread_field() -> Any:
    return fields.whole("Spread", 0, 20, default=0, help="The bonus to hit.")


def narrow_beam_field() -> Any:
    return fields.whole("Narrow beam: penalty to hit", 0, 20, default=0, group=NEGATIVES, help="The GM sets it.")


def extra_mishap_field() -> Any:
    return fields.whole("Greater mishap: added %", 0, PERCENTILE, default=0, group=NEGATIVES, help="The GM sets it.")


def faces_field(label: str, *rolled_for: str) -> Any:
    return fields.faces(label, MOST_SIDES, group=_REAL_DICE, rolled_for=rolled_for, help="Smaller dice first.")


def percentile_field(label: str, *rolled_for: str) -> Any:
    return fields.whole(label, 1, PERCENTILE, default=None, group=_REAL_DICE, rolled_for=rolled_for)


def verdict(key: str, label: str, value: bool) -> Value:
    return Value(key, label, value, "Yes" if value else "No", lead=True)


def damage_chart(dice: Expression) -> Chart:
    damage = totals(dice)
    series = Series(str(dice), damage.lowest, tuple(ways / damage.ways for ways in damage.counts))
    return Chart("Damage on the dice", "Damage", (series,))


def roll_percentile(tray: Tray, name: str, given: int | None, label: str) -> int:
    face = tray.number(name, Expression((Group(1, PERCENTILE),)), given)
    tray.shown.append(Faces(f"{label}, d{PERCENTILE}", (face,), PERCENTILE))
    return face
