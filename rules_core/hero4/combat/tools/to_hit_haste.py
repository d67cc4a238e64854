"""What `to-hit` adds for acting early, with a Hipshot or a Hurry."""

from dataclasses import replace

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.dice.tray import Tray
from rules_core.hero4.combat.initiative import haste
from rules_core.hero4.combat.tools.to_hit_fields import Ask, own_stance
from rules_core.toolkit.outcome import Outcome, Step, Value


def with_haste(ask: Ask, outcome: Outcome, campaign: Campaign, tray: Tray) -> Outcome:
    hasty = [each for each in own_stance(ask, campaign).maneuvers if each.initiative or each.initiative_die]
    if not hasty:
        return outcome
    face = tray.number("hurry_die", d6s(1), ask.hurry_die) if any(each.initiative_die for each in hasty) else 0
    gain = sum(haste(each, face) for each in hasty)
    steps = [Step(f"{each.label}: DEX for acting", notation.signed(haste(each, face)), each.id) for each in hasty]
    values = [Value("haste", "DEX gained for acting", gain, notation.signed(gain))]
    when = f"{gain} DEX early"
    if ask.dex is not None:
        values.append(Value("acts_at", "Acts at DEX", ask.dex + gain, lead=True))
        when = f"at DEX {ask.dex + gain}"
    return replace(
        outcome,
        answer=f"{outcome.answer} It comes {when}.",
        values=(*outcome.values, *values),
        steps=(*outcome.steps, *steps),
    )
