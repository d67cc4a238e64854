"""`flash`: the chance of each length of a Flash, and the Phases that a roll costs."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero4.combat.damage_dice import DamageDice, worth_of
from rules_core.hero4.combat.effect_dice import body_totals, past_defense
from rules_core.hero4.combat.house import marked
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.powers.flash import (
    HOUSE_LENGTH,
    counts_segments,
    flashed_phases,
    last_flashed,
    phases_flashed,
    unit,
)
from rules_core.hero4.powers.tools.effect_roll import (
    MOST_IN_A_SERIES,
    REAL_DICE,
    chance_grid,
    dice_field,
)
from rules_core.notation import counted, decimal, percent
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE, _WHEN = "flash#effect", "When it ends"


@dataclass(frozen=True)
class Ask:
    dice: DamageDice = dice_field("4d6", "Flash dice", MOST_IN_A_SERIES)
    flash_defense: int = fields.whole("Flash Defense", 0, 999, default=0)
    spd: int | None = fields.whole("Target's SPD", 1, 12, default=None, group=_WHEN)
    segment: int = fields.whole("Segment now", 1, 12, default=12, group=_WHEN)
    yet_to_act: bool = fields.flag("Target has yet to act this Segment", group=_WHEN)
    body: int | None = fields.whole("BODY rolled", 0, 200, default=None, group=REAL_DICE, rolled_for=())
    faces: tuple[int, ...] | None = fields.faces("Faces", group=REAL_DICE, rolled_for=("dice", "body"))
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="flash",
    title="Flash duration",
    summary="See how many Phases a Flash is likely to last, roll it, and find when it ends.",
    rule="flash",
    options=(HOUSE_LENGTH,),
    aliases=("Flash calculator",),
)
def flash(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    phases = past_defense(body_totals(ask.dice, campaign), ask.flash_defense)
    chance, mean = phases.chance_at_least(1), phases.mean
    lasting = [phases.chance_at_least(count) for count in range(1, phases.highest + 1)]
    units = f"{unit(campaign)}s"
    odds = Outcome(
        answer=f"A {ask.dice} Flash works {percent(chance)} of the time. Average {units} lost: {decimal(mean)}.",
        values=(
            Value("chance", "Chance of any effect", chance, percent(chance), lead=True),
            Value(f"mean_{units.lower()}", f"Average {units}", mean, decimal(mean), lead=True),
        ),
        steps=(Step("BODY needed for any effect", ask.flash_defense + 1, _RULE),),
        blocks=(chance_grid("How long it lasts", f"At least this many {units}", lasting),) if lasting else (),
    )
    if not wants_roll(ask.throw, ask.faces):
        return odds if ask.body is None else _rolled(odds, ask.body, ask, campaign)
    tray = Tray(random)
    body = worth_of(ask.dice, tray.roll("faces", ask.dice.expression, ask.faces).faces, campaign).counted
    return tray.onto(_rolled(odds, body, ask, campaign))


def _rolled(odds: Outcome, body: int, ask: Ask, campaign: Campaign) -> Outcome:
    count = phases_flashed(body, ask.flash_defense)
    units, by_segment = f"{unit(campaign)}s", counts_segments(campaign)
    values = [Value(units.lower(), f"{units} Flashed", count, lead=True), Value("body", "BODY rolled", body)]
    reading = other_reading("house-flash-segments", campaign) if campaign.uses(HOUSE_LENGTH) else None
    label = marked(f"{units}: {body} BODY less {ask.flash_defense} Flash Defense", HOUSE_LENGTH, campaign)
    steps = [Step(label, count, "house-flash#length" if by_segment else _RULE, reading)]
    if not count:
        return odds.settled("The Flash has no effect.", values, steps)
    answer = f"The target is Flashed for {counted(count, unit(campaign))}"
    if ask.spd:
        timing = (count, ask.spd, Moment(0, ask.segment), ask.yet_to_act, campaign)
        last = last_flashed(*timing)
        turn = {0: "of this Turn", 1: "of the next Turn"}.get(last.turn, f"{last.turn} Turns from now")
        when = f"Segment {last.segment} {turn}"
        values += [Value("last_segment", f"Last Flashed {unit(campaign)}", last.segment, when, lead=True)]
        values += [Value("turns_later", "Turns from now", last.turn)]
        if by_segment:
            values.append(Value("phases", "Phases Flashed", len(flashed_phases(*timing))))
            steps.append(Step("Last of those Segments", when, "house-flash#length", "house-flash-segments"))
        else:
            steps.append(Step(f"Last of those Phases at SPD {ask.spd}", when, "speed-chart"))
        answer += f", the last in {when}"
    note = Note("With no targeting sense left, the target is fighting blind.", "fighting-blind")
    if campaign.uses("house-flash-effect"):
        note = Note("House rule: ½ OCV, ½ DCV and hand-to-hand only, without Combat Sense.", "house-flash#effect")
    return odds.settled(f"{answer}.", values, steps, [note])
