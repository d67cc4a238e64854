"""Equipment as a line of text: `3x Dagger`, `Chainmail, locations 9-13` or `Rope, 2 kg`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.equipment.stock import SIGHTS, Armor, Item, Listed, StockWeapon, stock_items
from rules_core.hero4.characters.sheet.model import Gear
from rules_core.hero4.characters.sheet.play.gear import (
    GRAMS_PER_KG,
    MOST_KG,
    described,
    item_of,
    other_names,
    tidy_locations,
)
from rules_core.hero4.combat.sectional_defenses import COVERAGES
from rules_core.notation import plain
from rules_core.reading import name_key, read_fraction
from rules_core.recent import recent
from rules_core.rounding import round_cost

_MARKED = re.compile(r"(?:gear|item|equipment) *: *", re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]*)" *:? *')
_COUNT_FIRST = re.compile(r"(\d{1,9}) ?(?:x +|x(?=[A-Z\"]))")
_BARE_COUNT = re.compile(r"(\d{1,9}) +")
_COUNT_LAST = re.compile(r" +x ?(\d{1,9})$")
_WEIGHT = re.compile(r"([\d./ ]+?) ?(kg|g)(?: each)?")
_LOCATIONS = re.compile(r"(?:locations?|locs?\.?) *(\d{1,2}(?: ?- ?\d{1,2})?(?:[ ,]+\d{1,2}(?: ?- ?\d{1,2})?)*)")
_CLAUSE_END = re.compile(r"[;()]|,(?! *\d{1,2}(?: ?- ?\d{1,2})? *(?:[,;)]|$))")
_HANDS = {"onehand": "1", "onehanded": "1", "1hand": "1", "twohands": "2", "twohanded": "2", "2hands": "2"}
_STOWED = ("notcarried", "stowed", "stored")
_LONGEST = 300


def is_plainly_gear(line: str, campaign: Campaign) -> bool:
    """“Plate armor”, or a custom item as it is written. Either could otherwise pass for a Power."""
    head, *rest = _clauses(plain(line)[:_LONGEST]) or [""]
    is_armor = head.lower().endswith(" armor") and name_key(head) in _stock_names(campaign)
    return bool(re.match(r'Gear: (?:\d+x )?"', line)) or (is_armor and not any("pd" in each.lower() for each in rest))


@recent(2)
def _stock_names(campaign: Campaign) -> dict[str, str]:
    items = stock_items(campaign).items()
    return {name_key(name): ref for ref, item in items for name in (item.id, item.name, *other_names(item))}


def read_gear(line: str, campaign: Campaign) -> Gear | None:
    """None for a line that is not about equipment. A custom item has a weight, or starts with `Gear:`."""
    if len(line) > _LONGEST:
        return None
    text = plain(line)
    marked = _MARKED.match(text)
    text = text[marked.end() :] if marked else text
    quantity, name = 1, ""
    if count := _COUNT_FIRST.match(text):
        quantity, text = int(count[1]), text[count.end() :]
    if named := _QUOTED.match(text):
        name, text = named[1], text[named.end() :]
    ref, gear, clauses = _head(text, Gear(name=name, quantity=quantity), campaign)
    if not (ref or marked or any(_WEIGHT.fullmatch(each.lower()) for each in clauses)):
        return None
    if not (ref or gear.name):
        raise RulesError("Name the item, as in “Gear: Rope, 2 kg”.")
    for clause in clauses:
        gear = _with_clause(gear, clause, campaign)
    described("", gear, campaign)
    return gear


def _head(text: str, gear: Gear, campaign: Campaign) -> tuple[str, Gear, list[str]]:
    """Some stock names hold commas or brackets, so the longest that fits is taken."""
    names = _stock_names(campaign)
    cuts = [*(each.start() for each in _CLAUSE_END.finditer(text)), len(text)]
    for cut in reversed(cuts):
        for head, found in _readings(text[:cut].strip(), gear):
            if ref := names.get(key := name_key(head)) or names.get(key.removesuffix("s")):
                return ref, replace(found, item=ref), _clauses(text[cut:])
    head = text[: cuts[0]].strip()
    if count := _COUNT_LAST.search(head):
        gear, head = replace(gear, quantity=int(count[1])), head[: count.start()]
    if gear.name:
        return "", gear, _clauses(text)
    return "", replace(gear, name=head), _clauses(text[cuts[0] :])


def _readings(head: str, gear: Gear) -> Iterator[tuple[str, Gear]]:
    yield head, gear
    if count := _COUNT_LAST.search(head):
        yield head[: count.start()], replace(gear, quantity=int(count[1]))
    if count := _BARE_COUNT.match(head):
        yield head[count.end() :], replace(gear, quantity=int(count[1]))
    name, colon, rest = head.partition(":")
    if colon and name.strip() and not gear.name:
        yield from _readings(rest.strip(), replace(gear, name=name.strip()))


def _clauses(text: str) -> list[str]:
    return [each.strip(" ,") for each in _CLAUSE_END.split(text) if each.strip(" ,")]


def _grams(amount: object, per_unit: int) -> int:
    return round_cost(read_fraction(amount, 0, MOST_KG * GRAMS_PER_KG // per_unit) * per_unit)


def _with_clause(gear: Gear, clause: str, campaign: Campaign) -> Gear:
    item, key = item_of(gear, campaign), name_key(clause)
    if weight := _WEIGHT.fullmatch(clause.lower()):
        return replace(gear, grams=_grams(weight[1], GRAMS_PER_KG if weight[2] == "kg" else 1))
    if key in _STOWED:
        return replace(gear, carried=False)
    if setting := _setting(item, clause, campaign):
        return replace(gear, settings={name: value for name, value in {**gear.settings, **setting}.items() if value})
    advice = (
        "“locations 9-13”, " if isinstance(item, Armor) else "“two hands”, a sight, " * isinstance(item, StockWeapon)
    )
    raise RulesError(f"Cannot read {quoted(clause)}. This equipment takes {advice}“2 kg” or “not carried”.")


def _setting(item: Item | None, clause: str, campaign: Campaign) -> dict[str, str]:
    key = name_key(clause)
    if isinstance(item, Armor):
        if found := _LOCATIONS.fullmatch(clause.lower()):
            return {"locations": tidy_locations(re.sub(" ?- ?", "-", found[1]))}
        listed = {name_key(name): each.locations for each in COVERAGES.all(campaign) for name in (each.id, each.name)}
        return {"locations": listed[key]} if key in listed else {}
    if isinstance(item, StockWeapon):
        sights = {
            name_key(name): each.id for each in SIGHTS.all(campaign) for name in (each.id, each.name, *each.aliases)
        }
        return {"hands": _HANDS[key]} if key in _HANDS else {"sight": sights[key]} if key in sights else {}
    return {}


def gear_label(gear: Gear, campaign: Campaign) -> str:
    """The item and its settings, without a stock item's own name."""
    item, settings = item_of(gear, campaign), gear.settings
    clauses = [
        item.name if item else gear.name or "Equipment",
        f"locations {settings['locations']}" if settings.get("locations") else "",
        {"1": "one hand", "2": "two hands"}.get(str(settings.get("hands")), ""),
        SIGHTS.get(str(settings["sight"]), campaign).name if settings.get("sight") else "",
    ]
    return ", ".join(filter(None, clauses))


def write_gear(gear: Gear, campaign: Campaign) -> str:
    """A line that reads back as the same gear."""
    name, count = '"' + plain(gear.name).replace('"', "'") + '"', f"{gear.quantity}x " * (gear.quantity != 1)
    stock = count + f"{name}: " * bool(gear.name) + gear_label(gear, campaign)
    clauses = [
        stock if gear.item else f"Gear: {count}{name}",
        "" if gear.grams is None else f"{Decimal(gear.grams) / GRAMS_PER_KG:f} kg" + " each" * (gear.quantity != 1),
        "" if gear.carried else "not carried",
    ]
    return ", ".join(filter(None, clauses))


def gear_controls(gear: Gear, campaign: Campaign) -> list[dict[str, Any]]:
    """For its settings, shaped like a Power's controls."""

    def control(key: str, label: str, choices: dict[str, str] | None = None) -> dict[str, Any]:
        made = {"kind": "text", "at": ["settings", key], "label": label, "value": str(gear.settings.get(key, ""))}
        listed = [{"id": each, "name": name} for each, name in (choices or {}).items()]
        return made | {"kind": "choice", "choices": listed, "optional": True} if listed else made

    item, controls = stock_items(campaign).get(gear.item), []
    if isinstance(item, Armor):
        controls.append(control("locations", "Hit locations covered, if not all"))
    if isinstance(item, StockWeapon) and (item.use == "gun" or 1 < item.hands < 2):
        controls.append(control("hands", "Held in", {"1": "One hand", "2": "Two hands"}))
    if isinstance(item, StockWeapon) and item.use in ("gun", "muscle-powered"):
        controls.append(control("sight", "Sight", {each.id: each.name for each in Listed(SIGHTS).all(campaign)}))
    return controls
