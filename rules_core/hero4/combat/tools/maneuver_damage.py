"""`maneuver-damage`: the dice and END of a hand-to-hand attack, and what it costs the attacker."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import attack_runs, endurance, levels, maneuver_costs
from rules_core.hero4.combat.added_damage import RULE, AttackDice, Attacker, Weapon, attack_dice
from rules_core.hero4.combat.damage_classes import classes_for_dice
from rules_core.hero4.combat.damage_dice import DamageKind, read_damage_dice
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import HOUSE_GRAB, Blow, Maneuver, Selection, as_throw, option_notes
from rules_core.hero4.combat.tools import damage_handoffs
from rules_core.hero4.combat.tools.damage_fields import KINDS
from rules_core.hero4.combat.tools.odds import MOST_DICE
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_Text = str  # Inside Ask, `str` is the Characteristic.
_RECOIL = "reading-moving-attack-recoil"
_WEAPON, _MORE, _AFTER = "Weapon or Power", "More damage and timing", "After the roll"


@dataclass(frozen=True)
class Ask:
    str: int = fields.whole("STR used", 0, 500, example="30")
    maneuver: Maneuver = fields.choice("Maneuver", Selection(lambda each: each.damage), default="strike")
    velocity: int = fields.whole("Velocity in inches", 0, 1000, default=0, help="For a throw, the target's.")
    targets: int = fields.whole("Targets", 1, 24, default=1, help="For a Sweep or a Move By.")
    spd: int | None = fields.whole("SPD", 1, 12, default=None, shown_when={"opt.house-attack-cap": ("true",)})
    grab_throw: bool = fields.flag("The Grab goes on to a throw", shown_when={f"opt.{HOUSE_GRAB}": ("true",)})
    weapon: _Text | None = fields.text("Its dice", default=None, group=_WEAPON, help="An HA, an HKA or a weapon.")
    kind: DamageKind | None = fields.choice("Its damage", KINDS, default=None, group=_WEAPON)
    str_min: int | None = fields.whole("STR Minimum", 0, 500, default=None, group=_WEAPON, help="Empty for a Power.")
    held: bool = fields.flag(
        "The Power is a held weapon", group=_WEAPON, shown_when={"opt.house-charging-weapon": ("true",)}
    )
    push: int = fields.whole("Pushed STR", 0, 100, default=0, group=_MORE)
    martial_dcs: int = fields.whole("Martial Damage Classes", 0, 50, default=0, group=_MORE)
    levels: int = fields.whole("Levels put into damage", 0, 50, default=0, group=_MORE)
    free_levels: int = fields.whole(
        "Free levels put into damage", 0, 50, default=0, group=_MORE, help="By house rule: see Combat Proficiency."
    )
    bonus_dice: int = fields.whole("Dice from the GM", 0, 50, default=0, group=_MORE)
    armor_piercing: bool = fields.flag("STR is Armor Piercing", group=_MORE)
    moved: int | None = fields.whole("Inches moved", 0, 1000, default=None, group=_MORE, help="If not your velocity.")
    segment: int | None = fields.whole("Segment declared", 1, 12, default=None, group=_MORE)
    stun: int | None = fields.whole("STUN rolled", 0, 9999, default=None, group=_AFTER)
    body: int | None = fields.whole("BODY rolled", 0, 9999, default=None, group=_AFTER)
    pd: int = fields.whole("Attacker's PD", 0, 999, default=0, group=_AFTER)
    target_pd: int = fields.whole(
        "Target's PD", 0, 999, default=0, group=_AFTER, shown_when={f"opt.{_RECOIL}": ("true",)}
    )


@Tool(
    name="maneuver-damage",
    title="Maneuver Damage",
    summary="Count the dice and END of a punch, a Haymaker, a Move Through or a weapon, and what the attacker takes.",
    rule=RULE,
    options=(
        "power-level",
        "optional-maneuvers",
        "no-endurance",
        "house-attack-cap",
        HOUSE_GRAB,
        "house-charging-weapon",
        _RECOIL,
        *(levels.PROFICIENCY, levels.MARTIAL, levels.DAMAGE_CAP, levels.POOLS),
    ),
    aliases=("damage dice", "haymaker calculator", "move through calculator"),
)
def maneuver_damage(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    ask = replace(ask, maneuver=as_throw(ask.maneuver, campaign)) if ask.grab_throw else ask
    if ask.spd:
        attack_runs.refuse_too_many(ask.maneuver, ask.targets, ask.spd)
    maneuver, blow = ask.maneuver, ask.maneuver.damage
    assert blow is not None
    attacker = _attacker(ask, campaign)
    attack = attack_dice(maneuver, attacker, ask.velocity, campaign)
    strained = levels.with_free_levels(attack, maneuver, attacker, ask.free_levels, campaign)
    attack = strained.attack
    use = Use(velocity=ask.velocity, targets=ask.targets, dice=attack.dice.whole, classes=attack.classes)
    modifiers = maneuver_modifiers(maneuver, use)
    own_velocity = ask.velocity if blow.velocity_per_die and not blow.target_velocity else 0
    moved = own_velocity if ask.moved is None else ask.moved
    end, end_steps = maneuver_costs.maneuver_end(maneuver, attacker, moved, campaign, ask.targets)
    ocv = notation.signed(modifiers.ocv)
    after = [*_timing(ask, campaign), *_recoil(ask, blow, campaign)]
    return Outcome(
        answer=f"{maneuver.name} does {attack} damage at {ocv} OCV and {modifiers.dcv_text} DCV, for {end} END.",
        values=(
            Value("dice", "Damage", str(attack.dice), lead=True),
            Value("end", "END", end, lead=True),
            Value("kind", "Kind", attack.kind, "NND" if attack.kind == "nnd" else KINDS[attack.kind]),
            Value("dc", "Damage Classes", attack.classes),
            Value("ocv", "OCV", modifiers.ocv, ocv),
            Value("dcv", "DCV", modifiers.dcv, modifiers.dcv_text),
            *(value for value, _ in after),
            *([Value("backlash", "Attacker takes, less PD", str(strained.backlash))] if strained.backlash else []),
        ),
        steps=(*attack.steps, *modifiers.ocv_steps, *modifiers.dcv_steps, *end_steps, *(step for _, step in after)),
        notes=(
            *option_notes(maneuver, campaign),
            *_notes(ask, attack, campaign),
            *_free_level_notes(ask, strained, campaign),
        ),
        blocks=handoffs(
            attack, maneuver, armor_piercing=ask.armor_piercing and not attacker.weapon and blow.kind == "normal"
        ),
    )


def _attacker(ask: Ask, campaign: Campaign) -> Attacker:
    weapon = None
    if ask.weapon is not None:
        with blaming("weapon"):
            dice = read_damage_dice(ask.weapon, ask.kind)
            weapon = Weapon(dice.kind, classes_for_dice(dice, campaign), ask.str_min)
    elif ask.kind == "killing" or ask.str_min is not None:
        raise RulesError("Give the weapon's dice too.", "weapon")
    return Attacker(
        strength=ask.str,
        push=ask.push,
        martial_classes=ask.martial_dcs,
        levels=ask.levels,
        bonus_dice=ask.bonus_dice,
        armor_piercing=ask.armor_piercing,
        weapon=weapon,
    )


def handoffs(attack: AttackDice, maneuver: Maneuver, armor_piercing: bool = False) -> tuple[Handoff, ...]:
    """Links that roll these dice and show their odds."""
    dice = attack.dice
    if not damage_handoffs.can_roll(dice):
        return ()
    args = {"dice": str(dice), "kind": dice.kind, **damage_handoffs.attack_flags(maneuver)}
    args |= {"armor_piercing": True} if armor_piercing else {}
    odds = (Handoff("See the odds", "odds", args),) if dice.thrown <= MOST_DICE else ()
    return (Handoff(f"Roll {attack}", "damage", args | damage_handoffs.knockback_args(maneuver)), *odds)


def _timing(ask: Ask, campaign: Campaign) -> list[tuple[Value, Step]]:
    if ask.segment is None:
        return []
    lands = maneuver_costs.landing_segment(ask.maneuver, ask.segment, campaign)
    when = f"{'End of ' if ask.maneuver.extra_segments else ''}Segment {lands}"
    return [(Value("lands", "Lands", lands, when), Step("Lands", when, ask.maneuver.id))]


def _recoil(ask: Ask, blow: Blow, campaign: Campaign) -> list[tuple[Value, Step]]:
    if not blow.recoil:
        return []
    breaks = None
    if ask.weapon and (ask.held or ask.str_min is not None):
        breaks = maneuver_costs.breaking_body(blow, read_damage_dice(ask.weapon, ask.kind), campaign)
    cases = [("", "", True)]
    if blow.recoil_if_unmoved is not None:
        cases = [("", " with Knockback", True), ("_unmoved", " without Knockback", False)]
    rolled = [(name, amount) for name, amount in (("STUN", ask.stun), ("BODY", ask.body)) if amount is not None]
    lines, reading = [], other_reading(maneuver_costs.RECOIL_RULING, campaign)
    for suffix, when, target_moved in cases:
        share = maneuver_costs.recoil_share(blow, target_moved)
        shown = "All" if share == 1 else notation.number(share)
        if breaks is not None:
            lines.append(_on_weapon(ask, share, suffix, when))
            continue
        if not rolled:
            label = f"Attacker's share{when}"
            lines.append((Value(f"recoil{suffix}", label, share, shown), Step(label, shown, ask.maneuver.id)))
        for name, on_dice in rolled:
            amount = maneuver_costs.recoil_base(on_dice, ask.target_pd, campaign)
            taken = maneuver_costs.recoil_taken(amount, share, ask.pd)
            value = Value(f"recoil_{name.lower()}{suffix}", f"Attacker's {name} lost{when}", taken)
            label = f"Attacker takes{when}: {shown.lower()} of {amount} {name}, less PD {ask.pd}"
            ruling = maneuver_costs.RECOIL_RULING if (amount * share).denominator > 1 else None
            lines.append((value, Step(label, taken, ask.maneuver.id, reading or ruling)))
    if breaks is not None:
        step = Step("BODY that breaks the weapon (house rule)", breaks, ask.maneuver.id, "house-weapon-breaking")
        lines.append((Value("weapon_breaks_at", "BODY that breaks the weapon", breaks), step))
    return lines


def _on_weapon(ask: Ask, share: Fraction, suffix: str, when: str) -> tuple[Value, Step]:
    shown = "All" if share == 1 else notation.number(share)
    if ask.body is None:
        label = f"Weapon's share{when}"
        return Value(f"weapon_share{suffix}", label, share, shown), Step(
            f"{label} (house rule)", shown, ask.maneuver.id
        )
    taken = maneuver_costs.recoil_taken(ask.body, share, 0)
    step = Step(f"Weapon takes{when} (house rule): {shown.lower()} of {ask.body} BODY", taken, ask.maneuver.id)
    return Value(f"weapon_body{suffix}", f"Weapon's BODY taken{when}", taken), step


def _free_level_notes(ask: Ask, strained: levels.Strained, campaign: Campaign) -> list[Note]:
    if ask.free_levels and not levels.has_free_levels(campaign):
        return [Note("Free levels come from a house rule that is off, so they add nothing.", levels.RULE, warning=True)]
    risk = f"the attacker takes {strained.backlash}, less PD" if strained.backlash else "the weapon may break"
    return [Note(f"House rule: past the cap, {risk}.", f"{levels.RULE}#cap", warning=True)] if strained.over else []


def _notes(ask: Ask, attack: AttackDice, campaign: Campaign) -> list[Note]:
    maneuver, limit = ask.maneuver, max(endurance.push_sizes(campaign), default=endurance.push_limit(campaign))
    assert maneuver.damage is not None
    name, times = maneuver.name, maneuver_costs.end_times(maneuver, ask.targets)
    again = f", {notation.times(times)}" if times != 1 else ""
    consequences = [
        (maneuver.damage.pulled, "An Attack Roll made exactly does full damage.", maneuver.id),
        (maneuver.target_falls, "On a hit the target falls.", maneuver.id),
        (maneuver.attacker_falls, "The attacker falls, hit or miss.", maneuver.id),
        (ask.targets > 1 and maneuver.ocv_per_extra_target, "The first miss ends the attacks.", maneuver.id),
        (ask.weapon and ask.str_min is None, f"Add any END that the Power itself costs{again}.", "endurance"),
        (attack.wasted, "The damage is at its cap: less STR may do as much for less END.", f"{RULE}#cap"),
        (ask.push and endurance.push_needs_roll(campaign), "This Push takes an EGO Roll.", "pushing"),
    ]
    warnings = [
        (
            maneuver.attacks_per_spd and ask.targets > 1 and not ask.spd,
            "Give your SPD: it caps the attacks.",
            maneuver.id,
        ),
        (ask.push > limit, f"A Push is normally {limit} points at most.", "pushing"),
        (ask.martial_dcs and not maneuver.martial, f"Martial Damage Classes add nothing to {name}.", f"{RULE}#martial"),
        (ask.velocity and not maneuver.damage.velocity_per_die, f"Velocity adds nothing to {name}.", maneuver.id),
        (ask.targets > 1 and not maneuver.ocv_per_extra_target, f"{name} has only one target.", maneuver.id),
        (ask.str + ask.push < (ask.str_min or 0), "STR under the weapon's minimum costs OCV.", f"{RULE}#weapons"),
    ]
    return [
        Note(text, rule, warning)
        for warning, notes in ((False, consequences), (True, warnings))
        for applies, text, rule in notes
        if applies
    ]
