"""`hero-builder-initiative`: the order of a whole group for one round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.distribution import totals
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError, quoted
from rules_core.hero_builder.initiative import RULE, Combatant, Place, chances_to_lead, order_of_action
from rules_core.hero_builder.rolls import GAME, main_dice
from rules_core.hero_builder.roster import LONGEST_LINE, MOST_COMBATANTS, read_group
from rules_core.hero_builder.tools.common import faces_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_NAMED = 8


@dataclass(frozen=True)
class Ask:
    group: tuple[Combatant, ...] = fields.text(
        "Name, Dexterity Bonus, Wisdom Bonus",
        read_group,
        longest=MOST_COMBATANTS * (LONGEST_LINE + 2),
        lines=True,
        example="Vesper +3 +1\nAnvil +0 +2\nRaiders +1 +0",
        help="One to a line. A third number is any other modifier. For real dice, end the line like rolled 14.",
    )
    faces: tuple[int, ...] | None = faces_field("Faces", "group", help="In order, for each line with no roll.")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-initiative",
    title="Initiative for a Group",
    summary="List everyone's bonuses, see who is likely to go first, and roll the round's order.",
    rule=RULE,
    game=GAME,
)
def initiative(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    odds = _odds(ask.group, campaign)
    if not wants_roll(ask.throw, ask.faces, *(each.rolled for each in ask.group)):
        return odds
    dice = main_dice(campaign)
    waiting = [each for each in ask.group if each.rolled is None]
    _check_real_dice(ask, len(waiting), campaign)
    tray = Tray(random)
    fresh = iter(tray.read("faces", replace(dice, groups=dice.groups * len(waiting)), ask.faces).groups)
    places = [Place(each, next(fresh).total if each.rolled is None else each.rolled) for each in ask.group]
    order = order_of_action(places)
    ranked = [place for tied in order for place in tied]
    line = ", ".join(
        " = ".join(f"{each.combatant.name} {each.initiative}" for each in tied) for tied in order[:_MOST_NAMED]
    )
    ties = [tied[0].initiative for tied in order if len(tied) > 1]
    tie = Note(f"Tied at {notation.show(ties)}. The chapter gives no way to break a tie.", f"{RULE}#ties", warning=True)
    listed = [{"name": each.combatant.name, "initiative": each.initiative} for each in ranked]
    return Outcome(
        answer=f"The round goes: {line}{', and so on' if len(order) > _MOST_NAMED else ''}.",
        values=(
            Value("order", "First", listed, " = ".join(each.combatant.name for each in order[0]), lead=True),
            Value("ties", "Tied at", ties, notation.show(ties) or "No ties"),
            *(replace(each, lead=False) for each in odds.values),
        ),
        steps=tuple(
            Step(f"{each.combatant.name}: {each.dice} on {dice}, {each.combatant.bonus:+}", each.initiative, RULE)
            for each in ranked
        ),
        notes=(tie,) if ties else (),
        blocks=(
            Grid(
                "Order of action",
                ("Name", "Initiative"),
                tuple((each.combatant.name, str(each.initiative)) for each in ranked),
            ),
            *odds.blocks,
        ),
        rolled=tray.rolled,
    )


def _check_real_dice(ask: Ask, waiting: int, campaign: Campaign) -> None:
    dice = main_dice(campaign)
    if ask.faces is not None and len(ask.faces) != (needed := dice.thrown * waiting):
        fault = f"Give {dice.thrown} faces for each line with no roll: {needed}, not {len(ask.faces)}."
        raise RulesError(fault, "faces")
    span = totals(dice)
    for each in ask.group:
        if each.rolled is not None and not span.lowest <= each.rolled <= span.highest:
            fault = f"{quoted(each.name)} cannot roll {quoted(each.rolled)} on {dice}. Give the dice without bonuses."
            raise RulesError(fault, "group")


def _odds(group: Sequence[Combatant], campaign: Campaign) -> Outcome:
    chances = chances_to_lead(group, campaign)
    best = max(chances)
    favorites = [each.name for each, chance in zip(group, chances, strict=True) if chance == best]
    who = favorites[0] if len(favorites) == 1 else f"Each of {len(favorites)} with the best bonus"
    rows = tuple(
        (each.name, notation.signed(each.bonus), notation.percent(chance))
        for each, chance in zip(group, chances, strict=True)
    )
    return Outcome(
        answer=f"{who} goes first {notation.percent(best)} of the time, not counting ties.",
        values=(Value("chances", "Best chance to go first", chances, notation.percent(best), lead=True),),
        steps=tuple(
            Step(
                f"{each.name}: Dexterity {each.dexterity:+}, Wisdom {each.wisdom:+}, other {each.other:+}",
                f"{each.bonus:+}",
                RULE,
            )
            for each in group
        ),
        blocks=(Grid("Before the dice", ("Name", "Bonus", "Goes first"), rows),),
    )
