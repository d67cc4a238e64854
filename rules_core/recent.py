"""Keeps the last few results of some work, so that memory stays level however long a page is open."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, ParamSpec, TypeVar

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

    def fetch(self, key: K, work: Callable[[], T]) -> T:
        """The result kept under `key`, or else that of `work`. The key must hold all that the result depends on."""
        try:
            return self[key]
        except KeyError:
            pass  # Out here, an error of the work is not chained to the miss.
        result = self[key] = work()
        return result


class Keyed:
    """Lets plain data be found again by its content."""

    def __init__(self, held: Any) -> None:
        self.held, self._text = held, repr(dict(held) if isinstance(held, Mapping) else held)

    def __hash__(self) -> int:
        return hash(self._text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Keyed) and self._text == other._text


def recent(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a pure function. Arguments are told apart by `repr`. Callers share a result, so none may change it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: Bounded[str, T] = Bounded(most)

        @wraps(function)
        def keeping(*args: P.args, **kwargs: P.kwargs) -> T:
            return kept.fetch(repr((args, kwargs)), lambda: function(*args, **kwargs))

        return keeping

    return decorate
