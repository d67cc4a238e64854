"""`combat-proficiency`: the free levels that combat Skills earn by house rule, and a way to split them."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import levels
from rules_core.notation import counted, signed
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SPLIT = "Split them"


@dataclass(frozen=True)
class Ask:
    skills: int = fields.whole(
        "Points in combat Skills", 0, 1000, default=0, example="24", help="Levels and Weapon Familiarities."
    )
    martial_arts: int = fields.whole("Points in Martial Arts", 0, 1000, default=0)
    ocv: int = fields.whole("On OCV", 0, 200, default=0, group=_SPLIT)
    dcv: int = fields.whole("On DCV", 0, 200, default=0, group=_SPLIT)
    damage: int = fields.whole("On Damage Classes", 0, 200, default=0, group=_SPLIT)


@Tool(
    name="combat-proficiency",
    title="Free Levels",
    summary="A house rule: count the free levels that combat Skills and Martial Arts earn, and split them.",
    rule=levels.RULE,
    options=(levels.PROFICIENCY, levels.MARTIAL, levels.SHIFTING),
)
def combat_proficiency(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    notes = []
    if not levels.has_free_levels(campaign):
        text = "This house rule is off, so sheets and other tools give no free levels."
        notes.append(Note(text, levels.RULE, warning=True))
        campaign = campaign.with_options({levels.PROFICIENCY: True})
    earned = levels.free_levels(ask.skills, ask.martial_arts, campaign)
    left, steps = earned.value, []
    for key, name, count in (("ocv", "OCV", ask.ocv), ("dcv", "DCV", ask.dcv), ("damage", "DC", ask.damage)):
        if count > left:
            raise RulesError(f"That is more than the {counted(left, 'free level')} left to place.", key)
        left -= count
        steps += [Step(name, signed(count), levels.RULE)] if count else []
    also = ", or post-Segment 12" if levels.moves_after_segment_12(campaign, free=True) else ""
    notes.append(Note(f"Move them on your own Phase{also}.", "house-sequencing#shifting"))
    split = ", ".join(f"{each.value} {each.label}" for each in steps)
    return Outcome(
        answer=f"By house rule that earns {counted(earned.value, 'free level')}{split and ': '}{split}.",
        values=(Value("levels", "Free levels", earned.value, lead=True), Value("unplaced", "Not yet placed", left)),
        steps=(*earned.steps, *steps),
        notes=tuple(notes),
    )
