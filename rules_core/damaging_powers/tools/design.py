"""`damaging-powers-design`: an attack power's cost, roll to hit, mishap chance and range."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from rules_core.campaign import Campaign
from rules_core.damaging_powers.attack import mishap_percent, to_hit
from rules_core.damaging_powers.design import (
    ACCURACY,
    NEGATIVE,
    RATES,
    SHIELDS,
    TWICE,
    Half,
    Modifiers,
    as_in_examples,
    base_range,
    pr_cost,
    raised,
    shield_cost,
)
from rules_core.damaging_powers.ratings import BASICS, BASICS_RULE, GAME, RATING_RULE, RATINGS, Rating
from rules_core.damaging_powers.tools import shared
from rules_core.damaging_powers.tools.shared import ASSUMPTIONS, NEGATIVES
from rules_core.dice.distribution import totals
from rules_core.dice.expression import parse
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError, blaming
from rules_core.notation import counted, decimal, number
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_TWICE = {"no": "No", "damage": "More damage", "range": "More range", "bi-level": "Bi-level"}
_HALVES = {"keep": "Is kept", "down": "Rounds down", "up": "Rounds up"}
_MORE = "More options"
_RANGE = f"{BASICS_RULE}#range"


def _saving_field(label: str) -> Any:
    return fields.whole(f"{label}: PR saved", 0, 50, default=0, group=NEGATIVES)


@dataclass(frozen=True)
class Ask:
    rating: Rating = shared.rating_field()
    e: int | None = fields.whole("E", 0, 200, default=None, help="Presumably Endurance. For the range.")
    a: int | None = fields.whole("A", 0, 200, default=None, help="For the range.")
    spread: int = shared.spread_field()
    accuracy: int = fields.whole("Greater Range Accuracy", 0, 20, default=0)
    subsidiary: bool = fields.flag("Subsidiary damage")
    shield_turns: Fraction = fields.fraction("Turns as a damage shield", 0, 1000, default=0)
    device: bool = fields.flag("A device that rolls its own E and A", group=_MORE, help="Any left empty are rolled.")
    twice: str = fields.choice("Rolled twice", _TWICE, default="no", group=_MORE)
    extra_range: int | None = fields.whole(
        "Range added", 0, 1000, default=None, group=_MORE, shown_when={"twice": ("range",)}, help="The GM sets it."
    )
    second_rating: Rating | None = fields.choice(
        "Second rating", RATINGS, default=None, group=_MORE, shown_when={"twice": ("bi-level",)}
    )
    subsidiary_cost: int | None = fields.whole(
        "Subsidiary damage: PR added", 0, 50, default=None, group=_MORE, help="In place of the suggested price."
    )
    other_cost: int = fields.whole("Other modifiers: PR added", -50, 50, default=0, group=_MORE)
    narrow_beam: int = shared.narrow_beam_field()
    narrow_beam_saving: int = _saving_field("Narrow beam")
    extra_mishap: int = shared.extra_mishap_field()
    mishap_saving: int = _saving_field("Greater mishap")
    range_saving: int = _saving_field("Reduced range accuracy")
    free_levels: bool = fields.flag("Levels from rolling twice cost no PR", group=ASSUMPTIONS)
    plain_shield: bool = fields.flag("A shield pays for its rating alone", group=ASSUMPTIONS)
    example_price: bool = fields.flag("1d20 costs what the text's examples assume", group=ASSUMPTIONS)
    half_range: Half = fields.choice("A half in the range", _HALVES, default="keep", group=ASSUMPTIONS)
    e_faces: tuple[int, ...] | None = shared.faces_field("A device's E", "device", "e")
    a_faces: tuple[int, ...] | None = shared.faces_field("A device's A", "device", "a")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name=f"{GAME}-design",
    title="Attack power designer",
    summary="Work out a power's PR cost, roll to hit, mishap chance and range, with its modifiers and damage shield.",
    rule=RATING_RULE,
    game=GAME,
)
def design(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    rating, past_table = raised(ask.rating, campaign) if ask.twice == "damage" else (ask.rating, 0)
    priced = _priced(ask.rating if ask.free_levels else rating, ask, campaign)
    pr, cost_steps = _cost(priced, ask, campaign)
    needs, hit_steps = to_hit(ask.spread, ask.narrow_beam, campaign)
    mishap, mishap_step = mishap_percent(ask.extra_mishap, campaign)
    tray = Tray(random)
    reach, range_steps = _range(ask, tray, campaign)
    raising = [
        Step(f"Rolled twice, from {ask.rating.name}", rating.name, TWICE, None if ask.free_levels else "dp-two-levels")
    ]
    steps = [*(raising if ask.twice == "damage" else ()), *cost_steps, *hit_steps, mishap_step, *range_steps]
    mean = totals(rating.dice).mean
    values = [
        Value("pr", "PR cost", pr, lead=True),
        Value("dice", "Damage", rating.name, lead=True),
        Value("needs", "Hits on", needs, f"{needs} or less", lead=True),
        Value("mishap_percent", "Mishap", mishap, f"{mishap}%"),
        Value("mean_damage", "Average damage", mean, decimal(mean)),
    ]
    answer = f"{rating.name} for PR {pr}: hits on {needs} or less, {mishap}% mishap"
    if reach is not None:
        values.append(Value("range", "Range", reach, number(reach)))
        answer += f", range {number(reach)}"
    if ask.twice == "bi-level" and ask.second_rating:
        second, _ = _cost(_priced(ask.second_rating, ask, campaign), ask, campaign)
        values.append(Value("second_pr", f"PR at {ask.second_rating.name}", second))
        steps.append(Step(f"PR at {ask.second_rating.name}, with the same modifiers", second, TWICE))
    if ask.shield_turns:
        each = priced.pr if ask.plain_shield else pr
        upkeep = shield_cost(each, ask.shield_turns)
        values.append(Value("shield_pr", "PR for the shield", upkeep, lead=True))
        label = f"Shield for {counted(ask.shield_turns, 'turn')}, at {each} for each turn or part"
        steps.append(Step(label, upkeep, SHIELDS, "dp-whole-cost" if each != priced.pr else None))
        answer += f"; the shield costs PR {upkeep}"
    aim = {"spread": ask.spread, "narrow_beam": ask.narrow_beam, "extra_mishap": ask.extra_mishap}
    return Outcome(
        answer=f"{answer}.",
        values=tuple(values),
        steps=tuple(steps),
        notes=_notes(ask, past_table, reach, campaign),
        blocks=(
            *tray.shown,
            Handoff("Attack with it", f"{GAME}-attack", {"rating": rating.id} | {k: v for k, v in aim.items() if v}),
            Handoff("Boost it", f"{GAME}-boost", {"rating": rating.id, "usual_pr": pr}),
        ),
        rolled=tray.rolled,
    )


def _priced(rating: Rating, ask: Ask, campaign: Campaign) -> Rating:
    return as_in_examples(rating, campaign) if ask.example_price else rating


def _cost(rating: Rating, ask: Ask, campaign: Campaign) -> tuple[int, list[Step]]:
    by_gm = {
        "narrow_beam_saving": ("Narrow beam", -ask.narrow_beam_saving),
        "mishap_saving": ("Greater chance of mishap", -ask.mishap_saving),
        "range_saving": ("Reduced range accuracy", -ask.range_saving),
        "other_cost": ("Other modifiers", ask.other_cost),
    }
    modifiers = Modifiers(ask.spread, ask.accuracy, ask.subsidiary, ask.subsidiary_cost, tuple(by_gm.values()))
    with blaming(min(by_gm, key=lambda name: by_gm[name][1])):
        return pr_cost(rating, modifiers, campaign)


def _range(ask: Ask, tray: Tray, campaign: Campaign) -> tuple[Fraction | None, list[Step]]:
    dice = parse(BASICS.get(campaign).device_dice)
    e, a = ask.e, ask.a
    if e is None and (ask.device or ask.throw or ask.e_faces):
        e = tray.roll("e_faces", dice, ask.e_faces, "The device's E").total
    if a is None and (ask.device or ask.throw or ask.a_faces):
        a = tray.roll("a_faces", dice, ask.a_faces, "The device's A").total
    if e is None or a is None:
        return None, []
    reach = base_range(e, a, ask.half_range)
    steps = [Step(f"Range, ({e} + {a}) ÷ 2", number(reach), _RANGE, "dp-half-range" if reach % 1 else None)]
    if ask.twice != "range":
        return reach, steps
    if ask.extra_range is None:
        raise RulesError("The text gives no figure for more range. Say how much the GM adds.", "extra_range")
    return reach + ask.extra_range, [*steps, Step("Range for rolling twice", f"{ask.extra_range:+}", TWICE)]


def _notes(ask: Ask, past_table: int, reach: Fraction | None, campaign: Campaign) -> tuple[Note, ...]:
    inches = RATES.get(campaign).first_accuracy_inches
    unpriced = (ask.narrow_beam and not ask.narrow_beam_saving) or (ask.extra_mishap and not ask.mishap_saving)
    notes = (
        (
            past_table,
            Note(f"The table ends {counted(past_table, 'level')} short. The GM decides the rest.", TWICE, True),
        ),
        (ask.twice == "bi-level" and not ask.second_rating, Note("Choose the second rating.", TWICE, True)),
        (unpriced, Note("A negative modifier saves PR. Enter the saving that the GM sets.", NEGATIVE, True)),
        (reach is None, Note("Enter E and A for the range, or Roll them for a device.", _RANGE)),
        (
            ask.throw and ask.e is not None and ask.a is not None,
            Note("Only a device's E and A are rolled. Clear one to roll it.", _RANGE, True),
        ),
        (ask.accuracy == 1, Note(f"The first range penalty comes at {inches} inches.", ACCURACY)),
        (ask.accuracy > 1, Note(f"The text gives a distance only for one level: {inches} inches.", ACCURACY)),
    )
    return tuple(note for applies, note in notes if applies)
