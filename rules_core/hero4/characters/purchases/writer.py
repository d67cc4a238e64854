"""Writes a purchase as a line that reads back to it."""

import re

from rules_core.campaign import Campaign
from rules_core.hero4.characters.purchases.options import is_plain_subject
from rules_core.hero4.characters.purchases.pricing import AS_POWER, roll_of
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.line import writer
from rules_core.hero4.powers.specs import Spec
from rules_core.notation import roll

_PLAIN_SUBJECT = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’&.-](?=[^\W\d_]))*")
_PLURAL = re.compile(r"(?<=ss)es$|s$")


def purchase_label(purchase: Purchase, buyer: Buyer, campaign: Campaign, *, exact: bool = False) -> str:
    """Without its name and modifiers. `exact` puts the subject in square brackets, where nothing can misread it."""
    spec = ability(purchase.category, purchase.id, campaign)
    needs = roll_of(purchase, buyer, campaign)
    in_roll = ("levels",) if needs is not None and spec.per_level else ()
    settings = {key: each for key, each in purchase.settings.items() if key not in in_roll}
    head, options = writer.head_and_options(spec, settings)
    head = _with_single_count(head, spec)
    subject = writer.write_note(purchase.subject) if exact else f": {purchase.subject}" * bool(purchase.subject)
    return head + subject + writer.bracketed(options) + ("" if needs is None else f" {roll(needs)}")


def _with_single_count(head: str, spec: Spec) -> str:
    """A default is left unwritten, but one level still reads "+1 Skill Level"."""
    if spec.writes != f"{{count}} {head}":
        return head
    count = spec.parts["count"]
    return f"{parts.phrase(count, 1)} {_PLURAL.sub('', head)}" if count.default == 1 else head


def write_purchase(purchase: Purchase, buyer: Buyer, campaign: Campaign) -> str:
    spec = ability(purchase.category, purchase.id, campaign)
    plain = _PLAIN_SUBJECT.fullmatch(purchase.subject) and is_plain_subject(spec, purchase.subject)
    label = purchase_label(purchase, buyer, campaign, exact=not plain)
    build = Build(power=AS_POWER, modifiers=purchase.modifiers)
    name = writer.write_name(purchase.name, quote=True)
    return name + ", ".join([label, *writer.write_modifiers(purchase.modifiers, build, campaign)])
