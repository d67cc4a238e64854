"""What can be added to a sheet, each with a line to start from."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, closest
from rules_core.hero4.characters import packages
from rules_core.hero4.characters.purchases.pricing import price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.specs import KINDS, Ability, Category, abilities
from rules_core.hero4.characters.purchases.writer import write_purchase
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.specs import suits
from rules_core.hero4.characters.sheet.model import Custom, Sold
from rules_core.hero4.characters.sheet.plain_lines import write_custom, write_sold
from rules_core.hero4.characters.sheet.play.gear_offers import stock_offers
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.frameworks.framework import NAMES, Framework
from rules_core.hero4.powers.frameworks.writer import write_head
from rules_core.hero4.powers.offers import power_price
from rules_core.hero4.powers.specs import POWERS, Settings
from rules_core.hero4.powers.stepping import first_setting
from rules_core.notation import counted, roll
from rules_core.reading import name_key
from rules_core.recent import recent

_FIRST_FRAMEWORK_SIZE = 20


@dataclass(frozen=True)
class _Offer:
    """A purchase's line and summary depend on who buys it, so they are written when asked for."""

    section: str
    name: str
    aliases: tuple[str, ...]
    rule: str
    text: str = ""
    summary: str = ""
    ability: str = ""
    purchase: Purchase | None = None


def offers(query: str, section: str | None, sheet: Sheet) -> list[dict[str, str]]:
    """Best match first. An empty `query` lists all, by name."""
    listed = [(each, keys) for each, keys in _with_name_keys(sheet.campaign) if not section or each.section == section]
    word = name_key(query.partition(":")[0])
    if not any(word in key for _, keys in listed for key in keys):
        word = closest(word, (key for _, keys in listed for key in keys), cutoff=0.75) or word
    found = [(each, keys) for each, keys in listed if any(word in key for key in keys)]
    found.sort(key=lambda pair: (word not in pair[1], not pair[1][0].startswith(word), word not in pair[1][0]))
    suited = (each for each, _ in found if suits(sheet.character.kind, each.section, each.ability))
    return [_shown(each, sheet.buyer, sheet.campaign) for each in suited]


@recent(2)
def _with_name_keys(campaign: Campaign) -> list[tuple[_Offer, list[str]]]:
    every = sorted(_every_offer(campaign), key=lambda each: each.name.casefold())
    return [(each, [name_key(name) for name in (each.name, *each.aliases)]) for each in every]


def _shown(offer: _Offer, buyer: Buyer, campaign: Campaign) -> dict[str, str]:
    text, summary = offer.text, offer.summary
    if offer.purchase:
        priced = price(offer.purchase, buyer, campaign)
        text = write_purchase(offer.purchase, buyer, campaign)
        summary = counted(priced.points, "point") + ("" if priced.roll is None else f" for {roll(priced.roll)}")
        summary = f"{offer.summary} {summary}".strip()
    return {"section": offer.section, "name": offer.name, "summary": summary, "rule": offer.rule, "text": text}


def _every_offer(campaign: Campaign) -> Iterator[_Offer]:
    for power in POWERS.all(campaign):
        words = [
            each.name for part in power.parts.values() for each in (part, *part.grades.values()) if part.standalone
        ]
        summary = f"{power.category.title()} Power. Cost: {power_price(power, campaign).text}"
        yield _Offer("power", power.name, (*power.aliases, *words), power.reference, power.example, summary)
    for kind, name in NAMES.items():
        text = write_head(Framework(kind=kind, size=_FIRST_FRAMEWORK_SIZE), campaign)
        initials = "".join(word[0] for word in name.split())
        yield _Offer("power", name, ("framework", initials), kind, text, "A framework, which holds other Powers")
    yield _Offer(
        "package", "Package Deal", ("race", "job"), packages.RULE, "Package Deal", "A group of Skills, with a bonus"
    )
    for mode in ("running", "swimming"):
        text = write_sold(Sold(mode=mode, inches=1))
        yield _Offer("power", f"Sell back {mode.title()}", ("slow",), "base-movement", text, "Move slower, for points")
    for section, name in (("power", "Custom entry"), ("disadvantage", "Custom Disadvantage")):
        text = write_custom(Custom(name="Something new", points=5, disadvantage=section != "power"))
        yield _Offer(section, name, ("other",), "character-points", text, "Anything else, at your own price")
    yield from (_Offer("gear", *each) for each in stock_offers(campaign))
    for category in KINDS:
        for spec in abilities(category, campaign):
            yield from _purchases(category, spec, campaign)


def _purchases(category: Category, spec: Ability, campaign: Campaign) -> Iterator[_Offer]:
    """The ability at its plainest, and each of its options that has a name of its own, such as Watched."""
    needed = {key: first_setting(part, {}, campaign) for key, part in spec.parts.items() if part.required}
    ways: list[tuple[str, tuple[str, ...], Settings]] = [(spec.name, spec.aliases, {})]
    for key, part in spec.parts.items():
        if part.standalone and part.shape == "flag":
            ways.append((part.says[0] if part.says else part.name, part.says, {key: True}))
        elif part.standalone:
            ways += [(grade.name, grade.says, {key: each}) for each, grade in part.grades.items()]
    for name, aliases, chosen in ways:
        purchase = Purchase(category=category, id=spec.id, settings=parts.checked(spec, needed | {**chosen}, campaign))
        try:
            price(purchase, Buyer(), campaign)
        except RulesError:
            yield _Offer(category, name, aliases, spec.reference, spec.example, "Its cost varies", spec.id)
        else:
            varies = not chosen and any(part.grades or part.required for part in spec.parts.values())
            summary = "Starts at" if varies else ""
            yield _Offer(category, name, (*aliases, spec.name), spec.reference, "", summary, spec.id, purchase)
