"""The Skills whose price is no plain sum of their parts."""

import re
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.errors import quoted
from rules_core.hero4.characters.purchases.purchase import Buyer, Price, Purchase
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.powers import parts
from rules_core.notation import number

_LEAST_FOR_A_LANGUAGE = 1
_NO_GROUPS = {"levels", "familiarity", "everyman", "free"}
_SMALLEST_LIMITED = {"combat-skill-levels": "related", "range-skill-levels": "all"}


def language(found: Price, purchase: Purchase, _: Buyer, campaign: Campaign) -> Price:
    """Similarity never makes a language free, nor pays for its literacy."""
    spec = ability("skill", purchase.id, campaign)
    spoken = sum(each.points for each in parts.priced(spec, purchase.settings, campaign) if each.id != "literacy")
    if str(purchase.settings["fluency"]).startswith("native") or spoken >= _LEAST_FOR_A_LANGUAGE:
        return found
    return found.plus("Raised to the minimum", int(_LEAST_FOR_A_LANGUAGE - spoken), "languages#similarity")


def groups(found: Price, purchase: Purchase, _: Buyer, campaign: Campaign) -> Price:
    """Groups that the book does not list are charged by name, unless the words may only describe a listed one."""
    spec = ability("skill", purchase.id, campaign)
    chosen = purchase.settings.keys() - _NO_GROUPS
    if not chosen:
        names = [name.strip() for name in re.split(r",|&|\band\b", purchase.subject) if name.strip()]
        each = int(parts.rate(spec.parts["other"], campaign))
        # A free class was set against nothing, as the sum had no group in it.
        free = int(parts.rate(spec.parts["free"], campaign)) if "free" in purchase.settings else 0
        for name in names or ["One group"]:
            found = found.plus(name, each, spec.reference)
        return replace(found, points=found.points + free)
    if purchase.subject and "other" not in chosen:
        text = f"{quoted(purchase.subject)} is not on the book's list for {spec.name}, and is not charged for."
        return found.warned(text, spec.reference)
    return found


def weaponsmith(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if "familiarity" in purchase.settings or not (purchase.subject or purchase.settings.keys() - _NO_GROUPS):
        return found
    each = int(parts.rate(ability("skill", purchase.id, campaign).parts["other"], campaign))
    return groups(found, purchase, buyer, campaign).plus("The first category is included", -each, "weaponsmith")


def levels(found: Price, purchase: Purchase, _: Buyer, campaign: Campaign) -> Price:
    spec = ability("skill", purchase.id, campaign)
    scopes = spec.parts["scope"].grades
    least = scopes[_SMALLEST_LIMITED[purchase.id]].times
    if purchase.modifiers and scopes[str(purchase.settings["scope"])].times < least:
        text = f"{spec.name} take Limitations only from the {number(least)}-point kind up."
        return found.warned(text, f"{spec.reference}#limitations")
    return found


SKILL_PRICES = {
    "languages": language,
    "weapon-familiarity": groups,
    "transport-familiarity": groups,
    "weapon-element": groups,
    "weaponsmith": weaponsmith,
    **dict.fromkeys(_SMALLEST_LIMITED, levels),
}
