"""How far one move goes."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero_builder.rolls import Sum, add_up
from rules_core.rounding import started_steps, whole_steps
from rules_core.toolkit.outcome import Step

RULE = "hb-movement"


@dataclass(frozen=True)
class MovementFigures:
    base_spaces: int
    feet_per_space: int
    dexterity_per_space: int
    constitution_per_space: int
    example_constitution_per_space: int


@dataclass(frozen=True)
class Ground:
    id: str
    name: str
    cost: int
    rule: str


FIGURES = Figures("hero-builder/figures/movement", MovementFigures)
GROUND = Table("hero-builder/tables/ground", Ground)


def movement(
    dexterity: int, constitution: int, other: int, penalties_count: bool, as_in_example: bool, campaign: Campaign
) -> Sum:
    figures = FIGURES.get(campaign)
    constitution_rate = figures.example_constitution_per_space if as_in_example else figures.constitution_per_space

    def spaces(name: str, bonus: int, per_space: int, ruling: str | None = None) -> Step:
        label, gained = f"{name} {bonus:+}", whole_steps(abs(bonus), per_space)
        return Step(label, gained if bonus >= 0 else -gained * penalties_count, RULE, ruling)

    added = add_up(
        [
            spaces("Dexterity", dexterity, figures.dexterity_per_space),
            spaces("Constitution", constitution, constitution_rate, None if as_in_example else "hb-movement-example"),
            Step("Other spaces", other, RULE),
        ]
    )
    total = max(figures.base_spaces + added.value, 0)
    ruling = "hb-movement-penalties" if min(dexterity, constitution) < 0 and not penalties_count else None
    first = Step("Every Hero", figures.base_spaces, RULE)
    return Sum(total, (first, *added.steps, Step("Spaces of movement", total, RULE, ruling)))


def spaces_crossed(spaces: int, ground: Ground, round_up: bool) -> Sum:
    if ground.cost == 1:
        return Sum(spaces, ())
    crossed = (started_steps if round_up else whole_steps)(spaces, ground.cost)
    ruling = "hb-part-spaces" if spaces % ground.cost and not round_up else None
    return Sum(crossed, (Step(f"{ground.name}, {ground.cost} for each space", crossed, ground.rule, ruling),))


def spaces_in(distance: int, campaign: Campaign) -> int:
    """`distance` is in feet."""
    return whole_steps(distance, FIGURES.get(campaign).feet_per_space)


def feet(spaces: int, campaign: Campaign) -> int:
    return spaces * FIGURES.get(campaign).feet_per_space
