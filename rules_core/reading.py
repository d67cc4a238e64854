"""Reads one value, typed or as a person wrote it, or says what is wrong with it."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rules_core.errors import RulesError, quoted, unknown
from rules_core.notation import Number, number, plain, read_number

_YES = {"true", "yes", "y", "on", "1"}
_NO = {"false", "no", "n", "off", "0"}
_TRAILING_MARK = re.compile(r'(?<=\d) *["-]$')  # As in 12" and 11-.


def read_flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _YES | _NO:
        raise RulesError(f"{quoted(value)} is neither true nor false.")
    return word in _YES


def read_fraction(value: object, low: Number, high: Number) -> Fraction:
    figure = read_number(_TRAILING_MARK.sub("", plain(str(value))))
    if figure is None:
        raise RulesError(f"{quoted(value)} is not a number from {number(low)} to {number(high)}.")
    if not low <= figure <= high:
        raise RulesError(f"{number(figure)} is out of range: use {number(low)} to {number(high)}.")
    return figure


def read_whole(value: object, low: int, high: int) -> int:
    figure = read_fraction(value, low, high)
    if figure.denominator != 1:
        raise RulesError(f"{quoted(value)} is not a whole number.")
    return int(figure)


def read_list(value: object, separators: str) -> list[object]:
    """The items of a list, or of text split at any of `separators`."""
    if isinstance(value, list | tuple):
        return list(value)
    return [item.strip() for item in re.split(f"[{separators}]", str(value)) if item.strip()]


def name_key(name: object) -> str:
    """A name without its case, spaces and punctuation, so that `Move Through` meets `move-through`."""
    return re.sub(r"[\s_'.,()]|(?<=\w)-", "", plain(str(name)).lower())


def read_id(value: object, what: str, names: Mapping[str, Iterable[str]]) -> str:
    """The id that `value` spells. `names` maps each id to its other names."""
    if isinstance(value, str) and value in names:
        return value
    by_name = {name_key(name): each for each, others in names.items() for name in others}
    by_name |= {name_key(each): each for each in names}
    if (key := name_key(value)) not in by_name:
        raise unknown(what, str(value), names)
    return by_name[key]
