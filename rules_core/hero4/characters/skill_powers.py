"""Lets the Power builder take a Skill as players write it: `Stealth, OIF` is `3 points of Skills [Stealth 9-], OIF`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers import editor
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.controls import Path
from rules_core.hero4.powers.legality import modifier_warnings
from rules_core.hero4.powers.line.findings import Reading, Understood
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.toolkit.outcome import Note
from rules_core.toolkit.runner import campaign_for

AS_POWER = "skills-as-powers"


def read_power_or_skill(line: str, campaign: Campaign) -> Reading:
    return _skill_instead(line, campaign) or read_line(line, campaign)


def _skill_instead(line: str, campaign: Campaign) -> Reading | None:
    with suppress(RulesError):
        # “2 Skill Levels” would pass for 2 points of Skills.
        if read_line(line, campaign).build.power != AS_POWER:
            return None
    with suppress(RulesError):
        return _read_skill(line, campaign)
    return None


def _read_skill(line: str, campaign: Campaign) -> Reading | None:
    # These are slow to import, and ordinary Powers do not need them.
    from rules_core.hero4.characters.purchases import pricing, reader, specs, writer
    from rules_core.hero4.characters.purchases.purchase import Buyer

    if not (reading := reader.find_purchase(line, Buyer(), campaign, ("skill",))):
        return None
    purchase = reading.purchase
    points = pricing.price(replace(purchase, modifiers=()), Buyer(), campaign).points
    if not points:
        return None
    spec = specs.ability("skill", purchase.id, campaign)
    label = writer.purchase_label(purchase, Buyer(), campaign)
    build = Build(power=AS_POWER, settings={"points": points}, modifiers=purchase.modifiers, name=purchase.name)
    # The builder gives the warnings about modifiers itself.
    warnings = pricing.price(purchase, Buyer(), campaign).warnings
    doubts = [*reading.doubts, *(each for each in warnings if each not in modifier_warnings(build, campaign))]
    basis = purchase.settings.get("characteristic", spec.roll)
    if isinstance(basis, str) and not build.modifier("focus") and "familiarity" not in purchase.settings:
        doubts.append(Note(f"The roll assumes an average {basis.upper()}. The Skill cost tool takes yours.", AS_POWER))
    return Reading(replace(build, note=label), (Understood(0, line.strip(), label, spec.reference),), tuple(doubts))


def _power_line(line: str, options: Mapping[str, str] | None) -> str:
    campaign = campaign_for(options or {}, None)
    skill = _skill_instead(line, campaign) if line.strip() else None
    return write_line(skill.build, campaign) if skill else line


def edit_power(
    line: str, edit: Mapping[str, Any] | None = None, options: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """As the editor's own. A Skill stays as it was typed until an edit succeeds."""
    reply = editor.edit_power(_power_line(line, options), edit, options)
    return reply if edit and not reply["refused"] else reply | {"line": line}


def offer_modifiers(line: str, at: Path, kind: str, options: Mapping[str, str] | None = None) -> list[dict[str, Any]]:
    return editor.offer_modifiers(_power_line(line, options), at, kind, options)
