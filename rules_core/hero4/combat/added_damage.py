"""The dice of a hand-to-hand attack: STR, a weapon, and all that adds to them, within the book's caps."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_classes import (
    KIND_NAMES,
    AttackKind,
    classes_for_count,
    classes_of,
    dice_for_classes,
)
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.effect_dice import dice_for_points
from rules_core.hero4.combat.maneuvers import Maneuver, refuse_arms
from rules_core.notation import Number
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit, whole_steps
from rules_core.toolkit.outcome import Step

RULE = "adding-damage"
HOUSE_POOLS = "house-skill-pools"
_CAPS_RULING = "added-damage-caps"
_ANY_ATTACK_RULING = "house-haymaker-classes"


@dataclass(frozen=True)
class AddingFigures:
    strength_per_die: int
    levels_per_class: int
    most_times_base: int
    armor_piercing_cost: Fraction
    martial_classes_per_killing_class: int
    martial_dice_per_weapon_class: int
    strength_per_martial_class: int


FIGURES = Figures("hero4/figures/adding-damage", AddingFigures)


@dataclass(frozen=True)
class Weapon:
    """Without a `str_minimum` it is a Power: a Hand-to-Hand Attack if normal, and else an HKA."""

    kind: AttackKind
    classes: Fraction
    str_minimum: int | None = None
    strength_per_class: Fraction | None = None
    """For a weapon that gains from STR more slowly than most."""

    @property
    def bounded(self) -> bool:
        """Its own dice are the base and cap what is added, unlike those of a Hand-to-Hand Attack."""
        return self.kind == "killing" or self.str_minimum is not None


@dataclass(frozen=True, kw_only=True)
class Attacker:
    """`levels` are the Combat Levels put into damage, and `bonus_dice` the GM's award for circumstance."""

    strength: int
    push: int = 0
    martial_classes: int = 0
    levels: int = 0
    bonus_dice: int = 0
    armor_piercing: bool = False
    weapon: Weapon | None = None


@dataclass(frozen=True)
class AttackDice:
    """`wasted` counts the classes that a cap threw away."""

    kind: AttackKind
    classes: Fraction
    dice: DamageDice
    wasted: Number
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return f"{self.dice} {KIND_NAMES[self.kind]}"


@dataclass(frozen=True)
class _Part:
    label: str
    classes: Number
    rule: str
    ruling: str | None = None


def strength_dice(strength: Number, campaign: Campaign) -> Fraction:
    return dice_for_points(strength, FIGURES.get(campaign).strength_per_die)


def attack_dice(maneuver: Maneuver, attacker: Attacker, velocity: int, campaign: Campaign) -> AttackDice:
    """The damage of a maneuver that has any. Martial classes count only in a martial maneuver."""
    blow, weapon = maneuver.damage, attacker.weapon
    if blow is None:
        raise RulesError(f"{maneuver.name} does no damage of its own.", "maneuver")
    if weapon and blow.kind != "normal":
        raise RulesError(f"{maneuver.name} has its own dice, to which no weapon adds.", "weapon")
    kind = weapon.kind if weapon else blow.kind
    armed = weapon is not None and weapon.bounded
    refuse_arms(maneuver, armed, "weapon")
    bounded = armed or kind == "killing"
    base, added = _Sum(maneuver, attacker, velocity, campaign).parts(kind)
    first = sum(part.classes for part in base)
    room = first * (FIGURES.get(campaign).most_times_base - 1)
    capped = [part for part in added if bounded or part.rule == f"{RULE}#levels"]
    wasted = max(sum(part.classes for part in capped) - room, 0)
    cap = _Part(f"Over the cap of {notation.number(first + room)} DC", -wasted, f"{RULE}#cap")
    late = _any_attack_part(maneuver, attacker.armor_piercing and not bounded, campaign)
    classes = Fraction(first + sum(part.classes for part in added) - wasted + late.classes)
    unit = "d6" if kind == "normal" else " DC"
    steps = [
        Step(part.label, (notation.signed if index else notation.number)(part.classes) + unit, part.rule, part.ruling)
        for index, part in enumerate(part for part in (*base, *added, cap, late) if part.classes)
    ]
    if attacker.levels and campaign.uses(HOUSE_POOLS):
        steps.append(Step("Bought levels (house rule)", "No damage", "house-combat-skills#pools"))
    if blow.clubs:
        steps.append(_clubbing(maneuver, kind, classes, "weapon"))
        kind = "normal"
    dice = dice_for_classes(classes, kind, campaign)
    last = Step(f"Damage, {KIND_NAMES[kind]}", str(dice), "damage-classes")
    return AttackDice(kind, classes, dice, wasted, (*steps, last))


def with_maneuver(
    dice: DamageDice, maneuver: Maneuver, campaign: Campaign, *, nnd: bool = False, armor_piercing: bool = False
) -> tuple[DamageDice, tuple[Step, ...]]:
    """What a maneuver makes of an attack whose dice are already counted, such as a gun's or a Power's."""
    blow = maneuver.damage
    if blow is None or not (blow.any_attack_classes or (blow.clubs and dice.killing)):
        return dice, ()
    kind: AttackKind = "nnd" if nnd and not dice.killing else dice.kind
    late = _any_attack_part(maneuver, armor_piercing and kind == "normal", campaign)
    classes = classes_of(dice, campaign, nnd=nnd) + late.classes
    steps = [Step(f"{late.label}, on {dice}", f"{notation.signed(late.classes)} DC", late.rule, late.ruling)]
    if blow.clubs:
        steps, kind = [*(steps if late.classes else ()), _clubbing(maneuver, kind, classes, "dice")], "normal"
    changed = dice_for_classes(classes, kind, campaign)
    return changed, (*steps, Step(f"Damage, {KIND_NAMES[kind]}", str(changed), "damage-classes"))


def _any_attack_part(maneuver: Maneuver, armor_piercing: bool, campaign: Campaign) -> _Part:
    assert maneuver.damage is not None
    part = _Part(maneuver.label, maneuver.damage.any_attack_classes, maneuver.id)
    if not armor_piercing:
        return part
    kept = whole_steps(part.classes, FIGURES.get(campaign).armor_piercing_cost)
    return replace(part, label=f"{part.label}, thinned by Armor Piercing", classes=kept, ruling=_ANY_ATTACK_RULING)


def _clubbing(maneuver: Maneuver, kind: AttackKind, classes: Number, field: str) -> Step:
    if kind != "killing":
        raise RulesError(f"{maneuver.label} needs a killing weapon.", field)
    return Step(f"{maneuver.label}: killing becomes normal", f"{notation.number(classes)} DC", maneuver.id)


class _Sum:
    """Sorts what goes into one attack into its base and its additions, each in Damage Classes."""

    def __init__(self, maneuver: Maneuver, attacker: Attacker, velocity: int, campaign: Campaign) -> None:
        assert maneuver.damage is not None
        self.maneuver, self.blow = maneuver, maneuver.damage
        if self.blow.any_attack_classes:
            self.blow = replace(self.blow, str_factor=Fraction(1))
        self.attacker, self.velocity, self.campaign = attacker, velocity, campaign
        self.figures = FIGURES.get(campaign)
        to_strength = maneuver.contest is not None and maneuver.contest.str_bonus > 0
        self.martial = attacker.martial_classes if maneuver.martial and not to_strength else 0

    def parts(self, kind: AttackKind) -> tuple[list[_Part], list[_Part]]:
        blow, weapon, name = self.blow, self.attacker.weapon, self.maneuver.label
        per_class = self.figures.martial_classes_per_killing_class if kind == "killing" else 1
        housed = " (house rule)" if kind == "killing" and self.campaign.uses("house-extra-damage-class") else ""
        martial = _Part(f"Martial Damage Classes{housed}", whole_steps(self.martial, per_class), f"{RULE}#martial")
        levels = whole_steps(self.attacker.levels, self.figures.levels_per_class)
        skill = _Part(f"{self.attacker.levels} Combat Levels", levels, f"{RULE}#levels")
        if self.campaign.uses(HOUSE_POOLS):
            skill = _Part(skill.label, 0, skill.rule)
        if blow.kind != "normal":
            own = _Part(name, classes_for_count(blow.dice, kind, self.campaign), self.maneuver.id)
            return [own, martial], [*self._spare_strength(0), *self._circumstances(), skill]
        if weapon and weapon.bounded:
            trained = whole_steps(blow.dice, self.figures.martial_dice_per_weapon_class)
            added = [*self._spare_strength(weapon.str_minimum or 0), _Part(name, trained, f"{RULE}#martial"), martial]
            return [_Part("Weapon", weapon.classes, f"{RULE}#weapons")], [*added, *self._circumstances(), skill]
        strength = self._strength()
        pierces = self.attacker.armor_piercing and blow.str_factor > 1
        reading = other_reading("piercing-haymaker", self.campaign) if pierces else None
        base = [_Part(self._strength_label(), strength_dice(strength, self.campaign), self._strength_rule(), reading)]
        base += [_Part("Hand-to-Hand Attack", weapon.classes, f"{RULE}#normal")] if weapon else []
        bonuses = [_Part(name, blow.dice, self.maneuver.id), martial, *self._circumstances()]
        return base, [*bonuses, *self._piercing_loss(bonuses), skill]

    def _strength(self, minimum: int = 0) -> int:
        """The STR that counts, over a weapon's minimum. A maneuver that halves STR halves only that excess."""
        factor, own, push = self.blow.str_factor, self.attacker.strength, self.attacker.push
        if self.blow.push_after_factor:
            return max(round_benefit(own * factor) + push - minimum, 0)
        return round_benefit(max(own + push - minimum, 0) * factor)

    def _strength_label(self) -> str:
        factor = "" if self.blow.str_factor == 1 else f" {notation.times(self.blow.str_factor)}"
        own, push = self.attacker.strength, self.attacker.push
        if push and self.blow.push_after_factor:
            return f"STR {own}{factor}, Pushed by {push}"
        return f"STR {own + push}{factor}" + (f", with a Push of {push}" if push else "")

    def _strength_rule(self) -> str:
        return "strength-damage" if self.blow.str_factor == 1 else self.maneuver.id

    def _spare_strength(self, minimum: int) -> list[_Part]:
        label = self._strength_label() + (f", over a minimum of {minimum}" if minimum else "")
        slower = self.attacker.weapon.strength_per_class if self.attacker.weapon else None
        label += f", at {notation.number(slower)} a class" if slower else ""
        exact = Fraction(self._strength(minimum)) / (slower or self.figures.strength_per_die)
        reading = other_reading("str-minimum-steps", self.campaign) if minimum and exact.denominator > 1 else None
        classes = round_benefit(exact) if reading else whole_steps(exact, 1)
        ruling = reading or (_CAPS_RULING if minimum and self.blow.str_factor < 1 else None)
        return [_Part(label, classes, f"{RULE}#{'weapons' if minimum else 'killing'}", ruling)]

    def _circumstances(self) -> list[_Part]:
        parts = [_Part("From the GM", self.attacker.bonus_dice, RULE)]
        if per_die := self.blow.velocity_per_die:
            theirs = self.blow.target_velocity
            whole = theirs or self.maneuver.whole_velocity_steps
            dice = whole_steps(self.velocity, per_die) if whole else round_benefit(Fraction(self.velocity, per_die))
            whose = "Target's velocity" if theirs else "Velocity"
            label = f"{whose} {notation.inches(self.velocity)} / {per_die}"
            ruling = self.blow.velocity_ground or (self.maneuver.velocity_ground if self.velocity % per_die else None)
            parts.insert(0, _Part(label, dice, self.maneuver.id, ruling))
        return parts

    def _piercing_loss(self, bonuses: list[_Part]) -> list[_Part]:
        if not self.attacker.armor_piercing:
            return []
        unmultiplied = self.attacker.strength + self.attacker.push
        gained = strength_dice(self._strength(), self.campaign) - strength_dice(unmultiplied, self.campaign)
        multiplied = Fraction(0) if other_reading("piercing-haymaker", self.campaign) else max(gained, Fraction(0))
        dice = multiplied + sum(part.classes for part in bonuses)
        kept = whole_steps(dice, self.figures.armor_piercing_cost)
        ruling = "piercing-haymaker" if multiplied else None
        return [_Part("Armor Piercing STR thins the added dice", kept - dice, f"{RULE}#armor-piercing-str", ruling)]
