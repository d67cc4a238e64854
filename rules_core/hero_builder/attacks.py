"""The attack roll and all that changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.expression import Expression, parse
from rules_core.hero_builder.rolls import Sum, add_up, main_dice, totals
from rules_core.toolkit.outcome import Step

RULE = "hb-basic-attack"


@dataclass(frozen=True)
class AttackFigures:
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
    steps_run: int = 0


def _edge(label: str, count: int, campaign: Campaign) -> Step:
    figures = FIGURES.get(campaign)
    ruling = "hb-edge-stacking" if count > figures.edges_given else None
    return Step(label, count * figures.per_edge, "hb-tactical-edge", ruling)


def attack_bonus(attacker: Attacker, campaign: Campaign) -> Sum:
    running = attacker.steps_run * FIGURES.get(campaign).per_step_run
    return add_up(
        [
            Step("Ability Bonus", attacker.ability, RULE, "hb-attack-formula"),
            Step("Level Bonus", attacker.level_bonus, RULE),
            Step("Skill Bonus", attacker.skill, RULE),
            Step("Other bonuses", attacker.other, RULE),
            _edge("Tactical Edge", attacker.edges, campaign),
            Step("Run and Attack", running, "hb-run-and-attack", "hb-run-steps"),
        ]
    )


def defense(name: str, base: int, cover: Cover | None, edges: int, campaign: Campaign) -> Sum:
    """`edges` are those that the target has over this attacker."""
    covered = [Step(cover.name, cover.armor, "hb-cover")] if cover else []
    raised = add_up([*covered, _edge("Target's Tactical Edge", edges, campaign)])
    return Sum(base + raised.value, (Step(name, base, RULE), *raised.steps))


def hits(total: int, against: int) -> bool:
    return total >= against


def hit_chance(bonus: int, against: int, added: Sequence[Expression], campaign: Campaign) -> Fraction:
    dice = totals(main_dice(campaign), *added)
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
    bonus: int, against: int, added: Sequence[Expression], shared_die: bool, campaign: Campaign
) -> DualChances:
    """The `added` dice go on the first attack alone."""
    die = dual_wielding_die(campaign)
    first, second = (hit_chance(bonus, against, [*extra, die], campaign) for extra in (added, ()))
    if not shared_die:
        return DualChances(first, second, first * second)
    penalties = totals(die)
    both = sum(
        ways * prod(hit_chance(bonus + penalty, against, extra, campaign) for extra in (added, ()))
        for penalty, ways in penalties.items()
    )
    return DualChances(first, second, Fraction(both) / penalties.ways)
