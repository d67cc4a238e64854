"""`cost`: a Power's costs from one line of text."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import OPTIONS, Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters.limits import past_limit
from rules_core.hero4.characters.skill_powers import read_power_or_skill
from rules_core.hero4.combat.tools.damage_fields import MOST_DICE_FOR_ODDS
from rules_core.hero4.combat.tools.damage_handoffs import can_roll
from rules_core.hero4.powers import blasts, costing, focus
from rules_core.hero4.powers.areas import Area, area_of
from rules_core.hero4.powers.budget import most_within
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.force_wall import width_of
from rules_core.hero4.powers.frameworks.head_reader import is_head
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import LONGEST_LINE
from rules_core.hero4.powers.line.writer import power_label, write_line
from rules_core.hero4.powers.reach import range_of
from rules_core.hero4.powers.tools.framework import head_outcome
from rules_core.notation import inches
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_BUDGET = "Buy the most that fits a budget"


@dataclass(frozen=True)
class Ask:
    power: str = fields.text(
        "Power", longest=LONGEST_LINE, editor="powers", example="10d6 Energy Blast, Armor Piercing, OAF"
    )
    most_active: int | None = fields.whole("Active Points", 1, 10_000, default=None, group=_BUDGET)
    most_real: int | None = fields.whole("Real cost", 1, 10_000, default=None, group=_BUDGET)


@Tool(
    name="cost",
    title="Power Builder",
    summary="Cost any Power from one line of text, with its Advantages and Limitations.",
    rule="buying-powers",
    options=("power-level", "regular-time-chart", "no-endurance"),
    aliases=("Power cost", "cost calculator"),
)
def cost(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("power"):
        if is_head(ask.power, campaign):
            return head_outcome(ask.power, campaign)
        reading = read_power_or_skill(ask.power, campaign)
    build = reading.build
    if ask.most_active or ask.most_real:
        with blaming("most_active" if ask.most_active else "most_real"):
            build = most_within(build, ask.most_active, ask.most_real, campaign)
    priced = costing.cost(build, campaign)
    end = end_cost(priced, campaign)
    reach = range_of(build, priced, campaign)
    classes = blasts.damage_classes_of(build, campaign)
    area = area_of(build, campaign)
    wall = width_of(build, campaign)
    wide = f" It is {inches(wall.inches)} wide." if wall else ""
    focus_values, focus_steps = _focus_defense(build, priced, campaign)
    line = write_line(build, campaign)
    limited = {"limit-active": priced.active, "limit-damage-classes": classes or 0}
    excesses = [
        Note(text, OPTIONS.get(option, None).rule, warning=True)
        for option, amount in limited.items()
        if (text := past_limit(option, line, amount, campaign))
    ]
    rows = tuple((each.text, each.meaning) for each in reading.understood)
    resized = (
        [] if build == reading.build else [Handoff(f"Use {power_label(build, campaign)}", "cost", {"power": line})]
    )
    return Outcome(
        answer=f"{line}: {priced.active} Active Points, {priced.real} Real, {end.end} END.{wide}",
        values=(
            Value("real", "Real cost", priced.real, lead=True),
            Value("active", "Active Points", priced.active, lead=True),
            Value("end", "END", end.end, lead=True),
            Value("base", "Base cost", priced.base),
            Value("range", "Range", reach.inches, reach.words),
            *([] if classes is None else [Value("damage_classes", "Damage Classes", classes)]),
            *([_area_value(area)] if area else []),
            *([Value("width", "Width", wall.inches, inches(wall.inches))] if wall else []),
            *focus_values,
            Value("line", "In full", line),
        ),
        steps=(
            *priced.steps,
            *end.steps,
            *reach.steps,
            *(area.steps if area else ()),
            *(wall.steps if wall else ()),
            *focus_steps,
        ),
        notes=(*reading.doubts, *warnings(build, campaign), *excesses, *(area.notes if area else ())),
        blocks=(
            *resized,
            Grid("How it was read", ("You wrote", "Read as"), rows),
            *([Handoff("Draw the area", "area", {"power": line})] if area and area.size else []),
            *_handoffs(blasts.blast_of(build, priced, campaign)),
        ),
    )


def _area_value(area: Area) -> Value:
    measured = {"shape": area.shape, "size": area.size, "hexes": area.hexes} if area.size else None
    return Value("area", "Area", measured, area.words)


def _focus_defense(build: Build, priced: costing.Cost, campaign: Campaign) -> tuple[list[Value], list[Step]]:
    if not (held := focus.focus_of(build)):
        return [], []
    physical, energy = (
        focus.focus_defense(held, priced.active, focus.defense_given(build, part), campaign) for part in ("pd", "ed")
    )
    if physical is None:
        return [], []
    shown = str(physical) if physical == energy else f"{physical} physical, {energy} energy"
    value = Value("focus_defense", "Focus DEF", {"physical": physical, "energy": energy}, shown)
    return [value], [Step("DEF of a Focus that holds only this Power", shown, f"{focus.RULE}#breaking")]


def _handoffs(blast: blasts.Blast | None) -> list[Handoff]:
    if blast is None or not can_roll(blast.dice):
        return []
    given = blasts.damage_args(blast)
    if blast.reduced_penetration:
        # `odds` cannot split an attack, and would overstate its BODY.
        return [Handoff(f"Roll {blast.dice} damage", "damage", given)]
    odds = [Handoff(f"Odds of {blast.dice}", "odds", given)] * (blast.dice.thrown <= MOST_DICE_FOR_ODDS)
    return [*odds, Handoff(f"Roll {blast.dice} damage", "damage", given)]
