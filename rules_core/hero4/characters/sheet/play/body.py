"""Characteristics as they stand with Powers on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, MOVEMENT, base_value
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.play.grants import Grant, Grants, Source
from rules_core.hero4.combat import endurance
from rules_core.hero4.combat.combat_value import Change, Tally
from rules_core.hero4.powers.size import Levels, Physique, physique
from rules_core.notation import Number
from rules_core.readings import other_reading
from rules_core.recent import recent
from rules_core.toolkit.outcome import Step

_SIZE_POWERS = {"growth": "growth", "shrinking": "shrinking", "density-increase": "density"}


class Gain(NamedTuple):
    """What one Power adds to one Characteristic. `own_end` is for STR that is paid for at a rate of its own."""

    amount: int
    source: Source
    hardened: int = 0
    own_end: int | None = None
    figured: bool = False
    end_ruling: str | None = None


@dataclass(frozen=True)
class Body:
    """`own` are the Characteristics without Powers, and `running` or `swimming` where they are not the usual ones.

    `size` is None where no Power changes size or density.
    """

    own: Mapping[str, int]
    gains: Mapping[str, tuple[Gain, ...]]
    levels: Levels
    size: Physique | None

    def value(self, characteristic: str) -> int:
        """0 for one that this kind of sheet lacks."""
        return self.own.get(characteristic, 0) + sum(each.amount for each in self.gains.get(characteristic, ()))

    def tally(self, characteristic: str, campaign: Campaign) -> Tally:
        spec, own = CHARACTERISTICS.get(characteristic, campaign), self.own[characteristic]
        changes = [
            Change(each.source.label + ", as figured" * each.figured, each.amount, each.source.rule)
            for each in self.gains.get(characteristic, ())
        ]
        return Tally(own, (Step(f"Own {spec.name}", own, spec.rule),)).plus(changes).summed(spec.name, spec.rule)

    def conditions(self, characteristic: str) -> tuple[str, ...]:
        gains = self.gains.get(characteristic, ())
        return tuple(dict.fromkeys(text for each in gains for text in each.source.conditions))


class Might(NamedTuple):
    """STR, and the END of using it. `apart` are the amount and END of each part that has its own rate."""

    strength: int
    apart: tuple[tuple[int, int], ...] = ()
    apart_ruling: str | None = None

    def end(self, campaign: Campaign, most: int | None = None) -> Step:
        """With `most`, no more STR is used than that. A part with its own rate is paid for whole, or left unused."""
        wanted = max(self.strength if most is None else min(most, self.strength), 0)
        plain, own_end = self.strength - sum(amount for amount, _ in self.apart), 0
        left = wanted
        for amount, end in sorted(self.apart, key=lambda part: part[1]):
            if left > plain or not end:
                left, own_end = max(left - amount, 0), own_end + end
        label = f"END for STR {wanted}" + f", {wanted - left} of it at its own rate" * (left != wanted)
        end = endurance.end_for_strength(left, campaign)
        free = other_reading("end-minimum", campaign) if left and not end else None
        return Step(label, end + own_end, "endurance", (self.apart_ruling if left != wanted else None) or free)


def might_of(body: Body) -> Might:
    apart = tuple((each.amount, each.own_end) for each in body.gains.get("str", ()) if each.own_end is not None)
    ruling = next((each.end_ruling for each in body.gains.get("str", ()) if each.end_ruling), None)
    return Might(body.value("str"), apart, ruling)


def body_of(sheet: Sheet, grants: Grants) -> Body:
    campaign = sheet.campaign
    own = {key: row.value for key, row in sheet.characteristics.rows.items()}
    for line in sheet.lines:
        if (sold := line.entry.sold) and line.line:
            own[sold.mode] = own.get(sold.mode, MOVEMENT.get(campaign).modes[sold.mode][0]) - sold.inches
    counts = {
        name: sum(each.amount("levels") for each in grants.get(power, ())) for power, name in _SIZE_POWERS.items()
    }
    gains: dict[str, tuple[Gain, ...]] = {}
    for key, gain in (*_bought(sheet, own, grants.get(AS_POWERS, [])), *_from_size(grants, campaign)):
        if gain.amount and key in own:
            gains[key] = (*gains.get(key, ()), gain)
    levels = Levels(**counts)
    return Body(own, gains, levels, _physique(levels, campaign) if any(counts.values()) else None)


_physique = recent(32)(physique)


def size_changes(grants: Grants, campaign: Campaign) -> Iterator[tuple[Grant, Physique]]:
    """What each Power that changes size or density does by itself."""
    for power, name in _SIZE_POWERS.items():
        for grant in grants.get(power, ()):
            yield grant, _physique(Levels(**{name: grant.amount("levels")}), campaign)


def _from_size(grants: Grants, campaign: Campaign) -> Iterator[tuple[str, Gain]]:
    for grant, size in size_changes(grants, campaign):
        amounts = {"str": size.strength, "body": size.body, "stun": size.stun, "pd": size.defense, "ed": size.defense}
        yield from ((key, Gain(amount, grant.source, grant.hardened)) for key, amount in amounts.items())


def _bought(sheet: Sheet, own: Mapping[str, int], grants: list[Grant]) -> Iterator[tuple[str, Gain]]:
    counted, before = dict(own), _figured(sheet, own, own) if grants else {}
    for grant in grants:
        amounts = {key: grant.amount(key) for key in own}
        yield from (
            (key, Gain(amount, grant.source, grant.hardened, grant.own_end, end_ruling=grant.end_ruling))
            for key, amount in amounts.items()
        )
        if (
            grant.parent in sheet.multipowers
            or grant.settings.get("no-figured")
            or grant.build.modifier("increased-endurance")
        ):
            continue
        counted = {key: value + amounts[key] for key, value in counted.items()}
        after = _figured(sheet, own, counted)
        yield from ((key, Gain(after[key] - before[key], grant.source, figured=True)) for key in after)
        before = after


@recent(32)
def _bases(values: Mapping[str, int], campaign: Campaign) -> Mapping[str, Number]:
    return {each.id: base_value(each, values, campaign) for each in CHARACTERISTICS.all(campaign) if each.figured_from}


def _figured(sheet: Sheet, own: Mapping[str, int], raised: Mapping[str, int]) -> dict[str, int]:
    """Each Figured Characteristic on raised Primaries, with what was bought or sold of it. SPD keeps its fraction."""
    rows, after = sheet.characteristics.rows, _bases(raised, sheet.campaign)
    return {
        key: floor((row.value - base if row.cost or row.sold else 0) + after[key])
        for key, base in _bases(own, sheet.campaign).items()
        # A machine may have a base of its own, which the usual formula does not feed.
        if (row := rows.get(key)) and row.base == base
    }
