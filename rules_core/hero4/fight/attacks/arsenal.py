"""A combatant's attacks, and the maneuvers that each allows."""

from dataclasses import dataclass, replace

from rules_core.errors import RulesError, blaming, quoted
from rules_core.hero4.characters.equipment import familiarity
from rules_core.hero4.characters.equipment.stock import StockWeapon
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.characters.sheet.lines import Line, cost_entry
from rules_core.hero4.characters.sheet.play import blows, values
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.gear import Carried, described
from rules_core.hero4.characters.sheet.play.power_attacks import power_attack
from rules_core.hero4.characters.sheet.play.profile import fighter_of
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.fight.attacks.declared import Declared
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.build import Modifier

TYPED, PLAIN = "typed", "other-attacks"
COVERED, SUPPRESSION = "covered", "suppression-fire"
_RANGED = (COVERED, "snap-shot", "rapid-fire")


@dataclass(frozen=True)
class Means:
    """An attack, with the line of its Power or the gear that it is."""

    attack: PlayAttack
    line: Line | None = None
    gear: Carried | None = None

    def modifier(self, name: str) -> Modifier | None:
        return self.line.build.modifier(name) if self.line and self.line.build else None

    @property
    def power(self) -> str:
        return self.line.build.power if self.line and self.line.build else ""

    @property
    def muscular(self) -> bool:
        """STR adds to it, so it can take any hand-to-hand maneuver."""
        weapon = self.attack.weapon
        return self.attack.attacker is not None or bool(weapon and weapon.use == "melee" and weapon.kind != "entangle")

    @property
    def armed(self) -> bool:
        held = self.attack.attacker.weapon if self.attack.attacker else None
        return bool(self.attack.weapon or (held and held.bounded))

    @property
    def shoots(self) -> bool:
        """It is a ranged attack at any distance."""
        reach, weapon = self.attack.range, self.attack.weapon
        if weapon:
            return weapon.use != "melee"
        return not self.muscular and reach is not None and reach.words not in ("None", "Self only")

    @property
    def may_be_gun(self) -> bool:
        """A Power does not say what it is, so any that shoots from a Focus passes."""
        weapon = self.attack.weapon
        return self.shoots and (weapon.use == "gun" if weapon else self.modifier("focus") is not None)

    @property
    def throwable(self) -> bool:
        weapon = self.attack.weapon
        return self.muscular and bool(
            weapon.thrown if weapon else self.modifier("can-be-thrown") or self.modifier("ranged")
        )

    @property
    def covers_area(self) -> bool:
        return bool(self.attack.area or (self.attack.weapon and self.attack.weapon.explosion))

    @property
    def may_hit_user(self) -> bool:
        return self.covers_area or self.power == "aid"


def arsenal(scene: Scene, who: str) -> list[Means]:
    play = scene.profile(who)
    lines = {each.entry: each.line for each in play.switched.switches}
    gear = {each.entry: each for each in play.gear}
    return [
        Means(each, lines.get(each.entry or ""), gear.get(each.entry or ""))
        for each in play.attacks
        if each.maneuver is None or each.maneuver.roll == "attack"
    ]


def means_for(scene: Scene, who: str, declared: Declared) -> Means:
    if declared.power:
        with blaming("power"):
            return _typed(scene, who, declared.power)
    wanted = declared.attack or blows.STRIKE
    if found := next((each for each in arsenal(scene, who) if each.attack.id == wanted), None):
        return found
    raise RulesError(f"{scene[who].name} has no attack {quoted(wanted)}.", "attack")


def _typed(scene: Scene, who: str, text: str) -> Means:
    """A Power line or a stock weapon, which belongs to no entry of the sheet."""
    sheet, play = scene.sheet(who), scene.profile(who)
    campaign, fighter = sheet.campaign, fighter_of(sheet, play.body, play.dcv)
    entry = replace(read_entry(text, sheet.buyer, campaign).entry, id=TYPED)
    if entry.gear and isinstance((gear := described(TYPED, entry.gear, campaign)).item, StockWeapon):
        return Means(replace(blows.weapon_attack(gear, gear.item, fighter, campaign), entry=None), gear=gear)
    line = cost_entry(entry, None, sheet.buyer, campaign)
    if line.build and line.cost and (attack := power_attack(line, campaign, fighter)):
        return Means(replace(attack, entry=None), line)
    raise RulesError(f"{quoted(text)} is not an attack. Type one such as 8d6 EB or 2d6 RKA.")


def martial_maneuvers(scene: Scene, who: str) -> list[Maneuver]:
    known = (each.maneuver for each in scene.profile(who).attacks if each.maneuver and each.maneuver.martial)
    return list({each.id: each for each in known}.values())


def usual_maneuver(scene: Scene, means: Means) -> Maneuver:
    return means.attack.maneuver or MANEUVERS.get(blows.STRIKE if means.muscular else PLAIN, scene.campaign)


def maneuvers_for(scene: Scene, who: str, means: Means) -> list[Maneuver]:
    """The usual one comes first."""
    usual, in_order = usual_maneuver(scene, means), sorted(MANEUVERS.all(scene.campaign), key=lambda each: each.order)
    fitting = [each for each in in_order if each.id != usual.id and fits(each, means)]
    return [usual, *(each for each in fitting if objection(scene, who, means, each) is None)]


def fits(maneuver: Maneuver, means: Means) -> bool:
    """Whether the two can go together at all, whatever the GM allows."""
    attack, blow, hold = means.attack, maneuver.damage, maneuver.contest and maneuver.contest.kind == "hold"
    if attack.maneuver and attack.maneuver.martial:
        return maneuver.id == attack.maneuver.id
    if maneuver.roll != "attack":
        return False
    if blow and blow.any_attack_classes:
        return attack.blast is not None
    if attack.mental:
        return False
    if maneuver.hand_to_hand and means.muscular:
        return True
    if maneuver.id in _RANGED:
        return means.shoots or means.throwable or (maneuver.id == COVERED and means.armed)
    if maneuver.id == SUPPRESSION:
        return means.shoots and attack.shots > 1
    if means.power == "telekinesis":
        return maneuver.id == "grab"
    if not means.muscular:
        return not means.shoots and maneuver.id == "sweep"
    if attack.maneuver:
        return bool(blow or maneuver.contest) and not (blow and blow.clubs)
    if blow and blow.clubs:
        return bool(attack.dice and attack.dice.killing)
    return not hold and (blow.kind == "normal" if blow else maneuver.contest is not None)


def objection(scene: Scene, who: str, means: Means, maneuver: Maneuver) -> tuple[str, str] | None:
    """Why a maneuver that fits needs the GM's leave, with the rule."""
    name = scene[who].name
    if maneuver.option and not scene.campaign.uses(maneuver.option):
        return f"{maneuver.name} is an optional maneuver that this campaign does not use.", maneuver.id
    if maneuver.weapon == ("never" if means.armed else "needed"):
        return f"{maneuver.label} {'is made without' if means.armed else 'needs'} a weapon.", maneuver.id
    if maneuver.weapon == "gun" and not (means.may_be_gun or (means.shoots and scene[who].unknown)):
        return f"{maneuver.name} takes a gun (house rule).", maneuver.id
    if not maneuver.martial or (means.attack.maneuver and means.attack.maneuver.martial):
        return None
    if maneuver.id not in (each.id for each in martial_maneuvers(scene, who)):
        return f"{name} has not learned {maneuver.name}.", "martial-maneuvers"
    elements = [each.entry.purchase for each in values.purchases(scene.sheet(who), "weapon-element")]
    if means.armed and not familiarity.art_allows(filter(None, elements), means.attack.weapon, scene.campaign):
        return f"{name} has no Weapon Element for {means.attack.name}.", "martial-arts#weapons"
    return None


def is_unfamiliar(scene: Scene, who: str, means: Means) -> bool:
    """A quick entry lists no Skills, and is taken to know its weapons."""
    weapon, campaign = means.attack.weapon, scene.campaign
    if weapon is None or scene[who].unknown or not campaign.uses("unfamiliar-weapons"):
        return False
    skills = ("weapon-familiarity", *["weapon-element"] * campaign.uses("house-weapon-element"))
    bought = (each.entry.purchase for each in values.purchases(scene.sheet(who), *skills))
    return not familiarity.is_familiar(filter(None, bought), weapon, campaign)
