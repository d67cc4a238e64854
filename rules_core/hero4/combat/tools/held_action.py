"""`held-action`: who is first when a held action meets another."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray
from rules_core.hero4.combat.initiative import contest_margin, first_to_act
from rules_core.hero4.combat.success import THREE_D6, characteristic_roll
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "holding-an-action#who-goes-first"
_VERDICTS = {
    "holder": ("The holder", "the holder goes first"),
    "other": ("The opponent", "the opponent goes first"),
    "both": ("Both at once", "both act at once"),
}


@dataclass(frozen=True)
class Ask:
    dex: int = fields.whole("Holder's DEX", 0, 300, example="20", help="Or EGO, for a Mental Power.")
    other_dex: int = fields.whole("Opponent's DEX", 0, 300, example="14")
    total: int | None = fields.whole("Holder's 3d6", 3, 18, default=None, group="Real dice", rolled_for=("dex",))
    other_total: int | None = fields.whole(
        "Opponent's 3d6", 3, 18, default=None, group="Real dice", rolled_for=("other_dex",)
    )


@Tool(
    name="held-action",
    title="Held Action Contest",
    summary="Roll off to see who is first when a held action meets an attack or a move.",
    rule="holding-an-action",
    aliases=("DEX off", "DEX roll off"),
)
def held_action(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    margins, steps, tray = [], [], Tray(random)
    sides = (("Holder", ask.dex, "total", ask.total), ("Opponent", ask.other_dex, "other_total", ask.other_total))
    for side, dex, field, given in sides:
        total = tray.number(field, THREE_D6, given)
        margin = contest_margin(dex, total, campaign)
        needs = characteristic_roll(dex, campaign)
        ruling = None if margin == needs - total else "contest-automatic-results"
        margins.append(margin)
        steps.append(
            Step(f"{side} rolls {total} against {notation.roll(needs)}", notation.signed(margin), _RULE, ruling)
        )
    holder, other = margins
    first = first_to_act(holder, other)
    name, verdict = _VERDICTS[first]
    return Outcome(
        answer=f"With margins of {notation.signed(holder)} and {notation.signed(other)}, {verdict}.",
        values=(
            Value("first", "First to act", first, name, lead=True),
            Value("margin", "Holder's margin", holder, notation.signed(holder)),
            Value("other_margin", "Opponent's margin", other, notation.signed(other)),
        ),
        steps=tuple(steps),
        notes=(Note("A defensive action goes first whatever the rolls.", _RULE),),
        rolled=tray.rolled,
    )
