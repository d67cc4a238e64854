"""The points and the roll of a purchase."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.purchases.disadvantage_checks import DISADVANTAGE_CHECKS, MAXIMA
from rules_core.hero4.characters.purchases.perk_prices import PERK_PRICES
from rules_core.hero4.characters.purchases.purchase import Buyer, Price, Purchase
from rules_core.hero4.characters.purchases.skill_prices import SKILL_PRICES
from rules_core.hero4.characters.purchases.specs import FAMILIARITY, SKILLS, Ability, ability
from rules_core.hero4.combat.success import characteristic_roll
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import modified
from rules_core.hero4.powers.legality import modifier_warnings
from rules_core.notation import Number, number, roll, times
from rules_core.rounding import round_benefit, round_cost
from rules_core.toolkit.outcome import Note, Step

AS_POWER = "skills-as-powers"
Special = Callable[[Price, Purchase, Buyer, Campaign], Price]
"""Corrects the price that the data gives, or adds warnings, before any Enhancer or modifier."""

_SPECIAL: Mapping[str, Special] = {**DISADVANTAGE_CHECKS} | PERK_PRICES | SKILL_PRICES
_OWNED_MATTERS = {"age": (MAXIMA,), "favors": ("well-connected",)}
_HALF_AGAINST_BUYER = ("reading-halved-disadvantages", "reading-range-level-rounding")
_ENHANCER_SAVES = 1
_LEAST_WITH_ENHANCER = 1


def price(purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    spec = ability(purchase.category, purchase.id, campaign)
    purchase = replace(purchase, settings=parts.checked(spec, purchase.settings, campaign))
    found = _summed(spec, purchase, campaign)
    found = replace(found, roll=roll_of(purchase, buyer, campaign))
    if found.roll is not None and (reading := spec.grounds.get("roll")):
        found = replace(found, steps=(Step("Roll", roll(found.roll), spec.reference, reading), *found.steps))
    if spec.id in _SPECIAL:
        found = _SPECIAL[spec.id](found, purchase, buyer, campaign)
    if spec.enhancer in buyer.owns and found.points > _LEAST_WITH_ENHANCER:
        enhancer = SKILLS.get(spec.enhancer, campaign)
        found = found.plus(enhancer.name, -_ENHANCER_SAVES, enhancer.reference)
    if purchase.modifiers:
        build = Build(power=AS_POWER, modifiers=purchase.modifiers)
        piece, steps = modified(build, found.points, campaign)
        warnings = (*found.warnings, *modifier_warnings(build, campaign))
        if purchase.category == "talent" and piece.real < piece.active:
            warnings += (Note("A Talent takes Limitations only with the GM's permission.", "talents#buying", True),)
        return replace(found, points=piece.real, active=piece.active, steps=(*found.steps, *steps), warnings=warnings)
    total = Step("Value" if purchase.category == "disadvantage" else "Cost", found.points, spec.reference)
    return replace(found, steps=(*found.steps, total)) if len(found.steps) != 1 else found


def bearing_on(purchase: Purchase, buyer: Buyer, campaign: Campaign) -> tuple[object, ...]:
    """All of the buyer that this purchase's price and roll depend on, so that a result can be kept."""
    spec = ability(purchase.category, purchase.id, campaign)
    basis = purchase.settings.get("characteristic", spec.roll)
    owned = buyer.owns & {spec.enhancer, *_OWNED_MATTERS.get(spec.id, ())}
    total = buyer.total_points if spec.id in PERK_PRICES else 0
    return buyer.characteristics.get(str(basis)), buyer.rolls_key, owned, total


def roll_of(purchase: Purchase, buyer: Buyer, campaign: Campaign) -> int | None:
    spec = ability(purchase.category, purchase.id, campaign)
    if spec.roll is None:
        return None
    if _is_familiarity(purchase):
        return FAMILIARITY.get(campaign).roll
    basis = buyer.rolls.get(spec.id) or purchase.settings.get("characteristic", spec.roll)
    if isinstance(basis, str):
        # A Skill that lives in a Focus has no Characteristic behind it.
        in_focus = purchase.category == "skill" and any(each.id == "focus" for each in purchase.modifiers)
        value = buyer.characteristics.get(basis, CHARACTERISTICS.get(basis, campaign).base or 0)
        basis = characteristic_roll(0 if in_focus else value, campaign)
    levels = purchase.settings.get("levels", 0) if spec.per_level else 0
    assert isinstance(basis, int) and isinstance(levels, int)
    return basis + levels


def _is_familiarity(purchase: Purchase) -> bool:
    return bool(purchase.settings.get("familiarity"))


def _summed(spec: Ability, purchase: Purchase, campaign: Campaign) -> Price:
    familiarity = FAMILIARITY.get(campaign).cost
    priced = list(parts.priced(spec, purchase.settings, campaign))
    factor = prod(each.times for each in priced)
    rows: list[tuple[str, Number, str | None]] = [(spec.name, spec.base, spec.grounds.get("base"))] if spec.base else []
    if _is_familiarity(purchase):
        rows = [(f"Familiarity with {spec.name}", familiarity, None)]
    else:
        rows += [(each.label, each.points, each.ruling) for each in priced if each.points]
    # Only a Background Skill's free point counts toward the full Skill.
    if purchase.settings.get("everyman") and (_is_familiarity(purchase) or spec.group == "Background"):
        rows.append(("Everyman Skill", -familiarity, None))
    steps = [Step(label, number(points), spec.reference, ruling) for label, points, ruling in rows]
    steps += [Step(each.label, times(each.times), spec.reference, each.ruling) for each in priced if each.times != 1]
    exact = max(sum((points for _, points, _ in rows), Fraction(0)) * factor, 0)
    if purchase.category == "disadvantage" and sum(points for _, points, _ in rows) < 0:
        steps.append(Step("Never less than nothing", 0, spec.reference, "worthless-disadvantages"))
    against_buyer = any(each.ruling in _HALF_AGAINST_BUYER for each in priced)
    points = round_benefit(exact) if (purchase.category == "disadvantage") != against_buyer else round_cost(exact)
    if points < spec.minimum:
        steps.append(Step("Raised to the minimum", spec.minimum, spec.reference))
    return Price(points=max(points, spec.minimum), steps=tuple(steps))
