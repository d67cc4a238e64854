"""`leap`: forward and upward distance."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import leaping
from rules_core.hero4.combat.leaping import MASS_OPTION, RULE, Leaper
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    str: int = fields.whole("STR", -50, 500, example="20")
    superleap: int = fields.whole("Superleap in inches", 0, 10_000, default=0)
    standing: bool = fields.flag("No run-up")
    running: int = fields.whole("Running in inches", 0, 1000, default=0, group="More", help="For heroic games.")
    mass_doublings: int = fields.whole(
        "Doublings of human mass", -30, 30, default=0, group="More", help="Negative for halvings."
    )


@Tool(
    name="leap",
    title="Leap",
    summary="See how far and how high a character can leap.",
    rule=RULE,
    options=("power-level", MASS_OPTION),
    aliases=("jump calculator",),
)
def leap(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    result = leaping.leap(Leaper(ask.str, ask.superleap, ask.running, ask.mass_doublings), ask.standing, campaign)
    forward, upward = notation.inches(result.forward), notation.inches(result.upward)
    notes = []
    if ask.mass_doublings and not campaign.uses(MASS_OPTION):
        notes.append(Note("Mass counts only under the optional rule.", f"{RULE}#mass", warning=True))
    if ask.running and campaign.setting("power-level") != "heroic":
        notes.append(Note("Running counts only in a heroic campaign.", f"{RULE}#running-start", warning=True))
    return Outcome(
        answer=f"A {'standing' if ask.standing else 'running'} leap goes {forward} forward or {upward} straight up.",
        values=(
            Value("forward", "Forward", result.forward, forward, lead=True),
            Value("upward", "Straight up", result.upward, upward, lead=True),
        ),
        steps=result.steps,
        notes=tuple(notes),
    )
