"""Keeps what is worked out from one line, since an edit leaves most lines the very same objects."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast

from rules_core.campaign import Campaign
from rules_core.recent import Bounded

if TYPE_CHECKING:
    from rules_core.hero4.characters.sheet.lines import Line

P = ParamSpec("P")
T = TypeVar("T")
_MOST_KEPT = 400
_REMEMBERED: dict[Hashable, Any] = Bounded(_MOST_KEPT)


def remembered(work: Callable[[], T], *key: Hashable) -> T:
    """`key` starts with a name for the work, and holds all that its result depends on."""
    if key not in _REMEMBERED:
        _REMEMBERED[key] = work()
    return cast(T, _REMEMBERED[key])


def kept(work: Callable[Concatenate[Line, Campaign, P], T]) -> Callable[Concatenate[Line, Campaign, P], T]:
    """Any further arguments must be hashable."""
    # Each result is held with its line, so the line's id cannot pass to another object.
    results: dict[object, tuple[T, Line]] = Bounded(_MOST_KEPT)

    @wraps(work)
    def keeping(line: Line, campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (id(line), campaign.key, args, *kwargs.items())
        if (found := results.get(key)) is None:
            found = results[key] = work(line, campaign, *args, **kwargs), line
        return found[0]

    return keeping
