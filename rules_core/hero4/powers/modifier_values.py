"""What each Advantage and Limitation on a build is worth. Limitations are negative."""

from contextlib import suppress
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.endurance import NO_END_OPTION
from rules_core.hero4.powers import advantage_values, limitation_values, parts
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.hero4.powers.worth import Worth

_END_LIMITATIONS = ("costs-end", "increased-endurance")
_SPECIAL = {**advantage_values.SPECIAL, **limitation_values.SPECIAL}


def worth(modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    if modifier.id == CUSTOM:
        return Worth(modifier.value or Fraction(0))
    if modifier.id in _END_LIMITATIONS and campaign.uses(NO_END_OPTION):
        return Worth(Fraction(0), "no-endurance-scope")
    spec = MODIFIERS.get(modifier.id, campaign)
    priced = list(parts.priced(spec, modifier.settings, campaign))
    value = (spec.value + sum(each.value for each in priced)) * prod(each.times for each in priced)
    summed = Worth(value, next((each.ruling for each in priced if each.ruling), None))
    return _SPECIAL[spec.id](summed, modifier, build, campaign) if spec.id in _SPECIAL else summed


def value_of(modifier: Modifier, build: Build, campaign: Campaign) -> Fraction | None:
    """None where the rules give this choice no value."""
    with suppress(RulesError):
        return worth(modifier, build, campaign).value
    return None
