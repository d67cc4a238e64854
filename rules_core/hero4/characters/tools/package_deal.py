"""`package-deal`: the Package Bonus, racial maxima and the net cost."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.hero4.characters.packages import RULE, Package, cost_package, read_maxima
from rules_core.notation import counted, number
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    skills: int = fields.whole("Points in Skills and Perks", 0, 999, default=0, example="12")
    disadvantages: int = fields.whole("Points in Disadvantages", 0, 999, default=0)
    other: int = fields.whole(
        "Powers, Talents and movement", -999, 999, default=0, help="Negative for inches sold back."
    )
    maxima: dict[str, int] | None = fields.text(
        "Racial maxima", read_maxima, default=None, help="Such as STR 25, EGO 16."
    )


@Tool(
    name="package-deal",
    title="Package Deal",
    summary="Find a package's bonus, the price of its racial maxima, and its cost.",
    rule=RULE,
)
def package_deal(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    package = Package(skills=ask.skills, other=ask.other, disadvantages=ask.disadvantages, maxima=ask.maxima or {})
    found = cost_package(package, campaign)
    maxima = (
        Value("maxima_paid", "Paid for higher maxima", found.maxima.paid),
        Value("maxima_returned", "Returned for lower maxima", found.maxima.returned),
    )
    return Outcome(
        answer=f"The package costs {counted(found.cost, 'point')}, after a Package Bonus of {found.bonus}.",
        values=(
            Value("cost", "Package cost", found.cost, number(found.cost), lead=True),
            Value("bonus", "Package Bonus", found.bonus, lead=True),
            *(maxima if ask.maxima else ()),
        ),
        steps=found.steps,
        notes=found.warnings,
    )
