"""Which of a combatant's defenses meet one hit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rules_core import notation
from rules_core.hero4.characters.sheet.play.attack import Meets
from rules_core.hero4.characters.sheet.play.defenses import Against, Defense, Defenses
from rules_core.hero4.characters.sheet.play.grants import MAY_FAIL, Source, grants_of
from rules_core.hero4.combat import damage_taken, find_weakness
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import Attack, Target
from rules_core.hero4.combat.tools.damage_target import VULNERABILITIES
from rules_core.hero4.fight import effects, marks, rolls, vitals
from rules_core.hero4.fight.asking import ask_flag, ask_pd_or_ed, ask_whole
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers import activation
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Step

_SECTIONAL = "sectional-defenses"
_KEYS: dict[Against, tuple[str, str]] = {
    "physical": ("pd", "rpd"),
    "energy": ("ed", "red"),
    "mental": ("mental_defense", ""),
    "power": ("power_defense", ""),
    "flash": ("flash_defense", ""),
}
_ROLLED = frozenset({"activation", "ablative", "requires-a-skill-roll"})


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage as rolled, before anything about the target counts. `location` is a 3d6 total.

    `by` is the attacker, whose Find Weakness counts. `piercing` is the levels of any Armor Piercing. `surprised` is out
    of combat; a Knockout is seen without it. `stun_before` is what a coordinated attack has done so far.
    """

    rolled: Rolled
    attack: Attack = Attack()
    meets: Meets = "physical"
    name: str = "the hit"
    by: str | None = None
    location: int | None = None
    piercing: int = 1
    surprised: bool = False
    rolled_with: bool = False
    affects_desolid: bool = False
    does_stun: bool = True
    stun_before: int = 0


class Guard(NamedTuple):
    """What `Exposure` needs, and the working. `attack` has lost any Armor Piercing that is already counted."""

    attack: Attack
    target: Target
    steps: tuple[Step, ...]


def guard_against(scene: Scene, who: str, hit: Hit) -> Guard:
    attack = replace(hit.attack, stun_only=True) if hit.meets == "mental" else hit.attack
    stun_times, body_times = vulnerability(scene, who, hit.name, "stun"), vulnerability(scene, who, hit.name, "body")
    target = Target(
        stun_vulnerability=stun_times,
        body_vulnerability=body_times,
        surprised=hit.surprised or vitals.is_out(scene, who),
        rolled_with=hit.rolled_with,
    )
    if attack.nnd or attack.avld:
        return Guard(attack, _special(scene, who, hit, target), ())
    if hit.meets == "none":
        return Guard(attack, target, ())
    kind = _kind(scene, who, hit)
    defense = defense_against(scene, who, kind, hit)
    total, resistant, steps = _amounts(scene, who, kind, defense, attack.kind == "killing")
    hard, hard_resistant = _hardened(defense, hit.piercing if attack.armor_piercing else 1)
    hardened = any(_hardened(defense, 1)[attack.kind == "killing" :])
    if attack.armor_piercing and hardened and hard < total:
        share = damage_taken.FIGURES.get(scene.campaign).armor_piercing
        total, resistant = (
            min(firm, whole) + round_benefit(max(whole - firm, 0) * share)
            for whole, firm in ((total, hard), (resistant, hard_resistant))
        )
        label = f"After Armor Piercing, with {hard} Hardened against it"
        steps.append(Step(label, total, "taking-damage#hardened", "partly-hardened"))
        attack = replace(attack, armor_piercing=False)
    if hit.by and (found := marks.amount(scene, who, "weakness", hit.by)) and _weakness_counts(scene, who, hit):
        total, resistant = (find_weakness.weakened(each, found, scene.campaign) for each in (total, resistant))
        reading = other_reading("weakness-rounding", scene.campaign) if found > 1 else None
        steps.append(Step(f"After Find Weakness {notation.times(found)}", total, find_weakness.RULE, reading))
    target = replace(target, defense=total - resistant, resistant=resistant, hardened=hardened)
    return Guard(attack, _reducing(target, defense, attack), tuple(steps))


def vulnerability(scene: Scene, who: str, attack: str, to: str) -> Fraction:
    """The multiplier of `stun`, `body` or `effect`, from the worst Vulnerability that the table says applies."""
    times, rows = Fraction(1), VULNERABILITIES.all(scene.campaign)
    for line in scene.sheet(who).lines:
        if not (bought := line.entry.purchase) or bought.id != "vulnerability":
            continue
        hurts = str(bought.settings.get("damage", "stun"))
        if (to == hurts or (hurts == "both" and to != "effect")) and ask_flag(
            scene,
            f"{who}:vulnerable:{line.entry.id}:{attack}",
            f"Does {attack} set off {scene[who].name}’s {line.text}?",
        ):
            times = max(times, rows[bought.settings.get("multiplier") == "double"].value)
    return times


def defense_against(scene: Scene, who: str, kind: Against, hit: Hit | None = None, sense: str = "") -> Defense:
    """The sheet's layers that hold this time. Each that may fail is rolled for or asked about."""
    built = scene.profile(who).defenses
    layers = [
        each
        for each in built.layers
        if each.against == kind
        and each.sense in ("", sense)
        and not marks.find(scene, who, "broken", each.source.entry or "")
    ]
    location = hit.location if hit else None
    if not scene.campaign.uses(_SECTIONAL):
        layers = [replace(each, locations="") for each in layers]
    elif location is None and any(each.locations for each in layers):
        location = scene.total(scene.fresh(f"{who}:armor"), f"Where {scene[who].name} is hit, for armor")
        scene.say(f"The location roll for {scene[who].name}’s armor is {location}.", _SECTIONAL)
    holding = []
    for source in dict.fromkeys(each.source for each in layers if not each.source.sure):
        if _holds(scene, who, source, sum(each.points for each in layers if each.source == source), hit):
            holding.append(source)
    return Defenses(tuple(layers), built.from_ego).against(kind, holding=holding, location=location, sense=sense)


def _kind(scene: Scene, who: str, hit: Hit) -> Against:
    for kind in _KEYS:
        if hit.meets == kind:
            return kind
    return ask_pd_or_ed(scene, hit.name)


def _holds(scene: Scene, who: str, source: Source, points: int, hit: Hit | None) -> bool:
    lines = (each for each in scene.profile(who).switched.on if each.entry.id == source.entry)
    grants = (grant for line in lines for grant in grants_of(line, scene.campaign) if grant.source == source)
    limits, entry = {each.id for grant in grants for each in grant.build.modifiers}, source.entry or ""
    attack = hit.name if hit else "this"
    if not limits & _ROLLED or limits & (MAY_FAIL - _ROLLED):
        label = f"{scene[who].name}: does {source.label} work against {attack}?"
        if not ask_flag(scene, f"{who}:holds:{entry}:{source.label}:{attack}", label, default=True):
            return False
    if source.activation and not activates(scene, who, entry, source.name, source.activation):
        return False
    return "ablative" not in limits or _ablates(scene, who, source, max(hit.rolled[:2]) > points if hit else False)


def activates(scene: Scene, who: str, entry: str, name: str, rolled: activation.Activation) -> bool:
    if rolls.attempt(scene, who, f"Activation of {name}", rolled.roll, activation.RULE) >= 0:
        return True
    if rolled.burnout or rolled.jammed:
        marks.put(scene, who, "broken", entry, name=name)
        fate = "works this once, and burns out" if rolled.burnout else "jams"
        scene.say(f"{name} {fate}.", f"{activation.RULE}#{'burnout' if rolled.burnout else 'jammed'}")
    return rolled.burnout


def _ablates(scene: Scene, who: str, source: Source, exceeded: bool) -> bool:
    entry = source.entry or ""
    if breaches := marks.amount(scene, who, "ablated", entry):
        needs = activation.ablative_roll(breaches, scene.campaign)
        if needs is None or rolls.attempt(scene, who, f"Ablative {source.name}", needs, "ablative") < 0:
            return False
    if exceeded:
        marks.put(scene, who, "ablated", entry, breaches + 1, name=source.name)
        after = activation.ablative_roll(breaches + 1, scene.campaign)
        scene.say(f"{source.name} is breached: {f'now {notation.roll(after)}' if after else 'it is gone'}.", "ablative")
    return True


def _amounts(scene: Scene, who: str, kind: Against, defense: Defense, killing: bool) -> tuple[int, int, list[Step]]:
    """The total and its resistant part, once overrides and Adjustments are counted."""
    one, (key, resistant_key), rule = scene[who], _KEYS[kind], damage_taken.RULE
    total, resistant, steps = defense.total, defense.resistant, list(defense.steps)
    if key in one.unknown or key in one.overrides:
        # A quick entry's answer is its own defense, to which Powers add. The GM's override is the whole.
        added = sum(each.points for each in defense.layers if each.source.entry) if key in one.unknown else 0
        total = vitals.figure(scene, who, key) + added
        steps = [Step(f"{vitals.FIGURES[key]} as entered{', with Powers' * bool(added)}", total, rule)]
    elif change := effects.adjustment(scene, who, key):
        total += change
        steps.append(Step("Adjustment Powers", notation.signed(change), "adjustment-powers"))
    if resistant_key in one.overrides or (resistant_key in one.unknown and killing and not resistant):
        resistant = vitals.figure(scene, who, resistant_key) + resistant * (resistant_key in one.unknown)
        steps.append(Step("Of which resistant", resistant, rule))
    total = max(total, 0)
    return total, min(max(resistant, 0), total), steps


def _hardened(defense: Defense, levels: int) -> tuple[int, int]:
    """How much has so many levels of Hardened, and how much of that is resistant."""
    firm = [each for each in defense.layers if each.hardened >= levels]
    total, resistant = sum(each.points for each in firm), sum(each.points for each in firm if each.resistant)
    return total, min(resistant + sum(each.toughens for each in firm), total)


def _weakness_counts(scene: Scene, who: str, hit: Hit) -> bool:
    found = marks.find(scene, who, "weakness", hit.by or "")
    label = f"Does the weakness found in {scene[who].name} apply to {hit.name}?"
    return bool(found and found.details.get("any")) or ask_flag(scene, f"{who}:weakness:{hit.name}", label, True)


def _reducing(target: Target, defense: Defense, attack: Attack) -> Target:
    killing = attack.kind == "killing" and not (attack.nnd or attack.avld)
    return replace(
        target, reduction=defense.resistant_reduction if killing else defense.reduction, resistant_reduction=killing
    )


def _special(scene: Scene, who: str, hit: Hit, target: Target) -> Target:
    name = scene[who].name
    if hit.attack.nnd:
        if ask_flag(scene, f"{who}:nnd:{hit.name}", f"Does {name} have the defense against {hit.name}, an NND?"):
            return replace(target, nnd_defense=True)
    else:
        label = f"How much of the defense against {hit.name}, an AVLD, does {name} have?"
        target = replace(target, avld_defense=ask_whole(scene, f"{who}:avld:{hit.name}", label, 0, vitals.MOST, 0))
    built = scene.profile(who).defenses
    if not any(each.reduction for each in built.layers):
        return target
    kind = _kind(scene, who, hit)
    layers = tuple(each for each in built.layers if each.reduction and each.against == kind)
    holding = [each.source for each in layers if not each.source.sure and _holds(scene, who, each.source, 0, hit)]
    return _reducing(target, Defenses(layers, built.from_ego).against(kind, holding=holding), hit.attack)
