"""Settles what was bought of each Characteristic, where a printed value includes a Power."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import Row as Priced
from rules_core.hero4.characters.importing.found import Row
from rules_core.hero4.characters.importing.text.lines import Line, fault, guess
from rules_core.hero4.characters.importing.text.stats import Stat
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.costed import characteristics_of
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.maxima import maxima_of
from rules_core.hero4.characters.sheet.model import Character

Stats = Mapping[str, tuple[Line, Stat]]


def priced(character: Character, values: Mapping[str, int], campaign: Campaign) -> Mapping[str, Priced]:
    maxima = maxima_of(character, campaign) if KINDS[character.kind].person else None
    return characteristics_of(replace(character, characteristics=values), maxima, campaign).rows


def settle(character: Character, stats: Stats, campaign: Campaign) -> tuple[dict[str, int], list[Row]]:
    """One at its base for nothing is left out, which lets SPD keep its fraction."""
    added: Counter[str] = Counter()
    for build in (each.power for each in character.entries if each.power and each.power.power == AS_POWERS):
        added.update({key: each for key, each in build.settings.items() if isinstance(each, int)})
    values: dict[str, int] = {}
    shown: dict[str, int] = {}
    rows = []
    known = priced(character, {}, campaign)
    for key in (each for each in known if each in stats):
        line, stat = stats[key]
        base = priced(character, values, campaign)[key].value
        # A Figured Characteristic may be printed with what a raised Primary adds to it.
        lift = added[key] + priced(character, shown, campaign)[key].value - base
        value = _bought(character, values, stat, base, lift, campaign)
        if value != base or (stat.printed or 0) < 0:
            values[key] = value
        shown[key] = max(*stat.values, value + lift)
        is_guess = len(stat.values) > 1 or stat.starred or value != stat.values[0]
        doubt = guess(f"{known[key].name} is taken to be {value} without its Powers.", AS_POWERS)
        row = Row(number=line.number, text=line.raw, role="characteristic", characteristic=key, printed=stat.printed)
        rows.append(replace(row, doubts=(doubt,) if is_guess else ()))
    strange = fault(f"{KINDS[character.kind].noun.capitalize()} has no such Characteristic.")
    return values, [*rows, *(line.row("unread", strange) for key, (line, _) in stats.items() if key not in known)]


def _bought(
    character: Character, values: Mapping[str, int], stat: Stat, base: int, lift: int, campaign: Campaign
) -> int:
    def cost(value: int) -> int:
        is_kept = value == base and (stat.printed or 0) >= 0
        return 0 if is_kept else priced(character, {**values, stat.id: value}, campaign)[stat.id].cost

    first, lowest = stat.values[0], min(stat.values)
    if stat.printed is None:
        return lowest - lift if stat.starred and len(stat.values) == 1 else lowest
    for value in (*stat.values, first - lift):
        if cost(value) == stat.printed:
            return value
    if not stat.starred:
        return lowest
    if lift:
        return first - lift
    fitting = bisect_left(range(max(first, 0)), stat.printed, key=cost)
    return fitting if cost(fitting) == stat.printed else first
