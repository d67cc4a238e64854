"""What the sheets inside a sheet cost their owner."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.companions import Companion, CompanionKind, companion_price
from rules_core.hero4.characters.purchases.purchase import Price
from rules_core.hero4.characters.sheet.kinds.outfitted import outfitted
from rules_core.hero4.characters.sheet.kinds.specs import FORM_POWERS, KINDS, STRUCTURES, is_installed
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import Character, Entry
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.specs import POWERS, Settings
from rules_core.notation import counted, signed
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

if TYPE_CHECKING:
    from rules_core.hero4.characters.sheet.costed import Sheet

MOST_COPIES, MOST_FORMS = 1_000_000, 100
Costing = Callable[[Character, Campaign, int | None], "Sheet"]


def as_its_kind(sheet: "Sheet", payer: int | None, cost_sheet: Costing) -> "Sheet":
    """Corrects a sheet that was costed as a lone character's.

    `payer` is the total points of the character who pays for its companions. With None, they are taken to be within it.
    """
    kind = KINDS[sheet.character.kind]
    for entry in sheet.character.entries:
        most = MOST_FORMS if entry.companion and entry.companion.kind in FORM_POWERS else MOST_COPIES
        if not 1 <= entry.copies <= most:
            raise RulesError(f"The number of copies runs from 1 to {most:,}.", "copies")
    if not kind.person:
        sheet = replace(sheet, maxima=None, lines=outfitted(sheet))
    inside = {each.id: each.companion for each in sheet.character.entries if each.companion}
    if not inside:
        return sheet
    # One power level holds for the whole game.
    inner = {
        key: cost_sheet(replace(each, heroic=sheet.character.heroic), sheet.campaign, payer)
        for key, each in inside.items()
    }
    for entry in sheet.character.entries:
        if entry.companion and entry.companion.kind not in FORM_POWERS:
            inner[entry.id] = replace(inner[entry.id], charge=owner_price(inner[entry.id], entry.copies, payer))
    sheet = replace(sheet, companions=inner)
    prices = dict(_form_prices(sheet))
    lines = (
        _line(each.entry, inner[key], prices.get(key) or _price(inner[key], sheet))
        if (key := each.entry.id) in inner
        else each
        for each in sheet.lines
    )
    return replace(sheet, lines=tuple(lines))


def charge_for(sheet: "Sheet") -> Price:
    """What its owner pays. Standing alone, it is taken to be within the owner's total."""
    return sheet.charge or owner_price(sheet, 1, None)


def _line(entry: Entry, inner: "Sheet", price: Price) -> Line:
    kind = KINDS[inner.character.kind]
    is_form = kind.id in FORM_POWERS
    facts = [kind.name, counted(inner.total, "point")]
    facts += [f"{inner.disadvantages} from Disadvantages"] * bool(inner.disadvantages and not is_form)
    return Line(
        entry=entry,
        section="power" if is_form else "perk",
        name=inner.character.name,
        text=", ".join(facts) + f" (×{entry.copies:,})" * (entry.copies > 1),
        points=price.points,
        rule=kind.rule if is_form else _as_companion(inner, 1).rule,
        steps=price.steps,
    )


def _as_companion(inner: "Sheet", copies: int) -> Companion:
    kinds: dict[str, CompanionKind] = {"vehicle": "vehicle", "base": "base"}
    base = max(inner.total - inner.disadvantages, 0)
    disadvantages = max(inner.total, 0) - base
    return Companion(
        kind=kinds.get(inner.character.kind, "follower"), base=base, disadvantages=disadvantages, copies=copies
    )


def owner_price(inner: "Sheet", copies: int, owner_total: int | None) -> Price:
    """For a Follower, a vehicle or a base, with any computers installed in it."""
    companion = _as_companion(inner, copies)
    if inner.character.kind in STRUCTURES and inner.character.heroic:
        return Price(points=0, steps=(Step("A heroic character buys it with money", 0, companion.rule),))
    found = companion_price(companion, owner_total, inner.campaign)
    points, steps = found.points, [Step("Its total points", inner.total, companion.rule)]
    if companion.disadvantages:
        steps.append(Step("Paid by its Disadvantages", signed(-companion.disadvantages), f"{companion.rule}#cost"))
    steps += found.steps
    for entry in inner.character.entries:
        if entry.companion and is_installed(entry.companion.kind, inner.character.kind):
            more = charge_for(inner.companions[entry.id]).points
            points += more
            steps.append(
                Step(f"Its computer, {entry.companion.name or 'unnamed'}", signed(more), "outfitting#computers")
            )
    return Price(points=points, steps=(*steps, Step("Cost to its owner", points, f"{companion.rule}#cost")))


def _price(inner: "Sheet", sheet: "Sheet") -> Price:
    found = charge_for(inner)
    if not is_installed(inner.character.kind, sheet.character.kind):
        return found
    step = Step("Counted here, since the owner pays for it apart", 0, "outfitting#computers")
    return Price(points=0, steps=(*found.steps, step))


def forms_of(sheet: "Sheet", kind: str) -> list[tuple[Entry, "Sheet"]]:
    entries = sheet.character.entries
    return [(each, sheet.companions[each.id]) for each in entries if each.companion and each.companion.kind == kind]


def bought_as_power(sheet: "Sheet", power: str) -> list[Line]:
    """Multiform or Duplication written as a Power, which lets it take modifiers. It then pays for the forms."""
    return [each for each in sheet.lines if each.build and each.build.power == power]


def _form_prices(sheet: "Sheet") -> Iterator[tuple[str, Price]]:
    """The first on the sheet is the second form, or by the other reading the largest. Each costs what it adds."""
    for kind, power in FORM_POWERS.items():
        rule, name = KINDS[kind].rule, POWERS.get(power, sheet.campaign).name
        totals: list[int] = []
        paid = 0
        forms, reading = forms_of(sheet, kind), other_reading("second-form", sheet.campaign)
        for entry, form in sorted(forms, key=lambda each: -each[1].total) if reading else forms:
            if bought_as_power(sheet, power):
                yield entry.id, Price(points=0, steps=(Step(f"Paid for by the {name} Power on this sheet", 0, rule),))
                continue
            totals += [max(form.total, 1)] * entry.copies
            settings: Settings = {"points": totals[0], "more": tuple(totals[1:])}
            priced = cost(Build(power=power, settings=settings), sheet.campaign)
            label = "Paid for the larger forms" if reading else "Paid for the forms listed above"
            earlier = [Step(label, signed(-paid), rule, reading or "second-form")] * bool(paid)
            steps = (*priced.steps, *earlier, Step("Cost of this entry", priced.real - paid, rule))
            yield entry.id, Price(points=priced.real - paid, steps=steps)
            paid = priced.real
