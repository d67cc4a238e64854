"""`luck`: the chance of each level of Luck or Unluck, and a roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import blaming
from rules_core.hero4.characters.luck import counted_face, level_chances, levels_rolled
from rules_core.hero4.characters.purchases.specs import DISADVANTAGES
from rules_core.notation import counted, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_KINDS = {"luck": "Luck", "unluck": "Unluck"}


@dataclass(frozen=True)
class Ask:
    dice: int = fields.whole("Dice", 1, 20, example="3")
    kind: str = fields.choice("Roll for", _KINDS, default="luck")
    faces: tuple[int, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=("dice", "kind"))
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="luck",
    title="Luck and Unluck",
    summary="See the chance of each level of Luck or Unluck, and roll it.",
    rule="luck",
)
def luck(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    unlucky, name = ask.kind == "unluck", _KINDS[ask.kind]
    levels = level_chances(ask.dice, unlucky, campaign)
    chance = levels.chance_at_least(1)
    exactly = [Fraction(count, levels.ways) for count in levels.counts]
    rows = tuple((str(n), percent(each), percent(levels.chance_at_least(n))) for n, each in enumerate(exactly))
    most = len(DISADVANTAGES.get("unluck", campaign).parts["dice"].grades)
    too_many = Note(f"No character may take more than {most}d6 of Unluck.", "unluck", warning=True)
    outcome = Outcome(
        answer=f"{ask.dice}d6 of {name} has some effect {percent(chance)} of the time.",
        values=(
            Value("chance", "Chance of any effect", chance, percent(chance), lead=True),
            Value(
                "chances", "Chance of each level, from none", [*map(float, exactly)], ", ".join(row[1] for row in rows)
            ),
        ),
        steps=(Step("The face that counts", counted_face(unlucky, campaign), ask.kind),),
        notes=(too_many,) if unlucky and ask.dice > most else (),
        blocks=(Grid(f"Levels of {name}", ("Levels", "Exactly", "At least"), rows),),
    )
    if ask.faces is None and not ask.throw:
        return outcome
    with blaming("faces"):
        faces = rolling.roll(rolling.d6s(ask.dice), random, ask.faces).faces
    reached = levels_rolled(faces, unlucky, campaign)
    return replace(
        outcome,
        answer=f"{ask.dice}d6 gives {counted(reached, 'level')} of {name}.",
        values=(Value("levels", f"Levels of {name}", reached, lead=True), *outcome.values),
        steps=(*outcome.steps, Step("Dice that show it", reached, ask.kind)),
        blocks=(Faces(name, faces), *outcome.blocks),
        rolled={"faces": faces} if ask.faces is None else {},
    )
