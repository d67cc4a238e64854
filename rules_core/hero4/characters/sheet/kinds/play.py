"""The figures of play that only some kinds of sheet have."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.hero4.characters.machines import automatons, bases, computers, sizes, vehicles
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.rows import takes_no_stun
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.profile import PlayProfile
from rules_core.hero4.characters.sheet.play.rows import Row
from rules_core.hero4.combat.movement import velocity
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step


def kind_rows(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    rows_of = {"vehicle": _vehicle, "base": _base, "automaton": _automaton, "computer": _mind, "ai": _mind}
    return rows_of[sheet.character.kind](play, sheet) if sheet.character.kind in rows_of else iter(())


def _row(label: str, shown: str, why: str, rule: str, ruling: str | None = None) -> Row:
    return Row(label, label, shown, rule, (Step(why, shown, rule, ruling),))


def _hexes(count: notation.Number) -> str:
    return f"{notation.decimal(count)} {'hex' if count <= 1 else 'hexes'}"


def _dimensions(size: sizes.Size, rule: str) -> Row:
    shown = f"{notation.decimal(size.length)} × {notation.decimal(size.width)}, {_hexes(size.area)}"
    return _row("Size", shown, f"Size {size.size}: length, width and area", rule, size.ruling)


def _bought(sheet: Sheet, fitting: str) -> list[tuple[Line, Purchase]]:
    """Less any that could not be costed."""
    return [(each, held) for each in sheet.lines if (held := each.entry.purchase) and held.id == fitting and each.line]


def _reinforced(sheet: Sheet) -> Iterator[Row]:
    own = sheet.characteristics.rows
    for line, purchase in _bought(sheet, "reinforcement"):
        added = [(own[key], int(str(purchase.settings.get(key, 0)))) for key in ("def", "body")]
        steps = tuple(Step(f"{row.name} {row.value} + {more}", row.value + more, line.rule) for row, more in added)
        shown = f"{steps[0].value} DEF, {steps[1].value} BODY"
        yield Row(line.entry.id, line.name or purchase.subject or "Where reinforced", shown, line.rule, steps)


def _vehicle(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    campaign, rule = sheet.campaign, "vehicle-size"
    size, spd = sizes.vehicle_size(play.body.value("size"), campaign), play.body.value("spd")
    for move in play.moves:
        top = velocity(vehicles.max_per_turn(spd, int(move.noncombat), 1), campaign)
        shown = f"{notation.inches(top.per_turn)} a Turn, {top.kph:,} km/h"
        why = f"SPD {spd} × {notation.inches(move.noncombat)}"
        yield _row(f"MAX, {move.name}", shown, why, "vehicle-chases")._replace(id=f"{move.mode}:{move.needs}")
    yield _dimensions(size, rule)
    yield _row("Mass", f"{size.kg:,} kg", f"Size {size.size}", rule, size.ruling)
    yield _row("Passengers", f"{sizes.passengers(size, campaign):,}", f"Room inside {_hexes(size.area)}", rule)
    yield from _reinforced(sheet)


def _base(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    size = sizes.base_size(play.body.value("size"), sheet.campaign)
    figures, rule = bases.FIGURES.get(sheet.campaign), "base-size#grounds"
    grounds = next((purchase.settings for _, purchase in _bought(sheet, "grounds")), {})
    multiple, defense, body = (int(str(grounds.get(key, 0))) for key in ("multiple", "def", "body"))
    yield _dimensions(size, "base-size")
    yield _row("DCV for Size", notation.signed(size.dcv), f"Size {size.size}", "base-size", size.ruling)
    yield _row("Grounds", _hexes(size.area * (multiple or 1)), f"{_hexes(size.area)} × {multiple or 1:,}", rule)
    fence = f"{figures.fence_defense + defense} DEF, {figures.fence_body + body} BODY"
    yield _row("Fence", fence, "If the grounds are fenced", rule)
    yield from _reinforced(sheet)


def _automaton(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    intelligence = play.body.value("int")
    yield _row("Commands held", str(max(intelligence, 0)), f"INT {intelligence}", "automatons#commands")
    yield _row("Mental Powers", "Immune", "It has no EGO", "automatons#combat")
    if takes_no_stun(sheet.character):
        yield _row("STUN", "Takes none", "Takes No STUN", "takes-no-stun")
        if not any(each.build and automatons.keeps_abilities(each.build) for each in sheet.lines):
            step = automatons.stopping(sheet.campaign)
            yield Row("Stops at", "Stops at", f"{step.value} BODY", step.rule, (step,))


def _mind(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    intelligence = play.body.value("int")
    at_once = computers.programs_at_once(max(intelligence, 0), sheet.campaign)
    shown, ruling = "All" if at_once is None else str(at_once), ground("computer-programs", sheet.campaign)
    yield _row("Programs at once", shown, f"INT {intelligence}", "computers#operating", ruling)
    if sheet.character.kind == "computer":
        yield _row("Mental Powers", "Immune", "It has no EGO", "computers#normal")
