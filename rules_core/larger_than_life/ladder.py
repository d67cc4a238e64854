"""Power levels and their dice, and how bonuses and penalties move between them."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.reading import read_list, read_whole
from rules_core.toolkit.outcome import Step

GAME = "larger-than-life"
RULE = "ltl-power-dice"
BONUSES = "ltl-bonuses"
MOST_SIDES = 100


@dataclass(frozen=True)
class Rung:
    id: str
    name: str
    sides: int


@dataclass(frozen=True)
class Limits:
    largest_die: int


RUNGS = Table(f"{GAME}/tables/ladder", Rung)
LIMITS = Figures(f"{GAME}/figures/power", Limits)


@dataclass(frozen=True)
class Ladder:
    """The sides of each level's die, from level 1. `assumed` marks ours, as against the user's own."""

    dice: tuple[int, ...]
    assumed: bool = False

    def level_of(self, sides: int) -> int:
        if sides not in self.dice:
            raise RulesError(f"The ladder has no d{sides}.", "ladder")
        return self.dice.index(sides) + 1

    def die_at(self, level: int) -> int | None:
        return self.dice[level - 1] if 1 <= level <= len(self.dice) else None

    def needed_die(self, level: int) -> int:
        if (sides := self.die_at(level)) is None:
            raise RulesError(missing_die(level), "ladder")
        return sides

    def step(self, label: str, level: int) -> Step:
        sides = self.die_at(level)
        return Step(f"{label}: level {level}", die_name(sides), RULE, "ltl-ladder" if self.assumed and sides else None)


def missing_die(level: int) -> str:
    return f"The chapter gives no die for level {level}. Add your own to the ladder, under Our assumptions."


def die_name(sides: int | None) -> str:
    return f"d{sides}" if sides else "no die"


def read_ladder(text: str) -> Ladder:
    """`d4, d6, d8` or `4 6 8`."""
    items = read_list(text, r",;\s")
    dice = tuple(read_whole(re.sub(r"^1?[dD](?=\d)", "", str(each)), 2, MOST_SIDES) for each in items)
    if not dice or any(smaller >= larger for smaller, larger in pairwise(dice)):
        raise RulesError("List each die once, smallest first, as in d4, d6, d8.")
    return Ladder(dice)


def assumed_ladder(campaign: Campaign) -> Ladder:
    return Ladder(tuple(each.sides for each in RUNGS.all(campaign)), assumed=True)


@dataclass(frozen=True)
class Shift:
    """Levels of bonus, less penalties. `extreme` lifts the limit of d20; `hold_top` bars the step to or from it."""

    levels: int
    extreme: bool = False
    hold_top: bool = False


def shifted(label: str, sides: int, shift: Shift, ladder: Ladder, campaign: Campaign) -> tuple[int, list[Step]]:
    """The die that a Power rolls once its bonuses and penalties are counted."""
    start = ladder.level_of(sides)
    if not shift.levels:
        return sides, [Step(label, die_name(sides), RULE)]
    largest = LIMITS.get(campaign).largest_die
    top = sum(each <= largest for each in ladder.dice)
    level = start + shift.levels
    steps = [ladder.step(label, start), Step("Bonuses and penalties", f"{shift.levels:+}", BONUSES)]
    if shift.hold_top and largest in ladder.dice and (start >= top) != (level >= top):
        level = top if start >= top else top - 1
        steps.append(Step(f"The GM allows no step to or from d{largest}", f"level {level}", f"{BONUSES}#limits"))
    # A ladder that ends short of the limit lacks a die, which is asked for below.
    if level > top and ladder.dice[-1] >= largest and not shift.extreme:
        level = top
        steps.append(Step(f"Power stops at d{largest}", f"level {level}", f"{BONUSES}#limits", "ltl-d20-limit"))
    if level < 1:
        level = 1
        steps.append(Step("There is no smaller die", "level 1", f"{BONUSES}#limits", "ltl-lowest-die"))
    return ladder.needed_die(level), [*steps, ladder.step("Rolls at", level)]


def shifted_difficulty(sides: int, levels: int, ladder: Ladder) -> tuple[int, list[Step]]:
    """A difficulty has no stated limit, so one past the ladder needs a die from the user."""
    if not levels:
        return sides, [Step("Difficulty", die_name(sides), "ltl-difficulties")]
    start = ladder.level_of(sides)
    level = max(start + levels, 1)
    change = Step("Harder or easier", f"{levels:+}", BONUSES, "ltl-lowest-die" if start + levels < 1 else None)
    return ladder.needed_die(level), [ladder.step("Difficulty", start), change, ladder.step("Rolls at", level)]
