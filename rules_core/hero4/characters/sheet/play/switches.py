"""Which Powers are on, and at what strength."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.characters.sheet.settled import settled
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.budget import most_within
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.frameworks.allocation import share_taken
from rules_core.hero4.powers.frameworks.costing import head_cost
from rules_core.hero4.powers.frameworks.framework import SIZE_NAMES, Framework
from rules_core.hero4.powers.specs import POWERS, Settings
from rules_core.hero4.powers.traits import traits
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Note

Choices = Mapping[str, bool | int]
"""By entry id: on, off, or the Active Points in use. A Power that is not named takes its default."""

DEFAULT = (
    "Every Power counts as on. Multipower slots and pool Powers that last are on from the top down, as far as they fit."
)
_OPPOSITE = {"growth": "shrinking", "shrinking": "growth"}


@dataclass(frozen=True, kw_only=True)
class Switch:
    """One Power. `line` has it at the strength in use, and `taken` is what it draws from its reserve or pool.

    One that `lasts` changes its owner while it is on; the others are used an action at a time.
    """

    line: Line
    on: bool
    lasts: bool
    taken: int = 0

    @property
    def entry(self) -> str:
        return self.line.entry.id


@dataclass(frozen=True)
class Switched:
    """`switches` are in the sheet's order. `free` is what each framework has left, perhaps below zero."""

    switches: tuple[Switch, ...]
    free: Mapping[str, int]
    faults: tuple[Note, ...]

    @property
    def on(self) -> list[Line]:
        return [each.line for each in self.switches if each.on]


def switched(sheet: Sheet, choices: Choices) -> Switched:
    """What is chosen draws on a reserve first, so it pushes out slots that are on only by default."""
    campaign = sheet.campaign
    heads = {each.entry.id: (each, each.entry.framework) for each in sheet.lines if each.entry.framework and each.line}
    free = {key: _room(head, campaign) for key, (head, _) in heads.items()}
    powers = [each for each in sheet.lines if each.build and each.cost]
    if strangers := choices.keys() - {each.entry.id for each in powers}:
        raise RulesError(f"There is no Power {quoted(min(strangers))} on this sheet to switch.")
    made: dict[str, Switch] = {}
    sizes: set[str] = set()
    for line in sorted(powers, key=lambda each: (each.entry.id not in choices, not _always_on(each))):
        assert line.build and line.cost
        key, parent, power = line.entry.id, line.entry.parent or "", line.build.power
        choice, lasts = choices.get(key, True), _lasts(line, campaign)
        used = line.cost.active if choice is True else min(max(choice, 0), line.cost.active)
        taken = share_taken(heads[parent][1].kind, line.entry.fixed, line.cost, used) if parent in heads else 0
        on = (choice is True or used > 0) and _OPPOSITE.get(power) not in sizes
        if taken and key not in choices:
            on = on and lasts and taken <= free[parent]
        if on:
            sizes.add(power)
            line = line if used == line.cost.active else _at_strength(line, campaign, used)
        if on and taken:
            free[parent] -= taken
        made[key] = Switch(line=line, on=on, lasts=lasts, taken=taken if on else 0)
    faults = tuple(_overdrawn(*heads[key], left) for key, left in free.items() if left < 0 and choices)
    return Switched(tuple(made[each.entry.id] for each in powers), free, faults)


def _overdrawn(head: Line, framework: Framework, left: int) -> Note:
    name = head.name or head.text
    return Note(f"{name}: its {SIZE_NAMES[framework.kind]} is overdrawn by {-left}.", framework.kind, warning=True)


def _always_on(line: Line) -> bool:
    return bool(line.build and line.build.modifier("always-on"))


@kept
def _room(head: Line, campaign: Campaign) -> int:
    framework = settled(head.entry, campaign).framework
    assert framework
    return head_cost(framework, campaign).points


@kept
def _lasts(line: Line, campaign: Campaign) -> bool:
    assert line.build
    found = traits(line.build, campaign)
    return found.target == "self" and found.duration != "instant"


@kept
def _at_strength(line: Line, campaign: Campaign, points: int) -> Line:
    """Dice are as many as the points buy. Other amounts, such as a Force Field's PD and ED, fall in proportion."""
    assert line.build and line.cost
    power = POWERS.get(line.build.power, campaign)
    if points < power.minimum:
        raise RulesError(f"{line_name(line, campaign)} does not work on fewer than {power.minimum} points.")
    share = Fraction(points, line.cost.active)

    def scaled(settings: Settings) -> Settings:
        return {
            key: whole_steps(value * share, 1) if power.parts[key].shape == "count" and type(value) is int else value
            for key, value in settings.items()
        }

    main = parts.main_part(power)
    if main and power.parts[main].shape == "dice":
        build = _fewer_dice(line, points, campaign)
    else:
        additions = tuple(replace(each, settings=scaled(each.settings)) for each in line.build.additions)
        build = replace(line.build, settings=scaled(line.build.settings), additions=additions)
    priced = cost(build, campaign)
    return replace(line, build=build, cost=priced, active=priced.active, end=end_cost(priced, campaign).end)


def _fewer_dice(line: Line, points: int, campaign: Campaign) -> Build:
    """Added dice count only where the points cover all of them."""
    assert line.build and line.cost
    pieces = line.cost.pieces
    whole = sum(sum(each.active for each in pieces[: place + 1]) <= points for place in range(len(pieces)))
    if whole:
        return replace(line.build, additions=line.build.additions[: whole - 1])
    return most_within(replace(line.build, additions=()), points, None, campaign)
