"""What the guided build's page asks of the core. The page keeps only the archetype, the picks and the words typed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.errors import RulesError
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, Characteristic
from rules_core.hero4.characters.sheet.document import Document, to_document
from rules_core.hero4.characters.sheet.problems import problems
from rules_core.hero4.characters.sheet.session import Options
from rules_core.hero4.characters.starting.advice import Advice, advise
from rules_core.hero4.characters.starting.draft import Draft, Offer, start_draft
from rules_core.hero4.characters.starting.suggestions import ARCHETYPES, Group, groups_for
from rules_core.toolkit.runner import campaign_for


def guide(
    archetype: str, picks: Sequence[str] | None = None, toggle: str | None = None, campaign: Options = None
) -> dict[str, Any]:
    """The cards, totals and advice, after taking or dropping the card `toggle`."""
    draft = _draft(archetype, picks, campaign)
    draft = draft.toggled(toggle) if toggle else draft
    sheet, advice = draft.sheet, advise(draft)
    return {
        "name": draft.archetype.name,
        "picks": sorted(draft.picks),
        "groups": [_group(draft, each) for each in groups_for(draft.archetype, draft.campaign)],
        "type": {"name": draft.type.name, "base": draft.type.base, **vars(draft.limits)},
        "totals": {
            "spent": sheet.total,
            "disadvantages": sheet.disadvantages,
            "available": sheet.available,
            "left": sheet.available - sheet.total,
        },
        "problems": _problems(draft, advice),
        "fixes": [vars(each) for each in advice.fixes],
    }


def guided_hero(
    id: str, archetype: str, picks: Sequence[str], name: str, about: Mapping[str, str], campaign: Options = None
) -> Document:
    draft = _draft(archetype, picks, campaign)
    if found := _problems(draft, advise(draft)):
        raise RulesError(found[0])
    told = {"tactics": draft.archetype.tactics, **{key: text for key, text in about.items() if text.strip()}}
    return to_document(replace(draft.sheet.character, id=id, name=name.strip() or draft.archetype.name, about=told))


def _draft(archetype: str, picks: Sequence[str] | None, campaign: Options) -> Draft:
    played = campaign_for({}, campaign)
    return start_draft(ARCHETYPES.get(archetype, played), picks, played)


def _problems(draft: Draft, advice: Advice) -> list[str]:
    return list(advice.messages) or [f"{each.text}: {each.message}" for each in problems(draft.sheet)]


def _group(draft: Draft, group: Group) -> dict[str, Any]:
    specs = (CHARACTERISTICS.get(key, draft.campaign) for key in group.cards[-1].characteristics)
    return {
        **{key: getattr(group, key) for key in ("name", "step", "one", "says", "typical")},
        "human": ", ".join(f"{_in_full(each)} {each.maxima['normal']}" for each in specs),
        "cards": [_card(draft, draft.offers[each.id]) for each in group.cards],
    }


def _card(draft: Draft, offer: Offer) -> dict[str, Any]:
    card = offer.card
    values = {**card.characteristics, **{key: f"+{more}" for key, more in card.adds.items()}}
    specs = ((CHARACTERISTICS.get(key, draft.campaign), value) for key, value in values.items())
    return {
        "id": card.id,
        "name": card.name,
        "says": card.says,
        "cost": offer.sheet.total,
        "earns": offer.sheet.disadvantages,
        "suggested": card.id in draft.archetype.picks,
        "gives": [
            *({"text": f"{_in_full(spec)} {value}", "rule": spec.rule} for spec, value in specs),
            *({"text": line.text, "rule": line.rule} for line in offer.sheet.lines),
        ],
    }


def _in_full(spec: Characteristic) -> str:
    return spec.aliases[0] if spec.aliases else spec.name.capitalize()
