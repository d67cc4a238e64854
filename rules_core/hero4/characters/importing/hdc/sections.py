"""Walks a section's elements: lists, frameworks, compound Powers and equipment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Role, Row
from rules_core.hero4.characters.importing.hdc.abilities import Place, Reading, read_ability, unmapped
from rules_core.hero4.characters.importing.hdc.modifiers import read_modifiers
from rules_core.hero4.characters.importing.hdc.stated import described, joined, label
from rules_core.hero4.characters.importing.hdc.tables import WORDS
from rules_core.hero4.characters.importing.hdc.tree import Node
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.document import MOST_ENTRIES
from rules_core.hero4.characters.sheet.model import Entry, Gear, Source
from rules_core.hero4.characters.sheet.settled import settled
from rules_core.hero4.powers.build import Modifier
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL, MULTIPOWER, POOL, Framework, FrameworkKind
from rules_core.toolkit.outcome import Note

RULE = "character-points"
GRAMS_PER_POUND = 453.59237
_FRAMEWORKS: Mapping[str, FrameworkKind] = {
    "MULTIPOWER": MULTIPOWER,
    "ELEMENTAL_CONTROL": ELEMENTAL_CONTROL,
    "VPP": POOL,
}
_JOINABLE = (AS_POWERS, "enhanced-senses")


@dataclass
class Gathered:
    """The entries and rows so far."""

    campaign: Campaign
    entries: list[Entry] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    def row(self, node: Node, role: Role, text: str, doubts: Sequence[str] = ()) -> None:
        notes = tuple(Note(each, RULE, warning=role == "unread") for each in doubts)
        self.rows.append(Row(number=node.line, text=text, role=role, doubts=notes))

    def add(self, node: Node, found: Reading, parent: str | None = None, fixed: bool = False) -> Entry:
        if len(self.entries) >= MOST_ENTRIES:
            raise RulesError(f"This character has more than {MOST_ENTRIES:,} entries, which is the limit.")
        entry = replace(found.entry, id=f"e{len(self.entries) + 1}", parent=parent, fixed=fixed)
        entry = replace(entry, source=entry.source or Source(text=described(node)))
        faults = [Note(found.fault, RULE, warning=True)] * bool(found.fault)
        doubts = (*faults, *(Note(each, RULE) for each in dict.fromkeys(found.doubts)))
        self.entries.append(entry)
        text = entry.source.text if entry.source else ""
        self.rows.append(Row(number=node.line, text=text, role="entry", entry=entry.id, doubts=doubts))
        return entry

    def take_section(self, section: Node) -> None:
        outside = Place(self.campaign, is_disadvantage=section.tag == "DISADVANTAGES")
        # A holder may be saved after its members, and a sheet wants it first.
        members: dict[str, list[Node]] = {
            each.get("ID"): [] for each in section.children if _holds(each) and each.get("ID")
        }
        loose: list[Node] = []
        for node in section.children:
            (loose if _holds(node) else members.get(node.get("PARENTID"), loose)).append(node)
        for node in loose:
            if not _holds(node):
                self._take(node, outside, None)
                continue
            place, parent = self._holder(node, outside)
            for member in members.pop(node.get("ID"), []):
                self._take(member, place, parent)

    def take_equipment(self, section: Node) -> None:
        for node in section.children:
            if node.tag == "LIST":
                self.row(node, "heading", described(node))
                continue
            gear = Gear(
                name=node.get("NAME") or label(node),
                quantity=max(int(node.number("QUANTITY")), 1),
                grams=max(round(node.number("WEIGHT") * GRAMS_PER_POUND), 0) or None,
                carried=node.get("CARRIED").lower() != "no",
            )
            entry = Entry(id="", gear=gear, notes=joined((described(node), node.child("NOTES").text), "\n"))
            self.add(
                node, Reading(entry, ("It is kept as equipment, with its build as a note. It has no effect in play.",))
            )

    def _holder(self, node: Node, place: Place) -> tuple[Place, str | None]:
        try:
            if node.tag in _FRAMEWORKS:
                found = _framework(node, self.campaign)
            else:
                shared = read_modifiers(node.tagged("MODIFIER"), self.campaign)
                doubts = (*shared.doubts, *_unused_adders(node))
                self.row(
                    node,
                    "heading" if node.get("ALIAS") or node.get("NAME") or shared.mapped or doubts else "blank",
                    described(node),
                    doubts,
                )
                return replace(place, shared=shared), None
        except RulesError as error:
            found = unmapped(node, None, place, error.message)
        entry = self.add(node, found)
        return replace(place, framework=entry.framework), entry.id if entry.framework else None

    def _take(self, node: Node, place: Place, parent: str | None) -> None:
        fixed = bool(place.framework and place.framework.kind == MULTIPOWER and node.says_yes("ULTRA_SLOT"))
        if node.id != "COMPOUNDPOWER":
            self.add(node, read_ability(node, place), parent, fixed)
            return
        try:
            shared = read_modifiers(node.tagged("MODIFIER"), self.campaign).under(place.shared)
        except RulesError as error:
            self.add(node, unmapped(node, None, place, error.message), parent, fixed)
            return
        pieces = [each for each in node.children if each.tag not in ("NOTES", "MODIFIER", "ADDER")][: MOST_ENTRIES + 1]
        found = _joined([(each, read_ability(_part(each, node), replace(place, shared=shared))) for each in pieces])
        doubts = [*shared.doubts, *_unused_adders(node)]
        if len(found) > 1:
            doubts.append(
                f"Each of its {len(found)} parts is {'a slot' if parent else 'an entry'} of its own, and is costed so."
            )
        self.row(node, "heading", joined((node.get("NAME"), label(node)), ": "), doubts)
        for index, (piece, each) in enumerate(found):
            notes = joined((each.entry.notes, "" if index else node.child("NOTES").text), "\n")
            self.add(piece, replace(each, entry=replace(each.entry, notes=notes)), parent, fixed)


def _holds(node: Node) -> bool:
    return node.tag == "LIST" or node.tag in _FRAMEWORKS


def _unused_adders(node: Node) -> list[str]:
    return [f"“{label(each)}” has no 4th Edition counterpart, and is not in the cost." for each in node.tagged("ADDER")]


def _part(piece: Node, whole: Node) -> Node:
    taken = {"NAME": piece.get("NAME") or whole.get("NAME"), "ULTRA_SLOT": whole.get("ULTRA_SLOT")}
    return replace(piece, attributes={**piece.attributes, **taken})


def _joined(found: Sequence[tuple[Node, Reading]]) -> list[tuple[Node, Reading]]:
    """Several Characteristics, or several senses, are one Power here if they have the same modifiers."""
    kept: list[tuple[Node, Reading]] = []
    for node, each in found:
        last = kept[-1][1] if kept else None
        one, other = last and last.entry.power, each.entry.power
        if (
            last
            and one
            and other
            and one.power == other.power
            and one.power in _JOINABLE
            and one.modifiers == other.modifiers
            and one.settings.keys().isdisjoint(other.settings)
            and "no-figured" not in {*one.settings, *other.settings}
        ):
            power = replace(one, settings={**one.settings, **other.settings}, note=joined((one.note, other.note)))
            source = Source(text="\n".join(part.source.text for part in (last.entry, each.entry) if part.source))
            entry = replace(
                last.entry, power=power, source=source, notes=joined((last.entry.notes, each.entry.notes), "\n")
            )
            kept[-1] = kept[-1][0], Reading(entry, (*last.doubts, *each.doubts))
        else:
            kept.append((node, each))
    return kept


def _framework(node: Node, campaign: Campaign) -> Reading:
    kind, modifiers = _FRAMEWORKS[node.tag], node.tagged("MODIFIER")
    controls = WORDS.get(None).pool_controls if kind == POOL else {}
    control = tuple(Modifier(id=key) for each in modifiers for key in controls.get(each.id, ()))
    shared = read_modifiers([each for each in modifiers if each.id not in controls], campaign)
    size = node.levels if kind == POOL else int(node.number("BASECOST"))
    # What a pool has of its own making, such as a restriction, bears on its control cost alone.
    own = tuple(each for each in shared.mapped if kind == POOL and each.value is not None)
    rest = tuple(each for each in shared.mapped if each not in own)
    framework = Framework(kind=kind, size=size, name=node.get("NAME"), modifiers=rest, control=(*control, *own))
    entry = settled(Entry(id="", framework=framework, notes=node.child("NOTES").text), campaign)
    return Reading(entry, (*shared.doubts, *_unused_adders(node)))
