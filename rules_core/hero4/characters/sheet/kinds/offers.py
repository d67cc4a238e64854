"""What a kind of sheet is offered to add."""

from rules_core.hero4.characters.purchases.specs import PERKS, SKILLS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.specs import suits


def for_kind(offers: list[dict[str, str]], sheet: Sheet) -> list[dict[str, str]]:
    ids = {each.name: each.id for each in (*PERKS.all(sheet.campaign), *SKILLS.all(sheet.campaign))}
    return [each for each in offers if suits(sheet.character.kind, each["section"], ids.get(each["name"], ""))]
