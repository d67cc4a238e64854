"""Maneuvers that attack nobody: Block, Dodge, Dive for Cover, Missile Deflection, Set and Brace."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import avoiding_attacks, endurance, knockback
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.fight import clock, costs, harm, marks, rolls, vitals
from rules_core.hero4.fight.actions.attacking import SUPPRESSING
from rules_core.hero4.fight.attacks import arsenal, defending, knocking, spoiling
from rules_core.hero4.fight.attacks.aiming import SET
from rules_core.hero4.fight.attacks.declared import pick, read_target
from rules_core.hero4.fight.attacks.defending import BLOCKING, DEFLECTING, DEFLECTION, ROLL_WITH, ROLLING
from rules_core.hero4.fight.attacks.plan import top_speed
from rules_core.hero4.fight.attacks.resolving import COVERING, SHIELDING
from rules_core.hero4.fight.questions import Field, Offer, badge, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id, read_whole
from rules_core.toolkit.outcome import Step

_DIVE = "dive-for-cover"
_BADGES = {
    BLOCKING: ("Blocking", "block"),
    DEFLECTING: ("Deflecting", DEFLECTION),
    ROLLING: ("Ready to roll", ROLL_WITH),
    SET: ("Set", SET),
    SHIELDING: ("Shielding", f"{_DIVE}#shielding"),
    knocking.FIRM: ("Braced for Knockback", "resisting-knockback#bracing"),
    knocking.AIRBORNE: ("In midair", _DIVE),
}
_UNTIL_NEXT_PHASE = (BLOCKING, DEFLECTING, knocking.FIRM, "overextended")


def _defenses(scene: Scene, who: str, roll: str) -> list[Maneuver]:
    """The Blocks or the Dodges that it knows, the plain one last."""
    plain = MANEUVERS.get("block" if roll == "block" else "dodge", scene.campaign)
    return [*(each for each in arsenal.martial_maneuvers(scene, who) if each.roll == roll and each.abort), plain]


def _needs_option(scene: Scene, maneuver: Maneuver) -> None:
    if maneuver.option and not scene.campaign.uses(maneuver.option):
        scene.forbid(f"{maneuver.name} is an optional maneuver that this campaign does not use.", maneuver.id)


def _defend(scene: Scene, who: str, maneuver: Maneuver | None) -> None:
    """Pays with its Phase, a held action or an abort, and drops any earlier defense."""
    vitals.require_able(scene, who)
    if scene.condition(who, "overextended") and clock.left(scene, who) == "none":
        scene.forbid(
            f"{scene[who].name} has tried a second Block, and cannot abort (house rule).", "block#several-attacks"
        )
    clock.abort(scene, who)
    for kind in (BLOCKING, DEFLECTING, SUPPRESSING):
        scene.clear(who, kind)
    earlier = scene[who].maneuvers if scene.fight.now else ()
    scene.update(who, maneuvers=tuple(dict.fromkeys((*earlier, *([maneuver.id] if maneuver else ())))))
    if maneuver:
        costs.spend_end(
            scene, who, [Step(f"END for {maneuver.name}", endurance.end_for_plain_action(scene.campaign), "endurance")]
        )


def _attacker_ocv(against: object) -> int | None:
    with blaming("against"):
        return None if against in (None, "") else read_whole(against, -99, 999)


def block(scene: Scene, who: str, maneuver: object = "block", against: object = None) -> None:
    """It is rolled when the attack comes, or at once `against` the OCV of an attacker who is not tracked."""
    with blaming("maneuver"):
        chosen = pick(maneuver, "Block", _defenses(scene, who, "block"))
    ocv, guard = _attacker_ocv(against), scene.condition(who, BLOCKING)
    if not (guard and guard.details["maneuver"] == chosen.id and ocv is not None):
        _defend(scene, who, chosen)
        marks.only(scene, who, BLOCKING, maneuver=chosen.id)
        scene.say(f"{scene[who].name} readies a {chosen.name}.", chosen.id)
    if ocv is not None:
        defending.block_roll(scene, who, ocv)


def deflect(scene: Scene, who: str, against: object = None) -> None:
    """As `block`, for ranged attacks."""
    if (power := defending.deflection(scene, who)) is None:
        raise RulesError(f"{scene[who].name} has no Missile Deflection.")
    ocv = _attacker_ocv(against)
    if not (scene.condition(who, DEFLECTING) and ocv is not None):
        _defend(scene, who, None)
        if not costs.pay(scene, who, power[0]):
            return
        marks.only(scene, who, DEFLECTING)
        scene.say(f"{scene[who].name} readies Missile Deflection.", DEFLECTION)
    if ocv is not None:
        defending.deflect_roll(scene, who, ocv)


def dodge(scene: Scene, who: str, maneuver: object = "dodge") -> None:
    with blaming("maneuver"):
        chosen = pick(maneuver, "Dodge", _defenses(scene, who, "none"))
    _defend(scene, who, chosen)
    scene.say(f"{scene[who].name} uses {chosen.name}: {notation.signed(chosen.dcv)} DCV.", chosen.id)


def roll_with_punch(scene: Scene, who: str) -> None:
    """Costs nothing until a hand-to-hand attack hits."""
    _needs_option(scene, MANEUVERS.get(ROLL_WITH, scene.campaign))
    marks.only(scene, who, ROLLING)
    scene.say(f"{scene[who].name} will roll with the next punch that hits.", ROLL_WITH)


def dive_for_cover(scene: Scene, who: str, inches: object = 1, shielding: object = "") -> None:
    """`shielding` is a combatant whose next hit the diver takes."""
    campaign, name, maneuver = scene.campaign, scene[who].name, MANEUVERS.get(_DIVE, scene.campaign)
    with blaming("inches"):
        distance = read_whole(inches, 1, 100)
    with blaming("shielding"):
        ward = read_target(scene, shielding)
    _needs_option(scene, maneuver)
    farthest = avoiding_attacks.longest_dive(None if scene[who].unknown else top_speed(scene, who), campaign)
    if farthest is not None and distance > farthest:
        scene.forbid(f"{name} can dive {notation.inches(farthest)} at most.", _DIVE)
    _defend(scene, who, maneuver)
    skilled = any(rolls.best(scene, who, each) for each in ("breakfall", "acrobatics"))
    needs = avoiding_attacks.dive_needs(vitals.figure(scene, who, "dex"), distance, campaign, skilled=skilled)
    step = Step(f"Diving {notation.inches(distance)}", avoiding_attacks.dive_penalty(distance, campaign), _DIVE)
    if rolls.attempt(scene, who, maneuver.name, needs, _DIVE, (step,)) < 0:
        scene.say(f"{name} is caught in midair, in the same hex.", _DIVE)
        if scene.fight.now:
            marks.only(scene, who, knocking.AIRBORNE)
    elif ward:
        marks.only(scene, who, SHIELDING, target=ward)
        spoiling.lose_aim(scene, who)
        scene.say(f"{name} dives in front of {scene[ward].name}.", f"{_DIVE}#shielding")
    else:
        scene.say(f"{name} is {notation.inches(distance)} away when the attack goes off.", _DIVE)
        spoiling.displace(scene, who)
    if campaign.uses("house-dive-for-cover"):
        harm.fall(scene, who)


def set_(scene: Scene, who: str, target: object = "", braced: object = False) -> None:
    """With no `target`, it counts against whoever is attacked next."""
    with blaming("target"):
        aimed = read_target(scene, target) or ""
    with blaming("braced"):
        also = read_flag(braced)
    if also:
        brace(scene, who)
    vitals.require_able(scene, who)
    clock.spend(scene, who, "full")
    marks.only(scene, who, SET, target=aimed)
    scene.say(f"{scene[who].name} Sets{f' on {scene[aimed].name}' if aimed else ''}.", SET)


def brace(scene: Scene, who: str) -> None:
    vitals.require_able(scene, who)
    clock.spend(scene, who, "zero")
    scene.update(who, maneuvers=tuple(dict.fromkeys((*scene[who].maneuvers, "brace"))))
    scene.say(f"{scene[who].name} Braces.", "brace")


def stand_firm(scene: Scene, who: str, flight: object = 0) -> None:
    """Braces against Knockback: with so many inches of Flight, or else with STR."""
    with blaming("flight"):
        inches = read_whole(flight or 0, 0, vitals.MOST)
    rule, campaign = _BADGES[knocking.FIRM][1], scene.campaign
    if inches > _flight(scene, who):
        scene.forbid(f"{scene[who].name} has {notation.inches(_flight(scene, who))} of Flight.", rule)
    vitals.require_able(scene, who)
    clock.spend(scene, who, "half")
    strength = 0 if inches else max(vitals.figure(scene, who, "str"), 0)
    flying = Step("END for Flight", endurance.end_for_movement(inches, campaign), "endurance")
    costs.spend_end(
        scene,
        who,
        [flying if inches else costs.strength_due(scene, who, endurance.end_for_strength(strength, campaign))],
    )
    resisted = knockback.braced_inches(strength, inches, campaign)
    marks.only(scene, who, knocking.FIRM, resisted, by_strength=not inches)
    scene.say(f"{scene[who].name} braces against {notation.inches(resisted)} of Knockback.", rule)


def _flight(scene: Scene, who: str) -> int:
    return max(
        (int(each.inches) for each in scene.profile(who).moves if each.mode == "flight" and not each.needs), default=0
    )


def let_go(scene: Scene, who: str, what: object) -> None:
    """Gives up a stance or an aim. `maneuvers` ends their DCV, for play with no clock."""
    with blaming("what"):
        kind = read_id(what, "stance", dict.fromkeys((*_BADGES, COVERING, SUPPRESSING, "maneuvers"), ()))
    if kind == "maneuvers":
        if scene.fight.now:
            scene.forbid("A maneuver lasts until the next Phase.", "combat-maneuvers")
        scene.update(who, maneuvers=())
        phase_begins(scene, who)
    scene.clear(who, kind)
    label, rule = _BADGES.get(kind, (kind, "combat-maneuvers"))
    scene.say(f"{scene[who].name}: {label.lower()} no longer.", rule)


def phase_begins(scene: Scene, who: str) -> None:
    """A Phase that went on an abort keeps the defense that it bought."""
    if clock.left(scene, who) != "none":
        for kind in _UNTIL_NEXT_PHASE:
            scene.clear(who, kind)


def segment_ends(scene: Scene) -> None:
    for who, each in scene.fight.combatants.items():
        for kind in {held.kind for held in each.conditions} & {SHIELDING, knocking.AIRBORNE}:
            scene.clear(who, kind)


def _someone(scene: Scene, who: str, name: str, label: str, blank: dict[str, str]) -> list[Field]:
    if not (names := scene.names(besides=who)):
        return []
    choices = blank | names
    return [choice(name, label, choices)]


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    one = scene[who]
    for kind in (SET, ROLLING):
        if scene.condition(who, kind):
            yield offer(
                f"No longer {_BADGES[kind][0].lower()}", "state", _BADGES[kind][1], do="let_go", who=who, what=kind
            )
    if scene.fight.now is None and one.maneuvers:
        yield offer("End the maneuver", "state", "combat-maneuvers", do="let_go", who=who, what="maneuvers")
    if one.run_by_player or not vitals.able(scene, who) or "dex" not in scene.profile(who).body.own:
        return
    yield from _defense_offers(scene, who)
    if not clock.may_act(scene, who):
        return
    if clock.left(scene, who) == "full" and any(each.shoots for each in arsenal.arsenal(scene, who)):
        too = Field(name="braced", label="Brace as well", kind="flag", default=False)
        yield offer("Set", "phase", SET, *_someone(scene, who, "target", "On", {}), too, do="set", who=who)
    if scene.campaign.uses("knockback") and not scene.condition(who, knocking.FIRM):
        wings = Field(name="flight", label="Inches of Flight", kind="number", default=0, help="With none, STR is used.")
        rule = _BADGES[knocking.FIRM][1]
        yield offer(
            "Brace for Knockback", "state", rule, *[wings] * bool(_flight(scene, who)), do="stand_firm", who=who
        )


def _defense_offers(scene: Scene, who: str) -> Iterator[Offer]:
    """Alone, the attacker's OCV is asked for at once. In company that is only for an attacker run by a player."""
    alone, ocv = len(scene.fight.combatants) == 1, Field(name="against", label="Attacker’s OCV", kind="number")
    if not alone and (guard := scene.condition(who, BLOCKING)):
        yield offer("Roll the Block", "defend", "block", ocv, do="block", who=who, maneuver=guard.details["maneuver"])
    if not alone and scene.condition(who, DEFLECTING):
        yield offer("Roll to deflect", "defend", DEFLECTION, ocv, do="deflect", who=who)
    if clock.abort_bar(scene, who):
        return
    for each in _defenses(scene, who, "none"):
        yield offer(each.name, "defend", each.id, do="dodge", who=who, maneuver=each.id)
    for each in _defenses(scene, who, "block"):
        yield offer(each.name, "defend", each.id, *[ocv] * alone, do="block", who=who, maneuver=each.id)
    if defending.deflection(scene, who):
        yield offer("Missile Deflection", "defend", DEFLECTION, *[ocv] * alone, do="deflect", who=who)
    if scene.campaign.uses("optional-maneuvers"):
        far = Field(name="inches", label="Inches", kind="number", default=1)
        ward = _someone(scene, who, "shielding", "To shield", {"": "Nobody"})
        yield offer("Dive for Cover", "defend", _DIVE, far, *ward, do="dive_for_cover", who=who)
        if not (alone or scene.condition(who, ROLLING)):
            yield offer("Roll with the next punch", "defend", ROLL_WITH, do="roll_with_punch", who=who)


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    shown = (_BADGES[each.kind] for each in scene[who].conditions if each.kind in _BADGES)
    return (badge(label, rule) for label, rule in shown)


ACTIONS = (block, deflect, dodge, roll_with_punch, dive_for_cover, set_, brace, stand_firm, let_go)
