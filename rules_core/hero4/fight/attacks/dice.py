"""An attack's damage dice and hit location, rolled or read from real dice."""

from dataclasses import dataclass, replace

from rules_core import notation
from rules_core.dice.expression import MOST_DICE
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import damage_dice, hit_locations, reduced_penetration
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled, Worth
from rules_core.hero4.combat.hit_locations import Aim, Location, SpecialShot
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.blasts import Blast
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class Thrown:
    """`faces` is empty where only the totals were given. `multiplier` is None until a location supplies it."""

    blast: Blast
    worth: Worth
    faces: tuple[int, ...] = ()
    halves: tuple[tuple[int, int], ...] = ()
    multiplier: int | None = None


def is_located(scene: Scene) -> bool:
    return scene.campaign.uses("hit-locations")


def throw(scene: Scene, blast: Blast, name: str = "damage", *, totals: bool = False, located: bool = False) -> Thrown:
    """With `totals`, real dice are given as STUN and BODY wherever single faces do not matter."""
    dice, campaign, name = blast.dice, scene.campaign, scene.fresh(name)
    if dice.thrown > MOST_DICE:
        raise RulesError(f"An attack rolls at most {MOST_DICE} dice.")
    label = f"Damage: {dice} {dice.kind}"
    if not dice.thrown:
        thrown = Thrown(blast, Worth(0, 0))
    elif _splits(scene, blast):
        faces = scene.roll(name, f"{label}, in two halves", reduced_penetration.both_halves(dice, campaign)).faces
        worth, halves = reduced_penetration.worth_in_halves(dice, faces, campaign)
        thrown = Thrown(blast, worth, faces, halves)
    elif totals and _thrown_by_hand(scene, name) and not (dice.killing and blast.attack.penetrating):
        thrown = Thrown(blast, _from_totals(scene, blast, name, label))
    else:
        faces = scene.roll(name, label, dice.expression).faces
        thrown = Thrown(blast, damage_dice.worth_of(dice, faces, campaign), faces)
    if located or not dice.killing:
        return thrown
    face = scene.total(scene.fresh("multiplier"), "The STUN multiplier’s die", 1)
    return replace(thrown, multiplier=damage_dice.multiplier_faces(blast.increased_multiplier, campaign)[face - 1])


def _thrown_by_hand(scene: Scene, name: str) -> bool:
    """Totals already given still stand when the table has the rest of the action rolled for it."""
    return scene.real_dice or any(f"{scene.scope}{name}:{part}" in scene.answers for part in ("stun", "body"))


def _splits(scene: Scene, blast: Blast) -> bool:
    """Dice too few to halve meet the defense whole."""
    if not (blast.reduced_penetration and blast.attack.does_body):
        return False
    try:
        return bool(reduced_penetration.halves(blast.dice, scene.campaign))
    except RulesError:
        return False


def _from_totals(scene: Scene, blast: Blast, name: str, label: str) -> Worth:
    dice = blast.dice
    least, most = damage_dice.extremes(dice, scene.campaign)
    stun = 0 if dice.killing else ask_whole(scene, f"{name}:stun", f"{label}. STUN?", least.stun, most.stun)
    if not (dice.killing or blast.attack.does_body or blast.attack.penetrating):
        return Worth(stun - dice.pips, 0)
    body = ask_whole(scene, f"{name}:body", f"{label}. BODY?", least.body, most.body)
    return Worth(body - dice.pips, 0) if dice.killing else Worth(stun - dice.pips, body)


def faded(scene: Scene, thrown: Thrown, left: DamageDice) -> Thrown:
    """What an Explosion still does with only the dice `left`. The highest faces go first."""
    full = thrown.blast.dice
    if left == full:
        return thrown
    whole = sorted(thrown.faces[: len(thrown.faces) - full.half])
    half = thrown.faces[-1:] if full.half else whole[left.whole : left.whole + 1]
    faces = (*whole[: left.whole], *(half if left.half else ()))
    if len(faces) < left.thrown:
        # Halves of killing dice may be written with pips in place of a die.
        faces = tuple(sorted(thrown.faces)[: left.thrown])
        left = replace(left, whole=min(left.whole, len(faces)), half=left.half and len(faces) == left.thrown)
    worth, blast = damage_dice.worth_of(left, faces, scene.campaign), replace(thrown.blast, dice=left)
    halves: tuple[tuple[int, int], ...] = ()
    if _splits(scene, blast) and reduced_penetration.both_halves(left, scene.campaign).thrown == len(faces):
        worth, halves = reduced_penetration.worth_in_halves(left, faces, scene.campaign)
    return Thrown(blast, worth, faces, halves, thrown.multiplier)


def rolled(scene: Scene, thrown: Thrown, location: int | None = None) -> tuple[Rolled, list[Step]]:
    dice, multiplier = thrown.blast.dice, thrown.multiplier
    steps = [Step(f"Faces of {dice}", " ".join(map(str, thrown.faces)), f"{dice.kind}-damage")] if thrown.faces else []
    if dice.killing and multiplier is None:
        assert location
        place = hit_locations.location_at(location, scene.campaign)
        multiplier = hit_locations.location_multiplier(place, thrown.blast.increased_multiplier, scene.campaign)
        steps.append(Step(f"STUN multiplier: {place.name}", notation.times(multiplier), "hit-locations#killing"))
    elif multiplier is not None:
        steps.append(Step("STUN multiplier", notation.times(multiplier), "killing-damage#stun-multiplier"))
    result = damage_dice.rolled_damage(dice, *thrown.worth, 1 if multiplier is None else multiplier)
    if thrown.halves:
        each = " and ".join(str(body) for body, _ in thrown.halves)
        steps.append(Step("BODY of the two halves", each, reduced_penetration.RULE))
    return result._replace(halves=thrown.halves), steps


def locate(scene: Scene, target: str | None, aim: Aim | None) -> int | None:
    """The location's total, where the campaign uses locations."""
    if not (is_located(scene) or scene.campaign.uses("hit-locations-for-color")):
        return None
    if isinstance(aim, Location):
        # The attacker picks the number, and so finds any gap in the armor.
        defenses = scene.profile(target).defenses if target else None
        total = min(aim.totals, key=lambda each: defenses.against("physical", location=each).total if defenses else 0)
    elif isinstance(aim, SpecialShot):
        with blaming("location"):
            total = scene.total(scene.fresh("location"), aim.name, aim.expression.thrown) + aim.expression.constant
    else:
        total = scene.total(scene.fresh("location"), "Hit location")
    tell = scene.note if target and is_located(scene) else scene.say  # The wound then says where it is.
    tell(f"Location {total}: {hit_locations.location_at(total, scene.campaign).name.lower()}.", hit_locations.RULE)
    return total


def counted(scene: Scene, name: str, label: str, thrown: DamageDice) -> tuple[int, int]:
    """The total and the BODY of some normal dice."""
    faces = scene.roll(scene.fresh(name), label, thrown.expression).faces if thrown.thrown else ()
    result = damage_dice.rolled_damage(thrown, *damage_dice.worth_of(thrown, faces, scene.campaign))
    return result.stun, result.body
