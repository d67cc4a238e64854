"""`conceal`: the roll to hide an object, and the roll to find it."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.world import hiding
from rules_core.hero4.characters.world.hiding import RULE, Search, Trait
from rules_core.hero4.combat.success import success_chance
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_OBJECT, _SEARCHING = "Carried on the body", f"{RULE}#searching"


@dataclass(frozen=True)
class Ask:
    hider: int | None = fields.whole("Hider's Concealment roll", 3, 40, default=None, example="13")
    margin: int | None = fields.whole(
        "Made by", -40, 40, default=None, help="Once it is rolled. Negative if it failed."
    )
    searcher: int | None = fields.whole("Searcher's Concealment roll", 3, 40, default=None, example="11")
    search: Search | None = fields.choice("Search of a person", hiding.SEARCHES, default=None)
    size: Trait | None = fields.choice("As big as a", hiding.SIZES, default=None, group=_OBJECT)
    shape: tuple[Trait, ...] = fields.several("The object is", hiding.SHAPES, group=_OBJECT)
    hider_modifier: int = fields.whole("Other modifier to hide", -20, 20, default=0, group="More")
    searcher_modifier: int = fields.whole("Other modifier to search", -20, 20, default=0, group="More")


@Tool(
    name="conceal",
    title="Conceal an Object",
    summary="Find the roll to hide a weapon or other object, and the chance that a search finds it.",
    rule=RULE,
    aliases=("patdown calculator",),
)
def conceal(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.hider is None and (ask.margin is None or ask.searcher is None):
        raise RulesError("Give the hider's roll, or else what it was made by and the searcher's roll.", "hider")
    if {"malleable", "very-malleable"} <= {each.id for each in ask.shape}:
        raise RulesError("Choose either “Malleable” or “Very malleable”.", "shape")
    sentences, values, steps, notes = [], [], [], []
    hide = 0
    if ask.hider is not None:
        traits = [each for each in (ask.size, *ask.shape) if each]
        hide = ask.hider + ask.hider_modifier + sum(each.modifier for each in traits)
        chance = success_chance(hide, campaign)
        steps += [
            Step("Hider's Concealment", notation.roll(ask.hider), "concealment"),
            *(
                Step(each.name, notation.signed(each.modifier), f"{RULE}#modifiers", "concealing-modifiers")
                for each in traits
            ),
            *_other(ask.hider_modifier),
        ]
        values += [
            Value("hide_needs", "To hide it", hide, notation.roll(hide), lead=True),
            Value("hide_chance", "Chance to hide it", chance, notation.percent(chance)),
        ]
        sentences.append(f"Hiding it needs {notation.roll(hide)}.")
    if ask.searcher is not None:
        seek = ask.searcher + ask.searcher_modifier + (ask.search.modifier if ask.search else 0)
        steps += [
            Step("Searcher's Concealment", notation.roll(ask.searcher), "concealment"),
            *_other(ask.searcher_modifier),
        ]
        if ask.search:
            steps.append(Step(ask.search.name, notation.signed(ask.search.modifier), _SEARCHING))
            values.append(Value("time", "The search takes", ask.search.time))
            if ask.search.most:
                notes.append(
                    Note(f"The GM may raise this search's bonus to {notation.signed(ask.search.most)}.", _SEARCHING)
                )
        if ask.margin is None:
            chance = hiding.chance_before_hiding(hide, seek, campaign)
            sentences.append(f"Counting both rolls, the search finds it {notation.percent(chance)} of the time.")
        else:
            chance = hiding.finding_chance(seek, ask.margin, campaign)
            needs, reading = (
                hiding.finding_roll(seek, ask.margin, campaign),
                other_reading("skill-contest-ties", campaign),
            )
            shown = "No roll" if needs is None else notation.roll(needs)
            values.append(Value("find_needs", "To find it", needs, shown, lead=True))
            steps.append(Step(f"After the hider's margin of {ask.margin}", shown, "skill-versus-skill", reading))
            sentences.append(
                "The search finds it without a roll." if needs is None else f"The search finds it on {shown}."
            )
        values.append(Value("find_chance", "Chance that it is found", chance, notation.percent(chance), lead=True))
    return Outcome(answer=" ".join(sentences), values=tuple(values), steps=tuple(steps), notes=tuple(notes))


def _other(modifier: int) -> list[Step]:
    return [Step("Other modifier", notation.signed(modifier), "skill-modifiers")] if modifier else []
