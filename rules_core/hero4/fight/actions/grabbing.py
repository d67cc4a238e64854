"""Holds, by hand or by Telekinesis: taking one, squeezing, throwing, escaping and letting go."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.body import might_of
from rules_core.hero4.combat import endurance, str_contest
from rules_core.hero4.combat.added_damage import Attacker, attack_dice
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.combat.maneuvers import HOUSE_GRAB, MANEUVERS, Maneuver
from rules_core.hero4.combat.str_contest import Effort
from rules_core.hero4.fight import clock, costs, harm, marks, vitals
from rules_core.hero4.fight.asking import ask_choice, ask_whole
from rules_core.hero4.fight.effects import shared
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.questions import Field, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.reading import read_whole
from rules_core.toolkit.outcome import Step

_RULE, _ESCAPING, _RULING = "grab", "grab#escaping", "grab-after-the-hit"
PUSH = Field(name="push", label="Push STR by", kind="number", default=0)


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """Telekinesis that cannot strike a blow can only hold."""
    grab(scene, attacker, target, None, attack)


def grab(scene: Scene, who: str, target: str, maneuver: Maneuver | None, attack: PlayAttack | None) -> bool:
    details: dict[str, bool | int | str] = {"maneuver": maneuver.id if maneuver else _RULE}
    strength = 0
    if attack and attack.effect == "telekinesis":
        strength = shared.build_of(attack).amount("str")
        details |= {"remote": True, "name": attack.name, "gentle": attack.blast is None}
        details |= {"kept": attack.id} if attack.entry else {}
    elif attack and attack.attacker:
        details["push"] = attack.attacker.push
    hold = Condition(kind="grabbed", by=who, amount=strength, details=details)
    if vitals.able(scene, target) and _breaks_at_once(scene, who, target, hold):
        return False
    marks.swap(scene, target, _hold(scene, who, target), marks.detailed(hold, push=0))
    scene.say(f"{scene[who].name} holds {scene[target].name}.", "grab#held")
    uses = _uses(scene, hold)
    label = f"What does {scene[who].name} do with {scene[target].name}?"
    if uses and (use := ask_choice(scene, scene.fresh("hold"), label, {**uses, "hold": "Only hold"})) != "hold":
        _use(scene, who, target, hold, use)
    return True


def _breaks_at_once(scene: Scene, who: str, target: str, hold: Condition) -> bool:
    strength, is_house = vitals.figure(scene, target, "str"), scene.campaign.uses(HOUSE_GRAB)
    used = strength if is_house else str_contest.casual_strength(strength, scene.campaign)
    own = str_contest.effort("Full (house rule)" if is_house else "Casual", used, None, 0, scene.campaign)
    pay_strength(scene, target, used)
    return not _contest(scene, who, target, _grip(scene, who, hold), own, ("The Grab takes", "The Grab has no effect"))


def _contest(scene: Scene, who: str, target: str, own: Effort, theirs: Effort, verdicts: tuple[str, str]) -> bool:
    name, other = scene[who].name, scene[target].name
    body = shared.throw(scene, scene.fresh("grip"), f"{name}’s STR", own.dice).counted
    against = shared.throw(scene, scene.fresh("struggle"), f"{other}’s STR", theirs.dice).counted
    wins = str_contest.attacker_wins(body, against)
    score = f"{name} rolls {body} BODY to {other}’s {against}"
    scene.say(f"{score}. {verdicts[not wins]}.", _ESCAPING, (*own.steps, *theirs.steps))
    return wins


def _classes(scene: Scene, who: str) -> int:
    return max((each.attacker.martial_classes for each in scene.profile(who).attacks if each.attacker), default=0)


def _maneuver(scene: Scene, hold: Condition) -> Maneuver:
    return MANEUVERS.get(text(hold, "maneuver"), scene.campaign)


def _strength(scene: Scene, who: str, hold: Condition) -> int:
    return hold.amount if "remote" in hold.details else vitals.figure(scene, who, "str") + number(hold, "push")


def _grip(scene: Scene, who: str, hold: Condition) -> Effort:
    strength = _strength(scene, who, hold)
    return str_contest.effort("Holder's", strength, _maneuver(scene, hold), _classes(scene, who), scene.campaign)


def pay_strength(scene: Scene, who: str, most: int | None = None, push: int = 0) -> None:
    """Once a Phase, however often STR is used in it."""
    might = might_of(scene.profile(who).body)._replace(strength=vitals.figure(scene, who, "str"))
    pushed = Step(f"END to Push by {push}", endurance.end_for_push(push, scene.campaign), "pushing")
    costs.spend_end(scene, who, [costs.strength_due(scene, who, int(might.end(scene.campaign, most).value)), pushed])


def pushed_by(scene: Scene, who: str, push: object, entry: str | None = None) -> int:
    with blaming("push"):
        wanted = read_whole(push or 0, 0, 99)
    return costs.allowed_push(scene, who, wanted, entry)


def _uses(scene: Scene, hold: Condition) -> dict[str, str]:
    blow = _maneuver(scene, hold).damage
    if hold.details.get("gentle"):
        return {}
    return {"squeeze": "Choke" if blow and blow.kind == "nnd" else "Squeeze", "throw": "Throw"}


def _use(scene: Scene, who: str, target: str, hold: Condition, use: str) -> None:
    campaign, maneuver, velocity = scene.campaign, _maneuver(scene, hold), 0
    attacker = Attacker(strength=_strength(scene, who, hold))
    chokes = use == "squeeze" and maneuver.damage is not None and maneuver.damage.kind == "nnd"
    if chokes:
        attacker = replace(attacker, martial_classes=_classes(scene, who))
    elif use == "throw" and campaign.uses(HOUSE_GRAB):
        maneuver = MANEUVERS.get("martial-throw", campaign)
        velocity = ask_whole(scene, scene.fresh("velocity"), f"{scene[target].name}’s velocity, in inches?", 0, 999, 0)
    else:
        maneuver = MANEUVERS.get(_RULE, campaign)
    found = attack_dice(maneuver, attacker, velocity, campaign)
    if use == "throw":
        marks.swap(scene, target, _hold(scene, who, target), None)
    verb = "chokes" if chokes else f"{use}s"
    _hurt(scene, who, target, verb, Attack(nnd=chokes), found.dice, maneuver.id, found.steps)
    if maneuver.target_falls:
        harm.fall(scene, target)
        scene.say(f"{scene[target].name} is prone (house rule).", "prone")


def _hurt(
    scene: Scene,
    who: str,
    target: str,
    verb: str,
    kind: Attack,
    dice: DamageDice,
    rule: str,
    steps: Sequence[Step] = (),
) -> None:
    what = f"{scene[who].name} {verb} {scene[target].name}"
    rolled = shared.damage(scene, what, dice)
    scene.say(f"{what} for {dice}: {rolled.stun} STUN{f', {rolled.body} BODY' * kind.does_body}.", rule, steps)
    name = "the choke" if kind.nnd else "STR damage"
    harm.suffer(scene, target, Hit(rolled=rolled, attack=kind, name=name, by=who))


def _hold(scene: Scene, who: str, target: str) -> Condition | None:
    return next((each for each in marks.every(scene, target, "grabbed") if each.by == who), None)


def _held(scene: Scene, who: str, target: str) -> Condition:
    if (hold := _hold(scene, who, target)) is None:
        raise RulesError(f"{scene[who].name} is not holding {scene[target].name}.", "target")
    return hold


def _attack_held(scene: Scene, who: str, target: str, use: str, push: object) -> None:
    hold = _held(scene, who, target)
    vitals.require_able(scene, who)
    if use not in _uses(scene, hold):
        scene.forbid(f"{text(hold, 'name')} affects all of its target at once, so it does no damage.", "telekinesis")
    clock.spend(scene, who, "attack", mental=False)
    scene.say("The target is held already.", _RULE, [Step("Attack Roll", "None", _RULE, _RULING)])
    if "remote" not in hold.details:
        hold = marks.detailed(hold, push=pushed_by(scene, who, push))
        pay_strength(scene, who, push=number(hold, "push"))
        if scene.fight.now:
            scene.update(who, maneuvers=tuple(dict.fromkeys((*scene[who].maneuvers, text(hold, "maneuver")))))
    _use(scene, who, target, hold, use)


def squeeze(scene: Scene, who: str, target: str, push: object = 0) -> None:
    _attack_held(scene, who, target, "squeeze", push)


def throw_held(scene: Scene, who: str, target: str, push: object = 0) -> None:
    _attack_held(scene, who, target, "throw", push)


def release(scene: Scene, who: str, target: str) -> None:
    marks.swap(scene, target, _held(scene, who, target), None)
    scene.say(f"{scene[who].name} lets go of {scene[target].name}.", _RULE)


def escape(scene: Scene, who: str, holder: str, push: object = 0) -> None:
    """With Martial Escape, if it has that."""
    hold, maneuver = _held(scene, holder, who), _escape_maneuver(scene, who)
    vitals.require_able(scene, who)
    clock.spend(scene, who, "half")
    points = pushed_by(scene, who, push)
    pay_strength(scene, who, push=points)
    if "remote" not in hold.details:
        pay_strength(scene, holder)
    strength = vitals.figure(scene, who, "str") + points
    own = str_contest.effort("Escaper's", strength, maneuver, _classes(scene, who), scene.campaign)
    is_timed = bool(maneuver and maneuver.phase)
    own = replace(
        own,
        steps=(
            *own.steps,
            Step("Time taken", "½ Phase" if is_timed else "½ Phase, or all on a failure", _ESCAPING, _RULING),
        ),
    )
    if not _contest(
        scene, holder, who, _grip(scene, holder, hold), own, ("The hold stays", f"{scene[who].name} is free")
    ):
        marks.swap(scene, who, hold, None)
    elif not is_timed and clock.may_act(scene, who):
        clock.spend(scene, who, "half")


def _escape_maneuver(scene: Scene, who: str) -> Maneuver | None:
    known = (each.maneuver for each in scene.profile(who).attacks if each.maneuver)
    return next((each for each in known if each.contest and each.contest.kind == "escape"), None)


def segment_ends(scene: Scene) -> None:
    for target in scene.fight.combatants:
        for hold in marks.every(scene, target, "grabbed"):
            if hold.by in scene.fight.combatants and hold.by and not vitals.able(scene, hold.by):
                marks.swap(scene, target, hold, None)
                why = Step("Unable to act", "Lets go", _RULE, _RULING)
                scene.say(f"{scene[hold.by].name} loses hold of {scene[target].name}.", _RULE, [why])


def leaves(scene: Scene, who: str) -> None:
    for target, _ in marks.caused(scene, who, "grabbed"):
        release(scene, who, target)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    free = clock.may_act(scene, who) and vitals.able(scene, who)
    for hold in marks.every(scene, who, "grabbed") if free else ():
        if hold.by and hold.by in scene.fight.combatants:
            label = f"Escape from {scene[hold.by].name}"
            yield offer(label, "phase", _ESCAPING, PUSH, do="escape", who=who, holder=hold.by)
    for target, hold in marks.caused(scene, who, "grabbed"):
        name = scene[target].name
        for use, label in _uses(scene, hold).items() if free else ():
            do = "squeeze" if use == "squeeze" else "throw_held"
            yield offer(f"{label} {name}", "phase", _RULE, do=do, who=who, target=target)
        yield offer(f"Let go of {name}", "phase" if free else "state", _RULE, do="release", who=who, target=target)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for hold in marks.every(scene, who, "grabbed"):
        yield badge(f"Grabbed{shared.by_whom(scene, hold)}", "grab#held")


ACTIONS = (squeeze, throw_held, release, escape)
