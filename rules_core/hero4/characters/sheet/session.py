"""What the sheet's pages ask of the core. They keep the document; each call is given it whole."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.purchases.editor import purchase_editor
from rules_core.hero4.characters.sheet.costed import Sheet, cost_sheet
from rules_core.hero4.characters.sheet.document import Document, current, read_character, to_document
from rules_core.hero4.characters.sheet.edits import edit
from rules_core.hero4.characters.sheet.kinds.charges import charge_for
from rules_core.hero4.characters.sheet.limits import type_fields
from rules_core.hero4.characters.sheet.model import Character
from rules_core.hero4.characters.sheet.offers import offers
from rules_core.hero4.characters.sheet.package_bonus import with_bonuses
from rules_core.hero4.characters.sheet.play.profile import play_profile
from rules_core.hero4.characters.sheet.play.view import play_working
from rules_core.hero4.characters.sheet.totals import total_steps
from rules_core.hero4.characters.sheet.view import sheet_view
from rules_core.recent import recent
from rules_core.toolkit.outcome import Note, Step
from rules_core.toolkit.runner import as_json, campaign_for

Options = Mapping[str, object] | None


def apply_to_sheet(
    document: Document, action: Mapping[str, Any] | None = None, path: Sequence[str] = (), campaign: Options = None
) -> dict[str, Any]:
    """`action` is `{"do": NAME, ...}` for one of `EDITS`, or None just to look.

    `path` holds the ids of companion entries that lead to a sheet inside this one, which is then edited and shown.
    """
    document, played = current(document), campaign_for({}, campaign)
    doubts: tuple[Note, ...] = ()
    sheet = _sheet_at(document, path, played)
    if action is not None:
        before, (edited, doubts) = sheet, edit(_document_at(document, path), sheet, action)
        document = _replaced(document, path, edited)
        sheet = _sheet_at(document, path, played)
        if (settled := with_bonuses(edited, before, sheet)) is not edited:
            document = _replaced(document, path, settled)
            sheet = _sheet_at(document, path, played)
    return {"document": document, "doubts": as_json(doubts), "view": sheet_view(sheet)}


def sheet_working(document: Document, of: str, path: Sequence[str] = (), campaign: Options = None) -> Any:
    """The steps behind a number. `of` is `entry:ID`, `characteristic:ID`, `total:KEY`, `play:NAME` or `charge`."""
    sheet = _sheet_at(document, path, campaign_for({}, campaign))
    kind, _, name = of.partition(":")
    if kind == "play":
        return as_json(play_working(sheet, name))
    if kind == "charge":
        return as_json(charge_for(sheet).steps)
    if kind == "total":
        return as_json(total_steps(sheet, name))
    if kind == "characteristic" and (row := sheet.characteristics.rows.get(name)):
        own = row.steps or (Step(f"{row.name} {row.value}, as it starts", 0, "character-points"),)
        body = play_profile(sheet).body
        return as_json((*own, *(body.tally(name, sheet.campaign).steps if name in body.gains else ())))
    if kind == "entry" and (line := next((each for each in sheet.lines if each.entry.id == name), None)):
        return as_json(line.steps)
    raise RulesError(f"Nothing on the sheet is called {quoted(of)}.", "of")


def new_sheet(
    id: str, kind: str = "character", name: str = "", type: str | None = None, campaign: Options = None
) -> Document:
    """A blank sheet. `type` is the id or the name of a character type; without one, the campaign decides."""
    document = {**to_document(Character(id="")), "id": id, "kind": kind, "name": name}
    played = campaign_for({}, campaign)
    fields = type_fields(type or ("hero" if played.setting("power-level") == "heroic" else "superhero"), played)
    if not type and (base := played.limit("base-points")) is not None:
        fields["base_points"] = base
    return to_document(read_character(document | fields))


def sheet_offers(
    document: Document, path: Sequence[str] = (), query: str = "", section: str | None = None, campaign: Options = None
) -> list[dict[str, str]]:
    return offers(query, section, _sheet_at(document, path, campaign_for({}, campaign)))


def edit_purchase(
    document: Document,
    line: str,
    path: Sequence[str] = (),
    change: Mapping[str, Any] | None = None,
    campaign: Options = None,
) -> dict[str, Any]:
    """As `edit_power`, for a Skill, Perk, Talent or Disadvantage that this sheet might buy."""
    sheet = _sheet_at(document, path, campaign_for({}, campaign))
    return purchase_editor(line, change, sheet.buyer, sheet.campaign)


@recent(2)  # An edit starts from the sheet that the last one ended on.
def _costed(document: Document, campaign: Campaign) -> Sheet:
    return cost_sheet(read_character(document), campaign)


def _sheet_at(document: Document, path: Sequence[str], campaign: Campaign) -> Sheet:
    sheet = _costed(document, campaign)
    for entry_id in path:
        if entry_id not in sheet.companions:
            raise RulesError("That sheet is no longer part of this character.")
        sheet = sheet.companions[entry_id]
    return sheet


def _document_at(document: Document, path: Sequence[str]) -> Document:
    for entry_id in path:
        document = next(each["companion"] for each in document["entries"] if each["id"] == entry_id)
    return document


def _replaced(document: Document, path: Sequence[str], inner: Document) -> Document:
    if not path:
        return inner
    entries = [
        {**each, "companion": _replaced(each["companion"], path[1:], inner)} if each["id"] == path[0] else each
        for each in document["entries"]
    ]
    return {**document, "entries": entries}
