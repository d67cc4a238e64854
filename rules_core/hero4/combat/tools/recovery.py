"""`recovery`: when a character wakes, and when STUN and END are all back."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import knockout, recovery
from rules_core.hero4.combat.recovery import RULE, Patient, Recovered, Reserves, recoveries
from rules_core.hero4.combat.tools.durations import seconds_text
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_ROWS = 30
_STATE = "Circumstances"


@dataclass(frozen=True)
class Ask:
    stun: int = fields.whole("STUN now", -1000, 1000, example="-12")
    full_stun: int = fields.whole("Full STUN", 1, 1000, example="35")
    rec: int = fields.whole("REC", 1, 200, example="8")
    spd: int = fields.whole("SPD", 1, 12, example="4")
    end: int = fields.whole("END now", 0, 1000, default=0)
    full_end: int | None = fields.whole("Full END", 1, 1000, default=None, help="Leave empty to wait only for STUN.")
    segment: int = fields.whole("Segment now", 1, 12, default=12, help="Any Phase in this Segment is already gone.")
    stunned: bool = fields.flag("Also Stunned", group=_STATE)
    helped: bool = fields.flag("Someone is helping them wake", group=_STATE)
    busy: bool = fields.flag("Takes only free Recoveries while awake", group=_STATE)
    impaired: bool = fields.flag("Impaired torso: no free Recoveries", group=_STATE)
    was_out: bool = fields.flag(
        "Still out from a deeper Knockout", group=_STATE, shown_when={f"opt.{knockout.HOUSE_STUNNED}": ("true",)}
    )
    had_gratis: bool = fields.flag(
        "Has had the gratis Recovery", group=_STATE, shown_when={f"opt.{recovery.HOUSE_GRATIS}": ("true",)}
    )


@Tool(
    name="recovery",
    title="Recovery Time",
    summary="See when a Knocked Out character wakes, and how long STUN and END take to come back.",
    rule=RULE,
    options=(knockout.HOUSE_STUNNED, recovery.HOUSE_GRATIS, recovery.HOUSE_TIME_STEPS),
    aliases=("recovery calculator", "wake up calculator"),
)
def recovery_tool(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.stun > ask.full_stun:
        raise RulesError(f"That is more than the full STUN of {ask.full_stun}.", "stun")
    if ask.end > (ask.full_end or 0):
        raise RulesError(f"Full END must be at least the {ask.end} END that is left.", "full_end")
    full = Reserves(ask.full_stun, ask.full_end or 0)
    patient = Patient(
        recovery=ask.rec,
        speed=ask.spd,
        full=full,
        stunned=ask.stunned,
        helped=ask.helped,
        busy=ask.busy,
        impaired=ask.impaired,
        was_out=ask.was_out,
        had_gratis=ask.had_gratis,
    )
    start = Reserves(ask.stun, ask.end)
    history = list(recoveries(start, patient, ask.segment, campaign))
    sentences, values, steps, notes = [], [], [], []
    if ask.stunned:
        steps.append(Step(f"{knockout.stunned_name(campaign)}: the next Phase brings", "No Recovery", "stunning"))
    deepest = ask.stun
    if history and history[0].gratis:
        deepest = history[0].reserves.stun
        steps.append(Step(f"Gratis Recovery {_when(history[0])} (house rule): STUN", deepest, "house-stun#gratis"))
    woken = None
    if slowed := knockout.depth_at(deepest, campaign):
        steps.append(Step(f"At {deepest} STUN, recovers", recovery.how_often(deepest, slowed, campaign), knockout.RULE))
    if depth := knockout.depth_at(ask.stun, campaign):
        if ask.helped:
            steps.append(Step("With help", "One row better", knockout.RULE))
        woken = next((each for each in history if not knockout.depth_at(each.reserves.stun, campaign)), None)
    if woken:
        end = woken.reserves.end if ask.full_end else woken.reserves.stun
        out = knockout.is_out(ask.stun, campaign, was_out=ask.was_out)
        verb, known = "Wakes" if out else "Stops being Stunned", out or ask.full_end
        reserves = f"{woken.reserves.stun} STUN" + (f" and {end} END" if known else "")
        sentences.append(f"{verb} after {seconds_text(woken.seconds)}, {_when(woken)}, with {reserves}.")
        values += [
            Value("wake_seconds", "Wakes after", woken.seconds, seconds_text(woken.seconds), lead=True),
            Value("wake_stun", "STUN on waking", woken.reserves.stun),
            *([Value("wake_end", "END on waking", end)] if known else []),
        ]
        ruling = "recovery-once-a-minute" if history[0].pace == "minute" else None
        steps.append(Step(f"Recoveries of {ask.rec} to wake", history.index(woken) + 1, knockout.RULE, ruling))
    what = "STUN and END are" if ask.full_end else "STUN is"
    if (history[-1].reserves if history else start) == full:
        seconds = history[-1].seconds if history else 0
        taken = counted(len(history), "Recovery", "Recoveries")
        sentences.append(
            f"{what} full after {seconds_text(seconds)} ({taken})." if history else f"{what} already full."
        )
        values.append(Value("seconds", "All back after", seconds, seconds_text(seconds).capitalize(), lead=True))
    else:
        cause = "without free Recoveries" if depth is None or woken or ask.impaired else "from so deep a Knockout"
        sentences.append(f"The GM decides how long it takes to recover {cause}.")
        values.append(Value("seconds", "All back after", None, "GM's choice", lead=True))
    if len(history) > _MOST_ROWS:
        notes.append(Note(f"The table shows the first {_MOST_ROWS} of {len(history)} Recoveries.", RULE))
    return Outcome(
        answer=" ".join(sentences),
        values=(*values, Value("recoveries", "Recoveries", len(history))),
        steps=(*steps, Step(f"Recoveries of {ask.rec} in all", len(history), RULE)),
        notes=tuple(notes),
        blocks=(_grid(history[:_MOST_ROWS], woken, with_end=bool(ask.full_end)),) if history else (),
    )


def _when(each: Recovered) -> str:
    return f"{'at the end of' if each.pace == 'turn' else 'on'} Segment {each.segment}"


def _grid(history: list[Recovered], woken: Recovered | None, with_end: bool) -> Grid:
    width = 4 if with_end else 3
    rows = (
        (each.turn + 1, "Post-12" if each.pace == "turn" else each.segment, each.reserves.stun, each.reserves.end)
        for each in history
    )
    return Grid(
        "Each Recovery, counting this Turn as 1",
        ("Turn", "Segment", "STUN", "END")[:width],
        tuple(tuple(map(str, row[:width])) for row in rows),
        tuple(index for index, each in enumerate(history) if each is woken),
    )
