"""The rules that only some kinds of sheet can break."""

from collections.abc import Callable, Iterator, Sequence

from rules_core.hero4.characters.everyman import is_free
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.charges import bought_as_power, forms_of
from rules_core.hero4.characters.sheet.kinds.outfitted import takes_copies
from rules_core.hero4.characters.sheet.kinds.specs import FOLLOWERS, FORM_POWERS, KINDS, STRUCTURES, suits
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.problem import Problem, about
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import counted

_MOBILITY = {"vehicle": "Bulky", "base": "Immobile"}


def kind_problems(sheet: Sheet, problems: Callable[[Sheet], Sequence[Problem]]) -> Iterator[Problem]:
    kind = KINDS[sheet.character.kind]
    if kind.id in STRUCTURES and sheet.total < 0:
        yield Problem(
            f"It sells back more than it buys: {kind.noun} cannot total less than 0.", "Total cost", kind.rule
        )
    powered = any(each.build and each.build.power == "end-reserve" for each in sheet.lines)
    for line in sheet.lines:
        inner = sheet.companions.get(line.entry.id)
        faults = _of_companion(inner, sheet, problems) if inner else _of_line(line, sheet, powered)
        yield from (about(line, message, rule) for message, rule in faults)
    if sheet.companions:
        yield from _of_forms(sheet)


def _of_line(line: Line, sheet: Sheet, powered: bool) -> Iterator[tuple[str, str]]:
    kind, purchase = KINDS[sheet.character.kind], line.entry.purchase
    if not suits(kind.id, line.section, purchase.id if purchase else ""):
        yield f"This is not something that {kind.noun} can take.", kind.rule
    if line.entry.copies > 1 and not takes_copies(line, sheet):
        yield "Only the equipment of a vehicle or base is bought in copies. One is counted.", "outfitting#equipment"
    if kind.id == "automaton" and purchase and is_free(purchase):
        yield "An automaton has no Everyman Skills and no free language.", "automatons#building"
    if kind.id in STRUCTURES and line.build:
        if line.end and not powered:
            yield "Equipment needs its own power: 0 END, Charges or an END Reserve.", "outfitting"
        if (focus := line.build.modifier("focus")) and "mobility" not in focus.settings:
            yield (
                f"A Focus in {kind.noun} counts as {_MOBILITY[kind.id]}. Add that, to pay less.",
                "outfitting#equipment",
            )


def _of_companion(
    inner: Sheet, sheet: Sheet, problems: Callable[[Sheet], Sequence[Problem]]
) -> Iterator[tuple[str, str]]:
    owner, kind = KINDS[sheet.character.kind], KINDS[inner.character.kind]
    if owner.id in FOLLOWERS and kind.id in FOLLOWERS and kind.id not in owner.holds:
        yield "A Follower has Followers only with the GM's permission.", "followers"
    elif kind.id not in owner.holds:
        yield (
            f"{owner.noun[0].upper()}{owner.noun[1:]} does not pay for {kind.noun}. Put it on the main sheet.",
            kind.rule,
        )
    if count := sum(each.key not in inner.character.waivers for each in problems(inner)):
        yield f"Its own sheet has {counted(count, 'problem')}.", "character-points"


def _of_forms(sheet: Sheet) -> Iterator[Problem]:
    character = sheet.character
    for kind, power in FORM_POWERS.items():
        name, rule = POWERS.get(power, sheet.campaign).name, KINDS[kind].rule
        forms, powers = forms_of(sheet, kind), bought_as_power(sheet, power)
        ids = {entry.id for entry, _ in forms}
        paid = sum(each.points for each in sheet.lines if each.entry.id in ids or each in powers)
        most = sheet.available - paid
        for entry, form in forms:
            faults = []
            if form.total > most:
                faults.append(
                    f"It has {form.total} points; the limit is {sheet.available} less {paid} for {name}, or {most}."
                )
            if KINDS[character.kind].budgeted and form.character.base_points > character.base_points:
                faults.append(f"A form starts with the base form's {character.base_points} base points, and no more.")
            if faults:
                yield Problem(" ".join(faults), form.character.name or KINDS[kind].name, rule, entry.id)
        built = [form.total for entry, form in forms for _ in range(entry.copies)]
        if powers and not _covers(powers, built):
            message = f"It does not pay for the forms on this sheet, which have {', '.join(map(str, built))} points."
            yield about(powers[0], message, rule)


def _covers(powers: Sequence[Line], built: Sequence[int]) -> bool:
    settings = [value for each in powers if each.build for value in each.build.settings.values()]
    bought = [int(each) for value in settings for each in (value if isinstance(value, tuple) else (value,))]
    pairs = zip(sorted(built, reverse=True), sorted(bought, reverse=True), strict=False)
    return len(built) <= len(bought) and all(size <= room for size, room in pairs)
