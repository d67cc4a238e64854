"""`dive-for-cover`: the DEX Roll for a dive, and how it falls off with distance."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.avoiding_attacks import DIVE, dive_bonus, dive_needs, dive_penalty, longest_dive
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import MANEUVERS, option_notes
from rules_core.hero4.combat.success import THREE_D6, characteristic_roll, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "dive-for-cover"
_HOUSE = "house-dive-for-cover"
_MOST_ROWS = 10


@dataclass(frozen=True)
class Ask:
    dex: int = fields.whole("DEX", 0, 200, example="18")
    inches: int = fields.whole("Inches to dive", 1, 100, example="2")
    move: int | None = fields.whole("Full move in inches", 1, 1000, default=None, help="It limits the dive.")
    modifier: int = fields.whole("Other modifier", -20, 20, default=0)
    skilled: bool = fields.flag("Has Breakfall or Acrobatics", shown_when={f"opt.{_HOUSE}": ("true",)})


@Tool(
    name="dive-for-cover",
    title="Dive for Cover Roll",
    summary="Find the DEX Roll to dive out of an area attack, and how far you can go.",
    rule=_RULE,
    options=("optional-maneuvers", _HOUSE, "house-everyman-breakfall"),
)
def dive_for_cover(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    needs = dive_needs(ask.dex, ask.inches, campaign, skilled=ask.skilled) + ask.modifier
    maneuver, figures = MANEUVERS.get(_RULE, campaign), DIVE.get(campaign)
    bonus = dive_bonus(ask.skilled, campaign)
    chance = success_chance(needs, campaign)
    distance, roll = notation.inches(ask.inches), notation.roll(needs)
    values = [
        Value("needs", "Needs", needs, roll, lead=True),
        Value("chance", "Chance", chance, notation.percent(chance), lead=True),
    ]
    steps = [
        Step(f"DEX Roll for DEX {ask.dex}", notation.roll(characteristic_roll(ask.dex, campaign)), _RULE),
        Step(f"Diving {distance}", notation.signed(dive_penalty(ask.inches, campaign)), _RULE),
        *(
            [Step("Breakfall or Acrobatics (house rule)", notation.signed(bonus), _RULE, "house-dive-skills")]
            if bonus
            else []
        ),
        *([Step("Other modifier", notation.signed(ask.modifier), _RULE)] if ask.modifier else []),
        Step("Needs", roll, _RULE),
    ]
    if (farthest := longest_dive(ask.move, campaign)) is not None:
        limit, move = notation.inches(farthest), f"move of {notation.inches(ask.move or 0)}"
        cause, label = (
            (f"A {move}", f"with a {move}") if figures.longest_dive is None else ("The house rule", "(house rule)")
        )
        if ask.inches > farthest:
            raise RulesError(f"{cause} allows a dive of {limit} at most.", "inches")
        values.append(Value("farthest", "Longest dive", farthest, limit))
        steps.append(Step(f"Longest dive {label}", limit, _RULE))
    if maneuver.dcv_factor != 1:
        after = maneuver_modifiers(maneuver, Use())
        values.append(Value("dcv_change", "Change to own DCV", after.dcv_text))
        steps += after.dcv_steps
    notes = option_notes(maneuver, campaign)
    if ask.skilled and not bonus:
        notes += (Note("Breakfall and Acrobatics add nothing to this roll.", _RULE, warning=True),)
    return Outcome(
        answer=f"A Dive for Cover of {distance} with DEX {ask.dex} needs {roll}: {notation.percent(chance)}.",
        values=tuple(values),
        steps=tuple(steps),
        notes=notes,
        blocks=(Handoff("Roll it", "roll", {"dice": str(THREE_D6), "target": needs}), _table(ask, farthest, campaign)),
    )


def _table(ask: Ask, farthest: int | None, campaign: Campaign) -> Grid:
    distances = range(1, min(farthest or _MOST_ROWS, _MOST_ROWS) + 1)
    needs = {inches: dive_needs(ask.dex, inches, campaign, skilled=ask.skilled) + ask.modifier for inches in distances}
    rows = tuple(
        (notation.inches(inches), notation.roll(target), notation.percent(success_chance(target, campaign)))
        for inches, target in needs.items()
    )
    return Grid("By distance", ("Dive", "Needs", "Chance"), rows, (ask.inches - 1,) if ask.inches in needs else ())
