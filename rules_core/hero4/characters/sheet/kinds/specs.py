"""The kinds of sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_core.hero4.characters.sheet.model import SheetKind

_EVERY_SECTION = ("power", "skill", "perk", "talent", "disadvantage", "package", "gear")
_MINDS: tuple[SheetKind, ...] = ("computer", "ai")
FOLLOWERS: tuple[SheetKind, ...] = ("follower", "automaton", *_MINDS)
STRUCTURES: tuple[SheetKind, ...] = ("vehicle", "base")
FORM_POWERS: Mapping[SheetKind, str] = {"form": "multiform", "duplicate": "duplication"}


@dataclass(frozen=True)
class KindSpec:
    """A kind that is not `budgeted` has no points of its own to stay within: its owner pays for what it costs.

    `holds` are the kinds that it may have as companions, and `fittings` the purchases that only some kinds make.
    """

    id: SheetKind
    name: str
    rule: str
    sections: tuple[str, ...] = _EVERY_SECTION
    holds: tuple[SheetKind, ...] = ()
    fittings: tuple[str, ...] = ()
    person: bool = False
    budgeted: bool = False

    @property
    def noun(self) -> str:
        name = self.name if self.id in ("follower", "form", "ai") else self.name.lower()
        return f"{'an' if name[0] in 'aA' else 'a'} {name}"


_FITTED = ("power", "skill", "perk", "talent", "disadvantage")
_OWNED = (*FOLLOWERS, *STRUCTURES)
KINDS: Mapping[str, KindSpec] = {
    each.id: each
    for each in (
        KindSpec(
            "character", "Character", "character-points", holds=(*_OWNED, *FORM_POWERS), person=True, budgeted=True
        ),
        KindSpec("follower", "Follower", "followers", holds=(*STRUCTURES, *FORM_POWERS), person=True),
        KindSpec("form", "Multiform form", "multiform#forms", holds=_OWNED, person=True, budgeted=True),
        KindSpec("duplicate", "Duplicate", "duplication#forms", holds=_OWNED, person=True, budgeted=True),
        KindSpec("vehicle", "Vehicle", "vehicle-characteristics", _FITTED, FOLLOWERS, ("reinforcement",)),
        KindSpec(
            "base", "Base", "base-characteristics", _FITTED, FOLLOWERS, ("base-location", "grounds", "reinforcement")
        ),
        KindSpec("automaton", "Automaton", "automatons#building", holds=_MINDS),
        KindSpec("computer", "Computer", "computers#normal", ("power", "skill", "talent"), fittings=("program",)),
        KindSpec("ai", "AI", "computers", ("power", "skill", "talent", "disadvantage"), fittings=("program",)),
    )
}
_FITTINGS = frozenset(each for kind in KINDS.values() for each in kind.fittings)


def suits(kind: SheetKind, section: str, ability_id: str) -> bool:
    """Whether this kind of sheet can buy it."""
    spec = KINDS[kind]
    if ability_id in _FITTINGS:
        return ability_id in spec.fittings
    return section in spec.sections and not (kind in STRUCTURES and section == "perk")


def is_installed(kind: SheetKind, owner: SheetKind) -> bool:
    """A computer in a vehicle or base stays out of that total, and is paid for by whoever owns both."""
    return kind in _MINDS and owner in STRUCTURES
