"""`damage`: one hit, from its dice to everything that it does to the target."""

from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray
from rules_core.hero4.combat.damage_steps import taken_steps
from rules_core.hero4.combat.damage_taken import RULE, Exposure, Target, body_dealt
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.knockout import stunned_name
from rules_core.hero4.combat.tools import damage_effects as effects
from rules_core.hero4.combat.tools.damage_ask import Ask
from rules_core.hero4.combat.tools.damage_rolls import Report, Struck, roll_damage, roll_location
from rules_core.hero4.combat.tools.damage_target import LOCATION_OPTIONS, SECTIONAL
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@Tool(
    name="damage",
    title="Damage",
    summary="Roll or enter an attack's damage, and see what gets through, Stuns and knocks back.",
    rule=RULE,
    options=(
        "knockback",
        "knockdown",
        *LOCATION_OPTIONS,
        SECTIONAL,
        "wounding",
        "impairing",
        "disabling",
        "bleeding",
    ),
    aliases=("damage roll", "roll damage"),
)
def damage(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    dice, report = ask.damage_dice(), Report(Tray(random))
    attack = ask.attack(dice.kind)
    struck = roll_location(ask, report, campaign)
    location = struck.location if struck and struck.counts else None
    rolled = roll_damage(ask, location, report, campaign)
    target = _target(ask, struck, report, campaign)
    exposure = Exposure(attack, target, location, campaign)
    taken = exposure.taken(*rolled)
    report.steps += taken_steps(exposure, rolled, taken)
    effects.report_stunning(target, taken, report, campaign)
    effects.report_knockout(ask, taken, report, campaign)
    effects.report_dying(ask, taken, report, campaign)
    effects.report_wounds(ask, attack, taken, report, campaign)
    wound = exposure.body_unlocated(taken), taken.body
    effects.report_injury(ask, struck, wound, report, campaign)
    if attack.does_body and not ask.no_knockback:
        if campaign.uses("knockdown"):
            effects.report_knockdown(ask, wound, report, campaign)
        elif campaign.uses("knockback"):
            effects.report_knockback(ask, body_dealt(rolled.body, attack, campaign), report, campaign)
    if ask.rolled_with:
        report.notes += house_notes("rolling-with-a-punch", campaign)
    where = f" to the {struck.location.name.lower()}" if struck else ""
    results = f": {', '.join(report.effects)}" if report.effects else ""
    return Outcome(
        answer=f"{dice} {dice.kind}{where} rolls {rolled.stun} STUN and {rolled.body} BODY. "
        f"The target takes {taken.stun} STUN and {taken.body} BODY{results}.",
        values=(
            Value("stun_taken", "STUN taken", taken.stun, lead=True),
            Value("body_taken", "BODY taken", taken.body, lead=True),
            Value("stun", "STUN rolled", rolled.stun),
            Value("body", "BODY rolled", rolled.body),
            Value(
                "stunned",
                stunned_name(campaign),
                target.stunned_by(taken.stun),
                "Needs CON" if ask.con is None else None,
            ),
            *report.values,
        ),
        steps=tuple(report.steps),
        notes=tuple(report.notes),
        blocks=(*report.tray.shown, *report.blocks),
        rolled=report.tray.rolled,
    )


def _target(ask: Ask, struck: Struck | None, report: Report, campaign: Campaign) -> Target:
    total = struck.total if struck else None
    if warnings := ask.armor_notes(campaign):
        report.notes += warnings
    elif ask.armor_locations:
        verdict = "Counts" if ask.armored_at(total, campaign) else "Missed"
        report.steps.append(Step(f"Armor on {ask.armor_locations}", verdict, SECTIONAL))
    return ask.target(total, campaign)
