"""`hero-builder-attack`: the chance to hit with one weapon or two, and the roll."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.expression import Expression
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero_builder import attacks, movement, points
from rules_core.hero_builder.attacks import RULE, Attacker, Cover
from rules_core.hero_builder.rolls import GAME, main_dice
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import OURS, bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SITUATION = "Situation"
_DUAL, _READY, _STRAY = "hb-dual-wielding", "hb-stand-ready", "hb-shooting-into-groups"
_CARRIED = ("ability", "level_bonus", "skill", "other", "run", "ability_twice", "spaces_per_step")
_WHEN_DUAL = {"dual": ("true",)}


@dataclass(frozen=True)
class Ask:
    armor: int = fields.whole("Target's Armor", 0, 999, example="16", help="Or another defense, from their sheet.")
    ability: int = bonus_field("Ability Bonus", example="3", help="Usually Strength.")
    level_bonus: int = bonus_field("Level Bonus", example="1")
    skill: int = bonus_field("Skill Bonus", help="Without its ability.")
    other: int = bonus_field("Other bonuses")
    point: str | None = common.point_field()
    cover: Cover | None = fields.choice("Cover", attacks.COVER, default=None, group=_SITUATION)
    edges: int = fields.whole("Your Tactical Edges", 0, 20, default=0, group=_SITUATION)
    target_edges: int = fields.whole("Target's Edges over you", 0, 20, default=0, group=_SITUATION)
    run: int = fields.whole("Run and Attack: spaces", 0, 99, default=0, group=_SITUATION)
    distance: int | None = fields.whole("Ranged Power: spaces away", 1, 999, default=None, group=_SITUATION)
    stand_ready: bool = fields.flag("Stand Ready", group=_SITUATION)
    dual: bool = fields.flag("Two weapons", group=_SITUATION)
    into_group: bool = fields.flag("Shooting into a group", group=_SITUATION)
    shared_die: bool = fields.flag("One penalty die serves both weapons", group=OURS, shown_when=_WHEN_DUAL)
    extras_on_both: bool = fields.flag("Extra dice help both weapons", group=OURS, shown_when=_WHEN_DUAL)
    bare_stray: bool = fields.flag("A stray shot adds no bonuses", group=OURS, shown_when={"into_group": ("true",)})
    ability_twice: bool = common.ability_twice_field()
    most_edges: int | None = common.most_edges_field()
    spaces_per_step: int = fields.whole("Spaces in a step of a run", 1, 99, default=1, group=OURS)
    reach: int | None = fields.whole(
        "A Power's range in spaces", 1, 999, default=None, group=OURS, help="Empty for the usual."
    )
    doubled: bool = common.doubled_field()
    total: int | None = total_field("Total of the dice")
    faces: tuple[int, ...] | None = faces_field("Faces", "total")
    second_total: int | None = total_field("Second weapon's total", shown_when=_WHEN_DUAL)
    second_faces: tuple[int, ...] | None = faces_field("Second's faces", "dual", "second_total", shown_when=_WHEN_DUAL)
    penalty_faces: tuple[int, ...] | None = faces_field("Penalty faces", "dual", "shared_die", shown_when=_WHEN_DUAL)
    ready_faces: tuple[int, ...] | None = faces_field(
        "Stand Ready's face", "stand_ready", shown_when={"stand_ready": ("true",)}
    )
    point_faces: tuple[int, ...] | None = common.point_faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-attack",
    title="Attack Roll",
    summary="See the exact chance to hit with cover, Tactical Edge, two weapons or a run, and roll it.",
    rule=RULE,
    game=GAME,
)
def attack(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    _check(ask)
    attacker = Attacker(
        ability=ask.ability,
        level_bonus=ask.level_bonus,
        skill=ask.skill,
        other=ask.other,
        edges=ask.edges,
        spaces_run=ask.run,
    )
    reading = attacks.Reading(ask.ability_twice, ask.most_edges, ask.spaces_per_step)
    bonus = attacks.attack_bonus(attacker, reading, campaign)
    against = attacks.defense("Armor", ask.armor, ask.cover, ask.target_edges, reading, campaign)
    boost = common.boost_of(ask.point, ask.doubled, campaign)
    added = [*([attacks.stand_ready_die(campaign)] if ask.stand_ready else []), *([boost.dice] if boost else [])]
    answer, chances = _odds(ask, bonus.value, against.value, added, campaign)
    needs = against.value - bonus.value
    odds = Outcome(
        answer=answer,
        values=(
            Value("needs", f"{_thrown(ask, added, campaign)} needs", needs, f"{needs} or more", lead=True),
            *chances,
            Value("bonus", "Attack bonus", bonus.value, notation.signed(bonus.value)),
            Value("defense", "Defense", against.value),
        ),
        steps=(
            *against.steps,
            *bonus.steps,
            *([boost.span()] if boost else []),
            *(_dual_steps(ask, bool(added)) if ask.dual else []),
            Step(f"Needed on {_thrown(ask, added, campaign)}", needs, RULE),
        ),
        notes=(points.round_limit(boost.kind, campaign),) if boost else (),
    )
    if ask.distance is not None:
        odds = _with_range(odds, ask.distance, ask.reach, campaign)
    real = ask.total, ask.faces, ask.second_total, ask.second_faces, ask.penalty_faces, ask.ready_faces, ask.point_faces
    if not wants_roll(ask.throw, *real):
        return odds
    tray = Tray(random)
    scores, steps = _roll(ask, bonus.value, boost, tray, campaign)
    return _settled(ask, odds, scores, against.value, steps, tray)


def _check(ask: Ask) -> None:
    if ask.run and ask.stand_ready:
        raise RulesError("Stand Ready and Run and Attack are different actions. Choose one.", "stand_ready")
    if not ask.stand_ready:
        common.refuse_unused("That die is only for Stand Ready.", ready_faces=ask.ready_faces)
    if not ask.dual:
        common.refuse_unused(
            "Those dice are only for two weapons.",
            second_total=ask.second_total,
            second_faces=ask.second_faces,
            penalty_faces=ask.penalty_faces,
        )


def _with_range(odds: Outcome, distance: int, own_reach: int | None, campaign: Campaign) -> Outcome:
    """The range is only the usual one, so a target past it draws a warning and is not refused."""
    reach = own_reach or movement.spaces_in(attacks.FIGURES.get(campaign).power_range_feet, campaign)
    rule = f"{RULE}#range"
    far = Note(f"The target is out of range, unless the Power reaches {distance} spaces.", rule, warning=True)
    return replace(
        odds,
        values=(*odds.values, Value("in_range", "In range", distance <= reach)),
        steps=(Step("A Power's range in spaces", reach, rule, None if own_reach else "hb-power-range"), *odds.steps),
        notes=(*odds.notes, *([far] if distance > reach else [])),
    )


def _dual_steps(ask: Ask, has_extras: bool) -> list[Step]:
    penalty = ("one for both", None) if ask.shared_die else ("one each", "hb-dual-dice")
    extras = ("both weapons", None) if ask.extras_on_both else ("the first weapon", "hb-dual-extras")
    steps = [Step("Penalty dice", penalty[0], _DUAL, penalty[1])]
    return [*steps, Step("Extra dice help", extras[0], _DUAL, extras[1])] if has_extras else steps


def _thrown(ask: Ask, added: list[Expression], campaign: Campaign) -> Expression:
    """Every die of the first attack."""
    rolls = [main_dice(campaign), *added, *([attacks.dual_wielding_die(campaign)] if ask.dual else [])]
    return Expression(tuple(group for each in rolls for group in each.groups))


def _odds(ask: Ask, bonus: int, against: int, added: list[Expression], campaign: Campaign) -> tuple[str, list[Value]]:
    needs = f"Needs {against - bonus} or more on {_thrown(ask, added, campaign)} against defense {against}"
    if not ask.dual:
        chance = attacks.hit_chance(bonus, against, added, campaign)
        return f"{needs}: {notation.percent(chance)}.", [chance_value("chance", "Chance to hit", chance, lead=True)]
    dual = attacks.dual_chances(bonus, against, added, ask.shared_die, ask.extras_on_both, campaign)
    return f"{needs}: one weapon or both hit {notation.percent(dual.either)} of the time.", [
        chance_value("either_chance", "One or both hit", dual.either, lead=True),
        chance_value("both_chance", "Both hit", dual.both, lead=True),
        chance_value("chance", "First weapon's chance", dual.first),
        chance_value("second_chance", "Second weapon's chance", dual.second),
    ]


def _roll(
    ask: Ask, bonus: int, boost: points.Boost | None, tray: Tray, campaign: Campaign
) -> tuple[list[int], list[Step]]:
    """Each weapon's total."""
    dice = main_dice(campaign)
    first = tray.total(dice, ask.faces, ask.total, "Attack")
    steps = [Step(f"{dice} rolled", first, RULE)]
    extras = 0
    if ask.stand_ready:
        ready = tray.roll("ready_faces", attacks.stand_ready_die(campaign), ask.ready_faces, "Stand Ready")
        extras += ready.total
        steps.append(Step(f"Stand Ready, {ready.expression}", notation.signed(ready.total), _READY))
    boosted, boost_steps = common.roll_boost(tray, boost, ask.point_faces)
    extras += boosted
    first += extras + bonus
    steps += boost_steps
    if not ask.dual:
        return [first], steps
    second = tray.total(dice, ask.second_faces, ask.second_total, "Second weapon", ("second_faces", "second_total"))
    [die] = attacks.dual_wielding_die(campaign).groups
    thrown = replace(die, count=1 if ask.shared_die else 2, factor=1)
    faces = tray.roll("penalty_faces", Expression((thrown,)), ask.penalty_faces, "Penalty").faces
    steps += [
        Step("First weapon's penalty", -faces[0], _DUAL),
        Step(f"Second weapon's {dice}", second, _DUAL),
        Step("Second weapon's penalty", -faces[-1], _DUAL),
    ]
    return [first - faces[0], second + bonus + extras * ask.extras_on_both - faces[-1]], steps


def _settled(ask: Ask, odds: Outcome, scores: list[int], against: int, steps: list[Step], tray: Tray) -> Outcome:
    landed = [attacks.hits(score, against) for score in scores]
    verdict = ("Both miss", "One hits", "Both hit")[sum(landed)] if ask.dual else "Hit" if landed[0] else "Miss"
    values = [Value("hits", "Result", sum(landed), verdict, lead=True)]
    for key, label, score, hit in zip(("total", "second_total"), ("Total", "Second"), scores, landed, strict=False):
        values.append(Value(key, label, score, lead=True))
        steps.append(Step(f"{label}: {score} against {against}", "Hit" if hit else "Miss", RULE))
    answer = f"{verdict}: {' and '.join(map(str, scores))} against defense {against}."
    outcome = tray.onto(odds.settled(answer, values, steps))
    if all(landed) or not ask.into_group:
        return outcome
    stray = Note("A miss may hit someone else. Pick them by odds or evens, and roll against their Armor.", _STRAY, True)
    names = () if ask.bare_stray else _CARRIED
    onward = Handoff("Roll the stray shot", "hero-builder-attack", {name: getattr(ask, name) or None for name in names})
    adds = ("no bonuses", None) if ask.bare_stray else ("your bonuses", "hb-stray-shots")
    return replace(
        outcome,
        steps=(*outcome.steps, Step("The stray shot adds", adds[0], _STRAY, adds[1])),
        notes=(*outcome.notes, stray),
        blocks=(*outcome.blocks, onward),
    )
