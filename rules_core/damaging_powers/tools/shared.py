"""What the tools share: common fields, and dice that are either given or thrown."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from rules_core.damaging_powers.ratings import PERCENTILE, RATINGS, totals
from rules_core.dice.expression import MOST_SIDES, Expression
from rules_core.dice.rolling import roll, throw
from rules_core.errors import blaming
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


@dataclass
class Tray:
    """Reads the dice that were given and throws the rest, keeping what to show and what replays them."""

    random: Random
    shown: list[Faces] = field(default_factory=list)
    rolled: dict[str, object] = field(default_factory=dict)

    def total(self, name: str, label: str, dice: Expression, given: tuple[int, ...] | None) -> int:
        with blaming(name):
            thrown = roll(dice, self.random, given)
        self.shown += [Faces(f"{label}, {each.group}", each.faces, each.group.sides) for each in thrown.groups]
        if given is None:
            self.rolled[name] = thrown.faces
        return thrown.total

    def percentile(self, name: str, label: str, given: int | None) -> int:
        if given is None:
            self.rolled[name] = given = throw(1, self.random, PERCENTILE)[0]
        self.shown.append(Faces(f"{label}, d{PERCENTILE}", (given,), PERCENTILE))
        return given
