"""What an action needs from the table: its fields beforehand, and real dice or a decision midway."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_core.errors import RulesError


@dataclass(frozen=True, kw_only=True)
class Field:
    """One control. `choices` maps ids to names, and for text they are suggestions. `dice` is what to throw."""

    name: str
    label: str
    kind: Literal["number", "text", "flag", "choice", "several", "dice"]
    default: object = None
    choices: Mapping[str, str] = field(default_factory=dict)
    dice: str = ""
    help: str = ""


@dataclass(frozen=True, kw_only=True)
class Offer:
    """An action that a page may show as a button. `action` is sent with the values of any `fields` added."""

    label: str
    group: str
    action: Mapping[str, object]
    rule: str
    fields: tuple[Field, ...] = ()


def offer(label: str, group: str, rule: str, /, *fields: Field, **action: object) -> Offer:
    return Offer(label=label, group=group, action=action, rule=rule, fields=fields)


def choice(name: str, label: str, choices: Mapping[str, str]) -> Field:
    """The first is the default."""
    return Field(name=name, label=label, kind="choice", choices=choices, default=next(iter(choices)))


def badge(label: str, rule: str) -> dict[str, str]:
    return {"label": label, "rule": rule}


class Unanswered(Exception):
    """Stops an action, which changes nothing. The page sends it again with the answer."""

    def __init__(self, question: Field) -> None:
        self.question = question


class Impossible(RulesError):
    """An action that a rule forbids."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule
