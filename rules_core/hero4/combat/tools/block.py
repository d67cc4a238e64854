"""`block`: the roll to Block each of a run of attacks, or to Roll with a Punch."""

from dataclasses import dataclass
from itertools import accumulate
from operator import mul
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.avoiding_attacks import block_needs, may_abort_after
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import Maneuver, Selection, option_notes, refuse_arms
from rules_core.hero4.combat.success import THREE_D6, success_chance
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_ATTACKS = 12


@dataclass(frozen=True)
class Ask:
    ocv: int = fields.whole("Your OCV", -50, 100, example="8", help="With levels, without the maneuver.")
    attacks: tuple[int, ...] = fields.wholes(
        "Attacker's OCV", -50, 100, _MOST_ATTACKS, example="7", help="For several attacks, list each in order: 7, 7, 5."
    )
    maneuver: Maneuver = fields.choice("Maneuver", Selection(lambda each: each.roll == "block"), default="block")
    blocked: int = fields.whole("Attacks already blocked", 0, 20, default=0, group="Modifiers")
    modifier: int = fields.whole("Other modifier", -20, 20, default=0, group="Modifiers")
    unarmed: bool = fields.flag("Unarmed against a weapon", shown_when={"opt.house-block": ("true",)})


@Tool(
    name="block",
    title="Block Roll",
    summary="Find the roll to Block one attack or several in a row, or to Roll with a Punch.",
    rule="block",
    options=("optional-maneuvers", "house-block", "house-extra-blocks"),
)
def block(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    if not ask.attacks:
        raise RulesError("Give the OCV of each attack, such as 7, 7, 5.", "attacks")
    maneuver = ask.maneuver
    several = len(ask.attacks) > 1
    if (several or ask.blocked) and not maneuver.ocv_per_earlier_block:
        raise RulesError(f"{maneuver.name} answers a single attack.", "attacks" if several else "blocked")
    refuse_arms(maneuver, not ask.unarmed, "unarmed", against_weapon=True)
    needs = [
        block_needs(maneuver, ask.ocv + ask.modifier, attacker, earlier, campaign)
        for earlier, attacker in enumerate(ask.attacks, ask.blocked)
    ]
    chances = [success_chance(each, campaign) for each in needs]
    running = list(accumulate(chances, mul))
    rolls = [notation.roll(each) for each in needs]
    values = [
        Value("needs", "First roll" if several else "Needs", needs[0], rolls[0], lead=True),
        Value("chance", "Chance", chances[0], notation.percent(chances[0]), lead=True),
    ]
    overall = notation.percent(running[-1])
    if several:
        values += [
            Value("needs_each", "Each roll", needs, ", ".join(rolls)),
            Value("chance_all", "Chance to stop all", running[-1], overall),
        ]
    if maneuver.repeat_bars_abort:
        free = may_abort_after(maneuver, ask.blocked + len(ask.attacks))
        values.append(Value("may_abort", "May abort again (house rule)", free))
    rows = tuple(
        (str(index), roll, notation.percent(chance), notation.percent(so_far))
        for index, (roll, chance, so_far) in enumerate(zip(rolls, chances, running, strict=True), 1)
    )
    grid = Grid("Attacks in order", ("Attack", "Needs", "Chance", "All so far"), rows)
    throws = [
        Handoff(f"Roll for attack {index}" if several else "Roll it", "roll", {"dice": str(THREE_D6), "target": each})
        for index, each in enumerate(needs, 1)
    ]
    failure = Note("One failure ends your blocking until your next Phase.", "block#several-attacks")
    mismatch = Note("A heroic GM may set a penalty for being unarmed: enter it as a modifier.", "block")
    return Outcome(
        answer=f"{maneuver.name} needs {', then '.join(rolls)}: {overall}{' to stop them all' if several else ''}.",
        values=tuple(values),
        steps=_steps(ask, rolls),
        notes=(*option_notes(maneuver, campaign), *[failure] * several, *[mismatch] * ask.unarmed),
        blocks=(grid, *throws) if several else tuple(throws),
    )


def _steps(ask: Ask, rolls: list[str]) -> tuple[Step, ...]:
    maneuver = ask.maneuver
    modifiers = maneuver_modifiers(maneuver, Use())
    steps = [Step("Your OCV", ask.ocv, "combat-value"), *modifiers.ocv_steps]
    if ask.modifier:
        steps.append(Step("Other modifier", notation.signed(ask.modifier), maneuver.id))
    for earlier, (attacker, roll) in enumerate(zip(ask.attacks, rolls, strict=True), ask.blocked):
        if earlier:
            penalty = notation.signed(earlier * maneuver.ocv_per_earlier_block)
            steps.append(
                Step(f"Against OCV {attacker}, at {penalty} for earlier Blocks", roll, "block#several-attacks")
            )
        else:
            steps.append(Step(f"Against OCV {attacker}", roll, maneuver.id))
    return (*steps, *modifiers.dcv_steps)
