"""`play_profile`: all that play needs from a sheet, for one choice of which Powers are on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment.stock import Shield, StockWeapon
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.driven import with_bulk, without_end
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play import blows, values
from rules_core.hero4.characters.sheet.play.attack import Fighter, PlayAttack
from rules_core.hero4.characters.sheet.play.body import Body, body_of, might_of
from rules_core.hero4.characters.sheet.play.defenses import Defenses, defenses_of
from rules_core.hero4.characters.sheet.play.gear import Carried, described
from rules_core.hero4.characters.sheet.play.grants import Grants, gathered, line_name
from rules_core.hero4.characters.sheet.play.house import HouseValues, house_values, luck_layers
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.characters.sheet.play.moves import MODES, Move, move_of
from rules_core.hero4.characters.sheet.play.power_attacks import power_attack
from rules_core.hero4.characters.sheet.play.switches import Choices, Switch, Switched, switched
from rules_core.hero4.characters.sheet.play.values import Burden, CombatLevels, Reserve
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.toolkit.outcome import Step

_BODILESS = ("vehicle", "base", "computer", "ai")
_BODY_POWERS = (AS_POWERS, "growth", "shrinking", "density-increase")


@dataclass(frozen=True, kw_only=True)
class PlayProfile:
    """No figure holds Combat Levels, which are placed in play. A Combat Value is None without its Characteristic.

    `dcv` holds size and, under its option, encumbrance; `hth_dcv` is the same against hand-to-hand attacks. A `shield`
    adds to either from the front. `rolls` are by Characteristic, with `per`, and `skills` by entry. `upkeep` is the
    END that lasting Powers other than movement cost each Phase. `powers` holds the ids of the Powers that are on.
    """

    switched: Switched
    powers: frozenset[str]
    body: Body
    ocv: Tally | None
    dcv: Tally | None
    hth_dcv: Tally | None
    ecv: Tally | None
    phases: tuple[int, ...]
    rolls: Mapping[str, Tally]
    skills: Mapping[str, Tally]
    defenses: Defenses
    moves: tuple[Move, ...]
    levels: tuple[CombatLevels, ...]
    house: HouseValues
    reserves: tuple[Reserve, ...]
    upkeep: Tally
    gear: tuple[Carried, ...]
    burden: Burden | None
    shield: Carried | None
    attacks: tuple[PlayAttack, ...]


def play_profile(sheet: Sheet, choices: Choices | None = None) -> PlayProfile:
    """Powers that `choices` does not name follow `switches.DEFAULT`. What is off is still listed."""
    campaign, walks = sheet.campaign, sheet.character.kind not in _BODILESS
    state = switched(sheet, choices or {})
    grants = gathered(state.on, campaign)
    body = body_of(sheet, grants)
    packed = [
        each for each in sheet.lines if (held := each.entry.gear) and each.line and held.carried and held.quantity
    ]
    gear = tuple(_carried(each, campaign) for each in packed)
    burden = values.burden_of(gear, body, campaign)
    dcv, hth_dcv = values.dcvs(body, burden, campaign)
    fighter = fighter_of(sheet, body, dcv)
    shields = [(each.item.dcv, each) for each in gear if isinstance(each.item, Shield)]
    defenses, moves = defenses_of(body, grants, gear, campaign), tuple(_moves(sheet, state, body, grants, walks))
    defenses = replace(defenses, layers=(*defenses.layers, *luck_layers(sheet)))
    if sheet.character.kind == "vehicle":
        defenses, moves = with_bulk(defenses, body.own["size"], campaign), tuple(map(without_end, moves))
    return PlayProfile(
        switched=state,
        powers=frozenset(grants),
        body=body,
        ocv=values.ocv(body, campaign),
        dcv=dcv,
        hth_dcv=hth_dcv,
        ecv=values.ecv(body, campaign),
        phases=values.phases(body, campaign),
        rolls=values.rolls(body, grants, burden, campaign),
        skills=values.skill_rolls(sheet, body),
        defenses=defenses,
        moves=moves,
        levels=values.combat_levels(sheet),
        house=house_values(sheet),
        reserves=values.reserves(grants),
        upkeep=_upkeep(state.switches, campaign),
        gear=gear,
        burden=burden,
        shield=max(shields, key=lambda each: each[0])[1] if shields else None,
        attacks=(
            *([blows.maneuver_attack(MANEUVERS.get(blows.STRIKE, campaign), fighter, campaign)] if walks else []),
            *_martial_attacks(sheet, fighter),
            *_power_attacks(sheet, state, fighter, burden, choices or {}),
            *(attack for each in packed if (attack := _weapon_attack(each, campaign, fighter))),
        ),
    )


@kept
def _carried(line: Line, campaign: Campaign) -> Carried:
    assert line.entry.gear
    return described(line.entry.id, line.entry.gear, campaign)


@kept
def _weapon_attack(line: Line, campaign: Campaign, fighter: Fighter) -> PlayAttack | None:
    gear = _carried(line, campaign)
    return blows.weapon_attack(gear, gear.item, fighter, campaign) if isinstance(gear.item, StockWeapon) else None


def fighter_of(sheet: Sheet, body: Body, dcv: Tally | None) -> Fighter:
    ocv, ecv = values.ocv(body, sheet.campaign), values.ecv(body, sheet.campaign)
    classes = sum(values.count_of(each) for each in values.purchases(sheet, "martial-damage-classes"))
    return Fighter(ocv.value if ocv else 0, dcv.value if dcv else 0, ecv.value if ecv else 0, might_of(body), classes)


def _martial_attacks(sheet: Sheet, fighter: Fighter) -> Iterator[PlayAttack]:
    martial = [each.id for each in MANEUVERS.all(sheet.campaign) if each.martial]
    return (blows.martial_attack(each, sheet.campaign, fighter) for each in values.purchases(sheet, *martial))


def _power_attacks(
    sheet: Sheet, state: Switched, fighter: Fighter, burden: Burden | None, choices: Choices
) -> Iterator[PlayAttack]:
    campaign = sheet.campaign
    shaping = [each.line for each in state.switches if each.taken and _power(each) in _BODY_POWERS]
    rivals = {each.entry.parent for each in shaping}
    for switch in state.switches:
        line = switch.line
        if switch.lasts or (attack := power_attack(line, campaign, fighter)) is None:
            continue
        if not switch.on and line.entry.parent in rivals:
            # Switching it on may push out the slot that gives its STR or DEX.
            body = body_of(sheet, gathered(switched(sheet, {**choices, switch.entry: True}).on, campaign))
            attack = (
                power_attack(line, campaign, fighter_of(sheet, body, values.dcvs(body, burden, campaign)[0])) or attack
            )
        yield attack if switch.on else replace(attack, ready=False)


def _moves(sheet: Sheet, state: Switched, body: Body, grants: Grants, walks: bool) -> Iterator[Move]:
    campaign = sheet.campaign
    yield from (move for mode in MODES if (move := move_of(mode, body, grants, walks, campaign)))
    for switch in state.switches:
        if not switch.on and (mode := _power(switch)) in MODES and switch.lasts:
            parent = switch.line.entry.parent
            beside = [each for each in state.on if parent is None or each.entry.parent != parent]
            then = gathered([*beside, switch.line], campaign)
            if move := move_of(mode, body_of(sheet, then), then, walks, campaign):
                yield replace(move, needs=switch.entry)


def _power(switch: Switch) -> str:
    return switch.line.build.power if switch.line.build else ""


def _upkeep(switches: Sequence[Switch], campaign: Campaign) -> Tally:
    """STR is paid for when it is used, and movement when one moves."""
    lines = [each.line for each in switches if each.on and each.lasts and each.line.end and _power(each) not in MODES]
    paid = [
        each for each in lines if each.build and (each.build.power != AS_POWERS or "str" not in each.build.settings)
    ]
    steps = tuple(Step(line_name(each, campaign), each.end or 0, each.rule) for each in paid)
    return Tally(sum(each.end or 0 for each in paid), steps).summed("END each Phase", "endurance")
