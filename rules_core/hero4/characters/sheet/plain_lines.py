"""The text of the entries that have no reader of their own: a package, sold movement and a custom entry."""

import json
import re

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.packages import read_maxima
from rules_core.hero4.characters.sheet.model import Custom, Entry, Package, Sold
from rules_core.notation import plain

_PACKAGE = re.compile(
    r"(?:racial )?package(?: deal)?(?: ?: ?(?P<name>.*?))?(?: ?[;,] ?maxima:? (?P<maxima>[^\"]*))?", re.I
)
_SOLD = re.compile(r"-(?P<inches>[1-9]\d?) ?\"? ?(?P<mode>running|swimming)(?: \(\d+ ?\" total\))?\.?", re.I)
_CUSTOM = re.compile(r"custom (?P<kind>entry|disadvantage): ?(?P<name>.*?) ?\((?P<points>-?\d{1,9}) points?\)", re.I)
_PLAIN_NAME = re.compile(r"(?:[\w'’&.-]+(?: [\w'’&.-]+)*)?")


def read_plain(line: str) -> Entry | None:
    line = line.strip()
    if found := _PACKAGE.fullmatch(line):
        maxima = read_maxima(found["maxima"]) if found["maxima"] else {}
        return Entry(id="", package=Package(name=_read_name(found["name"] or ""), maxima=maxima))
    if found := _SOLD.fullmatch(plain(line)):
        sold = Sold(mode="running" if found["mode"].lower() == "running" else "swimming", inches=int(found["inches"]))
        return Entry(id="", sold=sold)
    if found := _CUSTOM.fullmatch(line):
        is_disadvantage = found["kind"].lower() == "disadvantage"
        custom = Custom(name=_read_name(found["name"]), points=int(found["points"]), disadvantage=is_disadvantage)
        return Entry(id="", custom=custom)
    return None


def write_maxima(package: Package, campaign: Campaign) -> str:
    listed = ", ".join(f"{CHARACTERISTICS.get(key, campaign).name} {most}" for key, most in package.maxima.items())
    return f"; maxima {listed}" if listed else ""


def write_package(package: Package, campaign: Campaign) -> str:
    return "Package Deal" + f": {_write_name(package.name)}" * bool(package.name) + write_maxima(package, campaign)


def write_sold(sold: Sold) -> str:
    return f'-{sold.inches}" {sold.mode.title()}'


def write_custom(custom: Custom) -> str:
    kind, unit = "Disadvantage" if custom.disadvantage else "entry", "point" if custom.points == 1 else "points"
    return f"Custom {kind}: {_write_name(custom.name)} ({custom.points} {unit})"


def _write_name(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else json.dumps(name, ensure_ascii=False)


def _read_name(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text
