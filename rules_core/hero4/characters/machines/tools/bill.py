"""What the builders of vehicles, bases and computers share."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.hero4.characters.characteristics import Row
from rules_core.hero4.characters.machines.sizes import Size
from rules_core.notation import decimal
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Step, Value


def other_points(what: str) -> Any:
    return fields.whole(f"Points in {what}", 0, 99999, default=0)


def given(**values: int | None) -> dict[str, int]:
    return {key: value for key, value in values.items() if value is not None}


def working(rows: Mapping[str, Row]) -> tuple[Step, ...]:
    return tuple(step for row in rows.values() for step in row.steps)


def total(costs: Sequence[Step], other: int, rule: str) -> tuple[int, tuple[Step, ...]]:
    """Each step with a number is a cost."""
    lines = [*costs, Step("Everything else", other, rule)] if other else costs
    points = sum(step.value for step in lines if isinstance(step.value, int))
    return points, (*lines, Step("Points in all", points, rule))


def dimensions(size: Size) -> tuple[Value, ...]:
    return (
        Value("size_dcv", "DCV for Size", size.dcv),
        Value("length", "Length in hexes", size.length, decimal(size.length)),
        Value("width", "Width in hexes", size.width, decimal(size.width)),
        Value("area", "Area in hexes", size.area, decimal(size.area)),
    )
