"""The Limitations whose value is no plain sum of their parts."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rules_core.campaign import BOOK, Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.movement import half_move
from rules_core.hero4.powers import activation, charges, str_minimum
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.hero4.powers.traits import traits
from rules_core.hero4.powers.worth import Special, Worth
from rules_core.notation import counted, signed
from rules_core.readings import ground, other_reading
from rules_core.toolkit.outcome import Step


def _activation(summed: Worth, modifier: Modifier, _: Build, campaign: Campaign) -> Worth:
    found = activation.activation_in(modifier)
    listed = any(row.roll == found.roll for row in activation.LEVELS.all(campaign))
    value = summed.value + activation.table_value(found.roll, found.burnout, campaign)
    return Worth(value, None if listed else "activation-thirteen")


def _charges(_: Worth, modifier: Modifier, __: Build, campaign: Campaign) -> Worth:
    found = charges.charges_in(modifier)
    level = charges.level_for(found.per_clip, campaign)
    moves = [
        (counted(found.clips, "clip"), charges.clip_levels(found, campaign), "clips"),
        ("Continuing", charges.duration_levels(found, campaign), "continuing"),
        ("Recoverable", found.recoverable * charges.FIGURES.get(campaign).recoverable_levels, "recoverable"),
    ]
    moves = [move for move in moves if move[1]]
    steps = [
        Step(f"{counted(found.per_clip, 'Charge')} alone", signed(charges.value_at(level, campaign)), charges.RULE)
    ]
    for label, levels, anchor in moves:
        level += levels
        ruling = "clips-first" if anchor == "clips" and len(moves) > 1 else None
        reached = signed(charges.value_at(level, campaign))
        steps.append(Step(f"{label}: {counted(levels, 'level')} down, to", reached, f"{charges.RULE}#{anchor}", ruling))
    value = charges.value_at(level, campaign)
    ruling = None
    if charges.levels_past_table(level, campaign):
        ruling = "charges-beyond-table"
    elif value > 0 >= charges.value_at(level - 1, campaign):
        ruling = ground("charges-advantage", campaign)
    elif charges.level_for(found.per_clip, campaign) != charges.level_for(found.per_clip, BOOK):
        ruling = other_reading("charges-advantage", campaign)
    return Worth(value, ruling, tuple(steps) if moves else ())


def _focus(summed: Worth, modifier: Modifier, _: Build, __: Campaign) -> Worth:
    if "expendable" in modifier.settings and "replacement" not in modifier.settings:
        raise RulesError("Say whether an Expendable Focus is easy, hard, extremely hard or “dangerous to replace”.")
    return summed


def _kept_up(summed: Worth, modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    """An Instant Power is over at once, so it earns nothing for an effort kept up throughout."""
    if "throughout" not in modifier.settings or traits(build, campaign).duration != "instant":
        return summed
    spec = MODIFIERS.get(modifier.id, campaign)
    step = Step("Throughout, on an Instant Power", "Not doubled", spec.reference)
    return replace(summed, value=summed.value / spec.parts["throughout"].times, steps=(step,))


def _stall(summed: Worth, modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    stall, move = modifier.settings.get("inches"), build.settings.get("inches")
    if not isinstance(stall, int) or not isinstance(move, int):
        return summed
    grades = MODIFIERS.get(modifier.id, campaign).parts["share"].grades
    half = half_move(move, campaign)
    value = grades["full"].value if stall >= move else grades["half"].value if stall >= half else Fraction(0)
    return Worth(value, None if stall in (move, half) else "stall-between")


SPECIAL: Mapping[str, Special] = {
    "activation": _activation,
    "charges": _charges,
    "concentrate": _kept_up,
    "focus": _focus,
    "gestures": _kept_up,
    "incantations": _kept_up,
    "str-minimum": str_minimum.worth,
    "stall-velocity": _stall,
}
