"""What the data says of a Skill, Perk, Talent or Disadvantage. The manual's page on Power data describes each key."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Kind, load
from rules_core.errors import RulesError, unknown
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.powers.specs import Effects, Part, Spec

Category = Literal["skill", "perk", "talent", "disadvantage"]
MARTIAL = "Martial Arts"


@dataclass(frozen=True, kw_only=True)
class Ability(Spec):
    """`roll` is a Characteristic's id or a flat number. `per_level` is the price of +1 to it."""

    example: str
    group: str = ""
    order: int = 0
    base: int = 0
    minimum: int = 0
    roll: int | str | None = None
    per_level: int = 0
    familiar: bool = False
    enhancer: str = ""
    subjects: tuple[str, ...] = ()
    option: str | None = None


@dataclass(frozen=True)
class FamiliarityFigures:
    cost: int
    roll: int


FAMILIARITY = Figures("hero4/figures/familiarity", FamiliarityFigures)
SKILLS = Kind("hero4/skills", Ability)
PERKS = Kind("hero4/perks", Ability)
TALENTS = Kind("hero4/talents", Ability)
DISADVANTAGES = Kind("hero4/disadvantages", Ability)
KINDS: Mapping[Category, Kind[Ability]] = {
    "skill": SKILLS,
    "perk": PERKS,
    "talent": TALENTS,
    "disadvantage": DISADVANTAGES,
}
_EVERYMAN = Part(name="Everyman", shape="flag", says=("Everyman", "Everyman Skill", "free"))
_FAMILIARITY = Part(name="Familiarity", shape="flag", says=("Familiarity", "Fam", "Familiar"))
_COMPLETED: dict[object, Ability] = {}


def ability(category: Category, ability_id: str, campaign: Campaign | None) -> Ability:
    """With the parts that its roll implies. A martial maneuver is a Skill."""
    kind = KINDS[category]
    if ability_id not in kind.ids(campaign):
        maneuvers = {each.id: each for each in _maneuvers(campaign)} if category == "skill" else {}
        if ability_id in load(kind.folder):
            raise RulesError(f"{kind.get(ability_id, None).name} is a house rule that this campaign does not use.")
        if ability_id not in maneuvers:
            raise unknown(category, ability_id, [*kind.ids(campaign), *maneuvers])
        return maneuvers[ability_id]
    kept = campaign.built if campaign and f"{kind.folder}/{ability_id}" in campaign.overrides else _COMPLETED
    if (category, ability_id) not in kept:
        kept[category, ability_id] = _completed(category, kind.get(ability_id, campaign))
    completed: Ability = kept[category, ability_id]
    return completed


def abilities(category: Category, campaign: Campaign | None) -> list[Ability]:
    listed = [ability(category, each, campaign) for each in KINDS[category].ids(campaign)]
    return [*listed, *(_maneuvers(campaign) if category == "skill" else ())]


def _completed(category: Category, spec: Ability) -> Ability:
    parts = {}
    if spec.per_level:
        points = Fraction(spec.per_level)
        parts["levels"] = Part(name="Bonus to the roll", shape="count", points=points, most=99, says=("+#",))
    if spec.familiar:
        parts |= {"familiarity": _FAMILIARITY} | ({"everyman": _EVERYMAN} if category == "skill" else {})
    return replace(spec, parts={**parts, **spec.parts})


def _maneuvers(campaign: Campaign | None) -> list[Ability]:
    martial = (each for each in MANEUVERS.all(campaign) if each.cost is not None)
    return [_maneuver(each.id, each.name, each.aliases, each.page, each.cost, each.cost_ground) for each in martial]


@lru_cache(maxsize=200)
def _maneuver(
    maneuver_id: str, name: str, aliases: tuple[str, ...], page: int | None, cost: int, cites: str | None
) -> Ability:
    return Ability(
        id=maneuver_id,
        name=name,
        aliases=aliases,
        page=page,
        base=cost,
        grounds={"base": cites} if cites else {},
        example=name,
        group=MARTIAL,
        subject="Its name in your style",
        effects=Effects(tags=("maneuver",)),
    )
