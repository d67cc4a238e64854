"""The damage that `to-hit` carries on into `damage`."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import spreading
from rules_core.hero4.combat.added_damage import Attacker, attack_dice, with_maneuver
from rules_core.hero4.combat.damage_classes import classes_of
from rules_core.hero4.combat.damage_dice import DamageDice, DamageKind, read_damage_dice
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.tools import damage_handoffs
from rules_core.hero4.combat.tools.to_hit_fields import Ask
from rules_core.readings import ground
from rules_core.toolkit.outcome import Handoff, Step


@dataclass(frozen=True)
class Payload:
    """`dice` is None where the user gave neither dice nor STR."""

    dice: DamageDice | None
    steps: tuple[Step, ...] = ()
    classes: Fraction | None = None
    """Worked out only for a maneuver whose OCV depends on them."""

    @property
    def count(self) -> Fraction:
        return self.dice.count if self.dice else Fraction(0)


def does_damage(maneuver: Maneuver | None) -> bool:
    return maneuver is None or (maneuver.roll == "attack" and not (maneuver.contest and maneuver.damage is None))


def payload(ask: Ask, campaign: Campaign) -> Payload:
    if not does_damage(ask.maneuver):
        return Payload(None)
    if ask.dice is not None and ask.str is not None:
        raise RulesError("Give the dice or STR, not both. The Maneuver Damage tool adds STR to a weapon.", "str")
    if ask.dice is None:
        return _from_strength(ask, campaign) if ask.str is not None or _is_nnd(ask) else Payload(None)
    with blaming("dice"):
        dice = paid_on = read_damage_dice(ask.dice, _kind(ask))
        steps: tuple[Step, ...] = ()
        classes, dear = None, ask.nnd or ask.mental
        if ask.maneuver:
            dice, steps = with_maneuver(dice, ask.maneuver, campaign, nnd=dear, armor_piercing=ask.armor_piercing)
            classes = classes_of(dice, campaign, nnd=dear) if ask.maneuver.ocv_by_classes else None
    if ask.mental or not (given_up := spreading.dice_given_up(ask.spread, ask.spread_hexes, campaign)):
        return Payload(dice, steps, classes)
    with blaming("spread" if ask.spread else "spread_hexes"):
        left = spreading.spread_blast(dice, given_up)
    ruling = ground("spreading-first-hex", campaign) if ask.spread_hexes else None
    step = Step(f"Damage after spreading; END is paid on {paid_on}", str(left), spreading.RULE, ruling)
    return Payload(left, (*steps, step), classes)


def _kind(ask: Ask) -> DamageKind | None:
    """A Killing Strike's dice are killing without being marked so."""
    blow = ask.maneuver.damage if ask.maneuver and not ask.mental else None
    return ask.kind or ("killing" if blow and blow.kind == "killing" else None)


def _is_nnd(ask: Ask) -> bool:
    return bool(ask.maneuver and ask.maneuver.damage and ask.maneuver.damage.kind == "nnd")


def _from_strength(ask: Ask, campaign: Campaign) -> Payload:
    if spreading.dice_given_up(ask.spread, ask.spread_hexes, campaign):
        raise RulesError("Only an Energy Blast can be spread. Give its dice.", "dice")
    maneuver = ask.maneuver if ask.maneuver and ask.maneuver.damage else MANEUVERS.get("strike", campaign)
    if maneuver.weapon == "needed":
        raise RulesError(f"{maneuver.label} needs a weapon. Give its dice in place of STR.", "str")
    blow = attack_dice(maneuver, Attacker(strength=ask.str or 0), ask.velocity, campaign)
    if ask.kind and blow.dice.killing != (ask.kind == "killing"):
        raise RulesError(f"{maneuver.name} with STR alone does not do {ask.kind} damage.", "kind")
    return Payload(blow.dice, blow.steps)


def handoffs(ask: Ask, dice: DamageDice | None, exact: bool) -> list[Handoff]:
    """`exact` is a roll made by nothing to spare, which spoils a pulled punch."""
    if dice and not damage_handoffs.can_roll(dice):
        return []
    args: dict[str, object] = {"dice": str(dice) if dice else None, "kind": dice.kind if dice else _kind(ask)}
    if ask.mental:
        args["stun_only"] = True
    else:
        args |= damage_handoffs.attack_flags(ask.maneuver) | damage_handoffs.knockback_args(ask.maneuver)
        args["aim"] = ask.aim.id if ask.aim and not ask.hex else None
    carried = {"armor_piercing": ask.armor_piercing, "nnd": ask.nnd, "increased_multiplier": ask.increased_multiplier}
    carried["reduced_penetration"] = ask.reduced_penetration
    args |= {name: value for name, value in carried.items() if value}
    if exact:
        args.pop("pulled", None)
    if not ask.mental and any(each.out_of_combat for each in ask.target):
        args["surprised"] = True
    return [Handoff(f"Roll {dice} damage" if dice else "Roll damage", "damage", args)]
