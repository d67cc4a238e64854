"""How one row of a matchup comes about."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction

from rules_core import notation
from rules_core.errors import RulesError
from rules_core.hero4.combat import autofire, knockout
from rules_core.hero4.combat.damage_taken import RULE, Exposure
from rules_core.hero4.combat.tools.damage_target import REDUCTIONS, VULNERABILITIES
from rules_core.hero4.fight import vitals
from rules_core.hero4.fight.matchups.landing import Landing
from rules_core.hero4.fight.matchups.options import Option
from rules_core.hero4.fight.matchups.setup import Bout
from rules_core.notation import decimal, percent
from rules_core.toolkit.outcome import Step
from rules_core.toolkit.runner import run
from rules_core.toolkit.view import option_args


def working(bout: Bout, option: Option) -> Iterator[Step]:
    figures, verb = option.figures, knockout.stun_verb(bout.scene.campaign)
    yield from option.contest.steps
    yield Step("Attack Roll", notation.roll(option.contest.needs or 0), "attack-roll")
    if option.works != 1:
        yield Step("Chance that the Power works", percent(option.works), "activation")
    if option.plan.most_hits > 1:
        for count, chance in option.hits.items():
            yield Step(f"Exactly {notation.counted(count, 'hit')}", percent(chance), autofire.RULE)
    yield Step("Chance to hit", percent(figures["hit"] or 0), "attack-roll")
    yield from option.plan.force.steps
    if option.landing:
        yield from _one_hit(bout, option.landing)
        yield Step("Expected STUN for each attempt", decimal(figures["stun"] or 0), RULE)
        yield Step(f"Chance to {verb} for each attempt", percent(figures["stuns"] or 0), "stunning")
        yield Step("Chance to Knock Out for each attempt", percent(figures["knockout"] or 0), knockout.RULE)
    yield Step("END", option.end, "endurance")
    if option.dcv:
        first, *rest = option.dcv.steps
        yield from (Step("Your own DCV", first.value, first.rule), *rest)


def _one_hit(bout: Bout, landing: Landing) -> Iterator[Step]:
    campaign, stun = bout.scene.campaign, landing.stun
    if not landing.cases:
        yield Step("The target takes no STUN from it", 0, RULE)
        return
    met: dict[Step, int] = {}
    for attack, found in landing.cases.items():
        for (_, target), ways in found.items():
            path = Exposure(attack, target, None, campaign).stun
            factors = (Step(each.label, notation.times(each.value), each.rule) for each in (*path.before, *path.after))
            for step in (Step("Defense against STUN", path.defense, RULE), *factors):
                met[step] = met.get(step, 0) + ways
    whole = sum(found.total() for found in landing.cases.values())
    for step, ways in met.items():
        share = f", on {percent(Fraction(ways, whole))} of hits" * (ways < whole)
        yield Step(step.label + share, step.value, step.rule)
    if any(location for found in landing.cases.values() for location, _ in found):
        yield Step("Hit location", "Each, by its odds", "hit-locations")
    yield Step(f"Average STUN from a hit, from {stun.lowest} to {stun.highest}", decimal(landing.mean), RULE)
    if landing.con is not None:
        yield Step(f"Hits that do more STUN than CON {landing.con}", percent(landing.stuns), "stunning")
    yield Step(f"Hits that do {landing.to_lose} STUN or more", percent(landing.knocks_out(1)), knockout.RULE)


def odds_arguments(bout: Bout, option: Option) -> dict[str, str] | None:
    """None where `odds` would not give the same hit, as when a defense may fail."""
    blow, landing, campaign = option.blow, option.landing, bout.scene.campaign
    if not (blow and landing and landing.cases):
        return None
    attack, found = next(iter(landing.cases.items()))
    target = max((each for _, each in found), key=lambda each: each.resistant)
    grades = {"reduction": REDUCTIONS, "stun_vulnerability": VULNERABILITIES, "body_vulnerability": VULNERABILITIES}
    given = {
        "dice": str(blow.dice),
        "increased_multiplier": blow.increased_multiplier,
        "current_stun": vitals.left(bout.scene, bout.target, "stun"),
        **asdict(attack),
        **asdict(target),
        **{
            name: next((each.id for each in table.all(campaign) if each.value == getattr(target, name)), None)
            for name, table in grades.items()
        },
        "con": landing.con,
    }
    options = option_args(campaign.settings)
    if not any(location for location, _ in found) and campaign.uses("hit-locations"):
        options["opt.hit-locations"] = "false"
    arguments = {name: "true" if value is True else str(value) for name, value in given.items() if value} | options
    try:
        return arguments if run("odds", arguments)["mean_stun_taken"] == float(landing.mean) else None
    except RulesError:
        return None
