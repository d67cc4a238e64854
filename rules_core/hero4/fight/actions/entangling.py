"""Entangles: their layers, what they soak up, and breaking them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat import combat_value, str_contest
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled
from rules_core.hero4.fight import clock, costs, harm, marks, rolls, vitals
from rules_core.hero4.fight.actions import flashing
from rules_core.hero4.fight.actions.grabbing import PUSH, pay_strength, pushed_by
from rules_core.hero4.fight.effects import shared
from rules_core.hero4.fight.effects.standing import check_attack, needs_hands
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.marks import number
from rules_core.hero4.fight.questions import Field, Offer, badge, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import entangle
from rules_core.hero4.powers.entangle import Bonds
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

_EFFECT, _ESCAPING, _ATTACKED = "entangle#effect", "entangle#escaping", "entangle#attacked"
_STRENGTH, _CASUAL = "strike", "casual"


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    assert attack.dice
    campaign, settings, name = (
        scene.campaign,
        shared.build_of(attack).settings,
        scene[target].name,
    )
    active = attack.args.get("active")
    defense = entangle.defense_of(attack.dice, active if isinstance(active, int) else None, campaign)
    defense *= not settings.get("no-defense")
    brittle = entangle.FIGURES.get(campaign).brittle_body
    body = brittle if settings.get("one-body") else shared.throw_effect(scene, attack).counted
    ruling = other_reading(entangle.DEFENSE_RULING, campaign) or (entangle.DEFENSE_RULING if attack.dice.half else None)
    steps = [
        Step(f"DEF of {attack.dice}", defense, _EFFECT, ruling),
        Step("Its BODY", body, _EFFECT, None if body else "entangle-no-body"),
    ]
    if not body:
        scene.say(f"{attack.name} rolls no BODY, and does not hold {name}.", _EFFECT, steps)
        return
    details: dict[str, bool | int | str] = {"defense": defense, "attacks": str(settings.get("attacks", ""))}
    details |= {"backlash": bool(settings.get("backlash"))}
    details["blind"] = flashing.blinds(scene, target, flashing.senses_of(scene, settings.get("senses")))
    scene.add(target, Condition(kind="entangled", by=attacker, amount=body, details=details))
    bonds = _bonds(scene, target)
    if len(marks.every(scene, target, "entangled")) > 1:
        steps.append(Step("With those already there", _figures(bonds), "entangle#several"))
    scene.say(f"{name} is Entangled: {_figures(bonds)}.", _EFFECT, steps)


def _figures(bonds: Bonds) -> str:
    return f"DEF {bonds.defense}, BODY {bonds.body}"


def _bonds(scene: Scene, who: str) -> Bonds:
    layers = [Bonds(number(each, "defense"), each.amount) for each in marks.every(scene, who, "entangled")]
    return entangle.layered(layers, scene.campaign)


def _outermost(scene: Scene, who: str) -> Condition:
    if not (layers := marks.every(scene, who, "entangled")):
        raise RulesError(f"{scene[who].name} is not Entangled.")
    return max(layers, key=lambda each: (number(each, "defense"), each.amount))


def _strike(scene: Scene, who: str, body: int, rule: str) -> Bonds:
    """Once damaged, the layers are one."""
    bonds, outer, name = _bonds(scene, who), _outermost(scene, who), scene[who].name
    left = entangle.struck(bonds, body)
    if left != bonds:
        blind = any(each.details.get("blind") for each in marks.every(scene, who, "entangled"))
        scene.clear(who, "entangled")
        if left.body:
            scene.add(who, replace(marks.detailed(outer, blind=blind), amount=left.body))
    step = Step(f"BODY left after {body} BODY against {_figures(bonds)}", left.body, rule)
    verdict = f"has {left.body} BODY left" if left.body else "breaks"
    scene.say(f"The Entangle on {name} is struck for {body} BODY, and {verdict}.", rule, [step])
    return left


def shield(scene: Scene, who: str, hit: Hit) -> Hit | None:
    """An attack that meets no PD or ED passes it by."""
    if not scene.condition(who, "entangled") or hit.by == who:
        return hit
    kind = _outermost(scene, who).details.get("attacks")
    if (
        kind == "transparent"
        or hit.meets not in ("physical", "energy", "unstated")
        or hit.attack.nnd
        or hit.attack.avld
    ):
        return hit
    bonds, rolled = _bonds(scene, who), hit.rolled
    _strike(scene, who, rolled.body * hit.attack.does_body, _ATTACKED)
    if kind == "both":
        return hit
    soaked = bonds.defense + bonds.body
    stun, body = max(rolled.stun - soaked, 0), max(rolled.body - soaked, 0)
    scene.say(f"It soaks up {soaked} of each, leaving {stun} STUN and {body} BODY.", _ATTACKED)
    return replace(hit, rolled=Rolled(stun, body, min(rolled.penetration, stun))) if stun or body else None


def break_entangle(
    scene: Scene, who: str, attack: object = _STRENGTH, target: str | None = None, push: object = 0
) -> None:
    """Its own, or the one on `target`. `attack` may be `casual`, for Casual STR."""
    target = target or who
    outer, bonds, inside = _outermost(scene, target), _bonds(scene, target), target == who
    vitals.require_able(scene, who)
    clock.spend(scene, who, "zero" if inside else "attack")
    used = None if attack in (_STRENGTH, _CASUAL) else shared.attack_of(scene, who, attack)
    if attack == _CASUAL and not inside:
        raise RulesError("Casual STR is only for one’s own bonds.", "attack")
    dice = _power(scene, who, used, inside) if used else _muscle(scene, who, attack == _CASUAL, push)
    rolled = None
    if dice and (inside or _hits(scene, who, used)):
        increase = used.blast.increased_multiplier if used and used.blast else 0
        rolled = shared.damage(scene, f"{scene[who].name} against the Entangle", dice, increase)
    body = rolled.body if rolled else 0
    holds = _strike(scene, target, body, _ESCAPING).body if rolled else bonds.body
    if rolled and (outer.details.get("backlash") and holds if inside else outer.details.get("attacks") == "both"):
        scene.say(f"The attack strikes {scene[target].name} too.", "entangle#options")
        hit = Hit(rolled=rolled, by=target)
        if used and used.blast:
            hit = replace(hit, attack=used.blast.attack, meets=used.meets, name=used.name)
        harm.suffer(scene, target, hit)
    if inside and attack != _CASUAL:
        action = entangle.action_left(bonds, body, scene.campaign)
        rest = {"full": "loses no time", "half": "has spent a half Phase", "none": "has spent the Phase"}[action]
        scene.say(f"{scene[who].name} {rest}.", _ESCAPING)
        if action != "full":
            clock.spend(scene, who, "half" if action == "half" else "attack")


def _muscle(scene: Scene, who: str, casual: bool, push: object) -> DamageDice:
    strength, points = vitals.figure(scene, who, "str"), 0 if casual else pushed_by(scene, who, push)
    if casual:
        if scene.condition(who, "shrugged"):
            scene.forbid(f"{scene[who].name} has tried Casual STR in this Phase already.", _ESCAPING)
        if scene.fight.now:
            marks.only(scene, who, "shrugged")
        strength = str_contest.casual_strength(strength, scene.campaign)
    pay_strength(scene, who, strength, points)
    effort = str_contest.effort("Casual" if casual else "With", strength + points, None, 0, scene.campaign)
    scene.say(f"{scene[who].name} strains at the Entangle with {effort.dice}.", _ESCAPING, effort.steps)
    return effort.dice


def _power(scene: Scene, who: str, used: PlayAttack, inside: bool) -> DamageDice | None:
    with blaming("attack"):
        if not _breaks(used):
            raise RulesError(f"{used.name} does no BODY.")
    if not inside:
        check_attack(scene, who, used)
    elif needs_hands(scene, who, used):
        scene.forbid(f"{scene[who].name} cannot bring {used.name} to bear from inside.", _ESCAPING)
    return used.blast.dice if costs.pay(scene, who, used) and used.blast else None


def _breaks(attack: PlayAttack) -> bool:
    holds = attack.maneuver and attack.maneuver.contest
    return bool(attack.blast and attack.blast.attack.does_body and not holds)


def _hits(scene: Scene, who: str, used: PlayAttack | None) -> bool:
    """From beside it, against the DCV 0 of its victim."""
    built = scene.profile(who).ocv
    ocv = vitals.figure(scene, who, "ocv") + (used.ocv - built.value if used and built else 0)
    needs = combat_value.attack_roll(ocv, 0, scene.campaign)
    return (
        rolls.attempt(scene, who, "Attack Roll", needs, _ATTACKED, (Step("OCV, against DCV 0", ocv, _ATTACKED),)) >= 0
    )


def phase_begins(scene: Scene, who: str) -> None:
    scene.clear(who, "shrugged")


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    bound = {key: each.name for key, each in scene.fight.combatants.items() if scene.condition(key, "entangled")}
    if not bound or not (clock.may_act(scene, who) and vitals.able(scene, who)):
        return
    attacks = {each.id: each.name for each in scene.profile(who).attacks if _breaks(each)} | {_STRENGTH: "STR"}
    using = Field(name="attack", label="With", kind="choice", choices=attacks, default=_STRENGTH)
    if who not in bound:
        whom = choice("target", "On", bound)
        yield offer("Attack an Entangle", "phase", _ATTACKED, whom, using, do="break_entangle", who=who)
        return
    yield offer("Break out", "phase", _ESCAPING, using, PUSH, do="break_entangle", who=who)
    if not scene.condition(who, "shrugged"):
        yield offer("Try Casual STR", "phase", _ESCAPING, do="break_entangle", who=who, attack=_CASUAL)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    if scene.condition(who, "entangled"):
        yield badge(f"Entangled: {_figures(_bonds(scene, who))}", _ESCAPING)


ACTIONS = (break_entangle,)
