"""Effects that their user keeps up, those left to the GM, and ending any effect by hand.

A condition whose details have `kept` lasts while the combatant who caused it pays for that attack in each Phase.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.fight import costs, effects, harm, marks, switching, vitals
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.attacks import dice
from rules_core.hero4.fight.effects import shared
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.questions import Field, Impossible, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers.traits import traits
from rules_core.reading import read_whole
from rules_core.toolkit.outcome import Step

_CONSTANT = "power-durations#constant"
_LONGEST_NAME = 80
_ENDABLE = {
    "grabbed": "Grab",
    "entangled": "Entangle",
    "flashed": "Flash",
    "mental": "",
    "adjusted": "",
    "transform": "Transform",
    "continuous": "Continuous",
    "shaken": "Presence Attack",
    "affected": "",
    "healed": "Healing counted against an Aid’s maximum",
}


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """For an effect that only the GM can judge."""
    build, rolled = shared.build_of(attack), shared.throw_effect(scene, attack)
    details: dict[str, bool | int | str] = {
        "entry": f"{attacker}:{attack.id}",
        "name": attack.name,
        "rule": attack.rule,
    }
    if (
        attack.entry
        and build.power
        and traits(build, scene.campaign).duration == "constant"
        and not build.modifier("continuous")
    ):
        details["kept"] = attack.id
    marks.remove(scene, target, "affected", str(details["entry"]))
    scene.add(target, Condition(kind="affected", by=attacker, amount=rolled.total, details=details))
    shown = f" ({attack.dice}: {rolled.total}, with {rolled.counted} BODY)" if attack.dice else ""
    scene.say(f"{scene[target].name} is under {attack.name}{shown}. The GM applies it.", attack.rule)


def begin(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    build = shared.build_of(attack)
    if not build.modifier("continuous") or scene.scope.endswith(f"phase.{attacker}/"):
        return
    if attack.entry is None:
        scene.say(f"{attack.name} is on no sheet, so the GM keeps it going.", "continuous")
        return
    details: dict[str, bool | int | str] = {"kept": attack.id, "name": attack.name}
    if build.modifier("uncontrolled"):
        details["pool"] = _fill_pool(scene, attacker, attack)
    scene.add(target, Condition(kind="continuous", by=attacker, details=details))
    scene.say(f"{attack.name} goes on working in each of {scene[attacker].name}’s Phases.", "continuous")


def _fill_pool(scene: Scene, who: str, attack: PlayAttack) -> int:
    if not attack.end:
        return 0
    label = f"END for the pool of {attack.name}, at {attack.end} for each later Phase?"
    end = ask_whole(scene, scene.fresh("pool"), label, 0, vitals.MOST, attack.end)
    source = costs.source_of(scene, who, switching.switch_of(scene, who, attack.entry))
    costs.spend_end(scene, who, [Step("END into the pool", end, "uncontrolled")], source)
    return end


def _kept(scene: Scene, by: str | None = None) -> list[tuple[str, Condition]]:
    held = ((who, each) for who, one in scene.fight.combatants.items() for each in one.conditions)
    return [(who, each) for who, each in held if "kept" in each.details and by in (None, each.by)]


def _lapse(scene: Scene, who: str, held: Condition, why: str = "") -> None:
    """A Mental Power outlasts the END that kept it strong."""
    before, details = vitals.life(scene, who), {key: value for key, value in held.details.items() if key != "kept"}
    marks.swap(scene, who, held, replace(held, details=details) if held.kind == "mental" else None)
    ends = "is no longer kept strong" if held.kind == "mental" else "ends"
    scene.say(f"{_title(scene, held)} on {scene[who].name} {ends}{why}.", _CONSTANT)
    harm.settle(scene, who, before)


def stop(scene: Scene, by: str, entry: str) -> None:
    for who, held in _kept(scene, by):
        if text(held, "kept") == entry:
            _lapse(scene, who, held)


def phase_begins(scene: Scene, who: str) -> None:
    paid: dict[object, bool] = {}
    for place, (target, held) in enumerate(_kept(scene, who)):
        attack = next((each for each in scene.profile(who).attacks if each.id == text(held, "kept")), None)
        if attack is None or ("pool" not in held.details and not _can_keep(scene, held)):
            _lapse(scene, target, held)
            continue
        if "pool" in held.details:
            if (left := number(held, "pool") - attack.end) < 0:
                _lapse(scene, target, held, ": its END has run out")
                continue
            marks.swap(scene, target, held, marks.detailed(held, pool=left))
        else:
            # One use may hold a whole area, or several of a target's abilities.
            at_once = attack.area or shared.build_of(attack).settings.get("scope") == "all"
            if (use := attack.id if at_once else place) not in paid:
                paid[use] = _pay(scene, who, attack)
            if not paid[use]:
                _lapse(scene, target, held)
                continue
        if held.kind == "continuous":
            _again(scene, who, target, attack)


def _pay(scene: Scene, who: str, attack: PlayAttack) -> bool:
    if attack.charges and attack.charges.lasting != "phase":
        return True
    fight, lines = scene.fight, len(scene.log)
    try:
        return costs.pay(scene, who, attack.id)
    except Impossible as refusal:
        # Running out of Charges or of a Reserve must not stop the clock.
        scene.fight, scene.log[lines:] = fight, []
        scene.say(refusal.message, refusal.rule)
        return False


def _again(scene: Scene, who: str, target: str, attack: PlayAttack) -> None:
    if attack.effect != "damage" or attack.blast is None:
        effects.land(scene, who, target, attack)
        return
    thrown = dice.throw(scene, attack.blast, located=dice.is_located(scene) and not attack.mental)
    location = None if attack.mental else dice.locate(scene, target, None)
    rolled, steps = dice.rolled(scene, thrown, location)
    scene.say(f"{attack.name} goes on: {rolled.stun} STUN and {rolled.body} BODY.", "continuous", steps)
    hit = Hit(
        rolled=rolled, attack=attack.blast.attack, meets=attack.meets, name=attack.name, by=who, location=location
    )
    harm.suffer(scene, target, hit)


def _can_keep(scene: Scene, held: Condition) -> bool:
    if held.by is None or not shared.is_on(scene, held.by, text(held, "kept")):
        return False
    switch = switching.switch_of(scene, held.by, text(held, "kept"))
    return vitals.able(scene, held.by) or switching.has_modifier(switch, "persistent")


def segment_ends(scene: Scene) -> None:
    for who, held in _kept(scene):
        if held.by not in scene.fight.combatants or ("pool" not in held.details and not _can_keep(scene, held)):
            _lapse(scene, who, held)


def leaves(scene: Scene, who: str) -> None:
    for target, held in _kept(scene, who):
        _lapse(scene, target, held)


def _title(scene: Scene, held: Condition) -> str:
    power = text(held, "power").replace("-", " ").title()
    name = "" if held.kind == "mental" else text(held, "name") or text(held, "senses")
    return ": ".join(filter(None, (_ENDABLE.get(held.kind) or power, name)))


def _endable(scene: Scene, who: str) -> list[Condition]:
    return [each for each in scene[who].conditions if each.kind in _ENDABLE]


def end_effect(scene: Scene, who: str, effect: object) -> None:
    """`effect` counts the lasting effects on it, from 0."""
    if not (held := _endable(scene, who)):
        raise RulesError(f"{scene[who].name} is under no lasting effect.", "effect")
    with blaming("effect"):
        found = held[read_whole(effect, 0, len(held) - 1)]
    before = vitals.life(scene, who)
    marks.swap(scene, who, found, None)
    scene.say(f"{_title(scene, found)} on {scene[who].name} ends.", text(found, "rule") or "power-durations")
    harm.settle(scene, who, before)


def name_effect(scene: Scene, who: str, name: object) -> None:
    """A reminder of the GM's own, which changes no figure."""
    if not 0 < len(label := " ".join(str(name or "").split())) <= _LONGEST_NAME:
        raise RulesError(f"Name the condition in 1 to {_LONGEST_NAME} characters.", "name")
    marks.put(scene, who, "affected", f"gm:{label}", name=label, rule="special-effects")
    scene.say(f"{scene[who].name} is marked: {label}.", "special-effects")


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    for target, held in _kept(scene, who):
        if held.kind not in ("mental", "grabbed") and "pool" not in held.details:
            label, place = f"Stop {_title(scene, held)} on {scene[target].name}", _endable(scene, target).index(held)
            yield offer(label, "powers", _CONSTANT, do="end_effect", who=target, effect=place)
    if choices := {str(place): _title(scene, each) for place, each in enumerate(_endable(scene, who))}:
        which = Field(name="effect", label="Effect", kind="choice", choices=choices, default="0")
        yield offer("End an effect", "gm", "power-durations", which, do="end_effect", who=who)
    name = Field(name="name", label="Condition", kind="text")
    yield offer("Name a condition", "gm", "special-effects", name, do="name_effect", who=who)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for each in scene[who].conditions:
        if each.kind in ("continuous", "affected"):
            yield badge(_title(scene, each), text(each, "rule") or "continuous")


ACTIONS = (end_effect, name_effect)
