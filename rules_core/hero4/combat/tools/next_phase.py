"""`next-phase`: when a character acts next, after an abort or a change of SPD."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.phases import HIGHEST_SPD, MID_TURN_OPTION, Moment, Readiness
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ACTIONS = {"abort": "Abort to a defense", "change-spd": "Change SPD", "hold": "Hold an action"}
_SO_FAR = {
    Readiness.WAITING.value: "Has not acted",
    Readiness.HOLDING.value: "Is holding an action",
    Readiness.ACTED.value: "Acted without attacking",
    Readiness.ATTACKED.value: "Attacked",
}


@dataclass(frozen=True)
class Ask:
    spd: int = fields.whole("SPD", 1, HIGHEST_SPD, example="4")
    segment: int = fields.whole("Segment now", 1, 12, example="4")
    action: str | None = fields.choice("Wants to", _ACTIONS, default=None, example="abort")
    so_far: str = fields.choice("In this Segment", _SO_FAR, default="waiting", shown_when={"action": ("abort",)})
    new_spd: int | None = fields.whole("New SPD", 1, HIGHEST_SPD, default=None, shown_when={"action": ("change-spd",)})


@Tool(
    name="next-phase",
    title="Next Phase",
    summary="See which Phase an abort spends, how long a held action lasts, and when a new SPD starts.",
    rule="aborting",
    options=(MID_TURN_OPTION,),
    aliases=("abort calculator", "SPD change calculator"),
)
def next_phase(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    now = Moment(0, ask.segment)
    if ask.action == "abort":
        return _abort(ask, now, campaign)
    if ask.action == "change-spd" or (ask.action is None and ask.new_spd is not None):
        return _change(ask, now, campaign)
    due = phases.next_phase(ask.spd, now, campaign)
    lapses = ", and an action still held is lost then" if ask.action == "hold" else ""
    return Outcome(
        answer=f"After Segment {ask.segment}, SPD {ask.spd} next acts on {_when(due)}{lapses}.",
        values=_acts_next(due),
        steps=(
            _chart(ask.spd, campaign),
            Step("Next Phase", _when(due), "holding-an-action" if lapses else "speed-chart"),
        ),
    )


def _when(moment: Moment) -> str:
    return f"Segment {moment.segment}{('', ' of the next Turn', ' of the Turn after next')[moment.turn]}"


def _acts_next(moment: Moment) -> tuple[Value, ...]:
    return (
        Value("next_segment", "Acts next on Segment", moment.segment, lead=True),
        Value("turns_ahead", "Turn", moment.turn, ("This one", "The next", "The one after next")[moment.turn]),
    )


def _chart(spd: int, campaign: Campaign) -> Step:
    return Step(f"SPD {spd} acts on", notation.show(phases.phase_segments(spd, campaign)), "speed-chart")


def _abort(ask: Ask, now: Moment, campaign: Campaign) -> Outcome:
    cost = phases.abort(ask.spd, now, Readiness(ask.so_far), campaign)
    allowed = Value("allowed", "May abort", cost is not None, lead=True)
    if cost is None:
        return Outcome(
            answer=f"Having attacked in Segment {ask.segment}, the character cannot abort until the next Segment.",
            values=(allowed, *_acts_next(phases.next_phase(ask.spd, now, campaign))),
            steps=(_chart(ask.spd, campaign), Step("Attacked in this Segment", "No abort", "aborting#limits")),
        )
    spent = f"the Phase of {_when(cost.spends)}" if cost.spends else "the held action"
    segment = cost.spends.segment if cost.spends else None
    return Outcome(
        answer=f"Defending on Segment {ask.segment} spends {spent}; the next is {_when(cost.acts_next)}.",
        values=(
            allowed,
            Value("spends", "Spends", segment, f"Segment {segment}" if segment else "The held action", lead=True),
            *_acts_next(cost.acts_next),
        ),
        steps=(
            _chart(ask.spd, campaign),
            Step("Spent", spent, "aborting" if cost.spends else "holding-an-action"),
            Step("Next Phase", _when(cost.acts_next), "aborting"),
        ),
    )


def _change(ask: Ask, now: Moment, campaign: Campaign) -> Outcome:
    if ask.new_spd is None:
        raise RulesError("New SPD is needed.", "new_spd")
    first = phases.phase_after_speed_change(ask.spd, ask.new_spd, now, campaign)
    before = phases.phases_before_speed_change(ask.spd, ask.new_spd, now, campaign)
    steps = [_chart(ask.spd, campaign), _chart(ask.new_spd, campaign)]
    notes = []
    label = f"First Phase at SPD {ask.new_spd}"
    if campaign.uses(MID_TURN_OPTION):
        rule = "changing-speed#within-a-turn"
        steps.append(Step(f"SPD {ask.spd} would next act on", _when(phases.next_phase(ask.spd, now, campaign)), rule))
        steps.append(Step(label, _when(first), rule, "speed-change-wait"))
        if not phases.has_phase(ask.spd, ask.segment, campaign):
            text = f"SPD {ask.spd} has no Phase in Segment {ask.segment}, so only a forced change can happen now."
            notes.append(Note(text, rule, warning=True))
    else:
        steps.append(Step(f"Still to come at SPD {ask.spd}", notation.show(before) or "Nothing", "changing-speed"))
        steps.append(Step(label, _when(first), "changing-speed"))
        notes.append(
            Note("SPD changes only after Segment 12, unless the campaign uses the optional rule.", "changing-speed")
        )
    return Outcome(
        answer=f"Changed on Segment {ask.segment}, the new SPD of {ask.new_spd} first acts on {_when(first)}.",
        values=(
            *_acts_next(Moment(now.turn, before[0]) if before else first),
            Value("new_spd_segment", label, first.segment, _when(first)),
        ),
        steps=tuple(steps),
        notes=tuple(notes),
    )
