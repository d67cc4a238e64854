"""Characteristics bought as Powers, as far as they count in the sheet's own values and Skill Rolls."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import floor

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, Row, base_value
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL
from rules_core.hero4.powers.modifier_values import worth
from rules_core.toolkit.outcome import Step

POWER = "characteristics-as-powers"
_MORE_END = "increased-endurance"
# Limitations that leave a Characteristic in force for a character who is ready for action.
_STEADY = ("focus", "only-in-hero-id", "independent", "always-on", "visible", _MORE_END)


def is_boost(entry: Entry, parent: Entry | None) -> bool:
    """The slots of a Multipower or a pool come and go."""
    switches = parent and parent.framework and parent.framework.kind != ELEMENTAL_CONTROL
    return entry.power is not None and entry.power.power == POWER and not switches


def adds_to_figured(build: Build) -> bool:
    """A Limitation that could not limit a Figured Characteristic keeps it from rising."""
    return not build.settings.get("no-figured") and not build.modifier(_MORE_END)


def boosted(
    rows: Mapping[str, Row], bought: Iterable[str], lines: Iterable[Line], campaign: Campaign
) -> dict[str, tuple[int, tuple[Step, ...]]]:
    """The value and the working of each Characteristic that `lines` raise. `bought` are those not at their base."""
    added: Counter[str] = Counter()
    figuring: Counter[str] = Counter()
    steps: dict[str, list[Step]] = {key: [] for key in rows}
    for line in lines:
        for build in (piece.build for piece in (line.cost.pieces if line.cost else ())):
            if all(each.id in _STEADY or worth(each, build, campaign).value >= 0 for each in build.modifiers):
                for key in rows.keys() & build.settings.keys():
                    amount = int(str(build.settings[key]))
                    added[key] += amount
                    figuring[key] += amount * adds_to_figured(build)
                    steps[key].append(Step(line.name or line.text, f"+{amount}", POWER))
    own = {key: row.value for key, row in rows.items()}
    values = {key: own[key] + amount for key, amount in added.items()}
    raised = {key: value + figuring[key] for key, value in own.items()}
    for spec in CHARACTERISTICS.all(campaign) if added else ():
        if spec.id in rows and (gain := base_value(spec, raised, campaign) - base_value(spec, own, campaign)):
            whole = floor((own[spec.id] if spec.id in bought else rows[spec.id].base) + gain) - own[spec.id]
            values[spec.id] = values.get(spec.id, own[spec.id]) + whole
            steps[spec.id].append(
                Step("Figured from Characteristics bought as Powers", f"+{whole}", f"{POWER}#figured")
            )
    return {
        key: (value, (*steps[key], Step(f"{rows[key].name} with Powers", value, POWER)))
        for key, value in values.items()
        if value != own[key]
    }
