"""`movement`: all that follows from a character's inches and SPD."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import movement as rules
from rules_core.hero4.combat.endurance import HOUSE_MOVEMENT, end_for_movement
from rules_core.hero4.combat.house import marked
from rules_core.hero4.combat.movement import Mode
from rules_core.hero4.combat.phases import HIGHEST_SPD
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_TURNING = {"mode": ("flight", "gliding", "vehicle")}


@dataclass(frozen=True)
class Ask:
    inches: int = fields.whole("Combat move in inches", 1, 100_000, example="12")
    spd: int = fields.whole("SPD", 1, HIGHEST_SPD, example="4")
    mode: Mode = fields.choice("Mode", rules.MODES, default="running")
    levels: int = fields.whole("Skill Levels on turning", 0, 50, default=0, shown_when=_TURNING)
    multiple: int | None = fields.whole(
        "Noncombat multiple", 1, 2**20, default=None, group="More", help="If more than the usual doubling was bought."
    )
    dcv: int | None = fields.whole(
        "Normal DCV", 0, 99, default=None, group="More", help="To see it at noncombat speed."
    )
    run_up: int | None = fields.whole("Hexes moved from a standstill", 0, 100_000, default=None, group="More")


@dataclass(frozen=True)
class _Line:
    """One result, which is also a line of the working."""

    key: str
    label: str
    value: int
    shown: str
    rule: str
    ruling: str | None = None


def _inches(key: str, label: str, value: int, rule: str, ruling: str | None = None) -> _Line:
    return _Line(key, label, value, notation.inches(value), rule, ruling)


@Tool(
    name="movement",
    title="Movement",
    summary="Turn inches and SPD into a half move, noncombat speed, km/h and mph, Turn Mode, acceleration and END.",
    rule="combat-movement",
    options=(rules.VELOCITY_DCV_OPTION, rules.STR_OPTION, "no-endurance"),
    aliases=("velocity calculator", "speed converter"),
)
def movement(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    multiple = ask.multiple or rules.FIGURES.get(campaign).noncombat_multiple
    top = ask.inches * multiple
    combat, noncombat = (rules.velocity(inches * ask.spd, campaign) for inches in (ask.inches, top))
    half = rules.half_move(ask.inches, campaign)
    ruling = ground("half-move-rounding", campaign) if ask.inches % 2 else None
    leading = [
        _inches("half_move", "Half move", half, "combat-movement", ruling),
        _inches("noncombat", f"Noncombat, {notation.times(multiple)}", top, "noncombat-movement"),
    ]
    lines = [*leading, *_pace(ask, top, campaign), *_handling(ask, campaign)]
    speeds = [
        Value(prefix + key, label, value)
        for prefix, speed, pace in (("", combat, "Combat"), ("noncombat_", noncombat, "Noncombat"))
        for key, label, value in (
            ("per_turn", f"{pace} inches per Turn", speed.per_turn),
            ("kph", f"{pace} km/h", speed.kph),
            ("mph", f"{pace} mph", speed.mph),
        )
    ]
    return Outcome(
        answer=(
            f"{notation.inches(ask.inches)} at SPD {ask.spd} is {combat.kph:,} km/h ({combat.mph:,} mph), with a half "
            f"move of {notation.inches(half)}; noncombat it is {notation.inches(top)}, {noncombat.kph:,} km/h "
            f"({noncombat.mph:,} mph)."
        ),
        values=(*(Value(each.key, each.label, each.value, each.shown, each in leading) for each in lines), *speeds),
        steps=(
            *(Step(each.label, each.shown, each.rule, each.ruling) for each in lines),
            Step(f"Per Turn: {ask.inches:,} × SPD {ask.spd}", notation.inches(combat.per_turn), "velocity-conversions"),
        ),
        blocks=(_grid(ask, top, campaign),),
    )


def _pace(ask: Ask, top: int, campaign: Campaign) -> list[_Line]:
    hexes, phases = rules.hexes_to_reach(ask.inches, campaign), rules.phases_to_reach(top, ask.inches)
    lines = [
        _Line(
            "hexes_to_speed", "To reach combat speed", hexes, notation.counted(hexes, "hex", "hexes"), "acceleration"
        ),
        _Line(
            "phases_to_noncombat", "To reach noncombat speed", phases, notation.counted(phases, "Phase"), "acceleration"
        ),
    ]
    if ask.run_up is not None:
        label = f"Velocity after {notation.counted(ask.run_up, 'hex', 'hexes')}"
        lines.append(_inches("velocity", label, rules.velocity_after(ask.run_up, ask.inches, campaign), "acceleration"))
    end = end_for_movement(ask.inches, campaign) if ask.mode.costs_end else 0
    lines.append(
        _Line(
            "end",
            marked("END per Phase, at either speed", HOUSE_MOVEMENT, campaign),
            end,
            str(end),
            "combat-movement#end",
        )
    )
    by_velocity = campaign.uses(rules.VELOCITY_DCV_OPTION)
    if by_velocity or ask.dcv is not None:
        dcv = rules.noncombat_dcv(ask.dcv or 0, top * ask.spd, campaign)
        rule = "velocity-dcv" if by_velocity else "noncombat-movement"
        lines.append(_Line("noncombat_dcv", "DCV at full noncombat speed", dcv, str(dcv), rule))
    return lines


def _handling(ask: Ask, campaign: Campaign) -> list[_Line]:
    lines = []
    if ask.mode.has_turn_mode:
        lines.append(
            _inches("turn_mode", "Turn Mode", rules.turn_mode(ask.inches, ask.levels, campaign), "flying#turn-mode")
        )
    if ask.mode.thrusts:
        lines.append(
            _inches("climb", "Climb, with the whole move", rules.climb(ask.inches, campaign), "flying#climbing")
        )
        if added := rules.strength_from_movement(ask.inches, campaign):
            lines.append(
                _Line("added_str", "STR, with the whole move", added, notation.signed(added), "movement-and-str")
            )
    return lines


def _grid(ask: Ask, top: int, campaign: Campaign) -> Grid:
    flying = rules.FLYING.get(campaign)
    combat = _column(ask, ask.inches, flying.combat_turns, campaign)
    noncombat = _column(ask, top, flying.noncombat_turns, campaign)
    rows = tuple((label, cell, noncombat[label]) for label, cell in combat.items())
    return Grid("At each speed", ("Measure", "Combat", "Noncombat"), rows)


def _column(ask: Ask, inches: int, turns: int, campaign: Campaign) -> dict[str, str]:
    speed = rules.velocity(inches * ask.spd, campaign)
    cells = {
        "Per Phase": notation.inches(inches),
        "Per Segment": notation.inches(speed.per_segment),
        "Per Turn": notation.inches(speed.per_turn),
        "km/h": notation.number(speed.kph),
        "mph": notation.number(speed.mph),
        "Velocity DCV (optional)": str(rules.velocity_dcv(speed.per_turn, campaign)),
    }
    if ask.mode.has_turn_mode:
        cells["Turn Mode"] = notation.inches(rules.turn_mode(inches, ask.levels, campaign))
        cells["Turns, by the simple rule"] = str(turns)
    if ask.mode.thrusts:
        cells["Climb"] = notation.inches(rules.climb(inches, campaign))
    if ask.mode.dives:
        dive = rules.dive(inches, ask.levels, campaign)
        cells["Free dive"] = notation.inches(dive.free)
        cells["To pull out of it"] = notation.inches(dive.pull_out)
        cells["Straight down"] = notation.inches(dive.vertical)
        cells["To pull out of that"] = notation.inches(dive.vertical_pull_out)
    return cells
