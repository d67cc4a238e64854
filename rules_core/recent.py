"""Keeps the last few results of some work, so that memory stays level however long a page is open."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
K = TypeVar("K")
T = TypeVar("T")


class Bounded(dict[K, T]):
    """Forgets its oldest key to make room for a new one."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def __setitem__(self, key: K, value: T) -> None:
        if len(self) >= self._most and key not in self:
            del self[next(iter(self))]
        super().__setitem__(key, value)


def recent(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a pure function. Arguments are told apart by `repr`. Callers share a result, so none may change it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: dict[str, T] = Bounded(most)

        @wraps(function)
        def keeping(*args: P.args, **kwargs: P.kwargs) -> T:
            if (key := repr((args, kwargs))) not in kept:
                kept[key] = function(*args, **kwargs)
            return kept[key]

        return keeping

    return decorate
