"""`break-object`: the DEF and BODY of an object or a wall, and what a hit does to it."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.world import objects
from rules_core.hero4.characters.world.lifting import mass_text
from rules_core.hero4.characters.world.objects import RULE, Build, Listed, Material
from rules_core.hero4.combat.success import success_chance
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_WORKED_OUT, _OWN = "Not on the list", "Your own figures"
_BUILDS = {"unliving": "Unliving", "living": "Living, or a vehicle", "complex": "Complex"}
_LARGEST_HOLE = 10**9


@dataclass(frozen=True)
class Ask:
    object: Listed | None = fields.choice("Object", objects.OBJECTS, default=None, example="metal-fire-door")
    damage: int | None = fields.whole("BODY rolled", 0, 999, default=None, example="10")
    lost: int = fields.whole("BODY already lost", 0, 999, default=0)
    material: Material | None = fields.choice("Material", objects.MATERIALS, default=None, group=_WORKED_OUT)
    kg: Fraction | None = fields.fraction("Mass in kg", 0, 10**12, default=None, group=_WORKED_OUT)
    build: Build = fields.choice("That mass is", _BUILDS, default="unliving", group=_WORKED_OUT)
    mm: int | None = fields.whole("Or a wall's thickness in mm", 1, 2000, default=None, group=_WORKED_OUT)
    defense: int | None = fields.whole("DEF", 0, 999, default=None, group=_OWN)
    body: int | None = fields.whole("BODY", 0, 999, default=None, group=_OWN)
    wall: bool = fields.flag("It is a wall", group=_OWN)


@dataclass(frozen=True)
class _Effect:
    words: str
    values: tuple[Value, ...]
    steps: tuple[Step, ...]


@Tool(
    name="break-object",
    title="Break an Object",
    summary="Find the DEF and BODY of a door, a machine or a wall, and see whether a hit breaks it.",
    rule=RULE,
    aliases=("wall calculator", "object calculator"),
)
def break_object(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    body, body_step = _body(ask, campaign)
    defense, defense_steps = _defense(ask)
    as_listed = ask.object if ask.material is None and ask.kg is None and ask.mm is None else None
    wall = ask.wall or ask.mm is not None or (as_listed is not None and as_listed.group == objects.WALLS)
    values, steps = [Value("body", "BODY", body, lead=True)], [*defense_steps, body_step]
    answer = f"{as_listed.name if as_listed else 'The wall' if wall else 'The object'}: "
    answer += f"BODY {body}." if defense is None else f"DEF {defense}, BODY {body}."
    lost = ask.lost
    if defense is not None:
        to_break = defense + objects.loss_to_break(body, campaign) - lost
        values.insert(0, Value("defense", "DEF", defense, lead=True))
        if to_break > defense:
            values.append(Value("to_break", "Roll that breaks it, in BODY", to_break))
        if not wall:
            dice = objects.most_dice_as_weapon(defense, body)
            values.append(Value("weapon_dice", "Most damage as a weapon", dice, notation.d6(dice)))
            steps.append(Step("As a weapon, at most", notation.d6(dice), f"{RULE}#weapons", "objects-as-weapons"))
    if ask.damage is not None:
        if defense is None:
            raise RulesError("A hit needs the object's DEF: choose its material, or give the figure.", "material")
        through = objects.body_through(ask.damage, defense)
        lost += through
        values.append(Value("body_taken", "BODY taken", through))
        steps.append(Step(f"{ask.damage} BODY less DEF {defense}", through, RULE))
        answer += f" It takes {through} BODY."
    if ask.damage is not None or lost:
        effect = _on_wall(lost, body, campaign) if wall else _on_object(lost, body, campaign)
        values += [Value("body_left", "BODY left", max(body - lost, 0)), *effect.values]
        steps += effect.steps
        answer += f" {effect.words}"
    notes = []
    if as_listed and as_listed.most_body and ask.body is None:
        notes.append(Note(f"The GM may give it up to {as_listed.most_body} BODY.", f"{RULE}#list"))
    return Outcome(answer=answer, values=tuple(values), steps=tuple(steps), notes=tuple(notes))


def _body(ask: Ask, campaign: Campaign) -> tuple[int, Step]:
    """The most particular figure given wins."""
    if ask.kg is not None and ask.mm is not None:
        raise RulesError("Give an object's mass or a wall's thickness, not both.", "mm")
    if ask.body is not None:
        return ask.body, Step("BODY, as given", ask.body, RULE)
    if ask.mm is not None:
        if ask.material is None:
            raise RulesError("Choose what the wall is made of.", "material")
        with blaming("mm"):
            body, mm = objects.wall_body(ask.mm, ask.material, campaign)
        label = f"BODY of {mm:,} mm of {ask.material.group.lower()}"
        return body, Step(label, body, f"{RULE}#walls", None if mm == ask.mm else "between-object-rows")
    if ask.kg is not None:
        body, kg = objects.body_by_mass(ask.kg, ask.build, campaign)
        label = f"BODY of {mass_text(kg)}, {_BUILDS[ask.build].lower()}"
        return body, Step(label, body, f"{RULE}#body", None if kg == ask.kg else "between-object-rows")
    if ask.object is None:
        raise RulesError("Choose an object, or give a mass, a wall's thickness or a BODY.", "object")
    return ask.object.body, Step(f"{ask.object.name}: BODY", ask.object.body, f"{RULE}#list")


def _defense(ask: Ask) -> tuple[int | None, list[Step]]:
    if ask.defense is not None:
        return ask.defense, [Step("DEF, as given", ask.defense, RULE)]
    for source, anchor in ((ask.material, "defense"), (ask.object, "list")):
        if source:
            return source.defense, [Step(f"{source.name}: DEF", source.defense, f"{RULE}#{anchor}")]
    return None, []


def _on_object(lost: int, body: int, campaign: Campaign) -> _Effect:
    condition = objects.condition(lost, body, campaign)
    value = Value("condition", "Condition", condition, condition.capitalize(), lead=True)
    ruling = ground("broken-at-zero", campaign) if 0 < lost == body else None
    step = Step(f"{lost} of {body} BODY lost", condition.capitalize(), RULE, ruling)
    if condition != "damaged":
        return _Effect(f"It is {condition}.", (value,), (step,))
    needs = objects.works_on(lost, body, campaign)
    shown = f"{notation.roll(needs)} ({notation.percent(success_chance(needs, campaign))})"
    return _Effect(
        f"It has {body - lost} left.",
        (value, Value("works_on", "If a machine, works on", needs, shown)),
        (step, Step("A machine works on (optional)", notation.roll(needs), f"{RULE}#machinery")),
    )


def _on_wall(lost: int, body: int, campaign: Campaign) -> _Effect:
    size = min(objects.hole_size(lost, body, campaign), _LARGEST_HOLE)
    shown = "Human size" if size == 1 else f"{notation.times(size)} human size" if size else "None"
    shown += " or more" * (size == _LARGEST_HOLE)
    ruling = ground("broken-at-zero", campaign) if size or 0 < lost == body else None
    step = Step(f"Hole, with {lost} of {body} BODY lost", shown, f"{RULE}#walls", ruling)
    words = f"The hole is {shown.lower()}." if size else f"It holds, with {body - lost} left."
    return _Effect(words, (Value("hole", "Hole", size, shown, lead=True),), (step,))
