"""What the data alone cannot say of a Disadvantage."""

from rules_core.campaign import Campaign
from rules_core.hero4.characters.purchases.purchase import Buyer, Price, Purchase

MAXIMA = "normal-characteristic-maxima"


def _age(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if campaign.setting("power-level") == "heroic" or MAXIMA in buyer.owns:
        return found
    return found.warned("In a superheroic game, Age needs Normal Characteristic Maxima as well.", purchase.id)


def _maxima(found: Price, purchase: Purchase, _: Buyer, campaign: Campaign) -> Price:
    if campaign.setting("power-level") != "heroic":
        return found
    return found.warned(
        "Normal Characteristic Maxima cannot be taken in a heroic game: everyone has them.", purchase.id
    )


def _susceptibility(found: Price, purchase: Purchase, _: Buyer, __: Campaign) -> Price:
    if {"interval", "instant"} & purchase.settings.keys():
        return found
    return found.warned("Susceptibility is priced as instant, as it does not say how often it hurts.", purchase.id)


DISADVANTAGE_CHECKS = {"age": _age, MAXIMA: _maxima, "susceptibility": _susceptibility}
