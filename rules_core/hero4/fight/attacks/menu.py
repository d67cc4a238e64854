"""What a page needs to draw an attack before it is made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules_core import notation
from rules_core.errors import RulesError
from rules_core.hero4.combat import spreading
from rules_core.hero4.combat.defense import Stance, dcv_change
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.range import FIGURES as RANGE
from rules_core.hero4.combat.success import success_chance
from rules_core.hero4.fight import stocks
from rules_core.hero4.fight.attacks import aiming, arsenal, resolving, wresting
from rules_core.hero4.fight.attacks.arsenal import Means
from rules_core.hero4.fight.attacks.declared import Declared, Named, choices, read_declared
from rules_core.hero4.fight.attacks.plan import Plan, check, plan_attack, top_speed, total_end
from rules_core.hero4.fight.questions import Field, Impossible, Unanswered
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.session import ABOUT_THE_CALL, Plain, scene_for
from rules_core.hero4.fight.state import State
from rules_core.toolkit.runner import as_json


def attack_options(state: State, who: str, campaign: Plain | None = None) -> dict[str, Any]:
    """`{attacks, typed}`. An attack's `fields` and those of its maneuver are optional arguments of the action.

    `main` names the fields to show at once. `typed` has the fields for an attack sent as `power`.
    """
    scene = scene_for(state, campaign, None)
    power = Field(name="power", label="Power or weapon", kind="text", help="Such as 8d6 EB or 2d6 RKA, AP.")
    return {
        "attacks": [_listed(scene, who, each) for each in arsenal.arsenal(scene, who)],
        "typed": {"fields": as_json([power, *_fields(scene, None)]), "main": ["power", "range"]},
    }


def _listed(scene: Scene, who: str, means: Means) -> dict[str, Any]:
    attack, stock = means.attack, stocks.stock_for(scene, who, means.attack.entry or "")
    maneuvers, fields = arsenal.maneuvers_for(scene, who, means), list(_fields(scene, means))
    main = ("range", "cover", "shots", "distances") if means.shoots else ()
    return {
        "id": attack.id,
        "name": attack.name,
        "rule": attack.rule,
        "dice": f"{attack.dice}{'K' * attack.dice.killing}" if attack.dice else "",
        "ocv": attack.ocv,
        "end": attack.end,
        "charges": stock and stocks.loaded(scene, who, stock),
        "ready": attack.ready,
        "ranged": means.shoots,
        "mental": attack.mental,
        "several": means.covers_area or attack.shots > 1 or _spreads(scene, means),
        "may_hit_user": means.may_hit_user,
        "notes": list(attack.notes),
        "maneuvers": [_maneuver(scene, who, each) for each in maneuvers],
        "fields": as_json(fields),
        "main": [each.name for each in fields if each.name in main],
    }


def _maneuver(scene: Scene, who: str, maneuver: Maneuver) -> dict[str, Any]:
    blow, changes, fields = maneuver.damage, maneuver_modifiers(maneuver, Use()), []
    if blow and blow.velocity_per_die:
        label, usual = ("Target’s velocity", 0) if blow.target_velocity else ("Velocity", top_speed(scene, who))
        fields.append(_number("velocity", label, usual))
    if blow and blow.recoil:
        fields.append(_number("moved", "Inches moved", help="For END, if not your velocity."))
    if maneuver.ocv_per_extra_target:
        fields.append(_number("attacks", "Attacks", help="If more than one for each target."))
    return {
        "id": maneuver.id,
        "name": "Plain" if maneuver.id == arsenal.PLAIN else maneuver.name,
        "rule": maneuver.id,
        "ocv": notation.signed(changes.ocv),
        "dcv": changes.dcv_text,
        "several": bool(maneuver.ocv_per_extra_target),
        "fields": as_json(fields),
    }


def _number(name: str, label: str, default: int | None = None, help: str = "") -> Field:
    return Field(name=name, label=label, kind="number", default=default, help=help)


def _spreads(scene: Scene, means: Means) -> bool:
    return means.power == "energy-blast" and scene.campaign.uses(spreading.OPTION) and not means.modifier("beam")


def _fields(scene: Scene, means: Means | None) -> Iterator[Field]:
    """Those that can matter to this attack; without one, to most."""
    campaign, listed = scene.campaign, choices(scene)
    attack = means.attack if means else None

    def names(among: Iterable[Named]) -> dict[str, str]:
        return {
            each.id: each.name
            for each in among
            if not (option := getattr(each, "option", None)) or campaign.uses(option)
        }

    def one(name: str, label: str, blank: str) -> Field:
        return Field(name=name, label=label, kind="choice", choices={"": blank, **names(listed[name])}, default="")

    def several(name: str, label: str) -> Field:
        return Field(name=name, label=label, kind="several", choices=names(listed[name]), default=[])

    def flag(name: str, label: str) -> Field:
        return Field(name=name, label=label, kind="flag", default=False)

    physical, ranged = not (attack and attack.mental), means is None or means.shoots
    aimed, forceful = (
        physical and not (means and means.covers_area),
        physical and (attack is None or attack.blast is not None),
    )
    shots, variable = (
        attack.shots if attack else 1,
        means is None or attack is None or means.muscular or (means.line and attack.dice),
    )
    explodes = attack and ((attack.area and attack.area.fade) or (attack.weapon and attack.weapon.explosion))
    offered = [
        (physical and ranged, _number("range", "Range in inches", RANGE.get(campaign).free_inches)),
        (means and means.throwable, _number("range", "Inches thrown")),
        (aimed, one("cover", "Cover", "None")),
        (shots > 1, _number("shots", "Shots", shots)),
        (shots > 1, _number("hexes", "Hexes sprayed")),
        (
            explodes,
            Field(name="distances", label="Inches from the center", kind="text", help="For each target in turn: 0, 2."),
        ),
        (aimed and campaign.uses("hit-locations"), one("aim", "Placed shot", "None")),
        (variable, _number("push", "Push")),
        (variable, _number("held_back", "Dice held back")),
        (means and _spreads(scene, means), _number("spread", "Dice spread for OCV")),
        (means and _spreads(scene, means), _number("spread_hexes", "Hexes spread over")),
        (physical and ranged, flag("brace", "Brace")),
        (physical, several("situation", "The attacker")),
        (physical, several("target_is", "The target is")),
        (aimed, one("size", "Target’s size", "Human")),
        (aimed, flag("behind", "Past any shield")),
        (physical, _number("surprise_move", "Surprise Move")),
        (aimed and ranged, _number("bounces", "Bounces")),
        (True, _number("attackers", "Coordinated attackers", help="All who strike this target together.")),
        (forceful and campaign.uses("knockback"), several("circumstances", "Knockback")),
        (forceful and campaign.uses("knockback"), flag("downward", "Knock straight down")),
        (True, _number("ocv", "GM’s OCV modifier")),
        (True, _number("dcv", "GM’s DCV modifier")),
        (True, _number("damage", "GM’s Damage Classes")),
        (attack is None or attack.blast, flag("totals", "Give damage as STUN and BODY totals")),
    ]
    return (field for shown, field in offered if shown)


def preview_attack(state: State, action: Plain, campaign: Plain | None = None) -> dict[str, Any]:
    """`{name, dice, end, dcv_change, refusal, steps, targets: [{id, ocv, dcv, needs, chance, dice, text, steps}]}`.

    A figure is None where it is not known. With no target there is one row, whose `id` is None.
    """
    scene = scene_for(state, campaign, None)
    who, declared = _read_action(scene, action)
    try:
        plan = plan_attack(scene, who, declared)
    except Unanswered:
        rows = [_unknown(each) for each in declared.targets or (None,)]
        return {"name": "", "dice": "", "end": None, "dcv_change": "", "refusal": None, "steps": [], "targets": rows}
    stance = Stance(maneuvers=(plan.maneuver, *aiming.companions(scene, plan, None)))
    return {
        "name": plan.name,
        "dice": _dice(scene, plan, 0),
        "end": total_end(scene, plan),
        "dcv_change": dcv_change(stance, scene.campaign),
        "refusal": _refusal(scene, plan),
        "steps": as_json(plan.force.steps),
        "targets": [_row(scene, plan, index, each) for index, each in enumerate(declared.targets or (None,))],
    }


def preview_targets(state: State, action: Plain, campaign: Plain | None = None) -> dict[str, dict[str, Any]]:
    """For each combatant not yet among the action's targets, `{needs, text}` if it were added to them."""
    scene = scene_for(state, campaign, None)
    who, declared = _read_action(scene, action)
    rows = {}
    for target in (each for each in scene.fight.combatants if each not in declared.targets):
        try:
            plan = plan_attack(scene, who, replace(declared, targets=(*declared.targets, target)))
            row = _row(scene, plan, len(declared.targets), target)
        except (Unanswered, RulesError):
            row = _unknown(target)
        rows[target] = {key: row[key] for key in ("needs", "text")}
    return rows


def _read_action(scene: Scene, action: object) -> tuple[str, Declared]:
    if not isinstance(action, Mapping):
        raise RulesError("An action is a set of names and values.")
    given = {key: value for key, value in action.items() if key not in ("do", "who", *ABOUT_THE_CALL)}
    return str(action.get("who")), read_declared(scene, given)


def _refusal(scene: Scene, plan: Plan) -> dict[str, str] | None:
    try:
        check(scene, plan)
    except Impossible as stop:
        return {"message": stop.message, "rule": stop.rule}
    except Unanswered:
        pass
    return None


def _dice(scene: Scene, plan: Plan, inches: int) -> str:
    if plan.maneuver.contest and plan.force.attacker and plan.force.dice is None:
        return str(wresting.effort_of(scene, plan).dice)
    dice = resolving.dice_at(scene, plan, inches)
    return f"{dice}{'K' * dice.killing}" if dice else ""


def _unknown(target: str | None) -> dict[str, Any]:
    return {
        "id": target,
        **dict.fromkeys(("ocv", "dcv", "needs", "chance")),
        "dice": "",
        "text": "Figures to be asked for",
        "steps": [],
    }


def _row(scene: Scene, plan: Plan, index: int, target: str | None) -> dict[str, Any]:
    declared: Declared = plan.declared
    at_hex = plan.maneuver.at_hex or (plan.means.covers_area and not resolving.picks_targets(plan))
    try:
        contest = aiming.against_hex(scene, plan) if at_hex else aiming.against_target(scene, plan, target)
    except Unanswered:
        return _unknown(target)
    needs, ocv = contest.needs, contest.offense.value
    chance = None if needs is None else success_chance(needs, scene.campaign)
    plain = f"{'ECV' if plan.attack.mental else 'OCV'} {ocv}"
    return {
        "id": target,
        "ocv": ocv,
        "dcv": contest.defense and contest.defense.value,
        "needs": needs,
        "chance": None if chance is None else float(chance),
        "dice": _dice(scene, plan, declared.distances[index] if index < len(declared.distances) else 0),
        "text": plain if needs is None or chance is None else f"{notation.roll(needs)}, {notation.percent(chance)}",
        "steps": as_json(contest.steps),
    }
