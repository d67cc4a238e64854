"""`str-contest`: the chance that a Grab holds or a Disarm works, and a roll for it."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero4.combat import str_contest as contest
from rules_core.hero4.combat.damage_dice import DamageDice, worth_of
from rules_core.hero4.combat.maneuvers import HOUSE_GRAB, Maneuver, Selection, option_notes, refuse_arms
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_ATTACKS = Selection(lambda each: each.contest and each.contest.kind != "escape")
_ESCAPES = Selection(lambda each: each.contest and each.contest.kind == "escape")
_MORE, _REAL = "Martial arts and Casual STR", "Real dice"
_DICE_FIELDS = ("maneuver", "str", "target_str", "martial_dcs", "escape", "target_martial_dcs", "casual")


@dataclass(frozen=True)
class Ask:
    maneuver: Maneuver = fields.choice("Attacker's maneuver", _ATTACKS, default="grab")
    str: int = fields.whole("Attacker's STR", 0, 300, example="30")
    target_str: int = fields.whole("Target's STR", 0, 300, example="20")
    martial_dcs: int = fields.whole("Attacker's martial DCs", 0, 20, default=0, group=_MORE)
    escape: Maneuver | None = fields.choice("Target's maneuver", _ESCAPES, default=None, group=_MORE)
    target_martial_dcs: int = fields.whole("Target's martial DCs", 0, 20, default=0, group=_MORE)
    casual: bool = fields.flag("Target uses Casual STR", group=_MORE)
    unarmed: bool = fields.flag("Attacker has no weapon", shown_when={"opt.house-disarm": ("true",)})
    body: int | None = fields.whole("Attacker's BODY", 0, 999, default=None, group=_REAL)
    target_body: int | None = fields.whole("Target's BODY", 0, 999, default=None, group=_REAL)
    faces: tuple[int, ...] | None = fields.faces("Attacker's faces", group=_REAL, rolled_for=_DICE_FIELDS)
    target_faces: tuple[int, ...] | None = fields.faces("Target's faces", group=_REAL, rolled_for=_DICE_FIELDS)
    throw: bool = fields.roll_button("Roll")


@dataclass(frozen=True)
class _Wording:
    rule: str
    won: str
    lost: str
    tie_ruling: str | None = None


_HOLD = _Wording("grab#escaping", "The hold stays", "The target breaks free")
_DISARM = _Wording("disarm#contest", "The weapon flies", "The target keeps hold", "disarm-ties")


@Tool(
    name="str-contest",
    title="Grab and Disarm",
    summary="See the exact chance to hold, escape or Disarm, STR against STR, and roll it.",
    rule="grab",
    options=(HOUSE_GRAB, "house-disarm"),
    aliases=("STR contest", "STR vs STR", "escape calculator"),
)
def str_contest(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    assert ask.maneuver.contest is not None
    words = _DISARM if ask.maneuver.contest.kind == "disarm" else _HOLD
    for field in ("escape", "casual"):
        if getattr(ask, field) and words is _DISARM:
            raise RulesError("That is for getting out of a Grab, not for resisting a Disarm.", field)
    if ask.casual and ask.escape:
        raise RulesError(f"Casual STR takes no action, so it cannot use {ask.escape.name}.", "casual")
    if ask.unarmed:
        refuse_arms(ask.maneuver, False, "unarmed")
    if ask.casual and campaign.uses(HOUSE_GRAB):
        raise RulesError("By the house rule the target's first roll uses full STR, so Casual STR has no use.", "casual")
    own = contest.effort("Attacker's", ask.str, ask.maneuver, ask.martial_dcs, campaign)
    strength = contest.casual_strength(ask.target_str, campaign) if ask.casual else ask.target_str
    who = "Target's Casual" if ask.casual else "Target's"
    theirs = contest.effort(who, strength, ask.escape, ask.target_martial_dcs, campaign)
    chance = contest.attacker_chance(own.dice, theirs.dice, campaign)
    shown = notation.percent(chance)
    outcome = Outcome(
        answer=f"{ask.maneuver.name}, {own.dice} against {theirs.dice}: {words.won.lower()} {shown} of the time.",
        values=(
            Value("chance", words.won, chance, shown, lead=True),
            Value("target_chance", words.lost, 1 - chance, notation.percent(1 - chance), lead=True),
            Value("dice", "Attacker's dice", str(own.dice)),
            Value("target_dice", "Target's dice", str(theirs.dice)),
        ),
        steps=(*own.steps, *theirs.steps, Step("Attacker's BODY ties or wins", shown, words.rule, words.tie_ruling)),
        notes=tuple(note for each in (ask.maneuver, ask.escape) if each for note in option_notes(each, campaign)),
    )
    if not wants_roll(ask.throw, ask.body, ask.target_body, ask.faces, ask.target_faces):
        return outcome
    tray = Tray(random)

    def body_of(side: str, dice: DamageDice, body: int | None, field: str) -> int:
        if body is not None or not dice.thrown:
            return body or 0
        return worth_of(dice, tray.roll(field, dice.expression, getattr(ask, field), side).faces, campaign).counted

    body = body_of("Attacker", own.dice, ask.body, "faces")
    target_body = body_of("Target", theirs.dice, ask.target_body, "target_faces")
    return tray.onto(_settled(outcome, body, target_body, words))


def _settled(odds: Outcome, body: int, target_body: int, words: _Wording) -> Outcome:
    wins = contest.attacker_wins(body, target_body)
    verdict = words.won if wins else words.lost
    score = f"{body} BODY against the target's {target_body}"
    values = (
        Value("attacker_wins", "Result", wins, verdict, lead=True),
        Value("body", "Attacker's BODY", body),
        Value("target_body", "Target's BODY", target_body),
    )
    step = Step(score, verdict, words.rule, words.tie_ruling if body == target_body else None)
    return odds.settled(f"{verdict}: {score}.", values, [step])
