"""`larger-than-life-goon-squad`: counts the hits on a Goon Squad, or on anything else with a split rating."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.larger_than_life.effect import acting_level, broke_gain, broke_price, levels_per_hit, power_left
from rules_core.larger_than_life.ladder import GAME, Ladder, assumed_ladder, die_name, missing_die
from rules_core.larger_than_life.tools import contest
from rules_core.larger_than_life.tools.contest import ASSUMPTIONS
from rules_core.notation import counted
from rules_core.rounding import started_steps
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

RULE = "ltl-goon-squads"


@dataclass(frozen=True)
class Ask:
    hits: int = fields.whole("Hits", 0, 30, default=0)
    broke_hits: int = fields.whole("Hits For Broke", 0, 30, default=0)
    power: int = fields.whole("Power level", 1, 30, example="4", help="At the start. It decides defeat.")
    acts_at: int | None = fields.whole("Acts at level", 1, 30, default=None, help="At the start, if split.")
    extra: int = fields.whole("Other levels lost", 0, 30, default=0)
    fast: bool = fields.flag("Faster fights")
    steady: bool = fields.flag("Damage spares a split rating's acting level", group=ASSUMPTIONS)
    to_nothing: bool = fields.flag("Its acting level can fall to no die", group=ASSUMPTIONS)
    broke_levels: int | None = contest.broke_field()
    broke_cost: int | None = contest.broke_cost_field()
    ladder: Ladder | None = contest.ladder_field()


@Tool(
    name=f"{GAME}-goon-squad",
    title="Goon Squad counter",
    summary="Count hits on a Goon Squad or a machine, and see the die that it rolls and what it has left.",
    rule=RULE,
    game=GAME,
)
def goon_squad(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    ladder = ask.ladder or assumed_ladder(campaign)
    per_hit = levels_per_hit(ask.fast, campaign)
    per_broke_hit = per_hit + broke_gain(ask.broke_levels, campaign)
    lost = ask.hits * per_hit + ask.broke_hits * per_broke_hit + ask.extra
    left = power_left(ask.power, lost)
    split = ask.acts_at not in (None, ask.power)
    acting = acting_level(
        ask.acts_at or ask.power, 0 if split and ask.steady else lost, standing=left > 0, to_nothing=ask.to_nothing
    )
    sides = ladder.die_at(acting)
    hit_rule = f"{RULE}#faster" if ask.fast else RULE
    broke_ruling = "ltl-going-for-broke" if not ask.fast and ask.broke_levels is None else None
    losses = (
        Step(counted(ask.hits, "hit"), -ask.hits * per_hit, hit_rule),
        Step(f"{counted(ask.broke_hits, 'hit')} For Broke", -ask.broke_hits * per_broke_hit, hit_rule, broke_ruling),
        Step("Other levels lost", -ask.extra, RULE),
    )
    steps = [Step("Power level at the start", ask.power, RULE), *(each for each in losses if each.value)]
    hero_cost = ask.broke_hits * broke_price(ask.broke_cost, campaign)
    if ask.broke_hits:
        ruling = "ltl-going-for-broke" if not ask.fast and ask.broke_cost is None else None
        steps.append(Step("Power levels paid by heroes", hero_cost, hit_rule, ruling))
    if left and split:
        ruling = "ltl-split-ratings" if lost and not ask.steady else None
        steps.append(Step(f"Acting level, from {ask.acts_at}", acting, f"{RULE}#split", ruling))
    steps.append(ladder.step("Rolls at", acting) if left else Step("No Power left", "Defeated", RULE))
    rolls = f"rolls {die_name(sides)}" if sides else f"acts at level {acting}"
    return Outcome(
        answer=f"The squad has {counted(left, 'level')} left and {rolls}." if left else "The squad is defeated.",
        values=(
            Value("power", "Levels left", left, lead=True),
            Value("die", "Rolls", sides, die_name(sides), lead=True),
            Value("lost", "Levels of effect taken", lost),
            Value("hits_to_defeat", "Plain hits to go", started_steps(left, max(per_hit, 1))),
            Value("hero_cost", "Power levels paid by heroes", hero_cost),
            Value("defeated", "Defeated", not left, "No" if left else "Yes"),
        ),
        steps=tuple(steps),
        notes=(Note(missing_die(acting), RULE, warning=True),) if acting and not sides else (),
    )
