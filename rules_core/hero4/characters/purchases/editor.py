"""The controls of a Skill, Perk, Talent or Disadvantage. They, and the edits that they send, are a Power's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.purchases.pricing import AS_POWER, price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.purchases.specs import Ability, ability
from rules_core.hero4.characters.purchases.writer import write_purchase
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.controls import Control, modifier_list, part_controls, points_pricer, text_control
from rules_core.hero4.powers.editor import Edit, edited
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.hero4.powers.line.writer import write_line

_RIVALS = {"levels": "familiarity", "familiarity": "levels"}


def purchase_editor(line: str, change: Mapping[str, Any] | None, buyer: Buyer, campaign: Campaign) -> dict[str, Any]:
    """`refused` says why a change failed. `fault` cuts an unreadable line around the words at fault."""
    refused = fault = form = None
    if change:
        try:
            line = _changed_line(line, change, buyer, campaign)
        except RulesError as error:
            refused = error.message
    try:
        form = _form(read_purchase(line, buyer, campaign).purchase, buyer, campaign)
    except RulesError as error:
        start, end = (error.start, error.end) if isinstance(error, LineError) else (0, 0)
        fault = {"message": error.message, "before": line[:start], "words": line[start:end], "after": line[end:]}
    return {"line": line, "refused": refused, "fault": fault, "form": form}


def _changed_line(line: str, change: Mapping[str, Any], buyer: Buyer, campaign: Campaign) -> str:
    if not change.get("at") or "do" not in change or change.keys() - {"do", "at", "value"}:
        raise RulesError("A change says what to do, and at which control.")
    edit = Edit(**change)
    purchase = read_purchase(line, buyer, campaign).purchase
    if list(edit.at) == ["subject"]:
        purchase = replace(purchase, subject=" ".join(str(edit.value).split()))
    else:
        spec = ability(purchase.category, purchase.id, campaign)
        purchase = edited(purchase, edit.at, edit, spec, campaign)
        if edit.at[0] == "settings":
            purchase = _without_clashes(purchase, str(edit.at[-1]), spec, campaign)
    written = write_purchase(purchase, buyer, campaign)
    read_purchase(written, buyer, campaign)  # The pickers must never leave a line that cannot be read.
    return written


def _without_clashes(purchase: Purchase, key: str, spec: Ability, campaign: Campaign) -> Purchase:
    """A Familiarity cannot be raised, and only a Background Skill keeps its Everyman point once it is more."""
    settings = dict(purchase.settings)
    if key in settings:
        settings.pop(_RIVALS.get(key, ""), None)
    if "everyman" in settings and spec.group != "Background":
        if key == "everyman":
            settings.pop("levels", None)
            settings["familiarity"] = True
        elif "familiarity" not in settings:
            del settings["everyman"]
    return replace(purchase, settings=parts.checked(spec, settings, campaign))


def _form(purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Control:
    """`as_power` is the line to give `offer_modifiers`. A Disadvantage takes no modifiers."""
    spec = ability(purchase.category, purchase.id, campaign)
    priced = price(purchase, buyer, campaign)
    own = part_controls(spec, purchase.settings, [], points_pricer(spec, purchase.settings, campaign, False), campaign)
    leads = [part.shape != "flag" or purchase.category == "disadvantage" for part in spec.parts.values()]
    if not any(leads):
        leads = [True] * len(leads)
    subject = text_control(["subject"], spec.subject or "Note", purchase.subject)
    power = Build(power=AS_POWER, settings={"points": max(priced.points, 1)}, modifiers=purchase.modifiers)
    modifiable = purchase.category != "disadvantage"
    return {
        "title": spec.name,
        "rule": spec.reference,
        "points": priced.points,
        "roll": priced.roll,
        "controls": [subject] * bool(spec.subject) + [each for each, lead in zip(own, leads, strict=True) if lead],
        "options": [each for each, lead in zip(own, leads, strict=True) if not lead],
        "naming": [text_control(["name"], "Name", purchase.name)] + [subject] * (not spec.subject),
        "modifiers": modifier_list(purchase.modifiers, ["modifiers"], power, campaign) if modifiable else None,
        "as_power": write_line(power, campaign) if modifiable else None,
    }
