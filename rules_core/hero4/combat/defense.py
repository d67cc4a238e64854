"""A character's DCV against one attack."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import encumbrance
from rules_core.hero4.combat.combat_value import RULE, Change, Factor, Tally, base_is_halved, reduced
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.modifiers import Modifier, in_force
from rules_core.hero4.combat.movement import yields_to_velocity
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

MULTIPLE_ATTACKERS = "multiple-attackers"
_CROWD_RULING = "multiple-attackers-dcv"
LIMITED_LEVELS = "limited-dcv-levels"


@dataclass(frozen=True)
class CrowdFigures:
    dcv_per_extra_attacker: int
    least_share: Fraction


CROWD = Figures("hero4/figures/multiple-attackers", CrowdFigures)


@dataclass(frozen=True, kw_only=True)
class Stance:
    """All that changes a character's base DCV. `attackers` counts those who coordinate against them."""

    levels: int = 0
    hth_levels: int = 0
    maneuvers: tuple[Maneuver, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    load_kg: Fraction = Fraction(0)
    attackers: int = 1
    other: int = 0


def final_dcv(base: int, stance: Stance, ranged: bool, campaign: Campaign) -> Tally:
    start = Tally(base, (Step("Target's DCV", base, f"{RULE}#dcv"),))
    factors = _factors(stance, campaign)
    reading = base_is_halved(factors, campaign)
    tally = start.cut(factors if reading else [], "DCV", reading).plus(_changes(stance, ranged, campaign))
    crowd = CROWD.get(campaign)
    if stance.attackers > 1 and campaign.uses(MULTIPLE_ATTACKERS) and not other_reading(_CROWD_RULING, campaign):
        # The floor is half DCV, which a target that is halved anyway has already reached.
        floor = reduced(tally.value, crowd.least_share)
        if all(each.factor > crowd.least_share for each in factors):
            penalty = max((stance.attackers - 1) * crowd.dcv_per_extra_attacker, floor - tally.value)
            label = f"{stance.attackers} attackers: DCV"
            tally = tally.plus([Change(label, penalty, MULTIPLE_ATTACKERS, _CROWD_RULING)])
        else:
            factors.append(Factor(f"{stance.attackers} attackers", crowd.least_share, MULTIPLE_ATTACKERS))
    return tally.cut([] if reading else factors, "DCV").summed("Final DCV", f"{RULE}#dcv")


def crowd_ocv(stance: Stance, campaign: Campaign) -> list[Change]:
    """Under the other reading, each attacker gains what the target would have lost."""
    if not campaign.uses(MULTIPLE_ATTACKERS) or not (reading := other_reading(_CROWD_RULING, campaign)):
        return []
    bonus = (1 - stance.attackers) * CROWD.get(campaign).dcv_per_extra_attacker
    return [Change(f"{stance.attackers} attackers: OCV", bonus, MULTIPLE_ATTACKERS, reading)]


def final_ecv(base: int, stance: Stance, campaign: Campaign) -> Tally:
    """Against a mental attack only levels and the GM's own modifier count."""
    bare = Stance(levels=stance.levels, other=stance.other)
    start = Tally(base, (Step("Target's ECV", base, "mental-combat"),))
    return start.plus(_changes(bare, False, campaign, "ECV")).summed("Target's final ECV", "mental-combat")


def dcv_change(stance: Stance, campaign: Campaign) -> str:
    """What a stance does to any DCV: `-3`, `×½` or `+2, then ×½`."""
    amount = sum(each.amount for each in _changes(stance, False, campaign))
    factors = _factors(stance, campaign)
    factor = min((each.factor for each in factors), default=1)
    if amount and base_is_halved(factors, campaign):
        return f"{notation.times(factor)}, then {notation.signed(amount)}"
    if factor == 1:
        return notation.signed(amount)
    return (f"{notation.signed(amount)}, then " if amount else "") + notation.times(factor)


def _changes(stance: Stance, ranged: bool, campaign: Campaign, name: str = "DCV") -> list[Change]:
    hth_levels = 0 if ranged and campaign.uses(LIMITED_LEVELS) else stance.hth_levels
    load = encumbrance.load_for(stance.load_kg, campaign).penalty if campaign.uses(encumbrance.OPTION) else 0
    return [
        Change(f"Levels: {name}", stance.levels + hth_levels, "combat-levels"),
        *(Change(f"{each.label}: {name}", each.dcv, each.id) for each in stance.maneuvers),
        *(Change(f"{each.name}: {name}", each.dcv, each.rule) for each in in_force(stance.modifiers, campaign)),
        Change(f"Carrying {notation.decimal(stance.load_kg)} kg: {name}", load, encumbrance.RULE),
        Change(f"Other: {name}", stance.other, "combat-modifiers#anything-else"),
    ]


def _factors(stance: Stance, campaign: Campaign) -> list[Factor]:
    situations = [each for each in in_force(stance.modifiers, campaign) if not yields_to_velocity(each, campaign)]
    return [
        *(Factor(each.label, each.dcv_factor, each.id, each.dcv_ground) for each in stance.maneuvers),
        *(Factor(each.name, each.dcv_factor, each.rule) for each in situations),
    ]
