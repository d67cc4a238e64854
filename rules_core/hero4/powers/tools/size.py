"""`size`: what levels of Growth, Shrinking and Density Increase change."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.powers import size as rules
from rules_core.hero4.powers.size import Levels, Physique
from rules_core.notation import counted, decimal, signed
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_WOUNDS = "Wounds when Growth ends"
_LENGTHS = (("m", 1), ("cm", 100), ("mm", 10**3), ("µm", 10**6), ("nm", 10**9))
_MASSES = (("kg", 1), ("g", 10**3), ("mg", 10**6), ("µg", 10**9), ("ng", 10**12))


@dataclass(frozen=True)
class Ask:
    growth: int = fields.whole("Levels of Growth", 0, 30, default=0, example="3")
    shrinking: int = fields.whole("Levels of Shrinking", 0, 15, default=0)
    density: int = fields.whole("Levels of Density Increase", 0, 30, default=0)
    wounds: int | None = fields.whole("BODY lost while grown", 0, 999, default=None, group=_WOUNDS)
    own_body: int = fields.whole("BODY at normal size", 1, 999, default=10, group=_WOUNDS)


def length(meters: Fraction) -> str:
    return _in_units(meters, _LENGTHS)


def mass(kg: Fraction) -> str:
    return _in_units(kg, _MASSES)


def _in_units(amount: Fraction, units: tuple[tuple[str, int], ...]) -> str:
    name, scale = next((each for each in units if amount * each[1] >= 1), units[-1])
    return f"{decimal(amount * scale)} {name}"


@Tool(
    name="size",
    title="Size and density",
    summary="See what levels of Growth, Shrinking or Density Increase do to STR, DCV, mass and Knockback.",
    rule="size-powers",
    aliases=("Growth calculator", "Shrinking calculator", "Density Increase calculator"),
    options=(rules.MELEE_OPTION, rules.WOUNDS_OPTION),
)
def size(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    with blaming("shrinking"):
        body = rules.physique(Levels(ask.growth, ask.shrinking, ask.density), campaign)
    values = [
        Value("height", "Height", body.height, length(body.height), lead=True),
        Value("mass", "Mass", body.mass, mass(body.mass), lead=True),
        Value("width", "Width", body.width, length(body.width)),
        *_changes(body),
    ]
    steps = _working(ask, campaign)
    if ask.wounds is not None:
        if not ask.growth:
            raise RulesError("Only Growth changes wounds. Give its levels.", "wounds")
        left = rules.wounds_at_normal_size(ask.wounds, ask.own_body, ask.growth, campaign)
        values.append(Value("wounds_left", "BODY lost at normal size", left, lead=True))
        steps.append(Step(f"Of {ask.wounds} BODY lost, still missing at normal size", left, "growth#wounds"))
    note = Note("The added STR and BODY raise no Figured Characteristics.", "size-powers")
    return Outcome(
        answer=f"{length(body.height)} tall and {mass(body.mass)}: {_summary(body)}.",
        values=tuple(values),
        steps=tuple(steps),
        notes=(note,) if body.strength else (),
    )


def _changes(body: Physique) -> list[Value]:
    changes = (
        ("str", "STR", body.strength, ""),
        ("body", "BODY", body.body, ""),
        ("stun", "STUN", body.stun, ""),
        ("defense", "PD and ED", body.defense, ""),
        ("dcv", "DCV", body.dcv, ""),
        ("hth_dcv", "DCV hand-to-hand", body.hth_dcv, ""),
        ("perception", "PER Rolls to notice", body.perception, ""),
        ("knockback", "Knockback", body.knockback, '"'),
        ("reach", "Reach", body.reach, '"'),
        ("momentum_dice", "Growth momentum", body.momentum_dice, "d6"),
    )
    return [Value(key, label, amount, signed(amount) + unit) for key, label, amount, unit in changes]


def _summary(body: Physique) -> str:
    changed = [each for each in _changes(body) if each.value and each.key != "hth_dcv"]
    return ", ".join(f"{each.label} {each.shown}" for each in changed) or "no change"


def _working(ask: Ask, campaign: Campaign) -> list[Step]:
    between = "growth-half-steps" if ask.growth % rules.GROWTH.get(campaign).levels_per_doubling else None
    each = (
        (ask.growth, "Growth", Levels(growth=ask.growth), "growth", other_reading("growth-reach", campaign) or between),
        (ask.shrinking, "Shrinking", Levels(shrinking=ask.shrinking), "shrinking", None),
        (ask.density, "Density Increase", Levels(density=ask.density), "density-increase", None),
    )
    steps = [
        Step(f"{counted(count, 'level')} of {name}", _summary(rules.physique(levels, campaign)), rule, ruling)
        for count, name, levels, rule, ruling in each
        if count
    ]
    return steps or [Step("No levels", "no change", "size-powers")]
