"""The Package Bonus is an entry among the Disadvantages, as the book writes it. Edits keep it in step."""

from rules_core.hero4.characters.martial_arts import is_martial
from rules_core.hero4.characters.packages import BONUS, package_bonus
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.document import Document
from rules_core.hero4.characters.sheet.entry_edits import inserted
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.records import to_plain


def is_bonus(line: Line) -> bool:
    return line.entry.purchase is not None and line.entry.purchase.id == BONUS


def earned_bonuses(sheet: Sheet) -> dict[str, int]:
    """By package. Martial Arts earn none."""
    spent = {each.id: 0 for each in sheet.character.entries if each.package}
    for line in sheet.lines:
        if line.entry.parent in spent and line.section in ("skill", "perk"):
            is_excluded = line.entry.purchase and is_martial(line.entry.purchase, sheet.campaign)
            spent[line.entry.parent] += 0 if is_excluded else line.points
    return {key: package_bonus(points, sheet.campaign) for key, points in spent.items()}


def with_bonuses(document: Document, before: Sheet, after: Sheet) -> Document:
    """Only a bonus that the edit changed is rewritten, so one that the GM withheld or altered stays so."""
    had = earned_bonuses(before)
    for package, bonus in earned_bonuses(after).items():
        if bonus == had.get(package, bonus):
            continue
        held = next((each.entry.id for each in after.lines if each.entry.parent == package and is_bonus(each)), None)
        settings = {"bonus": str(bonus)}
        if held:
            entries = [
                {**each, "purchase": {**each["purchase"], "settings": settings}} if each["id"] == held else each
                for each in document["entries"]
                if bonus or each["id"] != held
            ]
            document = {**document, "entries": entries}
        elif bonus:
            new_id, taken = f"{package}-bonus", {each["id"] for each in document["entries"]}
            while new_id in taken:
                new_id += "-again"
            purchase = Purchase(category="disadvantage", id=BONUS, settings=settings)
            document = inserted(document, [to_plain(Entry(id=new_id, purchase=purchase, parent=package))], package)
    return document
