"""Combat Values, Phases, rolls, levels, reserves and load, from the Characteristics in play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.machines.driving import Drive, handling
from rules_core.hero4.characters.purchases.pricing import roll_of
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.body import Body
from rules_core.hero4.characters.sheet.play.gear import Carried, kg_text
from rules_core.hero4.characters.sheet.play.grants import Grants, Source
from rules_core.hero4.combat import combat_value, encumbrance, perception, success
from rules_core.hero4.combat.combat_value import Change, Tally
from rules_core.hero4.combat.phases import HIGHEST_SPD, phase_segments
from rules_core.toolkit.outcome import Step

ROLLED = ("str", "dex", "con", "int", "ego", "pre")
PER = "per"
_ROLLS = "characteristic-rolls"


@dataclass(frozen=True, kw_only=True)
class Burden:
    """`counted` says that the campaign uses encumbrance. `unweighed` names what is carried without a known weight."""

    kg: Fraction
    penalty: int
    end_per_turn: int
    counted: bool
    unweighed: tuple[str, ...]
    steps: tuple[Step, ...]

    def change(self) -> Change:
        return Change(f"Carrying {kg_text(self.kg)}", self.penalty if self.counted else 0, encumbrance.RULE)


@dataclass(frozen=True, kw_only=True)
class CombatLevels:
    """`scope` is a grade of the Skill, and `subject` the attacks that it names. `ranged` levels only offset range."""

    entry: str
    text: str
    rule: str
    count: int
    scope: str
    subject: str
    ranged: bool


@dataclass(frozen=True)
class Reserve:
    """An END Reserve. `rate` is the step of the Time Chart at which it recovers."""

    source: Source
    end: int
    rec: int
    rate: str


def burden_of(gear: Sequence[Carried], body: Body, campaign: Campaign) -> Burden | None:
    if not gear or campaign.setting("power-level") != "heroic":
        return None
    kg = sum((each.kg or Fraction(0) for each in gear), Fraction(0))
    load, strength = encumbrance.load_for(kg, campaign), body.value("str")
    end = encumbrance.end_per_turn(load, strength, campaign)
    steps = (
        *(Step(each.name, "No weight given" if each.kg is None else kg_text(each.kg), each.rule) for each in gear),
        Step(f"{kg_text(kg)}: DCV and DEX Rolls", notation.signed(load.penalty), encumbrance.RULE),
        Step(f"END per Turn at STR {strength}", end, f"{encumbrance.RULE}#str"),
    )
    return Burden(
        kg=kg,
        penalty=load.penalty,
        end_per_turn=end,
        counted=campaign.uses(encumbrance.OPTION),
        unweighed=tuple(each.name for each in gear if each.kg is None),
        steps=steps,
    )


def _from(body: Body, key: str, label: str, value: int, rule: str, campaign: Campaign) -> Tally:
    """Starts with the Characteristic's own working, where a Power changes it."""
    before = body.tally(key, campaign).steps if key in body.gains else ()
    return Tally(value, (*before, Step(label, value, rule)))


def ocv(body: Body, campaign: Campaign) -> Tally | None:
    if "dex" not in body.own:
        return None
    dex = body.value("dex")
    label = f"DEX {dex} / {combat_value.FIGURES.get(campaign).dex_per_cv}"
    return _from(body, "dex", label, combat_value.combat_value(dex, campaign), combat_value.RULE, campaign)


def ecv(body: Body, campaign: Campaign) -> Tally | None:
    if "ego" not in body.own:
        return None
    ego = body.value("ego")
    label = f"EGO {ego} / {combat_value.FIGURES.get(campaign).ego_per_ecv}"
    return _from(body, "ego", label, combat_value.ego_combat_value(ego, campaign), "mental-combat", campaign)


def dcvs(body: Body, burden: Burden | None, campaign: Campaign) -> tuple[Tally | None, Tally | None]:
    """In general, and against hand-to-hand attacks. A vehicle's are for a skilled driver of at least its DEX."""
    if (base := ocv(body, campaign)) is None:
        return None, None
    if "size" in body.own:
        dex, spd = body.value("dex"), body.value("spd")
        drive = Drive(size=body.own["size"], dex=dex, spd=spd, driver_dex=dex, driver_spd=spd, skilled=True)
        driven = handling(drive, campaign)
        base = Tally(driven.dcv, driven.steps[1:])
    size, rule = body.size, "shrinking" if body.levels.shrinking else "growth"

    def changed(by_size: int) -> Tally:
        tally = base.plus([Change(rule.title(), by_size, rule), *([burden.change()] if burden else [])])
        return tally.summed("DCV", combat_value.RULE) if tally.steps != base.steps else base

    return changed(size.dcv if size else 0), changed(size.hth_dcv if size else 0)


def phases(body: Body, campaign: Campaign) -> tuple[int, ...]:
    spd = body.value("spd")
    return phase_segments(min(spd, HIGHEST_SPD), campaign) if spd > 0 else ()


def rolls(body: Body, grants: Grants, burden: Burden | None, campaign: Campaign) -> dict[str, Tally]:
    figures, made = success.FIGURES.get(campaign), {}
    for key in ROLLED:
        if key in body.own:
            value = body.value(key)
            label = f"{figures.characteristic_base} + {key.upper()} {value} / {figures.characteristic_divisor}"
            made[key] = _from(body, key, label, success.characteristic_roll(value, campaign), _ROLLS, campaign)
    if "dex" in made and burden and burden.change().amount:
        made["dex"] = made["dex"].plus([burden.change()]).summed("DEX Roll", _ROLLS)
    if "int" in made:
        keen = [each for each in grants.get("enhanced-senses", ()) if each.source.sure]
        enhanced = sum(each.amount("perception") for each in keen)
        found = perception.perception_roll(body.value("int"), enhanced, perception.Scene(), campaign)
        made[PER] = Tally(found.needs, found.steps)
    return made


def skill_rolls(sheet: Sheet, body: Body) -> dict[str, Tally]:
    """Each roll on the sheet, on its Characteristic as it stands. A Power that the sheet counts may be off."""
    listed = sheet.buyer
    values = {key: body.value(key) for key in listed.characteristics}
    now = None if values == listed.characteristics else replace(listed, characteristics=values)
    made = {}
    for line in sheet.lines:
        if line.roll is not None and (purchase := line.entry.purchase):
            tally = Tally(line.roll, (Step("As bought", line.roll, line.rule),))
            if now and (gain := (roll_of(purchase, now, sheet.campaign) or 0) - line.roll):
                label = "Characteristic raised by a Power" if gain > 0 else "A Power that raises it is off or weakened"
                tally = tally.plus([Change(label, gain, AS_POWERS)]).summed("Roll", line.rule)
            made[line.entry.id] = tally
    return made


def purchases(sheet: Sheet, *ids: str) -> list[Line]:
    """The Skills with these ids, less any that could not be costed."""
    return [
        each
        for each in sheet.lines
        if each.section == "skill" and each.entry.purchase and each.entry.purchase.id in ids
    ]


def count_of(line: Line) -> int:
    assert line.entry.purchase
    return int(str(line.entry.purchase.settings.get("count", 1)))


def combat_levels(sheet: Sheet) -> tuple[CombatLevels, ...]:
    return tuple(
        CombatLevels(
            entry=line.entry.id,
            text=line.text,
            rule=line.rule,
            count=count_of(line),
            scope=str(purchase.settings.get("scope", "tight")),
            subject=purchase.subject,
            ranged=purchase.id == "range-skill-levels",
        )
        for line in purchases(sheet, "combat-skill-levels", "range-skill-levels", "skill-levels")
        if (purchase := line.entry.purchase)
        and (purchase.id != "skill-levels" or purchase.settings.get("scope") == "overall")
    )


def reserves(grants: Grants) -> tuple[Reserve, ...]:
    return tuple(
        Reserve(each.source, each.amount("end"), each.amount("rec"), str(each.settings.get("rate", "turn")))
        for each in grants.get("end-reserve", ())
    )
