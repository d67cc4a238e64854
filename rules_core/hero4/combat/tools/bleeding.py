"""`bleeding`: the dice for a wound, the exact chance that it stops, and one Turn's roll."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero4.combat import bleeding
from rules_core.hero4.combat.bleeding import RULE, Rate
from rules_core.hero4.combat.success import success_chance
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_STOPPING = f"{RULE}#stopping"


@dataclass(frozen=True)
class Ask:
    body_lost: int = fields.whole("BODY lost in all", 0, 2000, example="7")
    blunt: bool = fields.flag("All from blunt or normal damage")
    resting: bool = fields.flag("Unconscious, or rested all Turn", help="No hand-to-hand combat and no full move.")
    paramedic_margin: int = fields.whole(
        "Paramedic roll was made by", 0, 40, default=0, group="A closed wound", help="Makes it less likely to reopen."
    )
    faces: tuple[int, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=("body_lost", "blunt"))
    throw: bool = fields.roll_button("Roll this Turn")


@Tool(
    name="bleeding",
    title="Blood Loss",
    summary="Find a wound's bleeding dice and the chance that it stops or reopens, and roll a Turn of it.",
    rule=RULE,
    aliases=("bleeding calculator",),
)
def bleeding_tool(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    rate = bleeding.bleeding_rate(ask.body_lost, campaign, blunt=ask.blunt)
    wound = f"{ask.body_lost} BODY lost{' to blunt damage' if ask.blunt else ''}"
    if rate is None:
        return Outcome(
            answer=f"{wound} does not bleed.",
            values=(Value("dice", "STUN per Turn", 0, "None", lead=True),),
            steps=(Step(wound, "No bleeding", RULE),),
        )
    dice, period = notation.d6(rate.dice), bleeding.period(campaign, blunt=ask.blunt)
    stop, body = bleeding.chance_to_stop(rate), bleeding.chance_of_body(rate, campaign)
    reopens = bleeding.reopens_on(rate, ask.paramedic_margin, campaign)
    reopen_chance = success_chance(reopens, campaign)
    outcome = Outcome(
        answer=f"{wound} bleeds {dice} STUN a {period}, "
        f"and with rest stops on {rate.stops} ({notation.percent(stop)}).",
        values=(
            Value("dice", f"STUN per {period}", rate.dice, dice, lead=True),
            Value("stop_chance", "Stops in a Turn of rest", stop, notation.percent(stop), lead=True),
            Value("body_chance", "Chance of losing BODY", body, notation.percent(body)),
            Value("reopens", "Once closed, reopens on", reopens, notation.roll(reopens)),
            Value("reopen_chance", "Chance to reopen", reopen_chance, notation.percent(reopen_chance)),
        ),
        steps=(
            Step(wound, dice, RULE, ground("bleeding-blunt", campaign) if ask.blunt else None),
            Step("With rest, stops on", rate.stops, _STOPPING),
            Step("Once closed, exertion reopens it on", notation.roll(reopens), f"{RULE}#reopening"),
        ),
    )
    return _one_turn(outcome, ask, rate, campaign, Tray(random)) if wants_roll(ask.throw, ask.faces) else outcome


def _one_turn(odds: Outcome, ask: Ask, rate: Rate, campaign: Campaign, tray: Tray) -> Outcome:
    faces = tray.roll("faces", d6s(rate.dice), ask.faces).faces
    loss = bleeding.bleed(rate, faces, campaign, resting=ask.resting)
    period = bleeding.period(campaign, blunt=ask.blunt)
    going = "Stops" if loss.stopped else "Goes on"
    carried = {"body_lost": ask.body_lost + loss.body, "blunt": ask.blunt or None, "resting": ask.resting or None}
    outcome = odds.settled(
        f"Bleeding costs {loss.stun} STUN and {loss.body or 'no'} BODY this {period}, and {going.lower()}.",
        (
            Value("stun", "STUN lost", loss.stun, lead=True),
            Value("body", "BODY lost", loss.body, lead=True),
            Value("stopped", "Bleeding", loss.stopped, going, lead=True),
        ),
        (
            Step(f"STUN from {notation.show(faces)}", loss.stun, RULE),
            Step(f"BODY for any {bleeding.FIGURES.get(campaign).body_face}", loss.body, RULE),
            Step(f"Total of {loss.stun}" if ask.resting else "Not resting", going, _STOPPING),
        ),
    )
    onward = () if loss.stopped else (Handoff(f"Next {period}", "bleeding", carried),)
    return tray.onto(replace(outcome, blocks=onward))
