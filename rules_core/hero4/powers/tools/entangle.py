"""`entangle`: roll an Entangle, see the chance of breaking out, and settle a try."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice, worth_of
from rules_core.hero4.combat.effect_dice import body_totals
from rules_core.hero4.combat.str_contest import effort
from rules_core.hero4.powers import entangle as rules
from rules_core.hero4.powers.entangle import Bonds
from rules_core.hero4.powers.tools.effect_roll import (
    MOST_IN_A_SERIES,
    REAL_DICE,
    chance_grid,
    dice_field,
)
from rules_core.notation import percent
from rules_core.reading import read_list
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ESCAPE, _TRIES, _MORE = "entangle#escaping", 6, "Limitations and other Entangles"
_BY_POINTS = "reading-entangle-defense"
_ACTIONS = {"full": "Free, with a full Phase", "half": "Free, with a half Phase", "none": "Still held"}


def _read_attack(text: str) -> DamageDice:
    dice = read_damage_dice(text)
    if dice.thrown > MOST_IN_A_SERIES:
        raise RulesError(f"That is {dice.thrown:,} dice; the limit is {MOST_IN_A_SERIES}.")
    return dice


def _read_layers(text: str) -> tuple[Bonds, ...]:
    layers = []
    for each in read_list(text, ",;"):
        if not (pair := re.fullmatch(r"(\d{1,2}) */ *(\d{1,2})", str(each).strip())):
            raise RulesError(f"Write each as DEF/BODY, up to 99, such as 4/5, unlike {quoted(str(each))}.")
        layers.append(Bonds(int(pair[1]), int(pair[2])))
    return tuple(layers)


@dataclass(frozen=True)
class Ask:
    dice: DamageDice = dice_field("5d6", "Entangle dice", MOST_IN_A_SERIES)
    body: int | None = fields.whole("Its BODY, if known", 0, 200, default=None, rolled_for=(), help="Or what is left.")
    strength: int = fields.whole("Victim's STR", 0, 200, default=10, example="40")
    attack: DamageDice | None = fields.text(
        "Or an attack", _read_attack, default=None, help="In place of STR, such as 10d6 or 2d6K."
    )
    attack_body: int | None = fields.whole("BODY rolled to break out", 0, 999, default=None)
    active: int | None = fields.whole(
        "Its Active Points", 1, 2000, default=None, group=_MORE, shown_when={f"opt.{_BY_POINTS}": ("true",)}
    )
    no_defense: bool = fields.flag("No DEF", group=_MORE)
    one_body: bool = fields.flag("Only 1 BODY", group=_MORE)
    others: tuple[Bonds, ...] | None = fields.text(
        "Already on the victim", _read_layers, default=None, group=_MORE, help="DEF/BODY of each: 5/4, 3/3."
    )
    faces: tuple[int, ...] | None = fields.faces("Entangle's faces", group=REAL_DICE, rolled_for=("dice", "body"))
    throw: bool = fields.roll_button("Roll the Entangle")


@Tool(
    name="entangle",
    title="Entangle and escape",
    summary="Roll an Entangle's DEF and BODY, see the exact chance of breaking out, and settle each try.",
    rule="entangle",
    options=(_BY_POINTS,),
    aliases=("Entangle calculator",),
)
def entangle(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    defense = 0 if ask.no_defense else rules.defense_of(ask.dice, ask.active, campaign)
    body, tray = ask.body, Tray(random)
    if ask.one_body:
        brittle = rules.FIGURES.get(campaign).brittle_body
        body = brittle if body is None else min(body, brittle)
    elif wants_roll(ask.throw, ask.faces):
        body = worth_of(ask.dice, tray.roll("faces", ask.dice.expression, ask.faces).faces, campaign).counted
    ways = dict(body_totals(ask.dice, campaign).items()) if body is None else {body: 1}
    layered: Counter[Bonds] = Counter()
    for each, count in ways.items():
        layered[rules.layered([Bonds(defense, each), *(ask.others or ())], campaign)] += count
    possible = {bonds: Fraction(count, layered.total()) for bonds, count in layered.items()}
    ruling = other_reading(rules.DEFENSE_RULING, campaign) or (rules.DEFENSE_RULING if ask.dice.half else None)
    step = Step(f"DEF of {ask.dice}", defense, "entangle#effect", ruling)
    outcome = tray.onto(_odds(ask, possible, step, campaign))
    if body is not None:
        return _known(outcome, body, max(possible), ask, campaign)
    if ask.attack_body is not None:
        raise RulesError("Roll the Entangle or give its BODY first.", "attack_body")
    return outcome


def _odds(ask: Ask, possible: Mapping[Bonds, Fraction], step: Step, campaign: Campaign) -> Outcome:
    own = effort("Victim's", ask.strength, None, 0, campaign)
    dice = ask.attack or own.dice
    attack = body_totals(dice, campaign)
    by_try = rules.escape_chances(possible, attack, _TRIES)
    at_once = sum(
        share * attack.chance_at_least(rules.body_needed(bonds, "full", campaign)) for bonds, share in possible.items()
    )
    defense = max(possible).defense
    within = "Free within" + ", counting this try" * (ask.attack_body is not None)
    roller = Handoff("Roll the try", "damage", {"dice": str(dice), "kind": dice.kind})
    return Outcome(
        answer=f"{dice} breaks a {ask.dice} Entangle at the first try {percent(by_try[0])} of the time.",
        values=(
            Value("defense", "DEF", defense, lead=True),
            Value("chance", "Chance in one try", by_try[0], percent(by_try[0]), lead=True),
            Value("full_phase_chance", "Chance to lose no time", at_once, percent(at_once)),
        ),
        steps=(step, *(() if ask.attack else own.steps)),
        blocks=(chance_grid(within, "Tries", by_try), *([roller] if dice.thrown else [])),
    )


def _known(odds: Outcome, rolled: int, bonds: Bonds, ask: Ask, campaign: Campaign) -> Outcome:
    needs, full = rules.body_needed(bonds, "half", campaign), rules.body_needed(bonds, "full", campaign)
    figures = f"DEF {bonds.defense}, BODY {bonds.body}"
    steps = [Step("Its BODY", rolled, "entangle#effect", None if rolled else "entangle-no-body")]
    if ask.others:
        steps.append(Step("With those already there", figures, "entangle#several"))
    steps += [Step("BODY to break out", needs, _ESCAPE), Step("BODY to keep a full Phase", full, _ESCAPE)]
    answer = f"The Entangle has {figures}. It takes {needs} BODY to break it in one try, and {full} to lose no time."
    known = replace(
        odds,
        answer=answer if bonds.body else "The Entangle has no BODY, so the target is free.",
        values=(Value("body", "BODY", bonds.body, lead=True), *odds.values, Value("needs", "BODY to break out", needs)),
        steps=(*odds.steps, *steps),
    )
    if ask.attack_body is None:
        return known
    action, left = rules.action_left(bonds, ask.attack_body, campaign), rules.struck(bonds, ask.attack_body).body
    values = (
        Value("action", "Result", action, _ACTIONS[action], lead=True),
        Value("body_left", "BODY left", left, lead=True),
    )
    step = Step(f"BODY left after {ask.attack_body} BODY against DEF {bonds.defense}", left, _ESCAPE)
    rest = f": the Entangle has {left} BODY left, and the Phase is over." if left else " left."
    return known.settled(_ACTIONS[action] + rest, values, [step])
