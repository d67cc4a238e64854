"""`knockback`: how far a target flies, and what the landing does."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError
from rules_core.hero4.combat import knockback as rules
from rules_core.hero4.combat.knockback import RULE, Circumstance, Footing, Knockback, Landing, Obstacle
from rules_core.hero4.combat.tools import damage_handoffs, knockback_roll
from rules_core.hero4.combat.tools.knockback_roll import DAMAGE_RULE, Blow
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Block, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RESISTING, _OBSTACLE, _REAL = "Resisting", "In the way", "Real dice"


@dataclass(frozen=True)
class Ask:
    body: int = fields.whole("BODY rolled", 0, 9999, example="12", help="Before defenses.")
    circumstances: tuple[Circumstance, ...] = fields.several("Circumstances", rules.CIRCUMSTANCES)
    double: bool = fields.flag("Double Knockback")
    downward: bool = fields.flag("Knocked straight down")
    resistance: int = fields.whole(
        "Knockback Resistance", -99, 999, default=0, group=_RESISTING, help="In inches; negative for Shrinking."
    )
    braced_str: int = fields.whole("STR used to brace", 0, 999, default=0, group=_RESISTING)
    braced_flight: int = fields.whole("Flight used to brace", 0, 999, default=0, group=_RESISTING)
    obstacle_distance: int | None = fields.whole(
        "Inches behind", 0, 999, default=None, group=_OBSTACLE, help="For another character, give only this."
    )
    obstacle_def: int | None = fields.whole("Its DEF", 0, 999, default=None, group=_OBSTACLE)
    obstacle_body: int | None = fields.whole("Its BODY", 0, 999, default=None, group=_OBSTACLE)
    total: int | None = fields.whole("Total rolled", 0, 99, default=None, group=_REAL)
    faces: tuple[int, ...] | None = fields.faces("Faces", group=_REAL, rolled_for=("circumstances", "total"))


@Tool(
    name="knockback",
    title="Knockback",
    summary="Roll how far a target flies, what it breaks through, and the dice of damage that it takes.",
    rule=RULE,
    aliases=("KB",),
)
def knockback(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    count = rules.knockback_dice(ask.circumstances, campaign)
    tray = Tray(random)
    total = tray.total(d6s(count), ask.faces, ask.total)
    footing = Footing(ask.resistance, rules.braced_inches(ask.braced_str, ask.braced_flight, campaign))
    result, steps = knockback_roll.resolve(Blow(ask.body, ask.double, ask.circumstances, footing), total, campaign)
    obstacle = _obstacle(ask)
    landed = rules.landing(result, obstacle, campaign, downward=ask.downward)
    notes = knockback_roll.fall_notes(result, landed, campaign)
    blocks: list[Block] = [*tray.shown]
    if landed.dice:
        blocks += damage_handoffs.impact(f"Roll the {notation.d6(landed.dice)}", landed.dice)
        if landed.struck:
            notes.append(Note("Whatever was hit takes damage too.", f"{DAMAGE_RULE}#obstacles"))
    return Outcome(
        answer=_answer(result, landed),
        values=(
            Value("inches", "Knockback", result.inches, knockback_roll.shown(result), lead=True),
            Value("damage_dice", "Damage", landed.dice, notation.d6(landed.dice) if landed.dice else "None", lead=True),
            Value("knocked_down", "Off their feet", result.effect != "none"),
            Value("moved", "Ends up back", landed.moved, notation.inches(landed.moved)),
            Value("broke_through", "Breaks through", landed.broke_through),
            Value("dice", "Knockback dice", count, notation.d6(count)),
        ),
        steps=(*steps, *_landing_steps(result, landed, obstacle)),
        notes=tuple(notes),
        blocks=tuple(blocks),
        rolled=tray.rolled,
    )


def _obstacle(ask: Ask) -> Obstacle | None:
    if ask.obstacle_def is None and ask.obstacle_body is None:
        return None if ask.obstacle_distance is None else Obstacle(ask.obstacle_distance, None)
    if ask.obstacle_def is None or ask.obstacle_body is None:
        missing = "obstacle_def" if ask.obstacle_def is None else "obstacle_body"
        raise RulesError("An obstacle needs both its DEF and its BODY.", missing)
    if ask.obstacle_distance is None:
        raise RulesError("Say how many inches behind the target the obstacle stands.", "obstacle_distance")
    return Obstacle(ask.obstacle_distance, ask.obstacle_def + ask.obstacle_body)


def _landing_steps(result: Knockback, landed: Landing, obstacle: Obstacle | None) -> list[Step]:
    if result.effect != "back":
        return []
    force, dice = notation.inches(result.force), notation.d6(landed.dice)
    if obstacle is None or not landed.struck:
        return [Step(f"{force} into the ground", dice, f"{DAMAGE_RULE}#ground")]
    rule = f"{DAMAGE_RULE}#obstacles"
    if obstacle.strength is None:
        return [Step(f"{force} into the obstacle", dice, rule)]
    steps = [Step(f"{force} into DEF + BODY of {obstacle.strength}", dice, rule)]
    if landed.broke_through:
        label = f'Flies on: {result.inches}" less {obstacle.distance}" less {obstacle.strength}'
        steps.append(Step(label, notation.inches(landed.onward), rule))
    return steps


def _answer(result: Knockback, landed: Landing) -> str:
    if result.effect != "back":
        return "The target is knocked down where it stands." if result.effect == "down" else "No Knockback."
    harm = f"takes {notation.d6(landed.dice)}" if landed.dice else "takes no damage"
    if landed.broke_through:
        end = (
            f", breaks through and flies {notation.inches(landed.onward)} more"
            if landed.onward
            else " and breaks through"
        )
    else:
        end = " from the obstacle" if landed.struck else " from the ground"
    return f"{notation.inches(result.inches)} of Knockback: the target {harm}{end}."
