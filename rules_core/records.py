"""Builds frozen dataclasses from plain JSON values, checking each against its annotation."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import MappingProxyType, NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules_core.errors import RulesError, quoted, unknown
from rules_core.notation import read_number

T = TypeVar("T")

_NAMES = {int: "a whole number", str: "text", bool: "true or false", Fraction: "a number"}
_MAPPING = "a set of names and values"


def build(shape: type[T], raw: object, place: str, *, partial: bool = False, lenient: bool = False) -> T:
    """`raw` as a `shape`. `partial` passes over keys that the shape does not name; `lenient` does at any depth."""
    if not isinstance(raw, Mapping):
        raise _wrong_type(place, _MAPPING, raw)
    hints, required = _layout(cast(type, shape))
    if not (partial or lenient) and (extra := raw.keys() - hints.keys()):
        raise RulesError(f"{place}: {unknown('key', str(min(extra, key=str)), hints)}")
    if missing := required - raw.keys():
        raise RulesError(f"{place} lacks {', '.join(sorted(missing))}.")
    return shape(**{key: _convert(hints[key], raw[key], f"{place}.{key}", lenient) for key in raw if key in hints})


@cache
def _layout(shape: Any) -> tuple[dict[str, Any], frozenset[str]]:
    required = (f.name for f in fields(shape) if f.default is MISSING and f.default_factory is MISSING)
    return get_type_hints(shape), frozenset(required)


def _convert(hint: Any, raw: object, place: str, lenient: bool) -> object:
    if hint is object or type(raw) is hint:
        return raw
    if hint is Fraction and (figure := read_number(str(raw))) is not None:
        return figure
    if is_dataclass(hint):
        return build(cast(type, hint), raw, place, lenient=lenient)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        return _convert_either(arguments, raw, place, lenient)
    if origin is Literal:
        if raw in arguments:
            return raw
        raise RulesError(f"{place}: {unknown('value', str(raw), map(str, arguments))}")
    if origin is tuple and isinstance(raw, list | tuple):
        return tuple(_convert(arguments[0], each, f"{place}[{index}]", lenient) for index, each in enumerate(raw))
    if origin is Mapping and isinstance(raw, Mapping):
        return MappingProxyType({key: _convert(arguments[1], raw[key], f"{place}.{key}", lenient) for key in raw})
    expected = _NAMES.get(hint, "a list" if origin is tuple else _MAPPING)
    raise _wrong_type(place, expected, raw)


def _wrong_type(place: str, expected: str, raw: object) -> RulesError:
    return RulesError(f"{place} must be {expected}, {'but is empty' if raw is None else f'not {quoted(raw)}'}.")


def _convert_either(hints: tuple[Any, ...], raw: object, place: str, lenient: bool) -> object:
    if raw is None and NoneType in hints:
        return None
    *others, last = (hint for hint in hints if hint is not NoneType)
    for hint in others:
        try:
            return _convert(hint, raw, place, lenient)
        except RulesError:
            continue
    return _convert(last, raw, place, lenient)


def to_plain(value: object) -> Any:
    """The JSON values that `build` turns back into `value`. Fields at their default are left out."""
    if is_dataclass(value):
        pairs = ((each, getattr(value, each.name)) for each in fields(value))
        return {each.name: to_plain(held) for each, held in pairs if held != _default(each)}
    if isinstance(value, Mapping):
        return {key: to_plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [to_plain(each) for each in value]
    return str(value) if isinstance(value, Fraction) else value


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
