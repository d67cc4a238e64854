"""`skill-cost`: the cost and the roll of any Skill, Perk or Talent, from one line of text."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters import special_rolls
from rules_core.hero4.characters.purchases.pricing import price
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.purchases.specs import SKILLS, Ability, ability
from rules_core.hero4.characters.purchases.writer import write_purchase
from rules_core.notation import counted, roll
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Value
from rules_core.toolkit.tool import Tool

_CHARACTERISTICS = ("dex", "int", "pre", "str", "con", "body", "ego", "com")
_MORE = "More about the character"
_HIGHEST_ROLL = 99
_Whole = int  # The fields named `int` and `str` hide those types within their class.
_Text = str


class _Enhancers:
    def all(self, campaign: Campaign | None) -> list[Ability]:
        return [each for each in SKILLS.all(campaign) if each.group == "Skill Enhancers"]


def _characteristic(label: str, group: str = "") -> Any:
    return fields.whole(label, 0, 300, default=10, group=group)


@dataclass(frozen=True)
class Ask:
    line: _Text = fields.text(
        "Skill, Perk or Talent",
        longest=500,
        example="Stealth 13-",
        help="Such as KS: Law 12-, French (fluent), +2 with pistols or Lockpicking, OAF.",
    )
    dex: _Whole = _characteristic("DEX")
    int: _Whole = _characteristic("INT")
    pre: _Whole = _characteristic("PRE")
    enhancers: tuple[Ability, ...] = fields.several("Skill Enhancers", _Enhancers(), group=_MORE)
    str: _Whole = _characteristic("STR", _MORE)
    con: _Whole = _characteristic("CON", _MORE)
    body: _Whole = _characteristic("BODY", _MORE)
    ego: _Whole = _characteristic("EGO", _MORE)
    com: _Whole = _characteristic("COM", _MORE)
    owner: _Whole | None = fields.whole(
        "Total points", 1, 10_000, default=None, group=_MORE, help="For a Follower, vehicle or base."
    )
    printed: _Whole | None = fields.whole(
        "Cost on the sheet", 0, 999, default=None, group=_MORE, help="It settles what the line leaves out."
    )


@Tool(
    name="skill-cost",
    title="Skill cost",
    summary="Find the cost and the roll of any Skill, Perk or Talent from one line of text.",
    rule="skill-list",
    options=("power-level", "regular-time-chart"),
    aliases=("Perk cost", "Talent cost"),
)
def skill_cost(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    buyer = Buyer(
        characteristics={each: getattr(ask, each) for each in _CHARACTERISTICS},
        owns=frozenset(each.id for each in ask.enhancers),
        total_points=ask.owner or 0,
    )
    with blaming("line"):
        reading = read_purchase(ask.line, buyer, campaign, ("skill", "perk", "talent"), ask.printed)
        purchase = reading.purchase
        found = price(purchase, buyer, campaign)
    line = write_purchase(purchase, buyer, campaign)
    notes = [*reading.doubts, *found.warnings]
    if ask.printed not in (None, found.points):
        text = f"The sheet says {ask.printed}, but it costs {found.points} by the book."
        notes.append(Note(text, ability(purchase.category, purchase.id, campaign).reference, warning=True))
    values = [Value("points", "Points", found.points, lead=True)]
    handoffs = []
    if found.roll is not None:
        values.append(Value("roll", "Roll", found.roll, roll(found.roll), lead=True))
        if purchase.category == "skill" and found.roll <= _HIGHEST_ROLL:
            familiar = {"familiarity": True} if purchase.settings.get("familiarity") else {}
            handoffs.append(Handoff(f"Roll {roll(found.roll)}", "skill-roll", {"roll": found.roll, **familiar}))
    if found.active is not None:
        values.append(Value("active", "Active Points", found.active))
    outcome = Outcome(
        answer=f"{line} costs {counted(found.points, 'point')}.",
        values=(*values, Value("line", "On a sheet", line)),
        steps=found.steps,
        notes=tuple(notes),
        blocks=tuple(handoffs),
    )
    if purchase.id == special_rolls.DANGER_SENSE and found.roll is not None:
        return _with_pinpointing(outcome, found.roll, campaign)
    return _with_hurrying(outcome, campaign) if purchase.id == special_rolls.SIMULATE_DEATH else outcome


def _with_pinpointing(outcome: Outcome, danger_sense: int, campaign: Campaign) -> Outcome:
    half = special_rolls.pinpoints_on(danger_sense, campaign)
    return replace(
        outcome,
        answer=f"{outcome.answer} A roll of {half.needs} or less pinpoints the danger.",
        values=(*outcome.values, Value("pinpoints", half.name, half.needs, roll(half.needs))),
        steps=(*outcome.steps, half.step),
    )


def _with_hurrying(outcome: Outcome, campaign: Campaign) -> Outcome:
    hurries = special_rolls.hurried_trances(campaign)
    modifiers = {each.time.id: each.modifier for each in hurries}
    return replace(
        outcome,
        values=(*outcome.values, Value("hurried", "EGO Roll to hurry", modifiers, special_rolls.hurry_words(hurries))),
        steps=(*outcome.steps, *(each.step for each in hurries)),
    )
