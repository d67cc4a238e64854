"""Luck and Unluck Rolls: each die that shows the right face is one level."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution, total_of
from rules_core.dice.rolling import face_values


@dataclass(frozen=True)
class LuckFigures:
    lucky_face: int
    unlucky_face: int


FIGURES = Figures("hero4/figures/luck-rolls", LuckFigures)


def counted_face(unlucky: bool, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    return figures.unlucky_face if unlucky else figures.lucky_face


def levels_rolled(faces: Sequence[int], unlucky: bool, campaign: Campaign) -> int:
    return faces.count(counted_face(unlucky, campaign))


def level_chances(dice: int, unlucky: bool, campaign: Campaign) -> Distribution:
    return total_of([tuple(levels_rolled([face], unlucky, campaign) for face in face_values(6))] * dice)
