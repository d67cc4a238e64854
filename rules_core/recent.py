"""Keeps the last few results of a pure function whose arguments cannot be hashed."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def recent(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Arguments are told apart by their `repr`. Callers share a result, so it must never be changed."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: dict[str, T] = {}

        @wraps(function)
        def keeping(*args: P.args, **kwargs: P.kwargs) -> T:
            if (key := repr((args, kwargs))) not in kept:
                kept[key] = function(*args, **kwargs)
                if len(kept) > most:
                    del kept[next(iter(kept))]
            return kept[key]

        return keeping

    return decorate
