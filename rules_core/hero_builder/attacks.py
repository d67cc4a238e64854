"""The attack roll and all that changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.distribution import Distribution, totals
from rules_core.dice.expression import Expression, parse
from rules_core.hero_builder.rolls import Sum, add_up, main_dice
from rules_core.rounding import started_steps
from rules_core.toolkit.outcome import Step

RULE = "hb-basic-attack"


@dataclass(frozen=True)
class AttackFigures:
    power_range_feet: int
    per_edge: int
    edges_given: int
    per_step_run: int
    stand_ready_die: str
    dual_wielding_die: str


@dataclass(frozen=True)
class Cover:
    id: str
    name: str
    armor: int


FIGURES = Figures("hero-builder/figures/attacks", AttackFigures)
COVER = Table("hero-builder/tables/cover", Cover)


@dataclass(frozen=True, kw_only=True)
class Attacker:
    ability: int = 0
    level_bonus: int = 0
    skill: int = 0
    other: int = 0
    edges: int = 0
    spaces_run: int = 0


@dataclass(frozen=True)
class Reading:
    """Each departs from what we assume where the chapter is unclear."""

    ability_twice: bool = False
    most_edges: int | None = None
    spaces_per_step: int = 1


def _edge(label: str, count: int, reading: Reading, campaign: Campaign) -> Step:
    figures = FIGURES.get(campaign)
    counted = count if reading.most_edges is None else min(count, reading.most_edges)
    ruling = "hb-edge-stacking" if reading.most_edges is None and count > figures.edges_given else None
    return Step(label, counted * figures.per_edge, "hb-tactical-edge", ruling)


def attack_bonus(attacker: Attacker, reading: Reading, campaign: Campaign) -> Sum:
    running = started_steps(attacker.spaces_run, reading.spaces_per_step) * FIGURES.get(campaign).per_step_run
    return add_up(
        [
            Step("Ability Bonus", attacker.ability, RULE, None if reading.ability_twice else "hb-attack-formula"),
            Step("Ability Bonus again, with the Skill", attacker.ability * reading.ability_twice, RULE),
            Step("Level Bonus", attacker.level_bonus, RULE),
            Step("Skill Bonus", attacker.skill, RULE),
            Step("Other bonuses", attacker.other, RULE),
            _edge("Tactical Edge", attacker.edges, reading, campaign),
            Step(
                "Run and Attack", running, "hb-run-and-attack", "hb-run-steps" if reading.spaces_per_step == 1 else None
            ),
        ]
    )


def defense(name: str, base: int, cover: Cover | None, edges: int, reading: Reading, campaign: Campaign) -> Sum:
    """`edges` are those that the target has over this attacker."""
    covered = [Step(cover.name, cover.armor, "hb-cover")] if cover else []
    raised = add_up([*covered, _edge("Target's Tactical Edge", edges, reading, campaign)])
    return Sum(base + raised.value, (Step(name, base, RULE), *raised.steps))


def hits(total: int, against: int) -> bool:
    return total >= against


def hit_chance(bonus: int, against: int, added: Sequence[Expression], campaign: Campaign) -> Fraction:
    return _chance(totals(main_dice(campaign), *added), bonus, against)


def _chance(dice: Distribution, bonus: int, against: int) -> Fraction:
    return Fraction(sum(ways for total, ways in dice.items() if hits(total + bonus, against)), dice.ways)


def stand_ready_die(campaign: Campaign) -> Expression:
    return parse(FIGURES.get(campaign).stand_ready_die)


def dual_wielding_die(campaign: Campaign) -> Expression:
    """It totals less than 0."""
    [die] = parse(FIGURES.get(campaign).dual_wielding_die).groups
    return Expression((replace(die, factor=-1),))


@dataclass(frozen=True)
class DualChances:
    first: Fraction
    second: Fraction
    both: Fraction

    @property
    def either(self) -> Fraction:
        return self.first + self.second - self.both


def dual_chances(
    bonus: int, against: int, added: Sequence[Expression], shared_die: bool, added_to_both: bool, campaign: Campaign
) -> DualChances:
    """The `added` dice are rolled once, for the first attack alone unless `added_to_both`."""
    die = dual_wielding_die(campaign)
    own = [main_dice(campaign), *([] if shared_die else [die])]
    shared = totals(*([die] if shared_die else []), *(added if added_to_both else []))
    weapons = totals(*own, *([] if added_to_both else added)), totals(*own)
    first = second = both = Fraction(0)
    for total, ways in shared.items():
        one, other = (_chance(dice, bonus + total, against) for dice in weapons)
        first, second, both = first + ways * one, second + ways * other, both + ways * one * other
    return DualChances(first / shared.ways, second / shared.ways, both / shared.ways)
