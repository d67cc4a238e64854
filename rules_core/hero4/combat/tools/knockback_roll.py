"""The Knockback roll as the `damage` and `knockback` tools both make and show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import knockback
from rules_core.hero4.combat.knockback import RULE, Circumstance, Footing, Knockback, Landing
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Note, Step

DAMAGE_RULE, RESISTING_RULE = "knockback-damage", "resisting-knockback"


@dataclass(frozen=True)
class Blow:
    """`body` is before defenses, and before any Double Knockback."""

    body: int
    double: bool
    circumstances: Sequence[Circumstance]
    footing: Footing


def resolve(blow: Blow, total: int, campaign: Campaign) -> tuple[Knockback, list[Step]]:
    """For the total of the Knockback dice."""
    body = knockback.doubled_body(blow.body, campaign) if blow.double else blow.body
    result = knockback.knocked_back(body, total, blow.footing, campaign)
    dice = notation.d6(knockback.knockback_dice(blow.circumstances, campaign))
    steps = [Step(each.name, notation.show(each.dice, "signed-d6"), f"{RULE}#modifiers") for each in blow.circumstances]
    if blow.double:
        steps.append(Step(f"Double Knockback on {blow.body} BODY", body, f"{RULE}#double"))
    steps.append(Step(f"Knockback: {body} BODY less {total} on {dice}", notation.inches(body - total), RULE))
    if resistance := blow.footing.resistance:
        label = "Knockback Resistance or mass" if resistance > 0 else "Light target"
        steps.append(Step(label, f'{notation.signed(-resistance)}"', f"{RESISTING_RULE}#mass", "knockback-resistance"))
    if blow.footing.braced and (result.held or result.effect != "none"):
        label = f"Braced against {notation.inches(blow.footing.braced)}"
        reading = None if result.held else other_reading("knockback-bracing", campaign)
        effect = "Holds" if result.held else notation.inches(-blow.footing.braced) if reading else "Gives way"
        steps.append(Step(label, effect, f"{RESISTING_RULE}#bracing", reading))
    return result, steps


def shown(result: Knockback) -> str:
    return {"none": "None", "down": "Knocked down", "back": notation.inches(result.inches)}[result.effect]


def fall_notes(result: Knockback, landed: Landing, campaign: Campaign) -> list[Note]:
    if result.effect == "none":
        return []
    notes = [Note("The target needs a half Phase to stand, or to steady in the air.", f"{RULE}#results")]
    if result.effect == "back" and other_reading("knockback-breakfall", campaign):
        notes.append(Note("By this campaign's reading, Breakfall does not help.", f"{DAMAGE_RULE}#breakfall"))
    elif not landed.struck:
        penalty = knockback.breakfall_penalty(result.inches, campaign)
        roll = f"A Breakfall Roll at {penalty}" if penalty else "A Breakfall Roll"
        notes.append(Note(f"{roll} lands a conscious target upright and unhurt.", f"{DAMAGE_RULE}#breakfall"))
    return notes
