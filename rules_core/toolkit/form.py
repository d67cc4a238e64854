"""Answers a form or a link, which may hold anything: every fault at once, or else the result."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules_core.campaign import BOOK, OPTION_PREFIX, Campaign, read_setting
from rules_core.errors import RulesError, unknown
from rules_core.reading import read_flag, read_list
from rules_core.toolkit.fields import CHOICE_SEPARATORS, Field, choice_id
from rules_core.toolkit.runner import SEED, argument_name, read_field
from rules_core.toolkit.tool import Calculator, find
from rules_core.toolkit.view import option_args, view


def form(tool: str, args: Mapping[str, str]) -> dict[str, Any]:
    """`args` comes back as the form's controls spell it, with any bad value as it was written.

    `errors` maps an argument (or "" for none) to its fault; `view` is None if there is one.
    `ignored` describes the parameters that this form has no place for; they do not stop the result.
    `choices` holds, by argument, those that the campaign adds to the form as it was built.
    """
    calculator = find(tool)
    given, ignored = _known(calculator, args)
    errors: dict[str, str] = {}
    settings = {}
    for name in [name for name in given if name.startswith(OPTION_PREFIX)]:
        option = name.removeprefix(OPTION_PREFIX)
        try:
            settings[option] = read_setting(option, given[name])
        except RulesError as error:
            errors[name] = error.message
    given |= option_args(settings)
    campaign = BOOK
    try:
        campaign = BOOK.with_options(settings)
    except RulesError as error:
        errors[""] = error.message
    for name, field in calculator.fields.items():
        try:
            read_field(name, field, given.get(name), campaign)
        except RulesError as error:
            errors[name] = error.message
        if name in given:
            given[name] = _spelling(field, given[name], campaign)
    shown = None
    try:
        shown = None if errors else view(tool, given)
    except RulesError as error:
        errors[error.field or ""] = error.message
    once = {SEED, *(name for name, field in calculator.fields.items() if field.control == "roll-button")}
    kept = {name: value for name, value in given.items() if name not in once}
    return {
        "args": kept,
        "errors": errors,
        "ignored": ignored,
        "view": shown,
        "choices": _extra_choices(calculator, campaign),
    }


def _extra_choices(calculator: Calculator, campaign: Campaign) -> dict[str, Any]:
    extra = {}
    for name, field in calculator.fields.items() if campaign.settings else ():
        usual = {each.id for each in field.choices(BOOK)}
        extra[name] = [{"id": each.id, "name": each.name} for each in field.choices(campaign) if each.id not in usual]
    return {name: choices for name, choices in extra.items() if choices}


def _known(calculator: Calculator, args: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    given, ignored = {}, []
    for written, value in args.items():
        name = written if written.startswith(OPTION_PREFIX) else argument_name(written)
        try:
            _check_place(calculator, name, value)
        except RulesError as error:
            ignored.append(error.message)
        else:
            given[name] = value
    return {name: value for name, value in given.items() if value.strip()}, ignored


def _check_place(calculator: Calculator, name: str, value: str) -> None:
    if not name.startswith(OPTION_PREFIX):
        if name != SEED and name not in calculator.fields:
            raise unknown("argument", name, calculator.fields)
    elif name.removeprefix(OPTION_PREFIX) not in calculator.tool.options and value.strip():
        # Sound options of other tools travel on, for the handoffs.
        read_setting(name.removeprefix(OPTION_PREFIX), value)


def _spelling(field: Field, value: str, campaign: Campaign) -> str:
    if field.control == "several":
        items = (_one_spelling(field, str(item), campaign) for item in read_list(value, CHOICE_SEPARATORS))
        return ",".join(dict.fromkeys(items)) or value
    return _one_spelling(field, value, campaign) if field.control in ("flag", "choice") else value


def _one_spelling(field: Field, value: str, campaign: Campaign) -> str:
    with suppress(RulesError):
        return str(read_flag(value)).lower() if field.control == "flag" else choice_id(value, field.choices(campaign))
    return value
