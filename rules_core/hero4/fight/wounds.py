"""What lost BODY does besides: Wounding, Impairing, Disabling and bleeding, and the damage that machines take."""

from rules_core import notation
from rules_core.hero4.characters.machines import automatons, driving
from rules_core.hero4.characters.sheet.play.moves import MODES
from rules_core.hero4.combat import bleeding, injuries
from rules_core.hero4.combat.hit_locations import Location
from rules_core.hero4.combat.injuries import DieRow, Region, Severity
from rules_core.hero4.fight import marks, rolls, switching, vitals
from rules_core.hero4.fight.asking import ask_choice, ask_whole
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step


def wound(scene: Scene, who: str, hit: Hit, location: Location | None, body: tuple[int, int]) -> None:
    """`body` is what was taken without the location's multiplier, and with it."""
    kind, taken, campaign = scene.sheet(who).character.kind, body[1], scene.campaign
    if not vitals.has(scene, who, "stun"):
        if taken and kind == "vehicle":
            _vehicle_loses(scene, who)
        elif taken and kind != "base" and not vitals.keeps_abilities(scene, who):
            _automaton_loses(scene, who)
    elif location and any(body) and (campaign.uses("impairing") or campaign.uses("disabling")):
        severity = injuries.wound_severity(*body, vitals.figure(scene, who, "body"), campaign)
        if severity := injuries.severity_in_play(severity, campaign):
            _injure(scene, who, severity, injuries.region_of(location.id, campaign))
    if not taken or kind in ("vehicle", "base"):
        return
    if campaign.uses("wounding") and kind != "automaton" and not vitals.is_out(scene, who):
        needs = injuries.wounding_roll(vitals.figure(scene, who, "ego"), taken, campaign)
        if rolls.attempt(scene, who, "EGO Roll against the wound", needs, "wounding") < 0:
            marks.put(scene, who, "wounded", "next")
            scene.say(f"{scene[who].name} can take no offensive action next Phase.", "wounding")
    if campaign.uses(bleeding.RULE) and bleeds(scene, who):
        earlier = scene.condition(who, "bleeding")
        blunt = hit.attack.kind == "normal" and (earlier is None or bool(earlier.details.get("blunt")))
        marks.only(scene, who, "bleeding", blunt=blunt)
        if rate := bleeding_rate(scene, who):
            period = bleeding.period(campaign, blunt=blunt)
            loss = f"{notation.d6(rate.dice)} STUN a {period}"
            step = Step(
                f"{scene[who].body_lost} BODY lost",
                loss,
                bleeding.RULE,
                ground("bleeding-blunt", campaign) if blunt else None,
            )
            scene.say(f"{scene[who].name} is bleeding: {loss}.", bleeding.RULE, (step,))


def bleeds(scene: Scene, who: str) -> bool:
    return "does-not-bleed" not in scene.profile(who).powers


def bleeding_rate(scene: Scene, who: str) -> bleeding.Rate | None:
    """Of the wound, whether it is open or `closed`."""
    if (found := scene.condition(who, "bleeding")) is None:
        return None
    return bleeding.bleeding_rate(scene[who].body_lost, scene.campaign, blunt=bool(found.details.get("blunt")))


def is_bleeding(scene: Scene, who: str) -> bool:
    found = scene.condition(who, "bleeding")
    return bool(found and not found.details.get("closed") and bleeding_rate(scene, who))


def close_wound(scene: Scene, who: str, margin: int = 0) -> None:
    if found := scene.condition(who, "bleeding"):
        marks.only(scene, who, "bleeding", margin, **{**found.details, "closed": True})
        scene.say(f"{scene[who].name} stops bleeding.", "bleeding#stopping")


def _injure(scene: Scene, who: str, severity: Severity, region: Region) -> None:
    name, campaign = scene[who].name, scene.campaign
    scene.say(f"{severity.capitalize()} wound. {injuries.injury_effect(severity, region, campaign)}", severity)
    resisted = False
    if severity == "disabling" or region.id in ("head", "torso"):
        resisted = rolls.attempt(scene, who, "CON Roll", rolls.characteristic(scene, who, "con"), severity) >= 0
    if severity == "disabling":
        table = injuries.injury_table(severity, region)
        harm = _row(scene, who, "Lasting harm", table.all(campaign)) if table else "as the GM rules"
        marks.put(scene, who, "disabled", region.id, note=harm + ", milder" * resisted)
        scene.say(f"{name}’s {region.id} is disabled{', though mildly' * resisted}: {harm}.", severity)
        if region.id in ("arm", "leg"):
            impair(scene, who, region.id, "until it is restored" if resisted else "for good")
    elif not resisted:
        impair(scene, who, region.id, _row(scene, who, "Impairment time", injuries.IMPAIRMENT_TIME.all(campaign)))


def impair(scene: Scene, who: str, region: str, lasting: str) -> None:
    name, penalty = scene[who].name, 0
    if region == "head":
        span = injuries.IMPAIRING.get(scene.campaign).head_penalty
        label = f"{name}’s penalty to CV and rolls, from {span.least} to {span.most}?"
        penalty = ask_whole(scene, f"{who}:head", label, span.most, span.least, span.least)
    marks.put(scene, who, "impaired", region, penalty, note=lasting)
    scene.say(f"{name}’s {region} is impaired: {lasting}.", f"impairing#{region}")


def _row(scene: Scene, who: str, label: str, rows: tuple[DieRow, ...]) -> str:
    face = scene.total(scene.fresh(f"{who}:{label}"), label, 1)
    return next(each.result for each in rows if each.face == face)


def _vehicle_loses(scene: Scene, who: str) -> None:
    loss = driving.loss(scene.total(scene.fresh(f"{who}:loss"), "Damage to the vehicle", 1), scene.campaign)
    scene.say(f"{scene[who].name} rolls {loss.die} and loses: {loss.name}.", "vehicle-combat#damage")
    powers = _working_powers(scene, who)
    if loss.id == "power" and powers:
        _break(scene, who, next(iter(powers)), powers)
    elif loss.id != "power":
        amount = "".join(filter(str.isdigit, loss.name))
        scene.add(who, Condition(kind="damaged", amount=int(amount), details={"figure": loss.id, "note": loss.name}))


def _automaton_loses(scene: Scene, who: str) -> None:
    figures, powers = automatons.FIGURES.get(scene.campaign), _working_powers(scene, who)
    amounts = {"str": figures.str_lost, "spd": figures.spd_lost}
    choices = {key: f"{amount} {key.upper()}" for key, amount in amounts.items()} | {"sense": "A sense"} | powers
    chosen = ask_choice(scene, scene.fresh(f"{who}:loss"), f"What does {scene[who].name} lose?", choices)
    scene.say(f"{scene[who].name} loses: {choices[chosen]}.", "takes-no-stun#damage")
    if chosen in powers:
        _break(scene, who, chosen, powers)
    else:
        details = {"figure": chosen, "note": choices[chosen]}
        scene.add(who, Condition(kind="damaged", amount=amounts.get(chosen, 0), details=details))


def _working_powers(scene: Scene, who: str) -> dict[str, str]:
    """Largest first. Movement has its own row of a vehicle's table, and an automaton's nature is not lost."""
    kept = (*(MODES if scene.sheet(who).character.kind == "vehicle" else ()), automatons.TAKES_NO_STUN)
    switches = sorted(scene.profile(who).switched.switches, key=lambda each: -(each.line.active or 0))
    return {
        each.entry: switching.name_of(scene, who, each)
        for each in switches
        if switching.power_of(each) not in kept and not marks.find(scene, who, "broken", each.entry)
    }


def _break(scene: Scene, who: str, entry: str, names: dict[str, str]) -> None:
    marks.put(scene, who, "broken", entry, name=names[entry])
    switching.turn_off(scene, who, [entry])
