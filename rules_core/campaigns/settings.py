"""Options and figures as the controls of a form."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules_core import catalog
from rules_core.campaign import BOOK, OPTIONS, Campaign, Option, same
from rules_core.catalog import GAME, Raw
from rules_core.notation import number, show
from rules_core.own_figures import FOLDERS, UNSTATED, Figure, figure_at, figures_of, leaves
from rules_core.reading import name_key
from rules_core.rulings import RULINGS
from rules_core.toolkit.runner import as_json, campaign_for

Control = dict[str, Any]
MOST_FOUND = 60
MANEUVERS_RULE = "combat-maneuvers"
_HEADINGS = {
    "limit": "Points and limits",
    "optional": "Optional rules",
    "house": "House rules",
    "reading": "Other readings",
}


def option_groups(campaign: Campaign) -> list[dict[str, Any]]:
    """Every option, under its heading. House rules stand by their `source`."""
    found: dict[tuple[str, str], list[dict[str, Any]]] = {(kind, ""): [] for kind in _HEADINGS}
    for option in OPTIONS.all(None):
        found.setdefault(_group_of(option), []).append(option_control(option, campaign))
    return [
        {
            "kind": kind,
            "source": source,
            "title": _HEADINGS[kind] + (source and f": {source}"),
            "settings": sorted(settings, key=lambda each: each["key"] != "power-level"),
        }
        for heading in _HEADINGS
        for (kind, source), settings in found.items()
        if kind == heading and settings
    ]


def _group_of(option: Option) -> tuple[str, str]:
    return ("limit", "") if option.id == "power-level" else (option.kind, option.source)


def option_control(option: Option, campaign: Campaign) -> Control:
    """A limit that is not set has the `value` None. `ours` is the ruling that a reading would replace."""
    value, default = campaign.setting(option.id), option.default
    unset = option.control == "number" and value is False
    return {
        "key": option.id,
        "kind": option.kind,
        "label": option.name,
        "help": option.summary,
        "book": option.book,
        "ours": RULINGS.get(option.ruling, None).decision if option.ruling else "",
        "mechanical": option.mechanical,
        "rule": option.rule,
        "control": option.control,
        "choices": _choices(option.choices),
        "value": None if unset else value,
        "default": None if option.control == "number" else default,
        "shown": "None" if unset else option.choices.get(str(value)) or show(value),
        "changed": option.id in campaign.settings,
    } | ({"low": option.low, "high": option.high, "step": 1} if option.control == "number" else {})


def figure_control(data_id: str, campaign: Campaign) -> Control:
    """Numbers come as text, such as `1½`. `default` is the book's, and None where there is none."""
    ref, _ = catalog.split_id(data_id)
    figure, keys, entry = figure_at(data_id), data_id.partition(".")[2], catalog.raw(ref, campaign)
    value, default = (_value(figure, each, keys) for each in (entry, catalog.raw(ref, BOOK)))
    label = _label(figure, entry, keys.split("."))
    return {
        "key": data_id,
        "kind": "figure",
        "label": label if catalog.is_added(ref) else f"{entry['name']}: {label}",
        "help": f"{number(figure.low)} to {number(figure.high)}" if figure.control == "number" else "",
        "book": "" if default is None else _shown(default, keys),
        "rule": MANEUVERS_RULE if catalog.is_added(ref) else figure.rule or entry.get("rule") or entry["id"],
        "control": figure.control,
        "choices": _choices(figure.choices),
        "value": value,
        "default": default,
        "shown": figure.choices.get(str(value)) or _shown(value, keys),
        "changed": not same(value, default),
    } | (as_json({"low": figure.low, "high": figure.high, "step": figure.step}) if figure.control == "number" else {})


def _choices(choices: Mapping[str, str]) -> list[dict[str, str]]:
    return [{"id": key, "name": name} for key, name in choices.items()]


def _value(figure: Figure, entry: Raw, keys: str) -> object:
    value = dict(leaves(entry)).get(keys, UNSTATED.get(keys))
    if keys == "damage.kind" and "damage" in entry:
        return value or "normal"
    return show(value) if figure.control == "number" and value is not None else value


def _shown(value: object, keys: str) -> str:
    return show(value, "signed" if keys in ("ocv", "dcv") else "number")


def _label(figure: Figure, entry: Raw, keys: list[str]) -> str:
    """Names the part or the grade that the figure belongs to, and how much of it a price buys."""
    if keys[0] == "maxima":
        return f"{figure.label} ({keys[-1].replace('_', ' ')})"
    if keys[0] != "parts":
        return figure.label
    part = entry["parts"][keys[1]]
    if keys[2] == "grades":
        return f"{figure.label} ({part['name']}: {part['grades'][keys[3]]['name']})"
    per = part.get("per", 1)
    unit = {
        "count": f" for every {per}" if per > 1 else " for each",
        "dice": " for each",
        "doubling": f" for each ×{part.get('factor', 2)}",
    }.get(part["shape"], "")
    return f"{figure.label}{unit} ({part['name']})"


def changeable_ids(query: str = "") -> Iterator[str]:
    """The data id of each figure that a GM can change, in entries with such a name. Exact names come first."""
    wanted, found = name_key(query), []
    for folder in FOLDERS:
        for entry_id, entry in catalog.load(f"{GAME}/{folder}").items():
            names = [name_key(each) for each in (entry["name"], *entry.get("aliases", ()))]
            labels = [name_key(each.label) for each in figures_of(folder, entry_id).values() if each.rule]
            if any(wanted in each for each in (*names, *labels)):
                found.append((wanted not in names, folder, entry_id))
    for _, folder, entry_id in sorted(found, key=lambda each: each[0]):
        yield from (f"{folder}/{entry_id}.{keys}" for keys in figures_of(folder, entry_id))


def changeable_figures(query: str = "", campaign: Mapping[str, object] | None = None) -> list[Control]:
    """The controls of the first figures that a search by name finds."""
    played = campaign_for({}, campaign)
    ids = [each for each in changeable_ids(query) if catalog.exists(catalog.split_id(each)[0], played)]
    return [figure_control(each, played) for each in ids[:MOST_FOUND]]


def own_figure_ids(campaign: Campaign) -> list[str]:
    """Of the GM's changes to entries of the book."""
    return [key for key in campaign.settings if "/" in key and not catalog.is_added(catalog.split_id(key)[0])]
