"""Modifiers that are grades of one thing, such as night and dark night, of which only one can apply."""

from collections.abc import Iterable
from typing import Protocol

from rules_core.errors import RulesError


class Graded(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def scale(self) -> str: ...


def refuse_two_grades(situations: Iterable[Graded]) -> None:
    graded: dict[str, Graded] = {}
    for each in situations:
        if each.scale and graded.setdefault(each.scale, each) != each:
            raise RulesError(f"Choose either “{graded[each.scale].name}” or “{each.name}”.")
