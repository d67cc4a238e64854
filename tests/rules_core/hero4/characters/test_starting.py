"""The ready-made characters and the guided build."""

import json
import random

import pytest

from rules_core import RulesError
from rules_core.campaign import BOOK
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.limits import type_of
from rules_core.hero4.characters.sheet.problems import problems
from rules_core.hero4.characters.starting.guide import guide, guided_hero
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from rules_core.hero4.characters.starting.suggestions import ARCHETYPES

every_archetype = pytest.mark.parametrize("archetype", [each.id for each in ARCHETYPES.all(BOOK)])


def stored_sheet(document):
    return cost_sheet(read_character(json.loads(json.dumps(document))), BOOK)


def hero(archetype, picks):
    return stored_sheet(guided_hero("new", archetype, picks, "Test", {}))


def cards(view):
    return [card for group in view["groups"] for card in group["cards"]]


@pytest.mark.parametrize("ready", READY_MADES.all(BOOK), ids=lambda each: each.id)
def test_a_ready_made_is_legal_and_spends_its_points_exactly(ready):
    sheet = stored_sheet(ready_made("new", ready.id))
    assert problems(sheet) == []
    assert (sheet.character.id, sheet.character.name) == ("new", ready.name)
    assert set(sheet.character.about) == {"background", "personality", "tactics"}
    if ready.kind == "character":
        assert sheet.total == sheet.available == type_of(sheet.character, BOOK).total
    else:
        assert sheet.total == ready.points


@every_archetype
def test_an_archetype_starts_legal_with_every_point_spent(archetype):
    view = guide(archetype)
    sheet = hero(archetype, view["picks"])
    assert problems(sheet) == view["problems"] == []
    assert sheet.total == sheet.available == 250
    assert len({card["id"] for card in cards(view)}) == len(cards(view))
    for group in view["groups"]:
        assert not group["one"] or sum(card["suggested"] for card in group["cards"]) == 1


@every_archetype
def test_any_choices_are_legal_or_come_with_fixes_that_lead_to_a_legal_hero(archetype):
    chance = random.Random(archetype)
    ids = [card["id"] for card in cards(guide(archetype))]
    for share in (0, 0.3, 0.6):
        view = guide(archetype, [each for each in ids if chance.random() < share])
        taken = [card for card in cards(view) if card["id"] in view["picks"]]
        assert sum(card["cost"] for card in taken) == view["totals"]["spent"]
        for _ in ids:
            if not view["problems"]:
                break
            view = guide(archetype, view["picks"], chance.choice(view["fixes"])["card"])
        assert problems(hero(archetype, view["picks"])) == []


def test_overspending_says_what_to_change_and_makes_no_hero():
    view = guide("brick", toggle="stealth")
    assert view["problems"] == ["You have spent 3 points more than you have. Give something up."]
    assert "saving 3" in view["fixes"][0]["label"]
    with pytest.raises(RulesError, match="3 points more"):
        hero("brick", view["picks"])


def test_a_choice_of_one_replaces_the_last_and_a_card_no_longer_offered_is_passed_over():
    picks = guide("brick", [*guide("brick")["picks"], "withdrawn"], "str-50")["picks"]
    assert "str-50" in picks
    assert not {"str-60", "withdrawn"} & set(picks)


def test_an_unknown_archetype_is_named():
    with pytest.raises(RulesError, match="brik"):
        guide("brik")
