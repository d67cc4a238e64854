"""What a hit does to one combatant, from their defenses to Knockout and death."""

from rules_core import notation
from rules_core.hero4.characters.machines import automatons
from rules_core.hero4.combat import dying, knockout, recovery
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_steps import taken_steps
from rules_core.hero4.combat.damage_taken import RULE, Exposure, Taken, Target
from rules_core.hero4.combat.hit_locations import location_at
from rules_core.hero4.fight import effects, marks, switching, vitals, wounds
from rules_core.hero4.fight.asking import ask_flag
from rules_core.hero4.fight.guard import Hit, guard_against
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.outcome import Step

NOTHING = Taken(0, 0, 0, 0, 0, 0)


def suffer(scene: Scene, target: str, hit: Hit) -> Taken:
    """Knockback is left to the caller. A combatant run by a player is only told what was rolled."""
    one, campaign = scene[target], scene.campaign
    if (unsoaked := effects.shield(scene, target, hit)) is None:
        return NOTHING
    hit = unsoaked
    if one.run_by_player:
        text = f"{one.name}’s player applies {hit.rolled.stun} STUN and {hit.rolled.body} BODY, {hit.attack.kind}."
        scene.say(text, RULE)
        return NOTHING
    if untouched(scene, target, hit):
        return NOTHING
    guard, feels = guard_against(scene, target, hit), vitals.has(scene, target, "stun")
    effects.absorb(scene, target, hit)
    located = hit.location is not None and campaign.uses("hit-locations") and hit.meets != "mental"
    location = location_at(hit.location, campaign) if hit.location and located else None
    exposure = Exposure(guard.attack, guard.target, location, campaign)
    rolled: Rolled = hit.rolled
    taken = exposure.taken(*rolled)
    steps = [*guard.steps, *taken_steps(exposure, rolled, taken)]
    if not (feels and hit.does_stun):
        taken = taken._replace(stun=0)
        steps.append(Step("STUN taken", 0, "does-no-stun" if feels else "takes-no-stun"))
    where = f" in the {location.name.lower()}" if location else ""
    amounts = f"{taken.stun} STUN and {taken.body} BODY" if feels else f"{taken.body} BODY"
    result = f"{one.name} takes {amounts}{where}"
    scene.say(f"{result}.", RULE, steps, brief=result)
    if taken.stun or taken.body:
        _interrupt(scene, target)
    if taken.stun and "cannot-be-stunned" not in scene.profile(target).powers:
        con, total = vitals.figure(scene, target, "con"), taken.stun + hit.stun_before
        if Target(con=con).stunned_by(total):
            stun(scene, target, (Step(f"{total} STUN against CON", con, "stunning"),))
    lose(scene, target, stun=taken.stun, body=taken.body)
    if not vitals.is_gone(scene, target):
        wounds.wound(scene, target, hit, location, (exposure.body_unlocated(taken), taken.body))
    # Knockdown counts the BODY past every defense, without the location's multiplier.
    return taken._replace(body_through=exposure.body_unlocated(taken))


def untouched(scene: Scene, who: str, hit: Hit) -> bool:
    name = scene[who].name
    if hit.meets == "mental":
        if mindless := scene.sheet(who).character.kind in vitals.MINDLESS:
            scene.say(f"{name} has no mind for {hit.name} to hurt.", "automatons#combat")
        return mindless
    if not vitals.has(scene, who, "body"):
        scene.say(f"{name} has no BODY of its own. Apply the hit to whatever houses it.", "computers")
        return True
    if hit.affects_desolid or "desolidification" not in scene.profile(who).powers:
        return False
    if passes := not ask_flag(scene, f"{who}:desolid:{hit.name}", f"{name} is desolid. Does {hit.name} affect them?"):
        scene.say(f"{name} is desolid, and unharmed.", "desolidification")
    return passes


def _interrupt(scene: Scene, who: str) -> None:
    if (resting := scene.condition(who, "recovering")) and resting.details.get("due"):
        marks.only(scene, who, "recovering")
        scene.say(f"The hit spoils {scene[who].name}’s Recovery.", "recovery#taking")
    for each in marks.every(scene, who, "concentrating"):
        scene.say(f"The hit breaks {scene[who].name}’s concentration.", "concentrate")
        marks.remove(scene, who, "concentrating", entry := str(each.details["entry"]))
        switching.turn_off(scene, who, [entry])


def stun(scene: Scene, who: str, steps: tuple[Step, ...] = ()) -> None:
    if not scene.condition(who, "stunned"):
        marks.only(scene, who, "stunned")
    state = knockout.stunned_name(scene.campaign)
    scene.say(f"{scene[who].name} is {state}.", "stunning", steps, brief=state)
    _falter(scene, who)


def fall(scene: Scene, who: str) -> None:
    if not scene.condition(who, "prone"):
        marks.only(scene, who, "prone")


def lose(scene: Scene, who: str, *, stun: int = 0, body: int = 0) -> None:
    """Against no defense. A negative amount is given back, up to the full value."""
    one, before = scene[who], vitals.life(scene, who)
    stun = stun if vitals.has(scene, who, "stun") else 0
    if stun > 0:
        vitals.figure(scene, who, "stun")
    if body > 0:
        vitals.figure(scene, who, "body")
        scene.clear(who, "stable")
    scene.update(who, stun_lost=max(one.stun_lost + stun, 0), body_lost=max(one.body_lost + body, 0))
    if stun > 0 and (out := scene.condition(who, "knocked-out")):
        marks.amend(scene, who, out, since=vitals.seconds(scene))
    settle(scene, who, before)


def settle(scene: Scene, who: str, before: vitals.Life | None = None) -> None:
    """Brings Knockout and dying into line with STUN and BODY. Call it after changing either, or their full values."""
    name, life = scene[who].name, vitals.life(scene, who)
    if before and life != before:
        steps = (automatons.stopping(scene.campaign),) if "stopped" in (life, before) else ()
        scene.say(f"{name} is {'no longer ' + before if life == 'alive' else life}.", dying.RULE, steps)
    if life != "dying":
        scene.clear(who, "stable")
    if not scene[who].body_lost:
        scene.clear(who, "bleeding")
    _settle_stun(scene, who)
    was = marks.find(scene, who, "unconscious", "body") is not None
    if (now := vitals.house_harm(scene, who) == "unconscious") != was:
        (marks.put if now else marks.remove)(scene, who, "unconscious", "body")
        scene.say(f"{name} {'falls unconscious' if now else 'comes round'}.", "house-characteristics#negative-body")
    if vitals.is_out(scene, who) or life == "dead":
        fall(scene, who)
    _falter(scene, who)


def _settle_stun(scene: Scene, who: str) -> None:
    if (gauge := vitals.gauge(scene, who, "stun")) is None:
        return
    name, left, campaign = scene[who].name, gauge["left"], scene.campaign
    was_out = scene.condition(who, "knocked-out") is not None
    if knockout.is_out(left, campaign, was_out=was_out):
        if not was_out:
            marks.only(scene, who, "knocked-out", since=vitals.seconds(scene))
            depth = knockout.depth_at(left, campaign)
            assert depth
            often = Step("Recovers", recovery.how_often(left, depth, campaign), f"{knockout.RULE}#depth")
            text = f"{name} is Knocked Out at {notation.number(left)} STUN: {depth.state.lower()}."
            scene.say(text, often.rule, [often], brief="Knocked Out")
    elif was_out:
        scene.clear(who, "knocked-out")
        scene.clear(who, "helped")
        text = f"{name} wakes with {left} STUN"
        if end := vitals.gauge(scene, who, "end"):
            scene.update(who, end_lost=max(end["most"] - left, vitals.winded(scene, who)))
            text += f" and {vitals.left(scene, who, 'end')} END"
        scene.say(f"{text}.", f"{knockout.RULE}#waking")


def _falter(scene: Scene, who: str) -> None:
    """Powers drop as the Segment ends, or with no clock at once."""
    if vitals.able(scene, who):
        return
    if scene.fight.now is None:
        switching.drop_powers(scene, who)
    elif not scene.condition(who, "faltering"):
        marks.only(scene, who, "faltering")
