"""`fall`: how long a fall lasts, and the dice for the landing."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.world import falling
from rules_core.hero4.characters.world.falling import LEAP_OPTION, RULE, Cushion, Gravity
from rules_core.hero4.combat.knockback import breakfall_penalty
from rules_core.hero4.combat.success import success_chance
from rules_core.hero4.combat.tools.damage_handoffs import can_roll
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_BREAKING, _PLANET = "Breaking the fall", "Another planet"
_MOST_ROWS = 12


@dataclass(frozen=True)
class Ask:
    height: int = fields.whole("Height in inches", 1, 1_000_000, example="20", help="In game inches, or hexes.")
    jagged: bool = fields.flag("Jagged ground")
    breakfall: int | None = fields.whole("Breakfall roll", 3, 99, default=None, group=_BREAKING)
    grabbed: int = fields.whole(
        "DEF + BODY grabbed",
        0,
        999,
        default=0,
        group=_BREAKING,
        help="Of what is caught hold of just above the ground.",
    )
    catcher_str: int = fields.whole("Catcher's STR", 0, 999, default=0, group=_BREAKING)
    leap: int = fields.whole("Upward leap in inches", 0, 999, default=0, group=_BREAKING, help="An optional rule.")
    acceleration: int | None = fields.whole("Inches gained each Segment", 1, 100, default=None, group=_PLANET)
    top_velocity: int | None = fields.whole("Top velocity in inches", 1, 1000, default=None, group=_PLANET)


@Tool(
    name="fall",
    title="Fall",
    summary="See how long a fall lasts and what the landing does, with Breakfall, a catch or another planet's gravity.",
    rule=RULE,
    options=(LEAP_OPTION,),
    aliases=("falling calculator",),
)
def fall(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.jagged and ask.catcher_str:
        raise RulesError("Someone who is caught does not land on the jagged ground. Choose one.", "jagged")
    earth = falling.earth(campaign)
    gravity = Gravity(ask.acceleration or earth.acceleration, ask.top_velocity or earth.top_velocity)
    landed = falling.landing(ask.height, gravity)
    inches, step = falling.impact(ask.height, landed, campaign)
    dice, softening = falling.damage(inches, Cushion(ask.grabbed, ask.leap, ask.catcher_str), ask.jagged, campaign)
    harm = f"{dice} {dice.kind}" if dice.whole else "no"
    time = notation.counted(landed.segment, "Segment")
    values = [
        Value("damage_dice", "Damage", dice.whole, harm if dice.whole else "None", lead=True),
        Value("segments", "Lasts", landed.segment, time, lead=True),
        Value("kind", "Kind of damage", dice.kind),
        Value("velocity", "Velocity reached", landed.velocity, notation.inches(landed.velocity)),
    ]
    steps = [Step(f"Falling {notation.inches(ask.height)}", time, f"{RULE}#table"), step, *softening]
    notes = []
    if ask.breakfall is not None:
        needs = ask.breakfall + breakfall_penalty(ask.height, campaign)
        chance = success_chance(needs, campaign)
        values += [
            Value("breakfall_needs", "Breakfall needs", needs, notation.roll(needs)),
            Value("breakfall_chance", "Breakfall chance", chance, notation.percent(chance)),
        ]
        steps.append(
            Step(f"Breakfall {notation.roll(ask.breakfall)}, less for height", notation.roll(needs), "breakfall")
        )
        notes.append(Note("A Breakfall roll halves this damage, or cancels it if made by half.", "breakfall"))
    if ask.catcher_str and dice.whole:
        notes.append(Note(f"The catcher takes {dice} too.", f"{RULE}#breaking-a-fall"))
    if ask.leap and not campaign.uses(LEAP_OPTION):
        notes.append(Note("A leap counts only under the optional rule.", f"{RULE}#leaping", warning=True))
    roll = Handoff(f"Roll the {dice}", "damage", {"dice": str(dice), "kind": dice.kind, "no_knockback": True})
    return Outcome(
        answer=f"A fall of {notation.inches(ask.height)} lasts {time} and does {harm} damage.",
        values=tuple(values),
        steps=tuple(steps),
        notes=tuple(notes),
        blocks=(*([roll] if can_roll(dice) else []), _descent(ask.height, landed.segment, gravity)),
    )


def _descent(height: int, segments: int, gravity: Gravity) -> Grid:
    """The first Segments and the last."""
    moments = [falling.after(each, gravity) for each in (*range(1, min(segments, _MOST_ROWS)), segments)]
    rows = tuple(
        (notation.number(each.segment), notation.inches(each.velocity), notation.inches(max(height - each.fallen, 0)))
        for each in moments
    )
    return Grid("On the way down", ("Segment", "Velocity", "Height left"), rows, (len(rows) - 1,))
