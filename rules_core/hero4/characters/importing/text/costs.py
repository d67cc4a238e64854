"""The cost that stands before or after a line."""

import re
from dataclasses import dataclass

MINUS = "-–—−"
_NUMBER = rf"[{MINUS}]?\d{{1,9}}"
_COST = rf"""(?:(?P<letter>[a-z])-(?=\d)|(?P<early>[um])(?=\d))?
    (?P<open>[(\[])?(?:(?P<active>\d{{1,4}})[um]?\ ?\((?=\d+[um]?\)))?(?P<points>{_NUMBER})
    (?:(?:-|\ (?=[um]\s))?(?P<mark>[um]))?(?(active)\))(?(open)[)\]])(?P<late>[um])?\*?"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_FIRST = re.compile(
    rf"""\s*+(?:[•*]\ |-\ (?=\d))?
    (?:{_COST}(?:\ (?:pts?|points?)(?::|\ -|(?=\t|\ \ ))|:|\ -(?=\ ))?|-++(?=\t|\ \ ))(?P<gap>\s++)(?=\S)""",
    _FLAGS,
)
_LAST = re.compile(
    rf"(?P<gap>\ [{MINUS}]\ |\ ?[:=]\ |\s\s|\s)(?:{_COST}|(?<=\s\s)-|(?<=\t)-)(?:\ ?(?:pts?|points?)\.?[)\]]?)?$",
    _FLAGS,
)
_IN_BRACKETS = re.compile(r"[(\[](\d+) ?(?:pts?|points?)\.?[)\]]$", re.IGNORECASE)
_END_CELL = re.compile(rf"(?:END:? ?)?[\[(]?(?:\d{{1,3}}(?:[-/]\d+|\+)?c?|[{MINUS}]+|var\.?|n/a)[\])]?(?: ?END)?", re.I)
_TAIL = 40


@dataclass(frozen=True)
class Cost:
    """`mark` is a slot's u, m or letter. `apart` says that more than one space sets it off from the words."""

    points: int
    active: int | None = None
    mark: str = ""
    bracketed: bool = False
    apart: bool = False


def whole(text: str) -> int:
    return -int(text[1:]) if text[0] in MINUS else int(text)


def cost_first(text: str) -> tuple[Cost, int] | None:
    """With where the words start."""
    found = _FIRST.match(text)
    return (_cost(found), found.end()) if found else None


def cost_last(text: str) -> tuple[Cost, int] | None:
    """With where the words end."""
    found = _LAST.search(_IN_BRACKETS.sub(r"(\1)", text), max(len(text) - _TAIL, 0))
    return (_cost(found), found.start()) if found and text[: found.start()].strip() else None


def is_cost(cell: str) -> bool:
    found = cost_first(f"{cell}\tx")
    return found is not None and found[1] > len(cell)


def is_end(cell: str) -> bool:
    """Whether it could stand in a column of END costs."""
    return bool(_END_CELL.fullmatch(cell))


def _cost(found: re.Match[str]) -> Cost:
    return Cost(
        points=whole(found["points"] or "0"),
        active=int(found["active"]) if found["active"] else None,
        mark=(found["mark"] or found["late"] or found["early"] or found["letter"] or "").lower(),
        bracketed=bool(found["open"]),
        apart=found["gap"] != " ",
    )
