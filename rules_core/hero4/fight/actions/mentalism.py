"""Mental Powers: Ego Attacks, levels of effect, and breakout rolls."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.fight import harm, marks, rolls, vitals
from rules_core.hero4.fight.asking import ask_choice, ask_several, ask_whole
from rules_core.hero4.fight.effects import shared
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.questions import Field, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import mental
from rules_core.hero4.powers.mental import BREAKOUT, RULE, Attempt, Demand, Level
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import roll, signed
from rules_core.reading import read_whole
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step

_KIND, _MOST_BONUS = "mental", 20


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    if attack.meets == "mental" and scene.sheet(target).character.kind in vitals.MINDLESS:
        scene.say(f"{scene[target].name} has no mind for {attack.name} to reach.", "automatons#combat")
        return
    rivals = {
        f"free-{place}": each for place, each in enumerate(marks.every(scene, target, _KIND)) if each.by != attacker
    }
    levels = mental.LEVELS[attack.effect].all(scene.campaign) if attack.effect in mental.LEVELS else ()
    by_id = {f"ego-{each.margin}" if place else "ego": each for place, each in enumerate(levels)}
    choices = {key: f"{_level_name(each)}: {each.effect}" for key, each in by_id.items()} or {"stun": "Do STUN"}
    choices |= {key: f"Free them from {_title(scene, each)}" for key, each in rivals.items()}
    chosen = next(iter(choices))
    if len(choices) > 1:
        name = scene.fresh(f"{target}:level") if rivals else shared.once(scene, attack, "level")
        chosen = ask_choice(scene, name, f"{attack.name} on {scene[target].name}: declare the aim", choices)
    if chosen in rivals:
        _rescue(scene, target, attack, rivals[chosen])
    elif levels:
        _take_hold(scene, attacker, target, attack, by_id[chosen])
    else:
        _ego_attack(scene, attacker, target, attack)


def _level_name(level: Level) -> str:
    return f"EGO {signed(level.margin)}" if level.margin else "EGO"


def _title(scene: Scene, hold: Condition) -> str:
    return POWERS.get(text(hold, "power"), scene.campaign).name + shared.by_whom(scene, hold)


def _ego_attack(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    total = shared.throw_effect(scene, attack)
    scene.say(f"{attack.name} rolls {total.total} on {attack.dice}.", attack.rule)
    harm.suffer(scene, target, ego_hit(attacker, attack, Rolled(total.total, 0, total.counted)))


def ego_hit(attacker: str, attack: PlayAttack, rolled: Rolled) -> Hit:
    build = shared.build_of(attack)
    kind = Attack(
        stun_only=True,
        armor_piercing=bool(build.modifier("armor-piercing")),
        penetrating=bool(build.modifier("penetrating")),
        nnd=bool(build.modifier("no-normal-defense")),
    )
    kind = replace(kind, avld=attack.meets == "special" and not kind.nnd)
    return Hit(rolled=rolled, attack=kind, meets=attack.meets, name=attack.name, by=attacker)


def _rescue(scene: Scene, target: str, attack: PlayAttack, hold: Condition) -> None:
    total, set_by = shared.throw_effect(scene, attack).total, number(hold, "total")
    verdict = "ends" if total > set_by else "stays"
    scene.say(f"{total} against {set_by}: {_title(scene, hold)} on {scene[target].name} {verdict}.", f"{RULE}#rescue")
    if total > set_by:
        marks.swap(scene, target, hold, None)


def _demands(scene: Scene, attack: PlayAttack) -> list[Demand]:
    if attack.effect not in mental.DEMANDS:
        return []
    known, name = mental.DEMANDS[attack.effect].all(scene.campaign), shared.once(scene, attack, "demands")
    choices = {each.id: f"{each.name} ({signed(each.margin)})" for each in known}
    chosen = ask_several(scene, name, f"{attack.name}: does any of these apply?", choices)
    return [each for each in known if each.id in chosen]


def _take_hold(scene: Scene, attacker: str, target: str, attack: PlayAttack, level: Level) -> None:
    campaign, power, name = scene.campaign, attack.effect, scene[target].name
    key = "con" if shared.build_of(attack).modifier("based-on-con") else "ego"
    demands, will = _demands(scene, attack), vitals.figure(scene, target, key)
    with blaming("demands"):
        needed = mental.effect_needed(will, level, demands)
    effect = shared.resisted(scene, target, attack, shared.throw_effect(scene, attack).total, "mental")
    aim = _level_name(level).replace("EGO", key.upper())
    steps = [
        Step(f"{aim} against {key.upper()} {will}", will + level.margin, f"{power}#levels"),
        *(Step(each.name, signed(each.margin), f"{power}#levels") for each in demands),
        Step(
            "Effect needed",
            needed,
            f"{RULE}#effect",
            ground("mental-ties", campaign) if level == mental.LEVELS[power].all(campaign)[0] else "mental-ties",
        ),
        *effect.steps,
    ]
    score = f"{attack.name} has {effect.points} of the {needed} needed for {aim}"
    if effect.points < needed:
        scene.say(f"{score}, and does nothing to {name}.", f"{RULE}#effect", steps)
        return
    details: dict[str, bool | int | str] = {"power": power, "entry": attack.entry or "", "level": aim, "will": key}
    hold = Condition(kind=_KIND, by=attacker, amount=effect.points - needed, details=details | {"total": effect.rolled})
    earlier = (
        each for each in marks.every(scene, target, _KIND) if (each.by, text(each, "power")) == (attacker, power)
    )
    marks.swap(scene, target, next(earlier, None), hold)
    scene.say(f"{score}, and takes hold of {name}. {level.effect}.", f"{power}#levels", steps)
    if power == "mental-illusions" and demands:
        scene.say(f"An illusory attack can have up to {effect.points} Active Points.", "mental-illusions#damage")


def _attempt(scene: Scene, first: int, place: int) -> Attempt | None:
    return next(islice(mental.attempts(first, False, scene.campaign), place, None), None)


def _needs(scene: Scene, who: str, hold: Condition, bonus: int) -> tuple[int, tuple[Step, ...]]:
    will = vitals.figure(scene, who, text(hold, "will"))
    first = mental.first_breakout(will, hold.amount, bonus, scene.campaign)
    later = _attempt(scene, first.needs, number(hold, "weakened"))
    needs = later.needs if later else first.needs
    time = [Step("For the time that has passed", signed(needs - first.needs), BREAKOUT, "breakout-timing")]
    return needs, (*first.steps[:-1], *time * (needs != first.needs), Step("Breakout roll", roll(needs), BREAKOUT))


def _break_out(scene: Scene, who: str, hold: Condition, bonus: int) -> None:
    needs, steps = _needs(scene, who, hold, bonus)
    if rolls.attempt(scene, who, "breakout roll", needs, BREAKOUT, steps) >= 0:
        marks.swap(scene, who, hold, None)
        scene.say(f"{scene[who].name} is free of {_title(scene, hold)}.", BREAKOUT)


def _find(scene: Scene, who: str, hold: object) -> Condition:
    if not (holds := marks.every(scene, who, _KIND)):
        raise RulesError(f"{scene[who].name} is under no Mental Power.")
    with blaming("hold"):
        return holds[read_whole(hold, 0, len(holds) - 1)]


def breakout(scene: Scene, who: str, hold: object = 0, bonus: object = 0) -> None:
    """A roll besides those that the clock calls for. `hold` counts the Mental Powers on it, from 0."""
    found = _find(scene, who, hold)
    with blaming("bonus"):
        extra = read_whole(bonus or 0, -_MOST_BONUS, _MOST_BONUS)
    _break_out(scene, who, found, extra)


def keep_strong(scene: Scene, who: str, target: str, hold: object = 0) -> None:
    """Starts or stops paying END in each Phase, so that the target gains nothing for time."""
    found = _find(scene, target, hold)
    if found.by != who:
        raise RulesError(f"That is not {scene[who].name}’s Power.", "hold")
    details = {key: value for key, value in found.details.items() if key != "kept"}
    if starts := "kept" not in found.details:
        details |= {"kept": text(found, "entry"), "name": POWERS.get(text(found, "power"), scene.campaign).name}
    marks.swap(scene, target, found, replace(found, details=details))
    scene.say(f"{scene[who].name} {'will pay' if starts else 'stops paying'} END to keep it strong.", BREAKOUT)


def phase_begins(scene: Scene, who: str) -> None:
    for hold in marks.every(scene, who, _KIND) if not vitals.is_gone(scene, who) else ():
        tried = number(hold, "tried")
        due = _attempt(scene, 0, tried)
        if due is None or (due.after and number(hold, "age") < (due.after.seconds or 0)):
            continue
        weakened = number(hold, "weakened") + (due.after is not None and "kept" not in hold.details)
        marks.swap(scene, who, hold, now := marks.detailed(hold, tried=tried + 1, weakened=weakened))
        needs = roll(_needs(scene, who, now, 0)[0])
        label = f"{scene[who].name} rolls {needs} to break free of {_title(scene, hold)}. Any other modifier?"
        _break_out(scene, who, now, ask_whole(scene, scene.fresh("bonus"), label, -_MOST_BONUS, _MOST_BONUS, 0))


def segment_ends(scene: Scene) -> None:
    seconds = phases.FIGURES.get(scene.campaign).seconds_per_segment
    for who in scene.fight.combatants:
        for hold in marks.every(scene, who, _KIND):
            scan = text(hold, "entry") if text(hold, "power") == "mind-scan" else ""
            if scan and not shared.is_on(scene, hold.by, scan):
                marks.swap(scene, who, hold, None)
                scene.say(f"{_title(scene, hold)} is off, and loses {scene[who].name}.", "mind-scan#levels")
            else:
                marks.swap(scene, who, hold, marks.detailed(hold, age=number(hold, "age") + seconds))


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    help_ = "For friends’ help, a Psychological Limitation, or an order that has grown worse."
    bonus = Field(name="bonus", label="Modifier", kind="number", default=0, help=help_)
    for place, hold in enumerate(marks.every(scene, who, _KIND)):
        label = f"Extra breakout roll: {_title(scene, hold)}"
        yield offer(label, "state", BREAKOUT, bonus, do="breakout", who=who, hold=place)
    for target, hold in marks.caused(scene, who, _KIND):
        name, place = (
            POWERS.get(text(hold, "power"), scene.campaign).name,
            marks.every(scene, target, _KIND).index(hold),
        )
        label = f"{'Stop paying' if 'kept' in hold.details else 'Pay'} END for {name} on {scene[target].name}"
        yield offer(label, "powers", BREAKOUT, do="keep_strong", who=who, target=target, hold=place)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for hold in marks.every(scene, who, _KIND):
        yield badge(f"{_title(scene, hold)}: {text(hold, 'level')}", text(hold, "power"))


ACTIONS = (breakout, keep_strong)
