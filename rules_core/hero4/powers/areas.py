"""The ground that a Power covers. A radius counts its center hex, so 1" is one hex and 2" is seven."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.costing import Cost, active_cost, cost
from rules_core.hero4.powers.explosions import Fade, fade_of
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import counted, inches, number
from rules_core.readings import ground, other_reading
from rules_core.rounding import doublings, round_benefit, whole_steps
from rules_core.toolkit.outcome import Note, Step

_RULE, _HOLE = "area-effect", "hole-in-the-middle"
_NAMES = {"radius": "radius", "cone": "cone", "line": "line", "explosion": "radius Explosion"}


@dataclass(frozen=True)
class Growth:
    """The size is `free`, and `gain` more for each `points`."""

    free: int
    gain: int
    points: int


@dataclass(frozen=True)
class Sizes:
    radius: Growth
    cone: Growth
    line: Growth
    any: Growth


SIZES = Figures("hero4/figures/area-sizes", Sizes)


@dataclass(frozen=True)
class Area:
    """`shape` is a grade of Area Effect, or `explosion`. `size` is in inches, or in hexes for `any`.

    It is 0 where the shape is not stated. `hole` is the radius of the hole in a round area, if that is known.
    """

    shape: str
    size: int
    steps: tuple[Step, ...] = ()
    notes: tuple[Note, ...] = ()
    hole: int = 0
    fade: Fade | None = None

    @property
    def is_round(self) -> bool:
        return self.shape in ("radius", "explosion")

    @property
    def hexes(self) -> int:
        if self.is_round:
            return _circle(self.size) - _circle(self.hole)
        return self.size * (self.size + 1) // 2 if self.shape == "cone" else self.size

    @property
    def words(self) -> str:
        hexes = counted(self.hexes, "hex", "hexes")
        if self.shape in _NAMES:
            hole = f" with a {inches(self.hole)} hole" if self.hole else ""
            return f"{inches(self.size)} {_NAMES[self.shape]}{hole}, {hexes}"
        return {"one-hex": "One hex", "any": f"Any {hexes}"}.get(self.shape, "Shape not stated")


def _circle(radius: int) -> int:
    return 3 * radius * (radius - 1) + 1 if radius else 0


def size_for(shape: str, points: int, campaign: Campaign) -> int:
    return rounded_size(_exact_size(shape, points, campaign), campaign)


def rounded_size(exact: Fraction, campaign: Campaign) -> int:
    return max(whole_steps(exact, 1) if other_reading("area-rounding", campaign) else round_benefit(exact), 1)


def _exact_size(shape: str, points: int, campaign: Campaign) -> Fraction:
    growth: Growth = getattr(SIZES.get(campaign), shape)
    return growth.free + Fraction(points * growth.gain, growth.points)


def area_of(build: Build, campaign: Campaign) -> Area | None:
    """None for a Power that covers no area."""
    priced = cost(build, campaign)
    if effect := build.modifier(_RULE):
        area = _area_effect(effect, priced, campaign)
        if build.modifier("explosion"):
            text = "The book does not combine Area Effect with Explosion. This is the Area Effect alone."
            area = _warned(area, text, "explosion")
    elif fade := fade_of(build, priced, campaign):
        area = _explosion(fade, campaign)
    elif radius := _own_radius(build, campaign):
        area = Area("radius", radius, (Step("Radius", inches(radius), POWERS.get(build.power, campaign).reference),))
    else:
        return None
    hole = build.modifier(_HOLE)
    return _holed(area, hole) if hole else area


def _warned(area: Area, text: str, rule: str) -> Area:
    return replace(area, notes=(*area.notes, Note(text, rule, warning=True)))


def _amount(modifier: Modifier, part: str, default: int) -> int:
    return int(str(modifier.settings.get(part, default)))


def _own_radius(build: Build, campaign: Campaign) -> int:
    """Of Darkness and the like, whose size is bought directly."""
    power = POWERS.get(build.power, campaign)
    if "area" not in power.effects.tags or "radius" not in power.parts:
        return 0
    added = sum(int(str(each.settings.get("radius", 0))) for each in build.additions)
    return int(str(build.settings.get("radius", 1))) + added


def _area_effect(effect: Modifier, priced: Cost, campaign: Campaign) -> Area:
    shape, multiple = str(effect.settings["shape"]), 2 ** doublings(_amount(effect, "multiple", 1), 1)
    if shape == "unstated":
        return Area(shape, 0, notes=(Note("Name a shape to get its size: Radius, Cone, Line or Any Area.", _RULE),))
    if shape == "one-hex":
        area = Area(shape, 1, (Step("Hexes covered", 1, f"{_RULE}#shapes"),))
        return _warned(area, "A One Hex area cannot be doubled. Buy a larger shape.", _RULE) if multiple > 1 else area
    points = sum(
        active_cost(piece.base, piece.advantages - worth(own, piece.build, campaign).value)
        for piece in priced.pieces
        if (own := piece.build.modifier(_RULE))
    )
    exact, plain = _exact_size(shape, points, campaign), size_for(shape, points, campaign)
    shown = number if shape == "any" else inches
    label = {"radius": "Radius", "cone": "Side of the cone", "line": "Length", "any": "Hexes"}[shape]
    ruling = ground("area-rounding", campaign) if exact != plain else None
    steps = [
        Step("Active Points without Area Effect", points, f"{_RULE}#size"),
        Step(f"{label} for those points", shown(plain), f"{_RULE}#shapes", ruling),
    ]
    if multiple > 1:
        steps.append(Step(f"{label} × {multiple:,}", shown(plain * multiple), f"{_RULE}#size"))
    area = Area(shape, plain * multiple, tuple(steps))
    if (stated := _amount(effect, "size", area.size)) == area.size:
        return area
    more = " For more, buy a doubling, written “x2 size”." * (stated > area.size)
    return _warned(
        area, f"The line gives a size of {shown(stated)}, but its points give {shown(area.size)}.{more}", _RULE
    )


def _explosion(fade: Fade, campaign: Campaign) -> Area:
    size = fade.bands * fade.inches_per_class
    is_printed = fade.kind == "normal" and fade.inches_per_class == 1
    label = f"{fade.left(0, campaign)}, less 1 DC per {inches(fade.inches_per_class)}, is gone at"
    step = Step(label, inches(size), "explosion", fade.reading or (None if is_printed else "explosion-classes"))
    return Area("explosion", size, (step,), fade=fade)


def _holed(area: Area, hole: Modifier) -> Area:
    radius = _amount(hole, "radius", 0)
    if not radius or not area.is_round:
        advice = ' Give its radius, as in Hole in the Middle (1" hole).' * area.is_round
        return replace(area, notes=(*area.notes, Note(f"The hexes counted include the hole.{advice}", _HOLE)))
    if radius >= area.size:
        return _warned(replace(area, hole=area.size), "The hole is as large as the area, and leaves nothing.", _HOLE)
    return replace(area, hole=radius, steps=(*area.steps, Step("Hexes in the hole", _circle(radius), _HOLE)))
