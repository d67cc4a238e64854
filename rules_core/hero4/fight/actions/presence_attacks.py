"""A Presence Attack on a group, and what each level costs a listener."""

from collections.abc import Iterator, Mapping

from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import presence
from rules_core.hero4.combat.effect_dice import as_expression
from rules_core.hero4.combat.presence import RULE
from rules_core.hero4.fight import clock, marks, vitals
from rules_core.hero4.fight.asking import read_several
from rules_core.hero4.fight.questions import Field, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.notation import show
from rules_core.reading import read_whole
from rules_core.toolkit.outcome import Step

_EFFECTS, _KIND = f"{RULE}#effects", "shaken"


def presence_attack(
    scene: Scene, who: str, targets: object = (), bystanders: object = (), situations: object = (), dice: object = 0
) -> None:
    """`dice` are the GM's own. Those on the attacker's side are rallied, and lose nothing."""
    campaign, others = scene.campaign, scene.names(besides=who)
    vitals.require_able(scene, who)
    if bar := clock.dodge_bar(scene, who):
        scene.forbid(*bar)
    if campaign.uses(presence.ZERO_PHASE) and not clock.may_act(scene, who):
        scene.forbid(
            f"A Presence Attack is a 0 Phase action (house rule), and it is not {scene[who].name}’s Phase.", RULE
        )
    aimed = read_several(targets, "targets", others)
    near = [each for each in read_several(bystanders, "bystanders", others) if each not in aimed]
    if others and not aimed:
        raise RulesError("Choose whom the Presence Attack is aimed at.", "targets")
    known = presence.SITUATIONS.all(campaign)
    chosen = read_several(situations, "situations", {each.id: each.name for each in known})
    with blaming("dice"):
        extra = read_whole(dice or 0, -20, 20)
    repeats = max((marks.amount(scene, each, "addressed", who) for each in aimed), default=0)
    strength = vitals.figure(scene, who, "pre")
    with blaming("situations"):
        pool = presence.presence_dice(strength, [each for each in known if each.id in chosen], repeats, extra, campaign)
    expression = as_expression(pool.dice)
    total = scene.roll(scene.fresh("presence"), "Presence Attack", expression).total if pool.dice else 0
    scene.say(f"{scene[who].name} makes a Presence Attack of {expression}: {total}.", RULE, pool.steps)
    for each in aimed:
        marks.put(scene, each, "addressed", who, marks.amount(scene, each, "addressed", who) + 1)
    for each in (*aimed, *near):
        _hear(scene, who, each, total, each in near)


def _hear(scene: Scene, who: str, listener: str, total: int, bystander: bool) -> None:
    campaign, name = scene.campaign, scene[listener].name
    if (
        vitals.is_out(scene, listener)
        or vitals.is_gone(scene, listener)
        or scene.sheet(listener).character.kind in vitals.MINDLESS
    ):
        scene.say(f"{name} is beyond being impressed.", _EFFECTS)
        return
    own = 0 if campaign.uses(presence.EGO_ALONE) else vitals.figure(scene, listener, "pre")
    needed = presence.thresholds(own, vitals.figure(scene, listener, "ego"), bystander, campaign)
    level = presence.level_reached(total, needed)
    steps = [
        Step(f"{each.name}{', as a bystander' * bystander}", least, _EFFECTS, each.ruling) for least, each in needed
    ]
    if level is None:
        scene.say(f"{name} is unmoved.", _EFFECTS, steps)
        return
    if scene[who].side and scene[who].side == scene[listener].side:
        scene.say(f"{name}, a friend, is {level.name.lower()}, and loses no time or DCV.", _EFFECTS, steps)
        return
    steps.append(Step("Lasts through", "the next Phase", _EFFECTS, "presence-duration"))
    scene.say(f"{name} is {level.name.lower()}. {level.effect}", _EFFECTS, steps)
    clock.goes_before(scene, who, listener)
    place, earlier = presence.LEVELS.all(campaign).index(level), scene.condition(listener, _KIND)
    if earlier is None or earlier.amount <= place or earlier.details.get("paid"):
        marks.only(scene, listener, _KIND, place)
        if clock.acting(scene) == listener and clock.left(scene, listener) == "full":
            phase_begins(scene, listener)


def phase_begins(scene: Scene, who: str) -> None:
    if (shaken := scene.condition(who, _KIND)) is None:
        return
    level, name = presence.LEVELS.all(scene.campaign)[shaken.amount], scene[who].name
    if shaken.details.get("paid") or level.dcv_factor == 1:
        scene.clear(who, _KIND)
    else:
        marks.only(scene, who, _KIND, shaken.amount, paid=True)
    if level.phase_lost and not shaken.details.get("paid") and clock.left(scene, who) != "none":
        whole = level.phase_lost == 1
        scene.say(f"{name} is {level.name.lower()}, and loses {'this' if whole else 'half of this'} Phase.", _EFFECTS)
        clock.spend(scene, who, "full" if whole else "half")


def clock_stops(scene: Scene, who: str) -> None:
    for kind in (_KIND, "addressed"):
        scene.clear(who, kind)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if not vitals.able(scene, who) or "pre" not in scene.profile(who).body.own:
        return
    others, side = scene.names(besides=who), scene[who].side
    foes = [each for each in others if not side or scene[each].side != side]
    situations = {
        each.id: f"{each.name} ({show(each.dice, 'signed-d6')})" for each in presence.SITUATIONS.all(scene.campaign)
    }
    listeners = (
        Field(name="targets", label="Aimed at", kind="several", choices=others, default=foes),
        Field(name="bystanders", label="Bystanders", kind="several", choices=others, default=()),
    )
    modifiers = (
        Field(
            name="situations",
            label="Situation",
            kind="several",
            choices=situations,
            default=["in-combat"] * bool(scene.fight.now),
        ),
        Field(name="dice", label="Other dice", kind="number", default=0),
    )
    yield offer("Presence Attack", "powers", RULE, *listeners * bool(others), *modifiers, do="presence_attack", who=who)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    if shaken := scene.condition(who, _KIND):
        yield badge(presence.LEVELS.all(scene.campaign)[shaken.amount].name, _EFFECTS)


ACTIONS = (presence_attack,)
