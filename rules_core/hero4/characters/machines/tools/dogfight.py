"""`dogfight`: one Turn of a dogfight, with its chances, or one Turn of an intercept."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import blaming
from rules_core.hero4.characters.machines import dogfights
from rules_core.hero4.characters.machines.dogfights import MANEUVERS, SITUATIONS, Pilot, Result, Situation
from rules_core.hero4.combat.success import THREE_D6
from rules_core.rounding import round_cost
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_NEAR, _FAR = {"combat": ("dogfight",)}, {"combat": ("intercept",)}
_MORE, _DICE = "Modifiers", "Real dice"
_POSITIONS, _INTERCEPTS = "dogfights#positions", "intercepts#turn"


@dataclass(frozen=True)
class Ask:
    combat: str = fields.choice("Combat", {"dogfight": "Dogfight", "intercept": "Intercept"}, default="dogfight")
    skill: int = fields.whole("Your Combat Piloting", 3, 40, default=11, shown_when=_NEAR)
    velocity: int = fields.whole("Your velocity in inches", 1, 10**9, default=30, shown_when=_NEAR)
    spd: int = fields.whole("Your SPD", 1, 12, default=3, shown_when=_NEAR)
    foe_skill: int = fields.whole("Foe's Combat Piloting", 3, 40, default=11, shown_when=_NEAR)
    foe_velocity: int = fields.whole("Foe's velocity in inches", 1, 10**9, default=30, shown_when=_NEAR)
    foe_spd: int = fields.whole("Foe's SPD", 1, 12, default=3, shown_when=_NEAR)
    range: int = fields.whole("Range in inches", 0, 10**12, default=5000, shown_when=_FAR)
    max: int = fields.whole("Your MAX", 0, 10**12, default=1000, shown_when=_FAR)
    maneuver: str = fields.choice("Your maneuver", MANEUVERS, default="close", shown_when=_FAR)
    foe_max: int = fields.whole("Foe's MAX", 0, 10**12, default=1000, shown_when=_FAR)
    foe_maneuver: str = fields.choice("Foe's maneuver", MANEUVERS, default="close", shown_when=_FAR)
    count: int = fields.whole("Vehicles on your side", 1, 999, default=1, group=_MORE, shown_when=_NEAR)
    situations: tuple[Situation, ...] = fields.several("You", SITUATIONS, group=_MORE, shown_when=_NEAR)
    foe_count: int = fields.whole("Vehicles on the foe's side", 1, 999, default=1, group=_MORE, shown_when=_NEAR)
    foe_situations: tuple[Situation, ...] = fields.several("The foe", SITUATIONS, group=_MORE, shown_when=_NEAR)
    total: int | None = fields.whole("Your 3d6", 3, 18, default=None, group=_DICE, rolled_for=(), shown_when=_NEAR)
    foe_total: int | None = fields.whole("Foe's 3d6", 3, 18, default=None, group=_DICE, rolled_for=(), shown_when=_NEAR)
    die: int | None = fields.whole("Your facing die", 1, 6, default=None, group=_DICE, rolled_for=(), shown_when=_FAR)
    foe_die: int | None = fields.whole(
        "Foe's facing die", 1, 6, default=None, group=_DICE, rolled_for=(), shown_when=_FAR
    )
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="dogfight",
    title="Dogfight and Intercept",
    summary="Run a Turn of vehicle combat without a map: position, shots, range and Escapes.",
    rule="dogfights",
)
def dogfight(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.combat == "intercept":
        return _intercept(ask, campaign, random)
    you = Pilot("You", ask.skill, ask.velocity, ask.spd, ask.count, ask.situations)
    foe = Pilot("Foe", ask.foe_skill, ask.foe_velocity, ask.foe_spd, ask.foe_count, ask.foe_situations)
    with blaming("situations"):
        needs, steps = dogfights.piloting_roll(you, foe, campaign)
    with blaming("foe_situations"):
        foe_needs, foe_steps = dogfights.piloting_roll(foe, you, campaign)
        chances = dogfights.chances(you, foe, campaign)
    attack, foe_attack = (sum((p for end, p in chances if end.attacker == each), Fraction(0)) for each in (you, foe))
    escape = sum((chance for end, chance in chances if end.escaped), Fraction(0))
    outcome = Outcome(
        answer=f"You attack {notation.percent(attack)} of the time, and the foe {notation.percent(foe_attack)}.",
        values=(
            Value("chance", "You attack", attack, notation.percent(attack), lead=True),
            Value("foe_chance", "Foe attacks", foe_attack, notation.percent(foe_attack), lead=True),
            *([Value("escape_chance", "Escape", escape, notation.percent(escape), lead=True)] if escape else []),
            Value("needs", "Your roll", needs, notation.roll(needs)),
            Value("foe_needs", "Foe's roll", foe_needs, notation.roll(foe_needs)),
        ),
        steps=(*steps, *foe_steps),
        blocks=(_odds(chances),),
    )
    if not (ask.throw or ask.total or ask.foe_total):
        return outcome
    rolled = {
        name: rolling.roll(THREE_D6, random).total
        for name, typed in (("total", ask.total), ("foe_total", ask.foe_total))
        if ask.throw and not typed
    }
    total, foe_total = ask.total or rolled.get("total"), ask.foe_total or rolled.get("foe_total")
    if not total or not foe_total:
        return replace(outcome, notes=(Note("Give the other pilot's total too, or roll it.", "dogfights#rolls"),))
    by, foe_by = dogfights.made_by(total, needs, campaign), dogfights.made_by(foe_total, foe_needs, campaign)
    made = (_made(f"Your {total}", by), _made(f"The foe's {foe_total}", foe_by))
    outcome = replace(outcome, steps=(*outcome.steps, *made), rolled=rolled)
    return _with_result(outcome, dogfights.resolve(you, foe, by, foe_by, campaign))


def _odds(chances: list[tuple[Result, Fraction]]) -> Grid:
    merged: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for end, chance in sorted(chances, key=lambda each: each[0].position.least):
        merged[end.position.name, end.attacker.name if end.attacker else "Nobody"] += chance
    rows = tuple((*key, notation.percent(chance)) for key, chance in merged.items())
    return Grid("Chances", ("Position", "Attacker", "Chance"), rows)


def _with_result(outcome: Outcome, result: Result) -> Outcome:
    position, attacker = result.position, result.attacker
    values = [
        Value("position", "Position", position.id, position.name, lead=True),
        Value("margin", "Margin", result.margin),
    ]
    steps = [Step(f"Margin of {result.margin}", position.name, _POSITIONS)]
    answer, notes, links = "Nobody fires this Turn.", [], []
    if attacker:
        shots, distance = (
            attacker.spd if position.every_phase else 1,
            round_cost(attacker.velocity * position.range_times),
        )
        who = "you have" if attacker.name == "You" else "the foe has"
        ocv, reply = notation.signed(position.ocv), notation.signed(position.defender_ocv)
        answer = f"{position.name}: {who} {notation.counted(shots, 'shot')} at {notation.inches(distance)}, {ocv} OCV."
        values += [
            Value("attacker", "Attacker", attacker.name.lower(), attacker.name, lead=True),
            Value("range", "Range", distance, notation.inches(distance), lead=True),
            Value("shots", "Attacker's shots", shots),
            Value("ocv", "Attacker's OCV", position.ocv, ocv),
            Value("defender_ocv", "Defender's OCV", position.defender_ocv, reply),
        ]
        steps += [
            Step(f"Range: velocity {notation.times(position.range_times)}", notation.inches(distance), _POSITIONS),
            Step("Attacker's OCV", ocv, _POSITIONS, position.ruling),
        ]
        notes.append(Note(_REPLIES[position.id], _POSITIONS))
        links.append(Handoff("Take the shot, adding its OCV modifier", "to-hit", {"range": distance}))
    if result.escaped:
        answer += " You gain an Escape." if result.escaped.name == "You" else " The foe gains an Escape."
        values.append(Value("escaped", "Gains an Escape", result.escaped.name.lower(), result.escaped.name))
    return replace(
        outcome,
        answer=answer,
        values=(*values, *(replace(each, lead=False) for each in outcome.values)),
        steps=(*outcome.steps, *steps),
        notes=tuple(notes),
        blocks=(*links, *outcome.blocks),
    )


_REPLIES = {
    "head-on": "The defender fires back once, unless the attacker evades and nobody fires.",
    "side-on": "The defender fires back once.",
    "tail-chase": "The defender can fire back only with a rear or all-round mount.",
}


def _intercept(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    sides = (
        ("", "Your", ask.maneuver, ask.max, ask.die),
        ("foe_", "Foe's", ask.foe_maneuver, ask.foe_max, ask.foe_die),
    )
    rolled: dict[str, object] = {}
    values, steps, velocities = [], [], []
    for prefix, whose, maneuver, top, die in sides:
        if maneuver == "jink" and not die:
            die = rolled[f"{prefix}die"] = rolling.roll(rolling.d6s(1), random).total
        facing = dogfights.facing(maneuver, die, campaign)
        velocities.append(dogfights.intercept_velocity(maneuver, top))
        shot = "No shot" if facing.ocv is None else notation.signed(facing.ocv)
        values += [
            Value(f"{prefix}facing", f"{whose} facing", facing.id, facing.name, lead=True),
            Value(f"{prefix}ocv", f"{whose} OCV", facing.ocv, shot),
        ]
        steps.append(Step(f"{whose} Intercept Velocity: {maneuver}", notation.signed(velocities[-1]), _INTERCEPTS))
    distance, passed = dogfights.range_after(ask.range, velocities[0], velocities[1])
    shown = notation.inches(distance)
    near = Note("The range is under their combined MAX, so a dogfight can begin.", "dogfights#entering")
    return Outcome(
        answer=f"The vehicles {'pass, and ' * passed}end the Turn {shown} apart.",
        values=(
            Value("range", "Range", distance, shown, lead=True),
            *values,
            Value("passed", "They have passed", passed),
        ),
        steps=(*steps, Step(f"Range, from {notation.inches(ask.range)}", shown, _INTERCEPTS)),
        notes=(near,) * (distance < ask.max + ask.foe_max),
        rolled=rolled,
    )


def _made(roll: str, by: int) -> Step:
    return Step(f"{roll} {'misses' if by < 0 else 'makes it'} by", abs(by), _POSITIONS)
