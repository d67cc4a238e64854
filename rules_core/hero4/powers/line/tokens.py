"""Cuts a line into clauses, and each clause into words, numbers, dice and bracketed groups."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

from rules_core.errors import RulesError, quoted
from rules_core.notation import plain, read_number

DICE, NOTE = "<dice>", "<note>"
SLOT, ANY_NUMBER, ANY_WORDS = "#", "_", "*"
Key = str | Fraction

_DASH = "[-−–—‐‑]"
_PART = r"(?:[½¼¾]|(?:1\ ?[/⁄]\ ?[24]|3\ ?[/⁄]\ ?4)(?!\d))"
_TOKEN = re.compile(
    rf"""(?P<note>\[(?:\\.|[^\\\]])*\])
    |(?P<sign>\+\ ?|(?<![\w#]){_DASH}|(?<=[^\W\d]){_DASH}(?={_PART}))?
     (?:(?P<dice>(?:\d{{1,9}}[\ -]?)?(?:½|1\ ?/\ ?2|\.5)?\ ?d6
            (?:(?:\+|{_DASH}|\ (?:\+|{_DASH})\ )\d(?![\d/½¼¾d]|\ {_PART}(?!\ ?end)))?(?:[kn]\b)?|1[- ]?pip\b)
       |(?P<whole>\d{{1,9}}?)\ ?(?P<part>{_PART})(?!\ ?end|\ ?dcv)
       |(?P<number>{_PART}|\d{{1,3}}(?:,\d{{3}})+(?![\dd])|\d{{0,15}}\.\d{{1,9}}|\d{{1,15}})
       |(?P<slot>[#_]))
     (?P<roll>{_DASH}(?!\w))?(?P<times>[x×](?![a-z\d]))?
    |(?P<per>(?:(?<=5)|(?<=pts)|(?<=points))/(?=(?:\d+\ ?)?(?:turn|min|hour|hr|day|week|month|season|year)))
    |(?P<word>w/(?!o)|(?-i:[A-Z](?:\.[A-Z]\b)+)|[^\W\d_½¼¾]+(?:['’](?:[st]|re)\b)?)
    |(?P<mark>\[.*|''|’’|[^\s.:'’])""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_DROPPED = {"a", "an", "the", "of", "with", "w/", "to", "in", "on", "for", "while", "when", "and", "at", "is", "vs"}
_DROPPED |= {"&", "+", "-", "/", "=", "@"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME: dict[str, Key] = {
    **{word: Fraction(value) for value, word in enumerate(_NUMBERS)},
    "half": Fraction(1, 2),
    "ø": Fraction(0),
    **dict.fromkeys(("v", "versus", "against"), "vs"),
    **dict.fromkeys(("pt", "pts"), "point"),
    **dict.fromkeys(("inch", "inches", "''"), '"'),
    **dict.fromkeys(("nc", "ncm", "noncom", "noncomb"), "noncombat"),
    **dict.fromkeys(("loc", "locs"), "location"),
    **dict.fromkeys(("def", "defence", "defences"), "defense"),
    **dict.fromkeys(("lvl", "lvls"), "level"),
    **dict.fromkeys(("min", "mins"), "minute"),
    **dict.fromkeys(("hr", "hrs"), "hour"),
    "hexes": "hex",
    "plus": "plus",
    "endurance": "end",
    "armour": "armor",
    "thru": "through",
    "atk": "attack",
    "conv": "conversation",
    "ctrl": "control",
    "dmg": "damage",
    "rng": "range",
    "xmit": "transmit",
    "°": "degree",
}
_OPENERS = {"(": ")", "{": "}"}
_DEEPEST = 4


@dataclass(frozen=True)
class Token:
    """`key` is what phrases match: a plain word, a number, `DICE` or `NOTE`. `roll` marks a number such as 14-."""

    key: Key
    start: int
    end: int
    text: str
    sign: str = ""
    roll: bool = False


@dataclass
class Group:
    """What stands in brackets. `mark` is the opening one."""

    mark: str
    start: int
    end: int = 0
    clauses: list["Clause"] = field(default_factory=list)


@dataclass
class Clause:
    """The text between two commas or semicolons."""

    start: int
    end: int = 0
    tokens: list[Token] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    notes: list[Token] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.tokens or self.groups or self.notes)


class LineError(RulesError):
    """A fault in one stretch of a line."""

    def __init__(self, line: str, start: int, end: int, advice: str) -> None:
        super().__init__(f"Cannot read {quoted(line[start:end].strip())} at character {start + 1}. {advice}")
        self.start, self.end = start, end


def _key(match: re.Match[str]) -> Key:
    if match["note"]:
        return NOTE
    if match["per"]:  # 5/minute is not 5 minutes.
        return "per"
    if match["dice"]:
        return DICE
    if match["part"] or match["number"]:
        return int(match["whole"] or 0) + (read_number(match["part"] or match["number"]) or Fraction(0))
    word = match["slot"] or plain(match[0]).lower().replace(".", "")
    if word in _SAME:
        return _SAME[word]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


def _tokens(line: str, start: int, end: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(line, start, end):
        begin = match.start() + len(match[0]) - len(match[0].lstrip())
        text = (match["dice"] or match[0]).strip()
        token = Token(_key(match), begin, match.end(), text, plain(match["sign"] or ""), bool(match["roll"]))
        if match["times"]:  # 8x reads as x8.
            yield Token("x", begin, begin, "x")
        yield token


@cache
def pattern(phrase: str) -> tuple[Token, ...]:
    """A phrase of the data. `#` is the number or dice that it sets, `_` any other number, and `*` any few words."""
    return tuple(token for token in _tokens(phrase, 0, len(phrase)) if token.key not in _DROPPED | {"(", ")", ","})


def clauses(line: str, start: int = 0, *, splits_at_plus: bool = True) -> list[Clause]:
    top = Group("", start, clauses=[Clause(start)])
    open_groups = [top]
    for token in _tokens(line, start, len(line)):
        if token.key != NOTE and token.text.startswith("["):
            raise LineError(line, token.start, len(line), "Its bracket is never closed.")
        if token.key in (",", ";") or (token.key == "plus" and splits_at_plus and len(open_groups) == 1):
            open_groups[-1].clauses.append(Clause(token.end))
            if token.key != "plus":
                continue
        if token.key in _OPENERS.values():
            if _OPENERS.get(open_groups[-1].mark) != token.key:
                raise LineError(line, token.start, token.end, "It closes a bracket that is not open.")
            open_groups.pop().end = token.end
        _add(token, open_groups)
        if len(open_groups) > _DEEPEST:
            raise LineError(line, token.start, len(line), "The brackets go too deep.")
    if len(open_groups) > 1:
        raise LineError(line, open_groups[-1].start, len(line), "Its bracket is never closed.")
    return [clause for clause in top.clauses if clause]


def _add(token: Token, open_groups: list[Group]) -> None:
    clause = open_groups[-1].clauses[-1]
    if not clause.end:
        clause.start = token.start
    clause.end = token.end
    if token.key in _OPENERS:
        clause.groups.append(Group(token.text, token.start, clauses=[Clause(token.end)]))
        open_groups.append(clause.groups[-1])
    elif token.key == NOTE:
        clause.notes.append(replace(token, text=re.sub(r"\\(.)", r"\1", token.text[1:-1], flags=re.DOTALL)))
    elif token.key not in _DROPPED and token.key not in _OPENERS.values():
        clause.tokens.append(token)
