"""The Perception Roll and its modifiers."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat.grades import refuse_two_grades
from rules_core.hero4.combat.range import range_modifier
from rules_core.hero4.combat.success import characteristic_roll
from rules_core.toolkit.outcome import Step

RULE = "perception-roll"
MODIFIERS_RULE = "perception-modifiers"
OPTION = "perception-modifiers"


@dataclass(frozen=True)
class PerceptionFigures:
    smell_in_combat: int


@dataclass(frozen=True)
class Situation:
    id: str
    name: str
    modifier: int
    scale: str = ""
    group: str = ""
    ruling: str | None = None


FIGURES = Figures("hero4/figures/perception", PerceptionFigures)
SIGHT = Table("hero4/tables/sight-modifiers", Situation)
HEARING = Table("hero4/tables/hearing-modifiers", Situation)
SMELL = Table("hero4/tables/smell-modifiers", Situation)


@dataclass(frozen=True, kw_only=True)
class Scene:
    """`stealth` is the margin of the other side's Stealth Roll; a failed one costs the observer nothing."""

    sense: str = "sight"
    inches: int | Fraction = 0
    situations: tuple[Situation, ...] = ()
    stealth: int = 0
    other: int = 0
    in_combat: bool = True


@dataclass(frozen=True)
class PerceptionRoll:
    base: int
    modifier: int
    automatic: bool
    steps: tuple[Step, ...]

    @property
    def needs(self) -> int:
        return self.base + self.modifier


def perception_roll(intelligence: int, enhanced: int, scene: Scene, campaign: Campaign) -> PerceptionRoll:
    """Naming a listed situation brings in the optional rule that lists it."""
    refuse_two_grades(scene.situations)
    natural = characteristic_roll(intelligence, campaign)
    smelling = scene.sense == "smell" and scene.in_combat
    changes = [
        (f"Range of {notation.inches(scene.inches)}", range_modifier(scene.inches, campaign), f"{RULE}#range"),
        ("Smell, in combat", FIGURES.get(campaign).smell_in_combat if smelling else 0, f"{MODIFIERS_RULE}#smell"),
        *((each.name, each.modifier, f"{MODIFIERS_RULE}#{scene.sense}") for each in scene.situations),
        (f"Stealth made by {scene.stealth}", -max(scene.stealth, 0), f"{RULE}#stealth"),
        ("From the GM", scene.other, RULE),
    ]
    modifier = sum(change for _, change, _ in changes)
    automatic = modifier > 0 and (campaign.uses(OPTION) or bool(scene.situations))
    shown = [("Enhanced Perception", enhanced, RULE), *changes]
    rulings = {each.name: each.ruling for each in scene.situations}
    if automatic:
        last = Step("Modifiers above zero need no roll", notation.signed(modifier), MODIFIERS_RULE, "perception-total")
    else:
        last = Step("Needs", notation.roll(natural + enhanced + modifier), RULE)
    steps = (
        Step(f"PER Roll for INT {intelligence}", notation.roll(natural), RULE),
        *(Step(label, notation.signed(change), rule, rulings.get(label)) for label, change, rule in shown if change),
        last,
    )
    return PerceptionRoll(natural + enhanced, modifier, automatic, steps)
