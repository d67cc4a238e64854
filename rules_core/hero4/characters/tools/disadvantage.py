"""`disadvantage`: the value of any Disadvantage, from pickers or from a line."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters.purchases.pricing import price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.purchases.specs import DISADVANTAGES, Ability
from rules_core.hero4.characters.purchases.writer import write_purchase
from rules_core.hero4.characters.special_rolls import Needed, changes_on
from rules_core.hero4.combat.success import success_chance
from rules_core.hero4.powers import parts
from rules_core.notation import counted, percent, roll
from rules_core.toolkit import fields
from rules_core.toolkit.fields import Choice
from rules_core.toolkit.outcome import Note, Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class _Grades:
    """The grades of a part that several Disadvantages share, as the first of them names them."""

    part: str
    kind: str

    def all(self, campaign: Campaign | None) -> list[Choice]:
        grades = parts.grades(DISADVANTAGES.get(self.kind, campaign).parts[self.part])
        return [Choice(key, grade.name) for key, grade in grades.items()]


def _picker(label: str, part: str, default: str, *kinds: str) -> Any:
    return fields.choice(label, _Grades(part, kinds[0]), default=default, shown_when={"kind": kinds})


def _flag(label: str, kind: str) -> Any:
    return fields.flag(label, shown_when={"kind": (kind,)})


_TRIGGERED = ("accidental-change", "berserk")
_HARMFUL = ("dependence", "susceptibility")
_AS_TEXT = "From a line of text"


@dataclass(frozen=True)
class Ask:
    """Each picker is named for the part that it sets."""

    kind: Ability = fields.choice("Disadvantage", DISADVANTAGES, default="hunted")
    frequency: Choice = _picker(
        "How common", "frequency", "common", *_TRIGGERED, *_HARMFUL, "psychological-limitation", "vulnerability"
    )
    power: Choice = _picker("The hunter is", "power", "as", "hunted")
    competence: Choice = _picker("The DNPC is", "competence", "normal", "dependent-npc")
    roll: Choice = _picker("Comes up on", "roll", "8", *_TRIGGERED, "dependent-npc", "hunted", "reputation")
    recover: Choice = _picker("Recovers on", "recover", "14", "berserk")
    interval: Choice = _picker("Damage every", "interval", "minute", *_HARMFUL)
    dice: Choice = _picker("Dice", "dice", "1d6", "unluck", *_HARMFUL)
    age: Choice = _picker("Age", "age", "40", "age")
    concealability: Choice = _picker("Hiding it", "concealability", "easy", "distinctive-features")
    reaction: Choice = _picker("Reaction", "reaction", "noticed", "distinctive-features")
    occurs: Choice = _picker("Gets in the way", "occurs", "infrequently", "physical-limitation")
    impairs: Choice = _picker("Impairs", "impairs", "slightly", "physical-limitation")
    intensity: Choice = _picker("Intensity", "intensity", "moderate", "psychological-limitation")
    contest: Choice = _picker("Kind of rivalry", "contest", "professional", "rivalry")
    multiplier: Choice = _picker("Multiplier", "multiplier", "normal", "vulnerability")
    damage: Choice = _picker("It multiplies", "damage", "stun", "vulnerability")
    income: Choice = _picker("Income", "income", "poor", "poverty")
    bonus: Choice = _picker("Bonus", "bonus", "1", "package-bonus")
    nci: bool = _flag("Extensive non-combat influence", "hunted")
    limited_area: bool = _flag("Limited to one area", "hunted")
    mild: bool = _flag("Wants only a mild punishment", "hunted")
    watched: bool = _flag("Only watching", "hunted")
    useful: bool = _flag("Useful position or Skills", "dependent-npc")
    enraged: bool = _flag("Enraged only", "berserk")
    extreme: bool = _flag("Extreme Reputation", "reputation")
    superior: bool = _flag("The rival is better placed", "rivalry")
    pc: bool = _flag("The rival is a PC", "rivalry")
    instant: bool = _flag("The effect is instant", "susceptibility")
    line: str | None = fields.text(
        "As written",
        longest=500,
        default=None,
        group=_AS_TEXT,
        help="Such as Hunted: The Mob (As, NCI, 14-). It replaces the pickers.",
    )
    printed: int | None = fields.whole(
        "Points on the sheet", 0, 999, default=None, group=_AS_TEXT, help="They settle what the line leaves out."
    )


@Tool(
    name="disadvantage",
    title="Disadvantage value",
    summary="Find the points for any Disadvantage, from pickers or from a line on a sheet.",
    rule="disadvantages",
    options=("power-level", "regular-time-chart"),
)
def disadvantage(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    doubts: tuple[Note, ...] = ()
    if ask.line:
        with blaming("line"):
            reading = read_purchase(ask.line, Buyer(), campaign, ("disadvantage",), ask.printed)
        purchase, doubts = reading.purchase, reading.doubts
    else:
        purchase = _picked(ask)
    found = price(purchase, Buyer(), campaign)
    line = write_purchase(purchase, Buyer(), campaign)
    if ask.printed not in (None, found.points):
        text = f"The sheet says {ask.printed}, but it is worth {found.points} by the book."
        doubts += (Note(text, "disadvantages", warning=True),)
    outcome = Outcome(
        answer=f"{line} is worth {counted(found.points, 'point')}.",
        values=(Value("points", "Points", found.points, lead=True), Value("line", "On a sheet", line)),
        steps=found.steps,
        notes=(*doubts, *found.warnings),
    )
    change = changes_on(purchase, campaign)
    return _with_change(outcome, change, campaign) if change else outcome


def _with_change(outcome: Outcome, change: Needed, campaign: Campaign) -> Outcome:
    chance = success_chance(change.needs, campaign)
    values = (
        Value("needs", "Changes on", change.needs, roll(change.needs)),
        Value("chance", "Chance each Phase", chance, percent(chance)),
    )
    return replace(
        outcome,
        answer=f"{outcome.answer} The chance of a change is {percent(chance)} each Phase.",
        values=(*outcome.values, *values),
        steps=(*outcome.steps, change.step),
    )


def _picked(ask: Ask) -> Purchase:
    picks = {key: getattr(ask, key.replace("-", "_")) for key in ask.kind.parts}
    covered = {other for key, pick in picks.items() if pick for other in ask.kind.parts[key].covers}
    settings = {key: getattr(pick, "id", pick) for key, pick in picks.items() if pick and key not in covered}
    return Purchase(category="disadvantage", id=ask.kind.id, settings=settings)
