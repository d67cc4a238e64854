"""A piece of equipment on a sheet: what it is, how it is worn or held, and what it weighs."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted, unknown
from rules_core.hero4.characters.equipment import armor, wielding
from rules_core.hero4.characters.equipment.stock import SIGHTS, Armor, Item, Shield, Sight, StockWeapon, stock_items
from rules_core.hero4.characters.sheet.model import Gear
from rules_core.hero4.combat.printed_ranges import in_ranges
from rules_core.hero4.combat.sectional_defenses import COVERAGES, Coverage, chance_covered
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Note, Step

MOST_ITEMS, MOST_KG, GRAMS_PER_KG = 9999, 100_000, 1000
LOCATION_ROLLS = range(3, 19)
_COVERAGE_RULING = "unlisted-armor-coverage"


@dataclass(frozen=True, kw_only=True)
class Carried:
    """`item` is None for a custom one. `kg` is for all of them, and None where no weight is known.

    `locations` is empty for armor that covers everything.
    """

    entry: str
    name: str
    rule: str
    item: Item | None
    quantity: int
    kg: Fraction | None
    suit: armor.Suit | None
    locations: str
    grip: wielding.Grip
    steps: tuple[Step, ...]
    warnings: tuple[Note, ...]


def item_of(gear: Gear, campaign: Campaign) -> Item | None:
    if not gear.item:
        return None
    if gear.item not in (items := stock_items(campaign)):
        raise unknown("item", gear.item, items)
    return items[gear.item]


def other_names(item: Item) -> tuple[str, ...]:
    return (*item.aliases, f"{item.name} armor") if isinstance(item, Armor) else item.aliases


def tidy_locations(text: str) -> str:
    """Runs of hit locations in order, as `4-5, 9-13`. Empty for all of them."""
    rolls = [each for each in LOCATION_ROLLS if in_ranges(each, text)]
    if not rolls or any(in_ranges(each, text) for each in (0, 1, 2, *range(19, 100))):
        raise RulesError(f"Hit locations run from 3 to 18, as in “4-5, 9-13”, unlike {quoted(text)}.")
    starts = [each for each in rolls if each - 1 not in rolls]
    ends = [each for each in rolls if each + 1 not in rolls]
    runs = (f"{start}-{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
    return ", ".join(runs) if len(rolls) < len(LOCATION_ROLLS) else ""


def described(entry: str, gear: Gear, campaign: Campaign) -> Carried:
    if not 0 <= gear.quantity <= MOST_ITEMS or not 0 <= (gear.grams or 0) <= MOST_KG * GRAMS_PER_KG:
        raise RulesError(f"A line holds up to {MOST_ITEMS:,} items, each of at most {MOST_KG:,} kg.")
    item, settings = item_of(gear, campaign), gear.settings
    rule, locations, suit = rule_of(item), "", None
    steps = [Step("Equipment costs money, not points", 0, "weapons")]
    each_kg = Fraction(item.kg) if isinstance(item, Shield) else None
    label, ruling = "Listed weight", None
    if isinstance(item, Armor):
        locations = tidy_locations(str(settings["locations"])) if settings.get("locations") else ""
        suit = armor.worn(item, coverage := _weighed_as(locations, campaign))
        each_kg = armor.suit_kg(suit, campaign)
        label = f"Weight at DEF {max(item.pd, item.ed)}, as: {coverage.name if coverage else 'Full suit'}"
        unlisted = _COVERAGE_RULING if locations not in ("", suit.locations) else None
        ruling = other_reading(armor.WEIGHT_RULING, campaign) or unlisted
        steps.append(Step("Resistant PD and ED", f"{item.pd}/{item.ed}", rule))
    if gear.grams is not None:
        each_kg, label, ruling = Fraction(gear.grams, GRAMS_PER_KG), "Weight as entered", None
    if each_kg is not None:
        steps.append(Step(label, kg_text(each_kg), rule, ruling))
        steps += [Step(f"For {gear.quantity:,}", kg_text(each_kg * gear.quantity), rule)] * (gear.quantity != 1)
    grip = wielding.Grip(
        hands={"1": 1, "2": 2}.get(str(settings.get("hands"))),
        sight=SIGHTS.get(str(settings["sight"]), campaign) if settings.get("sight") else None,
    )
    if isinstance(item, StockWeapon):
        wielding.wield(item, grip, campaign)  # Refuses a grip or a sight that the weapon cannot take.
    unpaid = Note("A superhero pays points for equipment that is kept: buy it as a Power.", "weapons", warning=True)
    return Carried(
        entry=entry,
        name=gear.name or (item.name if item else "Equipment"),
        rule=rule,
        item=item,
        quantity=gear.quantity,
        kg=None if each_kg is None else each_kg * gear.quantity,
        suit=suit,
        locations=locations,
        grip=grip,
        steps=tuple(steps),
        warnings=(unpaid,) if item and campaign.setting("power-level") != "heroic" else (),
    )


def kg_text(kg: Fraction) -> str:
    return f"{notation.decimal(kg)} kg"


def rule_of(item: Item | None) -> str:
    if isinstance(item, StockWeapon):
        return item.rule
    pages: dict[type, str] = {Armor: armor.RULE, Shield: "shields", Sight: "sights"}
    return pages.get(type(item), "encumbrance")


def _weighed_as(locations: str, campaign: Campaign) -> Coverage | None:
    """The least listed coverage that is hit at least as often. None is a full suit."""
    chance = chance_covered(locations) if locations else 1
    return next((each for each in COVERAGES.all(campaign) if chance_covered(each.locations) >= chance), None)
