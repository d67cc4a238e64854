"""An outcome laid out for people: what the browser and the terminal show."""

from collections.abc import Mapping
from typing import Any

from rules_core.campaign import OPTION_PREFIX, Campaign
from rules_core.notation import show
from rules_core.toolkit.outcome import Block, Handoff, Value
from rules_core.toolkit.runner import as_json, campaign_for, evaluate
from rules_core.toolkit.shaping import shaping_options
from rules_core.toolkit.tool import find


def view(tool: str, args: Mapping[str, object], campaign: Mapping[str, object] | None = None) -> dict[str, Any]:
    """`options` and `rolled` are link parameters: with the arguments, they reproduce this result.

    `options` holds only those that shaped it. A handoff carries them all, since the next tool may need others.
    """
    return view_under(campaign_for(args, campaign), tool, args)


def view_under(played: Campaign, tool: str, args: Mapping[str, object]) -> dict[str, Any]:
    """`played` already holds any options among the arguments."""
    calculator = find(tool)
    outcome = evaluate(calculator, args, played)
    options = option_args(played.settings)
    return {
        "answer": outcome.answer,
        "values": [_value(each) for each in outcome.values],
        "steps": as_json(outcome.steps),
        "notes": as_json(outcome.notes),
        "blocks": [_block(each, options) for each in outcome.blocks],
        # An empty value counts as left out, so a roll of no dice is written as a lone comma.
        "rolled": {name: text or "," for name, text in link_args(outcome.rolled).items()},
        "options": option_args(shaping_options(calculator, args, played, outcome)),
    }


def option_args(settings: Mapping[str, object]) -> dict[str, str]:
    return link_args({OPTION_PREFIX + key: value for key, value in settings.items()})


def link_args(args: Mapping[str, object]) -> dict[str, str]:
    """Arguments as the text that a link or a command carries. Those that are None are left out."""
    return {name: _text(value) for name, value in args.items() if value is not None}


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _value(each: Value) -> dict[str, Any]:
    return {**as_json(each), "shown": show(each.value) if each.shown is None else each.shown}


def _block(block: Block, options: Mapping[str, str]) -> dict[str, Any]:
    shown = {"kind": type(block).__name__.lower(), **as_json(block)}
    return shown | {"args": {**options, **link_args(block.args)}} if isinstance(block, Handoff) else shown
