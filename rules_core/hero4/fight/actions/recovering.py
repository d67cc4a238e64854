"""Recoveries, and all else that the clock does to a body."""

from collections.abc import Iterator

from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import bleeding, knockout, recovery
from rules_core.hero4.combat.modifiers import NONCOMBAT
from rules_core.hero4.fight import clock, costs, effects, harm, healing, marks, switching, upkeep, vitals
from rules_core.hero4.fight.questions import Field, Offer, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id

_FOR_A_PHASE = ("paid", "refund", "rolled", "recovering", NONCOMBAT)
_OUTLASTS_REST = ("dead", "stable", "impaired", "disabled", "damaged", "bleeding", "shed", "winded", "transform")
_EQUIPMENT = ("broken", "ablated", "clip")


def recover(scene: Scene, who: str, free: object = False) -> None:
    """A Phase's Recovery, which lands as the Segment ends. A `free` one is the GM's gift, and comes at once."""
    name = scene[who].name
    with blaming("free"):
        is_free = read_flag(free)
    if vitals.is_gone(scene, who):
        raise RulesError(f"{name} is {vitals.life(scene, who)}, and past recovering.")
    if is_free or scene.fight.now is None:
        if not is_free and scene.condition(who, "stunned"):
            _shake_off(scene, who)
        elif healing.is_tired(scene, who):
            healing.take_recovery(scene, who)
        else:
            scene.say(f"{name} has nothing to recover.", recovery.RULE)
        return
    vitals.require_able(scene, who)
    if clock.is_held(scene, who):
        scene.forbid("A held action cannot be a Recovery.", "recovery#taking")
    clock.spend(scene, who, "full")
    for switch in list(upkeep.kept_up(scene, who)):
        if switch.line.end and costs.source_of(scene, who, switch) == costs.OWN:
            costs.refund(scene, who, switch.entry)
            switching.note_dropped(scene, who, switch)
            upkeep.stop(scene, who, switch)
    marks.only(scene, who, "recovering", due=True)
    scene.say(f"{name} rests, and recovers as the Segment ends unless hurt.", "recovery#taking")


def _shake_off(scene: Scene, who: str) -> None:
    scene.clear(who, "stunned")
    name = knockout.stunned_name(scene.campaign)
    scene.say(f"{scene[who].name} spends the Phase recovering from being {name}.", "stunning#recovering")


def pass_time(scene: Scene, who: str, span: object = "turn") -> None:
    """Without a clock: a new `phase` begins, or the `turn` ends."""
    with blaming("span"):
        span = read_id(span, "span", {"phase": (), "turn": ()})
    if scene.fight.now:
        raise RulesError("The fight's own clock does that.")
    scene.say(f"{scene[who].name}: {'a new Phase' if span == 'phase' else 'post-Segment 12'}.", "turns-segments-phases")
    effects.pass_time(scene, who, span)
    if span == "phase":
        phase_begins(scene, who)
        return
    healing.end_turn(scene, who)
    if not healing.bleeds_each_phase(scene, who):
        healing.bleed(scene, who)


def rest(scene: Scene, who: str | None = None, charges: object = True, body: object = False) -> None:
    """After a fight, for one or for all. BODY and injuries stay, unless `body` heals them."""
    with blaming("charges"):
        restock = read_flag(charges)
    with blaming("body"):
        heal = read_flag(body)
    if scene.fight.now:
        scene.forbid("The fight is still going on. End it first.", "combat-time#noncombat-time")
    kept = ("draws", "dropped", *(() if heal else _OUTLASTS_REST), *(() if restock else _EQUIPMENT))
    for each in scene.fight.combatants if who is None else [who]:
        if vitals.is_gone(scene, each) and not heal:
            continue
        one = scene[each]
        scene.update(
            each,
            stun_lost=0,
            end_lost=0 if heal else vitals.winded(scene, each),
            body_lost=0 if heal else one.body_lost,
            spent={} if restock else one.spent,
            maneuvers=(),
            conditions=tuple(
                held
                for held in one.conditions
                if held.kind in kept or (not heal and effects.outlasts_rest(scene, held))
            ),
        )
        restored = ["STUN", "END", *["Charges"] * restock, *["BODY"] * heal]
        scene.say(f"{one.name} rests, and regains {', '.join(restored[:-1])} and {restored[-1]}.", recovery.RULE)
        harm.settle(scene, each)
        for entry, points in switching.dropped(scene, each).items() if vitals.able(scene, each) else ():
            if switching.in_the_way(scene, each, entry, points) == []:
                switching.turn_on(scene, each, entry, points)
        scene.clear(each, "dropped")


def phase_begins(scene: Scene, who: str) -> None:
    if scene[who].run_by_player or vitals.is_gone(scene, who):
        return
    _forget_phase(scene, who)
    if marks.find(scene, who, "wounded", "next"):
        marks.remove(scene, who, "wounded", "next")
        marks.put(scene, who, "wounded", "now")
    if healing.bleeds_each_phase(scene, who):
        healing.bleed(scene, who)
    gratis, is_unspent = healing.take_gratis(scene, who), clock.left(scene, who) != "none"
    if is_unspent and scene.condition(who, "stunned"):
        _shake_off(scene, who)
        clock.spend(scene, who, "full")
    elif gratis:
        clock.spend(scene, who, "full")
    elif vitals.able(scene, who):
        upkeep.keep_up(scene, who)
    elif is_unspent and healing.is_tired(scene, who) and healing.pace(scene, who) == "phase":
        if scene.fight.now:
            marks.only(scene, who, "recovering", due=True)
        else:
            healing.take_recovery(scene, who)


def _forget_phase(scene: Scene, who: str) -> None:
    on = {each.entry for each in upkeep.kept_up(scene, who)}
    conditions = tuple(
        each
        for each in scene[who].conditions
        if each.kind not in _FOR_A_PHASE
        and not (each.kind == "wounded" and each.details.get("entry") == "now")
        and not (each.kind == "concentrating" and not (each.details.get("throughout") and each.details["entry"] in on))
    )
    if conditions != scene[who].conditions:
        scene.update(who, conditions=conditions)


def segment_ends(scene: Scene) -> None:
    assert scene.fight.now
    is_bleeding_time = scene.fight.now.segment == bleeding.FIGURES.get(scene.campaign).segment
    for who in _tracked(scene):
        if not scene[who].conditions:
            continue
        if scene.condition(who, "faltering"):
            scene.clear(who, "faltering")
            switching.drop_powers(scene, who)
        _finish_recovery(scene, who)
        healing.recover_by_the_clock(scene, who)
        upkeep.end_charges(scene, who)
        if is_bleeding_time and not healing.bleeds_each_phase(scene, who):
            healing.bleed(scene, who)


def _finish_recovery(scene: Scene, who: str) -> None:
    if (resting := scene.condition(who, "recovering")) and resting.details.get("due"):
        marks.only(scene, who, "recovering")
        healing.take_recovery(scene, who)


def turn_ends(scene: Scene) -> None:
    for who in _tracked(scene):
        healing.end_turn(scene, who)


def clock_stops(scene: Scene, who: str) -> None:
    """Times on the old clock mean nothing on the next."""
    _finish_recovery(scene, who)
    _forget_phase(scene, who)
    for switch in list(upkeep.kept_up(scene, who)):
        if marks.find(scene, who, "running", switch.entry) or not switch.lasts:
            upkeep.stop(scene, who, switch)
    if scene.condition(who, "faltering"):
        switching.drop_powers(scene, who)
    for kind in ("faltering", "running", "weakness", "exerted", "effort", "wounded"):
        scene.clear(who, kind)
    if out := scene.condition(who, "knocked-out"):
        marks.only(scene, who, "knocked-out", gratis=out.details.get("gratis", False))


def _tracked(scene: Scene) -> list[str]:
    return [who for who, each in scene.fight.combatants.items() if not each.run_by_player]


def _resting() -> tuple[Field, ...]:
    return (
        Field(name="charges", label="Restore Charges, Reserves and broken Powers", kind="flag", default=True),
        Field(name="body", label="Heal BODY and injuries too", kind="flag", default=False),
    )


def fight_offers(scene: Scene) -> Iterator[Offer]:
    everyone = scene.fight.combatants.values()
    if scene.fight.now is None and len(everyone) > 1 and any(each.stun_lost or each.end_lost for each in everyone):
        yield offer("Rest everyone", "gm", recovery.RULE, *_resting(), do="rest")


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if scene[who].run_by_player:
        return
    if scene.fight.now is None:
        yield offer("Rest after a fight", "gm", recovery.RULE, *_resting(), do="rest", who=who)
    if vitals.is_gone(scene, who):
        return
    if scene.fight.now is None:
        stunned = f"Recover from being {knockout.stunned_name(scene.campaign)}"
        yield offer(
            stunned if scene.condition(who, "stunned") else "Take a Recovery",
            "phase",
            recovery.RULE,
            do="recover",
            who=who,
        )
        yield offer("New Phase", "phase", "power-durations#constant", do="pass_time", who=who, span="phase")
        yield offer("Post-Segment 12", "phase", "recovery#post-segment-12", do="pass_time", who=who, span="turn")
    elif healing.is_tired(scene, who):
        if who == clock.acting(scene) and clock.left(scene, who) == "full" and not clock.is_held(scene, who):
            yield offer("Take a Recovery", "phase", "recovery#taking", do="recover", who=who)
        yield offer("Give a free Recovery", "gm", recovery.RULE, do="recover", who=who, free=True)


ACTIONS = (recover, pass_time, rest)
