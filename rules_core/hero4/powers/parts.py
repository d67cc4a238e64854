"""The few shapes of cost. Every Power and modifier is priced by these, from its data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any

from rules_core import catalog, notation
from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.errors import RulesError, unknown
from rules_core.hero4.combat import damage_classes, time_chart
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice
from rules_core.hero4.powers.specs import Effects, Option, Part, Power, Setting, Settings, Spec
from rules_core.reading import read_fraction, read_whole
from rules_core.readings import other_reading
from rules_core.rounding import doublings, started_steps


@dataclass(frozen=True)
class Sense:
    """A sense, or with `is_group` a whole Sense Group."""

    id: str
    name: str
    group: str
    aliases: tuple[str, ...] = ()
    is_group: bool = False


SENSES = Table("hero4/tables/senses", Sense)


@dataclass(frozen=True)
class Priced:
    """What one part, as set, adds."""

    id: str
    label: str
    units: Fraction
    points: Fraction
    value: Fraction
    times: Fraction
    effects: Effects
    ruling: str | None


def main_part(spec: Spec) -> str:
    """The part that a bare amount sets: the first, if it is an amount."""
    first = next(iter(spec.parts), "")
    return first if first and spec.parts[first].shape in ("dice", "count", "doubling") else ""


def grades(part: Part) -> Mapping[str, Option]:
    """What a `choice`, `time` or `senses` part can be set to. A time's value depends on the campaign's chart."""
    if part.shape == "time":
        return _time_grades(part.says, part.starts_at or str(part.free))
    if part.shape == "senses":
        return {each.id: _sense_grade(each, part.says or ("#",)) for each in SENSES.all(None)}
    return part.grades


@cache
def _sense_grade(sense: Sense, says: tuple[str, ...]) -> Option:
    names = (sense.name, *sense.aliases)
    return Option(name=sense.name, says=tuple(phrase.replace("#", name) for phrase in says for name in names))


@cache
def _time_grades(says: tuple[str, ...], start: str) -> dict[str, Option]:
    made = {}
    for chart in (time_chart.STANDARD.all(None), time_chart.REGULAR.all(None)):
        for step in chart[[step.id for step in chart].index(start) :]:
            name = step.short_name
            short = name.removeprefix("1 ")
            # "per minute", but "lasting 1 minute".
            phrases = [
                phrase.replace("#", each)
                for phrase in says
                for each in ((short, name) if "per #" in phrase else (name, short))
            ]
            made[step.id] = Option(name=name, says=tuple(dict.fromkeys(phrases)))
    return made


def dice_of(spec: Spec, setting: Setting) -> DamageDice:
    killing = isinstance(spec, Power) and spec.damage == "killing"
    return read_damage_dice(str(setting), "killing" if killing else "normal")


def size_of_dice(spec: Spec, setting: Setting, campaign: Campaign) -> Fraction:
    """The number of dice to pay for. Killing dice go by thirds, as their Damage Classes do."""
    dice = dice_of(spec, setting)
    if dice.killing:
        per_die = damage_classes.classes_for_count(Fraction(1), "killing", campaign)
        return damage_classes.classes_for_dice(dice, campaign) / per_die
    if dice.pips or not dice.thrown:
        raise RulesError(f"{spec.name} is bought in whole and half dice, unlike {dice}.")
    return dice.count


def checked(spec: Spec, settings: Settings, campaign: Campaign, *, addition: bool = False) -> dict[str, Setting]:
    """The settings in the spec's order and one spelling, with defaults filled in. Refuses what cannot be priced."""
    for part_id in settings:
        if part_id not in spec.parts:
            raise unknown(f"option of {spec.name}", part_id, spec.parts)
    complete = {}
    for part_id, part in spec.parts.items():
        setting = settings.get(part_id, None if addition else part.default)
        if setting is not None and setting is not False and setting != ():
            complete[part_id] = _checked(spec, part, setting, campaign)
        elif part.required and not addition:
            raise RulesError(f"{spec.name} needs its {part.name}, as in {_sample(spec, part)}.")
    return complete


def _sample(spec: Spec, part: Part) -> str:
    if isinstance(spec, Power) and part.shape != "choice":
        return f"“{spec.example}”"
    choices = [f"“{phrase(part, each)}”" for each in grades(part) or (max(part.least, 4),)]
    return " or ".join(choices[:6])


def _checked(spec: Spec, part: Part, setting: Setting, campaign: Campaign) -> Setting:
    if part.shape == "flag":
        return True
    if part.shape == "dice":
        size_of_dice(spec, setting, campaign)
        return str(dice_of(spec, setting))
    if part.shape == "senses":
        chosen = {_grade_id(part, each) for each in _items(setting)}
        return tuple(each for each in grades(part) if each in chosen)
    if part.shape in ("choice", "time"):
        return _grade_id(part, setting)
    try:
        amounts = tuple(
            read_whole(each, part.least, part.most) for each in (_items(setting) if part.repeats else [setting])
        )
    except RulesError as error:
        raise RulesError(f"{spec.name}, {part.name}: {error.message}") from error
    return amounts if part.repeats else amounts[0]


def _items(setting: Setting) -> tuple[int | str, ...]:
    return setting if isinstance(setting, tuple) else (setting,)


def _grade_id(part: Part, setting: Setting) -> str:
    if str(setting) not in (known := grades(part)):
        raise unknown(part.name, str(setting), known)
    return str(setting)


def phrase(part: Part, setting: Setting) -> str:
    """A setting in words, in the first of the spellings that the data gives."""
    if isinstance(setting, tuple):
        return ", ".join(phrase(part, each) for each in setting)
    if part.shape == "dice":
        return (part.says[0] if part.says else "#").replace("#", str(setting))
    option = grades(part)[setting] if isinstance(setting, str) else part
    return (option.says[0] if option.says else option.name).replace("#", notation.show(setting))


def rate(option: Option, campaign: Campaign) -> Fraction:
    """Its points. The data may name a figure kept elsewhere, as `characteristics/str.cost`; rows go by id."""
    if isinstance(option.points, Fraction):
        return option.points
    return _figure(option.points, campaign)


def _figure(path: str, campaign: Campaign) -> Fraction:
    name, *keys = path.split(".")
    found: Any = catalog.raw(f"hero4/{name}", campaign)
    for key in keys:
        found = found[key] if isinstance(found, Mapping) else next(row for row in found if row["id"] == key)
    return read_fraction(found, -1000, 1000)


def past_maximum(part: Part, amount: int, campaign: Campaign) -> Fraction:
    """How much of what is bought lies past the heroic maximum, and so is paid for twice."""
    if not part.heroic_maximum or campaign.setting("power-level") != "heroic":
        return Fraction(0)
    room = _figure(part.heroic_maximum, campaign) - _figure(part.starts_at, campaign)
    return max(amount - room, Fraction(0))


def priced(spec: Spec, settings: Settings, campaign: Campaign, *, addition: bool = False) -> Iterator[Priced]:
    """Each part that is set. An addition gets nothing free, since the Power itself has had that."""
    covered = {other for part_id in settings for other in spec.parts[part_id].covers}
    for part_id, setting in settings.items():
        part = spec.parts[part_id]
        if addition and part.shape in ("count", "senses"):
            part = replace(part, free=0)
        for each in _items(setting) if part.repeats else (setting,):
            option = grades(part)[str(each)] if part.shape == "choice" else part
            units = Fraction(part_id not in covered) * _units(spec, part, each, settings, campaign)
            points, reading = (
                _sense_points(part, each, campaign)
                if part.shape == "senses"
                else (units * rate(option, campaign), None)
            )
            value = option.value * started_steps(units, 1)
            ruling = reading or option.ruling or part.ruling
            cost = max(points, Fraction(part.minimum)) if part.minimum else points
            yield Priced(part_id, phrase(part, each), units, cost, value, option.times, option.effects, ruling)


def _units(spec: Spec, part: Part, setting: Setting, settings: Settings, campaign: Campaign) -> Fraction:
    if part.shape == "dice":
        return size_of_dice(spec, setting, campaign)
    if part.shape == "time":
        return Fraction(time_chart.steps_between(str(part.free), str(setting), campaign))
    if part.shape not in ("count", "doubling"):
        return Fraction(1)
    free = settings.get(part.free, 0) if isinstance(part.free, str) else part.free
    assert isinstance(setting, int) and isinstance(free, int)
    if part.shape == "doubling":
        return Fraction(doublings(setting, free, part.factor))
    return Fraction(max(setting - free, 0), part.per)


def _sense_points(part: Part, setting: Setting, campaign: Campaign) -> tuple[Fraction, str | None]:
    """With the reading that changed them, if any."""
    groups = sum(each.is_group for each in SENSES.all(campaign) if each.id in _items(setting))
    singles = len(_items(setting)) - groups
    reading = other_reading("first-sense-group", campaign) if groups and singles and part.free else None
    paid = singles if reading else max(singles - int(part.free), 0)
    return paid * rate(part, campaign) + groups * part.group_points, reading
