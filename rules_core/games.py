"""The games that have a rule set. Only HERO's book has page numbers; the others are cited by title."""

from typing import Generic, TypeVar

from rules_core.catalog import Kind

T = TypeVar("T")

HERO = "hero4"
GAMES = {
    HERO: "HERO System 4th Edition",
    "hero-builder": "Hero Builder",
    "damaging-powers": "Damaging Powers",
    "larger-than-life": "Larger Than Life",
}


class EachGame(Generic[T]):
    """A kind of entry that every game may have, such as rulings. Its ids are unique across the games."""

    def __init__(self, kind: str, shape: type[T]) -> None:
        self.of = {game: Kind(f"{game}/{kind}", shape) for game in GAMES}

    def all(self) -> tuple[T, ...]:
        return tuple(entry for kind in self.of.values() for entry in kind.all(None))
