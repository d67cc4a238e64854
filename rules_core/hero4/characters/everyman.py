"""The Skills that everyone has for nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.characters.purchases.purchase import Purchase

RULE = "everyman-skills"
BACKGROUND = ("area-knowledge", "professional-skill")
LANGUAGE, TRANSPORT = "languages", "transport-familiarity"


@dataclass(frozen=True)
class EverymanList:
    id: str
    name: str
    skills: tuple[str, ...]
    transport: str

    def purchases(self, campaign: Campaign) -> Iterator[Purchase]:
        added = ("breakfall",) if campaign.uses("house-everyman-breakfall") else ()
        for skill in (*added, *self.skills, *BACKGROUND):
            yield Purchase(category="skill", id=skill, settings={"familiarity": True, "everyman": True})
        yield Purchase(category="skill", id=LANGUAGE, settings={"fluency": "native"})
        yield Purchase(category="skill", id=TRANSPORT, subject=self.transport, settings={"free": True})


EVERYMAN = Table("hero4/tables/everyman-skills", EverymanList)


def is_free(purchase: Purchase) -> bool:
    """It claims points that were never paid for."""
    settings = purchase.settings
    if purchase.id == TRANSPORT:
        return bool(settings.get("free"))
    return bool(settings.get("everyman")) or str(settings.get("fluency")).startswith("native")


def stands_in_for(held: Purchase, free: Purchase) -> bool:
    """The full Stealth replaces the free one, but a second language does not replace the first."""
    return held.id == free.id and (is_free(held) or held.id not in (*BACKGROUND, LANGUAGE, TRANSPORT))
