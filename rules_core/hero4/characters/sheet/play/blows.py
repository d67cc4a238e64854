"""Attacks by STR, by martial maneuver and by stock weapon."""

from dataclasses import replace

from rules_core import notation
from rules_core.campaign import OPTION_PREFIX, Campaign
from rules_core.hero4.characters.equipment.stock import StockWeapon
from rules_core.hero4.characters.equipment.wielding import wield
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.attack import Fighter, PlayAttack
from rules_core.hero4.characters.sheet.play.gear import Carried
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.combat import endurance
from rules_core.hero4.combat.added_damage import Attacker, attack_dice
from rules_core.hero4.combat.combat_value import RULE as CV
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.combat.maneuver_costs import maneuver_end
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.str_contest import effort
from rules_core.hero4.combat.tools.damage_handoffs import can_roll, knockback_args
from rules_core.hero4.powers.blasts import Blast, damage_args
from rules_core.hero4.powers.charges import Charges
from rules_core.toolkit.outcome import Step

STRIKE = "strike"


def maneuver_attack(maneuver: Maneuver, fighter: Fighter, campaign: Campaign) -> PlayAttack:
    strength = fighter.might.strength
    attacker = Attacker(strength=strength, martial_classes=fighter.martial_classes)
    changes = maneuver_modifiers(maneuver, Use())
    uses_strength = maneuver.contest or (maneuver.damage and maneuver.damage.str_factor)
    ends = [fighter.might.end(campaign)] if uses_strength else maneuver_end(maneuver, attacker, 0, campaign)[1]
    attack = PlayAttack(
        id=maneuver.id,
        entry=None,
        name=maneuver.name,
        rule=maneuver.id,
        effect="maneuver",
        ocv=fighter.ocv + changes.ocv,
        dcv=changes.own_dcv(fighter.dcv),
        end=sum(int(each.value) for each in ends),
        maneuver=maneuver,
        attacker=attacker,
        notes=(maneuver.effect,) * maneuver.martial,
    )
    steps = [Step("OCV", fighter.ocv, CV), *changes.ocv_steps, Step("DCV", fighter.dcv, CV), *changes.dcv_steps]
    if maneuver.roll == "block":
        attack = replace(attack, tool="block", args={"ocv": fighter.ocv, "maneuver": maneuver.id})
    if blow := maneuver.damage:
        found = attack_dice(maneuver, attacker, 0, campaign)
        nnd = blow.kind == "nnd"
        blast = Blast(found.dice, Attack(kind=found.dice.kind, nnd=nnd), 0, False)
        moving = (f'+1d6 per {blow.velocity_per_die}" of velocity',) if blow.velocity_per_die else ()
        attack = replace(
            attack,
            effect="damage",
            dice=found.dice,
            blast=blast,
            meets="special" if nnd else "physical",
            notes=(*attack.notes, *moving),
            tool="damage" if can_roll(found.dice) else None,
            args=damage_args(blast) | knockback_args(maneuver),
        )
        steps += found.steps
    if maneuver.contest and (maneuver.contest.str_bonus or not blow):
        pull = effort("With", strength, maneuver, fighter.martial_classes, campaign)
        steps += pull.steps
        if blow:
            attack = replace(attack, notes=(*attack.notes, f"{pull.dice} of STR to {maneuver.contest.kind}"))
        else:
            ours = {"maneuver": maneuver.id, "str": strength, "martial_dcs": fighter.martial_classes}
            theirs = {"escape": maneuver.id, "target_str": strength, "target_martial_dcs": fighter.martial_classes}
            args = theirs if maneuver.contest.kind == "escape" else ours
            attack = replace(attack, effect="contest", dice=pull.dice, tool="str-contest", args=args)
    return replace(attack, steps=(*steps, *ends))


@kept
def martial_attack(line: Line, campaign: Campaign, fighter: Fighter) -> PlayAttack:
    purchase = line.entry.purchase
    assert purchase
    attack = maneuver_attack(MANEUVERS.get(purchase.id, campaign), fighter, campaign)
    own = line.name or purchase.subject
    return replace(attack, id=line.entry.id, entry=line.entry.id, name=f"{own} ({attack.name})" if own else attack.name)


def weapon_attack(gear: Carried, weapon: StockWeapon, fighter: Fighter, campaign: Campaign) -> PlayAttack:
    strength, sight = max(fighter.might.strength, 0), gear.grip.sight
    held = wield(weapon, replace(gear.grip, strength=strength), campaign)
    kind = Attack(kind=held.dice.kind, armor_piercing=weapon.armor_piercing, nnd=weapon.kind == "nnd")
    entangles = weapon.kind == "entangle"
    notes = [
        (weapon.armor_piercing, "Armor Piercing"),
        (weapon.stun_mod, f"STUNx {notation.signed(weapon.stun_mod)}"),
        (held.str_min is not None, f"STR Min {held.str_min}"),
        (held.str_ocv, f"{held.str_ocv} OCV for low STR, counted"),
        (held.range_mod, f"R Mod {notation.signed(held.range_mod)}"),
        (weapon.shots, notation.counted(weapon.shots or 0, "shot")),
        (weapon.autofire, f"Autofire {weapon.autofire}"),
        (weapon.explosion, f'Explosion, -1 DC per {weapon.explosion}"'),
        (weapon.shotgun, "Reduced Penetration; Reduced by Range"),
        (weapon.hands == 2 and gear.grip.hands != 1, "Two hands"),
        (weapon.thrown and weapon.use == "melee", "Can be thrown"),
    ]
    steps = [Step("OCV", fighter.ocv, CV), Step(f"{weapon.name}: OCV", notation.signed(weapon.ocv), "weapons#columns")]
    args = {"weapon": weapon.id, "str": strength, "ocv": fighter.ocv, "hands": gear.grip.hands}
    args |= {"sight": sight and sight.id, OPTION_PREFIX + "power-level": campaign.settings.get("power-level")}
    return PlayAttack(
        id=gear.entry,
        entry=gear.entry,
        name=gear.name,
        rule=gear.rule,
        effect="entangle" if entangles else "damage",
        ocv=fighter.ocv + held.ocv + held.str_ocv,
        dcv=fighter.dcv,
        end=endurance.charged(held.end or 0, campaign),
        dice=held.dice,
        blast=None if entangles else Blast(held.dice, kind, weapon.stun_mod, weapon.shotgun),
        meets="none" if entangles else "special" if kind.nnd else "energy" if weapon.energy else "physical",
        weapon=weapon,
        charges=Charges(weapon.shots, recoverable=weapon.recoverable) if weapon.shots else None,
        charges_of=gear.entry if weapon.shots else None,
        shots=weapon.autofire or 1,
        range_mod=held.range_mod,
        ready=held.usable,
        notes=(*(text for applies, text in notes if applies), *weapon.notes, *(each.text for each in held.notes)),
        tool="weapon",
        args={name: value for name, value in args.items() if value is not None},
        steps=(*steps, *held.steps),
    )
