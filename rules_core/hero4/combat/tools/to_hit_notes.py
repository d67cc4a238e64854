"""What `to-hit` tells the user beside its numbers: arguments that did not count, and what follows a roll."""

from collections.abc import Iterator

from rules_core.campaign import OPTIONS, Campaign
from rules_core.hero4.combat import encumbrance, spreading
from rules_core.hero4.combat.defense import MULTIPLE_ATTACKERS, Stance
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.maneuvers import Maneuver, exposure, option_notes
from rules_core.hero4.combat.movement import yields_to_velocity
from rules_core.hero4.combat.offense import Attempt
from rules_core.hero4.combat.range import is_adjacent
from rules_core.hero4.combat.tools.to_hit_fields import Ask, target_stance
from rules_core.toolkit.outcome import Note


def notes(ask: Ask, attempt: Attempt, campaign: Campaign) -> tuple[Note, ...]:
    if ask.mental:
        bare = Note("Only levels count: no range, maneuver or Combat Modifier applies.", "mental-combat")
        return (bare, *(house_notes(ask.maneuver.id, campaign) if ask.maneuver else ()))
    found = [*_rules_not_in_use(ask, campaign), *_situation(ask)]
    if any(yields_to_velocity(each, campaign) for each in (*ask.attacker, *ask.target)):
        text = "Noncombat speed does not halve DCV in this campaign: enter the mover's Velocity DCV as the base."
        found.append(Note(text, "velocity-dcv", warning=True))
    if ask.maneuver:
        found += [*option_notes(ask.maneuver, campaign), *_maneuver(ask.maneuver, attempt, campaign)]
    beside = (each for each in attempt.maneuvers if each != ask.maneuver)
    return (*found, *(note for each in beside for note in option_notes(each, campaign)))


def _rules_not_in_use(ask: Ask, campaign: Campaign) -> Iterator[Note]:
    wanted = {each.option: True for each in (*ask.attacker, *ask.target) if each.option}
    wanted[MULTIPLE_ATTACKERS] = MULTIPLE_ATTACKERS in wanted or ask.attackers > 1
    wanted[encumbrance.OPTION] = bool(ask.load or ask.target_load)
    wanted[spreading.OPTION] = bool(ask.spread or ask.spread_hexes)
    for name in (name for name, asked in wanted.items() if asked and not campaign.uses(name)):
        option = OPTIONS.get(name, campaign)
        yield Note(f"Not counted: the optional rule “{option.name}” is off.", option.rule, warning=True)


def _situation(ask: Ask) -> Iterator[Note]:
    described = target_stance(ask) != Stance()
    if ask.hex and (described or ask.dcv is not None or ask.cover or ask.size or ask.aim):
        yield Note("A hex has its own DCV, so nothing about the target counts.", "area-attacks")
    elif described and ask.dcv is None:
        yield Note("The GM applies the target's situation to its DCV before comparing.", "combat-value#dcv")
    if any(each.out_of_combat for each in ask.target):
        yield Note("A hit does extra STUN, multiplied before defenses.", "surprised#out-of-combat")
    if ask.hexes > 1:
        yield Note("Roll for each target. None can be hit more than once.", "autofire-attacks#spraying")


def _maneuver(maneuver: Maneuver, attempt: Attempt, campaign: Campaign) -> Iterator[Note]:
    name, rule = maneuver.name, maneuver.id
    if maneuver.roll == "block":
        yield Note(f"{name} is rolled against the attacker's OCV: enter that in place of DCV.", rule)
    if maneuver.velocity_per_ocv and not attempt.use.velocity:
        yield Note(f"Give the velocity: the penalty of {name} depends on it.", rule, warning=True)
    if maneuver.dice_per_ocv and not attempt.use.dice:
        yield Note(f"Give the damage dice or STR: the penalty of {name} depends on them.", rule, warning=True)
    if maneuver.dice_per_ocv:
        yield Note("A roll that only just hits does full damage.", rule)
    if maneuver.ocv_per_extra_target and attempt.use.targets > 1:
        yield Note("Roll for each target in turn. The first miss ends the attack.", rule)
    if maneuver.extra_segments:
        yield Note("The blow lands at the end of the next Segment, and misses a target that has moved.", rule)
    if exposed := exposure(maneuver):
        yield Note(f"You can be attacked {exposed}.", rule)
    if maneuver.weapon == "gun" and attempt.inches is None:
        yield Note(f"{name} takes a gun (house rule): give the range.", rule, warning=True)
    close = maneuver.martial or maneuver.contest or maneuver.roll == "block" or maneuver.damage
    anywhere = maneuver.id == "strike" or (maneuver.damage and maneuver.damage.any_attack_classes)
    if close and not anywhere and not is_adjacent(attempt.inches, campaign):
        yield Note(f"{name} is hand-to-hand. Clear the range unless it really is made from afar.", rule, warning=True)
