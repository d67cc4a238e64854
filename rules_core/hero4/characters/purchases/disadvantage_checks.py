"""What the data alone cannot say of a Disadvantage."""

from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.purchases.purchase import Buyer, Price, Purchase
from rules_core.toolkit.outcome import Note

MAXIMA = "normal-characteristic-maxima"


def _warned(found: Price, purchase: Purchase, text: str) -> Price:
    return replace(found, warnings=(*found.warnings, Note(text, purchase.id, warning=True)))


def _age(found: Price, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Price:
    if campaign.setting("power-level") == "heroic" or MAXIMA in buyer.owns:
        return found
    return _warned(found, purchase, "In a superheroic game, Age needs Normal Characteristic Maxima as well.")


def _maxima(found: Price, purchase: Purchase, _: Buyer, campaign: Campaign) -> Price:
    if campaign.setting("power-level") != "heroic":
        return found
    return _warned(found, purchase, "Normal Characteristic Maxima cannot be taken in a heroic game: everyone has them.")


def _susceptibility(found: Price, purchase: Purchase, _: Buyer, __: Campaign) -> Price:
    if {"interval", "instant"} & purchase.settings.keys():
        return found
    return _warned(found, purchase, "Susceptibility is priced as instant, as it does not say how often it hurts.")


DISADVANTAGE_CHECKS = {"age": _age, MAXIMA: _maxima, "susceptibility": _susceptibility}
