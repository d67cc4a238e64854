"""The one error family for bad input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 40


class RulesError(ValueError):
    """Input that the rules cannot use. `field` names the argument at fault, where there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Name `field` in any error that does not name one yet."""
    try:
        yield
    except RulesError as error:
        error.field = error.field or field
        raise


def quoted(value: object) -> str:
    """A user's value for a message, cut short where it is long."""
    text = str(value)
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Slow to import, and only errors need it.

    spellings = {each.lower(): each for each in known}
    matches = get_close_matches(word.lower()[:_LONGEST_QUOTE], spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def unknown(what: str, word: str, known: Iterable[str], field: str | None = None) -> RulesError:
    """The error for a name that is not among `known`, with the nearest one or else the list."""
    names = list(known)
    if match := closest(word, names):
        hint = f"Did you mean {quoted(match)}?"
    else:
        hint = f"Choose from: {', '.join(names[:30])}{', …' if len(names) > 30 else '.'}"
    return RulesError(f"Unknown {what} {quoted(word)}. {hint}", field)
