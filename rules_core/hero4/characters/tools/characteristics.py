"""`characteristics`: the figured values and the cost of a set of Characteristics."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Any

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters import characteristics as rules
from rules_core.hero4.combat.success import characteristic_roll
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "characteristics"
_MAXIMA = {"campaign": "As the power level", "normal": "Normal", **{f"age-{age}": f"Age {age}+" for age in rules.AGES}}
_FIGURED = "Figured Characteristics"
_MOVEMENT = "Movement"
_MOST = 1000

# Named, since the fields `str` and `int` hide those types inside `Ask`.
_Score = int | None
_Id = str


def _score(label: str, **hints: Any) -> Any:
    return fields.whole(label, 0, _MOST, default=None, **hints)


@dataclass(frozen=True)
class Ask:
    str: _Score = _score("STR", example="15")
    dex: _Score = _score("DEX", example="18")
    con: _Score = _score("CON", example="18")
    body: _Score = _score("BODY")
    int: _Score = _score("INT")
    ego: _Score = _score("EGO")
    pre: _Score = _score("PRE")
    com: _Score = _score("COM")
    maxima: _Id = fields.choice("Maxima", _MAXIMA, default="campaign", help="An empty value stays at its base.")
    pd: _Score = _score("PD", group=_FIGURED)
    ed: _Score = _score("ED", group=_FIGURED)
    spd: _Score = _score("SPD", group=_FIGURED)
    rec: _Score = _score("REC", group=_FIGURED)
    end: _Score = _score("END", group=_FIGURED)
    stun: _Score = _score("STUN", group=_FIGURED)
    sell_fraction: bool = fields.flag("Sell the spare fraction of SPD", group=_FIGURED)
    running: _Score = _score("Running, in inches", group=_MOVEMENT)
    swimming: _Score = _score("Swimming, in inches", group=_MOVEMENT)


@Tool(
    name="characteristics",
    title="Characteristic Costs",
    summary="Work out the Figured Characteristics and what the whole set costs, with maxima, Age and selling back.",
    rule=_RULE,
    options=("power-level",),
    aliases=("stat calculator", "Characteristics calculator"),
)
def characteristics(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    maxima = _maxima(ask.maxima, campaign)
    costs = rules.cost_characteristics(_values(ask, campaign), maxima, campaign)
    moves = {mode: rules.cost_movement(mode, getattr(ask, mode), maxima, campaign) for mode in ("running", "swimming")}
    rows = {**costs.rows, **moves}
    movement = sum(row.cost for row in moves.values())
    total = costs.total + movement
    primary = {each.id for each in rules.in_sheet_order(campaign) if not each.figured_from}
    figured = [(key, row) for key, row in costs.rows.items() if key not in primary]
    listed = ", ".join(f"{row.name} {row.value}" for _key, row in figured)
    return Outcome(
        answer=f"That {'gives back' if total < 0 else 'costs'} {notation.counted(abs(total), 'point')}, with {listed}.",
        values=(
            Value("total", "Total cost", total, lead=True),
            Value("characteristics", "Characteristics", costs.total),
            Value("movement", "Running and Swimming", movement),
            *(Value(key, row.name, row.value) for key, row in figured),
        ),
        steps=(*(step for row in rows.values() for step in row.steps), Step("Total cost", total, _RULE)),
        notes=(*costs.warnings, *_notes(ask, costs.rows["spd"], campaign)),
        blocks=(_sheet(rows, primary, maxima or {}, campaign),),
    )


def _maxima(choice: str, campaign: Campaign) -> Mapping[str, int] | None:
    if choice == "campaign" and campaign.setting("power-level") != "heroic":
        return None
    return rules.maxima_for(next((age for age in rules.AGES if choice == f"age-{age}"), None), campaign)


def _values(ask: Ask, campaign: Campaign) -> dict[str, int]:
    """Typing the SPD that DEX already gives is no sale, unless the fraction is sold on purpose."""
    given = ((each.id, getattr(ask, each.id)) for each in rules.in_sheet_order(campaign))
    values = {key: value for key, value in given if value is not None}
    free = floor(rules.base_value(rules.CHARACTERISTICS.get("spd", campaign), values, campaign))
    if ask.sell_fraction:
        values.setdefault("spd", free)
    elif ask.spd == free:
        del values["spd"]
    return values


def _notes(ask: Ask, speed: rules.Row, campaign: Campaign) -> list[Note]:
    notes = []
    if speed.value < speed.base and not speed.sold:
        text = f"SPD {notation.decimal(speed.base)} plays as {speed.value}. The fraction counts toward the next point."
        notes.append(Note(text, "speed"))
    if ask.maxima != "campaign" and campaign.setting("power-level") != "heroic":
        text = "A superheroic character has maxima only by taking the Normal Characteristic Maxima Disadvantage."
        notes.append(Note(text, "characteristic-maxima"))
    return notes


def _sheet(rows: Mapping[str, rules.Row], primary: set[str], maxima: Mapping[str, int], campaign: Campaign) -> Grid:
    lines = tuple(
        (
            row.name,
            str(row.value),
            notation.decimal(row.base),
            str(row.cost),
            notation.roll(characteristic_roll(row.value, campaign)) if key in primary else "",
        )
        for key, row in rows.items()
    )
    past = tuple(index for index, (key, row) in enumerate(rows.items()) if row.value > maxima.get(key, row.value))
    label = "Characteristics" + ", with those past their maxima marked" * bool(past)
    return Grid(label, ("Name", "Value", "Base", "Cost", "Roll"), lines, past)
