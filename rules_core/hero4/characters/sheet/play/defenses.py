"""Every defense as a layer, so that a hit meets just those that apply to it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, cast

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.characters.sheet.play.body import Body, size_changes
from rules_core.hero4.characters.sheet.play.gear import Carried
from rules_core.hero4.characters.sheet.play.grants import Grant, Grants, Source
from rules_core.hero4.combat.printed_ranges import in_ranges
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Step

Against = Literal["physical", "energy", "mental", "flash", "power", "knockback", "weakness"]
_WORN = "body-armor"
_STATS: dict[str, Against] = {"pd": "physical", "ed": "energy"}
_SIMPLE: dict[str, tuple[Against, str]] = {
    "mental-defense": ("mental", "points"),
    "flash-defense": ("flash", "points"),
    "power-defense": ("power", "points"),
    "knockback-resistance": ("knockback", "inches"),
    "lack-of-weakness": ("weakness", "points"),
}
_REDUCES = {"physical-energy": ("physical", "energy"), "all": ("physical", "energy", "mental")}


@dataclass(frozen=True)
class _MentalFigures:
    ego_per_point: int


@dataclass(frozen=True)
class _Reduction:
    id: str
    value: Fraction


_MENTAL = Figures("hero4/figures/mental-defense", _MentalFigures)
_REDUCTIONS = Table("hero4/tables/damage-reduction", _Reduction)


@dataclass(frozen=True, kw_only=True)
class Layer:
    """`points` stop damage. Damage Resistance has none, and `toughens` so many normal points into resistant ones.

    `reduction` is Damage Reduction's share, `sense` a Flash Defense's Sense Group, and `locations` empty for all.
    """

    against: Against
    source: Source
    points: int = 0
    resistant: bool = False
    hardened: int = 0
    toughens: int = 0
    reduction: Fraction = Fraction(0)
    sense: str = ""
    locations: str = ""


@dataclass(frozen=True, kw_only=True)
class Defense:
    """`resistant` and `hardened` are parts of `total`. `resistant_reduction` also meets Killing Attacks."""

    total: int
    resistant: int
    hardened: int
    reduction: Fraction
    resistant_reduction: Fraction
    layers: tuple[Layer, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Defenses:
    """`from_ego` joins any Mental Defense, once."""

    layers: tuple[Layer, ...]
    from_ego: Step

    def against(
        self, kind: Against, *, holding: Collection[Source] = (), location: int | None = None, sense: str = ""
    ) -> Defense:
        """A layer that may fail counts only if its source is in `holding`, and partial armor only at a `location`."""
        layers = tuple(
            each
            for each in self.layers
            if each.against == kind
            and (each.source.sure or each.source in holding)
            and each.sense in ("", sense)
            and (not each.locations or (location is not None and in_ranges(location, each.locations)))
        )
        steps = [step for each in layers if (step := _step(each))]
        total = sum(each.points for each in layers)
        if len(worn := [each.points for each in layers if each.source.rule == _WORN and each.points]) > 1:
            steps.append(Step("Of these, overlapping armor comes to", sum(worn), _WORN, "overlapping-armor"))
        if kind == "mental" and total:
            total += int(self.from_ego.value)
            steps.append(self.from_ego)
        resistant = sum(each.points for each in layers if each.resistant)
        resistant += max(min(sum(each.toughens for each in layers), total - resistant), 0)
        return Defense(
            total=total,
            resistant=resistant,
            hardened=sum(each.points for each in layers if each.hardened),
            reduction=max((each.reduction for each in layers), default=Fraction(0)),
            resistant_reduction=max((each.reduction for each in layers if each.resistant), default=Fraction(0)),
            layers=layers,
            steps=tuple(steps),
        )


def _step(layer: Layer) -> Step | None:
    marks = ", resistant" * layer.resistant + ", Hardened" * bool(layer.hardened)
    label, rule = layer.source.label + marks, layer.source.rule
    if layer.toughens:
        return Step(f"{label}: makes resistant up to", layer.toughens, rule)
    if layer.reduction:
        return Step(f"{label}: removes from what gets through", notation.percent(layer.reduction), rule)
    return Step(label, layer.points, rule) if layer.points or layer.source.entry is None else None


def defenses_of(body: Body, grants: Grants, gear: Sequence[Carried], campaign: Campaign) -> Defenses:
    layers = (*_natural(body), *_of_powers(grants, campaign), *_worn(gear))
    ego, per = body.value("ego"), _MENTAL.get(campaign).ego_per_point
    return Defenses(layers, Step(f"EGO {ego} / {per}", max(round_benefit(Fraction(ego, per)), 0), "mental-defense"))


def _natural(body: Body) -> Iterator[Layer]:
    for key, kind in _STATS.items():
        if key in body.own:
            source = Source(name=f"Own {key.upper()}", rule=f"{kind}-defense")
            yield Layer(against=kind, source=source, points=body.own[key])
        elif "def" in body.own:
            yield Layer(
                against=kind,
                source=Source(name="DEF", rule="vehicle-characteristics"),
                points=body.own["def"],
                resistant=True,
            )
        for gain in body.gains.get(key, ()):
            yield Layer(against=kind, source=gain.source, points=gain.amount, hardened=gain.hardened)


def _of_powers(grants: Grants, campaign: Campaign) -> Iterator[Layer]:
    def layer(grant: Grant, kind: Against) -> Layer:
        return Layer(against=kind, source=grant.source, hardened=grant.hardened)

    for key, kind in _STATS.items():
        for grant in (*grants.get("armor", ()), *grants.get("force-field", ())):
            if points := grant.amount(key):
                yield replace(layer(grant, kind), points=points, resistant=True)
        for grant in grants.get("damage-resistance", ()):
            if points := grant.amount(key):
                yield replace(layer(grant, kind), toughens=points)
    for power, (kind, part) in _SIMPLE.items():
        for grant in grants.get(power, ()):
            sense = str(grant.settings.get("group", "unstated")) if kind == "flash" else ""
            yield replace(layer(grant, kind), points=grant.amount(part), sense=sense)
    for grant, size in size_changes(grants, campaign):
        yield Layer(against="knockback", source=grant.source, points=-size.knockback)
    for grant in grants.get("damage-reduction", ()):
        share = next((row.value for row in _REDUCTIONS.all(campaign) if row.id == grant.settings.get("share")), None)
        chosen, resistant = str(grant.settings.get("kind", "")), bool(grant.settings.get("resistant"))
        for each in _REDUCES.get(chosen, (chosen,)) if share and chosen else ():
            yield Layer(
                against=cast(Against, each), source=grant.source, reduction=Fraction(share or 0), resistant=resistant
            )


def _worn(gear: Sequence[Carried]) -> Iterator[Layer]:
    """One suit of each line is worn, whatever its quantity."""
    for each in gear:
        if each.suit:
            source = Source(entry=each.entry, name=each.name, rule=_WORN)
            for kind, points in zip(_STATS.values(), (each.suit.pd, each.suit.ed), strict=True):
                yield Layer(against=kind, source=source, points=points, resistant=True, locations=each.locations)
