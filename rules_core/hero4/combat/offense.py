"""An attacker's OCV for one attack, in the order of the book's checklist."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.combat import autofire, spreading
from rules_core.hero4.combat.combat_value import RULE, Change, Factor, Tally, base_is_halved
from rules_core.hero4.combat.defense import Stance, crowd_ocv
from rules_core.hero4.combat.hit_locations import Aim
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.modifiers import Modifier, Size, in_force, size_modifier
from rules_core.hero4.combat.range import RULE as RANGE_RULE
from rules_core.hero4.combat.range import is_adjacent, range_modifier
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_benefit, round_cost
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class BounceFigures:
    levels_per_bounce: int


BOUNCING = Figures("hero4/figures/bouncing", BounceFigures)


@dataclass(frozen=True)
class GrabFigures:
    grab_weapon_ocv: int


GRABBING = Figures("hero4/figures/maneuver-details", GrabFigures)


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One try at hitting something. `inches` is None in hand-to-hand, and `maneuvers` includes Set and Brace."""

    ocv: int
    inches: Fraction | None = None
    maneuvers: tuple[Maneuver, ...] = ()
    use: Use = Use()
    levels: int = 0
    range_levels: int = 0
    weapon_ocv: int = 0
    weapon_range: int = 0
    modifiers: tuple[Modifier, ...] = ()
    size: Size | None = None
    aim: Aim | None = None
    surprise_move: int = 0
    bounces: int = 0
    spread_dice: int = 0
    sprayed_hexes: int = 1
    grabs_object: bool = False
    other: int = 0

    @property
    def ranged(self) -> bool:
        return self.inches is not None


def final_ocv(attempt: Attempt, target: Stance, campaign: Campaign) -> Tally:
    tally = Tally(attempt.ocv, (Step("OCV", attempt.ocv, f"{RULE}#ocv"),))
    situations = in_force(attempt.modifiers, campaign)
    factors = [_factor(each, attempt.ranged) for each in situations]
    if reading := base_is_halved(factors, campaign):
        tally, factors = tally.cut(factors, "OCV", reading), []
    tally = tally.plus([*_levels(attempt, campaign), Change("Weapon: OCV", attempt.weapon_ocv, f"{RULE}#ocv")])
    for maneuver in attempt.maneuvers:
        modifiers = maneuver_modifiers(maneuver, attempt.use)
        tally = Tally(tally.value + modifiers.ocv, (*tally.steps, *modifiers.ocv_steps))
    tally = tally.cut(factors, "OCV", "halving-order")
    tally = tally.plus([Change(each.name, each.ocv, each.rule, each.ruling) for each in situations])
    tally = tally.plus(_circumstances(attempt, target, campaign)).plus(range_changes(attempt, campaign))
    return tally.summed("Final OCV", f"{RULE}#ocv")


def final_mental_ocv(attempt: Attempt) -> Tally:
    """Only levels and the GM's own modifier count: no maneuver, Combat Modifier or range."""
    start = Tally(attempt.ocv, (Step("ECV", attempt.ocv, "mental-combat"),))
    changes = [Change("Levels: ECV", attempt.levels, "combat-levels"), _other(attempt)]
    return start.plus(changes).summed("Final ECV", "mental-combat")


def _other(attempt: Attempt) -> Change:
    return Change("Other modifiers", attempt.other, "combat-modifiers#anything-else")


def _levels(attempt: Attempt, campaign: Campaign) -> list[Change]:
    spent = attempt.bounces * BOUNCING.get(campaign).levels_per_bounce
    if attempt.bounces and not attempt.ranged:
        raise RulesError("Only a ranged attack can bounce. Give the length of its whole path.", "range")
    if spent > attempt.levels:
        raise RulesError(f"That takes {notation.counted(spent, 'level')}, and you have {attempt.levels}.", "bounces")
    return [
        Change("Levels: OCV", attempt.levels, "combat-levels"),
        Change(f"Levels spent on {notation.counted(attempt.bounces, 'bounce')}", -spent, "bouncing"),
    ]


def _factor(modifier: Modifier, ranged: bool) -> Factor:
    if ranged and modifier.hand_to_hand_only:
        raise RulesError(f"{modifier.name}: only hand-to-hand attacks are possible.", "range")
    at_range = modifier.ranged_ocv_factor if ranged else None
    return Factor(modifier.name, modifier.ocv_factor if at_range is None else at_range, modifier.rule)


def _circumstances(attempt: Attempt, target: Stance, campaign: Campaign) -> list[Change]:
    hexes, dice = attempt.sprayed_hexes, attempt.spread_dice
    changes = [
        Change("Surprise Move", attempt.surprise_move, "surprise-move"),
        Change(f"Spread by {notation.d6(dice)}", spreading.spread_ocv(dice, campaign), spreading.RULE),
        Change(f"Firing into {hexes} hexes", autofire.spray_ocv(hexes, campaign), f"{autofire.RULE}#spraying"),
    ]
    if attempt.grabs_object:
        changes.append(Change("Grabbing a held object", GRABBING.get(campaign).grab_weapon_ocv, "grab#weapon"))
    changes += crowd_ocv(target, campaign)
    if size := attempt.size:
        changes.append(Change(f"Target is {size.name}", size_modifier(size.doublings, campaign), "target-size"))
    if attempt.aim:
        changes.append(_placed_shot(attempt.aim, target, campaign))
    return [*changes, _other(attempt)]


def _placed_shot(aim: Aim, target: Stance, campaign: Campaign) -> Change:
    easiest = min(target.modifiers, key=lambda each: (each.aim_factor, bool(each.aim_ruling)), default=None)
    if easiest is None or easiest.aim_factor == 1:
        return Change(f"Aim: {aim.name}", aim.ocv, "placed-shots")
    penalty = -aim.ocv * easiest.aim_factor
    label = f"Aim: {aim.name}, {notation.signed(aim.ocv)} {notation.times(easiest.aim_factor)} out of combat"
    ruling = ground("halved-placed-shots", campaign) if penalty.denominator > 1 else easiest.aim_ruling
    rounded = round_benefit if other_reading("halved-placed-shots", campaign) else round_cost
    return Change(label, -rounded(penalty), "placed-shots", ruling)


def range_changes(attempt: Attempt, campaign: Campaign) -> list[Change]:
    """Penalties in full, then each offset for as much as is left to cancel."""
    if attempt.inches is None or is_adjacent(attempt.inches, campaign):
        return []
    distance = range_modifier(attempt.inches, campaign)
    ruling = None if distance else "range-offsets"
    parts = [
        Change(f"Range {notation.inches(attempt.inches)}", distance, RANGE_RULE),
        *(Change(each.name, each.range, each.rule) for each in in_force(attempt.modifiers, campaign)),
        Change("Weapon's Range Modifier", attempt.weapon_range, f"{RANGE_RULE}#offsets", ruling),
        Change("Range Skill Levels", attempt.range_levels, "combat-levels#range-levels"),
        *(Change(f"{each.name}, against range", each.range_offset, each.id) for each in attempt.maneuvers),
    ]
    changes = [each for each in parts if each.amount < 0]
    for offset in (each for each in parts if each.amount > 0):
        left = -sum(each.amount for each in changes)
        changes.append(offset._replace(amount=min(offset.amount, left)))
    return changes
