"""Hero Designer files. Every file here is model-written."""

import random
import re

import pytest

from rules_core.campaign import BOOK
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.hdc.tables import ABILITY_IDS, DISADVANTAGE_IDS, MODIFIER_IDS
from rules_core.hero4.characters.importing.opening import read_any
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.powers.specs import MODIFIERS, POWERS


def tag(name: str, xmlid: str, /, *inner: str, **attributes: object) -> str:
    listed = " ".join(f'{key.upper()}="{value}"' for key, value in attributes.items())
    return f'<{name} XMLID="{xmlid}" {listed}>{"".join(inner)}</{name}>\n'


def file(template: str = "Superheroic", **sections: str) -> str:
    body = "".join(f"<{key.upper()}>{inner}</{key.upper()}>" for key, inner in sections.items())
    return (
        f'\ufeff<?xml version="1.0" encoding="UTF-16"?>\n<CHARACTER TEMPLATE="builtIn.{template}.hdt">'
        '<BASIC_CONFIGURATION BASE_POINTS="75" DISAD_POINTS="50" EXPERIENCE="4"/>'
        '<CHARACTER_INFO CHARACTER_NAME="Zoë &amp; Co"><BACKGROUND>Born at sea.</BACKGROUND></CHARACTER_INFO>'
        f"{body}</CHARACTER>"
    )


def read(**sections: str) -> Found:
    return read_any(file(**sections), BOOK)


def points(found: Found) -> list[int]:
    return [each.points for each in cost_sheet(found.character, BOOK).lines]


def doubts(found: Found) -> str:
    return " ".join(doubt.text for row in found.rows for doubt in row.doubts)


OAF = tag("MODIFIER", "FOCUS", option="OAF", basecost=-1)
HALF = tag("ADDER", "PLUSONEHALFDIE", basecost=10)
PIERCING = tag("MODIFIER", "ARMORPIERCING", levels=1)
CHARGES = tag("MODIFIER", "CHARGES", option="FOUR", option_alias=4, basecost=-1)
SLOW = tag("MODIFIER", "SLOWRECOVERY", option="MINUTE")
TURNLY = tag("MODIFIER", "REGENEXTRATIME", option="TURN") + tag("MODIFIER", "SELFONLY", basecost=-0.5)


def test_the_head_and_characteristics() -> None:
    stats = "".join(
        tag(key, key, levels=n) for key, n in {"STR": 5, "DEX": 8, "PD": 2, "SPD": 1, "RUNNING": -1}.items()
    )
    found = read(template="Heroic", characteristics=stats)
    hero = found.character
    assert (hero.name, hero.heroic, hero.base_points, hero.most_disadvantages) == ("Zoë & Co", True, 75, 50)
    assert hero.characteristics == {"str": 15, "dex": 18, "pd": 5, "spd": 3}
    assert (hero.about, hero.experience[0].points, points(found)) == ({"background": "Born at sea."}, 4, [-2])


@pytest.mark.parametrize(
    ("element", "cost"),
    [
        (tag("POWER", "ENERGYBLAST", PIERCING, OAF, CHARGES, levels=8, input="PD"), 20),
        (tag("POWER", "RKA", HALF, levels=2), 40),
        (tag("POWER", "HKA", tag("ADDER", "MINUSONEPIP"), levels=1), 25),
        (tag("POWER", "HANDTOHANDATTACK", tag("MODIFIER", "HANDTOHANDATTACK", basecost=-0.5), levels=4), 12),
        (tag("POWER", "FLIGHT", tag("ADDER", "IMPROVEDNONCOMBAT", levels=1), levels=10), 25),
        (tag("POWER", "HEALING", TURNLY, levels=2), 20),
        (tag("POWER", "FORCEFIELD", levels=15, pdlevels=10, edlevels=5), 15),
        (tag("POWER", "ENTANGLE", tag("ADDER", "STOPSENSEGROUP", option="SIGHTGROUP"), levels=3), 40),
        (tag("POWER", "ENDURANCERESERVE", tag("POWER", "ENDURANCERESERVEREC", SLOW, levels=6), levels=100), 14),
        (tag("POWER", "DESOLIDIFICATION", basecost=40), 40),
        (tag("POWER", "INVISIBILITY", tag("ADDER", "NOFRINGE", basecost=10), option="NORMALSIGHT"), 30),
        (tag("STR", "STR", tag("MODIFIER", "NOFIGURED", basecost=-0.5), levels=15), 10),
        (tag("SKILL", "STEALTH", levels=2, characteristic="DEX"), 7),
        (tag("SKILL", "TACTICS", familiarity="Yes"), 1),
        (tag("SKILL", "COMBAT_LEVELS", levels=2, option="HTH"), 10),
        (tag("PERK", "CONTACT", levels=3, input="A harbor pilot"), 3),
        (tag("TALENT", "EIDETIC_MEMORY", basecost=5), 10),
        (tag("MANEUVER", "MANEUVER", display="Martial Block", alias="Parry", basecost=4), 4),
    ],
)
def test_costs_are_this_editions(element: str, cost: int) -> None:
    found = read(powers=element)
    assert points(found) == [cost]
    assert not found.character.entries[0].custom


def test_disadvantages() -> None:
    chosen = {"APPEARANCE": "ELEVEN", "CAPABILITIES": "MORE", "MOTIVATION": "WATCHING"}
    watched = tag("DISAD", "HUNTED", *(tag("ADDER", key, option=value) for key, value in chosen.items()))
    social = [
        tag("DISAD", "SOCIALLIMITATION", tag("ADDER", "OCCUR", basecost=5), input=each)
        for each in ("Secret ID", "Serf")
    ]
    found = read(disadvantages=watched + "".join(social))
    assert points(found) == [10, 15, 5]
    assert cost_sheet(found.character, BOOK).disadvantages == 30


def test_frameworks_lists_and_compound_powers() -> None:
    parts = tag("POWER", "FLIGHT", levels=10), tag("POWER", "ARMOR", pdlevels=4, edlevels=4)
    found = read(
        powers=tag("POWER", "ENERGYBLAST", levels=12, parentid=1, ultra_slot="Yes")
        + tag("MULTIPOWER", "GENERIC_OBJECT", OAF, id=1, basecost=60)
        + tag("POWER", "SUCCOR", levels=8, parentid=1)
        + tag("LIST", "GENERIC_OBJECT", OAF, id=2, alias="Harness")
        + tag("POWER", "COMPOUNDPOWER", *parts, parentid=2)
    )
    assert points(found) == [30, 3, 4, 10, 6]
    assert [each.parent for each in found.character.entries] == [None, "e1", "e1", None, None]


def test_what_is_unknown_is_kept_and_named() -> None:
    odd = tag("MODIFIER", "ODD", alias="Odd", basecost=0.5) + tag("ADDER", "FRILL", alias="Frill", basecost=5)
    found = read(
        powers=tag("POWER", "NOVEL", basecost=12)
        + tag("POWER", "FLIGHT", levels="x")
        + tag("POWER", "FLIGHT", odd, levels=10),
        equipment=tag("POWER", "RKA", levels=1, name="Dart gun", weight=2),
    )
    assert points(found) == [12, 0, 30, 0]
    assert [row.doubts[0].warning for row in found.rows if row.entry] == [True, True, False, False]
    assert all(each in doubts(found) for each in ("“Odd” (+½)", "“Frill” (+5)", "no usable number"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (file("Superheroic6E"), "6th edition"),
        (file("Mine", characteristics="<OMCV/>"), "6th edition"),
        (file("Vehicle"), "Vehicle template"),
        ("<?xml version='1.0'?><menu/>", "no Hero Designer character"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><CHARACTER>&b;</CHARACTER>', "DOCTYPE"),
        ("<CHARACTER>&b;</CHARACTER>", "undefined entity"),
        (file()[:-5], "cut short"),
        ("<CHARACTER>" * 99, "nested"),
        ("<CHARACTER>" + " " * 10**7, "10 MB"),
        (file(skills=tag("SKILL", "ACTING") * 1001), "1,000 entries"),
    ],
    ids=lambda each: each[:12],
)
def test_refusals(text: str, reason: str) -> None:
    with pytest.raises(RulesError, match=reason):
        read_any(text, BOOK)


def test_the_tables_name_only_what_exists() -> None:
    for table in (ABILITY_IDS, DISADVANTAGE_IDS, MODIFIER_IDS):
        for row in (each for each in table.get(None).rows.values() if each.to):
            kind, _, key = row.to.rpartition("/")
            spec = (
                ability(kind, key, BOOK)
                if kind not in ("", "power")
                else (POWERS if kind else MODIFIERS).get(key, BOOK)
            )
            named = {
                key.rstrip("?") for sets in (row.sets, *row.options.values(), *row.adders.values()) for key in sets
            }
            assert {*named, row.senses} - {"", "to", "changed"} <= spec.parts.keys(), row.to


def test_any_mix_of_ids_and_figures_is_read_and_costed() -> None:
    rng = random.Random(4)
    rows = {**ABILITY_IDS.get(None).rows, **MODIFIER_IDS.get(None).rows, **DISADVANTAGE_IDS.get(None).rows}

    def element(name: str, key: str, *inner: str) -> str:
        row = rows.get(key)
        adders = [each.partition(".") for each in (row.adders if row else ()) if rng.random() < 0.5]
        extras = (tag("ADDER", each, option=option or "TURN", levels=rng.choice((0, 2))) for each, _, option in adders)
        option = rng.choice([*(row.options if row else ()), "", "ALL"])
        levels, cost = rng.choice((0, 1, 3, 3, 8, -2, 10**8, "?")), rng.choice((0, 0.25, -1, 5))
        return tag(name, key, *extras, *inner, option=option, levels=levels, basecost=cost)

    modifiers = list(MODIFIER_IDS.get(None).rows)
    for section, table in (("powers", ABILITY_IDS), ("disadvantages", DISADVANTAGE_IDS)):
        keys = list(table.get(None).rows) * 3
        found = read(
            **{section: "".join(element("POWER", key, element("MODIFIER", rng.choice(modifiers))) for key in keys)}
        )
        lines = cost_sheet(found.character, BOOK).lines
        assert len(lines) == len(keys)
        assert not [note for line in lines for note in line.warnings if re.match("It counts as 0", note.text)]
