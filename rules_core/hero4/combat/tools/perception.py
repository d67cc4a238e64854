"""`perception`: the roll needed to notice something, its chance, and the roll itself."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import perception as rules
from rules_core.hero4.combat import range as ranges
from rules_core.hero4.combat.perception import RULE, Scene, Situation
from rules_core.hero4.combat.success import THREE_D6, succeeds, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SENSES = {"sight": "Sight", "hearing": "Hearing", "smell": "Smell", "other": "Another sense"}
_LISTED = "Optional modifiers"
_Listed = tuple[Situation, ...]
_Whole = int  # The field named `int` hides the type within its class.


@dataclass(frozen=True)
class Ask:
    int: _Whole = fields.whole("INT", 0, 300, example="13")
    sense: str = fields.choice("Sense", _SENSES, default="sight")
    range: Fraction = fields.fraction("Range in inches", 0, 10**9, default=0)
    stealth: _Whole = fields.whole("Stealth made by", -30, 30, default=0, help="A failed Stealth Roll changes nothing.")
    enhanced: _Whole = fields.whole("Enhanced Perception", 0, 50, default=0)
    modifier: _Whole = fields.whole("Other modifiers", -50, 50, default=0)
    out_of_combat: bool = fields.flag("Out of combat", shown_when={"sense": ("smell",)})
    sight: _Listed = fields.several("Sight", rules.SIGHT, group=_LISTED, shown_when={"sense": ("sight",)})
    hearing: _Listed = fields.several("Hearing", rules.HEARING, group=_LISTED, shown_when={"sense": ("hearing",)})
    smell: _Listed = fields.several("Smell", rules.SMELL, group=_LISTED, shown_when={"sense": ("smell",)})
    total: _Whole | None = fields.whole("Total rolled", 3, 18, default=None, group="Real dice", rolled_for=())
    faces: tuple[_Whole, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=("int", "sense", "total"))
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="perception",
    title="Perception",
    summary="Work out a PER Roll from INT, range, Stealth and conditions, see its chance, and roll it.",
    rule=RULE,
    options=(rules.OPTION, ranges.OPTION),
    aliases=("PER calculator",),
)
def perception(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    with blaming(ask.sense):
        check = rules.perception_roll(ask.int, ask.enhanced, _scene(ask), campaign)
    chance = Fraction(1) if check.automatic else success_chance(check.needs, campaign)
    needs = "No roll" if check.automatic else notation.roll(check.needs)
    outcome = Outcome(
        answer=f"The PER Roll is {needs}, a {notation.percent(chance)} chance.",
        values=(
            Value("needs", "Needs", check.needs, needs, lead=True),
            Value("chance", "Chance", chance, notation.percent(chance), lead=True),
            Value("base", "Base roll", check.base, notation.roll(check.base)),
            Value("modifier", "Modifiers", check.modifier, notation.signed(check.modifier)),
            Value("automatic", "Noticed without a roll", check.automatic),
        ),
        steps=check.steps,
    )
    if check.automatic:
        total = notation.signed(check.modifier)
        return replace(outcome, answer=f"The modifiers total {total}, so it is noticed without a PER Roll.")
    if not wants_roll(ask.throw, ask.faces, ask.total):
        return outcome
    tray = Tray(random)
    return tray.onto(_with_roll(outcome, tray.total(THREE_D6, ask.faces, ask.total), check.needs, campaign))


def _scene(ask: Ask) -> Scene:
    listed = {"sight": ask.sight, "hearing": ask.hearing, "smell": ask.smell}
    for sense, situations in listed.items():
        if situations and sense != ask.sense:
            raise RulesError(f"These modify {sense} only. Clear them, or set the sense to {sense}.", sense)
    return Scene(
        sense=ask.sense,
        inches=ask.range,
        situations=listed.get(ask.sense, ()),
        stealth=ask.stealth,
        other=ask.modifier,
        in_combat=not ask.out_of_combat,
    )


def _with_roll(outcome: Outcome, total: int, needs: int, campaign: Campaign) -> Outcome:
    noticed = succeeds(total, needs, campaign)
    word = "Noticed" if noticed else "Missed"
    rule = RULE if noticed == (total <= needs) else "rolling-dice#automatic"
    return replace(
        outcome,
        answer=f"A PER Roll of {total} against {notation.roll(needs)}: {word.lower()}.",
        values=(Value("noticed", "Result", noticed, word, lead=True), Value("total", "Rolled", total), *outcome.values),
        steps=(*outcome.steps, Step(f"Rolled {total}", word, rule)),
    )
