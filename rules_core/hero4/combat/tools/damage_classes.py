"""`damage-classes`: dice, Damage Classes and Active Points, each from any other, with added damage."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import damage_classes as scale
from rules_core.hero4.combat.added_damage import AttackDice, Attacker, Weapon, attack_dice
from rules_core.hero4.combat.damage_classes import RULE, AttackKind
from rules_core.hero4.combat.damage_dice import DamageKind, read_damage_dice
from rules_core.hero4.combat.maneuvers import Maneuver, Selection
from rules_core.hero4.combat.tools.damage_fields import KINDS
from rules_core.hero4.combat.tools.damage_handoffs import handoffs
from rules_core.notation import Number
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_OTHER, _ADDED = "Or start from", "Added in hand-to-hand"
_WITH_WEAPON = Selection(lambda each: each.damage and each.damage.kind == "normal")


@dataclass(frozen=True)
class Ask:
    dice: str | None = fields.text("Dice", default=None, example="2d6+1K", help="Such as 8d6, 2½d6K or 1 pip.")
    kind: DamageKind | None = fields.choice("Damage", KINDS, default=None)
    dc: int | None = fields.whole("Damage Classes", 1, 300, default=None, group=_OTHER)
    active: int | None = fields.whole("Active Points", 5, 1500, default=None, group=_OTHER)
    advantages: Fraction = fields.fraction(
        "Advantages on the dice", 0, 10, default=0, help="Only those that change the damage, as 1/2 for Armor Piercing."
    )
    str: int = fields.whole("STR used", 0, 500, default=0, group=_ADDED)
    str_min: int | None = fields.whole("STR Minimum", 0, 500, default=None, group=_ADDED, help="Empty for a Power.")
    maneuver: Maneuver = fields.choice("Maneuver", _WITH_WEAPON, default="strike", group=_ADDED)
    velocity: int = fields.whole("Velocity in inches", 0, 1000, default=0, group=_ADDED)
    levels: int = fields.whole("Levels put into damage", 0, 50, default=0, group=_ADDED)
    martial_dcs: int = fields.whole("Martial Damage Classes", 0, 50, default=0, group=_ADDED)


@Tool(
    name="damage-classes",
    title="Damage Classes",
    summary="Convert between normal dice, killing dice, Damage Classes and Active Points, and add STR or levels.",
    rule=RULE,
    aliases=("DC converter", "DC calculator"),
)
def damage_classes(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    start, kind, base = _starting_point(ask, campaign)
    attacker = Attacker(
        strength=ask.str,
        levels=ask.levels,
        martial_classes=ask.martial_dcs,
        weapon=Weapon(kind, base, ask.str_min),
    )
    attack = attack_dice(ask.maneuver, attacker, ask.velocity, campaign)
    steps = [Step(start, f"{notation.number(base)} DC", RULE)]
    classes: Number = attack.classes
    if len(attack.steps) > 2:
        if ask.advantages:
            raise RulesError("Added damage is worked out for attacks without Advantages.", "advantages")
        steps += attack.steps
        start = f"{start}, raised to {attack},"
    elif ask.advantages:
        classes = scale.classes_with_advantages(classes, ask.advantages, campaign)
        start = f"{start} with {notation.signed(ask.advantages)} in Advantages"
        steps.append(Step(start, f"{classes} DC", f"{RULE}#advantages"))
    outcome = _equivalents(start, classes, steps, campaign)
    return replace(outcome, notes=_notes(ask, attack), blocks=(*handoffs(attack, ask.maneuver), *outcome.blocks))


def _starting_point(ask: Ask, campaign: Campaign) -> tuple[str, AttackKind, Fraction]:
    given = [name for name in ("dice", "dc", "active") if getattr(ask, name) is not None]
    if len(given) != 1:
        raise RulesError("Give just one of dice, Damage Classes and Active Points.", given[0] if given else "dice")
    if ask.dice is not None:
        with blaming("dice"):
            dice = read_damage_dice(ask.dice, ask.kind)
            return f"{dice} {dice.kind}", dice.kind, scale.classes_for_dice(dice, campaign)
    if ask.advantages:
        raise RulesError("Classes and Active Points already include Advantages; give dice instead.", "advantages")
    kind = ask.kind or "normal"
    if ask.active is not None:
        whole = int(scale.classes_for_points(ask.active, campaign))
        return f"An attack of {ask.active} Active Points", kind, Fraction(whole)
    assert ask.dc is not None
    return f"A class {ask.dc} attack", kind, Fraction(ask.dc)


def _equivalents(start: str, classes: Number, steps: list[Step], campaign: Campaign) -> Outcome:
    normal, killing, nnd = (scale.dice_for_classes(classes, kind, campaign) for kind in scale.KIND_NAMES)
    points = scale.active_points(classes, campaign)
    shown = notation.number(classes)
    return Outcome(
        answer=f"{start} is {shown} DC: {normal} normal, {killing} killing or {notation.number(points)} Active Points.",
        values=(
            Value("dc", "Damage Classes", classes, lead=True),
            Value("normal", "Normal", str(normal), lead=True),
            Value("killing", "Killing", str(killing), lead=True),
            Value("nnd", "NND", str(nnd)),
            Value("active", "Active Points", points),
        ),
        steps=(*steps, Step(f"Active Points for {shown} DC", notation.number(points), RULE)),
        blocks=(_table(classes, campaign),),
    )


def _table(marked: Number, campaign: Campaign) -> Grid:
    classes = range(1, scale.FIGURES.get(campaign).rows_in_table + 1)
    rows = tuple(
        (
            str(each),
            str(scale.dice_for_classes(each, "normal", campaign)),
            " or ".join(map(str, scale.spellings(each, "killing", campaign))),
            notation.number(scale.active_points(each, campaign)),
        )
        for each in classes
    )
    columns = ("DC", "Normal", "Killing", "Active Points")
    return Grid("Damage Classes", columns, rows, tuple(each - 1 for each in classes if each == marked))


def _notes(ask: Ask, attack: AttackDice) -> tuple[Note, ...]:
    maneuver = ask.maneuver
    unused = [
        ("Velocity", ask.velocity and not (maneuver.damage and maneuver.damage.velocity_per_die)),
        ("A martial Damage Class", ask.martial_dcs and not maneuver.martial),
    ]
    notes = [Note(f"{what} adds nothing to {maneuver.name}.", "adding-damage", True) for what, idle in unused if idle]
    if attack.wasted:
        notes.append(Note(f"{notation.number(attack.wasted)} DC went over the cap.", "adding-damage#cap"))
    return tuple(notes)
