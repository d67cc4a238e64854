"""`skill-roll`: a Skill Roll's target and exact chance, alone or opposed, and how the dice fare."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters import skill_rolls as rules
from rules_core.hero4.characters.purchases.specs import FAMILIARITY
from rules_core.hero4.combat import time_chart
from rules_core.hero4.combat.success import THREE_D6, margin_of
from rules_core.hero4.combat.time_chart import Interval
from rules_core.notation import counted, percent, roll, signed
from rules_core.reading import read_list, read_whole
from rules_core.readings import ground, other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE, _VERSUS, _HELP, _FEAT = "skill-rolls", "skill-versus-skill", "complementary-skills", "extraordinary-skills"
_TIME, _OPPOSED, _REAL = "Extra time", "Skill versus Skill", "Real dice"
_HIGHEST, _MOST_HELPERS = 99, 6
_VOIDS = ("roll", "complementary", "opposing")


def _numbers(text: str, low: int, high: int) -> tuple[int, ...]:
    items = read_list(text, r",;\s")
    if len(items) > _MOST_HELPERS:
        raise RulesError(f"That is {len(items)} rolls; the limit is {_MOST_HELPERS}.")
    return tuple(read_whole(str(item).removesuffix("-"), low, high) for item in items)


class _TimeChart:
    def all(self, campaign: Campaign | None) -> tuple[Interval, ...]:
        return time_chart.intervals(campaign) if campaign else time_chart.STANDARD.all(None)


@dataclass(frozen=True)
class Ask:
    roll: int = fields.whole("Skill Roll", 0, _HIGHEST, example="12", help="As on the sheet: 12 for 12-.")
    modifier: int = fields.whole("Modifier", -50, 50, default=0)
    levels: int = fields.whole("Skill Levels", 0, 50, default=0)
    complementary: tuple[int, ...] | None = fields.text(
        "Complementary Skills", lambda text: _numbers(text, 0, _HIGHEST), default=None, help="Their rolls: 13, 11."
    )
    least_time: Interval | None = fields.choice("Least time", _TimeChart(), default=None, group=_TIME)
    time_taken: Interval | None = fields.choice("Time taken", _TimeChart(), default=None, group=_TIME)
    opposing: int | None = fields.whole(
        "Opponent's roll", -50, _HIGHEST, default=None, group=_OPPOSED, help="With their own modifiers."
    )
    reacting: bool = fields.flag("The opponent rolls first", group=_OPPOSED)
    must_notice: bool = fields.flag("A failure must still be noticed, as with Stealth", group=_OPPOSED)
    familiarity: bool = fields.flag("Only a Familiarity", group="Special cases")
    extraordinary: bool = fields.flag("An extraordinary feat", group="Special cases")
    total: int | None = fields.whole("Total rolled", 3, 18, default=None, group=_REAL)
    faces: tuple[int, ...] | None = fields.faces("Faces", group=_REAL, rolled_for=_VOIDS)
    complementary_totals: tuple[int, ...] | None = fields.text(
        "Complementary totals", lambda text: _numbers(text, 3, 18), default=None, group=_REAL, rolled_for=_VOIDS
    )
    opposing_total: int | None = fields.whole("Opponent's total", 3, 18, default=None, group=_REAL, rolled_for=_VOIDS)
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="skill-roll",
    title="Skill Roll",
    summary="Work out a Skill Roll with extra time, complementary Skills or an opponent, see its chance, and roll it.",
    rule=_RULE,
    options=(_FEAT, time_chart.OPTION),
    aliases=("Skill calculator", "opposed roll calculator"),
)
def skill_roll(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    _check(ask, campaign)
    if not ask.throw and (ask.total, ask.faces, ask.opposing_total) == (None, None, None):
        return _odds(ask, campaign)[1]
    rolled: dict[str, object] = {}
    if ask.complementary and not ask.complementary_totals:
        totals = tuple(rolling.roll(THREE_D6, random, None).total for _ in ask.complementary)
        ask, rolled["complementary_totals"] = replace(ask, complementary_totals=totals), ", ".join(map(str, totals))
    needs, outcome = _odds(ask, campaign)
    total = None if ask.throw or ask.faces else ask.total
    if total is None:
        with blaming("faces"):
            thrown = rolling.roll(THREE_D6, random, ask.faces)
        total, outcome = thrown.total, replace(outcome, blocks=(Faces(str(THREE_D6), thrown.faces),))
        rolled |= {"faces": thrown.faces} if ask.faces is None else {}
    if ask.opposing is None:
        return _alone(replace(outcome, rolled=rolled), needs, total, campaign)
    theirs = ask.opposing_total
    if theirs is None:
        theirs = rolled["opposing_total"] = rolling.roll(THREE_D6, random, None).total
    sides = [_Side("You", needs, total), _Side("The opponent", ask.opposing, theirs)]
    return _opposed(replace(outcome, rolled=rolled), sides, ask, campaign)


def _check(ask: Ask, campaign: Campaign) -> None:
    if ask.familiarity and ask.roll != (familiar := FAMILIARITY.get(campaign).roll):
        raise RulesError(f"A Familiarity is always {roll(familiar)}.", "roll")
    if (ask.least_time is None) != (ask.time_taken is None):
        raise RulesError("Extra time needs both times.", "time_taken" if ask.least_time else "least_time")
    if ask.opposing is None and ask.opposing_total is not None:
        raise RulesError("Give the roll that the opponent's dice were thrown against.", "opposing")
    if ask.complementary_totals and len(ask.complementary_totals) != (skills := len(ask.complementary or ())):
        raise RulesError(f"Give one total for each complementary Skill; there are {skills}.", "complementary_totals")


def _changes(ask: Ask, campaign: Campaign) -> list[tuple[str, int, str]]:
    levels = 0 if ask.familiarity else ask.levels
    changes = [("Skill Levels", levels, "skill-levels"), ("Modifier", ask.modifier, "skill-modifiers")]
    if ask.extraordinary:
        with blaming("extraordinary"):
            changes.append(("An extraordinary feat", rules.extraordinary_penalty(ask.roll + levels, campaign), _FEAT))
    if ask.least_time and ask.time_taken:
        with blaming("time_taken"):
            bonus = rules.extra_time_bonus(ask.least_time.id, ask.time_taken.id, campaign)
        changes.append((f"{ask.time_taken.name} instead of {ask.least_time.name}", bonus, "skill-modifiers#extra-time"))
    return changes


def _odds(ask: Ask, campaign: Campaign) -> tuple[int, Outcome]:
    changes = _changes(ask, campaign)
    needs = ask.roll + sum(change for _, change, _ in changes)
    steps = [Step("Skill Roll", roll(ask.roll), _RULE)]
    steps += [Step(label, signed(change), rule) for label, change, rule in changes if change]
    unrolled = () if ask.complementary_totals else ask.complementary or ()
    for skill, total in zip(ask.complementary or (), ask.complementary_totals or (), strict=False):
        bonus = rules.complementary_bonus(margin_of(total, skill, campaign), campaign)
        steps.append(
            Step(
                f"Complementary {roll(skill)}, rolled {total}",
                signed(bonus),
                _HELP,
                other_reading("complementary-steps", campaign),
            )
        )
        needs += bonus
    steps.append(Step("Needs", roll(needs), _RULE))
    opponent = None
    if ask.opposing is not None:
        opponent = rules.Opponent(needs=ask.opposing, rolls_first=ask.reacting, must_notice=ask.must_notice)
    chance = rules.skill_chance(needs, unrolled, opponent, campaign)
    if unrolled:
        unaided = rules.skill_chance(needs, (), opponent, campaign)
        steps.append(Step("Chance without the complementary Skills", percent(unaided), _HELP))
    if opponent:
        steps.append(
            Step(
                f"Chance to beat {roll(opponent.needs)}",
                percent(chance),
                _VERSUS,
                ground("skill-contest-ties", campaign),
            )
        )
    aided = f" before {counted(len(unrolled), 'complementary Skill')}" if unrolled else ""
    against = f" to beat {roll(opponent.needs)}" if opponent else ""
    return needs, Outcome(
        answer=f"The Skill Roll is {roll(needs)}{aided}: {percent(chance)}{against}{' in all' * bool(unrolled)}.",
        values=(
            Value("needs", "Needs", needs, roll(needs), lead=True),
            Value("chance", "Chance to win" if opponent else "Chance", chance, percent(chance), lead=True),
        ),
        steps=tuple(steps),
        notes=_notes(ask, campaign),
    )


def _notes(ask: Ask, campaign: Campaign) -> tuple[Note, ...]:
    notes = []
    if ask.familiarity and ask.levels:
        notes.append(Note("Skill Levels add nothing to a Familiarity.", "familiarity", warning=True))
    if ask.extraordinary and not campaign.uses(_FEAT):
        notes.append(Note("Extraordinary Skills is an optional rule, and is off.", _FEAT, warning=True))
    return tuple(notes)


def _verdict(margin: int) -> str:
    return "made exactly" if margin == 0 else f"{'made' if margin > 0 else 'missed'} by {abs(margin)}"


def _roll_step(who: str, needs: int, total: int, margin: int, rule: str) -> Step:
    ruling = None if margin == needs - total else "contest-automatic-results"
    return Step(f"{who} {total} against {roll(needs)}", _verdict(margin).capitalize(), rule, ruling)


def _alone(odds: Outcome, needs: int, total: int, campaign: Campaign) -> Outcome:
    margin = margin_of(total, needs, campaign)
    retry = Note("Another try needs at least a new +1, as from extra time.", f"{_RULE}#failure")
    return replace(
        odds,
        answer=f"A Skill Roll of {total} against {roll(needs)}: {_verdict(margin)}.",
        values=(
            Value("success", "Result", margin >= 0, "Success" if margin >= 0 else "Failure", lead=True),
            Value("margin", "Margin", margin, signed(margin), lead=True),
            Value("total", "Rolled", total),
            *(replace(each, lead=False) for each in odds.values),
        ),
        steps=(*odds.steps, _roll_step("Rolled", needs, total, margin, _RULE)),
        notes=(*odds.notes, *([retry] if margin < 0 else [])),
    )


@dataclass(frozen=True)
class _Side:
    name: str
    needs: int
    total: int


def _opposed(odds: Outcome, sides: list[_Side], ask: Ask, campaign: Campaign) -> Outcome:
    first, second = reversed(sides) if ask.reacting else sides
    margin = margin_of(first.total, first.needs, campaign)
    steps = [_roll_step(f"{first.name} rolled", first.needs, first.total, margin, _VERSUS)]
    needs = rules.second_needs(second.needs, margin, ask.must_notice, campaign)
    if needs is None:
        winner, reply = second, "No second roll was needed"
    else:
        answering = margin_of(second.total, needs, campaign)
        steps.append(_roll_step(f"{second.name} rolled", needs, second.total, answering, _VERSUS))
        winner, reply = second if answering >= 0 else first, f"{steps[-1].label}: {_verdict(answering)}"
    won = winner is sides[0]
    word = "You win" if won else "The opponent wins"
    return replace(
        odds,
        answer=f"{steps[0].label}: {_verdict(margin)}. {reply}. {word}.",
        values=(
            Value("success", "Result", won, word, lead=True),
            Value("total", "Rolled", sides[0].total),
            *(replace(each, lead=False) for each in odds.values),
        ),
        steps=(*odds.steps, *steps),
    )
