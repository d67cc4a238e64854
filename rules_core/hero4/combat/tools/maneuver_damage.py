"""`maneuver-damage`: the dice and END of a hand-to-hand attack, and what it costs the attacker."""

from dataclasses import replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import attack_runs, endurance, levels, maneuver_costs
from rules_core.hero4.combat.added_damage import RULE, AttackDice, attack_dice
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import HOUSE_GRAB, as_throw, option_notes
from rules_core.hero4.combat.tools.damage_fields import KINDS
from rules_core.hero4.combat.tools.damage_handoffs import handoffs
from rules_core.hero4.combat.tools.maneuver_damage_fields import RECOIL_OPTION, Ask, attacker_of
from rules_core.hero4.combat.tools.maneuver_damage_recoil import recoil_lines
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool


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
        RECOIL_OPTION,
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
    attacker = attacker_of(ask, campaign)
    attack = attack_dice(maneuver, attacker, ask.velocity, campaign)
    strained = levels.with_free_levels(attack, maneuver, attacker, ask.free_levels, campaign)
    attack = strained.attack
    use = Use(velocity=ask.velocity, targets=ask.targets, dice=attack.dice.count, classes=attack.classes)
    modifiers = maneuver_modifiers(maneuver, use)
    own_velocity = ask.velocity if blow.velocity_per_die and not blow.target_velocity else 0
    moved = own_velocity if ask.moved is None else ask.moved
    end, end_steps = maneuver_costs.maneuver_end(maneuver, attacker, moved, campaign, ask.targets)
    ocv = notation.signed(modifiers.ocv)
    after = [*_timing(ask, campaign), *recoil_lines(ask, blow, campaign)]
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


def _timing(ask: Ask, campaign: Campaign) -> list[tuple[Value, Step]]:
    if ask.segment is None:
        return []
    lands = maneuver_costs.landing_segment(ask.maneuver, ask.segment, campaign)
    when = f"{'End of ' if ask.maneuver.extra_segments else ''}Segment {lands}"
    return [(Value("lands", "Lands", lands, when), Step("Lands", when, ask.maneuver.id))]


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
