"""The builder's edits, as its pickers send them."""

import json

import pytest

from rules_core import bridge, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.editor import edit_power, offer_modifiers
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.offers import modifier_price, power_price
from rules_core.hero4.powers.specs import MODIFIERS, POWERS

DICE = ["settings", "dice"]


def edited(line, *edits):
    for do, at, value in edits:
        reply = edit_power(line, {"do": do, "at": at, "value": value})
        assert (reply["refused"], reply["fault"]) == (None, None)
        line = reply["line"]
    return line


def costs(line):
    result = run("cost", {"power": line})
    return result["active"], result["real"]


def edits_of(control):
    if control["kind"] == "amount":
        return [{"do": "step", "at": control["at"], "value": by} for by in (1, -1)]
    if control["kind"] == "several":
        return [{"do": "toggle", "at": control["at"], "value": control["choices"][-1]["id"]}]
    values = [each["id"] for each in control.get("choices", ())][-2:] or [control["kind"] == "flag" or "a, (b]"]
    return [{"do": "set", "at": control["at"], "value": value} for value in values]


def test_looking_at_a_line_leaves_it_as_typed():
    assert edit_power("10d6 eb;ap ")["line"] == "10d6 eb;ap "


def test_a_power_is_built_from_nothing():
    line = edited(
        "",
        ("set", ["power"], "energy-blast"),
        ("set", DICE, "7"),
        ("step", DICE, 1),
        ("add", ["modifiers"], "armor-piercing"),
        ("add", ["modifiers"], "focus"),
        ("set", ["modifiers", 1, "settings", "kind"], "oif"),
        ("set", ["name"], "Zap"),
    )
    assert line.startswith("Zap: 8d6 Energy Blast")
    assert costs(line) == (60, 40)
    assert costs(edited(line, ("remove", ["modifiers", 0], None))) == (40, 27)


def test_killing_dice_step_by_damage_class_and_stop_at_a_pip():
    lines = ["1d6 RKA"]
    for by in (1, 1, 1, -1, -1, -1, -1, -1, -1):
        lines.append(edited(lines[-1], ("step", DICE, by)))
    dice = [edit_power(line)["form"]["controls"][0]["value"] for line in lines[1:]]
    assert dice == ["1d6+1", "1½d6", "2d6", "1½d6", "1d6+1", "1d6", "½d6", "1 pip", "1 pip"]


def test_an_addition_takes_a_limitation_of_ones_own():
    own = ["additions", 0, "modifiers"]
    line = edited(
        "8d6 EB",
        ("add", ["additions"], None),
        ("set", ["additions", 0, *DICE], "4d6"),
        ("add", own, "custom-limitation"),
        ("set", [*own, 0, "note"], "Only at noon"),
        ("set", [*own, 0, "value"], "-3/4"),
        ("step", [*own, 0, "value"], -1),
    )
    assert "Only at noon" in line
    assert costs(line) == (60, 50)


def test_an_advantage_is_limited_alone():
    assert costs(edited("8d6 EB, AP", ("add", ["modifiers", 0, "limits"], "focus"))) == (60, 50)


def test_another_power_keeps_the_name_and_modifiers():
    build = read_line(edited("Zap: 8d6 EB, OAF", ("set", ["power"], "flight")), BOOK).build
    assert (build.name, build.power, [each.id for each in build.modifiers]) == ("Zap", "flight", ["focus"])


@pytest.mark.parametrize(
    ("at", "value"),
    [(DICE, "lots"), (DICE, ""), (["modifiers", 0, "value"], "0.3"), (["modifiers", 4], None), (["name"], "x" * 2000)],
)
def test_a_bad_edit_is_refused_and_the_line_kept(at, value):
    reply = edit_power("8d6 eb, only at noon (-1)", {"do": "set", "at": at, "value": value})
    assert reply["refused"]
    assert reply["line"] == "8d6 eb, only at noon (-1)"


def test_unread_words_are_cut_out_of_the_line():
    reply = json.loads(bridge.call("edit_power", json.dumps({"line": '"🔥": 8d6 EB, zorp, OAF'})))["result"]
    assert [reply["fault"][key] for key in ("before", "words", "after")] == ['"🔥": 8d6 EB, ', "zorp", ", OAF"]


def test_offers_put_what_fits_first_and_leave_out_what_is_taken():
    offers = offer_modifiers('10" Flight', ["modifiers"], "advantage")
    misfits = [bool(each["misfit"]) for each in offers]
    assert misfits == sorted(misfits)
    assert next(each for each in offers if each["id"] == "armor-piercing")["misfit"]
    assert "no-range" not in [each["id"] for each in offer_modifiers("8d6 EB, No Range", ["modifiers"], "limitation")]


@pytest.mark.parametrize(
    ("power", "text"),
    [
        ("energy-blast", "5 per 1d6"),
        ("transform", "5 to 15 per 1d6"),
        ("growth", "5 per level"),
        ("desolidification", "40"),
    ],
)
def test_a_powers_price_in_a_list(power, text):
    assert power_price(POWERS.get(power, BOOK), BOOK).text == text


@pytest.mark.parametrize(
    ("modifier", "text"), [("focus", "-¼ to -1"), ("armor-piercing", "+½ or more"), ("charges", "Varies")]
)
def test_a_modifiers_price_in_a_list(modifier, text):
    assert modifier_price(MODIFIERS.get(modifier, BOOK), read_line("8d6 EB", BOOK).build, BOOK).text == text


def assert_controls_work(line, controls):
    for edit in (edit for control in controls for edit in edits_of(control)):
        reply = edit_power(line, edit)
        assert reply["form"], edit
        assert "Cannot read" not in (reply["refused"] or ""), edit


@pytest.mark.parametrize("power", POWERS.all(BOOK), ids=lambda power: power.id)
def test_every_control_of_every_power_works(power):
    line = edited("", ("set", ["power"], power.id))
    form = edit_power(line)["form"]
    assert_controls_work(line, form["controls"] + form["options"] + form["naming"])
    if form["can_add"]:
        assert edit_power(edited(line, ("add", ["additions"], None)))["form"]["additions"]


@pytest.mark.parametrize("spec", MODIFIERS.all(BOOK), ids=lambda spec: spec.id)
def test_every_modifier_can_be_added_and_set(spec):
    line = edited("8d6 EB", ("add", ["modifiers"], spec.id))
    assert_controls_work(line, edit_power(line)["form"]["modifiers"]["items"][0]["controls"])
