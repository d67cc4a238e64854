"""The Perks and Talents whose price is no plain sum."""

from dataclasses import dataclass, replace
from typing import cast

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.characters.companions import Companion, CompanionKind, companion_price
from rules_core.hero4.characters.purchases.purchase import Buyer, Price, Purchase
from rules_core.hero4.characters.purchases.specs import PERKS, TALENTS
from rules_core.hero4.powers import parts
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_cost, started_steps, whole_steps
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class FavorFigures:
    per_point_if_connected: int


FAVORS = Figures("hero4/figures/favors", FavorFigures)


def _companion(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    amounts = {key: each for key, each in purchase.settings.items() if isinstance(each, int)}
    kind = cast("CompanionKind", purchase.settings.get("kind", "follower"))
    return companion_price(Companion(kind=kind, **amounts), buyer.total_points or None, campaign)


def _contact(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    """A Familiarity has one flat price, but a well-placed Contact costs more even at that roll."""
    if not {"familiarity", "useful"} <= purchase.settings.keys():
        return found
    grade = PERKS.get(purchase.id, campaign).parts["useful"].grades[str(purchase.settings["useful"])]
    extra = round_cost(parts.rate(grade, campaign))
    return replace(found, points=found.points + extra, steps=(*found.steps, Step(grade.name, extra, purchase.id)))


def _favors(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if "well-connected" not in buyer.owns:
        return found
    each = FAVORS.get(campaign).per_point_if_connected
    steps_of = whole_steps if other_reading("odd-favors", campaign) else started_steps
    points = steps_of(found.points, each)
    ruling = ground("odd-favors", campaign) if found.points % each else None
    step = Step(f"Well-Connected: {each} for 1", points, purchase.id, ruling)
    return replace(found, points=points, steps=(*found.steps, step))


def _fringe_benefit(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if not purchase.settings:
        raise RulesError("Name a benefit from the book, such as “Passport”, or give a price, as in “(2 points)”.")
    return found


def _luck(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if parts.dice_of(TALENTS.get(purchase.id, campaign), purchase.settings["dice"]).half:
        raise RulesError("Luck is bought in whole dice.")
    return found


PERK_PRICES = {
    "contact": _contact,
    "favors": _favors,
    "followers": _companion,
    "fringe-benefits": _fringe_benefit,
    "luck": _luck,
    "vehicles-and-bases": _companion,
}
