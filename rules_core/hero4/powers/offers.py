"""Powers and modifiers as a list shows them: what each costs, and which modifiers suit a build."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Any

from rules_core.campaign import Campaign
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.legality import misfits
from rules_core.hero4.powers.modifier_values import value_of
from rules_core.hero4.powers.specs import MODIFIERS, ModifierSpec, Part, Power, Setting
from rules_core.hero4.powers.stepping import AMOUNTS, first_modifier, grades_in_play
from rules_core.notation import d6, number, signed

_SMALL_AMOUNTS = 16


@dataclass(frozen=True)
class Price:
    """`start` is the figure that the text begins with, by which a list sorts."""

    start: Fraction
    text: str


def power_price(power: Power, campaign: Campaign) -> Price:
    """Its flat cost and the rate of its main part, before options."""
    main = power.parts.get(parts.main_part(power))
    rate = parts.rate(main, campaign) if main else Fraction(0)
    base = Fraction(power.base)
    needed = [part for part in power.parts.values() if part.required]
    if main and rate and (main.required or not base):
        rates = [rate * grade.times for part in needed for grade in part.grades.values()] or [rate]
        return Price(base or min(rates), f"{number(base)} + " * bool(base) + f"{_span(rates)} per {_unit(main)}")
    if base and not any(part.grades or part.points or part.group_points for part in needed):
        return Price(base, number(base))
    if len(needed) == 1 and needed[0].shape == "choice":
        costs = [base + parts.rate(grade, campaign) for grade in needed[0].grades.values()]
        if min(costs):
            return Price(min(costs), _span(costs))
    return Price(Fraction(0), "Varies")


def _span(costs: Sequence[Fraction]) -> str:
    return " to ".join(dict.fromkeys(map(number, (min(costs), max(costs)))))


def _unit(part: Part) -> str:
    if part.shape != "count":
        return d6(1) if part.shape == "dice" else f"×{part.factor}"
    words = parts.phrase(part, part.per).removeprefix("+")
    return words.removeprefix("1 ").removesuffix("s") if words.startswith("1 ") else words


def modifier_price(spec: ModifierSpec, build: Build, campaign: Campaign) -> Price:
    """Its values on `build` over the choices that must be made, before options."""
    first = first_modifier(spec, campaign)
    needed = {key: part for key, part in spec.parts.items() if part.required or _is_graded_by(spec, key)}
    ways = (dict(zip(needed, way, strict=True)) for way in product(*(_levels(p, campaign) for p in needed.values())))
    found = (value_of(replace(first, settings={**first.settings, **way}), build, campaign) for way in ways)
    values = sorted((each for each in found if each is not None), reverse=spec.kind == "limitation")
    if not any(values):
        return Price(Fraction(0), "-0" if values and not spec.parts else "Varies")
    if min(values) < 0 < max(values):  # Charges, which turn into an Advantage as they grow.
        return Price(Fraction(0), "Varies")
    if any(part.shape in AMOUNTS and part.value for part in needed.values()):  # Its `most` is ours, not the book's.
        start = next(filter(None, values))
        return Price(start, f"{signed(start)} or more")
    return Price(
        values[0], " to ".join(dict.fromkeys(signed(each) if each else "0" for each in (values[0], values[-1])))
    )


def _is_graded_by(spec: ModifierSpec, part_id: str) -> bool:
    """A first part that has a default is as much a choice to be made as a required one."""
    return part_id == next(iter(spec.parts)) and spec.parts[part_id].default is not None


def _levels(part: Part, campaign: Campaign) -> Sequence[Setting]:
    if part.shape in ("count", "doubling"):
        amounts = {*range(part.least, part.least + _SMALL_AMOUNTS), *(2**n for n in range(14)), part.most}
        return sorted(each for each in amounts if part.least <= each <= part.most)
    if part.shape in ("flag", "dice"):
        return [True if part.shape == "flag" else d6(1)]
    return [(each,) if part.shape == "senses" else each for each in grades_in_play(part, campaign)]


def offers(kind: str, taken: Iterable[Modifier], build: Build, campaign: Campaign) -> list[dict[str, Any]]:
    """The modifiers of one kind that can still be added: those that fit first, each run by name."""
    held = {each.id for each in taken}
    found = [
        {
            "id": spec.id,
            "name": spec.name,
            "words": " ".join([spec.name, *spec.aliases, *_naming_words(spec)]),
            "worth": modifier_price(spec, build, campaign).text,
            "misfit": " ".join(fit.says for fit in misfits(spec, build, campaign)),
        }
        for spec in MODIFIERS.all(campaign)
        if spec.kind == kind and (spec.repeats or spec.id not in held)
    ]
    return sorted(found, key=lambda each: (bool(each["misfit"]), each["name"]))


def _naming_words(spec: ModifierSpec) -> list[str]:
    options = [each for part in spec.parts.values() if part.standalone for each in (part, *part.grades.values())]
    return [words for each in options for words in (each.name, *each.says)]
