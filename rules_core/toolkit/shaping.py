"""Finds which of a campaign's options shaped a result, by working it out again without them."""

from collections.abc import Mapping
from contextlib import suppress

from rules_core.campaign import Campaign, Setting
from rules_core.errors import RulesError
from rules_core.toolkit.outcome import Outcome
from rules_core.toolkit.runner import SEED, evaluate
from rules_core.toolkit.tool import Calculator


def shaping_options(
    calculator: Calculator, args: Mapping[str, object], campaign: Campaign, outcome: Outcome
) -> dict[str, Setting]:
    """Some settings that give this very outcome, working and all. Whole runs of them are tried at once."""
    kept = dict(campaign.settings)
    if not kept:
        return kept
    if outcome.rolled:
        dice = {
            name: value or "," if isinstance(value, tuple | list) else value for name, value in outcome.rolled.items()
        }
        args = {**args, **dice, SEED: 0}
        outcome = evaluate(calculator, args, campaign)

    def drop(keys: list[str]) -> None:
        nonlocal kept
        rest = {key: value for key, value in kept.items() if key not in keys}
        with suppress(RulesError):
            if not keys or evaluate(calculator, args, Campaign.of(rest)) == outcome:
                kept = rest
                return
        if half := len(keys) // 2:
            drop(keys[:half])
            drop(keys[half:])

    # Most of a campaign has nothing to do with any one tool, and goes at the first try.
    drop([key for key in kept if key not in calculator.tool.options])
    drop([key for key in kept if key in calculator.tool.options])
    return kept
