"""Drain, Aid, Transfer and Absorption, and how they fade."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.characters.sheet.play.power_attacks import effect_dice
from rules_core.hero4.combat.damage_dice import DamageDice, Worth
from rules_core.hero4.combat.effect_dice import body_totals
from rules_core.hero4.fight import harm, marks, vitals
from rules_core.hero4.fight.asking import ask_flag, ask_pd_or_ed
from rules_core.hero4.fight.effects import adjusted, shared
from rules_core.hero4.fight.effects.adjusted import KIND, OTHER, Subject
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.questions import badge
from rules_core.hero4.fight.scene import POWER_FIGURE, Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import adjustment
from rules_core.hero4.powers.adjustment import RULE, Change
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.specs import POWERS
from rules_core.hero4.powers.tools.effect_roll import totals
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step

_MAXIMUM, _RULING = f"{RULE}#maximum", "adjustments-in-a-fight"


@dataclass(frozen=True)
class _Use:
    """One Adjustment Power, and its owner."""

    by: str
    entry: str
    name: str
    build: Build
    dice: DamageDice

    @property
    def maximum(self) -> int:
        return totals(self.dice).highest + int(str(self.build.settings.get("maximum", 0)))

    def subjects(self, scene: Scene, who: str, note: str, name: str = "ability") -> list[Subject]:
        return adjusted.choose(scene, who, self.name, note, self.build.settings.get("scope"), scene.fresh(name))


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    assert attack.dice
    use = _Use(attacker, attack.id, attack.name, shared.build_of(attack), attack.dice)
    if use.build.settings.get("simplified"):
        _heal(scene, use, target, shared.throw_effect(scene, attack))
        return
    source, *into = (
        re.split(r" (?:in)?to ", use.build.note, maxsplit=1) if attack.effect == "transfer" else [use.build.note]
    )
    chosen = use.subjects(scene, target, source)
    total = shared.throw_effect(scene, attack).total
    if attack.effect == "aid" and not _resists_aid(scene, attacker, target):
        effect = shared.Effect(total, total, (Step(f"{attack.dice} rolled", total, attack.rule),))
    else:
        effect = shared.resisted(scene, target, attack, total, "power")
    for subject in chosen:
        if attack.effect == "aid":
            _boost(scene, use, target, subject, effect.points, effect.steps)
        elif attack.effect == "drain":
            _take(scene, use, target, subject, effect, None)
        else:
            _transfer(scene, use, target, subject, effect, into[0] if into else subject.name)


def _resists_aid(scene: Scene, attacker: str, target: str) -> bool:
    label = f"Does {scene[target].name}’s Power Defense resist the Aid?"
    if scene.campaign.uses("house-power-defense"):
        label = f"By house rule the GM decides. {label}"
    elif attacker == target:
        return False
    return bool(vitals.known(scene, target, "power_defense")) and ask_flag(scene, f"{target}:resists", label)


def _pool(scene: Scene, use: _Use, who: str, subject: Subject, **also: str) -> tuple[Condition | None, Condition]:
    """What earlier uses of this Power left on that ability, and the same or a blank one to add to."""
    marks_ = {"entry": use.entry, "figure": subject.figure, **also}
    for each in marks.every(scene, who, KIND):
        if each.by == use.by and marks_.items() <= each.details.items() and ("from" in each.details) == bool(also):
            return each, each
    rate = use.build.settings.get("return") or use.build.settings.get("fade")
    details: dict[str, bool | int | str] = {**marks_, "power": use.build.power, "ability": subject.ability.id}
    details |= {"name": subject.name, "period": shared.period(scene, rate), **({"taken": 0} if also else {})}
    return None, Condition(kind=KIND, by=use.by, details=details)


def _take(scene: Scene, use: _Use, who: str, subject: Subject, effect: shared.Effect, room: int | None) -> Change:
    change = adjustment.lose(effect.points, subject.ability, room, scene.campaign)
    _report(scene, use, who, subject, change, effect.steps)
    old, pool = _pool(scene, use, who, subject)
    adjusted.store(scene, who, old, adjusted.shifted(scene, pool, change.points))
    return change


def _transfer(scene: Scene, use: _Use, target: str, subject: Subject, effect: shared.Effect, into: str) -> None:
    own = (each for _, each in marks.caused(scene, use.by, KIND) if text(each, "entry") == use.entry)
    taken = (each for each in own if "from" not in each.details and text(each, "figure") == subject.figure)
    room = max(use.maximum + sum(adjusted.points(scene, each) for each in taken), 0)
    effect = effect._replace(steps=(*effect.steps, Step(f"Left of its maximum of {use.maximum}", room, _MAXIMUM)))
    loss = _take(scene, use, target, subject, effect, room)
    if not loss.points:
        return
    (gaining,) = adjusted.choose(scene, use.by, f"The gain from {use.name}", into, None, scene.fresh("into"))
    gained = adjustment.transferred(loss, gaining.ability, scene.campaign)
    _give(scene, use, use.by, gaining, gained, (), loss.points, {"from": subject.ability.id, "victim": target})


def _boost(scene: Scene, use: _Use, who: str, subject: Subject, effect: int, steps: Sequence[Step]) -> None:
    """Aids share one maximum, the largest, which also counts what they have healed."""
    if use.build.settings.get("scope") == "any-one":
        for bearer, each in marks.caused(scene, use.by, KIND):
            if text(each, "entry") == use.entry and text(each, "figure") != subject.figure:
                scene.say(f"{scene[bearer].name}’s boost to {text(each, 'name')} vanishes.", f"{RULE}#scope")
                adjusted.store(scene, bearer, each, None)
    power = use.build.power
    alike = [
        each
        for each in marks.every(scene, who, KIND)
        if (text(each, "power"), text(each, "figure")) == (power, subject.figure)
    ]
    healed = marks.amount(scene, who, "healed", subject.figure) if power == "aid" else 0
    maximum = max([use.maximum, *(number(each, "maximum") for each in alike)])
    room = max(maximum - healed - sum(adjusted.points(scene, each) for each in alike), 0)
    limit = Step(f"Left of the maximum of {maximum}", room, _MAXIMUM, _RULING if healed else None)
    change = adjustment.gain(effect, subject.ability, room, scene.campaign)
    if (lasting := _give(scene, use, who, subject, change, (*steps, limit))) and power == "aid":
        marks.put(scene, who, "healed", subject.figure, healed + lasting)


def _give(
    scene: Scene,
    use: _Use,
    who: str,
    subject: Subject,
    change: Change,
    steps: Sequence[Step],
    taken: int = 0,
    link: Mapping[str, str] | None = None,
) -> int:
    """Drained points are made good first, then wounds or spent END. Returns how many points did either."""
    pool = next((each for each in vitals.POOLS if each == subject.figure), None)
    wounds = ceil(vitals.lost(scene, who, pool) * (subject.ability.cost or 0)) if pool else 0
    missing = wounds - sum(adjusted.points(scene, each) for each in adjusted.losses(scene, who, subject.figure))
    change = adjustment.restoring(change, missing, bool(use.build.settings.get("restore-only")))
    _report(scene, use, who, subject, change, steps)
    rest = adjusted.give_back(scene, who, subject.figure, change.lasting)
    mended = adjustment.amount(rest, subject.ability, scene.campaign)
    if pool == "end":
        scene.update(who, end_lost=max(scene[who].end_lost - mended, 0))
    elif pool and mended:
        harm.lose(scene, who, **{str(pool): -mended})
    old, held = _pool(scene, use, who, subject, **(link or {}))
    held = marks.detailed(adjusted.shifted(scene, held, change.points - change.lasting, taken), maximum=use.maximum)
    adjusted.store(scene, who, old, held)
    return change.lasting


def _report(scene: Scene, use: _Use, who: str, subject: Subject, change: Change, steps: Sequence[Step]) -> None:
    result = adjusted.worth(scene, subject, change.points)
    is_partial = subject.ability.cost and change.points % subject.ability.cost
    ruling = ground("adjustment-fractions", scene.campaign) if is_partial else None
    step = Step(f"{abs(change.points)} Character Points", result, f"{RULE}#effect", ruling)
    beyond = subject.figure.startswith(POWER_FIGURE) and change.points > change.lasting
    note = " The GM applies it." * (subject.figure == OTHER or beyond)
    scene.say(f"{use.name} gives {scene[who].name} {result}.{note}", use.build.power, (*steps, *change.steps, step))


def _heal(scene: Scene, use: _Use, who: str, rolled: Worth) -> None:
    most = {"stun": use.maximum, "body": body_totals(use.dice, scene.campaign).highest}
    given, steps = {}, []
    for pool, amount in zip(("stun", "body"), rolled, strict=True):
        key, lost = f"simple-{pool}", scene[who].stun_lost if pool == "stun" else scene[who].body_lost
        healed = marks.amount(scene, who, "healed", key)
        given[pool] = max(min(amount, lost, most[pool] - healed), 0)
        steps.append(
            Step(
                f"{pool.upper()}: {amount} rolled, {lost} lost, {healed} of {most[pool]} healed", given[pool], _MAXIMUM
            )
        )
        if given[pool]:
            marks.put(scene, who, "healed", key, healed + given[pool])
    scene.say(
        f"{scene[who].name} heals {given['stun']} STUN and {given['body']} BODY.", "aid#simplified-healing", steps
    )
    harm.lose(scene, who, stun=-given["stun"], body=-given["body"])


def absorb(scene: Scene, who: str, hit: Hit) -> None:
    """The dice are rolled for the first hit since its Phase began."""
    if "absorption" not in scene.profile(who).powers or not (body := hit.rolled.body * hit.attack.does_body):
        return
    for line in scene.profile(who).switched.on:
        build, name = line.build, line_name(line, scene.campaign)
        if not (build and line.cost and build.power == "absorption" and _absorbs(scene, who, build, name, hit)):
            continue
        dice = effect_dice(POWERS.get(build.power, scene.campaign), line.cost, scene.campaign)
        assert dice
        use, earlier = _Use(who, line.entry.id, name, build, dice), marks.find(scene, who, "absorbing", line.entry.id)
        able = earlier.amount if earlier else shared.throw(scene, scene.fresh(f"{who}:absorb"), name, dice).total
        taken = min(able, body)
        if scene.fight.now:
            marks.put(scene, who, "absorbing", use.entry, able - taken)
        steps = [
            Step(f"Left of this Phase’s {dice}", able, build.power),
            Step(f"Absorbed from {body} BODY", taken, build.power),
        ]
        for subject in use.subjects(scene, who, build.note, f"{who}:absorbs-to") if taken else ():
            _boost(scene, use, who, subject, taken, steps)


def _absorbs(scene: Scene, who: str, build: Build, name: str, hit: Hit) -> bool:
    meets: str = hit.meets
    if "against" not in build.settings:
        return ask_flag(scene, f"{who}:absorbs:{name}:{hit.name}", f"Does {name} work against {hit.name}?", True)
    if meets == "unstated":
        meets = ask_pd_or_ed(scene, hit.name)
    return meets == build.settings["against"]


def fade(scene: Scene, who: str) -> None:
    """By one Turn."""
    seconds = shared.period(scene, "turn")
    for each in marks.every(scene, who, KIND):
        if not (period := number(each, "period")):
            continue
        fades, age = divmod(number(each, "age") + seconds, period)
        aged = marks.detailed(each, age=age, fades=number(each, "fades") + fades)
        if fades:
            left, ability = adjusted.points(scene, aged), adjusted.ability_of(scene, text(each, "ability"))
            now = adjusted.described(
                adjustment.amount(left, ability, scene.campaign), text(each, "name"), bool(ability.cost)
            )
            step = Step("Character Points left", abs(left), f"{RULE}#fading", _RULING)
            what = f"The {text(each, 'power').title()} on {scene[who].name}"
            scene.say(f"{what} fades to {now}." if left else f"{what}’s {text(each, 'name')} ends.", step.rule, [step])
        adjusted.store(scene, who, each, aged)


def phase_begins(scene: Scene, who: str) -> None:
    scene.clear(who, "absorbing")


clock_stops = phase_begins


def turn_ends(scene: Scene) -> None:
    for who in scene.fight.combatants:
        fade(scene, who)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    for each in marks.every(scene, who, KIND):
        is_characteristic = adjusted.ability_of(scene, text(each, "ability")).cost is not None
        change = adjusted.described(each.amount, text(each, "name"), is_characteristic)
        yield badge(f"{text(each, 'power').title()}: {change}", text(each, "power"))
