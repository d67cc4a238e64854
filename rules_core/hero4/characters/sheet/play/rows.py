"""A play profile as labelled rows of text, each with its working."""

from collections.abc import Iterator
from typing import NamedTuple

from rules_core import notation
from rules_core.campaign import BOOK
from rules_core.hero4.characters import special_rolls
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.equipment.stock import Shield
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.play import switches
from rules_core.hero4.characters.sheet.play.gear import kg_text
from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.characters.sheet.play.moves import MODES
from rules_core.hero4.characters.sheet.play.profile import PlayProfile
from rules_core.hero4.characters.sheet.play.values import PER
from rules_core.hero4.characters.world import lifting
from rules_core.hero4.combat import combat_value, encumbrance, initiative, levels, perception, presence
from rules_core.hero4.combat.combat_value import Change, Tally
from rules_core.hero4.combat.success import success_chance
from rules_core.hero4.powers.tools import size as sizes
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step

_STRONGEST_SHOWN, _LARGEST_SHOWN = 300, 60
"""Past these, lift and mass run to more digits than a row can hold."""


class Row(NamedTuple):
    """`id` is unique in its group."""

    id: str
    label: str
    shown: str
    rule: str
    steps: tuple[Step, ...]


def with_conditions(shown: str, conditions: tuple[str, ...]) -> str:
    return f"{shown} ({'; '.join(conditions)})" if conditions else shown


def combat(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    values = {"ocv": play.ocv, "dcv": play.dcv, "ecv": play.ecv}
    for key, tally in values.items():
        if tally:
            rule = "mental-combat" if key == "ecv" else combat_value.RULE
            yield Row(key, key.upper(), str(tally.value), rule, tally.steps)
    if sheet.character.kind == "vehicle":
        step = Step("A slower, clumsier or unskilled driver lowers its figures", "—", "vehicle-combat#driving")
        yield Row("driver", "Driver", "Skilled, and of at least its DEX and SPD", step.rule, (step,))
    if play.dcv and play.hth_dcv and play.hth_dcv.value != play.dcv.value:
        yield Row("hth-dcv", "DCV, hand to hand", str(play.hth_dcv.value), combat_value.RULE, play.hth_dcv.steps)
    if "spd" in play.body.own:
        shown = notation.show(play.phases) or "None"
        steps = (*play.body.tally("spd", sheet.campaign).steps, Step("Phases", shown, "speed-chart"))
        yield Row("phases", "Phases", shown, "speed-chart", steps)
    if play.dcv and play.shield and isinstance(shield := play.shield.item, Shield):
        tally = play.dcv.plus([Change(play.shield.name, shield.dcv, "shields")]).summed("From the front", "shields")
        heavy = (f"under its STR Min of {shield.str_min}",) * (play.body.value("str") < shield.str_min)
        shown = with_conditions(str(tally.value), ("from the front", f"+{shield.dcv} OCV to Block", *heavy))
        yield Row("shield", "DCV with shield", shown, "shields", tally.steps)
    for each in play.levels:
        steps = (Step("Placed in play, and counted in no figure here", each.count, each.rule),)
        shown = each.text if each.text.startswith("+") else f"+{each.count} {each.text}"
        jobs = levels.jobs(each.scope, sheet.campaign)
        if not each.ranged and jobs != levels.jobs(each.scope, BOOK):
            shown = with_conditions(shown, (f"house rule: {' or '.join(jobs).upper()} only",))
        yield Row(f"levels:{each.entry}", "Range Levels" if each.ranged else "Levels", shown, each.rule, steps)
    yield from _house_rows(play, sheet)
    if "pre" in play.body.own:
        dice = presence.presence_dice(play.body.value("pre"), (), 0, 0, sheet.campaign)
        yield Row("presence", "Presence Attack", notation.d6(dice.dice), presence.RULE, dice.steps)


def _house_rows(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    if (free := play.house.free_levels).value:
        yield Row("free-levels", "Free levels", f"+{free.value} OCV, DCV or DC (house rule)", levels.RULE, free.steps)
    if bonus := play.house.reflexes:
        dex, rule = play.body.value("dex"), "lightning-reflexes"
        count = initiative.acts_at(dex, bonus, sheet.campaign)
        step = Step(f"DEX {dex} + {bonus} for Lightning Reflexes (house rule)", count, rule, "house-reflexes-amount")
        yield Row("acts-at", "Acts at DEX", str(count), rule, (step,))
    if play.house.senses_combat:
        step = Step("Combat Sense (house rule)", "No penalty, and no roll", "house-talents#combat-sense")
        yield Row("combat-sense", "Blinded or in the dark", "No penalty (house rule)", step.rule, (step,))


def powers(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    """What is on and what it changes."""
    campaign, body = sheet.campaign, play.body
    lasting = [each for each in play.switched.switches if each.lasts]
    for on in (True, False):
        chosen = [each for each in lasting if each.on == on and (not on or each.taken or _is_kept_up(each))]
        if names := [line_name(each.line, campaign) for each in chosen]:
            steps: tuple[Step, ...] = (Step(switches.DEFAULT, len(names), "using-powers"),)
            yield Row(
                "on" if on else "off",
                "Counted as on" if on else "Counted as off",
                ", ".join(names),
                "using-powers",
                steps,
            )
    for key in body.own:
        if key in body.gains and key not in ("pd", "ed"):
            spec, tally = CHARACTERISTICS.get(key, campaign), body.tally(key, campaign)
            shown = with_conditions(f"{tally.value}, from {body.own[key]}", body.conditions(key))
            yield Row(key, spec.name, shown, spec.rule, tally.steps)
    grown = body.levels
    if (size := body.size) and grown.growth + grown.shrinking + grown.density <= _LARGEST_SHOWN:
        rule = "growth" if grown.growth else "shrinking" if grown.shrinking else "density-increase"
        facts = [
            ("Height", sizes.length(size.height), True),
            ("Mass", sizes.mass(size.mass), True),
            ("Reach", f'{notation.signed(size.reach)}" reach', size.reach),
            ("Others' PER Rolls", f"{notation.signed(size.perception)} to be noticed", size.perception),
        ]
        rulings = {"Reach": ground("growth-reach", campaign)}
        steps = tuple(Step(label, text, rule, rulings.get(label)) for label, text, applies in facts if applies)
        yield Row("size", "Size", ", ".join(str(each.value) for each in steps), rule, steps)
    if play.upkeep.value:
        yield Row("upkeep", "END to keep on", f"{play.upkeep.value} a Phase", "endurance", play.upkeep.steps)
    for place, each in enumerate(play.reserves):
        rule, rate = each.source.rule, each.rate.replace("-", " ")
        shown = with_conditions(
            f"{each.end} END, {each.rec} REC per {rate.replace('turn', 'Turn')}", each.source.conditions
        )
        steps = (Step("END bought", each.end, rule), Step("REC bought", each.rec, rule))
        yield Row(f"reserve:{place}", each.source.name, shown, rule, steps)


def _is_kept_up(switch: switches.Switch) -> bool:
    return bool(switch.line.end and switch.line.build and switch.line.build.power not in MODES)


def rolls(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    def row(key: str, label: str, tally: Tally, rule: str) -> Row:
        return Row(key, label, notation.roll(tally.value), rule, tally.steps)

    for key, tally in play.rolls.items():
        yield row(key, f"{key.upper()} Roll", tally, perception.RULE if key == PER else "characteristic-rolls")
    for line in sheet.lines:
        if (raised := play.skills.get(line.entry.id)) and raised.value != line.roll:
            name = line.name or line.text.replace(f" {notation.roll(line.roll or 0)}", "")
            yield row(f"skill:{line.entry.id}", f"{name}, with Powers", raised, line.rule)
    yield from _special_rolls(play, sheet)


def _special_rolls(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    campaign = sheet.campaign
    for line in sheet.lines:
        if (purchase := line.entry.purchase) is None:
            continue
        key = line.entry.id
        if purchase.id == special_rolls.DANGER_SENSE and key in play.skills:
            half = special_rolls.pinpoints_on(play.skills[key].value, campaign)
            label = f"{line.name or 'Danger Sense'} pinpoints"
            yield Row(f"pinpoints:{key}", label, notation.roll(half.needs), half.step.rule, (half.step,))
        elif purchase.id == special_rolls.SIMULATE_DEATH:
            hurries = special_rolls.hurried_trances(campaign)
            shown, steps = f"EGO Roll {special_rolls.hurry_words(hurries)}", tuple(each.step for each in hurries)
            yield Row(f"trance:{key}", "Hurried trance", shown, special_rolls.HURRYING, steps)
        elif change := special_rolls.changes_on(purchase, campaign):
            chance = notation.percent(success_chance(change.needs, campaign))
            shown = f"{notation.roll(change.needs)}, {chance} each Phase"
            yield Row(f"change:{key}", change.name, shown, change.step.rule, (change.step,))


def movement(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    for move in play.moves:
        facts = [
            notation.inches(move.inches),
            f"{notation.inches(move.upward)} up" if move.upward is not None else "",
            f"{notation.inches(move.noncombat)} noncombat" if move.noncombat != move.inches else "",
            f"{move.end} END",
        ]
        shown = with_conditions(", ".join(filter(None, facts)), move.conditions)
        label = move.name + ", if switched on" * bool(move.needs)
        yield Row(f"{move.mode}:{move.needs or ''}", label, shown, move.rule, move.steps)
    strength = play.body.value("str")
    if "str" in play.body.own and lifting.LIFTS.all(sheet.campaign)[0].strength <= strength <= _STRONGEST_SHOWN:
        found = lifting.lift(strength, sheet.campaign)
        shown, ruling = lifting.mass_text(found.kg), lifting.RULING if found.strength != strength else None
        yield Row("lift", "Lift", shown, lifting.RULE, (Step(f"STR {strength}", shown, lifting.RULE, ruling),))
    if burden := play.burden:
        unweighed = (f"no weight given for {notation.counted(len(burden.unweighed), 'line')}",) * bool(burden.unweighed)
        yield Row("load", "Carrying", with_conditions(kg_text(burden.kg), unweighed), encumbrance.RULE, burden.steps)
        if burden.penalty or burden.end_per_turn:
            shown = f"{burden.penalty} DCV and DEX Rolls, {burden.end_per_turn} END a Turn"
            counted = "counted" if burden.counted else "an optional rule, not counted in DCV"
            yield Row("encumbrance", "Encumbrance", f"{shown} ({counted})", encumbrance.RULE, burden.steps)
