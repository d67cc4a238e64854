"""Runs a tool: reads its arguments, computes, and returns plain data."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from random import Random, SystemRandom
from typing import Any

from rules_core.campaign import BOOK, OPTION_PREFIX, Campaign
from rules_core.campaigns.document import read_document
from rules_core.errors import RulesError, blaming, unknown
from rules_core.toolkit.fields import Field
from rules_core.toolkit.outcome import Outcome
from rules_core.toolkit.tool import Calculator, find

SEED = "seed"


def run(tool: str, args: Mapping[str, object], campaign: Mapping[str, object] | None = None) -> dict[str, Any]:
    """The tool's result keys, and its working as `steps`.

    `args` holds typed values or text, and may set campaign options as `opt.ID`. `campaign` is a
    campaign document, or `{"options": {ID: value}}`. Raises `RulesError` for bad input.
    """
    return results(evaluate(find(tool), args, campaign_for(args, campaign)))


def results(outcome: Outcome) -> dict[str, Any]:
    steps = [{"label": step.label, "value": step.value, "rule": step.rule} for step in outcome.steps]
    return {each.key: as_json(each.value) for each in outcome.values} | {"steps": steps}


def campaign_for(args: Mapping[str, object], campaign: Mapping[str, object] | None) -> Campaign:
    """The campaign as given, under any options that the arguments set."""
    in_args = {
        name.removeprefix(OPTION_PREFIX): value
        for name, value in args.items()
        if name.startswith(OPTION_PREFIX) and not _is_empty(value)
    }
    return _given(campaign).with_options(in_args)


def _given(campaign: object) -> Campaign:
    if campaign is None:
        return BOOK
    if isinstance(campaign, Mapping) and "format" in campaign:
        with blaming("campaign"):
            return read_document(campaign)[1]
    options = campaign.get("options", {}) if isinstance(campaign, Mapping) and campaign.keys() <= {"options"} else None
    if not isinstance(options, Mapping):
        raise RulesError('A campaign is a campaign document, or has the form {"options": {ID: value}}.', "campaign")
    return BOOK.with_options(options)


def evaluate(calculator: Calculator, args: Mapping[str, object], campaign: Campaign) -> Outcome:
    given = {argument_name(name): value for name, value in args.items() if not name.startswith(OPTION_PREFIX)}
    seed = given.pop(SEED, None)
    random = SystemRandom() if _is_empty(seed) else Random(str(seed).strip())
    return calculator.compute(_read_ask(calculator, given, campaign), campaign, random)


def _read_ask(calculator: Calculator, given: Mapping[str, object], campaign: Campaign) -> object:
    for name in given:
        if name not in calculator.fields:
            raise unknown("argument", name, calculator.fields)
    values = {name: read_field(name, field, given.get(name), campaign) for name, field in calculator.fields.items()}
    return calculator.ask(**values)


def argument_name(written: str) -> str:
    return written.replace("-", "_").lower()


def read_field(name: str, field: Field, given: object, campaign: Campaign) -> object:
    value = field.default if _is_empty(given) else given
    if value is MISSING:
        raise RulesError(f"{field.label} is needed.", name)
    with blaming(name):
        return None if value is None else field.read(value, campaign)


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def as_json(value: object) -> Any:
    """Plain JSON data: dataclasses become objects, and Fractions numbers."""
    if value is None or isinstance(value, str | int):  # Most values are, and the other checks are slower.
        return value
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(each) for each in value]
    if is_dataclass(value):
        return {each.name: as_json(getattr(value, each.name)) for each in fields(value)}
    return value
