"""`mental`: the chance of each level of effect, what a roll achieves, and breaking free of it."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import success
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.powers import mental
from rules_core.hero4.powers.mental import BREAKOUT, RULE, Attempt, Demand, Level
from rules_core.hero4.powers.tools import effect_roll
from rules_core.hero4.powers.tools.effect_roll import EffectRoll
from rules_core.notation import decimal, percent, roll, signed
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_POWERS = {
    "mind-control": "Mind Control",
    "mental-illusions": "Mental Illusions",
    "telepathy": "Telepathy",
    "mind-scan": "Mind Scan",
    "ego-attack": "Ego Attack",
}
_LEVELS = {"ego": "EGO", "ego-10": "EGO +10", "ego-20": "EGO +20", "ego-30": "EGO +30"}
_LASTING = {"power": tuple(mental.LEVELS)}
_FREEING = "Breaking free"
_ATTEMPTS_SHOWN = 8


@dataclass(frozen=True)
class Ask:
    power: str = fields.choice("Power", _POWERS, default="mind-control")
    dice: DamageDice = effect_roll.dice_field("12d6")
    ego: int = fields.whole(
        "Target's EGO", 0, 300, default=10, shown_when=_LASTING, help="Or CON, for a Power that is Based on CON."
    )
    mental_defense: int = fields.whole("Mental Defense", 0, 999, default=0)
    level: str = fields.choice("Level declared", _LEVELS, default="ego", shown_when=_LASTING)
    order: tuple[Demand, ...] = fields.several(
        "The order", mental.DEMANDS["mind-control"], shown_when={"power": ("mind-control",)}
    )
    harm: Demand | None = fields.choice(
        "Damage", mental.DEMANDS["mental-illusions"], default=None, shown_when={"power": ("mental-illusions",)}
    )
    minds: int | None = fields.whole("Minds in the area", 1, 10**14, default=None, shown_when={"power": ("mind-scan",)})
    maintained: bool = fields.flag("The attacker keeps paying END", group=_FREEING, shown_when=_LASTING)
    breakout_bonus: int = fields.whole("Other modifiers", -20, 20, default=0, group=_FREEING, shown_when=_LASTING)
    breakouts: tuple[int, ...] | None = fields.wholes(
        "Breakout rolls so far",
        3,
        18,
        default=None,
        group=_FREEING,
        shown_when=_LASTING,
        help="The 3d6 totals in order, such as 14, 12.",
    )
    total: int | None = effect_roll.total_field()
    faces: tuple[int, ...] | None = effect_roll.faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="mental",
    title="Mental Powers",
    summary="See the chance of each level of a Mental Power, roll it, and follow the target's breakout rolls.",
    rule=RULE,
)
def mental_power(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    rolled = effect_roll.effect_roll(ask.dice, ask.total, ask.faces, ask.throw, random)
    outcome = _ego_attack(ask, rolled) if ask.power == "ego-attack" else _lasting(ask, rolled, campaign)
    return rolled.shown_in(outcome) if rolled else outcome


def _ego_attack(ask: Ask, rolled: EffectRoll | None) -> Outcome:
    mean = effect_roll.mean_effect(ask.dice, ask.mental_defense)
    chance = effect_roll.totals(ask.dice).chance_at_least(ask.mental_defense + 1)
    odds = (
        Value("mean_stun_taken", "Average STUN", mean, decimal(mean), lead=not rolled),
        Value("chance", "Chance of any STUN", chance, percent(chance), lead=not rolled),
    )
    if not rolled:
        return Outcome(
            answer=f"{ask.dice} Ego Attack does {decimal(mean)} STUN on average.",
            values=odds,
            steps=(Step(f"Average of {ask.dice} less {ask.mental_defense} Mental Defense", decimal(mean), ask.power),),
        )
    stun = rolled.less(ask.mental_defense)
    return Outcome(
        answer=f"An Ego Attack of {rolled.total} does {stun} STUN.",
        values=(Value("stun_taken", "STUN taken", stun, lead=True), *odds),
        steps=rolled.steps(ask.mental_defense, "Mental Defense", ask.power),
    )


def _level_name(level: Level) -> str:
    return f"EGO {signed(level.margin)}" if level.margin else "EGO"


def _lasting(ask: Ask, rolled: EffectRoll | None, campaign: Campaign) -> Outcome:
    name, levels = _POWERS[ask.power], mental.LEVELS[ask.power].all(campaign)
    if (declared := list(_LEVELS).index(ask.level)) >= len(levels):
        raise RulesError(f"{name} goes no higher than {_level_name(levels[-1])}.", "level")
    demands = {"mind-control": ask.order, "mental-illusions": (ask.harm,) if ask.harm else ()}.get(ask.power, ())
    with blaming("order"):
        needed = [mental.effect_needed(ask.ego, each, demands) + ask.mental_defense for each in levels]
    chances = [effect_roll.totals(ask.dice).chance_at_least(each) for each in needed]
    level, needs, chance = levels[declared], needed[declared], chances[declared]
    rows = tuple(
        (f"{_level_name(each)}: {each.effect}", str(total), percent(odds))
        for each, total, odds in zip(levels, needed, chances, strict=True)
    )
    values = [
        Value("needs", "Total needed", needs, lead=not rolled),
        Value("chance", "Chance", chance, percent(chance), lead=not rolled),
    ]
    steps = [
        Step(f"{_level_name(level)} against EGO {ask.ego}", ask.ego + level.margin, f"{ask.power}#levels"),
        *(Step(each.name, signed(each.margin), f"{ask.power}#levels") for each in demands),
        *([Step("Mental Defense", signed(ask.mental_defense), RULE)] if ask.mental_defense else []),
        Step("Total needed", needs, f"{RULE}#effect", "mental-ties" if declared else ground("mental-ties", campaign)),
    ]
    if ask.power == "mind-scan" and ask.minds:
        modifier = mental.scan_modifier(ask.minds, campaign)
        between = modifier == mental.scan_modifier(ask.minds + 1, campaign)
        values.append(Value("attack_modifier", "To the Attack Roll", modifier, signed(modifier)))
        label = f"Attack Roll among {ask.minds:,}"
        steps.insert(0, Step(label, signed(modifier), "mind-scan#searching", "mind-scan-crowds" if between else None))
    outcome = Outcome(
        answer=f"{ask.dice} {name} reaches {_level_name(level)} on {needs} or more: {percent(chance)}.",
        values=tuple(values),
        steps=tuple(steps),
        blocks=(Grid("Levels of effect", ("Level", "Total", "Chance"), rows, (declared,)),),
    )
    if not rolled:
        return outcome
    works = rolled.total >= needs
    outcome = replace(
        outcome,
        answer=f"{name} of {rolled.total} {'reaches' if works else 'falls short of'} {_level_name(level)}",
        values=(Value("success", "Takes hold", works, lead=True), *outcome.values),
        steps=(*outcome.steps, Step(f"{ask.dice} rolled", rolled.total, f"{RULE}#effect")),
    )
    if not works:
        return replace(outcome, answer=f"{outcome.answer}, and does nothing.")
    if ask.power == "mental-illusions" and ask.harm:
        text = f"An illusory attack can have up to {rolled.less(ask.mental_defense)} Active Points."
        outcome = replace(outcome, notes=(Note(text, "mental-illusions#damage"),))
    return _with_breakout(outcome, ask, rolled.total - needs, campaign)


def _when(attempt: Attempt) -> str:
    return attempt.after.short_name if attempt.after else "Next Phase"


def _with_breakout(outcome: Outcome, ask: Ask, excess: int, campaign: Campaign) -> Outcome:
    first = mental.first_breakout(ask.ego, excess, ask.breakout_bonus, campaign)
    attempts = list(mental.attempts(first.needs, ask.maintained, campaign))
    steps, place, free = [*outcome.steps, *first.steps], 0, False
    for attempt, total in zip(attempts, ask.breakouts or (), strict=False):
        free = success.succeeds(total, attempt.needs, campaign)
        label = f"{_when(attempt)}: {total} against {roll(attempt.needs)}"
        steps.append(Step(label, "Free" if free else "Still held", BREAKOUT))
        if free:
            break
        place += 1
    rows = tuple(
        (_when(each), roll(each.needs), percent(each.chance), percent(each.free_by_now))
        for each in attempts[: max(_ATTEMPTS_SHOWN, place + 1)]
    )
    blocks = [*outcome.blocks, Grid("Breakout rolls", ("When", "Roll", "Chance", "Free by then"), rows, (place,))]
    if place == len(attempts):
        result = "every breakout roll on the Time Chart has failed"
    else:
        due = attempts[place]
        when = f"after {_when(due)}" if due.after else "on their next Phase"
        result = (
            f"the target breaks free {when}" if free else f"the target rolls {roll(due.needs)} to break free {when}"
        )
        if not free:
            target = success.highest_success(due.needs, campaign)
            blocks.insert(0, Handoff("Roll to break free", "roll", {"dice": "3d6", "target": target}))
    values = (
        Value("breakout", "First breakout", first.needs, roll(first.needs), lead=True),
        Value("breakout_chance", "Chance to break free at once", attempts[0].chance, percent(attempts[0].chance)),
        *([Value("free", "Broke free", free)] if ask.breakouts else []),
    )
    return replace(
        outcome,
        answer=f"{outcome.answer}; {result}.",
        values=(outcome.values[0], *values, *outcome.values[1:]),
        steps=tuple(steps),
        blocks=tuple(blocks),
    )
