"""The sizes of areas, their maps, and how Explosions fade."""

import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view
from site_plugins.cli.tools import run_command

SIZES = [
    # The book's examples.
    ("6d6 EB, AE Radius", "radius", 3, 19),
    ("6d6 EB, AE Line", "line", 12, 12),
    ("6d6 EB, AP, AE Line", "line", 18, 18),
    ("4d6 Flash, Nonselective Area Effect (radius)", "radius", 4, 37),
    ("2d6 EB, AE Cone", "cone", 3, 6),
    # Ours.
    ("9d6 EB, AE Radius", "radius", 5, 61),
    ("9d6 EB, AE Radius, x2 radius, Selective, OAF", "radius", 10, 271),
    ("8d6 EB, AE Any Area, x4 hexes", "any", 16, 16),
    ("8d6 EB, AE One Hex", "one-hex", 1, 1),
    ("4d6 EB, AE Radius, plus 4d6, x2 END", "radius", 4, 37),
    ('8d6 EB, AE Radius, Hole in the Middle (2" hole)', "radius", 5, 54),
    ("8d6 EB, Explosion", "explosion", 8, 169),
    ('3" radius Darkness', "radius", 3, 19),
]


def block(kind, **args):
    return next((each for each in view("area", args)["blocks"] if each["kind"] == kind), None)


@pytest.mark.parametrize(("line", "shape", "size", "hexes"), SIZES)
def test_the_map_fills_as_many_hexes_as_the_cost_tool_counts(line, shape, size, hexes):
    assert run("cost", {"power": line})["area"] == {"shape": shape, "size": size, "hexes": hexes}
    assert len({(each["q"], each["r"]) for each in block("hexes", power=line)["hexes"] if each["strength"]}) == hexes


@pytest.mark.parametrize(
    ("line", "rings"),
    [
        ("2½d6 EB, Explosion, AP", '0" 2½d6, 1" 1½d6, 2" ½d6'),
        ("1d6+1 RKA, Explosion", '0" 1d6+1, 1" 1d6, 2" ½d6, 3" 1 pip'),
        ("2d6 EB, NND, Explosion", '0" 2d6, 1" 1½d6, 2" 1d6, 3" ½d6'),
        ("2d6 Flash, Explosion", '0" 2d6, 1" 1½d6, 2" 1d6, 3" ½d6'),
        ("1d6 Major Transform, Explosion", '0" 1d6, 1" ½d6'),
        ("10 STR Telekinesis, Explosion", '0" 15 points, 1" 10 points, 2" 5 points'),
        ('2d6 EB, Explosion (+3/4), Hole in the Middle (1" hole)', '1" 2d6, 2–3" 1d6'),
    ],
)
def test_an_explosion_fades_ring_by_ring(line, rings):
    assert ", ".join(" ".join(row) for row in block("grid", power=line)["rows"]) == rings


def test_the_books_explosion_drops_its_highest_dice_first():
    grid = block("grid", power="8d6 EB, Explosion", faces="1 2 3 3 4 5 6 6", distance=2)
    assert [list(grid["rows"][at][2:]) for at in (0, *grid["marked"])] == [["30", "9"], ["18", "5"]]


@pytest.mark.parametrize(("distance", "effect"), [(0, "nothing"), (1, "7d6"), (7, "1d6"), (8, "nothing")])
def test_the_effect_at_a_distance(distance, effect):
    line = "8d6 EB, Explosion, Hole in the Middle (one hex)"
    assert run("area", {"power": line, "distance": distance})["effect"] == effect


@pytest.mark.parametrize(
    ("line", "words"),
    [('8d6 EB, Area Effect (8" radius)', 'its points give 4"'), ("8d6 EB, AE One Hex, x2 size", "cannot be doubled")],
)
def test_a_size_that_was_not_bought_is_warned_of(line, words):
    assert any(note["warning"] and words in note["text"] for note in view("cost", {"power": line})["notes"])


def test_a_vast_area_is_measured_but_not_drawn():
    line = "20d6 EB, AE Radius, x1024 size"
    assert (run("area", {"power": line})["size"], block("hexes", power=line)) == (10_240, None)


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"power": "8d6 EB"}, "power"),
        ({"power": "8d6 EB, Area Effect"}, "power"),
        ({"power": "8d6 EB, Explosion", "faces": "1 2"}, "faces"),
    ],
)
def test_what_cannot_be_drawn_is_refused(args, field):
    with pytest.raises(RulesError) as caught:
        run("area", args)
    assert caught.value.field == field


def test_the_terminal_prints_the_map():
    lines = [line.split() for line in run_command("area", ["power=2d6 EB, Explosion"]).splitlines()]
    middle = lines.index(["1", "[2]", "1"])
    assert lines[middle - 1] == lines[middle + 1] == ["1", "1"]
