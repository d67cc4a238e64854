"""`damaging-powers-save`: the Endurance save that restores a shorted power."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.damaging_powers.boost import SHORTING, save_chance, save_needs
from rules_core.damaging_powers.ratings import GAME
from rules_core.damaging_powers.tools import shared
from rules_core.damaging_powers.tools.shared import ASSUMPTIONS, roll_percentile, verdict
from rules_core.dice.tray import Tray, wants_roll
from rules_core.notation import counted, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    endurance: int = fields.whole("Endurance", 1, 200, example="14")
    tries: int = fields.whole("Tries", 1, 100, default=1, help="For the odds. Your game says how often you may try.")
    equal_saves: bool = fields.flag("A roll equal to Endurance saves", group=ASSUMPTIONS)
    save_roll: int | None = shared.percentile_field("Save roll", "endurance")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name=f"{GAME}-save",
    title="Restore a shorted power",
    summary="Roll the Endurance save that brings back a shorted power, with the odds over several tries.",
    rule=SHORTING,
    game=GAME,
)
def save(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    needs = save_needs(ask.endurance, ask.equal_saves)
    chance, tries = save_chance(needs, ask.tries), counted(ask.tries, "try", "tries")
    odds = Outcome(
        answer=f"The power returns on {needs} or less: {percent(chance)} in {tries}.",
        values=(
            Value("needs", "Saves on", needs, f"{needs} or less", lead=True),
            Value("chance", f"Chance in {tries}", chance, percent(chance), lead=True),
        ),
        steps=(
            Step(
                f"Saves on, with Endurance {ask.endurance}",
                needs,
                SHORTING,
                None if ask.equal_saves else "dp-save-under",
            ),
            Step(f"Chance in {tries}", percent(chance), SHORTING),
        ),
    )
    if not wants_roll(ask.throw, ask.save_roll):
        return odds
    tray = Tray(random)
    roll = roll_percentile(tray, "save_roll", ask.save_roll, "Save")
    restored = roll <= needs
    fate = "returns" if restored else "stays shorted"
    return replace(
        odds,
        answer=f"Rolled {roll}, needing {needs} or less: the power {fate}.",
        values=(verdict("restored", "Restored", restored), *odds.values),
        steps=(*odds.steps, Step(f"Roll of {roll}, against {needs}", fate.capitalize(), SHORTING)),
        blocks=tuple(tray.shown),
        rolled=tray.rolled,
    )
