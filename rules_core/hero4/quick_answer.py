"""Answers what is typed in the search box, if it is dice or a Power."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules_core.campaign import Campaign
from rules_core.dice.expression import parse
from rules_core.errors import RulesError
from rules_core.toolkit.runner import campaign_for
from rules_core.toolkit.tool import find
from rules_core.toolkit.view import view


def quick_answer(query: str, campaign: Mapping[str, object] | None = None) -> dict[str, Any] | None:
    """The tool, the arguments that reopen this very result, and its view. None for an ordinary query."""
    for tool, name, is_meant in (("roll", "dice", _is_dice), ("cost", "power", _is_power)):
        with suppress(RulesError):
            if is_meant(query, campaign_for({}, campaign)):
                shown = view(tool, {name: query}, campaign)
                args = {name: query, **shown["rolled"], **shown["options"]}
                return {"tool": tool, "title": find(tool).tool.title, "args": args, "view": shown}
    return None


def _is_dice(query: str, _: Campaign) -> bool:
    return bool(parse(query).groups)


def _is_power(query: str, campaign: Campaign) -> bool:
    """A Power's bare name asks for its page, so the line must also size it or modify it."""
    from rules_core.hero4.powers.line.reader import read_line  # Slow to import, and dice do not need it.

    build = read_line(query, campaign).build
    return bool(build.modifiers or (build.settings and any(map(str.isnumeric, query))))
