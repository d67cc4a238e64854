"""A tool's declaration, and finding one by name."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, get_type_hints

from rules_core import catalog
from rules_core.campaign import Campaign
from rules_core.errors import unknown
from rules_core.games import HERO
from rules_core.toolkit.fields import Field
from rules_core.toolkit.outcome import Outcome

Compute = Callable[[Any, Campaign, Random], Outcome]


@dataclass(frozen=True, kw_only=True)
class Tool:
    """`rule` is the page that explains the tool; `options` are the campaign options that it obeys.

    `presets` are the form's one-tap buttons: each label with the arguments that it fills in.
    """

    name: str
    title: str
    summary: str
    rule: str
    game: str = HERO
    options: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    presets: Mapping[str, Mapping[str, str]] = dataclasses.field(default_factory=dict)

    def __call__(self, compute: Compute) -> "Calculator":
        """Decorates `compute(ask, campaign, random)`; the dataclass of `ask` declares the arguments."""
        return Calculator(self, compute)


@dataclass(frozen=True)
class Calculator:
    """A declared tool with its function."""

    tool: Tool
    compute: Compute

    @cached_property
    def ask(self) -> Any:
        return next(iter(get_type_hints(self.compute).values()))

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        return {each.name: each.metadata[Field] for each in dataclasses.fields(self.ask)}

    @property
    def examples(self) -> dict[str, str]:
        return {name: field.hints["example"] for name, field in self.fields.items() if "example" in field.hints}


def tool_names() -> list[str]:
    return list(catalog.load("tools"))


def find(name: str) -> Calculator:
    """Imports only the module that holds this tool."""
    index = catalog.load("tools")
    if name not in index:
        raise unknown("tool", name, index)
    module, attribute = index[name].split(":")
    calculator: Calculator = getattr(import_module(module), attribute)
    return calculator
