"""One Skill, Perk, Talent, maneuver, Power or Disadvantage as an entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import cast

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.hdc.modifiers import Modifiers, read_modifiers
from rules_core.hero4.characters.importing.hdc.settings import Filled, fill, option_of
from rules_core.hero4.characters.importing.hdc.stated import described, joined, label, rate_of, stated_cost
from rules_core.hero4.characters.importing.hdc.tables import ABILITY_IDS, DISADVANTAGE_IDS, Counterpart, squeezed
from rules_core.hero4.characters.importing.hdc.tree import Node
from rules_core.hero4.characters.purchases.pricing import AS_POWER, price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.specs import Ability, Category, abilities, ability
from rules_core.hero4.characters.sheet.model import Custom, Entry, Source
from rules_core.hero4.characters.sheet.settled import settled
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.frameworks.costing import slot_cost
from rules_core.hero4.powers.frameworks.framework import Framework, Slot
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import signed
from rules_core.rounding import round_cost

_NO_COUNTERPART = "It has no 4th Edition counterpart."
_BOUGHT: tuple[Category, ...] = ("skill", "perk", "talent")


@dataclass(frozen=True)
class Reading:
    """The entry has no id yet. `fault` says why it is a custom one."""

    entry: Entry
    doubts: tuple[str, ...] = ()
    fault: str = ""


@dataclass(frozen=True)
class Place:
    """`shared` are the modifiers of the list or compound Power around an element."""

    campaign: Campaign
    is_disadvantage: bool = False
    framework: Framework | None = None
    shared: Modifiers = Modifiers()


def read_ability(node: Node, place: Place) -> Reading:
    name = node.get("DISPLAY") or node.get("ALIAS") if node.tag == "MANEUVER" else node.id
    row = (DISADVANTAGE_IDS if place.is_disadvantage else ABILITY_IDS).get(None).of(node)
    is_own = node.says_yes("CUSTOM") or place.is_disadvantage
    row = row or Counterpart(to="" if is_own else _namesakes().get(squeezed(name), ""))
    try:
        found = _mapped(node, row, place)
    except RulesError as error:
        found = unmapped(node, row, place, error.message)
    notes = joined((found.entry.notes, node.child("NOTES").text), "\n")
    return replace(found, entry=replace(found.entry, notes=notes, source=Source(text=described(node))))


@cache
def _namesakes() -> dict[str, str]:
    bought = [(category, each.id) for category in _BOUGHT for each in abilities(category, None) if not each.option]
    return {squeezed(key): f"{kind}/{key}" for kind, key in (*bought, *(("power", each) for each in POWERS.ids(None)))}


def _mapped(node: Node, row: Counterpart, place: Place) -> Reading:
    campaign, option = place.campaign, option_of(node, row)
    if option is None or not (to := str(option.get("to", row.to))):
        raise RulesError(_NO_COUNTERPART)
    kind, _, key = to.partition("/")
    category = cast(Category, kind)
    found = fill(node, row, option, POWERS.get(key, campaign) if kind == "power" else ability(category, key, campaign))
    modifiers = read_modifiers([each for each in found.left if each.tag == "MODIFIER"], campaign).under(place.shared)
    others = [each for each in found.left if each.tag != "MODIFIER"]
    doubts = [*found.changes, *modifiers.doubts, *_left_out(node, row, others)]
    if isinstance(found.spec, Ability):
        doubts += _with_roll(node, found, found.spec)
    sets = {**row.sets, **option}.values()
    is_counted = row.spends_levels or "levels" in found.spec.parts or any("$" in str(each) for each in sets)
    if node.levels and not is_counted:
        doubts.append(f"Its {node.levels} levels have no 4th Edition counterpart, and are not in the cost.")
    notes = joined(map(label, (*others, *found.taken_loosely)), "; ")
    subject = _subject(node, found, row)
    if kind == "power":
        build = Build(
            power=key, settings=found.settings, modifiers=modifiers.mapped, name=node.get("NAME"), note=subject
        )
        entry = settled(Entry(id="", power=build, notes=notes), campaign)
        cost(entry.power or build, campaign)
    else:
        if place.framework:
            raise RulesError(f"{found.spec.name} is no Power in 4th Edition, so it cannot be a slot.")
        bought = Purchase(
            category=category, id=key, settings=found.settings, modifiers=modifiers.mapped, name=node.get("NAME")
        )
        bought, notes = (
            (replace(bought, subject=subject), notes)
            if found.spec.subject
            else (bought, joined((subject, notes), "; "))
        )
        entry = settled(Entry(id="", purchase=bought, notes=notes), campaign)
        price(entry.purchase or bought, Buyer(), campaign)
    return Reading(entry, tuple(doubts))


def _left_out(node: Node, row: Counterpart, adders: Sequence[Node]) -> Iterator[str]:
    for each in adders:
        if (points := stated_cost(each)) or each.levels:
            yield f"“{label(each)}” ({signed(points)}) has no 4th Edition counterpart. It is a note, not in the cost."
    for name in row.unmatched:
        if node.number(name) > (name == "NUMBER"):
            yield f"The file's {name} of {node.get(name)} has no 4th Edition counterpart, and is not in the cost."
    if node.number("QUANTITY") > 1:
        yield f"The file has {node.get('QUANTITY')} of it. Only one is costed."


def _subject(node: Node, found: Filled, row: Counterpart) -> str:
    if node.tag == "MANEUVER":
        return "" if squeezed(node.get("ALIAS")) == squeezed(found.spec.name) else node.get("ALIAS")
    if "$input" in row.sets.values() or found.spec.id == "regeneration":
        return ""
    if node.id == "KNOWLEDGE_SKILL" and not node.get("INPUT"):
        return node.get("ALIAS").removeprefix("KS").strip(": ")
    has_scope = "scope" in found.spec.parts and isinstance(found.spec, Ability)
    is_worded = has_scope or found.spec.id == "enhanced-senses"
    return joined((node.get("INPUT"), node.get("OPTION_ALIAS").removeprefix("with ") * is_worded))


def _with_roll(node: Node, found: Filled, spec: Ability) -> list[str]:
    """Sets what any Skill may have, and says where its roll has another basis here."""
    if spec.per_level and spec.id != "contact" and node.levels:
        found.settings["levels"] = node.levels
    for key in ("familiarity", "everyman"):
        if key in spec.parts and node.says_yes(key.upper()):
            found.settings[key] = True
    basis = node.get("CHARACTERISTIC").lower()
    if basis in ("", "general", spec.roll) or not spec.per_level or found.settings.get("familiarity"):
        return []
    if "characteristic" in spec.parts and basis in spec.parts["characteristic"].grades:
        found.settings["characteristic"] = basis
        return []
    here = f"starts at {spec.roll}-" if isinstance(spec.roll, int) else f"is based on {str(spec.roll).upper()}"
    return [f"Its roll {here} in 4th Edition, and is not based on {basis.upper()}."]


def unmapped(node: Node, row: Counterpart | None, place: Place, reason: str) -> Reading:
    """A file holds no final costs, so this one is worked out from the figures that it does hold."""
    doubts = []
    try:
        points = _stated_points(node, row, place)
        if node.levels and rate_of(node, row) is None:
            doubts.append(f"The file gives no price for its {node.levels} levels. Enter its cost.")
    except RulesError as error:
        points = 0
        doubts.append(f"Enter its cost, which cannot be worked out. {error.message}")
    custom = Custom(
        name=joined((node.get("NAME"), label(node)), ": "), points=points, disadvantage=place.is_disadvantage
    )
    notes = joined(
        (
            *map(described, node.extras()),
            *(node.get(each) and f"{each} {node.get(each)}" for each in ("OCV", "DCV", "EFFECT")),
        ),
        "; ",
    )
    entry = Entry(id="", custom=custom, notes=notes, source=Source(text=described(node)))
    return Reading(entry, tuple(doubts), f"{reason} It is kept as a custom entry, at a cost worked out from the file.")


def _stated_points(node: Node, row: Counterpart | None, place: Place) -> int:
    if (base := round_cost(stated_cost(node, row))) <= 0:
        return base
    modifiers = read_modifiers(node.tagged("MODIFIER"), place.campaign).under(place.shared)
    # The one Power that costs just what it is given.
    build = Build(power=AS_POWER, settings={"points": base}, modifiers=modifiers.stated)
    if place.framework:
        return slot_cost(place.framework, Slot(build=build, fixed=node.says_yes("ULTRA_SLOT")), place.campaign).real
    return cost(build, place.campaign).real
