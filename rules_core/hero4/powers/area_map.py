"""Lays an area out on hexes."""

from collections.abc import Iterator
from itertools import count, islice

from rules_core.campaign import Campaign
from rules_core.hero4.powers.areas import Area
from rules_core.toolkit.outcome import Hex, Hexes

WIDEST = 49
"""Hexes across. Any more would be specks on a phone."""

_TURNS = ((0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1))
_CAPTIONS = {
    "any": "One way to place the hexes",
    "cone": "The cone spreads from the outlined hex",
    "line": "The line runs from the outlined hex",
    "explosion": "What is left in each hex",
}


def _ring(distance: int) -> Iterator[tuple[int, int]]:
    q, r = distance, 0
    if not distance:
        yield q, r
    for right, down in _TURNS:
        for _ in range(distance):
            yield q, r
            q, r = q + right, r + down


def _places(area: Area) -> Iterator[tuple[int, int, int]]:
    """Each hex, and its distance from the target hex."""
    if area.shape == "line":
        return ((step, 0, step) for step in range(area.size))
    if area.shape == "cone":
        return ((q, -step, step) for step in range(area.size) for q in range(step + 1))
    rings = range(area.size) if area.is_round else count()
    spiral = ((q, r, distance) for distance in rings for q, r in _ring(distance))
    return spiral if area.is_round else islice(spiral, area.size)


def fits(area: Area) -> bool:
    if area.shape == "any":
        return area.size <= Area("radius", (WIDEST + 1) // 2).hexes
    return (2 * area.size - 1 if area.is_round else area.size) <= WIDEST


def draw(area: Area, campaign: Campaign) -> Hexes:
    looks = [_look(area, distance, campaign) for distance in range(WIDEST)]
    hexes = (Hex(q, r, *looks[distance], marked=not distance) for q, r, distance in _places(area))
    return Hexes(_CAPTIONS.get(area.shape, "The target hex is outlined"), area.words, tuple(hexes))


def _look(area: Area, distance: int, campaign: Campaign) -> tuple[str, float]:
    if distance < area.hole:
        return "", 0
    if area.fade is None:
        return "", 1
    left = area.fade.left(distance, campaign)
    short = "+1" if left.endswith("pip") else left.replace("d6", "").partition(" ")[0]
    return short, round(1 - area.fade.lost(distance) / area.fade.bands, 2)
