"""Keeps what is worked out from one line, since an edit leaves most lines the very same objects."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from rules_core.campaign import Campaign
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.recent import Bounded

P = ParamSpec("P")
T = TypeVar("T")
_MOST_KEPT = 400


def kept(work: Callable[Concatenate[Line, Campaign, P], T]) -> Callable[Concatenate[Line, Campaign, P], T]:
    """Any further arguments must be hashable."""
    # Each result is held with its line, so the line's id cannot pass to another object.
    results: Bounded[object, tuple[T, Line]] = Bounded(_MOST_KEPT)

    @wraps(work)
    def keeping(line: Line, campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (id(line), campaign.key, args, *kwargs.items())
        return results.fetch(key, lambda: (work(line, campaign, *args, **kwargs), line))[0]

    return keeping
