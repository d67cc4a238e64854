"""Reads dice as players write them: `3d6`, `4½d6`, `2d6+1`, `4d6kh3`, `d%`, `3d6 vs 11-`."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules_core.errors import RulesError, quoted
from rules_core.notation import plain

MOST_DICE = 1000
MOST_SIDES = 1000

LONGEST_TEXT = 2000
_TARGET = re.compile(r"(?:vs?\.?|versus|against|<=|≤) *(-?\d{1,4}) *(?:-|or less)?$")
_BARE_TARGET = re.compile(r"(\d{1,2}) *(?:-|or less)")
_SIGN = re.compile(r" *([+-]?) *")
# "41/2d6" is how 4½d6 comes out of a PDF, and 20½ dice are never written so.
_DICE = re.compile(
    r"(?:(?P<count>\d+)? *(?P<half>1 */ *2|[.,]5|(?:and +a +)?half(?: +a)?)|(?P<whole>\d*)) *"
    r"(?:d *(?P<sides>\d+|%)|dice|die|d(?![a-z]))"
    r"(?: *(?P<keep>kh|kl|k|dh|dl) *(?P<kept>\d+))?"
)
_CONSTANT = re.compile(r"\d{1,6}(?![\d/.])")
_FACTOR = re.compile(r" *[x*] *(\d{1,6})")
_BRACKETED = re.compile(r"\(([^()]*)\) *(?:[x*] *(\d{1,6}))?")


@dataclass(frozen=True)
class Group:
    """Like dice thrown together. `keep` counts the highest dice, or if negative the lowest; 0 is all."""

    count: int
    sides: int = 6
    half: bool = False
    keep: int = 0
    factor: int = 1

    @property
    def thrown(self) -> int:
        return self.count + self.half

    def __str__(self) -> str:
        count = f"{self.count or ''}½" if self.half else str(self.count)
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        factor = f"×{abs(self.factor)}" if abs(self.factor) != 1 else ""
        return f"{count}d{self.sides}{keep}{factor}"


@dataclass(frozen=True)
class Expression:
    """A sum of dice and a constant, perhaps rolled against a `target` or less."""

    groups: tuple[Group, ...]
    constant: int = 0
    target: int | None = None

    @property
    def thrown(self) -> int:
        return sum(group.thrown for group in self.groups)

    def __str__(self) -> str:
        dice = "".join(f"{'-' if group.factor < 0 else '+'}{group}" for group in self.groups).removeprefix("+")
        constant = f"{self.constant:+}" if self.constant else ""
        return dice + constant + ("" if self.target is None else f" vs {self.target}-")


class _Term(NamedTuple):
    groups: tuple[Group, ...]
    constant: int
    end: int

    def times(self, factor: int) -> "_Term":
        groups = tuple(replace(group, factor=group.factor * factor) for group in self.groups)
        return _Term(groups, self.constant * factor, self.end)


def tidied(text: str) -> str:
    """In lower case with single spaces, and short enough to be dice."""
    if len(written := " ".join(plain(text).lower().split())) > LONGEST_TEXT:
        raise RulesError(f"That is {len(written):,} characters; the limit for dice is {LONGEST_TEXT:,}.")
    return written


def parse(text: str) -> Expression:
    written = tidied(text)
    if bare := _BARE_TARGET.fullmatch(written):
        return Expression((Group(3),), target=int(bare[1]))
    target = _TARGET.search(written)
    total = _sum(written[: target.start()].rstrip() if target else written)
    expression = Expression(total.groups, total.constant, int(target[1]) if target else None)
    if not expression.thrown:
        raise RulesError(f"{quoted(text)} has no dice. Write them like 3d6, 4½d6 or 2d6+1.")
    if expression.thrown > MOST_DICE:
        raise RulesError(f"That is more than {MOST_DICE:,} dice, the limit for one roll.")
    return expression


def _sum(text: str) -> _Term:
    groups: tuple[Group, ...] = ()
    constant = position = 0
    while position < len(text):
        sign = _SIGN.match(text, position)
        assert sign is not None
        term = _term(text, sign.end()) if sign[1] or not position else None
        if term is None:
            raise RulesError(f"Cannot read {quoted(text[position:].strip())}. Write dice like 3d6, 4½d6 or 2d6+1.")
        term = term.times(-1 if sign[1] == "-" else 1)
        groups, constant, position = groups + term.groups, constant + term.constant, term.end
    return _Term(groups, constant, position)


def _term(text: str, start: int) -> _Term | None:
    if bracketed := _BRACKETED.match(text, start):
        return _sum(bracketed[1].strip())._replace(end=bracketed.end()).times(_factor(bracketed[2] or "1"))
    if dice := _DICE.match(text, start):
        term = _Term((_group(dice),), 0, dice.end())
    elif constant := _CONSTANT.match(text, start):
        term = _Term((), int(constant[0]), constant.end())
    else:
        return None
    factor = _FACTOR.match(text, term.end)
    return term._replace(end=factor.end()).times(_factor(factor[1])) if factor else term


def _factor(digits: str) -> int:
    if not int(digits):
        raise RulesError("Multiplying by 0 leaves nothing to roll.")
    return int(digits)


def _group(dice: re.Match[str]) -> Group:
    half = bool(dice["half"])
    count = int(dice["count"] or 0) if half else int(dice["whole"] or 1)
    sides = 100 if dice["sides"] == "%" else int(dice["sides"] or 6)
    if not 2 <= sides <= MOST_SIDES:
        raise RulesError(f"A die has 2 to {MOST_SIDES:,} sides, unlike {quoted(dice[0])}.")
    if half and (sides != 6 or dice["keep"]):
        raise RulesError(f"Only plain d6 have a half die, unlike {quoted(dice[0])}.")
    if not dice["keep"]:
        return Group(count, sides, half)
    kept = count - int(dice["kept"]) if dice["keep"].startswith("d") else int(dice["kept"])
    if not 1 <= kept <= count:
        raise RulesError(f"{quoted(dice[0])} must keep from 1 to {count} dice.")
    return Group(count, sides, keep=-kept if dice["keep"] in ("kl", "dh") else kept)
