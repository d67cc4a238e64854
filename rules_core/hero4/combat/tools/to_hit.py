"""`to-hit`: the Attack Roll, its chance, and what a roll achieves."""

from dataclasses import replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero4.combat import area, autofire
from rules_core.hero4.combat.combat_value import Tally, attack_roll
from rules_core.hero4.combat.defense import dcv_change, final_dcv, final_ecv
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.offense import Attempt, final_mental_ocv, final_ocv
from rules_core.hero4.combat.success import THREE_D6, succeeds
from rules_core.hero4.combat.tools.to_hit_damage import does_damage, handoffs, payload
from rules_core.hero4.combat.tools.to_hit_fields import Ask, attempt, own_stance, target_stance
from rules_core.hero4.combat.tools.to_hit_haste import with_haste
from rules_core.hero4.combat.tools.to_hit_notes import notes
from rules_core.hero4.combat.tools.to_hit_results import RULE, Contest, after_the_roll, before_the_roll
from rules_core.hero4.combat.tools.to_hit_run import with_run
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@Tool(
    name="to-hit",
    title="To Hit",
    summary="Work out an Attack Roll with every maneuver and modifier, roll it, and see the DCV that it hits.",
    rule=RULE,
    options=(
        *("fine-range", "limited-dcv-levels", "encumbrance", "multiple-attackers"),
        *("off-hand", "spreading", "unfamiliar-weapons", "optional-maneuvers", "velocity-dcv"),
        *("house-attack-cap", "house-hipshot", "house-hurry"),
    ),
    aliases=("attack calculator", "hit chance", "roll an attack"),
)
def to_hit(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.maneuver and ask.maneuver.at_hex:
        ask = replace(ask, hex=True, hexes=1)
    tray = Tray(random)
    return replace(with_haste(ask, _attack(ask, campaign, tray), campaign, tray), rolled=tray.rolled)


def _attack(ask: Ask, campaign: Campaign, tray: Tray) -> Outcome:
    own = _own_dcv(ask, campaign)
    if ask.maneuver and ask.maneuver.roll == "none":
        name = ask.maneuver.name
        return Outcome(
            answer=f"{name} takes no Attack Roll. {own[-1].label}: {own[-1].value}.",
            values=(Value("needs", "Needs", None, "No Attack Roll"), Value("chance", "Chance", None), *own),
            steps=(Step(f"{name}: own DCV", str(own[0].value), ask.maneuver.id),),
            notes=house_notes(ask.maneuver.id, campaign),
        )
    damage = payload(ask, campaign)
    tried = attempt(ask, damage.count, damage.classes, campaign)
    contest, steps = _contest(ask, tried, campaign)
    outcome = replace(before_the_roll(contest, campaign), notes=notes(ask, tried, campaign))
    outcome = replace(outcome, values=(*outcome.values, *own), steps=(*steps, *outcome.steps))
    outcome = with_run(ask, contest.needs, outcome, campaign)
    total = None
    if wants_roll(ask.throw, ask.faces, ask.roll):
        total = tray.total(THREE_D6, ask.faces, ask.roll, "Attack Roll", ("faces", "roll"))
        outcome = after_the_roll(total, contest, tray.onto(outcome), campaign)
    missed = total is not None and not _may_hit(total, contest, campaign)
    if missed and ask.hex and not (ask.maneuver and ask.maneuver.at_hex) and contest.against == "DCV":
        assert total is not None and contest.needs is not None
        outcome = _scattered(ask, area.scatter(total, contest.needs, ask.range, campaign), outcome, campaign, tray)
    elif missed or not does_damage(ask.maneuver):
        return outcome
    onward = handoffs(ask, damage.dice, exact=total is not None and total == contest.needs)
    dice = [Value("dice", "Damage", str(damage.dice))] if damage.dice else []
    return replace(
        outcome,
        values=(*outcome.values, *dice),
        steps=(*outcome.steps, *damage.steps),
        blocks=(*onward, *outcome.blocks),
    )


def _own_dcv(ask: Ask, campaign: Campaign) -> list[Value]:
    stance = own_stance(ask, campaign)
    change = Value("dcv_change", "Change to own DCV", dcv_change(stance, campaign))
    if ask.own_dcv is None:
        return [change]
    return [change, Value("own_dcv", "Own DCV", final_dcv(ask.own_dcv, stance, False, campaign).value)]


def _contest(ask: Ask, tried: Attempt, campaign: Campaign) -> tuple[Contest, tuple[Step, ...]]:
    stance = target_stance(ask)
    blocking = not ask.mental and ask.maneuver is not None and ask.maneuver.roll == "block"
    against = "ECV" if ask.mental else "OCV" if blocking else "DCV"
    offense = final_mental_ocv(tried) if ask.mental else final_ocv(tried, stance, campaign)
    defense: Tally | None
    if ask.hex and against == "DCV":
        dcv = area.hex_dcv(ask.range, campaign)
        ruling = "house-suppression-roll" if ask.maneuver and ask.maneuver.at_hex else None
        defense = Tally(dcv, (Step("DCV of the hex", dcv, area.RULE, ruling),))
    elif ask.dcv is None:
        defense = None
    elif blocking:
        defense = Tally(ask.dcv, (Step("Attacker's OCV", ask.dcv, tried.maneuvers[0].id),))
    elif ask.mental:
        defense = final_ecv(ask.dcv, stance, campaign)
    else:
        defense = final_dcv(ask.dcv, stance, tried.ranged, campaign)
    suppressing = ask.maneuver is not None and ask.maneuver.id == "suppression-fire"
    most = autofire.most_hits(ask.shots or ask.hexes, ask.hexes)
    contest = Contest(
        ocv=offense.value,
        dcv=defense.value if defense else None,
        needs=attack_roll(offense.value, defense.value, campaign) if defense else None,
        against=against,
        most=1 if suppressing or blocking else most,
        blocking=blocking,
    )
    return contest, (*offense.steps, *(defense.steps if defense else ()))


def _may_hit(total: int, contest: Contest, campaign: Campaign) -> bool:
    """Against a secret DCV, only an automatic miss is known to miss."""
    return succeeds(total, total if contest.needs is None else contest.needs, campaign)


def _scattered(ask: Ask, inches: int, outcome: Outcome, campaign: Campaign, tray: Tray) -> Outcome:
    values = [Value("scatter", "Scatters", inches, notation.inches(inches), lead=True)]
    reading = other_reading("scatter", campaign)
    steps = [Step("Scatter, up to half the range", notation.inches(inches), f"{area.RULE}#scatter", reading)]
    where = "It still lands on its hex."
    if inches:
        face = tray.number("direction", d6s(1), ask.direction)
        name = area.direction(face, campaign)
        values.append(Value("direction", "Direction", face, name))
        steps.append(Step(f"Scatter die: {face}", name, f"{area.RULE}#scatter", "scatter"))
        where = f"It lands {notation.inches(inches)} {name.lower()}."
    return replace(
        outcome,
        answer=f"{outcome.answer} {where}",
        values=(*outcome.values, *values),
        steps=(*outcome.steps, *steps),
    )
