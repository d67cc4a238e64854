"""`damaging-powers-attack`: the odds of a hit and of a mishap, and the rolls for both and for damage."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.damaging_powers.attack import Attack, Method, MishapCheck, mishap_percent, to_hit
from rules_core.damaging_powers.boost import damage_dice
from rules_core.damaging_powers.design import ACCURACY
from rules_core.damaging_powers.ratings import BASICS, BASICS_RULE, GAME, PERCENTILE, RATING_RULE, Rating
from rules_core.damaging_powers.tools import shared
from rules_core.damaging_powers.tools.shared import ASSUMPTIONS, damage_chart, roll_percentile, verdict
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression, Group, parse
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.notation import decimal, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ROLL = f"{BASICS_RULE}#roll"
_RULING = "dp-attack-dice"
_MOST_DICE = 5
_CHECKS = {
    "separate": "d100 on every attack",
    "on-miss": "d100 after a miss",
    "worst-rolls": "The attack's worst rolls",
}


def _read_dice(text: str) -> Expression:
    dice = parse(text)
    first = dice.groups[0]
    if dice != Expression((Group(first.count, first.sides),)) or first.count > _MOST_DICE or first.sides > PERCENTILE:
        raise RulesError(f"Give up to {_MOST_DICE} like dice of up to {PERCENTILE} sides, such as 1d20 or 3d6.")
    return dice


@dataclass(frozen=True)
class Ask:
    rating: Rating = shared.rating_field()
    spread: int = shared.spread_field()
    range_penalty: int = fields.whole("Range penalty", 0, 30, default=0, help="From your game, after range accuracy.")
    modifier: int = fields.whole("Other modifiers to hit", -50, 50, default=0, help="From your game.")
    damage_modifier: int = fields.whole("Damage modifier", -50, 50, default=0, help="From your game.")
    boosted: bool = fields.flag("Boosted")
    narrow_beam: int = shared.narrow_beam_field()
    extra_mishap: int = shared.extra_mishap_field()
    attack_dice: Expression | None = fields.text(
        "Attack dice", _read_dice, default=None, group=ASSUMPTIONS, help="Leave it empty for the die that we assume."
    )
    mishap_check: MishapCheck = fields.choice("A mishap comes from", _CHECKS, default="separate", group=ASSUMPTIONS)
    mishap_misses: bool = fields.flag("A mishap cancels a hit", group=ASSUMPTIONS)
    attack_faces: tuple[int, ...] | None = shared.faces_field("Attack roll", "attack_dice")
    mishap_roll: int | None = shared.percentile_field("Mishap roll", "mishap_check")
    faces: tuple[int, ...] | None = shared.faces_field("Damage dice", "rating", "boosted")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name=f"{GAME}-attack",
    title="Attack and mishap roll",
    summary="Roll an attack power to hit, for a mishap and for damage, with exact odds.",
    rule=BASICS_RULE,
    game=GAME,
)
def attack(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    own, steps = to_hit(ask.spread, ask.narrow_beam, campaign)
    changes = (("Range penalty", -ask.range_penalty, ACCURACY), ("Other modifiers", ask.modifier, BASICS_RULE))
    steps += [Step(label, f"{change:+}", rule) for label, change, rule in changes if change]
    needs = own + sum(change for _, change, _ in changes)
    mishap, mishap_step = mishap_percent(ask.extra_mishap, campaign)
    dice = ask.attack_dice or parse(BASICS.get(campaign).assumed_attack_dice)
    shot = Attack(needs, mishap, Method(totals(dice), ask.mishap_check, ask.mishap_misses))
    chance, risk = shot.odds()
    damage = damage_dice(ask.rating, ask.boosted, campaign)
    mean = totals(damage).mean
    assumed = "" if ask.attack_dice else ", which we assume"
    outcome = Outcome(
        answer=f"Hits on {needs} or less: {percent(chance)} on {dice}{assumed}. Mishap: {percent(risk)}.",
        values=(
            Value("needs", "Hits on", needs, f"{needs} or less", lead=True),
            Value("chance", "Chance to hit", chance, percent(chance), lead=True),
            Value("mishap_chance", "Chance of a mishap", risk, percent(risk)),
            Value("mean_damage", f"Average of {damage}", mean, decimal(mean)),
        ),
        steps=(
            *steps,
            Step(f"{needs} or less on {dice}{assumed}", percent(chance), _ROLL, _RULING if assumed else None),
            mishap_step,
            *_mishap_steps(ask),
        ),
        blocks=(damage_chart(damage),),
    )
    if not wants_roll(ask.throw, ask.attack_faces, ask.mishap_roll, ask.faces):
        return outcome
    return _with_roll(outcome, ask, shot, (dice, damage), Tray(random))


def _mishap_steps(ask: Ask) -> tuple[Step, ...]:
    assumed = ask.mishap_check == "separate"
    return (
        Step("A mishap comes from", _CHECKS[ask.mishap_check], _ROLL, _RULING if assumed else None),
        Step("It cancels a hit", "Yes" if ask.mishap_misses else "No", _ROLL, None if ask.mishap_misses else _RULING),
    )


def _with_roll(odds: Outcome, ask: Ask, shot: Attack, dice: tuple[Expression, Expression], tray: Tray) -> Outcome:
    roll = tray.roll("attack_faces", dice[0], ask.attack_faces, "Attack").total
    percentile = (
        roll_percentile(tray, "mishap_roll", ask.mishap_roll, "Mishap") if shot.rolls_for_mishap(roll) else None
    )
    mishap = shot.is_mishap(roll, percentile)
    hit = shot.hits(roll, mishap)
    on_dice = tray.roll("faces", dice[1], ask.faces, "Damage").total if hit else 0
    damage = max(on_dice + ask.damage_modifier, 0) if hit else 0
    check = "Mishap" if percentile is None else f"Mishap roll of {percentile}, against {shot.mishap_percent}"
    steps = [
        Step(f"Attack roll of {roll}, against {shot.needs}", "Hit" if hit else "Miss", _ROLL),
        Step(check, "Yes" if mishap else "No", _ROLL),
    ]
    if hit:
        modified = f", {on_dice} {ask.damage_modifier:+}" if ask.damage_modifier else ""
        steps.append(Step(f"Damage on {dice[1]}{modified}", damage, RATING_RULE))
    burning = Handoff("Burn, if it has subsidiary damage", f"{GAME}-burn", {"damage": on_dice})
    result = f"a hit for {damage} damage" if hit else "a miss"
    outcome = odds.settled(
        f"Rolled {roll}, needing {shot.needs} or less: {result}{', and a mishap' if mishap else ''}.",
        (
            verdict("hit", "Hit", hit),
            Value("damage", "Damage", damage, lead=True),
            verdict("mishap", "Mishap", mishap),
            Value("roll", "Attack roll", roll),
        ),
        steps,
        [Note("The text does not say what a mishap does. Ask the GM.", _ROLL, warning=True)] if mishap else [],
    )
    return tray.onto(replace(outcome, blocks=(burning,) if hit else ()))
