"""`injury`: whether one hit wounds, impairs or disables."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError
from rules_core.hero4.combat import injuries
from rules_core.hero4.combat.damage_taken import rounded_damage
from rules_core.hero4.combat.hit_locations import LOCATIONS, Location
from rules_core.hero4.combat.injuries import Region, Severity
from rules_core.hero4.combat.success import characteristic_roll, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_OPTIONS = ("wounding", "impairing", "disabling")


@dataclass(frozen=True)
class Ask:
    body: int = fields.whole("BODY past defenses", 0, 1000, example="6", help="Before the location's multiplier.")
    full_body: int = fields.whole("Target's full BODY", 1, 1000, default=10)
    location: Location | None = fields.choice("Hit location", LOCATIONS, default=None, example="arms")
    ego: int = fields.whole("Target's EGO", 0, 300, default=10)
    con: int = fields.whole("Target's CON", 0, 300, default=10)
    face: int | None = fields.whole(
        "Injury table's die", 1, 6, default=None, group="Real dice", rolled_for=("body", "full_body", "location")
    )
    throw: bool = fields.roll_button("Roll on the injury table")


@Tool(
    name="injury",
    title="Injury",
    summary="See whether a hit wounds, impairs or disables. It uses all three rules unless the campaign picks some.",
    rule="impairing",
    options=_OPTIONS,
    aliases=("injury calculator", "wound calculator"),
)
def injury(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if not any(map(campaign.uses, _OPTIONS)):
        campaign = campaign.with_options(dict.fromkeys(_OPTIONS, True))
    taken = rounded_damage(ask.body * ask.location.body_x, campaign) if ask.location else ask.body
    label = f"{ask.location.name}: {ask.body} BODY {notation.times(ask.location.body_x)}" if ask.location else ""
    outcome = Outcome(
        answer=f"The hit does {taken} BODY.",
        values=(Value("body_taken", "BODY taken", taken, lead=True),),
        steps=(Step(label, taken, "hit-locations") if label else Step("BODY taken", taken, "taking-damage"),),
    )
    if campaign.uses("impairing") or campaign.uses("disabling"):
        outcome = _located(outcome, ask, taken, campaign, random)
    return _wounded(outcome, ask.ego, taken, campaign) if taken and campaign.uses("wounding") else outcome


def _wounded(outcome: Outcome, ego: int, taken: int, campaign: Campaign) -> Outcome:
    needs = injuries.wounding_roll(ego, taken, campaign)
    chance = success_chance(needs, campaign)
    return replace(
        outcome,
        answer=f"{outcome.answer} Attacking next Phase takes an EGO Roll of {notation.roll(needs)}.",
        values=(
            *outcome.values,
            Value("ego_roll", "EGO Roll to attack", needs, notation.roll(needs), lead=True),
            Value("ego_chance", "Chance of the EGO Roll", chance, notation.percent(chance)),
        ),
        steps=(
            *outcome.steps,
            Step(f"EGO Roll for EGO {ego}", notation.roll(characteristic_roll(ego, campaign)), "wounding"),
            Step(f"For {taken} BODY", notation.signed(injuries.wounding_penalty(taken, campaign)), "wounding"),
        ),
    )


def _located(outcome: Outcome, ask: Ask, taken: int, campaign: Campaign, random: Random) -> Outcome:
    severity = injuries.severity_in_play(injuries.wound_severity(ask.body, taken, ask.full_body, campaign), campaign)
    kinds: tuple[Severity, ...] = ("impairing", "disabling")
    limits = [
        Step(f"{kind.capitalize()} takes BODY of", injuries.least_body_for(kind, ask.full_body, campaign), kind)
        for kind in kinds
        if campaign.uses(kind)
    ]
    shown = severity.capitalize() if severity else "None"
    outcome = replace(
        outcome,
        answer=f"The hit does {taken} BODY and is {severity}." if severity else outcome.answer,
        values=(*outcome.values, Value("severity", "Injury", severity, shown, lead=True)),
        steps=(*outcome.steps, *limits),
    )
    if severity is None:
        return outcome
    counted = Step("BODY that counts", max(ask.body, taken), severity, "injury-body-counted")
    outcome = replace(outcome, steps=(*outcome.steps, counted))
    if ask.location is None:
        if ask.throw or ask.face:
            raise RulesError("Choose the hit location, which decides the table.", "location")
        return replace(outcome, notes=(Note("Choose a hit location to see the effect.", "hit-locations"),))
    region = injuries.region_of(ask.location.id, campaign)
    effect = injuries.injury_effect(severity, region, campaign)
    outcome = replace(outcome, answer=f"{outcome.answer} {effect}")
    if severity == "disabling" or region.id in ("head", "torso"):
        needs = characteristic_roll(ask.con, campaign)
        outcome = replace(outcome, values=(*outcome.values, Value("con_roll", "CON Roll", needs, notation.roll(needs))))
    return _on_table(outcome, ask, severity, region, campaign, random) if ask.throw or ask.face else outcome


def _on_table(
    outcome: Outcome, ask: Ask, severity: Severity, region: Region, campaign: Campaign, random: Random
) -> Outcome:
    table = injuries.injury_table(severity, region)
    if table is None:
        return replace(outcome, notes=(Note("A disabled limb has no table to roll on.", "disabling#limbs"),))
    tray = Tray(random)
    face = tray.number("face", d6s(1), ask.face)
    result = next(row.result for row in table.all(campaign) if row.face == face)
    label, rule = ("Lasts", "impairing#time") if severity == "impairing" else ("Lasting harm", f"disabling#{region.id}")
    return replace(
        outcome,
        answer=f"{outcome.answer} {label}: {result}.",
        values=(*outcome.values, Value("table_result", label, result)),
        steps=(*outcome.steps, Step(f"A {face} on the table", result, rule)),
        blocks=(Faces(label, (face,)),),
        rolled=tray.rolled,
    )
