"""An automaton's Characteristics, and what Takes No STUN does to the price of its defenses."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.characters.characteristics import (
    CHARACTERISTICS,
    CharacteristicCosts,
    Row,
    cost_characteristics,
    price_row,
)
from rules_core.hero4.powers import costing, parts
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import Cost
from rules_core.hero4.powers.specs import POWERS
from rules_core.readings import ground
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Note, Step

TAKES_NO_STUN = "takes-no-stun"
DAMAGE_RULE = f"{TAKES_NO_STUN}#damage"
_DEFENSES = ("pd", "ed")
_RULE, _RULING = f"{TAKES_NO_STUN}#defenses", "automaton-defenses"


@dataclass(frozen=True)
class AutomatonFigures:
    defense_times: int
    str_lost: int
    spd_lost: int
    stops_at: int


FIGURES = Figures("hero4/figures/automatons", AutomatonFigures)


def keeps_abilities(build: Build) -> bool:
    """The dearer Takes No STUN, which never stops short of being destroyed."""
    return build.power == TAKES_NO_STUN and bool(build.settings.get("keeps-abilities"))


def stopping(campaign: Campaign) -> Step:
    """The value is the BODY at which the cheaper Takes No STUN stops working."""
    return Step("It stops at BODY", FIGURES.get(campaign).stops_at, DAMAGE_RULE, ground("automaton-stops", campaign))


def automaton_rows(values: Mapping[str, int], takes_no_stun: bool, campaign: Campaign) -> CharacteristicCosts:
    """With Takes No STUN there is no `stun` row, and `pd` and `ed` are the values after dividing."""
    lacking = ("ego", "stun") if takes_no_stun else ("ego",)
    apart = (*lacking, *_DEFENSES) if takes_no_stun else lacking
    ordinary = {key: value for key, value in values.items() if key not in apart}
    rows = dict(cost_characteristics(ordinary, None, campaign).rows)
    # An automaton may sell all its END, which no character can.
    checked = ordinary | ({"end": 1} if ordinary.get("end") == 0 else {})
    warnings = list(cost_characteristics(checked, None, campaign).warnings)
    warnings += [
        Note(f"This automaton has no {rows[key].name} to buy.", "automatons#building", warning=True)
        for key in lacking
        if values.get(key)
    ]
    rows["ego"] = Row(rows["ego"].name, 0, 0, steps=(Step("No EGO", 0, "automatons#building", "automaton-ego"),))
    if takes_no_stun:
        del rows["stun"]
        rows |= {key: _defense(key, rows[key], values.get(key), campaign) for key in _DEFENSES}
    return CharacteristicCosts(rows, tuple(warnings))


def _defense(key: str, figured: Row, value: int | None, campaign: Campaign) -> Row:
    times = FIGURES.get(campaign).defense_times
    base = round_benefit(Fraction(figured.base, times))
    steps = (*figured.steps, Step(f"{figured.name} divided by {times}", base, _RULE, _RULING))
    row = Row(figured.name, base if value is None else value, base, steps=steps)
    return price_row(row, CHARACTERISTICS.get(key, campaign).cost * times, None, _RULE, campaign)


def cost_without_stun(build: Build, campaign: Campaign) -> Cost:
    """Any Power's cost to an automaton with Takes No STUN: defenses are multiplied before their modifiers."""
    usual = costing.cost(build, campaign)
    bases = [piece.base for piece in usual.pieces]
    bases[0] -= usual.base - usual.bought
    defenses = [_defense_points(piece.build, base, campaign) for piece, base in zip(usual.pieces, bases, strict=True)]
    if not any(defenses):
        return usual
    times = FIGURES.get(campaign).defense_times
    bases = [base + points * (times - 1) for base, points in zip(bases, defenses, strict=True)]
    bought = sum(bases)
    bases[0] += max(POWERS.get(build.power, campaign).minimum - bought, 0)
    pieces, steps = [], []
    for piece, base in zip(usual.pieces, bases, strict=True):
        tripled, working = costing.modified(piece.build, base, campaign)
        pieces.append(tripled)
        steps += [Step(f"Base cost, with defenses ×{times}", base, _RULE, _RULING), *working]
    return Cost(tuple(pieces), bought, tuple(steps))


def _defense_points(build: Build, base: int, campaign: Campaign) -> int:
    """How much of `base` buys defense. Characteristics bought as a Power may be only partly that."""
    power = POWERS.get(build.power, campaign)
    if "defense" in power.effects.tags:
        return base
    priced = parts.priced(power, build.settings, campaign)
    return int(sum(each.points for each in priced if "defense" in power.parts[each.id].effects.tags))
