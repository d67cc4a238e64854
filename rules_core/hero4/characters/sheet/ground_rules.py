"""Where a sheet goes past what its campaign allows."""

from collections.abc import Iterator
from fractions import Fraction

from rules_core.campaign import OPTIONS, Campaign
from rules_core.hero4.characters.limits import past_limit
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.defenses import Against
from rules_core.hero4.characters.sheet.play.gear import LOCATION_ROLLS
from rules_core.hero4.characters.sheet.play.profile import PlayProfile, play_profile
from rules_core.hero4.characters.sheet.problem import Problem
from rules_core.hero4.combat.damage_classes import AttackKind, classes_for_count
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.powers.blasts import blast_of, damage_classes_of
from rules_core.hero4.powers.costing import cost
from rules_core.notation import Number

_IN_PLAY = ("limit-damage-classes", "limit-defense", "limit-resistant", "limit-cv", "limit-spd")
# A limit's id, what is measured, its amount, and the entry that it belongs to.
_Measure = tuple[str, str, Number, str | None]
_DEFENSES: dict[str, Against] = {"PD": "physical", "ED": "energy"}


def campaign_problems(sheet: Sheet) -> Iterator[Problem]:
    campaign = sheet.chosen
    if not (campaign.settings or campaign.has_document):
        return
    if sheet.character.kind == "character":
        yield from _of_type(sheet, campaign)
    for option, name, amount, entry in _measures(sheet):
        if text := past_limit(option, name, amount, campaign):
            yield Problem(text, name, OPTIONS.get(option, None).rule, entry, f"{option}:{entry or name}")


def _of_type(sheet: Sheet, campaign: Campaign) -> Iterator[Problem]:
    """Options alone, as in a link, need not say what level the game is."""
    own, level = sheet.campaign.setting("power-level"), campaign.setting("power-level")
    base, points = campaign.limit("base-points"), sheet.character.base_points
    if own != level and (campaign.has_document or base is not None or "power-level" in campaign.settings):
        yield Problem(f"It is {own}, but the campaign is {level}.", "Power level", "heroic-and-superheroic")
    if base is not None and points != base:
        yield Problem(f"It has {points} base points, but the campaign gives {base}.", "Base points", "character-types")


def _measures(sheet: Sheet) -> Iterator[_Measure]:
    powers = (each for each in sheet.lines if each.build and each.active is not None)
    yield from (("limit-active", each.name or each.text, each.active or 0, each.entry.id) for each in powers)
    if not KINDS[sheet.character.kind].person or sheet.chosen.settings.keys().isdisjoint(_IN_PLAY):
        return
    usual = play_profile(sheet)
    resting = (each.entry for each in usual.switched.switches if each.lasts and not each.on)
    highest: dict[tuple[str, str, str | None], Number] = {}
    for profile in (usual, *(play_profile(sheet, {each: True}) for each in resting)):
        for option, name, amount, entry in _in_play(sheet, profile):
            highest[option, name, entry] = max(amount, highest.get((option, name, entry), amount))
    yield from ((option, name, amount, entry) for (option, name, entry), amount in highest.items())


def _in_play(sheet: Sheet, profile: PlayProfile) -> Iterator[_Measure]:
    yield "limit-spd", "SPD", profile.body.value("spd"), None
    for name, tally in (("OCV", profile.ocv), ("DCV", profile.dcv), ("ECV", profile.ecv)):
        yield "limit-cv", name, tally.value if tally else 0, None
    layers = profile.defenses.layers
    sources = [each.source for each in layers]
    locations = LOCATION_ROLLS if any(each.locations for each in layers) else (None,)
    for name, kind in _DEFENSES.items():
        met = [profile.defenses.against(kind, holding=sources, location=each) for each in locations]
        yield "limit-defense", f"Total {name}", max(each.total for each in met), None
        yield "limit-resistant", f"Resistant {name}", max(each.resistant for each in met), None
    for attack in profile.attacks:
        yield "limit-damage-classes", attack.name, _classes(attack, sheet), attack.entry


def _classes(attack: PlayAttack, sheet: Sheet) -> Number:
    """A Power's own Damage Classes and what STR adds to them, or else those of the dice."""
    campaign, blow = sheet.campaign, attack.maneuver and attack.maneuver.damage

    def of(dice: DamageDice) -> Fraction:
        kind: AttackKind = "nnd" if blow and blow.kind == "nnd" else dice.kind
        return classes_for_count(dice.count, kind, campaign) + dice.pips * dice.killing

    build = next((each.build for each in sheet.lines if each.entry.id == attack.entry), None)
    own = damage_classes_of(build, campaign) if build else None
    if build and own is not None:
        bare = blast_of(build, cost(build, campaign), campaign)
        return own + (of(attack.dice) - of(bare.dice) if attack.dice and bare else 0)
    return of(attack.dice) if attack.dice else 0
