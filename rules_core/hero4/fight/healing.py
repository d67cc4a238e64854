"""What time does to one combatant: Recoveries, bleeding and dying, and what recharges."""

from fractions import Fraction

from rules_core import notation
from rules_core.dice.rolling import d6s
from rules_core.hero4.combat import bleeding, dying, phases, recovery, stamina, time_chart
from rules_core.hero4.combat.recovery import Pace, Patient, Reserves
from rules_core.hero4.fight import costs, effects, harm, marks, stocks, switching, vitals, wounds
from rules_core.hero4.fight.scene import Scene
from rules_core.readings import ground
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

_POST_SEGMENT_12 = "recovery#post-segment-12"


def is_tired(scene: Scene, who: str) -> bool:
    one = scene[who]
    return bool(one.stun_lost or one.end_lost > vitals.winded(scene, who)) and not vitals.is_gone(scene, who)


def take_recovery(scene: Scene, who: str, what: str = "a Recovery", rule: str = recovery.RULE) -> None:
    if not is_tired(scene, who):
        return
    one, rec = scene[who], max(vitals.figure(scene, who, "rec"), 0)
    # A pool that is absent, or whose size nobody gave, stands here as nearly full.
    stun, end = (vitals.gauge(scene, who, pool) or {"left": 1, "most": 1} for pool in ("stun", "end"))
    full = Reserves(stun["most"], end["most"] - vitals.winded(scene, who))
    out = scene.condition(who, "knocked-out")
    now = Reserves(stun["left"], end["left"])
    after = recovery.recover(now, full, rec, scene.campaign, was_out=out is not None)
    gains = [f"{after.stun - now.stun} STUN"] * (after.stun > now.stun)
    gains += [f"{after.end - now.end} END"] * (after.end > now.end and not out)
    # Everyone takes that one, which would bury the action that ended the Turn.
    tell = scene.note if rule == _POST_SEGMENT_12 and scene.fight.now else scene.say
    tell(f"{one.name} takes {what}: {' and '.join(gains) or 'nothing'}.", rule, [Step("REC", rec, rule)])
    scene.update(who, stun_lost=stun["most"] - after.stun, end_lost=end["most"] - after.end)
    if out:
        marks.amend(scene, who, out, since=vitals.seconds(scene))
    harm.settle(scene, who)


def pace(scene: Scene, who: str) -> Pace:
    """`phase` for anyone who has STUN left."""
    if (stun := vitals.gauge(scene, who, "stun")) is None:
        return "phase"
    patient = Patient(recovery=0, speed=0, full=Reserves(0, 0), helped=_is_helped(scene, who))
    return recovery.pace_at(stun["left"], patient, scene.campaign)


def _is_helped(scene: Scene, who: str) -> bool:
    return scene.condition(who, "helped") is not None


def take_gratis(scene: Scene, who: str) -> bool:
    out = scene.condition(who, "knocked-out")
    if (
        not out
        or out.details.get("gratis")
        or not recovery.earns_gratis(vitals.left(scene, who, "stun"), scene.campaign)
    ):
        return False
    marks.amend(scene, who, out, gratis=True)
    take_recovery(scene, who, "the gratis Recovery (house rule)", "house-stun#gratis")
    return True


def recover_by_the_clock(scene: Scene, who: str) -> None:
    if not (out := scene.condition(who, "knocked-out")) or pace(scene, who) != "minute":
        return
    wait = recovery.wait_at(vitals.left(scene, who, "stun"), _is_helped(scene, who), scene.campaign)
    waited = vitals.seconds(scene) - int(out.details.get("since", 0))
    if waited >= ((wait and wait.seconds) or recovery.SECONDS_PER_MINUTE):
        take_recovery(scene, who, rule="knockout#depth")


def end_turn(scene: Scene, who: str) -> None:
    """All that happens post-Segment 12."""
    if vitals.is_gone(scene, who):
        return
    _tire(scene, who)
    if take_gratis(scene, who):
        pass
    elif marks.find(scene, who, "impaired", "torso") and is_tired(scene, who):
        scene.say(f"{scene[who].name}’s wound allows no post-Segment 12 Recovery.", "impairing#torso")
    elif pace(scene, who) in ("phase", "turn"):
        take_recovery(scene, who, "the post-Segment 12 Recovery", _POST_SEGMENT_12)
    _recharge(scene, who)
    _regenerate(scene, who)
    if vitals.life(scene, who) == "dying" and wounds.bleeds(scene, who):
        body, full = vitals.left(scene, who, "body"), vitals.figure(scene, who, "body")
        after = dying.body_after_turn(body, full, scene.campaign, stabilized=bool(scene.condition(who, "stable")))
        if after < body:
            scene.say(f"{scene[who].name} is dying, and drops to {notation.number(after)} BODY.", dying.RULE)
            harm.lose(scene, who, body=body - after)


def _tire(scene: Scene, who: str) -> None:
    if (burden := scene.profile(who).burden) and burden.counted and not vitals.is_out(scene, who):
        costs.spend_end(
            scene, who, [Step("END for the load", burden.end_per_turn, "encumbrance")], purpose=" on the load"
        )
    if not (effort := marks.amount(scene, who, "effort", "turn")):
        return
    scene.clear(who, "effort")
    if loss := stamina.long_term_loss(effort, vitals.figure(scene, who, "rec"), scene.campaign):
        earlier, before = scene.condition(who, "winded"), vitals.winded(scene, who)
        exact = Fraction(str(earlier.details["exact"]) if earlier else 0) + Fraction(loss.lost, loss.turns)
        now = min(whole_steps(exact, 1), vitals.figure(scene, who, "end"))
        marks.only(scene, who, "winded", now, exact=str(exact))
        scene.update(who, end_lost=max(scene[who].end_lost, now))
        if now > before:
            scene.say(f"{scene[who].name} has lost {now} END for the long term.", "long-term-endurance")


def _is_due(scene: Scene, rate: str) -> bool:
    """A period longer than a Turn is counted from the start of the fight, and so not at all without a clock."""
    chart = {each.id: each.seconds for each in time_chart.intervals(scene.campaign)}
    turns = whole_steps(chart.get(rate) or 0, phases.FIGURES.get(scene.campaign).seconds_per_turn)
    return turns == 1 or bool(turns and scene.fight.now and scene.fight.now.turn and scene.fight.now.turn % turns == 0)


def _recharge(scene: Scene, who: str) -> None:
    for key, reserve in stocks.reserves(scene, who).items():
        spent = scene[who].spent
        if (gain := min(reserve.rec, spent.get(key, 0))) and _is_due(scene, reserve.rate):
            scene.update(who, spent={**spent, key: spent[key] - gain})
            scene.say(f"{scene[who].name}’s {reserve.source.name} regains {gain} END.", "end-reserve")


def _regenerate(scene: Scene, who: str) -> None:
    for switch in scene.profile(who).switched.switches:
        if switch.on and switch.line.build and switching.power_of(switch) == "regeneration":
            settings = switch.line.build.settings
            if _is_due(scene, str(settings.get("rate", "turn"))):
                effects.regenerate(scene, who, int(str(settings["body"])))


def bleeds_each_phase(scene: Scene, who: str) -> bool:
    found = scene.condition(who, "bleeding")
    return bool(found) and bleeding.period(scene.campaign, blunt=bool(found and found.details.get("blunt"))) == "Phase"


def bleed(scene: Scene, who: str) -> None:
    """One period's loss, or for a closed wound the roll to reopen."""
    name, found, rate = scene[who].name, scene.condition(who, "bleeding"), wounds.bleeding_rate(scene, who)
    exerted = scene.condition(who, "exerted") is not None
    scene.clear(who, "exerted")
    if not found or not rate or vitals.is_gone(scene, who):
        return
    if found.details.get("closed"):
        if not exerted:
            return
        opens = bleeding.reopens_on(rate, found.amount, scene.campaign)
        total = scene.total(scene.fresh(f"{who}:reopen"), f"{name}’s wound reopens on {notation.roll(opens)}")
        verdict = "reopens" if total <= opens else "holds"
        scene.say(f"{name}’s wound {verdict}: {total} against {notation.roll(opens)}.", "bleeding#reopening")
        if total <= opens:
            marks.only(scene, who, "bleeding", blunt=found.details.get("blunt", False))
        return
    faces = scene.roll(scene.fresh(f"{who}:bleeding"), f"{name} bleeds", d6s(rate.dice)).faces
    loss = bleeding.bleed(rate, faces, scene.campaign, resting=not exerted or vitals.is_out(scene, who))
    ruling = ground("bleeding-blunt", scene.campaign) if found.details.get("blunt") else None
    label = f"{notation.d6(rate.dice)} for {scene[who].body_lost} BODY lost"
    steps = [Step(label, ", ".join(map(str, faces)), "bleeding", ruling)]
    scene.say(f"{name} bleeds for {loss.stun} STUN{f' and {loss.body} BODY' * bool(loss.body)}.", bleeding.RULE, steps)
    harm.lose(scene, who, stun=loss.stun, body=loss.body)
    if loss.stopped:
        wounds.close_wound(scene, who)
