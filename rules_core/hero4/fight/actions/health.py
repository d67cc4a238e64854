"""Hits that are typed in, pools that are set by hand, and first aid."""

from collections.abc import Iterator
from typing import Any, cast

from rules_core import notation
from rules_core.errors import RulesError, blaming, quoted, unknown
from rules_core.hero4.characters.sheet.play.attack import Meets
from rules_core.hero4.combat import dying, endurance
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import RULE, Attack
from rules_core.hero4.combat.hit_locations import LOCATIONS, location_at, location_multiplier
from rules_core.hero4.fight import clock, harm, marks, rolls, stocks, vitals, wounds
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.questions import Field, Offer, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id, read_list, read_whole
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

_KINDS = {"normal": "Normal", "killing": "Killing", "nnd": "NND", "avld": "AVLD"}
_DEFENSES = {"physical": "Physical", "energy": "Energy", "mental": "Mental", "none": "No defense"}
_TRAITS = {"armor-piercing": "Armor Piercing", "penetrating": "Penetrating", "surprised": "Surprised out of combat"}


def _is_blank(value: object) -> bool:
    return value is None or value == ""


def _chosen(field: str, value: object, choices: dict[str, str]) -> str:
    with blaming(field):
        return read_id(value, field, {key: (name,) for key, name in choices.items()})


def take_hit(
    scene: Scene,
    who: str,
    stun: object = None,
    body: object = None,
    kind: object = "normal",
    against: object = "physical",
    location: object = None,
    traits: object = (),
) -> None:
    """STUN and BODY as rolled. A Killing Attack's STUN is after its multiplier, or left out for the location's."""
    name, campaign = scene[who].name, scene.campaign
    sort, meets = _chosen("kind", kind, _KINDS), cast(Meets, _chosen("against", against, _DEFENSES))
    chosen = [_chosen("traits", each, _TRAITS) for each in read_list(traits or (), ",")]
    with blaming("body"):
        rolled_body = 0 if _is_blank(body) else read_whole(body, 0, vitals.MOST)
    with blaming("location"):
        total = None if _is_blank(location) else _location(scene, location)
    with blaming("stun"):
        if not _is_blank(stun):
            rolled_stun = read_whole(stun, 0, vitals.MOST)
        elif sort == "killing" and total and campaign.uses("hit-locations"):
            rolled_stun = rolled_body * location_multiplier(location_at(total, campaign), 0, campaign)
        elif rolled_body and not vitals.has(scene, who, "stun"):
            rolled_stun = 0
        else:
            raise RulesError("Give the STUN that was rolled.")
    counted = rolled_body
    if sort == "killing" and "penetrating" in chosen:
        counted = ask_whole(scene, "penetration", "What do the dice count, read as normal BODY?", 0, vitals.MOST)
    attack = Attack(
        kind="killing" if sort == "killing" else "normal",
        armor_piercing="armor-piercing" in chosen,
        penetrating="penetrating" in chosen,
        nnd=sort == "nnd",
        avld=sort == "avld",
    )
    scene.say(f"{name} is hit for {rolled_stun} STUN and {rolled_body} BODY: {_KINDS[sort]}, {meets}.", RULE)
    rolled = Rolled(rolled_stun, rolled_body, counted)
    hit = Hit(rolled=rolled, attack=attack, meets=meets, location=total, surprised="surprised" in chosen)
    harm.suffer(scene, who, hit)


def _location(scene: Scene, location: object) -> int:
    """A 3d6 total. A name will do, unless armor covers only part of that location."""
    if str(location).strip().isdecimal():
        return read_whole(location, 3, 18)
    rows = {each.id: each for each in LOCATIONS.all(scene.campaign)}
    totals = rows[
        read_id(location, "hit location", {key: (row.name, *row.aliases) for key, row in rows.items()})
    ].totals
    if len(totals) == 1 or not scene.campaign.uses("sectional-defenses"):
        return totals[0]
    return ask_whole(
        scene, "location", f"Which roll, from {totals[0]} to {totals[-1]}?", totals[0], totals[-1], totals[0]
    )


def _pools(scene: Scene, who: str) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {
        pool: {"label": pool.upper(), "rule": pool if pool != "end" else "endurance", **vitals.shown(scene, who, pool)}
        for pool in vitals.POOLS
        if vitals.has(scene, who, pool) and not (pool == "end" and scene.campaign.uses(endurance.NO_END_OPTION))
    }
    for key, reserve in stocks.reserves(scene, who).items():
        left = reserve.end - scene[who].spent.get(key, 0)
        found[key] = {"label": reserve.source.name, "rule": "end-reserve", "left": left, "most": reserve.end}
    for key, stock in stocks.stocks(scene, who).items():
        left, label = stocks.in_stock(scene, who, stock), f"{stock.name}: {'shots' if stock.gear else 'Charges'}"
        label += f", {stocks.loaded(scene, who, stock)} in the clip" * (stock.charges.clips > 1)
        found[key] = {"label": label, "rule": "charges", "left": left, "most": stock.charges.total}
    return found


def adjust(scene: Scene, who: str, pool: object, by: object = None, to: object = None) -> None:
    """Moves a pool `by` an amount, or sets it `to` one. No defense applies, and nobody is Stunned by it."""
    pools, key = _pools(scene, who), str(pool)
    if key not in pools:
        raise unknown("pool", key, pools, "pool")
    if _is_blank(by) == _is_blank(to):
        raise RulesError("Give either an amount to add or a new value.", "by")
    most = vitals.figure(scene, who, key) if key in vitals.POOLS else pools[key]["most"]
    left = _pools(scene, who)[key]["left"]
    with blaming("to" if _is_blank(by) else "by"):
        amount = read_whole(to if _is_blank(by) else by, -vitals.MOST, vitals.MOST)
    wanted = amount if _is_blank(by) else left + amount
    after = max(min(wanted, most), -vitals.MOST if key in ("stun", "body") else 0)
    label = pools[key]["label"].partition(", ")[0]
    text = f"{scene[who].name}’s {label} goes from {notation.number(left)} to {notation.number(after)}."
    scene.say(text, pools[key]["rule"])
    if key == "end":
        scene.update(who, end_lost=most - after)
    elif key in vitals.POOLS:
        harm.lose(scene, who, **{key: left - after})
    else:
        scene.update(who, spent={**scene[who].spent, key: most - after})
        if marks.amount(scene, who, "clip", key) > most - after:
            marks.put(scene, who, "clip", key, most - after)


def treat(scene: Scene, who: str, patient: str, modifier: object = 0) -> None:
    """A full Phase and a Paramedic Roll, to stop bleeding and dying."""
    with blaming("patient"):
        name = scene[patient].name
    with blaming("modifier"):
        change = 0 if _is_blank(modifier) else read_whole(modifier, -20, 20)
    if not _needs_aid(scene, patient):
        raise RulesError(f"{quoted(name)} is neither bleeding nor dying.", "patient")
    vitals.require_able(scene, who)
    clock.spend(scene, who, "full")
    rule, untrained = "death-and-dying#stabilizing", dying.FIGURES.get(scene.campaign).untrained_paramedic
    known = rolls.best(scene, who, "paramedic")
    skill = max(untrained, known or 0)
    penalty = dying.paramedic_penalty(vitals.left(scene, patient, "body"), scene.campaign)
    steps = (
        Step("Paramedic" if known else "Untrained", notation.roll(skill), rule),
        *(
            Step(label, notation.signed(each), rule)
            for label, each in (("Wounds", penalty), ("Modifier", change))
            if each
        ),
    )
    reading = other_reading("dying-paramedic-penalty", scene.campaign)
    if reading and vitals.left(scene, patient, "body") < 0:
        steps += (Step("Wounds", "No penalty", rule, reading),)
    if (margin := rolls.attempt(scene, who, f"Paramedic for {name}", skill + penalty + change, rule, steps)) < 0:
        return
    if wounds.is_bleeding(scene, patient):
        wounds.close_wound(scene, patient, margin)
    if vitals.life(scene, patient) == "dying":
        marks.only(scene, patient, "stable")
        scene.say(f"{name} is stable.", rule)


def _needs_aid(scene: Scene, who: str) -> bool:
    if not scene[who].body_lost or vitals.is_gone(scene, who):
        return False
    return wounds.is_bleeding(scene, who) or (vitals.life(scene, who) == "dying" and not scene.condition(who, "stable"))


def get_up(scene: Scene, who: str, breakfall: object = False) -> None:
    """A half Phase, or none after a Breakfall Roll."""
    if not scene.condition(who, "prone"):
        raise RulesError(f"{scene[who].name} is not prone.")
    vitals.require_able(scene, who)
    clock.spend(scene, who, "zero")
    with blaming("breakfall"):
        needs = None
        if read_flag(breakfall) and (needs := rolls.best(scene, who, "breakfall")) is None:
            raise RulesError(f"{scene[who].name} has no Breakfall.")
    if needs is None or rolls.attempt(scene, who, "Breakfall", needs, "breakfall") < 0:
        clock.spend(scene, who, "half")
    scene.clear(who, "prone")
    scene.say(f"{scene[who].name} gets up.", "prone")


def panel(scene: Scene, who: str) -> dict[str, object]:
    """Send a pool's action with `by` or `to`."""
    pools = {} if scene[who].run_by_player else _pools(scene, who)
    return {
        "pools": [
            {"key": key, **each, "action": {"do": "adjust", "who": who, "pool": key}} for key, each in pools.items()
        ]
    }


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if not scene[who].run_by_player and vitals.has(scene, who, "body"):
        located = any(map(scene.campaign.uses, ("hit-locations", "sectional-defenses")))
        fields = (
            Field(name="stun", label="STUN rolled", kind="number", help="Before defenses."),
            Field(name="body", label="BODY rolled", kind="number"),
            Field(name="kind", label="Damage", kind="choice", choices=_KINDS, default="normal"),
            Field(name="against", label="Against", kind="choice", choices=_DEFENSES, default="physical"),
            *[Field(name="location", label="Hit location roll", kind="number")] * located,
            Field(name="traits", label="Also", kind="several", choices=_TRAITS),
        )
        yield offer("Take a hit", "state", RULE, *fields, do="take_hit", who=who)
    if not (vitals.able(scene, who) and clock.may_act(scene, who)):
        return
    if scene.condition(who, "prone"):
        yield offer("Get up", "phase", "prone", do="get_up", who=who)
        if rolls.best(scene, who, "breakfall") is not None:
            yield offer("Get up with Breakfall", "phase", "breakfall", do="get_up", who=who, breakfall=True)
    if patients := {key: name for key, name in scene.names().items() if _needs_aid(scene, key)}:
        asked = (
            choice("patient", "Patient", patients),
            Field(name="modifier", label="Modifier", kind="number", default=0),
        )
        yield offer("Give first aid", "phase", "death-and-dying#stabilizing", *asked, do="treat", who=who)


ACTIONS = (take_hit, adjust, treat, get_up)
