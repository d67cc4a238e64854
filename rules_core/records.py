"""Builds frozen dataclasses from plain JSON values, checking each against its annotation."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import MappingProxyType, NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules_core.errors import RulesError, quoted, unknown
from rules_core.notation import read_number

T = TypeVar("T")

_NAMES = {int: "a whole number", str: "text", bool: "true or false", Fraction: "a number"}


def build(shape: type[T], raw: object, place: str, *, partial: bool = False) -> T:
    """`raw` as a `shape`. With `partial`, keys that the shape does not name are passed over."""
    if not isinstance(raw, Mapping):
        raise RulesError(f"{place} must be a set of names and values, not {quoted(raw)}.")
    hints, required = _layout(cast(type, shape))
    if not partial and (extra := raw.keys() - hints.keys()):
        raise RulesError(f"{place}: {unknown('key', str(min(extra, key=str)), hints)}")
    if missing := required - raw.keys():
        raise RulesError(f"{place} lacks {', '.join(sorted(missing))}.")
    return shape(**{key: _convert(hints[key], raw[key], f"{place}.{key}") for key in raw if key in hints})


@cache
def _layout(shape: Any) -> tuple[dict[str, Any], frozenset[str]]:
    required = (f.name for f in fields(shape) if f.default is MISSING and f.default_factory is MISSING)
    return get_type_hints(shape), frozenset(required)


def _convert(hint: Any, raw: object, place: str) -> object:
    if hint is object or type(raw) is hint:
        return raw
    if hint is Fraction and (figure := read_number(str(raw))) is not None:
        return figure
    if is_dataclass(hint):
        return build(cast(type, hint), raw, place)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        return _convert_either(arguments, raw, place)
    if origin is Literal:
        if raw in arguments:
            return raw
        raise RulesError(f"{place}: {unknown('value', str(raw), map(str, arguments))}")
    if origin is tuple and isinstance(raw, list | tuple):
        return tuple(_convert(arguments[0], each, f"{place}[{index}]") for index, each in enumerate(raw))
    if origin is Mapping and isinstance(raw, Mapping):
        return MappingProxyType({key: _convert(arguments[1], raw[key], f"{place}.{key}") for key in raw})
    expected = _NAMES.get(hint, "a list" if origin is tuple else "a set of names and values")
    raise RulesError(f"{place} must be {expected}, not {quoted(raw)}.")


def _convert_either(hints: tuple[Any, ...], raw: object, place: str) -> object:
    if raw is None and NoneType in hints:
        return None
    *others, last = (hint for hint in hints if hint is not NoneType)
    for hint in others:
        try:
            return _convert(hint, raw, place)
        except RulesError:
            continue
    return _convert(last, raw, place)
