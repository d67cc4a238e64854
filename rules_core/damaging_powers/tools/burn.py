"""`damaging-powers-burn`: a fire's subsidiary damage turn by turn, or its odds before the dice are rolled."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random

from rules_core.campaign import Campaign
from rules_core.damaging_powers import burning
from rules_core.damaging_powers.boost import damage_dice
from rules_core.damaging_powers.burning import Reading, Turn
from rules_core.damaging_powers.design import SUBSIDIARY
from rules_core.damaging_powers.ratings import GAME, RATINGS, Rating
from rules_core.damaging_powers.tools.shared import ASSUMPTIONS
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression
from rules_core.dice.rolling import roll
from rules_core.errors import RulesError
from rules_core.notation import counted, decimal, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = f"{SUBSIDIARY}#burning"
_RULING = "dp-burning"
_MOST_ACTIONS = 20


@dataclass(frozen=True)
class Ask:
    damage: int | None = fields.whole(
        "Rolled on the dice",
        1,
        100,
        default=None,
        example="8",
        rolled_for=("rating", "boosted"),
        help="Without damage modifiers.",
    )
    actions: tuple[int, ...] | None = fields.wholes(
        "Actions against the fire", 0, _MOST_ACTIONS, default=None, help="Everyone's, turn by turn: 0, 2, 1."
    )
    rating: Rating | None = fields.choice("Damage Rating", RATINGS, default=None, help="To roll it, or for the odds.")
    boosted: bool = fields.flag("Boosted")
    falls_at_once: bool = fields.flag("The first burn is already weaker", group=ASSUMPTIONS)
    growing_fall: bool = fields.flag("It weakens faster each turn", group=ASSUMPTIONS)
    round_up: bool = fields.flag("Halves round up", group=ASSUMPTIONS)
    spare_last: bool = fields.flag("It goes out before dealing its last point", group=ASSUMPTIONS)
    throw: bool = fields.roll_button("Roll")

    def turns(self, rolled: int, campaign: Campaign) -> list[Turn]:
        reading = Reading(self.falls_at_once, self.growing_fall, self.round_up, self.spare_last)
        return burning.burn(rolled, self.actions or (), reading, campaign)


@Tool(
    name=f"{GAME}-burn",
    title="Burning, turn by turn",
    summary="Follow a fire's subsidiary damage until it goes out, with the actions spent fighting it.",
    rule=SUBSIDIARY,
    game=GAME,
)
def burn(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    dice = damage_dice(ask.rating, ask.boosted, campaign) if ask.rating else None
    if ask.damage is not None:
        if dice and not totals(dice).lowest <= ask.damage <= totals(dice).highest:
            raise RulesError(f"{dice} cannot roll {ask.damage}.", "damage")
        return _fire(ask.damage, ask.turns(ask.damage, campaign), {})
    if dice is None:
        raise RulesError("Give what the damage dice showed, or choose a Damage Rating.", "damage")
    if not ask.throw:
        return _odds(dice, ask, campaign)
    damage = roll(dice, random).total
    return _fire(damage, ask.turns(damage, campaign), {"damage": damage})


def _burns(turns: Sequence[Turn]) -> list[int]:
    return [each.damage for each in turns if each.damage]


def _fire(damage: int, turns: Sequence[Turn], rolled: dict[str, int]) -> Outcome:
    burns = _burns(turns)
    so_far = accumulate(each.damage for each in turns)
    rows = tuple(
        tuple(map(str, (count, each.strength, each.actions, each.damage, total)))
        for count, (each, total) in enumerate(zip(turns, so_far, strict=True), 1)
    )
    return Outcome(
        answer=f"A fire of {damage} deals {sum(burns)} more damage over {counted(len(burns), 'turn')}.",
        values=(
            Value("total", "Burn damage", sum(burns), lead=True),
            Value("turns", "Turns", len(burns), lead=True),
            Value("burns", "Each turn", burns, ", ".join(map(str, burns)) or "None"),
        ),
        steps=(
            Step("On the damage dice", damage, _RULE),
            Step(f"Burns of {' + '.join(map(str, burns)) or 0}", sum(burns), _RULE, _RULING),
        ),
        blocks=(Grid("Turn by turn", ("Turn", "Fire", "Actions", "Burn", "Total"), rows),),
        rolled=rolled,
    )


def _odds(dice: Expression, ask: Ask, campaign: Campaign) -> Outcome:
    rolls = totals(dice)
    fires = [(each, Fraction(ways, rolls.ways), _burns(ask.turns(each, campaign))) for each, ways in rolls.items()]
    mean = sum((chance * sum(burns) for _, chance, burns in fires), Fraction(0))
    lasts = sum((chance * len(burns) for _, chance, burns in fires), Fraction(0))
    rows = tuple((str(each), percent(chance), str(len(burns)), str(sum(burns))) for each, chance, burns in fires)
    return Outcome(
        answer=f"On average, a {dice} fire deals {decimal(mean)} more damage over {decimal(lasts)} turns.",
        values=(
            Value("mean_total", "Average burn damage", mean, decimal(mean), lead=True),
            Value("mean_turns", "Average turns", lasts, decimal(lasts), lead=True),
        ),
        steps=(Step(f"Average over every roll of {dice}", decimal(mean), _RULE, _RULING),),
        blocks=(Grid("By the roll", ("Roll", "Chance", "Turns", "Total"), rows),),
    )
